package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/shard"
)

// shardable are the commands that have shardedFlags.
var shardable = []string{"run", "value", "sweep", "matrix"}

// shardedFlags are those of a study that can be shared among machines.
type shardedFlags struct {
	studyFlags
	Shard string `placeholder:"I/K" help:"Play only slice I of K, and write it as a part for merge. It needs -n."`
}

// carryOut is that of studyFlags, unless this is one shard, or the merging of them all.
func (f *shardedFlags) carryOut(c *console, seed whole, study func(sim.Options) (*reports.Report, error)) error {
	if c.merging != nil {
		// A part may come from anybody, so it has no say in what is written where.
		f.outputFlags, f.Workers = outputFlags{*c.merging.Format, c.merging.Out}, c.merging.Workers
	}
	if f.Shard == "" || c.merging != nil {
		return f.studyFlags.carryOut(c, seed, study)
	}
	slice, err := shard.Parse(f.Shard)
	switch {
	case err != nil:
		return fmt.Errorf("--shard: %w", err)
	case f.Encounters == nil:
		return errors.New("--shard needs -n, so that all the shards agree on what there is to play")
	case f.Out != "":
		return errors.New("a shard has no report; give --out to merge")
	}
	var part *shard.Part
	_, err = f.play(c, seed, func(options sim.Options) (*reports.Report, error) {
		part = shard.NewPart(slice, options)
		options.Runner, options.Sliced = &shard.Recorder{Part: part, Runner: c.runnerOf(options.Workers)}, true
		return study(options)
	})
	if err = cmp.Or(err, c.ctx.Err()); err != nil {
		return err
	}
	part.Command, part.Output, part.Sources = c.essentials(), string(f.Format), c.sources
	return part.Write(c.stdout)
}

func (c *console) runnerOf(workers int) sim.Runner {
	return cmp.Or[sim.Runner](c.runner, sim.Pool{Workers: workers})
}

type merge struct {
	Parts   []string        `arg:"" help:"The files that the shards wrote."`
	Format  *reports.Format `enum:"text,json,csv,markdown" help:"One of text, json, csv and markdown (default: the one that the shards were given)."`
	Out     string          `placeholder:"DIR" help:"Also write index.html, the charts and result.json into this folder."`
	Workers *whole          `placeholder:"W" help:"Use this many threads."`
}

// Run runs the parts' own command again, on their counts.
func (m *merge) Run(c *console) error {
	parts, faults := make([]*shard.Part, len(m.Parts)), make([]error, len(m.Parts))
	for i, name := range m.Parts {
		parts[i], faults[i] = readPart(name)
	}
	options, err := (&samplingFlags{Workers: m.Workers}).options(0)
	if err := errors.Join(append(faults, err)...); err != nil {
		return err
	}
	if c.runner, err = shard.Merge(parts, c.runnerOf(options.Workers)); err != nil {
		return err
	}
	first := parts[0]
	if len(first.Command) == 0 || !slices.Contains(shardable, first.Command[0]) {
		return fmt.Errorf("%s is not a part of a study that has shards", m.Parts[0])
	}
	m.Format = cmp.Or(m.Format, new(reports.Format(first.Output)))
	c.merging, c.args, c.sources = m, first.Command, first.Sources
	return c.execute()
}

func readPart(name string) (*shard.Part, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read a part: %w", err)
	}
	defer file.Close()
	return shard.Read(name, file)
}
