package source

import (
	"strconv"
	"strings"
)

// CutName takes a name off the start of a path, up to the first of some separators, with which the rest starts.
// A name in double quotes may hold them.
func CutName(path, separators string) (name, rest string) {
	if written, err := strconv.QuotedPrefix(path); err == nil && path[0] == '"' {
		if rest = path[len(written):]; rest == "" || strings.IndexAny(rest, separators) == 0 {
			name, _ = strconv.Unquote(written)
			return name, rest
		}
	}
	if i := strings.IndexAny(path, separators); i >= 0 {
		return path[:i], path[i:]
	}
	return path, ""
}

// QuoteName writes a name so that CutName reads it back.
func QuoteName(name, separators string) string {
	if strings.ContainsAny(name, separators) || strings.HasPrefix(name, `"`) {
		return strconv.Quote(name)
	}
	return name
}
