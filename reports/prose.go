package reports

import "strings"

// inProse lists some things as a sentence does: "a, b and c".
func inProse(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// capital starts some words of our own with a capital letter.
func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
