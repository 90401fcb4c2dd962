package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim/systems"
)

// measureWords are how a measure is spoken of. more follows "has".
type measureWords struct{ heading, file, more, meaning string }

var wordsFor = map[systems.Measure]measureWords{
	systems.Upsets: {"how often the underdog wins", "underdog", "more upsets", "The underdog's win rate."},
	systems.Length: {"length", "length", "longer fights", "The mean number of rounds."},
	systems.Spread: {"spread of length", "spread", "less predictable lengths", "The standard deviation of the rounds, over their mean."},
	systems.FirstMove: {"the first mover's advantage", "first-move", "more to gain from acting first",
		"Percentage points that acting first adds to the underdog's win rate."},
	systems.Comebacks: {"comebacks after first blood", "comebacks", "more comebacks", "How often the side that is wounded first goes on to win."},
	systems.Wasted:    {"wasted turns", "wasted-turns", "more wasted turns", "Turns lost, or spent on attacks that deal no damage."},
	systems.Dice:      {"dice rolled", "dice", "more dice to roll", "The mean number of dice in a fight, initiative included."},
}

func figureCell(measure systems.Measure, f *systems.Fight) cell {
	switch figure, has := f.Figures[measure]; {
	case !has:
		return cell{Text: "none"}
	case measure.Counted():
		return meanCell(figure)
	case measure == systems.FirstMove:
		return pointsCell(figure)
	case measure == systems.Spread:
		// A spread is no rate, and may pass 100%.
		c := meanCell(inPoints(figure))
		return cell{c.Text + "%", c.Aside}
	default:
		return rateCell(figure)
	}
}

func orderText(measure systems.Measure, order systems.Order) string {
	if order.Highest == "" {
		return "no system clearly has " + wordsFor[measure].more
	}
	return fmt.Sprintf("%s has %s than %s", order.Highest, wordsFor[measure].more, order.Lowest)
}

// headlines has one conclusion for each measure: that of the simplest match-up that has it.
func (p systemsPage) headlines() []systems.Conclusion {
	return slices.CompactFunc(slices.Clone(p.Conclusions), func(a, b systems.Conclusion) bool { return a.Measure == b.Measure })
}

func (p systemsPage) fightVerdict() string {
	var surviving []string
	for _, c := range p.headlines() {
		if c.Survives && c.Highest != "" {
			surviving = append(surviving, orderText(c.Measure, c.Order))
		}
	}
	if len(surviving) == 0 {
		return "In a fight, none of the main differences between them is shown to survive on a level footing."
	}
	return "In a fight, and still on a level footing, " + strings.Join(surviving, "; ") + "."
}

func (p systemsPage) conclusionsSection() section {
	s := section{Heading: "Which conclusions survive", Table: &grid{Header: []string{"Match-up", capital(string(p.Footings[0]))}, Names: 1 + len(p.Footings)}}
	for _, footing := range p.Footings[1:] {
		s.Table.Header = append(s.Table.Header, capital(string(footing)))
	}
	for _, c := range p.headlines() {
		row := []cell{{Text: c.MatchUp}, {Text: orderText(c.Measure, c.Order)}}
		for _, retest := range c.Retests {
			row = append(row, cell{Text: string(retest.Outcome)})
		}
		s.Table.add(row...)
	}
	s.Notes = []string{fmt.Sprintf("A conclusion survives if it holds on every footing; \"A fair basis\" says what each makes equal. "+
		"Two figures differ if their intervals are apart, and they are %s percentage points apart themselves, or %s for rounds and dice. "+
		"A gap that keeps less than %s of its size mostly fades.", pointsText(systems.LeastGap), chanceText(systems.LeastGapShare), chanceText(systems.KeptShare))}
	s.Notes = append(s.Notes, p.tally())
	for _, system := range p.Systems {
		s.Notes = append(s.Notes, system.Assumptions...)
	}
	return s
}

// tally counts the differences of every match-up that could be tested, and those that survive.
func (p systemsPage) tally() string {
	tested, surviving := 0, 0
	for _, c := range p.Conclusions {
		if c.Highest != "" && !slices.ContainsFunc(c.Retests, func(r systems.Retest) bool { return r.Outcome == systems.Untested }) {
			tested, surviving = tested+1, surviving+rules.Count(c.Survives)
		}
	}
	return fmt.Sprintf("Differences that survive, counting every match-up below: %d of %d.", surviving, tested)
}

