package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const cleanFile = `system: d20
creatures:
  knight:
    skills: {str: 2, agi: -1}
    hp: 14
    weapon: d8+3
    armour: d2
    defence: block
    abilities: [wild-swing]
  goblin: {hp: 4, weapon: d6}
abilities:
  wild-swing:
    params: {bonus: 2}
    rules:
      - if: not self.hurt
        modify: {damage: bonus - 1}
sides:
  red: [knight]
  blue: [goblin x3]
expect:
  - {metric: win_rate, side: red, min: 45%}
`

func edited(t *testing.T, from, to string) string {
	t.Helper()
	if !strings.Contains(cleanFile, from) {
		t.Fatalf("the file has no %q", from)
	}
	return strings.ReplaceAll(cleanFile, from, to)
}

// onFile runs a command on s.yaml, which it first writes.
func onFile(t *testing.T, text, command string, flags ...string) (status int, stdout, stderr string) {
	t.Helper()
	writeFile(t, "s.yaml", text)
	return execute(t.Context(), append([]string{command, "s.yaml"}, flags...)...)
}

func TestAFileAsTypedGivesTheSameResult(t *testing.T) {
	t.Chdir(t.TempDir())
	encoded := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(cleanFile, "\n", "\r\n"))
		return text
	}
	result := func(text, count string) string {
		status, stdout, stderr := onFile(t, text, "check", "-n", count, "--format", "csv")
		_, run, _ := onFile(t, text, "run", "-n", count, "--format", "json")
		return fmt.Sprint(status, stdout, strings.Count(stderr, "s.yaml:"), strings.ReplaceAll(run, "小鬼", "goblin"))
	}
	want := result(cleanFile, "1000")
	if !strings.Contains(want, `"encounters": 1000,`) {
		t.Fatal(want)
	}
	for i, text := range []string{"\ufeff" + cleanFile, encoded(unicode.LittleEndian), encoded(unicode.BigEndian), edited(t, "\n", "\r\n"),
		edited(t, "[wild-swing]", "[Wild Swing]"), edited(t, "[wild-swing]", "[wild_swing]"), edited(t, "armour", "armor"), edited(t, "defence", "Defense"),
		edited(t, "str: 2", "Strength: +2"), edited(t, "d8+3", "D8 + 3"), edited(t, "-1}", "−1}"), edited(t, "bonus - 1", "bonus − 1"),
		edited(t, "goblin x3", "3x goblin"), edited(t, "goblin x3", "goblin ×3"), edited(t, "45%", "45 %"), edited(t, "45%", "0.45"),
		edited(t, "goblin", "小鬼"), cleanFile + "statuses:\ngear: {}\nhouse_rules:\ninclude: []\n"} {
		if got := result(text, "1000"); got != want {
			t.Errorf("form %d gives another result:\n%s\n%.600s", i, text, got)
		}
	}
	for _, count := range []string{"1e3", "1_000"} {
		if result(cleanFile, count) != want {
			t.Errorf("-n %s gives another result", count)
		}
	}
}

