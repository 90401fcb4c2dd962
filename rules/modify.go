package rules

import (
	"maps"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

func isModifier(text source.Field) bool { return text.Name.Is("modify") || text.Name.Is("grant") }

// modifiers compiles a modify or a grant.
func (s *scope) modifiers(text source.Field, holds *Expr) (modifiers []*modifier) {
	if text.Name.Is("grant") {
		return []*modifier{s.grant(text, holds)}
	}
	var changes source.Map[source.Word]
	source.Decode(text.Value, &changes, s.Problems)
	for _, change := range changes {
		if !s.required(change.Value, "an amount", source.Field{Name: change.Name}) {
			continue
		}
		inner := *s
		inner.allowed |= seesDice
		m := &modifier{why: s.why, holds: holds, amount: inner.amount(change.Value)}
		stats, known := s.stat(s.statName(change.Name))
		for _, stat := range stats {
			m.stats |= 1 << stat
		}
		if known && int(stats[0]) < len(s.terms.Tracks) && s.terms.Vital>>stats[0]&1 != 0 && (s.changes(holds) || !m.amount.fixed() || s.when != 0) {
			s.Problems.Add(change.Name.At, "%s is health, so only a fixed amount with no `if` can modify it, in a passive ability or a status", change.Name.Text)
		}
		if known && (stats[0] == Reach || slices.Contains(s.terms.Steady, stats[0])) && (s.changes(holds) || !m.amount.fixed() || s.when != 0) {
			s.Problems.Add(change.Name.At, "only a fixed amount with no `if` can modify %s, in a passive ability or a status", change.Name.Text)
		}
		if s.when == BeforeRoll && known && stats[0] != AnyRoll {
			s.Problems.Add(change.Name.At, "just before a roll, the thing to modify is `roll`")
		}
		if m.amount.fixed() && abs(m.amount.value) > source.MaxNumber {
			s.Problems.Add(change.Value.At, "a modifier can be %d at most", source.MaxNumber)
		}
		modifiers = append(modifiers, m)
	}
	return modifiers
}

// changes reports whether a condition may change during a fight. Until an ability has an owner, one that reads only
// stat blocks is given the benefit of the doubt.
func (s *scope) changes(holds *Expr) bool {
	return holds != nil && !holds.fixed() && (s.creature != nil || s.status != nil || !holds.keyed)
}

// statName takes a key of modify for a parameter only if it is not itself something to modify.
func (s *scope) statName(key source.Word) source.Word {
	if _, known := lookUp(s.terms.Stats, key); known {
		return key
	}
	return s.word(key)
}

func (s *scope) stat(name source.Word) ([]Stat, bool) {
	if stats, known := lookUp(s.terms.Stats, name); known {
		return stats, true
	}
	if _, known := s.terms.Stats["attack-roll"]; known && (name.Is("attack") || name.Is("to-hit")) {
		s.Problems.Unknown("thing to modify", name, []string{"attack-roll"})
		return nil, false
	}
	// Each game has its own word for harder blows, and designers carry one game's into another.
	if _, elsewhere := lookUp(map[string]bool{"damage": true, "damage-check": true, "multiplier": true}, name); elsewhere {
		s.Problems.Add(name.At, "%q is another system's name; here, did you mean %q?", name.Text, s.terms.Harder)
		return nil, false
	}
	return find(s.Problems, "thing to modify", s.terms.Stats, name)
}

func (c *Compiler) flagNames() map[string]Flags {
	if c.allFlags == nil {
		c.allFlags = map[string]Flags{"cannot-act": CannotAct, "loses-turn": LosesTurn, "cannot-dodge": CannotDodge,
			"absent": Absent, "controlled": Controlled, "disarmed": Disarmed, "fleeing": Fleeing}
		maps.Copy(c.allFlags, c.terms.Flags)
	}
	return c.allFlags
}

// steady are the flags that the engine reads without asking any condition.
const steady = postureFlags&^(CannotAct|Prone) | Hampered | Fleeing | MustMove | OneMove

func (s *scope) grant(text source.Field, holds *Expr) *modifier {
	known := s.flagNames()
	var words []source.Word
	source.Decode(text.Value, &words, s.Problems)
	m := &modifier{why: s.why, holds: holds, stats: 1 << flagStat, amount: constant(0)}
	for _, word := range words {
		flag, _ := find(s.Problems, "thing to grant", known, s.word(word))
		if m.flags |= flag; flag&steady != 0 && (s.changes(holds) || s.when != 0) {
			s.Problems.Add(word.At, "%s cannot come and go with a condition or an attack; apply a status that grants it", word.Text)
		}
		if flag == Controlled && s.status == nil {
			s.Problems.Add(word.At, "only a status can grant controlled, as its source is the one in control")
		} else if flag == Controlled {
			s.status.credits = true
		}
	}
	s.fight.watchedVaries = s.fight.watchedVaries || m.flags&s.terms.Watched != 0 && (s.changes(holds) || s.when != 0)
	return m
}

// boosting is a modify or grant that holds for the rest of one attack.
type boosting []*modifier

func (s *scope) boost(text source.Field) effect {
	if s.when == BeforeRoll && text.Name.Is("modify") {
		return rollBoost(s.modifiers(text, nil))
	}
	beforehand := s.when&^(BeforeAttack|BeforeDamage|Attacked) == 0 || s.when == onUse && s.ability.Kind == Rider
	if !beforehand {
		s.Problems.Add(text.Name.At, "there is no roll to come for this to change; to make it last, write apply: {to: self, for: 1 round, %s: ...}", text.Name.Text)
	}
	if beforehand && text.Name.Is("modify") {
		s.warnOfUnread(text.Value.Fields)
	}
	return boosting(s.modifiers(text, nil))
}

// warnOfUnread knows the changes for one attack that the rest of that attack never looks at.
func (s *scope) warnOfUnread(changes []source.Field) {
	for _, change := range changes {
		name := s.statName(change.Name)
		is := func(names ...string) bool { return slices.ContainsFunc(names, name.Is) }
		switch {
		case s.unreachable:
		case is("initiative", "actions") || s.when&Attacked == 0 && is("defence", "resistance", "to-hit-dr", "incoming-attack-roll", "incoming-damage-check"):
			s.Problems.Warn(name.At, "this holds for one attack, in which its owner's %s plays no part; to make it last, write apply: {to: self, for: 1 round, modify: ...}", name.Text)
		case s.when == BeforeDamage && is("attack-roll"):
			s.Problems.Warn(name.At, "by before-damage the attack roll has been made, so this does nothing; use when: before-attack")
		case s.when == Attacked && (is("attack-roll") || is("damage-check", "damage")):
			advice := "apply a status to the attacker"
			if _, known := lookUp(s.terms.Stats, source.Word{Text: "incoming-" + name.Text}); known {
				advice = "modify incoming-" + name.Text
			}
			s.Problems.Warn(name.At, "this is the %s of the one who is attacked, so it does nothing; to change the attacker's, %s", name.Text, advice)
		}
	}
}

func (b boosting) happen(c *cause) {
	for _, m := range b {
		c.e.boostBy(c.self, m, c)
	}
}

func (b boosting) matters(*cause) bool { return true }

func (b boosting) routine() bool {
	return !slices.ContainsFunc(b, func(m *modifier) bool { return !m.keyed() })
}
