package reports

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/sim"
)

// curves are some estimates that change along one axis. Each is a line in the band of its interval.
type curves struct {
	// title says what is measured, and along what it changes with.
	title, along chartName
	lines        []curve
	// percent shows fractions as percentages, and whole makes that axis run from 0% to 100%.
	percent, whole bool
	// level, if set, is ruled across the plot, and mark is ruled up it.
	level, mark *float64
	// places, if set, name the points 0, 1, 2... along the axis.
	places []string
	// top is a value that the axis must reach, so that panels can share a scale.
	top float64
}

// curve is one line. Each is named in a key, unless its name is empty.
type curve struct {
	name   chartName
	colour color.Color
	// points are in rising order.
	points []curvePoint
}

type curvePoint struct {
	x float64
	y sim.Estimate
}

// dashes tell lines apart where colour cannot: in print, or where they lie on each other.
var dashes = [][]vg.Length{nil, {6, 2}, {2, 2}, {6, 2, 2, 2}}

const (
	curvesHeight vg.Length = 190
	// maxDots is the most points on a line that are each marked.
	maxDots = 40
)

func (c curves) panel() picture {
	named := slices.DeleteFunc(slices.Clone(c.lines), func(line curve) bool { return line.name.given == "" })
	head := lineHeight + 6
	if c.title.given == "" {
		head = 10
	}
	return picture{panelWidth, head + curvesHeight + lineHeight*vg.Length(1+len(named)) + 6, func(e easel) {
		e.take(head).writeLabel(label{name: c.title}, "")
		p, area := c.plot(), e.take(curvesHeight)
		area.Canvas = draw.Crop(area.Canvas, 0, -12, 0, 0)
		p.Draw(area.Canvas)
		c.paint(p.DataCanvas(area.Canvas), p)
		foot := e.take(lineHeight)
		e.writeAt(noteStyle(), text.XCenter, foot.Center(), shorten(e.spell(c.along), panelWidth))
		for i, line := range c.lines {
			if line.name.given != "" {
				const sample = 26
				row := e.take(lineHeight)
				e.StrokeLine2(line.style(i), row.Min.X, row.Center().Y, row.Min.X+sample-6, row.Center().Y)
				row.Min.X += sample
				row.writeLabel(label{name: line.name}, "")
			}
		}
	}}
}

func (line curve) style(i int) draw.LineStyle {
	return draw.LineStyle{Color: line.colour, Width: 1.6, Dashes: dashes[i%len(dashes)]}
}

func (c curves) plot() *plot.Plot {
	var xs []float64
	ys := []float64{0, c.top}
	for _, line := range c.lines {
		for _, point := range line.points {
			xs, ys = append(xs, point.x), append(ys, float64(point.y.Low), float64(point.y.High))
		}
	}
	if c.whole {
		ys = append(ys, 1)
	}
	if c.level != nil {
		ys = append(ys, *c.level)
	}
	p := newPlot()
	p.Add(gridLines())
	scaleAxis(&p.Y, slices.Min(ys), slices.Max(ys), 5, c.percent)
	if len(xs) == 0 {
		xs = []float64{0}
	}
	first, last := slices.Min(xs), slices.Max(xs)
	step := fineStep(last-first, 8)
	if !slices.ContainsFunc(xs, func(x float64) bool { return x != math.Trunc(x) }) {
		step = max(step, 1)
	}
	pad := cmp.Or(last-first, 1) / 40
	p.X.Min, p.X.Max, p.X.Tick.Marker = first-pad, last+pad, stepTicks(first, last, step, false)
	if c.places != nil {
		const margin = 0.25
		var ticks plot.ConstantTicks
		for i, place := range c.places {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: place})
		}
		p.X.Min, p.X.Max, p.X.Tick.Marker = -margin, float64(len(ticks)-1)+margin, ticks
	}
	return p
}

func (c curves) paint(canvas draw.Canvas, p *plot.Plot) {
	at := func(x float64, y sim.Number) vg.Point {
		return vg.Point{X: canvas.X(p.X.Norm(x)), Y: canvas.Y(p.Y.Norm(float64(y)))}
	}
	rule := draw.LineStyle{Color: ink, Width: 0.7, Dashes: []vg.Length{3, 3}}
	if c.level != nil {
		canvas.StrokeLines(rule, []vg.Point{at(p.X.Min, sim.Number(*c.level)), at(p.X.Max, sim.Number(*c.level))})
	}
	if c.mark != nil {
		canvas.StrokeLines(rule, []vg.Point{at(*c.mark, sim.Number(p.Y.Min)), at(*c.mark, sim.Number(p.Y.Max))})
	}
	for i, line := range c.lines {
		var middle, lows, highs []vg.Point
		for _, point := range line.points {
			middle, lows, highs = append(middle, at(point.x, point.y.Value)), append(lows, at(point.x, point.y.Low)), append(highs, at(point.x, point.y.High))
		}
		wash := color.NRGBAModel.Convert(line.colour).(color.NRGBA)
		wash.A = 0x40
		slices.Reverse(highs)
		canvas.FillPolygon(wash, append(lows, highs...))
		canvas.StrokeLines(line.style(i), middle)
		for _, dot := range middle {
			if len(middle) <= maxDots {
				canvas.DrawGlyphNoClip(draw.GlyphStyle{Color: line.colour, Radius: 2.2, Shape: draw.CircleGlyph{}}, dot)
			}
		}
	}
}

// fineStep is roundStep for a span that may be less than 1.
func fineStep(span float64, steps int) float64 {
	const scale = 1e6
	if !(span > 0) {
		return 1
	}
	return float64(roundStep(min(span, 1e11)*scale, steps)) / scale
}

// scaleAxis runs an axis between round numbers that take in low and high.
func scaleAxis(axis *plot.Axis, low, high float64, steps int, percent bool) {
	const slack = 1e-9
	if high <= low {
		high = low + 1
	}
	step := fineStep(high-low-slack, steps)
	axis.Min, axis.Max = step*math.Floor(low/step+slack), step*math.Ceil(high/step-slack)
	axis.Max = max(axis.Max, axis.Min+step)
	axis.Tick.Marker = stepTicks(axis.Min, axis.Max, step, percent)
}

// stepTicks marks the multiples of a step that need not be whole.
func stepTicks(from, to, step float64, percent bool) (ticks plot.ConstantTicks) {
	const slack, decimals = 1e-9, 6
	for n := math.Ceil(from/step - slack); n <= to/step+slack; n++ {
		tick := plot.Tick{Value: min(max(n*step, from), to), Label: trimZeros(fixed(n*step, decimals))}
		if percent {
			tick.Label = trimZeros(fixed(100*n*step, decimals)) + "%"
		}
		ticks = append(ticks, tick)
	}
	return ticks
}
