package sim_test

import (
	"math"
	"math/rand/v2"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// The number of throws until a chance of p comes up has a mean of 1/p and a standard deviation of sqrt(1-p)/p.
func TestVariationCoversTheTruth(t *testing.T) {
	const p, runs = 0.3, 1000
	random, covered := rand.New(rand.NewPCG(1, 2)), 0.0
	for range runs {
		var throws tally.Histogram
		for range 2000 {
			throws.Add(int64(math.Ceil(random.ExpFloat64()/-math.Log(1-p))), 1)
		}
		if e, truth := sim.VariationOf(&throws), sim.Number(math.Sqrt(1-p)); e.Low <= truth && truth <= e.High {
			covered++
		}
	}
	Near(t, "coverage", covered/runs, 0.95, 0.025)
}

// Wilson's intervals for 56 of 70 and 48 of 80 are 0.6918 to 0.8770 and 0.4905 to 0.7004.
func TestGapBetweenRates(t *testing.T) {
	gap := sim.GapBetween(sim.RateOf(56, 70), sim.RateOf(48, 80))
	Near(t, "low", float64(gap.Low), 0.2-math.Hypot(0.8-0.6918, 0.7004-0.6), 2e-4)
	Near(t, "high", float64(gap.High), 0.2+math.Hypot(0.8770-0.8, 0.6-0.4905), 2e-4)
}
