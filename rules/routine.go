package rules

import (
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Most attacks are routine: dice fall, tokens change hands, damage is dealt, and perhaps an ability is spent or a
// status applied. An Encounter that meets the same attack often has the rules play it once for every way that the
// dice can fall, and from then on looks the result up. Any fall of the dice that reads or does more than a table
// can hold is marked, and is left to the rules, on the same dice.

// Routine is a System whose attacks can be tabled.
type Routine interface {
	// Situation sums up, in SituationBits bits, all that Attack and Check would read besides the two fighters'
	// creatures, sheets and tokens; neither is wounded on any track but the first. It is negative if that does not fit.
	Situation(e *Encounter, f, target *Fighter) int
}

// SituationBits is the width of a Situation.
const SituationBits = 13

// ReadBeyondSituation keeps the attack in hand out of the tables.
func (e *Encounter) ReadBeyondSituation() { e.trace.stirred = true }

// blow is one result of a routine attack.
type blow struct {
	damage uint16
	// deeds is the index of what else happens. A plain blow has none, and credits no ability.
	deeds         uint8
	plain         bool
	actor, target Tokens
	// outcome is the column that counts it: Hits or Misses. It is 0 if the rules have to play it.
	outcome uint8
	// goesOn is set if rules ran after the damage, which a fall might have cut short.
	goesOn bool
}

// deeds are what a blow does besides its damage.
type deeds struct {
	riders  [2]*Ability
	applied [3]application
	owed    [2]owing
	fired   int
}

// application is a status that a blow applies. Parties are told by whether they are the attack's actor.
type application struct {
	status           *Status
	duration         Duration
	origin           *Ability
	byActor, onActor bool
}

// owing is an attack that a blow earns.
type owing struct {
	followUp
	due, byActor, aimed bool
}

// blowKey is all that the result of an attack depends on, but for its dice.
type blowKey struct {
	// parties holds the two fighters' classes and tokens, and the situation.
	parties uint64
	// with holds the attack abilities on offer, and the terms of a follow-up.
	with uint64
}

// blowTable maps the dice of one attack to its blows. It fills half a cache line.
type blowTable struct {
	blowKey
	// first is the index of its first blow; it is 0 until the table is made, and seen counts the meetings until then.
	first uint16
	seen  uint16
	// attack and damage are the first rolls for those purposes. Their addresses are known beforehand, so that
	// their dice can be rolled while the table is being found. Any other rolls are in throws, from more on.
	attack, damage blowDie
	more, others   uint16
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
	tableBits      = 12
	maxThrows      = 1 << 12
	maxDeeds       = 1 << 8
)

type blowTables struct {
	tables [1 << tableBits]blowTable
	blows  [1 << 16]blow
	steps  [1 << 16]uint16
	throws [maxThrows]blowThrow
}

// A fighter's class is all that a table needs to know of it: its creature and its statuses.
const (
	classStatuses = 16
	classBits     = classStatuses + 6
	// peculiar is the class of a fighter whose attacks, made or suffered, are never routine.
	peculiar = 1 << 63
)

func (e *Encounter) classOf(f *Fighter) uint64 {
	w := &f.Wounds
	if f.statuses&(e.Fight.stacking|^uint64(1<<classStatuses-1)) != 0 || w[1]|w[2]|w[3]|w[4]|w[5]|w[6]|w[7] != 0 {
		return peculiar
	}
	return f.breed | f.statuses
}

// breedOf is the part of a class that never changes.
func breedOf(c *Creature) uint64 {
	if c.riders>>classRiders != 0 || c.Aim() != 0 || c.Index >= MaxCombatants {
		return peculiar
	}
	return uint64(c.Index) << classStatuses
}

// classRiders is how many of a creature's abilities fit in a key, beside the terms of a follow-up.
const classRiders = 48

// terms are the part of a key that a follow-up gives; they are negative if it cannot be tabled.
func (e *Encounter) terms(owed *followUp) int64 {
	// Deep in a chain, the bounds on chains may come into it.
	if abs(owed.bonus) >= 1<<12 || e.depth > maxDepth/2 || e.fired > maxFired/2 {
		return -1
	}
	return int64((owed.bonus+1<<12)<<1|Count(owed.answer)) << classRiders
}

// strike makes an attack, by table if it can, and then those that it earns.
func (e *Encounter) strike(f, target *Fighter, with Abilities, owed *followUp) {
	situation, terms := 0, int64(0)
	if e.routine != nil {
		situation = e.routine.Situation(e, f, target)
	}
	if owed != nil {
		terms = e.terms(owed)
	}
	with &= f.riders &^ (f.spent | f.served)
	tables := e.tables
	if int64(f.class|target.class)|int64(situation)|terms < 0 || tables == nil {
		e.strikeInFull(nil, f, target, with, owed)
		return
	}
	// The top bit tells a key from an empty place.
	key := blowKey{1<<63 | (f.class<<classBits|target.class)<<(SituationBits+6) | uint64(situation)<<6 | uint64(f.Tokens<<3|target.Tokens),
		uint64(with) | uint64(terms)}
	t := &tables.tables[key.place()]
	if t.blowKey != key || t.first == 0 {
		t = e.prober.find(e, key, f, target, owed)
	}
	at := e.Dice.Start + e.at
	index := t.first + tables.step(t.attack, at+dice.Nth(int(ForAttack), 0)) + tables.step(t.damage, at+dice.Nth(int(ForDamage), 0))
	for i := range t.others {
		throw := &tables.throws[(t.more+i)%maxThrows]
		index += tables.step(throw.blowDie, at+throw.at)
	}
	b := &tables.blows[index]
	if !b.plain {
		e.strikeInFull(b, f, target, with, owed)
		return
	}
	b.leave(f, target)
	if e.hurt(f, target, 0, int(b.damage)) {
		e.fall(target)
	}
}

// strikeInFull delivers a blow that has deeds, or has the rules play the attack if the blow, which may be nil, cannot stand for it.
func (e *Encounter) strikeInFull(b *blow, f, target *Fighter, with Abilities, owed *followUp) {
	queued := e.queued
	if b == nil || b.outcome == 0 || b.goesOn && int(b.damage) >= target.HealthOn(0) {
		e.strikeByRules(f, target, with, owed)
	} else if e.deliver(b, f, target, owed) {
		e.fall(target)
	}
	if e.queued > queued {
		e.settle(queued)
	}
}

func (k blowKey) place() uint64 {
	return (k.parties ^ bits.RotateLeft64(k.with, 9)) * 0x9e3779b97f4a7c15 >> (64 - tableBits)
}

func (b *blowTables) step(die blowDie, at dice.Address) uint16 {
	return b.steps[die.steps+uint16(at.Pick(uint64(die.outcomes)))]
}

func (b *blow) leave(f, target *Fighter) {
	f.Tokens, target.Tokens = b.actor, b.target
	f.countAttack(b.outcome)
}

// deliver makes a blow happen, and reports whether it fells the target.
func (e *Encounter) deliver(b *blow, f, target *Fighter, owed *followUp) bool {
	e.doDeeds(&e.prober.deeds[b.deeds], f, target, int(b.damage), owed)
	b.leave(f, target)
	return e.hurt(f, target, 0, int(b.damage))
}

func (e *Encounter) doDeeds(d *deeds, f, target *Fighter, damage int, owed *followUp) {
	party := func(actor bool) *Fighter {
		if actor {
			return f
		}
		return target
	}
	for _, rider := range d.riders {
		if rider != nil {
			e.spend(f, rider)
		}
	}
	e.creditAttack(f, d.riders, owed, damage)
	for i := 0; i < len(d.applied) && d.applied[i].status != nil; i++ {
		a := &d.applied[i]
		e.apply(party(a.byActor), party(a.onActor), a.status, a.duration, a.origin)
	}
	for i := 0; i < len(d.owed) && d.owed[i].due; i++ {
		next := d.owed[i].followUp
		if next.actor = party(d.owed[i].byActor); d.owed[i].aimed {
			next.target = party(!d.owed[i].byActor)
		}
		e.owe(next)
	}
	e.fired += d.fired
}
