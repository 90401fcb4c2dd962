package systems

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
)

// Measure is one thing that is compared.
type Measure string

// The measures.
const (
	// Upsets is the underdog's win rate. Equals have none.
	Upsets Measure = "underdog_wins"
	// Length is the mean number of rounds, and Spread their standard deviation over that mean.
	Length Measure = "rounds"
	Spread Measure = "spread"
	// FirstMove is the underdog's win rate when one of its side acts first, less that when none does.
	FirstMove Measure = "first_move"
	// Comebacks is how often a side wins after it alone was the first to be wounded.
	Comebacks Measure = "comebacks"
	// Wasted is the share of turns that are lost, or spent wholly on attacks that deal no damage.
	Wasted Measure = "wasted_turns"
	// Dice is the mean number of dice rolled in a fight, initiative included.
	Dice Measure = "dice"
)

// Measures lists them all.
var Measures = []Measure{Upsets, Length, Spread, FirstMove, Comebacks, Wasted, Dice}

// Counted reports whether the measure is an amount, and not a fraction.
func (m Measure) Counted() bool { return m == Length || m == Dice }

// Two figures differ only if their intervals are apart and they are this far apart themselves: as a fraction, or for an
// amount as a share of the smaller. Lengths can be matched only roughly, and that alone leaves smaller gaps.
const (
	LeastGap      = 0.02
	LeastGapShare = 0.1
)

// KeptShare is how much of a gap has to remain for a conclusion to hold.
const KeptShare = 0.25

func (m Measure) exceeds(a, b sim.Estimate) bool {
	gap := sim.Number(LeastGap)
	if m.Counted() {
		gap = LeastGapShare * b.Value
	}
	return a.Low > b.High && a.Value-b.Value >= gap
}

// Conclusion is what the first footing says of one measure in one match-up, and whether the others say it too.
type Conclusion struct {
	Measure Measure `json:"measure"`
	MatchUp string  `json:"match_up"`
	Order
	Retests []Retest `json:"retests"`
	// Survives is set if every retest holds.
	Survives bool `json:"survives"`
}

// Order names the systems with the highest and the lowest figure. Both are empty if those do not differ.
type Order struct {
	Highest string `json:"highest"`
	Lowest  string `json:"lowest"`
}

// Retest is a Conclusion put to a later footing, with that footing's own Order.
type Retest struct {
	Footing Footing `json:"footing"`
	Outcome Outcome `json:"outcome"`
	Order
	// Overtaken is set if the Highest of this footing is clearly above that of the conclusion.
	Overtaken bool `json:"overtaken"`
}

// Outcome is what becomes of a conclusion.
type Outcome string

// The outcomes.
const (
	// Holds is for two systems that differ the same way as before, or for all that are still alike.
	Holds Outcome = "holds"
	// Shrinks is for two that differ the same way, but by less than KeptShare of their first gap.
	Shrinks Outcome = "mostly fades"
	// Fades is for two that no longer differ, and Reverses for two that differ the other way.
	Fades    Outcome = "fades"
	Reverses Outcome = "reverses"
	// Parts is for systems that were alike and now differ.
	Parts Outcome = "a gap opens"
	// Untested is for a figure that is missing; and, on the Level footing, for length, or for anything if lengths could not be matched.
	Untested Outcome = "not tested"
)

func (c *Comparison) conclude() {
	for _, matchUp := range c.MatchUps {
		for _, footing := range c.Footings {
			for i, f := range c.Across(matchUp, footing) {
				f.summarise(c.underdog(matchUp, i))
			}
		}
		c.warnOf(matchUp)
	}
	c.Conclusions = []Conclusion{}
	for _, measure := range Measures {
		for _, matchUp := range c.MatchUps {
			order, known := measure.order(c.Across(matchUp, c.Footings[0]))
			if !known {
				continue
			}
			conclusion := Conclusion{Measure: measure, MatchUp: matchUp, Order: order, Survives: true}
			for _, footing := range c.Footings[1:] {
				retest := conclusion.retest(c.Across(matchUp, c.Footings[0]), c.Across(matchUp, footing))
				if footing == Level && (measure == Length || !c.matched(matchUp)) {
					retest.Outcome = Untested
				}
				conclusion.Retests, conclusion.Survives = append(conclusion.Retests, retest), conclusion.Survives && retest.Outcome == Holds
			}
			c.Conclusions = append(c.Conclusions, conclusion)
		}
	}
}

