package d20_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

// rest has a recover with just these dice, and checks its HP and resources.
func rest(t *testing.T, g *Game, kind rules.Rest, want map[string]int, faces ...int) {
	t.Helper()
	a := g.Fighter("a")
	g.Dice.Script = append(faces, 1)
	if kind == rules.NoRest {
		g.Fight.System.(rules.Undertaker).SettleFate(g.Encounter, a)
	}
	if a.Fate != rules.Dead {
		g.Fight.System.(rules.Keeper).Recover(g.Encounter, a, kind)
	}
	got := map[string]int{"hp": a.Plain(0) - int(a.Wounds[0])}
	if a.Fate == rules.Dead {
		got["dead"] = 1
	}
	for _, resource := range g.Fight.Terms.Resources {
		if resource.Has(a.Creature) {
			got[resource.Name] = resource.Left(a)
		}
	}
	if !maps.Equal(got, want) || len(g.Dice.Script) != 1 {
		t.Errorf("after rest %d, a has %v, want %v; dice left: %v", kind, got, want, g.Dice.Script)
	}
}

func TestSleep(t *testing.T) {
	// a spends a casting and Luck, and loses 6 HP and 2 Psyche.
	g := casting("pc: true, psyche: 5, luck: 2, abilities: [ember]").Creature("b", "abilities: [x]").
		Ability("x", "rules: [{when: after-hit, damage: {amount: 2, track: psyche}}]").Play(t, "2 13 1, 13 6")
	tired := map[string]int{"hp": 14, "psyche": 3, "luck": 1, "spells": 3}
	rest(t, g, rules.NoRest, tired)
	rest(t, g, rules.ShortRest, tired)
	rest(t, g, rules.LongRest, map[string]int{"hp": 18, "psyche": 3, "luck": 2, "spells": 4}, 4)
	rest(t, g, rules.LongRest, map[string]int{"hp": 20, "psyche": 3, "luck": 2, "spells": 4}, 6)

	g = D20("luck: 1, abilities: [fortune-favoured], "+Idle, "").Play(t, "13 6")
	rest(t, g, rules.LongRest, map[string]int{"hp": 19, "luck": 1}, 2, 5)
}

func TestTheFallen(t *testing.T) {
	felled := D20("hp: 2, "+Idle, "")
	rest(t, felled.Play(t, "13 6"), rules.NoRest, map[string]int{"hp": -4, "dead": 1})
	rest(t, felled.Play(t, "13 2"), rules.NoRest, map[string]int{"hp": 0})
	mercy := felled.House("survival_chance: 30")
	rest(t, mercy.Play(t, "13 6"), rules.NoRest, map[string]int{"hp": 0}, 30)
	rest(t, mercy.Play(t, "13 6"), rules.NoRest, map[string]int{"hp": -4, "dead": 1}, 31)
	rest(t, mercy.House("down_at_zero: true").Play(t, "13 6"), rules.NoRest, map[string]int{"hp": 1}, 1)

	insane := D20("pc: true, psyche: 1", "abilities: [dread], "+Idle).House("survival_chance: 100")
	rest(t, insane.Play(t, "2 2"), rules.NoRest, map[string]int{"hp": 20, "psyche": 0, "dead": 1})
}

func TestADay(t *testing.T) {
	// Each fight costs the hero 6 HP, 1 Psyche, 1 Luck and 1 casting. The night gives back d6 HP, and the last two.
	day := Text(`
system: d20
first: party
party: [hero]
day: [{foes: [imp]}, short-rest, {foes: [imp]}, long-rest, {foes: [imp]}]
abilities:
  toll: {rules: [{when: encounter-start, damage: [{to: enemies, amount: 6}, {to: enemies, amount: 1, track: psyche}]}]}
  smite: {rules: [{when: turn-start, spend: [luck, spells], damage: {to: enemies, amount: 9}}]}
creatures:
  hero: {pc: true, hp: 30, psyche: 5, luck: 3, abilities: [smite, fire-bolt]}
  imp: {hp: 1, abilities: [toll]}
`).Load(t)
	result, err := sim.Run(t.Context(), day, sim.Options{Encounters: 4000, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string][5]float64{"health": {25, 25, 19, 22.5, 16.5}, "psyche": {4, 4, 3, 3, 2}, "luck": {2, 2, 1, 3, 2}, "spells": {3, 3, 2, 4, 3}}
	for i, step := range result.Day.Steps {
		left := map[string]float64{}
		for _, resource := range step.Left {
			left[resource.Name] = float64(resource.Mean.Value)
		}
		for name, course := range want {
			Near(t, fmt.Sprint(name, " after step ", i+1), left[name], course[i], 0.12)
		}
	}
}
