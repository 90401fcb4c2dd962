package cli

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

var keep = flag.String("keep", "", "write the pages, and pictures of them, into this folder")

// Each name is too long for a chart, and would do something in some format if it were not kept as text.
const (
	hero   = "=HYPERLINK(A1) Sir Reginald <blink>the Unready</blink> of Upper Wensleydale"
	horde  = "-2+3 goblin </svg><blink> | skirmisher of the Lower Marches \x1b[2J [link](x)"
	giant  = "@everyone 山の巨人の王とその家来たち & co \u202e `Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww"
	heroes = "+The Most Worshipful <blink> Company of Gentleman Adventurers"
	foes   = "=The Combined Hosts of the ../../Lower Marches ]]> <blink>"
	trick  = "=Whirling <blink> Dervish Strike of the Seven Winds **bold**"
	plan   = "=hold <blink> the line until the very last moment"
	title  = "=The </title><blink> Battle of the Five Fords\n::error::and ##[error] what came after it"
)

func awkwardScenario(system, creatures, fight string) string {
	var pairs []string
	for word, name := range map[string]string{"HERO": hero, "HORDE": horde, "GIANT": giant, "RED": heroes, "BLUE": foes, "TRICK": trick, "PLAN": plan, "TITLE": title} {
		pairs = append(pairs, word, strconv.Quote(name))
	}
	return strings.NewReplacer(pairs...).Replace("system: " + system + `
name: TITLE
about: TITLE
abilities: {TRICK: {rules: [{modify: {attack-roll: 2}}]}}
strategies: {PLAN: [{do: attack}]}
creatures:` + creatures + "\n" + fight + "\n")
}

func writeAwkwardScenarios(t *testing.T) {
	const d20 = `
  HERO: {hp: 12, weapon: d8, abilities: [TRICK, flurry], strategy: PLAN}
  HORDE: {hp: 5, weapon: d6}
  GIANT: {hp: 20, weapon: d10}`
	const d10 = `
  HERO: {attributes: {str: 2}, weapon: mace, abilities: [TRICK], strategy: PLAN}
  GIANT: {attributes: {sta: 2}, weapon: mace}`
	const duel = "sides: {RED: [HERO], BLUE: [GIANT]}"
	writeFile(t, "battle.yaml", awkwardScenario("d20", d20, `house_rules: {ties_succeed: true}
sides: {RED: [{creature: HERO, count: 6}], BLUE: [{creature: HORDE, count: 13}, GIANT]}
expect: [{metric: win_rate, side: RED, min: 1%}, {metric: damage_dealt, creature: GIANT, min: 1000}, {metric: value, creature: HERO, max: 90 points}]`))
	writeFile(t, "day.yaml", awkwardScenario("d20", d20, "party: [{creature: HERO, count: 4}]\n"+
		"day: [{name: BLUE, foes: [{creature: HORDE, count: 4}]}, short-rest, {name: RED, foes: [GIANT]}]"))
	writeFile(t, "d20.yaml", awkwardScenario("d20", d20, duel))
	writeFile(t, "d10.yaml", awkwardScenario("d10", d10, duel))
}

// pageCommands has every command that makes a page.
var pageCommands = map[string][]string{
	"run":     {"run", "battle.yaml", "-n", "300"},
	"exact":   {"run", "d10.yaml", "--exact"},
	"day":     {"run", "day.yaml", "-n", "300"},
	"value":   {"value", "battle.yaml", "--creature", hero, "-n", "300"},
	"compare": {"compare", "battle.yaml", "d20.yaml", "--variant", heroes + ": first=" + strconv.Quote(foes), "--measure", "damage_dealt:" + strconv.Quote(hero), "-n", "300"},
	"sweep":   {"sweep", "battle.yaml", "--vary", "creatures." + strconv.Quote(hero) + ".hp=8..12", "--measure", "down_rate:" + giant, "-n", "200"},
	"grid":    {"sweep", "d20.yaml", "--vary", "creatures." + strconv.Quote(hero) + ".hp=10..13", "--vary", "creatures." + giant + ".weapon=d4..d8", "-n", "100"},
	"tune":    {"tune", "d20.yaml", "--vary", "creatures." + strconv.Quote(hero) + ".hp=4..30", "-n", "300"},
	"matrix":  {"matrix", "d20.yaml", "--bestiary", "--set", "rehearse=false", "-n", "30"},
	"search":  {"search", "d20.yaml", "--set", "rehearse=false", "--vary", "abilities", "--ability", "dogged", "--against", giant, "--top", "2", "-n", "200"},
	"odds":    {"odds", "4d6kh3 + max(d4, d6) + min(d8, d10) + 2d20kl1 - d12 + 1", "+2d6!", "3d6"},
	"systems": {"systems", "-n", "200"},
	"own":     {"systems", "d10.yaml", "d20.yaml", "-n", "200"},
	"check":   {"check", "battle.yaml", "day.yaml", "-n", "1000", "--junit", "junit.xml"},
}

// report runs one of pageCommands, and returns all that it printed.
func report(t *testing.T, name string, flags ...string) (stdout, stderr string) {
	t.Helper()
	status, stdout, stderr := execute(t.Context(), slices.Concat(pageCommands[name], flags)...)
	if status != Done && (name != "check" || status != Failed) {
		t.Fatalf("got status %d: %s", status, stderr)
	}
	return stdout, stderr
}

