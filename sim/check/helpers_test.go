package check

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

// coin lasts one round, in which no weapon can fell anybody. So red wins exactly when smite's d10 is 3 or less: its
// win rate, the value of smite and each dummy's down rate are 30%, and the rest are draws.
const coin = `system: d20
max_rounds: 1
first: red
abilities:
  smite: {kind: passive, params: {odds: 3}, rules: [{when: turn-start, if: d10 <= odds, damage: {to: enemies, amount: 1000}}]}
  keen: {kind: passive, rules: [{modify: {attack-roll: 5}}]}
  late: {kind: passive, rules: [{if: round > 5, modify: {attack-roll: 5}}]}
  idle: {kind: action, rules: [{heal: 1}]}
creatures:
  priest: {hp: 100, weapon: {damage: d2}, abilities: [smite], strategy: aggressive}
  dummy: {hp: 100, weapon: {damage: d2}, strategy: aggressive}
sides: {red: [priest], blue: [dummy x2]}
`

// expecting is coin with some bounds, the first of which is on line 14.
func expecting(bounds ...string) string {
	return coin + "expect:\n  - {" + strings.Join(bounds, "}\n  - {") + "}\n"
}

func edited(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

// inFolder moves the test to an empty folder, and writes files there: a name, then its text.
func inFolder(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	write(t, files...)
}

func write(t *testing.T, files ...string) {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func run(t *testing.T, options Options, paths ...string) *Result {
	t.Helper()
	result, err := Run(t.Context(), paths, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func capped(encounters uint64) Options { return Options{Options: sim.Options{Encounters: encounters}} }

// near allows twice the interval, which is about four standard errors.
func near(e sim.Estimate, truth float64) bool {
	return math.Abs(float64(e.Value)-truth) <= float64(e.High-e.Low)+1e-12
}

func messages(notes []Note) (all []string) {
	for _, note := range notes {
		all = append(all, note.Message)
	}
	return all
}
