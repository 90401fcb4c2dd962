package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Result is what a search found. Its Basis is that of the measurement that follows the search.
type Result struct {
	sim.Basis
	Scenario   string        `json:"scenario"`
	System     string        `json:"system"`
	HouseRules []sim.Setting `json:"house_rules"`
	// Day is set for an adventuring day, whose party wins by surviving it.
	Day      bool   `json:"day"`
	Creature string `json:"creature"`
	Side     string `json:"side"`
	Strategy string `json:"strategy"`
	// Opponents were each met alone. A win rate is the mean over them.
	Opponents []string    `json:"opponents"`
	Limits    []Allowance `json:"limits"`
	// Tried counts the legal builds played. If the search was Exhaustive, there are no others; if it was CutShort,
	// it stopped at its limit.
	Tried      int  `json:"tried"`
	Exhaustive bool `json:"exhaustive"`
	CutShort   bool `json:"cut_short"`

	AsWritten Showing `json:"as_written"`
	// Breaks says why the creature as written is no legal build, if it is not.
	Breaks string `json:"breaks,omitempty"`
	// Builds are in the order in which they finished the race. That is not changed by their fresh win rates, which
	// would then flatter the first.
	Builds []Build `json:"builds"`
	// Abilities are those that the Builds have, the most frequent first.
	Abilities []Frequency `json:"abilities"`
	Warnings  []string    `json:"warnings"`
	// Best is the first build against the first opponent.
	Best sim.Variant `json:"-"`
}

// Allowance is the most that a build may have of something.
type Allowance struct {
	What string `json:"what"`
	Most int    `json:"most"`
}

// Showing is how a stat block did on fresh dice.
type Showing struct {
	WinRate sim.Estimate `json:"win_rate"`
	// Against has its win rate against each of the Opponents.
	Against []sim.Estimate `json:"against"`
}

// Build is one of the strongest.
type Build struct {
	Showing
	// Gain is over the creature as written, and Lead over the first build. Both are paired differences in win rate.
	Gain      sim.Estimate `json:"gain"`
	Lead      sim.Estimate `json:"lead"`
	Abilities []string     `json:"abilities"`
	// YAML can take the place of the creature's stat block.
	YAML string `json:"yaml"`
}

// Frequency is how many of the Builds have an ability, at any rank.
type Frequency struct {
	Name     string `json:"name"`
	Homebrew bool   `json:"homebrew"`
	Builds   int    `json:"builds"`
}

func (r *Result) describe(subject *scenarios.Subject) {
	scenario := subject.Scenario
	r.Scenario, r.System, r.HouseRules, r.Day = scenario.Name, scenario.System, sim.HouseRulesOf(scenario), scenario.Day != nil
	r.Creature, r.Side = subject.Creature, subject.Side
	for _, c := range scenario.Roster().Combatants {
		if c.Creature.Name == r.Creature && r.Strategy == "" {
			r.Strategy = c.Plays.Text
		}
	}
	for _, warning := range scenario.Warnings {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s: %s", warning.At, warning.Message))
	}
}

// measure plays the winners and the creature as written on fresh dice. Those against the first opponent are the dice of run.
func (r *Result) measure(ctx context.Context, t *track, builds []build) error {
	plan := sim.Plan{Measures: []sim.Measure{{Metric: sim.WinRate, Side: r.Side}}}
	for i := range builds {
		plan.Contrasts = append(plan.Contrasts, sim.Difference(0, i+1, 0), sim.Difference(0, i+1, 1))
	}
	options := t.options
	var all []*sim.Findings
	for i, opponent := range t.opponents {
		written, err := t.editions.Compile(opponent...)
		if err != nil {
			return err
		}
		plan.Variants, options.First = []*scenarios.Scenario{written}, firstIndex(i, true)
		for _, b := range builds {
			plan.Variants = append(plan.Variants, t.fights(b)[i])
		}
		if i == 0 {
			r.Best = sim.VariantOf(plan.Variants[1])
		}
		findings, err := sim.Play(ctx, plan, options)
		if err == nil {
			// The plan's own count serves the differences, and this one the win rates.
			err = findings.PlayUpTo(ctx, options.Enough(0))
		}
		if err != nil {
			return err
		}
		all, options.Encounters, r.Basis = append(all, findings), findings.Encounters(), findings.Basis()
	}
	each := func(figure func(*sim.Findings) sim.Estimate) (figures []sim.Estimate) {
		for _, findings := range all {
			figures = append(figures, figure(findings))
		}
		return figures
	}
	showing := func(variant int) Showing {
		rates := each(func(f *sim.Findings) sim.Estimate { return f.Mean(variant, 0) })
		return Showing{meanOf(rates), rates}
	}
	contrast := func(i int) sim.Estimate {
		return meanOf(each(func(f *sim.Findings) sim.Estimate { return f.Contrast(i) }))
	}
	r.AsWritten, r.Breaks = showing(0), t.judge(t.own()).why
	for i, b := range builds {
		r.Builds = append(r.Builds, Build{showing(i + 1), contrast(2 * i), contrast(2*i + 1), t.abilitiesOf(b), t.yaml(b)})
	}
	r.Abilities = t.frequencies(builds)
	r.warn()
	return nil
}

// meanOf averages independent estimates. Each side of the interval is the root of the sum of their squares (Zou and Donner, 2008).
func meanOf(estimates []sim.Estimate) sim.Estimate {
	var sum, below, above float64
	for _, e := range estimates {
		sum, below, above = sum+float64(e.Value), math.Hypot(below, float64(e.Value-e.Low)), math.Hypot(above, float64(e.High-e.Value))
	}
	n := float64(len(estimates))
	if n == 1 {
		return estimates[0]
	}
	return sim.Estimate{Value: sim.Number(sum / n), Low: sim.Number((sum - below) / n), High: sim.Number((sum + above) / n)}
}

func (s *space) abilitiesOf(b build) []string {
	names := []string{}
	for i, c := range s.choices {
		if c.Part == rules.AbilitiesPart && b[i] > 0 {
			names = append(names, rules.Ranked(c.Name, b[i]))
		}
	}
	return names
}

func (s *space) frequencies(builds []build) []Frequency {
	counted := []Frequency{}
	for i, c := range s.choices {
		f := Frequency{Name: c.Name, Homebrew: s.homebrew[i]}
		for _, b := range builds {
			f.Builds += rules.Count(b[i] > 0)
		}
		if c.Part == rules.AbilitiesPart && f.Builds > 0 {
			counted = append(counted, f)
		}
	}
	slices.SortStableFunc(counted, func(a, b Frequency) int { return cmp.Or(b.Builds-a.Builds, cmp.Compare(a.Name, b.Name)) })
	return counted
}

func (r *Result) warn() {
	switch best := r.Builds[0].WinRate; {
	case best.Low > sim.Lopsided:
		r.Warnings = append(r.Warnings, "The best build nearly always wins, which leaves little to tell strong builds apart. Try stronger opponents.")
	case best.High < 1-sim.Lopsided:
		r.Warnings = append(r.Warnings, "The best build nearly always loses, which leaves the search little to go by. Try weaker opponents.")
	}
	if r.CutShort {
		r.Warnings = append(r.Warnings, "The search stopped at its limit on builds, so it may have missed stronger ones. Raise it with --builds.")
	}
}
