package domain_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestTheBooksExample(t *testing.T) {
	Domain("attributes: {body: 5}, skills: {fight: {device: sword}}, equipment: [steel-sword]",
		"skills: {dodge: {level: 1, domain: physical, device: boots, use: [defend]}}, equipment: [leather-boots]").
		Play(t, "2").Want("a attack: 12 vs 4; b takes: 1; b gets: stunned")
}

func TestMultiplier(t *testing.T) {
	for block, times := range map[string]int{
		"attributes: {body: 3, mind: 9}": 3,
		"skills: {fight: {device: axe}}, equipment: {old: {device: axe, bonus: 1}, new: {device: axe, bonus: 2}, rod: {device: wand, bonus: 5}}": 6,
		"equipment: [steel-sword]":                                     4,
		"strengths: {x: [physical], y: [attack, fight]}":               6,
		"strengths: {x: [physical, defend], y: [magical, attack]}":     4,
		"weaknesses: {x: [physical, attack]}":                          3,
		"attributes: {body: 1}, weaknesses: {x: [attack], y: [fight]}": 1,
	} {
		Check(t, block, Domain(block, ""), "3", fmt.Sprint("a attack: ", 3*times))
	}
	Check(t, "modify", Domain("abilities: [x]", "abilities: [x]").Ability("x", "rules: [{modify: {multiplier: 2}}]"), "3", "a attack: 18 vs 6")
	Check(t, "no device, no skill", Domain("skills: {fight: {device: axe}}", ""), "-", "a passes")
	Check(t, "the first usable attack", Domain("attributes: {mind: 7}, skills: {fight: {device: axe}, hex: {domain: magical, use: [attack]}, "+
		"pray: {level: 5, domain: spiritual, use: [attack]}}", "attributes: {mind: 6}"), "1", "a attack: 7 vs 6")
}

func TestChallenge(t *testing.T) {
	const dodge, shield = "dodge: {level: 2, domain: physical, use: [defend]}", "shield: {level: 1, domain: physical, device: targe, use: [defend]}"
	for block, challenge := range map[string]int{
		"equipment: [steel-sword]":                                                           4,
		"skills: {" + dodge + "}":                                                            8,
		"skills: {ward: {level: 3, domain: magical, use: [defend]}}":                         4,
		"skills: {" + dodge + ", " + shield + "}, equipment: {t: {device: targe, bonus: 3}}": 8,
		"skills: {" + dodge + ", " + shield + "}, equipment: {t: {device: targe, bonus: 5}}": 9,
		"skills: {dodge: {level: 3, domain: physical, device: boots, use: [defend]}}":        4,
		"skills: {" + dodge + "}, strengths: {x: [dodge]}":                                   10,
		"weaknesses: {x: [physical, defend], y: [attack]}":                                   3,
	} {
		Check(t, block, Domain("", block), "3", fmt.Sprint("a attack: 12 vs ", challenge))
	}
}

func TestWounds(t *testing.T) {
	plain := Domain("", "").House("benefit: none")
	Check(t, "reaching the challenge hits, and wounds lower both", plain, "1, 2, 1", "a attack: 4 vs 4, 3 vs 3; b attack: 6 vs 4; b takes: 1, 1")
	Check(t, "wounds_lower_checks: false", plain.House("wounds_lower_checks: false"), "1, 2, 1", "a attack: 4 vs 4, 4 vs 4; b attack: 8 vs 4")
	Check(t, "out at 0", Domain("", "attributes: {body: 2}, "+Idle), "1, 1", "winner red")
	Check(t, "on any attribute", Domain("skills: {fight: {domain: spiritual}}", "attributes: {will: 1}"), "1", "winner red")
	Check(t, "health is the attribute under attack", Domain("skills: {fight: {domain: magical}}", "attributes: {body: 1}").
		Creature("c", "attributes: {mind: 3}").Side("blue", "b, c"), "1", "a strikes: c")

	armed := "attributes: {body: 7}, skills: {fight: {device: axe}}, equipment: {x: {device: axe, bonus: 2}}, strengths: {big: [physical]}"
	guarded := "attributes: {body: 6}, skills: {guard: {domain: physical, device: targe, use: [defend]}}, equipment: {t: {device: targe, bonus: 1}}, " + Idle
	Check(t, "impact is current attributes and equipment", Domain(armed, guarded).House("damage: impact"), "1, 1", "b takes: 2, 4")
	Check(t, "impact is at least 1", Domain("", "attributes: {body: 9}").House("damage: impact"), "3", "b takes: 1")
}

func TestBenefitAndCost(t *testing.T) {
	against := func(body int) Scene { return Domain("", fmt.Sprintf("attributes: {body: %d}", body)) }
	Check(t, "twice the challenge stuns for a turn", against(4), "2, 1, 1", "b loses-turn: once; round 2 > b strikes")
	Check(t, "less does not", against(5), "2", "b gets: none")
	Check(t, "benefit: none", against(4).House("benefit: none"), "3", "b gets: none")
	Check(t, "half the challenge costs nothing", against(8), "1", "b strikes: none")
	Check(t, "below half, a counterattack", against(9).House("benefit: none"), "1 1, 1", "b strikes: 2 times; a takes: 1, 1")
	Check(t, "cost: none", against(9).House("cost: none"), "1", "b strikes: none")
	Check(t, "its Benefit takes the next turn", against(9), "1 1, 1", "a gets stunned > round 2 > a loses-turn")
	wall := "skills: {guard: {level: 3, domain: physical, use: [defend]}}"
	Check(t, "its Cost does nothing", Domain(wall, wall), "1 1", "a strikes: once; b attack: 4 vs 12")
	gang := Domain("attributes: {body: 12}", wall).Creature("c", "").Side("red", "a, c")
	Check(t, "the stunned cannot counterattack until that turn is over", gang.Script("s", "{do: attack, if: round == 1}, pass").Set("creatures.a.strategy=s"),
		"2, 1, 1 1", "c attack: 4 vs 9, 4 vs 9; b strikes: c; round 2 > b strikes")
}

func TestGrowth(t *testing.T) {
	novice := Domain("skills: {fight: {level: 1}}", "attributes: {body: 99}, "+Idle).House("cost: none")
	for setting, want := range map[string][]string{"true": {"d2", "d4", "d4"}, "false": {"d2", "d2", "d2"}} {
		var got []string
		for _, roll := range novice.House("skill_growth: "+setting).Play(t, "2, 2, 1").Rolls("a", "attack") {
			got = append(got, roll.Dice)
		}
		if !slices.Equal(got, want) {
			t.Errorf("skill_growth %s: rolled %v, want %v", setting, got, want)
		}
	}
	Check(t, "before the counterattack", Domain("skills: {fight: {level: 1, use: [attack, defend]}}", "attributes: {body: 17}"), "2 1", "b attack: 17 vs 8")
}

func TestOrderIsRandom(t *testing.T) {
	means := Domain("attributes: {body: 9}", "").With("first:").Side("blue", "b x2").House("cost: none").RollOrder().Exact(t, 1)
	for _, who := range []string{"a", "b 1", "b 2"} {
		Equal(t, who+" goes first", means.Score(who, rules.Attacks), 1.0/3)
	}
}
