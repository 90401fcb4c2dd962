package scenarios

import "strings"

// Split cuts values typed on a command line at each separator that is outside YAML's brackets and quotes,
// so that "[a, b], [c]" has two. It trims the spaces from each.
func Split(text string, separator rune) (values []string) {
	depth, start := 0, 0
	var quote, last rune
	for i, r := range text {
		switch {
		case quote != 0:
			if r == quote {
				quote = 0
			}
		// A quote opens only at the start of a value: any other is an apostrophe.
		case (r == '"' || r == '\'') && (last == 0 || last == separator || strings.ContainsRune("[{,:='", last)):
			quote = r
		case strings.ContainsRune("[{(", r):
			depth++
		case strings.ContainsRune("]})", r):
			depth--
		case r == separator && depth <= 0:
			values, start = append(values, strings.TrimSpace(text[start:i])), i+len(string(r))
		}
		if r != ' ' {
			last = r
		}
	}
	return append(values, strings.TrimSpace(text[start:]))
}
