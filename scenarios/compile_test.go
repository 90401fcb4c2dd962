package scenarios

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

const (
	// duel has three lines, so what is added to it starts on line 4.
	duel  = "system: d20\nsides: {red: [orc], blue: [orc]}\ncreatures: {orc: {hp: 5, weapon: {damage: d6}}}\n"
	brawl = `system: d10
distance: 30
creatures:
  knight: {attributes: {str: 2, agi: -1}, proficient: [defence], armour: leather-armour, abilities: [power-attack, sure-strike II]}
  goblin: {weapon: short-sword}
sides: {red: [knight], blue: [goblin, goblin, goblin]}
`
)

func TestFormsThatPeopleType(t *testing.T) {
	want := played(t, typed(brawl))
	for clean, forms := range map[string][]string{
		"power-attack":           {"Power Attack", "power_attack"},
		"sure-strike II":         {"Sure Strike 2", "sure-strike ii"},
		"armour":                 {"armor"},
		"defence":                {"Defense"},
		"str: 2":                 {"Strength: +2"},
		"-1":                     {"−1"},
		"30":                     {"30 Feet", "30ft.", "30'"},
		"goblin, goblin, goblin": {"goblin x3", "3x goblin", "goblin ×3", "3 × Goblin", "goblin, goblin X2", "{creature: goblin, count: 3}"},
		"goblin":                 {"ゴブリン", "гоблин", "St. Grub's x1"},
		"[knight]":               {"knight"},
		"system: d10":            {"System: D10\nabilities:\nhouse_rules:\ninclude:\nexpect: []"},
	} {
		for _, form := range forms {
			if played(t, typed(strings.ReplaceAll(brawl, clean, form))) != want {
				t.Errorf("%q plays differently from %q", form, clean)
			}
		}
	}
}

func TestMistakesComeAllAtOnceWithoutCascades(t *testing.T) {
	with := func(from, to string) string { return strings.Replace(duel, from, to, 1) }
	for text, want := range map[string][]string{
		"":                            {"1:1 holds nothing"},
		with("system: d20", ""):       {"2:1 say which game"},
		with("system", "sytem"):       {`1:1 did you mean "system"?`},
		with("d20", "[d20]"):          {"1:9 found a list"},
		with("d20", "dnd"):            {"1:9 d10, d20, domain"},
		with("creatures", "creature"): {`3:1 did you mean "creatures"?`},
		"system: d20\ncreatures: [orc]\nsides: {a: orc, b: orc}":                          {"2:12 found a list"},
		with("{red: [orc], blue: [orc]}", "[orc]\nfirst: red"):                            {"2:8 found a list"},
		with(", blue: [orc]", ""):                                                         {"2:8 two or more"},
		with("[orc]}", "[]}"):                                                             {"2:21 nobody in it"},
		with("[orc]}", "[orc x0]}"):                                                       {"2:21 nobody in it"},
		with("[orc]}", "[orc x64]}"):                                                      {"2:28 more than 64"},
		with("[orc]}", "[3 orc]}"):                                                        {"2:28 `orc x3`"},
		with("[orc]}", "[orc: 3]}"):                                                       {"2:28 `goblin x3`"},
		with("[orc]}", "[ork]}"):                                                          {`2:28 did you mean "orc"?`},
		with("5, weapon: {damage: d6", "2.7, weapon: {damage: d0"):                        {"3:23 whole number", "3:45 sides"},
		with("d6", "max(d6, 2)"):                                                          {`3:43 "max(d6, 2)"`},
		duel + "first: rde\nmax_rounds: 10001\ndistance: 10":                              {`4:8 "red"`, "5:13 1 to 10000", "6:11 no positions"},
		duel + "house_rules: {ties_succed: true, boon_on: 3}":                             {`4:15 "ties_succeed"`, "4:34 the choices are"},
		duel + "inclde: [b.yaml]":                                                         {`4:1 "include"`},
		duel + "include: [b.yaml]":                                                        {"4:11 no such file"},
		duel + "strategies: {s: [{do: atack, if: ! self.stunned}]}":                       {`4:23 "attack"`, "4:34 `not`"},
		duel + "abilities: {a: {params: {bonus: 1}, rules: {modify: {damage: bonus-1}}}}": {"4:62 bonus - 1"},
		duel + "abilities: {a: {kind: acton, rules: {damage: {amont: 1}}}}":               {`4:23 "action"`, `4:47 "amount"`},
		duel + "statuses: {s: {grnt: cannot-act}}\ngear: {g: {damage: d4, rangd: true}}":  {`4:16 "grant"`, `5:24 "ranged"`},
		"system: d10\ncreatures: {a: {proficient: [b: 1, ~]}}":                            {"2:30 found keys", "2:36 empty"},
		"system: d20\nmax_rounds: 5":                                                      {"1:1 needs `sides`"},
	} {
		t.Run(want[0], func(t *testing.T) {
			for i := range want {
				want[i] = "s.yaml:" + want[i]
			}
			_, err := typed(text).Check()
			wantFaults(t, err, want...)
		})
	}
}

