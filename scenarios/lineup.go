package scenarios

import (
	"fmt"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// IsDay reports whether the scenario is an adventuring day.
func (e *Editions) IsDay() bool { return e.base.isDay() }

// Fielded names the creatures that the scenario puts on the field, once each.
func (e *Editions) Fielded() []string {
	var entries []*source.Node
	for _, side := range e.base.lineUp() {
		entries = append(entries, side.Value...)
	}
	return e.base.fielded(entries)
}

// Entry checks an entry of a side, such as `goblin` or `goblin x3`, and spells it as the catalog does.
func (e *Editions) Entry(written string) (string, error) {
	var g group
	var problems source.Problems
	g.Read(argument("creature", written), &problems)
	g.settle(e.base.catalog.Creatures, &problems)
	if problems.Err() != nil {
		return "", problems.Err()
	}
	name := e.base.catalog.Creatures.Resolve(g.Creature, &problems).Name.Text
	if count := problems.Number(g.Count, 1, rules.MaxCombatants-1); count > 1 {
		name = fmt.Sprintf("%s x%d", name, count)
	}
	return name, problems.Err()
}

// Duel is the changes that put one entry on each of two sides, in place of the scenario's own fight or day.
// Nothing is left that would favour a side: no `first`, and no terrain.
func Duel(sides, entries [2]string) []string {
	var both *source.Node
	for i, side := range sides {
		both = set(both, side, argument("creature", entries[i]))
	}
	return []string{"day=null", "party=null", "first=null", "terrain=null", "expect=null", "sides=" + both.Inline()}
}

// Against is the changes that put one entry in place of all the subject's opponents. The scenario must be no day.
func (s *Subject) Against(entry string) []string {
	sides, opposed := s.loader.root.Get("sides"), false
	for _, side := range s.loader.Sides {
		switch {
		case side.Name.Is(s.Side):
		case opposed:
			sides = sides.Without(side.Name.Text)
		default:
			sides, opposed = sides.With(side.Name, argument("creature", entry)), true
		}
	}
	return []string{"expect=null", "sides=" + sides.Inline()}
}

// Block is the subject's stat block, with all that it extends merged in.
func (s *Subject) Block() source.Field { return s.block }

// Entry is the holding as a stat block lists it.
func (h Holding) Entry() *source.Node { return h.entry }

// Opponents lists all who are on other sides, as in "goblin x3, ogre".
func (s *Subject) Opponents() string {
	var entries []string
	for _, side := range s.loader.lineUp() {
		for _, entry := range side.Value {
			var g group
			if g.Read(entry, &source.Problems{}); side.Name.Is(s.Side) || g.Count.Text == "0" {
				continue
			}
			if g.settle(s.loader.catalog.Creatures, &source.Problems{}); g.Count.Text != "1" {
				g.Creature.Text += " x" + g.Count.Text
			}
			entries = append(entries, g.Creature.Text)
		}
	}
	return strings.Join(entries, ", ")
}
