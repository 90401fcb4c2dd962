package value

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// duel is a scenario in which %s stands for the list of the hero's abilities.
type duel string

const (
	d10Duel duel = `system: d10
first: red
creatures:
  hero: {weapon: longsword, strategy: aggressive, abilities: [%s]}
  foe: {weapon: longsword, strategy: aggressive, attributes: {str: 1, sta: 1}}
abilities:
  brawn: {rules: [{modify: {strength: 1}}]}
  puny: {rules: [{modify: {strength: -1}}]}
  titan: {rules: [{modify: {resistance: 30}}]}
  never: {kind: attack, only_if: round > 1000, rules: [{modify: {attack-roll: 5}}]}
  once-a-day: {kind: attack, uses: 1 per day, rules: [{modify: {attack-roll: 2}}]}
sides: {red: [hero], blue: [foe]}
`
	d20Duel duel = `system: d20
first: red
creatures:
  hero: {hp: 5, weapon: {damage: d6}, defence: none, strategy: aggressive, abilities: [%s]}
  foe: {hp: 7, weapon: {damage: d6}, defence: none, strategy: aggressive}
abilities:
  aim: {rules: [{modify: {attack-roll: 3}}]}
  heft: {kind: attack, uses: 1 per encounter, rules: [{modify: {damage: 2}}]}
  hardy: {rules: [{modify: {hp: 3}}]}
  fluke: {rules: [{when: turn-start, if: d1000 == 1, damage: {to: enemies, amount: 9}}]}
  idle: {repeatable: true, params: {n: 0}, rules: [{if: round > 1000, modify: {damage: n}}]}
sides: {red: [hero], blue: [foe]}
`
	domainDuel duel = `system: domain
first: red
creatures:
  foe: {attributes: {body: 3, mind: 3, will: 3}, skills: {fight: {level: 2, domain: physical, use: [attack]}}, strategy: aggressive}
  hero: {extends: foe, abilities: [%s]}
abilities:
  edge: {rules: [{modify: {multiplier: 1}}]}
  stout: {rules: [{modify: {body: 1}}]}
sides: {blue: [foe], red: [hero]}
`
)

func (d duel) text(abilities ...string) string {
	return fmt.Sprintf(string(d), strings.Join(abilities, ", "))
}

func typed(text string) *scenarios.Source {
	return &scenarios.Source{Main: scenarios.Text{Name: "test.yaml", Data: []byte(text)}}
}

// of is a request for the hero's abilities.
func (d duel) of(abilities ...string) Request {
	return Request{Sources: []*scenarios.Source{typed(d.text(abilities...))}, Creature: "hero"}
}

func valued(t *testing.T, request Request, options sim.Options) *Result {
	t.Helper()
	result, err := Run(t.Context(), request, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func playing(n uint64) sim.Options { return sim.Options{Encounters: n, Seed: 1} }

// truth is the exact win rate of the hero with each subset of some abilities, each written out as a scenario of its own.
type truth struct {
	wins []float64
	k    int
}

func (d duel) truth(t *testing.T, abilities ...string) truth {
	t.Helper()
	known := truth{k: len(abilities)}
	side := strings.Count(string(d), "{blue:")
	for mask := range 1 << known.k {
		var some []string
		for i, name := range abilities {
			if mask>>i&1 != 0 {
				some = append(some, name)
			}
		}
		known.wins = append(known.wins, solved(t, d.text(some...), side))
	}
	return known
}

func compiled(t *testing.T, text string, changes ...string) *scenarios.Scenario {
	t.Helper()
	scenario, err := typed(text).Compile(changes...)
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

// solved is the exact win rate of a side.
func solved(t *testing.T, text string, side int, changes ...string) float64 {
	t.Helper()
	result, err := sim.Solve(t.Context(), compiled(t, text, changes...))
	if err != nil {
		t.Fatal(err)
	}
	return float64(result.Sides[side].WinRate.Value)
}

func (k truth) marginal(i int) float64 {
	all := len(k.wins) - 1
	return k.wins[all] - k.wins[all&^(1<<i)]
}

// shapley goes through every order of picking, as the definition does.
func (k truth) shapley(i int) float64 {
	var after func(had, left int) float64
	after = func(had, left int) (mean float64) {
		for next := range k.k {
			if next == i {
				mean += (k.wins[had|1<<i] - k.wins[had]) / float64(left)
			} else if had>>next&1 == 0 {
				mean += after(had|1<<next, left-1) / float64(left)
			}
		}
		return mean
	}
	return after(0, k.k)
}

func (k truth) synergy(i, j int) float64 {
	return k.wins[1<<i|1<<j] - k.wins[1<<i] - k.wins[1<<j] + k.wins[0]
}

func covers(e sim.Estimate, x float64) bool { return float64(e.Low) <= x && x <= float64(e.High) }

// agrees allows twice the interval, so that a test of many figures does not rest on its seed.
func agrees(t *testing.T, what string, e sim.Estimate, want float64) {
	t.Helper()
	if math.Abs(float64(e.Value)-want) > float64(e.High-e.Low)+1e-8 {
		t.Errorf("%s = %v, want %.6f", what, e, want)
	}
}

func addsUp(t *testing.T, worth Worth) {
	t.Helper()
	sum := 0.0
	for _, ability := range worth.Abilities {
		sum += float64(ability.Shapley.Value)
	}
	rulestest.Equal(t, "the sum of the shares", sum, float64(worth.Total.Value))
}

func warns(t *testing.T, result *Result, parts ...string) {
	t.Helper()
	if len(result.Warnings) != len(parts) {
		t.Errorf("want %d warnings, but got %q", len(parts), result.Warnings)
	}
	for _, part := range parts {
		if !slices.ContainsFunc(result.Warnings, func(warning string) bool { return strings.Contains(warning, part) }) {
			t.Errorf("no warning says %q: %q", part, result.Warnings)
		}
	}
}

// ran is a plain run on the dice of playing.
func ran(t *testing.T, text string, n uint64) *sim.Result {
	t.Helper()
	result, err := sim.Run(t.Context(), compiled(t, text), playing(n))
	if err != nil {
		t.Fatal(err)
	}
	return result
}
