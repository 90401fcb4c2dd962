package reports

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/sim"
)

const (
	barsInPanel             = 8
	rateRowHeight vg.Length = 38
	rateBarHeight vg.Length = 14
)

// rateBar is one rate in a chart.
type rateBar struct {
	label  label
	colour color.Color
	rate   sim.Estimate
}

func winRateChart(result *sim.Result) *chart {
	flown := banners(result.Sides)
	var bars []rateBar
	for _, side := range result.Sides {
		bars = append(bars, rateBar{label{name: flown[side.Name].name}, flown[side.Name].colour, side.WinRate})
	}
	if result.DrawRate.Value > 0 {
		bars = append(bars, rateBar{label{name: chartName{given: "draw"}}, neutral, result.DrawRate})
	}
	c := &chart{file: "win-rates", source: chartSource(result), Caption: sampledOnly(result, "The black mark on each bar spans its 95% interval.")}
	// A few sides are judged against the whole scale. Among many, every bar would be a sliver of it.
	peak := 100.0
	if len(result.Sides) > sidesInVerdict {
		peak = 0
		for _, bar := range bars {
			peak = max(peak, 100*float64(bar.rate.High))
		}
	}
	c.panels = ratePanels(bars, peak)
	return c
}

// ratePanels show rates as bars, on a scale that reaches some percentage.
func ratePanels(bars []rateBar, peak float64) (panels []picture) {
	for some := range slices.Chunk(bars, barsInPanel) {
		panels = append(panels, ratePanel(some, peak))
	}
	return panels
}

// ratePanel puts each name above its bar, where it has more room than beside it.
func ratePanel(bars []rateBar, peak float64) picture {
	const axisHeight, halfLabel = 28, 9
	return picture{panelWidth, rateRowHeight*vg.Length(len(bars)) + axisHeight, func(e easel) {
		p := newPlot()
		p.HideY()
		percentAxis(&p.X, peak, 10)
		// gonum leaves no room for the first tick's label.
		area := draw.Crop(e.Canvas, halfLabel, -1, 6, 0)
		p.Draw(area)
		e.Canvas = p.DataCanvas(area)
		for _, bar := range bars {
			bar.paint(e.take(rateRowHeight), p)
		}
	}}
}

func (b rateBar) paint(e easel, p *plot.Plot) {
	e.take(lineHeight+1).writeLabel(b.label, rateCell(b.rate).String())
	track := e.take(rateBarHeight)
	xOf := func(rate sim.Number) vg.Length { return track.X(p.X.Norm(100 * float64(rate))) }
	filled := track.Rectangle
	filled.Max.X = xOf(b.rate.Value)
	e.SetColor(color.Gray{Y: 0xee})
	e.Fill(track.Rectangle.Path())
	e.SetColor(b.colour)
	e.Fill(filled.Path())

	if b.rate.Low == b.rate.High {
		return
	}
	const serif = 4
	low, high, y := xOf(b.rate.Low), xOf(b.rate.High), track.Center().Y
	whisker := draw.LineStyle{Color: color.Black, Width: 1.2}
	e.StrokeLine2(whisker, low, y, high, y)
	e.StrokeLine2(whisker, low, y-serif, low, y+serif)
	e.StrokeLine2(whisker, high, y-serif, high, y+serif)
}
