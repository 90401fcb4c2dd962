package rules

import (
	"math"
	"math/bits"
)

// course is how a fighter moves.
type course struct {
	// walk is its steps by any path, and run its steps in a straight line on even ground.
	walk, run int
	away      bool
	// A careless mover carries on through zones of control, and suffers for it. They do not stop a forced one.
	careless, forced bool
	// answered are the enemies that this move has already given a free attack.
	answered Set
}

// CanMove reports whether a move action would be allowed.
func (e *Encounter) CanMove(f *Fighter) bool {
	return e.onField != 0 && f.flags&Held == 0 && (f.flags&OneMove == 0 || !e.hasMoved) && e.pace(f).walk > 0
}

func (e *Encounter) pace(f *Fighter) course {
	speed, flags := min(max(e.Stat(f, Speed), 0), maxShove), e.Flags(f, HalfSpeed|Prone|OneMove)
	if flags&HalfSpeed != 0 {
		speed /= 2
	}
	run := 2 * speed
	if flags&Prone != 0 {
		speed = min(speed, FeetPerSquare)
	}
	if flags&(Prone|OneMove) != 0 {
		run = speed
	}
	// Half of the slowest speed is still a step.
	return course{walk: max(speed/FeetPerSquare, min(speed, 1)), run: max(run/FeetPerSquare, min(speed, 1))}
}

// move takes a move action, and returns the feet moved if the way was straight.
func (e *Encounter) move(f *Fighter, action Action) (straight int) {
	if !e.CanMove(f) {
		e.Log.tell(Passes, f, nil, "")
		return 0
	}
	c := e.pace(f)
	c.away, c.careless, e.hasMoved = action.Kind == Retreat, action.Kind == Barge, true
	straight = e.travel(f, action.Target, c)
	e.settle(0)
	return straight
}

// travel moves a fighter to a free square beside another, or straight away from it, as far as it can. A mover passes
// through its allies but stops on a free square, and stops on entering an enemy's zone of control.
func (e *Encounter) travel(f, other *Fighter, c course) (straight int) {
	from, goal := f.Square, toward(other.Square, f.Square, f.Steps(other.Square)+c.run)
	if !c.away {
		goal = e.beside(f, other)
	}
	began := e.controlling(f, from)
	if c.forced {
		began = e.everyone
	}
	to, stopped := e.runToward(f, goal, c, began)
	for c.careless && stopped != 0 && to != goal && to != f.Square && f.Steps(to) < c.run {
		c.walk, c.run, began = c.walk-f.Steps(to), c.run-f.Steps(to), began|stopped
		if !e.stride(f, to, other, c) || !e.provoke(f, stopped) {
			return 0
		}
		c.answered |= stopped
		to, stopped = e.runToward(f, goal, c, began)
	}
	// Going round is tried only if something other than an enemy stops the run short.
	if to != goal && f.Steps(to) < c.run && !c.forced && (stopped == 0 || e.controlling(f, to)&^began == 0) {
		if round := e.walkToward(f, goal, c.walk, began); round.Steps(goal) < to.Steps(goal) || to == f.Square {
			if e.breaksAway(f, round, c) {
				e.moveTo(f, round, other)
			}
			return 0
		}
	}
	if !e.stride(f, to, other, c) {
		return 0
	}
	return from.Steps(to) * FeetPerSquare
}

// stride moves a fighter along a straight line, meeting each hazard on the way. It reports whether it got there.
func (e *Encounter) stride(f *Fighter, to Square, other *Fighter, c course) bool {
	if !e.breaksAway(f, to, c) {
		return false
	}
	from, flags := f.Square, f.flags
	for step := 1; e.Fight.triggers&EntersZone != 0 && step < from.Steps(to); step++ {
		if at := toward(from, to, step); e.hazardous(f, at) && !e.taken(at, ^f.Bit) {
			if e.moveTo(f, at, other); !e.canGoOn(f, at, flags) || e.taken(to, ^f.Bit) {
				return false
			}
		}
	}
	e.moveTo(f, to, other)
	return e.canGoOn(f, to, flags)
}

// breaksAway gives a free attack to each enemy whose zone a fighter is about to leave, if the game has that rule.
// It reports whether the move can still be made.
func (e *Encounter) breaksAway(f *Fighter, to Square, c course) bool {
	if !e.Fight.Terms.LeavingProvokes || c.forced {
		return true
	}
	return e.provoke(f, e.controlling(f, f.Square)&^e.controlling(f, to)&^c.answered) && !e.taken(to, ^f.Bit)
}

