package strategies

import (
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules"
)

// Script is a list of lines, read from the top for each action. The first line whose condition holds and that can
// be done is taken; if none is, the action is what Aggressive would do. The standard strategy is a Script too.
type Script struct {
	lines      []line
	restraints []restraint
	// restrained are the attack abilities that have a restraint, and far those of them that have a range.
	restrained, far rules.Abilities
	// declined says why the standard strategy does without an ability, by its name.
	declined map[string]string
}

// join makes one script of several, in order.
func join(parts ...*Script) *Script {
	whole := &Script{}
	for _, part := range parts {
		whole.lines = append(whole.lines, part.lines...)
		for _, r := range part.restraints {
			whole.restrain(r)
		}
	}
	return whole
}

type line struct {
	action rules.Action
	// ability is the one that the line is for, if it is for just one.
	ability *rules.Ability
	// first does not look at a target. where narrows the targets, and holds is tried on the one that is picked.
	first      []*rules.Expr
	where      *rules.Expr
	holds      *rules.Expr
	target     target
	approaches bool
	// insists is set if the line names attack abilities, and so cannot be done without one of them.
	insists bool
	// onlyHeals is set if it can do nothing for one who is unhurt, which is quicker to see than to ask.
	onlyHeals bool
	// upright lines wait until their creature has stood up.
	upright bool
	// anyOf, if set, are lines of which this takes one at random.
	anyOf []line
}

// Choose implements rules.Strategy.
func (s *Script) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	for i := range s.lines {
		if l := &s.lines[i]; l.ready(e, f) {
			if action, fits := s.try(l, e, f, f.Enemies&e.Present()); fits {
				return action
			}
		}
	}
	return s.carrying(e, f, press(e, f, e.TargetsWith(f, nil, f.Usual)&^s.forgone(e, f, nil)))
}

// Strike implements rules.Strategy: the script's attack lines also choose its free and extra attacks.
func (s *Script) Strike(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	for i := range s.lines {
		if l := &s.lines[i]; l.action.Kind == rules.Strike && l.ready(e, f) {
			if action, fits := s.try(l, e, f, targets); fits {
				return action
			}
		}
	}
	if targets &^= s.forgone(e, f, nil); targets == 0 {
		return rules.Action{Kind: rules.Pass}
	}
	return s.carrying(e, f, strikeWeakest(e, f, targets))
}

// ready makes the tests that need no target. They rule out most lines, most of the time.
func (l *line) ready(e *rules.Encounter, f *rules.Fighter) bool {
	if l.ability != nil && !e.Ready(f, l.ability) || l.upright && f.CanStand() {
		return false
	}
	for _, condition := range l.first {
		if !e.Holds(condition, f, nil) {
			return false
		}
	}
	return true
}

// try reports whether a line that is ready can be taken, against one of some enemies.
func (s *Script) try(l *line, e *rules.Encounter, f *rules.Fighter, enemies rules.Set) (rules.Action, bool) {
	if l.anyOf != nil {
		return s.tryAny(l.anyOf, e, f, enemies)
	}
	action, wanted := l.action, s.candidates(l, e, f, enemies)
	for rest := wanted * rules.Set(rules.Count(l.where != nil || l.onlyHeals)); rest != 0; rest &= rest - 1 {
		if other := &e.Fighters[rest.First()]; l.onlyHeals && !other.Hurt() || !e.Holds(l.where, f, other) {
			wanted &^= other.Bit
		}
	}
	if wanted == 0 {
		return action, false
	}
	near := l.inRange(e, f, wanted)
	if action.Target = l.pick(e, f, near); action.Target == nil && l.approaches && e.CanMove(f) {
		action = rules.Action{Kind: rules.Approach, Target: l.pick(e, f, wanted&^near&^f.Adjacent), Line: action.Line}
	}
	if action.Target == nil || !e.Holds(l.holds, f, action.Target) {
		return action, false
	}
	if action.With == rules.AnyAbility {
		action.With = f.Usual
		action = s.carrying(e, f, action)
	}
	return action, true
}

