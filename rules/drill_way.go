package rules

import "slices"

// way is where a blow leads from a scene.
type way uint32

func newWay(exit uint16, account int, turns bool) way {
	return way(exit+uint16(Count(turns))) | way(anyHandover*Count(turns))<<16 | way(account)<<24
}

// exit is that of the scene that it leads to; or if that ends a turn, the first of those after it.
func (w way) exit() uint16 { return uint16(w) }

// turns is a mask that keeps a handover only if the turn ends.
func (w way) turns() handover { return handover(w >> 16) }

func (w way) account() uint8 { return uint8(w >> 24) }

// account gathers the blows of a fighter that are credited to the same abilities. The first are those with none.
type account struct {
	fighter uint8
	// uses and credits are the columns that get the attacks, and the damage. Spare ones take what is nobody's.
	uses    [2]uint8
	credits [3]uint8
}

const spareColumns = 5

// A drill adds to a blow what it needs of the order of turns, which limits the timers of a scene.
const (
	soonerShift = deedsShift + 8
	maxTimers   = hitShift - soonerShift - 2
	blowKinds   = 2 << (hitShift - deedsShift)
)

// kind is all about a blow that its way depends on, given the most damage that its target can stand.
func (b blow) kind(margin int32) uint {
	return uint(b>>deedsShift)%(blowKinds/2)*2 + uint(uint32(margin-int32(b.damage()))>>31)
}

// prepare learns what it can of a lane's table and its way, and reports whether its blow can then land.
func (d *drill) prepare(l lane) bool {
	s := d.scene[l]
	if d.table[l] == 0 {
		key, target := d.keyOfScene[s], d.target[s]
		key.parties |= stakes(uint32(d.woundsOf(l, target))&d.keyedWounds, d.tokens[in(l, d.striker[s])], d.tokens[in(l, target)])
		d.table[l] = d.numberDice(d.lookUp(key).blowDice)
		d.tableAt[d.tableIn(l, s)] = d.table[l]
		d.roll(l, l+1)
		d.rollOn([]lane{l})
	}
	if !d.blow[l].routine() {
		return false
	}
	if d.among[s] != 0 && d.e.prober.deeds[d.blow[l].deeds()].applications > 0 {
		d.blow[l] |= d.whoIsSooner(l, s) << soonerShift
	}
	kind := d.kindIn(l)
	if d.rows[kind] == 0 {
		if (d.rowsUsed+1)*rowLength > maxWays {
			return false
		}
		d.rows[kind], d.rowsUsed = uint32(d.rowsUsed*rowLength), d.rowsUsed+1
	}
	w := d.wayOf(kind, s)
	if *w == 0 {
		*w = d.learnBlow(l, kind&1 != 0)
	}
	d.way[l] = *w
	return *w != lost
}

// numberDice gives 0 if the table has yet to be made, or there is no room. Many tables come out the same.
func (d *drill) numberDice(made blowDice) uint16 {
	made.seen = 0
	return uint16(max(enlist(d.dice[:], &d.diceUsed, made), 0))
}

// enlist finds an item in the used part of a room, or adds it. It gives -1 if the room is full.
func enlist[T comparable](room []T, used *int, item T) int {
	number := slices.Index(room[:*used], item)
	if number < 0 && *used < len(room) {
		number, room[*used], *used = *used, item, *used+1
	}
	return number
}

// whoIsSooner has a first bit, and then one for each timer whose turn comes before that of the party to an attack
// who is not acting. That decides the longer of two durations.
func (d *drill) whoIsSooner(l lane, s sceneID) blow {
	wait, sooner := func(fighter uint8) uint8 { return d.places[in(l, fighter)] - d.places[in(l, d.actor[s])] }, blow(1)
	for timer := range ones(d.among[s]) {
		sooner = sooner<<1 | blow(Count(wait(uint8(timer)) < wait(d.striker[s])|wait(d.target[s])))
	}
	return sooner
}

func (d *drill) learnBlow(l lane, fells bool) way {
	e, set := d.rehearse(l)
	s, b := d.scene[l], d.blow[l]
	f, target, done := e.byIndex[d.striker[s]], e.byIndex[d.target[s]], &d.e.prober.deeds[b.deeds()]
	if e.deliver(b.dealing(1), f, target, d.termsOf(&set)); fells {
		e.fall(target)
	}
	// The weakest stays so under blows, but any other may become it.
	for i := range set.foci {
		if focus := &set.foci[i]; Set(focus.among)&target.Bit != 0 && (fells || focus.weakest != d.target[s]) {
			focus.among, focus.weakest = 0, 0
		}
	}
	next := sceneID(lost)
	switch {
	case done.owings > 1 || done.goesOn && fells:
	case done.owings == 1 && e.targetsOf(&e.queue[0]) != 0:
		set.owed = owed{uint8(b.deeds()), uint8(e.queue[0].actor.Index), uint8(e.targetsOf(&e.queue[0]))}
		next = d.sceneOf(e, set)
	default:
		e.Straight = 0
		next = d.afterAction(e, set)
	}
	account := d.accountOf(f)
	if next == lost || account < 0 {
		return lost
	}
	return newWay(d.exit[next], account, next.cue() == turning && d.actor[s] == d.striker[s])
}

// accountOf is that of the columns in which the rules have credited a fighter's abilities, or -1 if there is no room.
func (d *drill) accountOf(f *Fighter) int {
	spare := uint8(len(d.e.Record))
	a := account{fighter: uint8(f.Index), uses: [2]uint8{spare, spare + 1}, credits: [3]uint8{spare + 2, spare + 3, spare + 4}}
	uses, credits := a.uses[:0], a.credits[:0]
	for _, ability := range f.Abilities {
		column := uint8(f.Column + ability.Column)
		if ability.Column != 0 && f.record[ability.Column+Uses] > 0 {
			uses = append(uses, column+Uses)
		}
		if ability.Column != 0 && f.record[ability.Column+Damage] > 0 {
			credits = append(credits, column+Damage)
		}
	}
	if len(uses)+len(credits) == 0 {
		return f.Index
	}
	return enlist(d.accounts[:maxAccounts], &d.accountsUsed, a)
}
