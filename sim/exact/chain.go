package exact

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"github.com/steelyard-sim/steelyard/rules"
)

// chain is the graph of one fight's states. It grows as probability reaches them.
type chain struct {
	*budget
	e *rules.Encounter
	// open plays from a state in round 0 up to the first choice.
	open func()
	// finals are the columns of the record that only the end of the encounter writes.
	finals  []int
	watches []watch
	// resumed is set if play goes on after the encounter, which then needs the whole of its last state.
	resumed bool

	nodes []node
	index map[string]int32
	// moments lists the nodes by when in a round they come.
	moments [][]int32
	// pinned are the steps of states that are so near the round limit that it matters.
	pinned map[timed]*step
	steps  []*step
	// listed counts the steps but for the openings, and effort is what they took.
	listed, effort int

	flow

	// The rest is scratch space.
	state, key, loaded []byte
	links              []link
	gained             []float64
}

// node is a state between two steps, in any round that no rule can tell from the one in its key.
type node struct {
	// key is 1 for an end, or else 0; and then, packed from size bytes, the marks, an end's final columns, and the
	// saved state. Nothing changes it.
	key  []byte
	step *step
	// slot is where the step being listed may hold a link to it.
	slot int32
	// end is its place in ends, from 1, once probability has come to rest in it.
	end  int32
	size int32
}

// watch is a column of the record, and the mark that it earns by rising above 0.
type watch struct {
	column int
	mark   marks
}

type timed struct {
	node  int32
	round int
}

// step is all the ways out of a state.
type step struct {
	links []link
	// gains are the means of what it adds to the record.
	gains []gain
	// span is the most rounds that begin in it.
	span int
	// taken is the mean number of times that it is played in an encounter.
	taken float64
}

// link leads to a node, some rounds later.
type link struct {
	to, rounds int32
	chance     float64
}

type gain struct {
	column int
	amount float64
}

// What the parts of a chain take, with the slack of growing slices and maps.
const nodeBytes, stepBytes, linkBytes = 200, 80, 16

func newChain(b *budget, e *rules.Encounter, open func()) *chain {
	c := &chain{budget: b, e: e, open: open, finals: []int{rules.Ending, rules.FirstWon},
		index: map[string]int32{}, pinned: map[timed]*step{}, moments: make([][]int32, 1), gained: make([]float64, e.Fight.Columns)}
	for _, fighter := range e.Fighters {
		c.finals = append(c.finals, fighter.Column+rules.Died, fighter.Column+rules.HealthLeft)
	}
	if e.Fight.LooksAhead() {
		b.err = ErrLookahead
	}
	return c
}

// intern finds or makes the node of the state that a table is in. With no table, it is the start of the fight.
func (c *chain) intern(e *rules.Encounter, set marks) int32 {
	over := e != nil && e.Over
	c.state = binary.LittleEndian.AppendUint64(c.state[:0], uint64(set))
	for k := 0; over && k < len(c.finals); k++ {
		c.state = binary.LittleEndian.AppendUint64(c.state, uint64(e.Record[c.finals[k]]))
		e.Record[c.finals[k]] = 0
	}
	if e != nil && (!over || c.resumed) {
		c.state = e.SaveTimeless(c.state)
	}
	c.key = pack(append(c.key[:0], byte(rules.Count(over))), c.state)
	if i, known := c.index[string(c.key)]; known {
		return i
	}
	i, key := int32(len(c.nodes)), slices.Clone(c.key)
	// The map shares the key's bytes, which halves the room that a state takes.
	c.index[unsafe.String(&key[0], len(key))], c.nodes = i, append(c.nodes, node{key: key, size: int32(len(c.state))})
	c.now, c.next = append(c.now, 0), append(c.next, 0)
	c.keep(nodeBytes + cap(key))
	switch {
	case over:
		c.endings = append(c.endings, i)
	case e == nil || e.Round == 0:
		c.moments[0] = append(c.moments[0], i)
	default:
		moment := 1 + e.Moment()
		c.moments = append(c.moments, make([][]int32, max(moment+1-len(c.moments), 0))...)
		c.moments[moment] = append(c.moments[moment], i)
	}
	return i
}

