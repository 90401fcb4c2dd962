package reports

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/steelyard-sim/steelyard/sim"
)

func TestBins(t *testing.T) {
	for want, spread := range map[binning]sim.Distribution{
		{0, 6, 1, false}:         constant(0),
		{17, 23, 1, false}:       constant(20),
		{1, 60, 1, false}:        weighted(1, map[int64]float64{1: 1, 60: 1}),
		{0, 61, 2, false}:        weighted(1, map[int64]float64{0: 1, 60: 1}),
		{0, 50_999, 1000, false}: weighted(1, map[int64]float64{3: 1, 50_000: 1}),
		{1, 10, 1, true}:         weighted(1, map[int64]float64{1: 5000, 10: 5000, 900: 1}),
	} {
		if got := binsFor([]series{{spread: spread}}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	got := binning{first: 0, last: 9, width: 5}.fill(weighted(1, map[int64]float64{0: 1, 4: 1, 5: 1, 10: 1}).Histogram)
	if want := []plotter.HistogramBin{{Min: -0.5, Max: 4.5, Weight: 50}, {Min: 4.5, Max: 9.5, Weight: 25}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASideNamedForAColourFliesIt(t *testing.T) {
	flown := banners([]sim.Side{{Name: "hired blades"}, {Name: "Red Team"}, {Name: "blue"}})
	for name, hue := range map[string]int{"blue": 0, "Red Team": 1, "hired blades": 2} {
		if flown[name].colour != okabeIto[hue].colour {
			t.Errorf("%s is not %s", name, okabeIto[hue].word)
		}
	}
}

// lettering draws a picture, and gives each piece of its text with the box that it covers.
func lettering(p picture, raster bool) (texts []string, boxes []vg.Rectangle) {
	var canvas recorder.Canvas
	p.paint(easel{draw.NewCanvas(&canvas, p.width, p.height), raster})
	for _, action := range canvas.Actions {
		if s, ok := action.(*recorder.FillString); ok && s.String != "" {
			size := vg.Point{X: textWidth(sansStyle(s.Font.Size, ink), s.String), Y: 0.95 * s.Font.Size}
			corner := s.Point.Sub(vg.Point{Y: 0.2 * s.Font.Size})
			texts, boxes = append(texts, s.String), append(boxes, vg.Rectangle{Min: corner, Max: corner.Add(size)})
		}
	}
	return texts, boxes
}

func TestLabelsAreNeitherClippedNorOverlapping(t *testing.T) {
	for name, result := range awkwardResults() {
		checkLabels(t, name, describeRun(result, testOrigin))
	}
}

func checkLabels(t *testing.T, name string, doc document) {
	t.Helper()
	for _, s := range doc.Sections {
		if s.Chart == nil {
			continue
		}
		for _, p := range append(s.Chart.panels, s.Chart.poster(s.Heading, doc.Title)) {
			texts, boxes := lettering(p, false)
			for i, a := range boxes {
				if a.Min.X < 0 || a.Min.Y < 0 || a.Max.X > p.width || a.Max.Y > p.height {
					t.Errorf("%s, %s: %q is clipped", name, s.Heading, texts[i])
				}
				for j, b := range boxes[:i] {
					if a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y {
						t.Errorf("%s, %s: %q overlaps %q", name, s.Heading, texts[i], texts[j])
					}
				}
			}
		}
	}
}

func TestAPNGNumbersWhatItCannotSpell(t *testing.T) {
	for _, test := range []struct {
		name   string
		raster bool
		want   string
	}{{"竜騎士", false, "竜騎士"}, {"竜騎士", true, "side 1"}, {"Рыцарь", true, "Рыцарь"}} {
		texts, _ := lettering(winRateChart(named(test.name)).panels[0], test.raster)
		wantAll(t, strings.Join(texts, "\n"), test.want)
	}
}
