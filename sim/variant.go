package sim

import (
	"context"
	"slices"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// Variant is a scenario with some changes of the form PATH=VALUE.
// A value is any YAML, so a change can replace a list of abilities, a side or a whole creature.
type Variant struct {
	Source  *scenarios.Source
	Changes []string
}

// VariantOf is a scenario with some further changes.
func VariantOf(base *scenarios.Scenario, changes ...string) Variant {
	return Variant{base.Source, slices.Concat(base.Changes, changes)}
}

// Compile compiles variants side by side; 0 workers is one for each processor.
// Unless it is interrupted, its error is a *VariantError for the first variant that has one.
func Compile(ctx context.Context, variants []Variant, workers int) ([]*scenarios.Scenario, error) {
	compilers := map[*scenarios.Source]compiler{}
	for _, variant := range variants {
		if compilers[variant.Source] == nil {
			compilers[variant.Source] = compilerOf(variant, variants)
		}
	}
	compiled := make([]*scenarios.Scenario, len(variants))
	err := Each(ctx, len(variants), workers, func(i int) (err error) {
		if compiled[i], err = compilers[variants[i].Source](variants[i].Changes...); err != nil {
			return &VariantError{i, err}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return compiled, nil
}

// VariantError is why a variant, by its index, cannot be compiled.
type VariantError struct {
	Variant int
	error
}

// Unwrap gives the faults found.
func (e *VariantError) Unwrap() error { return e.error }

type compiler func(changes ...string) (*scenarios.Scenario, error)

// compilerOf reads a source only once for all its variants, with the changes that they all start with.
func compilerOf(first Variant, all []Variant) compiler {
	shared, count := first.Changes, 0
	for _, variant := range all {
		if variant.Source == first.Source {
			for count++; len(shared) > len(variant.Changes) || !slices.Equal(shared, variant.Changes[:len(shared)]); {
				shared = shared[:len(shared)-1]
			}
		}
	}
	if count > 1 {
		// The shared changes may be at fault only for want of the rest.
		if editions, err := first.Source.Editions(shared...); err == nil {
			return func(changes ...string) (*scenarios.Scenario, error) {
				return editions.Compile(changes[len(shared):]...)
			}
		}
	}
	return first.Source.Compile
}
