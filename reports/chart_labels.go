package reports

import (
	"image/color"
	"sort"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const lineHeight vg.Length = 16

// easel is the part of a picture that is being drawn.
type easel struct {
	draw.Canvas
	// raster is set for a PNG, which has only the built-in font. An SVG's reader brings its own.
	raster bool
}

// chartName is a user's name for something, and what a PNG calls it if the font cannot spell that.
type chartName struct{ given, standIn string }

// label heads a bar or a panel: a name and, for a combatant, its side.
type label struct{ name, side chartName }

func sansStyle(size vg.Length, colour color.Color) text.Style {
	return text.Style{Color: colour, Handler: plot.DefaultTextHandler, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}}
}

func headingStyle() text.Style { return sansStyle(16, ink) }
func nameStyle() text.Style    { return sansStyle(12, ink) }
func noteStyle() text.Style    { return sansStyle(11, faintInk) }

// take cuts a strip off the top.
func (e *easel) take(height vg.Length) easel {
	strip := *e
	e.Max.Y -= height
	strip.Min.Y = e.Max.Y
	return strip
}

// write puts one line at the top left, or at the top right if the style is aligned so.
func (e easel) write(style text.Style, line string) {
	const baseline = 12
	at := vg.Point{X: e.Min.X - vg.Length(style.XAlign)*(e.Size().X-textWidth(style, line)), Y: e.Max.Y - baseline}
	e.SetColor(style.Color)
	e.FillString(faceOf(style), at, line)
}

// writeLabel writes a figure on the right, and as much of the label as fits on the left.
func (e easel) writeLabel(l label, figure string) {
	// Browsers kern less tightly than gonum measures, so the figure keeps off the edge.
	const gap, edge = 10, 3
	e.Max.X -= edge
	figureStyle := sansStyle(11, ink)
	figureStyle.XAlign = text.XRight
	e.write(figureStyle, figure)

	room := e.Size().X - textWidth(figureStyle, figure) - gap
	name, side := e.spell(l.name), e.spell(l.side)
	if side != "" {
		side = " (" + shorten(side, max(room/4, room-textWidth(nameStyle(), name+" ()"))) + ")"
	}
	e.write(nameStyle(), shorten(name, room-textWidth(nameStyle(), side))+side)
}

func (e easel) spell(name chartName) string {
	given := Plain(name.given)
	// The rasteriser would draw Hebrew, which the font has, from left to right.
	if e.raster && strings.ContainsFunc(given, func(r rune) bool { return !inFont(r) || unicode.Is(unicode.Hebrew, r) }) {
		return name.standIn
	}
	return given
}

// shorten cuts from the middle, because copies of a creature differ only at the end.
func shorten(name string, room vg.Length) string {
	if textWidth(nameStyle(), name) <= room {
		return name
	}
	letters := []rune(name)
	keep := func(n int) string { return string(letters[:n-n/3]) + "…" + string(letters[len(letters)-n/3:]) }
	tooMany := sort.Search(len(letters), func(n int) bool { return textWidth(nameStyle(), keep(n)) > room })
	return keep(max(0, tooMany-1))
}

// textWidth allows a wide cell for each letter that a reader's own fonts will have to supply.
func textWidth(style text.Style, line string) vg.Length {
	var foreign vg.Length
	known := strings.Map(func(r rune) rune {
		if inFont(r) {
			return r
		}
		foreign += 1.25 * style.Font.Size
		return -1
	}, line)
	return style.Width(known) + foreign
}

func inFont(r rune) bool {
	if r <= unicode.MaxASCII {
		return true
	}
	glyph, err := faceOf(nameStyle()).Face.GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

func faceOf(style text.Style) font.Face {
	return style.Handler.Cache().Lookup(style.Font, style.Font.Size)
}
