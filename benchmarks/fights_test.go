package benchmarks

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/tally"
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
	files, _ := filepath.Glob("../scenarios/testdata/cases/*.yaml")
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
	eachFight(b, func(b *testing.B, scenario *scenarios.Scenario) { run(b, scenario, 1_000_000, 1) })
}

func run(b *testing.B, scenario *scenarios.Scenario, encounters uint64, workers int) {
	for b.Loop() {
		if _, err := sim.Run(b.Context(), scenario, sim.Options{Encounters: encounters, Seed: 1, Workers: workers}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(uint64(b.N)*encounters), "ns/encounter")
}
