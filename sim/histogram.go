package sim

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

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
	return Around(s.mean, spread).atLeastZero()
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
