package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/value"
)

// valuePage is a valuation on its way to being a document.
type valuePage struct {
	*value.Result
	// ranked are the indexes of the abilities, from the best.
	ranked []int
}

// OfValue is the report of a valuation.
func OfValue(result *value.Result, origin Origin) *Report {
	p := valuePage{Result: result}
	for i := range result.Abilities {
		p.ranked = append(p.ranked, i)
	}
	slices.SortStableFunc(p.ranked, func(a, b int) int {
		return -p.compare(result.Abilities[a].Marginal, result.Abilities[b].Marginal)
	})
	first := result.Scenarios[0].Sample
	doc := document{Title: p.title(), Verdict: p.verdict(), About: p.about(), Warnings: result.Warnings}
	if !slices.ContainsFunc(result.Scenarios, func(s value.Scenario) bool { return !s.Lopsided }) {
		doc.Alert = "LOPSIDED: the outcome is hardly in doubt, so these values may be far smaller than in an even fight."
	}
	doc.Sections = slices.Concat([]section{p.values(), p.prices(), p.byScenario(), p.shares(), p.pairs(), p.changes()}, p.tiers(),
		[]section{sampleSection(first.Variant, result.Seed, first.Scenario+" as written")}, closingSections(first, origin))
	doc.Sections = withoutEmpty(doc.Sections)
	return newReport(result, doc, p.rows)
}

// abilities yields them from the best.
func (p valuePage) abilities(yield func(int, value.Ability) bool) {
	for _, i := range p.ranked {
		if !yield(i, p.Abilities[i]) {
			return
		}
	}
}

func (p valuePage) about() (lines []string) {
	for _, s := range p.Scenarios {
		facts := p.source()
		if s.Encounters != nil && len(s.Abilities) > 0 {
			facts += ", " + counted(*s.Encounters, s.Sample.Trial()) + " for each value"
		}
		lines = append(lines, fmt.Sprintf("%s (%s): as it is written, the side of %s (%s) has a win rate of %s.", s.Name, facts, p.Creature, s.Side, rateCell(s.WinRate)))
	}
	return append(lines, basisNote(p.Basis))
}

// changeIn shows a change in a yardstick: in points for a rate.
func changeIn(by value.Yardstick, e sim.Estimate) cell {
	if by.Metric.IsRate() {
		return pointsCell(e)
	}
	return changeCell(e)
}

// unit says what the changes are in.
func (p valuePage) unit() string {
	if p.Measure.Metric.IsRate() {
		return "percentage points of " + p.yardstick(p.Measure)
	}
	return p.yardstick(p.Measure)
}

func (p valuePage) title() string {
	if len(p.Scenarios) > 1 {
		return fmt.Sprintf("Abilities of %s in %d scenarios", p.Creature, len(p.Scenarios))
	}
	return fmt.Sprintf("Abilities of %s in %s", p.Creature, p.Scenarios[0].Name)
}

// source gives no count, as each kind of figure is played for as long as it needs.
func (p valuePage) source() string {
	if p.Seed == nil {
		return p.System + ", exact"
	}
	return fmt.Sprintf("%s, seed %d", p.System, *p.Seed)
}

// dots is a chart of changes in the measure that the abilities are judged by.
func (p valuePage) dots(file string, dots []dot, caption ...string) *chart {
	if len(dots) == 0 {
		return nil
	}
	return &chart{file: file, source: p.source(), panels: dotPanels(dots), Caption: append(caption, p.chartCaption()...)}
}

func (p valuePage) chartCaption() []string {
	caption := []string{"In " + metricName(p.Measure.Metric) + "."}
	if p.Measure.Metric.IsRate() {
		caption[0] = "In percentage points of " + caption[0][len("In "):]
	}
	if p.Encounters != nil {
		caption = append(caption, "Each mark spans a 95% interval.")
	}
	return caption
}

func (p valuePage) dot(i int, e sim.Estimate) dot {
	return dot{label{name: abilityName(p.Abilities[i].Named, i)}, abilityColour(p.Abilities[i].Homebrew), p.onAxis(e), changeIn(p.Measure, e).String()}
}

func (p valuePage) onAxis(e sim.Estimate) sim.Estimate {
	if p.Measure.Metric.IsRate() {
		return inPoints(e)
	}
	return e
}

func abilityName(n value.Named, i int) chartName {
	return chartName{n.String(), fmt.Sprint("ability ", i+1)}
}

func abilityCell(a value.Ability) cell {
	if a.Candidate {
		return cell{a.String(), "(candidate)"}
	}
	return cell{Text: a.String()}
}

func (p valuePage) values() section {
	s := section{Heading: "Value", Table: &grid{Header: []string{"Ability", "Without it", "With it", "Value"}, Names: 1},
		Notes: []string{"The value is the change that it makes, in " + p.unit() + ", while " + p.Creature + " keeps its other abilities."}}
	level := func(e sim.Estimate) cell { return measureCell(p.Measure.Metric, e) }
	var dots []dot
	for i, a := range p.abilities {
		s.Table.add(abilityCell(a), level(a.Changes[0].Without), level(a.Changes[0].With), changeIn(p.Measure, a.Marginal))
		dots = append(dots, p.dot(i, a.Marginal))
	}
	s.Chart = p.dots("value", dots, "With the ability, less without it.")
	return s
}

