package matrix

import (
	"cmp"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/sim"
)

// Result is what a round robin came to. A score is a share of the points, where a win is 1 and a draw a half.
type Result struct {
	sim.Basis
	Scenario   string        `json:"scenario"`
	System     string        `json:"system"`
	HouseRules []sim.Setting `json:"house_rules"`
	// FromDay is set if the scenario is an adventuring day. Its creatures duel all the same, each fresh.
	FromDay bool `json:"from_day"`
	// Creatures are in order of rating, the best first.
	Creatures []Creature `json:"creatures"`
	// Duels has each pair once, with the better rated as its Creature, in the order of Creatures.
	Duels []Duel `json:"duels"`
	// Counters are the duels that the worse rated clearly wins, seen from its side, the greatest surprise first.
	Counters []Counter `json:"counters"`
	// Cycles are the strongest of the CycleCount found.
	Cycles     []Cycle  `json:"cycles"`
	CycleCount int      `json:"cycle_count"`
	Warnings   []string `json:"warnings"`
	// Strategies has the one that each creature played, by the creature's name.
	Strategies map[string]string `json:"strategies"`
	// Final is the duel between the two best.
	Final sim.Variant `json:"-"`
}

// Creature is how one entrant fared.
type Creature struct {
	Name string `json:"name"`
	// Rating is 0 on average. A lead of 400 stands for odds of ten to one.
	Rating sim.Estimate `json:"rating"`
	// Score is its mean over all opponents.
	Score sim.Estimate `json:"score"`
	// NashShare is how often a perfect player would pick it, not knowing the other's pick.
	NashShare sim.Estimate `json:"nash_share"`
	// WorstOpponent is the one against whom it scored least.
	WorstOpponent string `json:"worst_opponent"`
	// Beats and LosesTo count the opponents against whom the outcome is clear.
	Beats   int `json:"beats"`
	LosesTo int `json:"loses_to"`
}

// Duel is one pair, from the side of its Creature.
type Duel struct {
	Creature string       `json:"creature"`
	Opponent string       `json:"opponent"`
	Score    sim.Estimate `json:"score"`
	WinRate  sim.Estimate `json:"win_rate"`
	LossRate sim.Estimate `json:"loss_rate"`
	DrawRate sim.Estimate `json:"draw_rate"`
}

// Counter is a duel that goes against the ratings.
type Counter struct {
	Duel
	// Expected is the score that the ratings foretell.
	Expected sim.Number `json:"expected"`
}

// Cycle is three duels, in each of which the Creature clearly beats the Creature of the next.
type Cycle [3]Duel

func (d Duel) reversed() Duel {
	return newDuel(d.Opponent, d.Creature, d.LossRate, d.WinRate, d.DrawRate)
}

// Between is the duel of two different Creatures, by their indexes, from the side of the first.
func (r *Result) Between(i, j int) Duel {
	if i > j {
		return r.Between(j, i).reversed()
	}
	return r.Duels[i*len(r.Creatures)-i*(i+1)/2+j-i-1]
}

// analyse takes the Duels in the order of names, and leaves all in the order of rating.
func (r *Result) analyse(names []string, board scoreboard, seed uint64) error {
	ratings, standardErrors, err := board.rate()
	if err != nil {
		return err
	}
	mix, err := nash(board.score)
	if err != nil {
		return err
	}
	low, high, err := board.nashRange(mix, seed)
	if err != nil {
		return err
	}
	n, beats := len(names), board.clearWins()
	r.Creatures = make([]Creature, n)
	order := make([]int, n)
	for i, name := range names {
		c := Creature{Name: name, Rating: around(ratings[i], standardErrors[i]),
			NashShare: sim.Estimate{Value: sim.Number(mix[i]), Low: sim.Number(low[i]), High: sim.Number(high[i])}}
		total, variance, worst := 0.0, 0.0, math.Inf(1)
		for j := range names {
			if score := board.score.At(i, j); j != i {
				if total, variance = total+score, variance+board.variance.At(i, j); score < worst {
					worst, c.WorstOpponent = score, names[j]
				}
			}
			if beats(i, j) {
				c.Beats++
			} else if beats(j, i) {
				c.LosesTo++
			}
		}
		c.Score = around(total/float64(n-1), math.Sqrt(variance)/float64(n-1))
		c.Score.Low, c.Score.High = max(c.Score.Low, 0), min(c.Score.High, 1)
		r.Creatures[i], order[i] = c, i
	}
	r.Counters, r.Cycles = []Counter{}, []Cycle{}
	cycles := board.cycles()
	for _, c := range cycles[:min(len(cycles), MaxCycles)] {
		r.Cycles = append(r.Cycles, Cycle{r.Between(c[0], c[1]), r.Between(c[1], c[2]), r.Between(c[2], c[0])})
	}
	r.CycleCount = len(cycles)

	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(ratings[j], ratings[i]) })
	var ranked []Creature
	var duels []Duel
	for place, i := range order {
		ranked = append(ranked, r.Creatures[i])
		for _, j := range order[place+1:] {
			if duels = append(duels, r.Between(i, j)); beats(j, i) && ratings[j] < ratings[i] {
				r.Counters = append(r.Counters, Counter{r.Between(j, i), sim.Number(expected((ratings[j] - ratings[i]) / eloScale))})
			}
		}
	}
	slices.SortStableFunc(r.Counters, func(a, b Counter) int { return cmp.Compare(b.Score.Value-b.Expected, a.Score.Value-a.Expected) })
	r.Creatures, r.Duels = ranked, duels
	r.warnOfDraws()
	return nil
}

func around(value, standardError float64) sim.Estimate {
	return sim.Around(value, sim.Z95()*standardError)
}
