package scenarios

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// change is one PATH=VALUE.
type change struct {
	path  []source.Word
	value *source.Node
}

// section is the index of the section of definitions that the change reaches into, or -1.
func (c change) section() int {
	if len(c.path) < 2 {
		return -1
	}
	return slices.IndexFunc(sectionNames, c.path[0].Is)
}

func (l *loader) readChanges(written []string) (changes []change) {
	for _, text := range written {
		path, value, found := strings.Cut(text, "=")
		at := source.Place{File: &source.File{Name: "--set", Text: text}, Line: 1, Column: 1}
		if !found || strings.TrimSpace(value) == "" {
			l.problems.Add(at, "write a change as PATH=VALUE, as in creatures.knight.attributes.str=1")
			continue
		}
		// The value is read in the column where it was typed, and then shown with its path.
		faults := len(l.problems.Faults)
		c := change{value: source.Parse("--set", []byte(strings.Repeat(" ", utf8.RuneCountInString(path)+1)+value), &l.problems)}
		if c.value == nil {
			l.problems.Faults[min(faults, len(l.problems.Faults)-1)].At.File.Text = text
			continue
		}
		c.value.At.File.Text = text
		for part := range strings.SplitSeq(path, ".") {
			c.path = append(c.path, source.Word{Text: strings.TrimSpace(part), At: at})
			at = at.Shift(utf8.RuneCountInString(part) + 1)
		}
		changes = append(changes, c)
	}
	return changes
}

// changeDocument makes the changes that are not to one definition.
func (l *loader) changeDocument(changes []change) {
	for _, c := range changes {
		switch first, last := c.path[0], c.path[len(c.path)-1]; {
		case c.section() >= 0:
		case first.Is("include"):
			l.problems.Add(first.At, "includes are read before any change is made; edit the file")
		case first.Is("sides") && len(c.path) >= 4 && last.Is("count"):
			l.recount(c)
		default:
			l.root = l.set(l.root, l.root, c.path, c.value)
		}
	}
}

// changeDefinitions makes the changes to one definition, be it the user's own, included or built in.
func (l *loader) changeDefinitions(changes []change) {
	for _, c := range changes {
		if c.section() < 0 {
			continue
		}
		section := sections(l.catalog)[c.section()]
		name, rest := longestName(c.path[1:], section.Has)
		written, home := section.Find(name.Text)
		if home == nil && len(rest) == 0 {
			section.Define(name, c.value)
			continue
		}
		resolved := section.Resolve(name, &l.problems)
		if resolved.Value == nil {
			continue
		}
		// What is built in is shared, so it is changed in a copy.
		if home.Under == nil {
			home = section
		}
		home.Define(written.Name, l.set(written.Value, resolved.Value, rest, c.value))
	}
}

// longestName takes the first part of a path, or more if they spell a name that has dots in it.
func longestName(path []source.Word, known func(name string) bool) (name source.Word, rest []source.Word) {
	name, rest = path[0], path[1:]
	joined := name
	for i, part := range path[1:] {
		if joined.Text += "." + part.Text; known(joined.Text) {
			name, rest = joined, path[i+2:]
		}
	}
	return name, rest
}

// set returns a node with the value at the end of a path. whole is the same node with what it inherits.
func (l *loader) set(n, whole *source.Node, path []source.Word, value *source.Node) *source.Node {
	if len(path) == 0 {
		return value
	}
	// Mappings merge with what they inherit; anything else has to be copied down before it is changed.
	if whole != nil && whole.Kind != source.Mapping {
		n = whole
	}
	key := path[0]
	switch {
	case n != nil && n.Kind == source.List:
		i, err := strconv.Atoi(key.Text)
		if err != nil || i < 0 || i >= len(n.Items) {
			l.problems.Add(key.At, "this is a list of %d: give an item's number, from 0, or set the whole list, as in =[a, b]", len(n.Items))
			return n
		}
		changed := *n
		changed.Items = slices.Clone(n.Items)
		changed.Items[i] = l.set(n.Items[i], n.Items[i], path[1:], value)
		return &changed
	case n != nil && n.Kind == source.Scalar && l.catalog.Gear.Has(n.Text):
		n = (*source.Node)(nil).With(source.Word{Text: "extends", At: n.At}, n)
		whole = n
	case n != nil && n.Kind == source.Scalar:
		l.problems.Add(key.At, "the path ends before %q: what comes before it is the single value %s", key.Text, n.Text)
		return n
	}
	key, rest := longestName(path, func(name string) bool { return whole.Get(name) != nil })
	return n.With(key, l.set(n.Get(key.Text), whole.Get(key.Text), rest, value))
}

// recount sets the head count of one creature on one side: sides.SIDE.CREATURE.count.
func (l *loader) recount(c change) {
	sides := l.root.Get("sides")
	side, rest := longestName(c.path[1:len(c.path)-2], func(name string) bool { return sides.Get(name) != nil })
	if sides.Get(side.Text) == nil {
		l.problems.Unknown("side", side, sides.Keys())
		return
	}
	creature, _ := longestName(c.path[len(c.path)-2-len(rest):len(c.path)-1], func(string) bool { return true })
	counted := (*source.Node)(nil).With(source.Word{Text: "creature", At: creature.At}, &source.Node{Word: creature, Kind: source.Scalar}).
		With(c.path[len(c.path)-1], c.value)
	isIt := func(entry *source.Node) bool {
		var g group
		source.Decode(entry, &g, &source.Problems{})
		return g.Creature.Is(creature.Text)
	}
	entries := slices.Clone(sides.Get(side.Text).Entries())
	place := slices.IndexFunc(entries, isIt)
	if entries = slices.DeleteFunc(entries, isIt); place < 0 {
		place = len(entries)
	}
	list := &source.Node{Word: sides.Word, Kind: source.List, Items: slices.Insert(entries, place, counted)}
	l.root = l.root.With(c.path[0], sides.With(side, list))
}
