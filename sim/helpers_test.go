package sim_test

import (
	"cmp"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

const casesFolder = "../scenarios/testdata/cases"

// unrehearsed spares a test the time of a rehearsal, where any way of playing will do.
const unrehearsed = scenarios.Unrehearsed

// sigmas is how many standard errors a sampled number may be off: by chance, once in 150,000.
const sigmas = 4.5

func run(t *testing.T, scenario *scenarios.Scenario, options sim.Options) *sim.Result {
	t.Helper()
	options.Seed = cmp.Or(options.Seed, 1)
	result, err := sim.Run(t.Context(), scenario, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func play(t *testing.T, scene rulestest.Scene, encounters uint64) *sim.Result {
	t.Helper()
	return run(t, scene.Load(t), sim.Options{Encounters: encounters})
}

func reference(t *testing.T, name string) rulestest.Scene {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(casesFolder, name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return rulestest.Text(string(text))
}

func nearRate(t *testing.T, what string, got sim.Estimate, want float64, n uint64) {
	t.Helper()
	rulestest.Near(t, what, float64(got.Value), want, sigmas*math.Sqrt(want*(1-want)/float64(n)))
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func warns(result *sim.Result, phrase string) bool {
	return slices.ContainsFunc(result.Warnings, func(warning string) bool { return strings.Contains(warning, phrase) })
}
