package reports

import (
	"strings"
	"unicode"
)

// Plain makes a user's text safe to show on one line of a terminal. Tabs and line breaks become spaces.
// Whatever could move the cursor, set a colour or reverse the text after it becomes U+FFFD, as do bytes
// that are not UTF-8. Every script is left as it is.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && !unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.IsControl(r), overridesDirection(r), unicode.Is(unicode.Noncharacter_Code_Point, r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// overridesDirection spares the marks that right-to-left names need, which affect only their neighbours.
func overridesDirection(r rune) bool {
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}
