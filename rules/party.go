package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// party is whom a rule means.
type party int

// The single parties come first, in the order in which expressions list them.
const (
	itself party = iota
	theTarget
	theAttacker
	theSource
	theAlly
	allAllies
	allEnemies
	allOthers
	wholeSide
)

var partyNames = []string{"self", "target", "attacker", "source", "ally", "allies", "enemies", "others", "side"}

func (p party) of(c *cause) *Fighter {
	switch p {
	case itself:
		return c.self
	case theSource:
		if c.slot.gone() {
			return nil
		}
		return &c.e.Fighters[c.slot.source]
	case theAlly:
		return c.ally
	}
	return c.other
}

// canSee reports whether the rule being compiled has such a party, and says why not if it has none.
func (s *scope) canSee(p party, word source.Word) bool {
	switch {
	case p == theTarget && s.allowed&(seesTarget|seesAttacker) == seesAttacker:
		s.Problems.Add(word.At, "in this rule the owner is the one attacked: write self for the owner, or attacker for the other")
	case p == theAttacker && s.allowed&(seesTarget|seesAttacker) == seesTarget:
		s.Problems.Add(word.At, "in this rule the owner is the one acting: write self for the owner, or target for the other")
	case p == theTarget && s.allowed&seesTarget == 0, p == theAttacker && s.allowed&seesAttacker == 0:
		s.Problems.Add(word.At, "there is no %s at this moment; there are self, allies and enemies", partyNames[p])
	case p == theSource && s.status == nil:
		s.Problems.Add(word.At, "only a status has a source")
	case p == theAlly && s.allowed&seesAlly == 0:
		s.Problems.Add(word.At, "only a rule that waits for something to happen to an ally has one; for all of them, write allies")
	default:
		if p == theSource {
			s.status.credits = true
		}
		return true
	}
	return false
}

// recipients are those whom an effect is for.
type recipients struct {
	party   party
	squares int
}

// recipientsText is how they are written.
type recipientsText struct {
	To     source.Word `key:"to"`
	Within source.Word `key:"within"`
}

// recipients compiles whom an effect is for. If the text does not say, it is the usual party, or else a fault.
func (s *scope) recipients(text recipientsText, at source.Place, usual string) recipients {
	r := recipients{squares: Anywhere}
	if !text.To.Given() {
		if usual == "" || usual == "target" && s.allowed&seesTarget == 0 {
			s.Problems.Add(at, "say whom this is for, as in {to: self, ...}")
			return r
		}
		text.To = source.Word{Text: usual, At: at}
	}
	if i := s.Problems.Choose("recipient", s.word(text.To), partyNames...); i >= 0 && s.canSee(party(i), text.To) {
		r.party = party(i)
	}
	if text.Within.Given() {
		r.squares = s.squares(text.Within)
	}
	return r
}

// squares compiles a distance in feet.
func (s *scope) squares(feet source.Word) int {
	if !s.terms.Field {
		s.Problems.Add(feet.At, "this system has no positions, so a distance means nothing")
	}
	return s.number(feet, FeetPerSquare, source.MaxNumber) / FeetPerSquare
}

// find returns the recipients. A group is those of it that stand; a single party may be out.
func (r recipients) find(c *cause) Set {
	f, set := c.self, c.e.Present()
	switch r.party {
	case allAllies:
		set &= f.Allies
	case allEnemies:
		set &= f.Enemies
	case allOthers:
		set &^= f.Bit
	case wholeSide:
		set &= f.Allies | f.Bit
	default:
		one := r.party.of(c)
		if one == nil {
			return 0
		}
		set = one.Bit &^ (c.e.absent &^ f.Bit)
	}
	for other := range c.e.Each(set & c.e.Fight.immune &^ f.Bit) {
		set &^= other.Bit * Set(Count(other.immune&c.tags != 0))
	}
	return c.e.Within(f, r.squares, set)
}

// routine reports whether the recipients are always one of the two parties to an attack.
func (r recipients) routine() bool { return r.party <= theAttacker && r.squares == Anywhere }

// aimAt notes that the ability being compiled does something to its target that suits an ally or an enemy.
func (s *scope) aimAt(r recipients, aim Aim) {
	if r.party == theTarget && s.ability != nil && s.status == nil && !s.unreachable && s.ability.Aim != AtEnemy {
		s.ability.Aim = aim
	}
}
