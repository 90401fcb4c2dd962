package rules_test

import (
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestWarningsOfAbilitiesThatCanDoNothing(t *testing.T) {
	for text, phrases := range map[string][]string{
		"kind: attack, rules: [{modify: {defence: 5}}]":            {"its owner's defence plays no part"},
		"rules: [{when: before-attack, modify: {actions: 1}}]":     {"its owner's actions plays no part"},
		"rules: [{when: before-damage, modify: {attack-roll: 5}}]": {"use when: before-attack"},
		"rules: [{when: attacked, modify: {attack-roll: -5}}]":     {"modify incoming-attack-roll"},
		"rules: [{when: attacked, modify: {damage-check: -5}}]":    {"modify incoming-damage-check"},
		"uses: 1 per day, rules: [{modify: {defence: 1}}]":         {"its uses are never spent"},
		"kind: action": {"has no rules"},
		"kind: action, counters: {ki: {}}, cost: {ki: 1}, rules: [{damage: 1}]":     {"nothing in this fight gains ki"},
		"kind: action, rules: [{apply: {status: stunned, to: self, for: 1 round}}]": {"will not cost that turn"},
		"rules: [{when: attacked, modify: {defence: 5}}]":                           nil,
		"rules: [{when: before-damage, modify: {damage-check: 5}}]":                 nil,
	} {
		D10(hasX, "").Ability("x", text).Warns(t, phrases...)
	}
}

func TestSlipsInAnAbilityGetTheirCure(t *testing.T) {
	for text, phrase := range map[string]string{
		"rules: [{when: on-hit, damage: 1}]":         `did you mean "after-hit"`,
		"rules: [{when: on-turn-start, heal: 1}]":    `did you mean "turn-start"`,
		"rules: [{when: sunrise, heal: 1}]":          "the choices are after-attack",
		"rules: [{modify: {attack: 2}}]":             "attack-roll",
		"kind: reaction, rules: [{damage: 1}]":       "a reaction is a passive ability",
		"rules: [{when: after-hit, reroll: 1}]":      "needs when: roll-fails",
		"kind: action, rules: [{modify: {roll: 1}}]": "write apply:",
	} {
		D10(hasX, "").Ability("x", text).Refused(t, phrase)
	}
}
