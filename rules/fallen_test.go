package rules_test

import (
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestFallingInMidAttack(t *testing.T) {
	// Each side has a bystander, so that the fight goes on.
	scene := func(duel func(a, b string) Scene, ability string) Scene {
		return duel("abilities: [x, y]", "").Creature("c", Idle).Creature("d", Idle).Side("red", "a, c").Side("blue", "b, d").
			Ability("x", ability).Ability("y", "kind: attack, rules: [{modify: {attack-roll: 1}}]")
	}
	for system, duel := range map[string]func(a, b string) Scene{"d10": D10, "d20": D20, "domain": Domain} {
		Check(t, system+", by its own attack ability", scene(duel, "kind: attack, rules: [{damage: {to: self, amount: 99}}]"), "-", "a falls; a declares: x; a attack: none")
		Check(t, system+", its target", scene(duel, "kind: attack, rules: [{damage: 99}]"), "-", "b falls; a attack: none")
		Check(t, system+", before damage", scene(duel, "rules: [{when: before-damage, damage: {to: self, amount: 99}}]"),
			map[string]string{"d10": "6", "d20": "13", "domain": "1"}[system], "a falls; b takes: none")
	}
}
