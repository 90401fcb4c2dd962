package d20_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// An encounter with a log is played by the rules alone, so it checks the blow tables.
func TestTablesAgreeWithTheRules(t *testing.T) {
	const lucky = "pc: true, luck: 3, defence: best, armour: d3, abilities: [x], "
	both := func(block, ruleList string) Scene {
		return D20(lucky+block, lucky+block).Ability("x", "rules: ["+ruleList+"]")
	}
	for name, scene := range map[string]Scene{
		"luck": both("", "{modify: {luck-on-damage: 2, luck-on-armour: 1}}, {if: self.hp > 15, grant: keeps-luck}, {when: turn-start, if: d4 == 1, gain: luck}"),
		"ranges": both("items: [shield]", "{if: roll.attack, modify: {critical-range: 2, critical-damage: 1}}, {if: roll.block, modify: {fumble-range: d2}}").
			House("attack_critical: double-dice"),
		"class":   both("weapon: sword, class_skills: {fencing: {score: 4, replaces: strength, for: blade}}", "{when: turn-end, if: d2 == 1, apply: {to: self, for: 2 rounds, modify: {strength: 3}}}"),
		"content": against(strings.Join(builtIn("characters", "creatures"), " x3, "), strings.Join(builtIn("bestiary", "creatures")[:12], ", ")),
	} {
		fight := scene.Load(t).Fight
		fast, told := rules.NewEncounter(fight), rules.NewEncounter(fight)
		for i := range uint64(300) {
			told.Log = &rules.Log{}
			if !slices.Equal(fast.Play(1, i), told.Play(1, i)) {
				t.Fatalf("%s: encounter %d goes differently with a log", name, i)
			}
		}
		if allocations := testing.AllocsPerRun(20, func() { fast.Play(2, 0) }); allocations != 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
	}
}
