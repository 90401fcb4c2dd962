package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Limits on one Job. MaxWeight is on the sizes of a contrast's weights, added up.
const (
	MaxVariants = 20_000
	MaxWeight   = 1 << 31
)

// Runner plays jobs: on this machine, as Pool does, or on many. Every Runner gives the same counts.
type Runner interface {
	// Play tells played, from any goroutine, of each further lot of encounters that it has finished, counting each variant's.
	// If the context ends first it returns the context's error, or else the counts of the start of the range.
	Play(ctx context.Context, job *Job, played func(encounters uint64)) (*Counts, error)
}

// Job is some variants to play at every index of a range, and what to count. It is plain data, and can be sent as JSON.
// The counts of a range are those of its parts, merged.
type Job struct {
	Sources  []*scenarios.Source `json:"sources"`
	Variants []JobVariant        `json:"variants"`
	Seed     uint64              `json:"seed"`
	// From is the first index, and To the one after the last.
	From uint64 `json:"from"`
	To   uint64 `json:"to"`
	// Tallies asks for the whole tally of each variant.
	Tallies   bool       `json:"tallies,omitempty"`
	Measures  []Measure  `json:"measures,omitempty"`
	Contrasts []Contrast `json:"contrasts,omitempty"`
	// Lenient allows a measure that none of the variants has, as a part of a larger job must.
	Lenient bool `json:"lenient,omitempty"`

	// scenarios and readings are by variant, once compiled. A copy of the job shares them.
	scenarios []*scenarios.Scenario
	readings  [][]Reading
}

// JobVariant is a Variant whose source is an index into Job.Sources.
type JobVariant struct {
	Source  int      `json:"source"`
	Changes []string `json:"changes,omitempty"`
	// Dice, unless it is 0, picks other dice than the job's own.
	Dice uint64 `json:"dice,omitempty"`
}

func (j *Job) seedOf(variant int) uint64 {
	if own := j.Variants[variant].Dice; own != 0 {
		return uint64(dice.Start(j.Seed, own))
	}
	return j.Seed
}

// Contrast is a weighted sum of measures, taken encounter by encounter across variants that meet the same dice.
// A paired difference, a Shapley share and an interaction are each one.
type Contrast struct {
	Terms []Term `json:"terms"`
	// Divisor divides the sum, so that the weights can be whole; 0 is 1.
	Divisor int64 `json:"divisor,omitempty"`
	// Loose keeps it out of what Options.Precision holds for.
	Loose bool `json:"-"`
}

// Term is one measure of one variant, each by its index.
type Term struct {
	Variant int   `json:"v"`
	Measure int   `json:"m,omitempty"`
	Weight  int64 `json:"w"`
}

// Difference is a measure in one variant less the same in another.
func Difference(measure, variant, base int) Contrast {
	return Contrast{Terms: []Term{{variant, measure, 1}, {base, measure, -1}}}
}

// Compile makes a job that was read from JSON ready to play. A copy made afterwards, for another range, is ready too.
func (j *Job) Compile(ctx context.Context, workers int) (err error) {
	if j.readings != nil {
		return nil
	}
	if err := j.check(); err != nil {
		return err
	}
	if j.scenarios == nil {
		variants := make([]Variant, len(j.Variants))
		for i, v := range j.Variants {
			variants[i] = Variant{j.Sources[v.Source], v.Changes}
		}
		if j.scenarios, err = Compile(ctx, variants, workers); err != nil {
			return err
		}
	}
	j.readings, err = findMeasures(j.Measures, j.scenarios, j.Lenient)
	return err
}

func (j *Job) check() error {
	if len(j.Variants) == 0 || len(j.Variants) > MaxVariants {
		return fmt.Errorf("a study plays from 1 to %d variants at once, but this one has %d", MaxVariants, len(j.Variants))
	}
	if slices.ContainsFunc(j.Variants, func(v JobVariant) bool { return v.Source < 0 || v.Source >= len(j.Sources) }) {
		return errors.New("a variant has no source")
	}
	for _, contrast := range j.Contrasts {
		var weight int64
		for _, t := range contrast.Terms {
			if t.Variant < 0 || t.Variant >= len(j.Variants) || t.Measure < 0 || t.Measure >= len(j.Measures) {
				return errors.New("a contrast names a variant or a measure that the job lacks")
			}
			if weight += max(t.Weight, -t.Weight); weight > MaxWeight || weight < 0 {
				return fmt.Errorf("the weights of a contrast can add up to %d at most", int64(MaxWeight))
			}
		}
	}
	return nil
}

// findMeasures gives the readings of each variant. A creature or an ability that only some have counts 0 in the rest.
func findMeasures(measures []Measure, variants []*scenarios.Scenario, lenient bool) ([][]Reading, error) {
	readings := make([][]Reading, len(variants))
	for _, measure := range measures {
		var absences []error
		for i, variant := range variants {
			reading, err := measure.In(variant.Roster())
			if _, absent := errors.AsType[absence](err); absent {
				absences = append(absences, err)
			} else if err != nil {
				return nil, fmt.Errorf("cannot measure %s in %s: %w", measure, variant.Name, err)
			}
			readings[i] = append(readings[i], reading)
		}
		if len(absences) == len(variants) && !lenient {
			return nil, fmt.Errorf("cannot measure %s: %w", measure, absences[0])
		}
	}
	return readings, nil
}

// Counts are what a job came to. They are integers, so they merge exactly, in any order, and can be sent as JSON.
type Counts struct {
	// Encounters is the number played of each variant.
	Encounters uint64          `json:"encounters"`
	Variants   []VariantCounts `json:"variants"`
	Contrasts  []tally.Moments `json:"contrasts,omitempty"`
}

// VariantCounts are the counts of one variant.
type VariantCounts struct {
	Tally    *tally.Tally    `json:"tally,omitempty"`
	Measures []tally.Moments `json:"measures,omitempty"`
	// Digest is the sum of a hash of each encounter's record, if the variant is in a contrast.
	// Two variants have the same one only if nothing ever went differently.
	Digest uint64 `json:"digest,omitempty"`
}

// Merge adds the counts of another range of the same job. Empty Counts take the other's for their own.
func (c *Counts) Merge(other *Counts) error {
	if c.Variants == nil {
		*c = *other
		return nil
	}
	if len(c.Contrasts) != len(other.Contrasts) || !slices.EqualFunc(c.Variants, other.Variants, VariantCounts.matches) {
		return errors.New("these counts are of different jobs")
	}
	c.Encounters += other.Encounters
	for i := range c.Variants {
		c.Variants[i].merge(&other.Variants[i])
	}
	mergeMoments(c.Contrasts, other.Contrasts)
	return nil
}

func (v VariantCounts) matches(other VariantCounts) bool {
	if len(v.Measures) != len(other.Measures) || (v.Tally == nil) != (other.Tally == nil) {
		return false
	}
	return v.Tally == nil || len(v.Tally.Columns) == len(other.Tally.Columns) && len(v.Tally.First) == len(other.Tally.First)
}

func (v *VariantCounts) merge(other *VariantCounts) {
	if v.Tally != nil {
		v.Tally.Merge(other.Tally)
	}
	mergeMoments(v.Measures, other.Measures)
	v.Digest += other.Digest
}

func mergeMoments(into, from []tally.Moments) {
	for i := range into {
		into[i].Merge(from[i])
	}
}

func (j *Job) noCounts(variant int) VariantCounts {
	counts := VariantCounts{Measures: make([]tally.Moments, len(j.Measures))}
	if j.Tallies {
		counts.Tally = tally.New(j.scenarios[variant].Roster())
	}
	return counts
}
