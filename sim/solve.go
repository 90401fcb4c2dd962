package sim

import (
	"context"
	"fmt"
	"math"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/exact"
)

// Solve gives the exact result of a small fight or day. Where it cannot, its error wraps exact.ErrTooLarge or
// exact.ErrLookahead.
func Solve(ctx context.Context, scenario *scenarios.Scenario) (*Result, error) {
	_, result, err := Exact{}.Solve(ctx, scenario, nil, true)
	return result, err
}

// Exact is the Solver that works a scenario out as a Markov chain.
type Exact struct {
	// MaxPaths, unless it is 0, replaces the limit exact.MaxPaths.
	MaxPaths int
}

// Solve implements Solver.
func (x Exact) Solve(ctx context.Context, scenario *scenarios.Scenario, readings []Reading, whole bool) (means []float64, result *Result, err error) {
	var s solution
	if scenario.Day != nil {
		s.Solution, err = exact.Day(ctx, scenario.Day, x.MaxPaths)
	} else {
		s.Solution, err = exact.Fight(ctx, scenario.Fight, x.MaxPaths)
	}
	switch {
	case ctx.Err() != nil:
		return nil, nil, fmt.Errorf("stopped before %s was solved: %w", scenario.Name, ctx.Err())
	case err != nil:
		return nil, nil, fmt.Errorf("%s: %w\nSample it instead: leave out --exact, and choose the accuracy with --precision or -n", scenario.Name, err)
	}
	for _, reading := range readings {
		means = append(means, float64(s.read(reading).Value))
	}
	if whole {
		result = s.result(scenario)
	}
	return means, result, nil
}

// solution gives an exact solution the shape of a tally.
type solution struct{ *exact.Solution }

func (s solution) column(i int) sample {
	return exactSample(s.Columns[i].Odds, s.Columns[i].Mean)
}

func (s solution) happened(i int) Estimate { return solved(s.Any(i)) }

func (s solution) read(reading Reading) Estimate {
	if reading.Any {
		return solved(s.Any(reading.Columns...))
	}
	var mean float64
	for _, ending := range reading.Endings {
		mean += float64(s.column(rules.Ending).share(is(ending)).Value)
	}
	for _, column := range reading.Columns {
		mean += s.Columns[column].Mean
	}
	return solved(mean)
}

func (s solution) result(scenario *scenarios.Scenario) *Result {
	r := describe(scenario, s)
	if r.Exact = true; r.RoundLimitRate.Value >= Noticeable {
		r.warnOfDraws(fmt.Sprintf("%.4g%% of", 100*r.RoundLimitRate.Value))
	}
	r.warnOfUnused(scenario, s)
	return r
}

// Noticeable is the least exact chance of a draw that is worth a reader's attention. Most fights have some.
const Noticeable = 1e-6

// Resolution is how finely an exact figure is given. Adding up millions of floats leaves noise some way below it.
const Resolution = 1e-12

// solved is an exact figure without that noise, so that a certainty is 1 and equal sides are equal.
func solved(value float64) Estimate { return Exactly(math.Round(value/Resolution) / (1 / Resolution)) }

func exactSample(odds dice.Odds, mean float64) sample {
	s := sample{exact: true}
	for _, outcome := range odds {
		s.add(float64(outcome.Value), outcome.Chance)
	}
	s.n = 1
	return s.withTotal(mean)
}

// solvedDistribution leaves out the values whose chances are below the Resolution.
func (s sample) solvedDistribution() Distribution {
	var odds dice.Odds
	for i, value := range s.values {
		if chance := solved(s.weights[i]).Value; chance > 0 {
			odds = append(odds, dice.Outcome{Value: int(value), Chance: float64(chance)})
		}
	}
	d := Distribution{Mean: s.estimate()}
	if odds != nil {
		d.Percentiles, d.Histogram = Spread(odds)
	}
	return d
}

// Spread gives the percentiles and the histogram of exact odds, which must not be empty.
func Spread(odds dice.Odds) (Percentiles, []Bar) {
	at := func(share float64) int64 {
		// Half of a d20 must end at 10, though ten twentieths may add up to a hair less.
		const hair = 1e-10
		for _, outcome := range odds {
			if share -= outcome.Chance; share < hair {
				return int64(outcome.Value)
			}
		}
		return int64(odds[len(odds)-1].Value)
	}
	bars := make([]Bar, len(odds))
	for i, outcome := range odds {
		bars[i] = Bar{int64(outcome.Value), Number(outcome.Chance)}
	}
	return Percentiles{bars[0].Value, at(0.05), at(0.25), at(0.5), at(0.75), at(0.95), bars[len(bars)-1].Value}, bars
}
