// Package search finds the strongest legal builds of a creature against some opponents.
//
// It knows no rule for builds. A game says what there is to choose ([rules.Designer]), and a build is legal if it
// compiles with nothing unmet, just as for validate. A small space is raced in full; a large one is explored by
// climbing. The winners are then measured again, on dice that had no part in picking them.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Limits and defaults. The precisions are in percentage points; a day has a coarser one, as it takes longer to play.
const (
	DefaultTop, MaxTop             = 5, 50
	DefaultBuilds, MaxBuilds       = 20_000, 200_000
	MaxOpponents                   = 20
	DefaultPrecision, DayPrecision = 0.25, 0.5
)

// Request says whose build to search for, and what is open. Whatever it leaves out stays as the scenario has it.
type Request struct {
	Source  *scenarios.Source
	Changes []string
	// Creature is on the Side, or else on the first that fields it. With no name, it is the scenario's first.
	Creature, Side string
	// Against are entries of a side, such as `goblin x3`. Each in turn takes the place of all other sides, and a
	// build is scored by its mean win rate.
	Against []string

	// Vary are the parts that are open; nil is all but gear.
	Vary []rules.BuildPart
	// Abilities, unless nil, are the only ones offered beside its own. It must have those in Keep, and none in Without.
	Abilities, Keep, Without []string
	// Gear is offered beside its own.
	Gear []string
	// Level sets its level. Budget bounds the game's currency for builds, and Picks the ranks of its abilities.
	Level, Budget, Picks *int

	// Top is the number of builds to report, and Builds the most to try; 0 is the default.
	Top, Builds int
}

// Run searches. Options.Encounters or Options.Precision sets the length of the last race and of the measurement after it.
// With a Solver, that measurement is exact; the search itself always samples.
func Run(ctx context.Context, request Request, options sim.Options) (*Result, error) {
	request.Top, request.Builds = cmp.Or(request.Top, DefaultTop), cmp.Or(request.Builds, DefaultBuilds)
	if err := errors.Join(request.check(), options.Check()); err != nil {
		return nil, err
	}
	r := &Result{Warnings: []string{}}
	final, err := r.prepare(request, options)
	if err != nil {
		return nil, err
	}
	finalists, err := r.shortlist(ctx, &track{space: final.space, options: final.options, opponents: final.opponents}, request)
	if err != nil {
		return nil, err
	}
	winners, err := final.run(ctx, race{places: request.Top, length: final.options.Enough(0), alike: 1}, finalists)
	if err != nil {
		return nil, err
	}
	if len(winners) == 0 {
		return nil, fmt.Errorf("no legal build of %s was found: %s", r.Creature, cmp.Or(final.judge(final.nearest(final.own())).why, "none can be played"))
	}
	builds := buildsOf(winners)
	if err := final.tidy(ctx, builds); err != nil {
		return nil, err
	}
	// Two may have come to the same.
	for i := len(builds) - 1; i > 0; i-- {
		if slices.ContainsFunc(builds[:i], func(b build) bool { return final.kind(b) == final.kind(builds[i]) }) {
			builds = slices.Delete(builds, i, i+1)
		}
	}
	if err := r.measure(ctx, final, builds); err != nil {
		return nil, err
	}
	return r, nil
}

func (q Request) check() error {
	switch {
	case q.Top < 1 || q.Top > MaxTop:
		return fmt.Errorf("a search reports from 1 to %d builds", MaxTop)
	case q.Builds < 1 || q.Builds > MaxBuilds:
		return fmt.Errorf("a search tries from 1 to %d builds", MaxBuilds)
	case len(q.Against) > MaxOpponents:
		return fmt.Errorf("a search can have %d opponents at most", MaxOpponents)
	case q.Picks != nil && *q.Picks < 0:
		return errors.New("the number of picks cannot be below 0")
	}
	return nil
}

