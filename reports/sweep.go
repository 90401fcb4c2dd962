package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/sweep"
)

// OfSweep is the report of a scenario at each of some settings.
func OfSweep(r *sweep.Result, origin Origin) *Report {
	first := r.Points[0].Result
	facts := basisFacts(r.Basis, first.Trial())
	doc := document{Title: r.Scenario, Verdict: sweepVerdict(r), Warnings: r.Warnings,
		About: []string{fmt.Sprintf("%s (%s) at %s: %s.", r.Scenario, first.System, counted(len(r.Points), "setting"), facts), basisNote(r.Basis)}}
	for i, score := range r.Points[0].Measures {
		name, file := measureName(score.Measure), fmt.Sprint("measure-", i-1)
		switch i {
		case 0:
			name, file = winName(r.Side, first), "win-rate"
		case 1:
			file = "rounds"
		}
		describe := alongOneAxis
		if len(r.Axes) == 2 {
			describe = overTwoAxes
		}
		part := describe(r, i)
		if part.Heading = capital(name); part.Chart != nil {
			part.Chart.file, part.Chart.source = file, facts
		}
		doc.Sections = append(doc.Sections, part)
	}
	middle := r.Points[len(r.Points)/2]
	doc.Sections = append(doc.Sections, sampleSection(middle.Result.Variant, r.Seed, "the scenario at "+strings.Join(middle.Set.Changes(r.Axes...), " and ")))
	var results []*sim.Result
	for _, point := range r.Points {
		results = append(results, point.Result)
	}
	doc.Sections = withoutEmpty(append(doc.Sections, commonSections(results, origin)...))
	return newReport(r, doc, func() [][]string { return sweepRows(r) })
}

func sweepVerdict(r *sweep.Result) string {
	byRate := func(a, b sweep.Point) int { return cmp.Compare(a.WinRate().Value, b.WinRate().Value) }
	first, last := r.Points[0], r.Points[len(r.Points)-1]
	lowest, highest := slices.MinFunc(r.Points, byRate), slices.MaxFunc(r.Points, byRate)
	rate, path := winName(r.Side, first.Result), r.Axes[0].Path
	setting := func(p sweep.Point) string {
		var values []string
		for _, axis := range r.Axes {
			values = append(values, string(p.Set[axis.Path]))
		}
		return strings.Join(values, " and ")
	}
	if len(r.Axes) == 2 {
		path += " and " + r.Axes[1].Path
	}
	at := func(p sweep.Point) string { return fmt.Sprint(rateCell(p.WinRate()), " at ", setting(p)) }
	var words string
	switch {
	case len(r.Points) == 1:
		return fmt.Sprintf("With %s at %s, the %s is %s.", path, setting(first), rate, rateCell(first.WinRate()))
	case lowest.WinRate() == highest.WinRate():
		return fmt.Sprintf("The %s is %s at every value of %s.", rate, rateCell(first.WinRate()), path)
	case r.Trend == sweep.Flat:
		return fmt.Sprintf("The %s shows no clear change with %s: it lies between %s and %s.", rate, path, at(lowest), at(highest))
	case r.Trend == sweep.Rising && byRate(first, last) < 0:
		words = fmt.Sprintf("Along %s, the %s rises from %s to %s.", path, rate, at(first), at(last))
	case r.Trend == sweep.Falling && byRate(first, last) > 0:
		words = fmt.Sprintf("Along %s, the %s falls from %s to %s.", path, rate, at(first), at(last))
	default:
		words = fmt.Sprintf("Across %s, the %s ranges from %s to %s.", path, rate, at(lowest), at(highest))
	}
	if r.Trend == sweep.Mixed {
		words += " It both rises and falls on the way."
	}
	fromEven := func(p sweep.Point) sim.Number { return max(p.WinRate().Value-0.5, 0.5-p.WinRate().Value) }
	if len(r.Points) > 2 && lowest.WinRate().Value < 0.5 && highest.WinRate().Value > 0.5 {
		even := slices.MinFunc(r.Points, func(a, b sweep.Point) int { return cmp.Compare(fromEven(a), fromEven(b)) })
		words += " Nearest to 50% is " + at(even) + "."
	}
	return words
}

func valueNames(axis sweep.Axis) (names []chartName) {
	for i, value := range axis.Values {
		names = append(names, chartName{string(value), fmt.Sprint("value ", i+1)})
	}
	return names
}

