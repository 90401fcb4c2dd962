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
	record        rules.Record
	// Strays counts the encounters that were handed to the rules.
	Strays uint64

	lanes lanes
	// finished holds the words of the encounters that have ended and are yet to be counted.
	finished [3][]uint64
}

// lanes are the encounters under way. Each roll waits for the last, so many encounters are walked in turn, a roll
// at a time, which keeps the processor busy and takes no branch that the dice decide.
type lanes struct {
	edge    [laneCount]edge
	next    [laneCount]uint32
	at      [laneCount]dice.Address
	a, b, c [laneCount]uint64
	index   [laneCount]uint64
}

const laneCount, countedTogether = 64, 512

// Walker makes a walker that hands strays to a table of the same fight.
func (c *Chart) Walker(e rules.Table) *Walker {
	last := c.fields[len(c.fields)-1]
	w := &Walker{Chart: c, rules: e, counts: make([]uint64, last.counts+last.mask+1), ended: make([]uint64, len(c.endings))}
	w.record = make(rules.Record, len(c.endings[0]))
	for word := range w.finished {
		w.finished[word] = make([]uint64, countedTogether+laneCount)
	}
	return w
}

// Play adds the encounters from one index up to another to a tally.
func (w *Walker) Play(seed, from, to uint64, t *tally.Tally) {
	w.play(seed, from, to, t, t.Add)
	w.flush(t)
}

// Tell implements rules.Teller.
func (w *Walker) Tell(seed, from, to uint64, hear func(index uint64, record rules.Record)) {
	w.play(seed, from, to, nil, hear)
}

// play counts the encounters that stay on the chart for a tally, if there is one. It hands all others to hear.
func (w *Walker) play(seed, from, to uint64, t *tally.Tally, hear func(index uint64, record rules.Record)) {
	l, busy, finished := &w.lanes, uint64(0), 0
	for i := 0; i < laneCount; i++ {
		if w.begin(i, seed, from); from < to {
			busy |= 1 << i
			from++
		}
	}
	for busy != 0 {
		for stopped := w.walk(); stopped != 0; stopped &= stopped - 1 {
			// A lane with nothing left to play walks on for nothing.
			i := bits.TrailingZeros64(stopped) % laneCount
			switch gain := l.edge[i].gain; {
			case busy>>i&1 == 0:
			case l.a[i]&w.guards.a != over || l.b[i]&w.guards.b|l.c[i]&w.guards.c != 0:
				w.Strays++
				hear(l.index[i], w.rules.Play(seed, l.index[i]))
			case t == nil:
				hear(l.index[i], w.unpack(i))
			default:
				w.finished[0][finished], w.finished[1][finished], w.finished[2][finished] = l.a[i], l.b[i], l.c[i]
				finished++
				w.ended[gain]++
				t.Notice(tally.Example{Index: l.index[i], Rounds: int64(uint32(l.a[i])&w.rounds.mask - w.rounds.bias), Ending: int64(w.small.winners[gain])})
			}
			if w.begin(i, seed, from); from < to {
				from++
			} else {
				busy &^= 1 << i
			}
		}
		if finished >= countedTogether || busy == 0 {
			w.count(finished)
			finished = 0
		}
	}
}

func (w *Walker) begin(i int, seed, index uint64) {
	l := &w.lanes
	l.a[i], l.b[i], l.c[i], l.at[i], l.edge[i], l.index[i] = w.start.a, 0, 0, dice.Start(seed, index), w.opening, index
}

// walk rolls once for each lane, and returns a bit for each that has set a guard bit.
//
// Each stage waits on memory, and short loops let the processor have more lanes' loads under way at once.
// Each is a function so that its values stay in registers.
func (w *Walker) walk() (stopped uint64) {
	w.lanes.roll(w.small)
	w.lanes.follow(w.edges)
	if stopped = w.lanes.gain(w.small, w.guards.a); w.guards.b != 0 {
		stopped |= w.lanes.gainMore(w.small, w.guards.b, w.guards.c)
	}
	return stopped
}

//go:noinline
func (l *lanes) roll(small *small) {
	_, _ = l.next[0], small.rounds[0] // Looked at once, they need no nil check in the loop.
	for i := range laneCount {
		e := l.edge[i]
		t := &small.throws[e.throw]
		l.next[i] = e.first + uint32(small.branches[t.branches+uint16((l.at[i]+t.at).Pick(uint64(t.outcomes)))])
	}
}

//go:noinline
func (l *lanes) follow(edges []edge) {
	_ = l.next[0]
	for i := 0; i < laneCount; i += 2 {
		l.edge[i], l.edge[i+1] = edges[l.next[i]], edges[l.next[i+1]]
	}
}

//go:noinline
func (l *lanes) gain(small *small, guards uint64) (stopped uint64) {
	_, _ = l.next[0], small.rounds[0]
	for i := laneCount - 1; i >= 0; i-- {
		gain := l.edge[i].gain
		l.at[i] += small.rounds[gain]
		l.a[i] += small.gains[0][gain]
		stopped, _ = bits.Add64(stopped, stopped, carryOf(l.a[i]&guards))
	}
	return stopped
}

//go:noinline
func (l *lanes) gainMore(small *small, guardsB, guardsC uint64) (stopped uint64) {
	_, _ = l.next[0], small.rounds[0]
	for i := laneCount - 1; i >= 0; i-- {
		gain := l.edge[i].gain
		l.b[i] += small.gains[1][gain]
		l.c[i] += small.gains[2][gain]
		stopped, _ = bits.Add64(stopped, stopped, carryOf(l.b[i]&guardsB|l.c[i]&guardsC))
	}
	return stopped
}

// carryOf is 1 unless a word is 0, in the form that an addition takes it.
func carryOf(word uint64) uint64 {
	_, carry := bits.Add64(word, ^uint64(0), 0)
	return carry
}

func (w *Walker) count(finished int) {
	for _, f := range w.fields {
		counts := w.counts[f.counts:][:f.mask+1]
		for _, word := range w.finished[f.word][:finished] {
			counts[uint32(word>>(f.shift&63))&f.mask]++
		}
	}
}

// unpack gives the record of the encounter that has ended in a lane.
func (w *Walker) unpack(lane int) rules.Record {
	l, record := &w.lanes, w.record
	packed := [4]uint64{l.a[lane], l.b[lane], l.c[lane]}
	copy(record, w.endings[l.edge[lane].gain])
	for i := range w.fields {
		f := &w.fields[i]
		for _, column := range f.columns {
			record[column] = int64(uint32(packed[f.word&3]>>(f.shift&63))&f.mask - f.bias)
		}
	}
	return record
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
