package rules

import (
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// One encounter at a time would spend half its time waiting, for a table or on a branch that the dice decide. So a
// drill keeps many under way, each in a lane, and takes them together through one short loop after another.
type lane = uint8

const laneCount = 192

// ledger is the room for a lane's accounts. It is no round number, so that lanes do not crowd the same part of the cache.
const ledger = maxAccounts + 8

// Each thing known of a lane, or of a fighter in one, has an array that any byte fits. Go then reads it in one
// instruction, with no check.
type (
	perLane[T any]    = [math.MaxUint8 + 1]T
	perFighter[T any] = [(math.MaxUint8 + 1) * (maxDrilled + 1)]T
)

func in(l lane, fighter uint8) int { return int(l)*maxDrilled + int(fighter) }

// lanes hold the parts of the encounters that their scenes do not. The first are the busy ones.
type lanes struct {
	index perLane[uint64]
	start perLane[dice.Address]
	scene perLane[sceneID]
	round perLane[uint16]
	// due has the places of those who still take turns, and handovers has who comes after each of them.
	due           perLane[uint64]
	order, places perFighter[uint8]
	handovers     perFighter[handover]

	tokens perFighter[Tokens]
	// margin is the most damage that it can stand, and struckIn the round of the last blow on it.
	margin   perFighter[int32]
	struckIn perFighter[uint16]
	// counts has, for each lane and then each account, the sum of the counts of its blows.
	counts [(math.MaxUint8 + 1) * (ledger + 1)]blow

	// These are of the attack in hand. rolled is the index of its blow.
	diceAt        perLane[dice.Address]
	table, rolled perLane[uint16]
	blow          perLane[blow]
	way           perLane[way]
}

func (d *drill) woundsOf(l lane, fighter uint8) int32 {
	return d.unhurt[fighter] - 1 - d.margin[in(l, fighter)]
}

// move fills a lane whose encounter is over with that of another.
func (d *drill) move(to, from lane) {
	d.index[to], d.start[to], d.scene[to], d.round[to] = d.index[from], d.start[from], d.scene[from], d.round[from]
	d.due[to], d.blow[to], d.way[to] = d.due[from], d.blow[from], d.way[from]
	for i := range uint8(len(d.e.Fighters)) {
		to, from := in(to, i), in(from, i)
		d.order[to], d.places[to], d.handovers[to] = d.order[from], d.places[from], d.handovers[from]
		d.tokens[to], d.margin[to], d.struckIn[to] = d.tokens[from], d.margin[from], d.struckIn[from]
	}
	for account := range uint8(d.accountsUsed) {
		*d.countsOf(to, account) = d.withdraw(from, account)
	}
}

// play returns how many encounters it took to their end, or to their last round.
func (d *drill) play(seed, from, to uint64, hear func(index uint64, record Record)) (finished int) {
	busy := lane(0)
	end := func(l lane) {
		finished += Count(d.scene[l].cue() == closing || d.round[l] == d.lastRound)
		hear(d.index[l], d.close(l, seed))
	}
	// fill reports whether there was another encounter with an attack to make.
	fill := func(l lane) bool {
		for from < to {
			if from++; d.open(l, seed, from-1) && d.goOn(l) {
				return true
			}
			end(l)
		}
		return false
	}
	for {
		for busy < laneCount && fill(busy) {
			busy++
		}
		if busy == 0 {
			return finished
		}
		d.findTables(busy)
		d.roll(0, busy)
		// These loops run backward, so that the last busy lane has been seen to by the time that it fills a gap.
		for _, l := range slices.Backward(d.rollOn(d.findWays(busy))) {
			if !d.prepare(l) {
				end(l)
				busy--
				d.move(l, busy)
			}
		}
		for _, l := range slices.Backward(d.goOnAll(d.land(busy))) {
			if end(l); !fill(l) {
				busy--
				d.move(l, busy)
			}
		}
	}
}

// open rolls for order, and reports whether the first turn has begun.
//
//go:noinline
func (d *drill) open(l lane, seed, index uint64) bool {
	e, start := d.e, dice.Start(seed, index)
	d.index[l], d.start[l], d.scene[l], d.round[l], d.due[l] = index, start, d.opening, 1, uint64(e.everyone)
	fighters := uint8(len(e.Fighters))
	for i := range fighters {
		o := &d.openings[i%maxDrilled]
		face := (start + o.at).Pick(o.sides) % maxFaces
		e.ranks[i%maxDrilled], d.tokens[in(l, i)], d.margin[in(l, i)] = o.ranks[face], o.tokens[face], d.unhurt[i]-1
		e.shuffle(int(i), int((start + o.shuffleAt).Pick(uint64(i)+1)))
	}
	e.sort(len(e.Fighters))
	for place := range fighters {
		fighter, to := e.order[place%maxDrilled], d.firstHandovers[place%maxDrilled]
		d.order[in(l, place)], d.places[in(l, fighter)] = fighter, place
		d.handovers[in(l, fighter)] = to.by(e.order[to.fighter()])
	}
	next := d.pass(l, handover(0).by(e.order[0]))
	if next != lost {
		d.scene[l] = next
	}
	return next != lost
}
