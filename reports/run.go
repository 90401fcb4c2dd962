package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
)

const (
	intervalNote   = "Ranges in brackets are 95% intervals. A mean without one never varied."
	exactNote      = "Every way that the dice can fall was counted, so no figure has a sampling error."
	percentileNote = "5% to 95% are percentiles: 50% is the median."
)

// describeRun is the report of one run.
func describeRun(result *sim.Result, origin Origin) document {
	doc := document{
		Title:    result.Scenario,
		Verdict:  verdict(result),
		About:    []string{result.Scenario + " " + runFacts(result) + "."},
		Warnings: result.Warnings,
	}
	if result.About != "" {
		doc.About = slices.Insert(doc.About, 0, strings.Join(strings.Fields(result.About), " "))
	}
	if result.Partial {
		doc.Alert = fmt.Sprintf("PARTIAL RESULT: the run was interrupted after %s.", counted(result.Encounters, result.Trial()))
	}
	if result.Exact {
		doc.About = append(doc.About, exactNote)
		doc.Sections = []section{outcomesSection(result), roundsSection(result), combatantsSection(result), healthSection(result),
			meanDamageSection(result), abilitiesSection(result), scriptsSection(result)}
	} else if result.Encounters > 0 {
		doc.About = append(doc.About, intervalNote)
		doc.Sections = []section{
			outcomesSection(result),
			roundsSection(result),
			combatantsSection(result),
			healthSection(result),
			damageSection(result, "Damage dealt", "damage-dealt", func(c sim.Combatant) sim.Distribution { return c.DamageDealt }),
			damageSection(result, "Damage taken", "damage-taken", func(c sim.Combatant) sim.Distribution { return c.DamageTaken }),
			abilitiesSection(result),
			scriptsSection(result),
			notableSection(result, origin),
		}
	}
	if result.Day != nil {
		doc.Sections = append(daySections(result), doc.Sections...)
	}
	doc.Sections = append(doc.Sections, sampleOfRun(result, origin))
	doc.Sections = withoutEmpty(append(doc.Sections, closingSections(result, origin)...))
	return doc
}

func runFacts(result *sim.Result) string {
	return fmt.Sprintf("(%s): %s", result.System, runBasis(result))
}

func runBasis(result *sim.Result) string {
	if result.Exact {
		return "exact"
	}
	return fmt.Sprintf("%s, seed %d", counted(result.Encounters, result.Trial()), result.Seed)
}

func outcomesSection(result *sim.Result) section {
	outcomes := &grid{Header: []string{"Outcome", "How often"}, Names: 1}
	for _, side := range result.Sides {
		outcomes.add(cell{Text: outcome(result, &side.Name)}, rateCell(side.WinRate))
	}
	outcomes.add(cell{Text: "draw"}, rateCell(result.DrawRate))
	if result.DrawRate.Value > 0 {
		outcomes.add(cell{Text: "draw at the limit of " + counted(result.MaxRounds, "round"), Aside: "(counted above)"},
			rateCell(result.RoundLimitRate))
	}
	if result.Day != nil {
		return section{Heading: "How the day ends", Chart: winRateChart(result), Table: outcomes,
			Notes: []string{"From here on, figures are for a whole day. Foes that the party never reached count as unhurt and idle."}}
	}
	return section{Heading: "Who wins", Chart: winRateChart(result), Table: outcomes,
		Notes: []string{"The side that acts first wins " + ofTheTime(result.FirstActorWinRate) + "."}}
}

// outcome names an ending with no verb, as a side's name may be singular or plural. A nil winner is a draw.
func outcome(result *sim.Result, winner *string) string {
	switch {
	case winner == nil:
		return "draw"
	case result.Day == nil:
		return "win for " + *winner
	case *winner == result.Sides[0].Name:
		return "the party survives"
	}
	return "defeat at " + *winner
}

func roundsSection(result *sim.Result) section {
	rounds := spreadGrid("Length")
	rounds.add(spreadRow(result.Rounds, cell{Text: "rounds"})...)
	s := section{Heading: "Rounds", Chart: roundsChart(result), Table: rounds, Notes: []string{percentileNote}}
	if result.Exact {
		s.Notes = append(s.Notes, "Min and Max leave out what is rarer than one in a million million.")
	}
	return s
}

func combatantsSection(result *sim.Result) section {
	mortal := slices.ContainsFunc(result.Combatants, func(c sim.Combatant) bool { return c.DeathRate != nil })
	fates := &grid{Header: []string{"Combatant", "Hit rate", "Falls"}, Names: 1}
	if mortal {
		fates.Header = append(fates.Header, "Dies")
	}
	quits := slices.ContainsFunc(result.Combatants, func(c sim.Combatant) bool { return c.FleeRate != nil })
	if quits {
		fates.Header = append(fates.Header, "Flees", "Surrenders")
	}
	for _, c := range result.Combatants {
		row := []cell{combatantCell(c), rateOr(c.HitRate, "no attacks"), rateCell(c.DownRate)}
		if mortal {
			row = append(row, rateOr(c.DeathRate, "no rule"))
		}
		if quits {
			row = append(row, rateOr(c.FleeRate, "never"), rateOr(c.SurrenderRate, "never"))
		}
		fates.add(row...)
	}
	s := section{Heading: "Combatants", Table: fates}
	if mortal {
		s.Notes = append(s.Notes, "Falls is being put out at least once. Dies is being dead when the "+result.Trial()+
			" ends; one left out or dying then is not counted.")
	}
	if slices.ContainsFunc(result.Combatants, func(c sim.Combatant) bool { return c.Summoned }) {
		s.Notes = append(s.Notes, "The figures of a summoned creature count every "+result.Trial()+", whether or not it was called.")
	}
	return s
}

