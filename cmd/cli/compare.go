package cli

import (
	"errors"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/compare"
)

type comparison struct {
	scenarioFlags
	Others  []string `arg:"" optional:"" help:"Scenarios to compare with the first."`
	Variant []string `placeholder:"'[NAME:] PATH=VALUE; ...'" sep:"none" help:"Compare the first scenario with itself after these changes. May be repeated."`
	scoringFlags
	studyFlags
}

// Run plays the variants and ranks them.
func (cmd *comparison) Run(c *console) error {
	if len(cmd.Others)+len(cmd.Variant) == 0 {
		return errors.New("give something to compare it with: another scenario, or a change as in --variant creatures.knight.weapon=mace " +
			"(--set changes every variant)")
	}
	return cmd.carryOut(c, cmd.Seed, func(options sim.Options) (*reports.Report, error) {
		study := compare.Study{Side: cmd.Side, Measures: cmd.measures()}
		for _, name := range append([]string{cmd.Scenario}, cmd.Others...) {
			scenario, err := (&scenarioFlags{Scenario: name, Set: cmd.Set}).load(c)
			if err != nil {
				return nil, err
			}
			study.Entries = append(study.Entries, compare.Entry{Scenario: scenario})
		}
		for _, changes := range cmd.Variant {
			study.Entries = append(study.Entries, compare.ParseEntry(study.Entries[0].Scenario, changes))
		}
		result, err := compare.Run(c.ctx, study, options)
		if err != nil {
			return nil, err
		}
		return reports.OfComparison(result, c.origin()), nil
	})
}
