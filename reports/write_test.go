package reports

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/steelyard-sim/steelyard/sim"
)

func TestTextLeadsWithTheAnswer(t *testing.T) {
	got := written(t, Text, duelResult())
	if !strings.HasPrefix(got, "Victory goes to red in 62.7% of encounters (62.6 to 62.8)") {
		t.Errorf("the answer is not first:\n%s", got)
	}
	wantAll(t, strings.Join(strings.Fields(got), " "),
		"knight 1 (red) 50.00% (49.93 to 50.07) 37.3% (37.2 to 37.4) 0.00010% (0.00002 to 0.00057)",
		// Half end on 0 and half on 12: the mean is 6 ± 1.96 × 6 / 1000.
		"knight 2 (blue) 12 6.00 (5.99 to 6.01) 0 0 0 0 12 12 12",
		"power-attack 1.50 (1.49 to 1.51)", "upset win for blue 2 7", "criticals: double", "Ties in initiative",
		testOrigin.Replay+" --encounter 12345", testOrigin.Command)
	wantNone(t, got, "riposte", " \n")
}

func TestTextFitsATerminal(t *testing.T) {
	for _, name := range []string{"duel", "stalemate", "giants", "brawl"} {
		for line := range strings.Lines(written(t, Text, awkwardResults()[name])) {
			if text.StringWidth(line) > terminalWidth {
				t.Errorf("%s: too wide: %s", name, line)
			}
		}
	}
}

func TestWhatDoesNotApplyIsLeftOut(t *testing.T) {
	result := fought(100, 60, 40)
	result.Combatants[1].HitRate = nil
	var out strings.Builder
	if err := Write(&out, Text, result, Origin{}); err != nil {
		t.Fatal(err)
	}
	wantAll(t, out.String(), "no attacks")
	wantNone(t, out.String(), "Dies", "Abilities", "House rules", "upset", "limit", "--encounter", "To reproduce", "PARTIAL")
}

func TestPartialRunsSaySoFirst(t *testing.T) {
	for _, result := range []*sim.Result{fought(1000, 600, 400), {Scenario: "duel"}} {
		result.Partial = true
		if got := written(t, Text, result); !strings.HasPrefix(got, "PARTIAL") {
			t.Errorf("not marked:\n%s", got)
		}
		wantAll(t, written(t, Markdown, result), "# duel\n\n> **PARTIAL")
		wantAll(t, readSaved(t, saved(t, result), "index.html"), "PARTIAL")
	}
}

func TestMarkdownShowsWarningsAndOrigin(t *testing.T) {
	wantAll(t, written(t, Markdown, duelResult()), "- knight 2 never used riposte.", "```\n"+testOrigin.Command+"\n```")
}

func TestJSONReadsBack(t *testing.T) {
	got := written(t, JSON, named("<a>"))
	var back sim.Result
	if err := json.Unmarshal([]byte(got), &back); err != nil {
		t.Fatal(err)
	}
	if written(t, JSON, &back) != got || back.Sides[0].WinRate.Value != 0.627 {
		t.Errorf("changed on the way back:\n%s", got)
	}
	wantAll(t, got, "\n  \"scenario\": \"<a>\",\n")
	wantNone(t, got, "steelyard run")
}

func TestCSVIsOneLongTable(t *testing.T) {
	got := written(t, CSV, duelResult())
	if _, err := csv.NewReader(strings.NewReader(got)).ReadAll(); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(got, "metric,side,combatant,ability,statistic,amount,value,low,high,scenario,encounters,seed,partial\n") {
		t.Errorf("wrong header: %.100q", got)
	}
	wantAll(t, got, "\nwin_rate,red,,,rate,,0.627,0.62605", "\nrounds,,,,probability,2,0.5,,,duel,1000000,1,false\n",
		"\nhealth_left,blue,knight 2,,p75,,12,,,", "\nability_uses,red,knight 1,power-attack,mean,,1.5,1.49,1.51,", "\ndeath_rate,red,")
	wantNone(t, got, "death_rate,blue", "steelyard run")
	if !strings.HasPrefix(written(t, CSV, named("竜")), "\ufeffmetric,") {
		t.Error("a spreadsheet is not told that the file is UTF-8")
	}
}

func TestUnknownFormat(t *testing.T) {
	if err := Write(io.Discard, "pdf", duelResult(), Origin{}); err == nil {
		t.Error("no error")
	}
}

func TestPlain(t *testing.T) {
	for name, want := range map[string]string{
		"Éowyn 竜\u3000騎士 אביר\u200f": "Éowyn 竜\u3000騎士 אביר\u200f",
		"a\tb\r\nc\u2028d":           "a b  c d",
		"\x1b[2J\u009b\x00\x7f":      "\ufffd[2J\ufffd\ufffd\ufffd",
		"a\u202eb\xff":               "a\ufffdb\ufffd",
	} {
		if got := Plain(name); got != want {
			t.Errorf("Plain(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	result := awkwardResults()["markup"]
	for _, format := range []Format{Text, Markdown, CSV} {
		wantNone(t, written(t, format, result), "\x1b", "\x00", "\u202e", "\xff")
	}
	for _, start := range []string{"=", "+", "-", "@", " ="} {
		wantAll(t, written(t, CSV, named(start+"1")), "\nwin_rate,'"+start+"1,", ",'"+start+"1,'"+start+"1,'"+start+"1,mean")
	}
	for name, want := range map[string]string{
		`a|b\`:             `| win for a\|b\\ |`,
		"<b>*x*_[y](z)`&":  "# \\<b\\>\\*x\\*\\_\\[y\\](z)\\`\\&\n",
		"1. first":         "- 1\\. first\n",
		"    - deep":       "- \\- deep\n",
		"@ann https://a.b": "# @&#8288;ann https\\://a.b\n",
	} {
		wantAll(t, written(t, Markdown, named(name)), want)
	}
	wantAll(t, section{Commands: []string{"```"}}.markdownBlocks()[1], "````\n```\n````")
}
