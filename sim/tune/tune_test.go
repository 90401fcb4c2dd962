package tune_test

import (
	"context"
	"fmt"
	"log"
	"reflect"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/sweep"
	"github.com/steelyard-sim/steelyard/sim/tune"
)

// oneSwing is won by red if its single attack hits: 8 times in 20, and once more for each point of bonus.
// Its ability gives a bonus that is highest, at 6, where x is 4.
var oneSwing = D20("abilities: [peak]", "hp: 1, "+Idle).With("max_rounds: 1").House("down_at_zero: true", "ties_succeed: false").
	Ability("peak", `kind: passive, params: {x: 10}, rules: [{modify: {attack-roll: "min(2 + x, 10 - x)"}}]`)

func run(t *testing.T, scene Scene, vary, target string, options sim.Options) *tune.Result {
	t.Helper()
	axis, err := sweep.ParseAxis(vary)
	if err != nil {
		t.Fatal(err)
	}
	aim, err := tune.ParseTarget(target)
	if err != nil {
		t.Fatal(err)
	}
	result, err := tune.Run(t.Context(), tune.Study{Scenario: scene.Load(t), Axis: axis, Target: aim}, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheNearestValueIsFound(t *testing.T) {
	const strength = "creatures.a.skills.strength="
	for _, test := range []struct{ vary, target, want string }{
		{strength + "-5..9", "red=61%", "4 between [3 5], rising, in range true"},
		{strength + "9,-5,4,0", "0.41", "0 between [-5 4], rising, in range true"},
		{strength + "0..3", "a=90%", "3 between [2], rising, in range false"},
		{strength + "0..3", "10%", "0 between [1], rising, in range false"},
		{"creatures.b.hp=1..30", "90%", "1 between [2], falling, in range false"},
		// Halving the range would look at 6, and then away from the peak.
		{"abilities.peak.params.x=0..12", "75%", "4 between [3 5], mixed, in range false"},
		{"creatures.a.skills={strength: 8},{strength: 1},{strength: -4},{strength: 3}", "46%", "{strength: 1} between [{strength: 3} {strength: -4}], , in range true"},
	} {
		for _, options := range []sim.Options{{Solver: sim.Exact{}}, {Encounters: 10_000, Seed: 1}} {
			r := run(t, oneSwing, test.vary, test.target, options)
			var beside []sweep.Value
			for _, point := range r.Neighbours {
				beside = append(beside, point.Set[r.Axis.Path])
			}
			if got := fmt.Sprintf("%s between %v, %s, in range %v", r.Best.Set[r.Axis.Path], beside, r.Trend, r.InRange); got != test.want || r.Rival() != nil {
				t.Errorf("%s: %s, rival %v", test.vary, got, r.Rival())
			}
		}
	}
}

func TestATieIsOwnedUpTo(t *testing.T) {
	r := run(t, oneSwing, "creatures.a.skills.strength=0..5", "52.5%", sim.Options{Precision: 0.5, Seed: 1})
	if r.Rival() == nil {
		t.Fatal("no rival")
	}
	if both := r.Best.Set[r.Axis.Path] + r.Rival().Set[r.Axis.Path]; both != "23" && both != "32" {
		t.Error(both)
	}
}

func TestTheBestIsReportedAsAnOrdinaryRun(t *testing.T) {
	options := sim.Options{Precision: 1, Seed: 3}
	r := run(t, oneSwing, "creatures.a.skills.strength=0..5", "50%", options)
	if want, _ := sim.Run(t.Context(), oneSwing.Set("creatures.a.skills.strength=2").Load(t), options); !reflect.DeepEqual(r.Best.Result, want) {
		t.Errorf("the best is %v, at %v", r.Best.Set, r.Best.WinRate)
	}
}

func TestAValueThatChangesNothingIsWarnedOf(t *testing.T) {
	r := run(t, oneSwing.Creature("spare", ""), "creatures.spare.hp=1..3", "50%", sim.Options{Encounters: 100})
	if !strings.Contains(fmt.Sprint(r.Warnings), "no difference at all") {
		t.Error(r.Warnings)
	}
}

func TestTargetsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{"red=50": "write 50%", "red": "SIDE=RATE", "red=150%": "0% to 100%", "-1": "0% to 100%", "NaN": "0% to 100%"} {
		if _, err := tune.ParseTarget(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func Example() {
	mirror := &scenarios.Source{Main: scenarios.Text{Name: "mirror.yaml", Data: []byte(`
system: d20
creatures: {guard: {hp: 6, weapon: {damage: d6}}}
sides: {red: [guard x3], blue: [guard]}`)}}
	scenario, err := mirror.Compile()
	if err != nil {
		log.Fatal(err)
	}
	axis, err := sweep.ParseAxis("sides.blue.guard.count=1..6")
	if err != nil {
		log.Fatal(err)
	}
	study := tune.Study{Scenario: scenario, Axis: axis, Target: tune.Target{Side: "red", WinRate: 0.5}}
	result, err := tune.Run(context.Background(), study, sim.Options{Encounters: 2000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Best.Set)
	// Output: map[sides.blue.guard.count:3]
}
