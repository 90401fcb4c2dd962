package d20_test

import (
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestACostInCastings(t *testing.T) {
	caster := func(block, kind string) Scene {
		return D20(block+", strategy: s", Idle).Script("s", "surge, pass").Ability("more", "rules: [{when: encounter-start, apply: {to: self, modify: {spells: +1}}}]").
			Ability("surge", "kind: "+kind+", cost: {spells: 1}, rules: [{damage: 1}]")
	}
	const five = "pc: true, skills: {presence: 1}, abilities: [surge"
	Check(t, "five castings pay for two at 2 each", caster(five+"]", "spell"), "15, 15, round 6", "a uses: 2 times")
	Check(t, "a status's casting counts", caster(five+", more]", "spell"), "15, 15, 15, round 6", "a uses: 3 times")
	Check(t, "an action pays its cost alone", caster(five+"]", "action"), "round 9", "a uses: 5 times")
	Check(t, "an NPC has no limit", caster("abilities: [surge]", "action"), "round 9", "a uses: 8 times")
}
