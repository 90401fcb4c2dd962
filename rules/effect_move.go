package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// maxShove is the most feet that one effect moves anybody.
const maxShove = 1000

// moving shifts the owner toward or away from the other party, or the other party toward or away from the owner.
type moving struct {
	who  recipients
	feet *Expr
	away bool
}

type moveText struct {
	Who       source.Word `key:"who"`
	Feet      source.Word `key:"feet"`
	Direction source.Word `key:"direction"`
}

func (s *scope) move(text source.Field) effect {
	keys := decode[moveText](s, text, "feet")
	m := &moving{who: s.recipients(recipientsText{To: keys.Who}, text.Name.At, "self"), feet: constant(0)}
	if s.required(keys.Feet, "feet", text) {
		m.feet = s.amount(keys.Feet)
	}
	if !s.terms.Field {
		s.Problems.Add(text.Name.At, "this system has no positions, so there is nowhere to move")
	}
	if s.required(keys.Direction, "direction", text) {
		m.away = s.Problems.Choose("direction", s.word(keys.Direction), "toward", "towards", "away") == 2
	}
	s.aimAt(recipients{party: theTarget}, AtEnemy)
	return m
}

// anchor is whom a mover goes toward or away from.
func (m *moving) anchor(c *cause, mover *Fighter) *Fighter {
	switch enemies := mover.Enemies & c.e.Present(); {
	case mover != c.self:
		return c.self
	case c.other != nil && c.other != mover:
		return c.other
	case enemies != 0:
		return c.e.Nearest(mover, enemies)
	}
	return nil
}

func (m *moving) matters(c *cause) bool {
	for f := range c.e.Each(m.who.find(c) & c.e.Present()) {
		if anchor := m.anchor(c, f); anchor != nil && f.flags&Held == 0 && (m.away || f.Adjacent&anchor.Bit == 0) {
			return true
		}
	}
	return false
}

func (m *moving) happen(c *cause) {
	for f := range c.e.Each(m.who.find(c) & c.e.Present()) {
		if anchor := m.anchor(c, f); anchor != nil && f.flags&Held == 0 && c.has(m.feet.needs) {
			squares := min(max(m.feet.reckon(c, c.why), 0), maxShove) / FeetPerSquare
			c.e.travel(f, anchor, course{walk: squares, run: squares, away: m.away, forced: f != c.self})
		}
	}
}

// stabilising stops a fallen creature from dying.
type stabilising struct{ to recipients }

func (s *scope) stabilise(text source.Field) effect {
	k := stabilising{s.recipients(decode[recipientsText](s, text, "to"), text.Name.At, "target")}
	if _, mortal := s.fight.System.(Mortal); !mortal {
		s.Problems.Add(text.Name.At, "nobody dies slowly in this system, so there is nothing to stabilise")
	}
	if s.aimAt(k.to, AtAlly); s.ability != nil {
		s.ability.Revives = true
	}
	return k
}

func (k stabilising) dying(c *cause) (dying Set) {
	for f := range c.e.Each(k.to.find(c) &^ c.e.Standing) {
		dying |= f.Bit * Set(Count(f.Fate == Dying))
	}
	return dying
}

func (k stabilising) matters(c *cause) bool { return k.dying(c) != 0 }

func (k stabilising) happen(c *cause) {
	for f := range c.e.Each(k.dying(c)) {
		f.Fate = Stable
		c.e.Log.Note(f, "is stable")
	}
}
