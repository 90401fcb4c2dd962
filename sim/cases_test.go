package sim_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// expectation is a row of expected.tsv, which was worked out apart from this engine.
type expectation struct {
	name string
	// sampled is the number of encounters behind it; infinite if it is exact.
	sampled                     float64
	wins, draws, rounds, spread float64
}

func expectations(t *testing.T) (rows []expectation) {
	t.Helper()
	table, err := os.ReadFile(filepath.Join(casesFolder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		var r expectation
		if _, err := fmt.Sscan(strings.Replace(line, "\texact", "\tInf", 1), &r.name, &r.sampled, &r.wins, &r.draws, &r.rounds, &r.spread); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		rows = append(rows, r)
	}
	return rows
}

func TestReferenceCases(t *testing.T) {
	for _, want := range expectations(t) {
		t.Run(want.name, func(t *testing.T) {
			t.Parallel()
			const n = 100_000
			got, noise := play(t, reference(t, want.name), n), sigmas*math.Sqrt(1.0/n+1/want.sampled)
			Near(t, "wins", float64(got.Sides[0].WinRate.Value), want.wins, noise*math.Sqrt(want.wins*(1-want.wins)))
			Near(t, "draws", float64(got.DrawRate.Value), want.draws, noise*math.Sqrt(want.draws*(1-want.draws)))
			Near(t, "rounds", float64(got.Rounds.Mean.Value), want.rounds, noise*want.spread)
		})
	}
}

// Sampling cannot see a slip of a tenth of a point, so the cases with few enough states are also solved.
func TestReferenceCasesExactly(t *testing.T) {
	for _, want := range expectations(t) {
		if !math.IsInf(want.sampled, 1) {
			continue
		}
		t.Run(want.name, func(t *testing.T) {
			t.Parallel()
			got, variance := solve(t, reference(t, want.name)), 0.0
			Near(t, "wins", float64(got.Sides[0].WinRate.Value), want.wins, 1e-7)
			Near(t, "draws", float64(got.DrawRate.Value), want.draws, 1e-7)
			Near(t, "rounds", float64(got.Rounds.Mean.Value), want.rounds, 1e-7)
			for _, bar := range got.Rounds.Histogram {
				variance += float64(bar.Probability) * math.Pow(float64(bar.Value)-want.rounds, 2)
			}
			Near(t, "spread of rounds", math.Sqrt(variance), want.spread, 1e-4)
		})
	}
}
