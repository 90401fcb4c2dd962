package exact

import (
	"context"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
)

// Day solves an adventuring day, as Fight does one fight. Each encounter is a chain of its own, whose starts are the
// states in which the party can come to it; all that happens between two encounters is listed as one step.
func Day(ctx context.Context, day *rules.Day, maxPaths int) (*Solution, error) {
	b := newBudget(ctx, maxPaths)
	d := &daySolver{budget: b, ledger: newLedger(b, day.Roster), day: day, leg: -1}
	d.journey = rules.NewJourney(day, false)
	d.journey.Follow(&d.paths)
	d.settleColumns()
	d.prepare()
	d.cross(0, byRounds{1}, d.journey.Depart)
	for len(d.starts) > 0 && d.err == nil {
		d.fight()
	}
	if d.err != nil {
		return nil, d.err
	}
	return d.solution(d.budget), nil
}

type daySolver struct {
	*budget
	*ledger
	day     *rules.Day
	journey *rules.Journey
	// settled has the step that gives each column its last value, or building for one that builds up.
	settled []int

	// leg is the encounter being solved; ahead is the chain of the next, and starts are the ways to come to that.
	leg    int
	ahead  *chain
	starts []arrival
}

const building = -1

func (d *daySolver) settleColumns() {
	roster, dusk := d.day.Roster, len(d.day.Steps)
	d.settled = make([]int, roster.Columns)
	for column := range d.settled {
		d.settled[column] = building
	}
	d.settled[rules.Ending] = dusk
	for _, c := range roster.Combatants {
		last := dusk
		if c.Side > 0 {
			last = d.day.StepOf(c.Side - 1)
		}
		d.settled[c.Column+rules.Died], d.settled[c.Column+rules.HealthLeft] = last, last
	}
	for i, step := range d.day.Steps {
		for column := range rules.StepGauges + len(d.day.Gauges) {
			d.settled[step.Column+column] = i
		}
	}
}

// prepare makes the chain of the next encounter, if there is one.
func (d *daySolver) prepare() {
	leg := d.leg + 1
	if d.ahead, d.starts = nil, nil; d.day.StepOf(leg) == len(d.day.Steps) {
		return
	}
	e := d.journey.Table(leg)
	d.ahead = newChain(d.budget, e, func() {
		d.journey.Resume(leg)
		d.journey.Engage()
	})
	d.ahead.resumed = true
	for from, to := range d.day.Totals(leg) {
		if bit := slices.Index(d.watched, to); bit >= 0 {
			d.ahead.watches = append(d.ahead.watches, watch{from, 1 << bit})
		}
	}
}

// fight solves the next encounter, and takes the party from each of its ends to the one after.
func (d *daySolver) fight() {
	d.leg++
	c := d.ahead
	if c.run(d.starts); d.err != nil {
		return
	}
	means := c.means()
	for from, to := range d.day.Totals(d.leg) {
		d.means[to] += means[from]
	}
	for rounds, chance := range c.lengths {
		d.observe(d.lengthColumn(), 1+rounds, chance)
	}
	held := d.bytes
	d.prepare()
	for _, end := range c.ends {
		restore, set := c.restorer(end.node, 0)
		d.cross(set, end.chances, func() bool {
			restore()
			d.journey.Resume(d.leg)
			return d.journey.Proceed()
		})
	}
	d.bytes -= held
}

// lengthColumn is that of the rounds of the encounter being solved, which no state holds.
func (d *daySolver) lengthColumn() int {
	if d.leg < 0 {
		return -1
	}
	return d.day.Steps[d.day.StepOf(d.leg)].Column + rules.StepRounds
}

// cross lists the ways from the start of the day, or from one end of an encounter, to the next encounter or the day's end.
func (d *daySolver) cross(before marks, chances byRounds, travel func() (goesOn bool)) {
	from, length, weight, goesOn := 0, d.lengthColumn(), chances.total(), false
	if d.leg >= 0 {
		from = d.day.StepOf(d.leg)
	}
	d.list(func() { goesOn = travel() }, func(share float64) int {
		record, set, to := d.journey.Record, before, len(d.day.Steps)+1
		if goesOn {
			to = d.day.StepOf(d.leg + 1)
		}
		known := func(column int) bool { return from <= d.settled[column] && d.settled[column] < to && column != length }
		for column, value := range record {
			if d.settled[column] == building {
				d.means[column] += weight * share * float64(value)
			} else if known(column) {
				d.observe(column, int(value), weight*share)
			}
		}
		for bit, column := range d.watched {
			set |= marks(rules.Count(record[column] > 0 && (d.settled[column] == building || known(column)))) << bit
		}
		if goesOn {
			d.arrive(d.ahead.intern(d.ahead.e, set), chances, share)
		} else {
			d.close(set, chances, share)
		}
		return len(record) + len(chances)/4
	})
}

// arrive adds to the chance of a start of the next encounter. Starts are its first nodes, so they share their numbers.
func (d *daySolver) arrive(start int32, chances byRounds, share float64) {
	if int(start) == len(d.starts) {
		d.starts = append(d.starts, arrival{node: start})
		d.keep(8 * len(chances))
	}
	d.starts[start].chances.merge(chances, share)
}
