package reports

import (
	"io"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"
)

const (
	terminalWidth  = 100
	terminalIndent = "  "
)

func (d document) writeText(w io.Writer) error {
	var lines []string
	if d.Alert != "" {
		lines = append(wrapped("", d.Alert), "")
	}
	lines = append(append(lines, wrapped("", d.Verdict)...), "")
	for _, about := range d.About {
		lines = append(lines, wrapped("", about)...)
	}
	for _, s := range d.Sections {
		lines = append(lines, "", Plain(s.Heading))
		for _, line := range s.textLines() {
			lines = append(lines, terminalIndent+line)
		}
		// Indenting a listing would spoil it for pasting into YAML.
		for _, line := range s.Listing {
			lines = append(lines, Plain(line))
		}
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func (s section) textLines() []string {
	var lines []string
	if s.Table != nil {
		lines = strings.Split(s.Table.text(), "\n")
		const headerLines, longestBar = 2, 40
		for i, length := range s.Table.Bars {
			lines[headerLines+i] = strings.TrimRight(lines[headerLines+i]+"  "+strings.Repeat("#", int(longestBar*length+0.5)), " ")
		}
	}
	for _, note := range s.Notes {
		lines = append(lines, wrapped("", note)...)
	}
	for _, item := range s.Items {
		lines = append(lines, wrapped("- ", item)...)
	}
	// A command stays on one line, to be copied.
	for _, command := range s.Commands {
		lines = append(lines, Plain(command))
	}
	return lines
}

// wrapped breaks prose into lines that hang from a bullet.
func wrapped(bullet, prose string) []string {
	lines := strings.Split(text.WrapSoft(Plain(prose), terminalWidth-len(terminalIndent)-len(bullet)), "\n")
	for i, line := range lines {
		lines[i] = bullet + strings.TrimRight(line, " ")
		bullet = strings.Repeat(" ", len(bullet))
	}
	return lines
}

func (g *grid) text() string {
	writer := g.writer(Plain)
	writer.SetStyle(table.Style{
		Box:     table.BoxStyle{MiddleHorizontal: "-", MiddleSeparator: "  ", MiddleVertical: "  "},
		Options: table.Options{SeparateColumns: true, SeparateHeader: true},
	})
	writer.SuppressTrailingSpaces()
	return writer.Render()
}

// writer hands the grid to go-pretty, for the terminal or for Markdown.
func (g *grid) writer(escape func(string) string) table.Writer {
	writer := table.NewWriter()
	var header table.Row
	var columns []table.ColumnConfig
	for i, heading := range g.Header {
		header = append(header, escape(heading))
		align := text.AlignLeft
		if i >= g.Names && !slices.ContainsFunc(g.Rows, func(row []cell) bool { return row[i].Aside != "" }) {
			align = text.AlignRight
		}
		columns = append(columns, table.ColumnConfig{Number: i + 1, Align: align, AlignHeader: align})
	}
	writer.AppendHeader(header)
	writer.SetColumnConfigs(columns)
	for _, cells := range g.Rows {
		var row table.Row
		for _, c := range cells {
			row = append(row, escape(c.String()))
		}
		writer.AppendRow(row)
	}
	return writer
}

// writeLines makes each line safe for a terminal.
func writeLines(w io.Writer, lines []string) error {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(Plain(line), " ") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
