package check

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// DefaultPrecision is the half-width of the interval of a change in a win rate, in percentage points.
const DefaultPrecision = 0.25

// Comparison is how a suite differs from another checkout of it. It never fails a check.
type Comparison struct {
	Folder    string     `json:"folder"`
	Scenarios []Compared `json:"scenarios"`
	// Tolerance is that of the earlier baseline, if it has been widened since.
	Tolerance *Tolerance `json:"earlier_tolerance,omitempty"`
}

// State is what has become of a scenario.
type State string

// An Unchanged scenario has the same text; one that PlaysAlike has not, but no encounter went differently.
// One that is Broken on either side is not compared.
const (
	Unchanged  State = "unchanged"
	PlaysAlike State = "plays alike"
	Changed    State = "changed"
	Added      State = "added"
	Removed    State = "removed"
	Broken     State = "broken"
)

// Compared is one scenario, before and after.
type Compared struct {
	File  string `json:"file"`
	State State  `json:"state"`
	// Encounters is the number played of each edition, on the same dice.
	Encounters uint64 `json:"encounters,omitempty"`
	// Changes has the figures that both editions have. Regrouped is set if either has others.
	Changes   []Change    `json:"changes,omitempty"`
	Regrouped bool        `json:"regrouped,omitempty"`
	Loosened  []Loosening `json:"loosened,omitempty"`
}

// Change is one figure, before and after.
type Change struct {
	sim.Measure
	Before     sim.Estimate `json:"before"`
	After      sim.Estimate `json:"after"`
	Difference sim.Estimate `json:"difference"`
	// Moved is set if the difference is too many standard errors from 0 to be chance, even among many figures.
	Moved bool `json:"moved"`
}

// Loosening is a figure that may now be something that it could not be before.
type Loosening struct {
	sim.Measure
	Before Limits `json:"before"`
	// After is nil if the figure has no bound left. Otherwise Line is that of one.
	After *Limits `json:"after"`
	Line  int     `json:"line,omitempty"`
}

// checkouts are the folders of a suite and of its earlier edition that correspond.
type checkouts struct{ head, base string }

// pairUp takes a checkout to be that of the enclosing repository. For a plain copy it picks, of the folders above the
// first scenario, the one from which most scenarios have counterparts.
func pairUp(base string, paths, files []string) (checkouts, error) {
	if info, err := os.Stat(base); err != nil || !info.IsDir() {
		return checkouts{}, fmt.Errorf("--against takes a folder with a checkout of the base branch, but there is no folder %s", base)
	}
	best, most := checkouts{scenarios.Identity("."), base}, 0
	for folder := scenarios.Identity(cmp.Or(append(slices.Clone(files), paths...)...)); ; folder = filepath.Dir(folder) {
		pair := checkouts{folder, base}
		matches := len(slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !exists(pair.before(file)) }))
		repository := exists(filepath.Join(folder, ".git"))
		if matches > most || matches == most && most > 0 && folder == scenarios.Identity(".") || repository && exists(filepath.Join(base, ".git")) {
			best, most = pair, matches
		}
		if repository || folder == filepath.Dir(folder) {
			break
		}
	}
	if best.head == scenarios.Identity(base) {
		return best, fmt.Errorf("--against %s is the very folder being checked; give another checkout", base)
	}
	return best, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// from gives a file's path from a folder, if it is inside it.
func from(folder, file string) (path string, inside bool) {
	path, err := filepath.Rel(scenarios.Identity(folder), scenarios.Identity(file))
	return path, err == nil && filepath.IsLocal(path)
}

func within(folder, file string) bool {
	_, inside := from(folder, file)
	return inside
}

// before is the earlier edition's name for a file; empty if it is outside the checkout.
func (c checkouts) before(file string) string {
	if path, inside := from(c.head, file); inside && scenarios.Identity(file) != c.head {
		return filepath.Join(c.base, path)
	}
	return ""
}

// gone lists the scenarios that the earlier edition has under some paths, and the suite has not.
func (c checkouts) gone(paths, files []string) (gone []string, err error) {
	var earlier, kept []string
	for _, path := range paths {
		if inner, inside := from(c.head, path); inside && exists(filepath.Join(c.base, inner)) {
			earlier = append(earlier, filepath.Join(c.base, inner))
		}
	}
	for _, file := range files {
		kept = append(kept, c.before(file))
	}
	suite, err := scenarios.Survey(earlier, append(kept, c.head)...)
	return suite.Scenarios, err
}

