package check

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

func TestVerdicts(t *testing.T) {
	const limit = 50_000
	for _, c := range []struct {
		bound           string
		figures         int
		truth           float64
		passed, decided bool
	}{
		{"metric: win_rate, side: RED, min: 25%, max: 35%", 1, 0.3, true, true},
		{"metric: win_rate, side: red, min: 35%", 1, 0.3, false, true},
		{"metric: win_rate, side: red, max: 0.25", 1, 0.3, false, true},
		{"metric: win_rate, side: blue, max: 0%", 1, 0, true, false},
		{"metric: win_rate, side: blue, min: 0%", 1, 0, true, true},
		{"metric: win_rate, side: red, max: 0%", 1, 0.3, false, true},
		{"metric: win_rate, side: red, max: 100%", 1, 0.3, true, true},
		{"metric: win_rate, side: red, min: 29.5%", 1, 0.3, true, false},
		{"metric: win_rate, side: red, min: 30.5%", 1, 0.3, false, false},
		{"metric: draw_rate, min: 60%", 1, 0.7, true, true},
		{"metric: rounds, max: 1", 1, 1, true, true},
		{"metric: rounds, min: 1.5", 1, 1, false, true},
		{"metric: down_rate, creature: dummy, max: 35%", 2, 0.3, true, true},
		{"metric: down_rate, creature: dummy 2, side: blue, max: 25%", 1, 0.3, false, true},
		{"metric: damage_taken, creature: dummy 2, min: 250, max: 350", 1, 300, true, true},
		{"metric: damage_dealt, creature: priest, max: 500", 1, 600, false, true},
		{"metric: value, creature: priest, ability: smite, max: 35 points", 1, 0.3, true, true},
		{"metric: value, creature: priest, max: 25 points", 1, 0.3, false, true},
	} {
		t.Run(c.bound, func(t *testing.T) {
			inFolder(t, "coin.yaml", expecting(c.bound))
			result := run(t, capped(limit), ".")
			if result.Err() != nil || result.Passed != c.passed || len(result.Scenarios[0].Bounds) != c.figures {
				t.Fatalf("got %+v, %v", result, result.Err())
			}
			for _, v := range result.Scenarios[0].Bounds {
				if v.Passed != c.passed || v.Decided != c.decided || (v.Encounters < limit) != c.decided || v.Line != 14 || !near(v.Estimate, c.truth) {
					t.Errorf("got %#v", v)
				}
			}
		})
	}
}

func TestOneRareEventBreaksNever(t *testing.T) {
	inFolder(t, "coin.yaml", edited(expecting("metric: win_rate, side: red, max: 0%", "metric: draw_rate, min: 100%"), "d10 <= odds", "d1000 <= odds"))
	for _, v := range run(t, Options{}, ".").Scenarios[0].Bounds {
		if v.Passed || !v.Decided || v.Encounters > 16_000 {
			t.Errorf("got %#v", v)
		}
	}
}

func TestAbilitiesThatAreNeverUsed(t *testing.T) {
	for bound, want := range map[string]string{
		"":                      "smite true, keen true, late false, idle false",
		"except: [late, idle],": "smite true, keen true",
		"ability: idle,":        "idle false",
		"ability: spare,":       "spare false",
	} {
		inFolder(t, "coin.yaml", edited(expecting("metric: value, creature: priest, "+bound+" max: 50 points"),
			"[smite]", "[smite, keen, late, idle]", "  idle:", "  spare: {extends: keen}\n  idle:"))
		result := run(t, capped(500), ".")
		var got []string
		for _, v := range result.Scenarios[0].Bounds {
			if got = append(got, fmt.Sprint(v.Ability, " ", v.Passed)); v.Unused == v.Passed || v.Lacking != (v.Ability == "spare") {
				t.Errorf("got %#v", v)
			}
		}
		if strings.Join(got, ", ") != want || result.Passed == strings.Contains(want, "false") {
			t.Errorf("%q: got %v, %v", bound, got, result.Err())
		}
	}
}

func TestValueOnEachSideAndInADay(t *testing.T) {
	const bound = "metric: value, creature: priest, min: 0 points"
	for fight, want := range map[string][]float64{
		// Red strikes first, so blue's smite counts in the 70% that are left.
		"first: red\nsides: {red: [priest], blue: [priest]}":       {0.3, 0.21},
		"party: [priest]\nday: [{foes: [dummy]}, {foes: [dummy]}]": {0.09},
	} {
		inFolder(t, "coin.yaml", edited(expecting(bound), "first: red\n", "", "sides: {red: [priest], blue: [dummy x2]}", fight))
		result := run(t, Options{}, ".")
		if !slices.EqualFunc(result.Scenarios[0].Bounds, want, func(v Verdict, truth float64) bool { return v.Passed && near(v.Estimate, truth) }) {
			t.Errorf("%s: got %+v, %v", fight, result.Scenarios[0].Bounds, result.Err())
		}
	}
}