// canGoOn reports whether nothing has stopped a mover since it came to a square with some flags.
func (e *Encounter) canGoOn(f *Fighter, at Square, had Flags) bool {
	return !e.decided && e.Stands(f) && f.Square == at && f.flags&^had&(CannotAct|Held|Prone) == 0
}

// provoke gives some enemies a free attack on a mover, and reports whether it can still move.
func (e *Encounter) provoke(f *Fighter, enemies Set) bool {
	queued, at, flags := e.queued, f.Square, f.flags
	for enemy := range e.Each(enemies) {
		e.owe(enemy, f, followUpTerms{answer: true, granter: noAbility, unusual: unusual{free: true, provoked: true}})
	}
	// In the middle of an attack or a rule, they wait for its end.
	if e.attack == nil && e.depth == 0 {
		e.settle(queued)
	}
	return e.canGoOn(f, at, flags)
}

func (e *Encounter) moveTo(f *Fighter, to Square, other *Fighter) {
	if e.Log != nil {
		e.Log.move(f, to, other)
	}
	if to == f.Square {
		return
	}
	before := e.reaching(f)
	if e.place(f, to); e.Fight.zones != nil {
		e.settleZones(f)
	}
	for enemy := range e.Each(e.reaching(f) &^ before) {
		e.fireAside(enemy, Approached, f)
	}
}

// reaching are those who wait for an enemy to come into reach, and have this one in it.
func (e *Encounter) reaching(f *Fighter) (reaching Set) {
	if e.Fight.triggers&Approached == 0 {
		return 0
	}
	for other := range e.Each(e.Standing) {
		reaching |= other.Bit * Set(Count(other.inReach&f.Bit != 0))
	}
	return reaching
}

// beside picks the free square next to the target that is nearest the mover. If the target is surrounded, it
// picks one next to the nearest enemy that is not.
func (e *Encounter) beside(f, target *Fighter) Square {
	for others := f.Enemies & e.Present(); ; target = e.Nearest(f, others) {
		var taken uint16
		for neighbour := range e.Each(target.Adjacent & e.Standing &^ f.Bit) {
			taken |= 1 << ((neighbour.X-target.X+1)*3 + neighbour.Y - target.Y + 1)
		}
		best, least := target.Square, math.MaxInt
		for i := range int32(9) {
			at := Square{target.X + i/3 - 1, target.Y + i%3 - 1}
			if far := remoteness(f.Square, at); i != 4 && taken>>i&1 == 0 && far < least {
				best, least = at, far
			}
		}
		if others &^= target.Bit; best != target.Square || others == 0 {
			return best
		}
	}
}

// remoteness orders squares by steps, then as the crow flies.
func remoteness(from, to Square) int { return from.Steps(to)<<40 + min(from.span(to), 1<<40-1) }

// controllers are the enemies whose zones of control can stop a fighter: those on the ground, or those in the air.
func (e *Encounter) controllers(f *Fighter) Set {
	if e.aloft&f.Bit != 0 {
		return e.Hostile(f) & e.Present() & e.aloft
	}
	return e.Hostile(f) & e.Present() &^ e.aloft
}

// controlling are those of them that have a square in their zone.
func (e *Encounter) controlling(f *Fighter, at Square) Set { return e.guarding(at, e.controllers(f)) }

func (e *Encounter) guarding(at Square, among Set) (guarding Set) {
	for ; among != 0; among &= among - 1 {
		other := e.first(among)
		guarding |= other.Bit * Set(Count(at.Steps(other.Square) <= other.zoneOfControl()))
	}
	return guarding
}

// zoneOfControl is in squares.
func (f *Fighter) zoneOfControl() int { return 1 + f.extraReach }

// toward is the square some steps from one along the straight line through another.
func toward(from, through Square, steps int) Square {
	length := float64(max(from.Steps(through), 1))
	along := func(from, to int32) int32 {
		exact := float64(to-from) * float64(steps) / length
		return from + int32(exact+math.Copysign(0.5, exact))
	}
	return Square{along(from.X, through.X), along(from.Y, through.Y)}
}

