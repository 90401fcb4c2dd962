package exact_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/exact"
)

// Most programs want sim.Solve, which turns a Solution into a whole Result.
func ExampleFight() {
	scenario, err := scenarios.Load("../../scenarios/testdata/cases/d20-classic.yaml")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := exact.Fight(context.Background(), scenario.Fight, exact.MaxPaths)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("red wins %.6f, in %.6f rounds\n", solution.Columns[rules.Ending].Odds[0].Chance, solution.Columns[rules.Rounds].Mean)
	// Output: red wins 0.524428, in 6.652348 rounds
}
