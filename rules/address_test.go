package rules_test

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// Were it to borrow the address of the action before, that action's dice would shift it.
func TestRolledActionsHaveTheirOwnDice(t *testing.T) {
	plain := passive("hp: 9999", "hp: 9999, "+hasX, "{modify: {actions: d4}}").House("attack_fumble: none").Ability("y", "rules: [{modify: {attack-roll: d4}}]")
	var attacks []int64
	for _, scene := range []Scene{plain, plain.Set("creatures.a.abilities=[y]")} {
		e := rules.NewEncounter(scene.Load(t).Fight)
		for index := range uint64(3) {
			attacks = append(attacks, e.Play(1, index)[e.Fighters[1].Column+rules.Attacks])
		}
	}
	if !slices.Equal(attacks[:3], attacks[3:]) {
		t.Errorf("b attacks %v times, but %v when a rolls a bonus die", attacks[:3], attacks[3:])
	}
}
