package sim

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Estimate is a measured number with its 95% interval. Rates are fractions.
type Estimate struct {
	Value Number `json:"value"`
	Low   Number `json:"low"`
	High  Number `json:"high"`
}

// Exactly is an estimate with no error.
func Exactly(value float64) Estimate { return Estimate{Number(value), Number(value), Number(value)} }

// Around is an estimate whose interval reaches equally far to each side.
func Around(value, spread float64) Estimate {
	return Estimate{Number(value), Number(value - spread), Number(value + spread)}
}

// Clear reports whether an estimate's interval leaves out 0.
func (e Estimate) Clear() bool { return e.Low > 0 || e.High < 0 }

// Size is how far the value is from 0.
func (e Estimate) Size() Number { return max(e.Value, -e.Value) }

// TakenFrom is a number less the estimate: from 0, a difference the other way round; from 1, the opposite rate.
func (e Estimate) TakenFrom(n Number) Estimate { return Estimate{n - e.Value, n - e.High, n - e.Low} }

// atLeastZero suits the estimate to an amount, which cannot be below 0.
func (e Estimate) atLeastZero() Estimate { return Estimate{e.Value, max(e.Low, 0), e.High} }

// upperTail leaves 95% between itself and its mirror.
const upperTail = 0.975

var z95 = distuv.UnitNormal.Quantile(upperTail)

// Z95 is the number of standard errors to each side of a 95% interval.
func Z95() float64 { return z95 }

// ZFor is the number of standard errors that a study should ask of each of many one-sided tests, if it takes only
// some risk that any of them misleads (Bonferroni).
func ZFor(risk float64, tests int) float64 {
	return distuv.UnitNormal.Quantile(1 - risk/float64(tests))
}

// wilson gives the score interval of a rate p seen in n trials, z standard errors wide (Wilson, 1927):
// (p + z²/2n ± z·sqrt(p(1-p)/n + z²/4n²)) / (1 + z²/n).
func wilson(p, n, z float64) (low, high float64) {
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	low, high = (centre-spread)/(1+z*z/n), (centre+spread)/(1+z*z/n)
	// At 0 and 1 the formula is exact but for rounding.
	switch p {
	case 0:
		low = 0
	case 1:
		high = 1
	}
	return low, high
}

func rateIn(p, trials float64) Estimate {
	low, high := wilson(p, trials, z95)
	return Estimate{Number(p), Number(low), Number(high)}
}

// RateOf estimates a rate, with Wilson's interval, from how often it came up in some trials.
func RateOf(count, trials uint64) Estimate {
	return rateIn(float64(count)/float64(trials), float64(trials))
}

// student is the quantile of Student's distribution, for the mean of n values, that leaves the same tail as z does.
func student(z, n float64) float64 {
	// Past this many, it is the normal one to five digits, and the normal one is the more stable.
	if n > 1e5 {
		return z
	}
	return distuv.StudentsT{Sigma: 1, Nu: max(n-1, 1)}.Quantile(distuv.UnitNormal.CDF(z))
}

func estimateOf(sums tally.Moments, count uint64, isRate bool, z float64) Estimate {
	n := float64(count)
	mean, scatter := sums.Describe(count)
	if isRate {
		low, high := wilson(mean, n, z)
		return Estimate{Number(mean), Number(low), Number(high)}
	}
	spread := student(z, n) * math.Sqrt(scatter/max(n-1, 1)/n)
	return Around(mean, spread).atLeastZero()
}
