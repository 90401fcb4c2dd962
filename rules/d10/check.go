package d10

import "github.com/steelyard-sim/steelyard/rules"

const (
	sides = 10
	// baseDC is a passive DC before the defender's skill, and helplessDC the Defence DC of one who cannot dodge.
	baseDC, helplessDC = 6, 3
	// levelStep is the margin that makes each further effect level.
	levelStep = 5
)

// lean holds the reasons for advantage in its first bit and for disadvantage in its second, as tokens do.
type lean uint8

const (
	favoured lean = 1 << iota
	hindered
)

func (l lean) edge() int { return int([4]int8{0, +2, -2, 0}[l&3]) }

func hinderedIf(holds bool) lean { return lean(rules.Count(holds)) * hindered }

// leanOf reads the pair of flags that starts with an advantage.
func leanOf(flags, advantage rules.Flags) lean { return lean(flags/advantage) & 3 }

// spend uses up the fighter's tokens.
func spend(f *rules.Fighter) lean {
	held := lean(f.Tokens) & 3
	f.Tokens = 0
	return held
}

func (s *system) wounds(f *rules.Fighter, skill rules.Stat) int {
	return int(f.Wounds[skills[skill&63].attribute%rules.MaxTracks]) * rules.Count(s.WoundsLowerChecks)
}

func (s *system) bonus(e *rules.Encounter, f *rules.Fighter, skill rules.Stat) int {
	return e.Stat(f, skill) - s.wounds(f, skill)
}

// levels is the number of effect levels that a margin gives.
func levels(margin int) int { return max(margin+levelStep, 0) / levelStep }

// throw rolls the die of a check, which may earn a token.
func (s *system) throw(e *rules.Encounter, f *rules.Fighter, purpose rules.Purpose) int {
	face := e.Die(purpose, sides)
	f.Tokens = s.tokens[face]
	return face
}

// group tells a listing of outcomes that the die just rolled matters only by its token and by reaching need,
// or each further effect level if graded.
func (s *system) group(e *rules.Encounter, need int, graded bool) {
	next, last := need, need
	if graded {
		next = need + max(levelStep, (1-need+levelStep)/levelStep*levelStep)
		last = next + levelStep
	}
	e.Dice.Paths.Breaks(s.BoonOn, s.BoonOn+1, s.BaneOn, s.BaneOn+1, need, next, last, need-2*rules.Count(graded && s.Bruises))
}

// Initiative implements rules.System.
func (s *system) Initiative(e *rules.Encounter, f *rules.Fighter) int {
	edge := leanOf(e.Flags(f), advantage).edge()
	total := e.Stat(f, perception) + e.Stat(f, rules.Initiative) + edge + s.throw(e, f, rules.ForCheck)
	if e.Log != nil {
		tell(e, f, "initiative", total, s.terms(e, f, perception, edge, rules.Initiative), nil, "")
	}
	return total
}

// passiveDC is what a skill opposes a check with. Only Defence spends tokens, and Resistance has no edge.
func (s *system) passiveDC(e *rules.Encounter, f *rules.Fighter, skill rules.Stat) (dc, edge int) {
	switch skill {
	case defence:
		return s.defenceDC(e, f)
	case resistance, stamina:
	default:
		edge = leanOf(e.Flags(f), advantage).edge()
	}
	return baseDC + s.bonus(e, f, skill) + edge, edge
}

// Check implements rules.System.
func (s *system) Check(e *rules.Encounter, check *rules.Check) {
	f, dc := check.Roller, baseDC
	if check.Set {
		dc = check.Difficulty
	}
	if a := e.Attack(); a == nil || f != a.Actor || !check.Bare && skills[check.Skill].attribute == stamina {
		e.ReadBeyondKey()
	}
	var against *rules.Sum
	for i, skill := range check.Against {
		if opposed, edge := s.passiveDC(e, check.Opponent, skill); i == 0 || opposed > dc {
			if dc = opposed; e.Log != nil {
				against = s.explainDC(e, check.Opponent, skill, dc, edge)
			}
		}
	}
	modifier, edge, extra, face := check.Bonus, 0, noStat, 0
	if check.Bare {
		face = e.Die(rules.ForCheck, sides)
	} else {
		flags := e.Flags(f)
		leaning := leanOf(flags, advantage)
		if check.Skill == attackMelee || check.Skill == attackRanged {
			extra, leaning = rules.AttackRoll, leaning|leanOf(flags, attackAdvantage)
		}
		modifier += s.bonus(e, f, check.Skill) + e.Stat(f, extra)
		edge = (leaning | spend(f)).edge()
		face = s.throw(e, f, rules.ForCheck)
	}
	if e.Grouping() {
		s.group(e, dc-modifier-edge, true)
	}
	check.Total = face + modifier + edge
	check.Margin = check.Total - dc
	check.Success, check.Levels = check.Margin >= 0, levels(check.Margin)
	if e.Log != nil {
		s.tellCheck(e, check, dc, edge, extra, against)
	}
}

// noStat is a stat that nothing can modify, so it is always 0.
const noStat = parry + 1
