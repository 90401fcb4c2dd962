package source

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// show writes a node on one line.
func show(n *Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, field := range n.Fields {
		parts = append(parts, field.Name.Text+"="+show(field.Value))
	}
	if n.Kind == List || n.Kind == Mapping {
		return "(" + strings.Join(parts, " ") + ")"
	}
	return n.Text
}

func parse(t *testing.T, text string) *Node {
	t.Helper()
	var problems Problems
	node := Parse("f", []byte(text), &problems)
	wantFaults(t, &problems)
	return node
}

// wantFaults checks that there are just these faults. Each is its place, a space, and a part of its message.
func wantFaults(t *testing.T, problems *Problems, want ...string) {
	t.Helper()
	if len(problems.Faults) != len(want) {
		t.Fatalf("want the faults %q, but got:\n%v", want, problems.Err())
	}
	for i, fault := range problems.Faults {
		place, words, _ := strings.Cut(want[i], " ")
		if fault.At.String() != "f:"+place || !strings.Contains(fault.Message, words) {
			t.Errorf("want %q, but got:\n%v", want[i], fault)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "name: Éowyn 🐉\nlist:\n  - a\n  - 2\n"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return text
	}
	for form, text := range map[string]string{
		"clean":           clean,
		"BOM":             "\ufeff" + clean,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"markers":         "---\n" + clean + "---\n# nothing more\n",
		"JSON":            "{\n\t\"name\":\"\\u00c9owyn \\ud83d\\udc09\",\n\t\"list\":[\"a\",2]\n}",
		"merge":           "<<: {name: other, list: [a, 2]}\nname: Éowyn 🐉\n",
	} {
		if got := show(parse(t, text)); got != "(name=Éowyn 🐉 list=(a 2))" {
			t.Errorf("%s: got %s", form, got)
		}
	}
}

func TestWhatLooksLikeATrapButIsNot(t *testing.T) {
	for text, want := range map[string]string{
		"{a: 1, b: }":        "(a=1 b=)",
		"{sword, boots}":     "(sword= boots=)",
		"{a: {b: 1}, boots}": "(a=(b=1) boots=)",
		`{if: "max(a, b)"}`:  "(if=max(a, b))",
		"a: d6!\nb: '!x'":    "(a=d6! b=!x)",
		"a: 010\nb: no":      "(a=010 b=no)",
		`["\\ud83d\\udc09"]`: `(\ud83d\udc09)`,
	} {
		if got := show(parse(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestMistakesInYAMLNameTheirCause(t *testing.T) {
	laughs := "l0: &l0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := range 30 {
		laughs += fmt.Sprintf("l%d: &l%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*l%d,", i), 10))
	}
	for _, c := range []struct{ text, want string }{
		{"a:\n\tb: 1", "2:1 tab"},
		{"```yaml\na: 1\n```", "1:1 code fence"},
		{"hp:5\nluck: 1", "1:3 `hp: ...`"},
		{"a: 1\nhp=5\nluck: 1", "2:3 `hp: ...`"},
		{"hp：5\n# note\nluck: 1", "1:3 `hp: ...`"},
		{"a: 1\ncreatures\nb: 2", "2:1 needs a colon"},
		{"a: {str:2}", "1:5 str: 2"},
		{"a: {str: 1, agi -2}", "1:13 agi: -2"},
		{"a: {if: max(a, b) > 2}", `1:9 write if: "max(a, b) > 2"`},
		{"a: {with: trip, daze, do: attack}", "1:11 [trip, daze]"},
		{"if: !dazed", "1:5 `not`"},
		{"if: ! dazed", "1:5 `not`"},
		{"if: !(a > 2)", "1:5 `not`"},
		{"about: Note: big", "1:8 in quotes"},
		{"about: *big* one", "1:8 in quotes"},
		{"a: {b: 1\nc: 2", "1:4 { is not closed"},
		{"a: [b", "1:4 stopped at the end"},
		{"a: \"b\nc: 2", "1:4 never closed"},
		{`a: "x\y"`, "1:6 backslash"},
		{"a:\n    b: 1\n  c: 2", "3:3 indentation"},
		{"a: 1\nb: caf\xe9", "2:7 UTF-8"},
		{"a\x00:\x00", "1:2 U+0000"},
		{`{\rtf1 a: b}`, "1:1 rich text"},
		{"hp: 1\nHP: 2", "2:1 given twice"},
		{"a: 1\n---\nb: 2", "3:1 second document"},
		{"a: &x [*x]", "1:8 inside the value"},
		{"[a]: 1", "1:1 must be a name"},
		{strings.Repeat("[", MaxDepth+1), "1:101 100 deep"},
		{laughs, "1:1 more than 1000000 values"},
	} {
		t.Run(c.want, func(t *testing.T) {
			var problems Problems
			Parse("f", []byte(c.text), &problems)
			wantFaults(t, &problems, c.want)
		})
	}
}

func TestProblemsAreShownInOrderWithTheirLines(t *testing.T) {
	var problems Problems
	node := parse(t, "a: 1\r\n竜: x\r\n")
	problems.Add(node.Get("竜").At, "second")
	problems.Add(node.Get("a").At, "first")
	problems.Add(node.Get("a").At, "first")
	// An ideograph is two cells wide.
	if want := "f:1:4: first\n    a: 1\n       ^\nf:2:4: second\n    竜: x\n        ^"; problems.Error() != want {
		t.Errorf("got\n%s\nwant\n%s", &problems, want)
	}
}

func TestProblemsStayShort(t *testing.T) {
	var problems Problems
	at := parse(t, strings.Repeat("x", 10_000)).At
	for i := range 2 * MaxProblems {
		problems.Add(at.Shift(i), "%s", at.File.Text)
	}
	if text := problems.Error(); len(text) > MaxProblems*1000 || !strings.HasSuffix(text, "stopped after 100 problems") {
		t.Errorf("got %d bytes, ending %q", len(text), text[len(text)-40:])
	}
}
