package cli

import (
	"context"
	"fmt"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
)

type run struct {
	scenarioFlags
	studyFlags
}

// Run plays the scenario and reports.
func (r *run) Run(c *console) error {
	var result *sim.Result
	err := r.carryOut(c, r.Seed, func(options sim.Options) (*reports.Report, error) {
		scenario, err := r.load(c)
		if err != nil {
			return nil, err
		}
		if scenario.Expects != nil {
			c.say(scenario.Expects.String() + ": warning: run does not enforce `expect`, so these bounds are not checked")
		}
		if result, err = sim.Run(c.ctx, scenario, options); err != nil {
			return nil, err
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

// interruption is Ctrl-C after some encounters.
type interruption struct{ *sim.Result }

func (i interruption) Error() string {
	return fmt.Sprintf("interrupted; these results are partial, from the first %d %ss", i.Encounters, i.Trial())
}

func (interruption) Unwrap() error { return context.Canceled }
