package reports

import (
	"fmt"
	"slices"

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
		return (s.Table == nil || len(s.Table.Rows) == 0) && len(s.Items)+len(s.Commands)+len(s.Listing) == 0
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
func pointsCell(e sim.Estimate) cell {
	return changeCell(sim.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High})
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
