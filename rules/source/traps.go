package source

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// This file puts YAML's complaints, and the places where it silently reads something else, in a designer's words.

const leadingBang = "YAML takes a leading ! for a tag and drops it; in a condition write `not`, and elsewhere use quotes"

// isText reports whether the file is plain text, and says what it is if not.
func (r *reader) isText() bool {
	if strings.HasPrefix(r.file.Text, `{\rtf`) {
		r.problems.Add(Place{r.file, 1, 1}, "this file is rich text; save it as plain text")
		return false
	}
	at := Place{r.file, 1, 1}
	for i, char := range r.file.Text {
		switch {
		case char == '\n':
			at.Line, at.Column = at.Line+1, 0
		case char == utf8.RuneError && !strings.HasPrefix(r.file.Text[i:], string(char)):
			r.problems.Add(at, "this character is not in UTF-8; save the file as plain text with the encoding UTF-8")
			return false
		case unicode.IsControl(char) && char != '\t':
			r.problems.Add(at, "there is a control character (%U) here; remove it, or save the file as plain text in UTF-8", char)
			return false
		}
		at.Column++
	}
	return true
}

// trap is a way to write a line that YAML refuses. Its group is where the line goes wrong.
type trap struct {
	line func() *regexp.Regexp
	// advice may name groups, as in Regexp.Expand.
	advice string
}

const keyAhead = `^ *(?:- +)?([\pL\pN_][\pL\pN_ -]*?)`

var traps = []trap{
	{Pattern(`^ *(?P<here>\t)`), "this line is indented with a tab; YAML takes only spaces"},
	{Pattern("^ *(?P<here>```)"), "this is a Markdown code fence; remove it, and the one that closes it"},
	{Pattern(`^ *(?P<here>//|/\*)`), "a comment starts with #"},
	{Pattern(`: +(?P<here>!)`), leadingBang},
	{Pattern(keyAhead + ` *(?P<here>：|=|:\b|:[-+\[{]) *`), "put a colon and a space after the key, as in `$1: ...`"},
	{Pattern(keyAhead + ": +(?P<here>(?:[*@%`]|[->|?] +[^#]|\"[^\"]*\" *[^ #,]|'[^']*' *[^ #,']|[^\"'{\\[#][^#]*: ).*)"),
		"YAML cannot read this value as it stands; put all of it in quotes, or each key on a line of its own"},
}

// refuse says why the text is not YAML.
func (r *reader) refuse(err error) {
	load, placed := errors.AsType[*yaml.LoadError](err)
	if !placed {
		r.problems.Add(Place{r.file, 1, 1}, "this is not valid YAML: %v", err)
		return
	}
	at := Place{r.file, min(max(load.Mark.Line, 1), len(r.lines)), max(load.Mark.Column, 1)}
	start := Place{r.file, load.ContextMark.Line, load.ContextMark.Column}
	misaligned := strings.Contains(load.Message, "mapping values") || strings.Contains(load.Message, "<document start>")
	switch opening := string(r.ahead(start, 1)); {
	case strings.Contains(load.Message, "max depth"):
		r.problems.Add(at, "lists and keys can be nested %d deep at most", MaxDepth)
	case strings.Contains(load.ContextMsg, "flow") && (opening == "{" || opening == "["):
		stop := "the end"
		if len(r.ahead(Place{r.file, load.Mark.Line, at.Column}, 1)) > 0 {
			stop = fmt.Sprintf("line %d, column %d", at.Line, at.Column)
		}
		r.problems.Add(start, "this %s is not closed, or a comma or a pair of quotes is missing inside it (reading stopped at %s)", opening, stop)
	case strings.Contains(load.ContextMsg, "quoted") && strings.Contains(load.Message, "unexpected"):
		r.problems.Add(start, "this quote is never closed")
	case strings.Contains(load.ContextMsg, "quoted"):
		r.problems.Add(at, `inside "..." a backslash starts an escape, and this is none; write two backslashes, or use '...'`)
	case r.trapped(at.Line):
	case strings.Contains(load.ContextMsg, "simple key"):
		if !r.trapped(start.Line) {
			r.problems.Add(start, "this line needs a colon and a space after its key, or a dash and a space if it is an item of a list")
		}
	case misaligned && r.trapped(r.lineBefore(at.Line)):
	case misaligned, strings.Contains(load.ContextMsg, "while parsing a block"):
		r.problems.Add(at, "this line does not line up with those above it; check its indentation, and that the key above has its colon")
	default:
		r.problems.Add(at, "this is not valid YAML: %s", load.Message)
	}
}

