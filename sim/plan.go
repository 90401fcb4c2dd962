package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// Plan is what a study wants played and counted. Every variant meets the same dice.
//
// Options.Precision holds for the win rates of Results and for each contrast of rates that is not Loose; or, if the plan
// has no such contrast, for each measure that is a rate.
type Plan struct {
	Variants []*scenarios.Scenario
	// Results asks for a whole Result of each variant.
	Results bool
	// Measures are taken of every variant.
	Measures  []Measure
	Contrasts []Contrast
	// Dice, if set, has a number for each variant, and only those with the same number meet the same dice.
	Dice []uint64

	// changes has, for each variant set Against another, the first of the contrasts that do so.
	changes map[int]int
}

// Solver works a scenario out exactly. It may be called from several goroutines at once.
type Solver interface {
	// Solve gives the mean of each reading and, if it is asked for, the whole result.
	Solve(ctx context.Context, scenario *scenarios.Scenario, readings []Reading, whole bool) (means []float64, result *Result, err error)
}

// Play carries a plan out: by sampling, or exactly if the options have a Solver.
func Play(ctx context.Context, plan Plan, options Options) (*Findings, error) {
	findings, err := play(ctx, plan, options)
	if err != nil {
		return nil, err
	}
	return findings, nil
}

// play is Play, but returns what was found before an interruption too.
func play(ctx context.Context, plan Plan, options Options) (*Findings, error) {
	f := &Findings{job: plan.job(), changes: plan.changes, options: options, counts: &Counts{}, z: z95}
	f.job.Seed = options.Seed
	if err := options.Check(); err != nil {
		return nil, err
	}
	if err := f.job.Compile(ctx, options.Workers); err != nil {
		return nil, err
	}
	if options.Solver != nil {
		return f, f.solve(ctx)
	}
	count := options.Encounters
	if count == 0 {
		if err := f.extend(ctx, f.pilot()); err != nil {
			return f, err
		}
		count = f.needed(cmp.Or(options.Precision, DefaultPrecision) / 100)
	}
	return f, f.PlayUpTo(ctx, count)
}

func (p Plan) job() Job {
	job := Job{Tallies: p.Results, Measures: p.Measures, Contrasts: p.Contrasts, scenarios: p.Variants}
	places := map[*scenarios.Source]int{}
	for i, variant := range p.Variants {
		if _, listed := places[variant.Source]; !listed {
			places[variant.Source], job.Sources = len(job.Sources), append(job.Sources, variant.Source)
		}
		job.Variants = append(job.Variants, JobVariant{Source: places[variant.Source], Changes: variant.Changes})
		if p.Dice != nil {
			job.Variants[i].Dice = p.Dice[i]
		}
	}
	return job
}

func (f *Findings) solve(ctx context.Context) error {
	variants := len(f.job.Variants)
	f.solved, f.results = make([][]float64, variants), make([]*Result, variants)
	// One solution may take a third of a gigabyte, so few are under way at once.
	const atOnce = 2
	solved := f.options.Reporter(0, uint64(variants))
	return Each(ctx, variants, min(threads(f.options.Workers), atOnce), func(i int) (err error) {
		defer solved(1)
		f.solved[i], f.results[i], err = f.options.Solver.Solve(ctx, f.job.scenarios[i], f.job.readings[i], f.job.Tallies)
		return err
	})
}

// PlayUpTo plays on until each variant has had so many encounters in all. It does nothing to exact findings.
func (f *Findings) PlayUpTo(ctx context.Context, encounters uint64) error {
	if f.Exact() {
		return nil
	}
	if err := f.extend(ctx, encounters); err != nil {
		return err
	}
	return f.lookFurther(ctx)
}

func (f *Findings) extend(ctx context.Context, encounters uint64) error {
	done, variants := f.Encounters(), uint64(len(f.job.Variants))
	if encounters <= done {
		return nil
	}
	job, runner := f.job, f.options.Runner
	job.From, job.To = f.options.First+done, f.options.First+encounters
	if runner == nil {
		runner = Pool{f.options.Workers}
	}
	counts, err := runner.Play(ctx, &job, f.options.Reporter(done*variants, encounters*variants))
	if err == nil {
		err = f.counts.Merge(counts)
	}
	if err == nil && f.Encounters() != encounters && !f.options.Sliced {
		return cmp.Or(ctx.Err(), fmt.Errorf("the runner played %d of %d encounters", f.Encounters(), encounters))
	}
	return err
}

// lookFurther tells a change that does nothing from one that seldom does anything. Where the variants of a contrast have
// not yet differed in a short run, it plays them on, only to see whether they ever do.
func (f *Findings) lookFurther(ctx context.Context) error {
	const times, enough, budget = 100, 200_000, 2_000_000
	f.void = make([]bool, len(f.job.Contrasts))
	var plan Plan
	var suspects []int
	places := map[int]int{}
	for i, contrast := range f.job.Contrasts {
		if f.void[i] = f.counts.cancels(i, contrast); !f.void[i] {
			continue
		}
		terms := slices.Clone(contrast.Terms)
		for t, term := range terms {
			if _, listed := places[term.Variant]; !listed {
				places[term.Variant], plan.Variants = len(plan.Variants), append(plan.Variants, f.job.scenarios[term.Variant])
			}
			terms[t].Variant = places[term.Variant]
		}
		suspects, plan.Contrasts = append(suspects, i), append(plan.Contrasts, Contrast{Terms: terms})
	}
	if len(plan.Variants) == 0 || f.options.Sliced {
		return nil
	}
	plan.Measures = f.job.Measures
	job, limit := plan.job(), min(times*f.Encounters(), enough, budget/uint64(len(plan.Variants)))
	job.Seed, job.From, job.To = f.options.Seed, f.options.First+f.Encounters(), f.options.First+limit
	if job.To <= job.From {
		return nil
	}
	job.readings = make([][]Reading, len(places))
	for variant, place := range places {
		job.readings[place], job.Variants[place].Dice = f.job.readings[variant], f.job.Variants[variant].Dice
	}
	// The look is short, so it is taken here whoever plays the study.
	counts, err := Pool{f.options.Workers}.Play(ctx, &job, nil)
	if err != nil {
		return err
	}
	for i, suspect := range suspects {
		f.void[suspect] = counts.cancels(i, plan.Contrasts[i])
	}
	return nil
}

// cancels reports whether a contrast has always been 0 because its variants, which offset each other, played out alike.
func (c *Counts) cancels(i int, contrast Contrast) bool {
	sums := map[int]uint64{}
	for _, term := range contrast.Terms {
		sums[term.Measure] += uint64(term.Weight) * c.Variants[term.Variant].Digest
	}
	for _, sum := range sums {
		if sum != 0 {
			return false
		}
	}
	return c.Contrasts[i].NonZero == 0
}
