// Package sim plays many encounters of a scenario on a pool of workers, and turns their tallies into estimates.
// A result depends only on the scenario, the seed and the number of encounters: never on the number of workers.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Version is this release of Steelyard.
const Version = "0.1.0"

// Limits and defaults of a run.
const (
	MaxEncounters = 1_000_000_000_000
	MaxWorkers    = 1024
	// DefaultPrecision and MinPrecision are in percentage points.
	DefaultPrecision, MinPrecision = 0.1, 0.0001
	// Pilot is the number of encounters from which a precision gets its count.
	Pilot = 10_000
)

// Options say how many encounters to play, and how.
type Options struct {
	// Encounters is the number to play. If it is 0, Precision decides.
	Encounters uint64
	// Precision is the half-width wanted for the 95% interval of every win rate, in percentage points; 0 is DefaultPrecision.
	Precision float64
	Seed      uint64
	// Workers is the number of goroutines; 0 is one for each processor.
	Workers int
	// Progress, if set, is told how many encounters are done out of how many, by one goroutine at a time.
	Progress func(done, total uint64)
}

func (o Options) check() error {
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
	if err := options.check(); err != nil {
		return nil, err
	}
	workers := cmp.Or(options.Workers, runtime.GOMAXPROCS(0))
	b := batch{scenario: scenario, seed: options.Seed}
	total := tally.New(scenario.Roster())
	playUpTo := func(count uint64) {
		b.from, b.to = b.to, count
		b.played = report(options.Progress, b.from, b.to)
		total.Merge(b.play(ctx, workers))
	}
	playUpTo(cmp.Or(options.Encounters, Pilot))
	if options.Encounters == 0 && total.Encounters == Pilot {
		playUpTo(needed(scenario, total, cmp.Or(options.Precision, DefaultPrecision)/100))
	}
	if total.Encounters == 0 {
		return nil, fmt.Errorf("stopped before any encounter was played: %w", ctx.Err())
	}
	result := summarise(scenario, total)
	result.Seed, result.Partial = options.Seed, total.Encounters < b.to
	return result, nil
}

func report(progress func(done, total uint64), done, total uint64) func(encounters uint64) {
	if progress == nil {
		return nil
	}
	var reporting sync.Mutex
	return func(encounters uint64) {
		reporting.Lock()
		defer reporting.Unlock()
		done += encounters
		progress(done, total)
	}
}

// needed is the count at which every win rate, and the draw rate, has an interval no wider than wanted.
// The pilot may be off, so each rate is taken as near one half as it could plausibly be.
func needed(scenario *scenarios.Scenario, pilot *tally.Tally, halfWidth float64) uint64 {
	const plausible, step = 4, 1000
	fight := scenario.Roster()
	counts := []uint64{pilot.Columns[rules.FirstWon].Count(1), draws(fight, pilot)}
	for side := range fight.Sides {
		counts = append(counts, pilot.Columns[rules.Ending].Count(side))
	}
	if scenario.Day != nil {
		for _, step := range scenario.Day.Steps {
			counts = append(counts, pilot.Columns[step.Column+rules.StepStanding].Count(0))
		}
	}
	variance := 0.0
	for _, count := range counts {
		low, high := wilson(float64(count)/Pilot, Pilot, plausible)
		p := min(max(0.5, low), high)
		variance = max(variance, p*(1-p))
	}
	return max(Pilot, step*uint64(math.Ceil(z95*z95*variance/(halfWidth*halfWidth)/step)))
}

func draws(fight *rules.Fight, t *tally.Tally) uint64 {
	return t.Columns[rules.Ending].Count(fight.AllFell()) + t.Columns[rules.Ending].Count(fight.OutOfRounds())
}
