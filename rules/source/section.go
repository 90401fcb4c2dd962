package source

import (
	"maps"
	"slices"
	"strings"
)

// Section is a set of named definitions, such as a scenario's creatures. One definition may extend another.
type Section struct {
	// What is one of its members, as messages call it.
	What string
	// Own are its definitions in the order written. They hide those of the same name in Under.
	Own   []Field
	Under *Section
	index map[string]int
}

// Define adds a definition, or replaces the section's own one of that name.
func (s *Section) Define(name Word, value *Node) {
	if s.index == nil {
		s.index = map[string]int{}
	}
	if i, known := s.index[Key(name.Text)]; known {
		s.Own[i].Value = value
		return
	}
	s.index[Key(name.Text)] = len(s.Own)
	s.Own = append(s.Own, Field{name, value})
}

// Find returns a definition as written, and the layer that holds it; nil if there is none.
func (s *Section) Find(name string) (Field, *Section) {
	for key := Key(name); s != nil; s = s.Under {
		if i, known := s.index[key]; known {
			return s.Own[i], s
		}
	}
	return Field{}, nil
}

// Has reports whether the name is defined.
func (s *Section) Has(name string) bool {
	_, layer := s.Find(name)
	return layer != nil
}

// Names lists everything defined, sorted.
func (s *Section) Names() []string {
	names := map[string]bool{}
	for ; s != nil; s = s.Under {
		for _, field := range s.Own {
			names[field.Name.Text] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Resolve returns a definition with all that it extends merged in. After a fault, its Value is nil.
func (s *Section) Resolve(name Word, problems *Problems) Field {
	found, layer := s.Find(name.Text)
	if layer == nil {
		problems.Unknown(s.What, name, s.Names())
		return Field{Name: name}
	}
	found.Value = s.extend(found, layer, nil, problems)
	return found
}

// Inline resolves a node that is either the name of a definition or a nameless one written in place.
func (s *Section) Inline(n *Node, problems *Problems) Field {
	if n.Kind == Scalar {
		return s.Resolve(n.Word, problems)
	}
	return Field{Word{s.What, n.At}, s.extend(Field{Value: n}, s, nil, problems)}
}

const maxExtends = 32

func (s *Section) extend(definition Field, home *Section, chain []Field, problems *Problems) *Node {
	parent := definition.Value.Get("extends")
	if parent == nil || parent.Kind == Empty {
		return definition.Value.Without("extends")
	}
	if !problems.Expect(parent, Scalar) {
		return nil
	}
	chain = append(chain, definition)
	// A definition that extends its own name changes the one that it hides.
	base, layer := s.Find(parent.Text)
	if parent.Is(definition.Name.Text) && home.Under.Has(parent.Text) {
		base, layer = home.Under.Find(parent.Text)
	}
	switch {
	case layer == nil:
		problems.Unknown(s.What, parent.Word, s.Names())
	case slices.Contains(chain, base):
		var names []string
		for _, link := range append(chain, base) {
			names = append(names, link.Name.Text)
		}
		problems.Add(parent.At, "extends goes round in a circle: %s", strings.Join(names, " extends "))
	case len(chain) > maxExtends:
		problems.Add(parent.At, "extends goes more than %d deep", maxExtends)
	default:
		if merged := s.extend(base, layer, chain, problems); merged != nil {
			return definition.Value.Without("extends").Over(merged)
		}
	}
	return nil
}
