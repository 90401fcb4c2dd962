package reports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/systems"
)

// tabledEdges are those that the tables show; the charts show them all.
var tabledEdges = []int{-8, -4, -2, -1, 0, 1, 2, 4, 8}

// nearEven is the greatest edge, either way, of a match that is about even.
const nearEven = 2

const edgeNote = "The edge is the attacker's points less the defender's."

func signedEdge(edge int) string { return plus(float64(edge), fmt.Sprint(edge)) }

func pointsText(chance sim.Number) string { return trimZeros(percent(100*float64(chance), 2)) }
func chanceText(chance sim.Number) string { return pointsText(chance) + "%" }

func percentagePoints(chance sim.Number) string {
	if pointsText(chance) == "1" {
		return "1 percentage point"
	}
	return pointsText(chance) + " percentage points"
}

func overEdges(roll *systems.Roll, read func(systems.Point) sim.Number) (points []curvePoint) {
	for _, point := range roll.Points {
		points = append(points, curvePoint{float64(point.Edge), sim.Exactly(float64(read(point)))})
	}
	return points
}

func edgePanel(title string, lines []curve, top float64) picture {
	return curves{title: chartName{given: title}, along: chartName{given: "edge, in points"}, lines: lines, percent: true, top: top}.panel()
}

// rollSection tables one chance at each edge, and gives its curve for each system.
func (p systemsPage) rollSection(heading, file string, read func(systems.Point) sim.Number) (section, []curve) {
	s := section{Heading: heading, Table: p.bySystem("Edge"), Chart: &chart{file: file, source: "exact", Caption: []string{edgeNote}}}
	for _, edge := range tabledEdges {
		s.Table.add(p.row(func(_ int, s systems.System) cell { return cell{Text: chanceText(read(s.Roll.At(edge)))} }, signedEdge(edge))...)
	}
	return s, p.lines(func(_ int, s systems.System) []curvePoint { return overEdges(s.Roll, read) })
}

func (p systemsPage) successSection() section {
	s, lines := p.rollSection("The roll: chance of success", "success", func(point systems.Point) sim.Number { return point.Success })
	s.Chart.panels = []picture{edgePanel("chance that the roll succeeds", lines, 1)}
	s.Notes = []string{edgeNote + " Between equals, an attack roll succeeds " +
		p.each(func(_ int, s systems.System) string {
			return chanceText(s.Roll.At(0).Success) + " of the time in " + s.Name
		}) + "."}
	for _, system := range p.Systems {
		roll := system.Roll
		top, bottom := "is never certain, at "+chanceText(roll.Ceiling)+" at most", "is never impossible, at "+chanceText(roll.Floor)+" at least"
		if roll.CertainFrom != nil {
			top = "is certain from an edge of " + signedEdge(*roll.CertainFrom)
		}
		if roll.ImpossibleFrom != nil {
			bottom = "is impossible at " + signedEdge(*roll.ImpossibleFrom) + " and below"
		}
		s.Items = append(s.Items, fmt.Sprintf("In %s, success %s, and %s.", system.Name, top, bottom))
	}
	return s
}

func (p systemsPage) worthSection() section {
	s, lines := p.rollSection("The roll: what +1 is worth", "plus-one", func(point systems.Point) sim.Number { return point.Worth })
	s.Notes = []string{fmt.Sprintf("The chance of success that one more point adds, at edges from %d to +%d.", -systems.Reach, systems.Reach)}
	s.Chart.columns, s.Chart.Caption = len(lines), append(s.Chart.Caption, "Each dot is what one more point adds to the chance of success.")
	var peak float64
	for _, line := range lines {
		for _, point := range line.points {
			peak = max(peak, float64(point.y.Value))
		}
	}
	for i, system := range p.Systems {
		// The lines would lie on each other, so each has a panel, which names it.
		lines[i].name = chartName{}
		s.Chart.panels = append(s.Chart.panels, edgePanel(system.Name, lines[i:i+1], peak))
		s.Items = append(s.Items, "In "+system.Name+", "+worthReading(system.Roll))
	}
	return s
}

