// Package exact solves a small fight or day with no sampling error.
//
// Between two steps an encounter is in one of a finite number of states, so it is a Markov chain. The rules play
// each state that can be reached once for every way that its dice can fall, which gives the chance of each state
// that can follow. All the probability is then poured through that graph, round by round. Nothing here knows any rule.
package exact

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
)

// The errors for what cannot be solved. Errors that give more detail wrap them.
var (
	ErrTooLarge  = errors.New("too large to solve exactly")
	ErrLookahead = errors.New("lookahead cannot be solved exactly, as it plays trials on dice of its own")
)

// Solution is what the records of all the ways that a fight or day can go come to.
type Solution struct {
	// Columns are those of a rules.Record.
	Columns []Column
	// States is the number of states that were played.
	States int

	// watched are the columns that have a bit in marks, and marked the chance of ending with each set of those above 0.
	watched []int
	marked  map[marks]float64
}

// Column is one column of the record.
type Column struct {
	Mean float64
	// Odds are nil for a column that builds up step by step, as damage does, except for the rounds.
	Odds dice.Odds
}

// marks has a bit for each watched column that is above 0. A state carries them, as the record is no part of it.
type marks uint64

// Any is the chance that at least one of some columns ends above 0. They must be of falls, deaths or ways of quitting.
func (s *Solution) Any(columns ...int) (chance float64) {
	var wanted marks
	for _, column := range columns {
		wanted |= 1 << slices.Index(s.watched, column)
	}
	for _, set := range slices.Sorted(maps.Keys(s.marked)) {
		if set&wanted != 0 {
			chance += s.marked[set]
		}
	}
	return chance
}

// Fight solves one encounter, on the calling goroutine. A maxPaths of 0 stands for MaxPaths.
func Fight(ctx context.Context, fight *rules.Fight, maxPaths int) (*Solution, error) {
	b := newBudget(ctx, maxPaths)
	total, e := newLedger(b, fight), rules.NewEncounter(fight)
	e.Follow(&b.paths)
	c := newChain(b, e, func() { e.Start(0, 0) })
	for bit, column := range total.watched {
		c.watches = append(c.watches, watch{column, 1 << bit})
	}
	if c.run([]arrival{{c.intern(nil, 0), byRounds{1}}}); b.err != nil {
		return nil, b.err
	}
	total.means = c.means()
	for _, end := range c.ends {
		restore, set := c.restorer(end.node, 0)
		restore()
		for _, column := range c.finals {
			total.observe(column, int(e.Record[column]), end.chances.total())
		}
		total.close(set, end.chances, 1)
	}
	return total.solution(b), nil
}

// byRounds splits a chance by the number of rounds begun.
type byRounds []float64

func (r byRounds) total() (chance float64) {
	for _, part := range r {
		chance += part
	}
	return chance
}

func (r *byRounds) add(rounds int, chance float64) {
	if rounds >= len(*r) {
		*r = append(*r, make([]float64, rounds+1-len(*r))...)
	}
	(*r)[rounds] += chance
}

// merge adds a share of another.
func (r *byRounds) merge(other byRounds, share float64) {
	for rounds, chance := range slices.Backward(other) {
		r.add(rounds, share*chance)
	}
}

// ledger is a Solution in the making.
type ledger struct {
	means   []float64
	odds    []map[int]float64
	rounds  byRounds
	watched []int
	marked  map[marks]float64
}

func newLedger(b *budget, roster *rules.Fight) *ledger {
	l := &ledger{means: make([]float64, roster.Columns), odds: make([]map[int]float64, roster.Columns), marked: map[marks]float64{}}
	for _, c := range roster.Combatants {
		if l.watched = append(l.watched, c.Column+rules.Falls, c.Column+rules.Died); c.Quits != 0 {
			l.watched = append(l.watched, c.Column+c.Quits+rules.Fled, c.Column+c.Quits+rules.Surrendered)
		}
	}
	if len(l.watched) > 64 {
		b.refuse("it has %d combatants", len(roster.Combatants))
	}
	return l
}

// observe counts the value that a column ends with.
func (l *ledger) observe(column, value int, chance float64) {
	if l.odds[column] == nil {
		l.odds[column] = map[int]float64{}
	}
	l.odds[column][value] += chance
	l.means[column] += float64(value) * chance
}

// close counts a share of one way to end: what had happened by then, and how long it took.
func (l *ledger) close(set marks, chances byRounds, share float64) {
	l.rounds.merge(chances, share)
	l.marked[set] += share * chances.total()
}

func (l *ledger) solution(b *budget) *Solution {
	for rounds, chance := range l.rounds {
		if chance > 0 {
			l.observe(rules.Rounds, rounds, chance)
		}
	}
	s := &Solution{Columns: make([]Column, len(l.means)), States: b.states, watched: l.watched, marked: l.marked}
	for i, odds := range l.odds {
		s.Columns[i] = Column{l.means[i], dice.OddsOf(odds)}
	}
	return s
}
