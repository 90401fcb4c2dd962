package rules

import (
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// rollOrder fixes the order of turns. A shuffle breaks ties, so that neither names nor listing order matter.
func (e *Encounter) rollOrder() {
	for i := range e.Fighters[:e.Fight.regulars] {
		f := &e.Fighters[i]
		e.address(f, atTurnStart)
		if e.ranks[i&63] = e.rankOf(f, e.system.Initiative(e, f)); i > 0 {
			e.shuffle(i, e.Dice.Die(e.at+shuffleAt, i+1)-1)
			e.Log.ForgetFaces()
		} else {
			e.shuffle(0, 0)
		}
	}
	e.sort(e.Fight.regulars)
	for i := range e.Fighters[:e.Fight.regulars] {
		e.Fighters[i].place = e.places[i&63]
	}
	if e.Fight.regulars < len(e.Fighters) {
		e.orderMinions()
	}
	if e.Log != nil {
		e.Log.order()
	}
}

var shuffleAt = dice.Nth(int(ForChoice), 0)

func (e *Encounter) rankOf(f *Fighter, initiative int) int32 {
	return int32(min(max(initiative+1<<21, 0), 1<<22)<<6 + Count(e.Fight.first&f.Bit != 0)<<29)
}

// shuffle is a step of Fisher and Yates's: it puts the next fighter in a place among those before it.
func (e *Encounter) shuffle(next, place int) {
	e.shuffled[next&63] = e.shuffled[place&63]
	e.shuffled[place&63] = int32(next)
}

// sort puts the first fighters in order by their ranks, and then by the shuffle.
//
//go:noinline
func (e *Encounter) sort(count int) {
	const both, guards = 1<<32 | 1, 1<<63 | 1<<31
	keys := e.sortKeys[:count]
	for i := range keys {
		keys[i] = uint64(e.ranks[i&63]+e.shuffled[i&63]) * both
	}
	// Counting who is ahead takes no branch that the dice decide, so it beats sorting. A word counts for two at once.
	for i := 0; i < count; i += 2 {
		j := min(i+1, count-1)
		behind, ahead := guards-both-keys[i]>>32-keys[j]<<32, uint64(0)
		for _, other := range keys {
			ahead += (other + behind) >> 31 & both
		}
		e.order[ahead&63], e.order[ahead>>32&63] = uint8(i), uint8(j)
		e.places[i&63], e.places[j&63] = uint8(ahead), uint8(ahead>>32)
	}
}

// nextPlace is the first of some places after one, and 1 if that is in the next round.
func nextPlace(due uint64, after int) (place, wraps int) {
	place = after + 1 + bits.TrailingZeros64(bits.RotateLeft64(due, ^after)|1<<63)
	return place & 63, place >> 6
}

// Actor is the fighter whose turn it is.
func (e *Encounter) Actor() *Fighter { return e.byIndex[e.order[e.turn&63]&63] }

// Step plays one action, chosen by the actor's strategy, with its reactions, and goes on to the next choice.
func (e *Encounter) Step() { e.play(true) }

// keepsHabit reports whether the creature's strategy need not be asked while it has an enemy in reach.
func (c *Creature) keepsHabit() bool { return c.Habitual && !c.LooksAhead && c.far == 0 }

// unsettled are the flags under which even a Habitual strategy has to be asked.
const unsettled = Prone | Fleeing | MustMove

// settled reports whether a fighter strikes the weakest of its Targets, if it has any, without being asked.
func (f *Fighter) settled() bool {
	return f.habitual && uint64(f.flags&unsettled)|uint64(f.Plans&^f.spent) == 0
}

func (e *Encounter) turnIsOver(f *Fighter) bool {
	return e.ActionsLeft <= 0 || e.decided || !e.Stands(f) || f.eventful && e.Flags(f, CannotAct) != 0
}

// play takes one step, or all that are left.
func (e *Encounter) play(once bool) {
	for f := e.Actor(); ; {
		e.acted++
		e.address(f, int(e.acted))
		if targets := e.Targets(f); f.settled() && targets != 0 {
			weakest := f.focus.weakest
			if !e.knowsWeakest(f, targets) {
				weakest = e.findWeakest(f, targets)
			}
			e.strike(f, weakest, f.Usual, nil)
			e.Straight = 0
		} else {
			e.act(f)
		}
		if e.ActionsLeft--; e.turnIsOver(f) {
			f = e.advance(f)
		}
		if once || f == nil {
			return
		}
	}
}

func (e *Encounter) act(f *Fighter) {
	action, straight := e.choose(f), 0
	switch f.fires(action.Line); action.Kind {
	case Strike:
		e.strikeWith(f, action, nil)
	case Use:
		e.use(f, action.Ability, action.Target)
	case Approach, Barge, Retreat:
		straight = e.move(f, action)
	case Flee, Surrender:
		e.quit(f, action.Kind)
	case Stand:
		e.Lift(f, Prone)
	case Pass:
		e.Log.tell(Passes, f, nil, "")
	}
	e.Straight = int32(straight)
}

// choose asks the strategy, as far as the fighter is free to choose.
func (e *Encounter) choose(f *Fighter) Action {
	enemies := f.Enemies & e.Present()
	if f.flags&Fleeing != 0 && !f.CanStand() {
		if enemies == 0 {
			return Action{}
		}
		return Action{Kind: Retreat, Target: e.Nearest(f, enemies)}
	}
	action := f.Strategy.Choose(e, f)
	if f.flags&(MustMove|Airborne|Prone|Held) == MustMove|Airborne && e.ActionsLeft == 1 && !e.hasMoved && action.Kind < Approach {
		e.Log.Note(f, "has to circle to stay in the air")
		return Action{}
	}
	return action
}

// advance ends a fighter's turn, and returns the next who has a choice to make, or nil if the encounter is over.
func (e *Encounter) advance(f *Fighter) *Fighter {
	for !e.decided {
		if e.closeTurn(f); e.decided {
			break
		}
		place, wraps := nextPlace(e.due, int(e.turn))
		if wraps != 0 && !e.endRound() {
			break
		}
		f = e.takeTurn(place)
		if !f.eventful && f.timing == 0 && e.Stands(f) {
			e.ActionsLeft = int8(f.stats[Actions])
			return f
		}
		if e.beginTurn(f) {
			return f
		}
	}
	e.finish()
	return nil
}

func (e *Encounter) takeTurn(place int) *Fighter {
	f := e.byIndex[e.order[place&63]&63]
	e.turn, e.acted, e.hasMoved, e.Straight = int8(place), 0, false, 0
	e.Waiting &^= f.Bit
	f.asTarget &^= waitingBit
	f.Tokens = f.Tokens.beforeTurn()
	return f
}

// beginTurn reports whether the fighter has an action to take.
func (e *Encounter) beginTurn(f *Fighter) bool {
	if e.Stands(f) {
		e.Log.tell(TurnBegins, f, nil, "")
	}
	e.address(f, atTurnStart)
	if e.countDown(f); f.triggers&TurnStart != 0 {
		e.fire(f, TurnStart, nil)
	}
	if e.decided || !e.Stands(f) {
		return false
	}
	e.ActionsLeft = int8(min(max(e.Stat(f, Actions), 0), maxActions))
	if e.ActionsLeft > 0 && e.Flags(f, CannotAct|LosesTurn) == 0 {
		return true
	}
	e.Log.tell(LosesItsTurn, f, nil, "")
	return false
}

func (e *Encounter) closeTurn(f *Fighter) {
	if f.Tokens = f.Tokens.afterTurn(); f.eventful {
		e.endTurn(f)
	}
}

func (e *Encounter) endTurn(f *Fighter) {
	if e.address(f, atTurnEnd); f.triggers&TurnEnd != 0 {
		e.fire(f, TurnEnd, nil)
	}
	for index := range ones(f.statuses) {
		if f.slots[index].ends == withThisTurn {
			e.expire(f, e.Fight.statuses[index])
		}
	}
}

// endRound reports whether another round begins.
func (e *Encounter) endRound() bool {
	if e.mortal != nil {
		for rest := e.everyone &^ e.Standing; rest != 0; rest &= rest - 1 {
			f := e.first(rest)
			if f.Fate == Dying {
				e.address(f, afterRound)
				e.mortal.Linger(e, f)
			}
		}
	}
	if int(e.Round) >= e.Fight.MaxRounds {
		return false
	}
	e.nextRound()
	return true
}

func (e *Encounter) nextRound() {
	for rest := e.resting; rest != 0; rest &= rest - 1 {
		e.first(rest).rest()
	}
	e.resting = 0
	e.beginRound()
}

// rest gives back what comes back each round.
func (f *Fighter) rest() {
	for index := range ones(f.perRound) {
		f.refill(f.Abilities[index])
	}
	f.barred, f.freeAttacks = f.spent&f.riders, 0
}

func (e *Encounter) beginRound() {
	e.Round++
	e.Record[Rounds]++
	if e.Log != nil {
		e.Log.field()
	}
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
func (t Tokens) afterTurn() Tokens  { return t &^ (t >> 2 * (lapsing | Boon)) }
