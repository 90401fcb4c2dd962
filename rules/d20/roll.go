package d20

import "github.com/steelyard-sim/steelyard/rules"

const sides = 20

type outcome uint8

const (
	fumble outcome = iota
	failure
	success
	critical
)

var outcomeNames = [...]string{"critical fail", "failure", "success", "critical success"}

// skillRoll is one roll of the d20, with any reroll by Luck.
type skillRoll struct {
	purpose rules.Purpose
	tags    uint64
	// skill and extra are the stats that add to it, with bonus.
	skill, extra rules.Stat
	bonus        int
	dr           int
}

// noStat is a stat that nothing can modify, so it is always 0.
const noStat = spellRoll + 1

// roll makes a skill roll, and returns the face that stands and its total.
func (s *system) roll(e *rules.Encounter, f *rules.Fighter, r skillRoll, name string) (result outcome, face, total int) {
	modifier := e.BeginRoll(f, r.skill, r.tags) + e.Stat(f, r.skill) + e.Stat(f, r.extra) + r.bonus
	for again, bonus, lucky := false, 0, false; ; r.purpose = rules.ForReroll {
		need := min(max(s.least(r.dr)-modifier-bonus, 2), sides)
		face = e.Die(r.purpose, sides)
		if e.Grouping() {
			e.Dice.Paths.Breaks(2, need, sides)
		}
		result, total = outcome(rules.Count(face > 1)+rules.Count(face >= need)+rules.Count(face == sides)), face+modifier+bonus
		if lucky && result == failure {
			result = fumble
		}
		if e.Log != nil {
			s.tell(e, f, r, name, total, result)
		}
		if result >= success || again {
			break
		}
		if again, bonus = e.Reroll(f); again {
			continue
		}
		// Luck is worth spending on a defence only if the reroll, whose failure is critical, will probably succeed.
		if f.Counters[luck] == 0 || !s.worthLuck(r.purpose, need) {
			break
		}
		f.Counters[luck]--
		e.Log.Note(f, "spends Luck to roll again")
		again, bonus, lucky = true, 0, true
	}
	e.EndRoll(f, true)
	return result, face, total
}

func (s *system) worthLuck(purpose rules.Purpose, need int) bool {
	return purpose == rules.ForAttack || 2*(sides-need+1) > sides
}

// least is the lowest total that succeeds against a DR.
func (s *system) least(dr int) int { return dr + rules.Count(!s.TiesSucceed) }

func (s *system) tell(e *rules.Encounter, f *rules.Fighter, r skillRoll, name string, total int, result outcome) {
	against := &rules.Sum{Name: "DR", Value: r.dr}
	if name == "attack" {
		against.Terms = e.Log.Terms(e.Attack().Target, toHitDR)
	}
	modifiers := append(e.Log.Terms(f, r.skill, r.extra, rules.AnyRoll), rules.Term{Name: "bonus", Value: r.bonus})
	e.Log.Roll(f, name, rules.Roll{Dice: "d20", Modifiers: modifiers, Total: total, Against: against, Outcome: outcomeNames[result]})
}

// Initiative implements rules.System.
func (s *system) Initiative(e *rules.Encounter, f *rules.Fighter) int {
	total := e.Stat(f, agility) + e.Stat(f, rules.Initiative) + e.Die(rules.ForCheck, sides)
	if e.Log != nil {
		e.Log.Roll(f, "initiative", rules.Roll{Dice: "d20", Modifiers: e.Log.Terms(f, agility, rules.Initiative), Total: total})
	}
	return total
}

// Check implements rules.System. An opposing skill adds to the basic DR.
func (s *system) Check(e *rules.Encounter, check *rules.Check) {
	r := skillRoll{purpose: rules.ForCheck, tags: check.Tags, skill: check.Skill, extra: noStat, bonus: check.Bonus, dr: basicDR}
	if check.Bare {
		r.skill = noStat
	}
	if check.Set {
		r.dr = check.Difficulty
	}
	for i, skill := range check.Against {
		if dr := basicDR + e.Stat(check.Opponent, skill); i == 0 || dr > r.dr {
			r.dr = dr
		}
	}
	result, _, total := s.roll(e, check.Roller, r, check.Name)
	check.Success, check.Total, check.Margin = result >= success, total, total-s.least(r.dr)
	check.Levels = max(int(result)-int(failure), 0)
}

func (s *system) castingsLeft(f *rules.Fighter) int {
	if !s.creatures[f.Creature.Index].pc {
		return rules.Countless
	}
	return max(f.Base(presence)+4-int(f.Counters[castings]), 0)
}

// CanCast implements rules.Caster.
func (s *system) CanCast(f *rules.Fighter) bool { return s.castingsLeft(f) > 0 }

// Cast implements rules.Caster.
func (s *system) Cast(e *rules.Encounter, f *rules.Fighter) int {
	f.Counters[castings] += int32(rules.Count(s.creatures[f.Creature.Index].pc))
	result, _, _ := s.roll(e, f, skillRoll{purpose: rules.ForAttack, skill: presence, extra: spellRoll, dr: basicDR}, "spell")
	if result == fumble {
		s.fumble(e, f)
	}
	return max(int(result)-int(failure), 0)
}

func (s *system) fumble(e *rules.Encounter, f *rules.Fighter) {
	if s.fumbled != nil {
		e.Apply(f, f, s.fumbled, rules.ThroughNextTurn)
	}
}
