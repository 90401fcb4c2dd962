package shard_test

import (
	"context"
	"fmt"
	"reflect"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/shard"
)

func Example() {
	ctx, options := context.Background(), sim.Options{Encounters: 1000, Seed: 1}
	scenario, _ := scenarios.Load("d20-duel")
	whole, _ := sim.Run(ctx, scenario, options)

	var parts []*shard.Part
	for index := 1; index <= 2; index++ {
		part, slice := shard.NewPart(shard.Shard{Index: index, Of: 2}, options), options
		slice.Runner, slice.Sliced = &shard.Recorder{Part: part, Runner: sim.Pool{}}, true
		if _, err := sim.Run(ctx, scenario, slice); err == nil {
			parts = append(parts, part)
		}
	}

	options.Runner, _ = shard.Merge(parts, sim.Pool{})
	merged, _ := sim.Run(ctx, scenario, options)
	fmt.Println(merged.Encounters, reflect.DeepEqual(merged, whole))
	// Output: 1000 true
}
