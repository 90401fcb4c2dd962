// Package check is a balance gate. It holds a suite of scenarios to the bounds that they expect and to a saved
// baseline, and compares them with an earlier edition.
//
// Each scenario is played only until its bounds are decided, with a stated [Risk] of a wrong verdict.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Options say what to check a suite against.
type Options struct {
	// Options.Encounters is the cap (0 is DefaultCap), and the count of a comparison. Options.Precision is that of a
	// comparison (0 is DefaultPrecision). Options.Progress counts scenarios.
	sim.Options
	// Changes, each PATH=VALUE, are made to every scenario.
	Changes []string
	// Baseline names a file of saved figures. Update asks for Result.Updated in place of a check for drift.
	Baseline string
	Update   bool
	// Tolerance, where it is not 0, replaces the baseline's own.
	Tolerance Tolerance
	// Against names a folder with an earlier edition of the suite.
	Against string
}

// suite is one check under way.
type suite struct {
	Result
	options      Options
	paths, files []string
	// entries go with Result.Scenarios.
	entries  []entry
	baseline *Baseline
}

// entry is a scenario and what is claimed of it. The scenario is nil if its file is broken.
type entry struct {
	scenario      *scenarios.Scenario
	bounds, drift []*claim
	// saved are its figures for an updated baseline.
	saved map[string]sim.Number
}

// Run checks the scenarios in some files and folders. A broken scenario is no error of Run's, so that it hides no
// other's verdicts: see [Result.Err].
func Run(ctx context.Context, paths []string, options Options) (*Result, error) {
	s := &suite{Result: Result{Format: Format, Version: sim.Version, Scenarios: []Scenario{}}, options: options, paths: paths}
	s.options.Progress = nil
	if options.Solver == nil {
		s.Seed = &options.Seed
	}
	if err := cmp.Or(options.Check(), s.openBaseline()); err != nil {
		return nil, err
	}
	found, err := scenarios.Survey(paths, options.Baseline, options.Against)
	if err != nil {
		return nil, err
	}
	s.files, s.Skipped = found.Scenarios, found.Others
	var pair checkouts
	if options.Against != "" {
		if pair, err = pairUp(options.Against, paths, s.files); err != nil {
			return nil, err
		}
	}
	if err := s.load(ctx); err != nil {
		return nil, err
	}
	s.matchBaseline()
	if err := s.judgeAll(ctx, options.Progress); err != nil {
		return nil, err
	}
	for i, e := range s.entries {
		s.gather(e, s.Scenarios[i])
	}
	if options.Against != "" {
		if err := s.compare(ctx, pair); err != nil {
			return nil, err
		}
	}
	s.listUnplayed(found.Shared)
	s.conclude()
	return &s.Result, nil
}

func (s *suite) warn(file, format string, args ...any) {
	s.Warnings = append(s.Warnings, Note{File: file, Message: fmt.Sprintf(format, args...)})
}

func (s *suite) openBaseline() (err error) {
	switch o := s.options; {
	case o.Baseline == "" && (o.Update || o.Tolerance != Tolerance{}):
		return errors.New("--update and the tolerances are for a baseline; name its file with --baseline")
	case o.Baseline == "":
		return nil
	case o.Update && len(o.Changes) > 0:
		return errors.New("a baseline is of the files as they are, so --update takes no --set")
	}
	if s.baseline, err = readBaseline(s.options.Baseline, s.options.Update); err != nil {
		return err
	}
	saved := s.baseline.Tolerance
	s.Tolerance = new(s.options.Tolerance.or(saved))
	if s.options.Update {
		s.baseline.Tolerance = *s.Tolerance
	} else if s.Tolerance.tighterThan(saved) {
		s.warn(s.options.Baseline, "its figures were saved for a wider tolerance, so they may be too rough for this one; add --update once")
	}
	return s.Tolerance.check()
}

func (s *suite) load(ctx context.Context) error {
	s.entries, s.Scenarios = make([]entry, len(s.files)), make([]Scenario, len(s.files))
	return sim.Each(ctx, len(s.files), s.options.Workers, func(i int) error {
		s.Scenarios[i] = Scenario{File: s.files[i], Bounds: []Verdict{}}
		scenario, err := scenarios.Load(s.files[i], s.options.Changes...)
		var bounds []*claim
		if err == nil {
			bounds, err = claimsOf(scenario)
		}
		if err != nil {
			s.Scenarios[i].breaks(err)
			return nil
		}
		s.entries[i], s.Scenarios[i].Name = entry{scenario: scenario, bounds: bounds}, scenario.Name
		return nil
	})
}

func (s *Scenario) breaks(err error) { s.fault, s.Errors = err, notesOf(err, s.File) }

func (s *suite) matchBaseline() {
	if s.baseline == nil {
		return
	}
	const remedy = "; if that is meant, run again with --update"
	for i, file := range s.files {
		if e := &s.entries[i]; e.scenario != nil && !s.options.Update {
			var mismatch string
			if e.drift, mismatch = s.baseline.claims(file, e.scenario, *s.Tolerance); mismatch != "" {
				s.Mismatches = append(s.Mismatches, Note{File: file, Message: mismatch + remedy})
			}
		}
	}
	for _, key := range s.baseline.stale(s.paths, s.files) {
		if s.options.Update {
			delete(s.baseline.Scenarios, key)
		} else {
			s.Mismatches = append(s.Mismatches, Note{File: s.options.Baseline, Message: "the baseline has the scenario " + key + ", which is gone" + remedy})
		}
	}
}

