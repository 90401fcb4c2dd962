// Package reports presents results: as terminal text, Markdown, JSON or CSV through [Write], and as a
// folder with a web page and charts through [Save].
//
// What people read is described once, as a document of sections, which each renderer then lays out and
// escapes in its own way. Estimates are shown with their intervals and only the digits that they have
// earned. JSON and CSV hold the stored digits, and nothing that depends on how the run was started.
package reports

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/steelyard-sim/steelyard/sim"
)

// Format is a way of writing a result.
type Format string

// The formats, as they are spelled on the command line.
const (
	Text     Format = "text"
	JSON     Format = "json"
	CSV      Format = "csv"
	Markdown Format = "markdown"
)

// Origin tells a reader how to get a result again. A part that is empty is left out of the report.
type Origin struct {
	// Command is the full command line that reproduces the run.
	Command string
	// Replay is the command that replays one encounter once " --encounter I" is appended.
	Replay string
}

// Report is the result of a run or a study, ready to be written in any format or saved as a page.
type Report struct {
	doc  document
	json func(io.Writer) error
	// text, if set, is written as Text in place of the document.
	text string
	// rows are those of the CSV, the header first. Users' text in them has been through sheetText.
	rows     func() [][]string
	setAside []string
}

func newReport[T any](result T, doc document, rows func() [][]string) *Report {
	return &Report{doc: doc, json: func(w io.Writer) error { return WriteJSON(w, result) }, rows: rows}
}

// OfRun is the report of one run.
func OfRun(result *sim.Result, origin Origin) *Report {
	return newReport(result, describeRun(result, origin), func() [][]string { return runRows(result) })
}

// Warnings are those that Text leaves out, as they belong on standard error.
func (r *Report) Warnings() []string { return r.doc.Warnings }

// Write writes the report in one format.
func (r *Report) Write(w io.Writer, format Format) error {
	switch format {
	case Text:
		if r.text != "" {
			_, err := io.WriteString(w, r.text)
			return err
		}
		return r.doc.withoutSamples().writeText(w)
	case Markdown:
		return r.doc.withoutSamples().writeMarkdown(w)
	case JSON:
		return r.json(w)
	case CSV:
		return writeRows(w, r.rows())
	}
	return fmt.Errorf("unknown format %q: use %s, %s, %s or %s", format, Text, JSON, CSV, Markdown)
}

// Write writes the result of a run in one format. Text leaves out its warnings, which belong on standard error.
func Write(w io.Writer, format Format, result *sim.Result, origin Origin) error {
	return OfRun(result, origin).Write(w, format)
}

// WriteJSON writes a value as indented JSON that ends with a newline.
func WriteJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
