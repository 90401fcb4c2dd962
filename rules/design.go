package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// Designer is a System that says what a player decides in making a creature. Whether the outcome is legal is for
// its Build alone to say, in the creature's Unmet.
type Designer interface {
	Design(c *Compiler, built *Creature, block *source.Node) Design
}

// Design is the decisions behind one stat block.
type Design struct {
	// Blank is the block with nothing under the keys that the Choices fill afresh.
	Blank *source.Node
	// Choices are its attributes and skills.
	Choices []Choice
	// Currency is what a budget is given in: the Purse of some choices, or else a line of the Ledger.
	Currency string
	// PricesAbilities is set if the rules for builds limit how many a creature has.
	PricesAbilities bool
	// Offers, if set, says which abilities are worth putting to a player. Variants are further entries to put,
	// with their parameters.
	Offers   func(Pick) bool
	Variants []*source.Node
	// Slots are the keys that hold one piece of gear, and Packs those that hold a list. A piece goes in the first that takes it.
	Slots, Packs []string
}

// Choice is one decision: a number from Least to Most.
type Choice struct {
	Name string
	// Part is the part of a build that it belongs to.
	Part BuildPart
	// Path leads to its place in the stat block.
	Path []string
	// Own is the number that the stat block has now.
	Least, Most, Own int
	// Entries, if there are any, are written in place of the numbers from 1 up, and 0 writes nothing.
	// If Listed, an entry joins the list at the Path.
	Entries []*source.Node
	Listed  bool
	// Purse, if set, names a total that the number counts toward, where the book sets no limit.
	Purse string
}

// BuildPart is a kind of decision.
type BuildPart string

// The parts of a build.
const (
	AttributesPart BuildPart = "attributes"
	SkillsPart     BuildPart = "skills"
	AbilitiesPart  BuildPart = "abilities"
	GearPart       BuildPart = "gear"
)

// Design compiles a stat block, and returns the decisions behind it.
func (c *Compiler) Design(block source.Field) Design {
	return c.fight.System.(Designer).Design(c, c.Creature(block), block.Value)
}

// ListChoice is whether to have one entry in the list under a key.
func ListChoice(part BuildPart, key string, entry *source.Node, has bool) Choice {
	return Choice{Name: key + " " + entry.Inline(), Part: part, Path: []string{key}, Most: 1, Own: Count(has), Entries: []*source.Node{entry}, Listed: true}
}

// Blanked returns a stat block with nothing under some keys, which keep their places.
func Blanked(block *source.Node, keys ...string) *source.Node {
	for _, key := range keys {
		block = block.With(source.Word{Text: key, At: block.At}, &source.Node{Word: source.Word{At: block.At}})
	}
	return block
}