// underdog is the index of that side in one system. A designer's scenarios need not have the same sides.
func (c *Comparison) underdog(matchUp string, system int) int {
	fights := c.Across(matchUp, c.Footings[0])
	if matchUp == Own {
		fights = fights[system:][:1]
	}
	wins := make([]uint64, len(fights[0].counts.sides))
	for _, f := range fights {
		for i, side := range f.counts.sides {
			wins[i] += side.wins
		}
	}
	return slices.Index(wins, slices.Min(wins))
}

func (f *Fight) summarise(underdog int) {
	n, draws := f.counts, f.counts.encounters
	for i, side := range n.sides {
		f.Sides, draws = append(f.Sides, sim.Side{Name: f.scenario.Fight.Sides[i].Name, WinRate: sim.RateOf(side.wins, n.encounters)}), draws-side.wins
	}
	rounds := sim.DistributionOf(&n.rounds)
	f.Underdog, f.DrawRate, f.Rounds = f.Sides[underdog].Name, sim.RateOf(draws, n.encounters), rounds.Percentiles
	f.Figures = map[Measure]sim.Estimate{Length: rounds.Mean, Spread: sim.VariationOf(&n.rounds), Dice: sim.DistributionOf(&n.rolled).Mean}
	if f.MatchUp != Equals {
		f.Figures[Upsets] = f.Sides[underdog].WinRate
	}
	if s := n.sides[underdog]; 0 < s.first && s.first < n.encounters {
		f.Figures[FirstMove] = sim.GapBetween(sim.RateOf(s.winsWhenFirst, s.first), sim.RateOf(s.wins-s.winsWhenFirst, n.encounters-s.first))
	}
	if n.bloodied > 0 {
		f.Figures[Comebacks] = sim.RateOf(n.comebacks, n.bloodied)
	}
	if wasted := sim.ShareOf(&n.allTurns, &n.inVain, &n.toSomeAvail); wasted != nil {
		f.Figures[Wasted] = *wasted
	}
}

// order ranks those of some fights that have the measure, and reports whether there are two or more.
func (m Measure) order(fights []*Fight) (order Order, known bool) {
	fights = slices.DeleteFunc(slices.Clone(fights), func(f *Fight) bool {
		_, has := f.Figures[m]
		return !has
	})
	if len(fights) < 2 {
		return order, false
	}
	slices.SortStableFunc(fights, func(a, b *Fight) int { return cmp.Compare(a.Figures[m].Value, b.Figures[m].Value) })
	if lowest, highest := fights[0], fights[len(fights)-1]; m.exceeds(highest.Figures[m], lowest.Figures[m]) {
		order = Order{highest.System, lowest.System}
	}
	return order, true
}

// bySystem has the figure of each of some fights that has one.
func (m Measure) bySystem(fights []*Fight) map[string]sim.Estimate {
	figures := map[string]sim.Estimate{}
	for _, f := range fights {
		if figure, has := f.Figures[m]; has {
			figures[f.System] = figure
		}
	}
	return figures
}

// retest puts a conclusion that was drawn from the first fights to some later ones.
func (c *Conclusion) retest(first, later []*Fight) Retest {
	order, known := c.Measure.order(later)
	footing, before, figures := later[0].Footing, c.Measure.bySystem(first), c.Measure.bySystem(later)
	high, hasHigh := figures[c.Highest]
	low, hasLow := figures[c.Lowest]
	r := Retest{Footing: footing, Outcome: Fades, Order: order, Overtaken: hasHigh && order.Highest != "" && c.Measure.exceeds(figures[order.Highest], high)}
	switch alike := c.Order == (Order{}); {
	case !known || !alike && !(hasHigh && hasLow):
		r.Outcome = Untested
	case alike && order != (Order{}):
		r.Outcome = Parts
	case alike:
		r.Outcome = Holds
	case c.Measure.exceeds(high, low):
		if r.Outcome = Holds; high.Value-low.Value < KeptShare*(before[c.Highest].Value-before[c.Lowest].Value) {
			r.Outcome = Shrinks
		}
	case c.Measure.exceeds(low, high):
		r.Outcome = Reverses
	}
	return r
}
