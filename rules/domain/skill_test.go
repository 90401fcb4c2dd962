package domain_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// bare is a duel with no Benefit, Cost or growth, so that a test sees only what it is about.
func bare(a, b string) Scene {
	return Domain(a, b).House("benefit: none", "cost: none", "skill_growth: false")
}

// doing has a take the lines of a script.
func doing(scene Scene, lines string) Scene {
	return scene.Script("plan", lines).Set("creatures.a.strategy=plan")
}

// trying has a make one check in each of its turns, which hurts b if it succeeds.
func trying(a, b, check string) Scene {
	return doing(bare("abilities: [try], "+a, Idle+", "+b), "try").
		Ability("try", "kind: action, target: enemy, rules: [{check: {"+check+", then: [{damage: 1}]}}]")
}

func TestChoosingASkill(t *testing.T) {
	twoSkills := bare("attributes: {mind: 7}, skills: {hex: {level: 3, domain: magical, use: [attack]}}", "attributes: {body: 9, mind: 1}")
	Check(t, "a script picks one", doing(twoSkills, "{do: attack, skill: hex}"), "5", "a attack: 35 vs 1; winner red")
	Check(t, "by the weak spot", doing(twoSkills, "{do: attack, skill: hex, if: target.mind > target.body}, {do: attack, skill: fight}"), "3", "a attack: 12 vs 9")
	grown := doing(twoSkills.House("skill_growth: true").Set("creatures.b.attributes.mind=9", "creatures.b.strategy=idle"),
		"{do: attack, skill: fight, if: skill.hex == 4}, {do: attack, skill: hex}")
	Check(t, "each grows by itself", grown, "6, 4", "a raises hex to level 4 > a raises fight to level 3")
}

func TestParry(t *testing.T) {
	fencer := bare("", "skills: {fight: {device: sword, use: [attack, defend]}}, equipment: [steel-sword]")
	Check(t, "with the weapon's bonus", fencer, "3", "a attack: 12 vs 10")
	Check(t, "parry: false", fencer.House("parry: false"), "3", "a attack: 12 vs 4")
	Check(t, "which leaves skills with no device", bare("", "skills: {fight: {use: [attack, defend]}}").House("parry: false"), "3", "a attack: 12 vs 8")
	Check(t, "not while it cannot dodge", fencer.Set("creatures.b.abilities=[x]").Ability("x", "rules: [{grant: cannot-dodge}]"), "3", "a attack: 12 vs 4")
}

func TestRedundantEquipment(t *testing.T) {
	hexer := "skills: {fight: {domain: magical}}"
	Check(t, "one charm", bare(hexer, "equipment: [warding-charm]"), "3", "a attack: 12 vs 5")
	Check(t, "two charms", bare(hexer, "equipment: [warding-charm, warding-charm]"), "3", "a attack: 12 vs 5")
	Check(t, "not against steel", bare("", "equipment: [warding-charm]"), "3", "a attack: 12 vs 4")
	Check(t, "two swords", bare("skills: {fight: {device: sword}}, equipment: [iron-sword, steel-sword, steel-sword]", ""), "3", "a attack: 15")
	wantWarnings(t, bare("equipment: [steel-sword]", ""), "its bonus counts for nothing")
}

func TestTraitsThatCutBothWays(t *testing.T) {
	for block, times := range map[string]int{
		"strengths: {x: {helps: [physical], hinders: [defend]}}":               5,
		"strengths: {x: {helps: [physical], hinders: [fight]}}":                3,
		"weaknesses: {x: {hinders: [physical], helps: [attack]}}":              5,
		"weaknesses: {x: {hinders: [physical], helps: [defend]}}":              3,
		"strengths: {x: {about: Only a word.}}":                                4,
		"strengths: {x: {helps_if: target.will > 4}}":                          5,
		"strengths: {x: {helps: [magical], helps_if: target.will > 4}}":        4,
		"strengths: {x: {helps: [physical], hinders_if: target.will > 4}}":     3,
		"strengths: {x: {helps: [physical], hinders_if: target.will > 5}}":     5,
		"bonuses: {x: [attack], y: [physical]}, penalties: {z: [fight]}":       5,
		"penalties: {x: {hinders_if: round == 1}, y: {hinders_if: round > 1}}": 3,
	} {
		Check(t, block, bare(block, "attributes: {will: 5}"), "3", fmt.Sprint("a attack: ", 3*times))
	}
	Check(t, "in defence, the target is the attacker", bare("attributes: {will: 5}", "weaknesses: {x: {hinders_if: target.will == 5}}"), "3", "a attack: 12 vs 3")
	bare("strengths: {x: {helps: [phisical]}}", "").Refused(t, `did you mean "physical"`)
	bare("strengths: {x: {help: [physical]}}", "").Refused(t, `did you mean "helps"`)
}

