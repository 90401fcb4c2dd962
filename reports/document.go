package reports

import "slices"

// document is a report for people, apart from how it is laid out. Its strings are raw, users' names and
// all: each renderer escapes them. Fields are exported for the page's template.
type document struct {
	Title string
	// Alert qualifies everything else, and so comes before the verdict.
	Alert   string
	Verdict string
	// About says what was run, and how to read the numbers.
	About    []string
	Warnings []string
	Sections []section
}

// section is a heading and whichever of the other parts it has, shown in this order.
type section struct {
	Heading string
	// Chart is shown only on the page.
	Chart    *chart
	Table    *grid
	Notes    []string
	Items    []string
	Commands []string
	// Listing is lines to be copied as one block.
	Listing []string
	// Sample makes it a section that only the page has.
	Sample *sample
}

// grid is a table: some columns of names, then columns of numbers.
type grid struct {
	Header []string
	// Names is how many of the columns hold names.
	Names int
	Rows  [][]cell
	// Bars, if set, has a length from 0 to 1 for each row. They stand in for the chart on a terminal.
	Bars []float64
}

// cell is a number and its interval, or a name and whose it is.
type cell struct {
	Text string
	// Aside is in brackets, and may be empty.
	Aside string
}

func (g *grid) add(row ...cell) { g.Rows = append(g.Rows, row) }

// String gives the cell as it reads in a sentence.
func (c cell) String() string {
	if c.Aside == "" || c.Text == "" {
		return c.Text + c.Aside
	}
	return c.Text + " " + c.Aside
}

// withoutEmpty drops the sections that have nothing to show.
func withoutEmpty(sections []section) []section {
	return slices.DeleteFunc(sections, func(s section) bool {
		return s.Sample == nil && (s.Table == nil || len(s.Table.Rows) == 0) && len(s.Items)+len(s.Commands)+len(s.Listing) == 0
	})
}
