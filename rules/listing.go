package rules

import (
	"iter"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// This file has what it takes to play a fight or a day from any state, in every way that the dice can fall.

// Follow has the dice follow paths from now on.
func (e *Encounter) Follow(paths *dice.Paths) {
	e.Dice.Paths = paths
	e.Dice.Reset(0)
}

// Moment is how far the round has got. Every step that stays in a round raises it.
func (e *Encounter) Moment() int { return int(e.turn)<<7 + int(e.acted) }

// Follow has the dice follow paths from now on.
func (j *Journey) Follow(paths *dice.Paths) {
	for _, e := range j.tables {
		e.Follow(paths)
	}
	j.camp.Follow(paths)
}

// Table is that of the encounter with an index among the day's encounters.
func (j *Journey) Table(leg int) *Encounter { return j.tables[leg] }

// Resume puts the party at an encounter, whose Table the caller restores, and blanks the day's record.
func (j *Journey) Resume(leg int) {
	copy(j.Record, j.day.blank)
	j.at, j.leg, j.pauses, j.step = j.tables[leg], leg, 0, j.day.StepOf(leg)
}

// StepOf is the index among the Steps of the encounter with an index among the encounters; past the last, their number.
func (d *Day) StepOf(leg int) int {
	for i := range d.Steps {
		if leg -= Count(d.Steps[i].Kind == Fighting); leg < 0 {
			return i
		}
	}
	return len(d.Steps)
}

// Totals yields each column of an encounter's record that is added to the day's, and the column that it is added to.
func (d *Day) Totals(leg int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for _, l := range d.legs[leg].totals {
			if !yield(l.from, l.to) {
				return
			}
		}
	}
}
