// Steelyard-cluster has all the commands of steelyard, and plays their encounters on the workers of a Temporal server.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"github.com/steelyard-sim/steelyard/cmd/cli"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/cluster"
)

// extras are what this program has beyond steelyard.
type extras struct {
	Worker    work          `cmd:"" help:"Play the cluster's work on this machine, until stopped."`
	Address   string        `placeholder:"HOST:PORT" help:"The Temporal server (default: TEMPORAL_ADDRESS, or else localhost:7233)."`
	TaskQueue string        `placeholder:"NAME" help:"The queue that the workers listen to (default: steelyard)."`
	Chunk     time.Duration `default:"1s" help:"How long one piece of work should take on one thread."`

	cluster *cluster.Cluster
}

// AfterApply is called by kong once the flags are read.
func (e *extras) AfterApply() error {
	if e.Chunk <= 0 || e.Chunk > time.Hour {
		return errors.New("--chunk must be above 0 and an hour at most, as in 500ms or 10s")
	}
	e.cluster.Address, e.cluster.Queue, e.cluster.Chunk = e.Address, e.TaskQueue, e.Chunk
	return nil
}

type work struct {
	Workers int `placeholder:"W" help:"Play on this many threads (default: one for each processor)."`

	cluster *cluster.Cluster
}

// Run serves until it is interrupted.
func (w *work) Run(ctx context.Context) error {
	if err := (sim.Options{Workers: w.Workers}).Check(); err != nil {
		return err
	}
	return w.cluster.Work(ctx, w.Workers, func(where string) {
		fmt.Fprintf(os.Stderr, "Worker %s is listening to %s.\n", sim.ThisBuild(), where)
	})
}

func main() {
	c := &cluster.Cluster{}
	program := cli.Program{Name: "steelyard-cluster", Runner: c, Extras: kong.Plugins{&extras{Worker: work{cluster: c}, cluster: c}},
		IdleFlags: []string{"--address", "--task-queue", "--chunk"}}
	program.Exit()
}
