package rules

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// CanCarry reports whether an attack on the target could carry any of these abilities. A nil weapon is the one in hand.
func (e *Encounter) CanCarry(f, target *Fighter, w *Weapon, with Abilities) (can bool) {
	if w = cmp.Or(w, f.Weapon); w == nil {
		return false
	}
	a := e.aim(f, target, w)
	for index := range ones(f.Unbarred(with)) {
		can = can || e.canApply(a, f.Abilities[index])
	}
	e.attack = nil
	return can
}

func (e *Encounter) canApply(a *Attack, ability *Ability) bool {
	f, first := a.Actor, a.riders[0]
	e.trace.stirred = e.trace.stirred || !ability.routine
	switch {
	case ability.Range != Anywhere && f.Steps(a.Target.Square) > ability.Range:
		return false
	case slices.Contains(ability.excludes, first.key) || slices.Contains(first.excludes, ability.key):
		return false
	case ability.weapon != nil && ability.weapon != a.Weapon && (!f.CanWield(ability.weapon) || e.undoes(a, ability.weapon)):
		return false
	}
	return e.Holds(ability.onlyIf, f, a.Target) && e.affords(f, ability, a.Target)
}

// undoes reports whether a change of weapon would undo what let an attack's first ability apply.
func (e *Encounter) undoes(a *Attack, w *Weapon) bool {
	needed, weapon, tags := a.riders[0].onlyIf, a.Weapon, a.Tags
	before := e.Holds(needed, a.Actor, a.Target)
	a.wield(w)
	after := e.Holds(needed, a.Actor, a.Target)
	a.Weapon, a.Tags = weapon, tags
	return before && !after
}

func (a *Attack) wield(w *Weapon) { a.Weapon, a.Tags = w, a.Tags&^a.Weapon.Tags.Bits()|w.Tags.Bits() }

// declare spends the first two of the abilities that can apply, and runs their rules for the attack. A target beyond
// the weapon's reach takes one that has the range, before any other. It reports whether the target is then in reach.
func (e *Encounter) declare(a *Attack, with Abilities) bool {
	f := a.Actor
	inReach := func() bool {
		return a.Weapon == f.Weapon && f.inReach&a.Target.Bit != 0 || e.reaches(f, a.Weapon, a.Target, f.Steps(a.Target.Square))
	}
	if !inReach() {
		if e.carry(a, with&f.far); a.riders[0] == noAbility || !inReach() && a.Melee() {
			e.Log.Note(f, "cannot reach its target")
			return false
		}
	}
	for with &^= a.riders[0].bit; with != 0 && a.riders[1] == noAbility && e.bothStand(a); {
		with = e.carry(a, with)
	}
	return true
}

// carry declares the first of some abilities that can apply, and returns those listed after it.
func (e *Encounter) carry(a *Attack, with Abilities) Abilities {
	f := a.Actor
	for index := range ones(with) {
		ability := f.Abilities[index]
		// The first may have taken the spare use that this one was counting on.
		if with &^= ability.bit; f.barred&ability.bit != 0 || !e.canApply(a, ability) {
			continue
		}
		e.Log.tell(Declares, f, nil, ability.Name)
		e.pay(f, ability, a.Target)
		if ability.weapon != nil {
			a.wield(ability.weapon)
		}
		a.riders[Count(a.riders[0] != noAbility)] = ability
		a.triggers, a.Tags = a.triggers|ability.triggers, a.Tags|ability.Tags.Bits()
		e.run(&ability.ruleSet, onUse, f, a.Target, ability, nil)
		a.Ranged = a.Weapon.Ranged || f.boost.flags&Ranged != 0
		break
	}
	return with
}

// borrowing lets a creature use, at a penalty, the attack abilities with some tag that it has not learnt.
type borrowing struct {
	why    string
	tag    source.Word
	modify *source.Node
}
