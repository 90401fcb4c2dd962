// Package cluster plays studies on many machines, through Temporal.
//
// A job is cut into lots, and each order of lots is one workflow, which hands chunks of about a second to the workers as
// activities. Retries, time-outs and dispatch are Temporal's. Counts merge exactly, so the result is the local one.
package cluster

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/log"

	"github.com/steelyard-sim/steelyard/sim"
)

// The defaults of a Cluster.
const (
	DefaultQueue = "steelyard"
	DefaultChunk = time.Second
)

// Cluster is the sim.Runner that plays on the workers of a Temporal server. Its zero value is one on this machine.
// The namespace, TLS and API key come from Temporal's usual settings: its TEMPORAL_ variables and temporal.toml.
type Cluster struct {
	// Address, if set, takes the place of the one in those settings.
	Address string
	// Queue is the task queue that the workers listen to.
	Queue string
	// Chunk is how long one piece of work should take on one thread.
	Chunk time.Duration

	// Chunks counts those of the orders finished.
	Chunks atomic.Uint64

	connecting sync.Mutex
	server     client.Client
	address    string
	// build and patience, if set, stand in for the program's own and for the usual.
	build    sim.Build
	patience time.Duration
}

func (c *Cluster) queue() string        { return cmp.Or(c.Queue, DefaultQueue) }
func (c *Cluster) thisBuild() sim.Build { return cmp.Or(c.build, sim.ThisBuild()) }
func (c *Cluster) where() string        { return fmt.Sprintf("the task queue %q at %s", c.queue(), c.address) }

// packing compresses what is sent, as scenarios and histograms shrink many times over.
var packing = converter.NewCodecDataConverter(converter.GetDefaultDataConverter(), converter.NewZlibCodec(converter.ZlibCodecOptions{}))

func (c *Cluster) connect(ctx context.Context) (client.Client, error) {
	c.connecting.Lock()
	defer c.connecting.Unlock()
	if c.server != nil {
		return c.server, nil
	}
	options, err := envconfig.LoadDefaultClientOptions()
	if err != nil {
		return nil, fmt.Errorf("cannot read Temporal's settings: %w", err)
	}
	c.address = cmp.Or(c.Address, options.HostPort, client.DefaultHostPort)
	options.HostPort, options.DataConverter, options.Logger = c.address, packing, log.NewStructuredLogger(slog.New(slog.DiscardHandler))
	if c.server, err = client.DialContext(ctx, options); err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("cannot reach a Temporal server at %s: %w\nStart one with `temporal server start-dev`, or name yours with --address or TEMPORAL_ADDRESS", c.address, err))
	}
	return c.server, nil
}

// Close ends the connection, if there is one.
func (c *Cluster) Close() {
	if c.server != nil {
		c.server.Close()
	}
}

// Play implements sim.Runner. If the context ends, it cancels the work; what was finished is kept for the same job.
func (c *Cluster) Play(ctx context.Context, job *sim.Job, played func(encounters uint64)) (*sim.Counts, error) {
	if _, err := c.connect(ctx); err != nil {
		return nil, err
	}
	if err := job.Compile(ctx, 0); err != nil {
		return nil, err
	}
	lots := job.Lots()
	orders := c.orders(lots)
	ledgers := make([]ledger, len(orders))
	// Several are under way at once, so that the end of one leaves no worker idle.
	const atOnce = 4
	err := sim.Each(ctx, len(orders), atOnce, func(i int) (err error) {
		ledgers[i], err = c.see(ctx, orders[i], played)
		return err
	})
	if err != nil {
		return nil, err
	}
	var counts []*sim.Counts
	for _, l := range ledgers {
		c.Chunks.Add(l.Chunks)
		for i := range l.Counts {
			counts = append(counts, &l.Counts[i])
		}
	}
	return job.Join(lots, counts), nil
}

// orders groups lots so that neither an order nor its counts come near Temporal's limit on a payload.
func (c *Cluster) orders(lots []sim.Lot) (orders []*order) {
	const mostSums, mostText = 8192, 1 << 20
	sums, text := 0, 0
	for _, lot := range lots {
		size := 0
		for _, source := range lot.Job.Sources {
			size += source.Size()
		}
		if sums, text = sums+lot.Size, text+size; orders == nil || sums > mostSums || text > mostText {
			orders, sums, text = append(orders, &order{Build: c.thisBuild()}), lot.Size, size
		}
		last := orders[len(orders)-1]
		last.Jobs = append(last.Jobs, lot.Job)
	}
	return orders
}
