package reports

import (
	"fmt"
	"image/color"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/sim"
)

const (
	maxBins = 60
	// minSpan keeps a constant from filling its panel with one bar.
	minSpan = 6
	// rareTail is the most that is left off the right, where one freak encounter would squeeze the rest.
	rareTail = 0.001
)

// series is one distribution in a chart.
type series struct {
	label  label
	colour color.Color
	spread sim.Distribution
}

func roundsChart(result *sim.Result) *chart {
	c := histogramChart([]series{{label{name: chartName{given: "rounds"}}, neutral, result.Rounds}}, "encounters", "last each number of rounds")
	c.file, c.source = "rounds", chartSource(result)
	return c
}

func damageChart(result *sim.Result, file string, damage func(sim.Combatant) sim.Distribution) *chart {
	flown := banners(result.Sides)
	var all []series
	for i, c := range result.Combatants {
		side := flown[c.Side]
		all = append(all, series{label{chartName{c.Name, fmt.Sprint("combatant ", i+1)}, side.name}, side.colour, damage(c)})
	}
	c := histogramChart(all, "encounters", "end with each total of damage")
	c.file, c.source = file, chartSource(result)
	return c
}

// histogramChart gives every series the same bins, so that they compare by eye.
func histogramChart(all []series, trials, what string) *chart {
	bins := binsFor(all)
	c := &chart{Caption: []string{"The share of " + trials + " that " + what + "."}}
	if bins.width > 1 {
		c.Caption = append(c.Caption, fmt.Sprintf("Each bar covers a range of %s.", whole(bins.width)))
	}
	if bins.cut {
		c.Caption = append(c.Caption, fmt.Sprintf("Not drawn: above %s (at most %g%% of %s).", whole(bins.last), 100*rareTail, trials))
	}
	height := vg.Length(140)
	if len(all) > 4 {
		height = 104
	}
	for _, s := range all {
		c.panels = append(c.panels, picture{panelWidth, height, func(e easel) { s.paint(e, bins) }})
	}
	return c
}

// binning splits the amounts from first to last into bins that each hold width whole numbers.
type binning struct {
	first, last, width int64
	// cut is set if some amount lies past last.
	cut bool
}

func binsFor(all []series) binning {
	var least, common, most int64
	for i, s := range all {
		if p := s.spread.Percentiles; i == 0 || p.Min < least {
			least = p.Min
		}
		most = max(most, s.spread.Percentiles.Max)
		common = max(common, lastCommon(s.spread.Histogram))
	}
	if lack := minSpan - (common - least); lack > 0 {
		least -= min(lack/2, max(0, least-1))
		common = least + minSpan
	}
	width := roundStep(float64(common-least+1), maxBins)
	last := floorTo(common, width) + width - 1
	return binning{floorTo(least, width), last, width, most > last}
}

// lastCommon is the least amount with no more than rareTail of the encounters above it.
func lastCommon(histogram []sim.Bar) int64 {
	var tail sim.Number
	for i := len(histogram) - 1; i >= 0; i-- {
		if tail += histogram[i].Probability; tail > rareTail {
			return histogram[i].Value
		}
	}
	return 0
}

// fill weighs each bin in percent. A bin of one amount is centred on it.
func (b binning) fill(histogram []sim.Bar) []plotter.HistogramBin {
	var bins []plotter.HistogramBin
	for _, bar := range histogram {
		if bar.Value > b.last {
			break
		}
		edge := float64(floorTo(bar.Value, b.width)) - 0.5
		if len(bins) == 0 || bins[len(bins)-1].Min != edge {
			bins = append(bins, plotter.HistogramBin{Min: edge, Max: edge + float64(b.width)})
		}
		bins[len(bins)-1].Weight += 100 * float64(bar.Probability)
	}
	return bins
}

func (s series) paint(e easel, bins binning) {
	e.take(lineHeight+4).writeLabel(s.label, "mean "+meanCell(s.spread.Mean).String())

	p := newPlot()
	p.Add(gridLines(), &plotter.Histogram{Bins: bins.fill(s.spread.Histogram), FillColor: s.colour,
		LineStyle: draw.LineStyle{Color: paper, Width: 0.4}})
	top := percentAxis(&p.Y, p.Y.Max, 3)

	p.X.Min, p.X.Max = float64(bins.first)-0.5, float64(bins.last)+0.5
	const tickRoom, tickGap = panelWidth - 60, 16
	ticks := int(tickRoom / (textWidth(noteStyle(), whole(bins.last)) + tickGap))
	p.X.Tick.Marker = wholeTicks(bins.first, bins.last, roundStep(float64(bins.last-bins.first), ticks), "")

	// Indenting by what the widest label would need lines the panels up.
	indent := textWidth(noteStyle(), "100") - textWidth(noteStyle(), whole(top))
	p.Draw(draw.Crop(e.Canvas, indent+1, -1, 8, 0))
}
