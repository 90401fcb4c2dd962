package rules

// This file has what a game of hit points and rerolled dice asks of damage and healing.

// Rolls reports whether an amount has dice in it.
func (x *Expr) Rolls() bool { return x.rolls }

// StartCounter changes what one of the creature's counters starts at.
func (c *Creature) StartCounter(counter, start int) { c.counters[counter] = int32(start) }

// secondTry lets the game have an ability's dice rolled again. Nobody asks for more damage to itself or its friends,
// or for more healing for its enemies; and a status rolls for nobody.
func (s *scope) secondTry(change healthChange, healing bool) *Expr {
	x, again, to := change.amount, s.terms.RollsAgain, change.to.party
	friendly := to == itself || to == theAlly || to == allAllies || to == wholeSide
	if again == nil || !x.rolls || s.status != nil || to != theTarget && friendly != healing {
		return x
	}
	return &Expr{text: x.text, needs: x.needs, rolls: true, eval: func(c *cause) int {
		log, first := c.e.Log, 0
		if log != nil {
			first = len(log.faces)
		}
		total := x.eval(c)
		if !again(c.e, c.self, healing, total) {
			return total
		}
		if log != nil {
			log.rollFrom(first, c.self, c.why, Roll{Dice: x.text, Total: total, Outcome: "set aside"})
		}
		return x.eval(c)
	}}
}

// havingTrack are those of a set that can be damaged on a track.
func (e *Encounter) havingTrack(set Set, track Track) Set {
	if track != 0 && e.Fight.Terms.Pools {
		for f := range e.Each(set) {
			set &^= f.Bit * Set(^f.Vital>>track&1)
		}
	}
	return set
}
