package rules

import "github.com/steelyard-sim/steelyard/rules/dice"

// Attack is an attack being made.
type Attack struct {
	Actor, Target *Fighter
	Weapon        *Weapon
	// Bonus is on the attack roll, from whatever granted an extra attack.
	Bonus int
	// Answer is set on a free attack that answers another, and so can earn none itself.
	Answer bool

	// The System fills in the rest as it rolls. Edge is d10's.
	Rolled, Hit, Critical, Fumble bool
	Natural, Total, Margin, Edge  int
	// Damage is what the attack itself has dealt.
	Damage int

	riders [2]*Ability
	owed   *followUp
	// triggers are those that its riders wait for.
	triggers Triggers
}

// followUp is an attack that is owed once the attack or rule that earned it is over.
type followUp struct {
	actor *Fighter
	// target is nil for a fresh choice.
	target *Fighter
	followUpTerms
}

type followUpTerms struct {
	bonus   int
	answer  bool
	rule    *Rule
	granter *Ability
}

const maxQueued = 32

// Attack is the attack being made, or nil.
func (e *Encounter) Attack() *Attack { return e.attack }

// Answer gives the target of an attack a free attack on its actor, once that attack is over.
func (e *Encounter) Answer(a *Attack) {
	if !a.Answer {
		e.owe(a.Target, a.Actor, followUpTerms{answer: true, granter: noAbility})
	}
}

func (e *Encounter) owe(actor, target *Fighter, terms followUpTerms) {
	if e.probing {
		e.traceOwed(actor, target, terms)
	}
	if e.queued < maxQueued {
		owed := &e.queue[e.queued]
		owed.actor, owed.target, owed.followUpTerms = actor, target, terms
		e.queued++
	}
}

// settle makes the attacks owed from a place in the queue on.
func (e *Encounter) settle(from int) {
	for i := from; i < e.queued; i++ {
		owed := &e.queue[i]
		f := owed.actor
		if e.decided || !e.Stands(f) || f.Weapon == nil || e.Flags(f)&CannotAct != 0 {
			continue
		}
		targets := e.Targets(f)
		if owed.target != nil {
			targets &= owed.target.Bit
		}
		if targets == 0 {
			continue
		}
		// The rule that earned the attack counts as still running, so that it cannot earn another.
		if e.enter(f, nil, owed.rule) != nil {
			if action := f.Strategy.Strike(e, f, targets); action.Kind == Strike {
				e.at, e.rolls = e.at+dice.FollowUp, [purposes]uint16{}
				e.strike(f, action.Target, action.With, owed)
			}
			e.depth--
		}
	}
	e.queued = from
}

// Targets are the standing enemies that a fighter's weapon can reach.
func (e *Encounter) Targets(f *Fighter) Set { return f.inReach & e.Standing }

func (e *Encounter) strikeByRules(f, target *Fighter, with Abilities, owed *followUp) {
	a := &e.attacks[e.depth]
	*a = Attack{Actor: f, Target: target, Weapon: f.Weapon, owed: owed, riders: noRiders}
	if owed != nil {
		a.Bonus, a.Answer = owed.bonus, owed.answer
	}
	e.attack = a
	if e.Log != nil {
		e.Log.attack(a, owed != nil)
	}
	if with != 0 {
		e.declare(a, with)
	}
	if e.Fight.triggers&(BeforeAttack|Attacked) != 0 {
		e.announce(a)
	}
	if e.bothStand(a) {
		e.system.Attack(e, a)
		f.countAttack(int64(Count(a.Hit)))
	}
	if e.boosted != 0 {
		e.dropBoosts()
	}
	if (f.triggers|a.triggers|a.Target.triggers)&afterTriggers != 0 && a.Rolled {
		e.aftermath(a)
	}
	e.attack = nil
}

func (f *Fighter) countAttack(hit int64) {
	score := f.score
	score[Attacks]++
	score[Hits] += hit
	score[Misses] += 1 - hit
}

// CanCarry reports whether an attack on the target could carry any of these abilities.
func (e *Encounter) CanCarry(f, target *Fighter, with Abilities) (can bool) {
	e.attack = &e.attacks[e.depth]
	*e.attack = Attack{Actor: f, Target: target, Weapon: f.Weapon}
	for index := range ones(with & f.riders &^ f.barred) {
		can = can || e.Holds(f.Abilities[index].onlyIf, f, target)
	}
	e.attack = nil
	return can
}

// declare spends the first two of the abilities that can apply, and runs their rules for the attack.
func (e *Encounter) declare(a *Attack, with Abilities) {
	f, declared := a.Actor, 0
	for index := range ones(with) {
		ability := f.Abilities[index]
		if e.trace.stirred = e.trace.stirred || !ability.routine; !e.Holds(ability.onlyIf, f, a.Target) {
			continue
		}
		e.spend(f, ability)
		e.Log.tell(Declares, f, nil, ability.Name)
		a.riders[declared&1] = ability
		a.triggers |= ability.triggers
		e.run(&ability.ruleSet, onUse, f, a.Target, ability, nil)
		if declared++; declared == len(a.riders) || !e.bothStand(a) {
			return
		}
	}
}

// announce runs the rules that come before the roll.
func (e *Encounter) announce(a *Attack) {
	if e.bothStand(a) {
		e.fire(a.Actor, BeforeAttack, a.Target)
	}
	if e.bothStand(a) {
		e.fire(a.Target, Attacked, a.Actor)
	}
}

func (e *Encounter) bothStand(a *Attack) bool { return (a.Actor.Bit|a.Target.Bit)&^e.Standing == 0 }

// Land marks an attack as a hit, and runs the rules that come before its damage is rolled.
// It reports whether both parties still stand for that.
func (e *Encounter) Land(a *Attack) bool {
	if a.Hit = true; (a.Actor.triggers|a.triggers)&BeforeDamage != 0 {
		e.fire(a.Actor, BeforeDamage, a.Target)
	}
	return e.bothStand(a)
}

// Wound deals an attack's own damage.
func (e *Encounter) Wound(a *Attack, amount int) {
	a.Damage, e.trace.firedByWound = bound(max(amount, 0)), e.fired
	a.Actor.creditAttack(a.riders[0], a.riders[1], a.owed, a.Damage)
	if e.boosted != 0 {
		e.dropBoosts()
	}
	e.harm(a.Actor, a.Target, a.Weapon.Track, a.Damage, a.Weapon.Name)
}

// aftermath runs the rules that follow an attack. The end of the encounter waits for them all.
func (e *Encounter) aftermath(a *Attack) {
	actors, targets := AfterAttack|AfterMiss, Missed
	if a.Hit {
		actors, targets = AfterAttack|AfterHit, Struck
	}
	if a.Critical {
		actors |= AfterCritical
	}
	if a.Fumble {
		actors |= AfterFumble
	}
	if a.Damage > 0 {
		targets |= WoundedByAttack
		e.fire(a.Actor, AfterWounding, a.Target)
	}
	e.fire(a.Actor, actors, a.Target)
	e.fire(a.Target, targets, a.Actor)
}
