package rules

import "math/bits"

// Stat is a number on a creature's sheet. The first MaxTracks are the scores of the tracks.
type Stat uint8

// The stats that the engine reads. A System numbers its own from FirstSystemStat.
const (
	AttackRoll Stat = MaxTracks + iota
	Initiative
	Actions
	Speed
	// Reach is the feet added to a melee weapon's reach and to the zone of control.
	Reach
	// AnyRoll is added to every roll of a skill.
	AnyRoll
	FirstSystemStat

	// flagStat stands for all the flags, where a set of stats says which are conditional.
	flagStat Stat = 63
)

// Flags are states that are simply on or off.
type Flags uint64

// The flags that the engine reads. A System numbers its own from FirstSystemFlag.
const (
	// CannotAct allows no actions and no reactions; LosesTurn takes only the actions of a turn that starts under it.
	CannotAct Flags = 1 << iota
	LosesTurn
	CannotDodge
	Prone
	HalfSpeed
	// One that is Airborne is out of melee, unless it is also Grounded. One that is Absent is out of everything.
	Airborne
	Grounded
	Absent
	// One that is Controlled fights for the source of the status.
	Controlled
	// Disarmed, Held, Unloaded and Pinned each bar some weapons. One that is Held cannot move.
	Disarmed
	Held
	Unloaded
	Pinned
	// Hampered is on difficult ground. Fleeing spends its actions getting away.
	Hampered
	Fleeing
	// MustMove spends one action of each turn moving; OneMove can spend only one, and cannot run.
	MustMove
	OneMove
	// Landed takes away Airborne and MustMove.
	Landed
	// Ranged makes the attack in hand a ranged one.
	Ranged
	FirstSystemFlag
)

// Sheet is a fighter's numbers as they stand. It follows from the creature and its statuses, so it is no part of the state.
type Sheet struct {
	// maybe are the flags that some conditional modifier may grant.
	flags, maybe Flags
	// varies has a bit for each stat that some conditional modifier may change.
	varies   uint64
	triggers Triggers
	// eventful is set if there may be more to its turn than taking its actions.
	eventful bool
	stats    [64]int32
}

// modifier changes some stats by an amount, or grants flags.
type modifier struct {
	// why is the name of the ability or status.
	why    string
	stats  uint64
	amount *Expr
	flags  Flags
	// holds is nil for always.
	holds *Expr
}

func (m *modifier) constant() bool { return m.holds == nil && m.amount.fixed() }

func (m *modifier) keyed() bool { return m.holds.isKeyed() && m.amount.isKeyed() }

// add applies a constant modifier some number of times, which is negative to take it away.
func (s *Sheet) add(m *modifier, times int) {
	amount := int32(m.amount.value * times)
	for rest := m.stats &^ (1 << flagStat); rest != 0; rest &= rest - 1 {
		stat := bits.TrailingZeros64(rest)
		s.stats[stat&63] += amount
	}
}

type reason struct {
	stat Stat
	Term
}

// Add puts an amount on the creature's sheet for good, with the reason that a replay gives for it.
func (c *Creature) Add(why string, amount int, stats ...Stat) {
	for _, stat := range stats {
		c.base.stats[stat] += int32(amount)
		c.reasons = append(c.reasons, reason{stat, Term{why, amount}})
	}
}

// Grant gives the creature flags for good.
func (c *Creature) Grant(flags Flags) { c.base.flags |= flags }

// Base is a stat of the creature as it starts, without conditional modifiers.
func (c *Creature) Base(stat Stat) int { return int(c.base.stats[stat]) }

// Plain is a stat as it stands, without conditional modifiers.
func (f *Fighter) Plain(stat Stat) int { return int(f.stats[stat&63]) }

// Stat is a stat as it stands for the roll being made.
func (e *Encounter) Stat(f *Fighter, stat Stat) int {
	if f.varies>>(stat&63)&1 == 0 {
		return int(f.stats[stat&63])
	}
	return e.workOut(f, stat)
}

// Flags are those of some flags that a fighter has as things stand.
func (e *Encounter) Flags(f *Fighter, wanted Flags) Flags {
	if f.maybe&wanted == 0 {
		return f.flags & wanted
	}
	return Flags(e.workOut(f, flagStat)) & wanted
}

// Surrounded reports whether a fighter is next to two or more standing enemies that have the watched flag.
func (e *Encounter) Surrounded(f *Fighter) bool {
	having := e.having
	if e.Fight.watchedVaries {
		having = 0
		for other := range e.Each(f.Adjacent) {
			having |= other.Bit * Set(Count(e.Flags(other, e.Fight.Terms.Watched|Disarmed) == e.Fight.Terms.Watched))
		}
	}
	return e.surrounded(f, having)
}

func (e *Encounter) surrounded(f *Fighter, having Set) bool {
	return several(having & f.Adjacent & e.Hostile(f) & e.Standing)
}

func several(set Set) bool { return set&(set-1) != 0 }

