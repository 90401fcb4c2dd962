package check

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/sim"
)

// Format is the version of the layout of a Result in JSON.
const Format = 1

// Value is the metric of what an ability adds to the win rate of its creature's side.
const Value sim.Metric = "value"

// Count is a number of encounters. An exact figure rests on none, which is null in JSON.
type Count uint64

// MarshalJSON writes null for 0.
func (c Count) MarshalJSON() ([]byte, error) {
	if c == 0 {
		return []byte("null"), nil
	}
	return json.Marshal(uint64(c))
}

// Result is the verdict on a suite.
type Result struct {
	Format  int    `json:"format"`
	Version string `json:"version"`
	// Passed is set if every scenario passed, and there are no Errors and no Mismatches.
	Passed bool `json:"passed"`
	// Seed is nil if the figures are exact.
	Seed *uint64 `json:"seed"`
	// Cap is the most encounters that a bound could take; 0 if the figures are exact.
	Cap       Count      `json:"cap"`
	Scenarios []Scenario `json:"scenarios"`
	// Errors are faults of the suite as a whole, such as its having nothing to check.
	Errors []Note `json:"errors,omitempty"`
	// Tolerance is that of the baseline, and Mismatches are the ways in which it no longer fits the suite.
	Tolerance  *Tolerance `json:"tolerance,omitempty"`
	Mismatches []Note     `json:"mismatches,omitempty"`
	// Unplayed is the homebrew that no scenario plays.
	Unplayed []Note `json:"unplayed,omitempty"`
	Warnings []Note `json:"warnings,omitempty"`
	// Skipped are the files in the folders that are neither scenarios nor definitions.
	Skipped []string    `json:"skipped,omitempty"`
	Against *Comparison `json:"against,omitempty"`
	// Updated is the baseline to save, if that was asked for.
	Updated *Baseline `json:"-"`
}

// Scenario is the verdict on one file.
type Scenario struct {
	File   string `json:"file"`
	Name   string `json:"name,omitempty"`
	Passed bool   `json:"passed"`
	// Errors are why it could not be played.
	Errors []Note    `json:"errors,omitempty"`
	Bounds []Verdict `json:"bounds"`
	// Drift has a verdict for each figure of the baseline. In an update, Rewritten has those that changed instead.
	Drift     []Verdict `json:"drift,omitempty"`
	Rewritten []Verdict `json:"rewritten,omitempty"`
	// Played is the run behind the verdicts; nil if there are Errors.
	Played *sim.Result `json:"-"`

	fault error
}

// Limits are the least and the most that a figure may be; nil where there is no limit. Each is itself allowed.
type Limits struct {
	Min *sim.Number `json:"min"`
	Max *sim.Number `json:"max"`
}

// Ends gives an infinity for a limit that there is not.
func (l Limits) Ends() (least, most float64) {
	least, most = math.Inf(-1), math.Inf(1)
	if l.Min != nil {
		least = float64(*l.Min)
	}
	if l.Max != nil {
		most = float64(*l.Max)
	}
	return least, most
}

// Verdict is how one figure stands to its limits.
type Verdict struct {
	sim.Measure
	Limits
	// Line is that of the bound in the scenario's file; 0 if it comes from elsewhere.
	Line     int          `json:"line,omitempty"`
	Estimate sim.Estimate `json:"estimate"`
	// Encounters is how many the estimate rests on; 0 if it is exact.
	Encounters Count `json:"encounters"`
	Passed     bool  `json:"passed"`
	// Decided is false if the cap came first, so that the estimate was judged as if it were the truth.
	Decided bool `json:"decided"`
	// Unused is set on the value of an ability that was never used, which fails whatever its limits.
	// Lacking is set too if the creature does not have it.
	Unused  bool `json:"unused,omitempty"`
	Lacking bool `json:"lacking,omitempty"`
	// Saved is the baseline's figure, and Change the estimate less that.
	Saved  *sim.Number   `json:"saved,omitempty"`
	Change *sim.Estimate `json:"change,omitempty"`
}

// Note is a message about a place. File may be empty, and Line 0.
type Note struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

// noteAt falls back on a file where the place is in none, as that of a --set is.
func noteAt(at source.Place, file, message string) Note {
	if at.File == nil || at.Line == 0 {
		return Note{File: file, Message: message}
	}
	return Note{at.File.Name, at.Line, message}
}

func notesOf(err error, file string) (notes []Note) {
	problems, placed := errors.AsType[*source.Problems](err)
	if !placed {
		return []Note{{File: file, Message: err.Error()}}
	}
	for _, fault := range problems.Faults {
		notes = append(notes, noteAt(fault.At, file, fault.Message))
	}
	return notes
}

// Verdicts are those on its bounds, and then those on drift.
func (s *Scenario) Verdicts() []Verdict { return slices.Concat(s.Bounds, s.Drift) }

// Err is the bad input that the check met, with every fault in full; nil if there was none.
func (r *Result) Err() error {
	var faults []error
	for _, scenario := range r.Scenarios {
		faults = append(faults, scenario.fault)
	}
	for _, note := range r.Errors {
		faults = append(faults, errors.New(note.Message))
	}
	return errors.Join(faults...)
}
