package reports

import (
	"io"
	"strings"
	"sync"
)

func (d document) writeMarkdown(w io.Writer) error {
	blocks := []string{"# " + markdownLine(d.Title)}
	if d.Alert != "" {
		blocks = append(blocks, "> **"+markdownLine(d.Alert)+"**")
	}
	blocks = append(blocks, "**"+markdownLine(d.Verdict)+"**", markdownLine(strings.Join(d.About, " ")))
	if len(d.Warnings) > 0 {
		blocks = append(blocks, section{Heading: "Warnings", Items: d.Warnings}.markdownBlocks()...)
	}
	for _, s := range d.Sections {
		blocks = append(blocks, s.markdownBlocks()...)
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func (s section) markdownBlocks() []string {
	blocks := []string{"## " + markdownLine(s.Heading)}
	if s.Table != nil {
		blocks = append(blocks, s.Table.writer(markdownInline).RenderMarkdown())
	}
	for _, note := range s.Notes {
		blocks = append(blocks, markdownLine(note))
	}
	if len(s.Items) > 0 {
		var list []string
		for _, item := range s.Items {
			list = append(list, "- "+markdownLine(item))
		}
		blocks = append(blocks, strings.Join(list, "\n"))
	}
	for _, command := range s.Commands {
		blocks = append(blocks, fenced(command))
	}
	if s.Listing != nil {
		blocks = append(blocks, fenced(s.Listing...))
	}
	return blocks
}

func fenced(lines ...string) string {
	fence, code := "```", ""
	for _, line := range lines {
		code += Plain(line) + "\n"
	}
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + "\n" + code + fence
}

// markdownEscapes leaves "|" to go-pretty, which escapes it in tables: elsewhere it means nothing.
var markdownEscapes = sync.OnceValue(func() *strings.Replacer {
	// Forges find mentions and issue numbers after unescaping, so those are split with a word joiner.
	pairs := []string{"://", `\://`, "www.", `www\.`, "@", "@&#8288;", "#", `\#&#8288;`}
	for _, mark := range "\\`*_[]<>&~$" {
		pairs = append(pairs, string(mark), `\`+string(mark))
	}
	return strings.NewReplacer(pairs...)
})

func markdownInline(s string) string { return markdownEscapes().Replace(Plain(s)) }

// markdownLine also keeps text that starts a line from starting a list or a block of code.
func markdownLine(s string) string {
	s = strings.TrimSpace(markdownInline(s))
	if i := len(s) - len(strings.TrimLeft(s, "0123456789")); i < len(s) && strings.ContainsRune("-+.)", rune(s[i])) {
		return s[:i] + `\` + s[i:]
	}
	return s
}
