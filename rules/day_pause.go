package rules

import "github.com/steelyard-sim/steelyard/rules/dice"

// This file has what the party does between encounters. It all happens at the table of the encounter just won.

// Packer is a System with counters that only a day needs.
type Packer interface {
	// Pack gives them to a creature of the party.
	Pack(c *Creature)
}

// Medic is a System in which wounds can be dressed.
type Medic interface {
	// Tend runs at the start of every rest, for each of the party that is not dead.
	Tend(e *Encounter, f *Fighter)
}

// Marcher is a System with rules for a forced march.
type Marcher interface {
	// Distances are the extra miles that a march can try for.
	Distances() []int
	// March returns the damage that trying does to a fighter.
	March(e *Encounter, f *Fighter, miles int) int
}

// The parts of a pause, numbered as actions are for the sake of their dice.
const (
	whileTending = iota
	whileRegenerating
	whileRecovering
	whileEnding
	// whileHealing is the first of four.
	whileHealing
)

// Rounds in an hour and in a night of eight.
const (
	shortRestRounds = 60 * roundsPerMinute
	longRestRounds  = 8 * shortRestRounds
)

// maxHealings ends a rest in which healing costs nothing and never finishes.
const maxHealings = 1000

// offField is where the party gathers, far from any zone.
var offField = Square{X: 1 << 24}

// beginPause gives a pause dice of its own.
func (j *Journey) beginPause() {
	round := firstPauseRound
	if j.at == j.camp {
		round = firstCampRound
	}
	j.at.Dice.Reset(j.start + legAddress(j.leg) + dice.Round(round+j.pauses))
	j.pauses++
}

// clearField leaves the party alone, with rules free to run though the encounter is over.
func (j *Journey) clearField() {
	e := j.at
	e.Round, e.Standing, e.Waiting, e.queued, e.answering = 0, e.Standing&j.party, 0, 0, true
	for f := range e.Each(j.party) {
		if f.Tokens = 0; e.onField != 0 {
			f.Square = offField
		}
	}
}

// regroup follows a victory.
func (j *Journey) regroup() {
	j.clearField()
	j.beginPause()
	j.renew(NoRest)
	j.settleFates()
	j.recover(NoRest)
}

func (j *Journey) settleFates() {
	if undertaker := j.day.legs[j.leg].undertaker; undertaker != nil {
		j.eachLiving(whileTending, func(f *Fighter) { undertaker.SettleFate(j.at, f) })
	}
}

func (j *Journey) pause(step *Step) {
	if j.at == nil {
		j.at, j.pauses = j.camp, 0
		j.camp.reset(j.start)
		j.clearField()
	}
	j.beginPause()
	if step.Kind == Marching {
		j.march(step.Miles)
		return
	}
	if medic := j.day.legs[j.leg].medic; medic != nil {
		j.eachLiving(whileTending, func(f *Fighter) { medic.Tend(j.at, f) })
	}
	j.eachLiving(whileRegenerating, func(f *Fighter) { j.regenerate(f, step.Rest) })
	if step.Healing {
		j.spendHealing()
	}
	j.renew(step.Rest)
	j.recover(step.Rest)
}

func (j *Journey) eachLiving(part int, do func(f *Fighter)) {
	for f := range j.at.Each(j.party) {
		if f.Fate != Dead {
			j.at.address(f, part)
			do(f)
		}
	}
}

func (j *Journey) march(miles int) {
	e := j.at
	j.eachLiving(whileRecovering, func(f *Fighter) {
		if !e.Stands(f) {
			return
		}
		if damage := j.day.legs[j.leg].marcher.March(e, f, miles); damage > 0 {
			e.wound(f, f, 0, damage, "the march")
		}
	})
}

func (j *Journey) recover(rest Rest) {
	if keeper := j.day.legs[j.leg].keeper; keeper != nil {
		j.eachLiving(whileRecovering, func(f *Fighter) { keeper.Recover(j.at, f, rest) })
	}
}

// renew ends the statuses, and gives back the uses and counters, that do not outlast a rest of some length.
func (j *Journey) renew(rest Rest) {
	e := j.at
	period := PerEncounter + Period(Count(rest == LongRest))
	j.eachLiving(whileEnding, func(f *Fighter) {
		for index := range ones(f.statuses) {
			if held := f.slots[index]; held.stacks > 0 && held.ends < withShortRest+ending(rest) {
				e.expire(f, e.Fight.statuses[index])
			}
		}
		// It may have been out only for as long as some status weakened it.
		if !e.Stands(f) && f.Fate != Dead && f.leastHealth(f.Vital) > 0 {
			f.Fate = Dying
			e.enterFight(f)
			e.Log.tell(GetsUp, f, nil, "")
		}
		for i, m := range e.Fight.meters {
			if m.lasts <= period {
				f.meters[i] = int32(m.start)
			}
		}
		f.renewUses(period)
	})
}

