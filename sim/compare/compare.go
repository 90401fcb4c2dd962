// Package compare plays variants of a fight on the same dice, and ranks them against the first.
package compare

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

const (
	// MaxVariants is the most that can be compared at once.
	MaxVariants = 32
	// DefaultPrecision is in percentage points.
	DefaultPrecision = 0.25
)

// Entry is a variant to compare: a scenario, and any further changes of the form PATH=VALUE.
type Entry struct {
	// Name is what the report calls it; by default its changes, or else its scenario's name.
	Name     string
	Scenario *scenarios.Scenario
	Changes  []string
}

// ParseEntry reads changes to a scenario, written as [NAME:] PATH=VALUE[; PATH=VALUE...].
func ParseEntry(scenario *scenarios.Scenario, text string) Entry {
	entry := Entry{Scenario: scenario}
	if name, rest, named := strings.Cut(text, ":"); named && !strings.Contains(name, "=") && strings.Contains(rest, "=") {
		entry.Name, text = strings.TrimSpace(name), rest
	}
	// A last semicolon is harmless, but an entry with no change at all is left to be refused.
	entry.Changes = scenarios.Split(strings.TrimRight(text, "; "), ';')
	return entry
}

// Study is a comparison to be made.
type Study struct {
	// Entries are two or more. The first is the baseline.
	Entries []Entry
	// Side is that whose win rate is compared. By default it is the baseline's first; or, if some variant has no side of
	// that name, the first of each.
	Side string
	// Measures are compared too, as the rounds always are.
	Measures []sim.Measure
}

// Result is a comparison.
type Result struct {
	sim.Basis
	// Variants are in the order given, so the first is the baseline.
	Variants []Variant `json:"variants"`
	// Lead is the win rate of the variant ranked first less that of the next.
	Lead     sim.Estimate `json:"lead"`
	Warnings []string     `json:"warnings"`
}

// Variant is how one entry fared.
type Variant struct {
	Name    string   `json:"name"`
	Changes []string `json:"changes"`
	// Side is that whose win rate is compared.
	Side string `json:"side"`
	// Rank is 1 for the highest win rate. Equal rates share one.
	Rank    int          `json:"rank"`
	WinRate sim.Estimate `json:"win_rate"`
	// Difference is its win rate less the baseline's; nil for the baseline.
	Difference *sim.Estimate `json:"difference"`
	Verdict    Verdict       `json:"verdict"`
	// Measures are the rounds and any that were asked for, each with its change from the baseline.
	Measures []sim.Score `json:"measures"`
	Result   *sim.Result `json:"result"`
}

// Verdict is how a variant's win rate stands to the baseline's.
type Verdict string

// A win rate is Higher or Lower only if the interval of the difference leaves out 0, and the Same only if it is exactly 0.
const (
	Baseline Verdict = "baseline"
	Higher   Verdict = "higher"
	Lower    Verdict = "lower"
	Unclear  Verdict = "no clear difference"
	Same     Verdict = "no difference"
)

func judge(difference *sim.Estimate) Verdict {
	switch {
	case difference == nil:
		return Baseline
	case difference.Low > 0:
		return Higher
	case difference.High < 0:
		return Lower
	case *difference == sim.Estimate{}:
		return Same
	}
	return Unclear
}

// Run makes the comparison.
func Run(ctx context.Context, study Study, options sim.Options) (*Result, error) {
	plan, err := study.plan(ctx, options.Workers)
	if err != nil {
		return nil, err
	}
	// Which two will come top is not known yet, so every pair is counted.
	pairs := map[[2]int]int{}
	for a := range plan.Variants {
		for b := range a {
			gap := sim.Difference(0, a, b)
			gap.Loose = true
			pairs[[2]int{a, b}], plan.Contrasts = len(plan.Contrasts), append(plan.Contrasts, gap)
		}
	}
	options.Precision = cmp.Or(options.Precision, DefaultPrecision)
	findings, err := sim.Play(ctx, plan, options)
	if err != nil {
		return nil, err
	}
	result := study.summarise(plan, findings)
	top := result.Ranking()
	result.Lead = findings.Contrast(pairs[[2]int{max(top[0], top[1]), min(top[0], top[1])}])
	if top[0] < top[1] {
		result.Lead = result.Lead.TakenFrom(0)
	}
	return result, nil
}

