package benchmarks

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/search"
)

// BenchmarkSearchPlanted searches the whole d10 catalogue and two homebrew abilities that are useless apart and broken
// together. It fails unless the best build has both.
func BenchmarkSearchPlanted(b *testing.B) {
	duel, _ := scenarios.Example("d10-duel")
	request := search.Request{Source: duel, Creature: "sentinel", Against: []string{"raider x2"}, Changes: []string{
		"creatures.sentinel.strategy=aggressive", "creatures.raider.strategy=aggressive",
		"abilities.flint={counters: {spark: {max: 1}}, rules: [{when: turn-start, gain: spark}]}",
		"abilities.tinder={kind: attack, cost: {spark: 1}, rules: [modify: {attack-roll: 6, damage-check: 8}]}"}}
	for b.Loop() {
		found, err := search.Run(b.Context(), request, sim.Options{Seed: 1})
		if err != nil {
			b.Fatal(err)
		}
		if best := found.Builds[0].Abilities; !slices.Contains(best, "flint") || !slices.Contains(best, "tinder") {
			b.Fatalf("the best build has %v", best)
		}
		b.ReportMetric(float64(found.Tried), "builds")
		b.ReportMetric(100*float64(found.Builds[0].WinRate.Value), "best-%")
	}
}
