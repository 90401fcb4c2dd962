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

// closingSections say what a report assumed, and how to get it again. They may be empty.
func closingSections(result *sim.Result, origin Origin) []section {
	return []section{
		{Heading: "House rules", Items: houseRules(result)},
		{Heading: "Assumptions", Items: result.Assumptions},
		{Heading: "Strategies", Items: strategiesPlayed(result)},
		reproduceSection(result.Version, origin),
	}
}

// withoutEmpty drops the sections that have nothing to show.
func withoutEmpty(sections []section) []section {
	return slices.DeleteFunc(sections, func(s section) bool {
		return s.Sample == nil && (s.Table == nil || len(s.Table.Rows) == 0) && len(s.Items)+len(s.Commands)+len(s.Listing) == 0
	})
}

// changeCell shows a change in an amount as "+0.52" and "(+0.49 to +0.55)".
func changeCell(e sim.Estimate) cell {
	value, low, high := float64(e.Value), float64(e.Low), float64(e.High)
	if low == high {
		return cell{Text: plus(value, meanCell(e).Text)}
	}
	decimals := earnedDecimals(high-low, max(-low, high))
	// An end keeps enough digits to show which side of 0 it is on.
	end := func(x float64) string { return plus(x, fixed(x, decimalsToShow(x, decimals))) }
	return cell{plus(rounded(value, decimals), fixed(value, decimals)), interval(end(low), end(high))}
}

// pointsCell shows a change in a rate in percentage points, as "+3.2" and "(+3.1 to +3.3)".
func pointsCell(e sim.Estimate) cell { return changeCell(inPoints(e)) }

func inPoints(e sim.Estimate) sim.Estimate {
	return sim.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High}
}

func plus(x float64, shown string) string {
	if x > 0 {
		return "+" + shown
	}
	return shown
}

// estimateFields are the value, low and high columns of a row of CSV.
func estimateFields(e sim.Estimate) []string {
	return []string{e.Value.String(), e.Low.String(), e.High.String()}
}

// measureName is a measure in words: "damage dealt by goblin 2 (blue)".
func measureName(m sim.Measure) string {
	name, who := strings.ReplaceAll(string(m.Metric), "_", " "), m.Side+m.Creature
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

// commonSections are closingSections for several results: the house rules that all share, and whatever any of them
// assumes or plays.
func commonSections(results []*sim.Result, origin Origin) []section {
	all := sim.Result{Version: results[0].Version, HouseRules: slices.Clone(results[0].HouseRules)}
	seen := map[[3]string]bool{}
	for _, result := range results {
		all.HouseRules = slices.DeleteFunc(all.HouseRules, func(rule sim.Setting) bool { return !slices.Contains(result.HouseRules, rule) })
		for _, assumption := range result.Assumptions {
			if !slices.Contains(all.Assumptions, assumption) {
				all.Assumptions = append(all.Assumptions, assumption)
			}
		}
		for _, c := range result.Combatants {
			if key := [3]string{c.Creature, c.Side, c.Strategy}; !seen[key] {
				seen[key], c.Name = true, c.Creature
				all.Combatants = append(all.Combatants, c)
			}
		}
	}
	return closingSections(&all, origin)
}