func (s *suite) compare(ctx context.Context, pair checkouts) error {
	s.Against = &Comparison{Folder: pair.base, Scenarios: []Compared{}}
	for i := range s.entries {
		compared, err := s.compareOne(ctx, s.Scenarios[i].File, s.entries[i].scenario, pair.before(s.Scenarios[i].File))
		if err != nil {
			return err
		}
		s.Against.Scenarios = append(s.Against.Scenarios, compared)
	}
	if s.baseline != nil {
		earlier, err := readBaseline(pair.before(s.options.Baseline), false)
		if err == nil && earlier.Tolerance.tighterThan(*s.Tolerance) {
			s.Against.Tolerance = &earlier.Tolerance
		}
	}
	gone, err := pair.gone(s.paths, s.files)
	for _, file := range gone {
		path, _ := from(pair.base, file)
		if near, inside := from(".", filepath.Join(pair.head, path)); inside {
			path = near
		}
		compared := Compared{File: path, State: Removed}
		if before, err := scenarios.Load(file); err == nil {
			compared.Loosened = loosened(before, nil)
		}
		s.Against.Scenarios = append(s.Against.Scenarios, compared)
	}
	if len(s.files) > 0 && !slices.ContainsFunc(s.Against.Scenarios, func(c Compared) bool { return c.State != Added }) {
		s.warn("", "none of these scenarios is in %s, so nothing was compared", pair.base)
	}
	return err
}

func (s *suite) compareOne(ctx context.Context, file string, after *scenarios.Scenario, earlier string) (Compared, error) {
	c := Compared{File: file, State: Broken}
	switch {
	case after == nil:
		return c, nil
	case !exists(earlier):
		c.State = Added
		return c, nil
	}
	text, err := scenarios.Open(earlier)
	if err == nil && len(after.Changes) == 0 && sameText(text, after.Source) {
		c.State = Unchanged
		return c, nil
	}
	var before *scenarios.Scenario
	if err == nil {
		before, err = text.Compile()
	}
	if err != nil {
		s.warn(file, "%s cannot be played, so there is nothing to compare with: %s", earlier, notesOf(err, earlier)[0].Message)
		return c, nil
	}
	c.Loosened = loosened(before, after.Bounds)
	options := s.options.Options
	options.Precision = cmp.Or(options.Precision, DefaultPrecision)
	if err = c.play(ctx, before, after, options); err != nil && !errors.Is(err, ctx.Err()) {
		s.warn(file, "cannot compare with %s: %v", earlier, err)
		return c, nil
	}
	return c, err
}

func sameText(a, b *scenarios.Source) bool {
	same := func(a, b scenarios.Text) bool { return bytes.Equal(a.Data, b.Data) }
	return same(a.Main, b.Main) && slices.EqualFunc(a.Included, b.Included, same)
}

func (c *Compared) play(ctx context.Context, before, after *scenarios.Scenario, options sim.Options) error {
	const beyondChance = 4
	earlier, later := keyFigures(before), keyFigures(after)
	plan := sim.Plan{Variants: []*scenarios.Scenario{before, after}}
	for _, measure := range later {
		if slices.Contains(earlier, measure) {
			difference := sim.Difference(len(plan.Measures), 1, 0)
			difference.Loose = measure.Creature != ""
			plan.Measures, plan.Contrasts = append(plan.Measures, measure), append(plan.Contrasts, difference)
		}
	}
	findings, err := sim.Play(ctx, plan, options)
	if err != nil {
		return err
	}
	c.State, c.Encounters, c.Regrouped = PlaysAlike, findings.Encounters(), len(plan.Measures) < max(len(earlier), len(later))
	for i, measure := range plan.Measures {
		c.Changes = append(c.Changes, Change{measure, findings.Mean(0, i), findings.Mean(1, i), findings.Contrast(i), findings.At(beyondChance).Contrast(i).Clear()})
		if !findings.Void(i) || c.Regrouped {
			c.State = Changed
		}
	}
	return nil
}

// loosened lists the figures of an earlier edition that some later bounds hold less tightly than its own did.
func loosened(before *scenarios.Scenario, later []scenarios.Bound) (all []Loosening) {
	// A bound that was at fault held nothing.
	claims, _ := claimsOf(before)
	for _, c := range claims {
		was, _, _ := c.tightest(before.Bounds)
		now, line, bounded := c.tightest(later)
		oldLeast, oldMost := was.Ends()
		least, most := now.Ends()
		if least >= oldLeast && most <= oldMost || slices.ContainsFunc(all, func(l Loosening) bool { return l.Measure == c.Measure }) {
			continue
		}
		loosening := Loosening{Measure: c.Measure, Before: was, Line: line}
		if bounded {
			loosening.After = &now
		}
		all = append(all, loosening)
	}
	return all
}

// tightest is what all of some bounds together allow of the claim's figure.
func (c *claim) tightest(bounds []scenarios.Bound) (limits Limits, line int, bounded bool) {
	for _, bound := range bounds {
		if !c.coveredBy(bound) {
			continue
		}
		own := limitsOf(bound)
		least, most := limits.Ends()
		if own.Min != nil && *bound.Min > least {
			limits.Min = own.Min
		}
		if own.Max != nil && *bound.Max < most {
			limits.Max = own.Max
		}
		line, bounded = bound.At.Line, true
	}
	return limits, line, bounded
}
