package check_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/sim/check"
)

func ExampleRun() {
	result, err := check.Run(context.Background(), []string{"d10-duel"}, check.Options{
		Changes: []string{"expect=[{metric: rounds, max: 20}, {metric: win_rate, side: watch, min: 99%}]"},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := result.Err(); err != nil {
		log.Fatal(err)
	}
	for _, verdict := range result.Scenarios[0].Bounds {
		fmt.Println(verdict.Measure, verdict.Passed, verdict.Encounters)
	}
	// Output:
	// rounds true 2000
	// win_rate:watch false 2000
}
