package docs

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// vocabulary reads from a package's source the words that a designer can write: the keys and choices of its struct
// tags, and the keys of its tables of names.
func vocabulary(t *testing.T, folder string) (words []string) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, path := range paths {
		// The tables of grammar.go are for the schema, and go by names that no designer writes.
		if strings.HasSuffix(path, "_test.go") || filepath.Base(path) == "grammar.go" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Field:
				if node.Tag != nil {
					tag := reflect.StructTag(literal(node.Tag))
					words = slices.Concat(words, strings.Split(tag.Get("key"), ","), strings.Split(tag.Get("choices"), ","))
				}
			case *ast.KeyValueExpr:
				words = append(words, literal(node.Key))
			}
		}
	}
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return !nameLike.MatchString(word) })
}

// literal is the text of a string literal, and empty for anything else.
func literal(x ast.Expr) (text string) {
	if basic, is := x.(*ast.BasicLit); is && basic.Kind == token.STRING {
		text, _ = strconv.Unquote(basic.Value)
	}
	return text
}

var nameLike = regexp.MustCompile(`[a-z][a-z0-9_-]*`)

func TestReferencesNameEveryWordOfTheLanguage(t *testing.T) {
	for folder, pages := range map[string][]string{
		"../rules":     {"language.md", "scenarios.md"},
		"../rules/d10": {"d10.md", "d10-homebrew.md", "language.md"},
	} {
		var shown []string
		for _, page := range pages {
			for _, span := range code.FindAllString(fenced.ReplaceAllString(read(t, page), ""), -1) {
				shown = append(shown, nameLike.FindAllString(span, -1)...)
			}
		}
		words := vocabulary(t, folder)
		if !slices.Contains(words, "attack-roll") {
			t.Errorf("the words of %s were not found", folder)
		}
		if missing := slices.DeleteFunc(words, func(word string) bool { return slices.Contains(shown, word) }); len(missing) > 0 {
			t.Errorf("%s has words that are not in %s: %s", folder, strings.Join(pages, " or "), strings.Join(missing, ", "))
		}
	}
}
