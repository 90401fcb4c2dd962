package reports

import (
	"fmt"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/search"
)

// OfSearch is the report of a search for builds.
func OfSearch(r *search.Result, origin Origin) *Report {
	sections := []section{buildsSection(r), opponentsSection(r), frequencySection(r)}
	for i, b := range r.Builds {
		sections = append(sections, section{Heading: fmt.Sprint("Build ", i+1), Listing: strings.Split(strings.TrimSpace(b.YAML), "\n")})
	}
	sections = append(sections, sampleSection(r.Best, r.Seed, "build 1 against "+r.Opponents[0]),
		houseRulesSection(r.HouseRules), reproduceSection(r.Version, origin))
	doc := document{Title: r.Scenario, Verdict: searchVerdict(r), About: aboutSearch(r), Warnings: r.Warnings, Sections: withoutEmpty(sections)}
	return newReport(r, doc, func() [][]string { return searchRows(r) })
}

func searchVerdict(r *search.Result) string {
	best, which := r.Builds[0], "strongest build of %s that was found"
	if r.Exhaustive {
		which = "strongest legal build of %s"
	}
	outcome := fmt.Sprintf("its side wins %s", ofTheTime(best.WinRate))
	if r.Day {
		outcome = fmt.Sprintf("its side wins the day %s", ofTheTime(best.WinRate))
	}
	gain := fmt.Sprintf("That is %s on the stat block as written.", measureChangeCell(sim.WinRate, best.Gain))
	if !best.Gain.Clear() {
		gain = "That is no clear change from the stat block as written."
	}
	if len(best.Abilities) == 0 {
		return fmt.Sprintf("With the "+which+", %s. %s", r.Creature, outcome, gain)
	}
	return fmt.Sprintf("The "+which+" has %s. With it, %s. %s", r.Creature, abilityList(best.Abilities), outcome, gain)
}

func abilityList(names []string) string {
	if len(names) == 0 {
		return "no abilities"
	}
	return strings.Join(names, ", ")
}

func searchTrial(r *search.Result) string {
	if r.Day {
		return "day"
	}
	return "encounter"
}

func aboutSearch(r *search.Result) []string {
	var limits []string
	for _, a := range r.Limits {
		limits = append(limits, fmt.Sprintf("; %s up to %d", a.What, a.Most))
	}
	against := strings.Join(r.Opponents, "; ")
	if len(r.Opponents) > 1 {
		against = "each of " + against
	}
	tried := fmt.Sprintf("The search raced %s. There are too many to try them all, so a stronger one may exist.", counted(r.Tried, "legal build"))
	if r.Exhaustive {
		tried = fmt.Sprintf("The search raced every legal build, %s in all.", whole(r.Tried))
	}
	about := []string{
		fmt.Sprintf("%s (%s): %s against %s, playing %s%s.", r.Scenario, r.System, r.Creature, against, r.Strategy, strings.Join(limits, "")),
		tried, fmt.Sprintf("The winners were then measured afresh: %s. %s", basisFacts(r.Basis, searchTrial(r)), basisNote(r.Basis))}
	if r.Encounters == nil {
		about[len(about)-1] = "The winners were then solved exactly."
	}
	if r.Breaks != "" {
		about = append(about, "As written, it is not one of these builds: "+r.Breaks+".")
	}
	return about
}

func searchChart(r *search.Result, file string, panels []picture, caption ...string) *chart {
	return &chart{file: file, source: r.System + ", " + basisFacts(r.Basis, searchTrial(r)), Caption: caption, panels: panels}
}

