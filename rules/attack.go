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
	target  *Fighter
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
		e.owe(followUp{actor: a.Target, target: a.Actor, answer: true})
	}
}

func (e *Encounter) owe(attack followUp) {
	if e.probing {
		e.traceOwed(attack)
	}
	if e.queued < maxQueued {
		e.queue[e.queued] = attack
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
	*a = Attack{Actor: f, Target: target, Weapon: f.Weapon, owed: owed}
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
	if e.Fight.triggers&(BeforeAttack|Attacked) == 0 || e.announce(a) {
		e.system.Attack(e, a)
		f.countAttack(Misses - uint8(Count(a.Hit)))
	}
	if e.boosted != 0 {
		e.dropBoosts()
	}
	if (f.triggers|a.triggers|a.Target.triggers)&afterTriggers != 0 && a.Rolled {
		e.aftermath(a)
	}
	e.attack = nil
}

func (f *Fighter) countAttack(outcome uint8) {
	f.score[Attacks]++
	f.score[outcome%combatantColumns]++
}

// CanCarry reports whether an attack on the target could carry any of these abilities.
func (e *Encounter) CanCarry(f, target *Fighter, with Abilities) (can bool) {
	e.attack = &e.attacks[e.depth]
	*e.attack = Attack{Actor: f, Target: target, Weapon: f.Weapon}
	for index := range ones(with & f.riders &^ (f.spent | f.served)) {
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
		if declared++; declared == len(a.riders) {
			return
		}
	}
}

// announce runs the rules that come before the roll, and reports whether both parties still stand.
func (e *Encounter) announce(a *Attack) bool {
	e.fire(a.Actor, BeforeAttack, a.Target)
	e.fire(a.Target, Attacked, a.Actor)
	return e.Stands(a.Actor) && e.Stands(a.Target)
}

// Land marks an attack as a hit, and runs the rules that come before its damage is rolled.
func (e *Encounter) Land(a *Attack) {
	if a.Hit = true; (a.Actor.triggers|a.triggers)&BeforeDamage != 0 {
		e.fire(a.Actor, BeforeDamage, a.Target)
	}
}

// Wound deals an attack's own damage.
func (e *Encounter) Wound(a *Attack, amount int) {
	if !e.Stands(a.Target) {
		return
	}
	a.Damage, e.trace.firedByWound = max(amount, 0), e.fired
	e.creditAttack(a.Actor, a.riders, a.owed, a.Damage)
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
