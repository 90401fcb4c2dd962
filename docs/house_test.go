package docs

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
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

func TestEveryLibraryPackageHasAnExample(t *testing.T) {
	examples := map[string]bool{}
	eachSource(t, func(name string, file *ast.File) {
		if folder := path.Dir(name); file.Name.Name != "main" && !strings.Contains(folder, "testdata") {
			examples[folder] = examples[folder] || slices.ContainsFunc(file.Decls, func(d ast.Decl) bool {
				function, ok := d.(*ast.FuncDecl)
				return ok && strings.HasPrefix(function.Name.Name, "Example") && strings.HasSuffix(name, "_test.go")
			})
		}
	})
	for folder, has := range examples {
		if !has {
			t.Errorf("%s has no example", folder)
		}
	}
}

func TestExportedNamesHaveDocComments(t *testing.T) {
	introduced := map[string]bool{}
	eachSource(t, func(name string, file *ast.File) {
		if strings.HasSuffix(name, "_test.go") {
			return
		}
		introduced[path.Dir(name)] = introduced[path.Dir(name)] || file.Doc != nil
		for _, decl := range file.Decls {
			for _, bare := range undocumented(decl) {
				if bare.IsExported() {
					t.Errorf("%s: %s has no doc comment", name, bare)
				}
			}
		}
	})
	for folder, has := range introduced {
		if !has {
			t.Errorf("%s has no package comment", folder)
		}
	}
}

// undocumented lists the names that have no comment of their own, nor one on their group.
// It passes over the methods of unexported types, which no documentation shows, and String and Error, which
// always mean the same.
func undocumented(decl ast.Decl) (names []*ast.Ident) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		owed := decl.Recv == nil || ast.IsExported(strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*")) &&
			decl.Name.Name != "String" && decl.Name.Name != "Error"
		if owed && decl.Doc == nil {
			names = append(names, decl.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			if named, is := spec.(*ast.TypeSpec); is && cmp.Or(named.Doc, decl.Doc) == nil {
				names = append(names, named.Name)
			} else if value, is := spec.(*ast.ValueSpec); is && cmp.Or(value.Doc, decl.Doc) == nil {
				names = append(names, value.Names...)
			}
		}
	}
	return names
}

func TestFilesAreShort(t *testing.T) {
	const most = 450
	eachSource(t, func(name string, _ *ast.File) {
		if lines := strings.Count(read(t, "../"+name), "\n"); lines > most {
			t.Errorf("%s has %d lines; split it by its jobs, to %d at most", name, lines, most)
		}
	})
}
