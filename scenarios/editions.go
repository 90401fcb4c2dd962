package scenarios

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Editions compiles many variants of one scenario, whose files it reads and checks only once.
// Any number of goroutines may use it at a time.
type Editions struct {
	source  *Source
	changes []string
	base    *loader
	// sided are those of the changes that are to a creature on one side. They come after all others, so each edition makes them again.
	sided []change
}

// Editions reads the scenario with some changes of the form PATH=VALUE, and checks all its definitions.
func (s *Source) Editions(changes ...string) (*Editions, error) {
	l, err := s.read(changes)
	if err != nil {
		return nil, err
	}
	l.checkDefinitions()
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	sided := slices.DeleteFunc(l.readChanges(changes), func(c change) bool { return !c.isSided() })
	return &Editions{s, changes, l, sided}, nil
}

// Compile is Source.Compile with further changes, but it finds their faults only in what the fight is made with.
func (e *Editions) Compile(written ...string) (*Scenario, error) {
	l := &loader{document: e.base.document, root: e.base.root, game: e.base.game}
	l.problems.Warnings = slices.Clone(e.base.problems.Warnings)
	changes := l.readChanges(written)
	if slices.ContainsFunc(changes, change.regathers) {
		return e.source.Compile(slices.Concat(e.changes, written)...)
	}
	if l.changeDocument(changes); l.root != e.base.root {
		l.document = document{MaxRounds: defaultMaxRounds}
		source.Decode(l.root, &l.document, &l.problems)
	}
	l.copyDefinitions(e.base)
	l.changeDefinitions(slices.Concat(e.sided, changes))
	return l.finish(e.source, slices.Concat(e.changes, written), true)
}

// regathers reports whether the change is to where the definitions come from.
func (c change) regathers() bool {
	return c.path[0].Is("system") || len(c.path) == 1 && slices.ContainsFunc(sectionNames, c.path[0].Is)
}

// copyDefinitions gives the loader layers of its own to change.
func (l *loader) copyDefinitions(from *loader) {
	l.catalog = l.game.builtIn()
	for _, own := range from.own {
		l.catalog = layer(l.catalog)
		l.own = append(l.own, l.catalog)
		for i, section := range sections(l.catalog) {
			for _, definition := range sections(own)[i].Own {
				section.Define(definition.Name, definition.Value)
			}
		}
	}
}

// System names the scenario's game.
func (e *Editions) System() string { return e.base.game.Name }

// Catalog is all that the scenario can name. It must not be changed.
func (e *Editions) Catalog() rules.Catalog { return e.base.catalog }

// Own lists the user's definitions of one kind: those of the file itself, and then those that it includes.
func (e *Editions) Own(kind Kind) (names []string) {
	top := sections(e.base.catalog)[slices.Index(sectionNames, string(kind))]
	for section := top; section.Under != nil; section = section.Under {
		for _, definition := range section.Own {
			if _, home := top.Find(definition.Name.Text); home == section {
				names = append(names, definition.Name.Text)
			}
		}
	}
	return names
}

// Compiler starts a compilation under the scenario's house rules, with Problems of its own.
func (e *Editions) Compiler() *rules.Compiler {
	l := &loader{document: e.base.document, game: e.base.game}
	return l.compiler(e.base.catalog)
}
