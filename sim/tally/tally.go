// Package tally counts the records of many encounters. It holds only integers, so tallies merge exactly, in any order.
package tally

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules"
)

// Tally is a histogram of each column of a record. It belongs to one goroutine.
type Tally struct {
	Encounters uint64
	Columns    []Histogram
	// Shortest and Longest are the first encounters of those lengths.
	Shortest, Longest Example
	// First holds, for each ending, the first encounter that had it.
	First []Example

	// low holds the start of every histogram, in one block.
	low    [][lowValues]uint64
	eights []*[8][lowValues]uint64
}

// Example is one encounter.
type Example struct {
	Index          uint64
	Rounds, Ending int64
}

// none is the index of an example that has not been seen.
const none = math.MaxUint64

// New makes an empty tally for a fight.
func New(fight *rules.Fight) *Tally {
	t := &Tally{Columns: make([]Histogram, fight.Columns), First: make([]Example, fight.OutOfRounds()+1),
		Shortest: Example{Index: none, Rounds: math.MaxInt64}, Longest: Example{Index: none}}
	t.low = make([][lowValues]uint64, fight.Columns)
	for i := range t.Columns {
		t.Columns[i].low = &t.low[i]
	}
	for i := 0; i+8 <= len(t.low); i += 8 {
		t.eights = append(t.eights, (*[8][lowValues]uint64)(t.low[i:]))
	}
	for i := range t.First {
		t.First[i].Index = none
	}
	return t
}

// Add counts one encounter.
func (t *Tally) Add(index uint64, record rules.Record) {
	t.Encounters++
	low := t.addLow(record)
	for i, value := range record[low:] {
		if uint64(value) < lowValues {
			t.low[low+i][value]++
		} else {
			t.Columns[low+i].Add(value, 1)
		}
	}
	t.Notice(Example{index, record[rules.Rounds], record[rules.Ending]})
}

// addLow counts a record eight columns at a time, for as long as the values are low, and returns how far it got.
func (t *Tally) addLow(record rules.Record) (counted int) {
	for _, low := range t.eights {
		r := (*[8]int64)(record[counted : counted+8])
		a, b, c, d, e, f, g, h := r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]
		if uint64(a|b|c|d|e|f|g|h) > 127 {
			break
		}
		low[0][a&127]++
		low[1][b&127]++
		low[2][c&127]++
		low[3][d&127]++
		low[4][e&127]++
		low[5][f&127]++
		low[6][g&127]++
		low[7][h&127]++
		counted += 8
	}
	return counted
}

// Notice keeps an encounter as an example if it is the first of its kind.
func (t *Tally) Notice(e Example) {
	if e.Rounds <= t.Shortest.Rounds && (e.Index < t.Shortest.Index || e.Rounds < t.Shortest.Rounds) {
		t.Shortest = e
	}
	if e.Rounds >= t.Longest.Rounds && (e.Index < t.Longest.Index || e.Rounds > t.Longest.Rounds) {
		t.Longest = e
	}
	if e.Index < t.First[e.Ending].Index {
		t.First[e.Ending] = e
	}
}

// Merge adds another tally of the same fight.
func (t *Tally) Merge(other *Tally) {
	t.Encounters += other.Encounters
	for i := range t.Columns {
		t.Columns[i].merge(&other.Columns[i])
	}
	for _, e := range append([]Example{other.Shortest, other.Longest}, other.First...) {
		if e.Index != none {
			t.Notice(e)
		}
	}
}
