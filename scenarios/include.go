package scenarios

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// includer gathers the files that a scenario includes.
type includer struct {
	source   *Source
	problems source.Problems
	root     *os.Root
	// done are the files gathered or being gathered.
	done []fs.FileInfo
	size int
}

func (i *includer) follow(from Text, document *source.Node, chain []fs.FileInfo) {
	var paths []source.Word
	if source.Decode(document.Get("include"), &paths, &i.problems); len(paths) > 0 && chain == nil {
		if main, err := os.Stat(from.Name); err == nil {
			chain = []fs.FileInfo{main}
		}
	}
	for _, path := range paths {
		if path.Text == "" || i.problems.Full() {
			continue
		}
		name := filepath.FromSlash(strings.ReplaceAll(path.Text, `\`, "/"))
		if !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(from.Name), name)
		}
		if err := i.include(name, chain); err != nil {
			i.problems.Add(path.At, "cannot include %s: %v", path.Text, cause(err))
		}
	}
}

func (i *includer) include(name string, chain []fs.FileInfo) error {
	if !isScenarioFile(name) {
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
		return i.explain(inside, err)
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
	if i.size += len(data); i.size > MaxIncludedSize {
		return fmt.Errorf("the included files come to more than the limit of %d MB", MaxIncludedSize>>20)
	}
	document, designed := recognise(name, data)
	if !designed {
		return errors.New("it holds no creatures, abilities, statuses, gear or strategies")
	}
	i.follow(Text{name, data}, document, append(chain, info))
	i.source.Included = append(i.source.Included, Text{name, data})
	return nil
}

// explain says why a path within the project leads to no file.
func (i *includer) explain(inside string, err error) error {
	// The one error of an os.Root that is not the system's own is that a path leaves it.
	if _, system := errors.AsType[syscall.Errno](err); !system {
		return errors.New("it is a link that leads outside the project, or by an absolute path")
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if meant, near := source.Meant(filepath.Base(inside), scenarioFiles(i.root.FS(), filepath.ToSlash(filepath.Dir(inside)))); near {
		return fmt.Errorf("there is no such file; did you mean %q?", meant)
	}
	return errors.New("there is no such file; a path starts from the folder of the file that includes it")
}

var sectionStart = regexp.MustCompile(`(?mi)^(` + strings.Join(sectionNames, "|") + `):|"(` + strings.Join(sectionNames, "|") + `)"\s*:\s*\{`)

// recognise parses a file, and tells a designer's, even a broken one, from one that messages have no business quoting.
// Other tools' files have keys such as `include` and `name` too, so those count only if no key is foreign.
func recognise(name string, data []byte) (file *source.Node, designed bool) {
	var faults source.Problems
	switch file = source.Parse(name, data, &faults); {
	case file == nil:
		return nil, sectionStart.MatchString(faults.Faults[0].At.File.Text)
	case file.Kind != source.Mapping:
		return file, file.Kind == source.Empty
	}
	defines := func(field source.Field) bool {
		return slices.ContainsFunc(sectionNames, field.Name.Is) && field.Value.Kind == source.Mapping
	}
	keys := source.KeysOf[document]()
	foreign := func(field source.Field) bool {
		_, known := source.Meant(field.Name.Text, keys)
		return !known
	}
	return file, slices.ContainsFunc(file.Fields, defines) || !slices.ContainsFunc(file.Fields, foreign)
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
