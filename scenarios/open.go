// Package scenarios turns scenario files into checked, compiled fights, and holds the bundled examples.
package scenarios

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Limits on the files of one scenario.
const (
	MaxFileSize = 4 << 20
	MaxIncludes = 100
)

// Source is a scenario as plain data: its text, and that of all that it includes.
type Source struct {
	Main Text
	// Included lists each file after those that it includes.
	Included []Text
}

// Text is one file.
type Text struct {
	Name string
	Data []byte
}

// Load opens and compiles a scenario, with any changes of the form PATH=VALUE.
func Load(name string, changes ...string) (*Scenario, error) {
	text, err := Open(name)
	if err != nil {
		return nil, err
	}
	return text.Compile(changes...)
}

// Open reads a scenario file and its includes. A name that is no file may be that of a bundled scenario.
func Open(name string) (*Source, error) {
	data, err := read(os.Open(name))
	if err != nil {
		if example, bundled := Example(name); bundled {
			return example, nil
		}
		return nil, explain(name, err)
	}
	i := includer{source: &Source{Main: Text{name, data}}}
	defer func() {
		if i.root != nil {
			i.root.Close()
		}
	}()
	i.follow(i.source.Main, source.Parse(name, data, &source.Problems{}), nil)
	return i.source, i.problems.Err()
}

func explain(name string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read %s: %w", name, cause(err))
	}
	nearby, _ := filepath.Glob(filepath.Join(filepath.Dir(name), "*.yaml"))
	return fmt.Errorf("there is no file or bundled scenario %q%s", name, source.Suggest(name, append(nearby, Examples()...)))
}

// cause drops the operation and path from a file error, as messages name the file themselves.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

func read(file *os.File, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", MaxFileSize>>20)
	}
	return data, err
}

// includer gathers the files that a scenario includes.
type includer struct {
	source   *Source
	problems source.Problems
	root     *os.Root
	// done are the files gathered or being gathered.
	done []fs.FileInfo
}

func (i *includer) follow(from Text, document *source.Node, chain []fs.FileInfo) {
	var paths []source.Word
	if source.Decode(document.Get("include"), &paths, &i.problems); len(paths) > 0 && chain == nil {
		if main, err := os.Stat(from.Name); err == nil {
			chain = []fs.FileInfo{main}
		}
	}
	for _, path := range paths {
		name := filepath.FromSlash(strings.ReplaceAll(path.Text, `\`, "/"))
		if !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(from.Name), name)
		}
		if err := i.include(name, chain); err != nil && path.Given() {
			i.problems.Add(path.At, "cannot include %s: %v", path.Text, cause(err))
		}
	}
}

func (i *includer) include(name string, chain []fs.FileInfo) error {
	if !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))) {
		return errors.New("an include is a .yaml, .yml or .json file")
	}
	inside, err := i.locate(name)
	if err != nil {
		return err
	}
	info, err := i.root.Stat(inside)
	same := func(other fs.FileInfo) bool { return os.SameFile(info, other) }
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case slices.ContainsFunc(chain, same):
		return errors.New("the includes go round in a circle")
	case slices.ContainsFunc(i.done, same):
		return nil
	case len(i.done) == MaxIncludes:
		return fmt.Errorf("a scenario can include %d files at most", MaxIncludes)
	}
	i.done = append(i.done, info)
	data, err := read(i.root.Open(inside))
	if err != nil {
		return err
	}
	var faults source.Problems
	document := source.Parse(name, data, &faults)
	if !holdsDefinitions(document, faults) {
		return errors.New("it holds no creatures, abilities, statuses, gear or strategies")
	}
	i.follow(Text{name, data}, document, append(chain, info))
	i.source.Included = append(i.source.Included, Text{name, data})
	return nil
}

// holdsDefinitions tells a designer's file, even a broken one, from one that messages have no business quoting.
func holdsDefinitions(document *source.Node, faults source.Problems) bool {
	if document != nil && document.Kind == source.Empty {
		return true
	}
	return slices.ContainsFunc(append([]string{"include"}, sectionNames...), func(section string) bool {
		if document != nil {
			return document.Get(section) != nil
		}
		text := "\n" + faults.Faults[0].At.File.Text
		return strings.Contains(text, "\n"+section+":") || strings.Contains(text, `"`+section+`":`)
	})
}

// locate opens the project's folder if need be, and returns a file's path within it.
func (i *includer) locate(name string) (string, error) {
	if i.root == nil {
		folder, err := project(i.source.Main.Name)
		if err == nil {
			i.root, err = os.OpenRoot(folder)
		}
		if err != nil {
			return "", err
		}
	}
	inside, within := relative(i.root.Name(), name)
	if !within {
		return "", errors.New("it is outside the project (the enclosing git repository, or else the working folder or the scenario's)")
	}
	return inside, nil
}

func relative(folder, name string) (path string, within bool) {
	path, err := filepath.Abs(name)
	if err == nil {
		path, err = filepath.Rel(folder, path)
	}
	return path, err == nil && filepath.IsLocal(path)
}

// project is the folder that includes may not leave.
func project(scenario string) (string, error) {
	own, err := filepath.Abs(filepath.Dir(scenario))
	if err != nil {
		return "", err
	}
	for folder := own; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
			return folder, nil
		}
	}
	if working, err := os.Getwd(); err == nil {
		if _, within := relative(working, own); within {
			return working, nil
		}
	}
	return own, nil
}
