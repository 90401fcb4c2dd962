package chart

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Budgets. Listing one path costs about as much as playing a short encounter.
const (
	// encountersPerPath and encountersPerScout hold the work of drawing to a fraction of the run's.
	encountersPerPath, encountersPerScout = 3, 32
	maxPaths, maxPathsOfStep              = 2_000_000, 50_000
	maxStateBytes                         = 16 << 20
	scoutBatch, maxScouts                 = 256, 200_000
)

// Draw charts a fight for a run of some number of encounters. It returns nil if a chart would not repay its cost.
func Draw(ctx context.Context, fight *rules.Fight, encounters uint64) *Chart {
	if encounters < scoutBatch*encountersPerScout {
		return nil
	}
	d := &drafter{stopped: ctx.Err, e: rules.NewEncounter(fight), chart: &Chart{}, index: map[string]int{}, rowIndex: map[string]int{},
		throwIndex: map[string]int{}, most: make([]int64, fight.Columns), budget: int(min(encounters/encountersPerPath, maxPaths))}
	if fight.LooksAhead() || !d.opensNarrowly() || !d.scout(encounters) || !d.list() || !d.pack() {
		return nil
	}
	return d.chart
}

// drafter is a chart being drawn.
type drafter struct {
	e       *rules.Encounter
	paths   dice.Paths
	chart   *Chart
	budget  int
	stopped func() error

	// states are those that scouting met, and most the largest value that it saw in each column.
	states []string
	index  map[string]int
	most   []int64

	// rows are the different things that a step adds to the record; a row's index is its gain's.
	rows []row
	// branchesUsed is how much of the chart's branches is taken.
	branchesUsed int
	rowIndex     map[string]int
	throwIndex   map[string]int
	// links are the edges that lead to a state, to be completed once every state has its first throw.
	links []link

	buffer []byte
	draws  []dice.Draw
	leaves []leaf
}

type row struct {
	record rules.Record
	marks  uint64
}

type link struct{ edge, state int32 }

// leaf is where one path through a step ends.
type leaf struct {
	draws      []dice.Draw
	state, row int
}

// opensNarrowly judges by one path whether the rolls for order are few enough to list.
func (d *drafter) opensNarrowly() bool {
	d.e.Dice.Paths = &dice.Paths{}
	d.e.Start(0, 0)
	paths := 1 / d.e.Dice.Paths.Chance()
	d.e.Dice.Paths = nil
	return paths <= float64(min(d.budget/2, maxPathsOfStep))
}

// scout plays encounters to learn which states matter, and reports whether most stay among the states known.
// It stops when the strays that it could still spare the run would cost less than scouting as long again.
func (d *drafter) scout(encounters uint64) bool {
	const scoutCost = 6
	var played uint64
	straying, bytes := 1.0, 0
	for limit := min(encounters/encountersPerScout, maxScouts); straying*float64(encounters) > scoutCost*float64(played); {
		batch, strays := max(scoutBatch, played/3), 0
		if played+batch > limit || bytes >= maxStateBytes || len(d.states) > d.budget/8 {
			break
		}
		for range batch {
			if d.stopped() != nil {
				return false
			}
			known := len(d.states)
			for d.e.Start(0, played); !d.e.Over && bytes < maxStateBytes; d.e.Step() {
				d.buffer = d.e.SaveTimeless(d.buffer[:0])
				if _, seen := d.index[string(d.buffer)]; !seen {
					state := string(d.buffer)
					d.index[state], d.states, bytes = len(d.states), append(d.states, state), bytes+len(state)
				}
			}
			for i, value := range d.e.Record {
				d.most[i] = max(d.most[i], value)
			}
			strays += rules.Count(len(d.states) > known || !d.e.Over || d.e.Record[rules.Ending] == int64(d.e.Fight.OutOfRounds()))
			played++
		}
		straying = float64(strays) / float64(batch)
	}
	return straying < 0.5
}

// list turns the opening and every state into its tree of throws.
func (d *drafter) list() bool {
	d.e.Dice.Paths, d.chart.small = &d.paths, &small{}
	d.row(make(rules.Record, d.e.Fight.Columns), 0)
	opening, listed := d.listStep(0, func() { d.e.Start(0, 0) })
	roots := make([]edge, len(d.states))
	for i := 0; i < len(roots) && listed; i++ {
		state := []byte(d.states[i])
		d.e.Restore(state)
		roots[i], listed = d.listStep(int(d.e.Round), func() {
			d.e.Restore(state)
			clear(d.e.Record)
			d.e.Step()
		})
	}
	if !listed || len(d.rows) > math.MaxUint16 {
		return false
	}
	d.chart.opening = opening
	for _, l := range d.links {
		e := &d.chart.edges[l.edge]
		e.first, e.throw = roots[l.state].first, roots[l.state].throw
	}
	return true
}

