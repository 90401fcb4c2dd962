package rules

import "math/bits"

// rollOrder fixes the order of turns. A shuffle breaks ties, so that neither names nor listing order matter.
func (e *Encounter) rollOrder() {
	var keys, shuffled [MaxCombatants]int32
	n := len(e.Fighters)
	for i := range e.Fighters {
		f := &e.Fighters[i]
		e.address(f, atTurnStart)
		score := min(max(e.system.Initiative(e, f), -1<<22), 1<<22)
		keys[i&63] = int32(score<<6 + Count(e.Fight.first&f.Bit != 0)<<30)
		if i > 0 {
			j := e.Die(ForChoice, i+1) - 1
			shuffled[i&63] = shuffled[j&63]
			shuffled[j&63] = int32(i)
			e.Log.ForgetFaces()
		}
	}
	for i := range keys[:n] {
		keys[i] += shuffled[i]
	}
	// Counting who is ahead takes no branch that the dice decide, so it beats sorting.
	for i, key := range keys[:n] {
		place := 0
		for _, other := range keys[:n] {
			place += Count(other > key)
		}
		e.order[place&63], e.Fighters[i].place = uint8(i), uint8(place)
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
	if e.ActionsLeft <= 0 || e.decided || !e.Stands(f) || e.Flags(f)&CannotAct != 0 {
		e.advance()
	}
}

// advance ends the turn, and plays on until somebody has a choice to make or the encounter is over.
func (e *Encounter) advance() {
	for !e.decided {
		if f := e.actor; f != nil {
			if f.Tokens = f.Tokens.afterTurn(); f.statuses|uint64(f.triggers&TurnEnd) != 0 {
				if e.endTurn(f); e.decided {
					break
				}
			}
		}
		later := e.due &^ (1<<uint8(e.turn+1) - 1)
		if later == 0 {
			if !e.endRound() {
				break
			}
			later = e.due
		}
		e.turn = int8(bits.TrailingZeros64(later))
		f := &e.Fighters[e.order[e.turn&63]]
		e.actor, e.acted, e.Straight = f, 0, 0
		e.Waiting &^= f.Bit
		f.Tokens = f.Tokens.beforeTurn()
		if uint64(f.timing)|f.statuses|uint64(f.triggers&TurnStart) != 0 || e.Log != nil {
			if e.beginTurn(f); e.decided {
				break
			}
		}
		if !e.Stands(f) {
			continue
		}
		e.ActionsLeft = int8(min(max(e.Stat(f, Actions), 0), maxActions))
		if e.ActionsLeft > 0 && e.Flags(f)&(CannotAct|LosesTurn) == 0 {
			return
		}
		e.Log.tell(LosesItsTurn, f, nil, "")
	}
	e.finish()
}

func (e *Encounter) beginTurn(f *Fighter) {
	if e.Stands(f) {
		e.Log.tell(TurnBegins, f, nil, "")
	}
	e.address(f, atTurnStart)
	e.countDown(f)
	if f.triggers&TurnStart != 0 {
		e.fire(f, TurnStart, nil)
	}
}

func (e *Encounter) endTurn(f *Fighter) {
	e.address(f, atTurnEnd)
	if f.triggers&TurnEnd != 0 {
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
		for f := range e.Each(e.everyone() &^ e.Standing) {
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
