package rules

import (
	"unsafe"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// A drill learns each way from a scene once, by setting a spare encounter to its state and having the rules play on.

func (d *drill) beginPrimer() {
	size := 0
	for f := range d.e.Each(d.e.everyone) {
		size = max(size, len(f.save(nil)))
	}
	d.kits, d.keys = newRegister(size, maxKits, 1), newRegister(int(unsafe.Sizeof(blowKey{})), maxKeys, 1)
	d.settings = newRegister(int(unsafe.Sizeof(setting{})), maxScenes, lost+1)
	d.exits[lost], d.exitsUsed, d.tablesUsed, d.diceUsed, d.rowsUsed, d.accountsUsed = lost, lost+1, 1<<woundShift, 1, 1, len(d.e.Fighters)
}

func (d *drill) settingOf(id sceneID) *setting {
	return (*setting)(unsafe.Pointer(unsafe.SliceData(d.settings.value(id.number()))))
}

// stage sets an encounter to the state of a lane, but for the fates of the fallen.
func (d *drill) stage(e *Encounter, l lane) {
	set := d.settingOf(d.scene[l])
	e.remember()
	e.Cursor = set.Cursor
	e.Round, e.turn = int32(d.round[l]), int8(d.places[in(l, uint8(set.turn))])|-int8(Count(set.unbegun))
	for i := range uint8(len(e.Fighters)) {
		f, place := &e.Fighters[i], d.places[in(l, i)]
		f.load(d.kits.value(set.kits[i]))
		f.Wounds[0], f.Tokens, e.order[place] = d.woundsOf(l, i), d.tokens[in(l, i)]*Tokens(Count(e.Stands(f))), i
		e.Waiting |= e.Standing & f.Bit * Set(Count(e.Round == 1 && int8(place) > e.turn))
	}
	e.resume()
}

// rehearse stages the spare encounter, and returns it with a copy of the setting.
func (d *drill) rehearse(l lane) (*Encounter, setting) {
	e := d.e.prober.spare
	d.stage(e, l)
	d.e.prober.beginTrace()
	return e, *d.settingOf(d.scene[l])
}

// kitOf takes from a fighter what a scene does not hold, and numbers the rest. It gives 0 if it cannot.
func (d *drill) kitOf(f *Fighter) uint16 {
	if f.Wounds[0], f.Tokens, f.Fate = 0, 0, Dying; f.AllWounds() != 0 {
		return 0
	}
	clear(d.kits.draft)
	f.save(d.kits.draft[:0])
	kit, _ := d.kits.number()
	return kit
}

// sceneOf is the scene that the rules have brought the spare encounter to.
func (d *drill) sceneOf(e *Encounter, set setting) sceneID {
	set.Cursor = e.Cursor
	set.Round, set.turn, set.order, set.Waiting = 0, 0, [MaxCombatants]uint8{}, e.Waiting&e.onField
	if !set.unbegun {
		set.turn = int8(e.Actor().Index)
	}
	for i := range e.Fighters {
		if set.kits[i] = d.kitOf(&e.Fighters[i]); set.kits[i] == 0 {
			return lost
		}
	}
	if e.decided {
		set = setting{Cursor: Cursor{Standing: e.Standing}}
	}
	s, tables := d.foresee(e, &set), uint32(0)
	if s.cue == swinging {
		tables = d.placeTables(&s)
	}
	exits := [cues]int{turning: 2 * len(e.Fighters), retiring: 2 * len(e.Fighters), aiming: len(e.Fighters), stepping: 1}[s.cue] + 1
	if e.trace.stirred || len(e.Dice.Paths.Draws) > 0 || d.exitsUsed+exits > len(d.exits) || s.cue == swinging && (Set(s.among).Count() > maxTimers || tables == 0) {
		return lost
	}
	copy(d.settings.draft, bytesOf(&set, 1))
	number, fresh := d.settings.number()
	if number == 0 {
		return lost
	}
	id := sceneID(s.cue)*maxScenes + sceneID(number)
	if fresh {
		d.exit[id], d.exits[d.exitsUsed], d.exitsUsed = uint16(d.exitsUsed), id, d.exitsUsed+exits
		d.keyOfScene[number], d.address[id], d.tablesOf[id] = s.blowKey, s.address, tables
		d.actor[id], d.striker[id], d.target[id], d.among[id] = s.actor, s.striker, s.target, s.among
	}
	return id
}

// placeTables finds room for the tables of a scene's attack, which it shares with others of its key, or gives 0.
func (d *drill) placeTables(s *scene) uint32 {
	copy(d.keys.draft, bytesOf(&s.blowKey, 1))
	number, _ := d.keys.number()
	room := int(min(uint32(d.unhurt[s.target]), d.keyedWounds+1)) << woundShift
	if number != 0 && d.tablesOfKey[number] == 0 && d.tablesUsed+room <= maxStakes {
		d.tablesOfKey[number], d.tablesUsed = uint32(d.tablesUsed), d.tablesUsed+room
	}
	return d.tablesOfKey[number]
}

// foresee works out what the rules would do next.
func (d *drill) foresee(e *Encounter, set *setting) (s scene) {
	f := e.byIndex[set.turn]
	s = scene{actor: uint8(f.Index), striker: uint8(f.Index), address: f.seat + dice.Turn(0, int(e.acted)+1)}
	targets := e.Targets(f)
	switch {
	case e.decided:
		s.cue = closing
	case set.turnOver && !e.Stands(f) && f.restsInPeace():
		s.cue = retiring
	case set.turnOver:
		s.cue = turning
	case set.earner != 0:
		f, targets, s.striker, s.address = e.byIndex[set.striker], Set(set.targets), set.striker, s.address+dice.FollowUp
	case !f.settled() || targets == 0:
		s.cue = stepping
	}
	if s.cue != swinging {
		return s
	}
	if focus := set.foci[f.Side]; Set(focus.among) == targets {
		targets = 1 << focus.weakest
	}
	if several(targets) {
		s.cue, s.among = aiming, uint8(targets)
		return s
	}
	target := e.first(targets)
	s.target, s.blowKey = uint8(target.Index), e.keyOf(f, target, f.Unbarred(f.Usual), d.termsOf(set))
	// The spare encounter has no tables, so all its keys are peculiar.
	s.parties &^= peculiar
	for _, party := range [...]*Fighter{f, target} {
		_, unfit := e.classOf(party)
		s.parties |= unfit
		for index := range ones(party.statuses) {
			s.among |= uint8(Set(Count(party.slots[index].ends == afterRounds)) << party.slots[index].source &^ (f.Bit | target.Bit))
		}
	}
	return s
}

// termsOf is the attack that is owed in a setting, or nil.
func (d *drill) termsOf(set *setting) *followUp {
	if set.earner == 0 {
		return nil
	}
	return &d.e.prober.deeds[set.earner].owed[0].followUp
}

func (d *drill) learnTurn(l lane, to handover) sceneID {
	e, set := d.rehearse(l)
	if !set.unbegun {
		e.closeTurn(e.Actor())
	}
	if to.wraps() != 0 {
		e.nextRound()
	}
	set.unbegun, set.turnOver = false, !e.beginTurn(e.takeTurn(int(d.places[in(l, to.fighter())])))
	return d.sceneOf(e, set)
}

func (d *drill) learnAim(l lane, weakest uint8) sceneID {
	e, set := d.rehearse(l)
	s := d.scene[l]
	focus := &set.foci[e.byIndex[d.striker[s]].Side]
	focus.among, focus.weakest = d.among[s], weakest
	return d.sceneOf(e, set)
}

func (d *drill) learnStep(l lane) sceneID {
	e, set := d.rehearse(l)
	// A line of a script is counted in the record, which a step leaves alone.
	if action := e.choose(e.Actor()); action.Line != 0 || action.Kind != Approach && action.Kind != Stand && action.Kind != Pass {
		return lost
	}
	e.act(e.Actor())
	return d.afterAction(e, set)
}

func (d *drill) afterAction(e *Encounter, set setting) sceneID {
	e.acted, e.ActionsLeft = e.acted+1, e.ActionsLeft-1
	set.owed, set.turnOver = owed{}, e.turnIsOver(e.Actor())
	return d.sceneOf(e, set)
}
