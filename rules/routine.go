package rules

import (
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Most attacks are routine: dice fall, tokens change hands, damage is dealt, and perhaps an ability is spent or a
// status applied. An Encounter that meets the same attack often has the rules play it once for every way that the
// dice can fall, and from then on looks the result up. Any fall of the dice that reads or does more than a table
// can hold is marked, and is left to the rules, on the same dice.

// A System that sets Terms.Routine promises that Attack and Check read only these, or else call ReadBeyondKey:
// the two fighters' creatures, sheets and tokens; Situation, for a creature that has one; and, on a field, the
// target's wounds on the first track and whether it is Waiting or Surrounded. Neither has any other wounds.

// Situation sums up, in four bits, what else an attack by or on a creature depends on.
type Situation func(e *Encounter, f, target *Fighter) int

// ReadBeyondKey keeps the attack in hand out of the tables.
func (e *Encounter) ReadBeyondKey() { e.trace.stirred = true }

// blow is one result of a routine attack, packed so that it travels in a register. The zero blow is one that the
// rules have to play.
type blow uint64

// The counts of a blow are spaced so that those of many can be added up.
const (
	deedsShift, hitShift, actorsShift, targetsShift, attackShift = 16, 29, 32, 40, 46
	maxCount                                                     = 1<<(attackShift-hitShift) - 1

	// An open blow depends on more than the attack and damage dice. A plain one has no deeds, and credits no ability.
	openBlow, plainBlow blow = 1 << (hitShift - 1), 1 << 63
)

func newBlow(a *Attack, deeds int) blow {
	return blow(uint16(a.Damage)) | blow(deeds)<<deedsShift | blow(Count(a.Hit))<<hitShift | 1<<attackShift |
		blow(a.Actor.Tokens)<<actorsShift | blow(a.Target.Tokens)<<targetsShift
}

func (b blow) damage() int64 { return int64(uint16(b)) }
func (b blow) deeds() int    { return int(uint8(b >> deedsShift)) }
func (b blow) routine() bool { return b.deeds() != 0 }
func (b blow) open() bool    { return b&openBlow != 0 }
func (b blow) plain() bool   { return b&plainBlow != 0 }

func (b blow) dealing(damage uint16) blow { return b>>deedsShift<<deedsShift | blow(damage) }

const tokenBits = 7

// actor and target are the tokens that it leaves them with.
func (b blow) actor() Tokens  { return Tokens(b >> actorsShift) }
func (b blow) target() Tokens { return Tokens(b>>targetsShift) & tokenBits }

func (b blow) counts() blow   { return b & (1<<deedsShift - 1 | 1<<hitShift | 1<<attackShift) }
func (b blow) dealt() int64   { return int64(b % (1 << hitShift)) }
func (b blow) hits() int64    { return int64(b >> hitShift & maxCount) }
func (b blow) attacks() int64 { return int64(b >> attackShift) }

// deeds are what a blow does besides its damage.
type deeds struct {
	fired, applications, owings int
	// goesOn is set if a fall might set off rules, or cut short those that ran after the damage.
	goesOn bool
	// riders are the indexes, from 1, of the abilities that the attack carries.
	riders  [2]uint8
	applied [3]application
	owed    [2]owing
}

// application is a status that a blow applies.
type application struct {
	status           *Status
	duration         Duration
	origin           *Ability
	byActor, onActor bool
}

// owing is an attack that a blow earns, which is aimed at the other party or else chosen afresh.
type owing struct {
	followUp
	byActor, aimed bool
}

// blowKey is all that the result of an attack depends on, but for its dice.
type blowKey struct {
	// parties holds, from the top: the two fighters' classes, the target's wounds, and six bits of tokens.
	parties uint64
	// with holds, from the top: the terms of a follow-up, the situation, and the attack abilities on offer.
	with uint64
}

// blowTable maps the dice of one attack to its blows. It fills half a cache line.
type blowTable struct {
	blowKey
	blowDice
}

type blowDice struct {
	// first is the index of the first blow; it is 0 until the table is made.
	first uint16
	// attack and damage are the first rolls for those purposes. Their addresses are known beforehand, so that
	// their dice can be rolled while the table is being found. Any other rolls are in throws, from more on.
	attack, damage blowDie
	more, others   uint16
	// seen counts the meetings with the attack until its table is made.
	seen uint16
}

// blowDie is one roll: each outcome's step, from steps on, is added to the index of the blow.
type blowDie struct{ outcomes, steps uint16 }

type blowThrow struct {
	at dice.Address
	blowDie
}

// The room for tables is fixed, so that play never allocates. Once it is full, the rules play whatever is new.
const (
	maxRoutineDice = 5
	tableBits      = 13
	maxThrows      = 1 << 12
	maxDeeds       = 1 << 8
)

type blowTables struct {
	tables [1 << tableBits]blowTable
	blows  [1 << 16]blow
	steps  [1 << 16]uint16
	throws [maxThrows]blowThrow
}

// A fighter's class is all that a table needs to know of it as an attacker: its creature, from 1, and its statuses.
// As a target on a field, it also matters whether it is waiting or surrounded.
const (
	classStatuses = 14
	classBits     = classStatuses + 7
	woundBits     = 12
	woundShift    = 6
	targetShift   = woundShift + woundBits + 2
	actorShift    = targetShift + classBits

	waitingBit, surroundedBit = 1 << (targetShift - 1), 1 << (targetShift - 2)
	// peculiar marks a key that never gets a table.
	peculiar = 1 << 63
)

// classify brings a fighter's parts of a key up to date, but for its waiting and being surrounded.
func (e *Encounter) classify(f *Fighter) {
	class, unfit := e.classOf(f)
	unfit |= e.untabled
	f.asActor = class<<actorShift | unfit
	f.asTarget = f.asTarget&(waitingBit|surroundedBit) | class<<targetShift | unfit
}

func (e *Encounter) classOf(f *Fighter) (class, unfit uint64) {
	if unfit = f.breed & peculiar; f.statuses&e.Fight.unclassed != 0 || f.scarred {
		unfit = peculiar
	}
	return f.breed | f.statuses&(1<<classStatuses-1), unfit
}

// markSurrounded brings up to date which of some fighters are surrounded.
func (e *Encounter) markSurrounded(some Set) {
	for rest := some & e.onField; rest != 0; rest &= rest - 1 {
		f := e.first(rest)
		f.asTarget = f.asTarget&^surroundedBit | surroundedBit*uint64(Count(e.surrounded(f, e.having)))
	}
}

// breedOf is the part of a class that never changes.
func breedOf(c *Creature, field bool) uint64 {
	if c.riders>>classRiders != 0 || bits.OnesCount64(uint64(c.riders)) > maxCarried || field && c.Base(0)+int(c.Reserve[0]) >= 1<<woundBits || c.Aim() != 0 || c.Index >= MaxCombatants {
		return peculiar
	}
	return uint64(c.Index+1) << classStatuses
}

// The parts of a key's with.
const (
	maxCarried     = 15
	classRiders    = 40
	situationShift = classRiders
	termsShift     = situationShift + 4
)

// rareTerms are the parts of a key that most attacks leave at 0. They are negative if the attack cannot be tabled.
func (e *Encounter) rareTerms(f, target *Fighter, owed *followUp) (terms int64) {
	if e.situation != nil {
		terms = int64(e.situation(e, f, target)) << situationShift
	}
	switch {
	case owed == nil:
		return terms
	// Deep in a chain, the bounds on chains may come into it.
	case e.depth > maxDepth/2 || e.fired > maxFired/2:
		return -1
	}
	return terms | owed.terms()
}

func (o *followUp) terms() int64 {
	if abs(o.bonus) >= 1<<12 || o.unusual != (unusual{}) {
		return -1
	}
	return int64((o.bonus+1<<12)<<1|Count(o.answer)) << termsShift
}

// keyOf is the key of an attack, but for its stakes.
func (e *Encounter) keyOf(f, target *Fighter, with Abilities, owed *followUp) blowKey {
	key := blowKey{f.asActor | target.asTarget, uint64(with)}
	if owed != nil || e.situation != nil {
		key.with |= uint64(e.rareTerms(f, target, owed))
	}
	return key
}

// stakes are the parts of a key that change with every blow.
func stakes(wounds uint32, actors, targets Tokens) uint64 {
	return uint64(wounds)<<woundShift + uint64(actors)<<3 + uint64(targets)
}

// strike makes an attack, by table if it can, and then those that it earns.
func (e *Encounter) strike(f, target *Fighter, with Abilities, owed *followUp) {
	with = f.Unbarred(with)
	if (f.asActor|target.asTarget)&peculiar != 0 {
		e.strikeInFull(0, f, target, with, owed)
		return
	}
	key := e.keyOf(f, target, with, owed)
	key.parties |= stakes(uint32(target.Wounds[0])&e.keyedWounds, f.Tokens, target.Tokens)
	tables := e.tables
	t := &tables.tables[key.place()]
	if t.blowKey != key || t.first == 0 {
		t = e.prober.find(e, key, f, target, owed)
	}
	at := e.Dice.Start + e.at
	index := t.first + tables.step(t.attack, at+dice.Nth(int(ForAttack), 0)) + tables.step(t.damage, at+dice.Nth(int(ForDamage), 0))
	b := tables.blows[index]
	if b.open() {
		b = tables.blows[index+tables.otherSteps(&t.blowDice, at)]
	}
	if with != 0 || !b.plain() {
		e.strikeInFull(b, f, target, with, owed)
		return
	}
	b.leave(f, target)
	if e.hurt(f, target, 0, int(b.damage())) {
		e.fall(target)
	}
}

func (b *blowTables) otherSteps(t *blowDice, at dice.Address) (sum uint16) {
	for _, throw := range b.throws[t.more:][:t.others] {
		sum += b.step(throw.blowDie, at+throw.at)
	}
	return sum
}

// noTable leads to the first blow, which is one for the rules to play.
var noTable blowTable

// lookUp finds the place of a key, whether or not its table has been made.
func (b *blowTables) lookUp(key blowKey) *blowTable {
	const places, oftenAway = 6, 64
	home := &b.tables[key.place()]
	for i := uint64(0); i < places && int64(key.parties|key.with) >= 0; i++ {
		t := &b.tables[(key.place()+i)%uint64(len(b.tables))]
		if t.parties == 0 {
			t.blowKey = key
		}
		if t.blowKey != key {
			continue
		}
		// A table that is often met away from its place takes that place.
		if t != home && t.first != 0 {
			if t.seen++; t.seen%oftenAway == 0 {
				*t, *home = *home, *t
				return home
			}
		}
		return t
	}
	return &noTable
}

// strikeInFull delivers a blow that has deeds, or has the rules play the attack if the blow cannot stand for it.
func (e *Encounter) strikeInFull(b blow, f, target *Fighter, with Abilities, owed *followUp) {
	queued := e.queued
	if !b.routine() || int(b.damage()) >= target.HealthOn(0) && e.prober.deeds[b.deeds()].goesOn {
		e.strikeByRules(f, target, f.Weapon, with, owed)
	} else if e.deliver(b, f, target, owed) {
		e.fall(target)
	}
	if e.queued > queued {
		e.settle(queued)
	}
}

// scatter is 2^64 over the golden ratio, which spreads keys evenly over the places of a table.
const scatter = 0x9e3779b97f4a7c15

func (k blowKey) place() uint64 {
	return (k.parties ^ bits.RotateLeft64(k.with, 9)) * scatter >> (64 - tableBits)
}

func (b *blowTables) step(die blowDie, at dice.Address) uint16 {
	return b.steps[die.steps+uint16(at.Pick(uint64(die.outcomes)))]
}

func (b blow) leave(f, target *Fighter) {
	f.Tokens, target.Tokens = b.actor(), b.target()
	f.countAttack(b.counts().hits())
}

// deliver makes a blow happen, and reports whether it fells the target.
func (e *Encounter) deliver(b blow, f, target *Fighter, owed *followUp) bool {
	d := &e.prober.deeds[b.deeds()]
	first, second := f.carried[d.riders[0]&maxCarried], f.carried[d.riders[1]&maxCarried]
	e.spend(f, first)
	e.spend(f, second)
	f.creditAttack(first, second, owed, int(b.damage()))
	e.fired += d.fired
	party := func(actor bool) *Fighter {
		if actor {
			return f
		}
		return target
	}
	for i := range d.applications {
		a := &d.applied[i]
		e.apply(party(a.byActor), party(a.onActor), a.status, a.duration, a.origin)
	}
	for i := range d.owings {
		o, victim := &d.owed[i], (*Fighter)(nil)
		if o.aimed {
			victim = party(!o.byActor)
		}
		e.owe(party(o.byActor), victim, o.followUpTerms)
	}
	b.leave(f, target)
	return e.hurt(f, target, 0, int(b.damage()))
}