func TestCircumstances(t *testing.T) {
	Check(t, "darkness", bare("", "tags: [night-eyed]").With("scene: [darkness]"), "3, 3", "a attack: 9 vs 4; b attack: 9 vs 3")
	Check(t, "ley-line", bare("skills: {fight: {domain: magical}}", "").With("scene: [ley-line]"), "3, 3", "a attack: 15 vs 4; b attack: 12 vs 4")
	Check(t, "hallowed-ground", bare("tags: [undead]", "").With("scene: [hallowed-ground]"), "1, 1", "a attack: 3 vs 4; b attack: 4 vs 3")
	Check(t, "helped twice and hindered once", bare("abilities: [x]", "").
		Ability("x", "rules: [{when: encounter-start, apply: [{to: self, status: helped, count: 2}, {to: self, status: hindered}]}]"), "3", "a attack: 15")
	for stat, want := range map[string]string{"roll": "18 vs 4", "physical": "18 vs 6", "magical": "12 vs 4", "challenge": "12 vs 6", "attack-roll": "14 vs 4"} {
		Check(t, stat, bare("abilities: [x]", "abilities: [x]").Ability("x", "rules: [{modify: {"+stat+": 2}}]"), "3", "a attack: "+want)
	}
}

func TestRollTriggers(t *testing.T) {
	hooked := func(rule string) Scene {
		return bare("abilities: [x]", "attributes: {body: 9}").Ability("x", "rules: [{"+rule+"}]")
	}
	Check(t, "before-roll", hooked("when: before-roll, if: roll.fight and roll.attack and roll.physical and roll.body and not roll.mind, modify: {roll: 1}"), "2", "a attack: 10 vs 9")
	Check(t, "a reroll and its bonus", hooked("when: roll-fails, reroll: 1"), "2 2", "a attack: 8, 10; b takes: 1")
	Check(t, "only one", hooked("when: roll-fails, reroll: 0"), "1 2", "b takes: none")
	Check(t, "after-roll", hooked("when: after-roll, damage: {to: self, amount: 2}"), "1", "a takes: 2")
	Check(t, "only the roll that stands has a Cost", hooked("when: roll-fails, reroll: 0").House("cost:"), "1 2", "b strikes: none")
}

func TestChecks(t *testing.T) {
	const picker = "attributes: {mind: 5}, skills: {locks: {level: 3, domain: magical, device: picks}}, strengths: {deft: [locks], bold: [attack]}"
	const picks, watcher = ", equipment: {fine: {device: picks, bonus: 1}}", "skills: {watch: {level: 3, domain: spiritual}, ward: {level: 2, domain: spiritual, use: [defend]}}"
	Check(t, "level, device and traits", trying(picker+picks, "", "skill: locks, difficulty: 35"), "5", "a try: 35 vs 35; b takes: 1")
	Check(t, "a bonus is on the multiplier", trying(picker+picks, "", "skill: locks, bonus: -2, difficulty: 35"), "5", "a try: 25 vs 35; b takes: none")
	Check(t, "untrained without the device", trying(picker, "", "skill: locks, difficulty: 10"), "2", "a try: 10 vs 10")
	Check(t, "untrained without the skill", trying("attributes: {will: 7}", watcher, "skill: watch, difficulty: 10"), "2", "a try: 14 vs 10")
	Check(t, "an attribute, with its traits", trying("strengths: {x: [physical, check]}", "", "skill: body, difficulty: 10"), "2", "a try: 10 vs 10")
	Check(t, "against a skill", trying("", watcher, "skill: fight, against: watch"), "3", "a try: 12 vs 12")
	Check(t, "against an attribute's best defence", trying("", watcher, "skill: fight, against: will"), "3", "a try: 12 vs 8")
	Check(t, "against the best of several", trying("", watcher, "skill: fight, against: [body, watch, will]"), "3", "a try: 12 vs 12")
	Check(t, "against a skill that it lacks", trying(picker+picks, "attributes: {mind: 6}", "skill: fight, against: locks"), "3", "a try: 12 vs 6")
	Check(t, "which its defence stands in for", trying(praying, watcher, "skill: fight, against: rhetoric"), "3", "a try: 12 vs 8")
	Check(t, "the top face raises the skill", trying("", "", "skill: fight, difficulty: 99").House("skill_growth: true"), "4, 6", "a raises fight: to level 3, to level 4")
	trying(picker, "", "skill: lokcs, difficulty: 3").Refused(t, `did you mean "locks"`)
	// A d6 times 7 reaches 22 on a 4, 5 or 6.
	Equal(t, "the odds", trying(picker+picks, "", "skill: locks, difficulty: 22").Exact(t, 1).Score("a", rules.Dealt), 0.5)
}

