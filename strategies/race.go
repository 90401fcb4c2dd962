package strategies

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules"
)

// maxOptions is the most options in one race.
const maxOptions = 32

// race finds the best of some options by playing each on the same dice as the first, and comparing pair by pair.
// Options that fall behind drop out, so that the budget goes to those that might win. It does not allocate.
type race struct {
	options int
	// budget is in the units of a play's cost, and batch is the fewest pairs between two looks at the standings.
	budget, batch int
	// evidence is how many standard errors ahead of the first option the winner has to be. One that is doubt
	// standard errors short of the pace for that drops out.
	evidence, doubt float64
	// fine is a standard error of the mean gain that is too small to go on for.
	fine float64
}

// runner sums the differences between an option's scores and those of the first.
type runner struct {
	option       int
	sum, squares float64
}

// spread is the standard error of the sum of some pairs. All sums are whole numbers, and the conversion forbids a
// fused multiply and add, so every machine decides alike.
func (r runner) spread(pairs int) float64 {
	n := float64(pairs)
	return math.Sqrt(max(r.squares-float64(r.sum*r.sum/n), 1) * n / max(n-1, 1))
}

// run returns the winner, which is 0 unless another is far enough ahead, and whether any option made a difference.
func (r race) run(play func(option, number int) (score, cost int)) (winner int, mattered bool) {
	var room [maxOptions]runner
	field := room[:r.options-1]
	for i := range field {
		field[i].option = i + 1
	}
	for pairs, spent := 0, 0; len(field) > 0; {
		for until := pairs + max(r.batch, pairs/2); pairs < until && spent < r.budget; pairs++ {
			base, cost := play(0, pairs)
			spent += cost
			for i := range field {
				score, cost := play(field[i].option, pairs)
				gain := score - base
				field[i].sum, field[i].squares = field[i].sum+float64(gain), field[i].squares+float64(gain*gain)
				spent, mattered = spent+cost, mattered || gain != 0
			}
		}
		if field = r.thin(field, pairs, min(float64(spent)/float64(r.budget), 1)); len(field) == 0 {
			break
		}
		lead := field[0].sum / field[0].spread(pairs)
		settled := len(field) == 1 && lead > r.evidence+2 || pairs >= 4*r.batch && field[0].spread(pairs) < r.fine*float64(pairs)
		if spent >= r.budget || settled && pairs >= 2*r.batch {
			return field[0].option * rules.Count(lead >= r.evidence), mattered
		}
	}
	return 0, mattered
}

// thin puts the field in order, the best first, and drops those that have no real hope.
func (r race) thin(field []runner, pairs int, progress float64) []runner {
	for i := 1; i < len(field); i++ {
		for j := i; j > 0 && field[j].sum > field[j-1].sum; j-- {
			field[j], field[j-1] = field[j-1], field[j]
		}
	}
	room := 1 + int(float64(r.options-1)*(1-progress)*(1-progress))
	pace := float64(r.evidence*math.Sqrt(progress)) - r.doubt
	kept := field[:0]
	for _, next := range field {
		spread := next.spread(pairs)
		hopeless := next.squares == 0 || next.sum < pace*spread
		if n := len(kept); n > 0 {
			same := next.sum == kept[n-1].sum && next.squares == kept[n-1].squares
			hopeless = hopeless || same || n == room || kept[0].sum-next.sum > 2*max(spread, kept[0].spread(pairs))
		}
		if !hopeless {
			kept = append(kept, next)
		}
	}
	return kept
}

// score is how well an encounter has gone for a side. Winning counts most; the health left tells apart plays that end
// alike, as nearly all do in a lopsided fight. A draw is no better than a loss, so that nobody plays for one.
func score(e *rules.Encounter, side int) int {
	const win, healthPerPoint = 1000, 5
	members := e.Fight.Sides[side].Members
	if e.Won(side) {
		return win + e.Vigour(members)/healthPerPoint
	}
	return -e.Vigour(^members&(1<<len(e.Fighters)-1)) / healthPerPoint
}
