package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/matrix"
)

// The most creatures whose grid fits a terminal, and the most counters and cycles that people are shown.
const gridCreatures, listedUpsets = 12, 10

// OfMatrix is the report of a round robin.
func OfMatrix(r *matrix.Result, origin Origin) *Report {
	doc := document{Title: r.Scenario, Verdict: matrixVerdict(r), Warnings: r.Warnings, About: []string{
		fmt.Sprintf("%s (%s): %s in %s, %s.", r.Scenario, r.System, counted(len(r.Creatures), "creature"), counted(len(r.Duels), "pair"), basisFacts(r.Basis, "duel")),
		"A score is the share of duels won, with a draw as half a win. " + basisNote(r.Basis)}}
	if r.FromDay {
		doc.Alert = "This scenario is a day, but a matrix plays no days: its creatures meet in single duels, each fresh. That flatters daily abilities."
	}
	doc.Sections = withoutEmpty([]section{ratingsSection(r), gridSection(r), nashSection(r), countersSection(r), cyclesSection(r),
		sampleSection(r.Final, r.Seed, "the two best, "+r.Creatures[0].Name+" and "+r.Creatures[1].Name),
		houseRulesSection(r.HouseRules), matrixStrategies(r), reproduceSection(r.Version, origin)})
	return newReport(r, doc, func() [][]string { return matrixRows(r) })
}

func matrixStrategies(r *matrix.Result) section {
	var played followings
	for _, c := range r.Creatures {
		played.add(r.Strategies[c.Name], c.Name)
	}
	return section{Heading: "Strategies", Items: played.lines()}
}

func matrixVerdict(r *matrix.Result) string {
	first, second := r.Creatures[0], r.Creatures[1]
	verdict := fmt.Sprintf("The strongest is %s, which scores %s against the rest.", first.Name, rateCell(first.Score))
	if first.Rating.Low <= second.Rating.High {
		verdict = fmt.Sprintf("There is no clear strongest: %s scores %s against the rest, and %s %s.", first.Name, rateCell(first.Score), second.Name, rateCell(second.Score))
	}
	played := nashMix(r)
	champion := slices.IndexFunc(r.Creatures, func(c matrix.Creature) bool { return c.Beats == len(r.Creatures)-1 })
	switch {
	case champion >= 0:
		verdict += fmt.Sprintf(" Every other loses to %s, so a player out to win would pick nothing else.", r.Creatures[champion].Name)
	case len(played) <= sidesInVerdict:
		var names []string
		for _, c := range played {
			names = append(names, c.Name)
		}
		verdict += fmt.Sprintf(" None clearly beats all the others; a player out to win would pick among %s.", strings.Join(names, ", "))
	default:
		verdict += fmt.Sprintf(" None clearly beats all the others; a player out to win would pick among %d of the %d.", len(played), len(r.Creatures))
	}
	if r.CycleCount > 0 {
		verdict += fmt.Sprintf(" The duels hold %s.", counted(r.CycleCount, "rock-paper-scissors cycle"))
	}
	return verdict
}

// nashMix lists those that may be in the mix, the most picked first.
func nashMix(r *matrix.Result) []matrix.Creature {
	played := slices.DeleteFunc(slices.Clone(r.Creatures), func(c matrix.Creature) bool { return c.NashShare.High == 0 })
	slices.SortStableFunc(played, func(a, b matrix.Creature) int { return cmp.Compare(b.NashShare.Value, a.NashShare.Value) })
	return played
}

// entrantName stands in by place in the ratings.
func entrantName(r *matrix.Result, name string) chartName {
	return chartName{name, fmt.Sprint("creature ", 1+slices.IndexFunc(r.Creatures, func(c matrix.Creature) bool { return c.Name == name }))}
}

func matrixChart(r *matrix.Result, file string, panels []picture, caption ...string) *chart {
	return &chart{file: file, source: r.System + ", " + basisFacts(r.Basis, "duel"), Caption: caption, panels: panels}
}

func ratingsSection(r *matrix.Result) section {
	table := &grid{Header: []string{"#", "creature", "worst opponent", "rating", "score", "beats", "loses to"}, Names: 3}
	var dots []dot
	for i, c := range r.Creatures {
		rating := changeCell(c.Rating)
		table.add(cell{Text: whole(i + 1)}, cell{Text: c.Name}, cell{Text: c.WorstOpponent}, rating, rateCell(c.Score), cell{Text: whole(c.Beats)}, cell{Text: whole(c.LosesTo)})
		dots = append(dots, dot{label{name: entrantName(r, c.Name)}, okabeIto[0].colour, c.Rating, rating.String()})
	}
	return section{Heading: "Ratings", Table: table, Chart: matrixChart(r, "ratings", dotPanels(dots), "A lead of 400 stands for odds of ten to one."),
		Notes: []string{"Ratings are Bradley-Terry, 0 on average: a lead of 100 stands for a score of 64%, and 400 for 91%. Only clear outcomes count under beats and loses to."}}
}

