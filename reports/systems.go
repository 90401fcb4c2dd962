package reports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/systems"
)

// systemsPage describes a comparison of systems. Every reading in it is worked out from the figures.
type systemsPage struct{ *systems.Comparison }

// OfSystems is the report of a comparison of systems.
func OfSystems(comparison *systems.Comparison, origin Origin) *Report {
	p := systemsPage{comparison}
	sections := []section{p.conclusionsSection(), p.successSection(), p.worthSection(), p.specialsSection(), p.footingSection(), p.mappingSection()}
	for _, measure := range systems.Measures {
		sections = append(sections, p.measureSection(measure))
	}
	// The first fights are one match-up, on one footing, in each system.
	strategies := section{Heading: "Strategies"}
	for _, f := range p.Fights[:len(p.Systems)] {
		told := sampleSection(f.Variant(), p.Seed, fmt.Sprintf("%s (%s)", f.MatchUp, f.Footing))
		told.Heading += " in " + f.System
		sections, strategies.Items = append(sections, told), append(strategies.Items, f.System+": "+strings.Join(f.Strategies(), ", "))
	}
	houseRules, assumptions := section{Heading: "House rules"}, section{Heading: "Assumptions"}
	for _, s := range p.Systems {
		for _, rule := range s.HouseRules {
			houseRules.Items = append(houseRules.Items, fmt.Sprintf("%s: %s: %s", s.Name, rule.Name, rule.Value))
		}
		assumptions.Items = append(assumptions.Items, s.Assumptions...)
	}
	doc := document{Title: "Which resolution should my game use?", Verdict: p.worthVerdict() + " " + p.fightVerdict(), Warnings: p.Warnings,
		About:    []string{fmt.Sprintf("The odds of a roll are exact. Fights: %s. %s", basisFacts(p.Basis, "encounter"), basisNote(p.Basis))},
		Sections: withoutEmpty(append(sections, houseRules, assumptions, strategies, reproduceSection(p.Version, origin)))}
	if p.own() {
		doc.About = append(doc.About, "Your fight is "+p.each(func(_ int, s systems.System) string { return s.Scenario + " in " + s.Name })+".")
	}
	return newReport(comparison, doc, p.rows)
}

func (p systemsPage) own() bool { return p.MatchUps[0] == systems.Own }

// each lists something of every system, as "a, b and c".
func (p systemsPage) each(tell func(i int, s systems.System) string) string {
	var parts []string
	for i, s := range p.Systems {
		parts = append(parts, tell(i, s))
	}
	return inProse(parts)
}

// bySystem is a table with a column for each system, after some of names.
func (p systemsPage) bySystem(leading ...string) *grid {
	g := &grid{Header: leading, Names: len(leading)}
	for _, s := range p.Systems {
		g.Header = append(g.Header, s.Name)
	}
	return g
}

func (p systemsPage) row(tell func(i int, s systems.System) cell, leading ...string) (cells []cell) {
	for _, name := range leading {
		cells = append(cells, cell{Text: name})
	}
	for i, s := range p.Systems {
		cells = append(cells, tell(i, s))
	}
	return cells
}

// lines draws a curve for every system.
func (p systemsPage) lines(points func(i int, s systems.System) []curvePoint) (lines []curve) {
	for i, s := range p.Systems {
		lines = append(lines, curve{chartName{given: s.Name}, okabeIto[slices.Index(scenarios.Systems(), s.Name)].colour, points(i, s)})
	}
	return lines
}

func (p systemsPage) footingSection() section {
	s := section{Heading: "A fair basis", Table: p.bySystem("Match-up", "Footing", "Setting")}
	for _, matchUp := range p.MatchUps {
		for _, footing := range p.Footings {
			fights := p.Across(matchUp, footing)
			if footing == systems.Level {
				s.Table.add(p.row(func(i int, _ systems.System) cell {
					return cell{Text: "× " + trimZeros(fixed(float64(fights[i].HealthTimes), 2))}
				}, matchUp, string(footing), "all health")...)
				continue
			}
			for side, edge := range fights[0].Edges {
				s.Table.add(p.row(func(i int, _ systems.System) cell {
					return cell{signedEdge(fights[i].Edges[side].Points), "(" + chanceText(fights[i].Edges[side].Chance) + ")"}
				}, matchUp, string(footing), edge.Attacker+"'s edge")...)
			}
		}
	}
	levelled := "wound penalties are off, and everybody's health is multiplied until the fights last about as many rounds in each system."
	if p.own() {
		s.Items = []string{"As written: your scenarios, whose builds are not calibrated to each other.", "Levelled: " + levelled}
		return s
	}
	s.Items = []string{
		"Raw points: each build has the same number of points in every system. In brackets is the chance that its attack roll succeeds.",
		fmt.Sprintf("Calibrated: each has the points that bring that chance nearest to %s, and %s more for each raw point.",
			chanceText(sim.Number(systems.TargetChance(0))), pointsText(sim.Number(systems.TargetChance(1)-systems.TargetChance(0)))),
		"Levelled: as calibrated, but d20's assumed defence roll is left out, " + levelled,
		"Every other rule still applies on each footing, such as d10's second action, damage check, surprise and flanking.",
	}
	return s
}

func (p systemsPage) mappingSection() section {
	s := section{Heading: "The builds"}
	if !p.own() {
		s.Notes = []string{"Equals are two novices. The veteran leads a novice in both attack and defence. The champion is a veteran with double " +
			"health, against a mob of three novices. The glass cannon is a novice with double damage, and the tank one with double health."}
	}
	for _, system := range p.Systems {
		m := system.Mapping
		text := fmt.Sprintf("%s: a novice has %s. A point is %s.", system.Name, m.Novice, m.Point)
		if !p.own() {
			text += fmt.Sprintf(" Double health is %s. Double damage is %s.", m.DoubleHealth, m.DoubleDamage)
		}
		s.Items = append(s.Items, text)
	}
	if p.own() {
		s.Heading = "The builds behind the odds of a roll"
	}
	return s
}

func (p systemsPage) rows() [][]string {
	rows := [][]string{{"metric", "system", "edge", "match_up", "footing", "side", "value", "low", "high", "encounters", "seed"}}
	for _, s := range p.Systems {
		for _, point := range s.Roll.Points {
			for _, figure := range append([]systems.Special{{Name: "success", Chance: point.Success}, {Name: "worth", Chance: point.Worth}}, point.Specials...) {
				rows = append(rows, slices.Concat([]string{figure.Name, s.Name, strconv.Itoa(point.Edge), "", "", ""}, estimateFields(sim.Exactly(float64(figure.Chance))), []string{"", ""}))
			}
		}
	}
	for _, f := range p.Fights {
		for _, measure := range systems.Measures {
			side := ""
			if measure == systems.Upsets || measure == systems.FirstMove {
				side = sheetText(f.Underdog)
			}
			if figure, has := f.Figures[measure]; has {
				rows = append(rows, slices.Concat([]string{string(measure), f.System, "", f.MatchUp, string(f.Footing), side}, estimateFields(figure),
					[]string{fmt.Sprint(*p.Encounters), fmt.Sprint(*p.Seed)}))
			}
		}
	}
	return rows
}
