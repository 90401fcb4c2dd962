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
