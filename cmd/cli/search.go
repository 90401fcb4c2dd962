package cli

import (
	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/search"
)

type buildSearch struct {
	scenarioFlags
	Creature string            `placeholder:"NAME" help:"Whose build to search for (default: the first on the field)."`
	Side     string            `placeholder:"NAME" help:"Its side, if it fights on more than one."`
	Against  []string          `placeholder:"CREATURE" help:"Opponents to meet one at a time, such as ogre,'goblin x3' (default: the other sides)."`
	Vary     []rules.BuildPart `placeholder:"PART" enum:"attributes,skills,abilities,gear" help:"What is open, of attributes, skills, abilities and gear (default: all but gear)."`
	Ability  []string          `placeholder:"NAME" help:"Offer only these abilities beside its own (default: the book's and all homebrew)."`
	Keep     []string          `placeholder:"NAME" help:"Abilities that every build must have."`
	Without  []string          `placeholder:"NAME" help:"Abilities that no build may have."`
	Gear     []string          `placeholder:"NAME" help:"Offer this gear beside its own."`
	Level    *int              `placeholder:"N" help:"Build it to this level (d10 and domain)."`
	Budget   *int              `placeholder:"N" help:"The most to spend: improvement points in d10, skill points in d20, attribute points in domain."`
	Picks    *int              `placeholder:"N" help:"The most ranks of abilities (default: by the book in d10; else as many as it has, and at least 2)."`
	Top      int               `placeholder:"N" help:"Report this many builds (default 5)."`
	Builds   int               `placeholder:"N" help:"Try this many builds at most (default 20000)."`
	studyFlags
}

// Help implements kong.HelpProvider.
func (*buildSearch) Help() string {
	return "In place of a scenario, name a system and give --creature and --against. The default precision is 0.25, or 0.5 for a day."
}

// Run searches.
func (s *buildSearch) Run(c *console) error {
	return s.carryOut(c, s.Seed, func(options sim.Options) (*reports.Report, error) {
		text, err := c.openOrBestiary(s.Scenario)
		if err != nil {
			return nil, err
		}
		result, err := search.Run(c.ctx, search.Request{Source: text, Changes: s.Set, Creature: s.Creature, Side: s.Side, Against: s.Against,
			Vary: s.Vary, Abilities: s.Ability, Keep: s.Keep, Without: s.Without, Gear: s.Gear,
			Level: s.Level, Budget: s.Budget, Picks: s.Picks, Top: s.Top, Builds: s.Builds}, options)
		if err != nil {
			return nil, err
		}
		return reports.OfSearch(result, c.origin()), nil
	})
}
