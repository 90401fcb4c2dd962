package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
)

// newFieldDrawer gives the rows that show the field at each event of one story.
func newFieldDrawer() func(rules.Event) []string {
	painter := fieldPainter{marks: map[identity]string{}, ground: map[string]string{}}
	return func(event rules.Event) []string { return painter.draw(event.Field) }
}

const (
	// widestField is how many squares are drawn across, or down, before stretches with nothing in them are cut short.
	widestField = 22
	keysToALine = 5
	groundMarks = "#~%*+=&@$?"
)

// fieldPainter remembers the marks that it has given out, so that each means one thing throughout a story.
type fieldPainter struct {
	// marks are by fighter, and ground by the status of a zone.
	marks  map[identity]string
	ground map[string]string
	sides  []string
	counts []int
}

// identity tells apart the namesakes of different encounters of a day.
type identity struct{ side, name string }

func whoIs(f rules.Marker) identity { return identity{f.Side, f.Name} }

// strip is a row or column of the drawing: one of squares, or a stretch of them that are all alike.
type strip struct {
	at      int32
	stretch bool
}

func (s strip) label() string {
	if s.stretch {
		return "..."
	}
	return fmt.Sprint(s.at * rules.FeetPerSquare)
}

// strips covers an axis, given the places on it at which there is something.
func strips(places []int32) (all []strip) {
	slices.Sort(places)
	places = slices.Compact(places)
	long := places[len(places)-1]-places[0] >= widestField
	for i, at := range places {
		all = append(all, strip{at: at})
		for next := at + 1; i+1 < len(places) && next < places[i+1]; next++ {
			cut := long && places[i+1]-at > 3
			if all = append(all, strip{next, cut}); cut {
				break
			}
		}
	}
	return all
}

func (p *fieldPainter) draw(field *rules.Field) []string {
	var xs, ys []int32
	for _, f := range field.Fighters {
		xs, ys = append(xs, f.X), append(ys, f.Y)
	}
	for _, zone := range field.Zones {
		xs, ys = append(xs, zone.From.X, zone.To.X), append(ys, zone.From.Y, zone.To.Y)
	}
	if xs == nil {
		return nil
	}
	legend, columns := p.introduce(field), strips(xs)
	cells := [][]string{{"feet"}}
	for _, column := range columns {
		cells[0] = append(cells[0], column.label())
	}
	for _, row := range strips(ys) {
		line := []string{row.label()}
		for _, column := range columns {
			line = append(line, p.square(field, rules.Square{X: column.at, Y: row.at}))
		}
		cells = append(cells, line)
	}
	return append(aligned(cells), legend...)
}

// aligned gives the squares one width, so that the drawing keeps its proportions.
func aligned(cells [][]string) (lines []string) {
	var widths [2]int
	for _, row := range cells {
		for i, text := range row {
			widths[min(i, 1)] = max(widths[min(i, 1)], len(text))
		}
	}
	for _, row := range cells {
		line := fmt.Sprintf("%*s |", widths[0], row[0])
		for _, text := range row[1:] {
			line += fmt.Sprintf(" %*s", widths[1], text)
		}
		lines = append(lines, line)
	}
	return lines
}

// square shows one who stands over one who is out, and either over the ground.
func (p *fieldPainter) square(field *rules.Field, at rules.Square) string {
	shown := "."
	for _, zone := range field.Zones {
		if zone.From.X <= at.X && at.X <= zone.To.X && zone.From.Y <= at.Y && at.Y <= zone.To.Y {
			shown = p.ground[zone.Status]
		}
	}
	for _, f := range field.Fighters {
		switch {
		case f.Square != at:
		case f.Out:
			shown = strings.ToLower(p.marks[whoIs(f)])
		case f.Aloft:
			return "^" + p.marks[whoIs(f)]
		default:
			return p.marks[whoIs(f)]
		}
	}
	return shown
}

// introduce gives a mark to whatever has none, and returns the lines that explain those.
func (p *fieldPainter) introduce(field *rules.Field) []string {
	var keys []string
	first := len(p.marks) == 0
	for _, f := range field.Fighters {
		if p.marks[whoIs(f)] != "" {
			continue
		}
		if !slices.Contains(p.sides, f.Side) {
			p.sides, p.counts = append(p.sides, f.Side), append(p.counts, 0)
		}
		side := slices.Index(p.sides, f.Side)
		p.counts[side]++
		p.marks[whoIs(f)] = fmt.Sprint(strings.Repeat(string(rune('A'+side%26)), 1+side/26), p.counts[side])
		keys = append(keys, p.marks[whoIs(f)]+" "+f.Name)
	}
	for _, zone := range field.Zones {
		if n := len(p.ground); p.ground[zone.Status] == "" {
			p.ground[zone.Status] = strings.Repeat(string(groundMarks[n%len(groundMarks)]), 1+n/len(groundMarks))
			keys = append(keys, p.ground[zone.Status]+" "+zone.Status)
		}
	}
	if keys == nil {
		return nil
	}
	var lines []string
	for some := range slices.Chunk(keys, keysToALine) {
		lines = append(lines, strings.Join(some, ", "))
	}
	if first {
		lines = append(lines, "A small letter is out of the fight, and ^ is in the air.")
	}
	return lines
}
