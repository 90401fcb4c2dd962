package d10

import "github.com/steelyard-sim/steelyard/rules"

// Attack implements rules.System.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target, own := a.Actor, a.Target, &s.creatures[a.Actor.Creature.Index]
	a.Edge = s.edgeOfAttack(e, a)
	modifier := s.bonus(e, f, own.attackSkill) + e.Stat(f, rules.AttackRoll) + a.Bonus + a.Edge
	far := own.bands(f, target)
	dc, defenceEdge := s.defenceDC(e, target)
	face := s.throw(e, f, rules.ForAttack)
	parries := !a.Weapon.Ranged && e.Flags(target)&(parryReady|rules.CannotAct) == parryReady
	if e.Grouping() && !parries {
		s.group(e, dc-modifier+far, false)
	}
	total := face + modifier - far
	a.Rolled, a.Natural, a.Total, a.Margin = true, face, total, total-dc
	if e.Log != nil {
		s.tellAttack(e, a, far, dc, defenceEdge)
	}
	if total < dc || parries && s.parry(e, target, total) {
		return
	}
	if e.Land(a) {
		e.Wound(a, s.rollDamage(e, f, target, own.damageSkill))
	}
}

// edgeOfAttack is the edge that an attack's check has, or is about to have.
func (s *system) edgeOfAttack(e *rules.Encounter, a *rules.Attack) int {
	if a.Rolled {
		return a.Edge
	}
	f := a.Actor
	flags := e.Flags(f)
	leaning := lean(f.Tokens) | leanOf(flags, advantage) | leanOf(flags, attackAdvantage)
	if a.Weapon.Ranged {
		leaning |= hinderedIf(inMelee(e, f, a.Target))
	}
	return leaning.edge()
}

func (s *system) defenceDC(e *rules.Encounter, f *rules.Fighter) (dc, edge int) {
	flags := e.Flags(f)
	if flags&rules.CannotDodge != 0 {
		return helplessDC, 0
	}
	bonus := s.bonus(e, f, defence)
	edge = (s.leanOfDefence(e, f, flags) | spend(f)).edge()
	return baseDC + bonus + edge, edge
}

func (s *system) leanOfDefence(e *rules.Encounter, f *rules.Fighter, flags rules.Flags) lean {
	return leanOf(flags, advantage) | leanOf(flags, defenceAdvantage) | hinderedIf(s.surprised(e, f) || e.Surrounded(f))
}

func (s *system) surprised(e *rules.Encounter, f *rules.Fighter) bool {
	return s.Surprise && e.Waiting&f.Bit != 0
}

// inMelee reports whether a shooter or its target is next to an enemy of its own.
func inMelee(e *rules.Encounter, f, target *rules.Fighter) bool {
	return (f.Adjacent&f.Enemies|target.Adjacent&target.Enemies)&e.Standing != 0
}

// bands is the number of range bands beyond the first that a shot has to cross.
func (c *creature) bands(f, target *rules.Fighter) int {
	if c.weapon.Range == 0 {
		return 0
	}
	return (f.Steps(target.Square)*rules.FeetPerSquare - 1) / c.weapon.Range
}

// shot is the situation of a fight in which somebody has a ranged weapon.
func (s *system) shot(e *rules.Encounter, f, target *rules.Fighter) int {
	if !f.Weapon.Ranged {
		return 0
	}
	return s.creatures[f.Creature.Index].bands(f, target)<<1 | rules.Count(inMelee(e, f, target))
}

// parry spends a ready parry, and reports whether it turns the blow.
func (s *system) parry(e *rules.Encounter, f *rules.Fighter, attack int) bool {
	modifier := s.bonus(e, f, defence) + e.Stat(f, parry)
	edge := (s.leanOfDefence(e, f, e.Flags(f)) | spend(f)).edge()
	total := s.throw(e, f, rules.ForDefence) + modifier + edge
	if e.Grouping() {
		s.group(e, attack+1-modifier-edge, false)
	}
	if e.Log != nil {
		tell(e, f, "parry", total, s.terms(e, f, defence, edge, parry), &rules.Sum{Name: "attack", Value: attack}, either(total > attack, "parried", "not parried"))
	}
	e.Lift(f, parryReady)
	return total > attack
}

func (s *system) rollDamage(e *rules.Encounter, f, target *rules.Fighter, skill rules.Stat) int {
	modifier := s.bonus(e, f, skill) + e.Stat(f, damageCheck)
	dc := baseDC + s.bonus(e, target, resistance)
	edge := (leanOf(e.Flags(f), advantage) | spend(f)).edge()
	margin := s.throw(e, f, rules.ForDamage) + modifier + edge - dc
	if e.Grouping() {
		s.group(e, dc-modifier-edge, true)
	}
	if e.Log != nil {
		tell(e, f, "damage", margin+dc, s.terms(e, f, skill, edge, damageCheck), s.explainDC(e, target, resistance, dc, 0), either(margin >= 0, "success", "failure"))
	}
	if s.Bruises && margin < 0 && margin >= -2 {
		return bruise(e, target)
	}
	return levels(margin)
}

// bruise returns the damage that one more bruise makes.
func bruise(e *rules.Encounter, f *rules.Fighter) int {
	const bruisesToAWound = 3
	e.Log.Note(f, "is bruised")
	f.Counters[bruises] = (f.Counters[bruises] + 1) % bruisesToAWound
	return rules.Count(f.Counters[bruises] == 0)
}
