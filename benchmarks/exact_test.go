package benchmarks

import (
	"errors"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/exact"
	"github.com/steelyard-sim/steelyard/sim/odds"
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

// BenchmarkOdds is the whole distribution of an expression.
func BenchmarkOdds(b *testing.B) {
	for _, expression := range []string{"100d6", "20d20kh10", "1000d6", "10d10!kh5", "100d100kh50"} {
		b.Run(expression, func(b *testing.B) {
			for b.Loop() {
				if _, err := odds.Of(b.Context(), expression); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
