package reports

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/check"
)

// OfCheck is the report of a balance check. What needs attention comes first, as a comment may be cut short.
func OfCheck(result *check.Result, origin Origin) *Report {
	found := findingsOf(result)
	doc := document{Title: "Balance check", Verdict: checkVerdict(result, found), About: checkBasis(result), Warnings: allPlaced(result.Warnings)}
	doc.Sections = withoutEmpty([]section{
		{Heading: "Errors", Items: allPlaced(found.errors)},
		{Heading: "Failures", Items: allPlaced(found.failures)},
		{Heading: "Too close to call", Items: allPlaced(found.undecided)},
		{Heading: "Bounds loosened or removed", Items: allPlaced(found.loosened)},
		changesSection(result.Against),
		boundsSection(result),
		rewrittenSection(result),
		{Heading: "Homebrew that no scenario plays", Items: allPlaced(result.Unplayed)},
		sampleOfSuite(result),
		suiteHouseRules(result),
		suiteStrategies(result),
		reproduceSection(result.Version, origin),
	})
	return newReport(result, doc, func() [][]string { return checkRows(result) })
}

func checkVerdict(result *check.Result, f findings) string {
	var parts []string
	say := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	say(result.Errors != nil, "there is nothing to check")
	say(f.broken > 0, counted(f.broken, "file")+" cannot be played")
	say(f.failedBounds > 0, agreeing(f.failedBounds, "bound", "is", "are")+" broken, out of "+whole(f.bounds))
	say(f.drifted > 0, agreeing(f.drifted, "figure", "has", "have")+" drifted from the baseline")
	say(result.Mismatches != nil, "the baseline no longer matches the scenarios")
	say(f.failedBounds == 0 && f.bounds > 0, agreeing(f.bounds, "bound", "holds", "hold"))
	say(f.drifted == 0 && f.figures > 0, agreeing(f.figures, "figure", "keeps", "keep")+" to the baseline")
	say(result.Updated != nil, "the baseline is updated")
	say(parts == nil, "there are no bounds to break")
	opening := "Failed: "
	if result.Passed {
		opening = "Passed: "
	}
	sentences := []string{opening + strings.Join(parts, "; ") + "."}
	if len(f.undecided) > 0 {
		sentences = append(sentences, agreeing(len(f.undecided), "figure", "is", "are")+" too close to call.")
	}
	if result.Against != nil {
		sentences = append(sentences, changeSentence(result.Against))
	}
	if len(f.loosened) > 0 {
		sentences = append(sentences, agreeing(len(f.loosened), "bound", "was", "were")+" loosened or removed.")
	}
	return strings.Join(sentences, " ")
}

// changeSentence names the win rate that the change moves most.
func changeSentence(against *check.Comparison) string {
	var most check.Change
	var file string
	compared := false
	for _, scenario := range against.Scenarios {
		compared = compared || !slices.Contains([]check.State{check.Added, check.Removed, check.Broken}, scenario.State)
		for _, change := range scenario.Changes {
			if change.Metric == sim.WinRate && change.Moved && change.Difference.Size() > most.Difference.Size()+1e-9 {
				most, file = change, scenario.File
			}
		}
	}
	switch {
	case !compared:
		return "No scenario could be compared with the base."
	case file == "":
		return "No win rate has clearly moved from the base."
	}
	return fmt.Sprintf("The largest move from the base is the %s in %s: %s.", figureName(most.Measure), file, shiftCell(most.Metric, most.Difference))
}

func checkBasis(result *check.Result) []string {
	about := []string{counted(len(result.Scenarios), "scenario") + ", worked out exactly."}
	if result.Cap > 0 {
		about = []string{fmt.Sprintf("%s, seed %d, each played until decided or for %s.",
			counted(len(result.Scenarios), "scenario"), *result.Seed, counted(result.Cap, "encounter")), "Ranges in brackets are 95% intervals."}
	}
	if result.Tolerance != nil {
		about = append(about, fmt.Sprintf("The baseline's tolerance is %s.", result.Tolerance))
	}
	if n := len(result.Skipped); n > 0 {
		const named = 5
		files := strings.Join(result.Skipped[:min(n, named)], ", ")
		if n > named {
			files += " and " + whole(n-named) + " more"
		}
		about = append(about, "Passed over as no scenario: "+files+".")
	}
	return about
}

func boundsSection(result *check.Result) section {
	table := &grid{Header: []string{"Verdict", "Scenario", "Figure", "Bound", "Measured", "Encounters"}, Names: 4}
	for _, scenario := range result.Scenarios {
		for _, v := range scenario.Bounds {
			measured, encounters := metricCell(v.Metric, v.Estimate), whole(v.Encounters)
			if v.Unused {
				measured, encounters = cell{Text: "never used"}, ""
			} else if v.Encounters == 0 {
				encounters = "exact"
			}
			table.add(cell{Text: outcomeWord(v)}, cell{Text: scenario.File}, cell{Text: figureName(v.Measure)},
				cell{Text: limitsText(v.Metric, v.Limits)}, measured, cell{Text: encounters})
		}
	}
	return section{Heading: "Bounds", Chart: boundsChart(result), Table: table}
}

func rewrittenSection(result *check.Result) section {
	table := &grid{Header: []string{"Scenario", "Figure", "Was", "Now", "Change"}, Names: 2}
	for _, scenario := range result.Scenarios {
		for _, v := range scenario.Rewritten {
			table.add(cell{Text: scenario.File}, cell{Text: figureName(v.Measure)}, cell{Text: stated(v.Metric, *v.Saved)},
				metricCell(v.Metric, v.Estimate), shiftCell(v.Metric, *v.Change))
		}
	}
	return section{Heading: "Rewritten in the baseline", Table: table}
}

