// Release builds the archives that are handed out, one for each operating system and processor. Run it in a clone:
//
//	go run ./cmd/release dist
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/steelyard-sim/steelyard/sim"
)

// platform is a GOOS and a GOARCH.
type platform struct{ system, processor string }

var platforms = []platform{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}}

func main() {
	if log.SetFlags(0); len(os.Args) != 2 {
		log.Fatal("usage: go run ./cmd/release FOLDER")
	}
	for _, p := range platforms {
		archive, err := p.release(os.Args[1])
		if err != nil {
			log.Fatalf("%s on %s: %v", p.system, p.processor, err)
		}
		fmt.Println(archive)
	}
}

// release writes one archive into a folder, and returns its path.
func (p platform) release(folder string) (string, error) {
	contents, err := os.MkdirTemp("", "steelyard")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(contents)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", contents, "github.com/steelyard-sim/steelyard/cmd/steelyard")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.processor), os.Stderr
	if err := build.Run(); err != nil {
		return "", err
	}
	pack, suffix := tarball, "tar.gz"
	if p.system == "windows" {
		pack, suffix = zipped, "zip"
	}
	var archive bytes.Buffer
	if err := errors.Join(pack(&archive, os.DirFS(contents)), os.MkdirAll(folder, 0o777)); err != nil {
		return "", err
	}
	path := filepath.Join(folder, fmt.Sprintf("steelyard-%s-%s-%s.%s", sim.Version, p.system, p.processor, suffix))
	return path, os.WriteFile(path, archive.Bytes(), 0o666)
}

func tarball(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func zipped(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
