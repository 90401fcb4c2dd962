package scenarios

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/strategies"
)

// Unrehearsed is the change that skips the rehearsal of the standard strategy. A scenario then compiles sooner,
// and plays worse.
const Unrehearsed = "rehearse=false"

// coached makes a compiler whose creatures get their strategies from a coach.
func (l *loader) coached(catalog rules.Catalog, coach *strategies.Coach) *rules.Compiler {
	c := rules.NewCompiler(l.game.Book, l.HouseRules, catalog, &l.problems)
	c.Enlist = func(c *rules.Compiler, name source.Word) *rules.Creature {
		return c.Muster(c, c.Catalog.Creatures.Resolve(name, c.Problems))
	}
	c.Muster = func(c *rules.Compiler, block source.Field) *rules.Creature {
		if block.Value == nil {
			return nil
		}
		creature := c.Creature(block)
		coach.Assign(c, creature, block)
		return creature
	}
	return c
}

// stage compiles all of one fight but its last step. If the standard strategy has choices to make, a draft of the
// fight is rehearsed on the way.
func (l *loader) stage(arrange func(l *loader, c *rules.Compiler) rules.Setup) (*rules.Compiler, rules.Setup) {
	coach := &strategies.Coach{}
	compile := func(l *loader) (*rules.Compiler, rules.Setup) {
		c := l.coached(l.catalog, coach)
		return c, arrange(l, c)
	}
	c, setup := compile(l)
	if l.problems.Err() != nil || !coach.Undecided(c, setup) {
		return c, setup
	}
	changed := coach.Rehearse(func() (*rules.Compiler, rules.Setup) {
		if l.Rehearse != nil && !*l.Rehearse {
			return nil, rules.Setup{}
		}
		// A draft has more in it than the fight will, so it may pass a limit that the fight keeps to.
		draft := *l
		draft.problems = source.Problems{}
		if c, setup := compile(&draft); draft.problems.Err() == nil {
			return c, setup
		}
		return nil, rules.Setup{}
	})
	if changed {
		return compile(l)
	}
	return c, setup
}
