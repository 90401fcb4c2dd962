package benchmarks

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// The reference cases that speed is measured by, and the fights that the engine was not tuned on.
var (
	references = []string{"d20-classic", "d20-party", "d10-duel", "d10-skirmish", "domain-duel"}
	untuned    = []string{"heavy-duel", "areas", "summons", "movement", "8-against-8", "1-against-63", "32-against-32", "long-day", "1000-rounds", "500-creatures"}
)

// BenchmarkReference is one encounter of a whole run on one worker, its chart and summary included.
func BenchmarkReference(b *testing.B) {
	for _, name := range references {
		run(b, name, casesFolder+"/"+name+".yaml")
	}
}

// BenchmarkRun is BenchmarkReference for every reference case.
func BenchmarkRun(b *testing.B) {
	for _, file := range cases() {
		run(b, caseName(file), file)
	}
}

// BenchmarkBundled is BenchmarkReference for the bundled scenarios.
func BenchmarkBundled(b *testing.B) {
	for _, name := range scenarios.Examples() {
		run(b, name, name)
	}
}

// BenchmarkUntuned is BenchmarkReference for the fights that the engine was not tuned on.
func BenchmarkUntuned(b *testing.B) {
	b.Chdir(desk(b))
	for _, name := range untuned {
		run(b, name, name+".yaml")
	}
}

// BenchmarkCrowd is BenchmarkReference for one plain fight with more and more combatants.
func BenchmarkCrowd(b *testing.B) {
	for _, system := range []string{"d10", "d20"} {
		for _, combatants := range []int{2, 8, 32, 64} {
			run(b, fmt.Sprint(system, " with ", combatants), "testdata/crowd-"+system+".yaml",
				fmt.Sprint("sides.red.soldier.count=", combatants/2), fmt.Sprint("sides.blue.soldier.count=", combatants/2))
		}
	}
}

// BenchmarkWorkers sets one worker against two, on a fight that is charted and on two that are not. They take turns,
// and each keeps its best.
func BenchmarkWorkers(b *testing.B) {
	for _, fight := range []struct {
		name       string
		encounters int
	}{{"d10-duel", 3 * million}, {"d20-party", 400_000}, {"d10-casters", 40_000}} {
		b.Run(fight.name, func(b *testing.B) {
			scenario, best := load(b, fight.name), [2]time.Duration{math.MaxInt64, math.MaxInt64}
			for b.Loop() {
				for i := range best {
					began := time.Now()
					play(b, scenario, sized(fight.encounters), i+1)
					best[i] = min(best[i], time.Since(began))
				}
			}
			b.ReportMetric(float64(sized(fight.encounters)), "encounters")
			b.ReportMetric(milliseconds(best[0]), "one-ms")
			b.ReportMetric(milliseconds(best[1]), "two-ms")
			b.ReportMetric(float64(best[0])/float64(best[1]), "ratio")
		})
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

// BenchmarkLoad is reading, checking, compiling and rehearsing a bundled scenario.
func BenchmarkLoad(b *testing.B) {
	readSystems(b)
	for _, name := range scenarios.Examples() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				load(b, name)
			}
		})
	}
}

// BenchmarkProfile is the work from which go generate makes the compiler's profile. Each fight gets a set time, which
// is its weight there.
func BenchmarkProfile(b *testing.B) {
	playFor := func(spell time.Duration, scenario *scenarios.Scenario) {
		ctx, cancel := context.WithTimeout(b.Context(), spell)
		defer cancel()
		for ctx.Err() == nil {
			if _, err := sim.Run(ctx, scenario, sim.Options{Encounters: 2 * million, Seed: 1, Workers: 1}); ctx.Err() == nil {
				must(b, err)
			}
		}
	}
	bestiary := filepath.Join(desk(b), "500-creatures.yaml")
	for b.Loop() {
		for _, name := range references {
			playFor(3*time.Second, load(b, casesFolder+"/"+name+".yaml"))
		}
		for _, name := range scenarios.Examples() {
			playFor(time.Second, load(b, name))
		}
		for began := time.Now(); time.Since(began) < 2*time.Second; {
			load(b, bestiary)
		}
	}
}

func cases() []string {
	files, _ := filepath.Glob(casesFolder + "/*.yaml")
	return files
}

func caseName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".yaml") }

// eachFight runs a benchmark on every reference case.
func eachFight(b *testing.B, bench func(b *testing.B, scenario *scenarios.Scenario)) {
	for _, file := range cases() {
		b.Run(caseName(file), func(b *testing.B) { bench(b, load(b, file)) })
	}
}

// readSystems keeps the systems' built-in content, which a process reads once, out of the first scenario's load time.
func readSystems(b *testing.B) {
	for _, system := range scenarios.Systems() {
		source := scenarios.Source{Main: scenarios.Text{Name: "empty.yaml", Data: []byte("system: " + system + "\ncreatures: {}\n")}}
		_, err := source.Check()
		must(b, err)
	}
}

// run adds a benchmark that plays one run of b.N encounters. Its scenario is loaded once, and that is timed apart.
func run(b *testing.B, name, file string, changes ...string) {
	var scenario *scenarios.Scenario
	var loading time.Duration
	var actions float64
	b.Run(name, func(b *testing.B) {
		if scenario == nil {
			readSystems(b)
			began := time.Now()
			scenario = load(b, file, changes...)
			loading, actions = time.Since(began), meanActions(scenario)
			b.ResetTimer()
		}
		play(b, scenario, b.N, 1)
		reportActions(b, actions)
		b.ReportMetric(milliseconds(loading), "load-ms")
	})
}

func play(b *testing.B, scenario *scenarios.Scenario, encounters, workers int) {
	_, err := sim.Run(b.Context(), scenario, sim.Options{Encounters: uint64(encounters), Seed: 1, Workers: workers})
	must(b, err)
}

// reportActions divides the time of an encounter among its actions.
func reportActions(b *testing.B, actions float64) {
	b.ReportMetric(actions, "actions")
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/actions, "ns/action")
}

// meanActions is the number of actions in an encounter or a day, from the first of a run: a Result does not hold it.
func meanActions(scenario *scenarios.Scenario) float64 {
	const enough = 60_000
	var actions, played uint64
	finish := func(e *rules.Encounter) {
		for ; !e.Over; actions++ {
			e.Step()
		}
	}
	if scenario.Day == nil {
		for e := rules.NewEncounter(scenario.Fight); max(actions, played) < enough; played++ {
			e.Start(1, played)
			finish(e)
		}
		return float64(actions) / float64(played)
	}
	for j := rules.NewJourney(scenario.Day, false); max(actions, played) < enough; played++ {
		// Only Play chooses a day's dice. Departing again walks through the same day.
		j.Play(1, played)
		for leg, going := 0, j.Depart(); going; leg, going = leg+1, j.Proceed() {
			j.Engage()
			finish(j.Table(leg))
		}
	}
	return float64(actions) / float64(played)
}
