package strategies_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestLinesAreCounted(t *testing.T) {
	scene := D10(scripted, Idle).With("max_rounds: 3").Creature("b", "attributes: {sta: 99}, "+Idle).
		Script("s", "{do: surrender, if: round == 3}, {do: defend, if: actions_left == 1}, attack")
	a := run(t, scene, 5000, 2).Combatants[0]
	for i, want := range []float64{1, 2, 2} {
		Equal(t, a.Script[i].Text, float64(a.Script[i].Fired.Value), want)
	}
	if a.SurrenderRate.Value != 1 || a.FleeRate.Value+a.DownRate.Value+a.DeathRate.Value != 0 || a.Script[0].Text != "{do: surrender, if: round == 3}" {
		t.Errorf("%+v", a)
	}
}

func TestLinesAreCountedOverADay(t *testing.T) {
	// Only the wall repays the blast. Whoever flees one fight is back for the next.
	scene := Text(`
system: d20
abilities: {blast: {kind: action, hint: target.hp > 50, rules: [{damage: 999}]}}
strategies: {idle: [pass], shy: [flee]}
creatures:
  hero: {hp: 5, weapon: {damage: 9}, abilities: [blast]}
  page: {hp: 5, weapon: {damage: 1}, skills: {agility: 40}, strategy: shy}
  fly: {hp: 1, weapon: {damage: 1}, strategy: idle}
  wall: {extends: fly, hp: 99}
party: [hero, page]
day: [{foes: [wall]}, {foes: [fly]}, {foes: [wall]}]
`)
	party := run(t, scene, 200, 1).Combatants
	Equal(t, "blasts", float64(party[0].Script[0].Fired.Value), 2)
	Equal(t, "flights", float64(party[1].Script[0].Fired.Value), 3)
	Equal(t, "days with a flight", float64(party[1].FleeRate.Value), 1)
}

func TestReasonsForWhatNeverFired(t *testing.T) {
	script := func(lines string) Scene { return D20("abilities: [second-wind], "+scripted, "").Script("s", lines) }
	homebrew := func(text string) Scene { return D20("abilities: [x], "+standard, "").Ability("x", text) }
	for _, c := range []struct {
		Scene
		what, why string
	}{
		{script("{do: pass, if: round > 500}"), "a never took the line {do: pass, if: round > 500} of s", "its condition never held"},
		{script("attack, pass"), "a never took the line pass", "a line above it"},
		{script("second-wind").Creature("b", Idle), "a never took the line second-wind", "could never be done"},
		{script("{spend: luck, if: round > 500}"), "{spend: luck", "something to spend"},
		{script("{do: second-wind, if: round > 500}"), "a never used second-wind", "its condition never held"},
		{script("attack"), "a never used second-wind", "no line of its script"},
		{D20("abilities: [second-wind]", ""), "a never used second-wind", "aggressive uses no action"},
		{homebrew("kind: action, rules: [{damage: {to: self, amount: 5}}]"), "a never used x", "no better with this than without"},
		{homebrew("kind: action, only_if: round > 500, rules: [{damage: 5}]"), "a never used x", "no moment came"},
		{homebrew("kind: action, hint: round > 500, rules: [{damage: 5}]"), "a never used x", "its condition never held"},
		{homebrew("kind: attack, hint: round > 500, rules: [{modify: {damage: 5}}]"), "a never used x", "holds it back"},
		{homebrew("kind: attack, only_if: round > 500, rules: [{modify: {damage: 5}}]"), "a never used x", "`only_if`"},
		{homebrew("rules: [{when: ally-falls, heal: 1}]"), "a never used x", "never happened"},
	} {
		warnings := run(t, c.Scene, 100, 1).Warnings
		if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, c.what) && strings.Contains(w, c.why) }) {
			t.Errorf("want %q because of %q, but the warnings are %q", c.what, c.why, warnings)
		}
	}
	if warnings := run(t, D20("strategy: support", ""), 100, 1).Warnings; len(warnings) > 0 {
		t.Errorf("a built-in script is warned of: %q", warnings)
	}
}