// TestEveryReport is one test so that each page is made once.
func TestEveryReport(t *testing.T) {
	folder := *keep
	if folder == "" {
		folder = t.TempDir()
	}
	t.Chdir(folder)
	t.Setenv("GITHUB_ACTIONS", "")
	writeAwkwardScenarios(t)
	browser := openBrowser(t)
	for name := range pageCommands {
		t.Run(name, func(t *testing.T) {
			checkTerminal(t, fmt.Sprintln(report(t, name, "--out", name)))
			checkFolder(t, name)
			markdown, _ := report(t, name, "--format", "markdown")
			checkMarkdown(t, markdown)
			sheet, _ := report(t, name, "--format", "csv")
			checkSheet(t, sheet)
			if name == "check" {
				checkXML(t, "junit.xml")
			}
			t.Run("browser", func(t *testing.T) { browser.check(t, filepath.Join(folder, name)) })
		})
	}
	for _, args := range [][]string{{"replay", "battle.yaml"}, {"replay", "day.yaml"}, {"replay", "d10.yaml", "--field"}, {"validate", "day.yaml"},
		{"chance", "d10.yaml", hero, "strength", "--against", giant}, {"value", "d20.yaml", "--creature", "nobody"}} {
		_, stdout, stderr := execute(t.Context(), args...)
		checkTerminal(t, stdout+stderr)
	}
}

func checkTerminal(t *testing.T, text string) {
	t.Helper()
	if i := strings.IndexFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\u202e' }); i >= 0 {
		t.Errorf("a name can drive the terminal: %q", text[max(0, i-60):i+1])
	}
}

var (
	fencedCode = regexp.MustCompile("(?sm)^```+\n.*?^```+$")
	liveMarkup = regexp.MustCompile(`(^|[^\\])(<blink|\[link|\*\*bold)|@everyone`)
)

func checkMarkdown(t *testing.T, text string) {
	t.Helper()
	checkTerminal(t, text)
	if live := liveMarkup.FindString(fencedCode.ReplaceAllString(text, "")); live != "" {
		t.Errorf("a name is Markdown: %q", live)
	}
	columns := 0
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "|") {
			columns = 0
		} else if count := strings.Count(line, "|") - strings.Count(line, `\|`); columns == 0 {
			columns = count
		} else if count != columns {
			t.Errorf("a name splits a cell: %s", line)
		}
	}
}

func checkSheet(t *testing.T, text string) {
	t.Helper()
	checkTerminal(t, strings.ReplaceAll(text, "\r\n", "\n"))
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Errorf("the CSV has %d rows: %v", len(rows), err)
	}
	for _, field := range slices.Concat(rows...) {
		if _, notNumber := strconv.ParseFloat(field, 64); notNumber != nil && strings.IndexAny(field, "=+-@") == 0 {
			t.Fatalf("a spreadsheet would work out %q", field)
		}
	}
}

func checkXML(t *testing.T, name string) {
	t.Helper()
	text, _ := os.ReadFile(name)
	decoder := xml.NewDecoder(strings.NewReader(string(text)))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(text) > 0 {
			return
		} else if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "blink" {
			t.Fatalf("%s is broken: %v", name, err)
		}
	}
}

var (
	ownFile = regexp.MustCompile(`^(index\.html|result\.json|[a-z0-9-]+\.(svg|png))$`)
	outside = regexp.MustCompile(`(?i)<(blink|script|link|img|iframe)|\b(src|href)=|url\(|@import`)
)

func checkFolder(t *testing.T, name string) {
	t.Helper()
	files, _ := os.ReadDir(name)
	for _, file := range files {
		if !ownFile.MatchString(file.Name()) {
			t.Errorf("wrote %q", file.Name())
		} else if filepath.Ext(file.Name()) == ".svg" {
			checkXML(t, filepath.Join(name, file.Name()))
		}
	}
	data, _ := os.ReadFile(filepath.Join(name, "index.html"))
	if found := outside.Find(data); found != nil {
		t.Errorf("the page has %q", found)
	}
	parts := []string{`class="verdict"`, "<svg", "<table", "A sample", "Round 1", "Strategies", "To reproduce", "With Steelyard", "<span>" + pageCommands[name][0]}
	switch name {
	case "odds":
		parts = slices.Delete(parts, 3, 6)
	case "search":
		parts = slices.Delete(parts, 5, 6)
	case "run", "value", "sweep", "check":
		parts = slices.Insert(parts, 5, "ties_succeed: true")
	}
	rest, found := html.UnescapeString(string(data)), false
	for _, part := range parts {
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("the page lacks %q, or has it out of the order %q", part, parts)
		}
	}
}

func TestOutDestroysNothingOfTheUsers(t *testing.T) {
	t.Chdir(t.TempDir())
	own := map[string]string{"index.html": "index.html.old2", "index.html.old1": "index.html.old1", "rounds.png": "rounds.png.old1", "notes.txt": "notes.txt"}
	for name := range own {
		writeFile(t, name, "my "+name)
	}
	for _, warnings := range []int{2, 0} {
		if status, _, stderr := execute(t.Context(), "run", "d20-duel", "-n", "10", "--out", "."); status != Done || strings.Count(stderr, "in the way") != warnings {
			t.Errorf("got %d and %q", status, stderr)
		}
	}
	for name, now := range own {
		if text, err := os.ReadFile(now); string(text) != "my "+name {
			t.Errorf("%s is lost: %v", name, err)
		}
	}
}
