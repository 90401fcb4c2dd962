package d20

import "github.com/steelyard-sim/steelyard/rules"

type outcome uint8

const (
	fumble outcome = iota
	failure
	success
	critical
)

var outcomeNames = [...]string{"critical fail", "failure", "success", "critical success"}

// skillRoll is a roll of the d20 about to be made.
type skillRoll struct {
	name    string
	purpose rules.Purpose
	tags    uint64
	// skill and extra are the stats that add to it, with bonus.
	skill, extra rules.Stat
	bonus        int
	dr           int
}

// rolled is the die that stands, after any reroll.
type rolled struct {
	outcome
	face, total int
	// grade is what abilities add to the multiple of a critical success.
	grade int
}

// maxGrade bounds the grade of a critical, each step of which may roll dice.
const maxGrade = 20

// faces are the least that are no critical fail, that succeed, and that are critical.
type faces struct{ safe, need, critical int }

// needing sets the face that reaches the DR. The critical faces hold whatever that is.
func (t faces) needing(face int) faces {
	t.need = min(max(face, t.safe), t.critical)
	return t
}

func (d *die) roll(e *rules.Encounter, t faces, purpose rules.Purpose, modifier int) rolled {
	face := e.Face(purpose, d.CheckDie)
	if e.Grouping() {
		e.Dice.Paths.Breaks(t.safe, t.need, t.critical)
	}
	return rolled{outcome: outcome(rules.Count(face >= t.safe) + rules.Count(face >= t.need) + rules.Count(face >= t.critical)), face: face, total: face + modifier}
}

// roll makes a skill roll. A failure is rolled again once at most: by an ability if one will, or else by Luck.
func (s *system) roll(e *rules.Encounter, f *rules.Fighter, r *skillRoll) rolled {
	use := s.skillFor(f, r.skill, r.tags)
	modifier := e.BeginRoll(f, use.id(), r.tags)
	score := s.score(e, f, use)
	modifier += s.die.offset + score + e.Stat(f, r.extra) + r.bonus
	t := faces{safe: min(max(s.die.safe+e.Stat(f, fumbleRange), s.die.Least), s.die.Most)}
	t.critical = min(max(s.die.critical-e.Stat(f, criticalRange), t.safe), s.die.Most+1)
	t = t.needing(s.least(r.dr) - modifier)

	result := s.die.roll(e, t, r.purpose, modifier)
	var terms []rules.Term
	if e.Log != nil {
		terms = append(s.explainScore(e, f, use, score), e.Log.Terms(f, r.extra, rules.AnyRoll)...)
		s.tell(e, f, r, terms, 0, result)
	}
	if result.outcome < success {
		again, bonus := e.Reroll(f)
		if again {
			result = s.die.roll(e, t.needing(s.least(r.dr)-modifier-bonus), rules.ForReroll, modifier+bonus)
		} else if again, bonus = f.Counters[luck] > 0 && s.worthLuck(e, f, r, use.id(), t.need), 0; again {
			spendLuck(e, f)
			if result = s.die.roll(e, t, rules.ForReroll, modifier); result.outcome == failure && e.Flags(f, safeLuck) == 0 {
				result.outcome = fumble
			}
		}
		if again && e.Log != nil {
			s.tell(e, f, r, terms, bonus, result)
		}
	}
	if result.outcome == critical {
		result.grade = min(e.Stat(f, criticalDamage), maxGrade)
	}
	e.EndRoll(f, true)
	return result
}

// least is the lowest total that succeeds against a DR.
func (s *system) least(dr int) int { return dr + rules.Count(!s.TiesSucceed) }

func (s *system) tell(e *rules.Encounter, f *rules.Fighter, r *skillRoll, terms []rules.Term, again int, result rolled) {
	against := &rules.Sum{Name: "DR", Value: r.dr}
	if r.extra == rules.AttackRoll {
		against.Terms = e.Log.Terms(e.Attack().Target, toHitDR)
	}
	e.Log.Roll(f, r.name, rules.Roll{Dice: s.Die, Total: result.total, Against: against, Outcome: outcomeNames[result.outcome],
		Modifiers: append(terms, s.offsetTerm(), rules.Term{Name: "bonus", Value: r.bonus}, rules.Term{Name: "reroll", Value: again})})
}

// Initiative implements rules.System.
func (s *system) Initiative(e *rules.Encounter, f *rules.Fighter) int {
	// Every encounter rolls this for everybody, and nearly always there is nothing more to it.
	if own := s.of(f); f.Simple() && own.classSkills == nil {
		return own.skills[agility-strength].bound(f.Plain(agility)) + f.Plain(rules.Initiative) + f.Plain(rules.AnyRoll) + e.Face(rules.ForCheck, s.die.CheckDie)
	}
	use := s.skillFor(f, agility, s.rolls.initiative.Bits())
	total := e.BeginRoll(f, use.id(), s.rolls.initiative.Bits())
	score := s.score(e, f, use)
	total += score + e.Stat(f, rules.Initiative) + e.Face(rules.ForCheck, s.die.CheckDie)
	if e.Log != nil {
		e.Log.Roll(f, "initiative", rules.Roll{Dice: s.Die, Total: total,
			Modifiers: append(s.explainScore(e, f, use, score), e.Log.Terms(f, rules.Initiative, rules.AnyRoll)...)})
	}
	e.EndRoll(f, true)
	return total
}

// Check implements rules.System. An opposing skill adds to the basic DR.
func (s *system) Check(e *rules.Encounter, check *rules.Check) {
	f := check.Roller
	r := skillRoll{name: check.Name, purpose: rules.ForCheck, tags: check.Tags, skill: check.Skill, extra: noStat, bonus: check.Bonus, dr: basicDR}
	if check.Set {
		r.dr = check.Difficulty
	}
	for i, skill := range check.Against {
		if dr := basicDR + s.score(e, check.Opponent, s.skillFor(check.Opponent, skill, check.Tags)); i == 0 || dr > r.dr {
			r.dr = dr
		}
	}
	var result rolled
	switch {
	case check.Bare:
		if result = s.die.roll(e, s.die.needing(s.least(r.dr)-r.bonus-s.die.offset), r.purpose, r.bonus+s.die.offset); e.Log != nil {
			s.tell(e, f, &r, nil, 0, result)
		}
	case s.of(f).ignorant && s.skillFor(f, r.skill, r.tags) == skillUse{common: knowledge}:
		e.Log.Note(f, "has no Knowledge to use")
		result.outcome = failure
	default:
		result = s.roll(e, f, &r)
	}
	check.Success, check.Total, check.Margin = result.outcome >= success, result.total, result.total-s.least(r.dr)
	check.Levels, check.Fumble = max(int(result.outcome)-int(failure), 0), result.outcome == fumble
}

func (s *system) fumble(e *rules.Encounter, f *rules.Fighter) {
	if s.fumbled != nil {
		e.Apply(f, f, s.fumbled, rules.ThroughNextTurn)
	}
}
