package d10_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

func audited(t *testing.T, house, block string) (*rules.Creature, *scenarios.Scenario) {
	t.Helper()
	text := fmt.Sprintf("system: d10\nhouse_rules: {%s}\ncreatures: {a: {%s}, b: {}}\nsides: {red: [a], blue: [b]}", house, block)
	scenario, err := (&scenarios.Source{Main: scenarios.Text{Name: "test", Data: []byte(text)}}).Compile()
	if err != nil {
		t.Fatal(err)
	}
	return scenario.Fight.Combatants[0].Creature, scenario
}

func TestLedgers(t *testing.T) {
	const caster = "proficient: [mystic-arts], lores: [fire], "
	for _, test := range []struct{ house, block, what, want string }{
		{"", "pc: true", "improvement points", "0 of 20"},
		{"", "level: 0", "improvement points", "0 of 7"},
		{"", "level: 4", "improvement points", "0 of 29"},
		{"", "level: 1, attributes: {str: 3, agi: 1, cha: -2}", "improvement points", "6 of 20"},
		{"attribute_cost: rising", "level: 1, attributes: {str: 3, agi: 2, cha: -2}", "improvement points", "16 of 20"},
		{"", "level: 1, proficient: [stealth], abilities: [daze II, trackless, skill-proficiency: {skill: craft}]", "improvement points", "10 of 20"},
		{"", "level: 1, " + caster, "picks", "2 of 6"},
		{"pick_cap: narrow", "level: 2", "picks", "0 of 4"},
		{"any_attack_ability: true", "level: 1, weapon: pistol, abilities: [defend, darkness]", "picks", "0 of 6"},
		// A drawback costs its points and pays for one other pick; the vulnerability that comes with it does neither.
		{"", "level: 1, abilities: [evil]", "improvement points", "2 of 20"},
		{"", "level: 1, abilities: [evil, daze II]", "improvement points", "4 of 20"},
		{"", "level: 1, abilities: [undead, daze]", "improvement points", "4 of 20"},
		{"", "level: 1, proficient: [stealth, craft], abilities: [small-size II, daze II]", "picks", "3 of 6"},
		{"", "level: 1, abilities: [martial-arts II, ki-attack]", "picks", "2 of 6"},
		{"", "level: 1, abilities: [martial-arts II, daze]", "picks", "3 of 6"},
		{"", "level: 1, " + caster + "abilities: [improved-spell-learning, detect-mystic II]", "picks", "5 of 6"},
		{"", "level: 2, " + caster + "abilities: [improved-spell-learning, detect-mystic II]", "picks", "3 of 8"},
		{"", "level: 2, " + caster + "abilities: [improved-spell-learning, daze II]", "picks", "5 of 8"},
		{"", "level: 1, languages: [elvish, orcish]", "improvement points", "4 of 20"},
		{"", "level: 1, languages: [elvish, orcish], proficient: [speak-foreign-language, defence]", "picks", "3 of 6"},
		{"", "level: 1, languages: [elvish, orcish], proficient: [defence]", "proficiencies", "3 of 4"},
		{"", "level: 1, languages: [elvish, orcish], proficient: [defence]", "mundane proficiencies", "2"},
		{"", "level: 1, abilities: [animal-communication III, detect-evil II]", "improvement points", "10 of 20"},
		{"", "level: 1, proficient: [knowledge], abilities: [scholar]", "picks", "2 of 6"},
		{"", "xp: -10", "level", "0"},
		{"", "xp: 29", "level", "1"},
		{"", "xp: 30", "level", "2"},
		{"", "xp: 239", "level", "4"},
		{"", "xp: 240", "level", "5"},
		{"ip_as_xp: true", "xp: 7", "level", "3"},
		{"ip_as_xp: true", "xp: 7", "improvement points", "0 of 27"},
		{"", "level: 3", "XP for defeating it", "28"},
		{"", "level: 1, weapon: dagger, abilities: [wand-and-staff-creation]", "hands", "2 of 2"},
		{"", "level: 1, attributes: {str: -3}", "pounds it can lift", "20"},
		{"", "level: 1, attributes: {str: 4}", "pounds it can lift", "440"},
		{"", "level: 1, attributes: {int: 2, will: 1, cha: -1}, armour: {coins: 30}, spare_weapons: [{coins: 5}]", "coins", "35 of 160"},
		{"", "level: 0, attributes: {int: 1}", "coins", "0 of 20"},
		{"", "level: 1, coins: 7, abilities: [rich]", "coins", "0 of 427"},
		{"", "level: 1, weapon: kick", "hands", "0 of 2"},
		{"", "level: 1, weapon: dagger, attributes: {str: -2}", "hands", "1 of 2"},
		{"", "level: 1, weapon: dagger, attributes: {str: -3}", "hands", "2 of 2"},
		{"", "level: 1, weapon: mace, off_hand: dagger", "hands", "2 of 2"},
		{"", "level: 1, weapon: mace, attributes: {str: -1}", "hands", "2 of 2"},
		{"", "level: 1, weapon: large-shield, shield: large-shield", "hands", "1 of 2"},
		{"", "level: 1, weapon: great-axe, attributes: {str: 3}", "hands", "2 of 2"},
		{"", "level: 1, weapon: great-axe, attributes: {str: 3}, abilities: [large-size]", "hands", "1 of 2"},
	} {
		creature, _ := audited(t, test.house, test.block)
		got := "nothing"
		if i := slices.IndexFunc(creature.Ledger, func(e rules.Expense) bool { return e.What == test.what }); i >= 0 {
			if got = fmt.Sprint(creature.Ledger[i].Spent); creature.Ledger[i].Limited {
				got += fmt.Sprint(" of ", creature.Ledger[i].Limit)
			}
		}
		if got != test.want {
			t.Errorf("{%s} {%s}: %s is %s, want %s", test.house, test.block, test.what, got, test.want)
		}
	}
}

