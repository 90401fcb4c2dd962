package scenarios

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Definition is a creature, ability, status, item of gear or strategy that a user wrote.
type Definition struct {
	Kind string
	Name source.Word
	// Played is set if the scenario's fight is made with it, or with something that extends or names it.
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

func (l *loader) homebrew() (all []Definition) {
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
