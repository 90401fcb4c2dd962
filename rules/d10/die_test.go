package d10_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// The chances of a d10's 6 or more, 7, 4, 10 and 1 are 50% and four times 10%.
func TestOtherDiceDefaultToTheNearestOdds(t *testing.T) {
	for die, want := range map[string]string{
		"d10":  "[]",
		"1d10": "[]",
		"d20":  "[{die d20} {base_dc 11} {boon_on 13-14} {bane_on 7-8} {critical_on 19} {fumble_on 2}]",
		"d100": "[{die d100} {base_dc 51} {boon_on 61-70} {bane_on 31-40} {critical_on 91} {fumble_on 10}]",
		// 21, 4, 4, 3 and 3 of 36.
		"2d6": "[{die 2d6} {base_dc 7} {boon_on 9} {bane_on 5} {critical_on 11} {fumble_on 3}]",
		// 108, 21, 21, 20 and 20 of 216.
		"3d6": "[{die 3d6} {base_dc 11} {boon_on 13} {bane_on 8} {critical_on 15} {fumble_on 6}]",
		// 55, 9, 9, 10 and 10 of 100.
		"2d10": "[{die 2d10} {base_dc 11} {boon_on 12} {bane_on 10} {critical_on 17} {fumble_on 5}]",
	} {
		if got := fmt.Sprint(D10("", "").House("surprise:", "die: "+die).Load(t).Fight.Terms.HouseRules); got != want {
			t.Errorf("%s: got %s, want %s", die, got, want)
		}
	}
}

func TestOtherDice(t *testing.T) {
	bell := D10("", "").House("die: 2d6")
	Check(t, "a 7 stands for the book's 6", bell, "3 3, 3 4 6 6", "a attack: 5 vs 6, 6 vs 6; a damage: 11 vs 6; b takes: 2")
	Check(t, "a 9 is a boon, and a 5 a bane", bell, "4 5 1 1, 2 3, 1 1", "a attack: 8, 4; a damage: 3; b attack: 1 vs 4")
	Check(t, "a base DC on the usual die", D10("", "").House("base_dc: 8"), "6, 8 8", "a attack: 4 vs 6, 6 vs 6; b takes: 1")
	Check(t, "a run of faces", D10("", "").House("boon_on: 2-3"), "2, 3, 1", "a attack: 2, 5; b attack: 1 vs 8")

	quiet := []string{"boon_on: 0", "bane_on: 0"}
	Equal(t, "hits on 3d6 at +2", D10("", "").House(quiet...).House("die: 3d6", "base_dc: 9").Exact(t, 1).Score("a", rules.Hits), 160.0/216)
	// Half of the attacks hit. Then five faces each give 1 to 10 levels.
	Equal(t, "damage on d100", D10("", "").House(quiet...).House("die: d100").Exact(t, 1).Score("a", rules.Dealt), 0.5*0.05*55)
	// 7 to 11 give one level, and 12 two.
	Equal(t, "damage on 2d6", bell.House(quiet...).Exact(t, 1).Score("a", rules.Dealt), 21.0/36*22/36)
	keen := D10("abilities: [x]", "").Ability("x", "rules: [{when: after-critical, damage: {to: self, amount: 1}}]").House("die: 3d6")
	Equal(t, "criticals on 3d6", keen.Exact(t, 1).Score("a", rules.Taken), 20.0/216)
}

func TestDiceThatAreRefused(t *testing.T) {
	for rule, phrase := range map[string]string{"die: six": "not dice", "die: d6!": "too many ways", "die: 4dF": "-4 to 4", "die: d1": "two or more",
		"die: [d6]": "a list", "die: d1000": "1 to 100", "boon_on: 11": "d10 gives 1 to 10", "bane_on: 5-3": "out of range", "boon_on: high": "whole number",
		"critical_on: 11": "d10 gives 1 to 10", "critical_on: 1": "has to be below 1", "fumble_on: 10": "has to be below 10"} {
		D10("", "").House(rule).Refused(t, phrase)
	}
	D10("", "").House("die: 3d6", "boon_on: 2").Refused(t, "3d6 gives 3 to 18")
}
