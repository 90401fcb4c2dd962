package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	enums "go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
)

// Temporal's limits, less a margin: on one payload, on those of one message, and on the activities that wait.
const maxPayload, maxMessage, maxWindow = 1500 << 10, 3 << 20, 1000

// see gets an order played. Its workflow is named by its contents, so the same order finds the work already done for it.
func (c *Cluster) see(ctx context.Context, o *order, played func(encounters uint64)) (ledger, error) {
	id, l := o.id(), newLedger(o)
	t, err := c.termsOf(o)
	if err != nil {
		return l, err
	}
	w := &watch{Cluster: c, id: id, played: played}
	//lint:ignore SA1019 DescribeWorkflow, in SDK 1.51, reads search attributes without checking that there are any.
	switch earlier, err := c.server.DescribeWorkflowExecution(ctx, id, ""); {
	case errors.As(err, new(*serviceerror.NotFound)):
	case err != nil:
		return l, c.failed(ctx, err)
	case earlier.WorkflowExecutionInfo.Status != enums.WORKFLOW_EXECUTION_STATUS_TIMED_OUT && earlier.WorkflowExecutionInfo.Status != enums.WORKFLOW_EXECUTION_STATUS_TERMINATED:
		// It has finished, or is still under way, or else was stopped and has left its ledger.
		if err := w.wait(ctx, c.server.GetWorkflow(ctx, id, ""), &l); !errors.As(err, new(halt)) {
			return l, err
		}
	}
	run, err := c.server.ExecuteWorkflow(ctx, client.StartWorkflowOptions{ID: id, TaskQueue: c.queue(),
		WorkflowIDConflictPolicy: enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING}, workflowName, o, t, l)
	if err != nil {
		return l, cmp.Or(c.failed(ctx, err), w.cancel(ctx))
	}
	err = w.wait(ctx, run, &l)
	return l, err
}

func (c *Cluster) termsOf(o *order) (terms, error) {
	whole, err := packing.ToPayload(o)
	if err != nil {
		return terms{}, err
	}
	if len(whole.Data) > maxPayload {
		return terms{}, fmt.Errorf("this job takes %d kB when packed, and a cluster takes %d at most; trim the scenario's files, or use --shard", len(whole.Data)>>10, maxPayload>>10)
	}
	return terms{cmp.Or(c.Chunk, DefaultChunk), min(maxMessage/len(whole.Data), maxWindow)}, nil
}

func (c *Cluster) failed(ctx context.Context, err error) error {
	return cmp.Or(ctx.Err(), fmt.Errorf("the Temporal server at %s: %w", c.address, err))
}

// watch follows the workflow of one order.
type watch struct {
	*Cluster
	id     string
	played func(encounters uint64)
	// told is how many encounters played has been told of.
	told uint64
}

// halt is a workflow's end short of its goal.
type halt struct{ error }

// The workers have this long to answer at first, and then some times longer, as one may have died with a task in hand.
const usualPatience, longer = 10 * time.Second, 6

// wait reads the ledger that a workflow ends with.
func (w *watch) wait(ctx context.Context, run client.WorkflowRun, l *ledger) error {
	waiting, stop := context.WithCancelCause(ctx)
	answered := make(chan struct{})
	go func() {
		stop(w.follow(waiting))
		close(answered)
	}()
	var finished ledger
	err := run.Get(waiting, &finished)
	silence := context.Cause(waiting)
	stop(nil)
	<-answered
	var cancelled *temporal.CanceledError
	var failed *temporal.ApplicationError
	switch {
	case err == nil:
		*l = finished
		w.tell(l.Played)
		return nil
	case silence != nil:
		return cmp.Or(w.cancel(ctx), silence)
	case errors.As(err, &cancelled):
		return halt{errors.Join(errors.New("the job was cancelled on the server"), details(cancelled, l))}
	case errors.As(err, &failed):
		return halt{errors.Join(errors.New(failed.Message()), details(failed, l))}
	}
	return w.failed(ctx, err)
}

// detailed is an error that may hold a ledger.
type detailed interface {
	HasDetails() bool
	Details(into ...any) error
}

func details(err detailed, l *ledger) error {
	if !err.HasDetails() {
		return nil
	}
	*l = ledger{}
	return err.Details(l)
}

// follow asks how far the workflow has got. Only a worker can answer, so this also finds out if there is none.
func (w *watch) follow(ctx context.Context) error {
	patience := cmp.Or(w.patience, usualPatience)
	deadline := time.Now().Add(patience)
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
		}
		asking, stop := context.WithDeadline(ctx, deadline)
		answer, err := w.server.QueryWorkflow(asking, w.id, "", playedQuery)
		stop()
		var played uint64
		if err == nil && answer.Get(&played) == nil {
			deadline = time.Now().Add(longer * patience)
			w.tell(played)
		} else if time.Now().After(deadline) {
			return fmt.Errorf("no worker answers on %s\nStart one with `steelyard-cluster worker`, and run this again", w.where())
		}
	}
}

func (w *watch) tell(played uint64) {
	if played > w.told && w.played != nil {
		w.played(played - w.told)
	}
	w.told = max(w.told, played)
}

// cancel stops the workflow, if it has started, even though the context has ended.
func (w *watch) cancel(ctx context.Context) error {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), 2*heartbeat)
	defer stop()
	if err := w.server.CancelWorkflow(ctx, w.id, ""); err != nil && !errors.As(err, new(*serviceerror.NotFound)) {
		return fmt.Errorf("the server at %s could not be told to stop the workflow %s: %w", w.address, w.id, err)
	}
	return nil
}
