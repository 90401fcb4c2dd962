package search

import (
	"fmt"
	"slices"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// memo remembers what has been worked out, for any number of goroutines.
type memo[T any] struct{ known sync.Map }

func (m *memo[T]) of(key string, work func() T) T {
	if value, known := m.known.Load(key); known {
		return value.(T)
	}
	value := work()
	m.known.Store(key, value)
	return value
}

// verdict is what the rules for builds, and the budget, make of a build.
type verdict struct {
	// excess is 0 for a legal build. Otherwise it is lower for one that is nearer to being legal.
	excess int
	// why is the first thing wrong.
	why string
}

// A rule that is broken counts for more than any overspending, and a stat block that cannot be compiled for more again.
const brokenRule, unplayable = 1 << 10, 1 << 30

func (s *space) compile(block *source.Node) (*rules.Creature, error) {
	c := s.editions.Compiler()
	// What a build summons has no bearing on its cost, and compiling that would take as long as the build itself.
	c.Enlist = func(*rules.Compiler, source.Word) *rules.Creature { return nil }
	return c.Creature(source.Field{Name: s.subject.Block().Name, Value: block}), c.Problems.Err()
}

func (s *space) legal(b build) bool { return s.overdrawn(b) == 0 && s.judge(b).excess == 0 }

// judge compiles the build, as validate does. It knows no rule itself.
func (s *space) judge(b build) verdict {
	return s.verdicts.of(b.key(), func() verdict {
		built, err := s.compile(s.block(b))
		if err != nil {
			return verdict{unplayable, err.Error()}
		}
		v, unexplained := verdict{excess: s.overdrawn(b)}, len(built.Unmet)
		for _, a := range s.allowances {
			if spent := s.spent(b, a.What); spent > a.Most {
				v.why = fmt.Sprintf("%s has %d %s, but may have %d", built.Name, spent, a.What, a.Most)
			}
		}
		for _, line := range built.Ledger {
			if line.Limited && line.Spent > line.Limit && unexplained > 0 {
				v.excess, unexplained = v.excess+line.Spent-line.Limit, unexplained-1
			}
			if line.What == s.design.Currency && s.budget != nil && line.Spent > *s.budget {
				v.excess, v.why = v.excess+line.Spent-*s.budget, fmt.Sprintf("%s has %s of %d, but the budget is %d", built.Name, line.What, line.Spent, *s.budget)
			}
		}
		if v.excess += brokenRule * unexplained; built.Unmet != nil {
			v.why = built.Unmet[0].Message
		}
		return v
	})
}

// overdrawn is how far a build goes past the allowances.
func (s *space) overdrawn(b build) (excess int) {
	for _, a := range s.allowances {
		excess += max(s.spent(b, a.What)-a.Most, 0)
	}
	return excess
}

// limits are the allowances that bear on what is open, and what the book or the budget allows of the currency.
func (s *space) limits() ([]Allowance, error) {
	limits := []Allowance{}
	built, _ := s.compile(s.block(s.own()))
	for _, line := range built.Ledger {
		if line.What != s.design.Currency {
			continue
		}
		if limits = []Allowance{{line.What, line.Limit}}; s.budget == nil {
			break
		}
		if limits[0].Most = *s.budget; *s.budget > line.Limit {
			return nil, fmt.Errorf("the budget of %d is more than the %d that the book allows %s (%s); raise its level with --level", *s.budget, line.Limit, built.Name, line.What)
		}
	}
	for _, a := range s.allowances {
		if slices.ContainsFunc(s.choices, func(c rules.Choice) bool { return c.Purse == a.What && c.Least < c.Most }) {
			limits = append(limits, a)
		}
	}
	return limits, nil
}

// repair makes a build legal without touching the choices that some steps made. It gives up what comes first among the
// choices to pay with, and failing that learns a skill, which some rules ask for. It returns nil if that is not enough.
func (s *space) repair(b build, payWith []int, made ...step) build {
	b = b.with(made...)
	var moves []step
	for _, by := range []int{-1, +1} {
		for _, i := range payWith {
			if c := &s.choices[i]; !touches(made, i) && (by < 0 || c.Part == rules.SkillsPart && c.Listed) {
				moves = append(moves, step{i, by})
			}
		}
	}
	for excess := s.judge(b).excess; excess > 0; {
		before := excess
		for _, move := range moves {
			// Only a broken rule can be mended by taking more.
			if move.to > 0 && excess < brokenRule || excess == unplayable {
				break
			}
			if c, to := &s.choices[move.choice], b[move.choice]+move.to; to >= c.Least && to <= c.Most {
				if next := b.with(step{move.choice, to}); s.judge(next).excess < excess {
					b, excess = next, s.judge(next).excess
					break
				}
			}
		}
		if excess == before {
			return nil
		}
	}
	return b
}

func touches(steps []step, choice int) bool {
	return slices.ContainsFunc(steps, func(s step) bool { return s.choice == choice })
}
