package check

import (
	"context"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// judge plays scenarios until their claims are decided.
type judge struct {
	schedule
	options sim.Options
}

// lookUntil plays a plan from look to look, until settled says that it has seen enough.
func (j judge) lookUntil(ctx context.Context, plan sim.Plan, settled func(*sim.Findings) bool) (*sim.Findings, error) {
	options := j.options
	options.Encounters = j.looks[0]
	findings, err := sim.Play(ctx, plan, options)
	for later := j.looks[1:]; err == nil && !settled(findings) && len(later) > 0; later = later[1:] {
		err = findings.PlayUpTo(ctx, later[0])
	}
	return findings, err
}

// weigh gives a verdict its estimate. One that is decided stays so, while later looks sharpen its estimate.
func (j judge) weigh(v *Verdict, findings *sim.Findings, estimate sim.Estimate, e evidence) {
	v.Estimate, v.Encounters = estimate, findings.Encounters()
	e.count, e.mean = float64(v.Encounters), float64(estimate.Value)
	holds, decided := j.decide(e, v.Limits)
	v.Passed, v.Decided = holds, decided || findings.Exact() || v.Decided && holds == v.Passed
}

// figures judges claims on a scenario as it stands, and returns the run that it took.
func (j judge) figures(ctx context.Context, scenario *scenarios.Scenario, claims []*claim) (*sim.Result, error) {
	plan := sim.Plan{Variants: []*scenarios.Scenario{scenario}, Results: true}
	for _, c := range claims {
		plan.Measures = append(plan.Measures, c.Measure)
	}
	findings, err := j.lookUntil(ctx, plan, func(findings *sim.Findings) bool {
		for i, c := range claims {
			j.weigh(&c.Verdict, findings, findings.Mean(0, i), evidenceOf(scenario, findings, i, c.Metric))
		}
		return !slices.ContainsFunc(claims, func(c *claim) bool { return !c.Decided })
	})
	if err != nil {
		return nil, err
	}
	return findings.Result(0), nil
}

func evidenceOf(scenario *scenarios.Scenario, findings *sim.Findings, measure int, metric sim.Metric) (e evidence) {
	var mean float64
	if n := findings.Encounters(); n > 1 {
		var scatter float64
		mean, scatter = findings.Sums(0, measure).Describe(n)
		e.variance = scatter / float64(n-1)
	}
	switch fight := scenario.Roster(); {
	case metric.IsRate():
		e.ceiling = 1
	case metric == sim.Rounds && scenario.Day != nil:
		e.ceiling = float64(fight.MaxRounds * (len(fight.Sides) - 1))
	case metric == sim.Rounds:
		e.ceiling = float64(fight.MaxRounds)
	default:
		// Dice that explode put no limit on damage.
		const deviations = 10
		e.ceiling, e.open = 1+mean+deviations*math.Sqrt(e.variance), true
	}
	return e
}

// patience is how many encounters an ability is given to be used at least once.
const patience = 200_000

// value judges a claim on an ability, by its side's wins with and without it on the same dice.
func (j judge) value(ctx context.Context, c *claim) error {
	if c.held == nil {
		c.Unused, c.Lacking, c.Decided = true, true, true
		return nil
	}
	plan, passive, err := c.contrast(ctx, j.options.Workers)
	if err != nil {
		return err
	}
	_, err = j.lookUntil(ctx, plan, func(findings *sim.Findings) bool {
		j.weigh(&c.Verdict, findings, findings.Contrast(0), evidence{variance: findings.Variance(0), floor: -1, ceiling: 1})
		// Nothing counts the uses of what holds all the time, so that is used if any encounter went differently for it.
		c.Unused = !passive || findings.Void(0)
		for uses := 1; uses < len(plan.Measures); uses++ {
			c.Unused = c.Unused && findings.Mean(0, uses).Value == 0
		}
		if c.Unused {
			c.Passed, c.Decided = false, findings.Void(0) || findings.Exact() || c.Encounters >= patience
		}
		return c.Decided
	})
	return err
}

// contrast plans the value of the claim's ability. Its measures are the win rate, and then the uses of each part.
func (c *claim) contrast(ctx context.Context, workers int) (plan sim.Plan, passive bool, err error) {
	with, without, err := c.subject.Contrast(*c.held)
	if err != nil {
		return plan, false, err
	}
	scenario := c.subject.Scenario
	lacking, err := sim.Compile(ctx, []sim.Variant{{Source: scenario.Source, Changes: slices.Concat(scenario.Changes, without.Changes)}}, workers)
	if err != nil {
		return plan, false, err
	}
	side, wins, difference := c.Side, c.Side, sim.Difference(0, 0, 1)
	if scenario.Day != nil && side == scenarios.FoesName {
		side, wins, difference = "", scenarios.PartyName, sim.Difference(0, 1, 0)
	}
	plan = sim.Plan{Variants: append([]*scenarios.Scenario{scenario}, lacking...), Contrasts: []sim.Contrast{difference},
		Measures: []sim.Measure{{Metric: sim.WinRate, Side: wins}}}
	parts := c.held.In(with.Built)
	for _, part := range parts {
		plan.Measures = append(plan.Measures, sim.Measure{Metric: sim.AbilityUses, Side: side, Creature: c.Creature, Ability: part.Name})
	}
	return plan, len(parts) == 0 || slices.ContainsFunc(parts, func(part *rules.Ability) bool { return part.Kind == rules.Passive }), nil
}
