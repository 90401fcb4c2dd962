package cluster_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/cluster"
)

// It needs a Temporal server on this machine, and a worker.
func Example() {
	scenario, err := scenarios.Load("d10-boss")
	if err != nil {
		log.Fatal(err)
	}
	workers := &cluster.Cluster{}
	defer workers.Close()
	result, err := sim.Run(context.Background(), scenario, sim.Options{Encounters: 10_000_000, Seed: 1, Runner: workers})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Sides[0].WinRate.Value)
}
