package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim"
)

// explorer looks for strong builds in a space that is too large to try in full.
type explorer struct {
	*track
	// tried are the legal builds that have been played, in the order that they were met, and most is their limit.
	tried []build
	known map[string]bool
	most  int
}

// climbs is how many start from whole builds, and again from pairs of abilities.
const climbs = 2

// climbLength is the encounters that decide a move, and probeLength those by which a single change is judged.
// They shrink with the last race, so that asking for less precision makes the whole search quicker.
func (t *track) climbLength() uint64 { return min(max(t.options.Enough(0)/4, firstLook), 64*firstLook) }
func (t *track) probeLength() uint64 { return min(max(t.options.Enough(0)/32, firstLook), 4*firstLook) }

// explore climbs from the creature itself and from the best of some other builds. A pair of abilities that are strong
// only together is on no slope, so it then tries pairs outright, and climbs from the best of those.
func (x *explorer) explore(ctx context.Context) error {
	starts, err := x.starts(ctx)
	if err != nil {
		return err
	}
	var best entrant
	var payWith []int
	climbFrom := func(starts []build) error {
		for _, start := range starts {
			peak, order, err := x.climb(ctx, start)
			if err != nil {
				return err
			}
			if best.build == nil || peak.winRate > best.winRate {
				best, payWith = peak, order
			}
		}
		return nil
	}
	if err := climbFrom(starts); err != nil || best.build == nil {
		return err
	}
	if starts, err = x.bestPairs(ctx, x.stripped(best.build), payWith); err != nil {
		return err
	}
	return climbFrom(starts)
}

// propose works out some builds side by side, and returns the different ones, as far as the limit lets them be tried.
func (x *explorer) propose(ctx context.Context, count int, legal func(i int) build) (builds []build, err error) {
	proposed := make([]build, count)
	err = sim.Each(ctx, count, x.options.Workers, func(i int) error {
		proposed[i] = legal(i)
		return nil
	})
	listed := map[string]bool{}
	for _, b := range proposed {
		if key := b.key(); b != nil && !listed[key] && (x.known[key] || !x.spent()) {
			if listed[key], builds = true, append(builds, b); !x.known[key] {
				x.known[key], x.tried = true, append(x.tried, b)
			}
		}
	}
	return builds, err
}

func (x *explorer) spent() bool { return len(x.tried) >= x.most }

func (x *explorer) winners(ctx context.Context, places int, builds []build) ([]entrant, error) {
	return x.run(ctx, race{places: places, length: x.climbLength(), hasty: true}, builds)
}

// starts are the creature itself, made legal, and the best among the catalog's characters and some random builds.
func (x *explorer) starts(ctx context.Context) ([]build, error) {
	const random = 48
	seeds := append([]build{x.nearest(x.own())}, x.paragons()...)
	builds, err := x.propose(ctx, len(seeds)+random, func(i int) build {
		chance := rand.New(rand.NewPCG(x.options.Seed, uint64(i)))
		if i < len(seeds) {
			return x.repair(seeds[i], chance.Perm(len(x.choices)))
		}
		return x.repair(x.scrambled(seeds[0], chance), chance.Perm(len(x.choices)))
	})
	if err != nil || builds == nil {
		return nil, err
	}
	others, err := x.winners(ctx, climbs-1, builds[1:])
	return append(builds[:1:1], buildsOf(others)...), err
}

// scrambled moves every number of a build, and gives it a few other abilities.
func (s *space) scrambled(b build, chance *rand.Rand) build {
	const reach, abilities = 3, 3
	b = s.stripped(b)
	var open []int
	for i, c := range s.choices {
		switch {
		case c.Part == rules.AbilitiesPart && c.Least < c.Most:
			open = append(open, i)
		case c.Entries == nil:
			b[i] += chance.IntN(2*reach+1) - reach
		case !c.Listed:
			b[i] = chance.IntN(c.Most + 1)
		}
	}
	for range min(abilities, len(open)) {
		b[open[chance.IntN(len(open))]]++
	}
	return s.nearest(b)
}

// probe is what one step does to a build, whether or not the outcome is legal.
type probe struct {
	step
	gain float64
}

// climb moves to the best build nearby until there is none better. It also returns the choices, the least missed first.
func (x *explorer) climb(ctx context.Context, at build) (peak entrant, payWith []int, err error) {
	// idle steps have done nothing, and barred ones could not be made legal. Neither is tried again until the climb is stuck.
	idle, barred := map[step]bool{}, map[step]bool{}
	for {
		thorough := len(idle) == 0
		probes, err := x.probe(ctx, at, idle, barred)
		if err != nil {
			return peak, nil, err
		}
		payWith = x.cheapest(at, probes)
		nearby, err := x.nearby(ctx, at, probes, payWith, barred)
		if err != nil {
			return peak, nil, err
		}
		winners, err := x.winners(ctx, 2, nearby)
		if err != nil {
			return peak, nil, err
		}
		standing, err := x.heat(ctx, []build{at}, x.climbLength())
		if err != nil {
			return peak, nil, err
		}
		switch peak = standing[0]; {
		case len(winners) > 0 && winners[0].winRate > peak.winRate:
			at = winners[0].build
		case thorough || x.spent():
			return peak, payWith, nil
		default:
			clear(idle)
		}
	}
}