func TestRecovery(t *testing.T) {
	wounded := func(a, attribute string, lost int) Scene {
		return doing(bare("attributes: {body: 9, mind: 9, will: 9}, abilities: [hurt], "+a, Idle), "recover-"+attribute+", pass").
			Ability("hurt", fmt.Sprintf("rules: [{when: encounter-start, damage: {to: self, amount: %d, attribute: %s}}]", lost, attribute))
	}
	for _, attribute := range []string{"body", "mind", "will"} {
		Check(t, "anybody rolls a d2 against what is lost: "+attribute, wounded("tags: [x]", attribute, 6), "1, 2, 1",
			"a recover-"+attribute+": 3 vs 6, 6 vs 6, 4 vs 5; a heals: 1")
	}
	Check(t, "never above the start", wounded("tags: [x]", "body", 1), "1, -, -", "a heals: 1; a passes")
	const medic = "skills: {aid: {level: 3, domain: physical, use: [recover]}}, strengths: {gentle: [recover]}"
	Check(t, "with a skill", wounded(medic, "body", 7), "3", "a recover-body: 9 vs 7; a heals: 1")
	Check(t, "of that domain only", wounded(medic, "mind", 7), "2", "a recover-mind: 6 vs 7")

	tending := func(body int) Scene {
		return doing(bare(medic, ""), "recover-body, pass").Creature("c", fmt.Sprintf("attributes: {body: %d}, %s", body, Idle)).Side("red", "c, a").With("first: blue")
	}
	Check(t, "an ally", tending(2), "1, 1", "c takes 1 > a uses recover-body on c > c heals 1")
	Check(t, "not one that is out", tending(1), "1, -", "c falls; a passes")
	if bare(medic, "").Load(t).Fight.Combatants[0].Ability("recover-body") == nil {
		t.Error("a skill that recovers does not give the action")
	}
}

func TestOwnBenefitsAndCosts(t *testing.T) {
	Check(t, "telling-blow", Domain("", Idle).House("benefit: telling-blow"), "1, 2", "b takes: 1, 2; b gets: none")
	Check(t, "a creature's own comes first", Domain("benefit: telling-blow", "").House("benefit: none"), "2, 2", "b takes: 2; a takes: 1; a gets: none")
	Check(t, "listed as an ability, it adds to the usual one", Domain("abilities: [telling-blow]", ""), "2", "b takes: 2; b gets: stunned")
	Check(t, "named and listed, it counts once", Domain("abilities: [telling-blow], benefit: telling-blow", ""), "2", "b takes: 2")

	fencer := "attributes: {body: 5}, skills: {fight: {device: sword, use: [attack, defend]}}, equipment: [iron-sword]"
	disarmer := bare("attributes: {body: 7}, benefit: disarming-blow, abilities: [swift]", fencer)
	Check(t, "disarming-blow", disarmer, "3, 1, -, 1", "a attack: 21 vs 10, 7 vs 4, 7 vs 6; b passes > b sheds unarmed")

	wall := "attributes: {body: 9}, " + Idle
	Check(t, "off-balance", Domain("", wall).House("cost: off-balance"), "1, 2, 2", "a attack: 4, 6, 8; b strikes: none")
	mishap := Domain("cost: mishap", "attributes: {body: 9}").House("benefit: none")
	Check(t, "mishap 3", mishap, "1 3 1", "b strikes: a; a takes: 1")
	Check(t, "mishap 4", mishap, "1 4, 1, 1", "round 2 > a loses-turn")
	if g := mishap.Play(t, "1 6"); g.Fighter("a").Wounds[2] != 1 {
		t.Errorf("a 6 should cost 1 Will:\n%s", g)
	}
	Domain("", "").House("benefit: stunn").Refused(t, `did you mean "stun"`)
	Domain("cost: mishapp", "").Refused(t, `did you mean "mishap"`)
	Domain("benefit: mishap", "").Refused(t, "when: after-critical")
}
