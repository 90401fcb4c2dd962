package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/strategies"
)

// Kind is a part of the catalogue, named as the key that holds it in a scenario.
type Kind string

// The kinds of entry.
const (
	Abilities  Kind = "abilities"
	Gear       Kind = "gear"
	Creatures  Kind = "creatures"
	Statuses   Kind = "statuses"
	Strategies Kind = "strategies"
	Scenarios  Kind = "scenarios"
)

// Kinds lists them in the order of the catalogue.
var Kinds = []Kind{Abilities, Gear, Creatures, Statuses, Strategies, Scenarios}

// Entry describes one thing that is built in.
type Entry struct {
	System string `json:"system"`
	Kind   Kind   `json:"kind"`
	Name   string `json:"name"`
	// Type is the `kind` of an ability or of gear.
	Type string `json:"type"`
	// Ranks is 0 for anything but an ability.
	Ranks int `json:"ranks"`
	// Figures are an ability's limits, or all the keys of anything else.
	Figures string   `json:"figures"`
	Tags    []string `json:"tags"`
	About   string   `json:"about"`

	game       game
	definition *source.Node
}

// abilityFigures are the keys of an ability that limit its use.
var abilityFigures = []string{"uses", "cost", "cooldown", "recharge", "range"}

// Catalogue lists everything that is built in, by system, kind and name.
func Catalogue() (entries []Entry) {
	for _, g := range games {
		for _, kind := range Kinds {
			entries = append(entries, g.entries(kind)...)
		}
	}
	return entries
}

func (g game) section(kind Kind) *source.Section {
	return sections(g.builtIn())[slices.Index(sectionNames, string(kind))]
}

// resolve finds a definition with all that it extends merged in, or returns nil.
func (g game) resolve(kind Kind, name string) *source.Node {
	return g.section(kind).Resolve(source.Word{Text: name}, &source.Problems{}).Value
}

func (g game) entries(kind Kind) (entries []Entry) {
	blank := Entry{System: g.Name, Kind: kind, Tags: []string{}, game: g}
	if kind == Scenarios {
		for _, name := range Examples() {
			example, _ := Example(name)
			if file := source.Parse(name, example.Main.Data, &source.Problems{}); textOf(file.Get("system")) == g.Name {
				blank.Name, blank.About = name, textOf(file.Get("about"))
				entries = append(entries, blank)
			}
		}
		return entries
	}
	if kind == Strategies {
		for _, usual := range [][2]string{
			{strategies.Standard, "The default. Uses each ability when its hint says, or else at the moment that does best in a rehearsal."},
			{strategies.Plain, "Stands up, attacks the weakest enemy in reach, or closes in. A script falls back on it."},
			{strategies.Clever, "Tries each action on copies of the fight, and departs from standard on clear evidence. It is slow."},
		} {
			entry := blank
			entry.Name, entry.About = usual[0], usual[1]
			entries = append(entries, entry)
		}
	}
	for _, name := range g.section(kind).Names() {
		blank.Name, blank.definition = name, g.resolve(kind, name)
		entries = append(entries, blank.described())
	}
	return entries
}

func (e Entry) described() Entry {
	e.About, e.Type = textOf(e.definition.Get("about")), textOf(e.definition.Get("kind"))
	if e.Kind == Abilities {
		if e.Ranks = 1; e.Type == "" {
			e.Type = "passive"
		}
		source.Decode(e.definition.Get("ranks"), &e.Ranks, &source.Problems{})
	}
	for _, tag := range e.definition.Get("tags").Entries() {
		e.Tags = append(e.Tags, tag.Text)
	}
	var figures []string
	for _, line := range e.definition.Items {
		figures = append(figures, textOf(line))
	}
	for _, field := range e.definition.Fields {
		told := slices.ContainsFunc([]string{"about", "kind", "tags", "rules"}, field.Name.Is)
		if !told && (e.Kind != Abilities || slices.ContainsFunc(abilityFigures, field.Name.Is)) {
			figures = append(figures, field.Name.Text+" "+textOf(field.Value))
		}
	}
	e.Figures = strings.Join(figures, "; ")
	return e
}

// textOf gives a value as it reads in a sentence: without its outer brackets.
func textOf(n *source.Node) string {
	switch {
	case n == nil:
		return ""
	case n.Kind == source.List || n.Kind == source.Mapping:
		text := n.Inline()
		return text[1 : len(text)-1]
	}
	return n.Text
}

// YAML is the entry as a designer would write it, with the definitions that it brings along, under the keys of a scenario.
func (e Entry) YAML() []byte {
	switch {
	case e.Kind == Scenarios:
		example, _ := Example(e.Name)
		return example.Main.Data
	case e.definition == nil:
		return fmt.Appendf(nil, "# %s is part of the program, and has no YAML.\n# %s\n", e.Name, e.About)
	}
	heading := fmt.Sprintf("# The %s %s %s. Paste this into a scenario, or save it and include it.\n"+
		"# A definition replaces the built-in one of its name; rename it to keep both.\n", e.System, e.game.section(e.Kind).What, e.Name)
	// A line for each section, each definition, and each key of a definition.
	const spreadLevels = 3
	return []byte(heading + e.game.copyInto(nil, e.Kind, e.Name).YAML(spreadLevels))
}

// bringsAlong are the keys whose values name another definition that belongs with this one.
var bringsAlong = []struct {
	key  string
	kind Kind
}{{"status", Statuses}, {"apply", Statuses}, {"zone", Statuses}, {"includes", Abilities}, {"summon", Creatures}, {"creature", Creatures}, {"strategy", Strategies}}

func (g game) copyInto(file *source.Node, kind Kind, name string) *source.Node {
	section := file.Get(string(kind))
	if !g.section(kind).Has(name) || section.Get(name) != nil {
		return file
	}
	definition, alone := g.resolve(kind, name), &source.Section{}
	file = file.With(source.Word{Text: string(kind)}, section.With(source.Word{Text: name}, definition))
	alone.Define(source.Word{Text: name}, definition)
	for _, link := range bringsAlong {
		for _, mention := range alone.Mentions(link.key) {
			for _, part := range mention.Entries() {
				for _, name := range namedBy(part, definition.Get("params"), link.kind) {
					file = g.copyInto(file, link.kind, name)
				}
			}
		}
	}
	return file
}

// namedBy lists the names that a value can stand for: itself, or a parameter's value at each rank.
func namedBy(part, params *source.Node, kind Kind) (names []string) {
	if kind == Abilities && len(part.Fields) == 1 {
		return part.Keys()
	}
	for _, value := range params.Get(part.Text).Entries() {
		names = append(names, value.Text)
	}
	if names == nil {
		return []string{part.Text}
	}
	return names
}