// lineBefore skips blank lines and comments.
func (r *reader) lineBefore(line int) int {
	for line--; line > 1; line-- {
		if text := strings.TrimSpace(string(r.lines[line-1])); text != "" && text[0] != '#' {
			break
		}
	}
	return line
}

// trapped reports whether a line falls into one of the traps, and records the advice if so.
func (r *reader) trapped(line int) bool {
	text := string(r.ahead(Place{r.file, line, 1}, maxMessage))
	for _, t := range traps {
		pattern := t.line()
		if match := pattern.FindStringSubmatchIndex(text); match != nil {
			column := utf8.RuneCountInString(text[:match[2*pattern.SubexpIndex("here")]]) + 1
			r.problems.Add(Place{r.file, line, column}, "%s", pattern.ExpandString(nil, t.advice, text, match))
			return true
		}
	}
	return false
}

// ahead returns up to some characters of the line from a place on.
func (r *reader) ahead(at Place, count int) []rune {
	if at.Line < 1 || at.Line > len(r.lines) || at.Column < 1 {
		return nil
	}
	line := r.lines[at.Line-1]
	return line[min(at.Column-1, len(line)):min(at.Column-1+count, len(line))]
}

// lacksColon reports whether the key at an index of a {...} stands alone, which YAML takes for a key with no value.
func (r *reader) lacksColon(y *yaml.Node, i int) bool {
	if y.Style&yaml.FlowStyle == 0 || i >= len(y.Content) {
		return false
	}
	key, value := y.Content[i], y.Content[i+1]
	after := r.ahead(Place{r.file, key.Line, key.Column + utf8.RuneCountInString(key.Value)}, maxSpelt)
	return key.Kind == yaml.ScalarNode && key.Style == 0 && value.Kind == yaml.ScalarNode && value.Value == "" &&
		!strings.HasPrefix(strings.TrimSpace(string(after)), ":")
}

var runTogether = Pattern(`^([\pL_][\pL\pN_-]*)(?:\s*[:：=]\s*(.+)|\s+([-+]?\d\S*))$`)

// mendFlow reports the two ways in which a key of a {...} comes to stand alone: {str:2}, and a comma in the value before.
// It returns the field as it was meant, and the index of the next key.
func (r *reader) mendFlow(y *yaml.Node, i int, field Field) (Field, int) {
	if r.lacksColon(y, i) && runTogether().MatchString(field.Name.Text) {
		parts := runTogether().FindStringSubmatch(field.Name.Text)
		field.Name.Text = parts[1]
		field.Value = r.problems.spoil(field.Name.At, "put a colon and a space after the key: %s: %s", parts[1], parts[2]+parts[3])
		return field, i + 2
	}
	pieces, next := []string{field.Value.Text}, i+2
	for ; field.Value.Kind == Scalar && r.lacksColon(y, next) && !runTogether().MatchString(y.Content[next].Value); next += 2 {
		pieces = append(pieces, y.Content[next].Value)
	}
	if len(pieces) > 1 {
		whole, list := strings.Join(pieces, ", "), ""
		if !slices.ContainsFunc(pieces, func(piece string) bool { return strings.ContainsAny(piece, "()") }) {
			list = ", or for a list [" + whole + "]"
		}
		field.Value = r.problems.spoil(field.Value.At, "inside {...} a comma ends a value; write %s: %q%s", field.Name.Text, whole, list)
	}
	return field, next
}
