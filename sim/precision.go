package sim

import (
	"cmp"
	"math"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// plausible is how many standard errors the pilot may be off.
const plausible = 4

// pilot depends on the plan alone, so that no way of playing can move the count that follows from it.
func (f *Findings) pilot() uint64 {
	const many, small = 64, 2_000
	if len(f.job.Variants) > many {
		return small
	}
	return Pilot
}

// needed is the count at which every interval that the precision holds for is no wider than wanted, to judge by the pilot.
func (f *Findings) needed(halfWidth float64) uint64 {
	n := float64(f.Encounters())
	variance, paired := 0.0, false
	for i, contrast := range f.job.Contrasts {
		if !contrast.Loose && f.job.ofRates(contrast) {
			// A variance that comes of k encounters is off by about 1 part in √k.
			seen := float64(f.counts.Contrasts[i].NonZero)
			variance, paired = max(variance, f.Variance(i)*(1+plausible/math.Sqrt(seen+1))+plausible*plausible/n), true
		}
	}
	for i, counts := range f.counts.Variants {
		var happened []uint64
		if counts.Tally != nil {
			happened = outcomes(f.job.scenarios[i], counts.Tally)
		}
		for m, measure := range f.job.Measures {
			if !paired && measure.Metric.IsRate() {
				happened = append(happened, counts.Measures[m].NonZero)
			}
		}
		// Each rate is taken as near one half as it could plausibly be.
		for _, count := range happened {
			low, high := wilson(float64(count)/n, n, plausible)
			p := min(max(0.5, low), high)
			variance = max(variance, p*(1-p))
		}
	}
	return countFor(variance, halfWidth)
}

func countFor(variance, halfWidth float64) uint64 {
	const step = 1000
	return min(step*uint64(math.Ceil(z95*z95*variance/(halfWidth*halfWidth)/step)), MaxEncounters)
}

// Enough is the Encounters, or else the count at which any rate has the Precision, or else a study's usual one.
func (o Options) Enough(usualPrecision float64) uint64 {
	const evenOdds = 0.25
	return cmp.Or(o.Encounters, countFor(evenOdds, cmp.Or(o.Precision, usualPrecision)/100))
}

// outcomes counts the encounters behind every win rate of a result, and its draw rate.
func outcomes(scenario *scenarios.Scenario, t *tally.Tally) []uint64 {
	fight := scenario.Roster()
	counts := []uint64{t.Columns[rules.FirstWon].Count(1), draws(fight, t)}
	for side := range fight.Sides {
		counts = append(counts, t.Columns[rules.Ending].Count(side))
	}
	if scenario.Day != nil {
		for _, step := range scenario.Day.Steps {
			counts = append(counts, t.Columns[step.Column+rules.StepStanding].Count(0))
		}
	}
	return counts
}

func draws(fight *rules.Fight, t *tally.Tally) uint64 {
	return t.Columns[rules.Ending].Count(fight.AllFell()) + t.Columns[rules.Ending].Count(fight.OutOfRounds())
}
