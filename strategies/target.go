package strategies

import (
	"math"
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules"
)

// target is a way to pick one of the creatures that a line could be aimed at. Ties go to the first listed.
type target struct {
	by     choice
	allied bool
	// named is filled once the sides are known, for a target by name; tag is for one by tag.
	named *rules.Set
	tag   uint64
	// measure ranks the targets, for most and least.
	measure *rules.Expr
}

type choice int

const (
	weakest choice = iota
	strongest
	nearest
	farthest
	dangerous
	random
	spread
	itself
	ally
	most
	least
)

var choiceNames = []string{"weakest", "strongest", "nearest", "farthest", "most-dangerous", "random", "spread", "self", "ally"}

// candidates are those at whom an action could be aimed. One that is for its user alone still has an enemy in
// view, for conditions to look at, if there is any.
func (t *target) candidates(e *rules.Encounter, f *rules.Fighter, action *rules.Action, enemies rules.Set) rules.Set {
	allies, aim := (f.Allies|f.Bit)&e.Present(), rules.AtEnemy
	if ability := action.Ability; ability != nil {
		if aim = ability.Aim; ability.Revives {
			allies |= f.Allies &^ e.Standing
		}
	} else if action.Kind >= rules.Flee {
		aim = rules.AtSelf
	}
	candidates := enemies
	switch {
	case t.by == itself, enemies == 0 && aim == rules.AtSelf:
		return f.Bit
	case t.allied:
		candidates = allies
	case aim == rules.AtAnybody:
		candidates |= allies
	}
	if t.named != nil {
		return candidates & *t.named
	}
	for rest := candidates * rules.Set(rules.Count(t.tag != 0)); rest != 0; rest &= rest - 1 {
		if other := &e.Fighters[rest.First()]; other.Tags.Bits()&t.tag == 0 {
			candidates &^= other.Bit
		}
	}
	return candidates
}

func (t *target) pick(e *rules.Encounter, f *rules.Fighter, w *rules.Weapon, among rules.Set) *rules.Fighter {
	if among&(among-1) == 0 {
		if among == 0 {
			return nil
		}
		return &e.Fighters[among.First()]
	}
	track := f.Aim()
	if w != nil {
		track = w.Track
	}
	if f.Impartial && !t.allied && t.by != random && t.by != spread {
		among = t.drawSide(e, f, among, track)
	}
	switch {
	case t.by == nearest:
		return e.Nearest(f, among)
	case t.by == random:
		return &e.Fighters[bits.TrailingZeros64(drawFrom(e, uint64(among)))]
	case t.by == spread:
		return spreadOver(e, f, among)
	case t.by == weakest && !t.allied:
		return e.WeakestOn(among, track)
	}
	var best *rules.Fighter
	top := math.MinInt
	for other := range e.Each(among) {
		if score := t.score(e, f, other, track); score > top {
			best, top = other, score
		}
	}
	return best
}

// drawSide keeps, of some candidates, those of one side that has the best of them. Where several sides tie, it draws
// lots, or the side that is listed first would be set upon by all.
func (t *target) drawSide(e *rules.Encounter, f *rules.Fighter, among rules.Set, track rules.Track) rules.Set {
	top, sides := math.MinInt, uint64(0)
	for other := range e.Each(among) {
		score := t.score(e, f, other, track)
		if score > top {
			top, sides = score, 0
		}
		sides |= uint64(rules.Count(score == top)) << other.Side
	}
	return among & e.Fight.Sides[bits.TrailingZeros64(drawFrom(e, sides))].Members
}

// score is higher for a better target.
func (t *target) score(e *rules.Encounter, f, other *rules.Fighter, track rules.Track) int {
	switch t.by {
	case weakest:
		if !t.allied {
			return -other.HealthOn(track)
		}
	case nearest:
		return -f.Steps(other.Square)
	case strongest:
		return other.HealthOn(track)
	case farthest:
		return f.Steps(other.Square)
	case dangerous:
		// Of equals, the one that is soonest put out.
		return other.Threat<<31 - other.HealthOn(track)
	case most:
		return e.Value(t.measure, f, other)
	case least:
		return -e.Value(t.measure, f, other)
	}
	// The ally in most need is the weakest of the hurt.
	return rules.Count(other.Hurt())<<32 - other.Health()
}

// spreadOver picks the least wounded. Among equals, the first of a side takes the first, the second the second, and so on.
func spreadOver(e *rules.Encounter, f *rules.Fighter, among rules.Set) *rules.Fighter {
	var equals rules.Set
	fewest := math.MaxInt
	for other := range e.Each(among) {
		if wounds := other.AllWounds(); wounds < fewest {
			equals, fewest = other.Bit, wounds
		} else if wounds == fewest {
			equals |= other.Bit
		}
	}
	place := (f.Allies & e.Standing & (f.Bit - 1)).Count()
	return &e.Fighters[bits.TrailingZeros64(nthOn(uint64(equals), place%equals.Count()))]
}

// drawFrom picks one of a set of bits at random, and returns the set from that bit on.
func drawFrom(e *rules.Encounter, set uint64) uint64 {
	if count := bits.OnesCount64(set); count > 1 {
		set = nthOn(set, e.Die(rules.ForChoice, count)-1)
		e.Log.ForgetFaces()
	}
	return set
}

// nthOn clears the lowest n bits of a set.
func nthOn(set uint64, n int) uint64 {
	for range n {
		set &= set - 1
	}
	return set
}
