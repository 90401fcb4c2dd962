package domain

import (
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
)

// Initiative implements rules.System. All tie, unless an ability says otherwise, so the order is random.
func (s *system) Initiative(e *rules.Encounter, f *rules.Fighter) int {
	return e.Stat(f, rules.Initiative)
}

func (s *system) wounds(f *rules.Fighter, domain rules.Track) int {
	return int(f.Wounds[domain%rules.MaxTracks]) * rules.Count(s.WoundsLowerChecks)
}

// attribute is the score that a multiplier starts from.
func (s *system) attribute(f *rules.Fighter, domain rules.Track) int {
	return f.Plain(rules.Stat(domain)) - s.wounds(f, domain)
}

// strength is the part of a multiplier that does not depend on the skill.
func (s *system) strength(e *rules.Encounter, f *rules.Fighter, domain rules.Track) int {
	return s.attribute(f, domain) + e.Stat(f, multiplier(domain))
}

// rating is a skill as it stands. Its score is the challenge that it sets.
type rating struct {
	*skill
	times, score int
}

// best rates the usable skill with the highest score, or else the untrained one.
func (s *system) best(e *rules.Encounter, f, other *rules.Fighter, skills []skill, untrained *skill) (best rating) {
	strength := s.strength(e, f, untrained.domain)
	for i := range skills {
		k := &skills[i]
		if times := max(strength+k.bonuses(e, f, other), 1); k.level(f)*times > best.score && k.usable(f) {
			best = rating{k, times, k.level(f) * times}
		}
	}
	if best.skill == nil {
		times := max(strength+untrained.bonuses(e, f, other), 1)
		return rating{untrained, times, times}
	}
	return best
}

// goal is the challenge that a roll has to reach.
type goal struct {
	score int
	// told explains it, if there is a log.
	told *rules.Sum
}

// oppose works out the challenge that a fighter sets with the best of some skills.
func (s *system) oppose(e *rules.Encounter, f, roller *rules.Fighter, skills []skill, untrained *skill) (*skill, goal) {
	guard := s.best(e, f, roller, skills, untrained)
	g := goal{score: guard.score + e.Stat(f, challenge)}
	if e.Log != nil {
		g.told = s.explain(e, f, roller, guard.skill, guard.times)
		g.told.Name, g.told.Value, g.told.Level, g.told.Extra = "challenge of "+guard.name, g.score, guard.level(f), e.Log.Terms(f, challenge)
	}
	return guard.skill, g
}

// guard is oppose with a fighter's defences in a domain.
func (s *system) guard(e *rules.Encounter, f, roller *rules.Fighter, domain rules.Track) (*skill, goal) {
	defences := &s.creatures[f.Creature.Index].defences[domain]
	skills := defences.skills
	if e.Flags(f, rules.CannotDodge) != 0 {
		skills = nil
	}
	return s.oppose(e, f, roller, skills, &defences.untrained)
}

// roll is an action roll about to be made.
type roll struct {
	name  string
	skill *skill
	other *rules.Fighter
	tags  uint64
	goal
	// bonus is on the multiplier. The total of an attack has extra added to it.
	bonus, extra int
	attack       bool
}

// roll makes an action roll, with any reroll, and returns the face that stands and the total.
func (s *system) roll(e *rules.Encounter, f *rules.Fighter, r *roll) (face, total int) {
	k, purpose, extra := r.skill, rules.ForCheck, 0
	power := e.BeginRoll(f, k.stat, r.tags) + s.strength(e, f, k.domain) + k.bonuses(e, f, r.other) + r.bonus
	if r.attack {
		purpose, extra = rules.ForAttack, e.Stat(f, rules.AttackRoll)+r.extra
	}
	sides, again := 2*k.level(f), 0
	for reroll := true; reroll; purpose = rules.ForReroll {
		face = e.Die(purpose, sides)
		if total = face*max(power+again, 1) + extra; e.Log != nil {
			s.tell(e, f, r, max(power+again, 1), again, total)
		}
		if total >= r.score || purpose == rules.ForReroll {
			break
		}
		reroll, again = e.Reroll(f)
	}
	if k.counter >= 0 && s.grows(f, k, face) {
		if f.Counters[k.counter]++; e.Log != nil {
			e.Log.Note(f, fmt.Sprintf("raises %s to level %d", k.name, k.level(f)))
		}
	}
	e.EndRoll(f, true)
	return face, total
}

// grows reports whether a face raises the skill that was rolled.
func (s *system) grows(f *rules.Fighter, k *skill, face int) bool {
	return face == 2*k.level(f) && s.SkillGrowth
}

// earnsBenefit and earnsCost report whether a total is at least double the challenge, or less than half of it.
func (g goal) earnsBenefit(total int) bool { return total >= max(2*g.score, g.score) }
func (g goal) earnsCost(total int) bool    { return 2*total < g.score && total < g.score }

func (g goal) outcome(total int) string {
	switch {
	case g.earnsBenefit(total):
		return "success with a Benefit"
	case g.earnsCost(total):
		return "failure with a Cost"
	case total >= g.score:
		return "success"
	}
	return "failure"
}

func (s *system) tell(e *rules.Encounter, f *rules.Fighter, r *roll, times, again, total int) {
	more := slices.Concat(e.Log.Terms(f, rules.AnyRoll), []rules.Term{{Name: r.name, Value: r.bonus}, {Name: "reroll", Value: again}})
	told := rules.Roll{Dice: fmt.Sprint("d", 2*r.skill.level(f)), Times: s.explain(e, f, r.other, r.skill, times, more...),
		Total: total, Against: r.told, Outcome: r.outcome(total)}
	if r.attack {
		told.Modifiers = append(e.Log.Terms(f, rules.AttackRoll), rules.Term{Name: "bonus", Value: r.extra})
	}
	e.Log.Roll(f, r.name, told)
}

func (s *system) explain(e *rules.Encounter, f, other *rules.Fighter, k *skill, times int, more ...rules.Term) *rules.Sum {
	terms := []rules.Term{{Name: attributes[k.domain], Value: f.Plain(rules.Stat(k.domain))}, {Name: "wounds", Value: -s.wounds(f, k.domain)}}
	terms = append(terms, k.terms...)
	for i := range k.situational {
		terms = append(terms, rules.Term{Name: k.situational[i].name, Value: k.situational[i].value(e, f, other)})
	}
	terms = slices.Concat(terms, e.Log.Terms(f, multiplier(k.domain)), more)
	short := times
	for _, term := range terms {
		short -= term.Value
	}
	return &rules.Sum{Name: k.name, Value: times, Terms: append(terms, rules.Term{Name: "never below 1", Value: short})}
}
