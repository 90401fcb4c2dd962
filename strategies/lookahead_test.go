package strategies_test

import (
	"reflect"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

func run(t *testing.T, scene Scene, encounters uint64, workers int) *sim.Result {
	t.Helper()
	result, err := sim.Run(t.Context(), scene.Load(t), sim.Options{Encounters: encounters, Seed: 1, Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestLookaheadSeesThroughABadHint(t *testing.T) {
	for name, scene := range map[string]Scene{
		"a trance that drops its guard": D10("abilities: [x]", "").Ability("x",
			"kind: action, uses: 1 per day, hint: true, rules: [{apply: {to: self, modify: {attack-roll: 1, resistance: -3}}}]"),
		"a blast that is left too late": D20("abilities: [x]", "").Ability("x", "kind: action, uses: 1 per day, hint: round > 30, rules: [{damage: 3d6}]"),
		"healing for a scratch":         D20("abilities: [x]", "").Ability("x", "kind: action, uses: 1 per day, hint: self.wounds < 4, rules: [{heal: 20}]"),
		"a blow that costs too much":    Domain("abilities: [x]", "").Ability("x", "kind: attack, cost: {health: 1}, hint: true, rules: [{modify: {attack-roll: 1}}]"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins := func(strategy string) float64 {
				return 100 * float64(run(t, scene.Set("creatures.a.strategy="+strategy), 600, 1).Sides[0].WinRate.Value)
			}
			usual, clever := wins("standard"), wins("lookahead")
			if t.Logf("standard wins %.1f%%, and lookahead %.1f%%", usual, clever); clever < usual+5 {
				t.Error("that is not 5 points better")
			}
		})
	}
}

// A gamble that wins or loses outright on a d6, for a creature that otherwise wins about half the time.
func gambler(winningFaces string) Scene {
	return D20("abilities: [x], strategy: lookahead", "").Ability("x",
		"kind: action, hint: false, rules: [{table: {roll: d6, 1-"+winningFaces+": {damage: 99}, 6: {damage: {to: self, amount: 99}}}}]")
}

func TestLookaheadCannotSeeTheDice(t *testing.T) {
	// If it could, it would gamble only when it was about to win.
	result := run(t, gambler("5"), 3000, 1)
	Near(t, "the win rate", float64(result.Sides[0].WinRate.Value), 5.0/6, 0.03)
	Near(t, "the gambles", float64(result.Combatants[0].Abilities[0].Uses.Value), 1, 0.01)
}

func TestLookaheadIsTheSameOnAnyNumberOfWorkers(t *testing.T) {
	scene := D10("abilities: [rage, power-attack], strategy: lookahead 100", "strategy: lookahead 100")
	if one, three := run(t, scene, 300, 1), run(t, scene, 300, 3); !reflect.DeepEqual(one, three) {
		t.Errorf("one worker gives %v, and three %v", one.Sides, three.Sides)
	}
}

func TestLookaheadSettings(t *testing.T) {
	if !gambler("5").Load(t).Fight.LooksAhead() || D20(standard, "").Load(t).Fight.LooksAhead() {
		t.Error("a fight does not know whether it looks ahead")
	}
	D20("strategy: lookahead 3", "").Refused(t, "50")
	D20("strategy: lookahead lots", "").Refused(t, "lots")
	D20("strategy: lookahed", "").Refused(t, `"lookahead"`)
	g := gambler("5").Play(t, "1").Want("a looks ahead > a uses x > winner red")
	if departures := g.Score("a", g.Fighter("a").Lines[0].Column); departures != 1 || g.Credit("a", "x", rules.Uses) != 1 {
		t.Errorf("%d departures", departures)
	}
}
