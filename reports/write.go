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

// Write writes a result in one format. Text leaves out the result's warnings, which belong on standard error.
func Write(w io.Writer, format Format, result *sim.Result, origin Origin) error {
	switch format {
	case Text:
		return describeRun(result, origin).writeText(w)
	case Markdown:
		return describeRun(result, origin).writeMarkdown(w)
	case JSON:
		return WriteJSON(w, result)
	case CSV:
		return writeCSV(w, result)
	}
	return fmt.Errorf("unknown format %q: use %s, %s, %s or %s", format, Text, JSON, CSV, Markdown)
}

// WriteJSON writes a value as indented JSON that ends with a newline.
func WriteJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
