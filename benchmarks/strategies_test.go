package benchmarks

import (
	"math"
	"testing"
	"time"

	"github.com/steelyard-sim/steelyard/rules"
)

// BenchmarkStandard gives, for each build of the gauntlet, the cost of a round under standard and under aggressive,
// with no chart. The two take turns in short spells and each keeps its best, so that a busy machine spoils neither.
func BenchmarkStandard(b *testing.B) {
	const spell = 500
	for _, build := range gauntlet(b) {
		b.Run(build.title(), func(b *testing.B) {
			began := time.Now()
			standard := build.fight(b, "standard")
			rehearsal := time.Since(began)
			tables := [2]*rules.Encounter{rules.NewEncounter(build.fight(b, "aggressive")), rules.NewEncounter(standard)}
			best := [2]float64{math.Inf(1), math.Inf(1)}
			for first := uint64(0); b.Loop(); first += spell {
				for i, e := range tables {
					rounds, began := int64(0), time.Now()
					for index := range uint64(spell) {
						rounds += e.Play(1, first+index)[rules.Rounds]
					}
					best[i] = min(best[i], float64(time.Since(began))/float64(rounds))
				}
			}
			b.ReportMetric(best[0], "aggressive-ns/round")
			b.ReportMetric(best[1], "standard-ns/round")
			b.ReportMetric(best[1]/best[0], "ratio")
			b.ReportMetric(milliseconds(rehearsal), "load-ms")
		})
	}
}

// BenchmarkLookahead plays 2,000 of each d10 duel of the gauntlet, and of the reference duel with both sides looking
// ahead. Each pass starts with nothing remembered.
func BenchmarkLookahead(b *testing.B) {
	duels := sized(2000)
	bench := func(name string, compile func() *rules.Fight) {
		b.Run(name, func(b *testing.B) {
			fight := compile()
			for b.Loop() {
				wins(fight, duels)
			}
			b.ReportMetric(float64(b.N*duels)/b.Elapsed().Seconds(), "duels/s")
		})
	}
	bench("d10-duel", func() *rules.Fight {
		return load(b, casesFolder+"/d10-duel.yaml", "creatures.knight.strategy=lookahead", "creatures.duellist.strategy=lookahead").Fight
	})
	for _, build := range gauntlet(b) {
		if build.system == "d10" && len(build.fight(b, "aggressive").Combatants) == 2 {
			bench(build.title(), func() *rules.Fight { return build.fight(b, "lookahead") })
		}
	}
}
