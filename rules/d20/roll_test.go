package d20_test

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// having is a duel in which a has an ability of these rules, and b does nothing.
func having(a, ruleList string) Scene {
	return D20("abilities: [x], "+a, Idle).Ability("x", "rules: ["+ruleList+"]")
}

// checking is a duel in which a does nothing but make a check, whose success deals its levels in damage.
func checking(a, b, check string) Scene {
	return D20("abilities: [try], strategy: s, "+a, b).Script("s", "try").
		Ability("try", "kind: action, target: enemy, rules: [{check: {"+check+", then: {damage: check.levels}}}]")
}

// casting is a duel in which a casts a d6 spell while it can, and b does nothing.
func casting(a string) Scene {
	return D20("strategy: s, "+a, Idle).Script("s", "ember, pass").Ability("ember", "kind: spell, tags: [fire], rules: [{damage: d6}]")
}

func TestRollHooks(t *testing.T) {
	Check(t, "roll", having("", "{modify: {roll: 2}}"), "11 1", "a initiative: 3; a attack: 13; b takes: 1")
	Check(t, "by tag", having("defence: dodge", "{if: roll.dodge, modify: {roll: 2}}").Creature("b", ""), "11, 13 11", "a attack: 11; a dodge: 13")
	Check(t, "by skill", having("", "{if: roll.strength, modify: {roll: 2}}"), "11 1", "a initiative: 1; a attack: 13")
	Check(t, "a reroll that is no Luck is no critical fail", having("", "{when: roll-fails, reroll: 1}"), "5 11, 5 12 1", "a attack: 5, 12, 5, 13; a gets: none")
	Check(t, "and leaves none to Luck", having("luck: 1", "{when: roll-fails, reroll: 0}"), "5 6", "a spends: none")
	Check(t, "a spell has its tags", casting("abilities: [ember, x]").Ability("x", "rules: [{if: roll.fire, modify: {roll: 3}}]"), "10 1", "a spell: 13")
}

func TestChecks(t *testing.T) {
	save := checking("skills: {toughness: 2}", Idle, "skill: toughness")
	Check(t, "the basic DR", save, "10, 11, 20", "a try: 12 vs 12, 13 vs 12, 22; b takes: 1, 2")
	Check(t, "a stated DR", checking("skills: {knowledge: 1}", Idle, "skill: knowledge, dr: 16"), "15, 16", "a try: 16 vs 16, 17; b takes: 1")
	Check(t, "opposed", checking("", "skills: {presence: 3}, "+Idle, "skill: presence, against: presence"), "15", "a try: 15 vs 15")
	Check(t, "a natural 20 passes any DR", checking("", Idle, "skill: agility, dr: 30"), "20", "b takes: 2")
	Check(t, "a bare die takes nothing", checking("luck: 1", Idle, "dr: 10"), "10, 11", "a spends: none; b takes: 1")
	Check(t, "an animal knows nothing", checking("tags: [animal]", Idle, "skill: knowledge, dr: 0"), "-", "a has no Knowledge; b takes: none")
	Check(t, "but has its other skills", checking("tags: [animal]", Idle, "skill: presence"), "13", "b takes: 1")
	// 15 to 19 give one level and 20 two; the 14 faces that fail are rolled again.
	Equal(t, "with Luck", checking("luck: 1", "", "skill: presence, dr: 14").Exact(t, 1).Score("a", rules.Dealt), 0.35*1.7)
}

func TestCriticalRanges(t *testing.T) {
	Check(t, "wider", having("", "{modify: {critical-range: 2}}"), "17 3, 18 3", "b takes: 3, 6")
	Check(t, "a critical always hits", having("skills: {strength: -20}", "{modify: {critical-range: 1}}"), "18, 19 3", "b takes: 6")
	Check(t, "none", having("", "{modify: {critical-range: -1}}"), "20 3", "b takes: 3")
	Check(t, "then 20 can miss", having("skills: {strength: -8}", "{modify: {critical-range: -1}}"), "20", "b takes: none")
	Check(t, "more fumbles", having("skills: {strength: 20}", "{modify: {fumble-range: 2}}"), "4 1, 3", "b takes: 1; a gets: fumbled")
	Check(t, "no fumbles", having("skills: {strength: 12}", "{modify: {fumble-range: -1}}"), "1 2", "b takes: 2")
	Check(t, "where they overlap, the fumble wins", having("", "{modify: {fumble-range: 4, critical-range: 30}}"), "6 1, 5", "b takes: 2; a gets: fumbled")
	Check(t, "for a while", having("", "{when: encounter-start, apply: {to: self, for: 2 rounds, modify: {critical-range: 1}}}"), "19 3, 19 3", "b takes: 6, 3")
	// 13 to 17 hit, and 18 to 20 are doubled.
	Equal(t, "exactly", having("", "{modify: {critical-range: 2}}").Exact(t, 1).Score("a", rules.Dealt), (5+3*2)*3.5/20)

	graver := having("weapon: d6+1", "{modify: {critical-damage: 1}}")
	Check(t, "triple", graver, "20 3, 13 3", "b takes: 12, 4")
	Check(t, "under double-dice", graver.House("attack_critical: double-dice"), "20 3 5 2", "b takes: 12")
	Check(t, "under none", graver.House("attack_critical: none"), "20 3", "b takes: 8")
	Check(t, "never less than a plain hit", having("", "{modify: {critical-damage: -5}}").House("attack_critical: double-dice"), "20 3", "b takes: 3")
	Check(t, "of a spell", casting("abilities: [ember, x]").Ability("x", "rules: [{modify: {critical-damage: 1}}]"), "20 3", "b takes: 9")
}

