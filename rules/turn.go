package rules

import "math/bits"

// rollOrder fixes the order of turns. A shuffle breaks ties, so that neither names nor listing order matter.
func (e *Encounter) rollOrder() {
	var keys, shuffled [MaxCombatants]int32
	n := len(e.Fighters)
	for i := range e.Fighters {
		f := &e.Fighters[i]
		e.address(f, atTurnStart)
		score := min(max(e.system.Initiative(e, f), -1<<21), 1<<21)
		keys[i&63] = int32(score<<6 + Count(e.Fight.first&f.Bit != 0)<<29)
		if i > 0 {
			j := e.Die(ForChoice, i+1) - 1
			shuffled[i&63] = shuffled[j&63]
			shuffled[j&63] = int32(i)
			e.Log.ForgetFaces()
		}
	}
	ranked := keys[:n]
	for i := range ranked {
		ranked[i] += shuffled[i&63]
	}
	// Counting who is ahead takes no branch that the dice decide, so it beats sorting.
	for i, key := range ranked {
		place := uint32(0)
		for _, other := range ranked {
			place += uint32(key-other) >> 31
		}
		e.order[place&63], e.byIndex[i&63].place = uint8(i), uint8(place)
	}
	if e.Log != nil {
		e.Log.order()
	}
}

// Actor is the fighter whose turn it is.
func (e *Encounter) Actor() *Fighter { return e.actor }

// Step plays one action, chosen by the actor's strategy, with its reactions, and goes on to the next choice.
func (e *Encounter) Step() {
	f := e.actor
	e.acted++
	e.address(f, int(e.acted))
	action := f.Strategy.Choose(e, f)
	straight := 0
	switch action.Kind {
	case Strike:
		e.strike(f, action.Target, action.With, nil)
	case Use:
		e.use(f, action.Ability, action.Target)
	case Approach:
		straight = e.approach(f, action.Target)
	case Stand:
		e.Lift(f, Prone)
	case Pass:
		e.Log.tell(Passes, f, nil, "")
	}
	e.Straight = int32(straight)
	e.ActionsLeft--
	if e.ActionsLeft <= 0 || e.decided || !e.Stands(f) || f.eventful && e.Flags(f)&CannotAct != 0 {
		e.advance()
	}
}

// advance ends the turn, and plays on until somebody has a choice to make or the encounter is over.
func (e *Encounter) advance() {
	for f := e.actor; !e.decided; {
		if f != nil {
			if f.Tokens = f.Tokens.afterTurn(); f.eventful {
				if e.endTurn(f); e.decided {
					break
				}
			}
		}
		later := e.due & (^uint64(1) << (e.turn & 63))
		if f == nil {
			later = e.due
		}
		if later == 0 {
			if !e.endRound() {
				break
			}
			later = e.due
		}
		turn := bits.TrailingZeros64(later) & 63
		f = e.byIndex[e.order[turn]&63]
		e.actor, e.turn, e.acted, e.Straight = f, int8(turn), 0, 0
		e.Waiting &^= f.Bit
		f.Tokens = f.Tokens.beforeTurn()
		if !f.eventful && f.timing == 0 && e.Stands(f) {
			e.ActionsLeft = int8(f.stats[Actions])
			return
		}
		if e.beginTurn(f) {
			return
		}
	}
	e.finish()
}

// beginTurn reports whether the fighter has an action to take.
func (e *Encounter) beginTurn(f *Fighter) bool {
	if e.Stands(f) {
		e.Log.tell(TurnBegins, f, nil, "")
	}
	if e.countDown(f); f.triggers&TurnStart != 0 {
		e.address(f, atTurnStart)
		e.fire(f, TurnStart, nil)
	}
	if e.decided || !e.Stands(f) {
		return false
	}
	e.ActionsLeft = int8(min(max(e.Stat(f, Actions), 0), maxActions))
	if e.ActionsLeft > 0 && e.Flags(f)&(CannotAct|LosesTurn) == 0 {
		return true
	}
	e.Log.tell(LosesItsTurn, f, nil, "")
	return false
}

func (e *Encounter) endTurn(f *Fighter) {
	if f.triggers&TurnEnd != 0 {
		e.address(f, atTurnEnd)
		e.fire(f, TurnEnd, nil)
	}
	for index := range ones(f.statuses) {
		if f.slots[index].ends == withThisTurn {
			e.remove(f, e.Fight.statuses[index])
		}
	}
}

// endRound reports whether another round begins.
func (e *Encounter) endRound() bool {
	if e.mortal != nil {
		for f := range e.Each(e.everyone &^ e.Standing) {
			if f.Fate == Dying {
				e.address(f, afterRound)
				e.mortal.Linger(e, f)
			}
		}
	}
	if int(e.Round) >= e.Fight.MaxRounds {
		return false
	}
	for f := range e.Each(e.resting) {
		f.served = 0
		for index := range ones(f.perRound) {
			f.refill(f.Abilities[index])
		}
	}
	e.resting = 0
	e.beginRound()
	return true
}

func (e *Encounter) beginRound() {
	e.Round++
	e.Record[Rounds]++
}

// Tokens are the boon and the bane that a fighter may hold.
type Tokens uint8

// The tokens. A boon is lapsing once a turn of its holder has started, and is gone when that turn ends.
const (
	Boon Tokens = 1 << iota
	Bane
	lapsing
)

// Gain returns the tokens with more added; a new boon is fresh.
func (t Tokens) Gain(more Tokens) Tokens { return t&^(more&Boon<<2) | more }

func (t Tokens) beforeTurn() Tokens { return t | t&Boon<<2 }
func (t Tokens) afterTurn() Tokens  { return t &^ (t&lapsing | t&lapsing>>2) }
