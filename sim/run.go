// Package sim plays many encounters, and turns their tallies into estimates.
//
// [Run] plays one scenario. [Play] plays several variants on the same dice, which is what every study is made of.
// Both give a [Job] to a [Runner]. A result depends only on the scenarios, the seed and the number of encounters:
// never on the runner or the number of workers.
package sim

import (
	"context"
	"fmt"
	"sync"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// Version is this release of Steelyard.
const Version = "0.1.0"

// Limits and defaults of a run.
const (
	MaxEncounters = 1_000_000_000_000
	MaxWorkers    = 1024
	// DefaultPrecision and MinPrecision are in percentage points.
	DefaultPrecision, MinPrecision = 0.1, 0.0001
	// Pilot is the number of encounters from which a precision gets its count. A plan of many variants has a smaller one.
	Pilot = 10_000
)

// Options say how many encounters to play, and how.
type Options struct {
	// Encounters is the number to play of each variant. If it is 0, Precision decides.
	Encounters uint64
	// Precision is the half-width wanted for the 95% interval of every win rate or difference, in percentage points;
	// 0 is DefaultPrecision.
	Precision float64
	Seed      uint64
	// First is the index of the first encounter. FreshDice is one that no study reaches from 0.
	First uint64
	// Workers is the number of goroutines; 0 is one for each processor.
	Workers int
	// Runner plays the jobs; nil is a Pool of Workers.
	Runner Runner
	// Sliced says that the Runner plays only a slice of each job, as a shard does, and the result rests on that alone.
	Sliced bool
	// Solver, if set, gives exact answers, and nothing is sampled.
	Solver Solver
	// Progress, if set, is told how many encounters are done out of how many, by one goroutine at a time.
	// A study may go through several totals.
	Progress func(done, total uint64)
}

// FreshDice is the Options.First with which to measure again a winner that was picked from many.
const FreshDice = MaxEncounters

// Check reports what is wrong with the options. Run and Play call it.
func (o Options) Check() error {
	switch {
	case o.Encounters > MaxEncounters:
		return fmt.Errorf("a run can have %d encounters at most", uint64(MaxEncounters))
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return fmt.Errorf("the number of workers must be from 1 to %d", MaxWorkers)
	case o.Precision != 0 && !(o.Precision >= MinPrecision && o.Precision <= 50):
		return fmt.Errorf("the precision must be from %.4f to 50 percentage points", MinPrecision)
	}
	return nil
}

// Run plays a scenario; of a day, each whole day counts as one encounter. If the context ends first, it returns what has been played, marked as Partial.
func Run(ctx context.Context, scenario *scenarios.Scenario, options Options) (*Result, error) {
	findings, err := play(ctx, Plan{Variants: []*scenarios.Scenario{scenario}, Results: true}, options)
	switch {
	case err == nil:
		return findings.Result(0), nil
	case findings == nil || ctx.Err() == nil:
		return nil, err
	case findings.Encounters() == 0:
		return nil, fmt.Errorf("stopped before there was anything to report: %w", ctx.Err())
	}
	result := findings.Result(0)
	result.Partial = true
	return result, nil
}

// Reporter gives a function that any goroutine may call with each lot that it finishes. It adds them to those done
// already, and tells Progress.
func (o Options) Reporter(done, total uint64) func(encounters uint64) {
	if o.Progress == nil {
		return func(uint64) {}
	}
	var reporting sync.Mutex
	return func(encounters uint64) {
		reporting.Lock()
		defer reporting.Unlock()
		done += encounters
		o.Progress(done, total)
	}
}