func TestStatedDRs(t *testing.T) {
	Check(t, "the die has to beat it", D20("drs: {strength: 9}", Idle), "9, 10 1", "b takes: 1")
	Check(t, "the skill is not added twice", D20("drs: {strength: 9}, skills: {strength: 3}", Idle), "9, 10 1", "b takes: 1")
	Check(t, "a harder target is harder by as much", D20("drs: {strength: 9}", "to_hit_dr: 14, "+Idle), "11, 12 1", "b takes: 1")
	Check(t, "on defence", D20("", "drs: {agility: 15}, defence: dodge, "+Idle), "13 15 2, 13 16", "b takes: 2")
}

func TestClassSkills(t *testing.T) {
	const fencer = "skills: {strength: 3}, class_skills: {fencing: {score: 1, replaces: strength, for: [blade]}}, "
	Check(t, "it overrides even when lower", D20(fencer+"weapon: sword", Idle), "11", "a attack: 12")
	Check(t, "only in its own rolls", D20(fencer+"weapon: mace", Idle), "9", "a attack: 12")
	Check(t, "only its own skill", D20(fencer+"weapon: {damage: 1, ranged: true, tags: [blade]}", Idle), "9", "a attack: 9")
	Check(t, "it moves with that skill", having(fencer+"weapon: sword", "{modify: {strength: 2}}"), "9", "a attack: 12")
	Check(t, "rules can ask for it", having(fencer+"weapon: sword", "{if: roll.fencing, modify: {roll: 2}}"), "9", "a attack: 12")
	Check(t, "the best defence counts it", D20("", "defence: best, skills: {strength: 2}, class_skills: {tumbling: {score: 4, replaces: agility, for: dodge}}"), "13 9", "b dodge: 13")
	Check(t, "on initiative", D20("class_skills: {alertness: {score: 4, replaces: agility, for: initiative}}", ""), "", "a initiative: 5")
	Check(t, "on a spell", casting("abilities: [ember], class_skills: {pyromancy: {score: 4, replaces: presence, for: fire}}"), "8", "a spell: 12")

	const thief = "skills: {agility: 1}, class_skills: {safe-cracking: {score: 4, replaces: agility}}"
	Check(t, "a check can name it", checking(thief, Idle, "skill: safe-cracking"), "8", "a try: 12")
	Check(t, "other checks leave it", checking(thief, Idle, "skill: agility"), "8", "a try: 9")
	Check(t, "others use the common skill", checking("skills: {agility: 2}", thief+", "+Idle, "skill: safe-cracking, against: safe-cracking"), "8", "a try: 10 vs 16")

	D20("class_skills: {fencing: {score: 1}}", "").Refused(t, "needs `score` and `replaces`")
	D20("class_skills: {fencing: {score: 1, replaces: strenght}}", "").Refused(t, `did you mean "strength"`)
	D20("class_skills: {fencing: {score: 1, replaces: strength, for: mellee}}", "").Refused(t, `did you mean "melee"`)
	D20("class_skills: {agility: {score: 1, replaces: strength}}", "").Refused(t, "a name of its own")
}

func TestSkillLimitsInPlay(t *testing.T) {
	const up, down = "{modify: {strength: 3}}", "{modify: {strength: -3}}"
	Check(t, "a PC stops at +5", having("pc: true, skills: {strength: 4}", up), "7", "a attack: 12")
	Check(t, "and at -5", having("pc: true, skills: {strength: -4}", down), "7", "a attack: 2")
	Check(t, "an NPC does not", having("skills: {strength: 4}", up), "5", "a attack: 12")
	Check(t, "a bonus to the roll is no skill", having("pc: true, skills: {strength: 5}", "{modify: {attack-roll: 3}}"), "4", "a attack: 12")
	Check(t, "an illegal score counts as written", having("pc: true, skills: {strength: 7}", up), "5", "a attack: 12")
	Check(t, "expressions see the limit", having("pc: true, skills: {strength: 4}, weapon: self.strength", up), "8", "b takes: 5")
	Check(t, "so does initiative", having("pc: true, skills: {agility: 4}", "{modify: {agility: 3}}"), "", "a initiative: 6")
}

