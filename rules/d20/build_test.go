package d20_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestRulesForBuilds(t *testing.T) {
	for block, want := range map[string]string{
		"pc: true, skills: {strength: 5, agility: -5}, psyche: 3, luck: 2": "",
		"skills: {strength: 9}":                                              "",
		"pc: true, skills: {strength: 6}":                                    "a has Strength +6, but only an NPC's skill can be above +5",
		"skills: {agility: -6}":                                              "a has Agility -6, but no skill can be below -5",
		"pc: true, skills: {presence: 2}, class_caps: {presence: 2}":         "",
		"pc: true, skills: {presence: 3}, class_caps: {presence: 2}":         "a has Presence +3, but its class allows +2 at most",
		"pc: true, class_caps: {knowledge: -1}":                              "a has Knowledge +0, but its class allows -1 at most",
		"pc: true, class_skills: {lore: {score: 6, replaces: knowledge}}":    "a has lore +6",
		"tags: [animal], skills: {presence: 1}":                              "",
		"tags: [animal], skills: {knowledge: 0}":                             "those have no Knowledge",
		"tags: [mindless], drs: {knowledge: 14}":                             "those have no Knowledge",
		"psyche: 3":                                                          "only a PC has Psyche",
		"luck: 1":                                                            "only a PC has Luck",
		"class_skills: {finesse: {score: 3, replaces: agility, for: melee}}": "a melee roll uses strength, so finesse never overrides",
		"luck: 0":                       "",
		"pc: true, drs: {strength: 10}": "only an NPC has stated DRs; give a Strength +2",
		"skills: {strength: 2}, drs: {strength: 10}": "",
		"skills: {strength: 3}, drs: {strength: 10}": "Strength +3 makes a DR of 9, not 10",
	} {
		warnings := D20(block, "").Load(t).Warnings
		if len(warnings) != rules.Count(want != "") || want != "" && !strings.Contains(warnings[0].Message, want) {
			t.Errorf("%s warns %v, want %q", block, warnings, want)
		}
	}
	having("hp: 2", "{modify: {hp: -3}}").Refused(t, "out from the start")
	D20("lukc: 2, psyce: 2", "").Refused(t, `did you mean "luck"`, `did you mean "psyche"`)
}

func TestLedger(t *testing.T) {
	fight := D20("pc: true, skills: {strength: -1, presence: 2}, class_caps: {strength: 1}, items: [spell-focus]", "").Load(t).Fight
	for _, want := range []rules.Expense{
		{What: "Strength", Spent: -1, Limit: 1, Limited: true, Detail: "capped by its class"},
		{What: "Presence", Spent: 2, Limit: 5, Limited: true},
		{What: "spells a day", Spent: 7, Detail: "Presence + 4, and +1 from abilities and items"},
	} {
		if !slices.Contains(fight.Combatants[0].Ledger, want) {
			t.Errorf("%v lacks %v", fight.Combatants[0].Ledger, want)
		}
	}
	if npc := fight.Combatants[1].Ledger; npc != nil {
		t.Errorf("an NPC has the ledger %v", npc)
	}
}