// listStep plays one step along every path, and returns the edge that leads into it.
func (d *drafter) listStep(round int, step func()) (into edge, listed bool) {
	d.draws, d.leaves = d.draws[:0], d.leaves[:0]
	for more := true; more; more = d.paths.Next() {
		step()
		if d.budget--; d.budget < 0 || len(d.leaves) == maxPathsOfStep || d.paths.Unlisted {
			return edge{}, false
		}
		from := len(d.draws)
		d.draws = append(d.draws, d.paths.Draws...)
		d.leaves = append(d.leaves, d.arrive(d.draws[from:]))
	}
	return d.node(d.leaves, 0, dice.Round(round))
}

func (d *drafter) arrive(draws []dice.Draw) leaf {
	e := d.e
	if e.Over && e.Record[rules.Ending] != int64(e.Fight.OutOfRounds()) {
		return leaf{draws, -1, d.row(e.Record, over)}
	}
	d.buffer = e.SaveTimeless(d.buffer[:0])
	if state, known := d.index[string(d.buffer)]; known {
		return leaf{draws, state, d.row(e.Record, 0)}
	}
	return leaf{draws, -1, d.row(d.rows[0].record, strayed)}
}

func (d *drafter) row(record rules.Record, marks uint64) int {
	d.buffer = append(d.buffer[:0], byte(marks>>56))
	for _, value := range record {
		d.buffer = binary.AppendUvarint(d.buffer, uint64(value))
	}
	i, known := d.rowIndex[string(d.buffer)]
	if !known {
		i = len(d.rows)
		d.rowIndex[string(d.buffer)], d.rows = i, append(d.rows, row{slices.Clone(record), marks})
	}
	return i
}

// node makes the throw at some depth of paths that agree up to there, and returns the edge into it.
func (d *drafter) node(leaves []leaf, depth int, base dice.Address) (into edge, fits bool) {
	var room [32][]leaf
	branches := room[:0]
	for start, i := 0, 1; i <= len(leaves); i++ {
		if i == len(leaves) || leaves[i].draws[depth].Low != leaves[start].draws[depth].Low {
			branches, start = append(branches, leaves[start:i]), i
		}
	}
	if len(branches) > math.MaxUint8+1 {
		return edge{}, false
	}
	c := d.chart
	throw := d.throw(branches, depth, base)
	if throw < 0 {
		return edge{}, false
	}
	into = edge{first: uint32(len(c.edges)), throw: uint16(throw)}
	c.edges = append(c.edges, make([]edge, len(branches))...)
	for i, branch := range branches {
		out := edge{gain: uint16(branch[0].row)}
		if len(branch[0].draws) > depth+1 {
			if out, fits = d.node(branch, depth+1, base); !fits {
				return edge{}, false
			}
		} else if branch[0].state >= 0 {
			d.links = append(d.links, link{int32(into.first) + int32(i), int32(branch[0].state)})
		}
		c.edges[int(into.first)+i] = out
	}
	return into, true
}

// throw finds or makes the table from outcomes to branches. A step that rolls nothing gets a throw with one outcome.
// It returns -1 if there is no room.
func (d *drafter) throw(branches [][]leaf, depth int, base dice.Address) int {
	var draw dice.Draw
	d.buffer = d.buffer[:0]
	if draws := branches[0][0].draws; depth < len(draws) {
		draw = draws[depth]
		d.buffer = binary.LittleEndian.AppendUint64(d.buffer, uint64(draw.At-base))
		d.buffer = binary.AppendUvarint(d.buffer, uint64(draw.Outcomes()))
		if draw.Pool != nil {
			d.buffer = append(d.buffer, draw.Pool.Text...)
		}
		for _, branch := range branches {
			d.buffer = binary.AppendVarint(append(d.buffer, 0), int64(branch[0].draws[depth].High))
		}
	}
	if i, known := d.throwIndex[string(d.buffer)]; known {
		return i
	}
	tables, outcomes, index := d.chart.small, max(draw.Outcomes(), 1), len(d.throwIndex)
	if d.branchesUsed+outcomes > len(tables.branches) {
		return -1
	}
	d.throwIndex[string(d.buffer)] = index
	tables.throws[index] = throw{draw.At - base, uint32(outcomes), uint16(d.branchesUsed)}
	for outcome := range outcomes {
		branch := 0
		for branch < len(branches)-1 && branches[branch][0].draws[depth].High < draw.Total(outcome) {
			branch++
		}
		tables.branches[d.branchesUsed] = uint8(branch)
		d.branchesUsed++
	}
	return index
}
