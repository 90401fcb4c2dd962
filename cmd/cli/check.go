package cli

import (
	"errors"
	"io"
	"os"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/check"
)

// errFailed is a check that ran and did not pass. Its report has said why.
var errFailed = errors.New("the check failed")

type gate struct {
	Paths         []string `arg:"" help:"Scenario files, folders to search at any depth, or bundled scenarios."`
	Baseline      string   `placeholder:"FILE" help:"Also fail if a figure has drifted from those saved in this file."`
	Update        bool     `help:"Write the baseline, in place of checking for drift."`
	Tolerance     points   `placeholder:"POINTS" help:"How far a rate may drift (default: as the baseline says; 2 for a new one)."`
	MeanTolerance points   `placeholder:"PERCENT" help:"How far a mean may drift (default: as the baseline says; 5 for a new one)."`
	Against       string   `placeholder:"DIR" help:"Also report before and after, against this checkout of the base branch."`
	Junit         string   `placeholder:"FILE" help:"Also write JUnit XML to this file."`
	Markdown      string   `placeholder:"FILE" help:"Also write the report as Markdown to this file."`
	Set           []string `placeholder:"PATH=VALUE" sep:"none" help:"Change a value of every scenario first, as for run."`
	Seed          whole    `placeholder:"S" default:"1" help:"The same seed gives the same dice (default 1)."`
	studyFlags
}

// Help adds to the command's own page of help.
func (*gate) Help() string {
	return "Each scenario is played only until its bounds are decided, so here -n is the cap on that (default 2,000,000). " +
		"--precision is that of the changes in win rate under --against (default 0.25).\n\n" +
		"The exit status is 0 if all passed, 1 if something failed, and 2 if a file is broken or there is nothing to check."
}

// Run checks the suite. Every report is written before a failure or a broken file ends the command.
func (g *gate) Run(c *console) error {
	annotations := io.Discard
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		// Standard output holds nothing but the result, where that is for another program.
		if annotations = c.stderr; g.Format == reports.Text {
			annotations, c.stdout = c.stdout, reports.JobLog{Writer: c.stdout}
		}
		c.stderr = reports.JobLog{Writer: c.stderr}
	}
	var result *check.Result
	err := g.carryOut(c, g.Seed, func(options sim.Options) (report *reports.Report, err error) {
		result, err = check.Run(c.ctx, g.Paths, check.Options{Options: options, Changes: g.Set, Baseline: g.Baseline, Update: g.Update,
			Tolerance: check.Tolerance{Points: sim.Number(g.Tolerance), Percent: sim.Number(g.MeanTolerance)}, Against: g.Against})
		if err != nil {
			return nil, err
		}
		report = reports.OfCheck(result, c.origin())
		return report, g.saveFiles(result, report)
	})
	if err != nil {
		return err
	}
	if err := errors.Join(reports.WriteAnnotations(annotations, result, os.Getenv("GITHUB_WORKSPACE")), result.Err()); err != nil || result.Passed {
		return err
	}
	return errFailed
}

func (g *gate) saveFiles(result *check.Result, report *reports.Report) error {
	var faults []error
	save := func(wanted bool, path string, render func(io.Writer) error) {
		if wanted {
			faults = append(faults, reports.SaveFile(path, render))
		}
	}
	save(result.Updated != nil, g.Baseline, func(w io.Writer) error { return reports.WriteJSON(w, result.Updated) })
	save(g.Junit != "", g.Junit, func(w io.Writer) error { return reports.WriteJUnit(w, result) })
	save(g.Markdown != "", g.Markdown, func(w io.Writer) error { return report.Write(w, reports.Markdown) })
	return errors.Join(faults...)
}