func (p valuePage) byScenario() section {
	if len(p.Scenarios) < 2 {
		return section{}
	}
	s := section{Heading: "Value in each scenario", Table: &grid{Header: []string{"Ability", "Scenario", "Value"}, Names: 2}}
	var dots []dot
	for i, a := range p.abilities {
		for j, scenario := range p.Scenarios {
			own := scenario.Abilities[i].Marginal
			s.Table.add(cell{Text: a.String()}, cell{Text: scenario.Name}, changeIn(p.Measure, own))
			dots = append(dots, p.dot(i, own))
			dots[len(dots)-1].label.side = chartName{scenario.Name, fmt.Sprint("scenario ", j+1)}
		}
	}
	s.Chart = p.dots("scenarios", dots)
	return s
}

func (p valuePage) shares() section {
	if len(p.Abilities) < 2 {
		return section{}
	}
	s := section{Heading: "Shares", Table: &grid{Header: []string{"Ability", "Alone", "Shapley share"}, Names: 1},
		Notes: []string{"Alone is what it adds with none of the others. A share is the mean of what it adds over every order of picking them, " +
			"so the shares add up to the total."}}
	if p.Orders > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf("These are sampled from %d orders, and their intervals allow for that.", p.Orders))
	}
	var dots []dot
	for i, a := range p.abilities {
		s.Table.add(cell{Text: a.String()}, changeIn(p.Measure, a.Alone), changeIn(p.Measure, a.Shapley))
		dots = append(dots, p.dot(i, a.Shapley))
	}
	s.Table.add(cell{Text: "all together"}, cell{}, changeIn(p.Measure, p.Total))
	s.Chart = p.dots("shares", dots, "Each ability's Shapley share of what they do together.")
	return s
}

// clearPairs run from the greatest synergy, for better or worse.
func (p valuePage) clearPairs() []value.Pair {
	pairs := slices.DeleteFunc(slices.Clone(p.Pairs), func(pair value.Pair) bool { return !pair.Clear })
	slices.SortStableFunc(pairs, func(a, b value.Pair) int { return cmp.Compare(b.Synergy.Size(), a.Synergy.Size()) })
	return pairs
}

func pairName(pair value.Pair) string {
	return pair.Abilities[0].String() + " + " + pair.Abilities[1].String()
}

func (p valuePage) pairs() section {
	const most = 12
	s, pairs := section{Heading: "Pairs"}, p.clearPairs()
	if len(pairs) == 0 {
		if len(p.Pairs) > 0 {
			s.Items = []string{"No pair is clearly worth more or less together than apart."}
		}
		return s
	}
	s.Table = &grid{Header: []string{"Pair", "Together", "Beyond the sum of the two"}, Names: 1}
	var dots []dot
	for i, pair := range pairs[:min(len(pairs), most)] {
		s.Table.add(cell{Text: pairName(pair)}, changeIn(p.Measure, pair.Together), changeIn(p.Measure, pair.Synergy))
		dots = append(dots, dot{label{name: chartName{pairName(pair), fmt.Sprint("pair ", i+1)}}, abilityColour(pair.Abilities[0].Homebrew || pair.Abilities[1].Homebrew),
			p.onAxis(pair.Synergy), changeIn(p.Measure, pair.Synergy).String()})
	}
	s.Notes = []string{"Each pair is tried with none of the other valued abilities."}
	if len(dots) < len(p.Pairs) {
		s.Notes = append(s.Notes, fmt.Sprintf("Only the largest clear differences are shown; JSON and CSV have all %d pairs.", len(p.Pairs)))
	}
	s.Chart = p.dots("pairs", dots, "The two together, less the sum of each alone.")
	return s
}

func (p valuePage) changes() section {
	s := section{Heading: "Other changes", Table: &grid{Header: []string{"Ability"}, Names: 1}, Notes: []string{"A change in a rate is in percentage points."}}
	for _, a := range p.abilities {
		row := []cell{{Text: a.String()}}
		for _, c := range a.Changes[1:] {
			if row = append(row, changeIn(c.Measure, c.Change)); len(s.Table.Rows) == 0 {
				s.Table.Header = append(s.Table.Header, capital(p.yardstick(c.Measure)))
			}
		}
		s.Table.add(row...)
	}
	return s
}

func (p valuePage) rows() [][]string {
	rows := [][]string{{"scenario", "ability", "rank", "figure", "measure", "value", "low", "high", "note"}}
	add := func(scenario string, worth value.Worth) {
		row := func(n value.Named, figure, measure string, e sim.Estimate, note string) {
			rows = append(rows, slices.Concat([]string{sheetText(scenario), sheetText(n.Name), strings.TrimPrefix(fmt.Sprint(n.Rank), "0"), figure, sheetText(measure)},
				estimateFields(e), []string{sheetText(note)}))
		}
		by := worth.Measure.String()
		for _, a := range worth.Abilities {
			for _, c := range a.Changes {
				row(a.Named, "marginal", c.Measure.String(), c.Change, "")
			}
			row(a.Named, "shapley", by, a.Shapley, "")
			row(a.Named, "alone", by, a.Alone, "")
			if a.Price != nil && scenario != "" {
				for _, q := range a.Price.Quotes {
					row(a.Named, "price", q.Against, q.Amount, string(q.Scale))
				}
			}
		}
		row(value.Named{}, "total", by, worth.Total, "")
		for _, pair := range worth.Pairs {
			row(pair.Abilities[0], "together", by, pair.Together, pair.Abilities[1].String())
			row(pair.Abilities[0], "synergy", by, pair.Synergy, pair.Abilities[1].String())
		}
		if worth.Tiers != nil {
			for _, e := range worth.Tiers.Entries {
				row(e.Named, "tier", by, e.Value, string(e.Tier))
			}
		}
	}
	if len(p.Scenarios) > 1 {
		add("", p.Worth)
	}
	for _, s := range p.Scenarios {
		add(s.Name, s.Worth)
	}
	return rows
}