func gridSection(r *matrix.Result) section {
	heat := heatMap{title: chartName{given: "Score of the row against the column"}, rate: func(row, column int) *sim.Estimate {
		if row == column {
			return nil
		}
		return new(r.Between(row, column).Score)
	}}
	for _, c := range r.Creatures {
		heat.rows = append(heat.rows, entrantName(r, c.Name))
	}
	heat.columns = heat.rows
	var reach sim.Number
	for _, d := range r.Duels {
		reach = max(reach, d.Score.High-d.Score.Value, d.Score.Value-d.Score.Low)
	}
	margin, decimals := "Scores are exact, and rounded.", 1
	if reach > 0 {
		decimals = min(max(earnedDecimals(200*float64(reach), 100), 0), 1)
		margin = fmt.Sprintf("Each score is good to ±%.1f points (95%%).", math.Ceil(1000*float64(reach))/10)
	}
	s := section{Heading: "Duels", Chart: matrixChart(r, "matrix", []picture{heat.panel()}, margin)}
	if len(r.Creatures) > gridCreatures {
		s.Items = []string{fmt.Sprintf("The heat map (--out) shows all %s, and --format csv lists them.", counted(len(r.Duels), "pair"))}
		return s
	}
	s.Table, s.Notes = &grid{Header: []string{"#", "creature"}, Names: 2}, []string{"The score of the row against the column, in percent. " + margin}
	for i, c := range r.Creatures {
		s.Table.Header = append(s.Table.Header, whole(i+1))
		row := []cell{{Text: whole(i + 1)}, {Text: c.Name}}
		for j := range r.Creatures {
			if row = append(row, cell{}); i != j {
				row[j+2].Text = fixed(100*float64(r.Between(i, j).Score.Value), decimals)
			}
		}
		s.Table.add(row...)
	}
	return s
}

func nashSection(r *matrix.Result) section {
	table := &grid{Header: []string{"creature", "picked"}, Names: 1}
	var bars []rateBar
	for _, c := range nashMix(r) {
		table.add(cell{Text: c.Name}, rateCell(c.NashShare))
		bars = append(bars, rateBar{label{name: entrantName(r, c.Name)}, okabeIto[0].colour, c.NashShare})
	}
	return section{Heading: "What would be played", Table: table, Chart: matrixChart(r, "nash-mix", ratePanels(bars, 100), "The Nash mix: no creature scores over 50% against it."),
		Notes: []string{"The Nash mix: how often to pick each, not knowing the other player's pick, so that nothing scores over 50% against you. Those left out would do no better."}}
}

func countersSection(r *matrix.Result) section {
	table := &grid{Header: []string{"creature", "counters", "score"}, Names: 2}
	for _, c := range r.Counters[:min(len(r.Counters), listedUpsets)] {
		table.add(cell{Text: c.Creature}, cell{Text: c.Opponent}, rateCell(c.Score))
	}
	return section{Heading: "Counters", Table: table,
		Notes: []string{"Each clearly beats a creature that is rated above it." + shownOf(len(table.Rows), len(r.Counters), "most surprising")}}
}

func cyclesSection(r *matrix.Result) section {
	table := &grid{Header: []string{"A", "B", "C", "A against B", "B against C", "C against A"}, Names: 3}
	for _, c := range r.Cycles[:min(len(r.Cycles), listedUpsets)] {
		table.add(cell{Text: c[0].Creature}, cell{Text: c[1].Creature}, cell{Text: c[2].Creature}, rateCell(c[0].Score), rateCell(c[1].Score), rateCell(c[2].Score))
	}
	return section{Heading: "Rock-paper-scissors cycles", Table: table,
		Notes: []string{"A clearly beats B, B beats C, and C beats A. No rating can show that." + shownOf(len(table.Rows), r.CycleCount, "strongest")}}
}

func shownOf(shown, all int, which string) string {
	if shown == all {
		return ""
	}
	return fmt.Sprintf(" These are the %d %s of %s.", shown, which, whole(all))
}

// matrixRows has each pair both ways round, so that a pivot table gives the grid.
func matrixRows(r *matrix.Result) [][]string {
	rows := [][]string{{"metric", "creature", "opponent", "value", "low", "high"}}
	add := func(metric, creature, opponent string, e sim.Estimate) {
		rows = append(rows, append([]string{metric, sheetText(creature), sheetText(opponent)}, estimateFields(e)...))
	}
	for _, c := range r.Creatures {
		add("rating", c.Name, "", c.Rating)
		add("mean_score", c.Name, "", c.Score)
		add("nash_share", c.Name, "", c.NashShare)
	}
	for i := range r.Creatures {
		for j := range r.Creatures {
			if i != j {
				d := r.Between(i, j)
				add("score", d.Creature, d.Opponent, d.Score)
				add("win_rate", d.Creature, d.Opponent, d.WinRate)
				add("draw_rate", d.Creature, d.Opponent, d.DrawRate)
			}
		}
	}
	return rows
}
