package rules

import "github.com/steelyard-sim/steelyard/rules/dice"

// These loops take most of a drill's time. They are short, so that the processor waits for many lanes' tables at once.
// They call nothing and are not inlined, so that their values stay in registers; and each looks at the drill once
// beforehand, which spares it a nil check.

// tableIn is the place of the table for a lane's attack.
func (d *drill) tableIn(l lane, s sceneID) uint64 {
	target := in(l, d.target[s])
	return uint64(d.tablesOf[s]) + stakes(uint32(d.margin[target])&d.keyedWounds, d.tokens[in(l, d.striker[s])], d.tokens[target])
}

//go:noinline
func (d *drill) findTables(busy lane) {
	_ = d.e
	for l := range busy {
		s := d.scene[l]
		d.table[l], d.diceAt[l] = d.tableAt[d.tableIn(l, s)%maxStakes], d.start[l]+dice.Round(int(d.round[l]))+d.address[s]
	}
}

//go:noinline
func (d *drill) roll(from, to lane) {
	_ = d.e
	for l := from; l < to; l++ {
		t, at := &d.dice[d.table[l]%maxDice], d.diceAt[l]
		d.rolled[l] = d.step(t.attack, at+dice.Nth(int(ForAttack), 0)) + d.step(t.damage, at+dice.Nth(int(ForDamage), 0)) + t.first
		d.blow[l] = d.blows[d.rolled[l]]
	}
}

// rollOn rolls the other dice of some lanes' blows, and returns those for which it still finds no way.
//
//go:noinline
func (d *drill) rollOn(lanes []lane) []lane {
	stalls := 0
	for _, l := range lanes {
		d.blow[l] = d.blows[d.rolled[l]+d.otherSteps(&d.dice[d.table[l]%maxDice], d.diceAt[l])] &^ openBlow
	}
	for _, l := range lanes {
		d.way[l], lanes[stalls] = *d.wayOf(d.kindIn(l), d.scene[l]), l
		stalls += Count(d.way[l] <= lost)
	}
	return lanes[:stalls]
}

func (d *drill) kindIn(l lane) uint { return d.blow[l].kind(d.margin[in(l, d.target[d.scene[l]])]) }

func (d *drill) wayOf(kind uint, s sceneID) *way { return &d.ways[(d.rows[kind]+uint32(s))%maxWays] }

// findWays returns the lanes for which it finds none. An open blow never has one.
//
//go:noinline
func (d *drill) findWays(busy lane) []lane {
	stalls := uint8(0)
	_ = d.e
	for l := range busy {
		w := *d.wayOf(d.kindIn(l), d.scene[l])
		d.way[l], d.aside[stalls] = w, l
		stalls += uint8(Count(w <= lost))
	}
	return d.aside[:stalls]
}

// land delivers each lane's blow and takes it along its way, into the next turn if that ends one. It returns the
// lanes that have something other than an attack to play.
//
//go:noinline
func (d *drill) land(busy lane) []lane {
	halts := uint8(0)
	_ = d.e
	for l := range busy {
		s, b := d.scene[l], d.blow[l]
		target := in(l, d.target[s])
		d.margin[target] -= int32(b.damage())
		d.tokens[target] = b.target()
		w, round := d.way[l], d.round[l]
		*d.countsOf(l, w.account()) += b.counts()
		d.struckIn[target] = round
		striker := in(l, d.striker[s])
		to := d.handovers[striker] & w.turns()
		next := d.exits[w.exit()+uint16(to)]
		if round += to.wraps(); next > lost && round <= d.lastRound {
			d.round[l] = round
			d.passTokens(b.actor(), striker, in(l, to.fighter()), w.turns())
		} else {
			next, d.tokens[striker] = d.exits[w.exit()-uint16(w.turns()&1)], b.actor()
		}
		d.scene[l], d.aside[halts] = next, l
		halts += uint8(Count(next >= maxScenes))
	}
	return d.aside[:halts]
}

// passTokens leaves one fighter with some tokens, and if its turn ends, begins that of the next.
func (d *drill) passTokens(held Tokens, last, next int, turns handover) {
	d.tokens[last] = d.afterTurn[int(turns)+int(held)]
	d.tokens[next] = d.beforeTurn[int(turns)+int(d.tokens[next])]
}
