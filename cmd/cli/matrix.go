package cli

import (
	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/matrix"
)

type roundRobin struct {
	scenarioFlags
	Creatures []string `arg:"" optional:"" help:"Who takes part, such as ogre or 'goblin x3' (default: all that the scenario defines or fields)."`
	Bestiary  bool     `help:"Add every built-in creature."`
	shardedFlags
}

// Help implements kong.HelpProvider.
func (*roundRobin) Help() string {
	return "In place of a scenario, name a system for its bestiary. The default precision is 0.5. Of a day, only the creatures are taken."
}

// Run plays every pair.
func (m *roundRobin) Run(c *console) error {
	return m.carryOut(c, m.Seed, func(options sim.Options) (*reports.Report, error) {
		text, err := c.openOrBestiary(m.Scenario)
		if err != nil {
			return nil, err
		}
		result, err := matrix.Run(c.ctx, matrix.Request{Source: text, Changes: m.Set, Creatures: m.Creatures, Bestiary: m.Bestiary}, options)
		if err != nil {
			return nil, err
		}
		return reports.OfMatrix(result, c.origin()), nil
	})
}
