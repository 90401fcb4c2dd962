package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

// Each of these faults has been reported against some other simulator or dice library.

func TestEndlessFightIsADraw(t *testing.T) {
	twin := "weapon: {damage: 1}, abilities: [mend]"
	r := play(t, D20(twin, twin).Ability("mend", "rules: [{when: turn-start, heal: 9}]"), 500)
	if r.DrawRate.Value != 1 || r.RoundLimitRate.Value != 1 || r.Sides[0].WinRate.Value+r.Sides[1].WinRate.Value != 0 || r.Rounds.Percentiles.Min != 100 {
		t.Errorf("draws %v, at the limit %v, sides %v, rounds %v", r.DrawRate, r.RoundLimitRate, r.Sides, r.Rounds.Percentiles)
	}
	if !warns(r, "limit of 100 rounds") {
		t.Errorf("warnings: %q", r.Warnings)
	}
}

func TestTiesDoNotGoToTheFirstListed(t *testing.T) {
	for system, twin := range map[string]string{
		"d10":    "{attributes: {sta: -3, str: 9}, weapon: {attack: 9}}",
		"d20":    "{hp: 1, skills: {strength: 20}, defence: none, weapon: {damage: 9}}",
		"domain": "{attributes: {body: 1, mind: 1, will: 1}, skills: {jab: {domain: physical, use: [attack]}}}",
	} {
		for _, names := range [][2]string{{"abe", "zed"}, {"zed", "abe"}} {
			scene := Text(fmt.Sprintf("{system: %s, creatures: {abe: %s, zed: %[2]s}, sides: {%s: [%[3]s], %s: [%[4]s]}}", system, twin, names[0], names[1]))
			Equal(t, system+", exactly", scene.RollOrder().Exact(t, ToTheEnd).Wins(0), 0.5)
			nearRate(t, system, play(t, scene, 50_000).Sides[0].WinRate, 0.5, 50_000)
		}
	}
}

func TestResultDoesNotDependOnThreads(t *testing.T) {
	// One of these is played from a chart, and the other directly.
	for _, name := range []string{"d20-plain", "d10-outnumbered"} {
		scenario, outputs := reference(t, name).Load(t), map[string]bool{}
		for _, workers := range []int{1, 2, 7, 16} {
			r := run(t, scenario, sim.Options{Encounters: 100_003, Workers: workers})
			if outputs[asJSON(t, r)] = true; r.Encounters != 100_003 || r.Partial || len(outputs) != 1 {
				t.Fatalf("%s on %d workers: %d encounters, and %d different results", name, workers, r.Encounters, len(outputs))
			}
		}
	}
}

func TestMapOrderDoesNotLeakIntoTheDice(t *testing.T) {
	scene := D20("hp: 60, strategy: s", "hp: 4").With("first:").Side("blue", "b x5").Script("s", "{do: attack, target: weakest}")
	outputs := map[string]bool{}
	for range 20 {
		outputs[asJSON(t, play(t, scene, 200))+asJSON(t, sim.Replay(scene.Load(t), 1, 3))] = true
	}
	if len(outputs) != 1 {
		t.Errorf("20 compilations gave %d outputs", len(outputs))
	}
}

func TestStateDoesNotLeakBetweenFights(t *testing.T) {
	for _, name := range []string{"d10-attack-abilities", "d10-conditions", "d10-range", "d20-luck", "d20-homebrew", "domain-duel"} {
		scenario := reference(t, name).Load(t)
		batch := rules.NewEncounter(scenario.Fight)
		for index := range uint64(501) {
			if got := batch.Play(1, index); index%10 == 0 && !slices.Equal(got, rules.NewEncounter(scenario.Fight).Play(1, index)) {
				t.Fatalf("%s, encounter %d: %v in a batch, but not alone", name, index, got)
			}
		}
		// What encounter 500 adds to a run is the difference between two runs.
		rounds := func(n uint64) float64 {
			return float64(n) * float64(run(t, scenario, sim.Options{Encounters: n}).Rounds.Mean.Value)
		}
		Equal(t, name+": rounds of encounter 500", rounds(501)-rounds(500), float64(sim.Replay(scenario, 1, 500).Rounds))
	}
}

func TestNegativeDamageDoesNotHeal(t *testing.T) {
	scene := D20("weapon: {damage: d4}", "armour: d6, "+Idle).House("attack_critical: none")
	means := scene.Exact(t, 1)
	Equal(t, "damage a hit", means.Score("b", rules.Taken)/means.Score("a", rules.Hits), 5.0/12)
	Check(t, "health never rises", scene, "13 4 1, 13 1 6", "b takes: 3, 0; b heals: none")
	if b := play(t, scene.With("max_rounds: 5"), 2000).Combatants[1]; b.HealthLeft.Percentiles.Max != 21 {
		t.Errorf("the most health left is %d, want 21", b.HealthLeft.Percentiles.Max)
	}
}

