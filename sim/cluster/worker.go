package cluster

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/steelyard-sim/steelyard/sim"
)

// Work plays chunks on some threads until the context ends; 0 is one for each processor. It calls ready once it listens.
func (c *Cluster) Work(ctx context.Context, threads int, ready func(where string)) error {
	server, err := c.connect(ctx)
	if err != nil {
		return err
	}
	threads = cmp.Or(threads, runtime.GOMAXPROCS(0))
	fatal := make(chan error, 1)
	w := worker.New(server, c.queue(), worker.Options{MaxConcurrentActivityExecutionSize: threads, MaxConcurrentActivityTaskPollers: min(threads+1, 8),
		MaxHeartbeatThrottleInterval: heartbeat, StickyScheduleToStartTimeout: heartbeat, WorkerStopTimeout: heartbeat, OnFatalError: func(err error) { fatal <- err },
		// A chunk that a worker gives itself could be one that an idle worker waits for.
		DisableEagerActivities: true})
	w.RegisterWorkflowWithOptions(playOrder, workflow.RegisterOptions{Name: workflowName})
	w.RegisterActivityWithOptions((&player{build: c.thisBuild(), room: 2 * threads}).play, activity.RegisterOptions{Name: activityName})
	if err := w.Start(); err != nil {
		return fmt.Errorf("cannot start a worker at %s: %w", c.address, err)
	}
	defer w.Stop()
	ready(c.where())
	select {
	case <-ctx.Done():
		return nil
	case err := <-fatal:
		return fmt.Errorf("the worker at %s has stopped: %w", c.address, err)
	}
}

// player plays a worker's chunks, each on one thread.
type player struct {
	build sim.Build
	// idle are the jobs that it last played, the latest last. It keeps room of them, so that their tables stay warm.
	sync.Mutex
	idle []sitting
	room int
}

type sitting struct {
	job string
	*sim.Sitting
}

func (p *player) play(ctx context.Context, c chunk) (got outcome, err error) {
	if !c.Build.Matches(p.build) {
		return got, temporal.NewNonRetryableApplicationError(fmt.Sprintf("a worker refused the job: it has version %s, and the job is from %s; "+
			"give them all the same version, or this one a --task-queue of its own", p.build, c.Build), "Version", nil)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go beat(ctx)
	for _, piece := range c.Pieces {
		s, err := p.sit(ctx, piece.Job)
		if err != nil && ctx.Err() == nil {
			return got, temporal.NewNonRetryableApplicationError(err.Error(), "Scenario", nil)
		} else if err != nil {
			return got, err
		}
		began := time.Now()
		counts, err := s.Play(ctx, piece.From, piece.To, nil)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return got, err
		}
		got.Counts, got.Took = append(got.Counts, counts), got.Took+time.Since(began)
		p.rest(s)
	}
	return got, nil
}

// beat tells the server that the worker lives, and hears from it if the chunk is no longer wanted.
func beat(ctx context.Context) {
	for ticks := time.Tick(heartbeat); ; {
		select {
		case <-ticks:
			activity.RecordHeartbeat(ctx)
		case <-ctx.Done():
			return
		}
	}
}

func (p *player) sit(ctx context.Context, job *sim.Job) (s sitting, err error) {
	s.job = sim.Fingerprint(job)
	p.Lock()
	if i := slices.IndexFunc(p.idle, func(idle sitting) bool { return idle.job == s.job }); i >= 0 {
		s = p.idle[i]
		p.idle = slices.Delete(p.idle, i, i+1)
	}
	p.Unlock()
	if s.Sitting == nil {
		s.Sitting, err = sim.Pool{Workers: 1}.Sit(ctx, job)
	}
	return s, err
}

func (p *player) rest(s sitting) {
	p.Lock()
	defer p.Unlock()
	p.idle = append(slices.Delete(p.idle, 0, max(len(p.idle)+1-p.room, 0)), s)
}
