package d20_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// A d20 plus a skill has to beat the DR of 12. With Strength +2, the faces from 11 up do.
func Example() {
	source := scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`
system: d20
creatures:
  guard: {skills: {strength: 2}, hp: 6, weapon: d6, defence: none, strategy: aggressive}
sides: {red: [guard], blue: [guard]}
`)}}
	scenario, err := source.Compile()
	if err != nil {
		log.Fatal(err)
	}
	solved, err := sim.Solve(context.Background(), scenario)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f%% of attacks hit\n", 100*solved.Combatants[0].HitRate.Value)
	// Output: 50% of attacks hit
}
