package benchmarks

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

const (
	casesFolder = "../scenarios/testdata/cases"
	million     = 1_000_000
)

func load(b *testing.B, name string, changes ...string) *scenarios.Scenario {
	b.Helper()
	scenario, err := scenarios.Load(name, changes...)
	if err != nil {
		b.Fatal(err)
	}
	return scenario
}

// eachFight runs a benchmark on every reference case.
func eachFight(b *testing.B, bench func(b *testing.B, scenario *scenarios.Scenario)) {
	files, _ := filepath.Glob(casesFolder + "/*.yaml")
	for _, file := range files {
		b.Run(strings.TrimSuffix(filepath.Base(file), ".yaml"), func(b *testing.B) { bench(b, load(b, file)) })
	}
}

// BenchmarkRules is one encounter played by the rules and tallied, with no chart.
func BenchmarkRules(b *testing.B) {
	eachFight(b, func(b *testing.B, scenario *scenarios.Scenario) {
		e, t := rules.NewEncounter(scenario.Fight), tally.New(scenario.Fight)
		b.ReportAllocs()
		for index := uint64(0); b.Loop(); index++ {
			t.Add(index, e.Play(1, index))
		}
	})
}

// BenchmarkRun is a whole run on one worker, chart and summary included, for each encounter in it.
func BenchmarkRun(b *testing.B) {
	eachFight(b, func(b *testing.B, scenario *scenarios.Scenario) { run(b, scenario, million, 1) })
}

// BenchmarkBundled is BenchmarkRun for the bundled scenarios.
func BenchmarkBundled(b *testing.B) {
	for _, name := range scenarios.Examples() {
		b.Run(name, func(b *testing.B) { run(b, load(b, name), million, 1) })
	}
}

// BenchmarkWorkers sets one worker against two, on a fight that is charted and on one that is not.
func BenchmarkWorkers(b *testing.B) {
	for _, fight := range []sized{{"d10-duel", 10 * million}, {"d20-party", million}} {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprint(fight.name, "/workers=", workers), func(b *testing.B) { run(b, load(b, fight.name), fight.encounters, workers) })
		}
	}
}

// BenchmarkLarge plays fights that are crowded or long, and that the engine was not tuned on.
func BenchmarkLarge(b *testing.B) {
	for _, fight := range []sized{{"8-against-8", 50_000}, {"1-against-63", 10_000}, {"32-against-32", 2000}, {"1000-rounds", 10_000}} {
		b.Run(fight.name, func(b *testing.B) { run(b, load(b, "testdata/"+fight.name+".yaml"), fight.encounters, 1) })
	}
}

// sized is a fight and the length of its run.
type sized struct {
	name       string
	encounters uint64
}

func run(b *testing.B, scenario *scenarios.Scenario, encounters uint64, workers int) {
	attacks := meanAttacks(scenario.Fight)
	for b.Loop() {
		if _, err := sim.Run(b.Context(), scenario, sim.Options{Encounters: encounters, Seed: 1, Workers: workers}); err != nil {
			b.Fatal(err)
		}
	}
	report(b, encounters, attacks)
}

// report divides the time of one pass among its encounters, and among the attacks in each.
func report(b *testing.B, encounters uint64, attacks float64) {
	each := float64(b.Elapsed().Nanoseconds()) / float64(uint64(b.N)*encounters)
	b.ReportMetric(each, "ns/encounter")
	if attacks > 0 {
		b.ReportMetric(each/attacks, "ns/attack")
	}
}

// meanAttacks is the number of attacks in an encounter, from the first encounters of the run: a Result does not hold it.
func meanAttacks(fight *rules.Fight) float64 {
	const enough, atMost = 200_000, 20_000
	e := rules.NewEncounter(fight)
	var attacks, played int64
	for ; attacks < enough && played < atMost; played++ {
		record := e.Play(1, uint64(played))
		for _, c := range fight.Combatants {
			attacks += record[c.Column+rules.Attacks]
		}
	}
	return float64(attacks) / float64(played)
}
