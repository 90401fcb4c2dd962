package cli

import (
	"errors"
	"fmt"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/check"
)

type validate struct {
	Files []string `arg:"" help:"Scenario files, files of shared definitions, or bundled scenarios."`
	Set   []string `placeholder:"PATH=VALUE" sep:"none" help:"Change a value first, as for run."`
}

// Run checks every file, so that one that is broken does not hide the others.
func (v *validate) Run(c *console) error {
	var faults []error
	for _, name := range v.Files {
		faults = append(faults, v.check(c, name))
	}
	return errors.Join(faults...)
}

func (v *validate) check(c *console, name string) error {
	text, err := scenarios.Open(name)
	if err != nil {
		return err
	}
	scenario, err := text.Check(v.Set...)
	if err == nil {
		err = check.Validate(scenario)
	}
	if err != nil {
		return err
	}
	c.warnOf(scenario)
	holds := "definitions only: it has no sides, so it can be included but not run"
	if day := scenario.Day; day != nil {
		holds = fmt.Sprintf("%d combatants in a %d-step day", len(day.Roster.Combatants), len(day.Steps))
	} else if fight := scenario.Fight; fight != nil {
		holds = fmt.Sprintf("%d combatants on %d sides", len(fight.Combatants), len(fight.Sides))
	}
	builds, err := text.Builds(v.Set...)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout, "%s is valid (%s, %s)\n", reports.Plain(name), scenario.System, holds)
	for _, build := range builds {
		err = errors.Join(err, reports.WriteBuild(c.stdout, build))
	}
	return err
}
