package scenarios

import (
	"cmp"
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

// changeFile stands for the file in the place of a change.
const changeFile = "--set"

func isInFile(word source.Word) bool { return word.At.File.Name != changeFile }

// pathMarks end a name in a change, unless it is in double quotes.
const pathMarks = ".="

// CutChange parts PATH=VALUE.
func CutChange(text string) (path, value string, found bool) {
	_, rest := source.CutName(text, pathMarks)
	for strings.HasPrefix(rest, ".") {
		_, rest = source.CutName(rest[1:], pathMarks)
	}
	value, found = strings.CutPrefix(rest, "=")
	return text[:len(text)-len(rest)], value, found
}

// readPath returns nil if a name is missing.
func readPath(path string, at source.Place) (names []source.Word) {
	for {
		name, rest := source.CutName(path, ".")
		if name == "" {
			return nil
		}
		if names = append(names, source.Word{Text: name, At: at}); rest == "" {
			return names
		}
		at, path = at.Shift(utf8.RuneCountInString(path[:len(path)-len(rest)])+1), rest[1:]
	}
}

func (l *loader) readChanges(written []string) (changes []change) {
	for _, text := range written {
		path, value, found := CutChange(text)
		at := source.Place{File: &source.File{Name: changeFile, Text: text}, Line: 1, Column: 1}
		names := readPath(strings.TrimRight(path, " "), at)
		if value = strings.TrimRight(value, " "); !found || names == nil || value == "" || value[0] == '#' {
			l.problems.Add(at, "write a change as PATH=VALUE, as in creatures.knight.attributes.str=1")
			continue
		}
		// The value is read in the column where it was typed, and then shown with its path.
		c := change{path: names, value: source.Parse(changeFile, []byte(strings.Repeat(" ", utf8.RuneCountInString(path)+1)+value), &l.problems)}
		if c.value == nil {
			if !l.problems.Full() {
				l.problems.Faults[len(l.problems.Faults)-1].At.File.Text = text
			}
			continue
		}
		c.value.At.File.Text = text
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
		case len(c.path) == 1 && c.value.Kind == source.Empty && slices.ContainsFunc(source.KeysOf[document](), first.Is):
			l.root = l.root.Without(first.Text)
		case first.Is("sides") && len(c.path) >= 4 && last.Is("count"):
			l.recount(c)
		case first.Is("party") && len(c.path) >= 3 && last.Is("count") && !isIndex(c.path[1]):
			l.root = l.root.With(first, recounted(l.root.Get("party"), c.path[1:], c.value))
		case first.Is("day") && len(c.path) >= 5 && last.Is("count") && c.path[2].Is("foes") && !isIndex(c.path[3]):
			l.recountFoes(c)
		case c.isSided():
		case first.Is("sides") && len(c.path) > 2 && !isIndex(c.path[2]):
			l.problems.Add(c.path[2].At, "set a head count as in sides.%s.CREATURE.count=3, or the whole side as in sides.%[1]s=[a, b]", c.path[1].Text)
		default:
			if first.Is("sides") && len(c.path) == 2 && l.root.Get("sides").Get(last.Text) == nil {
				if meant, near := source.Meant(last.Text, l.root.Get("sides").Keys()); near {
					l.problems.Warn(last.At, "this adds a side called %s; did you mean %q?", last.Text, meant)
				}
			}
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
	l.changeSided(changes)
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
		return l.setItem(n, path, value)
	case n != nil && n.Kind == source.Scalar && l.catalog.Gear.Has(n.Text):
		n = (*source.Node)(nil).With(source.Word{Text: "extends", At: n.At}, n)
		whole = n
	case n != nil && n.Kind == source.Scalar:
		l.problems.Add(key.At, "the path ends before %q: what comes before it is the single value %s", key.Text, n.Text)
		return n
	}
	key, rest := longestName(path, func(name string) bool { return whole.Get(name) != nil })
	// Where the user chooses the keys, a misspelt one would otherwise be a new thing that changes nothing.
	if len(rest) > 0 && whole.Get(key.Text) == nil {
		if meant, near := source.Meant(key.Text, whole.Keys()); near && whole.Get(meant).Kind == source.Mapping {
			l.problems.Unknown("name", key, []string{meant})
			return cmp.Or(n, whole)
		}
	}
	return n.With(key, l.set(n.Get(key.Text), whole.Get(key.Text), rest, value))
}

func isIndex(word source.Word) bool {
	_, err := strconv.ParseUint(word.Text, 10, 31)
	return err == nil
}

// setItem is set for a list, whose items go by number or, like a creature's abilities and equipment, by name.
func (l *loader) setItem(list *source.Node, path []source.Word, value *source.Node) *source.Node {
	key, rest := path[0], path[1:]
	i := l.itemIndex(list, key)
	if i < 0 || i >= len(list.Items) {
		l.problems.Add(key.At, "this list of %d has no %q: give an item's name or its number, from 0, or set the whole list, as in =[a, b]", len(list.Items), key.Text)
		return list
	}
	item := list.Items[i]
	if length, isRest := strings.CutSuffix(source.Key(item.Text), "-rest"); isRest && slices.ContainsFunc(restNames, item.Is) && len(rest) > 0 {
		item = (*source.Node)(nil).With(source.Word{Text: "rest", At: item.At}, &source.Node{Word: source.Word{Text: length, At: item.At}, Kind: source.Scalar})
	}
	if name := itemName(item); !isIndex(key) && len(rest) > 0 && l.catalog.Abilities.Has(key.Text) {
		// An ability's parameters go under its entry: `rage II: {bonus: 3}`.
		if rest[0].Is("params") && len(rest) > 1 {
			rest = rest[1:]
		}
		item = item.With(name, l.set(item.Get(name.Text), item.Get(name.Text), rest, value))
	} else {
		item = l.set(item, item, rest, value)
	}
	changed := *list
	changed.Items = slices.Clone(list.Items)
	changed.Items[i] = item
	return &changed
}

// itemIndex is the place that a key means in a list, which may be too short to have it; -1 for an unknown name.
func (l *loader) itemIndex(list *source.Node, key source.Word) int {
	if isIndex(key) {
		i, _ := strconv.Atoi(key.Text)
		return i
	}
	encounters := 0
	return slices.IndexFunc(list.Items, func(item *source.Node) bool {
		name := itemName(item).Text
		if item.Get("foes") != nil {
			if encounters++; item.Get("name") == nil {
				name = "encounter " + strconv.Itoa(encounters)
			}
		}
		return key.Is(name) || l.catalog.Abilities.Has(key.Text) && key.Is(name[:max(strings.LastIndex(name, " "), 0)])
	})
}

// itemName is what an item of a list is called: its text, what it extends, the name of a step, or its one key.
func itemName(item *source.Node) source.Word {
	if name := item.Get("name"); name != nil && slices.ContainsFunc(stepKeys, func(keys []string) bool { return item.Get(keys[0]) != nil }) {
		return name.Word
	}
	if parent := item.Get("extends"); parent != nil {
		return parent.Word
	}
	if len(item.Fields) == 1 {
		return item.Fields[0].Name
	}
	return item.Word
}

// recount sets the head count of one creature on one side: sides.SIDE.CREATURE.count.
func (l *loader) recount(c change) {
	sides := l.root.Get("sides")
	side, rest := longestName(c.path[1:len(c.path)-2], func(name string) bool { return sides.Get(name) != nil })
	if sides.Get(side.Text) == nil {
		l.problems.Unknown("side", side, sides.Keys())
		return
	}
	l.root = l.root.With(c.path[0], sides.With(side, recounted(sides.Get(side.Text), c.path[len(c.path)-2-len(rest):], c.value)))
}

// recountFoes sets a head count in one encounter of a day: day.STEP.foes.CREATURE.count.
func (l *loader) recountFoes(c change) {
	var foes *source.Node
	if day := l.root.Get("day"); day != nil {
		if i := l.itemIndex(day, c.path[1]); i >= 0 && i < len(day.Items) {
			foes = day.Items[i].Get("foes")
		}
	}
	l.root = l.set(l.root, l.root, c.path[:3], recounted(foes, c.path[3:], c.value))
}

// recounted is a list of creatures with a new head count, at the path CREATURE.count.
func recounted(list *source.Node, path []source.Word, count *source.Node) *source.Node {
	creature, _ := longestName(path[:len(path)-1], func(string) bool { return true })
	counted := (*source.Node)(nil).With(source.Word{Text: "creature", At: creature.At}, &source.Node{Word: creature, Kind: source.Scalar}).
		With(path[len(path)-1], count)
	isIt := func(entry *source.Node) bool {
		var g group
		source.Decode(entry, &g, &source.Problems{})
		return g.Creature.Is(creature.Text) || creature.Is(g.whole)
	}
	var entries []*source.Node
	if list != nil {
		entries = slices.Clone(list.Entries())
	}
	place := slices.IndexFunc(entries, isIt)
	if at := placesOf(slices.DeleteFunc(slices.Clone(entries), func(entry *source.Node) bool { return !isIt(entry) }), count); at != nil {
		counted = counted.With(source.Word{Text: "at", At: at.At}, at)
	}
	if entries = slices.DeleteFunc(entries, isIt); place < 0 {
		place = len(entries)
	}
	return &source.Node{Word: source.Word{At: creature.At}, Kind: source.List, Items: slices.Insert(entries, place, counted)}
}

// placesOf gathers the starting places of some entries, as far as a new head count has use for them; nil if they have none.
func placesOf(entries []*source.Node, count *source.Node) *source.Node {
	var places []*source.Node
	for _, entry := range entries {
		switch at := entry.Get("at"); {
		case at == nil:
		case len(at.Items) > 0 && at.Items[0].Kind == source.List:
			places = append(places, at.Items...)
		default:
			places = append(places, at)
		}
	}
	if places == nil {
		return nil
	}
	wanted, _ := strconv.Atoi(count.Text)
	return &source.Node{Word: places[0].Word, Kind: source.List, Items: places[:min(max(wanted, 1), len(places))]}
}
