package dice

import (
	"math"
	"slices"
)

// Limits on one pool.
const (
	MaxCount = 1000
	MaxSides = 10_000
	// MaxExplosions cuts a chain of explosions; even on a d2, one in 10^30 is that long.
	MaxExplosions = 100
)

// Pool is some like dice and how to read them, such as 4d6kh3. Parse makes one.
type Pool struct {
	Text         string
	Count, Sides int

	shift        int // Added to each face: Fudge dice show -1 to 1.
	reroll       faces
	rerollAlways bool
	explode      explosion
	least, most  int // Bounds on each die, if clamped.
	clamped      bool
	keep         int // How many dice count, if not all; of an exploding pool, how many are left out if dropping.
	low, drop    bool
	success      faces
	counting     bool

	// totals has the result of each equally likely outcome, if they are few.
	totals []int32
	// listed are the odds of those totals.
	listed Odds
	// reckoned are its odds, worked out when first asked for.
	reckoned func() (Odds, error)
}

type explosion uint8

const (
	inert explosion = iota
	adding
	compounding
)

// faces is a range of faces; the zero value holds none that a numbered die shows.
type faces struct{ from, to int }

func (f faces) has(face int) bool { return f.from <= face && face <= f.to && f != faces{} }

// throw rolls one die, with its rerolls.
func (p *Pool) throw(s *stream) int {
	face := s.face(p.Sides) + p.shift
	for again := true; again && p.reroll.has(face); again = p.rerollAlways {
		face = s.face(p.Sides) + p.shift
	}
	return face
}

// each rolls the pool and passes on what every die comes to.
func (p *Pool) each(s *stream, count func(die int)) {
	read := func(die int) { count(p.bound(die)) }
	for range p.Count {
		face, carried := p.throw(s), 0
		for chain := 0; p.explode != inert && face == p.Sides && chain < MaxExplosions; chain++ {
			if p.explode == compounding {
				carried += face
			} else {
				read(face)
			}
			face = p.throw(s)
		}
		read(carried + face)
	}
}

func (p *Pool) bound(die int) int { return min(max(die, p.least), p.most) }

func (p *Pool) worth(die int) int {
	switch {
	case !p.counting:
		return die
	case p.success.has(die):
		return 1
	}
	return 0
}

func (p *Pool) roll(s *stream) int {
	total := 0
	switch {
	case p.keep == 0:
		p.each(s, func(die int) { total += p.worth(die) })
	case p.keep <= 8:
		var room [8]int
		total = p.rollAndSort(s, room[:0])
	default:
		var room [MaxCount]int
		total = p.rollAndSort(s, room[:0])
	}
	return total
}

// rollAndSort holds the highest or lowest dice in chosen, then keeps or drops them.
func (p *Pool) rollAndSort(s *stream, chosen []int) int {
	all, sign := 0, -1
	if p.low {
		sign = 1
	}
	p.each(s, func(die int) {
		all += p.worth(die)
		if at, _ := slices.BinarySearch(chosen, sign*die); at < p.keep {
			chosen = chosen[:min(len(chosen)+1, p.keep)]
			copy(chosen[at+1:], chosen[at:])
			chosen[at] = sign * die
		}
	})
	total := 0
	for _, die := range chosen {
		total += p.worth(sign * die)
	}
	if p.drop {
		return all - total
	}
	return total
}

// maxTable is enough for 5d6 and 3d20.
const maxTable = 8192

// Range is the least and the most that the pool can come to. They are known only if it has few outcomes.
func (p *Pool) Range() (least, most int, known bool) {
	if len(p.listed) == 0 {
		return 0, 0, false
	}
	return p.listed[0].Value, p.listed[len(p.listed)-1].Value, true
}

// tabulate rolls every outcome once, if they are few, so that a roll becomes one look-up.
func (p *Pool) tabulate() {
	throws := p.Count
	if p.reroll != (faces{}) {
		throws *= 2
	}
	outcomes := math.Pow(float64(p.Sides), float64(throws))
	if p.explode != inert || p.rerollAlways || outcomes > maxTable {
		return
	}
	p.totals = make([]int32, int(outcomes))
	width := math.MaxUint64 / uint64(outcomes)
	for i := range p.totals {
		p.totals[i] = int32(p.roll(&stream{word: uint64(i)*width + width/2}))
	}
	for _, total := range slices.Sorted(slices.Values(p.totals)) {
		if last := len(p.listed) - 1; last < 0 || p.listed[last].Value != int(total) {
			p.listed = append(p.listed, Outcome{Value: int(total)})
		}
		p.listed[len(p.listed)-1].Chance++
	}
	for i := range p.listed {
		p.listed[i].Chance /= outcomes
	}
}
