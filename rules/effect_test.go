package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestRecipients(t *testing.T) {
	for to, hurt := range map[string]string{"self": "a", "target": "b", "allies": "c", "side": "ac", "enemies": "bd", "others": "bcd"} {
		scene := action("", "rules: [{damage: {to: "+to+", amount: 3}}]").Creature("c", "").Creature("d", "").Side("red", "a, c").Side("blue", "b, d")
		g := scene.Play(t, "-")
		for _, who := range []string{"a", "b", "c", "d"} {
			if got, want := g.Score(who, rules.Taken), 3*strings.Count(hurt, who); got != want {
				t.Errorf("to %s: %s took %d, want %d", to, who, got, want)
			}
		}
	}
	burst := D10(hasX+", strategy: s", "").Script("s", "x").Side("blue", "b x5").Ability("x", "kind: action, rules: [{damage: {to: enemies, within: 5, amount: 1}}]")
	Check(t, "within", burst, "-", "b 1 takes: none; b 2 takes; b 3 takes; b 4 takes; b 5 takes: none")
	Check(t, "a status's source", action("", "uses: 1 per day, rules: [{apply: {to: target, rules: [{when: turn-start, damage: {to: source, amount: 2}}]}}]"), "-", "a takes: 2")
}

func TestDamageAndHealing(t *testing.T) {
	Check(t, "damage ignores armour", action("armour: 5", "rules: [{damage: d6}]"), "3", "b takes: 3")
	Check(t, "it is never negative", action("", "rules: [{damage: d6 - 4}]"), "1", "b takes: 0; b heals: none")
	Check(t, "one roll for all", action("", "rules: [{damage: {to: enemies, amount: d6}}]").Side("blue", "b x2"), "5", "b 1 takes: 5; b 2 takes: 5")
	Check(t, "healing stops at the start", action("", "rules: [{heal: d6}]"), "13 2, 6", "a uses: once; a heals: 2")
	Check(t, "healing is never negative", action("", "rules: [{heal: d6 - 4}]"), "13 2, 1", "a heals: none; a takes: 2")
	Check(t, "the attack's damage", passive(hasX, "armour: 1", "{when: after-hit, damage: attack.damage / 2}"), "13 6", "b takes: 5, 2")
}

func TestChecks(t *testing.T) {
	const branches = "then: {damage: check.levels}, else: {damage: {to: self, amount: 5}}}}]"
	Check(t, "against a difficulty", action(Idle, "rules: [{check: {skill: knowledge, bonus: 2, dr: 10, "+branches).Set("creatures.a.skills={knowledge: 1}"),
		"7, 8, 20", "a x: 10 vs 10, 11 vs 10, 23; a takes: 5; b takes: 1, 2")
	Check(t, "by the target", action("skills: {toughness: 3}", "rules: [{check: {by: target, skill: toughness, else: {damage: 4}}}]"), "9", "b x: 12 vs 12; b takes: 4")
	Check(t, "against the better skill", action("skills: {toughness: 3, agility: 1}", "rules: [{check: {against: [agility, toughness], "+branches), "15", "a x: 15 vs 15; a takes: 5")
	Check(t, "the margin", action("", "rules: [{check: {dr: 10, then: {damage: check.total}}}]"), "14", "b takes: 14")
	Check(t, "a chance", action(Idle, "rules: [{if: d6 >= 5, damage: 1}]"), "4, 5", "b takes: 1; round 2 > b takes")
	Check(t, "in domain", Domain(hasX+", strategy: s", "attributes: {mind: 5}, "+Idle).Script("s", "x").
		Ability("x", "kind: action, rules: [{check: {skill: will, against: mind, then: {damage: {amount: 1, track: mind}}}}]"), "1, 2", "a x: 4 vs 5, 8 vs 5; b takes: 1")
	Check(t, "gain", D10(hasX, "").Ability("x", "rules: [{when: encounter-start, gain: [boon, {bane: 1, to: enemies}]}]"), "1, 1", "a attack: 3 vs 4, 1 vs 6")
}

