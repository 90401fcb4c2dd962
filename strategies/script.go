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
		if action, fits := s.lines[i].try(e, f, f.Enemies&e.Standing); fits {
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
	action = l.action
	candidates := enemies
	switch action.Kind {
	case rules.Strike:
		candidates &= e.Targets(f)
	case rules.Use:
		if l.target.allied {
			candidates = l.target.allies(e, f)
		}
		candidates = e.Within(f, action.Ability.Range, candidates)
	}
	if action.Target = l.target.pick(e, f, candidates); action.Target == nil || !e.Holds(l.holds, f, action.Target) {
		return action, false
	}
	switch action.Kind {
	case rules.Strike:
		return action, !l.insists || e.CanCarry(f, action.Target, action.With)
	case rules.Use:
		return action, e.CanUse(f, action.Ability, action.Target)
	case rules.Approach:
		return action, f.Adjacent&action.Target.Bit == 0
	case rules.Stand:
		return action, f.CanStand()
	}
	return action, true
}