func (s Study) plan(ctx context.Context, workers int) (plan sim.Plan, err error) {
	if len(s.Entries) < 2 || len(s.Entries) > MaxVariants {
		return plan, fmt.Errorf("a comparison takes from 2 to %d variants, but this one has %d", MaxVariants, len(s.Entries))
	}
	plan = sim.Plan{Variants: make([]*scenarios.Scenario, len(s.Entries)), Results: true}
	if err := sim.Each(ctx, len(s.Entries), workers, func(i int) (err error) {
		if plan.Variants[i] = s.Entries[i].Scenario; s.Entries[i].Changes != nil {
			variant := sim.VariantOf(plan.Variants[i], s.Entries[i].Changes...)
			plan.Variants[i], err = variant.Source.Compile(variant.Changes...)
		}
		return err
	}); err != nil {
		return plan, err
	}
	side, err := sim.SideOf(plan.Variants[0], s.Side)
	if err != nil {
		return plan, err
	}
	if s.Side == "" && slices.ContainsFunc(plan.Variants, func(variant *scenarios.Scenario) bool {
		_, err := sim.Measure{Metric: sim.WinRate, Side: side}.In(variant.Roster())
		return err != nil
	}) {
		side = ""
	}
	plan.Measures = sim.Scoring(side, s.Measures)
	for i := 1; i < len(plan.Variants); i++ {
		plan.Against(i, 0)
	}
	return plan, nil
}

func (s Study) summarise(plan sim.Plan, findings *sim.Findings) *Result {
	result := &Result{Basis: findings.Basis()}
	var outcomes []sim.Outcome
	var loaded []*scenarios.Scenario
	for i, name := range s.names() {
		scores := findings.Scores(i)
		side, _ := sim.SideOf(plan.Variants[i], scores[0].Side) // Playing has found it.
		result.Variants = append(result.Variants, Variant{Name: name, Changes: append([]string{}, s.Entries[i].Changes...), Side: side, Rank: 1,
			WinRate: scores[0].Mean, Difference: scores[0].Change, Verdict: judge(scores[0].Change), Measures: scores[1:], Result: findings.Result(i)})
		outcomes = append(outcomes, sim.Outcome{Label: name, Scenario: plan.Variants[i], Result: result.Variants[i].Result})
		loaded = append(loaded, s.Entries[i].Scenario)
	}
	for i := range result.Variants {
		for _, other := range result.Variants {
			if other.WinRate.Value > result.Variants[i].WinRate.Value {
				result.Variants[i].Rank++
			}
		}
	}
	result.Warnings = append(sim.Warnings(outcomes, loaded...), result.doubts()...)
	return result
}

// doubts are the ways in which the comparison may not show what was meant.
func (r *Result) doubts() (warnings []string) {
	base, top := r.Variants[0], r.Ranking()
	if r.Variants[top[0]].WinRate.Value < 1-sim.Lopsided || r.Variants[top[len(top)-1]].WinRate.Value > sim.Lopsided {
		warnings = append(warnings, "every variant is lopsided, which hides their differences; compare them in a closer fight")
	}
	for _, v := range r.Variants {
		if v.Side != base.Side {
			return append(warnings, fmt.Sprintf("%s has no side called %s, so the first side of each variant is compared", v.Name, base.Side))
		}
	}
	return warnings
}

// names gives each entry one of its own. Files whose titles are the same go by their paths.
func (s Study) names() (names []string) {
	for _, entry := range s.Entries {
		title := entry.Scenario.Name
		if slices.ContainsFunc(s.Entries, func(other Entry) bool { return other.Scenario != entry.Scenario && other.Scenario.Name == title }) {
			title = entry.Scenario.Source.Main.Name
		}
		wanted := cmp.Or(entry.Name, strings.Join(entry.Changes, "; "), title)
		name := wanted
		for copy := 2; slices.Contains(names, name); copy++ {
			name = fmt.Sprintf("%s (%d)", wanted, copy)
		}
		names = append(names, name)
	}
	return names
}

// Ranking lists the indexes of the variants, from the highest win rate down.
func (r *Result) Ranking() (order []int) {
	for i := range r.Variants {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.Variants[a].Rank, r.Variants[b].Rank) })
	return order
}
