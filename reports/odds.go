package reports

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/odds"
)

// OfOdds is the report of some dice expressions. It leads with the chance of reaching each of the targets, if there are any.
func OfOdds(c *odds.Comparison, targets []int, origin Origin) *Report {
	o := oddsReport{c, targets, rangesOf(c.Rolls)}
	doc := document{Title: strings.Join(o.names(), ", "), Verdict: o.verdict(), About: o.about(), Sections: withoutEmpty(slices.Concat(
		[]section{o.summary(), o.contests()}, o.chances(), []section{reproduceSection(sim.Version, origin)}))}
	if len(c.Rolls) == 1 {
		return newReport(struct {
			oddsHead
			storedRoll
		}{currentOddsHead, o.stored()[0]}, doc, o.rows)
	}
	return newReport(struct {
		oddsHead
		Rolls    []storedRoll   `json:"rolls"`
		Contests []odds.Contest `json:"contests"`
	}{currentOddsHead, o.stored(), c.Contests}, doc, o.rows)
}

type oddsHead struct {
	Format  int    `json:"format"`
	Version string `json:"version"`
}

var currentOddsHead = oddsHead{sim.Format, sim.Version}

// storedRoll is a roll as JSON holds it.
type storedRoll struct {
	*odds.Roll
	AtLeast []amount `json:"at_least,omitempty"`
}

type oddsReport struct {
	*odds.Comparison
	targets []int
	ranges  []valueRange
}

func (o oddsReport) names() (names []string) {
	for _, r := range o.Rolls {
		names = append(names, rollName(r))
	}
	return names
}

func rollName(r *odds.Roll) string { return strings.Join(strings.Fields(r.Expression), " ") }

func (o oddsReport) stored() (stored []storedRoll) {
	for _, r := range o.Rolls {
		s := storedRoll{Roll: r}
		for _, target := range o.targets {
			s.AtLeast = append(s.AtLeast, amount{target, sim.Number(r.AtLeast(target))})
		}
		stored = append(stored, s)
	}
	return stored
}

func (o oddsReport) rows() [][]string {
	rows := [][]string{{"expression", "value", "probability", "at_least", "at_most"}}
	for _, r := range o.Rolls {
		for _, v := range r.Distribution {
			rows = append(rows, []string{sheetText(r.Expression), fmt.Sprint(v.Value), v.Probability.String(), v.AtLeast.String(), v.AtMost.String()})
		}
	}
	return rows
}

// chanceCell shows a chance, given that of its opposite too. It keeps 0% and 100% for never and always.
func chanceCell(chance, opposite float64) cell {
	const least = 0.5e-6
	switch {
	case chance > 0 && chance < least:
		return cell{Text: "< 0.0001%"}
	case opposite > 0 && opposite < least:
		return cell{Text: "> 99.9999%"}
	}
	if chance == 0 || opposite == 0 {
		return rateCell(exactly(sim.Number(chance)))
	}
	// All have the same decimals, so that a column lines up.
	return cell{Text: fixed(100*chance, exactDecimals) + "%"}
}

// tailsOf gives the chances of reaching an amount and of falling short of it: above 0 wherever that can happen at all.
func tailsOf(r *odds.Roll, amount int) (reaches, short float64) {
	return atLeastFaint(r.AtLeast(amount), r.EndlessAbove || int64(amount) <= r.Percentiles.Max),
		atLeastFaint(r.Below(amount), r.EndlessBelow || int64(amount) > r.Percentiles.Min)
}

// atLeastFaint keeps something that can happen from being shown as 0%, though it was too rare to be counted.
func atLeastFaint(chance float64, possible bool) float64 {
	if possible {
		return max(chance, dice.Faint)
	}
	return chance
}

func canBeat(a, b *odds.Roll) bool {
	return a.EndlessAbove || b.EndlessBelow || a.Percentiles.Max > b.Percentiles.Min
}

func atLeastCell(r *odds.Roll, amount int) cell { return chanceCell(tailsOf(r, amount)) }

// unpadded drops the zeros that line a chance up in a table.
func unpadded(chance cell) string { return trimZeros(strings.TrimSuffix(chance.Text, "%")) + "%" }

