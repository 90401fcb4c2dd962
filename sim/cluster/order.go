package cluster

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
)

// order is some jobs for one workflow to get played. Their encounters are numbered through, job after job.
type order struct {
	Build sim.Build
	// Jobs all have the same range. Each is a sim.Lot's, so that it can be played without the others.
	Jobs []*sim.Job
}

func (o *order) id() string { return "steelyard-" + sim.Fingerprint(o) }

func (o *order) length() uint64 { return o.Jobs[0].To - o.Jobs[0].From }

// span is a range of an order's numbers.
type span struct{ From, To uint64 }

// ledger is how far an order has got. It is all that a workflow has to pass on to another that takes over.
type ledger struct {
	// Left are the spans that no counts have come in for.
	Left   []span
	Counts []sim.Counts
	// Played counts encounters, each variant's, and Chunks the pieces that they came in.
	Played, Chunks uint64
	// Size is the number of encounters that now make a chunk.
	Size uint64
}

const firstSize = 256

func newLedger(o *order) ledger {
	return ledger{Left: []span{{0, o.length() * uint64(len(o.Jobs))}}, Counts: make([]sim.Counts, len(o.Jobs)), Size: firstSize}
}

// chunk is what one activity plays: a range of each of some jobs.
type chunk struct {
	Build  sim.Build
	Pieces []piece
	span   span
}

type piece struct {
	Job      *sim.Job
	From, To uint64
	index    int
}

// cut takes the next chunk off what is left, which must be something.
func (l *ledger) cut(o *order) chunk {
	left := &l.Left[0]
	c := chunk{Build: o.Build, span: span{left.From, left.From}}
	for room := l.Size; room > 0 && left.From < left.To; {
		index, offset := int(left.From/o.length()), left.From%o.length()
		job := o.Jobs[index]
		variants := uint64(len(job.Variants))
		length := min(max(room/variants, 1), o.length()-offset, left.To-left.From)
		c.Pieces = append(c.Pieces, piece{job, job.From + offset, job.From + offset + length, index})
		left.From, room = left.From+length, room-min(room, length*variants)
		if room < variants {
			break
		}
	}
	if c.span.To = left.From; left.From == left.To {
		l.Left = l.Left[1:]
	}
	return c
}

// putBack returns a chunk that was not played.
func (l *ledger) putBack(c chunk) {
	l.Left = append(l.Left, c.span)
	slices.SortFunc(l.Left, func(a, b span) int { return cmp.Compare(a.From, b.From) })
}

// enter adds what a chunk came to, and returns its number of encounters.
func (l *ledger) enter(c chunk, counts []*sim.Counts) (played uint64, err error) {
	for i, p := range c.Pieces {
		if err := l.Counts[p.index].Merge(counts[i]); err != nil {
			return 0, err
		}
		played += (p.To - p.From) * uint64(len(p.Job.Variants))
	}
	l.Played, l.Chunks = l.Played+played, l.Chunks+1
	return played, nil
}