func (f *Fighter) renewUses(period Period) {
	for _, a := range f.Abilities {
		if a.uses != unlimited && a.Period <= period {
			f.Counters[a.counter] = 0
		}
		if a.price != nil && a.price.targets >= 0 && period >= PerEncounter {
			f.Counters[a.price.targets], f.Counters[a.price.targets+1] = 0, 0
		}
	}
	f.countUses()
}

// regenerate runs, for each round of a rest, the abilities that heal at the start of a turn and cost nothing.
func (j *Journey) regenerate(f *Fighter, rest Rest) {
	e, rounds := j.at, int32(shortRestRounds)
	if rest == LongRest {
		rounds = longRestRounds
	}
	for _, a := range f.reactive {
		if a.uses != unlimited || a.price != nil || !heals(a.rules, TurnStart, nil) {
			continue
		}
		for e.Round = 1; e.Round <= rounds && f.AllWounds() > 0; e.Round++ {
			e.fired = 0
			e.run(&a.ruleSet, TurnStart, f, nil, a, nil)
		}
	}
	e.Round = 0
}

// spendHealing uses healing actions and spells until nobody is hurt or none is left: first those that cost no daily use.
func (j *Journey) spendHealing() {
	e := j.at
	for _, dear := range [...]bool{false, true} {
		// One that a healer raises may be a healer too, so the party goes round twice.
		for round := range 2 {
			j.eachLiving(whileHealing+round+2*Count(dear), func(f *Fighter) {
				for _, a := range f.Abilities {
					if a.Kind >= Deed && a.Aim != AtEnemy && dear == (a.daily() || a.Kind == Spell && e.caster != nil) && heals(a.rules, onUse, nil) {
						j.keepHealing(f, a)
					}
				}
			})
		}
	}
}

func (j *Journey) keepHealing(f *Fighter, a *Ability) {
	e := j.at
	// Health is not spent on health.
	if a.price != nil && a.price.health != nil {
		return
	}
	for range maxHealings {
		if p := a.price; p != nil && p.cooling != nil && f.slots[p.cooling.index].stacks > 0 {
			e.remove(f, p.cooling)
		}
		e.ActionsLeft, e.acted, e.fired, e.queued = maxActions, 0, 0, 0
		f.renewUses(PerRound)
		patient := j.patient(f, a)
		if patient == nil {
			return
		}
		e.use(f, a, patient)
	}
}

// patient is the one with least health of those whom an ability could heal now, or nil.
func (j *Journey) patient(f *Fighter, a *Ability) (worst *Fighter) {
	e, among := j.at, j.party
	if a.Aim == AtSelf {
		among = f.Bit
	}
	if !e.Stands(f) || e.Flags(f, CannotAct) != 0 {
		return nil
	}
	for other := range e.Each(among) {
		if (worst == nil || other.leastHealth(other.Vital) < worst.leastHealth(worst.Vital)) && e.CanUse(f, a, other) && heals(a.rules, onUse, e.ask(f, other)) {
			worst = other
		}
	}
	return worst
}

// heals reports whether any of the rules for a trigger has healing in it that would help somebody; with no cause, any at all.
func heals(rules []*Rule, when Triggers, c *cause) bool {
	for _, rule := range rules {
		if rule.when&when != 0 && (c == nil || rule.holds.unsure() || rule.holds.holds(c)) && rule.heals(c) {
			return true
		}
	}
	return false
}

// heals takes any rule that waits on a check or a table as one that may run.
func (r *Rule) heals(c *cause) (found bool) {
	search := func(rules []*Rule) {
		for _, rule := range rules {
			found = found || rule.heals(c)
		}
	}
	for _, effect := range r.effects {
		switch effect := effect.(type) {
		case *healing:
			found = found || c == nil || effect.matters(c)
		case nested:
			search(effect)
		case *checking:
			search(effect.then)
			search(effect.otherwise)
		case *tabling:
			for _, row := range effect.rows {
				search(row.rules)
			}
		}
	}
	return found
}
