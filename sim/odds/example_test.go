package odds_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/sim/odds"
)

func ExampleOf() {
	roll, err := odds.Of(context.Background(), "2d20kh1 + 5")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("mean %v; 20 or more %.0f%% of the time\n", roll.Mean, 100*roll.AtLeast(20))
	// Output: mean 18.825; 20 or more 51% of the time
}
