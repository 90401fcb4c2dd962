package rules_test

import (
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// cursing has a put -1 on b's attack rolls in each round that a condition picks.
func cursing(when, duration, status string) Scene {
	return action("", "only_if: "+when+", rules: [{apply: {status: curse, to: target, "+duration+"}}]").Status("curse", status+"modify: {attack-roll: -1}")
}

const fourMisses = "5, 5, 5, 5"

func TestDurations(t *testing.T) {
	for _, row := range []struct{ duration, sourceFirst, sourceLast string }{
		{"for: 1 round", "4, 5, 5, 5", "5, 4, 5, 5"},
		{"until: start-of-next-turn", "4, 5, 5, 5", "5, 4, 5, 5"},
		{"for: 2 rounds", "4, 4, 5, 5", "5, 4, 4, 5"},
		{"until: end-of-next-turn", "4, 5, 5, 5", "5, 4, 5, 5"},
		{"for: encounter", "4, 4, 4, 4", "5, 4, 4, 4"},
		{"until: end-of-encounter", "4, 4, 4, 4", "5, 4, 4, 4"},
	} {
		scene := cursing("round == 1", row.duration, "")
		Check(t, row.duration, scene, fourMisses, "b attack: "+row.sourceFirst)
		Check(t, row.duration+", from last", scene.With("first: blue"), fourMisses, "b attack: "+row.sourceLast)
	}
	Check(t, "a minute", cursing("round == 1", "for: 1 minute", "").Creature("b", Idle), "round 12", "round 11 > b sheds curse > round 12")
	Check(t, "rolled", cursing("round == 1", "for: d4 rounds", ""), "3, "+fourMisses, "b attack: 4, 4, 4, 5")
	Check(t, "no rounds at all", cursing("round == 1", "for: d4 - 1 rounds", ""), "1, 5", "b gets: none")
	Check(t, "one's own next turn", passive(hasX, Idle, "{when: after-attack, if: round == 1, apply: {to: self, until: end-of-next-turn, modify: {attack-roll: 1}}}"),
		fourMisses, "a attack: 5, 6, 5, 5")
	Check(t, "it ends when a fallen source's turn would have come", cursing("round == 1", "for: 2 rounds", "").Set("creatures.a.hp=1").Creature("c", Idle).Side("red", "a, c"),
		"14 6, 5, 5", "a falls; b attack: 13, 4, 5")
}

func TestApplyingAgain(t *testing.T) {
	Check(t, "refreshes and does not stack", cursing("round <= 2", "for: 2 rounds", ""), fourMisses, "b attack: 4, 4, 4, 5")
	Check(t, "stacks up to its limit", cursing("round <= 3", "for: encounter", "stacks: 2, "), fourMisses, "b attack: 4, 3, 3, 3; a uses: 2 times")
	Check(t, "stacks end together", cursing("round <= 2", "for: 2 rounds", "stacks: 5, "), fourMisses, "b attack: 4, 3, 3, 5")
	Check(t, "two sources do not stack", cursing("round == 1", "for: 1 round", "").Side("red", "a x2"), "5, 5", "b attack: 4, 5")
	Check(t, "a shorter one does not cut it short", action("", "only_if: round == 1, rules: [{apply: [{status: curse, to: target, for: 3 rounds}, {status: curse, to: target, for: 1 round}]}]").
		Status("curse", "modify: {attack-roll: -1}"), fourMisses, "b attack: 4, 4, 4, 5")
	Check(t, "rules read the stacks", action(Idle, "rules: [{apply: {to: target, stacks: 3, rules: [{when: turn-start, damage: {to: self, amount: stacks}}]}}]"),
		"round 5", "b takes: 1, 2, 3, 3")
	Check(t, "so do modifiers, once", action("", "rules: [{apply: {to: target, stacks: 3, modify: {attack-roll: -stacks}}}]"), fourMisses, "b attack: 4, 3, 2, 2")
}

func TestStatuses(t *testing.T) {
	Check(t, "remove", cursing("round == 1", "for: encounter", "").Creature("b", "abilities: [cure]").
		Ability("cure", "rules: [{when: turn-start, if: round >= 3, remove: curse}]"), fourMisses, "b attack: 4, 4, 5, 5; b triggers: once")
	Check(t, "a condition names one", passive(hasX, Idle, "{when: after-miss, apply: {status: stunned, to: target, for: 2 rounds}}, {if: target.stunned, modify: {attack-roll: 2}}"),
		"5, 5", "a attack: 5, 7")
	Check(t, "cannot-act ends a turn at once", D10(hasX, "").Ability("x", "rules: [{when: after-miss, apply: {status: stunned, to: self, for: 1 round}}]"),
		"1, 1", "a strikes: once; b strikes: once")
	Check(t, "borrowed health can fell on expiry", passive("", "hp: 2, "+hasX, "{when: encounter-start, apply: {to: self, for: 2 rounds, modify: {hp: 5}}}"),
		"13 4, 2, 2", "round 2 > b sheds x > b falls > winner red")
}
