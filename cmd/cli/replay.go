package cli

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
)

type replay struct {
	scenarioFlags
	Encounter whole `placeholder:"I" default:"0" help:"Which encounter of a run with this seed, from 0."`
	Field     bool  `help:"Draw the field whenever it has changed (d10 only)."`
	outputFlags

	// An encounter does not depend on these. They are taken so that the command line of a run can be used as it is.
	Encounters *whole  `short:"n" hidden:""`
	Precision  *points `hidden:""`
	Workers    *whole  `hidden:""`
}

// Run tells the encounter.
func (r *replay) Run(c *console) error {
	scenario, err := r.load(c)
	if err != nil {
		return err
	}
	if r.Field && !scenario.Roster().Terms.Field {
		return fmt.Errorf("%s has no positions, so there is no field to draw", scenario.System)
	}
	if err := r.prepare(); err != nil {
		return err
	}
	return r.deliver(c, reports.OfStory(sim.Replay(scenario, uint64(r.Seed), uint64(r.Encounter)), r.Field, c.origin()))
}
