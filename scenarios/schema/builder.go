package schema

import (
	"maps"
	"reflect"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// builder makes the definitions of one system.
type builder struct {
	scenarios.Grammar
	glossary    *glossary
	definitions map[string]*Schema
}

// shape refers to a definition, which it makes on first need.
func (b *builder) shape(name string) *Schema {
	id := b.System + "." + name
	if _, begun := b.definitions[id]; !begun {
		// Rules hold rules, so the name is taken before the work starts.
		b.definitions[id] = nil
		b.definitions[id] = b.define(name)
	}
	return &Schema{Ref: "#/definitions/" + id}
}

// define knows the shapes that the loader reads by hand. The rest are its structs, or lists of its names.
func (b *builder) define(name string) *Schema {
	switch name {
	case "creature":
		return b.extending(name, "creatures")
	case "ability":
		return b.extending(name, "abilities")
	case "status":
		return b.extending(name, "statuses")
	case "gear-block":
		return b.extending("gear", "gear")
	case "gear-item":
		return anyOf(b.shape("gear"), b.shape("gear-block"))
	case "equipment":
		return anyOf(listOf(b.shape("gear-item")), mapOf(b.shape("gear-item")))
	case "pick":
		return anyOf(b.shape("abilities"), mapOf(mapOf(scalar())))
	case "group":
		return anyOf(b.shape("creatures"), b.form(name))
	case "step":
		return anyOf(oneOf(b.Words["rests"]...), b.form(name))
	case "script":
		return listOf(anyOf(b.shape("deed"), b.form("line")))
	case "deed":
		return anyOf(b.shape("deeds"), b.shape("abilities"))
	case "target":
		return anyOf(b.shape("targets"), b.form("ranking"))
	case "names":
		return listOf(b.shape("abilities"))
	case "grant":
		return listOf(b.shape("states"))
	case "place":
		return &Schema{Type: []string{"array", "null"}, Items: listOf(scalar())}
	case "modify":
		return b.modify()
	case "rule":
		return b.rule()
	case "systems", "metrics":
		return oneOf(b.Words[name]...)
	case "value":
		return scalar()
	}
	if b.Words[name] != nil || b.BuiltIn[name] != nil {
		return b.suggestions(name)
	}
	return b.form(name)
}

// suggestions offer names, and take any other: it may be the user's own, or a parameter.
func (b *builder) suggestions(name string) *Schema {
	s := &Schema{}
	if words := b.Words[name]; words != nil {
		s.AnyOf = append(s.AnyOf, &Schema{Enum: words})
	}
	if section := b.BuiltIn[name]; section != nil {
		for _, definition := range section.Own {
			offer := &Schema{Const: definition.Name.Text}
			if about := definition.Value.Get("about"); about != nil {
				offer.Description = about.Text
			}
			s.AnyOf = append(s.AnyOf, offer)
		}
	}
	s.AnyOf = append(s.AnyOf, scalar())
	return s
}

func (b *builder) extending(form, section string) *Schema {
	keys := b.keys(b.Forms[form], "")
	description, _ := b.glossary.describe("definitions", "extends")
	keys["extends"] = described(b.shape(section), description)
	return object(keys)
}

func (b *builder) modify() *Schema {
	s := mapOf(scalar())
	s.Properties = map[string]*Schema{}
	for _, stat := range b.Words["stats"] {
		s.Properties[stat] = described(scalar(), "An amount to add to "+stat+".")
	}
	return s
}

func (b *builder) rule() *Schema {
	keys := b.keys(b.Forms["rule"], "")
	for _, effect := range append([]string{"modify", "grant"}, b.Words["effects"]...) {
		description, shape := b.glossary.describe("effects", effect)
		keys[effect] = described(b.effect(effect, shape), description)
	}
	return object(keys)
}

// effect takes a single value for its main key, and a list for several of it.
func (b *builder) effect(name, shape string) *Schema {
	switch shape {
	case "modify", "grant":
		return b.shape(shape)
	case "table":
		rows := mapOf(listOf(b.shape("rule")))
		description, _ := b.glossary.describe("table", "roll")
		rows.Properties = map[string]*Schema{"roll": described(scalar(), description)}
		return listOf(rows)
	case "counter":
		amounts := mapOf(scalar())
		amounts.Properties = b.keys(b.Forms["recipients"], "")
		return listOf(anyOf(scalar(), amounts))
	}
	return listOf(anyOf(b.shape(shape), b.shape("effect."+name)))
}

func (b *builder) form(name string) *Schema { return object(b.keys(b.Forms[name], "")) }

// object takes its keys in any spelling, and no others.
func object(keys map[string]*Schema) *Schema {
	return &Schema{Type: []string{"object", "null"}, Properties: keys, Others: false,
		PatternProperties: map[string]*Schema{pattern(slices.Sorted(maps.Keys(keys))): {}}}
}

// keys describes those of a struct. One that has no name of its own goes by its path.
func (b *builder) keys(t reflect.Type, path string) map[string]*Schema {
	keys := map[string]*Schema{}
	for _, key := range source.FormOf(t) {
		owner := path
		if key.Owner.Name() != "" {
			owner = key.Owner.String()
		}
		description, shape := b.glossary.describe(owner, key.Names[0])
		for _, name := range key.Names {
			keys[name] = described(b.value(key, key.Type, owner+"."+key.Names[0], shape), description)
		}
	}
	return keys
}

// value follows source.Decode, down to the type that a shape stands for.
func (b *builder) value(key source.KeyForm, t reflect.Type, path, shape string) *Schema {
	named, isMap := reflect.Zero(t).Interface().(interface{ ValueType() reflect.Type })
	switch {
	case t.Kind() == reflect.Pointer:
		return b.value(key, t.Elem(), path, shape)
	case isMap:
		return mapOf(b.value(key, named.ValueType(), path, shape))
	case t.Kind() == reflect.Slice:
		return listOf(b.value(key, t.Elem(), path, shape))
	case shape == "trait":
		// A trait is a list of tags, or else has the keys of its one inner struct.
		ways, _ := t.FieldByName("ways")
		return anyOf(listOf(scalar()), object(b.keys(ways.Type, t.String())))
	case shape != "":
		return b.shape(shape)
	case t == reflect.TypeFor[source.Word](), t.Kind() == reflect.String:
		return scalar()
	case t.Kind() == reflect.Struct:
		return object(b.keys(t, path))
	case t.Kind() == reflect.Bool:
		return anyOf(ofType("boolean", "null"), spelt(source.Truths...))
	case key.Choices != nil:
		return oneOf(key.Choices...)
	}
	// YAML leaves as text a number with a typographic minus, or with underscores.
	return &Schema{Type: []string{"integer", "string", "null"}, Minimum: &key.Low, Maximum: &key.High, Pattern: `^([-−–]|\+ ?)?[0-9][0-9_]*$`}
}
