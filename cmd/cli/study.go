package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
)

// outputFlags say where a report goes.
type outputFlags struct {
	Format reports.Format `enum:"text,json,csv,markdown" default:"text" help:"One of text, json, csv and markdown."`
	Out    string         `placeholder:"DIR" help:"Also write index.html, the charts and result.json into this folder."`
}

// studyFlags are those of every command that plays many encounters.
type studyFlags struct {
	samplingFlags
	outputFlags
}

// carryOut runs a study and delivers its report.
func (f *studyFlags) carryOut(c *console, seed whole, study func(sim.Options) (*reports.Report, error)) error {
	report, err := f.play(c, seed, study)
	if err != nil {
		return err
	}
	return f.deliver(c, report)
}

// play runs a study with the options that the flags give, and a progress bar.
func (f *studyFlags) play(c *console, seed whole, study func(sim.Options) (*reports.Report, error)) (*reports.Report, error) {
	options, err := f.options(seed)
	if err != nil {
		return nil, err
	}
	if err := f.prepare(); err != nil {
		return nil, err
	}
	meter := c.newMeter()
	options.Runner, options.Progress = c.runner, meter.update
	report, err := study(options)
	if meter.stop(err == nil); err == context.Canceled {
		return nil, abandoned{}
	}
	return report, err
}

// abandoned is Ctrl-C in a study, which has nothing to show for a part of its work.
type abandoned struct{}

func (abandoned) Error() string { return "interrupted, so there is no result" }

func (abandoned) Unwrap() error { return context.Canceled }

// prepare refuses a folder that cannot be made, so that no long run is played for it. It leaves no empty one behind.
func (f *outputFlags) prepare() error {
	if info, err := os.Stat(f.Out); f.Out == "" || err == nil && info.IsDir() {
		return nil
	}
	if err := os.MkdirAll(f.Out, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder for --out: %w", err)
	}
	return os.Remove(f.Out)
}

// deliver writes a report to standard output, its warnings to standard error, and its page under --out.
func (f *outputFlags) deliver(c *console, report *reports.Report) error {
	if err := report.Write(c.stdout, f.Format); err != nil {
		return err
	}
	for _, warning := range report.Warnings() {
		c.say("warning: " + warning)
	}
	if f.Out == "" {
		return nil
	}
	err := report.Save(f.Out)
	for _, path := range report.SetAside() {
		c.say("warning: a file that was no part of a report was in the way; it is now " + path)
	}
	if err != nil {
		return err
	}
	c.say("Wrote " + filepath.Join(f.Out, "index.html"))
	return nil
}

// idleFlags each take a value, and have no bearing on a result.
var idleFlags = []string{"--format", "--out", "--workers", "--shard", "--junit", "--markdown"}

// essentials are the arguments as they were typed, less the flags that cannot change the result.
func (c *console) essentials() (words []string) {
	for i := 0; i < len(c.args); i++ {
		switch name, _, joined := strings.Cut(c.args[i], "="); {
		case name == "--watch":
		case !slices.Contains(idleFlags, name) && !slices.Contains(c.program.IdleFlags, name):
			words = append(words, c.args[i])
		case !joined:
			i++
		}
	}
	return words
}

func (c *console) origin() reports.Origin {
	words := []string{"steelyard"}
	for _, word := range c.essentials() {
		words = append(words, quoted(word))
	}
	return reports.Origin{Command: strings.Join(words, " ")}
}
