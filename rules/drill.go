package rules

import (
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Drill plays a fight in which everybody is Habitual from tables alone: the blow tables, and lessons that say what a
// blow, a fall or a turn makes of a fighter. The rules fill both, and the drill rolls the faces that they would, so
// its Record is theirs. It hands them any encounter that needs more. It belongs to one goroutine.
type Drill struct {
	e     *Encounter
	drill *drill
	// idle is how many encounters are left to the rules before the drill is tried again, and pause the next such spell.
	idle, pause, tried, finished int
	// turns counts those played without tables.
	turns int
	// Finished counts the encounters that it has played from start to end.
	Finished uint64
}

// Tables take megabytes, so a Drill makes them only once a run has proved long: the blow tables after some turns, and
// its own after some encounters. It is then on trial for a spell at a time.
const patience, firstPause, trial = 2048, 512, 1024

// NewDrill makes a drill for a fight.
func NewDrill(fight *Fight) *Drill {
	d := &Drill{e: newUntabled(fight), idle: firstPause, pause: trial / 4}
	if fight.LooksAhead() {
		d.e.makeTables()
	}
	return d
}

// Play is Encounter.Play. Twice in its life, it makes room for tables between two encounters.
func (d *Drill) Play(seed, index uint64) Record {
	e := d.e
	if d.idle > 0 {
		if d.idle--; e.prober == noProber {
			if d.turns += int(e.Record[Rounds]) * len(e.Fighters); d.turns > patience || d.idle == 0 {
				e.makeTables()
			}
		}
		return e.Play(seed, index)
	}
	if d.drill == nil {
		if d.drill = newDrill(e); d.drill == nil {
			d.idle = math.MaxInt
			return e.Play(seed, index)
		}
	}
	// An attack with no table now costs the rest of its encounter.
	e.prober.often = usuallyOften / 4
	switch d.drill.play(dice.Start(seed, index)) {
	case ended:
		d.finished++
		d.Finished++
	case handedOver:
		e.play(false)
	default:
		e.Play(seed, index)
	}
	if d.tried++; d.tried == trial {
		if d.finished < trial/4 {
			d.idle, d.pause = d.pause, 2*d.pause
		}
		d.tried, d.finished = 0, 0
	}
	return e.Record
}

// progress is how far a drill has got.
type progress uint8

const (
	going progress = iota
	ended
	// An encounter that is handedOver is at the start of an action, and the rules go on from there.
	// One that has strayed is midway through something, and they play it from its start.
	handedOver
	strayed
)

type drill struct {
	// The pieces and the primer come first, where they line up with the cache.
	pieces [MaxCombatants]piece
	primer
	e      *Encounter
	tables *blowTables
	// actor has left of the actions that its turn began with. at is the address of its next, and round that of this round.
	actor         int
	left, actions int
	at, round     dice.Address
	// rounds have begun. Past lastRound, the counts of a piece could overflow.
	rounds, lastRound int
	// timed may have statuses that another's turn runs down, and resting have used an ability this round.
	timed, resting, dying Set
	// keyed is the part of a piece's marks that belongs in a key.
	keyed uint64
	// aims holds the target of each group, or nobody if it has to be found again.
	aims, firstAims [MaxCombatants]uint8
	// record has columns to spare, which take the credit that is nobody's.
	record Record
	// unearned stands for the lesson that earned an attack, where none did.
	unearned lesson
}

const nobody = math.MaxUint8

// piece is a fighter in a drill.
type piece struct {
	// marks are its parts of a key as a target that its pose does not hold: its wounds, and being surrounded.
	marks uint64
	// counts is the sum of the counts of its blows.
	counts blow
	seat   dice.Address
	score  *[combatantColumns]int64
	// threats are the armed enemies next to it, and its turn runs down statuses on those that it times.
	reach, threats, times Set
	health, unhurt        int32
	// fellIn is the round in which it fell, and bled the wounds that it has taken since.
	fellIn, bled int32
	pose         poseID
	// group is shared by those who reach the same enemies, and so attack the same one.
	index, group uint8
	// place is in the order, which previous and next make a ring of.
	place, previous, next uint8
	// spoils is set if another group can reach some of its targets.
	spoils bool
	_      [48]byte
}

func (p *piece) bit() Set { return 1 << (p.index % MaxCombatants) }

// Drills reports whether the fight is of the kind that a Drill plays from tables.
func (f *Fight) Drills() bool {
	return f.Terms.Routine && f.Terms.Situation == nil && !f.watchedVaries && f.summoned == 0 && f.zones == nil && f.auras == nil &&
		f.triggers&(EncounterStart|fallTriggers) == 0 && !slices.ContainsFunc(f.Combatants, func(c Combatant) bool {
		return !c.keepsHabit() || c.Plans != 0 || c.Usual != c.riders || breedOf(c.Creature, f.Terms.Field) == peculiar || c.Vital&1 == 0
	})
}

// newDrill returns nil if the fight is not one for a drill.
func newDrill(e *Encounter) *drill {
	fight, size := e.Fight, 0
	if !fight.Drills() {
		return nil
	}
	for f := range e.Each(e.everyone) {
		size = max(size, len(f.save(nil)))
	}
	d := &drill{e: e, record: e.Record[:len(e.Record)+5], tables: e.tables, keyed: math.MaxUint64 * uint64(Count(fight.Terms.Field)),
		lastRound: min(fight.MaxRounds, maxCount/(2*maxActions*len(e.Fighters)))}
	d.kitsUsed, d.saved = 1, make([]byte, 0, size*(maxKits+1))
	e.reset(0)
	for f := range e.Each(e.everyone) {
		p := &d.pieces[f.Index]
		*p = piece{index: uint8(f.Index), score: f.score, health: int32(f.HealthOn(0)), unhurt: int32(f.HealthOn(0)),
			group: uint8(f.Index), seat: f.seat + dice.Turn(0, 1), reach: f.inReach, threats: f.Adjacent & f.Enemies & e.having}
		for other := range e.Each(e.everyone) {
			if other.inReach == f.inReach {
				p.group = min(p.group, uint8(other.Index))
			} else if other.inReach&f.inReach != 0 {
				p.spoils = true
			}
		}
		if !d.learnOpening(f) {
			return nil
		}
	}
	for i := range e.Fighters {
		d.aim(&d.pieces[i])
	}
	d.firstAims = d.aims
	return d
}

func (d *drill) piece(index uint8) *piece { return &d.pieces[index%MaxCombatants] }
