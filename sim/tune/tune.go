// Package tune finds the value of a setting that brings a side's win rate nearest a target.
//
// It tries every value, since the curve may turn. They race on dice of their own: each is played a little, and those that
// could still be nearest are played more. The winner and its neighbours are then measured on the dice of an ordinary run.
package tune

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/sweep"
)

// DefaultPrecision is in percentage points.
const DefaultPrecision = 0.25

// Target is a win rate to aim for.
type Target struct {
	// Side is the first if it is empty.
	Side    string     `json:"side"`
	WinRate sim.Number `json:"win_rate"`
}

// ParseTarget reads SIDE=RATE, or a rate alone. A rate is a percentage or a fraction: 50% or 0.5.
func ParseTarget(text string) (target Target, err error) {
	written := text
	if at := strings.LastIndex(text, "="); at >= 0 {
		target.Side, written = strings.TrimSpace(text[:at]), text[at+1:]
	}
	digits, percent := strings.CutSuffix(strings.TrimSpace(written), "%")
	rate, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	switch {
	case err != nil:
		return target, fmt.Errorf("write a target as SIDE=RATE, as in red=50%%, but found %q", text)
	case percent:
		rate /= 100
	case rate > 1 && rate <= 100:
		return target, fmt.Errorf("%s is ambiguous for a rate; write %[1]s%%", digits)
	}
	target.WinRate = sim.Number(rate)
	return target, target.check()
}

func (t Target) check() error {
	if !(t.WinRate >= 0 && t.WinRate <= 1) {
		return fmt.Errorf("a target is a win rate from 0%% to 100%%")
	}
	return nil
}

// miss is how far a rate is from the target.
func (t Target) miss(rate sim.Number) float64 { return math.Abs(float64(rate - t.WinRate)) }

// Study is a value to be tuned.
type Study struct {
	Scenario *scenarios.Scenario
	Axis     sweep.Axis
	Target   Target
}

// Result is the value found. Its Basis is that of Best.
type Result struct {
	sim.Basis
	Scenario string     `json:"scenario"`
	Target   Target     `json:"target"`
	Axis     sweep.Axis `json:"axis"`
	Best     Point      `json:"best"`
	// Neighbours are the values on each side of Best; or, of values that have no order, the next nearest the target.
	Neighbours []Point `json:"neighbours"`
	// InRange is false if every value gives a win rate on the same side of the target, and Best clearly so.
	InRange bool `json:"in_range"`
	// Trend is along the axis; it is empty if the values have no order.
	Trend sweep.Trend `json:"trend,omitempty"`
	// Curve has every value, in the order of the axis. Those far from the target were played less.
	Curve    []Point  `json:"curve"`
	Warnings []string `json:"warnings"`
}

// Point is the scenario at one value.
type Point struct {
	Set     sweep.Set    `json:"set"`
	WinRate sim.Estimate `json:"win_rate"`
	// Result is what a run of it gives. The Curve has none.
	Result *sim.Result `json:"result,omitempty"`
}

// tuner is a study under way. Values go by their places on the axis.
type tuner struct {
	*Result
	options  sim.Options
	variants []*scenarios.Scenario
	measures []sim.Measure
	// measured has the findings of each value that has been measured in full.
	measured map[int]*sim.Findings
}

