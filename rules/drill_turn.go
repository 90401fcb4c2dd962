package rules

import (
	"math"
	"math/bits"
)

// handover is the fighter whose turn is next, and whether that is in a new round.
type handover uint8

const anyHandover = 2*maxDrilled - 1

// handoverFrom is by place, and not by fighter.
func handoverFrom(place int, due uint64) handover {
	next, wraps := nextPlace(due, place)
	return handover(next*2 + wraps)
}

// by puts a fighter in the stead of a place.
func (h handover) by(fighter uint8) handover { return h%2 + handover(fighter*2) }
func (h handover) fighter() uint8            { return uint8(h) / 2 % maxDrilled }
func (h handover) wraps() uint16             { return uint16(h) % 2 }

// goOnAll returns the lanes that have no attack to reach. Most of those are over, and to pass them by takes no branch.
func (d *drill) goOnAll(lanes []lane) []lane {
	var going perLane[lane]
	count := uint8(0)
	for _, l := range lanes {
		going[count] = l
		count += uint8(Count(d.scene[l].cue() != closing))
	}
	for _, l := range going[:count] {
		d.goOn(l)
	}
	stopped := 0
	for _, l := range lanes {
		lanes[stopped] = l
		stopped += Count(d.scene[l].cue() != swinging)
	}
	return lanes[:stopped]
}

// goOn plays a lane up to its next attack, and reports whether there is one that it can reach.
func (d *drill) goOn(l lane) bool {
	for {
		s, next := d.scene[l], sceneID(lost)
		switch s.cue() {
		case swinging:
			return true
		case retiring:
			d.retire(l, d.actor[s])
			fallthrough
		case turning:
			next = d.pass(l, d.handovers[in(l, d.actor[s])])
		case aiming:
			next = d.aim(l)
		case stepping:
			next = d.stride(l)
		}
		if next == lost {
			return false
		}
		d.scene[l] = next
	}
}

// after is where one of the scenes after a lane's is kept.
func (d *drill) after(l lane, choice uint8) *sceneID {
	return &d.exits[d.exit[d.scene[l]]+1+uint16(choice)]
}

// pass ends a turn and begins the next.
func (d *drill) pass(l lane, to handover) sceneID {
	if d.round[l]+to.wraps() > d.lastRound {
		return lost
	}
	next := d.after(l, uint8(to))
	if *next == 0 {
		*next = d.learnTurn(l, to)
	}
	if actor := in(l, d.actor[d.scene[l]]); *next != lost {
		d.passTokens(d.tokens[actor], actor, in(l, to.fighter()), anyHandover)
		d.round[l] += to.wraps()
	}
	return *next
}

// retire takes a fighter out of the order of turns.
func (d *drill) retire(l lane, fighter uint8) {
	place := int(d.places[in(l, fighter)])
	d.due[l] &^= 1 << (place & 63)
	before := (place + bits.Len64(bits.RotateLeft64(d.due[l], -place)) - 1) & 63
	to := handoverFrom(before, d.due[l])
	d.handovers[in(l, d.order[in(l, uint8(before))])] = to.by(d.order[in(l, to.fighter())])
}

func (d *drill) aim(l lane) sceneID {
	least := math.MaxInt
	for rest := Set(d.among[d.scene[l]]); rest != 0; rest &= rest - 1 {
		i := uint8(rest.First())
		least = min(least, frailty(int(d.margin[in(l, i)]), int(i)))
	}
	weakest := uint8(least) % maxDrilled
	next := d.after(l, weakest)
	if *next == 0 {
		*next = d.learnAim(l, weakest)
	}
	return *next
}

func (d *drill) stride(l lane) sceneID {
	next := d.after(l, 0)
	if *next == 0 {
		*next = d.learnStep(l)
	}
	return *next
}