// runToward follows the straight line to the goal. It returns the last free square reached, and the enemies whose
// zones ended the run, which are never those that the move began in.
func (e *Encounter) runToward(f *Fighter, goal Square, c course, began Set) (reached Square, stopped Set) {
	reached = f.Square
	steps := min(f.Steps(goal), max(c.run, c.walk, 2))
	// Few are near enough to the way to matter.
	way := spanning(f.Square, toward(f.Square, goal, steps))
	var near, guards Set
	for rest := e.Standing &^ f.Bit; rest != 0; rest &= rest - 1 {
		other := e.first(rest)
		away := way.steps(other.Square)
		near, guards = near|other.Bit*Set(Count(away == 0)), guards|other.Bit*Set(Count(away <= other.zoneOfControl()))
	}
	guards &= e.controllers(f) &^ began
	for step, cost, most := 1, 0, c.run; step <= steps; step++ {
		at := toward(f.Square, goal, step)
		if cost++; (e.Fight.zones != nil || f.flags&Hampered != 0) && !c.forced && e.difficult(f, at) {
			cost, most = cost+1, max(c.walk, 2*Count(step == 1))
		}
		there := e.standingAt(at, near)
		if cost > most || there&f.Enemies&e.Present() != 0 {
			break
		}
		if there == 0 {
			reached = at
		}
		if stopped = e.guarding(at, guards); stopped != 0 {
			break
		}
	}
	return reached, stopped
}

// maxWalk is the most steps of a winding move: a row of the squares in reach has to fit in 64 bits.
const maxWalk = 30

// walkToward floods the squares within some steps by any path, and returns the free one nearest the goal.
// It goes round difficult ground, unless it starts on some: then it is at half pace throughout. It ends on entering a hazard.
func (e *Encounter) walkToward(f *Fighter, goal Square, steps int, began Set) Square {
	rough := e.Fight.zones != nil || f.flags&Hampered != 0
	if steps = min(steps, maxWalk); rough && e.difficult(f, f.Square) {
		steps, rough = steps/2, false
	}
	// Rows are bit sets, with the mover in the middle.
	var reached, occupied, stops, walls [2*maxWalk + 5]uint64
	middle := int32(steps + 1)
	mark := func(rows *[2*maxWalk + 5]uint64, area Area) {
		if left, right := max(area.From.X-f.X+middle, 0), min(area.To.X-f.X+middle, 2*middle); left <= right {
			for row := max(area.From.Y-f.Y+middle+1, 0); row <= min(area.To.Y-f.Y+middle+1, 2*middle+1); row++ {
				rows[row] |= 1<<(right+1) - 1<<left
			}
		}
	}
	controllers := e.controllers(f)
	for rest := e.Standing &^ f.Bit; rest != 0; rest &= rest - 1 {
		other := e.first(rest)
		if f.Steps(other.Square) > int(middle)+other.zoneOfControl() {
			continue
		}
		if mark(&occupied, other.around(0)); controllers&other.Bit != 0 {
			if mark(&walls, other.around(0)); began&other.Bit == 0 {
				mark(&stops, other.around(other.zoneOfControl()))
			}
		}
	}
	for i := range e.Fight.zones {
		z := &e.Fight.zones[i]
		if area, there := e.area(z); there && rough && e.slows(z, f) {
			mark(&walls, area)
		} else if there && z.endangers(f) {
			mark(&stops, area)
		}
	}
	reached[middle+1] = 1 << middle
	for step := range int32(max(steps, 0)) {
		above := uint64(0)
		for row := middle - step; row <= middle+2+step; row++ {
			here := reached[row] &^ stops[row]
			spread := above | here | reached[row+1]&^stops[row+1]
			reached[row] |= (spread | spread<<1 | spread>>1) &^ walls[row]
			above = here
		}
	}
	best, least, before := f.Square, remoteness(f.Square, goal), uint64(1)<<min(max(goal.X-f.X+middle, 0), 63)-1
	for row := int32(2); row <= 2*middle; row++ {
		// Of a row, only the squares on either side of the goal's column can be nearest.
		free := reached[row] &^ occupied[row]
		for _, column := range [...]int{bits.Len64(free&before) - 1, bits.TrailingZeros64(free &^ before)} {
			if column < 0 || column == 64 {
				continue
			}
			at := Square{f.X + int32(column) - middle, f.Y + row - middle - 1}
			if far := remoteness(at, goal); far < least {
				best, least = at, far
			}
		}
	}
	return best
}