func TestBuffIsNotOffByATurn(t *testing.T) {
	scene := D20("abilities: [x]", Idle).Ability("x", "uses: 1 per encounter, rules: [{when: turn-start, apply: {to: self, for: 2 rounds, modify: {attack-roll: 1}}}]")
	for _, first := range []string{"first: red", "first: blue"} {
		Check(t, first, scene.With(first), "5, 5, 5, 5", "a attack: 6, 6, 5, 5")
	}
}

func TestNatural1And20AreNotIgnored(t *testing.T) {
	Equal(t, "+15 against 12", D20("skills: {strength: 15}", "").Exact(t, 1).Score("a", rules.Hits), 0.95)
	Equal(t, "-5 against 18", D20("skills: {strength: -5}", "to_hit_dr: 18").Exact(t, 1).Score("a", rules.Hits), 0.05)
}

func TestCriticalDoublesTheRightPart(t *testing.T) {
	for rule, want := range map[string]float64{"double-damage": 9, "double-dice": 8, "none": 4.5} {
		// Only a natural 20 hits.
		means := D20("weapon: {damage: d6+1}", "to_hit_dr: 99").House("attack_critical: "+rule).Exact(t, 1)
		Equal(t, rule, means.Score("a", rules.Dealt)*20, want)
	}
}

func TestTheFallenDoNotStayInPlay(t *testing.T) {
	Check(t, "two actions", D10("attributes: {agi: 9, str: 30}", ""), "1 1, end", "a strikes: once; b turn: none")
	Check(t, "two attackers, while the fight goes on", D20("weapon: {damage: 99}", "hp: 1").Creature("c", "hp: 999, "+Idle).Side("red", "a x2").Side("blue", "b, c"),
		"13, 13, round 2", "a 1 strikes: b; a 2 strikes: c; b turn: none")
}

func TestOverrideWinsOverItsTemplate(t *testing.T) {
	// Strength gives the damage check, and with plate decides whether Agility is lowered.
	scene := D10("armour: plate-mail, attributes: {agi: 2}", "").Set("creatures.copy={extends: a, attributes: {str: 3}}")
	Check(t, "the template", scene, "8 5", "a attack: 9; a damage: 5")
	Check(t, "its copy", scene.Side("red", "copy"), "8 5", "copy attack: 10; copy damage: 8")
	Check(t, "a change to the template", scene.Set("creatures.a.attributes.str=3"), "8 5", "a attack: 10; a damage: 8")
}

func TestUnusableAbilityChangesNothing(t *testing.T) {
	for _, text := range []string{
		"kind: attack, only_if: round > 500, rules: [{modify: {damage-check: d6}}]",
		"kind: attack, uses: 0 per day, rules: [{modify: {damage-check: 9}}]",
		"kind: action, rules: [{damage: 9}]",
		"rules: [{when: before-attack, if: self.wounds > 99, damage: 9}]",
	} {
		without := D10("abilities: [power-attack]", "abilities: [daze]").With("first:").Ability("x", text)
		want, got := play(t, without, 5000), play(t, without.Creature("a", "abilities: [x, power-attack]"), 5000)
		a := &got.Combatants[0]
		if x := a.Abilities[0]; x.Name != "x" || x.Uses.Value != 0 || !warns(got, "never used x") || warns(want, "never used") {
			t.Errorf("%s: %v, with the warnings %q", text, x, got.Warnings)
		}
		if a.Abilities, got.Warnings = a.Abilities[1:], want.Warnings; asJSON(t, got) != asJSON(t, want) {
			t.Errorf("%s: it changed the result", text)
		}
	}
}

func TestUnknownConditionIsRefused(t *testing.T) {
	Text(`system: d10
strategies:
  wary:
    - {do: parry, if: self.wonds > 1}
creatures: {a: {strategy: wary}}
sides: {red: [a], blue: [a]}`).Refused(t, "scene.yaml:4:28", `"wonds"`, `did you mean "wounds"`)
	D20("", "").Ability("unused", "rules: [{if: rond > 1, modify: {damage: 1}}]").Refused(t, `"rond"`, `did you mean "round"`)
}

func threeSides(strategy string) Scene {
	return Text("{system: d20, creatures: {a: {hp: 8, weapon: {damage: d6}, strategy: " + strategy + "}}, sides: {x: [a], y: [a], z: [a]}}")
}

func TestThreeIdenticalSidesAreLevel(t *testing.T) {
	// 4 standard errors of a third, in 20,000 encounters.
	const margin = 0.0134
	for _, side := range play(t, threeSides("standard"), 20_000).Sides {
		if rate := float64(side.WinRate.Value); math.Abs(rate-1.0/3) > margin {
			t.Errorf("%s wins %v", side.Name, rate)
		}
	}
}

func TestThreeSidesAreToldIfTheirOrderMatters(t *testing.T) {
	for strategy, told := range map[string]bool{"standard": false, "aggressive": true} {
		if r := play(t, threeSides(strategy), 10); strings.Contains(fmt.Sprint(r.Assumptions), "the first listed") != told {
			t.Errorf("%s: assumptions %q", strategy, r.Assumptions)
		}
	}
}
