package reports

import (
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/compare"
	"github.com/steelyard-sim/steelyard/sim/sweep"
	"github.com/steelyard-sim/steelyard/sim/tune"
)

func TestChartsOfVariantsFitLongNames(t *testing.T) {
	long, options := strings.Repeat("Wide Name ", 12)+"竜騎士", sim.Options{Encounters: 20}
	scenario := rulestest.D20("", "").Creature(long, "hp: 3").Side(long, long).Load(t)
	axes := map[string]sweep.Axis{}
	for name, values := range map[string]string{"few": "hp=1..3", "one": "hp=2", "large": "hp=9000..10000:100", "negative": "skills.strength=-5..-1"} {
		axes[name], _ = sweep.ParseAxis("creatures." + long + "." + values)
	}
	axes["named"] = sweep.Axis{Path: "name", Values: []sweep.Value{sweep.Value(long), "b"}}
	for name, axis := range axes {
		swept, err := sweep.Run(t.Context(), sweep.Study{Scenario: scenario, Side: long, Axes: []sweep.Axis{axis}}, options)
		if err != nil {
			t.Fatal(err)
		}
		checkLabels(t, name, OfSweep(swept, testOrigin).doc)
		tuned, err := tune.Run(t.Context(), tune.Study{Scenario: scenario, Axis: axis, Target: tune.Target{Side: long, WinRate: 0.5}}, options)
		if err != nil {
			t.Fatal(err)
		}
		checkLabels(t, name, OfTuning(tuned, testOrigin).doc)
	}
	mapped, err := sweep.Run(t.Context(), sweep.Study{Scenario: scenario, Axes: []sweep.Axis{axes["named"], axes["few"]}}, options)
	if err != nil {
		t.Fatal(err)
	}
	checkLabels(t, "two axes", OfSweep(mapped, testOrigin).doc)
	entries := []compare.Entry{{Name: long, Scenario: scenario}, {Scenario: scenario, Changes: []string{axes["few"].Change("1")}}}
	compared, err := compare.Run(t.Context(), compare.Study{Entries: entries, Side: long}, options)
	if err != nil {
		t.Fatal(err)
	}
	checkLabels(t, "comparison", OfComparison(compared, testOrigin).doc)
}

func TestChangesKeepTheirSigns(t *testing.T) {
	for want, e := range map[string]sim.Estimate{
		"+3.2 (+3.1 to +3.3)":  {Value: 0.032, Low: 0.031, High: 0.033},
		"-1.0 (-2.0 to -0.01)": {Value: -0.01, Low: -0.0199, High: -0.0001},
		"0.0 (-3.8 to +3.8)":   {Low: -0.038, High: 0.038},
		"0":                    {},
	} {
		if got := pointsCell(e).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