// axisChart shows an estimate for each value of an axis: as a curve if the values are numbers, and otherwise one to a row.
func axisChart(axis sweep.Axis, estimates []sim.Estimate, frame curves) *chart {
	line, names := curve{colour: okabeIto[0].colour}, valueNames(axis)
	var bars []rateBar
	var dots []dot
	for i, e := range estimates {
		x, _ := axis.Values[i].Number()
		line.points = append(line.points, curvePoint{x, e})
		bars, dots = append(bars, rateBar{label{name: names[i]}, line.colour, e}), append(dots, dot{label{name: names[i]}, line.colour, e, meanCell(e).String()})
	}
	c, spans := &chart{}, "The mark on each row spans its 95% interval."
	switch {
	case axis.Numeric() && len(estimates) > 1:
		slices.SortFunc(line.points, func(a, b curvePoint) int { return cmp.Compare(a.x, b.x) })
		frame.along, frame.lines = chartName{axis.Path, "the value varied"}, []curve{line}
		c.panels, spans = []picture{frame.panel()}, "The band spans the 95% intervals."
	case frame.percent:
		c.panels = ratePanels(bars, 100)
	default:
		c.panels = dotPanels(dots)
	}
	if slices.ContainsFunc(estimates, func(e sim.Estimate) bool { return e.Low != e.High }) {
		c.Caption = []string{spans}
	}
	return c
}

// lastPart heads a column of the values of a path.
func lastPart(path string) string { return path[strings.LastIndex(path, ".")+1:] }

func alongOneAxis(r *sweep.Result, measure int) section {
	axis, metric := r.Axes[0], r.Points[0].Measures[measure].Metric
	table := &grid{Header: []string{lastPart(axis.Path), "Mean", "Change from the row above"}, Names: 1}
	if metric.IsRate() {
		table.Header[1] = "Rate"
	}
	draws := measure == 0 && slices.ContainsFunc(r.Points, func(p sweep.Point) bool { return drawsMatter(p.Result) })
	if draws {
		table.Header = append(table.Header, "Draws")
	}
	var means []sim.Estimate
	for _, point := range r.Points {
		score := point.Measures[measure]
		row := []cell{{Text: string(point.Set[axis.Path])}, measureCell(metric, score.Mean), {}}
		if score.Change != nil {
			row[2] = measureChangeCell(metric, *score.Change)
		}
		if draws {
			row = append(row, rateCell(point.Result.DrawRate))
		}
		table.add(row...)
		means = append(means, score.Mean)
	}
	return section{Table: table, Chart: axisChart(axis, means, curves{percent: metric.IsRate(), whole: metric.IsRate()})}
}

// gridColumns is the most estimates that fit across a terminal. A wider grid is listed a point to a row.
const gridColumns = 4

func overTwoAxes(r *sweep.Result, measure int) section {
	down, across, metric := r.Axes[0], r.Axes[1], r.Points[0].Measures[measure].Metric
	mean := func(row, column int) *sim.Estimate {
		return &r.Points[row*len(across.Values)+column].Measures[measure].Mean
	}
	s := section{Table: &grid{Header: []string{lastPart(down.Path)}, Names: 1}}
	if measure == 0 {
		s.Notes = []string{fmt.Sprintf("Down: %s. Across: %s.", down.Path, across.Path)}
	}
	for row, value := range down.Values {
		cells := []cell{{Text: string(value)}}
		for column := range across.Values {
			cells = append(cells, measureCell(metric, *mean(row, column)))
		}
		s.Table.add(cells...)
	}
	for _, value := range across.Values {
		s.Table.Header = append(s.Table.Header, lastPart(across.Path)+" "+string(value))
	}
	if len(across.Values) > gridColumns {
		s.Table, s.Notes = listed(s.Table, down, across), nil
	}
	if metric.IsRate() {
		s.Chart = &chart{Caption: []string{"Any figures are whole percentages; the table has more."}, panels: []picture{heatMap{
			rowTitle: chartName{down.Path, "the first value"}, columnTitle: chartName{across.Path, "the second value"},
			rows: valueNames(down), columns: valueNames(across), rate: mean}.panel()}}
	}
	return s
}

func listed(wide *grid, down, across sweep.Axis) *grid {
	long := &grid{Header: []string{down.Path, across.Path, "Figure"}, Names: 2}
	for _, row := range wide.Rows {
		for column, value := range across.Values {
			long.add(row[0], cell{Text: string(value)}, row[1+column])
		}
	}
	return long
}

// valueField keeps a number one, though it may start with a sign.
func valueField(value sweep.Value) string {
	if _, is := value.Number(); is {
		return string(value)
	}
	return sheetText(string(value))
}

func sweepRows(r *sweep.Result) [][]string {
	var paths []string
	for _, axis := range r.Axes {
		paths = append(paths, sheetText(axis.Path))
	}
	rows := [][]string{append(paths, scoreHeader...)}
	for _, point := range r.Points {
		var values []string
		for _, axis := range r.Axes {
			values = append(values, valueField(point.Set[axis.Path]))
		}
		scores := slices.Clone(point.Measures)
		also := func(measure sim.Measure, mean sim.Estimate) {
			if !slices.ContainsFunc(scores, func(s sim.Score) bool { return s.String() == measure.String() }) {
				scores = append(scores, sim.Score{Measure: measure, Mean: mean})
			}
		}
		for _, side := range point.Result.Sides {
			also(sim.Measure{Metric: sim.WinRate, Side: side.Name}, side.WinRate)
		}
		also(sim.Measure{Metric: sim.DrawRate}, point.Result.DrawRate)
		for _, score := range scores {
			rows = append(rows, slices.Concat(values, scoreFields(score, r.Basis)))
		}
	}
	return rows
}
