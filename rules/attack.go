package rules

import (
	"cmp"
	"math"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Attack is an attack being made.
type Attack struct {
	Actor, Target *Fighter
	Weapon        *Weapon
	// Bonus is on the attack roll, from whatever granted an extra attack.
	Bonus int
	// Answer is set on a free attack that answers another, and so can earn none itself.
	Answer bool
	// Provoked is set on a free attack on one that moves through a zone of control.
	Provoked, Ranged bool
	// Tags are those of its weapon and its abilities.
	Tags uint64
	// Spread is set if it has several targets, and Shared once it has been rolled against one of them.
	Spread, Shared bool
	// Harm, if HarmRolled, is a damage roll that its targets share.
	Harm       int
	HarmRolled bool

	// The System fills in the rest as it rolls. Edge is d10's.
	Rolled, Hit, Critical, Fumble bool
	Natural, Total, Margin, Edge  int
	// Damage is what the attack itself has dealt.
	Damage int

	riders [2]*Ability
	// others are its further targets. distant is set if it fills an area, and so needs no reach.
	others  Set
	distant bool
	owed    *followUp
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
	unusual
}

// unusual are the terms that keep a follow-up out of the tables.
type unusual struct {
	weapon *Weapon
	flags  Flags
	// A free attack counts toward the limit on those; a bare one carries no abilities.
	free, provoked, bare bool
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
		f, targets := owed.actor, e.targetsOf(owed)
		// The rule that earned the attack counts as still running, so that it cannot earn another.
		if targets != 0 && e.enter(f, nil, owed.rule) != nil {
			e.followUp(f, f.Strategy.Strike(e, f, targets), owed)
			e.depth--
		}
	}
	e.queued = from
}

// targetsOf are those on whom an attack that is owed can be made.
func (e *Encounter) targetsOf(owed *followUp) Set {
	f := owed.actor
	if e.decided || !e.Stands(f) || e.Flags(f, CannotAct|Fleeing) != 0 || owed.free && !e.hasFreeAttack(f) {
		return 0
	}
	targets := e.Targets(f)
	if owed.weapon != nil || f.far != 0 {
		targets = e.TargetsWith(f, owed.weapon, f.Usual*Abilities(Count(!owed.bare)))
	}
	if owed.target != nil {
		targets &= owed.target.Bit
	}
	return targets
}

func (e *Encounter) followUp(f *Fighter, action Action, owed *followUp) {
	if e.probing {
		e.ReadBeyondKey()
		return
	}
	if owed.weapon != nil {
		action.Weapon = owed.weapon
	}
	if owed.bare {
		action.With = 0
	}
	if owed.free {
		f.freeAttacks++
		e.resting |= f.Bit
	}
	if action.Kind == Strike {
		f.fires(action.Line)
		e.at, e.rolls = e.at+dice.FollowUp, [purposes]uint16{}
		e.strikeWith(f, action, owed)
	}
}

func (e *Encounter) hasFreeAttack(f *Fighter) bool {
	return e.Fight.Terms.FreeAttacks == nil || int(f.freeAttacks) < min(e.Fight.Terms.FreeAttacks(f), math.MaxUint8)
}

// Targets are the standing enemies that the weapon in a fighter's hand can reach.
func (e *Encounter) Targets(f *Fighter) Set { return f.inReach & e.Standing }

// Melee reports whether the attack is made hand to hand.
func (a *Attack) Melee() bool { return !a.Ranged && !a.distant }

func (e *Encounter) strikeWith(f *Fighter, action Action, owed *followUp) {
	if (action.Weapon == nil || action.Weapon == f.Weapon) && f.inReach&action.Target.Bit != 0 {
		e.strike(f, action.Target, action.With, owed)
		return
	}
	queued := e.queued
	e.strikeByRules(f, action.Target, cmp.Or(action.Weapon, f.Weapon), f.Unbarred(action.With), owed)
	e.settle(queued)
}

// aim begins an attack, or the thought of one.
func (e *Encounter) aim(f, target *Fighter, w *Weapon) *Attack {
	// A literal would be built aside and then copied, at several times the cost.
	a := &e.attacks[e.depth]
	*a = Attack{}
	a.Actor, a.Target, a.Weapon, a.Ranged, a.Tags, a.riders[0], a.riders[1] = f, target, w, w.Ranged, w.Tags.Bits(), noAbility, noAbility
	e.attack = a
	return a
}

func (e *Encounter) strikeByRules(f, target *Fighter, w *Weapon, with Abilities, owed *followUp) {
	a := e.aim(f, target, w)
	if a.owed = owed; owed != nil {
		if a.Bonus, a.Answer, a.Provoked = owed.bonus, owed.answer, owed.provoked; owed.flags != 0 {
			e.boostFlags(f, owed.flags, owed.granter.Name)
		}
	}
	if e.Log != nil {
		e.Log.attack(a, owed != nil)
	}
	if e.declare(a, with) {
		if e.Fight.triggers&BeforeAttack != 0 && e.bothStand(a) {
			e.fire(f, BeforeAttack, target)
		}
		if a.others != 0 {
			e.resolveSpread(a)
		} else if e.resolve(a, true); a.Rolled {
			e.dropBoosts()
			e.aftermath(a, true)
		}
	}
	e.dropBoosts()
	e.attack = nil
}

// resolve plays an attack against its target, up to the damage. Only its first target can have it turned on another.
func (e *Encounter) resolve(a *Attack, first bool) {
	if e.Fight.triggers&(Attacked|AllyAttacked) != 0 && e.bothStand(a) {
		if first {
			e.tellAllies(a.Target, AllyAttacked, a.Actor)
		}
		e.fire(a.Target, Attacked, a.Actor)
	}
	if e.bothStand(a) {
		e.system.Attack(e, a)
		a.Actor.countAttack(int64(Count(a.Hit)))
	}
}

func (f *Fighter) countAttack(hit int64) {
	score := f.score
	score[Attacks]++
	score[Hits] += hit
	score[Misses] += 1 - hit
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

// Wound deals an attack's own damage. If another takes it instead, that one is the target from then on.
func (e *Encounter) Wound(a *Attack, amount int) {
	if e.trace.firedByWound = e.fired; !a.Spread {
		e.dropBoosts()
	}
	hurt := injury{victim: a.Target, amount: bound(max(amount, 0)), tags: a.Tags}
	if e.Fight.intercepts {
		hurt = e.intercept(a.Actor, hurt, a.Weapon.Track)
	}
	if a.Target = hurt.victim; e.Stands(a.Target) {
		a.Damage = hurt.amount
		a.Actor.creditAttack(a.riders[0], a.riders[1], a.owed, a.Damage)
		e.harm(a.Actor, hurt, a.Weapon.Track, a.Weapon.Name)
	}
}

// aftermath runs the rules that follow an attack on one target; with the last, those that follow the whole attack
// too. The end of the encounter waits for them all.
func (e *Encounter) aftermath(a *Attack, last bool) {
	if (a.Actor.triggers|a.triggers|a.Target.triggers)&afterTriggers == 0 {
		return
	}
	actors, targets := AfterMiss, Missed
	if a.Hit {
		actors, targets = AfterHit, Struck
	}
	actors |= AfterAttack*Triggers(Count(last)) | AfterCritical*Triggers(Count(a.Critical)) | AfterFumble*Triggers(Count(a.Fumble))
	if a.Damage > 0 {
		targets |= WoundedByAttack
		e.fire(a.Actor, AfterWounding, a.Target)
	}
	e.fire(a.Actor, actors, a.Target)
	e.fire(a.Target, targets, a.Actor)
}
