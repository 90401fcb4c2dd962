package check

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// judge plays scenarios until their claims are decided.
type judge struct {
	schedule
	options sim.Options
}

// lookUntil plays a plan from look to look. At each, wanted gives the count at which to look next, or 0 to stop.
func (j judge) lookUntil(ctx context.Context, plan sim.Plan, wanted func(*sim.Findings) uint64) (*sim.Findings, error) {
	options := j.options
	options.Encounters = j.looks[0]
	findings, err := sim.Play(ctx, plan, options)
	for err == nil {
		next := wanted(findings)
		if next <= findings.Encounters() {
			break
		}
		err = findings.PlayUpTo(ctx, next)
	}
	return findings, err
}

// weigh gives a verdict its estimate, and returns the look that it wants next; 0 if it is decided.
// One that is decided stays so, while later looks sharpen its estimate.
func (j judge) weigh(v *Verdict, findings *sim.Findings, estimate sim.Estimate, e evidence) (next uint64) {
	v.Estimate, v.Encounters = estimate, Count(findings.Encounters())
	e.count, e.mean = float64(v.Encounters), float64(estimate.Value)
	if findings.Exact() {
		// The solver's last digits must not push an even fight past a limit of 50%.
		const steps = 1e9
		e.mean = math.Round(e.mean*steps) / steps
	}
	holds, decided := j.decide(e, v.Limits)
	if v.Passed, v.Decided = holds, decided || findings.Exact() || v.Decided && holds == v.Passed; v.Decided {
		return 0
	}
	return j.next(uint64(v.Encounters), func(count uint64) bool {
		e.count = float64(count)
		_, decided := j.decide(e, v.Limits)
		return decided
	})
}

// sharedPool plays the short jobs of several scenarios side by side, since each worker has to warm its own tables
// for each job. A long job gets all the workers.
type sharedPool struct {
	workers, scenarios int
	long               sync.Mutex
}

// Play implements sim.Runner.
func (p *sharedPool) Play(ctx context.Context, job *sim.Job, played func(encounters uint64)) (*sim.Counts, error) {
	const long = 50_000
	if job.To-job.From < long {
		return sim.Pool{Workers: max(1, p.workers/p.scenarios)}.Play(ctx, job, played)
	}
	p.long.Lock()
	defer p.long.Unlock()
	return sim.Pool{Workers: p.workers}.Play(ctx, job, played)
}

// figures judges claims on a scenario as it stands, and returns the run that it took.
func (j judge) figures(ctx context.Context, scenario *scenarios.Scenario, claims []*claim) (*sim.Result, error) {
	plan := sim.Plan{Variants: []*scenarios.Scenario{scenario}, Results: true}
	for _, c := range claims {
		plan.Measures = append(plan.Measures, c.Measure)
	}
	findings, err := j.lookUntil(ctx, plan, func(findings *sim.Findings) (next uint64) {
		for i, c := range claims {
			next = max(next, j.weigh(&c.Verdict, findings, findings.Mean(0, i), evidenceOf(scenario, findings, i, c.Metric)))
		}
		return next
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
	_, err = j.lookUntil(ctx, plan, func(findings *sim.Findings) uint64 {
		next := j.weigh(&c.Verdict, findings, findings.Contrast(0), evidence{variance: findings.Variance(0), floor: -1, ceiling: 1})
		// Nothing counts the uses of what holds all the time, so that is used if any encounter went differently for it.
		c.Unused = !passive || findings.Void(0)
		for uses := 1; uses < len(plan.Measures); uses++ {
			c.Unused = c.Unused && findings.Mean(0, uses).Value == 0
		}
		if !c.Unused {
			return next
		}
		c.Passed, c.Decided = false, findings.Void(0) || findings.Exact() || c.Encounters >= patience
		if c.Decided {
			return 0
		}
		return j.next(uint64(c.Encounters), func(count uint64) bool { return count >= patience })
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
