package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Two variants meet the same dice, so their difference is known far better than either rate.
func ExamplePlay() {
	ctx := context.Background()
	duel := &scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`
system: d10
creatures:
  knight: {attributes: {str: 1}, weapon: longsword}
  brigand: {extends: knight}
sides: {red: [knight], blue: [brigand]}`)}}
	variants, err := sim.Compile(ctx, []sim.Variant{{Source: duel}, {Source: duel, Changes: []string{"creatures.brigand.attributes.str=3"}}}, 0)
	if err != nil {
		log.Fatal(err)
	}
	findings, err := sim.Play(ctx, sim.Plan{
		Variants:  variants,
		Measures:  []sim.Measure{{Metric: sim.WinRate, Side: "blue"}},
		Contrasts: []sim.Contrast{sim.Difference(0, 1, 0)},
	}, sim.Options{Encounters: 10_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Strength helps:", findings.Contrast(0).Low > 0)
	// Output: Strength helps: true
}
