package rules

import (
	"bytes"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// primer is what a Drill has learnt from the rules. Each thing is learnt once, by setting a spare encounter to the
// drill's state and having the rules do it there. Its room is fixed, and what does not fit is left to the rules.
type primer struct {
	poses    poses
	lessons  [1 << lessonBits]lesson
	kits     [maxKits]kit
	openings [MaxCombatants]opening
	// dyingRoll is the die that the fallen roll after each round.
	dyingRoll oneDie

	kitsUsed, lessonsUsed int
	// saved holds the bytes of every kit.
	saved []byte
	armed Set
}

// kit is a fighter's part of the state, but for its wounds and tokens.
type kit struct {
	// timers are the others whose turns run down its statuses.
	timers                   Set
	owner                    uint8
	standing, waiting, prone bool
	from, to                 uint32
}

// pose is a kit with some tokens.
type pose struct {
	asActor, asTarget uint64
	onOffer           Abilities
	// These are what it becomes as its turn begins and ends.
	begun, ended poseID
	// actions are those that its turn then has.
	actions int8
	fate    Fate
	// One that is unable can make no attack, and one that is bare has no status.
	unable, bare bool
}

// poseID is the index of a kit, followed by three bits of tokens. It is 0 for one that is not known.
type poseID uint16

const (
	maxKits, lessonBits, maxFaces = 1 << 10, 11, 32
	tokenBits                     = 7
	// laden keeps a pose with attack abilities on offer, or whose blows spoil the aim of others, from the key of a plain attack.
	laden = peculiar >> 1
)

// wearing is the pose with the same tokens and the kit of another.
func (id poseID) wearing(kit poseID) poseID { return kit&^tokenBits | id&tokenBits }

type poses [maxKits << 3]pose

func (all *poses) of(p *piece) *pose { return &all[int(p.pose)%len(all)] }

func (r *primer) kitOf(p *piece) *kit { return &r.kits[p.pose>>3%maxKits] }

// opening is how a fighter starts.
type opening struct {
	oneDie
	shuffleAt dice.Address
	marks     uint64
	threatens Set
	faces     [maxFaces]struct {
		rank int32
		pose poseID
	}
}

// oneDie is a roll, with its address counted from that of a round.
type oneDie struct {
	at    dice.Address
	sides uint64
}

// lesson is what one happening makes of one or two kits.
type lesson struct {
	key           uint64
	first, second poseID
	// damage is what lingering deals.
	damage int32
	// marked has the first party's bit if it is now dying, or for a blow, if it has to rest.
	marked Set
	// times holds, for each party, those whose statuses its turn now runs down.
	times [2]Set

	// The rest is for a blow. uses and credits are the columns that get 1, and its damage.
	uses    [2]uint16
	credits [3]uint16
	goesOn  bool
	// If it owes an attack, these say by whom, on whom and on what terms.
	owes, byActor, aimed, answers bool
	deeds                         uint8
	terms                         uint64
}

type happening uint8

const (
	beginning happening = iota
	closing
	resting
	ticking
	falling
	lingering
	landing
	standing
)

func lessonKey(what happening, first, second poseID, detail int) uint64 {
	return uint64(what) | uint64(first>>3)<<3 | uint64(second>>3)<<13 | uint64(detail)<<23
}

// lesson finds the place of a key, which is empty if it has not been learnt.
func (r *primer) lesson(key uint64) *lesson {
	for i := key * scatter >> (64 - lessonBits); ; i++ {
		if l := &r.lessons[i%uint64(len(r.lessons))]; l.key == key || l.key == 0 {
			return l
		}
	}
}

// keep notes a lesson, if there is room and the rules needed nothing more than its key.
func (r *primer) keep(l *lesson, learnt lesson) bool {
	if learnt.first == 0 || r.lessonsUsed == len(r.lessons)*3/4 {
		return false
	}
	*l = learnt
	r.lessonsUsed++
	return true
}

// stage sets an encounter to the state of the drill, in the turn of one piece.
func (d *drill) stage(e *Encounter, actor *piece) {
	e.remember()
	e.Cursor = Cursor{Round: int32(d.rounds), turn: int8(actor.place), acted: int8(d.actions - d.left), ActionsLeft: int8(d.left), order: d.e.order, resting: e.everyone}
	for i := range e.Fighters {
		f, p := &e.Fighters[i], &d.pieces[i]
		k := d.kitOf(p)
		f.load(d.saved[k.from:k.to])
		f.Wounds[0], f.Tokens = int32(d.wounds(p)), Tokens(p.pose&tokenBits)
		e.Standing, e.Waiting = e.Standing|f.Bit*Set(Count(k.standing)), e.Waiting|f.Bit*Set(Count(k.waiting))
	}
	e.resume()
}

// rehearse stages the spare encounter.
func (d *drill) rehearse(actor *piece) *Encounter {
	e := d.e.prober.spare
	d.stage(e, actor)
	e.queued, e.trace = 0, trace{}
	d.e.prober.forgetPaths()
	return e
}

// poseOf is the pose that the rules have left a fighter in, or 0 if they did more than a drill can follow.
func (d *drill) poseOf(e *Encounter, f *Fighter, rolls int) poseID {
	unable := !e.Stands(f) || e.Flags(f, CannotAct) != 0
	if e.trace.stirred || len(e.Dice.Paths.Draws) > rolls || e.having != d.armed || f.inReach != d.pieces[f.Index].reach || f.AllWounds() != int(f.Wounds[0]) {
		return 0
	}
	tokens, from := f.Tokens, len(d.saved)
	f.Tokens, f.Wounds[0] = 0, 0
	saved := f.save(d.saved)
	k := kit{prone: f.CanStand(), owner: uint8(f.Index), standing: e.Stands(f), waiting: e.Waiting&f.Bit != 0, from: uint32(from), to: uint32(len(saved))}
	for index := range ones(f.statuses) {
		k.timers |= Set(Count(f.slots[index].ends == afterRounds)) << f.slots[index].source &^ f.Bit
	}
	id := 1 + slices.IndexFunc(d.kits[1:d.kitsUsed], func(known kit) bool {
		return known.owner == k.owner && known.standing == k.standing && known.waiting == k.waiting && bytes.Equal(saved[known.from:known.to], saved[from:])
	})
	if id == 0 {
		if id = d.kitsUsed; id == maxKits || k.timers.Count() > maxTimers {
			return 0
		}
		d.kits[id], d.kitsUsed, d.saved = k, id+1, saved
		class, unfit := e.classOf(f)
		onOffer := f.riders &^ f.barred
		for held := range uint64(tokenBits + 1) {
			d.poses[uint64(id)<<3|held] = pose{onOffer: onOffer, fate: f.Fate, unable: unable, bare: f.statuses == 0,
				asActor:  class<<actorShift | unfit | held<<3 | laden*uint64(Count(onOffer != 0 || d.pieces[f.Index].spoils)) | peculiar*uint64(Count(f.flags&unsettled != 0)),
				asTarget: class<<targetShift | unfit | held | f.asTarget&waitingBit}
		}
	}
	return poseID(id<<3) | poseID(tokens)
}

// learnOpening lists a fighter's roll for order, and reports whether that is one plain die.
func (d *drill) learnOpening(own *Fighter) bool {
	e, o := d.e.prober.spare, &d.openings[own.Index]
	f, paths := e.byIndex[own.Index], e.Dice.Paths
	d.e.prober.forgetPaths()
	for more := true; more; more = paths.Next() {
		e.reset(0)
		e.address(f, atTurnStart)
		e.trace, d.armed = trace{}, e.having
		o.shuffleAt = e.at + shuffleAt
		o.marks, o.threatens = f.asTarget&surroundedBit, f.Adjacent&f.Enemies&e.onField
		rank := e.rankOf(f, e.system.Initiative(e, f))
		pose := d.poseOf(e, f, 1)
		if pose == 0 || !o.is(paths, 0) {
			return false
		}
		for face := paths.Draws[0].Low; face <= paths.Draws[0].High; face++ {
			o.faces[face-1].rank, o.faces[face-1].pose = rank, pose
		}
	}
	return true
}

// is reports whether the one roll on a path, less some of its address, is this die. The first that it meets is.
func (o *oneDie) is(paths *dice.Paths, less dice.Address) bool {
	if len(paths.Draws) != 1 || paths.Draws[0].Pool != nil || paths.Draws[0].Outcomes() > maxFaces {
		return false
	}
	rolled := oneDie{paths.Draws[0].At - less, uint64(paths.Draws[0].Outcomes())}
	if o.sides == 0 {
		*o = rolled
	}
	return *o == rolled
}

// or is a pose that is known, or else the one that a happening leads to.
func (id poseID) or(d *drill, p *piece, what happening) poseID {
	if id != 0 {
		return id
	}
	return d.learn(p, what)
}

func (d *drill) learn(p *piece, what happening) poseID {
	e, from := d.rehearse(p), d.poses.of(p)
	f := e.byIndex[p.index]
	if what == closing {
		e.closeTurn(f)
		from.ended = d.poseOf(e, f, 0)
		return from.ended
	}
	acts := e.beginTurn(e.takeTurn(int(f.place)))
	from.begun, from.actions = d.poseOf(e, f, 0), e.ActionsLeft*int8(Count(acts))
	return from.begun
}

func (d *drill) learnRest(l *lesson, key uint64, p *piece) bool {
	e := d.rehearse(p)
	f := e.byIndex[p.index]
	f.rest()
	return d.keep(l, lesson{key: key, first: d.poseOf(e, f, 0)})
}

func (d *drill) learnStanding(l *lesson, key uint64, p *piece) bool {
	e := d.rehearse(p)
	f := e.byIndex[p.index]
	if e.choose(f) != (Action{Kind: Stand}) {
		return false
	}
	e.Lift(f, Prone)
	return e.Flags(f, CannotAct) == 0 && d.keep(l, lesson{key: key, first: d.poseOf(e, f, 0)})
}

func (d *drill) learnFall(l *lesson, key uint64, p *piece) bool {
	e := d.rehearse(p)
	f := e.byIndex[p.index]
	e.fall(f)
	return d.keep(l, lesson{key: key, first: d.poseOf(e, f, 0), marked: f.Bit * Set(Count(e.mortal != nil && f.Fate == Dying))})
}

func (d *drill) learnTick(l *lesson, key uint64, bearer, timer *piece) bool {
	e := d.rehearse(timer)
	f := e.byIndex[timer.index]
	f.timing = bearer.bit()
	e.countDown(f)
	return d.keep(l, lesson{key: key, first: d.poseOf(e, e.byIndex[bearer.index], 0), times: [2]Set{f.timing}})
}

func (d *drill) learnLingering(p *piece, key uint64, face int) lesson {
	e, known := d.rehearse(p), d.dyingRoll.sides != 0
	f, paths := e.byIndex[p.index], e.Dice.Paths
	for more := true; more; more = paths.Next() {
		d.stage(e, p)
		e.address(f, afterRound)
		if e.mortal.Linger(e, f); len(paths.Draws) > 0 && (!d.dyingRoll.is(paths, dice.Round(int(e.Round))+p.seat) || !known) {
			break
		}
		if len(paths.Draws) == 0 || face <= paths.Draws[0].High {
			damage := f.Wounds[0] - int32(d.wounds(p))
			return lesson{key: key, damage: damage, marked: f.Bit * Set(Count(f.Fate == Dying)), first: d.poseOf(e, f, 1)}
		}
	}
	return lesson{}
}

// maxTimers keeps the key of a lesson within a word.
const maxTimers = 8

// withOrder adds to the detail of a blow whose turn comes first, which decides the longer of two durations: that of
// the party who is not acting, or that of each other timer of their statuses.
func (d *drill) withOrder(detail int, p, q *piece) int {
	now := d.piece(uint8(d.actor)).place
	for rest := (d.kitOf(p).timers | d.kitOf(q).timers) &^ (p.bit() | q.bit()); rest != 0; rest &= rest - 1 {
		detail = detail<<1 | Count(d.piece(uint8(rest.First())).place-now < p.place+q.place-2*now)
	}
	return detail
}

func (d *drill) learnLanding(l *lesson, detail int, b blow, riders uint8, p, q *piece, earned *lesson) bool {
	e, all := d.rehearse(d.piece(uint8(d.actor))), d.e.prober.deeds
	f, target, done := e.byIndex[p.index], e.byIndex[q.index], &all[b.deeds()]
	var owed *followUp
	if earned.owes {
		owed = &all[earned.deeds].owed[0].followUp
	}
	clear(e.Record)
	e.resting = 0
	e.deliver(b.dealing(1), riders, f, target, owed)
	o, spare := &done.owed[0], uint16(len(e.Record))
	learnt := lesson{key: lessonKey(landing, p.pose, q.pose, detail), first: d.poseOf(e, f, 0), second: d.poseOf(e, target, 0),
		times: [2]Set{f.timing & target.Bit, target.timing & f.Bit}, marked: e.resting, uses: [2]uint16{spare, spare + 1}, credits: [3]uint16{spare + 2, spare + 3, spare + 4},
		goesOn: done.goesOn, owes: done.owings > 0, byActor: o.byActor, aimed: o.aimed, answers: o.aimed || !o.byActor, deeds: uint8(b.deeds()), terms: uint64(o.terms())}
	uses, credits := learnt.uses[:0], learnt.credits[:0]
	for _, ability := range f.Abilities {
		if ability.Column == 0 {
			continue
		}
		column := f.Column + ability.Column
		if e.Record[column+Uses] > 0 {
			uses = append(uses, uint16(column+Uses))
		}
		if e.Record[column+Damage] > 0 {
			credits = append(credits, uint16(column+Damage))
		}
	}
	return done.owings <= 1 && learnt.second != 0 && d.keep(l, learnt)
}
