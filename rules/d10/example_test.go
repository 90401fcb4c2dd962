package d10_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// A d10 plus a bonus has to meet a passive DC. With no bonus against the usual 6, half of the faces do.
func Example() {
	source := scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`
system: d10
max_rounds: 1
house_rules: {surprise: false, boon_on: 0, bane_on: 0, wounds_lower_checks: false}
creatures:
  brawler: {weapon: club, strategy: aggressive}
sides: {red: [brawler], blue: [brawler]}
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