// prepare finds the creature, its opponents and its choices, and returns the track for the last race.
func (r *Result) prepare(request Request, options sim.Options) (*track, error) {
	changes, err := request.staging()
	if err != nil {
		return nil, err
	}
	subject, err := request.Source.Subject(request.Creature, request.Side, changes...)
	if err != nil {
		return nil, err
	}
	if request.Level != nil {
		if subject.Scenario.System == "d20" {
			return nil, errors.New("d20 has no levels; bound the sum of the skills with --budget")
		}
		changes = append(changes, subject.Change("level", fmt.Sprint(*request.Level)))
		if subject, err = request.Source.Subject(subject.Creature, subject.Side, changes...); err != nil {
			return nil, err
		}
	}
	editions, err := request.Source.Editions(changes...)
	if err != nil {
		return nil, err
	}
	t := &track{options: options, rehearsed: true}
	if t.space, err = newSpace(editions, subject, request); err != nil {
		return nil, err
	}
	if request.Level != nil && slices.ContainsFunc(t.allowances, func(a Allowance) bool { return a.What == t.design.Currency }) {
		return nil, fmt.Errorf("%s is no pc, so its level limits nothing; give its %s with --budget", subject.Creature, t.design.Currency)
	}
	r.describe(subject)
	if r.Limits, err = t.limits(); err != nil {
		return nil, err
	}
	if t.options.Precision = cmp.Or(options.Precision, DefaultPrecision); r.Day {
		t.options.Precision = cmp.Or(options.Precision, DayPrecision)
	}
	for _, written := range request.Against {
		entry, err := editions.Entry(written)
		if err != nil {
			return nil, err
		}
		if _, err := editions.Compile(append(subject.Against(entry), scenarios.Unrehearsed)...); err != nil {
			return nil, err
		}
		t.opponents, r.Opponents = append(t.opponents, subject.Against(entry)), append(r.Opponents, entry)
	}
	if t.opponents == nil {
		t.opponents, r.Opponents = [][]string{nil}, []string{subject.Opponents()}
	}
	return t, nil
}

// staging settles the Creature, and returns the changes with any that put it on the field.
func (q *Request) staging() ([]string, error) {
	editions, err := q.Source.Editions(q.Changes...)
	if err != nil {
		return nil, err
	}
	fielded := editions.Fielded()
	if q.Creature == "" && q.Side == "" && fielded != nil {
		q.Creature = fielded[0]
	}
	switch onField := q.Creature == "" && fielded != nil || slices.ContainsFunc(fielded, source.Word{Text: q.Creature}.Is); {
	case onField && q.Against != nil && editions.IsDay():
		return nil, errors.New("the opponents of a day are its foes, so it takes no --against; change them with --set")
	case onField || q.Against == nil && fielded != nil:
		return slices.Clone(q.Changes), nil
	case q.Creature == "" || q.Against == nil:
		return nil, fmt.Errorf("%s has no sides, so say whom to build with --creature, and against whom with --against", q.Source.Main.Name)
	}
	var entries [2]string
	for i, written := range []string{q.Creature, q.Against[0]} {
		if entries[i], err = editions.Entry(written); err != nil {
			return nil, err
		}
	}
	return slices.Concat(q.Changes, scenarios.Duel([2]string{"build", "foes"}, entries)), nil
}

// shortlist finds the builds that are worth the last race.
func (r *Result) shortlist(ctx context.Context, t *track, request Request) ([]build, error) {
	x := &explorer{track: t, known: map[string]bool{}, most: request.Builds}
	all := t.all(request.Builds)
	var err error
	if r.Exhaustive = all != nil; r.Exhaustive {
		_, err = x.propose(ctx, len(all), func(i int) build {
			if !t.legal(all[i]) {
				return nil
			}
			return all[i]
		})
	} else {
		err = x.explore(ctx)
		r.CutShort = x.spent()
	}
	// So few can all be rehearsed.
	const few = 200
	if r.Tried = len(x.tried); err != nil || r.Exhaustive && r.Tried <= few {
		return x.tried, err
	}
	const perPlace, spare = 3, 15
	finalists, err := t.run(ctx, race{places: perPlace*request.Top + spare, length: t.climbLength(), hasty: !r.Exhaustive, alike: perPlace}, x.tried)
	return buildsOf(finalists), err
}