func TestAMistakeGetsItsPlaceAndCause(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "loop.yaml", "include: [s.yaml]\n")
	for _, c := range []struct{ from, to, place, cause string }{
		{"45%", "45", "s.yaml:21:40", "write 45%"},
		{"  goblin:", "  Knight:", "s.yaml:10:3", "given twice: line 3"},
		{"hp: 14", "hp: 010", "s.yaml:5:9", "ambiguous"},
		{"armour: d2", "hp: 2", "s.yaml:7:5", "given twice: line 5"},
		{"defence: block", "armor: d4", "s.yaml:8:5", "given twice: line 7"},
		{"hp: 14", "hp: 2.7", "s.yaml:5:9", "whole number"},
		{"d8+3", "d0", "s.yaml:6:13", "from 1 to 10000 sides"},
		{"sides:", "include: [loop.yaml]\nsides:", "loop.yaml:1:11", "circle"},
		{"[knight]", "[]", "s.yaml:18:3", "nobody in it"},
		{"bonus - 1", "max(bonus, 1)", "s.yaml:16:26", `damage: "max(bonus, 1)"`},
		{"not self", "!self", "s.yaml:15:13", "write `not`"},
		{"bonus - 1", "bonus-1", "s.yaml:16:26", "bonus - 1"},
		{"system:", "// a duel\nsystem:", "s.yaml:1:1", "a comment starts with #"},
	} {
		status, stdout, stderr := onFile(t, edited(t, c.from, c.to), "run")
		if message, _, _ := strings.Cut(stderr, "\n"); status != BadInput || stdout != "" || !strings.HasPrefix(message, c.place+":") || !strings.Contains(message, c.cause) {
			t.Errorf("%q: want %s and %q, but got status %d and %s", c.to, c.place, c.cause, status, stderr)
		}
	}
}

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

// The figures are those of docs/scenarios.md.
func TestEachLimitIsMetAndNotPassed(t *testing.T) {
	t.Chdir(t.TempDir())
	for i := range 101 {
		writeFile(t, fmt.Sprint("part", i, ".yaml"), "gear: {}\n")
	}
	with := func(from, format string) func(int) string {
		return func(n int) string { return edited(t, from, fmt.Sprintf(format, n)) }
	}
	const d10 = "system: d10\nsides: {a: [brigand], b: [brigand]}\n"
	for _, c := range []struct {
		limit   int
		message string
		file    func(n int) string
	}{
		{4 << 20, "4 MB", func(n int) string { return cleanFile + strings.Repeat("#", n-len(cleanFile)) }},
		{100, "100 files", func(n int) string { return cleanFile + "include:\n" + numbered(n, "- part%[1]d.yaml\n") }},
		{1000, "from 1 to 1000", with("d8+3", "%dd6")},
		{10_000, "10000 sides", with("d8+3", "d%d")},
		{63, "64", with("x3", "x%d")},
		{10_000, "1 to 10000", with("sides:", "max_rounds: %d\nsides:")},
		{1_000_000, "1000000", with("hp: 14", "hp: %d")},
		{1000, "1000 characters", func(n int) string { return edited(t, "d8+3", "d8"+strings.Repeat(" ", n-4)+"+3") }},
		{32, "32 deep", func(n int) string {
			return edited(t, "  goblin:", numbered(n, "  c%[2]d: {extends: c%[1]d}\n")+"  c0: {hp: 1}\n  goblin:")
		}},
		{64, "64", func(n int) string {
			return d10 + "creatures: {brigand: {abilities: [" + numbered(n, "a%[1]d, ") + "]}}\nabilities:\n" + numbered(n, "  a%[1]d: {rules: {modify: {defence: 1}}}\n")
		}},
		{64, "64", func(n int) string { return d10 + "terrain:\n" + numbered(n, "- {status: cover, from: [%[2]d0, 0]}\n") }},
		{1000, "1000", with("sides:", "statuses: {s: {stacks: %d, modify: {damage: 1}}}\nsides:")},
		{64, "64 different statuses", func(n int) string {
			return "system: domain\nhouse_rules: {benefit: none}\nsides: {a: [x], b: [x]}\nstatuses:\n" + numbered(n, "  s%[1]d: {modify: {roll: 1}}\n") +
				"creatures: {x: {attributes: {body: 1, mind: 1, will: 1}, abilities: [all]}}\nabilities:\n  all:\n    rules:\n" +
				numbered(n, "    - {when: turn-start, apply: {status: s%[1]d, to: self}}\n")
		}},
		{2000, "10000", func(n int) string { return d10 + fmt.Sprint("distance: ", 5*n) }},
		{32, "32", func(n int) string {
			return "system: d10\nparty: [brigand]\nday:\n" + strings.Repeat("- {foes: brigand}\n", n)
		}},
	} {
		if status, _, stderr := onFile(t, c.file(c.limit), "validate"); status != Done {
			t.Errorf("%d (%s) is refused: %.300s", c.limit, c.message, stderr)
		}
		if status, _, stderr := onFile(t, c.file(c.limit+1), "validate"); status != BadInput || !strings.Contains(stderr, c.message) {
			t.Errorf("past %d (%s): got status %d and %.300s", c.limit, c.message, status, stderr)
		}
	}
	for message, args := range map[string][]string{
		"100 deep":    {"run", "--set", "name=" + strings.Repeat("[", 101) + strings.Repeat("]", 101)},
		"1024 values": {"sweep", "--vary", "creatures.knight.hp=1..1025"},
		"1024":        {"sweep", "--vary", "creatures.knight.hp=1..33", "--vary", "creatures.goblin.hp=1..32"},
		"limit":       {"sweep", "--vary", "creatures.knight.hp=1..999999999"},
		"at most":     {"run", "-n", "1000000000001"},
	} {
		if status, _, stderr := onFile(t, cleanFile, args[0], args[1:]...); status != BadInput || !strings.Contains(stderr, message) {
			t.Errorf("%.60q: got status %d and %.300s", args, status, stderr)
		}
	}
}

