package scenarios

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// FoesName stands for the other side of every encounter of a day.
const FoesName = "foes"

// posting is a creature on a side, by their keys. With no side, it is the creature wherever it is unchanged.
type posting struct{ side, creature string }

// isSided reports whether the change has the form sides.SIDE.CREATURE.PATH, for a stat block on one side only.
func (c change) isSided() bool {
	return len(c.path) > 3 && c.path[0].Is("sides") && !isIndex(c.path[2]) && !c.path[len(c.path)-1].Is("count")
}

// lineUp is each side's entries. A day has two sides: its party, and all of its foes.
func (l *loader) lineUp() source.Map[[]*source.Node] {
	if !l.isDay() {
		return l.Sides
	}
	var foes []*source.Node
	for _, s := range l.Day {
		foes = append(foes, s.Foes...)
	}
	return source.Map[[]*source.Node]{{Name: source.Word{Text: PartyName}, Value: l.Party}, {Name: source.Word{Text: FoesName}, Value: foes}}
}

// fielded names the creatures that some entries put on the field, once each.
func (l *loader) fielded(entries []*source.Node) (names []string) {
	for _, entry := range entries {
		var g group
		var faults source.Problems
		source.Decode(entry, &g, &faults)
		if !g.settle(l.catalog.Creatures, &faults) || g.Count.Text == "0" {
			continue
		}
		if found, home := l.catalog.Creatures.Find(g.Creature.Text); home != nil && !slices.Contains(names, found.Name.Text) {
			names = append(names, found.Name.Text)
		}
	}
	return names
}

// changeSided makes the changes to a creature on one side. It keeps its name, so scripts still find it; its copies
// on other sides, and creatures that extend it, stay as they were.
func (l *loader) changeSided(changes []change) {
	l.sided = map[posting]source.Field{}
	for _, c := range changes {
		if !c.isSided() {
			continue
		}
		var sides []string
		for _, side := range l.lineUp() {
			sides = append(sides, side.Name.Text)
		}
		side, rest := longestName(c.path[1:len(c.path)-2], func(name string) bool { return slices.ContainsFunc(sides, source.Word{Text: name}.Is) })
		i := l.problems.Choose("side", side, sides...)
		if i < 0 {
			continue
		}
		name, rest := longestName(c.path[len(c.path)-2-len(rest):len(c.path)-1], l.catalog.Creatures.Has)
		if l.problems.Choose("creature on that side", name, l.fielded(l.lineUp()[i].Value)...) < 0 {
			continue
		}
		if _, block := l.posted(side.Text, name); block.Value != nil {
			block.Value = l.set(block.Value, block.Value, c.path[len(c.path)-1-len(rest):], c.value)
			l.sided[posting{source.Key(side.Text), source.Key(name.Text)}] = block
		}
	}
}

// posted is the stat block of a creature on a side, and what tells it from other versions of that creature.
func (l *loader) posted(side string, name source.Word) (posting, source.Field) {
	own := posting{source.Key(side), source.Key(name.Text)}
	if block, changed := l.sided[own]; changed {
		return own, block
	}
	return posting{creature: own.creature}, l.catalog.Creatures.Resolve(name, &l.problems)
}
