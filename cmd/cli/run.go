package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
)

type run struct {
	scenarioFlags
	samplingFlags
	Format reports.Format `enum:"text,json,csv,markdown" default:"text" help:"One of text, json, csv and markdown."`
	Out    string         `placeholder:"DIR" help:"Also write index.html, the charts and result.json into this folder."`
}

// Run plays the scenario and reports.
func (r *run) Run(c *console) error {
	options, err := r.options(r.Seed)
	if err != nil {
		return err
	}
	scenario, err := r.load(c)
	if err != nil {
		return err
	}
	if scenario.Expects != nil {
		c.say(scenario.Expects.String() + ": warning: run does not enforce `expect`, so these bounds are not checked")
	}
	// Made first, so that a long run is not played for a folder that cannot be.
	if r.Out != "" {
		if err := os.MkdirAll(r.Out, 0o777); err != nil {
			return fmt.Errorf("cannot make the folder for --out: %w", err)
		}
	}
	var finish func(result *sim.Result)
	options.Progress, finish = c.progress()
	result, err := sim.Run(c.ctx, scenario, options)
	if err != nil {
		return err
	}
	finish(result)
	origin := reports.Origin{Command: fmt.Sprint(r.again("run"), " -n ", result.Encounters), Replay: r.again("replay")}
	if err := reports.Write(c.stdout, r.Format, result, origin); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		c.say("warning: " + warning)
	}
	if r.Out != "" {
		if err := reports.Save(r.Out, result, origin); err != nil {
			return err
		}
		c.say("Wrote " + filepath.Join(r.Out, "index.html"))
	}
	if result.Partial {
		return interruption{result}
	}
	return nil
}

// interruption is Ctrl-C after some encounters.
type interruption struct{ *sim.Result }

func (i interruption) Error() string {
	return fmt.Sprintf("interrupted; these results are partial, from the first %d %ss", i.Encounters, i.Trial())
}

func (interruption) Unwrap() error { return context.Canceled }

// progress shows a bar, and then the time taken, if standard error is a terminal.
func (c *console) progress() (update func(done, total uint64), finish func(result *sim.Result)) {
	if file, ok := c.stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil, func(*sim.Result) {}
	}
	const patience = 200 * time.Millisecond
	var bar *progressbar.ProgressBar
	began := time.Now()
	update = func(done, total uint64) {
		// A new total is the run that follows a pilot.
		if time.Since(began) > patience && (bar == nil || bar.GetMax64() != int64(total)) {
			bar = progressbar.NewOptions64(int64(total), progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription("Playing"),
				progressbar.OptionThrottle(patience/2), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(20),
				// Without a count, nothing is drawn until 1% is done.
				progressbar.OptionShowCount())
		}
		if bar != nil {
			_ = bar.Set64(int64(done)) // A terminal that cannot be written to is no reason to stop.
		}
	}
	return update, func(result *sim.Result) {
		if bar != nil {
			_ = bar.Clear()
		}
		c.say(fmt.Sprintf("Played %d %ss in %.2f s.", result.Encounters, result.Trial(), time.Since(began).Seconds()))
	}
}
