package cli

import (
	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
)

type chance struct {
	Scenario   string         `arg:"" help:"A scenario or a file of definitions; or, for a built-in creature, its game: ${systems}."`
	Creature   string         `arg:"" help:"Who makes the check."`
	Check      string         `arg:"" help:"A skill, or a task such as pick-lock."`
	Difficulty *int           `placeholder:"N" xor:"goal" help:"The DC, DR or challenge (default: the usual one)."`
	Against    string         `placeholder:"CREATURE" xor:"goal" help:"The creature that opposes the check."`
	Using      string         `placeholder:"SKILL" help:"The skill that it opposes with (default: the same one)."`
	Bonus      int            `placeholder:"N" help:"Add this to the check; write a penalty as --bonus=-2."`
	Tag        []string       `placeholder:"TAG" help:"What the roll is for, such as traps or acrobatics, for the abilities that ask. May be repeated."`
	Status     []string       `placeholder:"STATUS" help:"A status that the creature has. May be repeated."`
	With       []string       `placeholder:"NAME=VALUE" sep:"none" help:"A parameter of the task. May be repeated."`
	Set        []string       `placeholder:"PATH=VALUE" sep:"none" help:"Change a value first, as for run."`
	Format     reports.Format `enum:"text,json,csv,markdown" default:"text" help:"One of text, json, csv and markdown."`
}

// Run works out the odds.
func (ch *chance) Run(c *console) error {
	text, err := c.openOrBestiary(ch.Scenario)
	if err != nil {
		return err
	}
	trial, err := text.Trial(scenarios.Attempt{Creature: ch.Creature, Task: ch.Check, Difficulty: ch.Difficulty, Opponent: ch.Against, Using: ch.Using,
		Bonus: ch.Bonus, Tags: ch.Tag, Statuses: ch.Status, Params: ch.With}, ch.Set...)
	if err != nil {
		return err
	}
	c.warnOf(&scenarios.Scenario{Warnings: trial.Warnings})
	odds, err := trial.Odds()
	if err != nil {
		return err
	}
	return reports.WriteChance(c.stdout, ch.Format, trial, odds)
}
