package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

func (c *Compiler) properties() map[string]Property {
	if c.allProperties == nil {
		c.allProperties = map[string]Property{
			"wounds":     {Read: (*Fighter).AllWounds},
			"health":     {Read: (*Fighter).Health},
			"max_health": {Read: (*Fighter).unhurt},
			"standing":   {Read: func(f *Fighter) int { return Count(f.Fate == Dying && f.leastHealth(f.Vital) > 0) }},
			"off_hand":   {Fixed: func(c *Creature) int { return Count(c.OffHand != nil) }},
		}
		maps.Copy(c.allProperties, c.terms.Properties)
	}
	return c.allProperties
}

// property compiles what follows self. or another party: a number, a status, a counter, a flag or a tag.
func (s *scope) property(whose party, word source.Word) *Expr {
	if verb, rest, dotted := strings.Cut(word.Text, "."); dotted {
		object := s.word(source.Word{Text: rest, At: word.At.Shift(len(verb) + 1)})
		switch s.Problems.Choose("name", source.Word{Text: verb, At: word.At}, "has", "gave") {
		case 0:
			return s.has(whose, object)
		case 1:
			return s.gave(whose, object)
		}
		return constant(0)
	}
	word = s.word(word)
	property, known := lookUp(s.properties(), word)
	flag, flagged := lookUp(s.flagNames(), word)
	switch {
	case known:
	case s.namesStatus(word.Text):
		named := s.statusesNamed(word.Text)
		property.Read = func(f *Fighter) (stacks int) {
			for index := range ones(f.statuses & *named) {
				stacks += int(f.slots[index].stacks)
			}
			return stacks
		}
	case flagged:
		property.WorkOut = func(e *Encounter, f *Fighter) int { return Count(e.Flags(f, flag) != 0) }
	case s.meter(word) >= 0:
		meter := s.meter(word)
		property.Read = func(f *Fighter) int { return int(f.meters[meter]) }
	case s.isTag(word.Text) && whose == itself && s.creature != nil:
		return constant(Count(s.creature.Tags.Is(word.Text)))
	case s.isTag(word.Text):
		tag := s.Tag(word)
		property.Read = func(f *Fighter) int { return Count(f.Tags.Bits()&tag != 0) }
	case sizings[source.Key(word.Text)] != nil:
		property.Read, s.gauges = sizings[source.Key(word.Text)], s.gauges || word.Is("threat")
	default:
		s.unknownName("name", word, slices.Concat(names(s.properties()), names(sizings), s.Catalog.Statuses.Names(), s.meterNames(), names(s.flagNames()), s.knownTags()))
		return constant(0)
	}
	x := s.read(whose, property)
	// An enemy's health is its health against this fighter.
	if unhurt := word.Is("max_health"); whose != itself && (unhurt || word.Is("health")) {
		x.eval = func(c *cause) int {
			f, track := whose.of(c), c.self.Aim()
			if f == nil {
				return 0
			}
			if c.self.Enemies&f.Bit == 0 {
				return property.Read(f)
			}
			return max(f.HealthOn(track)+int(f.Wounds[track])*Count(unhurt), 0)
		}
	}
	return x
}

func (s *scope) read(whose party, property Property) *Expr {
	read := property.Read
	switch {
	case read != nil, property.WorkOut != nil:
	case property.Fixed == nil:
		return constant(0)
	case whose == itself && s.creature != nil:
		return constant(property.Fixed(s.creature))
	default:
		read = func(f *Fighter) int { return property.Fixed(f.Creature) }
	}
	x := &Expr{eval: func(c *cause) int { return read(whose.of(c)) }, keyed: property.Fixed != nil && property.Read == nil && whose <= theAttacker}
	if property.WorkOut != nil {
		x.eval = func(c *cause) int { return c.e.glance(whose.of(c), property.WorkOut) }
	}
	if present := x.eval; whose == theSource {
		x.eval = func(c *cause) int {
			if c.slot.gone() {
				return 0
			}
			return present(c)
		}
	}
	if whose == theTarget || whose == theAttacker {
		x.needs = needsOther
	}
	return x
}

// glance works something out without disturbing the roll in hand, or its entry in the log.
func (e *Encounter) glance(f *Fighter, workOut func(*Encounter, *Fighter) int) int {
	log, rolling := e.Log, e.Rolling
	e.Log, e.Rolling.Imagined = nil, true
	value := workOut(e, f)
	e.Log, e.Rolling = log, rolling
	return value
}

func (s *scope) knowsAbility(name source.Word) {
	if !s.Catalog.Abilities.Has(name.Text) {
		s.unknownName("ability", name, s.Catalog.Abilities.Names())
	}
}

// has is the rank at which a party has an ability, or 0.
func (s *scope) has(whose party, name source.Word) *Expr {
	s.knowsAbility(name)
	if whose == itself && s.creature != nil {
		return constant(s.creature.Rank(name.Text))
	}
	owned := s.abilitiesNamed(name.Text)
	return s.read(whose, Property{Fixed: func(c *Creature) int {
		if ability := (*owned)[c.Index]; ability != nil {
			return ability.Rank
		}
		return 0
	}})
}

// gave is whether the owner has a status that a party applied.
func (s *scope) gave(whose party, name source.Word) *Expr {
	if !s.namesStatus(name.Text) {
		s.unknownName("status", name, s.Catalog.Statuses.Names())
	}
	s.traced = append(s.traced, s.statusesNamed(name.Text))
	named := s.statusesNamed(name.Text)
	return &Expr{needs: needsOther * needs(Count(whose == theTarget || whose == theAttacker)), eval: func(c *cause) (gave int) {
		for index := range ones(c.self.statuses & *named) {
			held := &c.self.slots[index]
			gave |= Count(!held.gone() && c.e.byIndex[held.source] == whose.of(c))
		}
		return gave
	}}
}

func (s *scope) usesLeft(word source.Word) *Expr {
	word = s.word(word)
	s.knowsAbility(word)
	// Looked up by creature once all its abilities are compiled, as a status may be on anybody.
	owned := s.abilitiesNamed(word.Text)
	return reads(func(c *cause) int {
		if ability := (*owned)[c.self.Creature.Index]; ability != nil {
			return c.self.UsesLeft(ability)
		}
		return 0
	})
}
