package rules

import (
	"bytes"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// prober makes blow tables, by playing an attack along every path on an encounter of its own.
type prober struct {
	*blowTables
	// deeds are numbered from 1, which is none.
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
	// often is how many meetings with a plain attack repay its table.
	often uint16
}

// An attack that has been listed counts as seen givenUp times, so that one with no table is seldom listed again.
const usuallyOften, givenUp = 64, 1 << 10

// trace is what an encounter notes of an attack while it is being probed. Nobody falls, and nothing owed is settled;
// but on a field, where the key tells whether a blow fells, the rules that follow it find its target out.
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
	// other is set if it is neither the first attack die nor the first damage die.
	other bool
}

const maxProbedPaths, maxBreaks, maxBlowsOfTable = 1024, 64, 4096

func newProber(fight *Fight) *prober {
	p := &prober{blowTables: &blowTables{}, spare: newEncounter(fight), deeds: make([]deeds, 2, maxDeeds), record: make(Record, fight.Columns),
		found: make([]probedPath, 0, maxProbedPaths), dice: make([]probedDie, 0, maxRoutineDice), often: usuallyOften, blowsUsed: 1, stepsUsed: 1}
	p.spare.probing, p.spare.prober, p.spare.Dice.Paths = true, p, &p.paths
	p.spare.situation = fight.Terms.Situation
	p.spare.Dice.Reset(0)
	p.paths.Draws = make([]dice.Draw, 0, 64)
	p.before, p.played, p.repeated = p.spare.Save(nil), p.spare.Save(nil), p.spare.Save(nil)
	return p
}

// find looks further for a table, and makes it once the attack has been met often enough to repay that.
func (p *prober) find(e *Encounter, key blowKey, f, target *Fighter, owed *followUp) *blowTable {
	t := p.lookUp(key)
	if t.first != 0 || t == &noTable {
		return t
	}
	// Abilities multiply the paths, and with them the cost of a table.
	often := p.often << (2 * Count(key.with<<(64-classRiders) != 0))
	if t.seen++; t.seen >= often && t.seen < givenUp {
		if t.seen = givenUp; p.list(e, f, target, Abilities(key.with&(1<<classRiders-1)), owed) {
			p.build(t)
		}
	}
	return t
}

func (p *prober) forgetPaths() { p.paths = dice.Paths{Draws: p.paths.Draws[:0]} }

// beginTrace readies the spare encounter to play something new.
func (p *prober) beginTrace() {
	p.forgetPaths()
	clear(p.spare.Record)
	p.spare.queued, p.spare.fired, p.spare.trace = 0, 0, trace{}
}

// list finds the routine paths of an attack, and reports whether they fit a table.
func (p *prober) list(e *Encounter, f, target *Fighter, with Abilities, owed *followUp) bool {
	p.before = e.Save(p.before[:0])
	p.found, p.dice = p.found[:0], p.dice[:0]
	p.forgetPaths()
	for played, more := 0, true; more; more = p.paths.Next() {
		result := p.play(p.spare.byIndex[f.Index], p.spare.byIndex[target.Index], with, owed)
		if played++; played > maxProbedPaths || p.paths.Unlisted || result.routine() && !p.keep(result) {
			return false
		}
	}
	return len(p.dice) > 0
}

