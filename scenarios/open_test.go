package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type files map[string]string

// lay writes files into a new folder, and works in a folder of that. A text that starts with -> is a link.
func lay(t *testing.T, working string, contents files) {
	t.Helper()
	root := t.TempDir()
	for name, text := range contents {
		name = filepath.Join(root, name)
		err := os.MkdirAll(filepath.Dir(name), 0o777)
		if target, link := strings.CutPrefix(text, "->"); link && os.Symlink(target, name) != nil {
			t.Skip("links cannot be made here")
		} else if !link && err == nil {
			err = os.WriteFile(name, []byte(text), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(filepath.Join(root, working))
}

const orcs = "creatures: {orc: {hp: 5, weapon: {damage: d6}}}"

// including is the duel, with its orc left to the includes, which start at 1:11.
func including(paths string) string {
	return "include: [" + paths + "]\nsystem: d20\nsides: {red: [orc], blue: [orc]}\n"
}

func TestIncludes(t *testing.T) {
	want := played(t, typed(duel))
	for name, c := range map[string]struct {
		working, scenario string
		files
	}{
		"relative to the includer":      {".", "a/s.yaml", files{"a/s.yaml": including("b/all.yaml"), "a/b/all.yaml": "include: ../../o.yml", "o.yml": orcs}},
		"diamond":                       {".", "s.yaml", files{"s.yaml": including("l.yaml, r.yaml, ./o.yaml"), "l.yaml": "include: o.yaml", "r.yaml": "include: o.yaml", "o.yaml": orcs}},
		"JSON":                          {".", "s.yaml", files{"s.yaml": including("o.JSON"), "o.JSON": `{"creatures":{"orc":{"hp":5,"weapon":{"damage":"d6"}}}}`}},
		"backslashes and an empty file": {".", "s.yaml", files{"s.yaml": including(`b\o.yaml, e.yaml`), "b/o.yaml": orcs, "e.yaml": "# none yet"}},
		"above, in a repository":        {"a", "s.yaml", files{".git/HEAD": "", "a/s.yaml": including("../o.yaml"), "o.yaml": orcs}},
		"away from the working folder":  {"b", "../a/s.yaml", files{"b/x": "", "a/s.yaml": including("o.yaml"), "a/o.yaml": orcs}},
		"link within":                   {".", "s.yaml", files{"s.yaml": including("l.yaml"), "l.yaml": "->o.yaml", "o.yaml": orcs}},
		"extended under its own name": {".", "s.yaml", files{"s.yaml": including("o.yaml") + "creatures: {orc: {extends: orc, hp: 5}}",
			"o.yaml": strings.Replace(orcs, "5", "50", 1)}},
	} {
		t.Run(name, func(t *testing.T) {
			lay(t, c.working, c.files)
			text, err := Open(c.scenario)
			if err != nil {
				t.Fatal(err)
			}
			if played(t, text) != want {
				t.Error("it plays differently from the same in one file")
			}
		})
	}
}

func TestIncludesThatAreRefused(t *testing.T) {
	many, large := files{"p/s.yaml": including("1.yaml")}, orcs+"\n#"+strings.Repeat("x", MaxFileSize-100)
	for i := range MaxIncludes + 1 {
		many[fmt.Sprintf("p/%d.yaml", i+1)] = fmt.Sprintf("include: %d.yaml", i+2)
	}
	one := func(text string) files { return files{"p/s.yaml": including("o.yaml"), "p/o.yaml": text} }
	const foreign = "s.yaml:1:11 holds no creatures"
	for name, c := range map[string]struct {
		want string
		files
	}{
		"missing":           {`s.yaml:1:11 did you mean "orcs.yaml"?`, files{"p/s.yaml": including("orks.yaml"), "p/orcs.yaml": orcs}},
		"itself":            {"s.yaml:1:11 circle", files{"p/s.yaml": including("s.yaml")}},
		"cycle":             {"o.yaml:1:10 circle", one("include: s.yaml")},
		"outside":           {"s.yaml:1:11 outside the project", files{"p/s.yaml": including("../o.yaml"), "o.yaml": orcs + " # SECRET"}},
		"out of repository": {"s.yaml:1:11 outside the project", files{"p/.git": "", "p/s.yaml": including("../o.yaml"), "o.yaml": orcs}},
		"link out":          {"s.yaml:1:11 link that leads outside", files{"p/s.yaml": including("l.yaml"), "p/l.yaml": "->../o.yaml", "o.yaml": orcs}},
		"wrong type":        {"s.yaml:1:11 .yaml, .yml or .json", files{"p/s.yaml": including(".env"), "p/.env": "SECRET"}},
		"folder":            {"s.yaml:1:11 not an ordinary file", files{"p/s.yaml": including("o.yaml"), "p/o.yaml/x": ""}},
		"another tool's":    {foreign, one("name: x\ntoken: SECRET")},
		"with its own keys": {foreign, one("include: [SECRET]\nstatuses: [SECRET]\nvariables: {a: SECRET}")},
		"not YAML":          {foreign, one("include: {SECRET")},
		"just text":         {foreign, one("SECRET")},
		"broken":            {"o.yaml:1:12 not closed", one("creatures: {orc")},
		"misspelt":          {`o.yaml:1:26 "weapon"`, one(strings.Replace(orcs, "weapon", "wepon", 1))},
		"another system's":  {"o.yaml:1:9 is for d10", one("system: d10\n" + orcs)},
		"a whole scenario":  {"o.yaml:2:1 only definitions", one(orcs + "\nsides: {a: orc}")},
		"hidden":            {`o.yaml:1:19 "luck"`, files{"p/s.yaml": including("o.yaml") + orcs, "p/o.yaml": "creatures: {orc: {luk: 1}}"}},
		"defined twice":     {"b.yaml:1:13 also defined at a.yaml:1:13", files{"p/s.yaml": including("a.yaml, b.yaml"), "p/a.yaml": orcs, "p/b.yaml": orcs}},
		"too many":          {"100.yaml:1:10 100 files", many},
		"too large":         {"s.yaml:1:11 limit of 4 MB", one(large + large)},
		"too large in all": {"s.yaml:1:27 limit of 8 MB", files{"p/s.yaml": including("a.yaml, b.yaml, c.yaml"),
			"p/a.yaml": large, "p/b.yaml": large, "p/c.yaml": large}},
	} {
		t.Run(name, func(t *testing.T) {
			lay(t, "p", c.files)
			_, err := Load("s.yaml")
			if wantFaults(t, err, c.want); strings.Contains(err.Error(), "SECRET") {
				t.Errorf("another file is quoted:\n%v", err)
			}
		})
	}
}

func TestOpen(t *testing.T) {
	lay(t, "p", files{"p/fight [1].yaml": duel, "p/d10-duel/index.html": "", "p/d20-duel": duel, "p/notes/x": "",
		"p/good.yaml": "->fight [1].yaml", "p/bad.yaml": "->../token", "token": "token: SECRET", "p/big.yaml": strings.Repeat("#", MaxFileSize+1)})
	for name, want := range map[string]string{
		"good.yaml": "orc",
		"d10-duel":  "sentinel",
		"d20-duel":  "orc",
		"fight [1]": `did you mean "fight [1].yaml"?`,
		"d20-prty":  `did you mean "d20-party"?`,
		"notes":     "is a folder",
		"bad.yaml":  "a link to a file that is no scenario",
		"big.yaml":  "limit of 4 MB",
	} {
		scenario, err := Load(name)
		got := fmt.Sprint(err)
		if err == nil {
			got = scenario.Fight.Combatants[0].Creature.Name
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