func healthSection(result *sim.Result) section {
	health := spreadGrid("Combatant", "Start")
	for _, c := range result.Combatants {
		health.add(spreadRow(c.HealthLeft, combatantCell(c), cell{Text: whole(c.Health)})...)
	}
	return section{Heading: "Health left", Table: health}
}

func damageSection(result *sim.Result, heading, file string, damage func(sim.Combatant) sim.Distribution) section {
	amounts := spreadGrid("Combatant")
	for _, c := range result.Combatants {
		amounts.add(spreadRow(damage(c), combatantCell(c))...)
	}
	return section{Heading: heading, Chart: damageChart(result, file, damage), Table: amounts}
}

// meanDamageSection serves an exact result, which has no spread of damage.
func meanDamageSection(result *sim.Result) section {
	means := &grid{Header: []string{"Combatant", "Dealt", "Taken"}, Names: 1}
	for _, c := range result.Combatants {
		means.add(combatantCell(c), meanCell(c.DamageDealt.Mean), meanCell(c.DamageTaken.Mean))
	}
	return section{Heading: "Mean damage", Table: means}
}

func abilitiesSection(result *sim.Result) section {
	used := &grid{Header: []string{"Combatant", "Ability", "Uses", "Damage"}, Names: 2}
	for _, c := range result.Combatants {
		for _, ability := range c.Abilities {
			used.add(combatantCell(c), cell{Text: ability.Name}, meanCell(ability.Uses), meanCell(ability.Damage))
		}
	}
	return section{Heading: "Abilities", Table: used, Notes: []string{"Uses and damage are means for one " + result.Trial() + "."}}
}

func scriptsSection(result *sim.Result) section {
	fired := &grid{Header: []string{"Combatant", "Line", "Fired"}, Names: 2}
	for _, c := range result.Combatants {
		for _, line := range c.Script {
			fired.add(combatantCell(c), cell{Text: line.Text}, meanCell(line.Fired))
		}
	}
	return section{Heading: "Scripts", Table: fired,
		Notes: []string{"Firings are means for one " + result.Trial() + ". Where no line fits, a creature does what aggressive would."}}
}

func notableSection(result *sim.Result, origin Origin) section {
	notable := result.Notable
	s := section{Heading: "Worth replaying", Table: &grid{Header: []string{"Why", "Outcome", "Rounds", "Encounter"}, Names: 2}}
	if result.Day != nil {
		s.Table.Header[3] = "Day"
	}
	add := func(why string, example sim.Example) {
		// The index is for typing, so it has no commas.
		index := fmt.Sprint(example.Encounter)
		s.Table.add(cell{Text: why}, cell{Text: outcome(result, example.Winner)}, cell{Text: whole(example.Rounds)}, cell{Text: index})
		if command := origin.Replay + " --encounter " + index; origin.Replay != "" && !slices.Contains(s.Commands, command) {
			s.Commands = append(s.Commands, command)
		}
	}
	add("shortest", notable.Shortest)
	add("longest", notable.Longest)
	if notable.Upset != nil {
		add("upset", *notable.Upset)
	}
	return s
}

func combatantCell(c sim.Combatant) cell {
	if c.Summoned {
		return cell{c.Name, "(" + c.Side + ", summoned)"}
	}
	return cell{c.Name, "(" + c.Side + ")"}
}

func rateOr(rate *sim.Estimate, otherwise string) cell {
	if rate == nil {
		return cell{Text: otherwise}
	}
	return rateCell(*rate)
}

func spreadGrid(leading ...string) *grid {
	header := append(leading, "Mean")
	for _, p := range percentilesOf(sim.Percentiles{}) {
		header = append(header, p.heading)
	}
	return &grid{Header: header, Names: 1}
}

func spreadRow(d sim.Distribution, leading ...cell) []cell {
	row := append(leading, meanCell(d.Mean))
	for _, p := range percentilesOf(d.Percentiles) {
		row = append(row, cell{Text: whole(p.amount)})
	}
	return row
}

// percentile has a key for programs and a heading for people.
type percentile struct {
	key, heading string
	amount       int64
}

func percentilesOf(p sim.Percentiles) []percentile {
	return []percentile{
		{"min", "Min", p.Min}, {"p5", "5%", p.P5}, {"p25", "25%", p.P25}, {"p50", "50%", p.P50},
		{"p75", "75%", p.P75}, {"p95", "95%", p.P95}, {"max", "Max", p.Max},
	}
}
