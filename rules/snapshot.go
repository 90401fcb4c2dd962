package rules

import "unsafe"

// Save appends the state between two steps to buffer. Equal bytes mean equal states.
func (e *Encounter) Save(buffer []byte) []byte {
	e.eachPart(func(part []byte) { buffer = append(buffer, part...) })
	return buffer
}

// SaveTimeless is Save, but it gives the same bytes for states that differ only in a round that no rule can tell apart.
// The state that they restore plays the same way until the round limit.
func (e *Encounter) SaveTimeless(buffer []byte) []byte {
	round := e.Round
	e.Round = min(round, int32(e.Fight.horizon))
	buffer = e.Save(buffer)
	e.Round = round
	return buffer
}

// Restore resumes from a state that an encounter of the same Fight saved. It leaves the Record and the Dice alone.
func (e *Encounter) Restore(state []byte) {
	e.remember()
	e.eachPart(func(part []byte) { state = state[copy(part, state):] })
	e.resume()
}

// remember notes what resume will need to know of a state that is about to be replaced.
func (e *Encounter) remember() {
	for i := range e.Fighters {
		e.before[i].Square, e.before[i].statuses = e.Fighters[i].Square, e.Fighters[i].statuses
	}
}

// resume works out all that follows from a state that has just been put in place.
func (e *Encounter) resume() {
	before := &e.before
	for place, index := range e.order[:len(e.Fighters)] {
		e.byIndex[index].place, e.byIndex[index].timing = uint8(place), 0
	}
	for i := range e.Fighters {
		f := &e.Fighters[i]
		scarred := f.scarred
		f.scarred = f.AllWounds() != int(f.Wounds[0])
		f.asTarget = f.asTarget&^waitingBit | waitingBit*uint64(Count(e.Waiting&e.onField&f.Bit != 0))
		if f.statuses|before[i].statuses|f.varies != 0 || scarred != f.scarred || e.Log != nil {
			e.rebuild(f)
		}
		for index := range ones(f.statuses) {
			e.byIndex[f.slots[index].source].timing |= f.Bit
		}
		if f.Square != before[i].Square {
			e.place(f, f.Square)
		}
	}
	e.due, e.focused = uint64(e.everyone), 0
	e.markSurrounded(e.everyone)
	e.chooseTables()
	e.judge()
}

func (e *Encounter) eachPart(visit func(part []byte)) {
	cursor := bytesOf(&e.Cursor, 1)
	visit(cursor[:int(unsafe.Offsetof(e.order)-unsafe.Offsetof(e.Standing))+len(e.Fighters)])
	for i := range e.Fighters {
		visit(bytesOf(&e.Fighters[i].Vitals, 1))
	}
	visit(bytesOf(unsafe.SliceData(e.counters), len(e.counters)))
	visit(bytesOf(unsafe.SliceData(e.meters), len(e.meters)))
	visit(bytesOf(unsafe.SliceData(e.slots), len(e.slots)))
}

// parts are the fighter's own parts of the state.
func (f *Fighter) parts() [4][]byte {
	return [...][]byte{bytesOf(&f.Vitals, 1), bytesOf(unsafe.SliceData(f.Counters), len(f.Counters)),
		bytesOf(unsafe.SliceData(f.meters), len(f.meters)), bytesOf(unsafe.SliceData(f.slots), len(f.slots))}
}

func (f *Fighter) save(buffer []byte) []byte {
	for _, part := range f.parts() {
		buffer = append(buffer, part...)
	}
	return buffer
}

func (f *Fighter) load(saved []byte) {
	for _, part := range f.parts() {
		saved = saved[copy(part, saved):]
	}
}

// bytesOf views values as their memory. These types have no pointers and no hidden padding.
func bytesOf[T Cursor | setting | blowKey | Vitals | slot | int32](first *T, n int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first)), n*int(unsafe.Sizeof(*first)))
}
