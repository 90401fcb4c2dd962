package sim

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/chart"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// batch is a range of the encounters, or the days, of one scenario.
type batch struct {
	scenario       *scenarios.Scenario
	seed, from, to uint64
	// played, if set, is told of each chunk as it is finished, by any worker.
	played func(encounters uint64)
}

// chunkTime is about how long a worker plays between looks at whether to stop.
const chunkTime = 10 * time.Millisecond

// play shares the batch among workers, who own their tallies and share only the chart and the next index.
// Chunks are taken in order and always finished, so a batch that is cut short is still a range from its start.
func (b batch) play(ctx context.Context, workers int) *tally.Tally {
	var drawn *chart.Chart
	if b.scenario.Day == nil {
		drawn = chart.Draw(ctx, b.scenario.Fight, b.to-b.from)
	}
	total := tally.New(b.scenario.Roster())
	var next atomic.Uint64
	var merging sync.Mutex
	var pool sync.WaitGroup
	next.Store(b.from)
	for range min(uint64(workers), b.to-b.from) {
		pool.Go(func() {
			own := b.work(ctx, &next, drawn)
			merging.Lock()
			defer merging.Unlock()
			total.Merge(own)
		})
	}
	pool.Wait()
	return total
}

func (b batch) work(ctx context.Context, next *atomic.Uint64, drawn *chart.Chart) *tally.Tally {
	table, own := b.scenario.NewTable(), tally.New(b.scenario.Roster())
	var walker *chart.Walker
	if drawn != nil {
		walker = drawn.Walker(table)
	}
	for size := uint64(1); ctx.Err() == nil; {
		from := next.Add(size) - size
		if from >= b.to {
			break
		}
		to, began := min(from+size, b.to), time.Now()
		if walker != nil {
			walker.Play(b.seed, from, to, own)
		} else {
			for index := from; index < to; index++ {
				own.Add(index, table.Play(b.seed, index))
			}
		}
		if b.played != nil {
			b.played(to - from)
		}
		// Fights differ a millionfold in length, so chunks are sized by the clock. No result depends on them.
		if time.Since(began) < chunkTime/2 {
			size *= 2
		}
	}
	return own
}
