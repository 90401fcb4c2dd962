package tally_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

func TestBins(t *testing.T) {
	values := []int64{0, 1, 135, 136, 137, 16_383, 16_384, 16_385, 16_399, 16_400, 32_767, 32_768, 1_000_003, 1<<40 - 1, 1 << 40}
	for _, value := range values {
		var h tally.Histogram
		h.Add(value, 3)
		bins := maps.Collect(h.All())
		if len(bins) != 1 || h.Total() != float64(3*value) {
			t.Errorf("%d: the bins are %v, and the total %v", value, bins, h.Total())
		}
		for bin, count := range bins {
			if slack := value / 1000 * int64(rules.Count(value >= tally.ExactBelow)); count != 3 || bin > value || bin < value-slack {
				t.Errorf("%d is counted %d times as %d", value, count, bin)
			}
		}
	}
}

func TestMergingIsCountingAllAtOnce(t *testing.T) {
	fight := D20("weapon: {damage: d1000 * d1000}", "hp: 90000").Load(t).Fight
	e, whole, parts := rules.NewEncounter(fight), tally.New(fight), []*tally.Tally{tally.New(fight), tally.New(fight), tally.New(fight)}
	dealt, sum := fight.Combatants[0].Column+rules.Dealt, int64(0)
	for index := range uint64(3000) {
		record := e.Play(1, index)
		whole.Add(index, record)
		parts[index%3].Add(index, record)
		sum += record[dealt]
	}
	merged := tally.New(fight)
	for _, part := range []*tally.Tally{parts[2], tally.New(fight), parts[0], parts[1]} {
		merged.Merge(part)
	}
	if merged.Encounters != 3000 || merged.Shortest != whole.Shortest || merged.Longest != whole.Longest || !slices.Equal(merged.First, whole.First) {
		t.Errorf("%d encounters, and the examples %v %v %v", merged.Encounters, merged.Shortest, merged.Longest, merged.First)
	}
	for i := range whole.Columns {
		if !maps.Equal(maps.Collect(merged.Columns[i].All()), maps.Collect(whole.Columns[i].All())) {
			t.Errorf("column %d differs", i)
		}
	}
	Equal(t, "total damage", merged.Columns[dealt].Total(), float64(sum))
}
