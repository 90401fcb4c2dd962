package rules

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// An address is a number whose digits are its parts, so two are equal only if some digit overflows. This takes the
// least and greatest of each digit that a day uses.
func TestNoTwoRollsOfADayShareAnAddress(t *testing.T) {
	const maxRounds = 10_000
	rounds := []int{0, 1, maxRounds, firstPauseRound, firstPauseRound + MaxDaySteps, firstCampRound, firstCampRound + MaxDaySteps}
	seen := map[dice.Address]bool{}
	for leg := range MaxDayEncounters {
		for _, round := range rounds {
			for _, seat := range []int{0, 1, 2*MaxCombatants - 1} {
				for _, action := range []int{0, afterRound} {
					at := legAddress(leg) + dice.Round(round) + dice.Turn(seat, action)
					if seen[at] {
						t.Fatalf("encounter %d, round %d, seat %d has the dice of another", leg, round, seat)
					}
					seen[at] = true
				}
			}
		}
	}
	if legAddress(MaxDayEncounters-1)+dice.Turn(2*MaxCombatants, 0) != dice.Turn(4096, 0) {
		t.Error("the seats of a day are not the 4,096 that an address has")
	}
}
