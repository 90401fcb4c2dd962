package reports

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/value"
)

func abilityColour(homebrew bool) color.Color {
	if homebrew {
		return okabeIto[1].colour
	}
	return okabeIto[0].colour
}

func (p valuePage) prices() section {
	if len(p.Abilities) == 0 || p.Abilities[0].Price == nil {
		return section{}
	}
	first := p.Abilities[0].Price
	s := section{Heading: "Fair price", Table: &grid{Header: []string{"Ability", "Measured against", "Price"}, Names: 2},
		Notes: []string{fmt.Sprintf("In %s: how many it takes to do as much for %s without the ability. Between whole scores the gain is taken as even.",
			first.Currency, p.Creature)}}
	if first.Book != nil {
		s.Table.Header = append(s.Table.Header, "Book's price")
	} else {
		s.Notes = append(s.Notes, "The book has no price for an ability in "+first.Currency+".")
	}
	var dots []dot
	for i, a := range p.abilities {
		for _, q := range a.Price.Quotes {
			row := []cell{{Text: a.String()}, {Text: q.Against}, quoteCell(q)}
			if len(p.Scenarios) > 1 {
				row[1].Aside = "(" + q.Scenario + ")"
			}
			if a.Price.Book != nil {
				row = append(row, cell{Text: whole(*a.Price.Book)})
			}
			if s.Table.add(row...); q.Scale != value.Useless {
				against := chartName{strings.TrimSuffix(strings.Replace(row[1].String(), " (", ", ", 1), ")"), "another"}
				dots = append(dots, dot{label{abilityName(a.Named, i), against}, abilityColour(a.Homebrew), q.Amount, row[2].String()})
			}
		}
		if a.Price.Book != nil {
			dots = append(dots, dot{label{abilityName(a.Named, i), chartName{given: "the book"}}, neutral, sim.Exactly(float64(*a.Price.Book)), whole(*a.Price.Book)})
		}
	}
	if s.Chart = p.dots("price", dots); s.Chart != nil {
		s.Chart.Caption[0] = "In " + shorten(Plain(first.Currency), panelWidth*3/4) + "."
	}
	return s
}

func (p valuePage) tiers() []section {
	if p.Tiers == nil {
		return nil
	}
	var base []string
	for _, n := range p.Tiers.Base {
		base = append(base, n.String())
	}
	header := []string{"Tier", "Ability", "Value", "Place", "Book's price"}
	s := section{Heading: "Tiers", Table: &grid{Names: 2}, Notes: []string{
		fmt.Sprintf("Each is given alone to %s, which has %s. Its value is in %s.", p.Creature, cmp.Or(inProse(base), "no other ability"), p.unit()),
		"Of the built-in abilities that clearly help, S is the best tenth, A the next fifth, B the rest of the upper half, and C and D the lower quarters."}}
	var shown []value.Entry
	var idle []string
	for _, e := range p.Tiers.Entries {
		if e.Tier == value.NoEffect && !e.Valued {
			idle = append(idle, e.String())
			continue
		}
		name := cell{Text: e.String()}
		if e.Homebrew {
			name.Aside = "(homebrew)"
		} else if e.Valued {
			name.Aside = "(valued)"
		}
		row := []cell{{Text: string(e.Tier)}, name, changeIn(p.Measure, e.Value), placeCell(e)}
		if e.Book != nil {
			row = append(row, cell{Text: whole(*e.Book)})
		}
		s.Table.Header = header[:len(row)]
		s.Table.add(row...)
		shown = append(shown, e)
	}
	if shown != nil {
		s.Chart = &chart{file: "tiers", source: p.source(), panels: []picture{p.tierPanel(shown)}, Caption: p.chartCaption()}
		if idle != nil {
			s.Chart.Caption = append(s.Chart.Caption, fmt.Sprintf("Left out: %d with no effect here.", len(idle)))
		}
	}
	rest := section{Heading: "Not in the tiers"}
	if idle != nil {
		rest.Items = []string{"no effect here: " + strings.Join(idle, ", ")}
	}
	for i, skipped := range p.Tiers.Skipped {
		alike := func(other value.Skipped) bool { return other.Why == skipped.Why }
		if slices.IndexFunc(p.Tiers.Skipped, alike) < i {
			continue
		}
		var names []string
		for _, other := range p.Tiers.Skipped[i:] {
			if alike(other) {
				names = append(names, other.String())
			}
		}
		rest.Items = append(rest.Items, skipped.Why+": "+strings.Join(names, ", "))
	}
	return []section{s, rest}
}

// tierPanel has a bar for each entry, under the heading of its tier.
func (p valuePage) tierPanel(entries []value.Entry) picture {
	const axisHeight, names, figures, heading = 26, 150, 42, 22
	var low, high float64
	height := vg.Length(axisHeight)
	for i, entry := range entries {
		on := p.onAxis(entry.Value)
		low, high, height = min(low, float64(on.Low)), max(high, float64(on.High)), height+lineHeight
		if i == 0 || entry.Tier != entries[i-1].Tier {
			height += heading
		}
	}
	return picture{panelWidth, height, func(e easel) {
		axes := newPlot()
		axes.HideY()
		scaleAxis(&axes.X, low, high, 6, false)
		area := draw.Crop(e.Canvas, names, -figures, 6, 0)
		axes.Draw(area)
		area = axes.DataCanvas(area)
		xOf := func(x sim.Number) vg.Length { return area.X(axes.X.Norm(float64(x))) }
		for i, entry := range entries {
			if i == 0 || entry.Tier != entries[i-1].Tier {
				e.take(heading - lineHeight)
				band := e.take(lineHeight)
				band.StrokeLine2(draw.LineStyle{Color: ruling, Width: 0.8}, band.Min.X, band.Max.Y+2, band.Max.X, band.Max.Y+2)
				band.write(noteStyle(), "Tier: "+string(entry.Tier))
			}
			p.paintEntry(e.take(lineHeight), entry, names, xOf)
		}
	}}
}

func (p valuePage) paintEntry(row easel, entry value.Entry, names vg.Length, xOf func(sim.Number) vg.Length) {
	const inset = 3
	colour, mark := color.Color(okabeIto[5].colour), ""
	if entry.Valued {
		row.SetColor(color.Gray{Y: 0xee})
		row.Fill(row.Rectangle.Path())
		if colour = abilityColour(entry.Homebrew); entry.Homebrew {
			mark = " (yours)"
		}
	}
	name := row.spell(chartName{entry.String(), fmt.Sprint("place ", entry.Place)})
	row.write(sansStyle(11, ink), shorten(name, names-textWidth(nameStyle(), mark))+mark)
	figure := sansStyle(11, ink)
	figure.XAlign = text.XRight
	row.Max.X -= inset
	row.write(figure, changeIn(p.Measure, entry.Value).Text)

	on, y := p.onAxis(entry.Value), row.Center().Y
	row.SetColor(colour)
	row.Fill(vg.Rectangle{Min: vg.Point{X: xOf(0), Y: row.Min.Y + inset}, Max: vg.Point{X: xOf(on.Value), Y: row.Max.Y - inset}}.Path())
	row.StrokeLine2(draw.LineStyle{Color: faintInk, Width: 0.5}, xOf(0), row.Min.Y, xOf(0), row.Max.Y)
	row.StrokeLine2(draw.LineStyle{Color: color.Black, Width: 1.2}, xOf(on.Low), y, xOf(on.High), y)
}
