package sim

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim/chart"
)

// Pool is the Runner that plays on this machine.
type Pool struct {
	// Workers is the number of goroutines; 0 is one for each processor.
	Workers int
}

const (
	// chunkTime is about how long a worker plays between looks at whether to stop.
	chunkTime = 10 * time.Millisecond
	// maxKept is the most variants whose tables and charts are kept from one block to the next.
	maxKept = 64
	// chartBeatsDrill is about the length of a run from which a chart repays its cost even against a drill.
	chartBeatsDrill = 120_000
)

// Play implements Runner. A job with one variant and no contrast that is cut short gives the counts of the start of its range.
//
// A table gets faster as it plays, so the range is cut into blocks as long as memory allows, and in each block a worker
// plays one variant through before it takes the next. Once every variant is taken, idle workers help with the rest.
func (p Pool) Play(ctx context.Context, job *Job, played func(encounters uint64)) (*Counts, error) {
	s, err := p.sit(ctx, job)
	if err != nil {
		return nil, err
	}
	return s.Play(ctx, job.From, job.To, played)
}

// Sit readies a job for one who will play it a range at a time.
func (p Pool) Sit(ctx context.Context, job *Job) (*Sitting, error) {
	s, err := p.sit(ctx, job)
	if err == nil {
		s.resumes = true
	}
	return s, err
}

func (p Pool) sit(ctx context.Context, job *Job) (*Sitting, error) {
	workers := threads(p.Workers)
	return &Sitting{job: job, workers: workers, heats: make([]heat, len(job.Variants))}, job.Compile(ctx, workers)
}

// Sitting is a job whose tables stay warm from one range to the next. It plays one range at a time.
type Sitting struct {
	job     *Job
	workers int
	heats   []heat
	resumes bool
}

// Play is Runner.Play for a part of the job's range. After an error, the Sitting is of no more use.
func (sitting *Sitting) Play(ctx context.Context, from, to uint64, played func(encounters uint64)) (*Counts, error) {
	job, workers := new(*sitting.job), sitting.workers
	job.From, job.To = from, to
	s := &session{Job: job, Sitting: sitting, played: played, pairing: newPairing(job, workers)}
	s.counts = &Counts{Variants: make([]VariantCounts, len(job.Variants)), Contrasts: s.pairing.sums}
	for i := range s.counts.Variants {
		s.counts.Variants[i], s.heats[i].played = job.noCounts(i), 0
	}
	for s.to = job.From; s.to < job.To && ctx.Err() == nil; {
		s.from, s.to = s.to, s.to+min(job.To-s.to, s.pairing.block)
		s.playBlock(ctx, workers)
	}
	if ctx.Err() != nil && (len(job.Variants) > 1 || len(job.Contrasts) > 0) {
		return nil, ctx.Err()
	}
	s.counts.Encounters = s.heats[0].played
	return s.counts, nil
}

// session is a range of a job being played.
type session struct {
	*Job
	*Sitting
	played  func(encounters uint64)
	pairing *pairing
	counts  *Counts
	// from and to are the block under way.
	from, to uint64
}

// heat is one variant being played.
type heat struct {
	// next is the first index that no worker has taken.
	next atomic.Uint64

	sync.Mutex
	// played counts the encounters whose counts have been handed in.
	played uint64
	idle   []*player
	chart  *chart.Chart
	drawn  bool
}

func (s *session) playBlock(ctx context.Context, workers int) {
	s.pairing.begin(s.to - s.from)
	for i := range s.heats {
		s.heats[i].next.Store(s.from)
	}
	var taken atomic.Int64
	var pool sync.WaitGroup
	for range min(uint64(workers), (s.to-s.from)*uint64(len(s.heats))) {
		pool.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(s.heats) && ctx.Err() == nil; i = int(taken.Add(1) - 1) {
				s.work(ctx, i)
			}
			for i := len(s.heats) - 1; i >= 0; i-- {
				s.work(ctx, i)
			}
		})
	}
	pool.Wait()
}

// work plays chunks of a variant until none is left. Chunks are taken in order and always finished, so what has been
// played is always a range from the start.
func (s *session) work(ctx context.Context, variant int) {
	h := &s.heats[variant]
	p := s.seat(ctx, variant)
	if p == nil {
		return
	}
	rows := s.pairing.rowsOf(variant)
	var played uint64
	for size := uint64(1); ctx.Err() == nil; {
		from := h.next.Add(size) - size
		if from >= s.to {
			break
		}
		to, began := min(from+size, s.to), time.Now()
		p.play(from, to, rows, from-s.from)
		played += to - from
		if s.played != nil {
			s.played(to - from)
		}
		// Fights differ a millionfold in length, so chunks are sized by the clock. No result depends on them.
		if time.Since(began) < chunkTime/2 {
			size *= 2
		}
	}
	if s.handIn(variant, p, played) {
		s.pairing.finish(variant)
	}
}

// seat gives a worker a player of a variant; nil if all its encounters are taken.
func (s *session) seat(ctx context.Context, variant int) *player {
	h, scenario := &s.heats[variant], s.scenarios[variant]
	h.Lock()
	defer h.Unlock()
	if h.next.Load() >= s.to || ctx.Err() != nil {
		return nil
	}
	s.pairing.open(variant)
	if last := len(h.idle) - 1; last >= 0 {
		p := h.idle[last]
		h.idle = h.idle[:last]
		return p
	}
	serves := s.to - s.from
	if s.keeps() {
		serves = s.job.To - s.from
	}
	if !h.drawn && scenario.Day == nil {
		h.chart, h.drawn = chart.Draw(ctx, scenario.Fight, chartsWorth(scenario.Fight, serves)), true
	}
	p := newPlayer(s.Job, variant, h.chart, s.pairing.pairs(variant))
	if drill, ok := p.teller.(*rules.Drill); ok {
		drill.Expect(serves / uint64(max(s.workers/len(s.heats), 1)))
	}
	return p
}

// chartsWorth is the run against whose length a chart's cost is to be weighed. A drill leaves a chart less to gain,
// and beyond a duel most charts are given up unfinished.
func chartsWorth(fight *rules.Fight, encounters uint64) uint64 {
	switch {
	case !fight.Drills():
		return encounters
	case encounters < chartBeatsDrill:
		return 0
	case len(fight.Combatants) > 2:
		return encounters / 16
	}
	return encounters
}

// keeps reports whether players are worth keeping for another block.
func (s *session) keeps() bool { return len(s.heats) <= maxKept && (s.to < s.To || s.resumes) }

// handIn takes a player's counts, and reports whether they were the last of the variant in this block.
func (s *session) handIn(variant int, p *player, played uint64) (last bool) {
	h := &s.heats[variant]
	h.Lock()
	defer h.Unlock()
	s.counts.Variants[variant].merge(&p.counts)
	h.played += played
	last = played > 0 && h.played == s.to-s.From
	if s.keeps() {
		p.counts, h.idle = s.noCounts(variant), append(h.idle, p)
	} else if last {
		h.idle, h.chart, h.drawn = nil, nil, false
	}
	return last
}
