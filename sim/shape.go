package sim

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

// DistributionOf describes a count that a study has taken of each encounter.
func DistributionOf(h *tally.Histogram) Distribution { return sampleOf(h).distribution() }

// ShareOf is some over all, where each encounter adds many to all and they are not independent. rest is all less some.
// It is nil if all is always 0.
func ShareOf(all, some, rest *tally.Histogram) *Estimate {
	return hitRate(sampleOf(all), sampleOf(some), sampleOf(rest))
}

// VariationOf is the standard deviation over the mean, which must be above 0. By the delta method, with central moments
// m2 to m4, its variance is ((m4 - m2²)/(4·m2·mean²) - m3/mean³ + m2²/mean⁴) / n.
func VariationOf(h *tally.Histogram) Estimate {
	s := sampleOf(h)
	if s.variance == 0 {
		return Estimate{}
	}
	scaled := func(power float64) float64 {
		return stat.MomentAbout(power, s.values, s.mean, s.weights) / math.Pow(s.mean, power)
	}
	m2, m3, m4 := scaled(2), scaled(3), scaled(4)
	value, spread := math.Sqrt(s.variance)/s.mean, z95*math.Sqrt(max((m4-m2*m2)/(4*m2)-m3+m2*m2, 0)/s.n)
	return Around(value, spread).atLeastZero()
}

// GapBetween is one rate less another that was seen in other encounters, with Newcombe's hybrid of their Wilson intervals.
func GapBetween(a, b Estimate) Estimate {
	both := func(x, y Number) Number { return Number(math.Hypot(float64(x), float64(y))) }
	gap := a.Value - b.Value
	return Estimate{gap, gap - both(a.Value-a.Low, b.High-b.Value), gap + both(a.High-a.Value, b.Value-b.Low)}
}
