package value

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/strategies"
)

func (s *scales) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}

// review warns of whatever could make a figure mislead.
func (s *scales) review() (err error) {
	if s.found.Sample, err = s.sample(s.Scenario); err != nil {
		return err
	}
	if len(s.Elsewhere) > 0 {
		s.warn("%s also fights for %s; only its copies on the side %s were changed, and --side picks another", s.Creature, strings.Join(s.Elsewhere, " and "), s.Side)
	}
	if s.found.Lopsided = s.warnIfLopsided("as it is written", s.found.WinRate); !s.found.Lopsided && s.bare != nil {
		s.warnIfLopsided("as the tiers start from it", *s.bare)
	}
	if s.found.Tiers != nil && slices.ContainsFunc(s.found.Sample.Combatants, func(c sim.Combatant) bool {
		return c.Creature == s.Creature && c.Strategy == strategies.Plain
	}) {
		s.warn("%s plays %s, which uses no action or spell, so those have no effect in the tiers; %s uses them", s.Creature, strategies.Plain, strategies.Standard)
	}
	if s.found.Sample.RoundLimitRate.Value > 1-sim.Lopsided {
		s.warn("many %ss reach %s, and count as not won; raise max_rounds", s.found.Sample.Trial(), s.found.Sample.RoundLimit())
	}
	for i, held := range s.valued {
		if err := s.reviewAbility(held, s.found.Abilities[i]); err != nil {
			return err
		}
	}
	if wanted := cmp.Or(s.options.Precision, sim.DefaultPrecision) / 100; s.found.Orders > 0 && s.options.Encounters == 0 && s.yardsticks[0].Metric.IsRate() &&
		slices.ContainsFunc(s.found.Abilities, func(a Ability) bool { return float64(a.Shapley.High-a.Shapley.Value) > wanted }) {
		s.warn("the shares of more than %d abilities are sampled, and some are less precise than was asked; name fewer with --ability", MaxSubsets)
	}
	return nil
}

// sample plays a short run, for what it says besides its figures.
func (s *scales) sample(scenario *scenarios.Scenario) (*sim.Result, error) {
	const enough = 2_000
	return sim.Run(s.ctx, scenario, sim.Options{Encounters: min(cmp.Or(s.options.Encounters, enough), enough), Seed: s.options.Seed, Workers: s.options.Workers})
}

func (s *scales) warnIfLopsided(when string, wins sim.Estimate) bool {
	// A handful of encounters can all go one way in an even fight.
	const vague = 0.2
	if wins.Value >= 1-sim.Lopsided && wins.Value <= sim.Lopsided || wins.High-wins.Low > vague || s.wins != 0 {
		return false
	}
	outcome, remedy := "wins", "stronger"
	if wins.Value < sim.Lopsided {
		outcome, remedy = "fails to win", "weaker"
	}
	s.warn("the fight is lopsided: %s, the side of %s %s more than 95%% of the time, which hides what an ability is worth; "+
		"use a %s opponent (tune finds an even one), or judge by another --measure", when, s.Creature, outcome, remedy)
	return true
}

func (s *scales) reviewAbility(held scenarios.Holding, found Ability) error {
	with, without, err := s.Contrast(held)
	if err != nil {
		return err
	}
	played, err := s.compile(with.Changes)
	if err != nil {
		return err
	}
	for _, warning := range played[0].Warnings {
		same := func(p source.Problem) bool { return p.Message == warning.Message }
		// A candidate is tried whether or not the build has the points for it.
		if found.Candidate && !slices.ContainsFunc(s.Scenario.Warnings, same) && !slices.ContainsFunc(with.Built.Unmet, same) {
			s.warn("with %s, %s", held, warning.Message)
		}
	}
	if lacks := held.Lacks(with.Built); found.Candidate && len(lacks) > 0 {
		s.warn("%s needs %s, which %s does not have; it was valued all the same", held, strings.Join(lacks, " and "), s.Creature)
	}
	if i := slices.IndexFunc(s.Abilities, held.Rivals); found.Candidate && i >= 0 {
		s.warn("the candidate %s takes the place of %s, and is measured against having neither", held, s.Abilities[i])
	}
	if len(without.Dropped) > 0 {
		s.warn("%s cannot have %s without %s, so the value of %[3]s includes that", s.Creature, spelt(without.Dropped), held)
	}
	if without.Disarmed {
		s.warn("%s gives %s its weapon, so its value is measured against fighting without one", held, s.Creature)
	}
	if found.NoEffect {
		return s.explainNoEffect(held, played[0])
	}
	if s.Scenario.Day == nil && slices.ContainsFunc(played[0].Fight.Combatants, func(c rules.Combatant) bool {
		return c.Creature.Name == s.Creature && slices.ContainsFunc(held.In(c.Creature), func(a *rules.Ability) bool { return played[0].Fight.Daily(c.Creature, a) })
	}) {
		s.warn("%s has a daily limit, and a single fight flatters it, as nothing is kept for the next; value it on a day too", held)
	}
	return nil
}

func (s *scales) explainNoEffect(held scenarios.Holding, with *scenarios.Scenario) error {
	run, err := s.sample(with)
	if err != nil {
		return err
	}
	unused := fmt.Sprintf("%s never used %s,", s.Creature, held.Label())
	if i := slices.IndexFunc(run.Warnings, func(warning string) bool { return strings.HasPrefix(warning, unused) }); i >= 0 {
		s.warn("%s", run.Warnings[i])
	} else {
		s.warn("%s made no difference: it was never used, or it changes nothing that comes up here", held)
	}
	return nil
}
