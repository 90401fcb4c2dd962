// Package source reads what designers type. It turns YAML into a tree in which every value knows its place,
// decodes that tree strictly into structs, and collects every problem met on the way.
package source

import "slices"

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
func (w Word) Is(name string) bool { return w.Text == name || Key(w.Text) == Key(name) }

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
	// layer is higher for a field that was laid over others, so that `strength` can replace an inherited `str`.
	layer int
}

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
		changed.Fields[i].Value, changed.Fields[i].layer = value, changed.nextLayer()
	} else {
		changed.Fields = append(changed.Fields, Field{name, value, changed.nextLayer()})
	}
	return &changed
}

func (n *Node) nextLayer() (layer int) {
	for _, field := range n.Fields {
		layer = max(layer, field.layer+1)
	}
	return layer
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
// So is a mapping by one that extends something of its own. A key left empty changes nothing.
func (n *Node) Over(base *Node) *Node {
	if base != nil && n.Kind == Empty {
		return base
	}
	if base == nil || base.Kind != Mapping || n.Kind != Mapping || n.Get("extends") != nil {
		return n
	}
	merged, layer := &Node{Word: n.Word, Kind: Mapping, Fields: slices.Clone(base.Fields)}, base.nextLayer()
	places := make(map[string]int, len(base.Fields))
	for i, field := range base.Fields {
		places[Key(field.Name.Text)] = i
	}
	for _, field := range n.Fields {
		field.layer += layer
		if i, inherited := places[Key(field.Name.Text)]; inherited {
			field.Value = field.Value.Over(base.Fields[i].Value)
			merged.Fields[i] = field
		} else {
			merged.Fields = append(merged.Fields, field)
		}
	}
	return merged
}

// Size counts the values in a node, itself included, with aliases written out.
func (n *Node) Size() int {
	size := 1
	for _, item := range n.Items {
		size += item.Size()
	}
	for _, field := range n.Fields {
		size += field.Value.Size()
	}
	return size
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
