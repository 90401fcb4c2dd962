package systems_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/systems"
)

func ExampleCompare() {
	comparison, err := systems.Compare(context.Background(), systems.Request{}, sim.Options{Encounters: 1000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, system := range comparison.Systems {
		fmt.Println(system.Name, "succeeds between equals:", system.Roll.At(0).Success)
	}
	c := comparison.Conclusions[0]
	fmt.Printf("%s, %s: most in %s, least in %s; survives: %t\n", c.Measure, c.MatchUp, c.Highest, c.Lowest, c.Survives)
	// Output:
	// d10 succeeds between equals: 0.5
	// d20 succeeds between equals: 0.4
	// domain succeeds between equals: 0.6
	// underdog_wins, veteran vs novice: most in d20, least in domain; survives: true
}
