package value

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// ware is a number that a price is measured against.
type ware struct {
	rules.Ware
	// score is what it stands at, and change the PATH=VALUE that puts it at another.
	score  int
	change func(score int) string
}

// cost is what it takes to move the ware to a score.
func (w ware) cost(score int) float64 {
	if w.Cost == nil {
		return float64(score - w.score)
	}
	return float64(w.Cost(score) - w.Cost(w.score))
}

// bookCurrency is the game's own, which has no wares if the game has none.
func (s *scales) bookCurrency() rules.Currency {
	if merchant, trades := s.Scenario.Fight.System.(rules.Merchant); trades {
		return merchant.Currency()
	}
	return rules.Currency{}
}

// charge is the book's price for an ability in a currency, if it has one.
func charge(currency rules.Currency, held scenarios.Holding) *int {
	if currency.Charge == nil {
		return nil
	}
	return new(currency.Charge(held.Pick))
}

func (s *scales) chooseWares(request Request) error {
	switch {
	case request.PriceIn != "":
		return s.chooseNumber(request.PriceIn)
	case !request.Price:
		return nil
	}
	if s.currency = s.bookCurrency(); s.currency.Wares == nil {
		return fmt.Errorf("%s has no currency; name a number to price in with --price-in", s.Scenario.System)
	}
	for _, sold := range s.currency.Wares {
		w := ware{Ware: sold}
		path := sold.Paths[0]
		for _, spelling := range sold.Paths {
			if score, written := s.Number(spelling); written {
				path, w.score = spelling, score
			}
		}
		w.change = func(score int) string { return s.Change(path, strconv.Itoa(score)) }
		s.wares = append(s.wares, w)
	}
	return nil
}

// chooseNumber takes as the currency any whole number of the creature's stat block, or of the scenario.
func (s *scales) chooseNumber(written string) error {
	path, present, stated := scenarios.CutChange(written)
	w, known := ware{Ware: rules.Ware{Name: path}}, false
	w.Scale = func(score int) (least, most int) {
		reach := max(2*score, -2*score, 10)
		return score - reach, score + reach
	}
	if own, inBlock := s.InBlock(path); inBlock {
		w.score, known = s.Number(own)
		w.change = func(score int) string { return s.Change(own, strconv.Itoa(score)) }
	} else {
		w.score, known = s.ScenarioNumber(path)
		w.change = func(score int) string { return path + "=" + strconv.Itoa(score) }
	}
	if stated {
		var err error
		if w.score, err = strconv.Atoi(present); err != nil || max(w.score, -w.score) > source.MaxNumber {
			return fmt.Errorf("--price-in takes a path and, after any =, the whole number that it stands at; but found %q", present)
		}
	}
	// Nothing tells a number that is left out from a misspelt path, but the compiler's own verdict.
	if _, err := s.compile([]string{w.change(w.score + 1)}); err != nil {
		if _, lower := s.compile([]string{w.change(w.score - 1)}); lower != nil {
			return fmt.Errorf("cannot price in %s:\n%w", path, err)
		}
	}
	if !known && !stated {
		return fmt.Errorf("%s is not written as a whole number in %s; say what it stands at, as in --price-in %[1]s=0", path, s.Scenario.Name)
	}
	if s.currency, s.wares = (rules.Currency{Name: path}), []ware{w}; stated {
		return s.checkStated(w)
	}
	return nil
}

// checkStated makes sure that a number stands where the user says, as every price is counted from there.
func (s *scales) checkStated(w ware) error {
	const beyondDoubt = 4
	p := s.newPlan(s.yardsticks[s.wins:][:1])
	p.difference(0, p.holding(s.Abilities, w.change(w.score)), p.holding(s.Abilities), false)
	findings, err := p.play(sim.Options{Encounters: sim.Pilot, Workers: s.options.Workers})
	if err == nil && findings.At(beyondDoubt).Contrast(0).Clear() {
		return fmt.Errorf("%s does not stand at %d in %s: setting it to that changes the result", w.Name, w.score, s.Scenario.Name)
	}
	return err
}

// prices finds, for each ability, how much of each ware does as much for the creature in its place.
func (s *scales) prices() error {
	for i, held := range s.valued {
		price := &Price{Currency: s.currency.Name, Book: charge(s.currency, held)}
		ladders, err := s.ladders(held)
		for _, l := range ladders {
			price.Quotes = append(price.Quotes, l.quote())
			err = cmp.Or(err, l.err)
		}
		if err != nil {
			return err
		}
		price.settle()
		s.found.Abilities[i].Price = price
	}
	return nil
}

// settle works out the range from the quotes.
func (p *Price) settle() {
	p.Range = nil
	for _, q := range p.Quotes {
		if q.Scale == OnScale {
			span := cmp.Or(p.Range, &Span{q.Amount.Low, q.Amount.High})
			p.Range = &Span{min(span.Low, q.Amount.Low), max(span.High, q.Amount.High)}
		}
	}
}

