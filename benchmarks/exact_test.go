package benchmarks

import (
	"errors"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/exact"
)

// BenchmarkExact is solving each reference case or, for the two that are too large, refusing it.
func BenchmarkExact(b *testing.B) {
	eachFight(b, func(b *testing.B, scenario *scenarios.Scenario) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := sim.Solve(b.Context(), scenario); err != nil && !errors.Is(err, exact.ErrTooLarge) {
				b.Fatal(err)
			}
		}
	})
}
