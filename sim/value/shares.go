package value

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// subset is some of the valued abilities, as bits by index.
type subset uint64

// only is the creature's abilities when it has just some of the valued ones. Its own keep their order, which decides
// what an attack carries first, and candidates follow. Of two ranks of one ability, it has the higher.
func (s *scales) only(some subset) []scenarios.Holding {
	var taken []scenarios.Holding
	for i, held := range s.valued {
		outranked := slices.ContainsFunc(taken, func(other scenarios.Holding) bool { return held.Rivals(other) && other.Rank() > held.Rank() })
		if some>>i&1 != 0 && !outranked {
			taken = scenarios.Taking(taken, held)
		}
	}
	list := s.Abilities
	for _, held := range taken {
		list = scenarios.Taking(list, held)
	}
	return scenarios.Leaving(list, scenarios.Leaving(s.valued, taken...)...)
}

func (s *scales) all() subset { return 1<<len(s.valued) - 1 }

// shares finds the Shapley shares, what each ability does alone, and the pairs.
func (s *scales) shares() error {
	k := len(s.valued)
	if k == 0 {
		return nil
	}
	p, options := s.newPlan(s.deciding()), s.options
	variants := map[subset]int{}
	of := func(some subset) int {
		if _, listed := variants[some]; !listed {
			variants[some] = p.holding(s.only(some))
		}
		return variants[some]
	}
	var shares, alone []int
	var pairs []pairing
	for i := range k {
		alone = append(alone, p.difference(0, of(1<<i), of(0), true))
		for j := range i {
			both := of(1<<i | 1<<j)
			pairs = append(pairs, pairing{j, i, p.difference(0, both, of(0), true), p.sum(0, signed([]int{both, of(0)}, of(1<<i), of(1<<j)), 1, true)})
		}
		if k <= MaxSubsets {
			shares = append(shares, p.judge(shapleyWeights(k, i, of)))
		}
	}
	total := p.difference(0, of(s.all()), of(0), true)
	if k > MaxSubsets {
		options = s.rough()
	}
	findings, err := p.play(options)
	if err != nil {
		return err
	}
	for i := range k {
		s.found.Abilities[i].Alone = findings.Contrast(alone[i])
	}
	if s.reportPairs(findings, pairs); k > MaxSubsets {
		return s.sampleShares()
	}
	for i := range k {
		s.found.Abilities[i].Shapley = findings.Contrast(shares[i])
	}
	s.found.Total = findings.Contrast(total)
	return nil
}

// shapleyWeights gives ability i of k its share (Shapley, 1953): what it adds to each subset of the others, weighted
// by 1 / (k·C(k-1, size)).
func shapleyWeights(k, i int, variant func(subset) int) (weights map[int]int64, divisor int64) {
	// Each such denominator divides the least common multiple of 1 to MaxSubsets.
	const multiple = 2520
	weights = map[int]int64{}
	for some := range subset(1) << k {
		if some>>i&1 == 0 {
			weight := int64(multiple / (k * combin.Binomial(k-1, bits.OnesCount64(uint64(some)))))
			weights[variant(some|1<<i)] += weight
			weights[variant(some)] -= weight
		}
	}
	return weights, multiple
}

// pairing is two valued abilities, and the indexes of their contrasts.
type pairing struct{ first, second, together, synergy int }

func (s *scales) reportPairs(findings *sim.Findings, pairs []pairing) {
	for _, pair := range pairs {
		// Bonferroni's allowance: among all the pairs, one is called clear by chance 1 time in 20 at most.
		strict := findings.At(sim.ZFor(0.025, len(pairs)))
		s.found.Pairs = append(s.found.Pairs, Pair{[2]Named{named(s.valued[pair.first]), named(s.valued[pair.second])},
			findings.Contrast(pair.together), findings.Contrast(pair.synergy), strict.Contrast(pair.synergy).Clear()})
	}
}

// sampleShares estimates the shares from random orders of picking (Castro, Gómez and Tejada, 2009), each with its
// reverse, which cancels all that the abilities do to each other in twos. Each such couple plays its own block of
// encounters, so the scatter between blocks holds both the luck of the orders and that of the dice.
func (s *scales) sampleShares() error {
	const fewest, most, encountersEach = 16, 128, 2_000
	k, n := len(s.valued), *s.basis.Encounters
	blocks := min(max(n/encountersEach, fewest), most, n)
	// added has a row for each ability, and a last for their total.
	added, sizes := make([][]float64, k+1), make([]float64, blocks)
	shuffler := rand.New(rand.NewPCG(s.options.Seed, s.options.First))
	for block := range blocks {
		from, to := n*block/blocks, n*(block+1)/blocks
		means, err := s.playOrder(shuffler.Perm(k), from, to)
		if err != nil {
			return err
		}
		for i, mean := range means {
			added[i] = append(added[i], mean)
		}
		if sizes[block] = float64(to - from); s.options.Progress != nil {
			s.options.Progress(to, n)
		}
	}
	for i := range k {
		ability := &s.found.Abilities[i]
		if !ability.NoEffect || slices.ContainsFunc(added[i], func(mean float64) bool { return mean != 0 }) {
			ability.Shapley = acrossBlocks(added[i], sizes, float64(n))
		}
	}
	s.found.Total, s.found.Orders = acrossBlocks(added[k], sizes, float64(n)), 2*int(blocks)
	return nil
}

// playOrder gives the mean of what each ability adds when they are picked in an order and in its reverse, and then their total.
func (s *scales) playOrder(order []int, from, to uint64) (means []float64, err error) {
	p := s.newPlan(s.yardsticks[:1])
	steps := make([][2][]int, len(order))
	for range 2 {
		had, before := subset(0), p.holding(s.only(0))
		for _, i := range order {
			had |= 1 << i
			after := p.holding(s.only(had))
			steps[i], before = [2][]int{append(steps[i][0], after), append(steps[i][1], before)}, after
		}
		slices.Reverse(order)
	}
	for _, step := range steps {
		p.sum(0, signed(step[0], step[1]...), 2, false)
	}
	if p.difference(0, p.holding(s.only(s.all())), p.holding(s.only(0)), false); p.err != nil {
		return nil, p.err
	}
	job := &sim.Job{Sources: []*scenarios.Source{s.source}, Measures: p.measures(), Contrasts: p.contrasts,
		Seed: s.options.Seed, From: s.options.First + from, To: s.options.First + to}
	for _, changes := range p.variants {
		job.Variants = append(job.Variants, sim.JobVariant{Changes: s.variant(changes).Changes})
	}
	counts, err := cmp.Or[sim.Runner](s.options.Runner, sim.Pool{Workers: s.options.Workers}).Play(s.ctx, job, func(uint64) {})
	if err != nil {
		return nil, err
	}
	for i, sums := range counts.Contrasts {
		mean, _ := sums.Describe(counts.Encounters)
		means = append(means, mean/float64(p.contrasts[i].Divisor))
	}
	return means, nil
}

// acrossBlocks is Student's interval for the mean of independent blocks, of n encounters in all. It is never
// narrower than the bound on something that was not seen in any of them.
func acrossBlocks(means, sizes []float64, n float64) sim.Estimate {
	const unseen = 3.84
	mean, spread, blocks := stat.Mean(means, sizes), unseen/n, float64(len(means))
	if blocks > 1 {
		spread = max(spread, distuv.StudentsT{Sigma: 1, Nu: blocks - 1}.Quantile(0.975)*stat.StdDev(means, nil)/math.Sqrt(blocks))
	}
	return sim.Around(mean, spread)
}
