// Package matrix plays a round robin of creatures, and finds their ratings, counters, cycles and Nash mix.
package matrix

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Limits and defaults. DefaultPrecision is in percentage points.
const (
	MaxCreatures     = 200
	MaxCycles        = 20
	DefaultPrecision = 0.5
)

// Request says who takes part. The duels keep the scenario's house rules, scene, distance and limit on rounds.
type Request struct {
	Source  *scenarios.Source
	Changes []string
	// Creatures are entries of a side, such as `ogre` or `goblin x3`. With none, they are all that the scenario
	// defines or fields, or else the bestiary.
	Creatures []string
	// Bestiary adds every built-in creature.
	Bestiary bool
}

var sides = [2]string{"one", "other"}

// Run plays every creature against every other, each pair on dice of its own.
func Run(ctx context.Context, request Request, options sim.Options) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	editions, err := request.Source.Editions(request.Changes...)
	if err != nil {
		return nil, err
	}
	r := &Result{System: editions.System(), FromDay: editions.IsDay(), Warnings: []string{}, Strategies: map[string]string{}}
	names, err := r.enrol(editions, request)
	if err != nil {
		return nil, err
	}
	// Some pair is sure to be near even, so no pilot could save anything.
	options.Encounters = options.Enough(DefaultPrecision)
	board, err := r.play(ctx, editions, names, options)
	if err != nil {
		return nil, err
	}
	if err := r.analyse(names, board, options.Seed); err != nil {
		return nil, err
	}
	final := scenarios.Duel(sides, [2]string{r.Creatures[0].Name, r.Creatures[1].Name})
	r.Final = sim.Variant{Source: request.Source, Changes: slices.Concat(request.Changes, final)}
	return r, nil
}

// enrol lists those who take part. One that was not asked for by name is left out if it cannot fight.
func (r *Result) enrol(editions *scenarios.Editions, request Request) (names []string, err error) {
	var others []string
	if request.Creatures == nil {
		others = slices.Concat(editions.Own(scenarios.Creatures), editions.Fielded())
	}
	if request.Bestiary || request.Creatures == nil && others == nil {
		others = append(others, editions.Catalog().Creatures.Names()...)
	}
	warned := map[string]bool{}
	for i, written := range slices.Concat(request.Creatures, others) {
		name, err := editions.Entry(written)
		if err != nil {
			return nil, err
		}
		if slices.Contains(names, name) {
			continue
		}
		if len(names) == MaxCreatures {
			return nil, fmt.Errorf("a matrix can have %d creatures at most; name those to compare", MaxCreatures)
		}
		mirror, err := editions.Compile(append(scenarios.Duel(sides, [2]string{name, name}), scenarios.Unrehearsed)...)
		if faults, ok := errors.AsType[*source.Problems](err); ok && i >= len(request.Creatures) {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s is left out: %s.", name, faults.Faults[0].Message))
			continue
		} else if err != nil {
			return nil, err
		}
		for _, warning := range mirror.Warnings {
			if !warned[warning.Message] {
				warned[warning.Message], r.Warnings = true, append(r.Warnings, fmt.Sprintf("%s: %s", warning.At, warning.Message))
			}
		}
		r.Strategies[name] = mirror.Fight.Combatants[0].Plays.Text
		names, r.Scenario, r.HouseRules = append(names, name), mirror.Name, sim.HouseRulesOf(mirror)
	}
	if len(names) < 2 {
		return nil, errors.New("a matrix needs two creatures or more; name some, or add the built-in ones with --bestiary")
	}
	return names, nil
}

// play fills in the Duels, a batch at a time so that few are compiled at once.
func (r *Result) play(ctx context.Context, editions *scenarios.Editions, names []string, options sim.Options) (scoreboard, error) {
	const batchSize = 256
	var pairs [][2]int
	for i := range names {
		for j := i + 1; j < len(names); j++ {
			pairs = append(pairs, [2]int{i, j})
		}
	}
	board, progress := newScoreboard(len(names)), options.Progress
	for batch := range slices.Chunk(pairs, batchSize) {
		before := uint64(len(r.Duels))
		if progress != nil {
			options.Progress = func(done, _ uint64) { progress(before*options.Encounters+done, uint64(len(pairs))*options.Encounters) }
		}
		plan := sim.Plan{Variants: make([]*scenarios.Scenario, len(batch)), Dice: make([]uint64, len(batch)),
			Measures: []sim.Measure{{Metric: sim.WinRate, Side: sides[0]}, {Metric: sim.WinRate, Side: sides[1]}, {Metric: sim.DrawRate}}}
		err := sim.Each(ctx, len(batch), options.Workers, func(k int) (err error) {
			plan.Dice[k] = before + uint64(k)
			plan.Variants[k], err = editions.Compile(scenarios.Duel(sides, [2]string{names[batch[k][0]], names[batch[k][1]]})...)
			return err
		})
		if err != nil {
			return board, err
		}
		findings, err := sim.Play(ctx, plan, options)
		if err != nil {
			return board, err
		}
		r.Basis = findings.Basis()
		for k, pair := range batch {
			duel := newDuel(names[pair[0]], names[pair[1]], findings.Mean(k, 0), findings.Mean(k, 1), findings.Mean(k, 2))
			r.Duels = append(r.Duels, duel)
			board.set(pair[0], pair[1], float64(duel.Score.Value), duel.variance(findings.Encounters()))
		}
	}
	return board, nil
}

// newDuel takes the score as the mean of winning and of not losing. So its interval is Wilson's if there are no draws,
// and a little wider than it need be if there are.
func newDuel(creature, opponent string, wins, losses, draws sim.Estimate) Duel {
	score := sim.Estimate{Value: (wins.Value + 1 - losses.Value) / 2, Low: (wins.Low + 1 - losses.High) / 2, High: (wins.High + 1 - losses.Low) / 2}
	return Duel{creature, opponent, score, wins, losses, draws}
}

// variance is that of the score after some encounters; 0 for none, as it is then exact. One imagined win and one
// imagined loss keep an outcome that was never seen from being taken as impossible.
func (d Duel) variance(encounters uint64) float64 {
	if encounters == 0 {
		return 0
	}
	n := float64(encounters)
	wins, losses := (float64(d.WinRate.Value)*n+1)/(n+2), (float64(d.LossRate.Value)*n+1)/(n+2)
	return (wins + losses - (wins-losses)*(wins-losses)) / (4 * n)
}

// warnOfDraws warns of the duels that were seldom decided.
func (r *Result) warnOfDraws() {
	drawn := slices.DeleteFunc(slices.Clone(r.Duels), func(d Duel) bool { return d.DrawRate.Value <= even })
	if len(drawn) > 0 {
		worst := slices.MaxFunc(drawn, func(a, b Duel) int { return cmp.Compare(a.DrawRate.Value, b.DrawRate.Value) })
		r.Warnings = append(r.Warnings, fmt.Sprintf("In %d of the %d pairs most duels are drawn, as between %s and %s. Those pairs score near 50%%, though they may be far from a fair fight.",
			len(drawn), len(r.Duels), worst.Creature, worst.Opponent))
	}
}
