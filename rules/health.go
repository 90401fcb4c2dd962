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

// WeakestOn is Weakest for any track.
func (e *Encounter) WeakestOn(among Set, track Track) *Fighter { return e.weakestOn(among, track, 0) }

func (e *Encounter) weakestOn(among Set, track Track, watching uint64) *Fighter {
	least := math.MaxInt
	for ; among != 0; among &= among - 1 {
		f := e.first(among)
		f.distracts |= watching
		least = min(least, frailty(f.HealthOn(track), f.Index))
	}
	return e.byIndex[least&63]
}

// frailty is least for the weakest, and of equals for the first listed, whose index is in its low six bits.
func frailty(health, index int) int { return health<<6 | index }

func (e *Encounter) knowsWeakest(f *Fighter, among Set) bool {
	return f.focus.among == among && e.focused&f.team != 0
}

func (e *Encounter) findWeakest(f *Fighter, among Set) *Fighter {
	weakest := e.weakestOn(among, f.aim, f.team)
	weakest.distracts &^= f.team
	if f.team != 0 {
		*f.focus, e.focused = focus{among, weakest}, e.focused|f.team
	}
	return weakest
}

// harm deals damage to a fighter that stands.
func (e *Encounter) harm(from *Fighter, hurt injury, track Track, why string) {
	amount := hurt.amount
	if e.Fight.shield >= 0 && track == 0 {
		amount -= e.absorb(from, hurt.victim, amount)
	}
	fell := e.wound(from, hurt.victim, track, amount, why)
	if e.Fight.triggers&harmTriggers != 0 && hurt.amount > 0 {
		e.afterHarm(from, hurt, fell)
	}
}

// wound is damage that nothing can stop or answer. It reports whether it fells the fighter.
func (e *Encounter) wound(from, to *Fighter, track Track, amount int, why string) bool {
	// No health comes near these bounds, so they cannot change who falls.
	amount, to.Wounds[track] = min(amount, maxValue), min(to.Wounds[track], maxValue)
	fell := e.hurt(from, to, track, amount)
	if fell && e.probing {
		fell, e.Standing = false, e.Standing&^(to.Bit&e.onField)
	}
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
	return fell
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

func (e *Encounter) afterHarm(from *Fighter, hurt injury, fell bool) {
	outer, answering, to := e.injury, e.answering, hurt.victim
	e.injury, e.answering = hurt, true
	if e.fire(to, Damaged, hurt.dealer(from)); from != to {
		e.fire(from, DealsDamage, to)
	}
	if fell && !e.Stands(to) {
		e.fire(to, Falling, hurt.dealer(from))
	}
	if fell && !e.Stands(to) {
		if e.tellAllies(to, AllyFalls, hurt.dealer(from)); from.Enemies&to.Bit != 0 {
			e.fire(from, Kill, to)
		}
	}
	e.injury, e.answering = outer, answering
}

func (e *Encounter) fall(f *Fighter) {
	f.score[Falls]++
	e.leaveFight(f)
	e.Log.tell(GoesDown, f, nil, "")
	if e.mortal != nil {
		e.mortal.Fall(e, f)
	}
}

func (e *Encounter) leaveFight(f *Fighter) {
	e.Standing &^= f.Bit
	e.Waiting &^= f.Bit
	f.asTarget &^= waitingBit
	if f.Tokens = 0; e.having&f.Bit != 0 {
		e.markSurrounded(f.Adjacent & e.Standing)
	}
	if f.restsInPeace() {
		e.due &^= 1 << f.place
	}
	e.judge()
}

// restsInPeace reports whether a fighter's turns have nothing in them while it is out.
func (f *Fighter) restsInPeace() bool { return uint64(f.timing)|f.statuses == 0 && !f.lingers }

func (e *Encounter) enterFight(f *Fighter) {
	e.Standing |= f.Bit
	e.due |= 1 << f.place
	e.focused = 0
	if e.judge(); e.onField != 0 {
		e.makeRoom(f)
	}
	if e.Fight.zones != nil {
		e.settleZones(nil)
	}
}

// decides reports whether at most one side stands. Summoned creatures do not keep a side in the fight.
func (e *Encounter) decides(standing Set) bool {
	regulars := standing &^ e.Fight.summoned
	return regulars == 0 || regulars&e.first(regulars).foes == 0
}

func (e *Encounter) judge() {
	if e.decided = e.decides(e.Standing); e.Fight.controls {
		e.realign()
	}
}

// Heal is healing that comes of the game's own rules.
func (e *Encounter) Heal(f *Fighter, track Track, amount int, why string) {
	e.heal(f, f, track, amount, why)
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
	to.Fate = Dying
	e.enterFight(to)
	e.Log.tell(GetsUp, to, nil, "")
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
