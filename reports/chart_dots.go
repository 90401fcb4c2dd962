package reports

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/sim"
)

// dot is one named estimate, which may be below 0.
type dot struct {
	label  label
	colour color.Color
	// estimate is in the unit of the axis, and figure is how it is written.
	estimate sim.Estimate
	figure   string
}

const dotRowHeight vg.Length = 32

// dotPanels show estimates with their intervals, on one scale that has 0 marked.
func dotPanels(dots []dot) (panels []picture) {
	var low, high float64
	for _, d := range dots {
		low, high = min(low, float64(d.estimate.Low)), max(high, float64(d.estimate.High))
	}
	const axisHeight, halfLabel = 28, 14
	for some := range slices.Chunk(dots, barsInPanel) {
		panels = append(panels, picture{panelWidth, dotRowHeight*vg.Length(len(some)) + axisHeight, func(e easel) {
			p := newPlot()
			p.HideY()
			scaleAxis(&p.X, low, high, 6, false)
			area := draw.Crop(e.Canvas, halfLabel, -1, 6, 0)
			p.Draw(area)
			e.Canvas = p.DataCanvas(area)
			for _, d := range some {
				row := e.take(dotRowHeight)
				row.take(lineHeight+1).writeLabel(d.label, d.figure)
				d.paint(row, func(x sim.Number) vg.Length { return row.X(p.X.Norm(float64(x))) })
			}
		}})
	}
	return panels
}

func (d dot) paint(e easel, xOf func(sim.Number) vg.Length) {
	const tick = 7
	y := e.Center().Y + 1
	e.StrokeLine2(draw.LineStyle{Color: faintInk, Width: 0.8}, xOf(0), y-tick, xOf(0), y+tick)
	d.mark(e, xOf)
}

// mark draws the dot and its interval on a pale line.
func (d dot) mark(e easel, xOf func(sim.Number) vg.Length) {
	const serif = 4
	y, low, high := e.Center().Y+1, xOf(d.estimate.Low), xOf(d.estimate.High)
	e.StrokeLine2(draw.LineStyle{Color: ruling, Width: 0.5}, e.Min.X, y, e.Max.X, y)
	e.StrokeLines(draw.LineStyle{Color: d.colour, Width: 1.6}, []vg.Point{{X: low, Y: y}, {X: high, Y: y}},
		[]vg.Point{{X: low, Y: y - serif}, {X: low, Y: y + serif}}, []vg.Point{{X: high, Y: y - serif}, {X: high, Y: y + serif}})
	e.DrawGlyphNoClip(draw.GlyphStyle{Color: d.colour, Radius: 3.2, Shape: draw.CircleGlyph{}}, vg.Point{X: xOf(d.estimate.Value), Y: y})
}
