package source

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

type sheet struct {
	HP     int  `key:"hp" range:"1,1000"`
	PC     bool `key:"pc"`
	Stance int  `key:"defence" choices:"dodge,block"`
	Scores struct {
		Str int `key:"str,strength"`
	} `key:"scores"`
	Tags []string `key:"tags"`
}

func TestDecodeTakesWhatPeopleType(t *testing.T) {
	want := sheet{HP: 1000, PC: true, Stance: 1, Tags: []string{"big"}}
	want.Scores.Str = -2
	for _, text := range []string{
		"{hp: 1000, pc: true, defence: block, scores: {str: -2}, tags: [big]}",
		"{HP: +1_000, PC: Yes, Defense: BLOCK, Scores: {Strength: −2}, tags: big}",
		`{hp: "1000.0", pc: on, defence: ｂｌｏｃｋ, scores: {str: –２}, tags: [" big "]}`,
		"{hp: , pc: true, defence: block, scores: {str: -2}, tags: [big]}",
	} {
		got, problems := sheet{HP: 1000}, Problems{}
		Decode(parse(t, text), &got, &problems)
		if wantFaults(t, &problems); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for text, want := range map[string][]string{
		"hp: 2.7":                       {"1:5 whole number"},
		"hp: 010":                       {"1:5 ambiguous"},
		"hp: 1,000":                     {"1:5 whole number"},
		"hp: 1001":                      {"1:5 from 1 to 1000"},
		"hp: 99999999999999999999999":   {"1:5 from 1 to 1000"},
		"hp: [1]":                       {"1:5 found a list"},
		"pc: maybe":                     {"1:5 true or false"},
		"defence: blokc":                {`1:10 did you mean "block"?`},
		"tags: [a, ~]":                  {"1:11 empty"},
		"str: 1":                        {"1:1 belongs under scores"},
		"ac: 15":                        {"1:1 the choices are hp, pc, defence, scores, tags"},
		"scores: {str: 1, strength: 2}": {"1:18 the same key"},
		"scroes: {strenght: x}":         {`1:1 did you mean "scores"?`, `1:10 did you mean "strength"?`, "1:20 whole number"},
	} {
		t.Run(text, func(t *testing.T) {
			var problems Problems
			Decode(parse(t, text), &sheet{}, &problems)
			wantFaults(t, &problems, want...)
		})
	}
}

func TestDifferences(t *testing.T) {
	type rules struct {
		Surprise bool `key:"surprise"`
		BoonOn   int  `key:"boon_on"`
		Cost     int  `key:"cost" choices:"counterattack,none"`
	}
	got := Differences(rules{true, 7, 1}, rules{BoonOn: 7})
	if want := []Setting{{"surprise", "true"}, {"cost", "none"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestNamesMatchByOneRule(t *testing.T) {
	for _, same := range [][2]string{
		{"power-attack", "Power  Attack"}, {"power-attack", "power_attack"}, {"power-attack", "power–attack"},
		{"leather-armour", "leather-armor"}, {"defence", "Defense"}, {"cat's", "Cat’s"},
		{"caf\u00e9", "CAFE\u0301"}, {"тролль", "Тролль"},
	} {
		if !(Word{Text: same[0]}).Is(same[1]) {
			t.Errorf("%q should match", same)
		}
	}
	for _, different := range [][2]string{{"penalty", "-Penalty"}, {"cafe", "café"}, {"bonus-1", "bonus - 1"}} {
		if (Word{Text: different[0]}).Is(different[1]) {
			t.Errorf("%q should not match", different)
		}
	}
}

func TestSuggest(t *testing.T) {
	for name, want := range map[string]string{
		"raeg":        `; did you mean "rage"?`,
		"Longswrd":    `; did you mean "longsword"?`,
		"sword":       `; did you mean "longsword"?`,
		"rage, trip":  "; write a list as [rage, trip]",
		"-rage -trip": "; write a list as [rage, trip]",
		"fireball":    "; the choices are rage, trip, longsword",
	} {
		if got := Suggest(name, []string{"rage", "trip", "longsword"}); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func section(t *testing.T, text string, under *Section) *Section {
	s := &Section{What: "creature", Under: under}
	for _, field := range parse(t, text).Fields {
		s.Define(field.Name, field.Value)
	}
	return s
}

func TestExtends(t *testing.T) {
	book := section(t, "orc: {hp: 5, scores: {str: 1, agi: 2}, tags: [a, b]}\nchief: {extends: orc, hp: 9}", nil)
	for text, want := range map[string]string{
		"chief: {extends: orc, scores: {agi: 3}, tags: [c]}": "(hp=5 scores=(str=1 agi=3) tags=(c))",
		"chief: {extends: chief, pc: true, tags: }":          "(hp=9 scores=(str=1 agi=2) tags=(a b) pc=true)",
		"orc: {pc: true}": "(pc=true hp=9)",
	} {
		var problems Problems
		got := section(t, text, book).Resolve(Word{Text: "Chief"}, &problems)
		if wantFaults(t, &problems); show(got.Value) != want {
			t.Errorf("%s: got %s, want %s", text, show(got.Value), want)
		}
	}
	if orc, _ := book.Find("orc"); show(orc.Value) != "(hp=5 scores=(str=1 agi=2) tags=(a b))" {
		t.Errorf("extending changed the original to %s", show(orc.Value))
	}
}

func TestAnOverrideWinsInAnySpelling(t *testing.T) {
	s := section(t, "a: {scores: {str: 1}}\nb: {extends: a, scores: {strength: 2}}\nc: {extends: b, scores: {str: 3}}", nil)
	for i, name := range []string{"a", "b", "c"} {
		var got sheet
		var problems Problems
		Decode(s.Resolve(Word{Text: name}, &problems).Value, &got, &problems)
		if wantFaults(t, &problems); got.Scores.Str != i+1 {
			t.Errorf("%s has Strength %d", name, got.Scores.Str)
		}
	}
}

func TestABrokenChainIsOneFault(t *testing.T) {
	var long strings.Builder
	for i := range 100 {
		fmt.Fprintf(&long, "\nc%d: {extends: c%d}", i+1, i)
	}
	for text, want := range map[string]string{
		"a: {extends: b}\nb: {extends: c}\nc: {extends: b}": "2:1 b extends c extends b",
		"a: {extends: gobin}\ngoblin:\nb: {extends: a}":     `1:14 did you mean "goblin"?`,
		"a: {extend: b}\nb: {hp: 1}":                        `1:5 did you mean "extends"?`,
		"c0:" + long.String():                               "34:1 32 deep",
	} {
		var problems Problems
		s := section(t, text, nil)
		for _, definition := range s.Own {
			s.Resolve(definition.Name, &problems)
		}
		wantFaults(t, &problems, want)
	}
}
