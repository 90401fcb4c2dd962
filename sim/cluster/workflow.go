package cluster

import (
	"errors"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/steelyard-sim/steelyard/sim"
)

// The names by which Temporal knows the parts.
const (
	workflowName = "steelyard-order"
	activityName = "steelyard-chunk"
	playedQuery  = "played"
)

// terms are how an order is to be cut up. They have no bearing on its counts.
type terms struct {
	// Chunk is how long one chunk should take, and Window the most that may be waiting or under way.
	Chunk  time.Duration
	Window int
}

// outcome is what a chunk came to.
type outcome struct {
	Counts []*sim.Counts
	// Took leaves out compiling, which does not grow with a chunk.
	Took time.Duration
}

const heartbeat = 2 * time.Second

var chunkOptions = workflow.ActivityOptions{StartToCloseTimeout: 24 * time.Hour, HeartbeatTimeout: 5 * heartbeat,
	// A chunk that brings down one worker after another is given up.
	RetryPolicy: &temporal.RetryPolicy{InitialInterval: time.Second / 10, MaximumAttempts: 10}}

// playOrder is the workflow. However it ends, it passes on its ledger, so that no finished chunk is played again.
func playOrder(ctx workflow.Context, o *order, t terms, l ledger) (ledger, error) {
	if err := workflow.SetQueryHandler(ctx, playedQuery, func() (uint64, error) { return l.Played, nil }); err != nil {
		return l, err
	}
	ctx, abandon := workflow.WithCancel(workflow.WithActivityOptions(ctx, chunkOptions))
	defer abandon()
	// The window opens only as chunks reach their length, so that few are cut too small.
	const narrow, growth = 4, 16
	var failure error
	window, results, pending := min(narrow, t.Window), workflow.NewSelector(ctx), map[span]chunk{}
	receive := func(c chunk, result workflow.Future) {
		var got outcome
		var played uint64
		if failure = result.Get(ctx, &got); failure == nil {
			played, failure = l.enter(c, got.Counts)
		}
		if failure != nil {
			return
		}
		delete(pending, c.span)
		pace := float64(t.Chunk) / float64(max(got.Took, 1))
		if l.Size = uint64(max(1, min(float64(played)*pace, float64(max(played, l.Size))*growth))); pace < growth/2 {
			window = min(window+1, t.Window)
		}
	}
	for failure == nil {
		for len(pending) < window && len(l.Left) > 0 && !workflow.GetInfo(ctx).GetContinueAsNewSuggested() {
			c := l.cut(o)
			pending[c.span] = c
			results.AddFuture(workflow.ExecuteActivity(ctx, activityName, c), func(result workflow.Future) { receive(c, result) })
		}
		if len(pending) == 0 {
			break
		}
		results.Select(ctx)
	}
	// They are sorted as they go back, so the map's order does not show.
	for _, c := range pending {
		l.putBack(c)
	}
	switch {
	case temporal.IsCanceledError(failure):
		return l, temporal.NewCanceledError(l)
	case failure != nil:
		return l, temporal.NewNonRetryableApplicationError(cause(failure), stopped, nil, l)
	case len(l.Left) > 0:
		return l, workflow.NewContinueAsNewError(ctx, workflowName, o, t, l)
	}
	return l, nil
}

// stopped is the type of the error with which a workflow fails.
const stopped = "Stopped"

// cause is the message of the worker's own error, without Temporal's account of where it was.
func cause(err error) string {
	if own, has := errors.AsType[*temporal.ApplicationError](err); has {
		return own.Message()
	}
	return err.Error()
}
