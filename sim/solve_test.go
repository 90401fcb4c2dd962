package sim_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/exact"
)

func solve(t *testing.T, scene Scene) *sim.Result {
	t.Helper()
	result, err := sim.Solve(t.Context(), scene.Load(t))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func exactly(t *testing.T, what string, got sim.Estimate, want float64) {
	t.Helper()
	if Near(t, what, float64(got.Value), want, 1e-11); got.Low != got.Value || got.High != got.Value {
		t.Errorf("%s has the interval %v", what, got)
	}
}

// tossers each fell another with a toss of some dice, and have nothing else to do.
const tossers = `
system: d20
house_rules: {down_at_zero: true}
abilities:
  toss: {kind: action, rules: [{if: d2 == 1, damage: 1}]}
strategies:
  toss: [toss]
creatures:
  tosser: {hp: 1, weapon: {damage: 1}, abilities: [toss], strategy: toss}
  ghost: {extends: tosser}
`

func coinDuel(changes ...string) Scene {
	return Text(tossers + "first: red\nsides: {red: [tosser], blue: [ghost]}\n").Set(changes...)
}

func TestSolvingACoinDuel(t *testing.T) {
	got := solve(t, coinDuel())
	exactly(t, "red wins", got.Sides[0].WinRate, 2.0/3)
	exactly(t, "the first wins", got.FirstActorWinRate, 2.0/3)
	exactly(t, "rounds", got.Rounds.Mean, 4.0/3)
	exactly(t, "red falls", got.Combatants[0].DownRate, 1.0/3)
	exactly(t, "red deals", got.Combatants[0].DamageDealt.Mean, 2.0/3)
	exactly(t, "blue tosses", got.Combatants[1].Abilities[0].Uses, 2.0/3)
	for i, bar := range got.Rounds.Histogram {
		Equal(t, "the chance of a length", float64(bar.Probability), 3*math.Pow(0.25, float64(i+1)))
	}
	stored := asJSON(t, got)
	for _, field := range []string{`"encounters":null`, `"seed":null`, `"notable":null`, `"histogram":null`, `"percentiles":null`, `"exact":true`} {
		if !strings.Contains(stored, field) {
			t.Errorf("no %s in %s", field, stored)
		}
	}
}

func TestSolvingAtTheRoundLimit(t *testing.T) {
	got := solve(t, coinDuel("max_rounds=3"))
	exactly(t, "draws", got.RoundLimitRate, 1.0/64)
	exactly(t, "rounds", got.Rounds.Mean, 1+1.0/4+1.0/16)
	if !warns(got, "1.562% of encounters") {
		t.Errorf("the warnings are %q", got.Warnings)
	}
}

// Both are held for three rounds after each toss, so one step can pass the round limit.
func TestSolvingStepsOfManyRounds(t *testing.T) {
	held := "abilities.toss.rules=[{if: d2 == 1, damage: 1}, {apply: {to: self, for: 4 rounds, grant: cannot-act}}]"
	got := solve(t, coinDuel(held, "max_rounds=7"))
	exactly(t, "draws", got.DrawRate, 1.0/16)
	exactly(t, "rounds", got.Rounds.Mean, 1*3.0/4+5*3.0/16+7*1.0/16)
}

func TestSolvingWithLargePools(t *testing.T) {
	for test, p := range map[string]float64{"d6! >= 13": 1.0 / 36, "101d2 > 151": 0.5, "8d6kh1 < 6": math.Pow(5.0/6, 8)} {
		got := solve(t, coinDuel("abilities.toss.rules=[{if: "+test+", damage: 1}]", "max_rounds=10000"))
		exactly(t, test, got.Sides[0].WinRate, 1/(2-p))
	}
}

func TestSolvingADay(t *testing.T) {
	got := solve(t, Text(tossers+"party: [tosser]\nday: [{foes: [ghost]}, short-rest, {foes: [ghost]}]\n"))
	exactly(t, "survival", got.Day.SurvivalRate, 1.0/4)
	exactly(t, "defeat at the second", got.Sides[2].WinRate, 1.0/4)
	exactly(t, "the second, if reached", *got.Day.Steps[2].WinRate, 1.0/2)
	exactly(t, "its rounds", *got.Day.Steps[2].Rounds, 4.0/3)
	exactly(t, "all the rounds", got.Rounds.Mean, 4.0/3*1.5)
	exactly(t, "falls", got.Combatants[0].DownRate, 3.0/4)
	Equal(t, "two rounds in all", float64(got.Rounds.Histogram[1].Probability), 3.0/32+3.0/8*3/4)
}

func TestSolvingAPlan(t *testing.T) {
	three := Text(tossers + "sides: {red: [tosser], blue: [ghost], green: [ghost]}\n")
	plan := sim.Plan{Variants: []*scenarios.Scenario{coinDuel().Load(t), coinDuel("first=blue").Load(t), three.Load(t)},
		Measures:  []sim.Measure{{Metric: sim.WinRate}, {Metric: sim.DownRate, Creature: "ghost"}},
		Contrasts: []sim.Contrast{sim.Difference(0, 1, 0)}}
	found, err := sim.Play(t.Context(), plan, sim.Options{Solver: sim.Exact{}})
	if err != nil {
		t.Fatal(err)
	}
	exactly(t, "going second", found.Contrast(0), -1.0/3)
	exactly(t, "at least one of two ghosts falls", found.Mean(2, 1), 1)
}

func TestWhatCannotBeSolved(t *testing.T) {
	for name, row := range map[string]struct {
		scene Scene
		want  error
	}{
		"many combatants": {coinDuel("sides.blue.ghost.count=5"), exact.ErrTooLarge},
		"a crowd":         {coinDuel("sides.blue.ghost.count=60"), exact.ErrTooLarge},
		"many states":     {D20("hp: 500, strategy: aggressive", "hp: 500, strategy: aggressive"), exact.ErrTooLarge},
		"endless dice":    {coinDuel("abilities.toss.rules=[{damage: d6rr<6!}]"), exact.ErrTooLarge},
		"lookahead":       {coinDuel("creatures.tosser.strategy=lookahead"), exact.ErrLookahead},
	} {
		_, err := sim.Run(t.Context(), row.scene.Load(t), sim.Options{Solver: sim.Exact{MaxPaths: 50_000}})
		if !errors.Is(err, row.want) || !strings.Contains(err.Error(), "--precision") {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := sim.Solve(ctx, coinDuel().Load(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("an interruption gives the error %v", err)
	}
}
