package scenarios

import (
	"strings"
	"testing"
)

const (
	skirmish = `system: d10
include: [b.yaml]
creatures:
  knight: {attributes: {str: 1}, weapon: longsword, abilities: [power-attack, sure-strike II], strategy: plan}
  squire: {extends: knight}
  St. Ulf: {weapon: {damage: 1}}
strategies: {plan: [{do: attack}]}
sides: {red: [knight, St. Ulf], blue: [squire, goblin x2]}
`
	goblins = "creatures: {goblin: {attributes: {agi: 1}, weapon: short-sword}}"
)

// edited is the skirmish with one piece of its text, or of its include's, replaced.
func edited(from, to string) *Source {
	text := typed(strings.Replace(skirmish, from, to, 1))
	text.Included = []Text{{"b.yaml", []byte(strings.Replace(goblins, from, to, 1))}}
	return text
}

func TestAChangePlaysLikeTheSameEdit(t *testing.T) {
	usual := played(t, edited("", ""))
	for _, c := range []struct{ change, from, to string }{
		{"creatures.knight.attributes.str=3", "str: 1", "str: 3"},
		{"Creatures.Knight.attributes.Strength = +3", "str: 1", "str: 3"},
		{"creatures.knight.attributes.sta=2", "str: 1", "str: 1, sta: 2"},
		{"creatures.squire.attributes.str=3", "extends: knight", "extends: knight, attributes: {str: 3}"},
		{"creatures.goblin.attributes.agi=3", "agi: 1", "agi: 3"},
		{"creatures.St. Ulf.weapon.damage=4", "damage: 1", "damage: 4"},
		{"creatures.knight.weapon.damage=5", "longsword", "{damage: 5}"},
		{"creatures.squire.weapon.damage=5", "extends: knight", "extends: knight, weapon: {damage: 5}"},
		{"creatures.knight.shield={defence: 2}", "longsword", "longsword, shield: {defence: 2}"},
		{"gear.medium-bladed.damage=5", "longsword", "{damage: 5}"},
		{"abilities.power-attack.params.bonus=5", "power-attack", "power-attack: {bonus: 5}"},
		{"creatures.knight.abilities.sure-strike.bonus=1", "sure-strike II", "sure-strike II: {bonus: 1}"},
		{"creatures.knight.abilities.0=trip", "power-attack", "trip"},
		{"creatures.squire.abilities.power-attack=trip", "extends: knight", "extends: knight, abilities: [trip, sure-strike II]"},
		{"creatures.knight.abilities=[]", "power-attack, sure-strike II", ""},
		{"strategies.plan.0.target=strongest", "do: attack", "do: attack, target: strongest"},
		{"sides.blue.goblin.count=5", "x2", "x5"},
		{"sides.blue.goblin.count=0", ", goblin x2", ""},
		{"sides.red.St. Ulf.count=2", "St. Ulf]", "St. Ulf x2]"},
		{"sides.red.goblin.count=1", "St. Ulf]", "St. Ulf, goblin]"},
		{"sides.blue.squire.attributes.str=3", "extends: knight", "extends: knight, attributes: {str: 3}"},
		{"sides.red.St. Ulf.weapon.damage=4", "damage: 1", "damage: 4"},
		{"sides.blue.0=knight", "[squire, goblin x2]", "[knight, goblin x2]"},
		{"sides.blue=[goblin]", "squire, goblin x2", "goblin"},
		{"house_rules.surprise=false", "system: d10", "system: d10\nhouse_rules: {surprise: false}"},
		{"first=blue", "system: d10", "system: d10\nfirst: blue"},
	} {
		t.Run(c.change, func(t *testing.T) {
			got := played(t, edited("", ""), c.change)
			// The squire is a copy of the knight, so swapping them changes nothing.
			if got != played(t, edited(c.from, c.to)) || got == usual && c.change != "sides.blue.0=knight" {
				t.Errorf("it does not play like %q", c.to)
			}
		})
	}
	if played(t, edited("", "")) != usual {
		t.Error("a change to what is built in outlived its scenario")
	}
}

func TestAMistakenChangeIsRefused(t *testing.T) {
	for change, want := range map[string]string{
		"max_rounds":                            "1 PATH=VALUE",
		"creatures..weapon=mace":                "1 PATH=VALUE",
		"max_round=3":                           `1 "max_rounds"`,
		"creature.knight.weapon=mace":           `1 "creatures"`,
		"creatures.knigt.weapon=mace":           `11 "knight"`,
		"creatures.knight.attributes.sttr=1":    `29 "str"`,
		"creatures.knight.attributes.str=x":     "33 whole number",
		"creatures.knight.attributes.str.max=1": "33 the path ends",
		"creatures.knight.abilities.2=trip":     "28 list of 2",
		"creatures.knight.abilities=rage,trip":  "28 [rage, trip]",
		"creatures.knight.abilities=[rage":      "28 not closed",
		"abilities.rage.params.bonsu=1":         `23 "bonsu"`,
		"house_rules.bruise=true":               `13 "bruises"`,
		"sides.bleu.goblin.count=1":             `7 "blue"`,
		"sides.blue.gobin.count=1":              `12 "goblin"`,
		"sides.blue.goblin=3":                   "12 CREATURE.count",
		"sides.blue.goblin.count=65":            "25 0 to 64",
		"sides.bleu.goblin.weapon=mace":         `7 "blue"`,
		"sides.red.goblin.weapon=mace":          "11 St. Ulf",
		"sides.red.knight.wepon=mace":           `18 "weapon"`,
		"include=c.yaml":                        "1 edit the file",
	} {
		t.Run(change, func(t *testing.T) {
			_, err := edited("", "").Compile(change)
			if wantFaults(t, err, "--set:1:"+want); !strings.Contains(err.Error(), change) {
				t.Errorf("the change is not shown in:\n%v", err)
			}
		})
	}
}

func TestAMisspeltNameIsNotTakenForANewOne(t *testing.T) {
	hexer, _ := Example("domain-duel")
	_, err := hexer.Compile("creatures.hexer.equipment.yew-wnd.bonus=2")
	wantFaults(t, err, `--set:1:27 "yew-wand"`)
	if scenario, err := edited("", "").Compile("sides.bleu=[goblin]"); err != nil || len(scenario.Warnings) != 1 {
		t.Errorf("want a warning, but got %v, %v", scenario, err)
	}
}
