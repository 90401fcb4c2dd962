package rules

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Outside attacks, a drill rolls one die for each fighter's order, and one for each round that it lies dying.

const maxFaces, maxOverkill = 32, 32

// oneDie is a roll, with its address counted from that of a round. It has no sides if nothing is rolled.
type oneDie struct {
	at    dice.Address
	sides uint64
}

// opening is how a fighter starts, by the face of its roll for order.
type opening struct {
	oneDie
	shuffleAt dice.Address
	ranks     [maxFaces]int32
	tokens    [maxFaces]Tokens
}

// fate is what becomes of a fighter with some wounds as it falls, and by the face of each roll after that.
type fate struct {
	known   bool
	falling Fate
	fates   [maxFaces]Fate
	wounds  [maxFaces]uint8
}

// list has the rules play something along every path, and tells the faces of each, counted from 0. It reports whether
// they rolled this die or none, at an address past some base. The first die that it meets is this one.
func (o *oneDie) list(p *prober, play func() (base dice.Address), tell func(face int)) bool {
	p.beginTrace()
	for more := true; more; more = p.paths.Next() {
		base, draws, low, high := play(), p.paths.Draws, 1, maxFaces
		if len(draws) > 0 {
			rolled := oneDie{draws[0].At - base, uint64(draws[0].Outcomes())}
			if *o = cmp.Or(*o, rolled); *o != rolled || len(draws) > 1 || draws[0].Pool != nil || o.sides > maxFaces {
				return false
			}
			low, high = draws[0].Low, draws[0].High
		}
		for face := low; face <= high; face++ {
			tell(face - 1)
		}
	}
	return !p.spare.trace.stirred
}

// learnOpenings reports whether the rolls for order do nothing but rank the fighters and give them tokens.
func (d *drill) learnOpenings() bool {
	p, e := d.e.prober, d.e.prober.spare
	e.reset(0)
	p.beginTrace()
	start := setting{turnOver: true, unbegun: true}
	for f := range e.Each(e.everyone) {
		if targets := e.Targets(f); several(targets) {
			start.foci[f.Side].among, start.foci[f.Side].weakest = uint8(targets), uint8(e.findWeakest(f, targets).Index)
		}
	}
	if d.opening = d.sceneOf(e, start); d.opening == lost {
		return false
	}
	for f := range e.Each(e.everyone) {
		o, rank, tokens := &d.openings[f.Index], int32(0), Tokens(0)
		if !o.list(p, func() dice.Address {
			e.reset(0)
			e.address(f, atTurnStart)
			o.shuffleAt, d.unhurt[f.Index], d.columns[f.Index] = e.at+shuffleAt, int32(f.HealthOn(0)), uint8(f.Column)
			rank = e.rankOf(f, e.system.Initiative(e, f))
			if tokens = f.Tokens; d.kitOf(f) != d.settingOf(d.opening).kits[f.Index] {
				e.ReadBeyondKey()
			}
			return 0
		}, func(face int) { o.ranks[face], o.tokens[face] = rank, tokens }) {
			return false
		}
	}
	return true
}

// linger plays the fall of a fighter, and the end of each round that has passed since: nothing in a drill waits on
// that. It returns Away if it cannot.
func (d *drill) linger(l lane, fighter uint8) Fate {
	margin, at := &d.margin[in(l, fighter)], d.start[l]+d.e.byIndex[fighter%maxDrilled].seat+d.dyingRoll.at
	fate := d.fateOf(fighter, ^*margin).falling
	for round := d.struckIn[in(l, fighter)]; round < d.round[l] && fate == Dying; round++ {
		odds, face := d.fateOf(fighter, ^*margin), (at+dice.Round(int(round))).Pick(d.dyingRoll.sides)%maxFaces
		fate, *margin = odds.fates[face], *margin-int32(odds.wounds[face])
	}
	return fate
}

var unknownFate = fate{falling: Away, fates: [maxFaces]Fate(slices.Repeat([]Fate{Away}, maxFaces))}

func (d *drill) fateOf(fighter uint8, overkill int32) *fate {
	if odds := &d.fates[fighter%maxDrilled][min(uint32(overkill), maxOverkill)]; odds.known {
		return odds
	}
	return d.learnFate(fighter, overkill)
}

// learnFate is for the next encounter that needs it, as the one in hand may have yet to learn its die.
func (d *drill) learnFate(fighter uint8, overkill int32) *fate {
	if overkill >= maxOverkill {
		return &unknownFate
	}
	e := d.e.prober.spare
	f, odds, wounds := e.byIndex[fighter], &d.fates[fighter][overkill], d.unhurt[fighter]+overkill
	odds.known = d.dyingRoll.list(d.e.prober, func() dice.Address {
		e.reset(0)
		f.Wounds[0] = wounds
		e.fall(f)
		e.address(f, afterRound)
		odds.falling, f.Fate = f.Fate, Dying
		if e.mortal.Linger(e, f); f.AllWounds() != int(f.Wounds[0]) {
			e.ReadBeyondKey()
		}
		return f.seat
	}, func(face int) { odds.fates[face], odds.wounds[face] = f.Fate, uint8(f.Wounds[0]-wounds) })
	return &unknownFate
}
