package sim

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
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

func summariseDay(day *rules.Day, t figures) *Day {
	summary := &Day{SurvivalRate: t.column(rules.Ending).share(is(0))}
	var shown []int
	for i, gauge := range day.Gauges {
		summary.Members = max(summary.Members, gauge.Member+1)
		moves := slices.ContainsFunc(day.Steps, func(step rules.Step) bool {
			values := recorded(t.column(step.Column + rules.StepGauges + i)).values
			return slices.ContainsFunc(values, func(value float64) bool { return value != float64(gauge.Start) })
		})
		if moves || gauge.Start > 0 && gauge.Kind != rules.CounterGauge {
			shown = append(shown, i)
			summary.Resources = append(summary.Resources, Resource{day.Roster.Combatants[gauge.Member].Name, gauge.Name, gauge.Kind, gauge.Start})
		}
	}
	for _, step := range day.Steps {
		column := func(i int) sample { return recorded(t.column(step.Column + i)) }
		reached, survived := column(rules.StepRounds), column(rules.StepStanding)
		s := Step{Name: step.Name, Kind: step.Kind, SurvivalRate: t.column(step.Column + rules.StepStanding).share(aboveZero)}
		if step.Kind == rules.Fighting && reached.n > 0 {
			s.WinRate, s.Rounds = new(reached.rateOf(survived.n)), new(reached.estimate())
		}
		if survived.n > 0 {
			s.Standing = new(survived.estimate())
			for i, resource := range summary.Resources {
				s.Left = append(s.Left, Left{resource.Member, resource.Name, column(rules.StepGauges + shown[i]).estimate()})
			}
		}
		summary.Steps = append(summary.Steps, s)
	}
	return summary
}

// recorded is the sample in a column of a step, which holds 1 more than each value, and 0 for a day that has none.
func recorded(column sample) sample {
	s := sample{exact: column.exact}
	for i, value := range column.values {
		if value > 0 {
			s.add(value-1, column.weights[i])
		}
	}
	// Too few such days are followed for their means to be exact.
	if s.exact && s.n < Resolution {
		return sample{}
	}
	return s.withTotal(column.total - s.n)
}
