package reports

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/steelyard-sim/steelyard/sim"
)

// Save creates dir and writes a report into it: index.html, which needs no other file; result.json; and
// the charts win-rates, rounds, damage-dealt and damage-taken, with survival and resources for a day, each as
// .svg and .png. Each file is replaced whole or not at all, and other files in dir are left alone.
func Save(dir string, result *sim.Result, origin Origin) error {
	return OfRun(result, origin).Save(dir)
}

// Save creates dir and writes index.html, result.json and each chart into it, as the function Save does for a run.
// If dir holds no earlier report, a file in the way is somebody's own, and is renamed rather than replaced.
func (r *Report) Save(dir string) (err error) {
	r.setAside, err = r.doc.save(dir, r.json)
	return err
}

// SetAside has the new paths of the files that the last Save renamed.
func (r *Report) SetAside() []string { return r.setAside }

// savedFile is one file of a report.
type savedFile struct {
	name    string
	render  func(io.Writer) error
	content bytes.Buffer
}

func (d document) save(dir string, writeResult func(io.Writer) error) (setAside []string, err error) {
	// JSON is first because it refuses NaN, on which a chart would hang. The page is last so that a new
	// page means a whole report.
	files := []*savedFile{{name: "result.json", render: writeResult}}
	for _, s := range d.Sections {
		if s.Chart != nil {
			poster := s.Chart.poster(s.Heading, d.Title)
			files = append(files,
				&savedFile{name: s.Chart.file + ".svg", render: poster.writeSVG},
				&savedFile{name: s.Chart.file + ".png", render: poster.writePNG})
		}
	}
	files = append(files, &savedFile{name: "index.html", render: d.writeHTML})

	for _, file := range files {
		if err := file.render(&file.content); err != nil {
			return nil, fmt.Errorf("cannot make %s: %w", file.name, err)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot create the report's folder: %w", err)
	}
	if !holdsReport(dir) {
		for _, file := range files {
			if path, err := stepAside(filepath.Join(dir, file.name)); err != nil {
				return setAside, fmt.Errorf("cannot save %s: %w", file.name, err)
			} else if path != "" {
				setAside = append(setAside, path)
			}
		}
	}
	for _, file := range files {
		if err := replaceFile(filepath.Join(dir, file.name), file.content.Bytes()); err != nil {
			return setAside, fmt.Errorf("cannot save %s: %w", file.name, err)
		}
	}
	return setAside, nil
}

func holdsReport(dir string) bool {
	page := filepath.Join(dir, "index.html")
	if !isOrdinary(page) {
		return false
	}
	text, _ := os.ReadFile(page)
	return bytes.Contains(text, []byte(`<meta name="generator" content="Steelyard">`))
}

func isOrdinary(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// stepAside gives a file the first free name of NAME.old1, NAME.old2 and so on. It returns "" if there is no file.
func stepAside(path string) (string, error) {
	for n := 1; isOrdinary(path); n++ {
		free := fmt.Sprint(path, ".old", n)
		if _, err := os.Lstat(free); err != nil {
			return free, os.Rename(path, free)
		}
	}
	return "", nil
}

// replaceFile writes beside path and renames. The renameio package does this too, but not on Windows.
func replaceFile(path string, content []byte) error {
	draft := path + "." + rand.Text() + ".tmp"
	defer os.Remove(draft)
	if err := os.WriteFile(draft, content, 0o666); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// SaveFile writes one file, and any folder that it needs, whole or not at all.
func SaveFile(path string, render func(io.Writer) error) error {
	var content bytes.Buffer
	err := cmp.Or(render(&content), os.MkdirAll(filepath.Dir(path), 0o777))
	// A device or a pipe, such as /dev/stdout, has to be written to and not replaced.
	if info, missing := os.Stat(path); err == nil && missing == nil && !info.Mode().IsRegular() {
		err = os.WriteFile(path, content.Bytes(), 0o666)
	} else if err == nil {
		err = replaceFile(path, content.Bytes())
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return nil
}
