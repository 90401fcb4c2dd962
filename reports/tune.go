package reports

import (
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/sweep"
	"github.com/steelyard-sim/steelyard/sim/tune"
)

// OfTuning is the report of the value that comes nearest a target.
func OfTuning(r *tune.Result, origin Origin) *Report {
	best := r.Best.Result
	doc := document{Title: r.Scenario, Verdict: tuningVerdict(r), Warnings: r.Warnings,
		About: []string{fmt.Sprintf("%s (%s) at %s of %s. The nearest: %s.", r.Scenario, best.System, counted(len(r.Curve), "value"), r.Axis.Path, runBasis(best)),
			basisNote(r.Basis)},
		Sections: withoutEmpty(append([]section{nearestValues(r), tuningCurve(r), sampleSection(best.Variant, r.Seed, "the scenario at "+r.Best.Set.Changes(r.Axis)[0])}, closingSections(best, origin)...))}
	return newReport(r, doc, func() [][]string { return tuningRows(r) })
}

func tuningVerdict(r *tune.Result) string {
	value := func(p tune.Point) sweep.Value { return p.Set[r.Axis.Path] }
	rate, target := winName(r.Target.Side, r.Best.Result), rateCell(sim.Exactly(float64(r.Target.WinRate)))
	words := fmt.Sprintf("Set %s to %s: the %s is then %s, the nearest to %s.", r.Axis.Path, value(r.Best), rate, rateCell(r.Best.WinRate), target)
	if !r.InRange {
		side := "below"
		if r.Best.WinRate.Value > r.Target.WinRate {
			side = "above"
		}
		words = fmt.Sprintf("The target is out of range: the %s is %s %s at every value of %s tried. The nearest is %s at %s.",
			rate, side, target, r.Axis.Path, rateCell(r.Best.WinRate), value(r.Best))
	} else if rival := r.Rival(); rival != nil {
		words += fmt.Sprintf(" It may be as near at %s, with %s.", value(*rival), rateCell(rival.WinRate))
	}
	const near = 0.05
	if r.InRange && max(r.Best.WinRate.Low-r.Target.WinRate, r.Target.WinRate-r.Best.WinRate.High) > near {
		words += " No value is within 5 points of the target, so try a setting with smaller steps."
	}
	if r.Trend == sweep.Mixed {
		words += " The curve is not monotone: it both rises and falls, so a value elsewhere may do as well."
	}
	return words
}

func nearestValues(r *tune.Result) section {
	table := &grid{Header: []string{lastPart(r.Axis.Path), "Rate", "From the target, in points", "Rounds"}, Names: 1}
	points := append([]tune.Point{r.Best}, r.Neighbours...)
	place := func(p tune.Point) int { return slices.Index(r.Axis.Values, p.Set[r.Axis.Path]) }
	if r.Axis.Ordered {
		slices.SortFunc(points, func(a, b tune.Point) int { return place(a) - place(b) })
	}
	for _, p := range points {
		name, rate, target := cell{Text: string(p.Set[r.Axis.Path])}, p.WinRate, r.Target.WinRate
		if place(p) == place(r.Best) {
			name.Aside = "(nearest)"
		}
		table.add(name, rateCell(rate), pointsCell(sim.Estimate{Value: rate.Value - target, Low: rate.Low - target, High: rate.High - target}),
			meanCell(p.Result.Rounds.Mean))
	}
	return section{Heading: "The nearest values", Table: table}
}

// listedValues is the most that the table of the curve has. The chart and the data have all.
const listedValues = 25

func tuningCurve(r *tune.Result) section {
	s := section{Heading: capital(winName(r.Target.Side, r.Best.Result)), Table: &grid{Header: []string{lastPart(r.Axis.Path), "Rate"}, Names: 1}}
	var rates []sim.Estimate
	stride := (len(r.Curve)-1)/listedValues + 1
	for i, p := range r.Curve {
		if rates = append(rates, p.WinRate); i%stride == 0 || i == len(r.Curve)-1 {
			s.Table.add(cell{Text: string(p.Set[r.Axis.Path])}, rateCell(p.WinRate))
		}
	}
	best, _ := r.Best.Set[r.Axis.Path].Number()
	s.Chart = axisChart(r.Axis, rates, curves{percent: true, whole: true, level: new(float64(r.Target.WinRate)), mark: &best})
	if s.Chart.file, s.Chart.source = "win-rate", "nearest value: "+runBasis(r.Best.Result); r.Axis.Numeric() {
		s.Chart.Caption = append(s.Chart.Caption, "Dashed lines mark the target and the nearest value.")
	}
	if stride > 1 {
		s.Notes = append(s.Notes, fmt.Sprintf("The table has one value in %d; JSON and CSV have them all.", stride))
	}
	s.Notes = append(s.Notes, sampledOnly(r.Best.Result, "Values far from the target were played less, so their ranges are wider.")...)
	return s
}

func tuningRows(r *tune.Result) [][]string {
	rows := [][]string{{sheetText(r.Axis.Path), "measure", "value", "low", "high", "best"}}
	measure := sheetText(sim.Measure{Metric: sim.WinRate, Side: r.Target.Side}.String())
	for _, p := range r.Curve {
		value := p.Set[r.Axis.Path]
		rows = append(rows, slices.Concat([]string{valueField(value), measure}, estimateFields(p.WinRate), []string{fmt.Sprint(value == r.Best.Set[r.Axis.Path])}))
	}
	return rows
}
