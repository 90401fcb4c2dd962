package domain

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
)

// Attack implements rules.System. The targets of an attack that spreads share one roll.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target, k := a.Actor, a.Target, &s.attacks[a.Weapon.Index]
	guard, goal := s.guard(e, target, f, k.domain)
	if !a.Shared {
		a.Natural, a.Total = s.roll(e, f, &roll{name: "attack", skill: k, other: target, tags: a.Tags | s.attackTags.Bits(), goal: goal, extra: a.Bonus, attack: true})
	} else if e.Log != nil {
		e.Log.Note(target, fmt.Sprintf("meets the same roll of %d with a challenge of %d: %s", a.Total, goal.score, goal.outcome(a.Total)))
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
