package scenarios

import (
	"slices"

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
	Scene      []source.Word              `key:"scene"`
	Terrain    []terrain                  `key:"terrain"`
	Sides      source.Map[[]*source.Node] `key:"sides"`
	Party      []*source.Node             `key:"party"`
	Day        []step                     `key:"day"`
	Rehearse   *bool                      `key:"rehearse"`
	Expect     []expectation              `key:"expect"`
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

// Limits on the definitions of one scenario. MaxDefinitionSize counts the values in one, with aliases written out.
const (
	MaxDefinitions    = 10_000
	MaxDefinitionSize = 2_000
)

// addTo defines everything in a catalog, and reports whether it was within the limits.
func (d *definitions) addTo(catalog rules.Catalog, problems *source.Problems) bool {
	for i, entries := range []source.Map[*source.Node]{d.Creatures, d.Abilities, d.Statuses, d.Gear, d.Strategies} {
		section := sections(catalog)[i]
		for _, entry := range entries {
			switch first, home := section.Find(entry.Name.Text); {
			case home == section:
				problems.Add(entry.Name.At, "the %s %q is also defined at %s", section.What, entry.Name.Text, first.Name.At)
			case len(section.Own) == MaxDefinitions:
				problems.Add(entry.Name.At, "this makes more than %d definitions under %s, which is the limit", MaxDefinitions, sectionNames[i])
				return false
			case entry.Value.Size() > MaxDefinitionSize:
				problems.Add(entry.Name.At, "the %s %q holds more than %d values, which is the limit; check the indentation of what follows it",
					section.What, entry.Name.Text, MaxDefinitionSize)
				return false
			}
			section.Define(entry.Name, entry.Value)
		}
	}
	return true
}

// wellShaped reports whether a file's sections could be read. If not, every use of a name in them would seem a fault.
func wellShaped(file *source.Node) bool {
	return file != nil && !slices.ContainsFunc(sectionNames, func(name string) bool {
		section := file.Get(name)
		return section != nil && section.Kind != source.Mapping && section.Kind != source.Empty
	})
}

// fightKeys returns the keys of a file that only a whole scenario has.
func fightKeys(file *source.Node) (keys []source.Word) {
	own := source.KeysOf[document]()[len(source.KeysOf[definitions]()):]
	for _, field := range file.Fields {
		if slices.ContainsFunc(own, field.Name.Is) {
			keys = append(keys, field.Name)
		}
	}
	return keys
}
