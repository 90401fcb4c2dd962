// Package sweep plays a scenario at each value of one or two of its settings, all on the same dice.
package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// DefaultPrecision is in percentage points.
const DefaultPrecision = 0.5

// Study is a sweep to be made.
type Study struct {
	Scenario *scenarios.Scenario
	// Axes are one or two.
	Axes []Axis
	// Side is that whose win rate is followed; by default the first.
	Side string
	// Measures are followed too, as the rounds always are.
	Measures []sim.Measure
}

// Result is a sweep.
type Result struct {
	sim.Basis
	Scenario string `json:"scenario"`
	Side     string `json:"side"`
	Axes     []Axis `json:"axes"`
	// Trend is that of the side's win rate; it is empty unless there is one axis, whose values have an order.
	Trend Trend `json:"trend,omitempty"`
	// Points go through the values of the last axis for each value of the first.
	Points   []Point  `json:"points"`
	Warnings []string `json:"warnings"`
}

// Set is a value for each of some paths.
type Set map[string]Value

// Point is the scenario at one setting.
type Point struct {
	Set Set `json:"set"`
	// Measures are the side's win rate, the rounds, and any that were asked for.
	// With one axis, each has its change from the point before.
	Measures []sim.Score `json:"measures"`
	Result   *sim.Result `json:"result"`
}

// WinRate is that of the side followed.
func (p Point) WinRate() sim.Estimate { return p.Measures[0].Mean }

// Changes are the PATH=VALUE that make a setting, in the order of the axes.
func (s Set) Changes(axes ...Axis) (changes []string) {
	for _, axis := range axes {
		changes = append(changes, axis.Change(s[axis.Path]))
	}
	return changes
}

// Run makes the sweep.
func Run(ctx context.Context, study Study, options sim.Options) (*Result, error) {
	sets, variants, err := study.Compile(ctx, options.Workers)
	if err != nil {
		return nil, err
	}
	side, err := sim.SideOf(variants[0], study.Side)
	if err != nil {
		return nil, err
	}
	plan := sim.Plan{Variants: variants, Results: true, Measures: sim.Scoring(side, study.Measures)}
	for i := 1; i < len(variants) && len(study.Axes) == 1; i++ {
		plan.Against(i, i-1)
	}
	options.Precision = cmp.Or(options.Precision, DefaultPrecision)
	findings, err := sim.Play(ctx, plan, options)
	if err != nil {
		return nil, err
	}
	result := &Result{Basis: findings.Basis(), Scenario: study.Scenario.Name, Side: side, Axes: study.Axes, Points: make([]Point, len(sets))}
	outcomes := make([]sim.Outcome, len(sets))
	// A result that has to explain an unused ability takes some play of its own.
	if err := sim.Each(ctx, len(sets), options.Workers, func(i int) error {
		result.Points[i] = Point{sets[i], findings.Scores(i), findings.Result(i)}
		outcomes[i] = sim.Outcome{Label: strings.Join(sets[i].Changes(study.Axes...), ", "), Scenario: variants[i], Result: result.Points[i].Result}
		return nil
	}); err != nil {
		return nil, err
	}
	if len(study.Axes) == 1 && study.Axes[0].Ordered {
		result.Trend = TrendOf(findings, len(sets))
	}
	result.Warnings = sim.Warnings(outcomes, study.Scenario)
	for _, axis := range study.Axes {
		if result.ignores(axis) {
			result.Warnings = append(result.Warnings, Idle(axis))
		}
	}
	return result, nil
}

// Idle is the warning for an axis whose values all play alike.
func Idle(axis Axis) string {
	return fmt.Sprintf("%s made no difference at all; check that the path leads to something that the fight uses", axis.Path)
}

// ignores reports whether every point played out just as the one that has an axis's first value and is otherwise the same.
func (r *Result) ignores(axis Axis) bool {
	firsts := map[string]Point{}
	others := slices.DeleteFunc(slices.Clone(r.Axes), func(other Axis) bool { return other.Path == axis.Path })
	for _, point := range r.Points {
		key := fmt.Sprint(point.Set.Changes(others...))
		if first, seen := firsts[key]; !seen {
			firsts[key] = point
		} else if !sameFight(first.Result, point.Result) {
			return false
		}
	}
	return len(axis.Values) > 1
}

func sameFight(a, b *sim.Result) bool {
	return a.Rounds.Mean == b.Rounds.Mean && slices.Equal(a.Sides, b.Sides) && slices.EqualFunc(a.Combatants, b.Combatants,
		func(a, b sim.Combatant) bool {
			return a.DamageDealt.Mean == b.DamageDealt.Mean && a.HealthLeft.Mean == b.HealthLeft.Mean
		})
}

// Compile gives every setting of the axes, and the scenario at each.
func (s Study) Compile(ctx context.Context, workers int) ([]Set, []*scenarios.Scenario, error) {
	if err := s.check(); err != nil {
		return nil, nil, err
	}
	var sets []Set
	for _, value := range s.Axes[0].Values {
		if len(s.Axes) == 1 {
			sets = append(sets, Set{s.Axes[0].Path: value})
			continue
		}
		for _, other := range s.Axes[1].Values {
			sets = append(sets, Set{s.Axes[0].Path: value, s.Axes[1].Path: other})
		}
	}
	var variants []sim.Variant
	for _, set := range sets {
		variants = append(variants, sim.VariantOf(s.Scenario, set.Changes(s.Axes...)...))
	}
	// Variants are checked only in what they fight with, so a misspelt path could pass unless one is checked in full.
	_, err := variants[0].Source.Compile(variants[0].Changes...)
	if err != nil {
		return nil, nil, fmt.Errorf("with %s:\n%w", strings.Join(sets[0].Changes(s.Axes...), ", "), err)
	}
	compiled, err := sim.Compile(ctx, variants, workers)
	if failed, is := errors.AsType[*sim.VariantError](err); is {
		err = fmt.Errorf("with %s:\n%w", strings.Join(sets[failed.Variant].Changes(s.Axes...), ", "), err)
	}
	return sets, compiled, err
}

func (s Study) check() error {
	points := 1
	for _, axis := range s.Axes {
		points *= len(axis.Values)
	}
	switch {
	case len(s.Axes) < 1 || len(s.Axes) > 2:
		return fmt.Errorf("a sweep varies one value or two, but this one has %d", len(s.Axes))
	case len(s.Axes) == 2 && source.Key(s.Axes[0].Path) == source.Key(s.Axes[1].Path):
		return fmt.Errorf("%s is varied twice; give all its values at once, as in =1..3,10", s.Axes[0].Path)
	case points < 1 || points > MaxPoints:
		return fmt.Errorf("a sweep can have from 1 to %d points, but this one has %d", MaxPoints, points)
	}
	return nil
}
