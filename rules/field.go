package rules

import (
	"cmp"
	"math"
	"slices"

	"golang.org/x/exp/constraints"
)

// FeetPerSquare is the side of a square of the field. A diagonal step counts the same.
const FeetPerSquare = 5

// Anywhere is a reach with no limit.
const Anywhere = math.MaxInt32

// Square is a place on the field.
type Square struct {
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

func abs[T constraints.Signed](n T) T { return max(n, -n) }

// Steps is the distance to another square.
func (s Square) Steps(to Square) int { return int(max(abs(s.X-to.X), abs(s.Y-to.Y))) }

// span is the square of the distance as the crow flies, which tells apart squares that are as many steps away.
func (s Square) span(to Square) int {
	x, y := int(s.X-to.X), int(s.Y-to.Y)
	return x*x + y*y
}

// Within returns those of a set that are no more than some squares from a fighter.
func (e *Encounter) Within(f *Fighter, squares int, among Set) Set {
	if squares == Anywhere {
		return among
	}
	for other := range e.Each(among) {
		if f.Steps(other.Square) > squares {
			among &^= other.Bit
		}
	}
	return among
}

// Hostile are those who would attack a fighter. They are its enemies, unless somebody is being controlled.
func (e *Encounter) Hostile(f *Fighter) Set {
	if !e.Fight.controls {
		return f.Enemies
	}
	var hostile Set
	for i := range e.Fighters {
		hostile |= Set(Count(e.Fighters[i].Enemies&f.Bit != 0)) << i
	}
	return hostile
}

// Nearest is the one of a set that is fewest steps from a fighter; of equals, the first listed. The set must not be empty.
func (e *Encounter) Nearest(f *Fighter, among Set) *Fighter {
	least := math.MaxInt
	for ; among != 0; among &= among - 1 {
		other := e.first(among)
		least = min(least, f.Steps(other.Square)<<6|other.Index)
	}
	return &e.Fighters[least&63]
}

// survey works out who is next to whom. Without a field, all share one square.
func (e *Encounter) survey() {
	for i := range e.Fighters {
		e.place(&e.Fighters[i], e.Fighters[i].Square)
	}
}

func (e *Encounter) place(f *Fighter, at Square) {
	f.Square = at
	before := f.Adjacent
	f.Adjacent, f.inReach = 0, 0
	for i := range e.Fighters {
		other := &e.Fighters[i]
		steps := at.Steps(other.Square)
		if steps > max(f.farthest, other.farthest) {
			other.Adjacent, other.inReach = other.Adjacent&^f.Bit, other.inReach&^f.Bit
			continue
		}
		near := Set(Count(steps <= 1 && other != f && (f.Bit|other.Bit)&e.absent == 0 && (e.aloft&f.Bit == 0) == (e.aloft&other.Bit == 0)))
		f.Adjacent |= other.Bit * near
		f.inReach |= other.Bit & f.Enemies * Set(Count(e.reaches(f, f.Weapon, other, steps)))
		other.Adjacent = other.Adjacent&^f.Bit | f.Bit*near
		other.inReach = other.inReach&^f.Bit | f.Bit&other.Enemies*Set(Count(e.reaches(other, other.Weapon, f, steps)))
	}
	e.markSurrounded(before | f.Adjacent | f.Bit)
}

// taken reports whether one of a set stands in the square. The fallen take up no room.
func (e *Encounter) taken(at Square, among Set) bool { return e.standingAt(at, among) != 0 }

func (e *Encounter) standingAt(at Square, among Set) (there Set) {
	for rest := among & e.Standing; rest != 0; rest &= rest - 1 {
		there |= rest & -rest * Set(Count(e.first(rest).Square == at))
	}
	return there
}

// makeRoom moves a fighter that has risen under somebody's feet to the nearest free square.
func (e *Encounter) makeRoom(f *Fighter) {
	e.place(f, nearestFree(f.Square, f.Square, func(at Square) bool { return e.taken(at, ^f.Bit) }))
}

// nearestFree finds the free square that is fewest steps from one, and of those the farthest from another.
func nearestFree(to, awayFrom Square, taken func(Square) bool) Square {
	for ring := int32(0); ; ring++ {
		best, found := to, false
		for x := -ring; x <= ring; x++ {
			for y := -ring; y <= ring; y++ {
				at := Square{to.X + x, to.Y + y}
				if at.Steps(to) == int(ring) && !taken(at) && (!found || at.span(awayFrom) > best.span(awayFrom)) {
					best, found = at, true
				}
			}
		}
		if found {
			return best
		}
	}
}

// deploy gives each combatant its starting square. Two sides form facing ranks. More gather round the corners of
// a grid, since the four corners of a square are all the same number of steps apart.
func (f *Fight) deploy(squares int) {
	if len(f.Sides) == 2 {
		for side, team := range f.Sides {
			y := -int32((team.Members&^f.summoned).Count()-1) / 2
			for index := range ones(team.Members &^ f.summoned) {
				f.Combatants[index].start = Square{int32(side * squares), y}
				y++
			}
		}
		return
	}
	across := int(math.Ceil(math.Sqrt(float64(len(f.Sides)))))
	middle := int32((across - 1) * squares / 2)
	var waiting []*Combatant
	for i := range f.regulars {
		waiting = append(waiting, &f.Combatants[i])
	}
	slices.SortStableFunc(waiting, func(a, b *Combatant) int { return cmp.Compare(a.seat%MaxCombatants, b.seat%MaxCombatants) })
	taken := map[Square]bool{}
	for _, c := range waiting {
		corner := Square{int32(c.Side % across * squares), int32(c.Side / across * squares)}
		c.start = nearestFree(corner, Square{middle, middle}, func(at Square) bool { return taken[at] })
		taken[c.start] = true
	}
}

// station puts those that have a square of their own in it, and moves aside any that would share one.
func (f *Fight) station(squares map[int]Square) {
	taken := map[Square]bool{}
	for _, placed := range []bool{true, false} {
		for i := range f.regulars {
			c := &f.Combatants[i]
			if at, has := squares[i]; has == placed {
				if !placed {
					at = c.start
				}
				c.start = nearestFree(at, at, func(at Square) bool { return taken[at] })
				taken[c.start] = true
			}
		}
	}
}
