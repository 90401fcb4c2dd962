package rules

import (
	"math"
	"slices"
)

// Drill plays a small fight in which everybody is Habitual from tables alone: the blow tables, and a graph of the
// fight's scenes. The rules fill both, and the drill rolls the faces that they would, so its Record is theirs. It
// hands them any encounter that needs more. It belongs to one goroutine.
type Drill struct {
	e     *Encounter
	drill *drill
	// idle is how many encounters are left to the rules before the drill is tried again, and pause the next such spell.
	idle, pause, tried, finished int
	// often is how many meetings with an attack repay its table, when to lack one costs the rest of an encounter.
	often uint16
	// turns counts those played without tables.
	turns int
	// Finished counts the encounters that it has played from start to end.
	Finished uint64
}

// Tables take megabytes, so a Drill makes them only once a run has proved long: the blow tables after some turns, and
// its own after some encounters. It is then on trial for a spell at a time.
const patience, firstPause, trial = 2048, 512, 2048

// NewDrill makes a drill for a fight.
func NewDrill(fight *Fight) *Drill {
	d := &Drill{e: newUntabled(fight), idle: firstPause, pause: trial / 4, often: usuallyOften / 4}
	if fight.LooksAhead() {
		d.e.makeTables()
	}
	return d
}

// Expect tells a new drill about how many encounters it will play, so that it learns only what will repay it.
func (d *Drill) Expect(encounters uint64) {
	switch {
	case encounters < 2*trial:
		d.idle = 2 * trial
		d.turns = -patience * Count(encounters < trial/2)
	case encounters >= 8*trial:
		d.idle, d.often = 0, uint16(1+32*trial/encounters)
	}
}

// Play is Encounter.Play. Once in its life, it makes room for tables between two encounters.
func (d *Drill) Play(seed, index uint64) Record {
	if e := d.e; e.prober == noProber {
		if d.turns += int(e.Record[Rounds]) * len(e.Fighters); d.turns > patience {
			e.makeTables()
		}
	}
	return d.e.Play(seed, index)
}

// Tell implements Teller. Twice in its life, it makes room for tables between two encounters.
func (d *Drill) Tell(seed, from, to uint64, hear func(index uint64, record Record)) {
	for from < to {
		if d.idle == 0 && d.drill == nil {
			if d.drill = newDrill(d.e); d.drill == nil {
				d.idle = math.MaxInt
			} else {
				d.e.prober.often = d.often
			}
		}
		if d.idle > 0 {
			hear(from, d.Play(seed, from))
			from, d.idle = from+1, d.idle-1
			continue
		}
		spell := min(to-from, trial)
		finished := d.drill.play(seed, from, from+spell, hear)
		from, d.tried, d.finished, d.Finished = from+spell, d.tried+int(spell), d.finished+finished, d.Finished+uint64(finished)
		if d.tried >= trial {
			if d.finished < d.tried/4 {
				d.idle, d.pause = d.pause, 2*d.pause
			}
			d.tried, d.finished = 0, 0
		}
	}
}

// maxDrilled is the most fighters in a drill. More have too many scenes, and gain little.
const maxDrilled = 8

// Drills reports whether the fight is of the kind that a Drill plays from tables.
func (f *Fight) Drills() bool {
	return f.Terms.Routine && len(f.Combatants) <= maxDrilled && f.Columns+spareColumns <= math.MaxUint8 && !f.watchedVaries && f.summoned == 0 && f.zones == nil && f.auras == nil &&
		f.triggers&(EncounterStart|fallTriggers) == 0 &&
		!slices.ContainsFunc(f.statuses, func(s *Status) bool { return (s.flags|s.maybe)&f.Terms.Fateful != 0 }) &&
		!slices.ContainsFunc(f.Combatants, func(c Combatant) bool {
			return !c.keepsHabit() || c.Plans != 0 || breedOf(c.Creature, f.Terms.Field) == peculiar || c.Vital&1 == 0
		})
}

type drill struct {
	// The pointers come first, as the garbage collector reads up to the last of them.
	e *Encounter
	registers
	_ [64 - (8+3*72)%64]byte
	blowTables
	primer
	lanes
	// aside are the lanes that a loop has set aside.
	aside perLane[lane]

	record [math.MaxUint8 + 1 + combatantColumns]int64
	// lastRound is the limit, or else the round past which the counts of a fighter could overflow.
	lastRound   uint16
	keyedWounds uint32
	// These are by the index of a fighter. unhurt are the wounds that put it out.
	unhurt  [math.MaxUint8 + 1]int32
	columns [math.MaxUint8 + 1]uint8
	// firstHandovers are by place, while everybody takes turns.
	firstHandovers [maxDrilled]handover
	// These are by the tokens held, plus anyHandover if a turn does end.
	beforeTurn, afterTurn [2 * (math.MaxUint8 + 1)]Tokens
}

// newDrill returns nil if the fight is not one for a drill.
func newDrill(e *Encounter) *drill {
	if !e.Fight.Drills() {
		return nil
	}
	if e.prober == noProber {
		e.makeTables()
	}
	d := &drill{e: e, blowTables: *e.tables, keyedWounds: e.keyedWounds,
		lastRound: uint16(min(e.Fight.MaxRounds, maxCount/(2*maxActions*len(e.Fighters))))}
	for held := range Tokens(tokenBits + 1) {
		d.beforeTurn[held], d.afterTurn[held] = held, held
		d.beforeTurn[anyHandover+int(held)], d.afterTurn[anyHandover+int(held)] = held.beforeTurn(), held.afterTurn()
	}
	for place := range e.Fighters {
		d.firstHandovers[place] = handoverFrom(place, uint64(e.everyone))
	}
	// The drill keeps the blow tables beside its own, which spares its loops a register.
	e.tables, e.prober.blowTables = &d.blowTables, &d.blowTables
	d.beginPrimer()
	if !d.learnOpenings() {
		return nil
	}
	return d
}
