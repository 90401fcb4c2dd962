package sim

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every index below count, on some workers; 0 is one for each processor.
// It stops early after an error, and returns that of the lowest index.
func Each(ctx context.Context, count, workers int, do func(i int) error) error {
	errs := make([]error, count)
	var next atomic.Int64
	var failed atomic.Bool
	var pool sync.WaitGroup
	for range min(count, threads(workers)) {
		pool.Go(func() {
			for ctx.Err() == nil && !failed.Load() {
				i := int(next.Add(1) - 1)
				if i >= count {
					return
				}
				if errs[i] = do(i); errs[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	pool.Wait()
	return cmp.Or(append(errs, ctx.Err())...)
}

func threads(workers int) int { return cmp.Or(workers, runtime.GOMAXPROCS(0)) }
