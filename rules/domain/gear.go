package domain

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// item is a piece of equipment or of treasure.
type item struct {
	About  string         `key:"about"`
	Domain *int           `key:"domain" choices:"physical,magical,spiritual"`
	Device source.Word    `key:"device"`
	Bonus  int            `key:"bonus" range:"-1000,1000"`
	Rules  []*source.Node `key:"rules"`
	name   source.Word
}

// readItems takes a mapping of names to descriptions, or a list of the names of gear.
func readItems(c *rules.Compiler, text *source.Node) (items []item) {
	if text != nil && text.Kind == source.Mapping {
		for _, field := range text.Fields {
			if field.Value.Kind == source.Empty {
				field.Value = &source.Node{Word: field.Name, Kind: source.Scalar}
			}
			items = append(items, readItem(c, source.Field{Name: field.Name, Value: c.Catalog.Gear.Inline(field.Value, c.Problems).Value}))
		}
		return items
	}
	for _, entry := range text.Entries() {
		found := c.Catalog.Gear.Inline(entry, c.Problems)
		found.Name.At = entry.At
		items = append(items, readItem(c, found))
	}
	return items
}

func readItem(c *rules.Compiler, gear source.Field) item {
	read := item{name: gear.Name}
	source.Decode(gear.Value, &read, c.Problems)
	return read
}

// CheckGear implements rules.System.
func (s *system) CheckGear(c *rules.Compiler, gear source.Field) {
	c.Learn(&rules.Creature{}, rules.GearPick(gear.Name, readItem(c, gear).Rules, nil))
}

// device finds the item with the best bonus among those that are a device: any others are redundant.
func device(items []item, name source.Word) (best item, found bool) {
	for _, candidate := range items {
		if candidate.Device.Is(name.Text) && (!found || candidate.Bonus > best.Bonus) {
			best, found = candidate, true
		}
	}
	return best, found
}

// gearPicks are the abilities that come with equipment. A second copy of an item adds nothing.
func gearPicks(items []item) (picks []rules.Pick) {
	for i, own := range items {
		if !slices.ContainsFunc(items[:i], func(other item) bool { return other.name.Is(own.name.Text) && slices.Equal(other.Rules, own.Rules) }) {
			picks = append(picks, rules.GearPick(own.name, own.Rules, nil)...)
		}
	}
	return picks
}

// skillFor finds a skill that has an item as its device.
func (b *block) skillFor(it item) (text skillText, found bool) {
	for _, entry := range b.Skills {
		if entry.Value.Device.Given() && entry.Value.Device.Is(it.Device.Text) {
			return entry.Value, true
		}
	}
	return text, false
}

// domainOf is an item's own domain, or else that of its skill, or else physical.
func (b *block) domainOf(it item) int {
	text, _ := b.skillFor(it)
	return *cmp.Or(it.Domain, text.Domain, new(0))
}

func (b *block) warnOfIdleGear(c *rules.Compiler, built *rules.Creature, items []item) {
	for _, it := range items {
		if _, used := b.skillFor(it); !used && it.Bonus != 0 && it.Rules == nil {
			c.Problems.Warn(it.name.At, "no skill of %s has %s as its `device`, so its bonus counts for nothing", built.Name, it.name.Text)
		}
	}
}
