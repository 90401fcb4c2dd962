package reports

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim/check"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	File    string      `xml:"file,attr,omitempty"`
	Line    int         `xml:"line,attr,omitempty"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
	Output  string      `xml:"system-out,omitempty"`
}

// junitFault has its message twice, as some readers show the attribute and some the text.
type junitFault struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func faultOf(notes ...check.Note) *junitFault {
	if notes == nil {
		return nil
	}
	var lines []string
	for _, note := range notes {
		lines = append(lines, Plain(placed(note)))
	}
	return &junitFault{Plain(notes[0].Message), strings.Join(lines, "\n")}
}

func (c *junitCounts) count(test junitCase) {
	if c.Tests++; test.Error != nil {
		c.Errors++
	} else if test.Failure != nil {
		c.Failures++
	}
}

// WriteJUnit writes a check as JUnit XML: a suite for each scenario, and a test for each verdict.
func WriteJUnit(w io.Writer, result *check.Result) error {
	var all struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	add := func(name string, tests ...junitCase) {
		suite := junitSuite{Name: Plain(name)}
		for _, test := range tests {
			test.Name, test.Class, test.File, test.Output = Plain(test.Name), suite.Name, Plain(test.File), Plain(test.Output)
			suite.count(test)
			all.count(test)
			suite.Cases = append(suite.Cases, test)
		}
		all.Suites = append(all.Suites, suite)
	}
	for _, scenario := range result.Scenarios {
		var tests []junitCase
		for _, v := range scenario.Verdicts() {
			test := junitCase{Name: figureName(v.Measure) + " keeps to the baseline", File: scenario.File, Line: v.Line, Output: finding(v)}
			if v.Saved == nil {
				test.Name = figureName(v.Measure) + " is " + limitsText(v.Metric, v.Limits)
			}
			if !v.Passed {
				test.Failure, test.Output = faultOf(check.Note{File: scenario.File, Line: v.Line, Message: test.Output}), ""
			}
			tests = append(tests, test)
		}
		if tests == nil || scenario.Errors != nil {
			tests = append(tests, junitCase{Name: "can be played", File: scenario.File, Error: faultOf(scenario.Errors...)})
		}
		add(scenario.File, tests...)
	}
	if result.Tolerance != nil {
		add("baseline", junitCase{Name: "matches the scenarios", Failure: faultOf(result.Mismatches...)})
	}
	if result.Errors != nil {
		add("suite", junitCase{Name: "has something to check", Error: faultOf(result.Errors...)})
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

var (
	annotationText = strings.NewReplacer("%", "%25")
	annotationFile = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// WriteAnnotations writes the workflow commands with which GitHub Actions marks lines of a pull request.
// Files are named from the workspace, the folder of the repository.
func WriteAnnotations(w io.Writer, result *check.Result, workspace string) error {
	var out strings.Builder
	annotate := func(level string, lists ...[]check.Note) {
		for _, note := range slices.Concat(lists...) {
			place := ""
			if file := note.File; file != "" {
				if absolute, err := filepath.Abs(file); err == nil {
					if inner, err := filepath.Rel(workspace, absolute); err == nil && filepath.IsLocal(inner) {
						file = inner
					}
				}
				place = fmt.Sprintf("file=%s,line=%d,", annotationFile.Replace(Plain(filepath.ToSlash(file))), cmp.Or(note.Line, 1))
			}
			fmt.Fprintf(&out, "::%s %stitle=Steelyard::%s\n", level, place, annotationText.Replace(Plain(note.Message)))
		}
	}
	found := findingsOf(result)
	annotate("error", found.errors, found.failures)
	annotate("warning", found.loosened, found.undecided, result.Unplayed, result.Warnings)
	_, err := io.WriteString(w, out.String())
	return err
}

// JobLog is the log of a GitHub Actions job, which obeys any line that looks like a workflow command.
// Text that is written through it cannot be one. Each write has to be of whole lines.
type JobLog struct{ io.Writer }

var commandStart = regexp.MustCompile(`(?m)(^[\s\pZ]*:)(:)|(##)(\[)`)

// Write puts a space into whatever would start a command.
func (log JobLog) Write(text []byte) (int, error) {
	if _, err := log.Writer.Write(commandStart.ReplaceAll(text, []byte("$1$3 $2$4"))); err != nil {
		return 0, err
	}
	return len(text), nil
}