// A sure hit of a tenth of its health puts a creature out, below 0, with the eleventh.
func TestNothingOverflowsAtGreatHealth(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, health := range []float64{10_000, 1_000_000} {
		text := fmt.Sprintf("system: d20\nfirst: red\nsides: {red: [a], blue: [b]}\nhouse_rules: {critical_on: 0, fumble_on: 0}\n"+
			"creatures: {a: {hp: 1, skills: {str: 50}, weapon: %.0f}, b: {hp: %.0f, defence: none}}", health/10, health)
		for _, how := range []string{"-n=100000", "--exact"} {
			_, stdout, stderr := onFile(t, text, "run", how, "--format", "json")
			type spread struct{ Mean struct{ Value, High float64 } }
			var result struct {
				Rounds     spread
				Combatants []struct {
					Dealt spread `json:"damage_dealt"`
				}
			}
			if err := json.Unmarshal([]byte(stdout), &result); err != nil {
				t.Fatal(stderr)
			}
			if dealt := result.Combatants[0].Dealt.Mean; result.Rounds.Mean.Value != 11 || math.Abs(dealt.Value-1.1*health) > 1e-3 || dealt.High != dealt.Value {
				t.Errorf("%v HP, %s: got %+v", health, how, result)
			}
		}
	}
}

func TestAScenarioCannotShowAnotherFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const secret = "swordfish"
	os.MkdirAll("project/.git", 0o777)
	for _, name := range []string{"outside.yaml", "project/.env", "project/settings.yaml"} {
		writeFile(t, name, "name: "+secret+"\npassword: "+secret+"\n")
	}
	writeFile(t, "project/broken.json", `{"password": "`+secret)
	t.Chdir("project")
	if os.Symlink("../outside.yaml", "out.yaml") != nil || os.Symlink(".env", "env.yaml") != nil {
		t.Skip("needs symbolic links")
	}
	commands := [][]string{{"validate", "out.yaml", "env.yaml"}, {"check", ".", "-n", "100"}, {"check", ".", "-n", "100", "--format", "json"}, {"run", "s.yaml"}}
	for _, path := range []string{"../outside.yaml", ".env", "settings.yaml", "broken.json", "out.yaml", "env.yaml"} {
		writeFile(t, "s.yaml", cleanFile+"include: ["+path+"]\n")
		for _, args := range commands {
			if status, stdout, stderr := execute(t.Context(), args...); status != BadInput || strings.Contains(stdout+stderr, secret) {
				t.Errorf("%v, including %s: got status %d and %s%s", args, path, status, stdout, stderr)
			}
		}
	}
}
