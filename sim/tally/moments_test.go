package tally_test

import (
	"math"
	"testing"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

func TestMoments(t *testing.T) {
	const large = 1 << 40
	for _, test := range []struct {
		values        []int64
		mean, scatter float64
		nonZero       uint64
	}{
		{[]int64{2, 4, 4, 4, 5, 5, 7, 9}, 5, 32, 8},
		{[]int64{-3, 0, 0, -1}, -1, 6, 2},
		// In floating point, squares this large would swallow the scatter.
		{[]int64{large - 1, large, large + 1}, large, 2, 3},
		{[]int64{math.MinInt64, math.MinInt64}, math.MinInt64, 0, 2},
	} {
		var m tally.Moments
		m.Add(test.values)
		if mean, scatter := m.Describe(uint64(len(test.values))); mean != test.mean || scatter != test.scatter || m.NonZero != test.nonZero {
			t.Errorf("%v: mean %v, scatter %v, %d not 0", test.values, mean, scatter, m.NonZero)
		}
	}
}

func TestMomentsHoldATrillionLargeValues(t *testing.T) {
	const size, doublings = 1 << 50, 39
	var m tally.Moments
	m.Add([]int64{-3 * size, size})
	for range doublings {
		m.Merge(m)
	}
	// Every value is twice the size from the mean.
	const n = 2 << doublings
	if mean, scatter := m.Describe(n); mean != -size || scatter != n*4*size*size {
		t.Errorf("mean %v, scatter %v", mean, scatter)
	}
}
