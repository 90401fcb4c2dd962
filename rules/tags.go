package rules

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Tags are the words that describe a creature, ability, status, weapon, roll or piece of damage: fire, animal, spell.
// A nil Tags has none.
type Tags struct {
	keys []string
	// bits has one for each of them that some rule of the fight asks about. It is set when the Fight is made.
	bits uint64
}

// Is reports whether a tag is among them. It is for compiling, not for play.
func (t *Tags) Is(name string) bool { return t != nil && slices.Contains(t.keys, source.Key(name)) }

// Bits are the tags that rules ask about.
func (t *Tags) Bits() uint64 {
	if t == nil {
		return 0
	}
	return t.bits
}

// Tags makes a set of tags from names, and from those that a user wrote.
func (c *Compiler) Tags(written []source.Word, names ...string) *Tags {
	t := &Tags{}
	for _, word := range written {
		names = append(names, word.Text)
	}
	for _, name := range names {
		t.keys = append(t.keys, source.Key(name))
	}
	c.tagged = append(c.tagged, t)
	return t
}

// declared lists the names given under some keys anywhere in the catalog.
func (c *Compiler) declared(keys ...string) (words []*source.Node) {
	for _, section := range []*source.Section{c.Catalog.Abilities, c.Catalog.Statuses, c.Catalog.Gear, c.Catalog.Creatures} {
		for _, key := range keys {
			words = append(words, section.Mentions(key)...)
		}
	}
	return words
}

// knownTags are the game's own, and any that some definition has. A rule cannot ask about another, so a misspelt
// one is never just false.
func (c *Compiler) knownTags() []string {
	if c.allTags == nil {
		c.allTags = slices.Concat(c.terms.Tags, []string{"attack", "spell", "action", "passive", "initiative", "damage"})
		for _, list := range c.declared("tags", "type") {
			for _, tag := range list.Entries() {
				c.allTags = append(c.allTags, source.Key(tag.Text))
			}
		}
		slices.Sort(c.allTags)
		c.allTags = slices.Compact(c.allTags)
	}
	return c.allTags
}

func (c *Compiler) isTag(name string) bool {
	key := source.Key(name)
	return slices.Contains(c.terms.Tags, key) || c.Catalog.Gear.Has(key) || slices.Contains(c.knownTags(), key)
}

// Tag returns the bit by which to ask about a tag.
func (c *Compiler) Tag(word source.Word) uint64 {
	if !c.isTag(word.Text) {
		c.Problems.Unknown("tag", word, c.knownTags())
		return 0
	}
	key := source.Key(word.Text)
	if !slices.Contains(c.asked, key) {
		if c.asked = append(c.asked, key); len(c.asked) == 65 {
			c.Problems.Add(word.At, "the rules of one fight can ask about 64 different tags at most")
		}
	}
	return 1 << slices.Index(c.asked, key)
}

func (s *scope) tagBits(words []source.Word) (bits uint64) {
	for _, word := range words {
		bits |= s.Tag(s.word(word))
	}
	return bits
}

// tags compiles a list that may name parameters.
func (s *scope) tags(words []source.Word, names ...string) *Tags {
	words = slices.Clone(words)
	for i := range words {
		words[i] = s.word(words[i])
	}
	return s.Tags(words, names...)
}

func (c *Compiler) settleTags() {
	for _, t := range c.tagged {
		for i, key := range c.asked {
			t.bits |= uint64(Count(slices.Contains(t.keys, key))) << i
		}
	}
}

// SetScene says where the fight is, before any creature is compiled. Everybody has those of its words that are
// abilities, such as darkness; the others are tags, for rules to ask about.
func (c *Compiler) SetScene(words []source.Word) {
	c.scene = words
	for _, word := range words {
		switch {
		case c.Catalog.Abilities.Has(word.Text):
			c.scenery = append(c.scenery, c.Picks([]*source.Node{{Word: word, Kind: source.Scalar}})...)
		case !c.isTag(word.Text):
			c.Problems.Unknown("part of a scene", word, append(c.Catalog.Abilities.Names(), c.knownTags()...))
		}
	}
}

// InScene reports whether the scene has a word, which must be an ability or a tag.
func (c *Compiler) InScene(word source.Word) bool {
	if !c.Catalog.Abilities.Has(word.Text) && !c.isTag(word.Text) {
		c.Problems.Unknown("part of a scene (a new one needs listing under some `tags`)", word, append(c.Catalog.Abilities.Names(), c.knownTags()...))
	}
	return slices.ContainsFunc(c.scene, func(part source.Word) bool { return part.Is(word.Text) })
}
