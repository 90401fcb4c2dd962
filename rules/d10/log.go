package d10

import "github.com/steelyard-sim/steelyard/rules"

func either(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}

// terms are the parts of a skill bonus as just read, with the edge and any further stats.
func (s *system) terms(e *rules.Encounter, f *rules.Fighter, skill rules.Stat, edge int, more ...rules.Stat) []rules.Term {
	terms := append(e.Log.Terms(f, skill), e.Log.Terms(f, more...)...)
	return append(terms, rules.Term{Name: "wounds", Value: -s.wounds(f, skill)}, rules.Term{Name: either(edge > 0, "advantage", "disadvantage"), Value: edge})
}

func (s *system) explainDC(e *rules.Encounter, f *rules.Fighter, skill rules.Stat, dc, edge int) *rules.Sum {
	sum := &rules.Sum{Name: title(skill), Value: dc, Terms: []rules.Term{{Name: "cannot dodge", Value: dc}}}
	if skill != defence || e.Flags(f)&rules.CannotDodge == 0 {
		sum.Terms = append([]rules.Term{{Name: "base", Value: baseDC}}, s.terms(e, f, skill, edge)...)
	}
	return sum
}

// tell logs a check, and the token that its die earned.
func tell(e *rules.Encounter, f *rules.Fighter, name string, total int, terms []rules.Term, against *rules.Sum, outcome string) {
	e.Log.Roll(f, name, rules.Roll{Dice: "d10", Modifiers: terms, Total: total, Against: against, Outcome: outcome})
	e.Log.Gains(f, f.Tokens&rules.Boon)
	e.Log.Gains(f, f.Tokens&rules.Bane)
}

func (s *system) tellAttack(e *rules.Encounter, a *rules.Attack, far, dc, defenceEdge int) {
	terms := s.terms(e, a.Actor, s.creatures[a.Actor.Creature.Index].attackSkill, a.Edge, rules.AttackRoll)
	terms = append(terms, rules.Term{Name: "extra attack", Value: a.Bonus}, rules.Term{Name: "range", Value: -far})
	tell(e, a.Actor, "attack", a.Total, terms, s.explainDC(e, a.Target, defence, dc, defenceEdge), either(a.Margin >= 0, "hit", "miss"))
}

func (s *system) tellCheck(e *rules.Encounter, check *rules.Check, dc, edge int, extra rules.Stat, against *rules.Sum) {
	if against == nil {
		against = &rules.Sum{Name: "DC", Value: dc}
	}
	bonus, outcome := rules.Term{Name: check.Name, Value: check.Bonus}, either(check.Success, "success", "failure")
	if check.Bare {
		e.Log.Roll(check.Roller, check.Name, rules.Roll{Dice: "d10", Modifiers: []rules.Term{bonus}, Total: check.Total, Against: against, Outcome: outcome})
		return
	}
	tell(e, check.Roller, check.Name, check.Total, append(s.terms(e, check.Roller, check.Skill, edge, extra), bonus), against, outcome)
}
