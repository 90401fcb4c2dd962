package strategies

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules"
)

// target is a way to pick one of the creatures that a line could be aimed at. Ties go to the first listed.
type target struct {
	by     choice
	allied bool
	// among is filled once the sides are known, for a target by name.
	among *rules.Set
}

type choice int

const (
	weakest choice = iota
	strongest
	nearest
	random
	itself
	ally
	named
)

var choiceNames = []string{"weakest", "strongest", "nearest", "random", "self", "ally"}

// allies are those of its own side, itself included, that stand.
func (t *target) allies(e *rules.Encounter, f *rules.Fighter) rules.Set {
	if t.by == itself {
		return f.Bit
	}
	return e.Standing &^ f.Enemies
}

func (t *target) pick(e *rules.Encounter, f *rules.Fighter, among rules.Set) *rules.Fighter {
	if t.by == named {
		among &= *t.among
	}
	if among == 0 {
		return nil
	}
	switch {
	case t.by == nearest:
		return e.Nearest(f, among)
	case t.by == random && among.Count() > 1:
		for range e.Die(rules.ForChoice, among.Count()) - 1 {
			among &= among - 1
		}
		e.Log.ForgetFaces()
		return &e.Fighters[among.First()]
	case !t.allied && t.by != strongest:
		return e.Weakest(f, among)
	}
	var best *rules.Fighter
	most := math.MinInt
	for other := range e.Each(among) {
		score := other.HealthOn(f.Aim())
		if t.by != strongest {
			// The ally in most need is the weakest of the hurt.
			score = rules.Count(other.AllWounds() > 0)<<32 - other.Health()
		}
		if score > most {
			best, most = other, score
		}
	}
	return best
}
