package dice

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Odds are the values that something can come to, rising, each with its chance.
type Odds []Outcome

// Outcome is one value and its chance.
type Outcome struct {
	Value  int
	Chance float64
}

// OddsOf puts the chances of some values in order.
func OddsOf(chances map[int]float64) (odds Odds) {
	for _, value := range slices.Sorted(maps.Keys(chances)) {
		odds = append(odds, Outcome{value, chances[value]})
	}
	return odds
}

// OddsFrom lists the chances of the values from least up, but for those that are 0.
func OddsFrom(least int, chances []float64) (odds Odds) {
	for i, chance := range chances {
		if chance > 0 {
			odds = append(odds, Outcome{least + i, chance})
		}
	}
	return odds
}

// Mean is the expected value.
func (o Odds) Mean() (mean float64) {
	for _, outcome := range o {
		mean += float64(float64(outcome.Value) * outcome.Chance) // The conversion keeps every processor from fusing the two steps.
	}
	return mean
}

// Limits on working out the odds of one pool.
const (
	// MaxTotals is the width of its range.
	MaxTotals = 1_000_000
	// maxWork counts multiplications, and takes about a second.
	maxWork = 2e9
)

const (
	// Faint is the least chance that Odds hold: a rarer value gets this much. So a value that is possible is never lost
	// to underflow, and the product of two chances is still an ordinary float.
	Faint = 1e-150
	// unfollowed is the most that is left off the top of a pool that explodes.
	unfollowed = 1e-15
)

// ErrTooMany is the error for dice whose odds would take too long to work out.
var ErrTooMany = errors.New("too many outcomes to work out")

// Odds gives the exact chance of each total. The caller must not change them.
func (p *Pool) Odds() (Odds, error) { return p.reckoned() }

// Endless reports whether explosions leave the pool no highest total. Its Odds then stop where under 1e-15 is left.
func (p *Pool) Endless() bool {
	switch {
	case p.explode == inert || p.rerollAlways && p.reroll.has(p.Sides):
		return false
	case p.explode == compounding:
		return !p.counting && p.most == math.MaxInt
	}
	return (p.keep == 0 || p.drop) && p.worth(p.bound(p.Sides)) != 0
}

func (p *Pool) reckon() (Odds, error) {
	r := reckoner{work: maxWork}
	total := r.pool(p)
	if r.err != nil {
		return nil, fmt.Errorf("%s: %w", p.Text, r.err)
	}
	if p.Endless() {
		total.cut(unfollowed / 2)
	}
	return total.odds(), nil
}

// row holds the chance of each value from least up. It is 0 only for a value that cannot occur.
type row struct {
	least   int
	chances []float64
}

func certain(value int) row { return row{value, []float64{1}} }

func (w row) odds() Odds { return OddsFrom(w.least, w.chances) }

// cut drops the highest values, as long as they come to less than some chance.
func (w *row) cut(chance float64) {
	for last := len(w.chances) - 1; last > 0 && w.chances[last] < chance; last-- {
		chance, w.chances = chance-w.chances[last], w.chances[:last]
	}
}

// lift raises chances to Faint.
func (w row) lift() {
	for i, chance := range w.chances {
		if chance > 0 && chance < Faint {
			w.chances[i] = Faint
		}
	}
}

// reckoner works out odds within a budget. Once it has an error, its results mean nothing.
type reckoner struct {
	work float64
	err  error
}

func (r *reckoner) spend(work int) bool {
	if r.work -= float64(work); r.work < 0 && r.err == nil {
		r.err = ErrTooMany
	}
	return r.err == nil
}

// add adds a row to another, moved up by shift and multiplied by chance.
func (r *reckoner) add(to *row, from row, shift int, chance float64) {
	const overhead = 20
	if len(from.chances) == 0 || !r.spend(len(from.chances)+overhead) {
		return
	}
	least := from.least + shift
	if len(to.chances) == 0 {
		to.least = least
	}
	end := max(to.least+len(to.chances), least+len(from.chances))
	if end-min(least, to.least) > MaxTotals {
		r.err = ErrTooMany
		return
	}
	if least < to.least {
		r.spend(4 * len(to.chances))
		to.chances, to.least = slices.Concat(make([]float64, to.least-least), to.chances), least
	}
	to.chances = append(to.chances, make([]float64, end-to.least-len(to.chances))...)
	floats.AddScaled(to.chances[least-to.least:][:len(from.chances)], max(chance, Faint), from.chances)
}

// sum gives the odds of so many dice added up, each of which is worth one of some values.
func (r *reckoner) sum(die row, count int) row {
	total, outcomes := certain(0), die.odds()
	for i := 0; i < count && r.err == nil; i++ {
		next := row{chances: make([]float64, 0, len(total.chances)+len(die.chances))}
		for _, outcome := range outcomes {
			r.add(&next, total, outcome.Value, outcome.Chance)
		}
		next.lift()
		total = next
		r.spend(8 * len(total.chances))
	}
	return total
}

