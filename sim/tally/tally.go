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
	low [][lowValues]uint64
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
	for i := range t.First {
		t.First[i].Index = none
	}
	return t
}

// Add counts one encounter.
func (t *Tally) Add(index uint64, record rules.Record) {
	t.Encounters++
	low := t.low[:len(record)]
	for i, value := range record {
		if uint64(value) < lowValues {
			low[i][value]++
		} else {
			t.Columns[i].Add(value, 1)
		}
	}
	t.Notice(Example{index, record[rules.Rounds], record[rules.Ending]})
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