func TestModifiers(t *testing.T) {
	Check(t, "a condition is read afresh", passive(hasX, "", "{if: self.wounds >= 2, modify: {attack-roll: 3}}"), "2, 13 1, 2, 13 1, 2", "a attack: 2, 2, 5")
	Check(t, "on the target", passive(hasX, Idle, "{if: target.wounds > 0, modify: {damage: target.wounds}}"), "13 2, 13 1", "b takes: 2, 3")
	Check(t, "before-attack holds for one attack", passive(hasX, Idle, "{when: before-attack, if: round == 1, modify: {attack-roll: 2, damage: 1}}"),
		"11 1, 13 1", "a attack: 13, 13; b takes: 2, 1")
	Check(t, "before-damage", passive(hasX, Idle, "{when: before-damage, if: attack.die >= 18, modify: {damage: d4}}"), "18 1 3, 17 1", "b takes: 4, 1")
	Check(t, "attacked", passive("", hasX+", "+Idle, "{when: attacked, if: round == 1, modify: {to-hit-dr: 3}}"), "2, 2", "a attack: 2 vs 15, 2 vs 12")
	Check(t, "a grant for one attack", passive("", "defence: dodge, "+hasX+", "+Idle, "{when: attacked, if: round == 1, grant: cannot-dodge}"), "13 1, 13 13", "b dodge: once")
	Check(t, "an attack ability's condition keeps its use", D20(hasX, Idle).Ability("x", "kind: attack, uses: 1 per day, rules: [{if: target.wounds > 0, modify: {damage: 5}}]"),
		"13 1, 13 1, 13 1", "b takes: 1, 6, 1")
	Check(t, "ranks", D20("abilities: [x III]", "").Ability("x", "ranks: 3, params: {n: [1, 2, 5]}, rules: [{modify: {attack-roll: n + rank}}]"), "2", "a attack: 10")
	Check(t, "rules on gear", D20("weapon: {rules: [{when: after-hit, damage: 1}]}", ""), "13 4", "b takes: 4, 1")
	passive(hasX, "", "{modify: {damage-check: 1}}").Refused(t, "damage-check", `"damage"`)
}

func TestExpressions(t *testing.T) {
	// They are read in round 2, by an a that has taken 3 of its 20 HP. Its target, c, has 9 HP and Agility 2.
	values := map[string]int{
		"2 + 3 * 4": 14, "(2 + 3) * 4": 20, "10 - 3 - 2": 5, "7 / 2": 3, "-7 / 2": -4, "24 / 4 / 2": 3, "-self.wounds": -3, "5 / (round - 2)": 0,
		"min(self.wounds, 5, 4)": 3, "max(self.wounds, 5, 4)": 5, "round": 2, "actions_left": 1, "allies": 0, "enemies": 2,
		"self.wounds": 3, "self.hp": 17, "self.health": 18, "self.max_hp": 20, "self.max_health": 21,
		"target.wounds": 0, "target.hp": 9, "target.health": 10, "target.agility": 2, "uses.x": 1, "self.luck": 0,
	}
	for condition, holds := range map[string]bool{
		"round < 2": false, "round <= 2": true, "round > 2": false, "round >= 2": true, "round == 2": true, "round != 2": false,
		"not round == 1": true, "round == 2 or round == 1 and round == 3": true, "not round == 2 or round == 1": false,
		"weapon.melee and not weapon.ranged": true, "self.stunned": false,
	} {
		values["1 * ("+condition+")"] = rules.Count(holds)
	}
	for text, want := range values {
		scene := action("", `uses: 2 per day, only_if: round == 2, rules: [{damage: {amount: "100 + (`+text+`)"}}]`).
			Creature("c", "hp: 9, skills: {agility: 2}, "+Idle).Side("blue", "b, c")
		Check(t, text, scene, "13 3, -", fmt.Sprint("c takes: ", 100+want))
	}
}

func TestRecord(t *testing.T) {
	g := D20("abilities: [smite, bleed]", "hp: 9, abilities: [thorns]").
		Ability("smite", "kind: attack, uses: 1 per day, rules: [{modify: {damage: 2}}]").
		Ability("bleed", "rules: [{when: after-hit, apply: {to: target, rules: [{when: turn-start, damage: {to: self, amount: 1}}]}}]").
		Ability("thorns", "rules: [{when: wounded-by-attack, damage: {to: attacker, amount: 1}}]").
		Play(t, "13 3, 2, 2, 13 2, 13 6").Want("b takes: 5, 1, 1, 6; a takes: 1, 2, 1; winner red")
	for what, pair := range map[string][2]int{
		"rounds": {int(g.Record[rules.Rounds]), 3}, "first won": {int(g.Record[rules.FirstWon]), 1},
		"dealt, past the felling point": {g.Score("a", rules.Dealt), 13}, "taken": {g.Score("b", rules.Taken), 13},
		"dealt by b": {g.Score("b", rules.Dealt), 4}, "taken by a": {g.Score("a", rules.Taken), 4},
		"attacks": {g.Score("a", rules.Attacks), 3}, "hits": {g.Score("a", rules.Hits), 2}, "misses": {g.Score("a", rules.Misses), 1},
		"health left": {g.Score("a", rules.HealthLeft), 17}, "health of the fallen": {g.Score("b", rules.HealthLeft), 0}, "falls": {g.Score("b", rules.Falls), 1},
		"uses of a rider": {g.Credit("a", "smite", rules.Uses), 1}, "its attack's damage": {g.Credit("a", "smite", rules.Damage), 5},
		"a status's damage":  {g.Credit("a", "bleed", rules.Damage), 2},
		"uses of a reaction": {g.Credit("b", "thorns", rules.Uses), 2}, "its damage": {g.Credit("b", "thorns", rules.Damage), 2},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s = %d, want %d", what, pair[0], pair[1])
		}
	}
}