func (p systemsPage) measureSection(measure systems.Measure) section {
	words := wordsFor[measure]
	s := section{Heading: "The fight: " + words.heading, Table: p.bySystem("Match-up", "Footing"), Notes: []string{words.meaning + p.aside(measure)},
		Chart: &chart{file: words.file, columns: min(len(p.MatchUps), 2), source: basisFacts(p.Basis, "encounter"), Caption: []string{words.meaning, "Bands span the 95% intervals."}}}
	for _, c := range p.Conclusions {
		if c.Measure != measure {
			continue
		}
		for _, footing := range p.Footings {
			s.Table.add(p.row(func(i int, _ systems.System) cell { return figureCell(measure, p.Across(c.MatchUp, footing)[i]) }, c.MatchUp, string(footing))...)
		}
		s.Chart.panels = append(s.Chart.panels, p.footingsPanel(measure, c.MatchUp))
		s.Items = append(s.Items, conclusionText(c))
	}
	return s
}

// footingsPanel joins each system's figures across the footings: lines that keep their order are a conclusion that survives.
func (p systemsPage) footingsPanel(measure systems.Measure, matchUp string) picture {
	c := curves{title: chartName{given: matchUp}, along: chartName{given: "footing"}, percent: !measure.Counted()}
	if measure == systems.Upsets && !p.own() {
		c.title.given += ": the " + p.Across(matchUp, p.Footings[0])[0].Underdog + " wins"
	}
	for _, footing := range p.Footings {
		c.places = append(c.places, string(footing))
	}
	c.lines = p.lines(func(i int, _ systems.System) (points []curvePoint) {
		for x, footing := range p.Footings {
			if figure, has := p.Across(matchUp, footing)[i].Figures[measure]; has {
				points = append(points, curvePoint{float64(x), figure})
			}
		}
		return points
	})
	return c.panel()
}

// aside is what else a reader needs in order to make sense of a measure.
func (p systemsPage) aside(measure systems.Measure) string {
	first := p.Across(p.MatchUps[0], p.Footings[0])
	switch {
	case measure == systems.Upsets && p.own():
		return " It is " + p.each(func(i int, s systems.System) string { return first[i].Underdog + " in " + s.Name }) + "."
	case measure == systems.Upsets:
		var underdogs []string
		for _, matchUp := range p.MatchUps[1:] {
			underdogs = append(underdogs, "the "+p.Across(matchUp, p.Footings[0])[0].Underdog)
		}
		return " Taking the systems together, the underdogs are " + inProse(underdogs) + "."
	case measure == systems.Spread:
		return fmt.Sprintf(" The middle 90%% of the fights (%s, %s) last ", first[0].MatchUp, first[0].Footing) + p.each(func(i int, s systems.System) string {
			return fmt.Sprintf("%d to %d rounds in %s", first[i].Rounds.P5, first[i].Rounds.P95, s.Name)
		}) + "."
	case measure == systems.Comebacks:
		return " The lower it is, the steeper the death spiral."
	}
	return ""
}

// conclusionText tells a conclusion, and the first footing on which it fails.
func conclusionText(c systems.Conclusion) string {
	text := fmt.Sprintf("%s: %s.", capital(c.MatchUp), orderText(c.Measure, c.Order))
	i := slices.IndexFunc(c.Retests, func(r systems.Retest) bool { return r.Outcome != systems.Holds })
	if last := c.Retests[len(c.Retests)-1]; i < 0 && last.Overtaken {
		return text + fmt.Sprintf(" This survives, but once %s, %s.", last.Footing, orderText(c.Measure, systems.Order{Highest: last.Highest, Lowest: "either"}))
	} else if i < 0 {
		return text + " This survives."
	}
	switch retest := c.Retests[i]; retest.Outcome {
	case systems.Untested:
		return text + fmt.Sprintf(" This is not tested once %s.", retest.Footing)
	case systems.Parts:
		return text + fmt.Sprintf(" This does not survive: once %s, %s.", retest.Footing, orderText(c.Measure, retest.Order))
	default:
		return text + fmt.Sprintf(" This does not survive: once %s, it %s.", retest.Footing, retest.Outcome)
	}
}