func (s *Script) tryAny(lines []line, e *rules.Encounter, f *rules.Fighter, enemies rules.Set) (action rules.Action, fits bool) {
	var open uint64
	for i := range lines {
		open |= uint64(rules.Count(lines[i].ready(e, f) && s.possible(&lines[i], e, f, enemies))) << i
	}
	for open != 0 && !fits {
		i := bits.TrailingZeros64(drawFrom(e, open))
		action, fits = s.try(&lines[i], e, f, enemies)
		open &^= 1 << i
	}
	return action, fits
}

// possible reports whether a line could be done, if it had no conditions. It rolls no dice.
func (s *Script) possible(l *line, e *rules.Encounter, f *rules.Fighter, enemies rules.Set) bool {
	for i := range l.anyOf {
		if s.possible(&l.anyOf[i], e, f, enemies) {
			return true
		}
	}
	return l.anyOf == nil && l.doable(e, f, l.inRange(e, f, s.candidates(l, e, f, enemies))) != 0
}

// candidates are those at whom the line could be aimed, leaving aside what its abilities ask.
func (s *Script) candidates(l *line, e *rules.Encounter, f *rules.Fighter, enemies rules.Set) rules.Set {
	candidates, can := l.target.candidates(e, f, &l.action, enemies), true
	switch action := &l.action; action.Kind {
	case rules.Strike:
		if action.With == rules.AnyAbility {
			return candidates & e.TargetsWith(f, action.Weapon, f.Usual) &^ s.forgone(e, f, action.Weapon)
		}
		return candidates & e.TargetsWith(f, action.Weapon, action.With)
	case rules.Approach, rules.Barge:
		candidates, can = candidates&^f.Adjacent&^f.Bit, e.CanMove(f)
	case rules.Retreat:
		can = e.CanMove(f)
	case rules.Flee:
		can = e.CanFlee(f)
	case rules.Stand:
		can = f.CanStand()
	}
	return candidates * rules.Set(rules.Count(can))
}

func (l *line) inRange(e *rules.Encounter, f *rules.Fighter, among rules.Set) rules.Set {
	if l.action.Kind != rules.Use {
		return among
	}
	return e.Within(f, l.ability.Range, among)
}

// doable are those of a set on whom the line's abilities can be used.
func (l *line) doable(e *rules.Encounter, f *rules.Fighter, among rules.Set) rules.Set {
	for other := range e.Each(among) {
		if l.insists && !e.CanCarry(f, other, l.action.Weapon, l.action.With) || l.action.Kind == rules.Use && !e.CanUse(f, l.ability, other) {
			among &^= other.Bit
		}
	}
	return among
}

// pick is the target, from those of a set on whom the line can be done at all; nil if there is none.
func (l *line) pick(e *rules.Encounter, f *rules.Fighter, among rules.Set) *rules.Fighter {
	if l.target.by == random || l.target.by == spread {
		return l.target.pick(e, f, l.action.Weapon, l.doable(e, f, among))
	}
	// The best is nearly always doable, which spares asking about the rest.
	for {
		best := l.target.pick(e, f, l.action.Weapon, among)
		if best == nil || l.action.Kind != rules.Use && !l.insists || l.doable(e, f, best.Bit) != 0 {
			return best
		}
		among &^= best.Bit
	}
}

// habits reports whether the script is no more than Aggressive once some abilities are spent, and which.
func (s *Script) habits() (plans rules.Abilities, habitual bool) {
	for i := range s.lines {
		switch l := &s.lines[i]; {
		case l.insists:
			plans |= l.action.With
		case l.ability != nil:
			plans |= l.ability.Bit()
		case l.action.Kind != rules.Stand:
			return 0, false
		}
	}
	return plans | s.restrained, true
}
