package cli

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// mirror is an even fight, by symmetry.
const mirror = "system: d20\ncreatures: {twin: {hp: 6, weapon: {damage: d6}}}\nsides: {red: [twin], blue: [twin]}\n"

func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("GITHUB_ACTIONS", "")
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type junit struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Cases    []struct {
		Name string `xml:"name,attr"`
	} `xml:"testsuite>testcase"`
}

func TestCheckStatusesAgreeWithEveryOutput(t *testing.T) {
	writeFiles(t, map[string]string{
		"fair.yaml":   mirror + "expect: [{metric: win_rate, side: red, min: 40%, max: 60%}]",
		"unfair.yaml": mirror + "expect: [{metric: win_rate, side: red, min: 60%}]",
		"broken.yaml": mirror + "expect: [{metric: win_rate, side: rde, min: 60%}]",
		"bare.yaml":   mirror,
	})
	for files, want := range map[string][4]int{
		"fair.yaml":                         {Done, 1, 0, 0},
		"fair.yaml unfair.yaml":             {Failed, 2, 1, 0},
		"broken.yaml fair.yaml unfair.yaml": {BadInput, 3, 1, 1},
		"bare.yaml":                         {BadInput, 2, 0, 1},
	} {
		status, stdout, stderr := execute(t.Context(), strings.Fields("check --format json --junit new/j.xml --markdown m.md "+files)...)
		var result struct{ Passed bool }
		var tests junit
		if json.Unmarshal([]byte(stdout), &result) != nil || xml.Unmarshal([]byte(readFile(t, "new/j.xml")), &tests) != nil {
			t.Fatalf("%s: got %s%s", files, stdout, stderr)
		}
		if got := [4]int{status, tests.Tests, tests.Failures, tests.Errors}; got != want || len(tests.Cases) != tests.Tests {
			t.Errorf("%s: got %v, want %v", files, got, want)
		}
		if passed := status == Done; result.Passed != passed || strings.Contains(readFile(t, "m.md"), "**Passed") != passed {
			t.Errorf("%s: the reports disagree with the status %d", files, status)
		}
	}
}

func TestCheckKeepsNamesAsText(t *testing.T) {
	const name = `"=<b>&\"]]>|*x* 100% \e[31m\n::error::forged ##[error]"`
	fight := strings.ReplaceAll(mirror, "red", name) + "expect:\n  - {metric: win_rate, side: " + name + ", min: 60%}\nabilities: {" + name + ": {}}"
	writeFiles(t, map[string]string{"s/a,b.yaml": fight, "base/s/a,b.yaml": strings.NewReplacer("60%", "70%", "hp: 6", "hp: 9").Replace(fight)})
	workspace, _ := os.Getwd()
	t.Setenv("GITHUB_ACTIONS", "true")
	t.Setenv("GITHUB_WORKSPACE", workspace)
	t.Chdir("s")
	status, stdout, stderr := execute(t.Context(), strings.Fields("check . -n 2000 --against ../base --junit ../j.xml --markdown ../m.md --out ../page")...)
	log, markdown, page := stdout+stderr, readFile(t, "../m.md"), readFile(t, "../page/index.html")
	commands := regexp.MustCompile(`(?m)^\s*::.*?::`).FindAllString(log, -1)
	want := "::error file=s/a%2Cb.yaml,line=5,title=Steelyard:: ::warning file=s/a%2Cb.yaml,line=5,title=Steelyard:: ::warning file=s/a%2Cb.yaml,line=6,title=Steelyard::"
	if status != Failed || strings.Join(commands, " ") != want || !strings.Contains(stdout, "100%25") || strings.Contains(log, "\x1b") {
		t.Errorf("status %d, and the log:\n%s", status, log)
	}
	if text := regexp.MustCompile(`(?m)^::(error|warning) file=.*`).ReplaceAllString(log, ""); strings.Contains(text, "##[") {
		t.Errorf("the log has a command of the older form:\n%s", text)
	}
	if strings.Contains(markdown, "<b>") || strings.Contains(markdown, "*x*") || !strings.Contains(markdown, `\>\|\*x\*`) || strings.Contains(page, "<b>") {
		t.Errorf("markup survives in:\n%s", markdown)
	}
	var tests junit
	if err := xml.Unmarshal([]byte(readFile(t, "../j.xml")), &tests); err != nil || !strings.Contains(tests.Cases[0].Name, `=<b>&"]]>`) {
		t.Errorf("got %+v, %v", tests, err)
	}
	_, stdout, stderr = execute(t.Context(), "check", ".", "--format", "csv")
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(stdout, "\ufeff"))).ReadAll()
	if err != nil || len(rows) != 2 || !strings.HasPrefix(rows[1][4], "'=") || !strings.HasPrefix(stderr, "::error file=") {
		t.Errorf("got %q, %v and %s", rows, err, stderr)
	}
}
