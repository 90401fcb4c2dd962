package strategies

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
)

// restraint says when to spend something that takes no action.
type restraint struct {
	spendable
	holds *rules.Expr
	// keptFor are abilities for the sake of which a boon is kept off all rolls but its holder's attack checks.
	keptFor []*rules.Ability
	// attackCheck is the condition that such a check is being rolled.
	attackCheck *rules.Expr
	column      int
}

// spendable is an attack ability, a reaction, or else a boon or Luck.
type spendable struct {
	ability *rules.Ability
	luck    bool
}

func (r *restraint) onAttacks() bool { return r.ability != nil && r.ability.Kind == rules.Rider }

// restrain adds a restraint, unless there is already one on the same thing.
func (s *Script) restrain(r restraint) {
	if slices.ContainsFunc(s.restraints, func(other restraint) bool { return other.spendable == r.spendable }) {
		return
	}
	if s.restraints = append(s.restraints, r); r.onAttacks() {
		s.restrained |= r.ability.Bit()
		s.far |= r.ability.Bit() * rules.Abilities(rules.Count(r.ability.Range != rules.Anywhere))
	}
}

// carrying takes off an attack the abilities that the script holds back from it.
func (s *Script) carrying(e *rules.Encounter, f *rules.Fighter, action rules.Action) rules.Action {
	if open := f.Unbarred(action.With & s.restrained); open != 0 {
		for i := range s.restraints {
			if r := &s.restraints[i]; r.onAttacks() && open&r.ability.Bit() != 0 && !e.HoldsOfAttack(r.holds, f, action.Target, action.Weapon) {
				action.With &^= r.ability.Bit()
			}
		}
	}
	return action
}

// forgone are the enemies that only an ability which the script holds back could reach.
func (s *Script) forgone(e *rules.Encounter, f *rules.Fighter, w *rules.Weapon) (forgone rules.Set) {
	if s.far == 0 {
		return 0
	}
	for other := range e.Each(e.TargetsWith(f, w, f.Usual) &^ e.TargetsWith(f, w, f.Usual&^s.far)) {
		if !e.CanCarry(f, other, w, s.carrying(e, f, rules.Action{Target: other, With: s.far, Weapon: w}).With) {
			forgone |= other.Bit
		}
	}
	return forgone
}

// allows reports whether a fighter will spend a reaction, a boon or Luck now.
func (s *Script) allows(what spendable, e *rules.Encounter, f, other *rules.Fighter) bool {
	for i := range s.restraints {
		if r := &s.restraints[i]; r.spendable == what {
			kept := slices.ContainsFunc(r.keptFor, func(a *rules.Ability) bool { return f.UsesLeft(a) > 0 })
			return e.HoldsNow(r.holds, f, other) && (!kept || e.HoldsNow(r.attackCheck, f, other))
		}
	}
	return true
}

// install has the engine ask about all that a script restrains, but for attack abilities, which are part of its choices.
func (s *Script) install(creature *rules.Creature, followed func(f *rules.Fighter) *Script) {
	for _, r := range s.restraints {
		permit := func(e *rules.Encounter, f, other *rules.Fighter) bool {
			return followed(f).allows(r.spendable, e, f, other)
		}
		switch {
		case r.onAttacks():
		case r.ability != nil:
			r.ability.Permit = permit
		case r.luck:
			creature.Luck = &rules.Thrift{Permit: permit, Column: r.column}
		default:
			creature.Boon = &rules.Thrift{Permit: permit, Column: r.column}
		}
	}
}

// adopt makes the script a creature's strategy for good.
func (s *Script) adopt(creature *rules.Creature) {
	for _, r := range s.restraints {
		// One that is never carried needs no asking about.
		if r.onAttacks() && r.holds.Never() {
			creature.Usual, s.restrained, s.far = creature.Usual&^r.ability.Bit(), s.restrained&^r.ability.Bit(), s.far&^r.ability.Bit()
		}
	}
	s.install(creature, func(*rules.Fighter) *Script { return s })
	creature.Plans, creature.Habitual = s.habits()
	if creature.Strategy = s; len(s.lines)+len(s.restraints)+len(s.declined) == 0 {
		creature.Strategy = &Aggressive{}
	}
}
