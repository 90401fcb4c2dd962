package reports

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim"
)

const (
	coursePanelHeight vg.Length = 130
	// maxCoursePanels bounds the picture of a large party; the table has all the rest.
	maxCoursePanels = 48
)

// stepLabel numbers a step, so that the chart of resources can refer to it.
func stepLabel(i int, step sim.Step) label {
	return label{name: chartName{fmt.Sprint(i+1, ". ", step.Name), fmt.Sprint(i+1, ". ", step.Kind)}}
}

func survivalChart(result *sim.Result) *chart {
	var bars []rateBar
	for i, step := range result.Day.Steps {
		bars = append(bars, rateBar{stepLabel(i, step), stepColour(step), step.SurvivalRate})
	}
	c := &chart{file: "survival", source: chartSource(result),
		Caption: append([]string{"Each bar is the share of days that go on after a step."}, sampledOnly(result, "The black mark on it spans its 95% interval.")...)}
	c.panels = ratePanels(bars, 100)
	return c
}

func stepColour(step sim.Step) color.Color {
	if step.Kind == rules.Fighting {
		return okabeIto[0].colour
	}
	return neutral
}

func resourcesChart(result *sim.Result) *chart {
	day := result.Day
	c := &chart{file: "resources", source: chartSource(result), Caption: append([]string{"Means after each step.",
		"Step 0 is the start. Encounters are blue, and other steps grey."}, sampledOnly(result, "The black marks span 95% intervals.")...)}
	for i, resource := range day.Resources[:min(len(day.Resources), maxCoursePanels)] {
		title := label{chartName{resourceName(resource), string(resource.Kind)}, chartName{resource.Member, "a member"}}
		c.panels = append(c.panels, coursePanel(title, day, i))
	}
	if len(day.Resources) > maxCoursePanels {
		c.Caption = append(c.Caption, fmt.Sprintf("These are the first %d of %d.", maxCoursePanels, len(day.Resources)))
	}
	var key []string
	for i, step := range day.Steps {
		key = append(key, fmt.Sprint(i+1, " ", step.Kind))
	}
	for some := range slices.Chunk(key, 4) {
		c.Caption = append(c.Caption, strings.Join(some, ", ")+".")
	}
	return c
}

// coursePanel follows one resource through the day.
func coursePanel(title label, day *sim.Day, resource int) picture {
	start := float64(day.Resources[resource].Start)
	means, peak := []sim.Estimate{sim.Exactly(start)}, max(start, 1)
	for _, step := range day.Steps {
		if step.Left != nil {
			means = append(means, step.Left[resource].Mean)
			peak = max(peak, float64(step.Left[resource].Mean.High))
		}
	}
	return picture{panelWidth, coursePanelHeight, func(e easel) {
		e.take(lineHeight+6).writeLabel(title, "")
		p, steps, rise := newPlot(), len(day.Steps), roundStep(peak, 4)
		top := rise * int64(math.Ceil(peak/float64(rise)))
		p.Add(gridLines())
		p.X.Min, p.X.Max, p.X.Tick.Marker = -0.3, float64(steps)+0.3, wholeTicks(0, int64(steps), roundStep(float64(steps), 12), "")
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker = 0, float64(top), wholeTicks(0, top, rise, "")
		area := draw.Crop(e.Canvas, 0, -4, 8, 0)
		p.Draw(area)
		paintCourse(p.DataCanvas(area), p, means, day.Steps)
	}}
}

func paintCourse(canvas draw.Canvas, p *plot.Plot, means []sim.Estimate, steps []sim.Step) {
	at := func(step int, amount sim.Number) vg.Point {
		return vg.Point{X: canvas.X(p.X.Norm(float64(step))), Y: canvas.Y(p.Y.Norm(float64(amount)))}
	}
	var line []vg.Point
	for i, mean := range means {
		line = append(line, at(i, mean.Value))
	}
	canvas.StrokeLines(draw.LineStyle{Color: neutral, Width: 1.2}, line)
	for i, mean := range means {
		dot := draw.GlyphStyle{Color: neutral, Radius: 3, Shape: draw.CircleGlyph{}}
		if i > 0 {
			dot.Color = stepColour(steps[i-1])
		}
		canvas.DrawGlyphNoClip(dot, line[i])
		low, high, serif := at(i, mean.Low), at(i, mean.High), vg.Point{X: 5}
		canvas.StrokeLines(draw.LineStyle{Color: color.Black, Width: 0.8},
			[]vg.Point{low, high}, []vg.Point{low.Sub(serif), low.Add(serif)}, []vg.Point{high.Sub(serif), high.Add(serif)})
	}
}
