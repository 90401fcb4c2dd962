package exact

// negligible is a chance that is not followed further. That ends a fight which could in principle go on for a long time,
// and leaves out the states that only freak dice reach.
const negligible = 1e-18

// flow is the probability that is passing through a chain.
type flow struct {
	// now and next are the chance of each node in this round and the next, and later those of the rounds after.
	now, next []float64
	later     map[int]map[int32]float64
	// endings are the nodes in which the encounter is over, and ends the chance of each that has any.
	endings []int32
	ends    []arrival
	// lengths count the rounds of this encounter alone, where those of ends count the earlier ones of a day too.
	lengths byRounds
}

// arrival is the chance of a node, by the rounds that it took to get there.
type arrival struct {
	node    int32
	chances byRounds
}

// run pours probability in at some starts, until all of it has come to the ends.
func (c *chain) run(starts []arrival) {
	// The round limit counts from the start of this encounter, so each number of earlier rounds is poured alone.
	for earlier, more := 0, true; more && c.err == nil; earlier++ {
		more = false
		for _, start := range starts {
			if earlier < len(start.chances) {
				c.now[start.node], more = start.chances[earlier], true
			}
		}
		c.later = map[int]map[int32]float64{}
		for round := 0; c.err == nil && c.playRound(round, earlier); round++ {
			c.now, c.next = c.next, c.now
			for i, chance := range c.later[round+1] {
				c.now[i] += chance
			}
			delete(c.later, round+1)
		}
	}
}

// playRound moves all the probability that is in a round on, and reports whether any may be left for another.
func (c *chain) playRound(round, earlier int) (live bool) {
	// A step leads to a later moment, or to a later round. Both lists grow as steps are listed.
	for moment := 0; moment < len(c.moments); moment++ {
		for _, i := range c.moments[moment] {
			chance := c.now[i]
			if c.now[i] = 0; chance > negligible && c.err == nil {
				c.pour(c.stepOf(i, round), round, chance)
				live = true
			}
		}
	}
	for _, i := range c.endings {
		if chance := c.now[i]; chance > 0 {
			c.now[i] = 0
			c.rest(i, earlier+round, chance)
			c.lengths.add(round, chance)
		}
	}
	if c.spend(len(c.nodes) / 2); c.err == nil {
		c.err = c.stopped()
	}
	return live || len(c.later) > 0
}

func (c *chain) pour(s *step, round int, chance float64) {
	const perStep, perFarLink = 4, 100
	s.taken += chance
	c.spend(perStep + len(s.links))
	for _, l := range s.links {
		switch l.rounds {
		case 0:
			c.now[l.to] += chance * l.chance
		case 1:
			c.next[l.to] += chance * l.chance
		default:
			then := round + int(l.rounds)
			if c.later[then] == nil {
				c.later[then] = map[int32]float64{}
			}
			c.later[then][l.to] += chance * l.chance
			c.spend(perFarLink)
		}
	}
}

// rest counts the chance of coming to an end after some rounds.
func (c *chain) rest(i int32, rounds int, chance float64) {
	n := &c.nodes[i]
	if n.end == 0 {
		c.ends = append(c.ends, arrival{node: i})
		n.end = int32(len(c.ends))
	}
	chances := &c.ends[n.end-1].chances
	room := cap(*chances)
	chances.add(rounds, chance)
	c.keep(8 * (cap(*chances) - room))
}
