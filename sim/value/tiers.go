package value

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// TierPrecision is that of a tier list, in percentage points, unless the options give a precision or a count.
const TierPrecision = 0.25

// entrant is an ability on its way into a tier list.
type entrant struct {
	Entry
	held scenarios.Holding
	// variance is that of the contrast which decides how long it is played.
	variance float64
}

// tiers adds each valued and each built-in ability, alone, to the creature less the valued ones.
func (s *scales) tiers() error {
	base := s.only(0)
	tiers := &Tiers{Base: []Named{}, Entries: []Entry{}, Skipped: []Skipped{}}
	for _, held := range base {
		tiers.Base = append(tiers.Base, named(held))
	}
	var entrants []*entrant
	for i, held := range slices.Concat(s.valued, s.BuiltIn()) {
		valued := i < len(s.valued)
		if slices.ContainsFunc(s.valued[:min(i, len(s.valued))], func(other scenarios.Holding) bool { return named(other) == named(held) }) {
			continue
		}
		if why := s.barred(base, held, valued); why != "" {
			tiers.Skipped = append(tiers.Skipped, Skipped{named(held), why})
		} else {
			entrants = append(entrants, &entrant{Entry: Entry{Named: named(held), Valued: valued, Book: charge(s.bookCurrency(), held)}, held: held})
		}
	}
	if err := s.race(base, entrants); err != nil {
		return err
	}
	for _, e := range entrants {
		tiers.Entries = append(tiers.Entries, e.Entry)
	}
	tiers.rank(s.yardsticks[0])
	s.found.Tiers = tiers
	return nil
}

// barred says why the creature cannot take an ability, if it cannot. One that was asked for may break a requirement.
func (s *scales) barred(base []scenarios.Holding, held scenarios.Holding, valued bool) string {
	loadout, err := s.With(scenarios.Taking(base, held))
	if problems, faulty := errors.AsType[*source.Problems](err); faulty {
		return problems.Faults[0].Message
	}
	if slices.ContainsFunc(loadout.Dropped, held.Same) {
		return "needs another of the valued abilities"
	}
	if lacks := held.Lacks(loadout.Built); len(lacks) > 0 && !valued {
		return "needs " + strings.Join(lacks, " and ")
	}
	return ""
}

// race values the entrants. Most need far fewer encounters than the noisiest does, so a first look sorts them into
// heats of like variance.
func (s *scales) race(base []scenarios.Holding, entrants []*entrant) error {
	// A slight variance is one that a pilot alone would settle.
	const firstLook, spread, slight = 4_000, 1.5, 0.01
	if s.options.Encounters != 0 || s.options.Solver != nil {
		return s.heat(base, entrants, s.options)
	}
	options := s.options
	options.Encounters = firstLook
	if err := s.heat(base, entrants, options); err != nil {
		return err
	}
	options.Encounters, options.Precision = 0, cmp.Or(options.Precision, TierPrecision)
	waiting := slices.DeleteFunc(slices.Clone(entrants), func(e *entrant) bool { return e.Tier == NoEffect })
	slices.SortStableFunc(waiting, func(a, b *entrant) int { return cmp.Compare(b.variance, a.variance) })
	for len(waiting) > 0 {
		size := 1
		for size < len(waiting) && (waiting[size].variance+slight)*spread >= waiting[0].variance {
			size++
		}
		if err := s.heat(base, waiting[:size], options); err != nil {
			return err
		}
		waiting = waiting[size:]
	}
	return nil
}

func (s *scales) heat(base []scenarios.Holding, entrants []*entrant, options sim.Options) error {
	p := s.newPlan(s.deciding())
	bare := p.holding(base)
	var contrasts []int
	for _, e := range entrants {
		contrasts = append(contrasts, p.judge(signed([]int{p.holding(scenarios.Taking(base, e.held))}, p.holding(scenarios.Leaving(base, e.held))), 1))
	}
	findings, err := p.play(options)
	if err != nil {
		return err
	}
	for i, e := range entrants {
		// An amount's contrast follows that of the win rate.
		e.Value, e.variance, e.Tier = findings.Contrast(contrasts[i]), findings.Variance(contrasts[i]+1-len(p.yardsticks)), ""
		if findings.Void(contrasts[i]) {
			e.Tier = NoEffect
		}
	}
	if wins := slices.Index(p.yardsticks, s.yardsticks[s.wins]); wins >= 0 && s.bare == nil {
		s.bare = new(p.mean(findings, bare, wins))
	}
	return nil
}

// bands are shares of the built-in abilities that clearly help: S is the best tenth, A the next fifth, and so on.
var bands = []struct {
	tier Tier
	upTo float64
}{{S, 0.1}, {A, 0.3}, {B, 0.5}, {C, 0.75}}

// rank sorts the entries, and gives each its place and its tier.
func (t *Tiers) rank(by Yardstick) {
	// merit is an entry's value, turned so that more is better.
	merit := func(e Entry) sim.Estimate {
		if by.Better < 0 {
			return e.Value.TakenFrom(0)
		}
		return e.Value
	}
	count := func(holds func(Entry) bool) (n int) {
		for _, e := range t.Entries {
			n += rules.Count(holds(e))
		}
		return n
	}
	slices.SortStableFunc(t.Entries, func(a, b Entry) int { return cmp.Compare(merit(b).Value, merit(a).Value) })
	helpful := func(e Entry) bool { return !e.Homebrew && merit(e).Low > 0 }
	for i := range t.Entries {
		e, own := &t.Entries[i], merit(t.Entries[i])
		e.Place = 1 + count(func(other Entry) bool { return merit(other).Value > own.Value })
		e.Best = 1 + count(func(other Entry) bool { return merit(other).Low > own.High })
		e.Worst = max(e.Place, count(func(other Entry) bool { return merit(other).High > own.Low }))
		switch {
		case own == sim.Estimate{}:
			e.Tier = NoEffect
		case own.High < 0:
			e.Tier = Harmful
		case own.Low <= 0:
			e.Tier = Unclear
		default:
			ahead := count(func(other Entry) bool { return helpful(other) && merit(other).Value > own.Value })
			e.Tier = bandOf(float64(ahead) / float64(max(count(helpful), 1)))
		}
	}
}

// bandOf is the tier of an ability that has some share of the helpful built-in ones ahead of it.
func bandOf(ahead float64) Tier {
	for _, band := range bands {
		if ahead < band.upTo {
			return band.tier
		}
	}
	return D
}
