package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Key gives the form by which names are matched. Case, spaces, underscores and American spellings do not count,
// nor does the way that a keyboard or word processor wrote an accent, a dash or an apostrophe.
func Key(name string) string {
	if isKey(name) {
		return name
	}
	if dashed := strings.ReplaceAll(name, "_", "-"); isKey(dashed) && dashed == strings.Trim(dashed, "-") && !strings.Contains(name, "__") {
		return dashed
	}
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(r rune) bool { return r == '_' || unicode.IsSpace(r) })
	return spellings.Replace(strings.Join(words, "-"))
}

// isKey knows most names that are their own keys, and quickly, as compiling compares a great many.
func isKey(name string) bool {
	for i := range len(name) {
		switch c := name[i]; {
		case c != '-' && (c < 'a' || c > 'z') && (c < '0' || c > '9'):
			return false
		case c == 'a' && strings.HasPrefix(name[i:], "armor"), c == 'e' && (strings.HasPrefix(name[i:], "ense") || strings.HasPrefix(name[i:], "euver")):
			return false
		}
	}
	return true
}

var spellings = strings.NewReplacer("armor", "armour", "defense", "defence", "maneuvering", "manoeuvring",
	"maneuverability", "manoeuvrability", "’", "'", "‐", "-", "–", "-", "−", "-", "\u200b", "")

// Meant returns the known name of which this one is plainly a misspelling.
func Meant(name string, known []string) (meant string, found bool) {
	key := Key(name)
	length := utf8.RuneCountInString(key)
	limit := length / 3
	for _, candidate := range known {
		other := Key(candidate)
		if difference := utf8.RuneCountInString(other) - length; max(difference, -difference) > limit || length > maxSpelt {
			continue
		}
		distance := levenshtein.ComputeDistance(key, other)
		// Two swapped letters are one slip of the fingers.
		if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(key))), slices.Sorted(slices.Values([]rune(other)))) {
			distance = 1
		}
		if distance <= limit {
			meant, found, limit = candidate, true, distance-1
		}
	}
	return meant, found
}

// maxSpelt spares a whole paragraph the search for a misspelling.
const maxSpelt = 100

// maxChoices is the longest list of names that is worth reading.
const maxChoices = 24

var (
	commas  = regexp.MustCompile(`\s*[,;]\s*`)
	bullets = regexp.MustCompile(`(?:^|\s+)[-•]\s*`)
)

// Suggest gives the end of a message about an unknown name: the nearest known one, or the choices if they are few.
func Suggest(name string, known []string) string {
	for _, separator := range []*regexp.Regexp{commas, bullets} {
		items := slices.DeleteFunc(separator.Split(name, -1), func(item string) bool { return item == "" })
		if len(items) > 0 && items[0] != name && slices.ContainsFunc(known, Word{Text: items[0]}.Is) {
			return "; write a list as [" + strings.Join(items, ", ") + "]"
		}
	}
	meant, found := Meant(name, known)
	if !found {
		key := Key(name)
		i := slices.IndexFunc(known, func(candidate string) bool {
			other := Key(candidate)
			return min(len(key), len(other)) >= 3 && (strings.Contains(other, key) || strings.HasPrefix(key, other))
		})
		if found = i >= 0; found {
			meant = known[i]
		}
	}
	switch {
	case found:
		return fmt.Sprintf("; did you mean %q?", meant)
	case len(known) > 0 && len(known) <= maxChoices:
		return "; the choices are " + strings.Join(known, ", ")
	}
	return ""
}

// Pattern compiles a regular expression on first use. One with Unicode classes would otherwise slow every start.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
