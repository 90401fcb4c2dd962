package scenarios

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Builds compiles the player characters that a scenario defines, includes or fields, for their ledgers.
func (s *Source) Builds(changes ...string) ([]*rules.Creature, error) {
	scenario, l, err := s.definitions(changes)
	if err != nil {
		return nil, err
	}
	var names []source.Word
	for _, own := range slices.Backward(l.own) {
		for _, definition := range own.Creatures.Own {
			names = append(names, definition.Name)
		}
	}
	if roster := scenario.Roster(); roster != nil {
		for _, combatant := range roster.Combatants {
			names = append(names, source.Word{Text: combatant.Creature.Name})
		}
	}
	var builds []*rules.Creature
	seen := map[string]bool{}
	for _, name := range names {
		if key := source.Key(name.Text); !seen[key] {
			seen[key] = true
			c := l.compiler(l.catalog)
			c.Partial = true
			if creature := c.Enlist(c, name); creature != nil && creature.PC {
				builds = append(builds, creature)
			}
		}
	}
	return builds, l.problems.Err()
}

// definitions checks a scenario, and returns a loader that holds its definitions and has compiled nothing.
func (s *Source) definitions(written []string) (*Scenario, *loader, error) {
	scenario, err := s.Check(written...)
	if err != nil {
		return nil, nil, err
	}
	l, err := s.read(written)
	return scenario, l, err
}
