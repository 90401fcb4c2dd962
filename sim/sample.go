package sim

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// SampleFrom is how many encounters, at most, Typical chooses among.
const SampleFrom = 25

const mostTurns = 20_000

// Typical tells one of the first few encounters: of those with the commonest ending, the one of middle length.
// The story has no Events if it is so long that they would fill the memory.
func Typical(scenario *scenarios.Scenario, seed, among uint64) *Story {
	type played struct{ index, rounds uint64 }
	table, byEnding := scenario.NewTable(), map[int64][]played{}
	var commonest []played
	for index := range max(1, min(among, SampleFrom)) {
		record := table.Play(seed, index)
		ending := int64(record[rules.Ending])
		if byEnding[ending] = append(byEnding[ending], played{index, uint64(record[rules.Rounds])}); len(byEnding[ending]) > len(commonest) {
			commonest = byEnding[ending]
		}
	}
	slices.SortStableFunc(commonest, func(a, b played) int { return cmp.Compare(a.rounds, b.rounds) })
	middle := commonest[len(commonest)/2]
	if middle.rounds*uint64(len(scenario.Roster().Combatants)) > mostTurns {
		return &Story{Encounter: middle.index, Rounds: int(middle.rounds)}
	}
	return Replay(scenario, seed, middle.index)
}
