package benchmarks

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/matrix"
	"github.com/steelyard-sim/steelyard/sim/search"
)

// BenchmarkMatrix plays 50 different d10 duellists against each other, to ±0.5 points. The target is 20 s on two cores.
func BenchmarkMatrix(b *testing.B) {
	weapons := []string{"longsword", "mace", "short-sword", "great-axe", "staff"}
	armours := []string{"none", "leather-armour", "chain-mail"}
	abilities := []string{"", "sure-strike", "power-attack", "daze II", "fast-attack", "trip", "sure-strike, power-attack"}
	var file strings.Builder
	file.WriteString("system: d10\ncreatures:\n")
	for i := range 50 {
		fmt.Fprintf(&file, "  duellist-%d: {attributes: {str: %d, sta: %d, agi: %d}, proficient: [attack-melee, defence], weapon: %s, armour: %s, abilities: [%s], strategy: aggressive}\n",
			i, 1+i%2, i/2%3, i/6%3, weapons[i%len(weapons)], armours[i%len(armours)], abilities[i%len(abilities)])
	}
	request := matrix.Request{Source: &scenarios.Source{Main: scenarios.Text{Name: "duellists.yaml", Data: []byte(file.String())}}}
	for b.Loop() {
		if _, err := matrix.Run(b.Context(), request, sim.Options{Seed: 1, Precision: 0.5}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSearch looks for the best level 1 d10 build in the whole catalogue. The target is 60 s on two cores.
func BenchmarkSearch(b *testing.B) {
	duel, _ := scenarios.Example("d10-duel")
	request := search.Request{Source: duel, Creature: "sentinel", Level: new(1),
		Changes: []string{"creatures.sentinel.strategy=aggressive", "creatures.raider.strategy=aggressive"}}
	for b.Loop() {
		found, err := search.Run(b.Context(), request, sim.Options{Seed: 1})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(found.Tried), "builds")
		b.ReportMetric(100*float64(found.Builds[0].WinRate.Value), "best-%")
	}
}

// BenchmarkSearchPlanted is BenchmarkSearch with two homebrew abilities that are useless apart and broken together.
// It fails unless the best build has both.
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
