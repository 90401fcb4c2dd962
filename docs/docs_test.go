// Package docs tests the README and the manual. Each page is followed from the top, in an empty folder:
//
//   - A yaml block whose first line is "# file: NAME" is saved under that name.
//   - A yaml block that has sides is compiled and played.
//   - Each steelyard command of an sh block is run, and has to succeed. A comment on its line can say otherwise:
//     "exit status 2" is the status to expect, and "slow" skips it.
//   - A text block straight after an sh block holds lines that those commands print, in order.
//   - A relative link has to lead to a file, and to a heading in it if it names one.
//   - The tables between the catalogue marks are made from the content; go test ./docs -update rewrites them.
package docs

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/cmd/cli"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

var (
	fenced   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	fileName = regexp.MustCompile(`\A# file: (\S+)`)
	hasSides = regexp.MustCompile(`(?m)^sides:`)
	command  = regexp.MustCompile(`(?m)^(?:steelyard|go run \./cmd/steelyard) (.*?)(?: +> *(\S+))?(?: +#(.*))?$`)
	word     = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)
	quoted   = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	status   = regexp.MustCompile(`exit status (\d+)`)
	code     = regexp.MustCompile("`[^`\n]*`")
	link     = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unlinked = regexp.MustCompile(`[^\pL\pN _-]`)
)

func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	pages, _ := filepath.Glob("*.md")
	for _, path := range append(pages, "../README.md", "../CHANGELOG.md") {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path, read(t, path)) })
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestExamples(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		t.Chdir(t.TempDir())
		printed, commandsEnd := "", -1
		for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
			line := strings.Count(text[:at[0]], "\n") + 1
			t.Run(fmt.Sprint("line ", line), func(t *testing.T) {
				switch language, body := text[at[2]:at[3]], text[at[4]:at[5]]; {
				case language == "yaml":
					saveAndPlay(t, body)
				case language == "sh":
					printed, commandsEnd = runCommands(t, body), at[1]
				case language == "text" && commandsEnd >= 0 && strings.TrimSpace(text[commandsEnd:at[0]]) == "":
					checkPrinted(t, printed, body)
				}
			})
		}
	})
}

func saveAndPlay(t *testing.T, body string) {
	name := "unnamed.yaml"
	if named := fileName.FindStringSubmatch(body); named != nil {
		name = named[1]
	}
	if write(t, name, body); !hasSides.MatchString(body) {
		return
	}
	scenario, err := scenarios.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range scenario.Warnings {
		t.Error(warning.String())
	}
	if _, err := sim.Run(t.Context(), scenario, sim.Options{Encounters: 1000, Seed: 1}); err != nil {
		t.Error(err)
	}
}

// runCommands returns all that the commands would show on a terminal.
func runCommands(t *testing.T, body string) string {
	var printed strings.Builder
	for _, parts := range command.FindAllStringSubmatch(body, -1) {
		args, redirect, comment := word.FindAllString(parts[1], -1), parts[2], parts[3]
		if strings.Contains(comment, "slow") {
			continue
		}
		for i, arg := range args {
			args[i] = quoted.ReplaceAllString(arg, "$1$2")
		}
		want := cli.Done
		if stated := status.FindStringSubmatch(comment); stated != nil {
			want, _ = strconv.Atoi(stated[1])
		}
		var stdout, stderr strings.Builder
		if got := cli.Main(t.Context(), args, &stdout, &stderr); got != want {
			t.Errorf("%s\nexit status %d, want %d\n%s", parts[0], got, want, &stderr)
		}
		if redirect != "" {
			write(t, redirect, stdout.String())
			stdout.Reset()
		}
		printed.WriteString(stdout.String() + stderr.String())
	}
	return printed.String()
}

func checkPrinted(t *testing.T, printed, shown string) {
	rest := strings.Split(printed, "\n")
	for line := range strings.SplitSeq(shown, "\n") {
		if line == "" {
			continue
		}
		i := slices.Index(rest, line)
		if i < 0 {
			t.Fatalf("the page shows\n%s\nbut the commands print\n%s", line, printed)
		}
		rest = rest[i+1:]
	}
}

func TestLinks(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		prose := code.ReplaceAllString(fenced.ReplaceAllString(text, ""), "")
		for _, parts := range link.FindAllStringSubmatch(prose, -1) {
			target, anchor := path, parts[2]
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(path), parts[1])
			}
			switch _, err := os.Stat(target); {
			case err != nil:
				t.Errorf("a link leads nowhere: %v", err)
			case anchor != "" && !slices.Contains(anchors(read(t, target)), anchor):
				t.Errorf("%s has no heading #%s", target, anchor)
			}
		}
	})
}

// anchors names a page's headings as GitHub does.
func anchors(text string) (names []string) {
	for _, parts := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(text, ""), -1) {
		names = append(names, strings.ReplaceAll(unlinked.ReplaceAllString(strings.ToLower(parts[1]), ""), " ", "-"))
	}
	return names
}
