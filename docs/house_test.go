package docs

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These tests hold the code to what architecture.md says of it.

const module = "github.com/steelyard-sim/steelyard/"

// floors are the top folders. Each may import only its own and those after it.
var floors = []string{"cmd", "reports", "sim", "scenarios", "strategies", "rules"}

func floorOf(folder string) int {
	top, _, _ := strings.Cut(folder, "/")
	return slices.Index(floors, top)
}

// eachSource visits the Go files of the product, tests included, by their paths from the top.
func eachSource(t *testing.T, visit func(name string, file *ast.File)) {
	for _, floor := range floors {
		err := fs.WalkDir(os.DirFS(".."), floor, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ParseComments|parser.SkipObjectResolution)
			if err == nil {
				visit(name, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func isTest(name string) bool {
	return strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test")
}

func TestImportsPointDown(t *testing.T) {
	eachSource(t, func(name string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if folder, own := strings.CutPrefix(imported, module); own && !isTest(name) && floorOf(folder) < floorOf(name) {
				t.Errorf("%s imports %s, which is above it", name, folder)
			}
		}
	})
}