// play makes the attack along the current path, and returns it as a blow if delivering that does just the same.
func (p *prober) play(f, target *Fighter, with Abilities, owed *followUp) blow {
	e := p.rewind()
	e.strikeByRules(f, target, f.Weapon, with, owed)
	a := &e.attacks[0]
	e.trace.riders = [2]uint8{uint8(slices.Index(f.carried[:], a.riders[0])), uint8(slices.Index(f.carried[:], a.riders[1]))}
	e.Standing |= target.Bit
	e.trace.fired = e.fired
	e.trace.goesOn = a.Hit && (e.fired > e.trace.firedByWound && e.onField == 0 || e.Fight.triggers&fallTriggers != 0)
	index := 1 + slices.Index(p.deeds[1:], e.trace.deeds)
	// Whether a follow-up can earn another depends on the rule that earned it, which is not in the key.
	if e.trace.stirred || owed != nil && e.trace.owings > 0 || e.fired > maxFired/8 || index == 0 && len(p.deeds) == maxDeeds {
		return 0
	}
	if index == 0 {
		index, p.deeds = len(p.deeds), append(p.deeds, e.trace.deeds)
	}
	result := newBlow(a, index) | plainBlow*blow(Count(index == 1 && owed == nil))
	p.played = e.Save(p.played[:0])
	copy(p.record, e.Record)

	p.rewind().deliver(result, f, target, owed)
	if p.repeated = e.Save(p.repeated[:0]); !bytes.Equal(p.played, p.repeated) || !slices.Equal(p.record, e.Record) {
		return 0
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
	t := &e.trace
	if t.stirred = t.stirred || t.applications == len(t.applied) || status.changesHealth || status.maxStacks > 1 || status.moves(); !t.stirred && e.attack != nil {
		t.applied[t.applications] = application{status, duration, origin, from == e.attack.Actor, to == e.attack.Actor}
		t.applications++
	}
}

func (e *Encounter) traceOwed(actor, target *Fighter, terms followUpTerms) {
	t := &e.trace
	if t.stirred = t.stirred || t.owings == len(t.owed); !t.stirred && e.attack != nil {
		t.owed[t.owings] = owing{followUp{followUpTerms: terms}, actor == e.attack.Actor, target != nil}
		t.owings++
	}
}

// keep notes a routine path, and reports whether its dice fit a table.
func (p *prober) keep(result blow) bool {
	path := probedPath{blow: result}
	for _, draw := range p.paths.Draws {
		i := 0
		for i < len(p.dice) && (p.dice[i].At != draw.At || p.dice[i].Pool != draw.Pool || p.dice[i].Outcomes() != draw.Outcomes()) {
			i++
		}
		if i == len(p.dice) {
			if i == maxRoutineDice {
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
	t.more = uint16(p.throwsUsed)
	for i := range p.dice {
		switch d, die := &p.dice[i], p.addSteps(&p.dice[i]); {
		case d.At == dice.Nth(int(ForAttack), 0) && t.attack.outcomes == 0:
			t.attack = die
		case d.At == dice.Nth(int(ForDamage), 0) && t.damage.outcomes == 0:
			t.damage = die
		default:
			p.throws[p.throwsUsed] = blowThrow{d.At, die}
			p.throwsUsed++
			t.others, d.other = t.others+1, true
		}
	}
	clear(p.blows[p.blowsUsed:][:blows])
	for i := range p.found {
		p.fill(&p.found[i], 0, p.blowsUsed)
	}
	if t.others > 0 {
		p.markOpen(p.blows[p.blowsUsed:][:blows])
	}
	t.first = share(p.blows[:], &p.blowsUsed, blows)
}

// markOpen marks each blow that the attack and damage dice lead to, if the other dice can lead on to a different one.
func (p *prober) markOpen(blows []blow) {
	for i, b := range blows {
		first := i
		for j := range p.dice {
			if d := &p.dice[j]; d.other {
				first -= i / d.stride % (d.count + 1) * d.stride
			}
		}
		if blows[first]&^openBlow != b {
			blows[first] |= openBlow
		}
	}
}

func (p *prober) addSteps(d *probedDie) blowDie {
	for outcome := range d.Outcomes() {
		p.steps[p.stepsUsed+outcome] = uint16(d.class(d.Total(outcome)) * d.stride)
	}
	return blowDie{uint16(d.Outcomes()), share(p.steps[:], &p.stepsUsed, d.Outcomes())}
}

// share keeps the items just written past the used part of a room, unless it already has them, and returns where
// they are. Many tables come out the same, and sharing keeps them in the nearest cache.
func share[T comparable](room []T, used *int, count int) uint16 {
	written, first := room[*used:][:count], 1
	for room[first] != written[0] || !slices.Equal(room[first:][:count], written) {
		first++
	}
	*used = max(*used, first+count)
	return uint16(first)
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
