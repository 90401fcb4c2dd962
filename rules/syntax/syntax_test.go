package syntax

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// show writes a tree with each operator ahead of its arguments, and dice in <angles>.
func show(tree *Tree) string {
	if tree.Kind == Dice {
		return "<" + tree.Text + ">"
	}
	text := tree.Text
	for _, arg := range tree.Args {
		text += " " + show(arg)
	}
	if tree.Kind == Call {
		return "(" + text + ")"
	}
	return text
}

var readings = map[string]string{
	"+2":                      "2",
	"1_000":                   "1_000",
	"D8 + 3":                  "(+ <D8> 3)",
	"2d6−1":                   "(- <2d6> 1)",
	"9 - 2 - 3":               "(- (- 9 2) 3)",
	"1 + 2 × 3 ÷ 4":           "(+ 1 (/ (* 2 3) 4))",
	"-(1 + a)":                "(negate (+ 1 a))",
	"6d10>=8":                 "<6d10>=8>",
	"6d10 >= 8":               "(>= <6d10> 8)",
	"MAX(1, d4, a)":           "(max 1 <d4> a)",
	"a = 1 OR b ≤ 2":          "(or (== a 1) (<= b 2))",
	"a or b and not c > 1":    "(or a (and b (not (> c 1))))",
	"not (a)":                 "(not a)",
	"uses.power-attack != 0":  "(!= uses.power-attack 0)",
	"bonus-1":                 "bonus-1",
	"or-else and notörious":   "(and or-else notörious)",
	"self.раны\u00a0>\n力":     "(> self.раны 力)",
	"damage + dodge + dfence": "(+ (+ damage dodge) dfence)",
}

func TestParse(t *testing.T) {
	for text, want := range readings {
		if tree, fault := Parse(text); fault != nil {
			t.Errorf("%s: %v", text, fault)
		} else if show(tree) != want {
			t.Errorf("%s: got %s, want %s", text, show(tree), want)
		}
	}
}

func TestOffsetsCountCharacters(t *testing.T) {
	if tree, _ := Parse("力 ≥ é"); tree.Args[1].Offset != 4 {
		t.Errorf("got %d", tree.Args[1].Offset)
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]Error{
		"":                               {0, "empty"},
		"d8 +":                           {4, "stops short"},
		"(1 + 2":                         {6, "stops short"},
		"a and":                          {5, "stops short"},
		"d8 slashing":                    {3, `from "slashing" on`},
		"a || b":                         {2, "in words"},
		"!a":                             {0, "in words"},
		"a < 50%":                        {6, "no percentages"},
		"1 < a < 5":                      {6, "two things at a time"},
		"1–6":                            {0, "ambiguous"},
		strings.Repeat("(", MaxLength+1): {0, "1000 characters"},
	} {
		if _, fault := Parse(text); fault == nil || fault.Offset != want.Offset || !strings.Contains(fault.Message, want.Message) {
			t.Errorf("%.20s: got %#v, want %#v", text, fault, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range readings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tree, fault := Parse(text)
		switch {
		case (tree == nil) == (fault == nil):
			t.Fatalf("got %v and %v", tree, fault)
		case fault != nil && (fault.Offset < 0 || fault.Offset > utf8.RuneCountInString(text)):
			t.Fatalf("the fault is at %d", fault.Offset)
		}
	})
}
