package reports

import (
	"encoding/xml"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

var chartFiles = []string{"damage-dealt", "damage-taken", "rounds", "win-rates"}

func saved(t *testing.T, result *sim.Result) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "new", "report")
	if err := Save(dir, result, testOrigin); err != nil {
		t.Fatal(err)
	}
	return dir
}

func readSaved(t *testing.T, dir, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestSaveWritesSoundFiles(t *testing.T) {
	for name, result := range awkwardResults() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := saved(t, result)
			if readSaved(t, dir, "result.json") != written(t, JSON, result) {
				t.Error("result.json differs from the JSON format")
			}
			wantNone(t, readSaved(t, dir, "index.html"), "<script", "src=", "href=", "<?xml", "NaN", "\x1b", "\u202e")
			for _, file := range chartFiles {
				if _, err := png.Decode(strings.NewReader(readSaved(t, dir, file+".png"))); err != nil {
					t.Errorf("%s.png: %v", file, err)
				}
				svg := readSaved(t, dir, file+".svg")
				wantNone(t, svg, "<script", "NaN", "Inf")
				if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil {
					t.Errorf("%s.svg: %v", file, err)
				}
			}
		})
	}
}

func TestPageLeadsWithTheVerdict(t *testing.T) {
	page := readSaved(t, saved(t, duelResult()), "index.html")
	top, _, _ := strings.Cut(page, "<svg")
	wantAll(t, top, "Victory goes to red in 62.7% of encounters", "never used riposte")
	wantAll(t, strings.NewReplacer("<span>", "", "</span>", "").Replace(page), testOrigin.Command, "Steelyard 1.2.3", "aggressive")
	if got := strings.Count(page, "<svg"); got != 1+1+2+2 {
		t.Errorf("%d panels", got)
	}
}

func TestSaveReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := saved(t, fought(100, 50, 50))
	if err := os.WriteFile(filepath.Join(dir, "notes.txt"), []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := Save(dir, duelResult(), testOrigin); err != nil {
		t.Fatal(err)
	}
	broken := duelResult()
	broken.Sides[0].WinRate.Value = sim.Number(math.NaN())
	if err := Save(dir, broken, testOrigin); err == nil {
		t.Error("NaN was saved")
	}
	wantAll(t, readSaved(t, dir, "index.html"), "62.7%")
	wantAll(t, readSaved(t, dir, "notes.txt"), "mine")
	if entries, _ := os.ReadDir(dir); len(entries) != 3+2*len(chartFiles) {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAFailedSaveLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, "index.html", "mine"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := Save(dir, duelResult(), testOrigin); err == nil {
		t.Error("a folder was replaced")
	}
	entries, _ := os.ReadDir(dir)
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".tmp" }) {
		t.Errorf("the folder holds %v", entries)
	}
}

func BenchmarkSaveDuel(b *testing.B) {
	dir, result := b.TempDir(), duelResult()
	for b.Loop() {
		if err := Save(dir, result, testOrigin); err != nil {
			b.Fatal(err)
		}
	}
}
