package sim

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

// upperTail leaves 95% between itself and its mirror.
const upperTail = 0.975

var z95 = distuv.UnitNormal.Quantile(upperTail)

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

func rate(count, trials uint64) Estimate {
	return rateIn(float64(count)/float64(trials), float64(trials))
}

// sample is a histogram as gonum takes it.
type sample struct {
	values, weights          []float64
	n, total, mean, variance float64
	// exact marks one that was solved: its weights are chances, and it has none if only its mean is known.
	exact bool
}

// share is how often the value passes a test.
func (s sample) share(counts func(value int) bool) Estimate {
	var count float64
	for i, value := range s.values {
		if counts(int(value)) {
			count += s.weights[i]
		}
	}
	return s.rateOf(count)
}

// rateOf is the share of the sample that a weight makes up.
func (s sample) rateOf(weight float64) Estimate {
	if s.exact {
		return solved(weight / s.n)
	}
	return rateIn(weight/s.n, s.n)
}

func is(wanted int) func(int) bool { return func(value int) bool { return value == wanted } }
func aboveZero(value int) bool     { return value > 0 }

func sampleOf(h *tally.Histogram) sample {
	var s sample
	for value, count := range h.All() {
		s.add(float64(value), float64(count))
	}
	return s.withTotal(h.Total())
}

func (s *sample) add(value, weight float64) {
	s.values, s.weights, s.n = append(s.values, value), append(s.weights, weight), s.n+weight
}

// withTotal completes a sample. The total is exact, though large values may have been rounded.
func (s sample) withTotal(total float64) sample {
	if s.total, s.mean = total, total/s.n; len(s.values) > 1 && !s.exact {
		s.variance = stat.Variance(s.values, s.weights)
	}
	return s
}

// estimate is the mean with Student's interval. Nothing that is counted can be below 0.
func (s sample) estimate() Estimate {
	if s.exact {
		return solved(s.mean)
	}
	spread := student(z95, s.n) * math.Sqrt(s.variance/s.n)
	return Estimate{Number(s.mean), Number(max(s.mean-spread, 0)), Number(s.mean + spread)}
}

// student is the quantile of Student's distribution, for the mean of n values, that leaves the same tail as z does.
func student(z, n float64) float64 {
	// Past this many, it is the normal one to five digits, and the normal one is the more stable.
	if n > 1e5 {
		return z
	}
	return distuv.StudentsT{Sigma: 1, Nu: max(n-1, 1)}.Quantile(distuv.UnitNormal.CDF(z))
}

func (s sample) distribution() Distribution {
	if s.exact {
		return s.solvedDistribution()
	}
	at := func(p float64) int64 { return int64(stat.Quantile(p, stat.Empirical, s.values, s.weights)) }
	d := Distribution{Mean: s.estimate(), Percentiles: Percentiles{at(0), at(0.05), at(0.25), at(0.5), at(0.75), at(0.95), at(1)}}
	for i, value := range s.values {
		d.Histogram = append(d.Histogram, Bar{int64(value), Number(s.weights[i] / s.n)})
	}
	return d
}

// hitRate is hits over attacks. The attacks of one encounter are not independent, so the interval is Wilson's on
// the number of independent trials that would give the ratio's variance. With p the rate, that variance is
// Var((1-p)·hits - p·misses) / (n·attacks²), and the covariance in it follows from attacks = hits + misses.
func hitRate(attacks, hits, misses sample) *Estimate {
	if attacks.mean == 0 {
		return nil
	}
	p, trials := hits.mean/attacks.mean, attacks.mean*attacks.n
	if attacks.exact {
		return new(solved(p))
	}
	covariance := (attacks.variance - hits.variance - misses.variance) / 2
	variance := (1-p)*(1-p)*hits.variance + p*p*misses.variance - 2*p*(1-p)*covariance
	const enough = 30
	if variance > 1e-9 && attacks.n >= enough {
		trials = p * (1 - p) * attacks.n * attacks.mean * attacks.mean / variance
	}
	return new(rateIn(p, trials))
}
