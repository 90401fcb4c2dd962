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

// candidates are those at whom an ability could be aimed. One that is for its user alone still has an enemy in
// view, for conditions to look at, if there is any.
func (t *target) candidates(e *rules.Encounter, f *rules.Fighter, ability *rules.Ability, enemies rules.Set) rules.Set {
	allies := (f.Allies | f.Bit) & e.Present()
	if ability.Revives {
		allies |= f.Allies &^ e.Standing
	}
	switch {
	case t.by == itself, enemies == 0 && ability.Aim == rules.AtSelf:
		return f.Bit
	case t.allied:
		return allies
	case ability.Aim == rules.AtAnybody:
		return allies | enemies
	}
	return enemies
}

func (t *target) pick(e *rules.Encounter, f *rules.Fighter, w *rules.Weapon, among rules.Set) *rules.Fighter {
	track := f.Aim()
	if w != nil {
		track = w.Track
	}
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
		return e.WeakestOn(among, track)
	}
	var best *rules.Fighter
	most := math.MinInt
	for other := range e.Each(among) {
		score := other.HealthOn(track)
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
