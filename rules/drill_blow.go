package rules

import (
	"bytes"
	"math"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

func (p *piece) land(b blow, target *piece) {
	p.pose, target.pose = p.pose&^tokenBits|poseID(b.actor()), target.pose&^tokenBits|poseID(b.target())
	p.counts += b.counts()
	target.health -= int32(b.damage())
	target.marks += uint64(b.damage()) << woundShift
}

var noAims = [MaxCombatants]uint8(bytes.Repeat([]byte{nobody}, MaxCombatants))

// aim finds the weakest that a piece can reach, or nobody.
func (d *drill) aim(p *piece) uint8 {
	least := math.MaxInt
	for rest := p.reach & d.e.Standing; rest != 0; rest &= rest - 1 {
		index := uint8(rest.First())
		least = min(least, int(d.piece(index).health)<<8|int(index))
	}
	d.aims[p.group%MaxCombatants] = uint8(least)
	return uint8(least)
}

// act plays an action that is more than a plain blow, and any attack that it earns.
func (d *drill) act() progress {
	actor := d.piece(uint8(d.actor))
	p, aim, at, earned := actor, d.aims[actor.group%MaxCombatants], d.at, &d.unearned
	for {
		if aim == nobody {
			if aim = d.aim(p); aim == nobody && earned.owes {
				break
			} else if aim == nobody {
				return handedOver
			}
		}
		q, tables := d.piece(aim), d.tables
		key := blowKey{d.poses.of(p).asActor&^laden | d.poses.of(q).asTarget | q.marks&d.keyed, uint64(d.poses.of(p).onOffer) | earned.terms}
		t := &tables.tables[key.place()]
		if t.blowKey != key {
			t = tables.lookUp(key)
		}
		b := tables.blow(t, at)
		detail := (b.deeds()<<8|int(t.riders))<<8 | int(earned.deeds)
		if d.timed != 0 {
			detail = d.withOrder(detail, p, q)
		}
		l := d.lesson(lessonKey(landing, p.pose, q.pose, detail))
		if !b.routine() && !earned.owes {
			return d.standUp(p)
		}
		if !b.routine() || l.key == 0 && !d.learnLanding(l, detail, b, t.riders, p, q, earned) || l.goesOn && b.damage() >= int64(q.health) {
			return handedOver + progress(Count(earned.owes))
		}
		p.pose, q.pose = l.first, l.second
		record := d.record
		record[l.uses[0]]++
		record[l.uses[1]]++
		record[l.credits[0]] += b.damage()
		record[l.credits[1]] += b.damage()
		record[l.credits[2]] += b.damage()
		d.resting, d.timed, p.times, q.times = d.resting|l.marked, d.timed|l.times[0]|l.times[1], p.times|l.times[0], q.times|l.times[1]
		// An answer need not fall on the weakest.
		if p.land(b, q); p.spoils || earned.answers {
			d.aims = noAims
		}
		if q.health <= 0 {
			if now := d.fall(q); now != going {
				return now
			}
		}
		if !l.owes {
			break
		}
		if earned, at = l, at+dice.FollowUp; !l.byActor {
			p, q = q, p
		}
		if aim = d.aims[p.group%MaxCombatants]; l.aimed {
			aim = q.index
		}
		if d.poses.of(p).unable || l.aimed && p.reach&d.e.Standing&q.bit() == 0 {
			break
		}
	}
	d.left, d.at = (d.left-1)*Count(!d.poses.of(actor).unable), d.at+dice.Turn(0, 1)
	return going
}

// standUp plays an action that no blow table holds, if all that it comes to is getting up.
func (d *drill) standUp(p *piece) progress {
	key := lessonKey(standing, p.pose, 0, 0)
	l := d.lesson(key)
	if !d.kitOf(p).prone || l.key == 0 && !d.learnStanding(l, key, p) {
		return handedOver
	}
	p.pose, d.left, d.at = p.pose.wearing(l.first), d.left-1, d.at+dice.Turn(0, 1)
	return going
}

func (d *drill) fall(q *piece) progress {
	e, key := d.e, lessonKey(falling, q.pose, 0, d.wounds(q))
	l := d.lesson(key)
	if l.key == 0 && !d.learnFall(l, key, q) {
		return strayed
	}
	q.pose, q.score[Falls], q.fellIn = l.first, 1, int32(d.rounds)
	d.dying |= l.marked
	e.Standing &^= q.bit()
	if e.judge(); e.decided {
		return ended
	}
	for rest := d.openings[q.index%MaxCombatants].threatens & e.Standing; rest != 0; rest &= rest - 1 {
		p := d.piece(uint8(rest.First()))
		p.marks &^= surroundedBit * uint64(Count(!several(p.threats&e.Standing)))
	}
	if int(q.index) != d.actor {
		d.skip(q)
	}
	d.aim(d.piece(uint8(d.actor)))
	return going
}

// linger plays for the dying the end of each round that has passed. Nothing in a drill waits on that.
func (d *drill) linger() bool {
	for ; d.dying != 0; d.dying &= d.dying - 1 {
		p := d.piece(uint8(d.dying.First()))
		at := d.e.Dice.Start + dice.Round(int(p.fellIn)) + p.seat + d.dyingRoll.at
		for range d.rounds - int(p.fellIn) {
			face := int(at.Pick(d.dyingRoll.sides)) + 1
			key := lessonKey(lingering, p.pose, 0, d.wounds(p)*2*maxFaces+face)
			l := d.lesson(key)
			if l.key == 0 && !d.keep(l, d.learnLingering(p, key, face)) {
				return false
			}
			if p.pose, p.health, p.bled, at = l.first, p.health-l.damage, p.bled+l.damage, at+dice.Round(1); l.marked == 0 {
				break
			}
		}
	}
	return true
}

func (d *drill) wounds(p *piece) int { return int(p.unhurt - p.health) }