func buildsSection(r *search.Result) section {
	table := &grid{Header: []string{"build", "abilities", "win rate", "against build 1"}, Names: 2}
	var bars []rateBar
	var level []string
	for i, b := range r.Builds {
		row := []cell{{Text: whole(i + 1)}, {Text: abilityList(b.Abilities)}, rateCell(b.WinRate), {}}
		if i > 0 {
			if row[3] = pointsCell(b.Lead); b.Lead.High >= 0 {
				level = append(level, whole(i+1))
			}
		}
		table.add(row...)
		name := chartName{fmt.Sprintf("%d: %s", i+1, row[1].Text), fmt.Sprint("build ", i+1)}
		bars = append(bars, rateBar{label{name: name}, okabeIto[0].colour, b.WinRate})
	}
	table.add(cell{Text: "as written"}, cell{}, rateCell(r.AsWritten.WinRate), pointsCell(r.Builds[0].Gain.TakenFrom(0)))
	bars = append(bars, rateBar{label{name: chartName{given: "as written"}}, neutral, r.AsWritten.WinRate})
	s := section{Heading: "Strongest builds", Table: table, Chart: searchChart(r, "builds", ratePanels(bars, 100), "The win rate of each build, on fresh dice."),
		Notes: []string{"Differences are in percentage points. Each is the best found with its abilities, if those were open; of builds that play exactly alike, only the plainest is shown."}}
	if level != nil {
		s.Notes = append(s.Notes, "Not clearly weaker than build 1: "+strings.Join(level, ", ")+".")
	}
	return s
}

func opponentsSection(r *search.Result) section {
	s := section{Heading: "Win rate against each opponent"}
	if len(r.Opponents) < 2 {
		return s
	}
	s.Table = &grid{Header: []string{"build", "opponent", "win rate"}, Names: 2}
	add := func(name string, showing search.Showing) {
		for i, rate := range showing.Against {
			s.Table.add(cell{Text: name}, cell{Text: r.Opponents[i]}, rateCell(rate))
		}
	}
	for i, b := range r.Builds {
		add(whole(i+1), b.Showing)
	}
	add("as written", r.AsWritten)
	return s
}

func frequencySection(r *search.Result) section {
	table := &grid{Header: []string{"ability", "builds"}, Names: 1}
	var bars []rateBar
	for i, a := range r.Abilities {
		name, bar := cell{Text: a.Name}, rateBar{label{name: chartName{a.Name, fmt.Sprint("ability ", i+1)}}, okabeIto[0].colour, shareOfBuilds(r, a)}
		if a.Homebrew {
			name.Aside, bar.label.side, bar.colour = "(homebrew)", chartName{given: "homebrew"}, okabeIto[1].colour
		}
		table.add(name, cell{Text: fmt.Sprintf("%d of %d", a.Builds, len(r.Builds))})
		bars = append(bars, bar)
	}
	return section{Heading: "Abilities among them", Table: table,
		Chart: searchChart(r, "abilities", ratePanels(bars, 100), fmt.Sprintf("The share of the top %s with each ability.", counted(len(r.Builds), "build")))}
}

func shareOfBuilds(r *search.Result, a search.Frequency) sim.Estimate {
	return sim.Exactly(float64(a.Builds) / float64(len(r.Builds)))
}

func searchRows(r *search.Result) [][]string {
	rows := [][]string{{"metric", "build", "name", "value", "low", "high"}}
	add := func(metric, build, name string, e sim.Estimate) {
		rows = append(rows, append([]string{metric, build, sheetText(name)}, estimateFields(e)...))
	}
	show := func(build, abilities string, showing search.Showing) {
		add("win_rate", build, abilities, showing.WinRate)
		for i, rate := range showing.Against {
			add("win_rate_against", build, r.Opponents[i], rate)
		}
	}
	for i, b := range r.Builds {
		build, abilities := fmt.Sprint(i+1), strings.Join(b.Abilities, ", ")
		show(build, abilities, b.Showing)
		add("gain", build, abilities, b.Gain)
		add("lead", build, abilities, b.Lead)
	}
	show("as written", "", r.AsWritten)
	for _, a := range r.Abilities {
		add("share_of_builds", "", a.Name, shareOfBuilds(r, a))
	}
	return rows
}
