package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
)

// sidesInVerdict is the most that one sentence can name and still be read.
const sidesInVerdict = 4

// verdict answers "who wins?" in plain words.
func verdict(result *sim.Result) string {
	if result.Encounters == 0 && !result.Exact {
		return "No encounter was played."
	}
	if result.Day != nil {
		return dayVerdict(result)
	}
	ranked := slices.SortedStableFunc(slices.Values(result.Sides), func(a, b sim.Side) int {
		return cmp.Compare(b.WinRate.Value, a.WinRate.Value)
	})
	if len(ranked) == 0 || ranked[0].WinRate.Value == 0 {
		return "Nobody wins. " + drawSentence(result)
	}
	wins := closeCall(ranked, result.Encounters) + winSentence(ranked)
	switch {
	case !drawsMatter(result):
		return wins
	case result.DrawRate.Value > 0.5:
		return drawSentence(result) + " " + wins
	}
	return wins + " " + drawSentence(result)
}

// drawsMatter spares a verdict the draws that only an exact result can see, and that the table still shows.
func drawsMatter(result *sim.Result) bool {
	return result.DrawRate.Value > 0 && (!result.Exact || result.DrawRate.Value >= sim.Noticeable)
}

// winSentence makes no side the subject of a verb, as its name may be singular or plural.
func winSentence(ranked []sim.Side) string {
	clauses := []string{"Victory goes to " + ranked[0].Name + " in " + shareOf(ranked[0].WinRate, "encounters")}
	named := min(len(ranked), sidesInVerdict)
	for _, side := range ranked[1:named] {
		clauses = append(clauses, "to "+side.Name+" in "+rateCell(side.WinRate).String())
	}
	sentence := strings.Join(clauses, ", ") + "."
	if rest := len(ranked) - named; rest > 0 {
		sentence += fmt.Sprintf(" The table has %s.", counted(rest, "more side"))
	}
	return sentence
}

func drawSentence(result *sim.Result) string {
	sentence := "It is a draw " + ofTheTime(result.DrawRate)
	if result.RoundLimitRate.Value == result.DrawRate.Value {
		sentence += ", at the limit of " + counted(result.MaxRounds, "round")
	}
	return sentence + "."
}

func ofTheTime(rate sim.Estimate) string { return shareOf(rate, "the time") }

func shareOf(rate sim.Estimate, whole string) string {
	shown := rateCell(rate)
	shown.Text += " of " + whole
	return shown.String()
}

// closeCall is the words to open with when the leader's margin could be chance, by the sign test at 95%:
// equal sides with a and b wins differ by about √(a+b). Overlapping intervals would be the wrong test, as
// both rates come from the same encounters. For two sides and no draws, it says so just when the Wilson
// interval holds 50%. Exact rates come with no count of encounters, and are even only if they are equal.
func closeCall(ranked []sim.Side, encounters uint64) string {
	if len(ranked) < 2 {
		return ""
	}
	a := float64(ranked[0].WinRate.Value) * float64(encounters)
	b := float64(ranked[1].WinRate.Value) * float64(encounters)
	switch {
	case encounters == 0 && ranked[0].WinRate.Value-ranked[1].WinRate.Value > 2*sim.Resolution:
		return ""
	case encounters == 0 && len(ranked) > 2:
		return "First place is tied. "
	case encounters == 0:
		return "It is exactly even. "
	case a-b > sim.Z95()*math.Sqrt(a+b):
		return ""
	case len(ranked) > 2:
		return "First place is too close to call. "
	}
	return "Too close to call. "
}
