package scenarios

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Suite is what some files and folders hold.
type Suite struct {
	// Scenarios are names for Open. They include whatever may be a broken scenario, so that none is lost in silence.
	Scenarios []string
	// Shared is the homebrew in files that hold only definitions.
	Shared []Definition
	// Others are the YAML and JSON files in the folders that are neither.
	Others []string
}

// Survey sorts files, and those at any depth in folders, by what they hold. It passes over hidden folders, and the
// files and folders in except. A name that is no file is taken for a scenario, as it may be a bundled one.
func Survey(paths []string, except ...string) (Suite, error) {
	s := surveyor{seen: map[string]bool{}}
	for _, path := range except {
		if path != "" {
			s.seen[Identity(path)] = true
		}
	}
	for _, path := range paths {
		if !isFolder(path) {
			s.file(path, true)
		} else if err := s.folder(path); err != nil {
			return s.Suite, err
		}
	}
	return s.Suite, nil
}

// Identity is the same for all the names of one file.
func Identity(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if folder := filepath.Dir(path); folder != path {
		return filepath.Join(Identity(folder), filepath.Base(path))
	}
	return path
}

type surveyor struct {
	Suite
	seen map[string]bool
}

func (s *surveyor) folder(path string) error {
	entries, err := os.ReadDir(path)
	if err != nil {
		return fmt.Errorf("cannot read the folder %s: %w", path, cause(err))
	}
	for _, entry := range entries {
		switch name := filepath.Join(path, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir() && entry.Name() != "node_modules" && !s.seen[Identity(name)]:
			if err := s.folder(name); err != nil {
				return err
			}
		case !entry.IsDir() && isScenarioFile(name):
			s.file(name, false)
		}
	}
	return nil
}

// file sorts one file. One that the user has named is never passed over for its content.
func (s *surveyor) file(name string, named bool) {
	identity := Identity(name)
	if s.seen[identity] {
		return
	}
	s.seen[identity] = true
	info, err := os.Stat(name)
	if err == nil && !info.Mode().IsRegular() || err != nil && named {
		// Reading a pipe would use it up, or never end.
		s.sort(name, named)
		return
	}
	data, err := read(os.Open(name))
	if err != nil {
		s.sort(name, named || !isLargeJSON(info))
		return
	}
	var faults source.Problems
	switch file := source.Parse(name, data, &faults); {
	case file == nil:
		text := faults.Faults[0].At.File.Text
		s.sort(name, named || scenarioStart.MatchString(text) || sectionStart.MatchString(text))
	case !named && !isDesigners(file):
		s.sort(name, false)
	default:
		shared := sharedIn(file)
		if s.Shared = append(s.Shared, shared...); shared == nil {
			s.sort(name, true)
		}
	}
}

func (s *surveyor) sort(name string, scenario bool) {
	if scenario {
		s.Scenarios = append(s.Scenarios, name)
	} else {
		s.Others = append(s.Others, name)
	}
}

// isLargeJSON tells another tool's data, which may be of any size, from a scenario that is past the limit.
func isLargeJSON(info fs.FileInfo) bool {
	return info != nil && info.Size() > MaxFileSize && strings.EqualFold(filepath.Ext(info.Name()), ".json")
}

var scenarioStart = regexp.MustCompile(`(?mi)^\W*(sides|party|expect)"?\s*:|\bsystem"?\s*:\s*["']?(` + strings.Join(Systems(), "|") + `)\b`)

// isDesigners tells a scenario or a file of definitions, even one with misspelt keys, from a saved result and from
// the files of other tools.
func isDesigners(file *source.Node) bool {
	if file.Get("format") != nil && file.Get("version") != nil {
		return false
	}
	return slices.ContainsFunc(file.Fields, func(field source.Field) bool {
		return field.Name.Is("system") && slices.ContainsFunc(Systems(), field.Value.Is) ||
			slices.ContainsFunc([]string{"sides", "party", "expect"}, field.Name.Is) ||
			slices.ContainsFunc(sectionNames, field.Name.Is) && field.Value.Kind == source.Mapping
	})
}

// sharedIn lists what a file defines, if it holds sound definitions and nothing else.
func sharedIn(file *source.Node) (shared []Definition) {
	var text definitions
	var faults source.Problems
	source.Decode(file, &text, &faults)
	catalog := layer(rules.Catalog{})
	if text.addTo(catalog, &faults); faults.Err() != nil {
		return nil
	}
	return definedIn(catalog)
}
