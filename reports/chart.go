package reports

import (
	"bytes"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

const (
	// panelWidth is about that of a phone, where a panel's text is then shown at its own size.
	panelWidth   vg.Length = 360
	posterMargin vg.Length = 14
	pngDPI                 = 144
)

// chart is a set of panels of one width. More names make more panels, never smaller ones.
type chart struct {
	// file is the name that it is saved under, less the extension.
	file string
	// source follows the scenario's name on a saved chart, which may be sent on without its page.
	source string
	// Caption is sentences that each fit across a panel.
	Caption []string
	panels  []picture
	// columns, if set, is the least number of panels across a saved chart.
	columns int
}

// picture is something that can be drawn as SVG or as PNG.
type picture struct {
	width, height vg.Length
	paint         func(easel)
}

// poster lays the panels out in columns, under a heading and above the caption.
func (c *chart) poster(heading, scenario string) picture {
	var stacked vg.Length
	width := panelWidth
	for _, panel := range c.panels {
		stacked, width = stacked+panel.height, max(width, panel.width)
	}
	// As many columns as leave it taller than it is wide.
	columns := max(1, c.columns, int(math.Sqrt(float64(stacked/width))))
	rows := slices.Collect(slices.Chunk(c.panels, columns))
	const headLines = 3.5
	height := 2*posterMargin + lineHeight*(headLines+vg.Length(len(c.Caption)))
	for _, row := range rows {
		height += tallest(row)
	}
	return picture{vg.Length(columns)*(width+posterMargin) + posterMargin, height, func(e easel) {
		e.SetColor(paper)
		e.Fill(e.Rectangle.Path())
		e.Canvas = draw.Crop(e.Canvas, posterMargin, -posterMargin, posterMargin, -posterMargin)
		room := e.Size().X * nameStyle().Font.Size / headingStyle().Font.Size
		e.take(lineHeight*1.2).write(headingStyle(), shorten(e.spell(chartName{heading, c.file}), room))
		e.take(lineHeight).writeLabel(label{name: chartName{given: scenario}}, "")
		e.take(lineHeight*1.3).write(noteStyle(), c.source)
		for _, row := range rows {
			strip := e.take(tallest(row))
			for _, panel := range row {
				strip.Min.Y, strip.Max.X = strip.Max.Y-panel.height, strip.Min.X+panel.width
				panel.paint(strip)
				strip.Min.X = strip.Max.X + posterMargin
			}
		}
		for _, sentence := range c.Caption {
			e.take(lineHeight).write(noteStyle(), sentence)
		}
	}}
}

func tallest(panels []picture) (height vg.Length) {
	for _, panel := range panels {
		height = max(height, panel.height)
	}
	return height
}

func (p picture) writeSVG(w io.Writer) error {
	canvas := vgsvg.New(p.width, p.height)
	p.paint(easel{Canvas: draw.New(canvas)})
	var image bytes.Buffer
	if _, err := canvas.WriteTo(&image); err != nil {
		return err
	}
	// Few readers have Liberation Sans; Arial and Helvetica have the same widths.
	const family = `style="font-family:Liberation Sans`
	_, err := io.WriteString(w, strings.ReplaceAll(image.String(), family, family+",Arial,Helvetica,sans-serif"))
	return err
}

func (p picture) writePNG(w io.Writer) error {
	canvas := vgimg.NewWith(vgimg.UseWH(p.width, p.height), vgimg.UseDPI(pngDPI))
	p.paint(easel{Canvas: draw.New(canvas), raster: true})
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return encoder.Encode(w, canvas.Image())
}

// newPlot is an empty plot in the house style.
func newPlot() *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Padding, axis.Tick.Length = 1, 3
		axis.Color, axis.Tick.Color = faintInk, faintInk
		axis.Tick.Label.Font, axis.Tick.Label.Color = noteStyle().Font, faintInk
	}
	return p
}

// gridLines are pale lines from the ticks of the vertical axis.
func gridLines() *plotter.Grid {
	return &plotter.Grid{Horizontal: draw.LineStyle{Color: ruling, Width: 0.5}}
}

// roundStep is the least of 1, 2, 5, 10, 20... that crosses span in at most so many steps.
func roundStep(span float64, steps int) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range []int64{power, 2 * power, 5 * power} {
			if float64(step)*float64(steps) >= span {
				return step
			}
		}
	}
}

// percentAxis runs an axis from 0 to the first round percentage at or past peak, which it returns.
func percentAxis(axis *plot.Axis, peak float64, steps int) int64 {
	peak = min(max(peak, 1), 100)
	step := roundStep(peak, steps)
	top := step * int64(math.Ceil(peak/float64(step)))
	axis.Min, axis.Max, axis.Tick.Marker = 0, float64(top), wholeTicks(0, top, step, "%")
	return top
}

// wholeTicks marks the multiples of step: gonum's own ticks would offer round 2.5.
func wholeTicks(from, to, step int64, unit string) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	for at := floorTo(from+step-1, step); at <= to; at += step {
		ticks = append(ticks, plot.Tick{Value: float64(at), Label: whole(at) + unit})
	}
	return ticks
}

// floorTo is the greatest multiple of step that does not exceed n.
func floorTo(n, step int64) int64 { return n - (n%step+step)%step }
