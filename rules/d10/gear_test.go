package d10_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestWeaponFigures(t *testing.T) {
	for _, row := range []struct {
		names        string
		damage, feet int
	}{
		{"light-bladed short-sword ninjato", +1, 0}, {"medium-bladed longsword katana sabre", +2, 0},
		{"light-club small-club cane", -1, 0}, {"medium-club club staff nunchakos", 0, 0},
		{"medium-hafted hand-axe mace morningstar warhammer", +2, 0}, {"heavy-hafted battle-axe great-axe", +3, 0},
		{"heavy-martial-large greatsword halberd war-maul", +3, 0}, {"heavy-simple-large great-club long-spear sledge", +2, 0},
		{"light-piercing dagger", -1, 0}, {"medium-piercing short-spear", +2, 0},
		{"light-unarmed-attack unarmed hand none", -2, 0}, {"medium-unarmed-attack knuckles kick gauntlet hand-large-size", -1, 0},
		{"hand-small-size", -3, 0}, {"natural", 0, 0}, {"power-weapons", +1, 0},
		{"light-bow short-bow hand-crossbow", 0, 50}, {"heavy-bow longbow crossbow", +2, 80},
		{"light-thrown thrown-dagger dart shuriken", -1, 20}, {"simple-sling", -1, 30},
		{"medium-thrown javelin throwing-axe martial-sling", +1, 40},
		{"small-shield", -1, 0}, {"large-shield", 0, 0},
	} {
		for name := range strings.FieldsSeq(row.names) {
			scene := D10("weapon: "+name, "").With(fmt.Sprint("distance: ", max(row.feet, 5)))
			Check(t, name, scene, "10 5", fmt.Sprint("a attack: 10 vs 6; a damage: ", 5+row.damage))
			if row.feet > 0 {
				Check(t, name+" just out of range", scene.With(fmt.Sprint("distance: ", row.feet+5)), "2", "a attack: 1")
			}
		}
	}
	for _, name := range []string{"heavy-thrown", "big-rock"} {
		Check(t, name+" is improvised", D10("weapon: "+name, "").With("distance: 10"), "10 5", "a attack: 8; a damage: 5")
	}
	Check(t, "written in place", D10("weapon: {attack: 1, damage: 4}", ""), "5 1", "a attack: 6; a damage: 5")
}

func TestArmourAndShieldFigures(t *testing.T) {
	for _, row := range []struct {
		slot, names         string
		defence, resistance int
	}{
		{"armour", "light-armour leather-armour", 0, 1}, {"armour", "medium-armour chain-mail", 0, 2}, {"armour", "heavy-armour plate-mail", 0, 3},
		{"shield", "small-shield small-round-shield steel-buckler", 0, 0}, {"shield", "large-shield large-round-shield", 1, 0},
	} {
		for name := range strings.FieldsSeq(row.names) {
			// Strength keeps the wearer unencumbered.
			Check(t, name, D10("", "attributes: {str: 1}, "+row.slot+": "+name), "10 1",
				fmt.Sprintf("a attack: 10 vs %d; a damage: 1 vs %d", 6+row.defence, 6+row.resistance))
		}
	}
	Check(t, "a carried shield leaves damage alone", D10("shield: small-shield", ""), "10 5", "a damage: 5")
	Check(t, "a shield wielded and carried is one", D10("", "weapon: large-shield, shield: large-shield"), "1", "a attack: 1 vs 7")
}

func TestEncumbrance(t *testing.T) {
	for block, agility := range map[string]int{
		"armour: leather-armour, shield: large-shield":                   0,
		"armour: chain-mail":                                             0,
		"armour: chain-mail, shield: small-shield":                       0,
		"armour: chain-mail, shield: large-shield":                       -1,
		"armour: chain-mail, shield: large-shield, attributes: {str: 1}": 0,
		"armour: plate-mail":                                             -1,
		"armour: plate-mail, attributes: {str: 1}":                       0,
		"armour: plate-mail, shield: large-shield":                       -1,
		"armour: plate-mail, shield: large-shield, attributes: {str: 3}": -1,
	} {
		Check(t, block, D10(block, ""), "2", fmt.Sprint("a attack: ", 2+agility))
	}
	Check(t, "it lowers Defence too", D10("", "armour: plate-mail"), "1", "a attack: 1 vs 5")
}

