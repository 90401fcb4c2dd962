package rules

import (
	"iter"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Encounter is one table at which a Fight is played, again and again. It belongs to one goroutine.
//
// Its state is the Cursor, each fighter's Vitals, and the counters and status slots: all flat and free of pointers.
// Everything else follows from those, or is scratch space that is empty between steps.
type Encounter struct {
	Cursor
	Fight    *Fight
	Fighters []Fighter
	Record   Record
	Dice     dice.Dice
	// Log, if set before Start, is told everything that happens.
	Log *Log
	// Twice makes every amount roll its dice twice, as a critical hit may.
	Twice   bool
	Rolling Rolling

	counters, startCounters []int32
	meters                  []int32
	slots                   []slot

	system System
	mortal Mortal
	caster Caster
	// decided is set while at most one side stands.
	decided bool
	// due has a bit for each place in the order whose turn may have something in it.
	due uint64

	// everyone is all the fighters, and byIndex finds one without a bounds check.
	everyone Set
	byIndex  [MaxCombatants]*Fighter
	// focused has a bit for each side whose focus is still good.
	focused uint64
	foci    [MaxCombatants]focus
	// having have the watched flag.
	having Set
	// aloft are in the air, and absent are out of reach of everything.
	aloft, absent Set

	// untabled is peculiar unless there are tables and the dice are plainly sampled.
	untabled  uint64
	tables    *blowTables
	situation Situation
	// On a field, onField is everybody and keyedWounds keeps all of a wound; otherwise both are 0.
	onField     Set
	keyedWounds uint32
	prober      *prober
	probing     bool

	at    dice.Address
	rolls [purposes]uint16
	// fired counts the rules that have applied, and the extra attacks of this action.
	fired int

	attack   *Attack
	checking *Check
	// injury is the damage, and ally the ally, that the rules now running are about.
	injury    injury
	reflected reflection
	ally      *Fighter
	outcomes  [MaxCombatants]outcome
	boosted   Set
	reading   bool
	// answering is set while the rules that answer some damage run.
	answering bool
	// casting is the multiple of the spell being cast.
	casting int
	depth   int
	queued  int
	attacks [maxDepth + 1]Attack
	causes  [maxDepth + 1]cause
	queue   [maxQueued]followUp
	trace   trace
	// before is what Restore has replaced.
	before [MaxCombatants]struct {
		Square
		statuses uint64
	}
	ranks, shuffled [MaxCombatants]int32
	sortKeys        [MaxCombatants]uint64
	places          [MaxCombatants]uint8
	// reader serves conditional modifiers, and asker the questions of strategies and systems.
	reader, asker cause
	mind
}

// Cursor is where an encounter has got to.
type Cursor struct {
	// Standing are in the fight, and Waiting have not yet begun a turn.
	Standing, Waiting Set
	// resting have abilities that are used up for the round.
	resting Set
	Round   int32
	// Straight is the length in feet of the last action, if that was a straight move in this turn.
	Straight int32
	// turn is the place in the order, and acted the number of actions taken in it.
	turn, acted, ActionsLeft int8
	// hasMoved is set once the actor has taken a move action in this turn.
	hasMoved, Over bool
	_              [3]byte
	order          [MaxCombatants]uint8
}

// Fighter is a combatant in play.
type Fighter struct {
	Vitals
	*Creature
	Index, Side, Column int
	// Enemies are its foes, unless it or they are controlled.
	Bit, Allies, Enemies, foes Set
	// Weapon is the one in its hand: the first that it can use.
	Weapon  *Weapon
	posture posture
	meters  []int32
	// Adjacent are those in the squares around it, standing or not.
	Adjacent Set
	// extraReach is its Reach in squares. Nobody more than farthest steps away is adjacent or in reach.
	extraReach, farthest int
	// inReach are the enemies that its weapon reaches, standing or not.
	inReach  Set
	Counters []int32

	slots []slot
	// record is its part of the Record, and score the start of that.
	record Record
	score  *[combatantColumns]int64
	seat   dice.Address
	place  uint8
	// timing are those whose statuses may run out at the start of this fighter's turn.
	timing Set
	// ticked are the statuses whose clocks have just ticked.
	ticked     uint64
	threatened uint8
	// scarred is set once it has been wounded on a track other than the first.
	habitual, scarred bool
	aim               Track
	// team is its side's bit in focused, or 0 if it attacks a track that the focus is not for.
	// distracts has the bit of each side whose focus a wound to it would spoil.
	team, distracts uint64
	focus           *focus
	// asActor and asTarget are its parts of the key of a blow table.
	asActor, asTarget, breed uint64
	// carried are no ability, and then its attack abilities.
	carried [maxCarried + 1]*Ability
	// These are its asTarget, Adjacent and inReach at the start.
	freshTarget               uint64
	freshAdjacent, freshReach Set
	Sheet
	boost boost
	fresh Vitals
}

// Vitals are the part of a fighter that is state.
type Vitals struct {
	Wounds [MaxTracks]int32
	Square
	statuses uint64
	// spent abilities have no use left, and barred attack abilities have none for this round.
	spent, barred Abilities
	Tokens        Tokens
	Fate          Fate
	// freeAttacks counts those made this round.
	freeAttacks uint8
	_           [5]byte
}

// Fate is what has become of a fighter that is out.
type Fate uint8

// A fighter that is out is Dying unless its System says otherwise.
const (
	Dying Fate = iota
	Stable
	Dead
	// Away is a summoned creature that is not on the field, or one that has fled or surrendered.
	Away
)

// NewEncounter makes a table for the fight. It does all the allocating that play will need.
func NewEncounter(fight *Fight) *Encounter {
	e := newUntabled(fight)
	e.makeTables()
	return e
}

// newUntabled makes an encounter that plays every attack by the rules, and cannot look ahead.
func newUntabled(fight *Fight) *Encounter {
	e := newEncounter(fight)
	e.situation = fight.Terms.Situation
	return e
}

func (e *Encounter) makeTables() {
	e.prober = newProber(e.Fight)
	if e.tables = e.prober.blowTables; e.Fight.LooksAhead() {
		e.foresee()
	}
}

func newEncounter(fight *Fight) *Encounter {
	n, statuses := len(fight.Combatants), len(fight.statuses)
	e := &Encounter{Fight: fight, system: fight.System, Fighters: make([]Fighter, n),
		everyone: ^Set(0) >> (MaxCombatants - n), Record: padded[int64](fight.Columns), slots: padded[slot](n * statuses),
		meters: padded[int32](n * len(fight.meters))}
	e.caster, _ = fight.System.(Caster)
	e.mortal, _ = fight.System.(Mortal)
	for _, c := range fight.Combatants {
		e.startCounters = append(e.startCounters, c.counters...)
	}
	e.counters = padded[int32](len(e.startCounters))
	counters := e.counters
	for i, c := range fight.Combatants {
		side := fight.Sides[c.Side].Members
		e.Fighters[i] = Fighter{Creature: c.Creature, Index: i, Side: c.Side, Column: c.Column, Sheet: c.base,
			Bit: 1 << i, Allies: side &^ (1 << i), Enemies: e.everyone &^ side,
			Counters: counters[:len(c.counters)], slots: e.slots[i*statuses:][:statuses],
			record: e.Record[c.Column:], score: (*[combatantColumns]int64)(e.Record[c.Column:]), seat: dice.Turn(c.seat, 0), threatened: c.threatened}
		counters = counters[len(c.counters):]
		f := &e.Fighters[i]
		f.foes, f.Weapon, f.meters = f.Enemies, c.Weapon, e.meters[i*len(fight.meters):][:len(fight.meters)]
		e.byIndex[i], f.aim, f.fresh = f, c.Aim(), Vitals{Square: c.start, spent: c.unusable, barred: c.unusable & c.riders, Fate: Away * Fate(Count(c.Summoned))}
		f.team, f.focus, f.breed = uint64(Count(f.aim == 0))<<c.Side, &e.foci[c.Side], breedOf(c.Creature, fight.Terms.Field)
		f.measureReach()
		f.Vitals, f.carried[0] = f.fresh, noAbility
		copy(f.carried[1:], slices.DeleteFunc(slices.Clone(c.Abilities), func(a *Ability) bool { return a.Kind != Rider }))
		f.habitual = c.keepsHabit()
	}
	for f := range e.Each(e.everyone) {
		e.gather(f)
	}
	if fight.Terms.Field {
		e.onField, e.keyedWounds = e.everyone, 1<<woundBits-1
	}
	e.Standing, e.untabled = e.everyone&^fight.summoned, peculiar
	e.survey()
	for i := range e.Fighters {
		f := &e.Fighters[i]
		f.freshAdjacent, f.freshReach = f.Adjacent, f.inReach
		f.freshTarget = f.asTarget&surroundedBit | waitingBit*uint64(Count(fight.Terms.Field && e.Stands(f)))
		e.classify(f)
	}
	return e
}

// padded makes a slice that shares no cache line, so that workers do not slow each other down.
func padded[T int32 | int64 | slot](n int) []T { return make([]T, n+64)[32 : 32+n] }

// Each yields the fighters of a set, in the order listed.
func (e *Encounter) Each(set Set) iter.Seq[*Fighter] {
	return func(yield func(*Fighter) bool) {
		for ; set != 0 && yield(e.first(set)); set &= set - 1 {
		}
	}
}

// first is the first listed of a set. The loops that run in every encounter use it, as Each costs twice as much.
func (e *Encounter) first(set Set) *Fighter { return e.byIndex[set.First()&63] }

// Stands reports whether a fighter is in the fight.
func (e *Encounter) Stands(f *Fighter) bool { return e.Standing&f.Bit != 0 }

// Play plays one encounter to its end, and returns its record, which is good until the next.
func (e *Encounter) Play(seed, index uint64) Record {
	if e.Start(seed, index); !e.Over {
		e.play(false)
	}
	return e.Record
}

// Start sets up the encounter with that index, and plays up to the first choice.
func (e *Encounter) Start(seed, index uint64) {
	e.reset(dice.Start(seed, index))
	e.begin()
}

// reset puts everybody in place, unhurt and with all their uses.
func (e *Encounter) reset(start dice.Address) {
	e.Dice.Reset(start)
	present := e.everyone &^ e.Fight.summoned
	e.Cursor = Cursor{Standing: present, Waiting: present, turn: -1}
	e.decided, e.due, e.focused, e.queued = false, uint64(e.everyone), 0, 0
	clear(e.Record)
	copy(e.counters, e.startCounters)
	for i := range e.Fighters {
		e.renew(&e.Fighters[i])
	}
	for i := range e.Fighters {
		f := &e.Fighters[i]
		f.Adjacent, f.inReach = f.freshAdjacent, f.freshReach
		f.asTarget, f.place = f.asTarget&^(waitingBit|surroundedBit)|f.freshTarget, uint8(i)
	}
	if e.Log != nil {
		e.Log.begin(e)
	}
	e.chooseTables()
}

func (e *Encounter) renew(f *Fighter) {
	changed := f.statuses|f.varies != 0 || f.scarred || e.Log != nil
	f.Vitals, f.timing, f.scarred = f.fresh, 0, false
	for i := range f.meters {
		f.meters[i] = int32(e.Fight.meters[i].start)
	}
	if changed {
		clear(f.slots)
		e.rebuild(f)
	}
}

// begin rolls for order, and plays up to the first choice.
func (e *Encounter) begin() {
	if e.Fight.zones != nil {
		e.settleZones(nil)
	}
	e.rollOrder()
	e.beginRound()
	// An attack that a roll for order has earned cannot wait for a step, as the queue is no part of the state.
	e.settleIfFree(0)
	if e.Fight.triggers&EncounterStart != 0 {
		for _, index := range e.order[:len(e.Fighters)] {
			if f := e.byIndex[index]; e.Fight.summoned&f.Bit == 0 {
				e.address(f, beforeRound)
				e.fire(f, EncounterStart, nil)
			}
		}
	}
	if e.decided {
		e.finish()
	} else if f := e.takeTurn(0); !e.beginTurn(f) {
		e.advance(f)
	}
}

func (e *Encounter) chooseTables() {
	tabled := e.tables != nil && e.Fight.Terms.Routine && !e.Fight.watchedVaries && !e.Dice.Guided()
	if untabled := peculiar * uint64(Count(!tabled)); untabled != e.untabled {
		e.untabled = untabled
		for i := range e.Fighters {
			e.classify(&e.Fighters[i])
		}
	}
}

// Purpose is what a roll is for. Rolls for different purposes never shift each other's dice.
type Purpose uint8

// The purposes of rolls.
const (
	ForAttack Purpose = iota
	ForDefence
	ForDamage
	ForArmour
	ForReroll
	ForCheck
	ForEffect
	ForChoice
	purposes
)

// Moments of a round that are not actions, numbered as actions are for the sake of their dice.
const (
	atTurnStart    = 0
	maxActions     = 20
	maxFreeActions = 30
	beforeRound    = 61
	atTurnEnd      = 62
	afterRound     = 63
)

// address begins a new set of rolls.
func (e *Encounter) address(f *Fighter, action int) {
	e.at = dice.Round(int(e.Round)) + f.seat + dice.Turn(0, action)
	e.rolls, e.fired = [purposes]uint16{}, 0
}

func (e *Encounter) next(purpose Purpose) dice.Address {
	n := e.rolls[purpose%purposes]
	e.rolls[purpose%purposes]++
	return e.at + dice.Nth(int(purpose), int(n))
}

// Die rolls one die.
func (e *Encounter) Die(purpose Purpose, sides int) int {
	at := e.next(purpose)
	if e.Dice.Guided() {
		return e.Dice.Die(at, sides)
	}
	return e.Dice.Sample(at, sides)
}

// Grouping reports whether outcomes are being listed and may be grouped: a System then tells Dice.Paths the
// faces at which the result of the die that it has just rolled changes.
func (e *Encounter) Grouping() bool {
	return e.Dice.Paths != nil && !e.Fight.readsFaces && (e.attack == nil || !e.attack.Spread)
}