func TestBrokenBuildRules(t *testing.T) {
	const four = "proficient: [attack-melee, defence, resistance, perception], "
	for _, test := range []struct{ house, block, want string }{
		{"", four + "attributes: {str: 2, sta: 2}, abilities: [daze II]", ""},
		{"", four + "attributes: {str: 2, sta: 2, agi: 1, cha: -1}, abilities: [daze II]", "spends 21 improvement points, but has 20"},
		{"", four + "abilities: [daze II, trip]", "has 7 picks"},
		{"", "proficient: [craft], abilities: [daze II, rage II]", "has 4 picks other than proficiencies"},
		{"pick_cap: wide", "proficient: [craft], abilities: [daze II, rage II]", ""},
		{"pick_cap: narrow", four, "has 4 picks"},
		{"", "proficient: [attack-melee, defence, resistance, perception, craft]", "has 5 proficiencies"},
		{"", "level: 2, proficient: [attack-melee, defence, resistance, perception, craft]", ""},
		{"", "proficient: [attack-melee, defence, divine-power], abilities: [trip]", "needs a mundane proficiency"},
		{"", "proficient: [attack-melee, defence, concentration], abilities: [trip]", ""},
		{"", "attributes: {cha: -3}", "has Charisma -3"},
		{"", "attributes: {str: 3}", "has Strength +3"},
		{"attribute_limit: 3", "attributes: {str: 3}", ""},
		{"", "level: 2, attributes: {str: 4}", ""},
		{"", "level: 2, attributes: {str: 5}", "has Strength +5"},
		{"", "attributes: {sta: 2}, abilities: [large-size], permitted: [large-size]", ""},
		{"", "abilities: [darkvision]", "darkvision, which is restricted"},
		{"", "proficient: [stealth], abilities: [specialise: {skill: stealth}, specialise: {skill: stealth}]", "in stealth twice"},
		{"", "weapon: great-axe", "great-axe is heavy"},
		{"", "spare_weapons: [great-axe]", "great-axe is heavy"},
		{"", "weapon: great-axe, shield: small-shield, attributes: {str: 1}", "needs 3 hands"},
		{"", "weapon: {coins: 120}", ""},
		{"", "weapon: {coins: 121}", "worth 121 coins"},
		{"", "level: 3, xp: 79", "reaches only level 2"},
	} {
		_, scenario := audited(t, test.house, "pc: true, "+test.block)
		if got := scenario.Warnings; len(got) != rules.Count(test.want != "") || len(got) == 1 && !strings.Contains(got[0].Message, test.want) {
			t.Errorf("{%s} {%s}: got %v, want %q", test.house, test.block, got, test.want)
		}
		if _, scenario := audited(t, test.house, test.block); len(scenario.Warnings) > 0 {
			t.Errorf("{%s} is no pc, but got %v", test.block, scenario.Warnings)
		}
	}
}
