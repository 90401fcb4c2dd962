package d20

import "github.com/steelyard-sim/steelyard/rules"

// Attack implements rules.System. An attack that spreads is rolled afresh against each target.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target := a.Actor, a.Target
	r := skillRoll{name: "attack", purpose: rules.ForAttack, tags: a.Tags | s.rolls.melee.Bits(), skill: strength, extra: rules.AttackRoll,
		bonus: a.Bonus, dr: e.Stat(target, toHitDR)}
	if a.Ranged {
		r.tags, r.skill = a.Tags|s.rolls.ranged.Bits(), agility
	}
	result := s.roll(e, f, &r)
	a.Rolled, a.Natural, a.Total, a.Margin = true, result.face, result.total, result.total-s.least(r.dr)
	a.Critical, a.Fumble = result.outcome == critical, result.outcome == fumble
	if result.outcome < success {
		if a.Fumble {
			s.fumble(e, f)
		}
		return
	}
	blow := force{times: 1}
	if a.Critical {
		blow = force{max(1+rules.Count(s.AttackCritical != single)+result.grade, 1), s.AttackCritical == doubleDice}
	} else if how := s.of(target).defence; how != none && e.Flags(target, rules.CannotDodge) == 0 {
		switch s.defend(e, a, how) {
		case critical:
			if s.DefenceCritical == usual {
				e.Answer(a)
			}
			return
		case success:
			return
		case fumble:
			blow.times += rules.Count(s.DefenceFumble == usual)
		}
	}
	if e.Land(a) {
		e.Wound(a, s.rollDamage(e, a, blow))
	}
}

func (s *system) defend(e *rules.Encounter, a *rules.Attack, how defence) outcome {
	f := a.Target
	r := skillRoll{name: "dodge", purpose: rules.ForDefence, tags: s.rolls.dodge.Bits(), skill: agility, extra: defenceRoll, dr: basicDR}
	block := s.rolls.block.Bits()
	if !a.Ranged && (how == blocks || how == best && s.weighDefence(e, f, strength, block) > s.weighDefence(e, f, agility, r.tags)) {
		r.name, r.tags, r.skill = "block", block, strength
	}
	return s.roll(e, f, &r).outcome
}

// weighDefence is what a way of defending would add to the die, but for other dice.
func (s *system) weighDefence(e *rules.Encounter, f *rules.Fighter, skill rules.Stat, tags uint64) int {
	use, outer := s.skillFor(f, skill, tags), e.Rolling
	e.Rolling = rules.Rolling{Roller: f, Skill: use.id(), Tags: tags, Imagined: true}
	total := s.score(e, f, use) + e.Stat(f, defenceRoll) + e.Stat(f, rules.AnyRoll)
	e.Rolling = outer
	return total
}

// force is how many times over a blow deals its damage: by multiplying it, or else by rolling its dice twice and
// the weapon's whole damage once more for each time beyond that.
type force struct {
	times  int
	byDice bool
}

func (s *system) rollDamage(e *rules.Encounter, a *rules.Attack, blow force) int {
	f, target, dice := a.Actor, a.Target, s.weapons[a.Weapon.Index]
	e.Twice = blow.byDice && blow.times > 1
	weapon := amount(e, f, dice, rules.ForDamage, luckOnDamage, "damage")
	plain := weapon + e.Stat(f, damage)
	e.Twice = false
	total := max(plain, 0)
	if !blow.byDice {
		total *= blow.times
	}
	for i := 2; blow.byDice && i < blow.times; i++ {
		total += max(e.Amount(dice, rules.ForDamage, f, "damage"), 0)
	}
	soaked := e.Stat(target, armour)
	if worn := s.of(target).armour; worn != nil {
		soaked += amount(e, target, worn, rules.ForArmour, luckOnArmour, "armour")
	}
	soaked = max(soaked, 0)
	if e.Log != nil {
		tellDamage(e, a, weapon, total-max(plain, 0), blow.times, soaked)
	}
	return total - soaked
}

// tellDamage shows how the damage was reached, unless it is just the weapon's roll.
func tellDamage(e *rules.Encounter, a *rules.Attack, weapon, extra, times, soaked int) {
	more := rules.Term{Name: "doubled", Value: extra}
	if times > 2 {
		more.Name = "multiplied"
	}
	terms := append(e.Log.Terms(a.Actor, damage), more, rules.Term{Name: "armour", Value: -soaked})
	if sum(terms) != 0 || len(terms) > 2 || extra != 0 {
		e.Log.Roll(a.Actor, "damage", rules.Roll{Modifiers: append([]rules.Term{{Name: a.Weapon.Name, Value: weapon}}, terms...), Total: weapon + sum(terms)})
	}
}