func changesSection(against *check.Comparison) section {
	table := &grid{Header: []string{"Scenario", "Figure", "Before", "After", "Change"}, Names: 2}
	s := section{Heading: "Before and after", Table: table}
	if against == nil {
		return s
	}
	unchanged := 0
	for _, scenario := range against.Scenarios {
		switch scenario.State {
		case check.Unchanged:
			unchanged++
		case check.PlaysAlike:
			s.Items = append(s.Items, scenario.File+" is edited, but no encounter goes differently.")
		case check.Broken:
			s.Items = append(s.Items, scenario.File+" is not compared, as it cannot be played before or after.")
		case check.Added, check.Removed:
			s.Items = append(s.Items, fmt.Sprintf("%s is %s.", scenario.File, scenario.State))
		case check.Changed:
			addChanges(table, scenario)
		}
		if scenario.Regrouped {
			s.Items = append(s.Items, scenario.File+" has other sides or members now; only those in both editions are compared.")
		}
	}
	if unchanged > 0 {
		s.Items = append(s.Items, agreeing(unchanged, "scenario", "is", "are")+" unchanged.")
	}
	if s.Table = nil; len(table.Rows) > 0 {
		s.Table, s.Chart = table, changesChart(against)
		s.Notes = []string{"Both editions meet the same dice. Figures other than win rates are shown only if they clearly moved."}
	}
	return s
}

// addChanges shows only the first few combatants' figures, which in a horde would bury the rest.
func addChanges(table *grid, scenario check.Compared) {
	const most = 8
	ofCombatants := 0
	for _, c := range scenario.Changes {
		if c.Metric != sim.WinRate && !c.Moved {
			continue
		}
		if c.Creature != "" {
			if ofCombatants++; ofCombatants > most {
				continue
			}
		}
		table.add(cell{Text: scenario.File}, cell{Text: figureName(c.Measure)}, metricCell(c.Metric, c.Before), metricCell(c.Metric, c.After), shiftCell(c.Metric, c.Difference))
	}
	if ofCombatants > most {
		table.add(cell{Text: scenario.File}, cell{Text: whole(ofCombatants-most) + " more, in the JSON and the CSV"}, cell{}, cell{}, cell{})
	}
}

// sampleOfSuite is from the first scenario that failed, or else the first of all.
func sampleOfSuite(result *check.Result) section {
	played := slices.DeleteFunc(slices.Clone(result.Scenarios), func(s check.Scenario) bool { return s.Played == nil })
	if len(played) == 0 {
		return section{}
	}
	chosen := played[max(0, slices.IndexFunc(played, func(s check.Scenario) bool { return !s.Passed }))]
	return sampleSection(chosen.Played.Variant, result.Seed, chosen.File)
}

// suiteHouseRules has a line for each scenario that has any, or one for them all if they are alike.
func suiteHouseRules(result *check.Result) section {
	s, kinds := section{Heading: "House rules"}, map[string]bool{}
	for _, scenario := range result.Scenarios {
		if scenario.Played == nil {
			continue
		}
		line := strings.Join(houseRules(scenario.Played.HouseRules), "; ")
		if kinds[line] = true; line != "" {
			s.Items = append(s.Items, scenario.File+": "+line)
		}
	}
	if len(kinds) == 1 && len(s.Items) > 1 {
		s.Items = slices.Collect(maps.Keys(kinds))
	}
	return s
}

// suiteStrategies counts the scenarios in which somebody follows each strategy.
func suiteStrategies(result *check.Result) section {
	files := map[string][]string{}
	for _, scenario := range result.Scenarios {
		if scenario.Played != nil {
			for _, c := range scenario.Played.Combatants {
				files[c.Strategy] = slices.Compact(append(files[c.Strategy], scenario.File))
			}
		}
	}
	s := section{Heading: "Strategies"}
	for _, strategy := range slices.Sorted(maps.Keys(files)) {
		where := files[strategy][0]
		if n := len(files[strategy]); n > 1 {
			where = counted(n, "scenario")
		}
		s.Items = append(s.Items, strategy+": in "+where)
	}
	return s
}

func checkRows(result *check.Result) [][]string {
	rows := [][]string{{"file", "line", "kind", "metric", "side", "creature", "ability", "value", "low", "high", "min", "max", "before", "encounters", "verdict"}}
	optional := func(n *sim.Number) string {
		if n == nil {
			return ""
		}
		return n.String()
	}
	add := func(file, kind string, v check.Verdict, verdict string) {
		rows = append(rows, slices.Concat(
			[]string{sheetText(file), fmt.Sprint(v.Line), kind, string(v.Metric), sheetText(v.Side), sheetText(v.Creature), sheetText(v.Ability)},
			estimateFields(v.Estimate), []string{optional(v.Min), optional(v.Max), optional(v.Saved), fmt.Sprint(v.Encounters), verdict}))
	}
	for _, scenario := range result.Scenarios {
		for _, v := range scenario.Bounds {
			add(scenario.File, "bound", v, outcomeWord(v))
		}
		for _, v := range scenario.Drift {
			add(scenario.File, "baseline", v, outcomeWord(v))
		}
	}
	if result.Against != nil {
		for _, scenario := range result.Against.Scenarios {
			for _, c := range scenario.Changes {
				add(scenario.File, "change", check.Verdict{Measure: c.Measure, Estimate: c.Difference, Saved: &c.Before.Value, Encounters: check.Count(scenario.Encounters)}, "")
			}
		}
	}
	for _, note := range slices.Concat(findingsOf(result).errors, result.Mismatches) {
		row := make([]string, len(rows[0]))
		row[0], row[1], row[2], row[len(row)-1] = sheetText(note.File), fmt.Sprint(note.Line), "error", sheetText(note.Message)
		rows = append(rows, row)
	}
	return rows
}
