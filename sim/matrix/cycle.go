package matrix

import (
	"cmp"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
)

// clearWins returns whether one creature beats another beyond doubt: the chance that any of all the pairs is called
// wrongly is 5% at most (Bonferroni).
func (b scoreboard) clearWins() func(i, j int) bool {
	z := sim.ZFor(0.025, b.size()*(b.size()-1)/2)
	// The last term is for exact scores, which are level but for rounding.
	return func(i, j int) bool { return b.score.At(i, j)-even > z*math.Sqrt(b.variance.At(i, j))+1e-9 }
}

// cycles lists every three creatures of which each clearly beats the next, the one with the strongest weakest link first.
func (b scoreboard) cycles() (found [][3]int) {
	beats := b.clearWins()
	for i := range b.size() {
		for j := i + 1; j < b.size(); j++ {
			for k := i + 1; k < b.size() && beats(i, j); k++ {
				if beats(j, k) && beats(k, i) {
					found = append(found, [3]int{i, j, k})
				}
			}
		}
	}
	weakest := func(c [3]int) float64 {
		return min(b.score.At(c[0], c[1]), b.score.At(c[1], c[2]), b.score.At(c[2], c[0]))
	}
	slices.SortStableFunc(found, func(x, y [3]int) int { return cmp.Compare(weakest(y), weakest(x)) })
	return found
}
