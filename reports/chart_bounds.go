package reports

import (
	"cmp"
	"fmt"
	"image/color"
	"path/filepath"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/check"
)

// maxCharted keeps the page of a large suite small. Its table has every row.
const maxCharted = 24

var allowedBand = color.RGBA{0xd6, 0xea, 0xf8, 0xff}

// gauge is one verdict, on a scale of its own.
type gauge struct {
	check.Verdict
	label label
}

func suiteLabel(file string, scenario int, m sim.Measure) label {
	return label{chartName{figureName(m), string(m.Metric)}, chartName{filepath.Base(file), fmt.Sprint("scenario ", scenario+1)}}
}

func boundsChart(result *check.Result) *chart {
	var gauges []gauge
	for i, scenario := range result.Scenarios {
		for _, v := range scenario.Bounds {
			if !v.Unused {
				gauges = append(gauges, gauge{v, suiteLabel(scenario.File, i, v.Measure)})
			}
		}
	}
	if gauges == nil {
		return nil
	}
	slices.SortStableFunc(gauges, func(a, b gauge) int { return cmp.Compare(rules.Count(a.Passed), rules.Count(b.Passed)) })
	c := &chart{file: "bounds", source: fmt.Sprint("Seed ", result.Seed),
		Caption: []string{"The band is what the bound allows; each row has its own scale.", "A dot is an estimate, with its 95% interval."}}
	if len(gauges) > maxCharted {
		gauges, c.Caption = gauges[:maxCharted], append(c.Caption, fmt.Sprintf("These are %d of %d bounds, failures first.", maxCharted, len(gauges)))
	}
	const inPanel, rowHeight = 4, 4 * lineHeight
	for some := range slices.Chunk(gauges, inPanel) {
		c.panels = append(c.panels, picture{panelWidth, rowHeight * vg.Length(len(some)), func(e easel) {
			for _, g := range some {
				g.paint(e.take(rowHeight))
			}
		}})
	}
	return c
}

func (g gauge) paint(e easel) {
	e.take(lineHeight).writeLabel(label{name: g.label.name}, outcomeWord(g.Verdict))
	track := e.take(lineHeight)
	low, high := g.Estimate.Low, g.Estimate.High
	for _, limit := range []*sim.Number{g.Min, g.Max} {
		if limit != nil {
			low, high = min(low, *limit), max(high, *limit)
		}
	}
	margin := cmp.Or(high-low, 1) / 5
	xOf := func(x sim.Number) vg.Length {
		return track.X(min(max(float64((x-low+margin)/(high-low+2*margin)), 0), 1))
	}
	least, most := g.Ends()
	band := track.Rectangle
	band.Min.X, band.Max.X = xOf(sim.Number(least))-0.5, xOf(sim.Number(most))+0.5
	e.SetColor(allowedBand)
	e.Fill(band.Path())
	dot{colour: okabeIto[rules.Count(!g.Passed)].colour, estimate: g.Estimate}.mark(track, xOf)

	figures, right := e.take(lineHeight), noteStyle()
	shown := metricCell(g.Metric, g.Estimate).Text + ", wanted " + limitsText(g.Metric, g.Limits)
	right.XAlign = text.XRight
	figures.Max.X -= 3
	figures.write(right, shown)
	figures.write(noteStyle(), shorten(e.spell(g.label.side), figures.Size().X-textWidth(right, shown)-10))
}

func changesChart(against *check.Comparison) *chart {
	var dots []dot
	for i, scenario := range against.Scenarios {
		for _, c := range scenario.Changes {
			if c.Metric == sim.WinRate && scenario.State == check.Changed && len(dots) < maxCharted {
				d := c.Difference
				name := label{chartName{c.Side, "a side"}, suiteLabel(scenario.File, i, c.Measure).side}
				dots = append(dots, dot{name, okabeIto[0].colour, inPoints(d), pointsCell(d).String()})
			}
		}
	}
	if dots == nil {
		return nil
	}
	return &chart{file: "changes", source: "After less before, on the same dice", panels: dotPanels(dots),
		Caption: []string{"Changes in win rate, in points, with 95% intervals."}}
}
