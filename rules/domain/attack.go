package domain

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
)

// Initiative implements rules.System. All tie, unless an ability says otherwise, so the order is random.
func (s *system) Initiative(e *rules.Encounter, f *rules.Fighter) int {
	return e.Stat(f, rules.Initiative)
}

func (k *skill) level(f *rules.Fighter) int {
	if k.counter < 0 {
		return 1
	}
	return int(f.Counters[k.counter])
}

func (s *system) wounds(f *rules.Fighter, domain rules.Track) int {
	return int(f.Wounds[domain%rules.MaxTracks]) * rules.Count(s.WoundsLowerChecks)
}

// strength is the part of a multiplier that does not depend on the skill.
func (s *system) strength(e *rules.Encounter, f *rules.Fighter, domain rules.Track) int {
	return f.Plain(rules.Stat(domain)) - s.wounds(f, domain) + e.Stat(f, multiplier)
}

// guard finds the defender's skill that gives the highest challenge.
func (s *system) guard(e *rules.Encounter, f *rules.Fighter, domain rules.Track) (best *skill, score, times int) {
	own := &s.creatures[f.Creature.Index]
	skills, strength := own.defences[domain], s.strength(e, f, domain)
	if e.Flags(f)&rules.CannotDodge != 0 {
		skills = own.untrained[domain:][:1]
	}
	for i := range skills {
		k := &skills[i]
		if multiplier := max(strength+k.bonus, 1); k.level(f)*multiplier > score {
			best, score, times = k, k.level(f)*multiplier, multiplier
		}
	}
	return best, score + e.Stat(f, challenge), times
}

// Attack implements rules.System.
func (s *system) Attack(e *rules.Encounter, a *rules.Attack) {
	f, target, domain := a.Actor, a.Target, a.Weapon.Track
	k := &s.creatures[f.Creature.Index].attack
	guard, score, guardTimes := s.guard(e, target, domain)
	power := e.BeginRoll(f, rules.Stat(domain), a.Tags) + s.strength(e, f, domain) + k.bonus
	times, sides := max(power, 1), 2*k.level(f)
	bonus := e.Stat(f, rules.AttackRoll) + a.Bonus
	face := e.Die(rules.ForAttack, sides)
	if face*times+bonus < score {
		if again, more := e.Reroll(f); again {
			e.Log.ForgetFaces()
			face, times = e.Die(rules.ForReroll, sides), max(power+more, 1)
		}
	}
	total := face*times + bonus
	a.Rolled, a.Natural, a.Total, a.Margin = true, face, total, total-score
	a.Critical, a.Fumble = total >= max(2*score, score), 2*total < score && total < score
	if e.Log != nil {
		roll := rules.Roll{Dice: fmt.Sprint("d", sides), Times: s.explain(e, f, k, domain, times), Total: total, Outcome: outcome(a)}
		roll.Modifiers = append(e.Log.Terms(f, rules.AttackRoll), rules.Term{Name: "bonus", Value: a.Bonus})
		roll.Against = s.explainChallenge(e, target, guard, domain, score, guardTimes)
		e.Log.Roll(f, "attack", roll)
	}
	grows := face == sides && s.SkillGrowth
	if f.Counters[k.counter] += int32(rules.Count(grows)); e.Log != nil && grows {
		e.Log.Note(f, fmt.Sprintf("raises %s to level %d", k.name, k.level(f)))
	}
	if e.EndRoll(f, true); total < score {
		if a.Fumble && s.Cost == usual {
			e.Answer(a)
		}
		return
	}
	if !e.Land(a) {
		return
	}
	amount := 1
	if s.Damage != usual {
		amount = max(f.HealthOn(domain)+k.equipment-target.HealthOn(domain)-guard.equipment, 1)
	}
	e.Wound(a, amount+e.Stat(f, impact))
	if a.Critical && s.stunned != nil {
		e.Apply(f, target, s.stunned, rules.ThroughNextTurn)
	}
}

func outcome(a *rules.Attack) string {
	switch {
	case a.Critical:
		return "success with a Benefit"
	case a.Fumble:
		return "failure with a Cost"
	case a.Margin >= 0:
		return "success"
	}
	return "failure"
}

func (s *system) explain(e *rules.Encounter, f *rules.Fighter, k *skill, domain rules.Track, times int) *rules.Sum {
	terms := []rules.Term{{Name: attributes[domain], Value: f.Plain(rules.Stat(domain))}, {Name: "wounds", Value: -s.wounds(f, domain)}}
	terms = append(append(terms, k.terms...), e.Log.Terms(f, multiplier)...)
	short := times
	for _, term := range terms {
		short -= term.Value
	}
	return &rules.Sum{Name: k.name, Value: times, Terms: append(terms, rules.Term{Name: "never below 1", Value: short})}
}

func (s *system) explainChallenge(e *rules.Encounter, f *rules.Fighter, k *skill, domain rules.Track, score, times int) *rules.Sum {
	sum := s.explain(e, f, k, domain, times)
	sum.Name, sum.Value, sum.Level, sum.Extra = "challenge of "+k.name, score, k.level(f), e.Log.Terms(f, challenge)
	return sum
}

// Check implements rules.System. A check is an untrained roll of an attribute, against the opponent's best
// challenge in a domain, or a difficulty; with neither, against the roller's unwounded attribute.
func (s *system) Check(e *rules.Encounter, check *rules.Check) {
	f, domain, times := check.Roller, rules.Track(check.Skill), 1
	if !check.Bare {
		times = s.strength(e, f, domain)
	}
	times = max(times+check.Bonus, 1)
	score := check.Difficulty
	if !check.Set && len(check.Against) == 0 {
		score = f.Plain(check.Skill)
	}
	for _, attribute := range check.Against {
		_, guard, _ := s.guard(e, check.Opponent, rules.Track(attribute))
		score = max(score, guard)
	}
	check.Total = e.Die(rules.ForCheck, 2) * times
	check.Success, check.Margin = check.Total >= score, check.Total-score
	check.Levels = rules.Count(check.Success) + rules.Count(check.Success && check.Total >= 2*score)
	if e.Log != nil {
		e.Log.Roll(f, check.Name, rules.Roll{Dice: "d2", Times: &rules.Sum{Name: "multiplier", Value: times}, Total: check.Total,
			Against: &rules.Sum{Name: "challenge", Value: score}, Outcome: [...]string{"failure", "success", "success"}[check.Levels]})
	}
}
