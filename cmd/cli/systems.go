package cli

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/systems"
)

type compareSystems struct {
	Scenarios []string `arg:"" optional:"" help:"Your own fight, written once for each of two or three systems (default: four built-in match-ups)."`
	Set       []string `placeholder:"SYSTEM.PATH=VALUE" sep:"none" help:"Change a value for one system, as in d20.house_rules.die=3d6. May be repeated."`
	Seed      whole    `placeholder:"S" default:"1" help:"The same seed gives the same dice (default 1)."`
	studyFlags
}

// Help implements kong.HelpProvider.
func (*compareSystems) Help() string {
	return fmt.Sprintf("Here --precision is %v by default. The odds of a roll are always exact, and the fights always sampled.", systems.DefaultPrecision)
}

// Run compares the systems and reports.
func (s *compareSystems) Run(c *console) error {
	return s.carryOut(c, s.Seed, func(options sim.Options) (*reports.Report, error) {
		request := systems.Request{Changes: s.Set}
		for _, name := range s.Scenarios {
			own, err := scenarios.Open(name)
			if err != nil {
				return nil, err
			}
			request.Own = append(request.Own, own)
		}
		comparison, err := systems.Compare(c.ctx, request, options)
		if err != nil {
			return nil, err
		}
		return reports.OfSystems(comparison, c.origin()), nil
	})
}
