package compare_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/compare"
)

// oneSwing is won by red if its single attack hits: 8 times in 20, and once more for each point of Strength.
var oneSwing = D20("", "hp: 1, "+Idle).With("max_rounds: 1").House("down_at_zero: true", "ties_succeed: false")

func run(t *testing.T, study compare.Study, options sim.Options) *compare.Result {
	t.Helper()
	result, err := compare.Run(t.Context(), study, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func variants(base *scenarios.Scenario, texts ...string) compare.Study {
	study := compare.Study{Entries: []compare.Entry{{Scenario: base}}}
	for _, text := range texts {
		study.Entries = append(study.Entries, compare.ParseEntry(base, text))
	}
	return study
}

func TestVariantsAreRankedAgainstTheFirst(t *testing.T) {
	study := variants(oneSwing.Load(t), "weak: creatures.a.skills.strength=-1", "tough: creatures.a.hp=30", "creatures.a.hp=9; creatures.a.skills.strength=3")
	for tolerance, options := range map[float64]sim.Options{1e-9: {Solver: sim.Exact{}}, 0.012: {Encounters: 20_000}} {
		r := run(t, study, options)
		if got := r.Ranking(); !slices.Equal(got, []int{3, 0, 2, 1}) || r.Variants[2].Rank != 2 || r.Variants[1].Rank != 4 {
			t.Errorf("ranked %v", got)
		}
		for i, want := range []float64{-0.05, 0, 0.15} {
			Near(t, r.Variants[i+1].Name, float64(r.Variants[i+1].Difference.Value), want, tolerance)
		}
		Near(t, "lead", float64(r.Lead.Value), 0.15, tolerance)
		// More hit points change the record, so sampling cannot know that they never matter.
		level := map[bool]compare.Verdict{true: compare.Same, false: compare.Unclear}[options.Solver != nil]
		for i, want := range []compare.Verdict{compare.Baseline, compare.Lower, level, compare.Higher} {
			if r.Variants[i].Verdict != want {
				t.Errorf("%s is %s", r.Variants[i].Name, r.Variants[i].Verdict)
			}
		}
	}
}

func TestTheLeadOfTheBaselineIsPositive(t *testing.T) {
	r := run(t, variants(oneSwing.Load(t), "creatures.a.skills.strength=-2"), sim.Options{Solver: sim.Exact{}})
	Equal(t, "lead", float64(r.Lead.Low), 0.1)
}

func TestSidesAreMatchedByNameOrElseByPlace(t *testing.T) {
	base := oneSwing.Load(t)
	for sides, warned := range map[string]bool{"{blue: [b], red: [a]}": false, "{heroes: [a], blue: [b]}": true} {
		r := run(t, variants(base, "first=null; sides="+sides), sim.Options{Solver: sim.Exact{}})
		Equal(t, sides, float64(r.Variants[1].WinRate.Value), 0.4)
		if strings.Contains(fmt.Sprint(r.Warnings), "first side of each") != warned {
			t.Errorf("%s: %q", sides, r.Warnings)
		}
	}
}

func TestParseEntry(t *testing.T) {
	for text, want := range map[string]string{
		"a.b=1":                            `"" ["a.b=1"]`,
		" Big axe : a.b={c: 1} ;d=[e; f];": `"Big axe" ["a.b={c: 1}" "d=[e; f]"]`,
		"a={c: x=1}":                       `"" ["a={c: x=1}"]`,
		"name=Bob's; about='a; b'":         `"" ["name=Bob's" "about='a; b'"]`,
	} {
		if e := compare.ParseEntry(nil, text); fmt.Sprintf("%q %q", e.Name, e.Changes) != want {
			t.Errorf("%s: %q %q", text, e.Name, e.Changes)
		}
	}
}

func Example() {
	duel, err := scenarios.Load("d20-duel")
	if err != nil {
		log.Fatal(err)
	}
	result, err := compare.Run(context.Background(), compare.Study{Entries: []compare.Entry{
		{Scenario: duel},
		{Name: "a dagger", Scenario: duel, Changes: []string{"creatures.corsair.weapon.damage=d4"}},
	}}, sim.Options{Encounters: 2000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	dagger := result.Variants[1]
	fmt.Printf("With %s, the win rate of %s is %s.\n", dagger.Name, dagger.Side, dagger.Verdict)
	// Output: With a dagger, the win rate of nimble is lower.
}
