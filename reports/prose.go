package reports

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// inProse lists some things as a sentence does: "a, b and c".
func inProse(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// capital starts some words with a capital letter.
func capital(words string) string {
	_, first := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:first]) + words[first:]
}

// optional gives some words round a part, or nothing if the part is empty.
func optional(format, part string) string {
	if part == "" {
		return ""
	}
	return fmt.Sprintf(format, part)
}

// agreeing shows "1 bound holds" or "2 bounds hold".
func agreeing(n int, noun, singular, plural string) string {
	if n == 1 {
		return counted(n, noun) + " " + singular
	}
	return counted(n, noun) + " " + plural
}
