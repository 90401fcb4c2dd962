package rulestest

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
)

// ToTheEnd is a number of actions for Exact that no encounter outlasts.
const ToTheEnd = math.MaxInt

// Means are the exact expected values of a record.
type Means struct {
	t       testing.TB
	fight   *rules.Fight
	columns []float64
	endings []float64
}

// Exact plays the first actions of the scene in every way that the dice can fall.
// It stops early once all but one encounter in 10^12 have ended.
func (s Scene) Exact(t testing.TB, actions int) Means {
	t.Helper()
	scenario := s.Load(t)
	fight, e := scenario.Fight, rules.NewEncounter(scenario.Fight)
	m := Means{t, fight, make([]float64, fight.Columns), make([]float64, fight.OutOfRounds()+1)}
	next, left := map[string]float64{}, 0.0
	arrive := func(chance float64) {
		for i, value := range e.Record {
			m.columns[i] += chance * float64(value)
		}
		if e.Over {
			m.endings[e.Record[rules.Ending]] += chance
		} else {
			next[string(e.Save(nil))] += chance
			left += chance
		}
	}
	paths := &dice.Paths{}
	list := func(chance float64, play func()) {
		e.Dice.Paths = paths
		e.Dice.Reset(0)
		for more := true; more; more = paths.Next() {
			if play(); paths.Unlisted {
				t.Fatal("some dice have too many outcomes to list")
			}
			arrive(chance * paths.Chance())
		}
	}
	if s.rollsOrder {
		list(1, func() { e.Start(0, 0) })
	} else {
		e.Dice.Script = append(s.opening(scenario), 1)
		if e.Start(0, 0); len(e.Dice.Script) != 1 {
			t.Fatal("dice are rolled before the first action, so this needs RollOrder")
		}
		arrive(1)
	}
	for ; actions > 0 && left > 1e-12; actions-- {
		states := next
		next, left = map[string]float64{}, 0
		for _, key := range slices.Sorted(maps.Keys(states)) {
			state := []byte(key)
			list(states[key], func() {
				e.Restore(state)
				clear(e.Record)
				e.Step()
			})
		}
	}
	return m
}

// Score is the mean of a column of a combatant's record, such as rules.Dealt.
func (m Means) Score(who string, column int) float64 {
	m.t.Helper()
	return m.columns[m.fight.Combatants[find(m.t, m.fight, who)].Column+column]
}

// Credit is the mean of a column of a combatant's ability: rules.Uses or rules.Damage.
func (m Means) Credit(who, ability string, column int) float64 {
	m.t.Helper()
	return m.Score(who, abilityColumn(m.t, m.fight.Combatants[find(m.t, m.fight, who)].Creature, ability)+column)
}

// Wins is the chance that the side with this index has won.
func (m Means) Wins(side int) float64 { return m.endings[side] }

// Rounds is the mean number of rounds begun.
func (m Means) Rounds() float64 { return m.columns[rules.Rounds] }

// Equal checks that two exact numbers differ by no more than rounding.
func Equal(t testing.TB, what string, got, want float64) {
	t.Helper()
	Near(t, what, got, want, 1e-9)
}

// Near checks that two numbers differ by no more than a tolerance.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.10g, want %.10g ± %.2g", what, got, want, tolerance)
	}
}
