package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Section is a set of named definitions, such as a scenario's creatures. One definition may extend another.
type Section struct {
	// What is one of its members, as messages call it.
	What string
	// Own are its definitions in the order written. They hide those of the same name in Under.
	Own   []Field
	Under *Section
	// Sought, unless nil, gains the index in Own of each definition that is looked up.
	Sought map[int]bool
	index  map[string]int
	// mentions caches Mentions. Built-in sections are shared between goroutines.
	mentions sync.Map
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
	s.Own = append(s.Own, Field{Name: name, Value: value})
}

// Find returns a definition as written, and the layer that holds it; nil if there is none.
func (s *Section) Find(name string) (Field, *Section) {
	for key := Key(name); s != nil; s = s.Under {
		if i, known := s.index[key]; known {
			if s.Sought != nil {
				s.Sought[i] = true
			}
			return s.Own[i], s
		}
	}
	return Field{}, nil
}

// Has reports whether the name is defined.
func (s *Section) Has(name string) bool {
	for key := Key(name); s != nil; s = s.Under {
		if _, known := s.index[key]; known {
			return true
		}
	}
	return false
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
		problems.unknown(s.What, name, s.Names)
		return Field{Name: name}
	}
	found.Value = s.extend(found, layer, nil, problems)
	return found
}

// Inline resolves a node that is either the name of a definition or one written in place.
// That takes the name of what it extends, or else the section's What.
func (s *Section) Inline(n *Node, problems *Problems) Field {
	if n.Kind == Scalar {
		return s.Resolve(n.Word, problems)
	}
	found := Field{Name: Word{s.What, n.At}, Value: s.extend(Field{Value: n}, s, nil, problems)}
	if parent := n.Get("extends"); parent != nil && parent.Kind == Scalar {
		found.Name.Text = parent.Text
	}
	return found
}

// MaxExtends is the longest chain of definitions that extend one another.
const MaxExtends = 32

// extendsKey finds the key that names what a definition extends. No struct knows it, so a misspelling is caught here.
func extendsKey(n *Node, problems *Problems) string {
	keys := []string{"extends"}
	for _, field := range n.Fields {
		if _, meant := Meant(field.Name.Text, keys); meant {
			problems.Choose("key", field.Name, keys...)
			return field.Name.Text
		}
	}
	return keys[0]
}

func (s *Section) extend(definition Field, home *Section, chain []Field, problems *Problems) *Node {
	key := extendsKey(definition.Value, problems)
	parent, own := definition.Value.Get(key), definition.Value.Without(key)
	if parent == nil || parent.Kind == Empty {
		return own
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
	switch start := slices.Index(chain, base); {
	case layer == nil:
		problems.unknown(s.What, parent.Word, s.Names)
	case start >= 0:
		reportCircle(chain[start:], problems)
	case len(chain) > MaxExtends:
		const tooDeep = "extends goes more than %d deep"
		// Every later link of the chain is too deep as well, and one fault speaks for them all.
		if slices.ContainsFunc(problems.Faults, func(p Problem) bool { return p.Message == fmt.Sprintf(tooDeep, MaxExtends) }) {
			problems.settle(chain[0].Name.At)
		}
		problems.Add(chain[0].Name.At, tooDeep, MaxExtends)
	default:
		if merged := s.extend(base, layer, chain, problems); merged != nil {
			return own.Over(merged)
		}
	}
	return nil
}

// reportCircle starts from the same link wherever the circle was entered, so that it is one fault.
func reportCircle(circle []Field, problems *Problems) {
	first := slices.Index(circle, slices.MinFunc(circle, func(a, b Field) int { return a.Name.At.compare(b.Name.At) }))
	var names []string
	for _, link := range slices.Concat(circle[first:], circle[:first+1]) {
		names = append(names, link.Name.Text)
	}
	problems.Add(circle[first].Name.At, "extends goes round in a circle: %s", strings.Join(names, " extends "))
}

// Mentions returns the value of every key of that name, at any depth, in any definition. Call it only once the
// section is complete.
func (s *Section) Mentions(key string) []*Node {
	if s == nil {
		return nil
	}
	known, ok := s.mentions.Load(key)
	if !ok {
		found, sought := slices.Clone(s.Under.Mentions(key)), Key(key)
		for _, definition := range s.Own {
			found = definition.Value.collect(sought, found)
		}
		known, _ = s.mentions.LoadOrStore(key, found)
	}
	return known.([]*Node)
}

func (n *Node) collect(key string, found []*Node) []*Node {
	for _, item := range n.Items {
		found = item.collect(key, found)
	}
	for _, field := range n.Fields {
		if found = field.Value.collect(key, found); Key(field.Name.Text) == key {
			found = append(found, field.Value)
		}
	}
	return found
}
