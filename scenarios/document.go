package scenarios

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// definitions are what an included file may hold.
type definitions struct {
	System     source.Word              `key:"system"`
	Name       string                   `key:"name"`
	About      string                   `key:"about"`
	Include    []source.Word            `key:"include"`
	Creatures  source.Map[*source.Node] `key:"creatures"`
	Abilities  source.Map[*source.Node] `key:"abilities"`
	Statuses   source.Map[*source.Node] `key:"statuses"`
	Gear       source.Map[*source.Node] `key:"gear"`
	Strategies source.Map[*source.Node] `key:"strategies"`
}

// document is a scenario file.
type document struct {
	definitions
	HouseRules *source.Node               `key:"house_rules"`
	MaxRounds  int                        `key:"max_rounds" range:"1,10000"`
	First      source.Word                `key:"first"`
	Distance   source.Word                `key:"distance"`
	Sides      source.Map[[]*source.Node] `key:"sides"`
	Expect     []expectation              `key:"expect"`
}

// expectation is a bound on a result. Playing a scenario does not enforce it.
type expectation struct {
	Metric   source.Word `key:"metric"`
	Side     source.Word `key:"side"`
	Creature source.Word `key:"creature"`
	Ability  source.Word `key:"ability"`
	Min      source.Word `key:"min"`
	Max      source.Word `key:"max"`
}

// sectionNames are the keys of the definitions, in the order of sections.
var sectionNames = []string{"creatures", "abilities", "statuses", "gear", "strategies"}

func sections(c rules.Catalog) []*source.Section {
	return []*source.Section{c.Creatures, c.Abilities, c.Statuses, c.Gear, c.Strategies}
}

// layer makes an empty catalog whose definitions will hide those under it.
func layer(under rules.Catalog) rules.Catalog {
	return rules.Catalog{
		Creatures:  &source.Section{What: "creature", Under: under.Creatures},
		Abilities:  &source.Section{What: "ability", Under: under.Abilities},
		Statuses:   &source.Section{What: "status", Under: under.Statuses},
		Gear:       &source.Section{What: "gear", Under: under.Gear},
		Strategies: &source.Section{What: "strategy", Under: under.Strategies},
	}
}

func (d *definitions) addTo(catalog rules.Catalog, problems *source.Problems) {
	for i, entries := range []source.Map[*source.Node]{d.Creatures, d.Abilities, d.Statuses, d.Gear, d.Strategies} {
		section := sections(catalog)[i]
		for _, entry := range entries {
			if first, home := section.Find(entry.Name.Text); home == section {
				problems.Add(entry.Name.At, "the %s %q is also defined at %s", section.What, entry.Name.Text, first.Name.At)
			}
			section.Define(entry.Name, entry.Value)
		}
	}
}
