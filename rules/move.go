package rules

import "math"

// approach moves a fighter toward a free square beside the target, and returns the feet moved if the way was straight.
// A mover passes through its allies but stops on a free square, and stops on coming next to an enemy.
func (e *Encounter) approach(f, target *Fighter) (straight int) {
	speed := max(e.Stat(f, Speed), 0)
	flags := e.Flags(f)
	if flags&HalfSpeed != 0 {
		speed /= 2
	}
	run := 2 * speed
	if flags&Prone != 0 {
		speed = min(speed, FeetPerSquare)
		run = speed
	}
	goal, from := e.beside(f, target), f.Square
	to := e.runToward(f, goal, run/FeetPerSquare)
	// Going round is tried only if something stops the run short.
	if to != goal && from.Steps(to) < run/FeetPerSquare && !e.threatened(f, to) {
		if round := e.walkToward(f, goal, speed/FeetPerSquare); round.Steps(goal) < to.Steps(goal) || to == from {
			e.moveTo(f, round, target)
			return 0
		}
	}
	e.moveTo(f, to, target)
	return from.Steps(to) * FeetPerSquare
}

func (e *Encounter) moveTo(f *Fighter, to Square, toward *Fighter) {
	if e.Log != nil {
		e.Log.move(f, to, toward)
	}
	if to != f.Square {
		e.place(f, to)
	}
}

// beside picks the free square next to the target that is nearest the mover. If the target is surrounded, it
// picks one next to the nearest enemy that is not.
func (e *Encounter) beside(f, target *Fighter) Square {
	for others := f.Enemies & e.Standing; ; target = e.Nearest(f, others) {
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
func remoteness(from, to Square) int { return from.Steps(to)<<40 + from.span(to) }

// threatened reports whether a square is in the zone of control of one of the fighter's enemies.
func (e *Encounter) threatened(f *Fighter, at Square) bool {
	for enemy := range e.Each(f.Enemies & e.Standing) {
		if at.Steps(enemy.Square) <= 1 {
			return true
		}
	}
	return false
}

// runToward follows the straight line to the goal, and returns the last free square reached.
func (e *Encounter) runToward(f *Fighter, goal Square, steps int) Square {
	reached, length := f.Square, f.Steps(goal)
	along := func(from, to int32, step int) int32 {
		return from + int32(math.Round(float64(int(to-from)*step)/float64(length)))
	}
	for step := 1; step <= min(steps, length); step++ {
		at := Square{along(f.X, goal.X, step), along(f.Y, goal.Y, step)}
		if !e.taken(at, ^f.Bit) {
			reached = at
		}
		if e.threatened(f, at) {
			break
		}
	}
	return reached
}

// maxWalk is the most steps of a winding move: a row of the squares in reach has to fit in 64 bits.
const maxWalk = 30

// walkToward floods the squares within some steps by any path, and returns the free one nearest the goal.
func (e *Encounter) walkToward(f *Fighter, goal Square, steps int) Square {
	steps = min(steps, maxWalk)
	// Rows are bit sets, with the mover in the middle and a border for the zones that reach in.
	var reached, occupied, zones, walls [2*maxWalk + 5]uint64
	middle := int32(steps + 1)
	for other := range e.Each(e.Within(f, steps+1, e.Standing&^f.Bit)) {
		row, bit := other.Y-f.Y+middle+1, uint64(1)<<(other.X-f.X+middle)
		occupied[row] |= bit
		if f.Enemies&other.Bit != 0 {
			walls[row] |= bit
			for near := row - 1; near <= row+1; near++ {
				zones[near] |= bit | bit<<1 | bit>>1
			}
		}
	}
	reached[middle+1] = 1 << middle
	zones[middle+1] &^= 1 << middle
	for step := range int32(steps) {
		above := uint64(0)
		for row := middle - step; row <= middle+2+step; row++ {
			here := reached[row] &^ zones[row]
			spread := above | here | reached[row+1]&^zones[row+1]
			reached[row] |= (spread | spread<<1 | spread>>1) &^ walls[row]
			above = here
		}
	}
	best, least := f.Square, remoteness(f.Square, goal)
	for row := int32(2); row <= 2*middle; row++ {
		for column := range ones(reached[row] &^ occupied[row]) {
			at := Square{f.X + int32(column) - middle, f.Y + row - middle - 1}
			if far := remoteness(at, goal); far < least {
				best, least = at, far
			}
		}
	}
	return best
}
