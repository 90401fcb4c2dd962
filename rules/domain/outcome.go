package domain

import (
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// sideEffect is the Benefit or the Cost of an attack.
type sideEffect struct {
	// key names it in the house rules and in a stat block, and trigger is the moment of an ability that stands in for it.
	key, usual, trigger string
}

var (
	benefit = sideEffect{"benefit", "stun", "after-critical"}
	cost    = sideEffect{"cost", "counterattack", "after-fumble"}
)

// choose reads a creature's own Benefit or Cost, or else the house's. It reports whether that is the usual one;
// if it is an ability, it adds that to the picks.
func (s *system) choose(c *rules.Compiler, effect sideEffect, own source.Word, picks []rules.Pick) (bool, []rules.Pick) {
	name := own
	if house := s.written.Get(effect.key); !own.Given() && house != nil && house.Kind == source.Scalar {
		name = house.Word
	}
	switch {
	case !name.Given() || name.Is(effect.usual):
		return true, picks
	case name.Is("none"):
		return false, picks
	case !c.Catalog.Abilities.Has(name.Text):
		known := slices.DeleteFunc(c.Catalog.Abilities.Names(), func(other string) bool { return !effect.isServedBy(c, source.Word{Text: other}) })
		c.Problems.Unknown(effect.key, name, append([]string{effect.usual, "none"}, known...))
		return false, picks
	case !effect.isServedBy(c, name):
		c.Problems.Add(name.At, "to be a %s, %s has to be passive, and have a rule with when: %s or one that asks attack.%[1]s", effect.key, name.Text, effect.trigger)
	}
	return false, include(c, picks, name)
}

// isServedBy reports whether an ability is passive, and waits for this side effect.
func (effect sideEffect) isServedBy(c *rules.Compiler, name source.Word) bool {
	text := c.Catalog.Abilities.Resolve(name, &source.Problems{}).Value
	if kind := text.Get("kind"); kind != nil && !kind.Is("passive") {
		return false
	}
	return slices.ContainsFunc(text.Get("rules").Entries(), func(rule *source.Node) bool {
		holds := rule.Get("if")
		return holds != nil && strings.Contains(strings.ToLower(holds.Text), "attack."+effect.key) ||
			slices.ContainsFunc(rule.Get("when").Entries(), func(when *source.Node) bool { return when.Is(effect.trigger) })
	})
}

// include adds an ability that comes free, and those that it includes, unless the creature has them.
func include(c *rules.Compiler, picks []rules.Pick, name source.Word) []rules.Pick {
	for _, pick := range c.IncludedPicks([]*source.Node{{Word: name, Kind: source.Scalar}}) {
		if !slices.ContainsFunc(picks, func(p rules.Pick) bool { return p.Name().Is(pick.Name().Text) }) {
			picks = append(picks, pick)
		}
	}
	return picks
}
