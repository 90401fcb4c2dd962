package sim

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// Lopsided is the win rate past which a fight leaves a study too little room to show a difference.
const Lopsided = 0.95

// Score is one measure of one variant.
type Score struct {
	Measure
	Mean Estimate `json:"mean"`
	// Change is its paired difference from the variant that it is set against; nil if there is none.
	Change *Estimate `json:"change"`
}

// SideOf spells the side that has a name, or that fields a creature of that name. With no name, it is the first.
func SideOf(scenario *scenarios.Scenario, name string) (string, error) {
	fight := scenario.Roster()
	reading, err := Measure{Metric: WinRate, Side: name}.In(fight)
	if err != nil {
		if reading, err = (Measure{Metric: WinRate, Creature: name}).In(fight); err != nil {
			return "", fmt.Errorf("%s: %w", scenario.Name, err)
		}
	}
	return fight.Sides[reading.Endings[0]].Name, nil
}

// Scoring lists the measures by which variants are usually judged, a side's win rate and the rounds, and then some more.
func Scoring(side string, more []Measure) []Measure {
	measures := []Measure{{Metric: WinRate, Side: side}, {Metric: Rounds}}
	for _, measure := range more {
		if !slices.ContainsFunc(measures, func(known Measure) bool { return source.Key(known.String()) == source.Key(measure.String()) }) {
			measures = append(measures, measure)
		}
	}
	return measures
}

// Against asks for the change in every measure from a base to a variant, which Findings.Scores then gives.
func (p *Plan) Against(variant, base int) {
	if p.changes == nil {
		p.changes = map[int]int{}
	}
	p.changes[variant] = len(p.Contrasts)
	for measure := range p.Measures {
		p.Contrasts = append(p.Contrasts, Difference(measure, variant, base))
	}
}

// Scores gives every measure of a variant.
func (f *Findings) Scores(variant int) (scores []Score) {
	for i, measure := range f.job.Measures {
		score := Score{Measure: measure, Mean: f.Mean(variant, i)}
		if first, paired := f.changes[variant]; paired {
			score.Change = new(f.Contrast(first + i))
		}
		scores = append(scores, score)
	}
	return scores
}

// Outcome is one variant as it was played.
type Outcome struct {
	Label    string
	Scenario *scenarios.Scenario
	Result   *Result
}

var drawCount = regexp.MustCompile(`^[\d.e%-]+ of (\d+ )?`)

// Warnings gives each warning of some variants once, and says which variants it is about unless that is all of them.
// It leaves out those that loading gave already, of the scenarios that the variants were made from.
func Warnings(outcomes []Outcome, loaded ...*scenarios.Scenario) []string {
	known := map[string]bool{}
	for _, scenario := range loaded {
		for _, problem := range scenario.Warnings {
			known[problem.Message] = true
		}
	}
	warnings, about := []string{}, map[string][]string{}
	for _, outcome := range outcomes {
		var own []string
		for _, problem := range outcome.Scenario.Warnings {
			if !known[problem.Message] {
				own = append(own, problem.Message)
			}
		}
		for _, warning := range outcome.Result.Warnings {
			// Each variant has its own number of draws, which its result holds.
			own = append(own, drawCount.ReplaceAllString(warning, "some "))
		}
		for i, warning := range own {
			if about[warning] == nil {
				warnings = append(warnings, warning)
			}
			if slices.Index(own, warning) == i {
				about[warning] = append(about[warning], cmp.Or(outcome.Label, outcome.Scenario.Name))
			}
		}
	}
	for i, warning := range warnings {
		switch labels := about[warning]; len(labels) {
		case len(outcomes):
		case 1:
			warnings[i] = fmt.Sprintf("with %s: %s", labels[0], warning)
		default:
			warnings[i] = fmt.Sprintf("with %s and %d more: %s", labels[0], len(labels)-1, warning)
		}
	}
	return warnings
}
