package strategies_test

import (
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// crowd sets a against b, c and d, which have 9, 5 and 14 HP and do nothing.
func crowd(a string) Scene {
	return D20(a, "hp: 9, "+Idle).Creature("c", "hp: 5, "+Idle).Creature("d", "hp: 14, "+Idle).Side("blue", "b, c, d")
}

func TestAggressive(t *testing.T) {
	Check(t, "the least health", crowd(""), "13 6, 2", "a strikes: c, b")
	Check(t, "health, not wounds or starting health", crowd("").Creature("e", "strategy: s").Script("s", "{do: attack, target: b}").Side("red", "e, a"), "13 5, 2", "a strikes: b")
	Check(t, "ties go to the first listed", D20("", "").Side("blue", "b x3").Initiative(1, 1, 5, 9), "2", "a strikes: b 1")
	Check(t, "any other side is an enemy", D20("", "").Creature("c", "hp: 3").Side("green", "c"), "2", "a strikes: c")
	Check(t, "only those in reach", D10("", "").Creature("c", "attributes: {sta: -3}").Side("blue", "b x4, c"), "1", "a strikes: b 2")
	Check(t, "an archer does not close", D10("weapon: longbow", "").With("distance: 400"), "1, 1", "a moves: none")
	Check(t, "it takes no other action", D10("abilities: [rage], shield: large-shield", ""), "1, 1, 8 6, 8 6, 1, 1", "a uses: none; a strikes: 4 times")
}
