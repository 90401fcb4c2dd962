package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
)

// basisFacts says what a study's figures rest on: "40,000 days each, seed 1".
func basisFacts(basis sim.Basis, trial string) string {
	if basis.Encounters == nil {
		return "exact"
	}
	return fmt.Sprintf("%s each, seed %d", counted(*basis.Encounters, trial), *basis.Seed)
}

// basisNote says how to read a study's figures.
func basisNote(basis sim.Basis) string {
	if basis.Encounters == nil {
		return "The figures are exact."
	}
	return "Ranges in brackets are 95% intervals."
}

// estimateFields are the value, low and high columns of a row of CSV.
func estimateFields(e sim.Estimate) []string {
	return []string{e.Value.String(), e.Low.String(), e.High.String()}
}

func metricName(metric sim.Metric) string { return strings.ReplaceAll(string(metric), "_", " ") }

// measureName is a measure in words: "damage dealt by goblin 2 (blue)".
func measureName(m sim.Measure) string {
	name, who := metricName(m.Metric), m.Side+m.Creature
	if m.Side != "" && m.Creature != "" {
		who = m.Creature + " (" + m.Side + ")"
	}
	if m.Ability != "" {
		name = strings.TrimPrefix(name, "ability ") + " of " + m.Ability
	}
	switch {
	case who == "":
		return name
	case m.Ability != "" || m.Metric == sim.DamageDealt || m.Metric == sim.DamageTaken:
		return name + " by " + who
	}
	return name + " of " + who
}

// measureCell shows the mean of a metric.
func measureCell(metric sim.Metric, e sim.Estimate) cell {
	if metric.IsRate() {
		return rateCell(e)
	}
	return meanCell(e)
}

// measureChangeCell shows a change in a metric, with its unit if it is a rate.
func measureChangeCell(metric sim.Metric, e sim.Estimate) cell {
	if !metric.IsRate() {
		return changeCell(e)
	}
	shown := pointsCell(e)
	shown.Text += " points"
	return shown
}

// winName is what a side's win rate is called: for the party of a day, its survival.
func winName(side string, result *sim.Result) string {
	if result.Day != nil && side == result.Sides[0].Name {
		return "survival rate of the party"
	}
	return measureName(sim.Measure{Metric: sim.WinRate, Side: side})
}

// basisFields are the encounters and seed columns of a row of CSV.
func basisFields(basis sim.Basis) []string {
	if basis.Encounters == nil {
		return []string{"", ""}
	}
	return []string{fmt.Sprint(*basis.Encounters), fmt.Sprint(*basis.Seed)}
}

// scoreHeader heads the columns of scoreFields.
var scoreHeader = []string{"measure", "value", "low", "high", "change", "change_low", "change_high", "encounters", "seed"}

// scoreFields end a row of CSV.
func scoreFields(score sim.Score, basis sim.Basis) []string {
	change := []string{"", "", ""}
	if score.Change != nil {
		change = estimateFields(*score.Change)
	}
	return slices.Concat([]string{sheetText(score.Measure.String())}, estimateFields(score.Mean), change, basisFields(basis))
}
