package reports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// dayVerdict answers "does the party get through, and if not, what stops it?".
func dayVerdict(result *sim.Result) string {
	words := "The party survives the day " + ofTheTime(result.Day.SurvivalRate) + "."
	worst := slices.MaxFunc(result.Sides[1:], func(a, b sim.Side) int { return cmp.Compare(a.WinRate.Value, b.WinRate.Value) })
	if len(result.Sides) > 2 && worst.WinRate.Value > 0 {
		words += fmt.Sprintf(" It was defeated most often at %s, on %s.", worst.Name, shareOf(worst.WinRate, "days"))
	}
	if drawsMatter(result) {
		words += " A draw ends the day " + ofTheTime(result.DrawRate) + "."
	}
	return words
}

// daySections come before those that a day shares with one encounter.
func daySections(result *sim.Result) []section {
	return []section{survivalSection(result), resourcesSection(result)}
}

func survivalSection(result *sim.Result) section {
	steps := &grid{Header: []string{"After", "Survival", "Won if reached", "Rounds", "Standing"}, Names: 1}
	for _, step := range result.Day.Steps {
		none := ""
		if step.Kind == rules.Fighting {
			none = "never reached"
		}
		steps.add(cell{Text: step.Name}, rateCell(step.SurvivalRate), rateOr(step.WinRate, none), meanOr(step.Rounds), meanOr(step.Standing))
	}
	return section{Heading: "Survival", Chart: survivalChart(result), Table: steps, Notes: []string{
		"Survival is the share of all days on which the party has won every encounter so far.",
		fmt.Sprintf("Standing is how many of its %d are then on their feet, on those days.", result.Day.Members)}}
}

func meanOr(mean *sim.Estimate) cell {
	if mean == nil {
		return cell{}
	}
	return meanCell(*mean)
}

// resourceName says what the number is, where the name alone does not.
func resourceName(r sim.Resource) string {
	switch r.Kind {
	case rules.UsesGauge:
		return "uses of " + r.Name
	case rules.StatusGauge:
		return "status " + r.Name
	}
	return r.Name
}

// resourcesSection has a row for each change, which keeps the table narrow however long the day.
func resourcesSection(result *sim.Result) section {
	left := &grid{Header: []string{"Member", "Resource", "After", "Mean"}, Names: 3}
	for i, resource := range result.Day.Resources {
		member := cell{Text: resource.Member}
		if i > 0 && result.Day.Resources[i-1].Member == resource.Member {
			member = cell{}
		}
		last := sim.Exactly(float64(resource.Start))
		left.add(member, cell{Text: resourceName(resource)}, cell{Aside: "(start)"}, meanCell(last))
		for _, step := range result.Day.Steps {
			if step.Left != nil && step.Left[i].Mean != last {
				last = step.Left[i].Mean
				left.add(cell{}, cell{}, cell{Text: step.Name}, meanCell(last))
			}
		}
	}
	return section{Heading: "Resources left", Chart: resourcesChart(result), Table: left, Notes: []string{
		"Means are of the days on which the party survived that step; the dead count as having nothing. A step that changes no mean has no row."}}
}

func (s *sheet) addDay(day *sim.Day) {
	for _, r := range day.Resources {
		s.add("left", subject{side: scenarios.PartyName, combatant: r.Member, ability: resourceName(r)}, "start", "", fmt.Sprint(r.Start), "", "")
	}
	for _, step := range day.Steps {
		whole := subject{side: scenarios.PartyName, step: step.Name}
		s.addEstimate("survival_rate", whole, "rate", &step.SurvivalRate)
		s.addEstimate("step_win_rate", whole, "rate", step.WinRate)
		s.addEstimate("step_rounds", whole, "mean", step.Rounds)
		s.addEstimate("standing", whole, "mean", step.Standing)
		for i, left := range step.Left {
			s.addEstimate("left", subject{scenarios.PartyName, left.Member, resourceName(day.Resources[i]), step.Name}, "mean", &left.Mean)
		}
	}
}