func TestBoundsOnWhatIsNotThere(t *testing.T) {
	for bound, want := range map[string]string{
		"metric: down_rate, creature: dummy 3, max: 1%":            `no "dummy 3"`,
		"metric: down_rate, creature: dummy, side: red, max: 1%":   `no "dummy"`,
		"metric: value, creature: dummy, max: 1 point":             "has no ability",
		"metric: value, creature: priest, side: blue, max: 0":      `no creature "priest"`,
		"metric: value, creature: priest, except: [smite], max: 0": "has no ability",
		"metric: value, creature: priest, except: [smiet], max: 0": `"smite"`,
		"metric: death_rate, creature: priest, max: 5%":            "no rule for death",
		"metric: rounds, except: [smite], max: 1":                  "`except` goes only",
	} {
		inFolder(t, "coin.yaml", expecting(bound))
		result := run(t, Options{}, ".")
		if notes := result.Scenarios[0].Errors; result.Passed || result.Err() == nil || len(notes) != 1 || notes[0].Line != 14 || !strings.Contains(notes[0].Message, want) {
			t.Errorf("%s: got %+v", bound, notes)
		}
	}
}

// Studies replace the sides of a scenario that has bounds, and must not trip over them.
func TestBoundsOnASideThatAChangeReplaced(t *testing.T) {
	inFolder(t, "coin.yaml", expecting("metric: win_rate, side: blue, max: 5%"))
	const change = "sides={red: [priest], green: [dummy]}"
	if _, err := scenarios.Load("coin.yaml", change); err != nil {
		t.Error(err)
	}
	if result := run(t, Options{Changes: []string{change}}, "."); !strings.Contains(fmt.Sprint(result.Err()), `no side "blue"`) {
		t.Errorf("got %v", result.Err())
	}
}

func TestASuite(t *testing.T) {
	good := expecting("metric: rounds, max: 2")
	inFolder(t, "a.yaml", good+"include: [deep/shared.yml]\nstatuses: {lonely: {}}\n",
		"deep/b.YML", "system: d20\ninclude: [shared.yml]\nsides: {red: [heir], blue: [heir]}\nexpect: [{metric: rounds, min: 1}]",
		"deep/shared.yml", "abilities: {root: {kind: action, rules: [{heal: 1}]}, twig: {extends: root}}\n"+
			"creatures:\n  elder: {hp: 5, weapon: stick, abilities: [twig]}\n  heir: {extends: elder}\n  hermit: {hp: 5}\ngear:\n  stick: {damage: d4}",
		"deep/orphan.yaml", "abilities: {forgotten: {kind: passive}}",
		"broken.yaml", "system: d20\nsides: {red: [", "misspelt.yaml", "sytem: d20\nsides: {}",
		"package.json", `{"name": "x"}`, "secrets.yaml", "password: [hunter2", "result.json", `{"format": 1, "version": "1", "system": "d20", "sides": []}`,
		".github/ci.yaml", "expect: 1", "notes.txt", good)
	result := run(t, Options{}, ".", "deep", "./a.yaml", "absent.yaml")
	var got []string
	for _, s := range result.Scenarios {
		got = append(got, fmt.Sprint(strings.ReplaceAll(s.File, `\`, "/"), " ", s.Passed))
	}
	if want := []string{"a.yaml true", "broken.yaml false", "deep/b.YML true", "misspelt.yaml false", "absent.yaml false"}; !slices.Equal(got, want) {
		t.Errorf("got %v: %v", got, result.Err())
	}
	if result.Passed || !slices.Equal(result.Skipped, []string{"package.json", "result.json", "secrets.yaml"}) {
		t.Errorf("got %v and %v", result.Passed, result.Skipped)
	}
	unplayed := strings.ReplaceAll(strings.Join(messages(result.Unplayed), ", "), "no scenario plays the ", "")
	if unplayed != "creature hermit, ability keen, ability late, ability idle, status lonely, ability forgotten" {
		t.Errorf("unplayed: %s", unplayed)
	}
}

func TestNothingToCheck(t *testing.T) {
	for _, files := range [][]string{nil, {"coin.yaml", coin}, {"shared.yaml", "creatures: {a: {hp: 1}}"}} {
		inFolder(t, files...)
		if result := run(t, Options{}, "."); result.Passed || !strings.Contains(fmt.Sprint(result.Err()), "nothing to check") {
			t.Errorf("%v: got %+v", files, result)
		}
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	inFolder(t, "coin.yaml", expecting("metric: win_rate, side: red, min: 27%", "metric: value, creature: priest, max: 34 points"),
		"other.yaml", expecting("metric: draw_rate, max: 71%"), "bare.yaml", coin)
	one, many := run(t, Options{Options: sim.Options{Workers: 1}}, "."), run(t, Options{Options: sim.Options{Workers: 5}}, ".")
	if !reflect.DeepEqual(one, many) {
		t.Errorf("got %+v and %+v", one, many)
	}
}

func TestInterruptionGivesNoVerdict(t *testing.T) {
	inFolder(t, "coin.yaml", expecting("metric: rounds, max: 2"))
	ctx, cancel := context.WithCancel(t.Context())
	result, err := Run(ctx, []string{"."}, Options{Options: sim.Options{Progress: func(uint64, uint64) { cancel() }}})
	if cancel(); result != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestExactVerdictsHaveNoSeedOrCount(t *testing.T) {
	inFolder(t, "coin.yaml", expecting("metric: win_rate, side: red, min: 30%"))
	text, err := json.Marshal(run(t, Options{Options: sim.Options{Seed: 1, Solver: sim.Exact{}}}, "coin.yaml"))
	for _, field := range []string{`"seed":null`, `"cap":null`, `"encounters":null`} {
		if err != nil || !strings.Contains(string(text), field) {
			t.Errorf("no %s in %s: %v", field, text, err)
		}
	}
}
