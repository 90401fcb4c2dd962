package sweep_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"reflect"
	"strconv"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/sweep"
)

// oneSwing is won by red if its single attack hits: 8 times in 20, and once more for each point of Strength.
var oneSwing = D20("", "hp: 1, "+Idle).With("max_rounds: 1").House("down_at_zero: true", "ties_succeed: false", "attack_critical: none")

func TestParseAxis(t *testing.T) {
	for values, want := range map[string]string{
		"1..3": "[1 2 3]", " −2 .. +1 ": "[-2 -1 0 1]", "3..1": "[3 2 1]", "4..4": "[4]", "10..35:10": "[10 20 30]", "0..4 by 2, 9": "[0 2 4 9]",
		"d4..d20": "[d4 d6 d8 d10 d12 d20]", "d5..d7": "[d5 d6 d7]", "2d4+1..2d8+1": "[2d4+1 2d6+1 2d8+1]", "1d6..3d6": "[1d6 2d6 3d6]",
		"d8-1..d8-3": "[d8-1 d8-2 d8-3]", "[daze 1]..[daze 2]": "[[daze 1] [daze 2]]", "[],[a, b], {c: 1, d: 2}": "[[] [a, b] {c: 1, d: 2}]",
		"'a, b..c',d": "['a, b..c' d]",
	} {
		if axis, err := sweep.ParseAxis("a.b=" + values); err != nil || fmt.Sprint(axis.Values) != want {
			t.Errorf("%s: %v, %v", values, axis.Values, err)
		}
	}
	for text, want := range map[string]string{
		"a.b": "PATH=LO..HI", "=1": "PATH=LO..HI", "a=": "empty", "a=1,,2": "empty", "a=1-5": "1..5", "a=1..": "ends", "a=d4..2d6": "ends", "a=1.5..2.5": "ends",
		"a=1..5:0": "step", "a=1..3,2": "twice", "a=1..100000": "limit", "a=1..99999999999999999999": "limit on any number", "a=1..1000,2000..2100": "limit",
	} {
		if _, err := sweep.ParseAxis(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestValuesInJSON(t *testing.T) {
	got, err := json.Marshal([]sweep.Value{"-1", "+2", "010", "true", "d6", "[a]", "1e3"})
	if want := `[-1,2,"010",true,"d6","[a]","1e3"]`; string(got) != want {
		t.Error(string(got), err)
	}
}

func run(t *testing.T, scenario *scenarios.Scenario, options sim.Options, axes ...string) (*sweep.Result, error) {
	t.Helper()
	study := sweep.Study{Scenario: scenario}
	for _, text := range axes {
		axis, err := sweep.ParseAxis(text)
		if err != nil {
			t.Fatal(err)
		}
		study.Axes = append(study.Axes, axis)
	}
	return sweep.Run(t.Context(), study, options)
}

func TestTwoAxesAgreeWithArithmetic(t *testing.T) {
	r, err := run(t, oneSwing.Load(t), sim.Options{Solver: sim.Exact{}}, "creatures.a.skills.strength=-1..2", "creatures.b.hp=1..3")
	if err != nil || len(r.Points) != 12 {
		t.Fatal(err)
	}
	for i, point := range r.Points {
		strength, hp := i/3-1, i%3+1
		if point.Set["creatures.b.hp"] != sweep.Value(strconv.Itoa(hp)) {
			t.Errorf("point %d is %v", i, point.Set)
		}
		Equal(t, fmt.Sprint(point.Set), float64(point.WinRate().Value), float64(8+strength)/20*float64(7-hp)/6)
	}
}

func TestEachPointIsAnOrdinaryRun(t *testing.T) {
	options := sim.Options{Encounters: 300, Seed: 4}
	for name, axis := range map[string]string{"d10-duel": "sides.raiders.raider.count=1..2", "domain-day": "max_rounds=2,50", "d20-duel": "house_rules.ties_succeed=true,false"} {
		scenario, _ := scenarios.Load(name)
		r, err := run(t, scenario, options, axis)
		if err != nil {
			t.Fatal(err)
		}
		for _, point := range r.Points {
			alone, _ := scenarios.Load(name, point.Set.Changes(r.Axes...)...)
			if want, _ := sim.Run(t.Context(), alone, options); !reflect.DeepEqual(point.Result, want) {
				t.Errorf("%s differs from a run at %v", name, point.Set)
			}
		}
	}
}

func TestTrends(t *testing.T) {
	scenario := oneSwing.Creature("spare", "").Load(t)
	for axis, want := range map[string]sweep.Trend{
		"creatures.a.skills.strength=0..3": sweep.Rising, "creatures.b.hp=1..9": sweep.Falling, "creatures.spare.hp=1..4": sweep.Flat,
		"creatures.a.weapon.damage=d4,d6": "",
	} {
		r, err := run(t, scenario, sim.Options{Encounters: 2000}, axis)
		if err != nil || r.Trend != want {
			t.Fatalf("%s: %v, %v", axis, r, err)
		}
		if idle := strings.Contains(fmt.Sprint(r.Warnings), "no difference at all"); idle != (want == sweep.Flat) {
			t.Errorf("%s: %q", axis, r.Warnings)
		}
	}
}

func TestSweepsThatAreRefused(t *testing.T) {
	for want, axes := range map[string][]string{
		"one value or two": {"a=1", "b=1", "c=1"}, "twice": {"max_rounds=1", "max-rounds=2"}, "1024 points": {"a=1..40", "b=1..40"},
		`did you mean "hp"`: {"creatures.spare.hpp=1..2"}, "with sides.blue.b.count=0:": {"sides.blue.b.count=2..0"},
	} {
		if _, err := run(t, oneSwing.Creature("spare", "").Load(t), sim.Options{Encounters: 1}, axes...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", axes, err)
		}
	}
}

func Example() {
	duel, err := scenarios.Load("d20-duel")
	if err != nil {
		log.Fatal(err)
	}
	axis, err := sweep.ParseAxis("creatures.corsair.weapon.damage=d4..d12")
	if err != nil {
		log.Fatal(err)
	}
	result, err := sweep.Run(context.Background(), sweep.Study{Scenario: duel, Axes: []sweep.Axis{axis}}, sim.Options{Encounters: 2000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(axis.Values, result.Trend)
	// Output: [d4 d6 d8 d10 d12] rising
}
