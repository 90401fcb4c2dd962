package check

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

// saved is coin's baseline, by arithmetic. Its means are allowed so much drift that rough ones do.
const saved = `{"format": 1, "tolerance": {"points": 4, "percent": 50}, "scenarios": {"coin.yaml": {
"win_rate:red": 0.3, "win_rate:blue": 0, "draw_rate": 0.7, "rounds": 1,
"down_rate:red/priest": 0, "down_rate:blue/dummy 1": 0.3, "down_rate:blue/dummy 2": 0.3,
"damage_dealt:red/priest": 600, "damage_dealt:blue/dummy 1": 0.5, "damage_dealt:blue/dummy 2": 0.5}}}`

var withBaseline = Options{Options: sim.Options{Encounters: 20_000}, Baseline: "suite/baseline.json"}

func TestDrift(t *testing.T) {
	inFolder(t, "suite/coin.yaml", coin, "suite/baseline.json", saved)
	if result := run(t, withBaseline, "suite"); !result.Passed || len(result.Scenarios[0].Drift) != 10 || result.Skipped != nil {
		t.Errorf("got %+v", result)
	}
	write(t, "suite/coin.yaml", edited(coin, "odds: 3", "odds: 4"))
	t.Chdir("suite")
	result := run(t, Options{Baseline: "baseline.json"}, "coin.yaml")
	moved := map[string]float64{"win_rate:red": 0.1, "draw_rate": -0.1, "down_rate:blue/dummy 1": 0.1, "down_rate:blue/dummy 2": 0.1}
	for _, v := range result.Scenarios[0].Drift {
		if by, drifts := moved[v.String()]; v.Passed == drifts || drifts && !near(*v.Change, by) {
			t.Errorf("got %+v", v)
		}
	}
	if result.Passed || !run(t, Options{Baseline: "baseline.json", Tolerance: Tolerance{Points: 15}}, ".").Passed {
		t.Error("a drift of 10 points has to fail at a tolerance of 4, and pass at 15")
	}
}

func TestABaselineThatNoLongerMatches(t *testing.T) {
	for want, files := range map[string][]string{
		"lacks down_rate:blue/dummy 3":      {"suite/coin.yaml", edited(coin, "x2", "x3")},
		"still has damage_dealt:blue/":      {"suite/coin.yaml", edited(coin, "blue", "green")},
		"does not have this scenario":       {"suite/coin.yaml", coin, "suite/new.yaml", coin},
		"scenario coin.yaml, which is gone": {"suite/coin.yaml", "", "suite/other.yaml", coin},
	} {
		inFolder(t, append(files, "suite/baseline.json", saved)...)
		if result := run(t, withBaseline, "suite"); result.Passed || !strings.Contains(strings.Join(messages(result.Mismatches), "\n"), want) {
			t.Errorf("want %q, got %+v", want, result.Mismatches)
		}
	}
}

func TestUpdate(t *testing.T) {
	inFolder(t, "suite/coin.yaml", coin, "suite/other.yaml", coin)
	update := func(seed uint64, paths ...string) *Result {
		result := run(t, Options{Options: sim.Options{Seed: seed}, Baseline: "suite/baseline.json", Update: true, Tolerance: Tolerance{4, 10}}, paths...)
		text, _ := json.Marshal(result.Updated)
		write(t, "suite/baseline.json", string(text))
		return result
	}
	first := update(1, "suite").Updated
	if got := first.Scenarios["coin.yaml"]["win_rate:red"]; got < 0.292 || got > 0.308 || !run(t, withBaseline, "suite").Passed {
		t.Errorf("got %+v", first)
	}
	if again := update(2, "suite/coin.yaml"); !reflect.DeepEqual(again.Updated, first) || again.Scenarios[0].Rewritten != nil {
		t.Errorf("other dice changed %+v to %+v", first, again.Updated)
	}
	write(t, "suite/coin.yaml", edited(coin, "odds: 3", "odds: 5"))
	if err := os.Remove("suite/other.yaml"); err != nil {
		t.Fatal(err)
	}
	result := update(1, "suite/coin.yaml")
	if keys := slices.Collect(maps.Keys(result.Updated.Scenarios)); !result.Passed || len(keys) != 1 || !near(*result.Scenarios[0].Rewritten[0].Change, 0.2) {
		t.Errorf("got %v and %+v", keys, result.Scenarios[0].Rewritten)
	}
}

func TestBaselinesThatAreRefused(t *testing.T) {
	inFolder(t, "coin.yaml", coin, "merged.json", "<<<<<<< HEAD\n"+saved, "later.json", `{"format": 2, "scenarios": []}`,
		"result.json", `{"format": 1}`, "strict.json", edited(saved, `"points": 4`, `"points": 0`))
	for want, options := range map[string]Options{
		"add --update":    {Baseline: "absent.json"},
		"merge conflict":  {Baseline: "merged.json"},
		"of format 2":     {Baseline: "later.json", Update: true},
		"not a baseline":  {Baseline: "result.json"},
		"coin.yaml is":    {Baseline: "coin.yaml", Update: true},
		"strict.json: a":  {Baseline: "strict.json"},
		"from 0.5 to":     {Baseline: "new.json", Update: true, Tolerance: Tolerance{Points: 0.1}},
		"with --baseline": {Update: true},
		"takes no --set":  {Baseline: "new.json", Update: true, Changes: []string{"max_rounds=2"}},
	} {
		if _, err := Run(t.Context(), []string{"."}, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
