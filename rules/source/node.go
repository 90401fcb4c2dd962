// Package source reads what designers type. It turns YAML into a tree in which every value knows its place,
// decodes that tree strictly into structs, and collects every problem met on the way.
package source

import (
	"slices"
	"strings"
)

// Kind is the shape of a Node.
type Kind uint8

// The shapes that YAML has. Empty is a key with nothing after it.
const (
	Empty Kind = iota
	Scalar
	List
	Mapping
)

func (k Kind) String() string {
	return [...]string{"nothing", "a single value", "a list", "keys and values"}[k]
}

// Word is a single value as it was typed, and where.
type Word struct {
	Text string
	At   Place
}

// Given reports whether the value was written at all.
func (w Word) Given() bool { return w.At.File != nil }

// Is reports whether the word spells the name.
func (w Word) Is(name string) bool { return Key(w.Text) == Key(name) }

// Node is a value of a document. Nodes are shared, so nothing changes one: With and Over return copies.
type Node struct {
	Word
	Kind   Kind
	Items  []*Node
	Fields []Field
}

// Field is one key of a mapping, with its value.
type Field struct {
	Name  Word
	Value *Node
}

// Key gives the form by which names are matched: case, spaces, underscores and American spellings do not count.
func Key(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') }) &&
		!strings.Contains(name, "armor") && !strings.Contains(name, "ense") && !strings.Contains(name, "euver") {
		return name
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == ' ' || r == '_' || r == '-' })
	return british.Replace(strings.Join(words, "-"))
}

var british = strings.NewReplacer("armor", "armour", "defense", "defence", "maneuvering", "manoeuvring",
	"maneuverability", "manoeuvrability")

func (n *Node) index(name string) int {
	if n == nil {
		return -1
	}
	key := Key(name)
	return slices.IndexFunc(n.Fields, func(f Field) bool { return Key(f.Name.Text) == key })
}

// Get returns the value of a key, or nil.
func (n *Node) Get(name string) *Node {
	if i := n.index(name); i >= 0 {
		return n.Fields[i].Value
	}
	return nil
}

// Keys lists the keys of a mapping.
func (n *Node) Keys() (keys []string) {
	for i := 0; n != nil && i < len(n.Fields); i++ {
		keys = append(keys, n.Fields[i].Name.Text)
	}
	return keys
}

// With returns the mapping with one key set.
func (n *Node) With(name Word, value *Node) *Node {
	changed := Node{Word: Word{At: name.At}, Kind: Mapping}
	if n != nil {
		changed.At, changed.Fields = n.At, slices.Clone(n.Fields)
	}
	if i := n.index(name.Text); i >= 0 {
		changed.Fields[i].Value = value
	} else {
		changed.Fields = append(changed.Fields, Field{name, value})
	}
	return &changed
}

// Without returns the mapping less one key.
func (n *Node) Without(name string) *Node {
	i := n.index(name)
	if i < 0 {
		return n
	}
	changed := *n
	changed.Fields = slices.Delete(slices.Clone(n.Fields), i, i+1)
	return &changed
}

// Over returns base with n laid over it: mappings merge key by key, and anything else is replaced.
// So is a mapping by one that extends something of its own.
func (n *Node) Over(base *Node) *Node {
	if base == nil || base.Kind != Mapping || n.Kind != Mapping || n.Get("extends") != nil {
		return n
	}
	merged := &Node{Word: n.Word, Kind: Mapping, Fields: base.Fields}
	for _, field := range n.Fields {
		merged = merged.With(field.Name, field.Value.Over(base.Get(field.Name.Text)))
	}
	return merged
}

// Entries returns the items of a list. A lone value is a list of one, as people often leave out the brackets.
func (n *Node) Entries() []*Node {
	switch {
	case n == nil || n.Kind == Empty:
		return nil
	case n.Kind == List:
		return n.Items
	}
	return []*Node{n}
}
