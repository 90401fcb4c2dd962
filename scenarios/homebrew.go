package scenarios

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Definition is a creature, ability, status, item of gear or strategy that a user wrote.
type Definition struct {
	Kind string
	Name source.Word
	// Played is set if the scenario's fight is made with it, or with something that extends it.
	Played bool
}

// watchHomebrew starts to note which of the user's definitions are looked up.
func (l *loader) watchHomebrew() {
	for _, own := range l.own {
		for _, section := range sections(own) {
			section.Sought = map[int]bool{}
		}
	}
}

// homebrew lists the user's definitions. Strategies read abilities and creatures that the fight may not have, so for
// those two kinds only what is in its roster counts, with all that it extends.
func (l *loader) homebrew(roster *rules.Fight) (all []Definition) {
	for _, own := range l.own {
		clear(own.Abilities.Sought)
		clear(own.Creatures.Sought)
	}
	seek := func(section *source.Section, name string) {
		if found, home := section.Find(name); home != nil && home.Sought != nil {
			section.Resolve(found.Name, &source.Problems{})
		}
	}
	if roster != nil {
		for _, c := range roster.Combatants {
			seek(l.catalog.Creatures, c.Creature.Name)
			for _, ability := range c.Abilities {
				seek(l.catalog.Abilities, ability.Key())
			}
		}
	}
	for _, own := range l.own {
		all = append(all, definedIn(own)...)
	}
	return all
}

// definedIn lists the definitions of the top layer of a catalog.
func definedIn(catalog rules.Catalog) (all []Definition) {
	for _, section := range sections(catalog) {
		for i, definition := range section.Own {
			all = append(all, Definition{section.What, definition.Name, section.Sought[i]})
		}
	}
	return all
}