// probe plays each single step from a build, and returns those that do something, the best first.
func (x *explorer) probe(ctx context.Context, at build, idle, barred map[step]bool) (probes []probe, err error) {
	const stride = 2
	builds := []build{at}
	for i, c := range x.choices {
		from, to := max(c.Least, at[i]-stride), min(c.Most, at[i]+stride)
		if c.Entries != nil {
			from, to = c.Least, c.Most
		}
		for number := from; number <= to; number++ {
			if s := (step{i, number}); number < at[i] || number > at[i] && !idle[s] && !barred[s] {
				probes, builds = append(probes, probe{step: s}), append(builds, at.with(s))
			}
		}
	}
	field, err := x.heat(ctx, builds, x.probeLength())
	if err != nil {
		return nil, err
	}
	for i := range probes {
		if probes[i].gain = field[i+1].winRate - field[0].winRate; field[i+1].form == field[0].form {
			idle[probes[i].step] = true
		}
	}
	slices.SortStableFunc(probes, func(a, b probe) int { return cmp.Compare(b.gain, a.gain) })
	return probes, nil
}

// cheapest orders the choices by what it costs to give up one step of each.
func (x *explorer) cheapest(at build, probes []probe) []int {
	order, loss := make([]int, len(at)), make([]float64, len(at))
	for i := range order {
		order[i] = i
	}
	for _, p := range probes {
		if p.to == at[p.choice]-1 {
			loss[p.choice] = -p.gain
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(loss[i], loss[j]) })
	return order
}

// nearby proposes legal builds: each good step, paid for as cheaply as can be; the most promising trades of one thing
// for another; and the best few steps together.
func (x *explorer) nearby(ctx context.Context, at build, probes []probe, payWith []int, barred map[step]bool) ([]build, error) {
	const mostGood, mostTrades, mostTogether = 40, 100, 6
	good := slices.DeleteFunc(slices.Clone(probes), func(p probe) bool { return p.gain <= 0 })
	good = good[:min(len(good), mostGood)]
	hopeless := make([]bool, len(good))
	singles, err := x.propose(ctx, len(good), func(i int) build {
		b := x.repair(at, payWith, good[i].step)
		hopeless[i] = b == nil
		return b
	})
	if err != nil {
		return nil, err
	}
	var trades [][2]probe
	var together []step
	for i, up := range good {
		if barred[up.step] = hopeless[i]; hopeless[i] {
			continue
		}
		if len(together) < mostTogether && !touches(together, up.choice) {
			together = append(together, up.step)
		}
		for _, down := range probes {
			// Giving up what does nothing is no trade: repair does that first anyway.
			if down.to < at[down.choice] && down.choice != up.choice && down.gain != 0 {
				trades = append(trades, [2]probe{up, down})
			}
		}
	}
	slices.SortStableFunc(trades, func(a, b [2]probe) int { return cmp.Compare(b[0].gain+b[1].gain, a[0].gain+a[1].gain) })
	var moves [][]step
	for _, trade := range trades[:min(len(trades), mostTrades)] {
		moves = append(moves, []step{trade[0].step, trade[1].step})
	}
	for count := 2; count <= len(together); count++ {
		moves = append(moves, together[:count])
	}
	others, err := x.propose(ctx, len(moves), func(i int) build { return x.repair(at, payWith, moves[i]...) })
	return append(singles, others...), err
}

// bestPairs tries pairs of abilities on a build that has none: each of the homebrew with every other, and the built-in
// ones with each other where both do something alone.
func (x *explorer) bestPairs(ctx context.Context, bare build, payWith []int) ([]build, error) {
	var steps []step
	for i, c := range x.choices {
		for rank := c.Least + 1; c.Part == rules.AbilitiesPart && rank <= c.Most && (rank == c.Least+1 || x.homebrew[i]); rank++ {
			steps = append(steps, step{i, rank})
		}
	}
	possible, alone := make([]bool, len(steps)), slices.Repeat([]build{bare}, len(steps)+1)
	if _, err := x.propose(ctx, len(steps), func(i int) build {
		b := x.repair(bare, payWith, steps[i])
		if possible[i] = b != nil; possible[i] {
			alone[i] = b
		}
		return b
	}); err != nil {
		return nil, err
	}
	field, err := x.heat(ctx, alone, x.probeLength())
	if err != nil {
		return nil, err
	}
	active := func(i int) bool { return field[i].form != field[len(steps)].form }
	// By the number of homebrew abilities in them, so that the limit cuts the built-in pairs first.
	var pairs [3][][]step
	for i, a := range steps {
		for j, b := range steps[:i] {
			homebrew := rules.Count(x.homebrew[a.choice]) + rules.Count(x.homebrew[b.choice])
			if a.choice != b.choice && possible[i] && possible[j] && (homebrew > 0 || active(i) && active(j)) && x.overdrawn(bare.with(a, b)) == 0 {
				pairs[homebrew] = append(pairs[homebrew], []step{a, b})
			}
		}
	}
	moves := slices.Concat(pairs[2], pairs[1], pairs[0])
	builds, err := x.propose(ctx, min(len(moves), x.most), func(i int) build { return x.repair(bare, payWith, moves[i]...) })
	if err != nil {
		return nil, err
	}
	winners, err := x.winners(ctx, climbs, builds)
	return buildsOf(winners), err
}