// restorer returns what puts the table in a node's state, with a record that has only what the node holds, and the
// node's marks. A round above 0 replaces the one that was saved.
func (c *chain) restorer(i int32, round int) (restore func(), set marks) {
	e, n := c.e, c.nodes[i]
	c.loaded = unpack(c.loaded, n.key[1:], int(n.size))
	finals := c.finals[:len(c.finals)*int(n.key[0])]
	words, state := c.loaded[wordSize:], c.loaded[wordSize*(1+len(finals)):]
	return func() {
		clear(e.Record)
		for k, column := range finals {
			e.Record[column] = int64(binary.LittleEndian.Uint64(words[wordSize*k:]))
		}
		if len(state) > 0 {
			e.Restore(state)
		}
		if round > 0 {
			e.Round = int32(round)
		}
	}, marks(binary.LittleEndian.Uint64(c.loaded))
}

// stepOf gives the ways out of a node in some round.
func (c *chain) stepOf(i int32, round int) *step {
	s := c.nodes[i].step
	if s == nil {
		before := c.played
		s = c.listStep(i, round == 0, 0)
		c.nodes[i].step = s
		if c.states++; round > 0 {
			c.listed, c.effort = c.listed+1, c.effort+c.played-before
			c.project()
		}
	}
	if round+s.span <= c.e.Fight.MaxRounds {
		return s
	}
	if s = c.pinned[timed{i, round}]; s == nil {
		s = c.listStep(i, false, round)
		c.pinned[timed{i, round}] = s
		c.keep(nodeBytes)
	}
	return s
}

// project gives up as soon as the states that are known to be waiting would pass the limit, at the pace so far.
func (c *chain) project() {
	const enough = 1000
	waiting := len(c.nodes) - len(c.endings) - len(c.moments[0]) - c.listed
	if c.listed >= enough {
		c.afford(waiting * (c.effort / c.listed))
	}
}

// listStep plays a node's step in every way.
func (c *chain) listStep(i int32, opening bool, round int) *step {
	e, s := c.e, &step{}
	restore, before := c.restorer(i, round)
	c.links = c.links[:0]
	clear(c.gained)
	c.list(func() {
		if restore(); opening {
			c.open()
		} else {
			e.Step()
		}
	}, func(chance float64) int {
		set, rounds := before, int32(e.Record[rules.Rounds])
		for _, w := range c.watches {
			set |= w.mark * marks(rules.Count(e.Record[w.column] > 0))
		}
		if opening && len(c.links) == 0 {
			c.foresee()
		}
		c.join(link{c.intern(e, set), rounds, chance})
		e.Record[rules.Rounds], s.span = 0, max(s.span, int(rounds))
		for column, value := range e.Record {
			if value != 0 {
				c.gained[column] += chance * float64(value)
			}
		}
		const bytesInASixteenth = 64
		return len(c.state)/bytesInASixteenth + int(rounds)*len(e.Fighters)/2
	})
	s.links = slices.Clone(c.links)
	for column, amount := range c.gained {
		if amount != 0 {
			s.gains = append(s.gains, gain{column, amount})
		}
	}
	c.steps = append(c.steps, s)
	c.keep(stepBytes + linkBytes*(cap(s.links)+cap(s.gains)))
	return s
}

// join adds a link to the step being listed, as part of another if that leads the same way.
func (c *chain) join(l link) {
	slot := &c.nodes[l.to].slot
	if int(*slot) < len(c.links) && c.links[*slot].to == l.to && c.links[*slot].rounds == l.rounds {
		c.links[*slot].chance += l.chance
		return
	}
	*slot, c.links = int32(len(c.links)), append(c.links, l)
}

// means gives the mean of each column that builds up step by step, but for the rounds.
func (c *chain) means() []float64 {
	means := make([]float64, c.e.Fight.Columns)
	for _, s := range c.steps {
		for _, g := range s.gains {
			means[g.column] += s.taken * g.amount
		}
	}
	return means
}
