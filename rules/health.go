package rules

import "math"

// HealthOn is the least damage to a track that would put the fighter out. It is 0 or less once that has happened.
func (f *Fighter) HealthOn(track Track) int {
	track %= MaxTracks
	return int(f.stats[track]) + int(f.Reserve[track]) - int(f.Wounds[track])
}

// Health is the fighter's least health on the tracks that its enemies attack.
func (f *Fighter) Health() int {
	if f.threatened == 1 {
		return max(f.HealthOn(0), 0)
	}
	return max(f.leastHealth(f.threatened), 0)
}

func (f *Fighter) leastHealth(tracks uint8) int {
	least := math.MaxInt
	for track := range ones(tracks) {
		least = min(least, f.HealthOn(Track(track)))
	}
	return least
}

// StartingHealth is the combatant's health before the first blow.
func (c *Combatant) StartingHealth() int {
	return (&Fighter{Creature: c.Creature, Sheet: c.base, threatened: c.threatened}).Health()
}

// AllWounds is the damage that the fighter carries, on all tracks.
func (f *Fighter) AllWounds() int {
	total := 0
	for _, wounds := range f.Wounds {
		total += int(wounds)
	}
	return total
}

// Aim is the track that the fighter attacks.
func (c *Creature) Aim() Track {
	if c.Weapon == nil {
		return 0
	}
	return c.Weapon.Track
}

// focus is the last answer that a side got from Weakest. Blows tend to fall on the weakest, which leaves it the weakest.
type focus struct {
	among   Set
	weakest *Fighter
}

// Weakest is the one of a set with the least health on the track that a fighter attacks; of equals, the first listed.
// The set must not be empty.
func (e *Encounter) Weakest(f *Fighter, among Set) *Fighter {
	if e.knowsWeakest(f, among) {
		return f.focus.weakest
	}
	return e.findWeakest(f, among)
}

func (e *Encounter) knowsWeakest(f *Fighter, among Set) bool {
	return f.focus.among == among && e.focused&f.team != 0
}

func (e *Encounter) findWeakest(f *Fighter, among Set) *Fighter {
	least := math.MaxInt
	for rest := among; rest != 0; rest &= rest - 1 {
		other := e.first(rest)
		least = min(least, other.HealthOn(f.aim)<<6|other.Index)
		other.distracts |= f.team
	}
	weakest := e.byIndex[least&63]
	weakest.distracts &^= f.team
	if f.team != 0 {
		*f.focus, e.focused = focus{among, weakest}, e.focused|f.team
	}
	return weakest
}

// harm deals damage to a fighter that stands.
func (e *Encounter) harm(from, to *Fighter, track Track, amount int, why string) {
	// No health comes near these bounds, so they cannot change who falls.
	amount, to.Wounds[track] = min(amount, maxValue), min(to.Wounds[track], maxValue)
	fell := e.hurt(from, to, track, amount) && !e.probing
	if track != 0 {
		to.scarred = true
		e.classify(to)
	}
	if from == to {
		from.score[Dealt] -= int64(amount)
	}
	if e.Log != nil {
		e.Log.health(Damages, from, to, track, amount, why)
	}
	if fell {
		e.fall(to)
	}
	if e.Fight.triggers&harmTriggers != 0 && amount > 0 {
		e.afterHarm(from, to, fell)
	}
}

// hurt adds wounds and counts them, and reports whether they put the fighter out.
func (e *Encounter) hurt(from, to *Fighter, track Track, amount int) bool {
	track %= MaxTracks
	to.Wounds[track] += int32(amount)
	to.score[Taken] += int64(amount)
	from.score[Dealt] += int64(amount)
	e.focused &^= to.distracts
	return to.HealthOn(track) <= 0 && to.Vital>>track&1 != 0
}

func (e *Encounter) afterHarm(from, to *Fighter, fell bool) {
	outer := e.answering
	e.answering = true
	e.fire(to, Damaged, from)
	if fell && !e.Stands(to) {
		e.fire(to, Falling, from)
	}
	if fell && !e.Stands(to) && from.Enemies&to.Bit != 0 {
		e.fire(from, Kill, to)
	}
	e.answering = outer
}

func (e *Encounter) fall(f *Fighter) {
	e.Standing &^= f.Bit
	e.Waiting &^= f.Bit
	f.asTarget &^= waitingBit
	e.markSurrounded(f.Adjacent & f.Enemies)
	f.Tokens = 0
	f.score[Falls]++
	if uint64(f.timing)|f.statuses == 0 && !f.lingers {
		e.due &^= 1 << f.place
	}
	e.judge()
	e.Log.tell(GoesDown, f, nil, "")
	if e.mortal != nil {
		e.mortal.Fall(e, f)
	}
}

func (e *Encounter) judge() {
	e.decided = e.Standing == 0 || e.Standing&e.first(e.Standing).Enemies == 0
}

// heal takes wounds off a fighter that is not dead, and may bring it back into the fight.
func (e *Encounter) heal(from, to *Fighter, track Track, amount int, why string) {
	amount = min(max(amount, 0), int(to.Wounds[track]))
	if amount == 0 {
		return
	}
	to.Wounds[track] -= int32(amount)
	e.focused = 0
	if e.Log != nil {
		e.Log.health(Heals, from, to, track, amount, why)
	}
	if e.Stands(to) || to.leastHealth(to.Vital) <= 0 {
		return
	}
	e.Standing |= to.Bit
	e.markSurrounded(to.Adjacent)
	e.due |= 1 << to.place
	to.Fate = Dying
	e.judge()
	e.Log.tell(GetsUp, to, nil, "")
	if e.Fight.Terms.Field {
		e.makeRoom(to)
	}
	if e.mortal != nil {
		e.mortal.Rise(e, to)
	}
}

// worstWound is the wounded track that is nearest to putting the fighter out.
func (f *Fighter) worstWound() Track {
	worst, least := Track(0), math.MaxInt
	for track := range Track(MaxTracks) {
		health := f.HealthOn(track) + maxValue*Count(f.Vital>>track&1 == 0)
		if f.Wounds[track] > 0 && health < least {
			worst, least = track, health
		}
	}
	return worst
}
