package rules

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Foresight plays copies of an encounter forward from a choice. It belongs to that Encounter.
//
// The dice of a copy follow from the state alone, never from the encounter's own. So a copy cannot tell the future,
// and whatever is concluded from copies holds whenever that state comes again, and can be remembered.
type Foresight struct {
	copy  *Encounter
	state []byte
	key   uint64
	// first is the action that the copy's actor is about to be made to take, if forced.
	first  Action
	forced bool
	// memory holds conclusions in the low byte of their keys.
	memory [1 << memoryBits]uint64
}

const (
	memoryBits = 18
	// foreseenRounds is how far ahead a copy is played.
	foreseenRounds = 30
)

// LooksAhead reports whether somebody in the fight plays copies of it. Such a fight is too slow to list the paths of.
func (f *Fight) LooksAhead() bool {
	return slices.ContainsFunc(f.Combatants, func(c Combatant) bool { return c.LooksAhead })
}

// foresee gives an encounter its Foresight. The copy shares the blow tables, which cannot change a result.
func (e *Encounter) foresee() {
	copied := newEncounter(e.Fight)
	copied.prober, copied.tables, copied.situation = e.prober, e.tables, e.situation
	e.foresight = &Foresight{copy: copied, state: e.Save(nil)}
	copied.foresight = e.foresight
	for i := range copied.Fighters {
		f := &copied.Fighters[i]
		f.habitual = f.Habitual && f.far == 0
	}
}

// Imagined reports whether the encounter is a copy, and returns any action that its actor has to take now.
func (e *Encounter) Imagined() (imagined bool, first *Action) {
	s := e.foresight
	if s.copy != e || !s.forced {
		return s.copy == e, nil
	}
	s.forced = false
	return true, &s.first
}

// Foresee takes note of the choice that the actor is making. It is for the Choose of one that LooksAhead.
func (e *Encounter) Foresee() *Foresight {
	s, round := e.foresight, e.Round
	// Far from the round limit, rounds that no rule tells apart are one.
	if int(round)+foreseenRounds < e.Fight.MaxRounds {
		e.Round = min(round, int32(e.Fight.horizon))
	}
	e.acted--
	s.state = e.Save(s.state[:0])
	e.acted, e.Round = e.acted+1, round
	s.key = uint64(dice.Hash(s.state))
	return s
}

// Recall returns what was concluded of this choice before, if that is still remembered.
func (s *Foresight) Recall() (conclusion uint8, known bool) {
	held := s.memory[s.key>>(64-memoryBits)]
	return uint8(held), held>>8 == s.key&(1<<56-1)
}

// Remember keeps a conclusion, in place of some older one.
func (s *Foresight) Remember(conclusion uint8) {
	s.memory[s.key>>(64-memoryBits)] = s.key<<8 | uint64(conclusion)
}

// Play takes an action in a copy, and plays on with everybody's own strategy. The actor then does without some
// abilities, for as long as nothing gives them back. Copies of the same number have the same dice.
func (s *Foresight) Play(first Action, without Abilities, number int) *Encounter {
	e := s.copy
	e.Dice.Reset(dice.Start(s.key, uint64(number)))
	e.Restore(s.state)
	f, last := e.Actor(), e.Round+foreseenRounds
	if first.Target != nil {
		first.Target = e.byIndex[first.Target.Index]
	}
	f.spent, f.barred = f.spent|without, f.barred|without&f.riders
	habitual := f.habitual
	s.first, s.forced, f.habitual = first, true, false
	e.Step()
	for s.forced, f.habitual = false, habitual; !e.Over && e.Round < last; {
		e.Step()
	}
	return e
}

// Won reports whether the encounter is over, and a side has won it.
func (e *Encounter) Won(side int) bool { return e.Over && e.Record[Ending] == int64(side) }

// Vigour is the share of their health that some fighters have left, in thousandths. The summoned do not count.
func (e *Encounter) Vigour(some Set) int {
	left, all := 0, 0
	for rest := some &^ e.Fight.summoned; rest != 0; rest &= rest - 1 {
		f := e.first(rest)
		left, all = left+f.Health()*Count(e.Stands(f)), all+f.unhurt()
	}
	return 1000 * left / max(all, left, 1)
}
