package d20_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestAttack(t *testing.T) {
	plain := D20("", Idle)
	Check(t, "above the DR", plain, "12, 13 4", "a attack: 12 vs 12, 13 vs 12; b takes: 4")
	Check(t, "ties_succeed", plain.House("ties_succeed: true"), "11, 12 4", "b takes: 4")
	Check(t, "the book's +2", D20("skills: {strength: 2, agility: 5}", Idle), "10, 11 1", "a attack: 12, 13; b takes: 1")
	Check(t, "the book's -3", D20("skills: {strength: -3}", Idle), "15, 16 1", "b takes: 1")
	Check(t, "ranged takes Agility", D20("skills: {strength: 5, agility: 1}, weapon: {ranged: true}", ""), "11", "a attack: 12")
	Check(t, "to_hit_dr", D20("", "to_hit_dr: 15"), "15", "a attack: 15 vs 15; b takes: none")
	Check(t, "one action a turn", D20("", ""), "2, 2, 2", "a strikes > b strikes > round 2 > a strikes")
	Check(t, "armour", D20("weapon: {damage: d6+1}", "armour: d4, "+Idle), "13 5 2, 13 1 4", "b takes: 4, 0")
	Check(t, "flat armour", D20("", "armour: 2"), "13 5", "b takes: 3")
	Check(t, "a negative roll", D20("weapon: {damage: d4-3}", ""), "13 1", "b takes: 0")
	Check(t, "out below 0", D20("", "hp: 6, "+Idle), "13 6, 13 1", "b takes: 6, 1; winner red")
	Check(t, "down_at_zero", D20("", "hp: 6").House("down_at_zero: true"), "13 6", "winner red")
	Check(t, "no weapon, no attack", D20("weapon: none", ""), "-", "a passes")
}

func TestInitiative(t *testing.T) {
	free := D20("skills: {agility: 3}, luck: 1", "").With("first:")
	Check(t, "d20 + Agility", free.Initiative(10, 12), "", "a initiative: 13; order a b")
	Check(t, "no criticals or Luck", free.Initiative(1, 5), "2", "order b a; a spends: none; a gets: none")
	Check(t, "a natural 20 is only 20", free.Initiative(18, 20), "", "order a b")
}

func TestDefence(t *testing.T) {
	guard := func(a, how string) Scene {
		return D20(a, "to_hit_dr: 5, skills: {strength: 3, agility: 1}, defence: "+how)
	}
	Check(t, "dodge, at DR 12", guard("", "dodge"), "6 12", "b dodge: 13 vs 12; b takes: none")
	Check(t, "a tie fails", guard("", "dodge"), "6 11 3", "b takes: 3")
	Check(t, "unless ties succeed", guard("", "dodge").House("ties_succeed: true"), "6 11", "b takes: none")
	Check(t, "block", guard("", "block"), "6 10", "b block: 13")
	Check(t, "a blocker dodges arrows", guard("weapon: {ranged: true}", "block"), "6 12", "b dodge: 13")
	Check(t, "best blocks", guard("", "best"), "6 10", "b block: 13")
	Check(t, "best dodges", guard("", "best").Set("creatures.b.skills.agility=4"), "6 9", "b dodge: 13")
	Check(t, "best dodges arrows", guard("weapon: {ranged: true}", "best"), "6 12", "b dodge: 13")
	Check(t, "best is the default", Text("{system: d20, creatures: {a: {hp: 9, weapon: {damage: 1}, skills: {strength: 1}}}, sides: {red: [a], blue: [a]}}"),
		"12 12", "blue a block: 13")
}

func TestCriticals(t *testing.T) {
	duel := D20("weapon: {damage: d6+1}", "defence: dodge, armour: 2")
	Check(t, "double-damage, before armour", duel, "20 3", "b dodge: none; b takes: 6")
	Check(t, "double-dice", duel.House("attack_critical: double-dice"), "20 3 5", "b takes: 7")
	Check(t, "double-dice leaves armour dice alone", D20("", "armour: d4").House("attack_critical: double-dice"), "20 3 5 1", "b takes: 7")
	Check(t, "none still allows no defence", duel.House("attack_critical: none"), "20 3", "b takes: 2")
	Check(t, "a fumbled defence doubles", duel, "13 1 3", "b takes: 6; b gets: none")
	Check(t, "whatever attack_critical is", duel.House("attack_critical: double-dice"), "13 1 3", "b takes: 6")
	Check(t, "defence_fumble: none", duel.House("defence_fumble: none"), "13 1 3", "b takes: 2")
	Check(t, "a natural 1 never defends", D20("", "defence: dodge, skills: {agility: 20}").House("defence_fumble: none"), "13 1 3", "b takes: 3")

	Check(t, "a fumble loses the next turn", D20("", ""), "1, 2, 2, 2", "round 2 > a loses-turn > round 3 > a strikes; a loses-turn: once")
	Check(t, "attack_fumble: none", D20("", "").House("attack_fumble: none"), "1, 2, 2", "a strikes: 2 times; a loses-turn: none")

	both := D20("defence: dodge", "defence: dodge")
	Check(t, "a free attack", both, "13 20 13 2 4, 2", "a takes: 4; b takes: none; b strikes: 2 times")
	Check(t, "defence_critical: none", both.House("defence_critical: none"), "13 20", "b strikes: none")
	Check(t, "it cannot earn another", both, "13 20 13 20", "a strikes: once")
	Check(t, "it can be critical", both, "13 20 20 4", "a takes: 8")
	Check(t, "it can fumble", both, "13 20 1, 2, 2", "b loses-turn > round 2 > b strikes; b loses-turn: once")
	Check(t, "it can use Luck", D20("", "defence: dodge, luck: 1"), "13 20 2 13 4", "a takes: 4")
	Check(t, "it can end the fight", D20("hp: 1", "defence: dodge"), "13 20 13 2", "winner blue")
	Check(t, "lost turns do not stack", both, "1, 13 20 1, 2, 2", "a gets fumbled: 2 times; a loses-turn: once; round 3 > a strikes")
	Check(t, "it is aimed at the attacker", both.Creature("c", "hp: 1").Side("red", "a, c"), "13 20 2", "b strikes: a")
}

