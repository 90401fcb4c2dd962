package dice

// Paths lists every way in which the rolls of a procedure can fall. Run the procedure from the same state with
// Dice that hold the Paths, read Draws, and repeat while Next reports true.
type Paths struct {
	// Draws are the rolls of the latest run, in order.
	Draws []Draw
	// Weighted lists even a large pool, by its Odds. The Draw of such a pool has no Outcomes, Range or Total.
	Weighted bool
	// Unlisted is set when a run met a pool with too many outcomes to list.
	Unlisted bool
	next     int
}

// Draw is one roll on a path. It stands for all the totals from Low to High, which lead the same way.
type Draw struct {
	At        Address
	Low, High int
	// Pool is nil for one plain die.
	Pool  *Pool
	sides int
	// rest are a pool's totals from Low on.
	rest Odds
}

// Outcomes is the number of equally likely outcomes of the roll: what sampling passes to Pick.
func (d Draw) Outcomes() int {
	if d.Pool == nil {
		return d.sides
	}
	return len(d.Pool.totals)
}

// Range is the least and the most that the roll can come to.
func (d Draw) Range() (least, most int) {
	if d.Pool == nil {
		return 1, d.sides
	}
	least, most, _ = d.Pool.Range()
	return least, most
}

// Total is what the roll comes to when Pick returns outcome.
func (d Draw) Total(outcome int) int {
	if d.Pool == nil {
		return outcome + 1
	}
	return int(d.Pool.totals[outcome])
}

// Chance is the probability of a total from Low to High.
func (d *Draw) Chance() float64 {
	if d.Pool == nil {
		return float64(d.High-d.Low+1) / float64(d.sides)
	}
	chance := d.rest[0].Chance
	for i := 1; i < len(d.rest) && d.rest[i].Value <= d.High; i++ {
		chance += d.rest[i].Chance
	}
	return chance
}

// advance moves on to the least total above High, if there is one.
func (d *Draw) advance() bool {
	for len(d.rest) > 0 && d.rest[0].Value <= d.High {
		d.rest = d.rest[1:]
	}
	if d.Low = d.High + 1; len(d.rest) > 0 {
		d.Low = d.rest[0].Value
	}
	d.High = d.Low
	return len(d.rest) > 0 || d.Pool == nil && d.Low <= d.sides
}

// Chance is the probability of the latest path.
func (p *Paths) Chance() float64 {
	chance := 1.0
	for i := range p.Draws {
		chance *= p.Draws[i].Chance()
	}
	return chance
}

// Next moves to the next path. After the last, it reports false and is ready for another procedure.
func (p *Paths) Next() bool {
	p.next = 0
	for last := len(p.Draws) - 1; last >= 0; last-- {
		if p.Draws[last].advance() {
			return true
		}
		p.Draws = p.Draws[:last]
	}
	return false
}

func (p *Paths) choose(at Address, sides int, pool *Pool, odds Odds) int {
	if p.next == len(p.Draws) {
		least := 1
		if pool != nil {
			least = odds[0].Value
		}
		p.Draws = append(p.Draws, Draw{At: at, Low: least, High: least, Pool: pool, sides: sides, rest: odds})
	}
	p.next++
	return p.Draws[p.next-1].Low
}

// Breaks tells the paths that the die just rolled matters only by which of these faces it reaches.
// The faces between two breaks then share one path.
func (p *Paths) Breaks(faces ...int) {
	draw := &p.Draws[p.next-1]
	_, draw.High = draw.Range()
	for _, face := range faces {
		if face > draw.Low {
			draw.High = min(draw.High, face-1)
		}
	}
}
