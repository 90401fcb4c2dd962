package rules

import (
	"iter"
	"math"
)

// TurnNumber counts the places in the order that have come round before the turn under way, from the first round on.
func (e *Encounter) TurnNumber() int { return (int(e.Round)-1)*len(e.Fighters) + int(e.turn) }

// Turns yields whose turn each number is, from one of them up to but not including another.
func (e *Encounter) Turns(from, to int) iter.Seq[*Fighter] {
	return func(yield func(*Fighter) bool) {
		for ; from < to && yield(e.byIndex[e.order[from%len(e.Fighters)]]); from++ {
		}
	}
}

// Toughen multiplies every creature's health, to the nearest point, and leaves all its scores as they are.
// It is the last step of compiling, so it must come before the Fight has any Encounter.
func (f *Fight) Toughen(times float64) {
	// Copies of a creature share its Reserve.
	done := map[*Creature]uint8{}
	for _, c := range f.Combatants {
		for track := range ones((c.Vital | c.threatened) &^ done[c.Creature]) {
			health := c.Base(Stat(track)) + int(c.Reserve[track])
			c.Reserve[track] += int32(math.Round(float64(health) * (times - 1)))
			done[c.Creature] |= 1 << track
		}
	}
}
