package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// lineWidth is the longest line on which YAML keeps a list or mapping in brackets.
const lineWidth = 100

var (
	plainText = Pattern(`^(?:[\pL\pN+(]|-[^ ])[\pL\pN _.,;:'()<>=!+*/%?-]*$`)
	// YAML reads these as something other than text, anywhere or else inside brackets.
	misread       = regexp.MustCompile(`: |:$| $|^(?:null|Null|NULL)$`)
	misreadInline = regexp.MustCompile(`[,?:]`)
)

func scalar(text string, inline bool) string {
	if !plainText().MatchString(text) || misread.MatchString(text) || inline && misreadInline.MatchString(text) {
		return strconv.Quote(text)
	}
	return text
}

// Inline writes the node as YAML on one line.
func (n *Node) Inline() string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, item.Inline())
	}
	for _, field := range n.Fields {
		parts = append(parts, scalar(field.Name.Text, true)+": "+field.Value.Inline())
	}
	switch n.Kind {
	case Scalar:
		return scalar(n.Text, true)
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "null"
}

// YAML writes a document that Parse reads back as the same tree. The first levels always take a line for each key.
func (n *Node) YAML(levels int) string { return strings.Join(n.lines(0, levels), "\n") + "\n" }

// lines writes a list or a mapping, with a line or more for each of its members.
func (n *Node) lines(indent, levels int) (lines []string) {
	margin := strings.Repeat(" ", indent)
	for _, item := range n.Items {
		if line, fits := item.after(margin+"- ", false); fits {
			lines = append(lines, line)
			continue
		}
		inner := item.lines(indent+2, 0)
		inner[0] = margin + "- " + inner[0][indent+2:]
		lines = append(lines, inner...)
	}
	for _, field := range n.Fields {
		key, value := margin+scalar(field.Name.Text, false)+":", field.Value
		steps := slices.ContainsFunc(value.Items, func(item *Node) bool { return item.Kind == Mapping })
		if line, fits := value.after(key+" ", levels > 1 || steps); fits {
			lines = append(lines, line)
		} else {
			lines = append(append(lines, key), value.lines(indent+2, levels-1)...)
		}
	}
	return lines
}

// after puts the node at the end of a line, and reports whether it belongs there.
func (n *Node) after(start string, spread bool) (line string, fits bool) {
	if n.Kind == Scalar {
		return start + scalar(n.Text, false), true
	}
	line = start + n.Inline()
	return line, len(n.Items)+len(n.Fields) == 0 || !spread && len(line) <= lineWidth
}
