package sim

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Day is how a party fared at each step of an adventuring day.
type Day struct {
	// SurvivalRate is how often the party won every encounter: the win rate of the first side.
	SurvivalRate Estimate `json:"survival_rate"`
	// Members is the size of the party.
	Members int `json:"members"`
	// Resources are what Step.Left measures. Any that is 0 all day is left out, and so is a counter that never moves.
	Resources []Resource `json:"resources"`
	Steps     []Step     `json:"steps"`
}

// Resource is something that one member of the party runs down or builds up.
type Resource struct {
	Member string          `json:"member"`
	Name   string          `json:"name"`
	Kind   rules.GaugeKind `json:"kind"`
	Start  int             `json:"start"`
}

// Step is one encounter, rest or march.
type Step struct {
	Name string         `json:"name"`
	Kind rules.StepKind `json:"kind"`
	// SurvivalRate is the share of all days on which the party goes on after it.
	SurvivalRate Estimate `json:"survival_rate"`
	// WinRate and Rounds are of the days that reach an encounter; nil if none does, and for other steps.
	WinRate *Estimate `json:"win_rate"`
	Rounds  *Estimate `json:"rounds"`
	// Standing, the number of the party on their feet, and Left are means of the days that go on; nil if none does.
	Standing *Estimate `json:"standing"`
	Left     []Left    `json:"left"`
}

// Left is how much of a Resource there is after a step.
type Left struct {
	Member string   `json:"member"`
	Name   string   `json:"name"`
	Mean   Estimate `json:"mean"`
}

func summariseDay(day *rules.Day, t *tally.Tally) *Day {
	summary := &Day{SurvivalRate: rate(t.Columns[rules.Ending].Count(0), t.Encounters)}
	var shown []int
	for i, gauge := range day.Gauges {
		summary.Members = max(summary.Members, gauge.Member+1)
		moves := slices.ContainsFunc(day.Steps, func(step rules.Step) bool {
			values := recorded(&t.Columns[step.Column+rules.StepGauges+i]).values
			return slices.ContainsFunc(values, func(value float64) bool { return value != float64(gauge.Start) })
		})
		if moves || gauge.Start > 0 && gauge.Kind != rules.CounterGauge {
			shown = append(shown, i)
			summary.Resources = append(summary.Resources, Resource{day.Roster.Combatants[gauge.Member].Name, gauge.Name, gauge.Kind, gauge.Start})
		}
	}
	for _, step := range day.Steps {
		columns := t.Columns[step.Column:]
		reached, survived := t.Encounters-columns[rules.StepRounds].Count(0), t.Encounters-columns[rules.StepStanding].Count(0)
		s := Step{Name: step.Name, Kind: step.Kind, SurvivalRate: rate(survived, t.Encounters)}
		if step.Kind == rules.Fighting && reached > 0 {
			s.WinRate, s.Rounds = new(rate(survived, reached)), new(recorded(&columns[rules.StepRounds]).estimate())
		}
		if survived > 0 {
			s.Standing = new(recorded(&columns[rules.StepStanding]).estimate())
			for i, resource := range summary.Resources {
				s.Left = append(s.Left, Left{resource.Member, resource.Name, recorded(&columns[rules.StepGauges+shown[i]]).estimate()})
			}
		}
		summary.Steps = append(summary.Steps, s)
	}
	return summary
}

// recorded is the sample in a column of a step, which holds 1 more than each value, and 0 for a day that has none.
func recorded(h *tally.Histogram) sample {
	var s sample
	for value, count := range h.All() {
		if value > 0 {
			s.add(value-1, count)
		}
	}
	return s.withTotal(h.Total() - s.n)
}
