package reports

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/compare"
)

// OfComparison is the report of some variants set against the first.
func OfComparison(r *compare.Result, origin Origin) *Report {
	base := r.Variants[0]
	facts := basisFacts(r.Basis, base.Result.Trial())
	doc := document{
		Title: "Comparison with " + base.Name, Verdict: comparisonVerdict(r), Warnings: r.Warnings,
		About:    []string{fmt.Sprintf("%s, of which %s is the baseline: %s.", counted(len(r.Variants), "variant"), base.Name, facts), basisNote(r.Basis)},
		Sections: []section{rankingOfVariants(r, facts), differencesOfVariants(r, facts)},
	}
	var results []*sim.Result
	changed := section{Heading: "Variants"}
	for i := range base.Measures {
		doc.Sections = append(doc.Sections, measureOfVariants(r, i))
	}
	for _, v := range r.Variants {
		results = append(results, v.Result)
		for _, change := range v.Changes {
			if change != v.Name {
				changed.Items = append(changed.Items, v.Name+": "+change)
			}
		}
	}
	doc.Sections = withoutEmpty(slices.Concat(doc.Sections, []section{changed, sampleSection(base.Result.Variant, r.Seed, "the baseline, "+base.Name)}, commonSections(results, origin)))
	return newReport(r, doc, func() [][]string { return comparisonRows(r) })
}

func comparedRate(r *compare.Result) string {
	base := r.Variants[0]
	if slices.ContainsFunc(r.Variants, func(v compare.Variant) bool { return v.Side != base.Side }) {
		return "win rate of the first side"
	}
	return winName(base.Side, base.Result)
}

func comparisonVerdict(r *compare.Result) string {
	order, base, rate := r.Ranking(), r.Variants[0], comparedRate(r)
	gap := func(e sim.Estimate) cell { return measureChangeCell(sim.WinRate, e) }
	top, next := r.Variants[order[0]], r.Variants[order[1]]
	every := func(verdicts ...compare.Verdict) bool {
		return !slices.ContainsFunc(r.Variants[1:], func(v compare.Variant) bool { return !slices.Contains(verdicts, v.Verdict) })
	}
	switch other := r.Variants[1]; {
	case every(compare.Same):
		return fmt.Sprintf("No difference: the %s is %s in each variant.", rate, rateCell(base.WinRate))
	case len(order) == 2 && other.Verdict == compare.Unclear:
		return fmt.Sprintf("No clear difference: with %s, the %s changes by %s.", other.Name, rate, gap(*other.Difference))
	case len(order) == 2:
		return fmt.Sprintf("The %s is %s with %s than with %s: %s against %s, a change of %s.", rate, other.Verdict, other.Name, base.Name,
			rateCell(other.WinRate).Text, rateCell(base.WinRate).Text, gap(*other.Difference))
	case every(compare.Same, compare.Unclear):
		return fmt.Sprintf("No clear difference: no variant can be told from %s, in which the %s is %s.", base.Name, rate, rateCell(base.WinRate))
	case every(compare.Same, compare.Unclear, compare.Lower):
		worst := r.Variants[order[len(order)-1]]
		return fmt.Sprintf("No variant clearly beats %s, in which the %s is %s. It is lowest with %s: a change of %s.",
			base.Name, rate, rateCell(base.WinRate), worst.Name, gap(*worst.Difference))
	}
	words := fmt.Sprintf("The %s is highest with %s, at %s: a change of %s from %s", rate, top.Name, rateCell(top.WinRate), gap(*top.Difference), base.Name)
	switch {
	case r.Lead == sim.Estimate{}:
		return words + ". It is the same with " + next.Name + "."
	case !r.Lead.Clear():
		return words + ". There is no clear difference between that and " + next.Name + "."
	}
	return words + "."
}

func variantLabel(r *compare.Result, i int) label {
	return label{name: chartName{r.Variants[i].Name, fmt.Sprint("variant ", i+1)}}
}

// verdictColour is blue for a clear rise, and red for a clear fall.
func verdictColour(verdict compare.Verdict) color.Color {
	switch verdict {
	case compare.Higher:
		return okabeIto[0].colour
	case compare.Lower:
		return okabeIto[1].colour
	}
	return neutral
}

func rankingOfVariants(r *compare.Result, facts string) section {
	table := &grid{Header: []string{"Rank", "Variant", "Rate"}, Names: 2}
	var bars []rateBar
	for _, i := range r.Ranking() {
		v := r.Variants[i]
		name := cell{Text: v.Name}
		if i == 0 {
			name.Aside = "(baseline)"
		}
		table.add(cell{Text: whole(v.Rank)}, name, rateCell(v.WinRate))
		bars = append(bars, rateBar{variantLabel(r, i), verdictColour(v.Verdict), v.WinRate})
	}
	return section{Heading: capital(comparedRate(r)), Table: table, Chart: &chart{file: "win-rates", source: facts, panels: ratePanels(bars, 100),
		Caption: []string{"Blue is clearly above the baseline, and red clearly below."}}}
}

func differencesOfVariants(r *compare.Result, facts string) section {
	table, base := &grid{Header: []string{"Variant", "Verdict", "Change, in points"}, Names: 2}, r.Variants[0].Result
	var dots []dot
	for _, i := range r.Ranking() {
		if v := r.Variants[i]; v.Difference != nil {
			table.add(cell{Text: v.Name}, cell{Text: string(v.Verdict)}, pointsCell(*v.Difference))
			dots = append(dots, dot{variantLabel(r, i), verdictColour(v.Verdict), inPoints(*v.Difference), pointsCell(*v.Difference).String()})
		}
	}
	caption := append([]string{"In percentage points."}, sampledOnly(base, "An interval that crosses 0 is no clear difference.")...)
	return section{Heading: "Change from the baseline", Table: table, Chart: &chart{file: "differences", source: facts, panels: dotPanels(dots), Caption: caption},
		Notes: sampledOnly(base, "All variants meet the same dice, so a change can be clear even where the ranges of two rates overlap.")}
}

func measureOfVariants(r *compare.Result, measure int) section {
	table := &grid{Header: []string{"Variant", "Mean", "Change"}, Names: 1}
	for _, i := range r.Ranking() {
		score, change := r.Variants[i].Measures[measure], cell{}
		if score.Change != nil {
			change = measureChangeCell(score.Metric, *score.Change)
		}
		if score.Metric.IsRate() {
			table.Header[1] = "Rate"
		}
		table.add(cell{Text: r.Variants[i].Name}, measureCell(score.Metric, score.Mean), change)
	}
	return section{Heading: capital(measureName(r.Variants[0].Measures[measure].Measure)), Table: table}
}

func comparisonRows(r *compare.Result) [][]string {
	rows := [][]string{append([]string{"variant", "rank", "verdict"}, scoreHeader...)}
	for _, v := range r.Variants {
		win := sim.Score{Measure: sim.Measure{Metric: sim.WinRate, Side: v.Side}, Mean: v.WinRate, Change: v.Difference}
		for _, score := range append([]sim.Score{win}, v.Measures...) {
			rows = append(rows, append([]string{sheetText(v.Name), fmt.Sprint(v.Rank), string(v.Verdict)}, scoreFields(score, r.Basis)...))
		}
	}
	return rows
}
