package value

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// scales is the valuation of one scenario.
type scales struct {
	*scenarios.Subject
	ctx     context.Context
	source  *scenarios.Source
	changes []string
	options sim.Options

	valued []scenarios.Holding
	// yardsticks start with the one to judge by. wins is the index of the win rate among them.
	yardsticks []Yardstick
	wins       int
	currency   rules.Currency
	wares      []ware
	// compiled keeps the variants, by their changes, as the standard strategy rehearses each one that it is given.
	compiled map[string]*scenarios.Scenario

	found Scenario
	basis sim.Basis
	// bare is the win rate of the creature that a tier list adds to, if that was measured.
	bare     *sim.Estimate
	warnings []string
}

func newScales(ctx context.Context, source *scenarios.Source, request Request, options sim.Options) (*scales, error) {
	subject, err := source.Subject(request.Creature, request.Side, request.Changes...)
	if err != nil {
		return nil, err
	}
	s := &scales{Subject: subject, ctx: ctx, source: source, changes: request.Changes, options: options, compiled: map[string]*scenarios.Scenario{}}
	if err := cmp.Or(s.choose(request), s.chooseYardsticks(request.Measures)); err != nil {
		return nil, err
	}
	s.found = Scenario{Name: s.Scenario.Name, Side: s.Side, Written: s.Scenario, Worth: Worth{Measure: s.yardsticks[0].shown(), Abilities: []Ability{}, Pairs: []Pair{}}}
	return s, s.chooseWares(request)
}

// rough are the options for figures that need less precision than the values do: a quarter of it.
func (s *scales) rough() sim.Options {
	options := s.options
	if options.Encounters == 0 {
		// A rate is within 1/√n of the truth 95 times in 100, at worst.
		halfWidth := 4 * cmp.Or(options.Precision, sim.DefaultPrecision) / 100
		options.Encounters = max(sim.Pilot, uint64(math.Round(1/(halfWidth*halfWidth))))
	}
	return options
}

// compile makes the scenario with some further changes.
func (s *scales) compile(lists ...[]string) ([]*scenarios.Scenario, error) {
	key := func(changes []string) string { return strings.Join(changes, "\n") }
	var fresh []sim.Variant
	for _, changes := range lists {
		if s.compiled[key(changes)] == nil {
			fresh = append(fresh, s.variant(changes))
		}
	}
	made, err := sim.Compile(s.ctx, fresh, s.options.Workers)
	if err != nil {
		return nil, err
	}
	for i, variant := range fresh {
		s.compiled[key(variant.Changes[len(s.changes):])] = made[i]
	}
	all := make([]*scenarios.Scenario, len(lists))
	for i, changes := range lists {
		all[i] = s.compiled[key(changes)]
	}
	return all, nil
}

func (s *scales) variant(changes []string) sim.Variant {
	return sim.Variant{Source: s.source, Changes: slices.Concat(s.changes, changes)}
}

// plan gathers the variants and contrasts of one sim.Plan. Its first error waits until it is played.
type plan struct {
	*scales
	yardsticks []Yardstick
	variants   [][]string
	places     map[string]int
	contrasts  []sim.Contrast
	err        error
}

func (s *scales) newPlan(yardsticks []Yardstick) *plan {
	return &plan{scales: s, yardsticks: yardsticks, places: map[string]int{}}
}

// holding is the index of the variant in which the creature has some abilities, and any further changes.
func (p *plan) holding(abilities []scenarios.Holding, further ...string) int {
	loadout, err := p.With(abilities)
	if err != nil && p.err == nil {
		p.err = fmt.Errorf("%s cannot be played with %s:\n%w", p.Creature, spelt(abilities), err)
	}
	changes := slices.Concat(loadout.Changes, further)
	key := strings.Join(changes, "\n")
	if _, listed := p.places[key]; !listed {
		p.places[key], p.variants = len(p.variants), append(p.variants, changes)
	}
	return p.places[key]
}

// sum adds a contrast of one yardstick, from the weight of each variant, and returns its index.
func (p *plan) sum(yardstick int, weights map[int]int64, divisor int64, loose bool) int {
	contrast := sim.Contrast{Divisor: divisor, Loose: loose}
	for variant, weight := range weights {
		if p.yardsticks[yardstick].flipped {
			weight = -weight
		}
		contrast.Terms = append(contrast.Terms, sim.Term{Variant: variant, Measure: yardstick, Weight: weight})
	}
	slices.SortFunc(contrast.Terms, func(a, b sim.Term) int { return a.Variant - b.Variant })
	p.contrasts = append(p.contrasts, contrast)
	return len(p.contrasts) - 1
}

// signed gives weights of 1 to some variants and of -1 to others. Two lists of abilities may come to one variant.
func signed(added []int, taken ...int) map[int]int64 {
	weights := map[int]int64{}
	for _, variant := range added {
		weights[variant]++
	}
	for _, variant := range taken {
		weights[variant]--
	}
	return weights
}

func (p *plan) difference(yardstick, variant, base int, loose bool) int {
	return p.sum(yardstick, signed([]int{variant}, base), 1, loose)
}

// judge adds a contrast of the first yardstick that the precision holds for. An amount has no precision of its own,
// so it is played for as long as the same contrast of the win rate needs.
func (p *plan) judge(weights map[int]int64, divisor int64) int {
	if !p.yardsticks[0].Metric.IsRate() {
		p.sum(len(p.yardsticks)-1, weights, divisor, false)
	}
	return p.sum(0, weights, divisor, false)
}

func (p *plan) measures() (measures []sim.Measure) {
	for _, yardstick := range p.yardsticks {
		measures = append(measures, yardstick.Measure)
	}
	return measures
}

func (p *plan) play(options sim.Options) (*sim.Findings, error) {
	if p.err != nil {
		return nil, p.err
	}
	variants, err := p.compile(p.variants...)
	if err != nil {
		return nil, err
	}
	return sim.Play(p.ctx, sim.Plan{Variants: variants, Measures: p.measures(), Contrasts: p.contrasts}, options)
}

func (p *plan) mean(findings *sim.Findings, variant, yardstick int) sim.Estimate {
	e := findings.Mean(variant, yardstick)
	if p.yardsticks[yardstick].flipped {
		return e.TakenFrom(1)
	}
	return e
}

// spelt lists abilities as a stat block does.
func spelt(abilities []scenarios.Holding) string {
	var names []string
	for _, held := range abilities {
		names = append(names, held.String())
	}
	return "[" + strings.Join(names, ", ") + "]"
}
