package d20_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// The chances of a d20's 13 or more, 20 and 1 are 40%, 5% and 5%.
func TestOtherDiceDefaultToTheNearestOdds(t *testing.T) {
	for die, want := range map[string]string{
		"d20": "[]",
		"d10": "[{die d10} {base_dr 6} {critical_on 10}]",
		// 15, 1 and 1 of 36; 81, 10 and 10 of 216; 36, 6 and 6 of 100.
		"2d6":  "[{die 2d6} {base_dr 7} {critical_on 12} {fumble_on 2}]",
		"3d6":  "[{die 3d6} {base_dr 11} {critical_on 16} {fumble_on 5}]",
		"2d10": "[{die 2d10} {critical_on 18} {fumble_on 4}]",
	} {
		if got := fmt.Sprint(D20("", "").House("die: " + die).Load(t).Fight.Terms.HouseRules); got != want {
			t.Errorf("%s: got %s, want %s", die, got, want)
		}
	}
}

func TestOtherDice(t *testing.T) {
	hits := func(a, b string, house ...string) float64 {
		return D20(a, b).House("die: 3d6").House(house...).Exact(t, 1).Score("a", rules.Hits)
	}
	const strong, weak = "skills: {strength: 15}", "to_hit_dr: 30"
	Equal(t, "12 or more", hits("", ""), 81.0/216)
	Equal(t, "a stated DR moves with the base", hits("", "to_hit_dr: 10"), 135.0/216)
	Equal(t, "a base of one's own", hits("", "", "base_dr: 10"), 0.5)
	Equal(t, "5 or less always fails", hits(strong, ""), 206.0/216)
	Equal(t, "16 or more always succeeds", hits("", weak), 10.0/216)
	Equal(t, "no fumbles", hits(strong, "", "fumble_on: 0"), 1)
	Equal(t, "no criticals", hits("", weak, "critical_on: 0"), 0)
	// At +2 a dodge succeeds 135 times in 216, which is worth Luck; at +1 it succeeds half the time, which is not.
	const dodger = "pc: true, luck: 1, defence: dodge, skills: {agility: %d}"
	Equal(t, "Luck on a likely defence", hits("", fmt.Sprintf(dodger, 2)), (10+71*81.0/216*81/216)/216)
	Equal(t, "none on an even one", hits("", fmt.Sprintf(dodger, 1)), (10+71*0.5)/216)
	Check(t, "totals keep the book's scale", D20("", "").House("die: 2d6"), "4 4 3", "a attack: 13 vs 12; b takes: 3")
}
