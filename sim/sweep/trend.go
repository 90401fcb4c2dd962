package sweep

import (
	"github.com/steelyard-sim/steelyard/sim"
)

// Trend is which way a win rate goes along an axis, as far as can be told from luck.
type Trend string

// The trends. A win rate that is Mixed is not monotone: it clearly rises somewhere, and clearly falls somewhere else.
const (
	Flat    Trend = "flat"
	Rising  Trend = "rising"
	Falling Trend = "falling"
	Mixed   Trend = "mixed"
)

// TrendOf follows the first measure through some variants, each but the first set against the one before it.
func TrendOf(findings *sim.Findings, variants int) Trend {
	// Every step is a chance to see a turn that is not there, so they share one chance in 100 between them.
	wary := findings.At(sim.ZFor(0.01, 2*variants))
	var rises, falls bool
	// Steps too small to see can add up, so each rate is also held to the floor and the ceiling of those before it.
	floor, ceiling := sim.Number(0), sim.Number(1)
	for i := range variants {
		score := wary.Scores(i)[0]
		const slack = 1e-9
		rises = rises || score.Mean.Low > ceiling+slack || score.Change != nil && score.Change.Low > slack
		falls = falls || score.Mean.High < floor-slack || score.Change != nil && score.Change.High < -slack
		floor, ceiling = max(floor, score.Mean.Low), min(ceiling, score.Mean.High)
	}
	switch {
	case rises && falls:
		return Mixed
	case rises:
		return Rising
	case falls:
		return Falling
	}
	return Flat
}