// Run tunes the value.
func Run(ctx context.Context, study Study, options sim.Options) (*Result, error) {
	if err := study.Target.check(); err != nil {
		return nil, err
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	axis := study.Axis.Sorted()
	sets, variants, err := sweep.Study{Scenario: study.Scenario, Axes: []sweep.Axis{axis}}.Compile(ctx, options.Workers)
	if err != nil {
		return nil, err
	}
	if study.Target.Side, err = sim.SideOf(variants[0], study.Target.Side); err != nil {
		return nil, err
	}
	options.Precision = cmp.Or(options.Precision, DefaultPrecision)
	t := &tuner{Result: &Result{Scenario: study.Scenario.Name, Target: study.Target, Axis: axis, Neighbours: []Point{}, Warnings: []string{}},
		options: options, variants: variants, measures: sim.Scoring(study.Target.Side, nil), measured: map[int]*sim.Findings{}}
	for _, set := range sets {
		t.Curve = append(t.Curve, Point{Set: set})
	}
	best, err := t.race(ctx)
	if err == nil {
		best, err = t.settle(ctx, best)
	}
	if err != nil {
		return nil, err
	}
	t.conclude(best, study.Scenario)
	return t.Result, nil
}

// race fills in the curve, and returns the value that came nearest.
func (t *tuner) race(ctx context.Context) (int, error) {
	const firstBudget, leastFirst, mostFirst, growth = 400_000, 2_000, 20_000, 4
	options, field := t.options, make([]int, len(t.variants))
	for i := range field {
		field[i] = i
	}
	full := options.Enough(DefaultPrecision)
	options.First, options.Encounters = sim.FreshDice, min(max(firstBudget/uint64(len(field)), leastFirst), mostFirst, full)
	for opening := true; ; opening = false {
		plan := sim.Plan{Measures: t.measures}
		for i, value := range field {
			if plan.Variants = append(plan.Variants, t.variants[value]); opening && i > 0 {
				plan.Against(i, i-1)
			}
		}
		findings, err := sim.Play(ctx, plan, options)
		if err != nil {
			return 0, err
		}
		for i, value := range field {
			t.Curve[value].WinRate = findings.Mean(i, 0)
		}
		if opening {
			t.survey(findings)
		}
		if field = t.contenders(field, findings); len(field) == 1 || findings.Exact() || options.Encounters == full {
			return field[0], nil
		}
		options.Encounters = min(growth*options.Encounters, full)
	}
}

// survey reads the shape of the curve from findings that have every value.
func (t *tuner) survey(findings *sim.Findings) {
	if t.Axis.Ordered {
		t.Trend = sweep.TrendOf(findings, len(t.variants))
	}
	idle := len(t.variants) > 1
	for i := 1; i < len(t.variants) && idle; i++ {
		idle = !slices.ContainsFunc(findings.Scores(i), func(s sim.Score) bool { return *s.Change != sim.Estimate{} })
	}
	if idle {
		t.Warnings = append(t.Warnings, sweep.Idle(t.Axis))
	}
}

// contenders are the values of a field that could be nearest the target, the likeliest first.
// Along a plateau they all could, and then the nearest half will do as well as the rest.
func (t *tuner) contenders(field []int, findings *sim.Findings) (kept []int) {
	const wary, few = 4, 4
	closest, bar := map[int]float64{}, 1.0
	for i, value := range field {
		rate := findings.At(wary).Mean(i, 0)
		closest[value] = t.Target.miss(min(max(t.Target.WinRate, rate.Low), rate.High))
		bar = min(bar, max(t.Target.miss(rate.Low), t.Target.miss(rate.High)))
	}
	kept = t.nearestFirst(slices.DeleteFunc(slices.Clone(field), func(value int) bool { return closest[value] > bar }))
	return kept[:min(len(kept), max(few, len(field)/2))]
}

// nearestFirst sorts values. Of those that are level, as at 0% or 100%, it puts first the one that the trend favours.
func (t *tuner) nearestFirst(values []int) []int {
	return slices.SortedFunc(slices.Values(values), func(a, b int) int {
		rate := t.Curve[a].WinRate.Value
		if t.Trend == sweep.Rising && rate < t.Target.WinRate || t.Trend == sweep.Falling && rate > t.Target.WinRate {
			return cmp.Or(t.nearer(a, b), b-a)
		}
		return cmp.Or(t.nearer(a, b), a-b)
	})
}

func (t *tuner) nearer(a, b int) int {
	return cmp.Compare(t.Target.miss(t.Curve[a].WinRate.Value), t.Target.miss(t.Curve[b].WinRate.Value))
}

// settle measures a value and its neighbours in full. Where one of those proves nearer, it takes the value's place.
func (t *tuner) settle(ctx context.Context, best int) (int, error) {
	for {
		near := append([]int{best}, t.neighbours(best)...)
		fresh := slices.DeleteFunc(slices.Clone(near), func(value int) bool { return t.measured[value] != nil })
		for _, value := range fresh {
			findings, err := sim.Play(ctx, sim.Plan{Variants: t.variants[value : value+1], Results: true}, t.options)
			if err != nil {
				return 0, err
			}
			sides := findings.Result(0).Sides
			t.measured[value] = findings
			t.Curve[value].WinRate = sides[slices.IndexFunc(sides, func(s sim.Side) bool { return source.Key(s.Name) == source.Key(t.Target.Side) })].WinRate
		}
		nearest := slices.MinFunc(near, t.nearer)
		if nearest == best && len(fresh) == 0 {
			return best, nil
		}
		best = nearest
	}
}

func (t *tuner) neighbours(value int) (near []int) {
	const runnersUp = 2
	for other := range t.Curve {
		if other != value && (!t.Axis.Ordered || other == value-1 || other == value+1) {
			near = append(near, other)
		}
	}
	if !t.Axis.Ordered {
		near = t.nearestFirst(near)[:min(len(near), runnersUp)]
	}
	return near
}

func (t *tuner) conclude(best int, loaded *scenarios.Scenario) {
	var outcomes []sim.Outcome
	inFull := func(value int) Point {
		point := t.Curve[value]
		point.Result = t.measured[value].Result(0)
		outcomes = append(outcomes, sim.Outcome{Label: t.Axis.Change(t.Axis.Values[value]), Scenario: t.variants[value], Result: point.Result})
		return point
	}
	t.Best, t.Basis = inFull(best), t.measured[best].Basis()
	for _, value := range t.neighbours(best) {
		t.Neighbours = append(t.Neighbours, inFull(value))
	}
	target := t.Target.WinRate
	reached := slices.ContainsFunc(t.Curve, func(p Point) bool { return p.WinRate.Value >= target }) || t.Best.WinRate.High >= target
	t.InRange = reached && (slices.ContainsFunc(t.Curve, func(p Point) bool { return p.WinRate.Value <= target }) || t.Best.WinRate.Low <= target)
	t.Warnings = append(sim.Warnings(outcomes, loaded), t.Warnings...)
}

// Rival is a neighbour that may be as near the target as Best, for all that their intervals can tell; nil if there is none.
func (r *Result) Rival() *Point {
	farthest := max(r.Target.miss(r.Best.WinRate.Low), r.Target.miss(r.Best.WinRate.High))
	for i, other := range r.Neighbours {
		if r.Target.miss(min(max(r.Target.WinRate, other.WinRate.Low), other.WinRate.High)) <= farthest {
			return &r.Neighbours[i]
		}
	}
	return nil
}