func worthReading(roll *systems.Roll) string {
	adds := func(point systems.Point) bool { return point.Worth > 0 }
	first, last := slices.IndexFunc(roll.Points, adds), len(roll.Points)-1
	if first < 0 {
		return "a point adds nothing at any of these edges."
	}
	for !adds(roll.Points[last]) {
		last--
	}
	live, byWorth := roll.Points[first:last+1], func(a, b systems.Point) int { return cmp.Compare(a.Worth, b.Worth) }
	least, most := slices.MinFunc(live, byWorth), slices.MaxFunc(live, byWorth)
	span := fmt.Sprintf("from an edge of %s to %s", signedEdge(live[0].Edge), signedEdge(live[len(live)-1].Edge))
	if least.Worth == most.Worth {
		return fmt.Sprintf("a point adds a steady %s %s.", percentagePoints(most.Worth), span)
	}
	return fmt.Sprintf("a point is uneven: %s it adds as much as %s (at %s) and as little as %s (at %s).",
		span, percentagePoints(most.Worth), signedEdge(most.Edge), pointsText(least.Worth), signedEdge(least.Edge))
}

// worthVerdict compares the mean worth of a point about an even match.
func (p systemsPage) worthVerdict() string {
	return "Near an even match, +1 adds " + p.each(func(i int, s systems.System) string {
		worth := (s.Roll.At(nearEven).Success - s.Roll.At(-nearEven).Success) / (2 * nearEven)
		if i == 0 {
			return percentagePoints(worth) + " in " + s.Name
		}
		return pointsText(worth) + " in " + s.Name
	}) + "."
}

func (p systemsPage) specialsSection() section {
	edges := []int{-8, -4, 0, 4, 8}
	s := section{Heading: "The roll: special results", Table: &grid{Header: []string{"System", "Result"}, Names: 2},
		Chart: &chart{file: "special-results", columns: len(p.Systems), source: "exact", Caption: []string{edgeNote}}}
	for _, edge := range edges {
		s.Table.Header = append(s.Table.Header, "At "+signedEdge(edge))
	}
	for _, system := range p.Systems {
		var lines []curve
		var steady, moving []string
		for i, special := range system.Roll.At(0).Specials {
			read := func(point systems.Point) sim.Number { return point.Specials[i].Chance }
			lines = withLine(lines, curve{chartName{given: special.Name}, okabeIto[i].colour, overEdges(system.Roll, read)})
			row := []cell{{Text: system.Name}, {Text: special.Name}}
			for _, edge := range edges {
				row = append(row, cell{Text: chanceText(read(system.Roll.At(edge)))})
			}
			s.Table.add(row...)
			if slices.ContainsFunc(system.Roll.Points, func(point systems.Point) bool { return read(point) != special.Chance }) {
				moving = append(moving, fmt.Sprintf("%s (%s between equals)", special.Name, chanceText(special.Chance)))
			} else {
				steady = append(steady, fmt.Sprintf("%s (%s)", special.Name, chanceText(special.Chance)))
			}
		}
		s.Chart.panels = append(s.Chart.panels, edgePanel(system.Name, lines, 1))
		clauses := optional("; skill changes the odds of %s", inProse(moving)) + optional("; skill does not change the odds of %s", inProse(steady))
		s.Items = append(s.Items, "In "+system.Name+","+clauses[1:]+".")
	}
	return s
}

// withLine adds a line, or only its name if it would hide another.
func withLine(lines []curve, line curve) []curve {
	if i := slices.IndexFunc(lines, func(other curve) bool { return slices.Equal(other.points, line.points) }); i >= 0 {
		lines[i].name.given += " and " + line.name.given + ", each"
		return lines
	}
	return append(lines, line)
}
