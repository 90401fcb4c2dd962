package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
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

func (p Place) compare(other Place) int {
	nowhere := &File{}
	return cmp.Or(cmp.Compare(cmp.Or(p.File, nowhere).Name, cmp.Or(other.File, nowhere).Name),
		cmp.Compare(p.Line, other.Line), cmp.Compare(p.Column, other.Column))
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
	return fmt.Sprintf("\n    %s\n    %*s", string(line[from:min(column+reach, len(line))]), cells(line[from:column])+1, "^")
}

// cells is how wide a text is on a terminal.
func cells(text []rune) (count int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			count += 2
		} else if !unicode.Is(unicode.Mn, r) {
			count++
		}
	}
	return count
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
	// settled are the places about which enough has been said.
	settled map[Place]bool
}

// MaxProblems keeps a file that is wrong throughout quick to refuse.
const MaxProblems = 100

// maxMessage is the length, in characters, past which a message loses its middle.
const maxMessage = 500

// Add records a fault.
func (p *Problems) Add(at Place, format string, args ...any) {
	if p.reported++; !p.ignores(at) {
		p.Faults = note(p.Faults, Problem{at, fmt.Sprintf(format, args...)})
	}
}

// Warn records something that is allowed but probably not meant.
func (p *Problems) Warn(at Place, format string, args ...any) {
	p.Warnings = note(p.Warnings, Problem{at, fmt.Sprintf(format, args...)})
}

// note drops repeats: an ability is compiled once for each creature that has it.
func note(list []Problem, problem Problem) []Problem {
	if text := []rune(problem.Message); len(text) > maxMessage {
		problem.Message = string(text[:maxMessage/4]) + "…" + string(text[len(text)-maxMessage/4:])
	}
	if len(list) == MaxProblems || slices.Contains(list, problem) {
		return list
	}
	return append(list, problem)
}

// settle drops any further fault at a place, as it would only follow from the one that is there.
func (p *Problems) settle(at Place) {
	if p.settled == nil {
		p.settled = map[Place]bool{}
	}
	p.settled[at] = at.File != nil
}

// spoil records a fault, and returns a stand-in for the value, about which nothing more will be said.
func (p *Problems) spoil(at Place, format string, args ...any) *Node {
	p.Add(at, format, args...)
	p.settle(at)
	return &Node{Word: Word{At: at}, Kind: Scalar}
}

func (p *Problems) ignores(at Place) bool { return p.Full() || p.settled[at] }

// Full reports whether there are so many faults that looking for more is pointless.
func (p *Problems) Full() bool { return len(p.Faults) == MaxProblems }

// Count is the number of times that a fault has been reported.
func (p *Problems) Count() int { return p.reported }

// Unknown records a name that is none of the known ones, and suggests the nearest.
func (p *Problems) Unknown(what string, name Word, known []string) {
	p.unknown(what, name, func() []string { return known })
}

// unknown lists and searches the known names only once for a place, however many creatures inherit it.
func (p *Problems) unknown(what string, name Word, known func() []string) {
	if p.ignores(name.At) {
		p.reported++
		return
	}
	p.Add(name.At, "unknown %s %q%s", what, name.Text, Suggest(name.Text, known()))
	p.settle(name.At)
}

// Choose returns the index of the choice that the word spells; if there is none, it records that and returns -1.
func (p *Problems) Choose(what string, word Word, choices ...string) int {
	i := slices.IndexFunc(choices, word.Is)
	if i < 0 {
		p.Unknown(what, word, choices)
	}
	return i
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
	var lines []string
	for _, fault := range slices.SortedStableFunc(slices.Values(p.Faults), func(a, b Problem) int { return a.At.compare(b.At) }) {
		lines = append(lines, fault.String())
	}
	if p.Full() {
		lines = append(lines, fmt.Sprintf("stopped after %d problems", MaxProblems))
	}
	return strings.Join(lines, "\n")
}