func TestExpectations(t *testing.T) {
	for bound, want := range map[string]string{
		"metric: win_rate, side: red, min: 45 %, max: 0.55":                 "",
		"metric: Draw Rate, max: 1%":                                        "",
		"metric: rounds, min: 2.5, max: 6":                                  "",
		"metric: value, creature: orc, min: −2 points, max: 15 points":      "",
		"metric: win_rat, side: red, min: 45%":                              `"win_rate"`,
		"metric: win_rate, side: rde, min: 45%":                             `"red"`,
		"metric: down_rate, creature: ork, min: 45%":                        `"orc"`,
		"metric: value, creature: orc, ability: nothing-much, max: 1 point": "unknown ability",
		"metric: win_rate, side: red, min: 45":                              "write 45%",
		"metric: value, creature: orc, max: 15":                             "write 15 points",
		"metric: win_rate, side: red, max: 101%":                            "0% to 100%",
		"metric: win_rate, side: red, min: 55%, max: 0.45":                  "min is above max",
		"metric: rounds, max: 6%":                                           "6 or 2.5",
		"metric: rounds, side: red, max: 6":                                 "takes no `side`",
		"metric: win_rate, min: 45%":                                        "needs a `side`",
		"metric: rounds":                                                    "`min` or a `max`",
		"max: 6":                                                            "needs a `metric`",
	} {
		if _, err := typed(duel + "expect: [{" + bound + "}]").Compile(); want != "" {
			wantFaults(t, err, "s.yaml:4 "+want)
		} else if err != nil {
			t.Error(err)
		}
	}
}

// repeated writes a line for each number from 1, with the number and the one before it.
func repeated(count int, line string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.NewReplacer("THIS", fmt.Sprint(i+1), "LAST", fmt.Sprint(i)).Replace(line) + "\n")
	}
	return text.String()
}

func TestLargeFilesAreQuick(t *testing.T) {
	const creatures = "system: d10\ncreatures:\n"
	for _, c := range []struct{ name, text, want string }{
		{"bestiary", creatures + repeated(500, "  cTHIS: {weapon: mace, armour: chain-mail, abilities: [rage II, daze, trip]}"), ""},
		{"definitions", creatures + repeated(MaxDefinitions+1, "  cTHIS:"), "more than 10000 definitions"},
		{"keys", creatures + "  a:\n" + repeated(MaxDefinitionSize, "    kTHIS: 1"), "more than 2000 values"},
		{"stray keys", repeated(10_000, "kTHIS: 1"), "stopped after 100 problems"},
		{"chain", creatures + "  c0:\n" + repeated(1000, "  cTHIS: {extends: cLAST}"), "32 deep"},
		{"one unknown name", creatures + "  a: {extends: b}\n" + repeated(3000, "  cTHIS: {extends: a}"), "unknown creature"},
		{"many unknown names", creatures + repeated(1000, "  cTHIS: {extends: nobody-THIS}"), "stopped after 100 problems"},
		{"aliases", "system: d20\nabilities:\n  a0: {kind: action, rules: &r0 {damage: 1}}\n" +
			repeated(14, "  aTHIS: {kind: action, rules: &rTHIS {check: {then: *rLAST, else: *rLAST}}}"), "more than 2000 values"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := typed(c.text).Check()
		runtime.ReadMemStats(&after)
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: want %q, but got %.300v", c.name, c.want, err)
		}
		// Allocations stand for the work done, as a busy machine does not add to them. The costliest case makes 1.5 million.
		if work := after.Mallocs - before.Mallocs; work > 10_000_000 {
			t.Errorf("%s took %d allocations", c.name, work)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, text := range shipped() {
		f.Add(string(text.Main.Data), "max_rounds=5")
	}
	f.Add(brawl, "creatures.knight.abilities.power-attack.bonus=3")
	f.Add(brawl, "sides.blue.goblin.count=2")
	f.Add(duel+"expect: [{metric: rounds, max: 6}]", "creatures.orc.weapon={damage: 2d6!}")
	f.Fuzz(func(t *testing.T, text, change string) {
		for _, changes := range [][]string{nil, {change}} {
			// Check rehearses nothing, and so gets through many more texts than Compile would.
			scenario, err := typed(text).Check(changes...)
			if err == nil {
				if scenario.Fight != nil {
					scenario.Fight.MaxRounds = min(scenario.Fight.MaxRounds, 3)
					rules.NewEncounter(scenario.Fight).Play(1, 0)
				}
				continue
			}
			problems, _ := errors.AsType[*source.Problems](err)
			for _, fault := range problems.Faults {
				if fault.At.File == nil || fault.At.Line < 1 || fault.At.Column < 1 {
					t.Fatalf("a fault has no place:\n%v", err)
				}
			}
			_ = err.Error()
		}
	})
}
