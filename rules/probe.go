package rules

import (
	"bytes"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// prober makes blow tables, by playing an attack along every path on an encounter of its own.
type prober struct {
	*blowTables
	deeds []deeds
	// These say how much of the room for tables is taken.
	blowsUsed, stepsUsed, throwsUsed int

	spare                    *Encounter
	paths                    dice.Paths
	before, played, repeated []byte
	record                   Record
	// found are the routine paths of the attack, and dice the different rolls on them.
	found []probedPath
	dice  []probedDie
}

// trace is what an encounter notes of an attack while it is being probed. Nobody falls, and nothing owed is settled.
type trace struct {
	deeds
	// stirred is set by anything that reads what a key does not hold, or that deeds have no room for.
	stirred bool
	// firedByWound is the number of rules that had run when the damage was dealt.
	firedByWound int
}

type probedPath struct {
	blow
	// totals holds the range that the path needs of each die that it rolls.
	totals [maxRoutineDice]struct {
		rolled    bool
		low, high int
	}
}

type probedDie struct {
	dice.Draw
	// breaks are the totals at which some path's range begins or has just ended: between two, all totals are alike.
	breaks [maxBreaks]int
	count  int
	stride int
}

const maxProbedPaths, maxBreaks, maxBlowsOfTable = 1024, 64, 4096

func newProber(fight *Fight) *prober {
	p := &prober{blowTables: &blowTables{}, spare: newEncounter(fight), deeds: make([]deeds, 1, maxDeeds), record: make(Record, fight.Columns),
		found: make([]probedPath, 0, maxProbedPaths), dice: make([]probedDie, 0, maxRoutineDice), blowsUsed: 1, stepsUsed: 1}
	p.spare.probing, p.spare.prober, p.spare.Dice.Paths = true, p, &p.paths
	p.spare.Dice.Reset(0)
	p.paths.Draws = make([]dice.Draw, 0, 64)
	p.before, p.played, p.repeated = p.spare.Save(nil), p.spare.Save(nil), p.spare.Save(nil)
	return p
}

// noTable leads to the first blow, which is one for the rules to play.
var noTable blowTable

// find looks further for a table, and makes it once the attack has been met often enough to repay that.
func (p *prober) find(e *Encounter, key blowKey, f, target *Fighter, owed *followUp) *blowTable {
	const places, often = 6, 24
	home := &p.tables[key.place()]
	for i := range uint64(places) {
		t := &p.tables[(key.place()+i)%uint64(len(p.tables))]
		if t.parties == 0 {
			t.blowKey = key
		}
		if t.blowKey != key {
			continue
		}
		if t.seen++; t.seen == often && t.first == 0 && p.list(e, f, target, Abilities(key.with&(1<<classRiders-1)), owed) {
			p.build(t)
		}
		// A table that is often met away from its place takes that place.
		if t.seen == 2*often {
			*t, *home = *home, *t
			home.seen = often
			return home
		}
		return t
	}
	return &noTable
}

// list finds the routine paths of an attack, and reports whether they fit a table.
func (p *prober) list(e *Encounter, f, target *Fighter, with Abilities, owed *followUp) bool {
	p.before = e.Save(p.before[:0])
	p.found, p.dice, p.paths = p.found[:0], p.dice[:0], dice.Paths{Draws: p.paths.Draws[:0]}
	for played, more := 0, true; more; more = p.paths.Next() {
		result := p.play(p.spare.byIndex[f.Index], p.spare.byIndex[target.Index], with, owed)
		if played++; played > maxProbedPaths || p.paths.Unlisted || result.outcome != 0 && !p.keep(result) {
			return false
		}
	}
	return len(p.dice) > 0
}

// play makes the attack along the current path, and returns it as a blow if delivering that does just the same.
func (p *prober) play(f, target *Fighter, with Abilities, owed *followUp) blow {
	e := p.rewind()
	e.strikeByRules(f, target, with, owed)
	a := &e.attacks[0]
	e.trace.riders, e.trace.fired = a.riders, e.fired
	result := blow{damage: uint16(a.Damage), actor: f.Tokens, target: target.Tokens, outcome: Misses - uint8(Count(a.Hit)),
		goesOn: a.Hit && (e.fired > e.trace.firedByWound || e.Fight.triggers&fallTriggers != 0)}
	index := slices.Index(p.deeds, e.trace.deeds)
	if e.trace.stirred || index < 0 && len(p.deeds) == maxDeeds {
		return blow{}
	}
	if index < 0 {
		index, p.deeds = len(p.deeds), append(p.deeds, e.trace.deeds)
	}
	result.deeds, result.plain = uint8(index), index == 0 && owed == nil && !result.goesOn
	p.played = e.Save(p.played[:0])
	copy(p.record, e.Record)

	p.rewind().deliver(&result, f, target, owed)
	if p.repeated = e.Save(p.repeated[:0]); !bytes.Equal(p.played, p.repeated) || !slices.Equal(p.record, e.Record) {
		return blow{}
	}
	return result
}

func (p *prober) rewind() *Encounter {
	e := p.spare
	e.Restore(p.before)
	clear(e.Record)
	e.at, e.rolls, e.fired, e.queued, e.trace = 0, [purposes]uint16{}, 0, 0, trace{}
	return e
}

func (e *Encounter) traceApply(from, to *Fighter, status *Status, duration Duration, origin *Ability) {
	i := slices.IndexFunc(e.trace.applied[:], func(a application) bool { return a.status == nil })
	if i < 0 || status.changesHealth || status.maxStacks > 1 {
		e.trace.stirred = true
	} else if e.attack != nil {
		e.trace.applied[i] = application{status, duration, origin, from == e.attack.Actor, to == e.attack.Actor}
	}
}

func (e *Encounter) traceOwed(owed followUp) {
	i := slices.IndexFunc(e.trace.owed[:], func(o owing) bool { return !o.due })
	if i < 0 {
		e.trace.stirred = true
	} else if e.attack != nil {
		e.trace.owed[i] = owing{owed, true, owed.actor == e.attack.Actor, owed.target != nil}
		e.trace.owed[i].actor, e.trace.owed[i].target = nil, nil
	}
}

// keep notes a routine path, and reports whether its dice fit a table.
func (p *prober) keep(result blow) bool {
	path := probedPath{blow: result}
	for _, draw := range p.paths.Draws {
		i := slices.IndexFunc(p.dice, func(d probedDie) bool {
			return d.At == draw.At && d.Pool == draw.Pool && d.Outcomes() == draw.Outcomes()
		})
		if i < 0 {
			if i = len(p.dice); i == maxRoutineDice {
				return false
			}
			p.dice = append(p.dice, probedDie{Draw: draw})
		}
		path.totals[i].rolled, path.totals[i].low, path.totals[i].high = true, draw.Low, draw.High
		least, most := draw.Range()
		for _, total := range [...]int{draw.Low, draw.High + 1} {
			if d := &p.dice[i]; least < total && total <= most && !slices.Contains(d.breaks[:d.count], total) {
				if d.count == maxBreaks {
					return false
				}
				d.breaks[d.count] = total
				d.count++
			}
		}
	}
	p.found = append(p.found, path)
	return true
}

// build fills in a table from the paths found, if there is room.
func (p *prober) build(t *blowTable) {
	blows, steps := 1, 0
	for i := range p.dice {
		d := &p.dice[i]
		slices.Sort(d.breaks[:d.count])
		d.stride, blows, steps = blows, blows*(d.count+1), steps+d.Outcomes()
	}
	if blows > maxBlowsOfTable || p.blowsUsed+blows > len(p.blows) || p.stepsUsed+steps > len(p.steps) || p.throwsUsed+len(p.dice) > maxThrows {
		return
	}
	t.first, t.more = uint16(p.blowsUsed), uint16(p.throwsUsed)
	for i := range p.dice {
		switch d, die := &p.dice[i], p.addSteps(&p.dice[i]); {
		case d.At == dice.Nth(int(ForAttack), 0) && t.attack.outcomes == 0:
			t.attack = die
		case d.At == dice.Nth(int(ForDamage), 0) && t.damage.outcomes == 0:
			t.damage = die
		default:
			p.throws[p.throwsUsed] = blowThrow{d.At, die}
			p.throwsUsed++
			t.others++
		}
	}
	for i := range p.found {
		p.fill(&p.found[i], 0, p.blowsUsed)
	}
	p.blowsUsed += blows
}

// addSteps writes out a die's steps. Many tables have the same, and sharing them keeps them in the nearest cache.
func (p *prober) addSteps(d *probedDie) blowDie {
	steps := p.steps[p.stepsUsed:][:d.Outcomes()]
	for outcome := range steps {
		steps[outcome] = uint16(d.class(d.Total(outcome)) * d.stride)
	}
	first := 0
	for !slices.Equal(p.steps[first:][:len(steps)], steps) {
		first++
	}
	p.stepsUsed = max(p.stepsUsed, first+len(steps))
	return blowDie{uint16(len(steps)), uint16(first)}
}

// class is the number of breaks that a total reaches.
func (d *probedDie) class(total int) int {
	reached, _ := slices.BinarySearch(d.breaks[:d.count], total+1)
	return reached
}

// fill writes a path's blow wherever the dice, from one of them on, agree with it.
func (p *prober) fill(path *probedPath, die, index int) {
	if die == len(p.dice) {
		p.blows[index] = path.blow
		return
	}
	d := &p.dice[die]
	from, to := 0, d.count
	if totals := path.totals[die]; totals.rolled {
		from, to = d.class(totals.low), d.class(totals.high)
	}
	for class := from; class <= to; class++ {
		p.fill(path, die+1, index+class*d.stride)
	}
}
