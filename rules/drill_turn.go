package rules

import "github.com/steelyard-sim/steelyard/rules/dice"

// play takes an encounter as far as the tables go, and leaves it in the Encounter unless it strays.
func (d *drill) play(start dice.Address) progress {
	now := d.open(start)
	for now == going {
		if d.left > 0 && d.poses.of(d.piece(uint8(d.actor))).asActor&laden != 0 {
			now = d.act()
		} else if q := d.press(); q != nil {
			now = d.fall(q)
		} else if d.left > 0 {
			now = d.act()
		} else {
			now = d.passTurn()
		}
	}
	if now == strayed || !d.linger() {
		return strayed
	}
	e := d.e
	for i := range uint8(len(e.Fighters)) {
		p := d.piece(i)
		score, counts := p.score, p.counts
		score[Attacks], score[Hits], score[Misses] = counts.attacks(), counts.hits(), counts.attacks()-counts.hits()
		score[Dealt], score[Taken] = counts.dealt(), int64(p.unhurt-p.health-p.bled)
		if now == ended {
			closeScore(score, int(max(p.health, 0)), d.poses.of(p).fate)
		}
	}
	if e.Record[Rounds] = int64(d.rounds); now == ended {
		e.declareWinner()
	} else {
		d.stage(e, d.piece(uint8(d.actor)))
	}
	return now
}

func (d *drill) open(start dice.Address) progress {
	e := d.e
	e.Dice.Start, e.Standing, e.decided = start, e.everyone, false
	clear(e.Record)
	for i := range uint8(len(e.Fighters)) {
		p, o := d.piece(i), &d.openings[i%MaxCombatants]
		roll := o.faces[(start+o.at).Pick(o.sides)%maxFaces]
		e.ranks[i%MaxCombatants], p.pose, p.health, p.marks, p.counts, p.times, p.bled = roll.rank, roll.pose, p.unhurt, o.marks, 0, 0, 0
		e.shuffle(int(i), int((start + o.shuffleAt).Pick(uint64(i)+1)))
	}
	e.sortOrder()
	previous := e.order[uint(len(e.Fighters)-1)%MaxCombatants]
	for place, index := range e.order[:len(e.Fighters)] {
		d.piece(index).place, d.piece(index).previous, d.piece(previous).next, previous = uint8(place), previous, index, index
	}
	d.rounds, d.round, d.timed, d.resting, d.dying = 1, start+dice.Round(1), 0, 0, 0
	d.aims = d.firstAims
	return d.beginTurn(e.order[0])
}

// press plays on while every blow is plain and every change of turn is known, and returns any that it fells.
// It calls nothing, which keeps its values in registers.
func (d *drill) press() (felled *piece) {
	tables, p := d.tables, d.piece(uint8(d.actor))
	for {
		for d.left > 0 {
			aim := d.aims[p.group%MaxCombatants]
			q := d.piece(aim)
			key := blowKey{parties: d.poses.of(p).asActor | d.poses.of(q).asTarget | q.marks&d.keyed}
			t := &tables.tables[key.place()]
			if t.blowKey != key || aim == nobody {
				return nil
			}
			index := t.first + tables.step(t.attack, d.at+dice.Nth(int(ForAttack), 0)) + tables.step(t.damage, d.at+dice.Nth(int(ForDamage), 0))
			b := tables.blows[index]
			if b.open() {
				b = tables.blows[index+tables.otherSteps(t, d.at)]
			}
			if !b.plain() {
				return nil
			}
			d.left--
			d.at += dice.Turn(0, 1)
			if p.land(b, q); q.health <= 0 {
				return q
			}
		}
		next := d.piece(p.next)
		ended, waiting := d.poses.of(p).ended, d.poses.of(next)
		turns := Count(next.place <= p.place)
		if ended == 0 || waiting.begun == 0 || next.times|d.resting != 0 || d.rounds+turns > d.lastRound || next == p {
			return nil
		}
		d.rounds, d.round = d.rounds+turns, d.round+dice.Round(1)&dice.Address(-turns)
		d.actor, p.pose = int(p.next), ended
		d.takeTurn(next, waiting)
		p = next
	}
}

func (d *drill) takeTurn(p *piece, waiting *pose) {
	p.pose, d.left, d.actions, d.at = waiting.begun, int(waiting.actions), int(waiting.actions), d.round+p.seat
}

// passTurn ends the actor's turn, and begins the next.
func (d *drill) passTurn() progress {
	p := d.piece(uint8(d.actor))
	if p.pose = d.poses.of(p).ended.or(d, p, closing); p.pose == 0 {
		return strayed
	}
	if d.piece(p.next).place <= p.place {
		if d.rounds++; d.rounds > d.lastRound {
			return d.timeUp()
		}
		for d.round += dice.Round(1); d.resting != 0; d.resting &= d.resting - 1 {
			q := d.piece(uint8(d.resting.First()))
			key := lessonKey(resting, q.pose, 0, 0)
			l := d.lesson(key)
			if l.key == 0 && !d.learnRest(l, key, q) {
				return strayed
			}
			q.pose = q.pose.wearing(l.first)
		}
	}
	return d.beginTurn(p.next)
}

// timeUp lets the dying roll once more, as the last round has ended.
func (d *drill) timeUp() progress {
	if d.lastRound < d.e.Fight.MaxRounds || !d.linger() {
		return strayed
	}
	d.rounds--
	return ended
}

func (d *drill) beginTurn(index uint8) progress {
	p := d.piece(index)
	for rest := p.times; rest != 0; rest &= rest - 1 {
		q := d.piece(uint8(rest.First()))
		key := lessonKey(ticking, q.pose, 0, int(index))
		l := d.lesson(key)
		if l.key == 0 && !d.learnTick(l, key, q, p) {
			return strayed
		}
		q.pose, p.times = q.pose.wearing(l.first), p.times&^(rest&-rest)|l.times[0]
	}
	waiting := d.poses.of(p)
	if waiting.begun.or(d, p, beginning) == 0 {
		return strayed
	}
	d.actor = int(index)
	if d.takeTurn(p, waiting); p.health <= 0 {
		d.skip(p)
	}
	return going
}

// skip takes one that is out from the ring, unless its turns still count for a status.
func (d *drill) skip(p *piece) {
	if p.times == 0 && d.poses.of(p).bare {
		d.piece(p.previous).next, d.piece(p.next).previous = p.next, p.previous
	}
}