// ladder sets the creature without an ability, at each score of a ware, against the creature with it.
type ladder struct {
	*scales
	ware
	with, without []scenarios.Holding
	least, most   int
	// gain is what the whole scale adds to the measure, from its present score to the top.
	gain sim.Estimate
	// gaps are the measure at each score tried, less the measure with the ability.
	gaps map[int]sim.Estimate
	err  error
}

// ladders makes one for each ware, but for a niche one that does much less for this creature than the best does.
func (s *scales) ladders(held scenarios.Holding) (ladders []*ladder, err error) {
	p := s.newPlan(s.yardsticks[:1])
	for _, w := range s.wares {
		l := &ladder{scales: s, ware: w, with: scenarios.Taking(s.Abilities, held), without: scenarios.Leaving(s.Abilities, held), gaps: map[int]sim.Estimate{}}
		l.least, l.most = w.Scale(w.score)
		l.most = l.farthest(l.most)
		base := p.holding(l.without)
		if l.most == w.score {
			l.least = l.farthest(l.least)
			p.difference(0, base, p.holding(l.without, w.change(l.least)), false)
		} else {
			p.difference(0, p.holding(l.without, w.change(l.most)), base, false)
		}
		ladders = append(ladders, l)
	}
	// This is only a first look, and each ware that does nothing is played on to make sure.
	options := s.rough()
	options.Encounters = min(options.Encounters, 2*sim.Pilot)
	findings, err := p.play(options)
	if err != nil {
		return nil, err
	}
	best := 0.0
	for i, l := range ladders {
		l.gain = findings.Contrast(i)
		best = max(best, math.Abs(float64(l.gain.Value)))
	}
	return slices.DeleteFunc(ladders, func(l *ladder) bool {
		return l.Niche && (!l.gain.Clear() || math.Abs(float64(l.gain.Value)) < best/2)
	}), nil
}

// farthest is the score nearest to an end of the scale that the game allows the creature to have.
func (l *ladder) farthest(end int) int {
	loadout, _ := l.With(l.without)
	allowed := func(score int) bool {
		_, err := l.compile(append(loadout.Changes, l.change(score)))
		return err == nil
	}
	if allowed(end) {
		return end
	}
	last, _ := boundary(l.score, end, allowed)
	return last
}

// boundary finds two neighbouring scores, from near to far, at which a test stops holding. It holds at near and not at far.
// The steps start small, as most abilities are worth little.
func boundary(near, far int, holds func(score int) bool) (last, next int) {
	for stride := 1; max(far-near, near-far) > 1; stride *= 2 {
		stride = min(stride, max(far-near, near-far)/2)
		if score := near + stride*cmp.Compare(far, near); holds(score) {
			near = score
		} else {
			far = score
		}
	}
	return near, far
}

// gap is turned so that it rises with the score.
func (l *ladder) gap(score int) sim.Estimate {
	if _, played := l.gaps[score]; !played && l.err == nil {
		p := l.newPlan(l.yardsticks[:1])
		var change []string
		if score != l.score {
			change = []string{l.change(score)}
		}
		p.difference(0, p.holding(l.without, change...), p.holding(l.with), false)
		var findings *sim.Findings
		if findings, l.err = p.play(l.rough()); l.err == nil {
			l.gaps[score] = findings.Contrast(0)
		}
	}
	if l.gain.Value < 0 {
		return l.gaps[score].TakenFrom(0)
	}
	return l.gaps[score]
}

// quote finds where the gap is 0. Its interval holds every amount at which the gap's own interval holds 0 (Fieller, 1954).
func (l *ladder) quote() Quote {
	q := Quote{Scenario: l.Scenario.Name, Against: l.Name, Scale: OnScale}
	if !l.gain.Clear() {
		q.Scale = Useless
		return q
	}
	var ends [3]sim.Number
	for i, curve := range []func(sim.Estimate) sim.Number{
		func(e sim.Estimate) sim.Number { return e.High },
		func(e sim.Estimate) sim.Number { return e.Value },
		func(e sim.Estimate) sim.Number { return e.Low },
	} {
		amount, scale := l.crossing(func(score int) float64 { return float64(curve(l.gap(score))) })
		if ends[i] = sim.Number(amount); scale != OnScale {
			q.Scale = scale
		}
	}
	q.Amount = sim.Estimate{Value: ends[1], Low: min(ends[0], ends[1]), High: max(ends[2], ends[1])}
	return q
}

// crossing is the cost at which a rising curve meets 0, taking it as straight between whole scores.
func (l *ladder) crossing(curve func(score int) float64) (float64, Scale) {
	start := curve(l.score)
	if start == 0 {
		return 0, OnScale
	}
	end, off := l.most, Above
	if start > 0 {
		end, off = l.farthest(l.least), Below
	}
	short := func(score int) bool { return curve(score)*start > 0 }
	// One past the end stands for all that is off the scale, so that the end is played only if the search gets there.
	last, next := boundary(l.score, end-cmp.Compare(start, 0), short)
	if last == end {
		return l.cost(end), off
	}
	return l.cost(last) + (l.cost(next)-l.cost(last))*curve(last)/(curve(last)-curve(next)), OnScale
}
