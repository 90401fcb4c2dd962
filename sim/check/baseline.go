package check

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// BaselineFormat is the version of the layout of a Baseline.
const BaselineFormat = 1

// Baseline is the saved figures of a suite.
type Baseline struct {
	Format    int       `json:"format"`
	Tolerance Tolerance `json:"tolerance"`
	// Scenarios go by their paths from the baseline's folder, and their figures by the written form of a sim.Measure.
	Scenarios map[string]map[string]sim.Number `json:"scenarios"`

	path string
}

// Tolerance is how far a figure may drift: a rate by Points, and a mean by Percent of itself.
type Tolerance struct {
	Points  sim.Number `json:"points"`
	Percent sim.Number `json:"percent"`
}

// The tolerance of a new baseline, and the least that any can have.
var (
	DefaultTolerance = Tolerance{Points: 2, Percent: 5}
	MinTolerance     = Tolerance{Points: 0.5, Percent: 1}
)

func (t Tolerance) or(other Tolerance) Tolerance {
	return Tolerance{cmp.Or(t.Points, other.Points), cmp.Or(t.Percent, other.Percent)}
}

func (t Tolerance) tighterThan(other Tolerance) bool {
	return t.Points < other.Points || t.Percent < other.Percent
}

// String gives it in words.
func (t Tolerance) String() string {
	return fmt.Sprintf("%v points for a rate and %v%% for a mean", t.Points, t.Percent)
}

func (t Tolerance) check() error {
	if t.tighterThan(MinTolerance) || t.Points > 100 || t.Percent > 100 {
		return fmt.Errorf("a tolerance is from %v to 100 points for rates, and from %v to 100 percent for means", MinTolerance.Points, MinTolerance.Percent)
	}
	return nil
}

// around is how far a figure may be from what was saved. A mean below 2 is allowed as much as a mean of 2.
func (t Tolerance) around(metric sim.Metric, saved sim.Number) sim.Number {
	if metric.IsRate() {
		return t.Points / 100
	}
	return max(saved, 2) * t.Percent / 100
}

// encounters is the count at which a saved rate's standard error is a twentieth of its tolerance, or less.
func (t Tolerance) encounters() uint64 {
	const atDefault = 250_000
	scale := float64(min(t.Points/DefaultTolerance.Points, t.Percent/DefaultTolerance.Percent, 2))
	return uint64(math.Round(atDefault / (scale * scale)))
}

// readBaseline gives an empty baseline for a file that does not exist, if it may be a new one.
func readBaseline(path string, mayBeNew bool) (*Baseline, error) {
	blank := &Baseline{BaselineFormat, DefaultTolerance, map[string]map[string]sim.Number{}, path}
	file, err := os.Open(path)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && mayBeNew:
		return blank, nil
	case missing:
		return nil, fmt.Errorf("there is no baseline %s; add --update to write it", path)
	case err != nil:
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	defer file.Close()
	const maxSize = 64 << 20
	data, err := io.ReadAll(io.LimitReader(file, maxSize))
	if err != nil {
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	b := &Baseline{path: path}
	// The decoder's own message could quote a file that is not ours.
	err = json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), b)
	switch {
	case len(data) == 0 && mayBeNew:
		return blank, nil
	case b.Format > BaselineFormat:
		return nil, fmt.Errorf("%s is a baseline of format %d, and this Steelyard reads only format %d", path, b.Format, BaselineFormat)
	case err != nil || b.Format != BaselineFormat || b.Scenarios == nil:
		return nil, fmt.Errorf("%s is not a baseline, or is damaged, as by a merge conflict; restore it, or delete it and use --update", path)
	}
	if err := b.Tolerance.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// key is the same wherever the check is run from. A bundled scenario goes by its name.
func (b *Baseline) key(file string) string {
	if info, err := os.Stat(file); err != nil || info.IsDir() {
		if _, bundled := scenarios.Example(file); bundled {
			return file
		}
	}
	if path, err := filepath.Rel(b.folder(), scenarios.Identity(file)); err == nil {
		file = path
	}
	return filepath.ToSlash(file)
}

func (b *Baseline) folder() string { return scenarios.Identity(filepath.Dir(b.path)) }

