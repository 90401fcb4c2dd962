package domain_test

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// left reads a resource of the first fighter's.
func left(e *rules.Encounter, name string) int {
	resources := e.Fight.Terms.Resources
	return resources[slices.IndexFunc(resources, func(r rules.Resource) bool { return r.Name == name })].Left(&e.Fighters[0])
}

func rest(g *Game, length rules.Rest) *rules.Fighter {
	g.Fight.System.(rules.Keeper).Recover(g.Encounter, g.Fighter("a"), length)
	return g.Fighter("a")
}

func TestRests(t *testing.T) {
	mauled := bare("abilities: [hurt]", "").
		Ability("hurt", "rules: [{when: encounter-start, damage: [{to: self, amount: 3, attribute: mind}, {to: self, amount: 4, attribute: body}]}]")
	for _, test := range []struct {
		scene      Scene
		rest       rules.Rest
		body, mind int
	}{
		{mauled, rules.NoRest, 0, 1},
		{mauled, rules.ShortRest, 1, 2},
		{mauled.House("short_rest: 2"), rules.ShortRest, 2, 3},
		{mauled.House("short_rest: 0"), rules.ShortRest, 0, 1},
		{mauled, rules.LongRest, 4, 4},
	} {
		g := test.scene.Play(t, "")
		if f := rest(g, test.rest); f.HealthOn(0) != test.body || f.HealthOn(1) != test.mind || g.Stands(f) != (test.body > 0) {
			t.Errorf("rest %d left Body %d and Mind %d, want %d and %d", test.rest, f.HealthOn(0), f.HealthOn(1), test.body, test.mind)
		}
	}
}

func TestLevelling(t *testing.T) {
	// The creature is level 12, and raises a skill twice.
	for block, want := range map[string][4]int{
		"level_up: body, xp: 9":                                {12, 11, 4, 4},
		"level_up: body, xp: 10":                               {13, 0, 5, 4},
		"level_up: mind, xp: 24":                               {14, 1, 4, 6},
		"pc: true, xp: 11, skills: {fight: {domain: magical}}": {13, 1, 4, 5},
		"level_up: strength, xp: 10":                           {13, 0, 4, 4},
		"pc: true, level_up: none, xp: 10":                     {12, 12, 4, 4},
		"xp: 10":                                               {12, 12, 4, 4},
	} {
		g := bare(block, Idle).House("skill_growth: true").Play(t, "4, 6")
		if left(g.Encounter, "level") != 12 {
			t.Errorf("%s: levelled in the middle of a fight", block)
		}
		f := rest(g, rules.NoRest)
		if got := [4]int{left(g.Encounter, "level"), left(g.Encounter, "xp"), f.HealthOn(0), f.HealthOn(1)}; got != want {
			t.Errorf("%s: level, XP, Body and Mind are %v, want %v", block, got, want)
		}
	}
	g := bare("level_up: strength, xp: 12", "").Play(t, "")
	rest(g, rules.NoRest)
	if g.Step(); g.Rolls("a", "attack")[0].Times.Value != 5 {
		t.Errorf("a new Strength does not count:\n%s", g)
	}
}
