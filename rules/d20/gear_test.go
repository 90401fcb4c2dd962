package d20_test

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestGearAsPeopleTypeIt(t *testing.T) {
	Check(t, "dice for a weapon", D20("weapon: D8 + 1", "armour: none"), "13 8", "b takes: 9")
	Check(t, "a number", D20("weapon: 3", "armour: 1"), "13", "b takes: 2")
	Check(t, "armour in full", D20("", "armour: {absorbs: d4, rules: [{modify: {to-hit-dr: 1}}]}"), "14 5 2", "a attack: 14 vs 13; b takes: 3")
	Check(t, "gear of one's own", D20("weapon: d6-club", "armour: hide").With("gear: {d6-club: {damage: 5}, hide: {absorbs: 2}}"), "13", "b takes: 3")
	D20("weapon: swrod", "").Refused(t, `did you mean "sword"`)
	D20("armour: lether", "").Refused(t, `did you mean "leather"`)
	D20("weapon: mail", "").Refused(t, "mail is armour, not a weapon")
	D20("items: [sword]", "").Refused(t, "sword is a weapon, not an item")
	D20("armour: {absorbs: 1, damage: d6}", "").Refused(t, "armour has no `damage`")
	D20("spare_weapons: [{ranged: true}]", "").Refused(t, "a weapon needs `damage`")
}

func TestSeveralWeapons(t *testing.T) {
	archer := D20("skills: {agility: 2}, spare_weapons: [bow], strategy: s", Idle).Script("s", "{do: attack, weapon: bow, if: round == 1}")
	Check(t, "a script picks one", archer, "10, 10", "a attack: 12, 10")
	const disarmed = "{when: encounter-start, apply: {to: self, grant: disarmed}}"
	Check(t, "the disarmed keep natural ones", having("spare_weapons: [sword, {damage: 7, tags: [natural]}]", disarmed), "13", "b takes: 7")
	Check(t, "or else pass", having("", disarmed), "-", "a passes")
	Check(t, "the off hand", having("off_hand: 2", "{when: after-hit, attack: {weapon: off-hand}}"), "13 5 13", "b takes: 5, 2")
	Check(t, "tags", having("weapon: mace", "{if: weapon.blunt, modify: {damage: 1}}, {if: attack.blade, modify: {damage: 9}}"), "13 5", "b takes: 6")
	Check(t, "a spare's rules wait", D20("spare_weapons: [{damage: 1, rules: [{modify: {damage: 9}}]}]", Idle), "13 5", "b takes: 5")
}

func TestGearList(t *testing.T) {
	// 7 faces hit once and one twice; with Agility +2, 9 do.
	for weapon, want := range map[string]float64{"fists": 9 * 1.5, "dagger": 9 * 2.5, "staff": 9 * 2.5, "mace": 9 * 3.5, "spear": 9 * 3.5,
		"short-sword": 9 * 3.5, "sword": 9 * 4.5, "great-axe": 9 * 5.5, "sling": 11 * 2.5, "bow": 11 * 3.5, "longbow": 11 * 4.5} {
		Equal(t, weapon, D20("skills: {agility: 2}, weapon: "+weapon, "").Exact(t, 1).Score("a", rules.Dealt), want/20)
	}
	Check(t, "leather", D20("", "armour: leather"), "13 6", "b takes: 5")
	Check(t, "mail", D20("", "armour: mail, defence: dodge"), "13 13 6 3", "b dodge: 12; b takes: 3")
	Check(t, "mail blocks freely", D20("", "armour: mail, defence: block"), "13 13", "b block: 13")
	Check(t, "plate", D20("", "armour: plate, defence: dodge"), "13 14 6 4", "b dodge: 12; b takes: 1")
	Check(t, "shield", D20("", "items: [shield], defence: block"), "13 11", "b block: 13")
	Check(t, "a shield makes blocking best", D20("", "items: [shield], defence: best, skills: {agility: 1}"), "13 11", "b block: 13")
	Check(t, "choosing rolls no dice", having("defence: best, "+Idle, "{modify: {defence-roll: d4}}").Creature("b", ""), "13 3 10", "a dodge: 13")
	Check(t, "spell-focus", casting("pc: true, skills: {presence: -4}, abilities: [ember], items: [spell-focus]"), "2, end", "a spell: once")
	Check(t, "lucky-coin", D20("luck: 2, items: [lucky-coin]", Idle), "5 5, 5 1", "a gets fumbled: once; round 2 > a gets fumbled")
}
