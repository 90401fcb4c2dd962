package rules

import (
	"math"
	"slices"
	"unsafe"
)

// Drill plays a small fight in which everybody is Habitual from tables alone: the blow tables, and a graph of the
// fight's scenes. The rules fill both, and the drill rolls the faces that they would, so its Record is theirs. It
// hands them any encounter that needs more. It belongs to one goroutine.
type Drill struct {
	e     *Encounter
	drill *drill
	// expected is how many encounters it has been told to expect, and drilled how many it has begun in the drill.
	expected, drilled uint64
	// The others are played by the rules, and show how many turns one has.
	sampled, turns uint64
	// idle is how many encounters are left to the rules before the drill is tried again, and pause the next such spell.
	idle, pause, tried, finished int
	// Finished counts the encounters that it has played from start to end.
	Finished uint64
}

// Tables take megabytes, so a Drill makes them only for a run of enough turns: first the blow tables, and then its own.
// It is then on trial for some encounters at a time.
const worthTables, worthDrill, fewestSampled, trial = 4096, 40_000, 4, 2048

// NewDrill makes a drill for a fight.
func NewDrill(fight *Fight) *Drill {
	d := &Drill{e: newUntabled(fight), pause: trial / 4}
	if fight.LooksAhead() {
		d.e.makeTables()
	}
	return d
}

// Expect tells a drill about how many encounters it will play in all, so that it starts at once on what will repay it.
func (d *Drill) Expect(encounters uint64) { d.expected = encounters }

// outlook is about how many turns the run will have. Any may go on as long again.
func (d *Drill) outlook() uint64 {
	if d.sampled < fewestSampled {
		return d.turns
	}
	return d.turns / d.sampled * min(max(d.expected, 2*(d.drilled+d.sampled)), math.MaxUint32)
}

// Play is Encounter.Play. Once in its life, it makes room for tables between two encounters.
func (d *Drill) Play(seed, index uint64) Record {
	e := d.e
	if e.prober == nil && d.outlook() > worthTables {
		e.makeTables()
	}
	record := e.Play(seed, index)
	d.sampled, d.turns = d.sampled+1, d.turns+uint64(record[Rounds])*uint64(len(e.Fighters))
	return record
}

// Tell implements Teller. Twice in its life, it makes room for tables between two encounters.
func (d *Drill) Tell(seed, from, to uint64, hear func(index uint64, record Record)) {
	for from < to {
		if d.idle == 0 && d.drill == nil && d.outlook() > worthDrill {
			if d.drill = newDrill(d.e); d.drill == nil {
				d.idle = math.MaxInt
			}
		}
		if d.idle > 0 || d.drill == nil {
			hear(from, d.Play(seed, from))
			from, d.idle = from+1, max(d.idle-1, 0)
			continue
		}
		// An attack with no table costs a drill the rest of its encounter, so the longer the run, the sooner one is made.
		d.e.prober.often = uint16(1 + 16*worthDrill/max(d.outlook(), worthDrill))
		spell, glimpsing := min(to-from, trial), d.drilled < laneCount
		if glimpsing {
			spell = min(spell, laneCount-d.drilled)
		}
		finished := d.drill.play(seed, from, from+spell, hear)
		from, d.drilled, d.Finished = from+spell, d.drilled+spell, d.Finished+uint64(finished)
		// A fight that shows this many scenes so soon has too many to learn.
		if glimpsing && d.drill.settings.count() > maxScenes*3/10 {
			d.idle, d.e.prober.often = math.MaxInt, usuallyOften
		}
		if d.tried, d.finished = d.tried+int(spell), d.finished+finished; d.tried >= trial {
			if d.finished < d.tried/4 {
				d.idle, d.pause, d.e.prober.often = d.pause, 2*d.pause, usuallyOften
			}
			d.tried, d.finished = 0, 0
		}
	}
}

// maxDrilled is the most fighters in a drill. More have too many scenes, and gain little.
const maxDrilled = 8

// Drills reports whether the fight is of the kind that a Drill plays from tables.
func (f *Fight) Drills() bool {
	return f.Terms.Routine && len(f.Combatants) <= maxDrilled && f.Columns+spareColumns <= math.MaxUint8 &&
		!f.watchedVaries && f.summoned == 0 && f.zones == nil && f.auras == nil && f.triggers&(EncounterStart|fallTriggers) == 0 &&
		!slices.ContainsFunc(f.statuses, func(s *Status) bool { return (s.flags|s.maybe)&f.Terms.Fateful != 0 }) &&
		!slices.ContainsFunc(f.Combatants, func(c Combatant) bool {
			return !c.keepsHabit() || c.Plans != 0 || breedOf(c.Creature, f.Terms.Field) == peculiar || c.Vital&1 == 0
		})
}

type drill struct {
	// The pointers come first, as the garbage collector reads up to the last of them. The rest lines up with the cache.
	e *Encounter
	registers
	_ [64 - (unsafe.Sizeof(uintptr(0))+unsafe.Sizeof(registers{}))%64]byte
	blowTables
	primer
	lanes
	// aside are the lanes that a loop has set aside.
	aside perLane[lane]

	// record is that of the last encounter to end.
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
	if e.prober == nil {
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
