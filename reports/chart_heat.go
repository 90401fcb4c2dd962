package reports

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/sim"
)

// heatMap is a grid of rates, from red at 0 through white at one half to blue at 1.
type heatMap struct {
	// title says what the rates are of. Titles may be empty.
	title, rowTitle, columnTitle chartName
	rows, columns                []chartName
	// rate gives that of a cell; nil leaves the cell blank.
	rate func(row, column int) *sim.Estimate
}

const (
	// A grid's cells shrink to fit a phone as far as labelPitch, which a label needs, and beyond it only to fit maxHeatSide.
	labelPitch, maxCellWidth, maxCellHeight vg.Length = 14, 60, 26
	maxHeatSide, maxHeatLabel               vg.Length = 720, 130
	labelGap, keyHeight                     vg.Length = 5, 44
	// A cell this large has room for its figure.
	figuredWidth, figuredHeight vg.Length = 24, 16
)

// heatLayout is where the parts of a heatMap go.
type heatLayout struct {
	heatMap
	cell vg.Point
	// margin is the room for the rows' names across, and for the columns' names up.
	margin vg.Point
	// upright is set if the columns' names fit side by side.
	upright bool
}

// panel draws the map. One with many columns is wider than other panels.
func (h heatMap) panel() picture {
	rows, columns := vg.Length(len(h.rows)), vg.Length(len(h.columns))
	l := heatLayout{heatMap: h, margin: vg.Point{X: widest(h.rows) + labelGap, Y: widest(h.columns) + labelGap}}
	l.cell.X = min(max((panelWidth-l.margin.X)/columns, labelPitch), maxCellWidth, maxHeatSide/columns)
	l.cell.Y = min(max(l.cell.X, labelPitch), maxCellHeight, maxHeatSide/rows)
	if l.upright = l.margin.Y <= l.cell.X; l.upright {
		l.margin.Y = lineHeight + 2
	}
	height := lineHeight*vg.Length(len(h.headings())) + labelGap + l.margin.Y + rows*l.cell.Y + keyHeight
	return picture{max(panelWidth, l.margin.X+columns*l.cell.X), height, l.paint}
}

// widest is the room that some names take, whichever way they are spelt.
func widest(names []chartName) (width vg.Length) {
	for _, name := range names {
		width = max(width, textWidth(nameStyle(), easel{}.spell(name)), textWidth(nameStyle(), easel{raster: true}.spell(name)))
	}
	return min(width, maxHeatLabel)
}

func (h heatMap) headings() (lines []chartName) {
	if h.title.given != "" {
		lines = append(lines, h.title)
	}
	if h.rowTitle.given != "" {
		lines = append(lines, chartName{"Down: " + h.rowTitle.given, "Down: " + h.rowTitle.standIn},
			chartName{"Across: " + h.columnTitle.given, "Across: " + h.columnTitle.standIn})
	}
	return lines
}

func (l heatLayout) paint(e easel) {
	for _, heading := range l.headings() {
		e.take(lineHeight).writeLabel(label{name: heading}, "")
	}
	e.take(labelGap + l.margin.Y)
	grid := e.take(vg.Length(len(l.rows)) * l.cell.Y)
	corner := vg.Point{X: grid.Min.X + l.margin.X, Y: grid.Max.Y}
	centre := func(row, column int) vg.Point {
		return corner.Add(vg.Point{X: (vg.Length(column) + 0.5) * l.cell.X, Y: -(vg.Length(row) + 0.5) * l.cell.Y})
	}
	for row := range l.rows {
		for column := range l.columns {
			l.paintCell(e, centre(row, column), l.rate(row, column))
		}
	}
	// Where cells are smaller than a line of text, only some are named.
	for row := 0; row < len(l.rows); row += int(math.Ceil(float64(labelPitch / l.cell.Y))) {
		e.writeAt(nameStyle(), text.XRight, vg.Point{X: corner.X - labelGap, Y: centre(row, 0).Y}, shorten(e.spell(l.rows[row]), maxHeatLabel))
	}
	for column := 0; column < len(l.columns); column += int(math.Ceil(float64(labelPitch / l.cell.X))) {
		name, at := shorten(e.spell(l.columns[column]), maxHeatLabel), vg.Point{X: centre(0, column).X, Y: corner.Y + labelGap}
		if l.upright {
			e.writeAt(nameStyle(), text.XCenter, at.Add(vg.Point{Y: labelGap}), name)
			continue
		}
		e.Push()
		e.Translate(at)
		e.Rotate(math.Pi / 2)
		e.writeAt(nameStyle(), text.XLeft, vg.Point{}, name)
		e.Pop()
	}
	paintHeatKey(e)
}

func (l heatLayout) paintCell(e easel, centre vg.Point, rate *sim.Estimate) {
	half := l.cell.Scale(0.5)
	if min(l.cell.X, l.cell.Y) >= labelPitch {
		half = half.Sub(vg.Point{X: 0.5, Y: 0.5})
	}
	box := vg.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}
	if rate == nil {
		e.StrokeLine2(draw.LineStyle{Color: neutral, Width: 0.5}, box.Min.X, box.Max.Y, box.Max.X, box.Min.Y)
		return
	}
	value := float64(rate.Value)
	e.SetColor(heat(value))
	e.Fill(box.Path())
	if l.cell.X >= figuredWidth && l.cell.Y >= figuredHeight {
		style := sansStyle(10, ink)
		if value > 0.9 {
			style.Color = paper
		}
		e.writeAt(style, text.XCenter, centre, fixed(100*value, 0))
	}
}

// heat is the colour of a rate.
func heat(rate float64) color.Color {
	const pale = 0xf5
	end, share := okabeIto[0].colour, min(2*math.Abs(rate-0.5), 1)
	if rate < 0.5 {
		end = okabeIto[1].colour
	}
	mix := func(full uint8) uint8 { return uint8(math.Round(pale + share*(float64(full)-pale))) }
	return color.RGBA{mix(end.R), mix(end.G), mix(end.B), 0xff}
}

func paintHeatKey(e easel) {
	const steps, stepWidth, inset = 20, 10, 14
	e.take(10)
	bar := e.take(10)
	xOf := func(step int) vg.Length { return bar.Min.X + inset + vg.Length(step)*stepWidth }
	for step := range steps + 1 {
		e.SetColor(heat(float64(step) / steps))
		e.Fill(vg.Rectangle{Min: vg.Point{X: xOf(step) - stepWidth/2, Y: bar.Min.Y}, Max: vg.Point{X: xOf(step) + stepWidth/2, Y: bar.Max.Y}}.Path())
		if step%5 == 0 {
			e.writeAt(noteStyle(), text.XCenter, vg.Point{X: xOf(step), Y: bar.Min.Y - 9}, whole(100*step/steps)+"%")
		}
	}
}

// writeAt writes a line whose left end, centre or right end is at a point, and level with it.
func (e easel) writeAt(style text.Style, align text.XAlignment, at vg.Point, line string) {
	e.SetColor(style.Color)
	e.FillString(faceOf(style), at.Add(vg.Point{X: vg.Length(align) * textWidth(style, line), Y: -0.35 * style.Font.Size}), line)
}
