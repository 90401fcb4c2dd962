package strategies

import "github.com/steelyard-sim/steelyard/rules"

// Script is a list of lines, read from the top for each action. The first line whose condition holds and that can
// be done is taken; if none is, the action is what Aggressive would do.
type Script struct {
	lines     []line
	otherwise Aggressive
}

type line struct {
	action rules.Action
	holds  *rules.Expr
	target target
	// insists is set if the line names attack abilities, and so cannot be done without one of them.
	insists bool
}

// Choose implements rules.Strategy.
func (s *Script) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	for i := range s.lines {
		if action, fits := s.lines[i].try(e, f, f.Enemies&e.Present()); fits {
			return action
		}
	}
	return s.otherwise.Choose(e, f)
}

// Strike implements rules.Strategy: the script's attack lines also choose its free and extra attacks.
func (s *Script) Strike(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	for i := range s.lines {
		if s.lines[i].action.Kind != rules.Strike {
			continue
		}
		if action, fits := s.lines[i].try(e, f, targets); fits {
			return action
		}
	}
	return s.otherwise.Strike(e, f, targets)
}

// try reports whether the line can be taken against one of some enemies.
func (l *line) try(e *rules.Encounter, f *rules.Fighter, enemies rules.Set) (action rules.Action, fits bool) {
	if action = l.action; action.With == rules.AnyAbility {
		action.With = f.Usual
	}
	candidates := enemies
	switch action.Kind {
	case rules.Strike:
		candidates &= e.TargetsWith(f, action.Weapon, action.With)
	case rules.Use:
		candidates = e.Within(f, action.Ability.Range, l.target.candidates(e, f, action.Ability, enemies))
	case rules.Approach, rules.Barge:
		candidates &= ^f.Adjacent * rules.Set(rules.Count(e.CanMove(f)))
	case rules.Retreat:
		candidates *= rules.Set(rules.Count(e.CanMove(f)))
	case rules.Stand:
		candidates *= rules.Set(rules.Count(f.CanStand()))
	}
	// The target is picked from those on whom the line can be done at all.
	if action.Kind == rules.Use || l.insists {
		for other := range e.Each(candidates) {
			if l.insists && !e.CanCarry(f, other, action.Weapon, action.With) || !l.insists && !e.CanUse(f, action.Ability, other) {
				candidates &^= other.Bit
			}
		}
	}
	action.Target = l.target.pick(e, f, action.Weapon, candidates)
	return action, action.Target != nil && e.Holds(l.holds, f, action.Target)
}
