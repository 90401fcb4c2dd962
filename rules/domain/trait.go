package domain

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// traitText is a Strength, a Weakness or a circumstance: a list of the tags of the rolls on which it counts, or a
// mapping of when it helps and when it hinders.
type traitText struct {
	mapped bool
	tags   []source.Word
	ways   struct {
		About     string        `key:"about"`
		Helps     []source.Word `key:"helps"`
		HelpsIf   source.Word   `key:"helps_if"`
		Hinders   []source.Word `key:"hinders"`
		HindersIf source.Word   `key:"hinders_if"`
	}
}

// Read implements source.Reader.
func (t *traitText) Read(n *source.Node, problems *source.Problems) {
	if t.mapped = n.Kind == source.Mapping; t.mapped {
		source.Decode(n, &t.ways, problems)
	} else {
		source.Decode(n, &t.tags, problems)
	}
}

// trait adds its sign to a multiplier in its usual case, and takes it away in the reversed one, which comes first.
type trait struct {
	name            string
	sign            int
	usual, reversed circumstance
}

// circumstance is when a trait counts: on a roll that all its tags fit, while a condition holds.
type circumstance struct {
	possible bool
	tags     []source.Word
	holds    *rules.Expr
}

func (t *trait) value(e *rules.Encounter, f, other *rules.Fighter) int {
	if t.reversed.possible && e.Holds(t.reversed.holds, f, other) {
		return -t.sign
	}
	return t.sign * rules.Count(t.usual.possible && e.Holds(t.usual.holds, f, other))
}

// readTraits compiles a creature's Strengths, Weaknesses, Bonuses and Penalties.
func (b *block) readTraits(c *rules.Compiler, built *rules.Creature) (traits []trait) {
	known := slices.Concat(domains, useNames)
	for _, entry := range b.Skills {
		known = append(known, entry.Name.Text)
	}
	read := func(tags []source.Word, condition source.Word) circumstance {
		for _, tag := range tags {
			c.Problems.Choose("tag", tag, known...)
		}
		holds := c.Condition(built, condition)
		return circumstance{(tags != nil || condition.Given()) && !holds.Never(), tags, holds}
	}
	for i, written := range []source.Map[traitText]{b.Strengths, b.Weaknesses, b.Bonuses, b.Penalties} {
		for _, entry := range written {
			text := entry.Value
			t := trait{name: entry.Name.Text, sign: 1, usual: read(text.ways.Helps, text.ways.HelpsIf), reversed: read(text.ways.Hinders, text.ways.HindersIf)}
			if i%2 == 1 {
				t.sign, t.usual, t.reversed = -1, t.reversed, t.usual
			}
			if !text.mapped {
				t.usual = read(text.tags, source.Word{})
			}
			if !text.mapped && len(text.tags) == 0 {
				t.usual.possible = true
				c.Problems.Warn(entry.Name.At, "%s lists no tags, so it counts on every roll", t.name)
			}
			traits = append(traits, t)
		}
	}
	return traits
}

// with puts a skill to a use, and adds the traits that bear on it.
func (k skill) with(traits []trait, use use) skill {
	k.terms = slices.Clone(k.terms)
	unfit := func(tag source.Word) bool {
		return !tag.Is(domains[k.domain]) && !tag.Is(useNames[use]) && !tag.Is(k.name)
	}
	for _, t := range traits {
		t.usual.possible = t.usual.possible && !slices.ContainsFunc(t.usual.tags, unfit)
		t.reversed.possible = t.reversed.possible && !slices.ContainsFunc(t.reversed.tags, unfit)
		if t.usual.possible && t.usual.holds != nil || t.reversed.possible && t.reversed.holds != nil {
			k.situational = append(k.situational, t)
			continue
		}
		value := t.sign * rules.Count(t.usual.possible)
		if t.reversed.possible {
			value = -t.sign
		}
		k.bonus, k.terms = k.bonus+value, append(k.terms, rules.Term{Name: t.name, Value: value})
	}
	return k
}
