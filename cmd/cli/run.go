package cli

import (
	"context"
	"fmt"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

type run struct {
	scenarioFlags
	shardedFlags
	Watch bool `help:"Run again each time that the file, or one that it includes, is saved."`
}

// Run plays the scenario and reports.
func (r *run) Run(c *console) error {
	if r.Watch && c.merging == nil {
		return c.watch(r.Scenario, r.once)
	}
	return r.once(c)
}

func (r *run) once(c *console) error {
	var result *sim.Result
	err := r.carryOut(c, r.Seed, func(options sim.Options) (*reports.Report, error) {
		scenario, err := r.load(c)
		if err != nil {
			return nil, err
		}
		if len(scenario.Bounds) > 0 && !r.bundled(scenario) {
			c.say(scenario.Bounds[0].At.String() + ": note: `steelyard check` enforces these bounds; run only measures")
		}
		if result, err = sim.Run(c.ctx, scenario, options); err != nil {
			return nil, err
		}
		if result.Partial && r.Watch {
			return nil, context.Canceled
		}
		if result.Exact {
			return reports.OfRun(result, c.origin()), nil
		}
		return reports.OfRun(result, reports.Origin{Command: fmt.Sprint(r.again("run"), " -n ", result.Encounters), Replay: r.again("replay")}), nil
	})
	if err == nil && result.Partial {
		return interruption{result}
	}
	return err
}

// bundled reports whether the scenario came with the program, and so has bounds that are none of the user's business.
func (r *run) bundled(scenario *scenarios.Scenario) bool {
	return scenario.Source.Main.Name != r.Scenario
}

// interruption is Ctrl-C after some encounters.
type interruption struct{ *sim.Result }

func (i interruption) Error() string {
	return fmt.Sprintf("interrupted; these results are partial, from the first %d %ss", i.Encounters, i.Trial())
}

func (interruption) Unwrap() error { return context.Canceled }
