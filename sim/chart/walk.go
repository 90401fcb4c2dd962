package chart

import (
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Walker plays encounters from a Chart. It belongs to one goroutine.
type Walker struct {
	*Chart
	rules rules.Table
	// counts has a place for each value of each field, and ended for each gain.
	counts, ended []uint64
	// Strays counts the encounters that were handed to the rules.
	Strays uint64

	lanes [lanes]lane
}

// lane is one encounter under way. Each roll waits for the last, so many encounters are walked in turn, a roll
// at a time, which keeps the processor busy and takes no branch that the dice decide.
type lane struct {
	words
	at    dice.Address
	edge  edge
	index uint64
	_     [2]uint64
}

const lanes = 64

// Walker makes a walker that hands strays to a table of the same fight.
func (c *Chart) Walker(e rules.Table) *Walker {
	last := c.fields[len(c.fields)-1]
	return &Walker{Chart: c, rules: e, counts: make([]uint64, last.counts+last.mask+1), ended: make([]uint64, len(c.endings))}
}

// Play adds the encounters from one index up to another to a tally.
func (w *Walker) Play(seed, from, to uint64, t *tally.Tally) {
	walking := w.lanes[:min(lanes, to-from)]
	for i := range walking {
		w.begin(&walking[i], seed, from)
		from++
	}
	for len(walking) > 0 {
		// From the last, so that a lane that fills a gap has been dealt with.
		last := len(walking) - 1
		for stopped := w.walk(walking); stopped != 0; stopped &= stopped - 1 {
			l := &w.lanes[(last-bits.TrailingZeros64(stopped))&(lanes-1)]
			if l.a&w.guards.a == over && l.b&w.guards.b|l.c&w.guards.c == 0 {
				w.count(l, t)
			} else {
				w.Strays++
				t.Add(l.index, w.rules.Play(seed, l.index))
			}
			if from < to {
				w.begin(l, seed, from)
				from++
			} else {
				*l = walking[len(walking)-1]
				walking = walking[:len(walking)-1]
			}
		}
	}
	w.flush(t)
}

func (w *Walker) begin(l *lane, seed, index uint64) {
	l.words, l.at, l.edge, l.index = w.start, dice.Start(seed, index), w.opening, index
}

// walk rolls once for each lane, and returns a bit for each that has set a guard bit: the lowest for the last lane.
//
// Each stage waits on memory, and short loops let the processor have more lanes' loads under way at once.
func (w *Walker) walk(walking []lane) (stopped uint64) {
	small, edges, guards := w.small, w.edges, w.guards
	for i := range walking {
		l := &walking[i]
		t := &small.throws[l.edge.throw]
		l.edge.first += uint32(small.branches[t.branches+uint16((l.at+t.at).Pick(uint64(t.outcomes)))])
	}
	for i := range walking {
		l := &walking[i]
		l.edge = edges[l.edge.first]
	}
	for i := range walking {
		l := &walking[i]
		g := &small.gains[l.edge.gain]
		l.at += g.rounds
		l.a += g.a
		stopped = stopped<<1 | uint64(rules.Count(l.a&guards.a != 0))
	}
	if guards.b == 0 {
		return stopped
	}
	var overflowed uint64
	for i := range walking {
		l := &walking[i]
		g := &small.gains[l.edge.gain]
		l.b += g.b
		l.c += g.c
		overflowed = overflowed<<1 | uint64(rules.Count(l.b&guards.b|l.c&guards.c != 0))
	}
	return stopped | overflowed
}

func (w *Walker) count(l *lane, t *tally.Tally) {
	packed, counts := [4]uint64{l.a, l.b, l.c}, w.counts
	for _, f := range w.places {
		counts[f.counts+uint32(packed[f.word&3]>>(f.shift&63))&f.mask]++
	}
	w.ended[l.edge.gain]++
	rounds := uint32(l.a)&w.fields[0].mask - w.fields[0].bias
	t.Notice(tally.Example{Index: l.index, Rounds: int64(rounds), Ending: w.endings[l.edge.gain][rules.Ending]})
}

// flush moves the walker's own counts into the tally.
func (w *Walker) flush(t *tally.Tally) {
	for _, f := range w.fields {
		for value, times := range w.counts[f.counts+f.bias : f.counts+f.mask+1] {
			for i := 0; i < len(f.columns) && times > 0; i++ {
				t.Columns[f.columns[i]].Add(int64(value), times)
			}
		}
	}
	for gain, times := range w.ended {
		t.Encounters += times
		for i := 0; i < len(w.endingColumn) && times > 0; i++ {
			t.Columns[w.endingColumn[i]].Add(w.endings[gain][w.endingColumn[i]], times)
		}
	}
	clear(w.counts)
	clear(w.ended)
}
