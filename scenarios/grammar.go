package scenarios

import (
	"maps"
	"reflect"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/strategies"
)

// Grammar is all that the scenarios of one system can say.
type Grammar struct {
	System string
	source.Grammar
	// BuiltIn has the system's own definitions, by the key under which a scenario adds to them.
	BuiltIn map[string]*source.Section
}

// Grammars has one for each system.
func Grammars() (all []Grammar) {
	for _, game := range games {
		catalog := game.builtIn()
		g := Grammar{game.Name, rules.NewCompiler(game.Book, nil, layer(catalog), &source.Problems{}).Grammar(), map[string]*source.Section{}}
		maps.Copy(g.Forms, strategies.Grammar().Forms)
		maps.Copy(g.Words, strategies.Grammar().Words)
		maps.Copy(g.Forms, map[string]reflect.Type{"creature": game.Creature, "gear": game.Gear, "house-rules": game.HouseRules,
			"scenario": reflect.TypeFor[document](), "group": reflect.TypeFor[group](), "step": reflect.TypeFor[step](),
			"expectation": reflect.TypeFor[expectation]()})
		g.Words["systems"], g.Words["rests"] = Systems(), slices.Clone(restNames)
		for _, m := range metrics {
			g.Words["metrics"] = append(g.Words["metrics"], m.name)
		}
		for i, section := range sections(catalog) {
			g.BuiltIn[sectionNames[i]] = section
		}
		all = append(all, g)
	}
	return all
}