func TestLuckOverrides(t *testing.T) {
	Check(t, "none on damage by the book", D20("luck: 1", Idle), "13 1", "a spends: none")
	const onDamage = "{modify: {luck-on-damage: 2}}"
	Check(t, "a weapon", having("luck: 1", onDamage), "13 3, 13 2 1, 13 1", "b takes: 3, 1, 1; a spends: once")
	Check(t, "no dice, no reroll", having("luck: 1, weapon: 1", onDamage), "13", "a spends: none")
	Check(t, "armour", having("luck: 1, armour: d4, "+Idle, "{modify: {luck-on-armour: 1}}").Creature("b", ""), "13 5 1 3", "a takes: 2")
	Check(t, "a spell", casting("luck: 1, abilities: [ember, x]").Ability("x", "rules: ["+onDamage+"]"), "13 2 6", "a ember: 2, 6; b takes: 6")
	Check(t, "not on harm to itself", having("luck: 1", onDamage+", {when: after-hit, damage: {to: self, amount: d4}}"), "13 5 1", "a spends: none")
	// Of the 12 failures, 8 in 20 then hit, with no Luck left. A first hit rerolls a third of its damage, for 25/6.
	Equal(t, "exactly", having("luck: 1", onDamage).Exact(t, 1).Score("a", rules.Dealt), 9.0/20*25/6+12.0/20*9/20*3.5)

	Check(t, "keeps-luck", having("luck: 1", "{if: round == 1, grant: keeps-luck}"), "5, 5 13 1", "round 2 > a spends")
	Check(t, "regained, up to the most", having("luck: 1", "{when: turn-end, gain: {luck: 5}}"), "5 13 1, 5 13 1", "a has 1 luck: 2 times")
	Check(t, "none for those without", having("", "{when: turn-start, gain: luck}"), "5", "a spends: none")
	Check(t, "as a cost", D20("luck: 1, abilities: [x]", Idle).Ability("x", "kind: attack, cost: {luck: 1}, rules: [{modify: {damage: 3}}]"), "13 1, 13 1", "b takes: 4, 1")
}

func TestDailySpells(t *testing.T) {
	caster := func(ruleList string) Scene {
		return casting("pc: true, skills: {presence: -3}, abilities: [ember, x]").Ability("x", "rules: ["+ruleList+"]")
	}
	Check(t, "more", caster("{modify: {spells: 2}}"), "2, 2, 2, end", "a spell: 3 times")
	Check(t, "fewer", caster("{modify: {spells: -2}}"), "end", "a spell: none")
	Check(t, "by a status", caster("{when: encounter-start, apply: {to: self, modify: {spells: 1}}}"), "2, 2, end", "a spell: 2 times")
	Check(t, "by lasting Presence", caster("{modify: {presence: 1}}"), "2, 2, end", "a spell: 2 times")
	Check(t, "not by passing Presence", caster("{when: encounter-start, apply: {to: self, modify: {presence: 3}}}"), "2, end", "a spell: once")
	Check(t, "one regained", caster("{when: turn-start, if: round == 3, gain: spells}"), "2, 2, end", "round 3 > a spell; a spell: 2 times")
	caster("{if: round > 1, modify: {spells: 1}}").Refused(t, "only a fixed amount with no `if` can modify spells")
}

func TestPsyche(t *testing.T) {
	fright := func(b string) Scene {
		return D20("abilities: [x], strategy: s", b+", "+Idle).Script("s", "x, pass").Ability("x", "kind: action, rules: [{damage: {amount: 2, track: psyche}}]")
	}
	Check(t, "out at 0, and not before", fright("pc: true, psyche: 4"), "end", "b takes: 2, 2; winner red")
	Check(t, "one without is untouched", fright("pc: false"), "round 2", "a uses: none; b takes: none")
	healer := func(track string) Scene {
		return fright("pc: true, psyche: 3, abilities: [y]").Ability("y", "rules: [{when: turn-start, heal: {amount: 5"+track+"}}]")
	}
	Check(t, "healing is for HP", healer(""), "end", "b heals: none; winner red")
	Check(t, "unless it names Psyche", healer(", track: psyche"), "round 3", "b heals: 2, 2")
}