// claims bounds each figure of a scenario by its saved value. It also says how the two no longer match.
func (b *Baseline) claims(file string, scenario *scenarios.Scenario, tolerance Tolerance) (claims []*claim, mismatch string) {
	saved, known := b.Scenarios[b.key(file)]
	if !known {
		return nil, "the baseline does not have this scenario"
	}
	left := maps.Clone(saved)
	var added, faults []string
	for _, measure := range keyFigures(scenario) {
		if figure, known := saved[measure.String()]; known {
			claims = append(claims, &claim{Verdict: drift(measure, figure, tolerance)})
		} else {
			added = append(added, measure.String())
		}
		delete(left, measure.String())
	}
	if added != nil {
		faults = append(faults, "lacks "+some(added))
	}
	if len(left) > 0 {
		faults = append(faults, "still has "+some(slices.Sorted(maps.Keys(left))))
	}
	if faults != nil {
		mismatch = "the sides or their members have changed, so the baseline " + strings.Join(faults, ", and ")
	}
	return claims, mismatch
}

func some(names []string) string {
	const shown = 3
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}

func drift(measure sim.Measure, saved sim.Number, tolerance Tolerance) Verdict {
	allowed := tolerance.around(measure.Metric, saved)
	return Verdict{Measure: measure, Limits: Limits{new(saved - allowed), new(saved + allowed)}, Saved: &saved}
}

// slack is how far a saved figure may be from the truth: an update keeps one that is within it, so that a diff shows
// what happened and not how the dice fell.
func (b *Baseline) slack(metric sim.Metric, saved sim.Number) sim.Number {
	return b.Tolerance.around(metric, saved) / 4
}

// change is how far a figure has moved. Its interval allows for the error of the saved one too.
func (b *Baseline) change(v Verdict) *sim.Estimate {
	slack := b.slack(v.Metric, *v.Saved)
	return &sim.Estimate{Value: v.Estimate.Value - *v.Saved, Low: v.Estimate.Low - *v.Saved - slack, High: v.Estimate.High - *v.Saved + slack}
}

// stale lists the saved scenarios that are gone. One that is only outside the paths being checked is not.
func (b *Baseline) stale(paths, files []string) (keys []string) {
	unseen := maps.Clone(b.Scenarios)
	for _, file := range files {
		delete(unseen, b.key(file))
	}
	for _, key := range slices.Sorted(maps.Keys(unseen)) {
		file := filepath.Join(b.folder(), filepath.FromSlash(key))
		_, err := os.Stat(file)
		_, bundled := scenarios.Example(key)
		if !bundled && (err != nil || slices.ContainsFunc(paths, func(path string) bool { return within(path, file) })) {
			keys = append(keys, key)
		}
	}
	return keys
}

// measure gives the figures to save of a scenario, and those that they change.
func (b *Baseline) measure(ctx context.Context, file string, scenario *scenarios.Scenario, options sim.Options) (figures map[string]sim.Number, rewritten []Verdict, err error) {
	plan := sim.Plan{Variants: []*scenarios.Scenario{scenario}, Measures: keyFigures(scenario)}
	// A later check on the same seed must not meet the very dice that the figures were saved from.
	options.Encounters, options.First = b.Tolerance.encounters(), sim.FreshDice
	findings, err := sim.Play(ctx, plan, options)
	if err != nil {
		return nil, nil, err
	}
	old, figures := b.Scenarios[b.key(file)], map[string]sim.Number{}
	for i, measure := range plan.Measures {
		name, estimate := measure.String(), findings.Mean(0, i)
		saved, known := old[name]
		if known && math.Abs(float64(estimate.Value-saved)) <= float64(b.slack(measure.Metric, saved)) {
			figures[name] = saved
			continue
		}
		steps := 100.0
		if measure.Metric.IsRate() {
			steps = 1000
		}
		if figures[name] = sim.Number(math.Round(float64(estimate.Value)*steps) / steps); known {
			v := Verdict{Measure: measure, Saved: &saved, Estimate: estimate, Encounters: Count(findings.Encounters()), Passed: true, Decided: true}
			v.Change = b.change(v)
			rewritten = append(rewritten, v)
		}
	}
	return figures, rewritten, nil
}