// workOut adds the conditional modifiers to a stat, or to the flags.
func (e *Encounter) workOut(f *Fighter, stat Stat) int {
	total := f.Plain(stat)
	if stat == flagStat {
		total = int(f.flags)
	}
	// A condition sees only plain values, so no modifier can depend on itself.
	if e.reading || f.varies>>stat&1 == 0 {
		return total
	}
	e.reading = true
	if e.Log != nil {
		e.Log.explain(f, stat)
	}
	if e.Fight.auras != nil {
		total = e.addAuras(f, stat, total)
	}
	c := &e.reader
	*c = cause{e: e, self: f, other: e.opponent(f), purpose: ForEffect}
	weigh := func(m *modifier, times int) {
		if m.stats>>stat&1 == 0 || m.amount.rolls && e.Rolling.Imagined {
			return
		}
		if e.trace.stirred = e.trace.stirred || !m.keyed(); !m.holds.holds(c) {
			return
		}
		if stat == flagStat {
			total |= int(m.flags)
			e.Log.note(f, stat, m.why, int(m.flags))
		} else if c.has(m.amount.needs) {
			amount := m.amount.reckon(c, m.why) * times
			total += amount
			e.Log.note(f, stat, m.why, amount)
		}
	}
	for _, m := range f.conditional {
		weigh(m, 1)
	}
	for _, m := range f.boost.rolled[:f.boost.waiting] {
		weigh(m, 1)
	}
	for index := range ones(f.statuses) {
		c.slot = &f.slots[index]
		for _, m := range e.Fight.statuses[index].conditional {
			if m.amount.needs&needsStacks != 0 {
				weigh(m, 1)
			} else {
				weigh(m, int(c.slot.stacks))
			}
		}
	}
	e.reading = false
	return total
}

// opponent is the other party to the check or attack that a fighter is in, if any.
func (e *Encounter) opponent(f *Fighter) *Fighter {
	var one, other *Fighter
	if e.checking != nil {
		one, other = e.checking.Roller, e.checking.Opponent
	} else if a := e.attack; a != nil {
		one, other = a.Actor, a.Target
	}
	switch f {
	case one:
		return other
	case other:
		return one
	}
	return nil
}

// boost is what has been added to a fighter's sheet for one attack.
type boost struct {
	touched, varies uint64
	flags           Flags
	// rolled are modifiers with dice, which wait for the stat to be read.
	rolled  [8]*modifier
	waiting int
	stats   [64]int32
}

func (e *Encounter) boostBy(f *Fighter, m *modifier, c *cause) {
	e.boosted |= f.Bit
	b := &f.boost
	if m.flags != 0 {
		e.boostFlags(f, m.flags, m.why)
	}
	if m.amount.rolls && b.waiting < len(b.rolled) {
		b.rolled[b.waiting] = m
		b.waiting++
		b.varies |= m.stats
		f.varies |= m.stats
		return
	}
	amount := m.amount.reckon(c, m.why)
	b.touched |= m.stats
	for stat := range ones(m.stats &^ (1 << flagStat)) {
		b.stats[stat&63] += int32(amount)
		f.stats[stat&63] += int32(amount)
		e.Log.boost(f, Stat(stat), m.why, amount)
	}
}

func (e *Encounter) boostFlags(f *Fighter, flags Flags, why string) {
	e.boosted |= f.Bit
	f.boost.flags |= flags
	e.Log.boost(f, flagStat, why, int(flags))
	e.gather(f)
}

// dropBoosts ends what held for one attack.
func (e *Encounter) dropBoosts() {
	if e.boosted == 0 {
		return
	}
	for f := range e.Each(e.boosted) {
		b := &f.boost
		for stat := range ones(b.touched) {
			f.stats[stat&63] -= b.stats[stat&63]
			b.stats[stat&63] = 0
		}
		stale := b.flags != 0 || b.waiting != 0
		b.touched, b.varies, b.flags, b.waiting = 0, 0, 0, 0
		if stale {
			e.gather(f)
		}
	}
	e.boosted = 0
	if e.Log != nil {
		clear(e.Log.boosts)
	}
}

// gather works out again the parts of a sheet that are sets, and so cannot be subtracted from.
func (e *Encounter) gather(f *Fighter) {
	fight := e.Fight
	flags, maybe, varies, triggers := f.base.flags|f.boost.flags, f.base.maybe, f.base.varies|f.boost.varies, f.base.triggers
	for rest := f.statuses; rest != 0; rest &= rest - 1 {
		status := fight.statuses[bits.TrailingZeros64(rest)]
		flags, maybe, varies, triggers = flags|status.flags, maybe|status.maybe, varies|status.varies, triggers|status.triggers
	}
	flags &^= (Airborne | MustMove) * Flags(Count(flags&Landed != 0))
	// A log explains every stat that is read, so each must take the slow way.
	if e.Log != nil {
		maybe, varies = ^Flags(0), ^uint64(0)
	}
	f.flags, f.maybe, f.varies, f.triggers = flags, maybe, varies, triggers
	e.classify(f)
	f.eventful = f.statuses&fight.turnBound|varies&(1<<Actions)|uint64(triggers&(TurnStart|TurnEnd))|uint64((flags|maybe)&(CannotAct|LosesTurn)) != 0 ||
		uint32(f.stats[Actions]-1) >= maxActions
	// Being stunned or prone matters to a posture only in the air.
	if now := (posture{flags & postureFlags &^ ((CannotAct | Prone) * Flags(Count(flags&Airborne == 0))), f.stats[Reach]}); now != f.posture || flags&Controlled != 0 {
		f.posture = now
		e.repose(f)
	}
	if (flags&(fight.Terms.Watched|Disarmed) == fight.Terms.Watched && fight.Terms.Watched != 0) != (e.having&f.Bit != 0) {
		e.having ^= f.Bit
		e.markSurrounded(f.Adjacent)
	}
}
