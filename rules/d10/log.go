package d10

import (
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
)

func either(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}

// term gives an edge with its reasons.
func (t slant) term(e *rules.Encounter, f *rules.Fighter) rules.Term {
	edge := t.edge()
	name, token, word, flags := "advantage", rules.Boon, "a boon", anyAdvantage
	if edge < 0 {
		name, token, word, flags = "disadvantage", rules.Bane, "a bane", anyDisadvantage
	}
	reasons := e.Log.Granting(f, t.flags&flags)
	if t.tokens&token != 0 {
		reasons = append(reasons, word)
	}
	for i, reason := range hindranceNames {
		if t.hindrances>>i&1 != 0 {
			reasons = append(reasons, reason)
		}
	}
	return rules.Term{Name: name + " (" + strings.Join(reasons, ", ") + ")", Value: edge}
}

func (s *system) helpless(e *rules.Encounter) goal {
	if e.Log == nil {
		return goal{dc: helplessDC}
	}
	return goal{helplessDC, &rules.Sum{Name: title(defence), Value: helplessDC, Terms: []rules.Term{{Name: "cannot dodge", Value: helplessDC}}}}
}

func (s *system) explainDC(e *rules.Encounter, f *rules.Fighter, skill rules.Stat, dc int, tilt slant) *rules.Sum {
	terms := append([]rules.Term{{Name: "base", Value: baseDC}}, e.Log.Terms(f, skill)...)
	terms = append(terms, e.Log.Conditional(f, rules.AnyRoll)...)
	return &rules.Sum{Name: title(skill), Value: dc, Terms: append(terms, rules.Term{Name: "wounds", Value: -s.wounds(f, skill)}, s.deftness(f, skill), tilt.term(e, f))}
}

func verdict(name string, success bool) string {
	switch name {
	case "initiative":
		return ""
	case "attack":
		return either(success, "hit", "miss")
	case "parry":
		return either(success, "parried", "not parried")
	}
	return either(success, "success", "failure")
}

func (s *system) tell(e *rules.Encounter, f *rules.Fighter, r *roll, twice bool, again, total int) {
	told := rules.Roll{Dice: either(twice, s.die.BestOfTwo(), s.Die), Modifiers: []rules.Term{s.offsetTerm()}, Total: total,
		Against: r.told, Outcome: verdict(r.name, total >= r.dc)}
	if told.Against == nil && r.dc != -rules.Countless {
		told.Against = &rules.Sum{Name: "DC", Value: r.dc}
	}
	if !r.bare {
		told.Modifiers = append(told.Modifiers, e.Log.Terms(f, r.skill)...)
	}
	told.Modifiers = append(told.Modifiers, r.more[:]...)
	if !r.bare {
		told.Modifiers = append(append(told.Modifiers, e.Log.Terms(f, r.extra, rules.AnyRoll)...),
			rules.Term{Name: "wounds", Value: -s.wounds(f, r.skill)}, r.slant.term(e, f), rules.Term{Name: "reroll", Value: again})
	}
	e.Log.Roll(f, r.name, told)
}

// tellShared compares a roll that has already been made with a further target's DC.
func (s *system) tellShared(e *rules.Encounter, f *rules.Fighter, name string, total int, against goal) {
	if e.Log != nil {
		all := e.Fight.Combatants
		why := "(" + all[f.Index].Label + "'s same roll also meets " + all[e.Attack().Target.Index].Label + ")"
		e.Log.Roll(f, name, rules.Roll{Modifiers: []rules.Term{{Name: why, Value: total}},
			Total: total, Against: against.told, Outcome: verdict(name, total >= against.dc)})
	}
}
