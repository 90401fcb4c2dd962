package reports

import (
	"fmt"
	"math"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/check"
)

// figureName is measureName, for an ability's value too.
func figureName(m sim.Measure) string {
	if m.Metric == check.Value {
		return fmt.Sprintf("value of %s to %s (%s)", m.Ability, m.Creature, m.Side)
	}
	return measureName(m)
}

func metricCell(metric sim.Metric, e sim.Estimate) cell {
	if metric == check.Value {
		return shiftCell(metric, e)
	}
	return measureCell(metric, e)
}

// shiftCell shows a change in a figure, with its unit.
func shiftCell(metric sim.Metric, e sim.Estimate) cell {
	if metric == check.Value {
		metric = sim.WinRate
	}
	return measureChangeCell(metric, e)
}

// stated shows a number that a user gave, or that a baseline holds, as it would be written in `expect`.
func stated(metric sim.Metric, n sim.Number) string {
	const decimals = 8
	switch {
	case metric == check.Value:
		return trimZeros(fixed(100*float64(n), decimals)) + " points"
	case metric.IsRate():
		return trimZeros(fixed(100*float64(n), decimals)) + "%"
	}
	return trimZeros(fixed(float64(n), decimals))
}

func limitsText(metric sim.Metric, l check.Limits) string {
	switch {
	case l.Min == nil:
		return "at most " + stated(metric, *l.Max)
	case l.Max == nil:
		return "at least " + stated(metric, *l.Min)
	}
	return strings.TrimSuffix(stated(metric, *l.Min), " points") + " to " + stated(metric, *l.Max)
}

func outcomeWord(v check.Verdict) string {
	word := "FAIL"
	if v.Passed {
		word = "pass"
	}
	if !v.Decided {
		word += ", undecided"
	}
	return word
}

// finding is one verdict as a sentence.
func finding(v check.Verdict) string {
	name, measured := figureName(v.Measure), metricCell(v.Metric, v.Estimate)
	var said string
	switch least, most := v.Ends(); {
	case v.Lacking:
		said = fmt.Sprintf("%s (%s) does not have %s, so it never used it", v.Creature, v.Side, v.Ability)
	case v.Unused:
		said = fmt.Sprintf("%s (%s) never used %s, so a bound on its value shows nothing", v.Creature, v.Side, v.Ability)
	case v.Saved != nil:
		said = fmt.Sprintf("%s moved by %s, from %s to %s; the tolerance is %s", name, shiftCell(v.Metric, *v.Change),
			stated(v.Metric, *v.Saved), measured, toleranceText(v))
	case float64(v.Estimate.Value) < least:
		said = fmt.Sprintf("%s is %s, below the minimum of %s", name, measured, stated(v.Metric, *v.Min))
	case float64(v.Estimate.Value) > most:
		said = fmt.Sprintf("%s is %s, above the maximum of %s", name, measured, stated(v.Metric, *v.Max))
	default:
		said = fmt.Sprintf("%s is %s, and has to be %s", name, measured, limitsText(v.Metric, v.Limits))
	}
	if !v.Decided {
		said += fmt.Sprintf("; undecided after %s, so judged by its estimate", counted(v.Encounters, "encounter"))
	}
	return said
}

func toleranceText(v check.Verdict) string {
	allowed := *v.Max - *v.Saved
	if v.Metric.IsRate() {
		return stated(check.Value, allowed)
	}
	return stated(v.Metric, sim.Number(math.Round(float64(allowed)*100)/100))
}

func looseningText(l check.Loosening) string {
	if l.After == nil {
		return fmt.Sprintf("the bound on %s is removed; it was %s", figureName(l.Measure), limitsText(l.Metric, l.Before))
	}
	return fmt.Sprintf("the bound on %s is loosened: it was %s, and is now %s", figureName(l.Measure), limitsText(l.Metric, l.Before), limitsText(l.Metric, *l.After))
}

func placed(note check.Note) string {
	switch {
	case note.File == "":
		return note.Message
	case note.Line == 0:
		return note.File + ": " + note.Message
	}
	return fmt.Sprintf("%s:%d: %s", note.File, note.Line, note.Message)
}

func allPlaced(notes []check.Note) (lines []string) {
	for _, note := range notes {
		lines = append(lines, placed(note))
	}
	return lines
}

// findings are what a check has to say, each at its place, by how much it matters.
type findings struct {
	errors, failures, undecided, loosened []check.Note
	bounds, figures, broken               int
	failedBounds, drifted                 int
}

func findingsOf(result *check.Result) (f findings) {
	f.errors = append(f.errors, result.Errors...)
	for _, scenario := range result.Scenarios {
		if f.errors = append(f.errors, scenario.Errors...); scenario.Errors != nil {
			f.broken++
		}
		f.bounds, f.figures = f.bounds+len(scenario.Bounds), f.figures+len(scenario.Drift)
		for _, v := range scenario.Verdicts() {
			switch note := (check.Note{File: scenario.File, Line: v.Line, Message: finding(v)}); {
			case !v.Passed && v.Saved != nil:
				f.failures, f.drifted = append(f.failures, note), f.drifted+1
			case !v.Passed:
				f.failures, f.failedBounds = append(f.failures, note), f.failedBounds+1
			case !v.Decided:
				f.undecided = append(f.undecided, note)
			}
		}
	}
	f.failures = append(f.failures, result.Mismatches...)
	if result.Against != nil {
		if was := result.Against.Tolerance; was != nil {
			f.loosened = append(f.loosened, check.Note{Message: fmt.Sprintf("the baseline's tolerance is loosened: it was %s, and is now %s", was, result.Tolerance)})
		}
		for _, compared := range result.Against.Scenarios {
			for _, l := range compared.Loosened {
				f.loosened = append(f.loosened, check.Note{File: compared.File, Line: l.Line, Message: looseningText(l)})
			}
		}
	}
	return f
}
