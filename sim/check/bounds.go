package check

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// claim is a bound on one figure. A written bound makes one for each copy of its creature, or each of its abilities.
type claim struct {
	Verdict
	written scenarios.Bound
	// block is the name of the stat block of its combatant.
	block string
	// subject and held are whose ability a value is of; held is nil if the creature does not have it.
	subject *scenarios.Subject
	held    *scenarios.Holding
}

// Validate reports the bounds of a scenario that are about something that it does not have.
func Validate(scenario *scenarios.Scenario) error {
	_, err := claimsOf(scenario)
	return err
}

func claimsOf(scenario *scenarios.Scenario) (claims []*claim, err error) {
	var problems source.Problems
	for _, bound := range scenario.Bounds {
		c := claim{written: bound}
		c.Measure = sim.Measure{Metric: sim.Metric(bound.Metric), Side: bound.Side.Text, Creature: bound.Creature.Text}
		c.Limits = limitsOf(bound)
		if bound.At.File != nil && bound.At.File.Name == scenario.Source.Main.Name {
			c.Line = bound.At.Line
		}
		if c.Metric == Value {
			claims = append(claims, c.values(scenario, &problems)...)
		} else {
			claims = append(claims, c.figures(scenario, &problems)...)
		}
	}
	return claims, problems.Err()
}

func limitsOf(bound scenarios.Bound) Limits {
	return Limits{(*sim.Number)(bound.Min), (*sim.Number)(bound.Max)}
}

// figures spells the claim's names as the fight does, once for each combatant that it is about.
func (c claim) figures(scenario *scenarios.Scenario, problems *source.Problems) (claims []*claim) {
	fight := scenario.Roster()
	if _, err := c.In(fight); err != nil {
		problems.Add(c.written.At, "%v", err)
		return nil
	}
	who, _ := c.Combatants(fight)
	switch c.Metric {
	case sim.DrawRate, sim.Rounds:
		return []*claim{&c}
	case sim.WinRate:
		c.Side = fight.Sides[who[0].Side].Name
		return []*claim{&c}
	}
	for _, combatant := range who {
		one := c
		one.Side, one.Creature, one.block = fight.Sides[combatant.Side].Name, combatant.Name, combatant.Creature.Name
		claims = append(claims, &one)
	}
	return claims
}

// values makes a claim for each ability that is meant, on each side that is meant.
func (c claim) values(scenario *scenarios.Scenario, problems *source.Problems) (claims []*claim) {
	subject, err := scenario.Source.Subject(c.Creature, c.Side, scenario.Changes...)
	if err != nil {
		problems.Add(c.written.Creature.At, "%v", err)
		return nil
	}
	c.subject, c.Side, c.Creature, c.block = subject, subject.Side, subject.Creature, subject.Creature
	for _, held := range subject.Abilities {
		names := func(word source.Word) bool {
			return word.Is(held.Label()) || word.Is(held.String()) || word.Is(held.Name().Text)
		}
		meant := names(c.written.Ability) || !c.written.Ability.Given() && !slices.ContainsFunc(c.written.Except, names)
		if meant && !slices.ContainsFunc(claims, func(other *claim) bool { return other.held.Rivals(held) }) {
			one := c
			one.Ability, one.held = held.Label(), &held
			claims = append(claims, &one)
		}
	}
	switch {
	case claims != nil:
	case c.written.Ability.Given():
		lacking := c
		lacking.Ability = c.written.Ability.Text
		claims = []*claim{&lacking}
	default:
		problems.Add(c.written.Creature.At, "%s has no ability for this bound to cover", c.Creature)
	}
	if !c.written.Side.Given() {
		for _, side := range subject.Elsewhere {
			c.Side, c.written.Side = side, source.Word{Text: side, At: c.written.At}
			claims = append(claims, c.values(scenario, problems)...)
		}
	}
	return claims
}

// coveredBy reports whether a bound, perhaps of another edition of the scenario, is about the claim's figure.
func (c *claim) coveredBy(bound scenarios.Bound) bool {
	either := func(word source.Word, names ...string) bool {
		return !word.Given() || slices.ContainsFunc(names, word.Is)
	}
	abilities := []string{c.Ability, c.written.Ability.Text}
	if c.held != nil {
		abilities = append(abilities, c.held.String(), c.held.Name().Text)
	}
	return bound.Metric == string(c.Metric) && either(bound.Side, c.Side) && either(bound.Creature, c.Creature, c.block) &&
		either(bound.Ability, abilities...) && !slices.ContainsFunc(bound.Except, func(word source.Word) bool { return either(word, abilities...) })
}

// keyFigures are those that a baseline saves and a comparison shows.
func keyFigures(scenario *scenarios.Scenario) (measures []sim.Measure) {
	fight := scenario.Roster()
	for _, side := range fight.Sides {
		measures = append(measures, sim.Measure{Metric: sim.WinRate, Side: side.Name})
	}
	measures = append(measures, sim.Measure{Metric: sim.DrawRate}, sim.Measure{Metric: sim.Rounds})
	for _, metric := range []sim.Metric{sim.DownRate, sim.DamageDealt} {
		for _, c := range fight.Combatants {
			if !c.Summoned {
				measures = append(measures, sim.Measure{Metric: metric, Side: fight.Sides[c.Side].Name, Creature: c.Name})
			}
		}
	}
	return measures
}
