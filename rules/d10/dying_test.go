package d10_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// felling has a strike b down with its first action. The fight goes on, as c stands by.
func felling(strength int, b string) Scene {
	return D10(fmt.Sprintf("attributes: {str: %d}, strategy: s", strength), b).Creature("c", Idle).Side("blue", "b, c").
		Script("s", "{do: attack, target: b}, pass")
}

func TestDying(t *testing.T) {
	for _, row := range []struct {
		name            string
		strength, score int
		dice            string
		wounds          int32
		fate            rules.Fate
	}{
		{"under 6 costs a point", 15, 0, "6 6, 5", 5, rules.Dying},
		{"6 to 9 holds on", 15, 0, "6 6, 6, 9", 4, rules.Dying},
		{"10 is stable, and rolls no more", 15, 0, "6 6, 10, round 5", 4, rules.Stable},
		{"the unwounded attribute counts", 27, 2, "6 6, 4, 3, 8, round 6", 7, rules.Stable},
		{"dead at -10", 15, 0, "6 6, 1, 1, 1, 1, 1, 1, round 9", 10, rules.Dead},
		{"a blow to -9", 40, 0, "6 6", 9, rules.Dying},
		{"a blow to -10", 45, 0, "6 6, round 3", 10, rules.Dead},
	} {
		t.Run(row.name, func(t *testing.T) {
			b := felling(row.strength, fmt.Sprintf("attributes: {sta: %d}", row.score)).Play(t, row.dice).Want("b falls: once; b strikes: none").Fighter("b")
			if b.Wounds[0] != row.wounds || b.Fate != row.fate {
				t.Errorf("wounds %d and fate %d, want %d and %d", b.Wounds[0], b.Fate, row.wounds, row.fate)
			}
		})
	}
}

func TestDeathIsRecorded(t *testing.T) {
	for strength, want := range map[int]int{40: 0, 45: 1} {
		if got := D10(fmt.Sprintf("attributes: {str: %d}", strength), "").Play(t, "6 6").Score("b", rules.Died); got != want {
			t.Errorf("Strength %d: died %d, want %d", strength, got, want)
		}
	}
}

func TestRising(t *testing.T) {
	troll := "abilities: [regenerate III]"
	Check(t, "healed above -4, it wakes prone", felling(15, troll), "6 6, -", "b falls > b heals 1 > b rises > b gets prone")
	Check(t, "the dead do not heal", felling(45, "abilities: [x]").Ability("x", "rules: [{when: turn-start, while_down: true, heal: 1}]"),
		"6 6, round 3", "b dies; b heals: none")
	Check(t, "a side with nobody awake loses", D10("attributes: {str: 15}", troll), "6 6", "winner red")
}

func TestOtherTracks(t *testing.T) {
	drain := func(track string, amount int) Scene {
		return D10("abilities: [drain], strategy: s", "").Script("s", "drain, pass").
			Ability("drain", fmt.Sprintf("kind: action, uses: 1 per day, rules: [{damage: {amount: %d, track: %s}}]", amount, track))
	}
	Check(t, "Will puts out at -4", drain("will", 4), "-", "winner red")
	Check(t, "and not at -3", drain("will", 3), "1", "b falls: none")
	Check(t, "Agility never does, but lowers its skills", drain("agility", 5), "10", "b falls: none; b attack: 5")
}
