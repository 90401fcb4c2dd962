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
	// MaxIncludedSize is that of all the included files together.
	MaxIncludedSize = 8 << 20
)

// Source is a scenario as plain data: its text, and that of all that it includes.
type Source struct {
	Main Text
	// Included lists each file after those that it includes.
	Included []Text
}

// Size is that of all its files, in bytes.
func (s *Source) Size() int {
	size := len(s.Main.Data)
	for _, file := range s.Included {
		size += len(file.Data)
	}
	return size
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
		// A folder may well have the name of a bundled scenario: that of its report.
		if example, bundled := Example(name); bundled && (errors.Is(err, fs.ErrNotExist) || isFolder(name)) {
			return example, nil
		}
		return nil, explain(name, err)
	}
	document, designed := recognise(name, data)
	if resolved, err := filepath.EvalSymlinks(name); !designed && err == nil && resolved != filepath.Clean(name) {
		return nil, fmt.Errorf("cannot read %s: it is a link to a file that is no scenario", name)
	}
	i := includer{source: &Source{Main: Text{name, data}}}
	defer func() {
		if i.root != nil {
			i.root.Close()
		}
	}()
	i.follow(i.source.Main, document, nil)
	return i.source, i.problems.Err()
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func explain(name string, err error) error {
	switch {
	case isFolder(name):
		return fmt.Errorf("%s is a folder; name a scenario file in it", name)
	case !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot read %s: %w", name, cause(err))
	}
	folder := filepath.Dir(name)
	var known []string
	for _, file := range scenarioFiles(os.DirFS(folder), ".") {
		known = append(known, filepath.Join(folder, file))
	}
	return fmt.Errorf("there is no file or bundled scenario %q%s", name, source.Suggest(name, append(known, Examples()...)))
}

func isScenarioFile(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
}

// scenarioFiles lists the files of a folder that a misspelt name could have meant.
func scenarioFiles(files fs.FS, folder string) (names []string) {
	entries, _ := fs.ReadDir(files, folder)
	for _, entry := range entries {
		if isScenarioFile(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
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
