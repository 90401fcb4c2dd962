// Package chart speeds up small fights by playing them from a table.
//
// A duel passes through the same few thousand states again and again. Draw has the rules play each of those states
// once for every way that its dice can fall, and keeps where each way leads. A Walker then needs only to roll the
// dice and follow. It rolls the very faces that the rules would, so its tally is theirs to the last count; and an
// encounter that strays off the chart is handed to the rules whole. Nothing here knows any rule.
package chart

import "github.com/steelyard-sim/steelyard/rules/dice"

// Chart is a fight as a graph of dice rolls. Nothing changes it, so workers share one.
type Chart struct {
	opening edge
	edges   []edge
	small   *small

	// An encounter's record is carried as fields of a few words, with a guard bit above each to catch overflow.
	fields        []field
	rounds        field
	start, guards words
	// endings holds, for each gain, what it gives to the columns that only the last step writes.
	endings      [][]int64
	endingColumn []int
}

// small holds the tables that a 16-bit index always fits, which spares the walk its bounds checks.
type small struct {
	throws [1 << 16]throw
	// branches maps the outcomes of each throw to the edges out of a node.
	branches [1 << 16]uint8
	// A gain adds to each word, moves the address on by the rounds that begin, and may end in a winner.
	gains   [3][1 << 16]uint64
	rounds  [1 << 16]dice.Address
	winners [1 << 16]uint8
}

// edge leads to the next throw, and adds to the record on the way.
type edge struct {
	// first is the first of the edges out of that throw.
	first       uint32
	throw, gain uint16
}

// throw is a roll of the dice, with its address counted from the start of the round.
type throw struct {
	at       dice.Address
	outcomes uint32
	branches uint16
}

type words struct{ a, b, c uint64 }

// The top bits of the first word mark the end of an encounter, and the edge of the chart.
const (
	over    = 1 << 63
	strayed = 1 << 62
)

// field is where the words carry some columns that always hold the same value.
type field struct {
	word, shift uint8
	mask        uint32
	// counts is where its values are counted in a Walker, and bias is what it starts at.
	counts, bias uint32
	columns      []int
}
