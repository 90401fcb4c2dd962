package rules

import (
	"maps"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// This file has the words for what is happening: the attack, its weapon, the check and the damage.

// wielded is the weapon that a fighter is attacking with, or else the one in its hand.
func (c *cause) wielded() *Weapon {
	if a := c.e.attack; a != nil && a.Actor == c.self {
		return a.Weapon
	}
	return c.self.Weapon
}

func (s *scope) weaponWord(word source.Word) *Expr {
	word = s.word(word)
	read := func(w *Weapon) bool { return w.Ranged }
	if word.Is("melee") {
		read = func(w *Weapon) bool { return !w.Ranged }
	} else if !word.Is("ranged") {
		tag := s.Tag(word)
		read = func(w *Weapon) bool { return w.Tags.Bits()&tag != 0 }
	}
	return readsKey(func(c *cause) int { return Count(c.wielded() != nil && read(c.wielded())) })
}

func (s *scope) attackWord(word source.Word) *Expr {
	words := map[string]func(e *Encounter, a *Attack) int{
		"hit":      func(_ *Encounter, a *Attack) int { return Count(a.Hit) },
		"critical": func(_ *Encounter, a *Attack) int { return Count(a.Critical) },
		"fumble":   func(_ *Encounter, a *Attack) int { return Count(a.Fumble) },
		"damage":   func(_ *Encounter, a *Attack) int { return a.Damage },
		"die":      func(_ *Encounter, a *Attack) int { return a.Natural },
		"total":    func(_ *Encounter, a *Attack) int { return a.Total },
		"margin":   func(_ *Encounter, a *Attack) int { return a.Margin },
		"melee":    func(_ *Encounter, a *Attack) int { return Count(a.Melee()) },
		"ranged":   func(_ *Encounter, a *Attack) int { return Count(a.Ranged) },
		"in_reach": func(e *Encounter, a *Attack) int {
			e.ReadBeyondKey()
			return Count(e.reaches(a.Actor, a.Weapon, a.Target, a.Actor.Steps(a.Target.Square)))
		},
		"provoked": func(_ *Encounter, a *Attack) int { return Count(a.Provoked) },
	}
	maps.Copy(words, s.terms.AttackWords)
	word = s.word(word)
	read, known := lookUp(words, word)
	switch {
	case known:
		s.noteFaces(word)
	case s.isTag(word.Text):
		tag := s.Tag(word)
		read = func(_ *Encounter, a *Attack) int { return Count(a.Tags&tag != 0) }
	default:
		s.Problems.Unknown("fact about an attack", word, append(names(words), s.knownTags()...))
		return constant(0)
	}
	return readsKey(func(c *cause) int {
		if c.e.attack == nil {
			return 0
		}
		return read(c.e, c.e.attack)
	})
}

func (s *scope) checkWord(word source.Word) *Expr {
	read, known := find(s.Problems, "fact about a check", map[string]func(c *cause) int{
		"total":  func(c *cause) int { return c.check.Total },
		"margin": func(c *cause) int { return c.check.Margin },
		"levels": func(c *cause) int { return c.check.Levels },
	}, word)
	if !known {
		return constant(0)
	}
	s.noteFaces(word)
	return readsKey(read)
}

func (s *scope) damageWord(word source.Word) *Expr {
	if word = s.word(word); word.Is("amount") {
		return reads(func(c *cause) int { return c.e.injury.amount })
	}
	tag := s.Tag(word)
	return reads(func(c *cause) int { return Count(c.e.injury.tags&tag != 0) })
}

func (s *scope) noteFaces(word source.Word) {
	s.fight.readsFaces = s.fight.readsFaces || word.Is("die") || word.Is("total") || word.Is("margin") ||
		s.terms.CriticalsByFace && (word.Is("critical") || word.Is("fumble"))
}
