package d10

import "github.com/steelyard-sim/steelyard/rules"

// Attack implements rules.System. The targets of an attack that spreads share one attack check and one damage check.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target, w := a.Actor, a.Target, &s.weapons[a.Weapon.Index]
	if !a.Spread && a.Weapon.Reach != rules.Anywhere && !s.finds(e, f, target) {
		a.Rolled = true
		return
	}
	against, flags := w.against, e.Flags(f, againstMind|againstResistance)
	if flags&againstMind != 0 {
		against = mentalResistance
	} else if flags&againstResistance != 0 {
		against = resistance
	}
	tilt := s.slantOfAttack(e, a)
	cover := e.Stat(target, incomingAttack) * rules.Count(against == defence)
	dc := s.passiveDC(e, target, f, against)
	parries := against == defence && a.Melee() && e.Flags(target, parryReady|rules.CannotAct) == parryReady
	total := a.Total + cover
	if a.Shared {
		s.tellShared(e, f, "attack", total, dc)
	} else {
		f.SpendTokens(tilt.tokens)
		a.Natural, total = s.check(e, f, &roll{name: "attack", purpose: rules.ForAttack, tags: a.Tags | s.rolls.attack.Bits(),
			skill: w.skill, extra: rules.AttackRoll, slant: tilt, goal: dc, exact: parries, more: [4]rules.Term{{Name: a.Weapon.Name, Value: w.attack},
				{Name: "extra attack", Value: a.Bonus}, {Name: "range", Value: -w.bands(f, target)}, {Name: "cover", Value: cover}}})
		a.Edge, a.Total = tilt.edge(), total-cover*rules.Count(a.Spread)
	}
	a.Rolled, a.Margin, a.Fumble = true, total-dc.dc, a.Natural < s.die.safe && total < dc.dc
	if total < dc.dc || parries && s.parry(e, target, total) {
		return
	}
	if a.Critical = a.Natural >= s.die.critical; e.Land(a) {
		e.Wound(a, s.rollDamage(e, a, w))
	}
}

// finds reports whether an attacker knows where its target is. If it cannot see it, it has to listen.
func (s *system) finds(e *rules.Encounter, f, target *rules.Fighter) bool {
	if e.Flags(f, blind) == 0 && e.Flags(target, unseen) == 0 {
		return true
	}
	r := roll{name: "listening", purpose: rules.ForCheck, tags: s.rolls.listening.Bits(), skill: perception, extra: noStat, goal: s.passiveDC(e, target, f, stealth)}
	r.slant = slantOf(e.Flags(f, slanting), perception).spending(e, f, r.skill, r.tags)
	_, total := s.check(e, f, &r)
	return total >= r.dc
}

// slantOfAttack holds the tokens that the attack check would spend, but leaves them with the attacker.
func (s *system) slantOfAttack(e *rules.Encounter, a *rules.Attack) slant {
	f, theirs := a.Actor, e.Flags(a.Target, noBoon|unseen)
	tilt := slantOf(e.Flags(f, slanting), attackMelee)
	if tilt.tokens = e.Spendable(f, s.weapons[a.Weapon.Index].skill, a.Tags|s.rolls.attack.Bits()); theirs&noBoon != 0 {
		tilt.tokens &= rules.Bane
	}
	tilt.hindrances |= sightless.when(theirs&unseen != 0) | inMelee.when(a.Ranged && crowded(e, f, a.Target))
	return tilt
}

// edgeOfAttack is the edge that an attack's check has, or is about to have.
func (s *system) edgeOfAttack(e *rules.Encounter, a *rules.Attack) int {
	if a.Rolled || a.Shared {
		return a.Edge
	}
	return s.slantOfAttack(e, a).edge()
}

// crowded reports whether a shooter or its target is next to an enemy of its own.
func crowded(e *rules.Encounter, f, target *rules.Fighter) bool {
	return (f.Adjacent&e.Hostile(f)|target.Adjacent&e.Hostile(target))&e.Standing != 0
}

// bands is the number of range bands beyond the first that a shot has to cross.
func (w *weapon) bands(f, target *rules.Fighter) int {
	if w.feet == 0 {
		return 0
	}
	return (f.Steps(target.Square)*rules.FeetPerSquare - 1) / w.feet
}

// shot is the situation of a fight in which somebody has a ranged weapon.
func (s *system) shot(e *rules.Encounter, f, target *rules.Fighter) int {
	return s.weapons[f.Weapon.Index].bands(f, target)<<1 | rules.Count(f.Weapon.Ranged && crowded(e, f, target))
}

// parry spends a ready parry, and reports whether it turns the blow.
func (s *system) parry(e *rules.Encounter, f *rules.Fighter, attack int) bool {
	r := roll{name: "parry", purpose: rules.ForDefence, tags: s.rolls.parry.Bits(), skill: defence, extra: parry, goal: goal{dc: attack + 1}}
	if r.slant = s.slantOfDefence(e, f, e.Flags(f, slanting)).spending(e, f, r.skill, r.tags); e.Log != nil {
		r.told = &rules.Sum{Name: "attack", Value: attack}
	}
	_, total := s.check(e, f, &r)
	e.Lift(f, parryReady)
	return total > attack
}

func (s *system) rollDamage(e *rules.Encounter, a *rules.Attack, w *weapon) int {
	f, target := a.Actor, a.Target
	if w.onlyLiving && e.Flags(target, unliving) != 0 {
		e.Log.Note(target, "is not alive, and so is unharmed")
		return 0
	}
	dc, weakness := s.passiveDC(e, target, f, w.resistedBy), e.Stat(target, incomingDamage)
	total := a.Harm + weakness
	if a.HarmRolled {
		s.tellShared(e, f, "damage", total, dc)
	} else {
		_, total = s.check(e, f, &roll{name: "damage", purpose: rules.ForDamage, tags: s.rolls.damage.Bits(), skill: w.damageSkill, extra: damageCheck,
			slant: slantOf(e.Flags(f, slanting), meleeDamage).spending(e, f, w.damageSkill, s.rolls.damage.Bits()), goal: dc, graded: true,
			more: [4]rules.Term{{Name: a.Weapon.Name, Value: w.damage}, {Name: "vulnerable", Value: weakness}}})
		a.Harm, a.HarmRolled = total-weakness, a.Spread
	}
	if margin := total - dc.dc; !s.Bruises || margin >= 0 || margin < -2 || a.Weapon.Track != 0 {
		return levels(margin) << rules.Count(e.Flags(f, doubleWounds) != 0)
	}
	return bruise(e, target)
}

// bruise returns the damage that one more bruise makes.
func bruise(e *rules.Encounter, f *rules.Fighter) int {
	const bruisesToAWound = 3
	e.Log.Note(f, "is bruised")
	f.Counters[bruises] = (f.Counters[bruises] + 1) % bruisesToAWound
	return rules.Count(f.Counters[bruises] == 0)
}
