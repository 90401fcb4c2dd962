// Package cli is the command line: flags in, exit status out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// The exit statuses. Interrupted is what shells report for Ctrl-C.
const (
	Done        = 0
	Failed      = 1
	BadInput    = 2
	Interrupted = 130
)

// command is what kong runs.
type command interface{ Run(c *console) error }

// commands are all of them; or only the one named, as it takes longer to describe them to kong than to play a short run.
func commands(named string) (options []kong.Option) {
	for _, c := range []struct {
		name string
		command
		help string
	}{
		{"run", &run{}, "Play many encounters of a scenario, and report who wins and how."},
		{"value", &valuation{}, "Measure what abilities are worth to a creature, and find a fair price."},
		{"replay", &replay{}, "Tell one encounter, roll by roll."},
		{"check", &gate{}, "Hold scenarios to their bounds and to a baseline, as in CI."},
		{"compare", &comparison{}, "Rank scenarios, or changes to one, against the first."},
		{"sweep", &sweeping{}, "Play a scenario at each value of one or two of its settings."},
		{"tune", &tuning{}, "Find the value that brings a win rate nearest a target."},
		{"validate", &validate{}, "Check scenario files without playing them."},
		{"systems", &compareSystems{}, "Set d10, d20 and domain side by side: the odds of a roll, and the same fights in each."},
		{"matrix", &roundRobin{}, "Play every creature against every other, and rate them."},
		{"search", &buildSearch{}, "Find the strongest legal builds of a creature."},
		{"merge", &merge{}, "Put the parts that --shard wrote together, into the report of the whole study."},
		{"chance", &chance{}, "Give the exact odds of a skill check or a task, outside a fight."},
		{"odds", &diceOdds{}, "Give the exact odds of any dice expression, or of several side by side."},
		{"list", &list{}, "List what is built in, or print one thing as YAML to copy."},
		{"init", &initialise{}, "Write a commented scenario to start from."},
		{"schema", &printSchema{}, "Print the JSON Schema of scenario files, which gives an editor completion."},
	} {
		option := kong.DynamicCommand(c.name, c.help, "", c.command)
		if c.name == named {
			return []kong.Option{option}
		}
		options = append(options, option)
	}
	return options
}

// everywhere are the flags of every command, and what a Program adds.
type everywhere struct {
	Version kong.VersionFlag `help:"Print the version."`

	kong.Plugins
}

// console is where a command runs.
type console struct {
	ctx            context.Context
	stdout, stderr io.Writer
	args           []string
	program        Program
	// runner plays the studies; nil is the local pool.
	runner sim.Runner
	// sources are the scenarios opened, by name, and merging is the merge that the command is run again for, if any.
	sources map[string]*scenarios.Source
	merging *merge
}

// say writes a message to standard error. It may quote a user's text, so it is made harmless first.
func (c *console) say(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintln(c.stderr, reports.Plain(line))
	}
}

// Program is a binary that has all the commands.
type Program struct {
	Name string
	// Runner plays its studies; nil is the local pool.
	Runner sim.Runner
	// Extras are pointers to structs with commands and flags of its own. Their Run methods may take a context.Context.
	Extras kong.Plugins
	// IdleFlags are those of its own that take a value and have no bearing on a result.
	IdleFlags []string
}

// Main runs one command of steelyard, and returns its exit status. Ending the context interrupts it.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return Steelyard.Main(ctx, args, stdout, stderr)
}

// Main runs one command, and returns its exit status. Ending the context interrupts it.
func (p Program) Main(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	if len(args) == 0 {
		args, status = []string{"--help"}, BadInput
	} else if args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	c := &console{ctx: ctx, stdout: stdout, stderr: stderr, args: args, program: p, runner: p.Runner, sources: map[string]*scenarios.Source{}}
	switch err := c.execute(); {
	case errors.Is(err, errFailed):
		return Failed
	case errors.Is(err, context.Canceled):
		c.say(p.Name + ": " + err.Error())
		return Interrupted
	case err != nil:
		c.say(err.Error())
		return BadInput
	}
	return status
}

// execute reads the console's arguments and runs their command.
func (c *console) execute() error {
	p, finished := c.program, false
	parser := kong.Must(&everywhere{Plugins: p.Extras}, append(commands(c.args[0]), kong.Name(p.Name), kong.BindTo(c.ctx, (*context.Context)(nil)),
		kong.Writers(c.stdout, c.stderr), kong.Exit(func(int) { finished = true }),
		kong.Description("A balance simulator for tabletop role-playing games."), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": p.Name + " " + sim.Version, "examples": strings.Join(scenarios.Examples(), ", "), "systems": strings.Join(scenarios.Systems(), ", ")})...)
	command, err := parser.Parse(c.args)
	switch {
	case finished:
		return nil
	case err != nil:
		return fmt.Errorf("%s: %w\nSee %[1]s --help", p.Name, err)
	}
	return command.Run(c)
}
