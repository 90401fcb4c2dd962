// Package schema describes scenario files as a JSON Schema, from which editors offer completion and mark mistakes.
//
// Keys, types, ranges and names come from the structs and tables that the loader reads files with. Only the
// descriptions are written apart, in glossary.yaml. The schema accepts whatever the loader does, and knows nothing
// of what a file defines, so it lets through a misspelt name.
package schema

import (
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// Schema is the part of JSON Schema, draft 7, that scenario files need. Editors know that draft best.
type Schema struct {
	Dialect     string    `json:"$schema,omitempty"`
	Ref         string    `json:"$ref,omitempty"`
	Title       string    `json:"title,omitempty"`
	Description string    `json:"description,omitempty"`
	Type        []string  `json:"type,omitempty"`
	Const       string    `json:"const,omitempty"`
	Enum        []string  `json:"enum,omitempty"`
	Pattern     string    `json:"pattern,omitempty"`
	Minimum     *int      `json:"minimum,omitempty"`
	Maximum     *int      `json:"maximum,omitempty"`
	Items       *Schema   `json:"items,omitempty"`
	AllOf       []*Schema `json:"allOf,omitempty"`
	AnyOf       []*Schema `json:"anyOf,omitempty"`
	If          *Schema   `json:"if,omitempty"`
	Then        *Schema   `json:"then,omitempty"`
	Else        *Schema   `json:"else,omitempty"`

	Required          []string           `json:"required,omitempty"`
	Properties        map[string]*Schema `json:"properties,omitempty"`
	PatternProperties map[string]*Schema `json:"patternProperties,omitempty"`
	// Others is false, or the *Schema of the keys that the user names.
	Others      any                `json:"additionalProperties,omitempty"`
	Definitions map[string]*Schema `json:"definitions,omitempty"`
}

// New makes the schema of a scenario, or of a file that one includes, in any system.
func New() *Schema { return build(readGlossary()) }

func build(words *glossary) *Schema {
	root := &Schema{Dialect: "http://json-schema.org/draft-07/schema#", Title: "Steelyard scenario",
		Description: "A fight, a day of fights, or definitions for those to include.", Definitions: map[string]*Schema{}}
	// A file of definitions need not name its system, and then has to suit any one of them.
	unnamed, branch := &Schema{}, root
	for _, grammar := range scenarios.Grammars() {
		scenario := (&builder{grammar, words, root.Definitions}).shape("scenario")
		unnamed.AnyOf = append(unnamed.AnyOf, scenario)
		branch.If = &Schema{Required: []string{"system"}, Properties: map[string]*Schema{"system": spelt(grammar.System)}}
		branch.Then, branch.Else = scenario, &Schema{}
		branch = branch.Else
	}
	*branch = *unnamed
	root.Properties = map[string]*Schema{"system": root.Definitions[scenarios.Systems()[0]+".scenario"].Properties["system"]}
	return root
}

func ofType(names ...string) *Schema { return &Schema{Type: names} }

// scalar is any single value. Like everything else, it may be left empty.
func scalar() *Schema { return ofType("string", "number", "boolean", "null") }

func anyOf(choices ...*Schema) *Schema { return &Schema{AnyOf: choices} }

// listOf also takes a lone value, as the loader does.
func listOf(item *Schema) *Schema {
	return anyOf(&Schema{Type: []string{"array", "null"}, Items: item}, item)
}

func mapOf(value *Schema) *Schema { return &Schema{Type: []string{"object", "null"}, Others: value} }

func described(s *Schema, description string) *Schema {
	// Draft 7 ignores whatever stands beside a reference.
	if s.Ref != "" {
		s = &Schema{AllOf: []*Schema{s}}
	}
	s.Description = description
	return s
}

// oneOf offers some names, and takes no others.
func oneOf(names ...string) *Schema {
	return anyOf(&Schema{Enum: names}, spelt(names...), ofType("null"))
}

// spelt takes the names in each spelling that source.Key matches.
func spelt(names ...string) *Schema {
	return &Schema{Type: []string{"string"}, Pattern: pattern(names)}
}

var looseSpellings = strings.NewReplacer("armour", "armou?r", "defence", "defen(c|s)e", "manoeuv", "mano?euve?")

// pattern spells out both cases, since the patterns of JSON Schema have no flags.
func pattern(names []string) string {
	var p strings.Builder
	for _, r := range looseSpellings.Replace(strings.Join(names, "|")) {
		switch {
		case 'a' <= r && r <= 'z':
			p.WriteString("[" + string(r) + strings.ToUpper(string(r)) + "]")
		case r == '-' || r == '_':
			p.WriteString("[-_ ]+")
		default:
			p.WriteRune(r)
		}
	}
	return "^(" + p.String() + ")$"
}