func (s *suite) judgeAll(ctx context.Context, progress func(done, total uint64)) error {
	claims, limit := 0, cmp.Or(s.options.Encounters, DefaultCap)
	for _, e := range s.entries {
		claims += len(e.bounds) + len(e.drift)
	}
	if s.options.Solver == nil {
		s.Cap = Count(limit)
	}
	j, atOnce := judge{newSchedule(limit, claims), s.options.Options}, cmp.Or(s.options.Workers, runtime.GOMAXPROCS(0))
	if j.options.Solver != nil {
		atOnce = 1
	} else if j.options.Runner == nil {
		j.options.Runner = &sharedPool{workers: atOnce, scenarios: len(s.entries)}
	}
	var reporting sync.Mutex
	var done uint64
	return sim.Each(ctx, len(s.entries), atOnce, func(i int) error {
		if s.entries[i].scenario == nil {
			return nil
		}
		if err := s.judgeOne(ctx, j, &s.entries[i], &s.Scenarios[i]); err != nil {
			s.Scenarios[i].breaks(fmt.Errorf("%s: %w", s.files[i], err))
		}
		reporting.Lock()
		defer reporting.Unlock()
		if done++; progress != nil {
			progress(done, uint64(len(s.entries)))
		}
		return nil
	})
}

func (s *suite) judgeOne(ctx context.Context, j judge, e *entry, result *Scenario) error {
	figures := slices.DeleteFunc(slices.Concat(e.bounds, e.drift), func(c *claim) bool { return c.Metric == Value })
	played, err := j.figures(ctx, e.scenario, figures)
	if err != nil {
		return err
	}
	for _, c := range e.bounds {
		if c.Metric == Value {
			if err := j.value(ctx, c); err != nil {
				return err
			}
		}
		result.Bounds = append(result.Bounds, c.Verdict)
	}
	for _, c := range e.drift {
		c.Change = s.baseline.change(c.Verdict)
		result.Drift = append(result.Drift, c.Verdict)
	}
	if s.options.Update {
		if e.saved, result.Rewritten, err = s.baseline.measure(ctx, result.File, e.scenario, j.options); err != nil {
			return err
		}
	}
	result.Played = played
	result.Passed = !slices.ContainsFunc(result.Verdicts(), func(v Verdict) bool { return !v.Passed })
	return nil
}

// gather takes what one scenario adds to the suite's baseline and warnings.
func (s *suite) gather(e entry, result Scenario) {
	if result.Played == nil {
		return
	}
	if e.saved != nil {
		s.baseline.Scenarios[s.baseline.key(result.File)] = e.saved
	}
	for _, warning := range e.scenario.Warnings {
		if note := noteAt(warning.At, result.File, warning.Message); !slices.Contains(s.Warnings, note) {
			s.Warnings = append(s.Warnings, note)
		}
	}
	for _, warning := range result.Played.Warnings {
		s.warn(result.File, "%s", warning)
	}
	if len(e.bounds) == 0 && s.baseline == nil {
		s.warn(result.File, "it has no `expect`, so nothing bounds its results")
	}
}

func (s *suite) listUnplayed(shared []scenarios.Definition) {
	var all []scenarios.Definition
	for _, e := range s.entries {
		if e.scenario != nil {
			all = append(all, e.scenario.Homebrew...)
		}
	}
	type identity struct{ file, kind, name string }
	files, done := map[string]string{}, map[identity]bool{}
	identify := func(d scenarios.Definition) identity {
		name := d.Name.At.File.Name
		if files[name] == "" {
			files[name] = scenarios.Identity(name)
		}
		return identity{files[name], d.Kind, d.Name.Text}
	}
	for _, d := range all {
		done[identify(d)] = done[identify(d)] || d.Played
	}
	for _, d := range append(all, shared...) {
		if !done[identify(d)] {
			done[identify(d)] = true
			s.Unplayed = append(s.Unplayed, noteAt(d.Name.At, "", fmt.Sprintf("no scenario plays the %s %s", d.Kind, d.Name.Text)))
		}
	}
}

func (s *suite) conclude() {
	fails := func(message string) { s.Errors = append(s.Errors, Note{Message: "nothing to check: " + message}) }
	switch {
	case len(s.files) == 0:
		fails("there is no scenario in " + strings.Join(s.paths, ", "))
	case s.baseline != nil:
	case slices.ContainsFunc(s.entries, func(e entry) bool { return e.scenario == nil || len(e.bounds) > 0 }):
	// A suite that never had bounds can still be compared. One that has lost them all must not pass for it.
	case s.Against != nil && !slices.ContainsFunc(s.Against.Scenarios, func(c Compared) bool { return c.Loosened != nil }) &&
		slices.ContainsFunc(s.Against.Scenarios, func(c Compared) bool { return c.State != Added }):
	default:
		fails("no scenario has an `expect`, as in expect: [{metric: win_rate, side: red, min: 45%, max: 55%}], and there is no --baseline")
	}
	if s.options.Update && s.Errors == nil {
		s.Updated = s.baseline
	}
	s.Passed = s.Errors == nil && s.Mismatches == nil && !slices.ContainsFunc(s.Scenarios, func(one Scenario) bool { return !one.Passed })
}
