package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// File is a named text.
type File struct {
	Name, Text string
}

// Place is a position in a file. Lines and columns count from 1.
type Place struct {
	File         *File
	Line, Column int
}

func (p Place) String() string {
	if p.File == nil {
		return "scenario"
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, p.Column)
}

// Shift returns the place some characters further along the line.
func (p Place) Shift(columns int) Place {
	p.Column += columns
	return p
}

// excerpt shows the part of the line around the place, with a caret under it.
func (p Place) excerpt() string {
	if p.File == nil {
		return ""
	}
	lines := strings.SplitN(p.File.Text, "\n", p.Line+1)
	if p.Line < 1 || p.Line > len(lines) {
		return ""
	}
	const reach = 70
	line := []rune(strings.TrimRightFunc(lines[p.Line-1], unicode.IsSpace))
	column := min(max(p.Column-1, 0), len(line))
	from := max(column-reach, 0)
	return fmt.Sprintf("\n    %s\n    %*s", string(line[from:min(column+reach, len(line))]), column-from+1, "^")
}

// Problem is one thing wrong with a text.
type Problem struct {
	At      Place
	Message string
}

func (p Problem) String() string { return p.At.String() + ": " + p.Message + p.At.excerpt() }

// Problems collects faults and warnings, so that a user sees them all at once. With faults, it is an error.
type Problems struct {
	Faults, Warnings []Problem
	// reported counts repeats too, so that a caller can tell whether a step went well.
	reported int
}

// maxProblems keeps a file that is wrong throughout quick to refuse.
const maxProblems = 100

// Add records a fault.
func (p *Problems) Add(at Place, format string, args ...any) {
	p.reported++
	p.Faults = note(p.Faults, Problem{at, fmt.Sprintf(format, args...)})
}

// Warn records something that is allowed but probably not meant.
func (p *Problems) Warn(at Place, format string, args ...any) {
	p.Warnings = note(p.Warnings, Problem{at, fmt.Sprintf(format, args...)})
}

// note drops repeats: an ability is compiled once for each creature that has it.
func note(list []Problem, problem Problem) []Problem {
	if len(list) == maxProblems || slices.Contains(list, problem) {
		return list
	}
	return append(list, problem)
}

// Count is the number of times that a fault has been reported.
func (p *Problems) Count() int { return p.reported }

// Unknown records a name that is none of the known ones, and suggests the nearest.
func (p *Problems) Unknown(what string, name Word, known []string) {
	if len(p.Faults) == maxProblems {
		p.reported++
		return
	}
	p.Add(name.At, "unknown %s %q%s", what, name.Text, Suggest(name.Text, known))
}

// Choose returns the index of the choice that the word spells; if there is none, it records that and returns -1.
func (p *Problems) Choose(what string, word Word, choices ...string) int {
	i := slices.IndexFunc(choices, word.Is)
	if i < 0 {
		p.Unknown(what, word, choices)
	}
	return i
}

// Suggest gives the end of a message about an unknown name: the nearest known one, or the choices if they are few.
func Suggest(name string, known []string) string {
	key := Key(name)
	length := utf8.RuneCountInString(key)
	best, least := "", max(length/3, 1)+2
	for _, candidate := range known {
		other := Key(candidate)
		if length > 2*len(other)+8 {
			continue
		}
		distance := levenshtein.ComputeDistance(key, other)
		if min(length, len(other)) >= 3 && (strings.Contains(other, key) || strings.HasPrefix(key, other)) {
			distance = min(distance, 2)
		}
		if distance < least && distance < length {
			best, least = candidate, distance
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= 24:
		return "; the choices are " + strings.Join(known, ", ")
	}
	return ""
}

// Err returns the problems as an error, or nil if there is no fault.
func (p *Problems) Err() error {
	if len(p.Faults) == 0 {
		return nil
	}
	return p
}

// Error lists the faults in the order of the text.
func (p *Problems) Error() string {
	name := func(p Problem) string {
		if p.At.File == nil {
			return ""
		}
		return p.At.File.Name
	}
	var lines []string
	for _, fault := range slices.SortedStableFunc(slices.Values(p.Faults), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(name(a), name(b)), cmp.Compare(a.At.Line, b.At.Line), cmp.Compare(a.At.Column, b.At.Column))
	}) {
		lines = append(lines, fault.String())
	}
	if len(lines) == maxProblems {
		lines = append(lines, fmt.Sprintf("stopped after %d problems", maxProblems))
	}
	return strings.Join(lines, "\n")
}