func (o oddsReport) verdict() string {
	var sentences []string
	for _, r := range o.Rolls {
		name, p := rollName(r), r.Percentiles
		var reached []string
		for _, target := range o.targets {
			reached = append(reached, fmt.Sprintf("%s or more %s of the time", whole(target), unpadded(atLeastCell(r, target))))
		}
		switch {
		case r.Test:
			sentences = append(sentences, fmt.Sprintf("%s is true %s of the time.", name, unpadded(atLeastCell(r, 1))))
		case reached != nil:
			sentences = append(sentences, fmt.Sprintf("%s comes to %s.", name, strings.Join(reached, ", and to ")))
		case p.Min == p.Max && !r.EndlessAbove && !r.EndlessBelow:
			sentences = append(sentences, fmt.Sprintf("%s is always %s.", name, whole(p.Min)))
		default:
			sentences = append(sentences, fmt.Sprintf("%s averages %s, and is from %s to %s at least nine times in ten.",
				name, meanCell(exactly(r.Mean)), whole(p.P5), whole(p.P95)))
		}
	}
	return strings.Join(sentences, " ")
}

func (o oddsReport) about() []string {
	about := []string{"The odds are exact."}
	if slices.ContainsFunc(o.Rolls, func(r *odds.Roll) bool { return r.EndlessAbove || r.EndlessBelow }) {
		about[0] += " Explosions are followed until less than one in a million million is left."
	}
	for _, r := range o.Rolls {
		for _, note := range r.Notes {
			if !slices.Contains(about, note) {
				about = append(about, note)
			}
		}
	}
	return about
}

func (o oddsReport) summary() section {
	spread := spreadGrid("Roll")
	spread.Header = slices.Insert(spread.Header, 2, "SD")
	for _, r := range o.Rolls {
		row := spreadRow(sim.Distribution{Mean: exactly(r.Mean), Percentiles: r.Percentiles}, cell{Text: rollName(r)})
		if r.EndlessBelow {
			row[2].Text = "none"
		}
		if r.EndlessAbove {
			row[len(row)-1].Text = "none"
		}
		if !r.Test {
			spread.add(slices.Insert(row, 2, meanCell(exactly(r.Deviation)))...)
		}
	}
	return section{Heading: "Spread", Table: spread, Notes: []string{"SD is the standard deviation. " + percentileNote}}
}

func (o oddsReport) contests() section {
	table := &grid{Header: []string{"Roll", "Higher", "Equal", "Lower"}, Names: 1}
	for i, c := range o.Contests {
		if r, first := o.Rolls[i+1], o.Rolls[0]; !r.Test && !first.Test {
			higher, equal, lower := atLeastFaint(float64(c.Higher), canBeat(r, first)), float64(c.Equal), atLeastFaint(float64(c.Lower), canBeat(first, r))
			table.add(cell{Text: rollName(r)}, chanceCell(higher, equal+lower), chanceCell(equal, higher+lower), chanceCell(lower, higher+equal))
		}
	}
	return section{Heading: "Rolled against " + rollName(o.Rolls[0]), Table: table}
}

// chances are the distributions: a table of each kind of chance, with a column for each roll.
func (o oddsReport) chances() []section {
	if len(o.Rolls) == 1 {
		return []section{o.chancesOfOne(o.Rolls[0])}
	}
	header := append([]string{"Result"}, o.names()...)
	each, atLeast := &grid{Header: header}, &grid{Header: header}
	for _, span := range o.ranges {
		shares, tails := []cell{{Text: span.String()}}, []cell{{Text: whole(span.from)}}
		for _, r := range o.Rolls {
			shares, tails = append(shares, chanceCell(span.chance(r))), append(tails, atLeastCell(r, span.from))
		}
		if each.add(shares...); !span.orLess {
			atLeast.add(tails...)
		}
	}
	return []section{{Heading: "Chance of each result", Chart: o.chanceChart(), Table: each},
		{Heading: "Chance of at least each result", Chart: &chart{file: "at-least", source: "exact", panels: []picture{o.atLeastPanel()}}, Table: atLeast}}
}

func (o oddsReport) chancesOfOne(r *odds.Roll) section {
	table := &grid{Header: []string{"Result", "Chance", "At least", "At most"}}
	for _, span := range o.ranges {
		chance, otherwise := span.chance(r)
		more, atMost := tailsOf(r, span.to+1)
		row := []cell{{Text: span.String()}, chanceCell(chance, otherwise), atLeastCell(r, span.from), chanceCell(atMost, more)}
		if span.orLess {
			row[2] = chanceCell(1, 0)
		}
		if span.orMore {
			row[3] = chanceCell(1, 0)
		}
		table.Rows, table.Bars = append(table.Rows, row), append(table.Bars, chance)
	}
	floats.Scale(1/floats.Max(table.Bars), table.Bars)
	both := o.chanceChart()
	both.panels = append(both.panels, o.atLeastPanel())
	return section{Heading: "Chance of each result", Chart: both, Table: table}
}
