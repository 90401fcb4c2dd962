package rules

import "math/bits"

// Status is a compiled condition, buff or curse: rules that hold for a while.
type Status struct {
	Name string
	Tags *Tags
	ruleSet
	index     int
	maxStacks int
	// credits is set if its rules need to know who applied it, and with what.
	credits bool

	constant, conditional []*modifier
	flags, maybe          Flags
	varies                uint64
	// changesHealth is set if it modifies the score of a track.
	changesHealth bool
	// outlasts is set if it may last beyond the encounter, and again compiles it for a later one.
	outlasts bool
	again    func(c *Compiler)
	// ended, if set, follows its removal.
	ended func(e *Encounter, f *Fighter)
}

// moves reports whether it changes who can reach whom.
func (s *Status) moves() bool { return s.flags&(postureFlags&^(CannotAct|Prone)) != 0 }

// slot is one status on one fighter. It is all zero while the fighter does not have it.
type slot struct {
	// left counts the turns of the source that have yet to start.
	left   uint16
	stacks uint16
	ends   ending
	giver
}

// giver is who applied a status, and with which of its abilities, from 1.
type giver struct{ source, origin uint8 }

type ending uint16

const (
	never ending = iota
	afterRounds
	withNextTurn
	withThisTurn
	onLeaving
	// These outlast the encounter.
	withShortRest
	withLongRest
	whenRemoved
)

// Duration is how long a status lasts. The zero value is until something removes it.
type Duration struct {
	ends   ending
	rounds int
}

// ThroughNextTurn lasts until the end of the bearer's next turn.
var ThroughNextTurn = Duration{ends: withNextTurn}

// ForGood lasts, from one encounter to the next, until something removes it.
var ForGood = Duration{ends: whenRemoved}

const maxDuration = 1<<16 - 1

// endOf orders the ends of durations: it counts half-turns from the start of this round.
func (e *Encounter) endOf(bearer *Fighter, s slot) int {
	start := func(f *Fighter, turns int) int {
		turns -= Count(int(f.place) > int(e.turn))
		return 2 * (turns*len(e.Fighters) + int(f.place))
	}
	switch s.ends {
	case afterRounds:
		return start(&e.Fighters[s.source], int(s.left))
	case withNextTurn:
		return start(bearer, 1) + 1
	case withThisTurn:
		return 2*int(e.turn) + 1
	case onLeaving:
		return 1 << 29
	}
	return 1<<30 + int(s.ends)
}

// applied is the slot as it would be with the status applied again: refreshed, but never cut short.
func (e *Encounter) applied(from, to *Fighter, status *Status, duration Duration, origin *Ability) slot {
	held := to.slots[status.index]
	fresh := slot{ends: duration.ends, left: uint16(min(duration.rounds, maxDuration))}
	if status.credits || duration.ends == afterRounds {
		fresh.source = uint8(from.Index)
	}
	if status.credits {
		fresh.origin = uint8(origin.index + 1)
	}
	if held.stacks > 0 && e.endOf(to, held) >= e.endOf(to, fresh) {
		fresh = held
	}
	fresh.stacks = min(held.stacks+1, uint16(status.maxStacks))
	return fresh
}

// Apply puts a status on a fighter.
func (e *Encounter) Apply(from, to *Fighter, status *Status, duration Duration) {
	e.apply(from, to, status, duration, noAbility)
}

func (e *Encounter) apply(from, to *Fighter, status *Status, duration Duration, origin *Ability) {
	if !e.Stands(to) || to.immune&status.Tags.Bits() != 0 || duration.ends == afterRounds && duration.rounds <= 0 {
		return
	}
	if e.probing {
		e.traceApply(from, to, status, duration, origin)
	}
	fresh := e.applied(from, to, status, duration, origin)
	if fresh.ends == afterRounds {
		timer := e.byIndex[fresh.source&63]
		timer.timing |= to.Bit
		e.due |= 1 << timer.place
	}
	if e.Log != nil {
		e.Log.status(from, to, status, duration)
	}
	to.statuses |= 1 << status.index
	e.replace(to, status, fresh)
}

func (e *Encounter) remove(f *Fighter, status *Status) {
	e.Log.tell(StatusEnds, nil, f, status.Name)
	f.statuses &^= 1 << status.index
	if e.replace(f, status, slot{}); status.ended != nil {
		status.ended(e, f)
	}
}

// expire removes a status whose time is up, unless its own last rules renew it.
func (e *Encounter) expire(f *Fighter, status *Status) {
	if status.triggers&Expires != 0 {
		due := f.slots[status.index]
		if e.fireStatus(f, status, Expires); f.slots[status.index] != due {
			return
		}
	}
	e.remove(f, status)
}

func (e *Encounter) replace(f *Fighter, status *Status, fresh slot) {
	held := &f.slots[status.index]
	for _, m := range status.constant {
		f.add(m, int(fresh.stacks)-int(held.stacks))
	}
	*held = fresh
	e.gather(f)
	if status.changesHealth {
		if e.focused = 0; e.Stands(f) && f.leastHealth(f.Vital) <= 0 {
			e.fall(f)
		}
	}
}

// Lift removes the statuses that always grant any of the flags.
func (e *Encounter) Lift(f *Fighter, flags Flags) {
	for index := range ones(f.statuses) {
		if status := e.Fight.statuses[index]; status.flags&flags != 0 && f.slots[index].stacks > 0 {
			e.remove(f, status)
		}
	}
}

// CanStand reports whether a status has the fighter prone.
func (f *Fighter) CanStand() bool { return f.flags&^f.base.flags&Prone != 0 }

// countDown ends the durations that are due as a fighter's turn starts.
func (e *Encounter) countDown(f *Fighter) {
	for rest := f.statuses & e.Fight.turnBound; rest != 0; rest &= rest - 1 {
		if s := &f.slots[bits.TrailingZeros64(rest)]; s.ends == withNextTurn {
			s.ends = withThisTurn
		}
	}
	// All the clocks tick before any rule runs, so that a status that a rule applies now keeps its full length.
	var due Set
	bearers := f.timing
	for f.timing = 0; bearers != 0; bearers &= bearers - 1 {
		bearer := e.first(bearers)
		bearer.ticked = 0
		for rest := bearer.statuses; rest != 0; rest &= rest - 1 {
			if s := &bearer.slots[bits.TrailingZeros64(rest)]; s.ends == afterRounds && int(s.source) == f.Index {
				s.left--
				bearer.ticked |= rest & -rest
				f.timing |= bearer.Bit * Set(Count(s.left > 0))
				due |= bearer.Bit
			}
		}
	}
	for ; due != 0; due &= due - 1 {
		bearer := e.first(due)
		for rest := bearer.ticked; rest != 0; rest &= rest - 1 {
			index := bits.TrailingZeros64(rest)
			if s := &bearer.slots[index]; s.ends == afterRounds && s.left == 0 {
				e.expire(bearer, e.Fight.statuses[index])
			} else {
				e.fireStatus(bearer, e.Fight.statuses[index], RoundPasses)
			}
		}
	}
}

// rebuild works out a sheet from nothing but the creature and its statuses.
func (e *Encounter) rebuild(f *Fighter) {
	f.Sheet = f.base
	for index := range ones(f.statuses) {
		for _, m := range e.Fight.statuses[index].constant {
			f.add(m, int(f.slots[index].stacks))
		}
	}
	e.gather(f)
}
