package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// wantWarnings checks that a scene loads, with one warning for each of some phrases.
func wantWarnings(t *testing.T, scene Scene, phrases ...string) {
	t.Helper()
	warnings := scene.Load(t).Warnings
	if len(warnings) != len(phrases) || slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(fmt.Sprint(warnings), phrase) }) {
		t.Errorf("want the warnings %q, but got %v", phrases, warnings)
	}
}

func versus(red, blue string) Scene {
	return Text("system: domain\n").Side("red", red).Side("blue", blue)
}

// warrior has Body 5, Mind 2 and Will 3, one pair of traits, 10 skill levels above 1, and a sword at +0.
func warrior(changes string) Scene {
	return Text("system: domain\ncreatures: {a: {extends: warrior, "+changes+"}}\n").Side("red", "a").Side("blue", "bandit")
}

func TestBuildRules(t *testing.T) {
	for changes, broken := range map[string][]string{
		"class: knight":                                                              {},
		"attributes: {body: 6}":                                                      {"spends 11 points on attributes and unpaired Strengths, but has 10"},
		"attributes: {body: 6}, level: 11":                                           {},
		"attributes: {body: 6}, pc: false":                                           {},
		"strengths: {keen: [attack]}":                                                {"spends 11 points"},
		"strengths: {keen: [attack]}, attributes: {body: 4}":                         {},
		"strengths: {keen: [attack]}, weaknesses: {shy: [check]}":                    {},
		"weaknesses: {shy: [check]}, attributes: {body: 6}":                          {"more Weaknesses than Strengths"},
		"skills: {athletics: {level: 4}}":                                            {"has 11 skill levels above 1, but may have 10"},
		"skills: {athletics: {level: 4}}, xp: 1":                                     {},
		"skills: {cooking: {domain: magical}}":                                       {},
		"equipment: [steel-sword]":                                                   {"accounts for steel-sword +1"},
		"equipment: [iron-sword, knife]":                                             {"accounts for knife +0"},
		"equipment: [steel-sword, knife], rewards: [1]":                              {},
		"treasure: [gold], rewards: [1]":                                             {},
		"equipment: [steel-sword], treasure: [gold], rewards: [1]":                   {"accounts for gold +1"},
		"treasure: [secret-formula, secret-formula], rewards: [1, 1]":                {},
		"treasure: [secret-formula, secret-formula, hazel-wand], rewards: [1, 1, 0]": {"carries 3 magical items, but its mind of 2 allows only 2"},
	} {
		t.Run(changes, func(t *testing.T) { wantWarnings(t, warrior(changes), broken...) })
	}
	wantWarnings(t, warrior("attributes: {body: 7}").House("starting_level: 12"))
	wantWarnings(t, Domain("pc: true, level: 12", ""), "at least one pair")
	const four = "{p: [attack], q: [attack], r: [attack], s: [attack]}"
	wantWarnings(t, Domain("pc: true, level: 3, attributes: {body: 1, mind: 1, will: 1}, strengths: "+four+", weaknesses: "+four, ""), "has 4 pairs")
	warrior("attributes: {mind: 0}").Refused(t, "each attribute needs at least 1")
}

func TestLedger(t *testing.T) {
	var got []string
	for _, line := range warrior("treasure: [gold, prophecy], rewards: [1, 1, 2]").Load(t).Fight.Combatants[0].Ledger {
		got = append(got, fmt.Sprintf("%s %d/%d", line.What, line.Spent, line.Limit))
	}
	want := []string{"character level 10/10", "pairs of traits 1/10", "skill levels above 1 10/10", "items 3/4", "physical items carried 2/5", "spiritual items carried 1/3"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStartingCharactersAreLegalAndComplete(t *testing.T) {
	scene := versus("warrior, guardian, scout, mage, priest, orator", "bandit")
	wantWarnings(t, scene)
	for _, pc := range scene.Load(t).Fight.Combatants[:6] {
		if !pc.PC || pc.Ledger[0].Spent != 10 || pc.Ledger[2].Spent != 10 {
			t.Errorf("%s leaves something unspent: %v", pc.Name, pc.Ledger)
		}
	}
}

func TestBestiaryRunsFromWeakToDeadly(t *testing.T) {
	const encounters = 500
	for name, level := range map[string]int{"giant-rat": 3, "goblin": 5, "wolf": 7, "bandit": 7, "skeleton": 8, "giant-spider": 8, "cultist": 9,
		"ogre": 11, "wraith": 13, "black-knight": 15, "troll": 17, "lich": 22, "dragon": 30} {
		scene := versus(name, "warrior")
		wantWarnings(t, scene)
		e, wins := rules.NewEncounter(scene.Load(t).Fight), 0
		for i := range uint64(encounters) {
			wins += rules.Count(e.Play(1, i)[rules.Ending] == 0)
		}
		if got := left(e, "level"); got != level {
			t.Errorf("%s is level %d, not %d", name, got, level)
		}
		if level <= 7 && wins > encounters/10 || level >= 15 && wins < encounters/2 {
			t.Errorf("%s, of level %d, beats a warrior %d times in %d", name, level, wins, encounters)
		}
	}
}
