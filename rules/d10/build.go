package d10

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// buildRules are the house rules for builds.
type buildRules struct{}

// purse is the part of a stat block that only the rules for builds read.
type purse struct{}

// audit fills in a creature's Ledger, and notes the rules for builds that it breaks.
func (s *system) audit(c *rules.Compiler, built *rules.Creature, b *block, text *source.Node, picks []rules.Pick) {
}