func TestLuck(t *testing.T) {
	lucky := D20("luck: 1", Idle)
	Check(t, "a failed attack is rerolled, while it lasts", lucky, "5 13 2, 5", "a attack: 5, 13, 5; b takes: 2")
	Check(t, "a natural 1 too", lucky, "1 13 2", "a gets: none")
	Check(t, "a failed reroll is critical", D20("luck: 2", Idle), "5 12", "a gets: fumbled; a spends: once")
	Check(t, "a reroll can be a critical success", lucky, "5 20 3", "b takes: 6")
	Check(t, "a success keeps it", lucky, "13 1, 5 13 1", "a spends: once")
	dodger := func(agility int) Scene {
		return D20("", fmt.Sprintf("luck: 1, defence: dodge, skills: {agility: %d}", agility))
	}
	Check(t, "not on a defence at one half", dodger(2), "13 5 3", "b spends: none")
	Check(t, "on one above", dodger(3), "13 5 10", "b takes: none")
	Check(t, "whose failure doubles", dodger(3), "13 5 9 3", "b takes: 6")
}

func TestOneAttackExactly(t *testing.T) {
	// 7 faces hit plainly and 1 critically. Of the dodges, 11 fail and 1 fumbles; the 20 earns a free attack.
	means := D20("", "defence: dodge").Exact(t, 1)
	Equal(t, "damage", means.Score("a", rules.Dealt), (7.0/20*(11.0/20+2.0/20)+2.0/20)*3.5)
	Equal(t, "free attacks", means.Score("b", rules.Attacks), 7.0/20/20)
	Equal(t, "hits with Luck", D20("luck: 1", "").Exact(t, 1).Score("a", rules.Hits), 1-0.6*0.6)
}

func TestSpells(t *testing.T) {
	caster := func(a, b string) Scene {
		return D20("abilities: [ember], strategy: s, "+a, b).Script("s", "ember, pass").Ability("ember", "kind: spell, rules: [{damage: d6}]")
	}
	plain := caster("skills: {presence: 1}", "defence: dodge, armour: 3, to_hit_dr: 30, "+Idle)
	Check(t, "Presence at DR 12, with no defence or armour", plain, "11, 12 2", "a spell: 12 vs 12, 13 vs 12; b takes: 2; a strikes: none")
	Check(t, "a critical doubles", plain, "20 4", "b takes: 8")
	Check(t, "whatever attack_critical is", plain.House("attack_critical: none"), "20 4", "b takes: 8")
	Check(t, "a fumble", plain, "1, round 3", "a loses-turn: once")
	Check(t, "Luck", caster("luck: 1", Idle), "2 13 4", "b takes: 4")
	Check(t, "a PC has Presence + 4, success or not", caster("pc: true, skills: {presence: -2}", Idle), "2, 15 1, end", "a spell: 2 times")
	Check(t, "or none", caster("pc: true, skills: {presence: -5}", Idle), "end", "a spell: none")
	Check(t, "an NPC has no limit", caster("skills: {presence: -2}", Idle), "2, 2, 2, 2, 2, 2", "a spell: 6 times")
	Check(t, "it is no attack", caster("pc: true", "abilities: [thorns]").Ability("thorns", "rules: [{when: wounded-by-attack, damage: {to: attacker, amount: 1}}]"),
		"13 4", "b takes: 4; a takes: none")
	Check(t, "out at 0 Psyche", caster("pc: true", "psyche: 3, "+Idle).Ability("ember", "kind: spell, rules: [{damage: {amount: d6, track: psyche}}]"),
		"13 2, 13 1", "winner red")
}

func TestModifiers(t *testing.T) {
	boosted := func(a, b, modify string) Scene { return D20(a, b).Ability("x", "rules: [{modify: {"+modify+"}}]") }
	const x = "abilities: [x]"
	Check(t, "damage is doubled with the rest", boosted(x, "", "damage: 2"), "20 3", "b takes: 10")
	Check(t, "but flat under double-dice", boosted(x, "", "damage: 2").House("attack_critical: double-dice"), "20 3 1", "b takes: 6")
	Check(t, "while its dice are rolled twice", boosted(x, "", "damage: d4").House("attack_critical: double-dice"), "20 3 1 2 4", "b takes: 10")
	Check(t, "a rolled bonus", boosted(x, "", "attack-roll: d4"), "3 10 1", "a attack: 13")
	Check(t, "armour", boosted("", "armour: d4, "+x, "armour: 1"), "13 6 2", "b takes: 3")
	Check(t, "armour is never negative", boosted("", x, "armour: -2"), "13 3", "b takes: 3")
	Check(t, "to-hit-dr", boosted("", x, "to-hit-dr: 2"), "14", "a attack: 14 vs 14")
	Check(t, "defence-roll", boosted("", "defence: dodge, "+x, "defence-roll: 2"), "13 11", "b dodge: 13")
	Check(t, "hp", boosted("", "hp: 1, "+x, "hp: 2"), "13 3", "b falls: none")
	Check(t, "actions", boosted(x, "", "actions: 1"), "2, 2, 2", "a strikes > a strikes > b strikes")
}
