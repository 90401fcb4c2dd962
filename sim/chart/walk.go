package chart

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Walker plays encounters from a Chart. It belongs to one goroutine.
type Walker struct {
	*Chart
	rules *rules.Encounter
	// counts has a place for each value of each field, and ended for each gain.
	counts, ended []uint64
	// Strays counts the encounters that were handed to the rules.
	Strays uint64
}

// lane is one encounter under way. Each roll waits for the last, so several encounters are walked in turn to keep
// the processor busy.
type lane struct {
	words
	at    dice.Address
	edge  edge
	index uint64
}

const lanes = 8

// Walker makes a walker that hands strays to an encounter of the same fight.
func (c *Chart) Walker(e *rules.Encounter) *Walker {
	last := c.fields[len(c.fields)-1]
	return &Walker{Chart: c, rules: e, counts: make([]uint64, last.counts+last.mask+1), ended: make([]uint64, len(c.gains))}
}

// Play adds the encounters from one index up to another to a tally.
func (w *Walker) Play(seed, from, to uint64, t *tally.Tally) {
	var all [lanes]lane
	walking := all[:min(lanes, to-from)]
	for i := range walking {
		walking[i] = lane{w.start, dice.Start(seed, from), w.opening, from}
		from++
	}
	for next := 0; len(walking) > 0; {
		next = w.walk(walking, next)
		l := &walking[next]
		if l.a&w.guards.a == over && l.b&w.guards.b|l.c&w.guards.c == 0 {
			w.count(l, t)
		} else {
			w.Strays++
			t.Add(l.index, w.rules.Play(seed, l.index))
		}
		if from < to {
			*l = lane{w.start, dice.Start(seed, from), w.opening, from}
			from++
		} else {
			*l = walking[len(walking)-1]
			walking = walking[:len(walking)-1]
		}
	}
	w.flush(t)
}

// walk rolls for each lane in turn, from one of them, until a guard bit is set; it returns that lane.
func (c *Chart) walk(walking []lane, i int) int {
	for ; ; i++ {
		if i >= len(walking) {
			i = 0
		}
		l := &walking[i]
		t := &c.throws[l.edge.throw]
		branch := c.branches[t.branches+uint32((l.at+t.at).Pick(uint64(t.outcomes)))]
		l.edge = c.edges[l.edge.first+uint32(branch)]
		g := &c.gains[l.edge.gain]
		l.at += g.rounds
		l.a += g.a
		l.b += g.b
		l.c += g.c
		if l.a&c.guards.a|l.b&c.guards.b|l.c&c.guards.c != 0 {
			return i
		}
	}
}

func (w *Walker) count(l *lane, t *tally.Tally) {
	packed := [4]uint64{l.a, l.b, l.c}
	for i := range w.fields {
		f := &w.fields[i]
		w.counts[f.counts+uint32(packed[f.word&3]>>(f.shift&63))&f.mask]++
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
