package rules_test

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// counting gives a the ability x with a counter, combo, which adds to its attack rolls and so can be read off them.
func counting(combo, rules string) Scene {
	return D20(hasX, "hp: 99, "+Idle).Ability("x", "counters: {combo: {"+combo+"}}, rules: [{modify: {attack-roll: self.combo}}, "+rules+"]")
}

func TestCounters(t *testing.T) {
	const builds = "{when: after-hit, gain: combo}"
	Check(t, "gained up to the cap", counting("max: 2", builds), "13 1, 13 1, 13 1, 2", "a attack: 13, 14, 15, 4")
	Check(t, "reset to the start", counting("start: 1", builds+", {when: after-miss, reset: combo}"), "13 1, 13 1, 2, 2", "a attack: 14, 15, 5, 3")
	Check(t, "spent down to 0", counting("start: 3", "{when: after-attack, spend: {combo: 2}}"), "2, 2, 2", "a attack: 5, 3, 2")
	Check(t, "a rolled gain", counting("max: 5", "{when: after-miss, gain: {combo: d4}}"), "2 3, 2 4, 2", "a attack: 2, 5, 7")
	Check(t, "a gain is never a loss", counting("start: 2", "{when: after-miss, gain: {combo: d4 - 3}}"), "2 1, 2 1", "a attack: 4, 4")
	Check(t, "on the target", counting("", "{when: after-hit, gain: {combo: 1, to: target}, damage: target.combo}"), "13 4, 13 4", "a attack: 13, 13; b takes: 4, 1, 4, 2")
	Check(t, "each has its own", counting("", builds).Side("red", "a x2"), "13 1, 2, 2", "a 1 attack: 13, 3; a 2 attack: 2")
	Check(t, "as a cost", counting("", builds).Set("creatures.a.abilities=[x, finisher]").Ability("finisher", "kind: attack, cost: {combo: 2}, rules: [{modify: {damage: 10}}]"),
		"13 1, 13 1, 13 1, 13 1", "b takes: 1, 1, 11, 1; a attack: 13, 14, 13, 14")
	counting("", "{when: after-hit, gain: cobmo}").Refused(t, `did you mean "combo"`)
	counting("max: 2", builds).Set("creatures.a.abilities=[x, y]").Ability("y", "counters: {combo: {max: 3}}").Refused(t, "declares the counter combo differently")
}

func TestCountersExactly(t *testing.T) {
	// 13 or more hits, 8 times in 20. After a hit the combo makes the second attack hit on 12: 9 times in 20.
	means := counting("", "{when: after-hit, gain: combo}").House("attack_fumble: none").Exact(t, 3)
	Equal(t, "hits", means.Score("a", rules.Hits), 0.4+0.4*0.45+0.6*0.4)
}

func TestTemporaryHealth(t *testing.T) {
	ward := func(gains string) Scene {
		return passive("", hasX+", "+Idle, "{when: encounter-start, gain: ["+gains+"]}")
	}
	Check(t, "it goes first", ward("{temporary-health: 5}"), "13 3, 13 3, 13 3", "b takes: 0, 1, 3")
	Check(t, "the greater stands", ward("{temporary-health: 4}, {temporary-health: 2}"), "13 6", "b takes: 2")
}

func TestCosts(t *testing.T) {
	Check(t, "health, but never the last", action("hp: 99, "+Idle, "cost: {health: 7}, rules: [{damage: 1}]"), "round 6", "a takes: 7, 7; b takes: 1, 1")
	Check(t, "a cooldown", action(Idle, "cooldown: 3 rounds, rules: [{damage: 1}]"), "round 7", "a uses: 2 times; a uses > round 2 > round 4 > a uses > round 5")
	Check(t, "a rolled cooldown", action(Idle, "cooldown: d4 rounds, rules: [{damage: 1}]"), "2, 1", "a uses > round 2 > a passes > round 3 > a uses")
	breath := action("hp: 99, "+Idle, "uses: 1 per encounter, recharge: d6 >= 5, rules: [{damage: 1}]")
	Check(t, "a recharge roll, only while a use is spent", breath, "-, 4, 5, -", "a uses: 2 times; round 2 > a passes > round 3 > a regains a use of x > a uses")
	// The first use is certain, and each of the next three turns brings another one time in three.
	Equal(t, "uses in four rounds", breath.With("max_rounds: 4").Exact(t, ToTheEnd).Credit("a", "x", rules.Uses), 2)
	for text, phrase := range map[string]string{
		"uses: 1 per day, recharge: 5": "recharge: d6 >= 5", "uses: 1 per day, recharge: 5-6": "recharge: d6 >= 5", "recharge: d6 >= 5": "needs `uses`",
		"cooldown: 2": "as in `2 rounds`", "cooldown: encounter": "as in `2 rounds`", "cost: {hp: 1}": "cost: {health: 1}", "cost: {helth: 1}": `did you mean "health"`,
	} {
		action("", text+", rules: [{damage: 1}]").Refused(t, phrase)
	}
}
