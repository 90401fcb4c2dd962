// Package value measures what abilities are worth to a creature: the change that each makes to its chance of winning,
// or to any other measure; each one's Shapley share; the pairs that combine well or badly; a fair price in the game's
// own currency; and a rank among the built-in abilities. Every version of the creature meets the same dice.
package value

import (
	"context"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Limits on one valuation. Up to MaxSubsets abilities, every subset is played; above, the shares are sampled.
const (
	MaxAbilities = 32
	MaxScenarios = 50
	MaxSubsets   = 10
)

// Request says what to value.
type Request struct {
	// Sources are the scenarios, which must be of one system. Changes, as PATH=VALUE, are made to each.
	Sources []*scenarios.Source
	Changes []string
	// Creature is the one whose abilities change. Side tells it from its copies on other sides; the default is the first.
	Creature, Side string
	// Abilities are written as in a stat block, and may be its own or candidates. With none, all its own are valued.
	Abilities []string
	// Measures are reported beside the usual ones. The first takes the place of the win rate as the one to judge by.
	Measures []sim.Measure
	// Price asks for a price in the game's currency, and PriceIn for one in the number at a PATH or PATH=PRESENT_VALUE.
	Price   bool
	PriceIn string
	// Tiers asks for a rank among the built-in abilities.
	Tiers bool
}

// Run carries out a valuation. The options' precision holds for the marginal values, the shares and the tiers.
func Run(ctx context.Context, request Request, options sim.Options) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if len(request.Sources) == 0 || len(request.Sources) > MaxScenarios {
		return nil, fmt.Errorf("abilities are valued in 1 to %d scenarios at once, but there are %d", MaxScenarios, len(request.Sources))
	}
	// Every scenario is read before any is played, so that a slip in the last is not found after a long wait.
	var all []*scales
	for _, source := range request.Sources {
		s, err := newScales(ctx, source, request, options)
		if err == nil && all != nil {
			err = s.matches(all[0])
		}
		if err != nil {
			return nil, err
		}
		all, request.Creature = append(all, s), s.Creature
	}
	result := &Result{System: all[0].Scenario.System, Creature: all[0].Creature, Warnings: []string{}}
	for _, s := range all {
		if err := s.weigh(request); err != nil {
			return nil, err
		}
		result.add(s, len(all) > 1)
	}
	result.Worth = overall(result.Scenarios)
	return result, nil
}

func (r *Result) add(s *scales, several bool) {
	if r.Scenarios == nil || r.Encounters != nil && *s.basis.Encounters < *r.Encounters {
		r.Basis = s.basis
	}
	r.Scenarios = append(r.Scenarios, s.found)
	for _, warning := range s.warnings {
		if several {
			warning = "in " + s.found.Name + ", " + warning
		}
		if !slices.Contains(r.Warnings, warning) {
			r.Warnings = append(r.Warnings, warning)
		}
	}
}

// matches refuses a scenario whose figures could not be averaged with those of the first.
func (s *scales) matches(first *scales) error {
	switch own, other := s.Scenario, first.Scenario; {
	case own.System != other.System:
		return fmt.Errorf("%s is for %s and %s for %s; value one system at a time", other.Name, other.System, own.Name, own.System)
	case !slices.EqualFunc(s.valued, first.valued, func(a, b scenarios.Holding) bool { return a.String() == b.String() }):
		return fmt.Errorf("%s has %s in %s, but %s in %s; name the abilities to value with --ability",
			s.Creature, spelt(first.valued), other.Name, spelt(s.valued), own.Name)
	}
	return nil
}

// choose settles the abilities to value.
func (s *scales) choose(request Request) error {
	if len(request.Abilities) == 0 {
		s.valued = s.Abilities
	}
	for _, written := range request.Abilities {
		held, err := s.Ability(written)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(s.valued, func(other scenarios.Holding) bool { return other.String() == held.String() }) {
			return fmt.Errorf("%s is named twice; to set two versions of it side by side, use compare or sweep", held)
		}
		s.valued = append(s.valued, held)
	}
	switch {
	case len(s.valued) == 0 && !request.Tiers:
		return fmt.Errorf("%s lists no abilities; name some to try with --ability, or rank the built-in ones with --tiers", s.Creature)
	case len(s.valued) > MaxAbilities:
		return fmt.Errorf("%d abilities can be valued at once, but there are %d; name some with --ability", MaxAbilities, len(s.valued))
	case len(s.valued) > MaxSubsets && s.options.Solver != nil:
		return fmt.Errorf("exact shares need every subset, so --exact takes %d abilities at most; name some with --ability", MaxSubsets)
	}
	return nil
}

// weigh fills in what is found.
func (s *scales) weigh(request Request) error {
	steps := []func() error{s.marginals, s.shares}
	if s.wares != nil {
		steps = append(steps, s.prices)
	}
	if request.Tiers {
		steps = append(steps, s.tiers)
	}
	for _, step := range append(steps, s.review) {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// marginals measures each ability on the creature as it is written.
func (s *scales) marginals() error {
	p := s.newPlan(s.yardsticks)
	written, sides := p.holding(s.Abilities), make([][2]int, len(s.valued))
	for i, held := range s.valued {
		with, without := p.holding(scenarios.Taking(s.Abilities, held)), p.holding(scenarios.Leaving(s.Abilities, held))
		sides[i] = [2]int{with, without}
		for m := range s.yardsticks {
			p.difference(m, with, without, !s.decides(m))
		}
	}
	findings, err := p.play(s.options)
	if err != nil {
		return err
	}
	s.basis = findings.Basis()
	s.found.Encounters, s.found.WinRate = s.basis.Encounters, p.mean(findings, written, s.wins)
	for i, held := range s.valued {
		first := i * len(s.yardsticks)
		ability := Ability{Named: named(held), Candidate: !s.Has(held), Marginal: findings.Contrast(first), NoEffect: true}
		for m, yardstick := range s.yardsticks {
			ability.NoEffect = ability.NoEffect && findings.Void(first+m)
			ability.Changes = append(ability.Changes,
				Change{yardstick.shown(), p.mean(findings, sides[i][0], m), p.mean(findings, sides[i][1], m), findings.Contrast(first + m)})
		}
		s.found.Abilities = append(s.found.Abilities, ability)
	}
	return nil
}

func named(held scenarios.Holding) Named { return Named{held.Label(), held.Rank(), held.Homebrew} }

// String gives the name with its rank, as in "daze II".
func (n Named) String() string { return rules.Ranked(n.Name, n.Rank) }
