package domain

import "github.com/steelyard-sim/steelyard/rules"

// Check implements rules.System. A check rolls a skill by name, or an attribute with no training; tagged as a
// recovery, an attribute stands for the best skill that recovers it.
func (s *system) Check(e *rules.Encounter, check *rules.Check) {
	f, against := check.Roller, s.goalOf(e, check)
	if check.Bare {
		times := max(1+check.Bonus, 1)
		if check.Total = e.Die(rules.ForCheck, 2) * times; e.Log != nil {
			e.Log.Roll(f, check.Name, rules.Roll{Dice: "d2", Times: &rules.Sum{Name: "multiplier", Value: times}, Total: check.Total,
				Against: against.told, Outcome: against.outcome(check.Total)})
		}
	} else {
		k := s.rolled(e, check)
		_, check.Total = s.roll(e, f, &roll{name: check.Name, skill: k, other: check.Opponent, tags: check.Tags | k.tags.Bits(), goal: against, bonus: check.Bonus})
	}
	check.Success, check.Fumble, check.Margin = check.Total >= against.score, against.earnsCost(check.Total), check.Total-against.score
	check.Levels = rules.Count(check.Success) + rules.Count(against.earnsBenefit(check.Total))
}

// rolled is the skill that a check rolls. A skill that the roller lacks, or lacks the device for, is rolled untrained.
func (s *system) rolled(e *rules.Encounter, check *rules.Check) *skill {
	f, domain := check.Roller, s.domainOf[check.Skill]
	own := &s.creatures[f.Creature.Index]
	if check.Skill < domainCount && check.Tags&s.recovery != 0 {
		return s.best(e, f, check.Opponent, own.recoveries[domain].skills, &own.recoveries[domain].untrained).skill
	}
	if known := own.find(check.Skill); known != nil && known.rolled.usable(f) {
		return &known.rolled
	} else if known != nil {
		domain = known.rolled.domain
	}
	return &own.untrained[domain]
}

// goalOf is the highest challenge among the opponent's skills, or the difficulty; with neither, the roller's unwounded attribute.
func (s *system) goalOf(e *rules.Encounter, check *rules.Check) goal {
	g := goal{score: check.Difficulty}
	if !check.Set {
		g.score = check.Roller.Plain(rules.Stat(s.domainOf[check.Skill]))
	}
	if e.Log != nil {
		g.told = &rules.Sum{Name: "challenge", Value: g.score}
	}
	for i, stat := range check.Against {
		if opposed := s.challengeOf(e, check.Opponent, check.Roller, stat); i == 0 || opposed.score > g.score {
			g = opposed
		}
	}
	return g
}

// challengeOf is the challenge of a skill by name. For an attribute, or a skill that the fighter lacks, it is that of
// its best defence in the domain.
func (s *system) challengeOf(e *rules.Encounter, f, roller *rules.Fighter, stat rules.Stat) (g goal) {
	own := &s.creatures[f.Creature.Index]
	if known := own.find(stat); known != nil {
		_, g = s.oppose(e, f, roller, known.opposing[:], &own.defences[known.rolled.domain].untrained)
	} else {
		_, g = s.guard(e, f, roller, s.domainOf[stat])
	}
	return g
}
