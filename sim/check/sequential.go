package check

import "math"

// Risk bounds the chance that a run of a whole suite gives any wrong verdict. Half of it is spent on stopping early.
// The rest is far more than is needed for what is judged by its estimate at DefaultCap, if that is 0.5 points from
// the truth: by Hoeffding's inequality, each such verdict is wrong with a chance below exp(-25).
const Risk = 1e-4

// DefaultCap is the most encounters that a scenario is given to decide its bounds.
const DefaultCap = 2_000_000

const firstLook = 2_000

// schedule is when the counts are looked at, and how sure each look has to be. It is fixed before any dice are rolled.
type schedule struct {
	looks []uint64
	// level is ln(2/δ), where δ is the share of the Risk that one look at one end of one interval may take.
	level float64
}

// newSchedule doubles the count from one look to the next.
func newSchedule(limit uint64, bounds int) schedule {
	var s schedule
	for count := uint64(firstLook); count < limit; count *= 2 {
		s.looks = append(s.looks, count)
	}
	s.looks = append(s.looks, limit)
	ends := 2 * max(bounds, 1) * len(s.looks)
	s.level = math.Log(2 / (Risk / 2 / float64(ends)))
	return s
}

// next is the first look after a count that promises to be enough, but no more than three on, as a promise is only an
// estimate. To pass over a look can only lower the risk. After the last look, it is 0.
func (s schedule) next(count uint64, enough func(count uint64) bool) (next uint64) {
	const stride = 3
	for _, look := range s.looks {
		if look <= count {
			continue
		}
		if next = look; enough(look) || look >= count<<stride {
			break
		}
	}
	return next
}

// evidence is a sample of something that lies from floor to ceiling in every encounter.
type evidence struct {
	count, mean, variance float64
	floor, ceiling        float64
	// open is set if the ceiling is only a guess from the largest value seen.
	open bool
}

// interval holds the true mean, but for a chance of δ at each end, whatever the distribution and the count. It is the
// empirical Bernstein bound (Maurer and Pontil, 2009): mean ± (sqrt(2·variance·level/n) + 7·range·level/(3(n-1))).
func (s schedule) interval(e evidence) (low, high float64) {
	spread := math.Inf(1)
	if e.count > 1 {
		spread = math.Sqrt(2*e.variance*s.level/e.count) + 7*(e.ceiling-e.floor)*s.level/(3*(e.count-1))
	}
	low, high = max(e.mean-spread, e.floor), e.mean+spread
	// One draw is enough to break `max: 0%`, and one loss to break `min: 100%`.
	if e.mean > e.floor {
		low = max(low, math.Nextafter(e.floor, e.ceiling))
	}
	if !e.open {
		high = min(high, max(e.mean, math.Nextafter(e.ceiling, e.floor)))
	}
	return low, high
}

// decide says whether the mean keeps within the limits, and whether more encounters could change that.
func (s schedule) decide(e evidence, limits Limits) (holds, decided bool) {
	low, high := s.interval(e)
	least, most := limits.Ends()
	return least <= e.mean && e.mean <= most, least <= low && high <= most || high < least || most < low
}
