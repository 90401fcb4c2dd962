package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
)

type initialise struct {
	System string `arg:"" help:"The game: ${systems}."`
	File   string `arg:"" optional:"" help:"Where to write it (default scenario.yaml), or - for standard output."`
}

// Run writes the starter, but never over a file that exists.
func (i *initialise) Run(c *console) error {
	starter, err := scenarios.Starter(i.System)
	if err != nil {
		return err
	}
	name := cmp.Or(i.File, "scenario.yaml")
	if name == "-" {
		_, err := c.stdout.Write(starter)
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; give another name, as in: steelyard init %s other.yaml", name, i.System)
	} else if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	_, err = file.Write(starter)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout, "Wrote %s. Play it with: steelyard run %s\n", reports.Plain(name), reports.Plain(quoted(name)))
	return err
}