// best gives the odds of what the first few of some dice are worth, once they are sorted into the order of faces.
//
// It deals the faces out in that order. Of the dice that have no face yet, the number that show the next is binomial,
// and once enough have one the rest do not matter.
func (r *reckoner) best(faces Odds, worth func(die int) int, count, kept int) row {
	const perBinomial = 60
	if kept <= 0 {
		return certain(0)
	}
	logFactorials := make([]float64, count+1)
	for n := range logFactorials {
		logFactorials[n], _ = math.Lgamma(float64(n + 1))
	}
	later := make([]float64, len(faces)+1)
	for i, face := range slices.Backward(faces) {
		later[i] = later[i+1] + face.Chance
	}
	// dealt[n] is what the dice are worth when just n have a face; the last is for all that are kept.
	dealt := make([]row, kept+1)
	dealt[0] = certain(0)
	for i, face := range faces {
		value, logShows, logSpared := worth(face.Value), math.Log(face.Chance/later[i]), math.Log(later[i+1]/later[i])
		for n := kept - 1; n >= 0 && r.err == nil; n-- {
			from, left, enough := dealt[n], count-n, 0.0
			if dealt[n] = (row{}); i == len(faces)-1 {
				enough = 1
			}
			for c := 0; c <= left && i < len(faces)-1 && from.chances != nil && r.spend(perBinomial); c++ {
				chance := math.Exp(logFactorials[left] - logFactorials[c] - logFactorials[left-c] + float64(c)*logShows + float64(left-c)*logSpared)
				if n+c < kept {
					r.add(&dealt[n+c], from, c*value, chance)
				} else {
					enough += chance
				}
			}
			r.add(&dealt[kept], from, (kept-n)*value, enough)
		}
		for _, w := range dealt[:kept] {
			w.lift()
			r.spend(4 * len(w.chances))
		}
	}
	dealt[kept].lift()
	return dealt[kept]
}

// throws are the odds of one throw, with its rerolls.
func (p *Pool) throws() (odds Odds) {
	sides, rerolled := float64(p.Sides), 0.0
	for face := 1; face <= p.Sides; face++ {
		if p.reroll.has(face + p.shift) {
			rerolled++
		}
	}
	for face := 1 + p.shift; face <= p.Sides+p.shift; face++ {
		switch again := p.reroll.has(face); {
		case p.rerollAlways && again:
		case p.rerollAlways:
			odds = append(odds, Outcome{face, 1 / (sides - rerolled)})
		case again:
			odds = append(odds, Outcome{face, rerolled / sides / sides})
		default:
			odds = append(odds, Outcome{face, (sides + rerolled) / sides / sides})
		}
	}
	return odds
}

func (r *reckoner) pool(p *Pool) row {
	throws := p.throws()
	top, lower := throws[len(throws)-1], throws[:len(throws)-1]
	switch {
	case p.explode == inert || top.Value != p.Sides:
		return r.read(p, throws, 0)
	case math.Pow(top.Chance, MaxExplosions) > 1e-12:
		r.err = errors.New("these dice would explode almost for ever")
		return row{}
	case p.explode == compounding:
		var chains Odds
		for chain, chance := 0, 1.0; chance*float64(p.Count) > unfollowed/2; chain, chance = chain+1, chance*top.Chance {
			for _, last := range lower {
				chains = append(chains, Outcome{chain*p.Sides + last.Value, chance * last.Chance})
			}
		}
		return r.read(p, chains, 0)
	}
	return r.exploded(p, lower, top.Chance)
}

// exploded is a pool whose explosions add dice. Every chain ends on one lower face, so it is Count dice that show
// those, and a negative binomial number that show the top one.
func (r *reckoner) exploded(p *Pool, lower Odds, explodes float64) (total row) {
	for i := range lower {
		lower[i].Chance /= 1 - explodes
	}
	var rest row
	count, logChance := float64(p.Count), float64(p.Count)*math.Log1p(-explodes)
	for tops := 0; r.err == nil; tops++ {
		counted, highest := tops, p.keep != 0 && !p.low
		switch {
		case p.keep == 0 || p.drop && p.low:
		case p.low:
			counted = 0
		case p.drop:
			counted = max(tops-p.keep, 0)
		default:
			counted = min(tops, p.keep)
		}
		if tops == 0 || highest && tops <= p.keep {
			rest = r.read(p, lower, tops)
		}
		chance := math.Exp(logChance)
		r.add(&total, rest, counted*p.worth(p.bound(p.Sides)), chance)
		// The ratio of one term to the next only falls, so a geometric series bounds all that is left.
		ratio := explodes * (count + float64(tops)) / float64(tops+1)
		if logChance += math.Log(ratio); ratio < 1 && chance*ratio/(1-ratio) < unfollowed/2 && tops >= p.keep {
			break
		}
	}
	total.lift()
	return total
}

// read gives what the pool's dice come to, if each has these odds, and some others lie above them all.
func (r *reckoner) read(p *Pool, faces Odds, above int) row {
	worth := func(die int) int { return p.worth(p.bound(die)) }
	kept := p.keep
	if !p.low {
		kept -= above
	}
	if p.drop || p.keep == 0 {
		kept = p.Count - max(kept, 0)
	}
	if kept == p.Count {
		var die row
		for _, face := range faces {
			r.add(&die, certain(0), worth(face.Value), face.Chance)
		}
		return r.sum(die, p.Count)
	}
	if p.low == p.drop {
		faces = slices.Clone(faces)
		slices.Reverse(faces)
	}
	return r.best(faces, worth, p.Count, kept)
}
