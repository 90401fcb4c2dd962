package sim

import (
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Findings are the answers to a Plan, sampled or exact. Variants, measures and contrasts go by their indexes in the plan.
type Findings struct {
	job     Job
	changes map[int]int
	options Options
	// z is the half-width of an interval, in standard errors.
	z float64

	counts *Counts
	// void marks the contrasts whose variants never played out differently.
	void []bool

	solved  [][]float64
	results []*Result
}

// Basis is what a study's figures rest on. Its result embeds one, so that all have these fields in JSON.
type Basis struct {
	Format  int    `json:"format"`
	Version string `json:"version"`
	// Encounters is the number played of each variant. It and Seed are nil if the figures are exact.
	Encounters *uint64 `json:"encounters"`
	Seed       *uint64 `json:"seed"`
}

// Basis describes how the findings were got.
func (f *Findings) Basis() Basis {
	if f.Exact() {
		return Basis{Format: Format, Version: Version}
	}
	return Basis{Format, Version, new(f.Encounters()), new(f.options.Seed)}
}

// Exact reports whether the findings were solved. Their intervals then have no width.
func (f *Findings) Exact() bool { return f.solved != nil }

// Encounters is the number played of each variant; 0 if the findings are exact.
func (f *Findings) Encounters() uint64 { return f.counts.Encounters }

// At gives the same findings with the intervals of Mean and Contrast z standard errors to each side, in place of 1.96.
// It is for a study that looks many times, and is good until more is played.
func (f *Findings) At(z float64) *Findings {
	wider := *f
	wider.z = z
	return &wider
}

// Result is the whole result of a variant, as from Run. The plan must have asked for Results.
func (f *Findings) Result(variant int) *Result {
	if f.Exact() {
		return f.results[variant]
	}
	result := summarise(f.job.scenarios[variant], f.counts.Variants[variant].Tally)
	result.Seed = f.job.seedOf(variant)
	return result
}

// Mean is that of a measure in one variant: with Wilson's interval for a rate, and Student's for an amount.
func (f *Findings) Mean(variant, measure int) Estimate {
	if f.Exact() {
		return Exactly(f.solved[variant][measure])
	}
	return estimateOf(f.Sums(variant, measure), f.Encounters(), f.job.Measures[measure].Metric.IsRate(), f.z)
}

// Sums are the exact sums behind a Mean, which compare with ==. Exact findings have none.
func (f *Findings) Sums(variant, measure int) tally.Moments {
	if f.Exact() {
		return tally.Moments{}
	}
	return f.counts.Variants[variant].Measures[measure]
}

// Variance is that of a contrast from one encounter to the next; 0 if the findings are exact.
func (f *Findings) Variance(contrast int) float64 {
	if f.Encounters() < 2 {
		return 0
	}
	_, scatter := f.counts.Contrasts[contrast].Describe(f.Encounters())
	divisor := f.job.Contrasts[contrast].divisor()
	return scatter / float64(f.Encounters()-1) / (divisor * divisor)
}

// Void reports whether a contrast is 0 because nothing at all went differently in its variants, in any encounter:
// as when they differ by an ability that is never used. Of exact findings, it reports whether the contrast is 0.
func (f *Findings) Void(contrast int) bool {
	if f.Exact() {
		return f.Contrast(contrast).Value == 0
	}
	return f.void[contrast]
}

// Contrast is the mean of a contrast, with its paired interval. One that is Void is exactly 0.
//
// The interval is Student's, but a few encounters that differ say little of how many might. So, much as in Agresti and
// Min's interval (2005), the scatter gains z² imagined encounters that differ by a whole step, which fade as real ones
// are seen. With none seen, that gives Wilson's bound for a rate that never came up.
func (f *Findings) Contrast(contrast int) Estimate {
	c := f.job.Contrasts[contrast]
	if f.Exact() {
		return Exactly(f.solvedSum(c) / c.divisor())
	}
	if f.void[contrast] {
		return Estimate{}
	}
	const fading = 10
	sums, n := f.counts.Contrasts[contrast], float64(f.Encounters())
	mean, scatter := sums.Describe(f.Encounters())
	least, most := f.reach(c)
	step := max(-least, most)
	scatter += f.z * f.z * step * step * fading / (fading + float64(sums.NonZero))
	spread := student(f.z, n) * math.Sqrt(scatter/max(n-1, 1)/n)
	low, high := mean-spread, mean+spread
	if f.job.ofRates(c) {
		low, high = max(low, least), min(high, most)
	}
	return Estimate{Number(mean / c.divisor()), Number(low / c.divisor()), Number(high / c.divisor())}
}

// solvedSum is 0 where all that is left of the terms is the solver's own error.
func (f *Findings) solvedSum(c Contrast) float64 {
	const noise = 1e-11
	var sum, size float64
	for _, term := range c.Terms {
		part := float64(term.Weight) * f.solved[term.Variant][term.Measure]
		sum, size = sum+part, size+math.Abs(part)
	}
	if math.Abs(sum) <= noise*size {
		return 0
	}
	return sum
}

// reach is how far one encounter can move a contrast's sum each way. An amount has no bound, so its step is its standard deviation.
func (f *Findings) reach(c Contrast) (least, most float64) {
	for _, term := range c.Terms {
		step := 1.0
		if !f.job.Measures[term.Measure].Metric.IsRate() {
			_, scatter := f.Sums(term.Variant, term.Measure).Describe(f.Encounters())
			step = max(step, math.Sqrt(scatter/float64(f.Encounters())))
		}
		least, most = least+min(float64(term.Weight), 0)*step, most+max(float64(term.Weight), 0)*step
	}
	return least, most
}

func (c Contrast) divisor() float64 { return float64(max(c.Divisor, 1)) }

func (j *Job) ofRates(c Contrast) bool {
	return !slices.ContainsFunc(c.Terms, func(term Term) bool { return !j.Measures[term.Measure].Metric.IsRate() })
}
