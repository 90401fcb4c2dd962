package cli

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
)

type replay struct {
	scenarioFlags
	Encounter whole          `placeholder:"I" default:"0" help:"Which encounter of a run with this seed, from 0."`
	Format    reports.Format `enum:"text,json" default:"text" help:"Either text or json."`
	Field     bool           `help:"Draw the field whenever it has changed (d10 only)."`
}

// Run tells the encounter.
func (r *replay) Run(c *console) error {
	scenario, err := r.load(c)
	if err != nil {
		return err
	}
	write := reports.WriteStory
	if r.Field {
		if write = reports.WriteStoryWithField; !scenario.Fight.Terms.Field {
			return fmt.Errorf("%s has no positions, so there is no field to draw", scenario.System)
		}
	}
	return write(c.stdout, r.Format, sim.Replay(scenario, uint64(r.Seed), uint64(r.Encounter)))
}
