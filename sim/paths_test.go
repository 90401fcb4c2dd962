package sim_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/chart"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// The pool plays a fight either directly or from a chart. The two must agree, and neither may allocate.

func contents(t *tally.Tally) string {
	text := fmt.Sprintln(t.Encounters, t.Shortest, t.Longest, t.First)
	for i := range t.Columns {
		text += fmt.Sprintln(i, t.Columns[i].Total(), maps.Collect(t.Columns[i].All()))
	}
	return text
}

// allocates reports whether every pass after the first, in which histograms grow to size, allocates.
// The runtime allocates now and then for itself, so one clean pass is proof enough.
func allocates(pass func()) bool {
	for range 3 {
		if testing.AllocsPerRun(1, pass) == 0 {
			return false
		}
	}
	return true
}

// checkPaths plays some encounters both ways. It returns how many stayed on a chart drawn for a run of some size.
func checkPaths(t *testing.T, fight *rules.Fight, size, encounters uint64) (charted uint64) {
	t.Helper()
	const seed, from = 7, 1000
	e, direct, walked := rules.NewEncounter(fight), tally.New(fight), tally.New(fight)
	playDirectly := func() {
		for index := uint64(from); index < from+encounters; index++ {
			direct.Add(index, e.Play(seed, index))
		}
	}
	playDirectly()
	want := contents(direct)
	if allocates(playDirectly) {
		t.Error("playing allocates")
	}
	// By now the encounter has tables for its common attacks. One with a log plays each by the rules.
	logged := rules.NewEncounter(fight)
	logged.Log = &rules.Log{}
	for index := uint64(from); index < from+encounters/10; index++ {
		if got, want := e.Play(seed, index), logged.Play(seed, index); !slices.Equal(got, want) {
			t.Fatalf("encounter %d: the record is %v, but %v with a log", index, got, want)
		}
	}
	drawn := chart.Draw(t.Context(), fight, size)
	if drawn == nil {
		return 0
	}
	walker := drawn.Walker(e)
	walk := func() {
		walker.Play(seed, from, from+3, walked)
		walker.Play(seed, from+3, from+encounters, walked)
	}
	walk()
	charted = encounters - walker.Strays
	if got := contents(walked); got != want {
		t.Errorf("the chart's tally is\n%s\nbut the direct one is\n%s", got, want)
	}
	if allocates(walk) {
		t.Error("walking the chart allocates")
	}
	return charted
}

func TestBundledScenariosOnBothPaths(t *testing.T) {
	names := scenarios.Examples()
	for _, row := range expectations(t) {
		names = append(names, filepath.Join(casesFolder, row.name+".yaml"))
	}
	charts := 0
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			scenario, err := scenarios.Load(name, unrehearsed)
			if err != nil {
				t.Fatal(err)
			}
			charts += rules.Count(checkPaths(t, scenario.Fight, 200_000, 400) > 200)
		})
	}
	if t.Logf("%d of %d were charted", charts, len(names)); charts < 10 {
		t.Error("too few were charted to test charts")
	}
}

func TestChartsKeepTheRoundLimit(t *testing.T) {
	for _, limit := range []int{3, 4, 7, 8, 9} {
		fight := D20("hp: 2", "hp: 2").With(fmt.Sprint("max_rounds: ", limit)).Load(t).Fight
		if checkPaths(t, fight, 1_000_000, 5000) == 0 {
			t.Errorf("there is no chart for %d rounds", limit)
		}
	}
}