func TestWeaponsWithRulesOfTheirOwn(t *testing.T) {
	Check(t, "an improvised knife", D10("weapon: kitchen-knife", ""), "10 5", "a attack: 8; a damage: 2")
	Check(t, "an improvised club", D10("weapon: chair", ""), "10 5", "a attack: 8; a damage: 3")
	Check(t, "a power weapon of power 4", D10("weapon: {extends: power-weapons, damage: 4}", ""), "10 5", "a damage: 9")
	// Strength is 5 and Dexterity 1, to tell Throw damage from Missile damage.
	for weapon, damage := range map[string]int{"grenades": 1, "gun": 2, "pistol": 1, "automatic-gun": 2, "dart": 4, "simple-sling": 4, "big-rock": 5} {
		Check(t, weapon, D10("attributes: {str: 5, dex: 1}, weapon: "+weapon, "").With("distance: 10"), "10 1", fmt.Sprint("a damage: ", 1+damage))
	}
	// Size and type: light is -1 and heavy +1; piercing is +1 and thrown 0, and an improvised weapon has a further -2.
	for weapon, damage := range map[string]int{"dagger": 0, "short-spear": 1, "javelin": 0, "big-rock": -1, "longsword": 2, "battle-axe": 3, "longbow": 2} {
		Check(t, weapon+" by the formula", D10("weapon: "+weapon, "").House("weapon_damage: formula"), "10 5", fmt.Sprint("a damage: ", 5+damage))
	}
}

func TestAmmunition(t *testing.T) {
	shooter := func(block string) Scene { return D10(block, Idle).With("distance: 20") }
	shots := func(n int) string { return strings.Repeat("1, ", n) }
	Check(t, "a pistol has six shots, and then its owner closes in", shooter("weapon: pistol"), shots(6)+"6 5", "a attack: 7 times; a moves: 15; a damage: 3")
	Check(t, "two have twelve", shooter("weapon: pistol, off_hand: pistol"), shots(12), "a gets: out-of-ammunition; a moves: none; round 6 > a gets")
	Check(t, "a spare bow still shoots", shooter("weapon: pistol, spare_weapons: [longbow]"), shots(6)+"6 5", "a moves: none; a damage: 7")
	Check(t, "and takes no bullets", shooter("weapon: longbow, spare_weapons: [pistol]"), shots(8), "a gets: none")
	Check(t, "a quiver", shooter("weapon: longbow, spare_weapons: [longsword], abilities: [ammunition: {rounds: 2}]"), shots(2)+"6 1", "a moves: 15; a damage: 3")
}

func TestSecondWeapons(t *testing.T) {
	const venomous = "spare_weapons: [{extends: dagger, includes: [poisonous-attacks III, power-attack]}]"
	Check(t, "what a spare includes is not for the weapon in hand", D10(venomous, ""), "6 6", "a declares: none; a poisonous-attacks: none")
	Check(t, "but for itself", scripted(venomous, "{do: attack, weapon: dagger}", ""), "6 6 1", "a damage: 7; a poisonous-attacks: 1")
	Check(t, "the disarmed still have their claws", afflicted("disarmed", "abilities: [afflicted, natural-attack III]", ""), "6 1", "a damage: 3")
	Check(t, "an off-hand weapon parries", D10("", "weapon: unarmed, off_hand: dagger, strategy: s").Script("s", "parry, pass").With("first: blue"), "8 9", "b parry: 9")
	Check(t, "an off-hand shield encumbers", D10("armour: chain-mail, off_hand: large-shield", ""), "2", "a attack: 1")
}
