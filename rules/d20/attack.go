package d20

import "github.com/steelyard-sim/steelyard/rules"

// Attack implements rules.System.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target := a.Actor, a.Target
	own, theirs := &s.creatures[f.Creature.Index], &s.creatures[target.Creature.Index]
	r := skillRoll{purpose: rules.ForAttack, skill: own.attackSkill, extra: rules.AttackRoll, bonus: a.Bonus, dr: e.Stat(target, toHitDR)}
	result, face, total := s.roll(e, f, r, "attack")
	a.Rolled, a.Natural, a.Total, a.Margin = true, face, total, total-s.least(r.dr)
	a.Critical, a.Fumble = result == critical, result == fumble
	if result < success {
		if s.fumbled != nil && a.Fumble {
			s.fumble(e, f)
		}
		return
	}
	double := single
	if a.Critical {
		double = s.AttackCritical
	} else if theirs.defence != none && e.Flags(target)&rules.CannotDodge == 0 {
		switch s.defend(e, a, theirs.defence) {
		case critical:
			if s.DefenceCritical == usual {
				e.Answer(a)
			}
			return
		case success:
			return
		case fumble:
			if s.DefenceFumble == usual {
				double = doubleDamage
			}
		}
	}
	if !e.Land(a) {
		return
	}
	e.Twice = double == doubleDice
	blow := e.Amount(own.damage, rules.ForDamage, f, "damage") + e.Stat(f, damage)
	e.Twice = false
	if double == doubleDamage {
		blow *= 2
	}
	soaked := e.Stat(target, armour)
	if theirs.armour != nil {
		soaked += e.Amount(theirs.armour, rules.ForArmour, target, "armour")
	}
	if e.Log != nil {
		tellDamage(e, a, double, blow, soaked)
	}
	e.Wound(a, max(blow, 0)-max(soaked, 0))
}

func (s *system) defend(e *rules.Encounter, a *rules.Attack, how defence) outcome {
	f, skill, name := a.Target, agility, "dodge"
	if !a.Weapon.Ranged && (how == blocks || how == best && e.Stat(f, strength) > e.Stat(f, agility)) {
		skill, name = strength, "block"
	}
	result, _, _ := s.roll(e, f, skillRoll{purpose: rules.ForDefence, skill: skill, extra: defenceRoll, dr: basicDR}, name)
	return result
}

// tellDamage shows how the damage was reached, unless it is just the weapon's roll.
func tellDamage(e *rules.Encounter, a *rules.Attack, double doubling, blow, soaked int) {
	terms, plain := e.Log.Terms(a.Actor, damage), blow
	if double == doubleDamage {
		plain /= 2
		terms = append(terms, rules.Term{Name: "doubled", Value: plain})
	}
	terms = append(terms, rules.Term{Name: "armour", Value: -max(soaked, 0)})
	total := blow - max(soaked, 0)
	weapon := total
	for _, term := range terms {
		weapon -= term.Value
	}
	if weapon != total || len(terms) > 1 {
		e.Log.Roll(a.Actor, "damage", rules.Roll{Modifiers: append([]rules.Term{{Name: a.Weapon.Name, Value: weapon}}, terms...), Total: total})
	}
}

// luckLeft is the situation of a fight in which somebody has Luck.
func luckLeft(_ *rules.Encounter, f, target *rules.Fighter) int {
	return rules.Count(f.Counters[luck] > 0)<<1 | rules.Count(target.Counters[luck] > 0)
}
