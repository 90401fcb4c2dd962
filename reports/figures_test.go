package reports

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

func TestRatesShowEarnedDigits(t *testing.T) {
	for want, rate := range map[string]sim.Estimate{
		"62.7% (62.6 to 62.8)":          between(0.62712, 0.62617, 0.62807),
		"62.71% (62.70 to 62.72)":       between(0.62712, 0.62702, 0.62722),
		"63% (53 to 72)":                between(0.63, 0.5322, 0.7182),
		"1.4% (0.8 to 2.3)":             between(0.014, 0.0084, 0.0234),
		"98.6% (97.7 to 99.2)":          between(0.986, 0.9766, 0.9916),
		"10% (0.4 to 40)":               between(0.1, 0.004, 0.4),
		"0.00010% (0.00002 to 0.00057)": between(1e-6, 1.77e-7, 5.66e-6),
		"0% (0 to 0.38)":                between(0, 1e-20, 0.003827),
		"100% (21 to 100)":              between(1, 0.2065, 1-1e-16),
		"12.5%":                         between(0.125, 0.125, 0.125),
		"99.999999%":                    between(1-1e-8, 1-1e-8, 1-1e-8),
	} {
		if got := rateCell(rate).String(); got != want {
			t.Errorf("%v is shown as %s, want %s", rate, got, want)
		}
	}
}

func TestMeansShowEarnedDigits(t *testing.T) {
	for want, mean := range map[string]sim.Estimate{
		"4.52 (4.49 to 4.55)":       between(4.5213, 4.4913, 4.5513),
		"1.4 (0.6 to 2.2)":          between(1.4, 0.6, 2.2),
		"14 (8 to 20)":              between(14, 8, 20),
		"23,500 (23,200 to 23,800)": between(23456, 23156, 23756),
		"0.10 (0.00 to 0.20)":       between(0.1, -0.001, 0.201),
		"-120 (-130 to -110)":       between(-120, -130, -110),
		"0.01 (-1.0 to 1.0)":        between(0.01, -0.99, 1.01),
		"20":                        between(20, 20, 20),
		"0":                         {},
	} {
		if got := meanCell(mean).String(); got != want {
			t.Errorf("%v is shown as %s, want %s", mean, got, want)
		}
	}
}

func TestOnlyNeverAndAlwaysLookLikeIt(t *testing.T) {
	for n := uint64(10); n <= 1e10; n *= 10 {
		for _, k := range []uint64{1, 2, 7, n / 3, n / 2, n - 7, n - 1} {
			rate := wilson(k, n)
			shown := rateCell(rate).String()
			figures := strings.FieldsFunc(shown, func(r rune) bool { return strings.ContainsRune("%() to", r) })
			for i, truth := range []sim.Number{rate.Value, rate.Low, rate.High} {
				got, err := strconv.ParseFloat(figures[i], 64)
				if err != nil || got <= 0 || got >= 100 || math.Abs(got/100-float64(truth)) > float64(rate.High-rate.Low)/3 {
					t.Errorf("%d in %d is shown as %s", k, n, shown)
				}
			}
		}
	}
}
