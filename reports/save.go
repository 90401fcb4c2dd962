package reports

import (
	"bytes"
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
func (r *Report) Save(dir string) error { return r.doc.save(dir, r.json) }

// savedFile is one file of a report.
type savedFile struct {
	name    string
	render  func(io.Writer) error
	content bytes.Buffer
}

func (d document) save(dir string, writeResult func(io.Writer) error) error {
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
			return fmt.Errorf("cannot make %s: %w", file.name, err)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot create the report's folder: %w", err)
	}
	for _, file := range files {
		if err := replaceFile(filepath.Join(dir, file.name), file.content.Bytes()); err != nil {
			return fmt.Errorf("cannot save %s: %w", file.name, err)
		}
	}
	return nil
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
