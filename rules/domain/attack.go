package domain

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
)

// Attack implements rules.System.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target, k := a.Actor, a.Target, &s.attacks[a.Weapon.Index]
	var guard *skill
	var goal goal
	// In most attacks no rule has a say, so the sheets can be read as they stand. With a log, nobody is Simple.
	if skills := s.creatures[target.Creature.Index].defences[k.domain].steady; skills != nil && k.situational == nil && !a.Shared &&
		f.Simple() && target.Simple() && e.Flags(target, rules.CannotDodge|rules.Disarmed) == 0 {
		strength := s.attribute(target, k.domain) + target.Plain(multiplier(k.domain))
		for i := range skills {
			if score := skills[i].level(target) * max(strength+skills[i].bonus, 1); score > goal.score {
				guard, goal.score = &skills[i], score
			}
		}
		goal.score += target.Plain(challenge)
		power := s.attribute(f, k.domain) + f.Plain(multiplier(k.domain)) + f.Plain(rules.AnyRoll) + k.bonus
		a.Natural = e.Die(rules.ForAttack, 2*k.level(f))
		a.Total = a.Natural*max(power, 1) + f.Plain(rules.AttackRoll) + a.Bonus
		f.Counters[k.counter] += int32(rules.Count(s.grows(f, k, a.Natural)))
	} else {
		guard, goal = s.rollAttack(e, a, k)
	}
	a.Rolled, a.Margin, a.Critical, a.Fumble = true, a.Total-goal.score, goal.earnsBenefit(a.Total), goal.earnsCost(a.Total)
	if a.Margin < 0 {
		if a.Fumble && k.exposes {
			e.Answer(a)
		}
		return
	}
	if !e.Land(a) {
		return
	}
	amount := 1
	if s.Damage == byImpact {
		amount = max(f.HealthOn(k.domain)+k.equipment-target.HealthOn(k.domain)-guard.equipment, 1)
	}
	if e.Wound(a, amount+e.Stat(f, impact)); a.Critical && k.stuns {
		e.Apply(f, a.Target, s.stunned, rules.ThroughNextTurn)
	}
}

// rollAttack makes the roll of any attack, and returns what it met. The targets of an attack that spreads share one roll.
func (s *system) rollAttack(e *rules.Encounter, a *rules.Attack, k *skill) (*skill, goal) {
	guard, goal := s.guard(e, a.Target, a.Actor, k.domain)
	if !a.Shared {
		a.Natural, a.Total = s.roll(e, a.Actor, &roll{name: "attack", skill: k, other: a.Target, tags: a.Tags | s.attackTags.Bits(),
			goal: goal, extra: a.Bonus, attack: true})
	} else if e.Log != nil {
		e.Log.Note(a.Target, fmt.Sprintf("meets the same roll of %d with a challenge of %d: %s", a.Total, goal.score, goal.outcome(a.Total)))
	}
	return guard, goal
}
