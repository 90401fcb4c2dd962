package reports

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// WriteCatalogue lists built-in content. Markdown has a table for each kind, under headings that fit inside a page.
func WriteCatalogue(w io.Writer, format Format, entries []scenarios.Entry) error {
	switch format {
	case JSON:
		return WriteJSON(w, append([]scenarios.Entry{}, entries...))
	case CSV:
		rows := [][]string{{"system", "kind", "name", "type", "ranks", "figures", "tags", "about"}}
		for _, e := range entries {
			rows = append(rows, []string{e.System, string(e.Kind), e.Name, e.Type, ranksOf(e), sheetText(e.Figures), strings.Join(e.Tags, ", "), sheetText(e.About)})
		}
		return writeRows(w, rows)
	}
	var blocks []string
	for len(entries) > 0 {
		first, end := entries[0], 1
		for end < len(entries) && entries[end].System == first.System && entries[end].Kind == first.Kind {
			end++
		}
		if heading := first.System + " " + string(first.Kind); format == Markdown {
			blocks = append(blocks, "### "+heading, catalogueTable(entries[:end]).writer(markdownInline).RenderMarkdown())
		} else {
			blocks = append(blocks, strings.Join(append([]string{heading}, catalogueLines(entries[:end])...), "\n"))
		}
		entries = entries[end:]
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func ranksOf(e scenarios.Entry) string {
	if e.Ranks == 0 {
		return ""
	}
	return fmt.Sprint(e.Ranks)
}

// catalogueTable leaves out the columns that are empty throughout.
func catalogueTable(entries []scenarios.Entry) *grid {
	table := &grid{Rows: make([][]cell, len(entries))}
	column := func(heading string, text func(scenarios.Entry) string) {
		if slices.ContainsFunc(entries, func(e scenarios.Entry) bool { return text(e) != "" }) {
			table.Header, table.Names = append(table.Header, heading), table.Names+1
			for i, e := range entries {
				table.Rows[i] = append(table.Rows[i], cell{Text: text(e)})
			}
		}
	}
	column("Name", func(e scenarios.Entry) string { return e.Name })
	column("Kind", func(e scenarios.Entry) string { return e.Type })
	column("Ranks", ranksOf)
	column("About", func(e scenarios.Entry) string { return e.About })
	column("Figures", func(e scenarios.Entry) string { return e.Figures })
	column("Tags", func(e scenarios.Entry) string { return strings.Join(e.Tags, ", ") })
	return table
}

// catalogueLines gives each entry a paragraph. A stat block is too long for one, so a creature has only its description.
func catalogueLines(entries []scenarios.Entry) (lines []string) {
	width := 0
	for _, e := range entries {
		width = max(width, len(e.Name))
	}
	for _, e := range entries {
		facts := []string{e.Type, "", e.Figures, optional("tagged %s", strings.Join(e.Tags, ", "))}
		if e.Ranks > 1 {
			facts[1] = counted(e.Ranks, "rank")
		}
		if e.About != "" && (e.Kind == scenarios.Creatures || e.Kind == scenarios.Statuses) {
			facts[2] = ""
		}
		facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
		words := strings.TrimSpace(e.About + optional(" (%s)", strings.Join(facts, "; ")))
		for _, line := range wrapped(fmt.Sprintf("%s%-*s  ", terminalIndent, width, e.Name), words) {
			lines = append(lines, strings.TrimRight(line, " "))
		}
	}
	return lines
}
