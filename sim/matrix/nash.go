package matrix

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
	"gonum.org/v1/gonum/stat"
)

// nash finds how often to pick each creature so that no pick scores more than half against the mix.
// Few creatures are ever in it, so it solves the game among some, adds the best answer to that mix, and repeats
// (the double oracle of McMahan, Gordon and Blum, 2003).
func nash(score *mat.Dense) ([]float64, error) {
	const slack = 1e-9
	n := score.RawMatrix().Rows
	mix, answers := slices.Repeat([]float64{1}, n), mat.NewVecDense(n, nil)
	var picked []int
	for {
		answers.MulVec(score, mat.NewVecDense(n, mix))
		best := floats.MaxIdx(answers.RawVector().Data)
		if picked != nil && answers.AtVec(best) <= even+slack || slices.Contains(picked, best) {
			return mix, nil
		}
		picked = append(picked, best)
		shares, err := minimax(score, picked)
		if err != nil {
			return nil, fmt.Errorf("the Nash mix cannot be worked out: %w", err)
		}
		clear(mix)
		for i, creature := range picked {
			if shares[i] > slack {
				mix[creature] = shares[i]
			}
		}
	}
}

// minimax solves the game among some creatures as a linear program: the largest sum of y ≥ 0 with (score+1)·y ≤ 1.
func minimax(score *mat.Dense, among []int) ([]float64, error) {
	n := len(among)
	constraints, cost, slacks := mat.NewDense(n, 2*n, nil), make([]float64, 2*n), make([]int, n)
	for row, i := range among {
		for column, j := range among {
			constraints.Set(row, column, score.At(i, j)+1)
		}
		constraints.Set(row, n+row, 1)
		cost[row], slacks[row] = -1, n+row
	}
	least, y, err := lp.Simplex(cost, constraints, slices.Repeat([]float64{1}, n), 1e-12, slacks)
	if err != nil {
		return nil, err
	}
	floats.Scale(-1/least, y)
	return y[:n], nil
}

// nashRange is the middle 95% of each share when every score is drawn again from its own sampling error. The mix
// jumps where two creatures are nearly level, so no formula would do.
func (b scoreboard) nashRange(mix []float64, seed uint64) (low, high []float64, err error) {
	const redraws = 400
	n, noise := b.size(), rand.New(rand.NewPCG(seed, redraws))
	shares, redrawn := make([][]float64, n), newScoreboard(n)
	for range redraws {
		for i := range n {
			for j := range i {
				redrawn.set(i, j, min(max(b.score.At(i, j)+noise.NormFloat64()*math.Sqrt(b.variance.At(i, j)), 0), 1), 0)
			}
		}
		again, err := nash(redrawn.score)
		if err != nil {
			return nil, nil, err
		}
		for i, share := range again {
			shares[i] = append(shares[i], share)
		}
	}
	for i, seen := range shares {
		slices.Sort(seen)
		low = append(low, min(stat.Quantile(0.025, stat.Empirical, seen, nil), mix[i]))
		high = append(high, max(stat.Quantile(0.975, stat.Empirical, seen, nil), mix[i]))
	}
	return low, high, nil
}
