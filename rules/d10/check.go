package d10

import "github.com/steelyard-sim/steelyard/rules"

const (
	// baseDC is a passive DC before the defender's skill, and helplessDC the Defence DC of one who cannot dodge.
	baseDC, helplessDC = 6, 3
	// levelStep is the margin that makes each further effect level.
	levelStep = 5
)

// slant is every reason for advantage or disadvantage on one roll.
type slant struct {
	// flags are those of the roller's that bear on it.
	flags      rules.Flags
	tokens     rules.Tokens
	hindrances hindrances
}

type hindrances uint8

const (
	surprised hindrances = 1 << iota
	surrounded
	inMelee
	sightless
	lying
)

var hindranceNames = [...]string{"surprised", "surrounded", "a shot in melee", "cannot see", "prone"}

const (
	anyAdvantage    = advantage | attackAdvantage | defenceAdvantage
	anyDisadvantage = disadvantage | attackDisadvantage | defenceDisadvantage
	onAny           = advantage | disadvantage
	onAttack        = onAny | attackAdvantage | attackDisadvantage
	onDefence       = onAny | defenceAdvantage | defenceDisadvantage
	slanting        = onAttack | onDefence | blind
)

func (h hindrances) when(holds bool) hindrances { return h * hindrances(rules.Count(holds)) }

func (t slant) edge() int {
	return 2*rules.Count(t.flags&anyAdvantage != 0 || t.tokens&rules.Boon != 0) -
		2*rules.Count(t.flags&anyDisadvantage != 0 || t.tokens&rules.Bane != 0 || t.hindrances != 0)
}

// slantOf is the slant of a skill before any tokens. Resistance never has one, and the blind can still hurt and listen.
func slantOf(flags rules.Flags, skill rules.Stat) slant {
	switch skill {
	case resistance, stamina:
		return slant{}
	case attackMelee, attackRanged, mysticArts:
		return slant{flags: flags & onAttack, hindrances: sightless.when(flags&blind != 0)}
	case meleeDamage, missileDamage, throwDamage, willPower, mysticPower, divinePower, perception:
		return slant{flags: flags & onAny}
	}
	return slant{flags: flags & onAny, hindrances: sightless.when(flags&blind != 0)}
}

// spending uses up the fighter's tokens on the roll.
func (t slant) spending(e *rules.Encounter, f *rules.Fighter, skill rules.Stat, tags uint64) slant {
	t.tokens = e.Spendable(f, skill, tags)
	f.SpendTokens(t.tokens)
	return t
}

func (s *system) wounds(f *rules.Fighter, skill rules.Stat) int {
	return int(f.Wounds[skills[skill&63].attribute%rules.MaxTracks]) * rules.Count(s.WoundsLowerChecks)
}

// deftness is what Craft gains from resting on Dexterity, when that is higher than Intelligence.
func (s *system) deftness(f *rules.Fighter, skill rules.Stat) rules.Term {
	if skill != craft {
		return rules.Term{}
	}
	return rules.Term{Name: "Dexterity for Intelligence", Value: max(f.Plain(dexterity)-s.wounds(f, dexterity)-f.Plain(intelligence)+s.wounds(f, intelligence), 0)}
}

// bonus is a skill's bonus as it stands.
func (s *system) bonus(e *rules.Encounter, f *rules.Fighter, skill rules.Stat) int {
	return e.Stat(f, skill) - s.wounds(f, skill) + s.deftness(f, skill).Value
}

// standingDC is a passive DC as a rule reads it: it has no edge, and spends and triggers nothing.
func (s *system) standingDC(e *rules.Encounter, f *rules.Fighter, skill rules.Stat) int {
	e.Rolling = rules.Rolling{Roller: f, Skill: skill, Tags: s.rolls.passive.Bits(), Imagined: true}
	return baseDC + e.Stat(f, rules.AnyRoll) - f.Plain(rules.AnyRoll) + s.bonus(e, f, skill)
}

// levels is the number of effect levels that a margin gives.
func levels(margin int) int { return max(margin+levelStep, 0) / levelStep }

// goal is what a roll has to reach.
type goal struct {
	dc int
	// told explains it, if there is a log.
	told *rules.Sum
}

// roll is a check about to be made.
type roll struct {
	name    string
	purpose rules.Purpose
	tags    uint64
	// skill and extra are the stats that add to it. A bare die has neither, and earns no token.
	skill, extra rules.Stat
	bare         bool
	slant        slant
	// more are its other modifiers.
	more [4]rules.Term
	goal
	// graded is set if its effect level matters, and exact if its very total does.
	graded, exact bool
}

// check makes a roll, with any reroll, and returns the face that stands and the total.
func (s *system) check(e *rules.Encounter, f *rules.Fighter, r *roll) (face, total int) {
	modifier := s.die.offset + r.slant.edge() + r.more[0].Value + r.more[1].Value + r.more[2].Value + r.more[3].Value
	twice, again := false, 0
	if !r.bare {
		modifier += e.BeginRoll(f, r.skill, r.tags) + e.Stat(f, r.skill) - s.wounds(f, r.skill) + e.Stat(f, r.extra)
		twice = e.Flags(f, rollTwice) != 0
	}
	for rerolled := false; ; rerolled, r.purpose = true, rules.ForReroll {
		if face = e.Face(r.purpose, s.die.CheckDie); twice {
			face = max(face, e.Face(r.purpose, s.die.CheckDie))
		} else if e.Grouping() && !r.exact {
			s.group(e, face, r.dc-modifier-again, r.graded)
		}
		if total = face + modifier + again; e.Log != nil {
			s.tell(e, f, r, twice, again, total)
		}
		if r.bare {
			return face, total
		}
		if total >= r.dc || rerolled {
			break
		}
		var reroll bool
		if reroll, again = e.Reroll(f); !reroll {
			break
		}
	}
	f.Tokens = f.Tokens.Gain(s.die.tokens[face])
	e.Log.Gains(f, s.die.tokens[face]&rules.Boon)
	e.Log.Gains(f, s.die.tokens[face]&rules.Bane)
	e.EndRoll(f, true)
	return face, total
}

// group tells a listing of outcomes that the die just rolled matters only by its token and by reaching need,
// or each further effect level if graded.
func (s *system) group(e *rules.Encounter, face, need int, graded bool) {
	next := need + levelStep*levels(face-need)*rules.Count(graded)
	e.Dice.Paths.Breaks(s.BoonOn.Low, s.BoonOn.High+1, s.BaneOn.Low, s.BaneOn.High+1, next, need-2*rules.Count(graded && s.Bruises))
}

// Initiative implements rules.System.
func (s *system) Initiative(e *rules.Encounter, f *rules.Fighter) int {
	// Every encounter rolls this for everybody, and nearly always there is nothing more to it.
	if f.Simple() && f.Tokens == 0 && e.Flags(f, onAny|rollTwice) == 0 {
		face := e.Face(rules.ForCheck, s.die.CheckDie)
		f.Tokens = s.die.tokens[face]
		return face + s.die.offset + f.Plain(perception) - s.wounds(f, perception) + f.Plain(rules.Initiative) + f.Plain(rules.AnyRoll)
	}
	_, total := s.check(e, f, &roll{name: "initiative", purpose: rules.ForCheck, tags: s.rolls.initiative.Bits(), skill: perception,
		extra: rules.Initiative, slant: slantOf(e.Flags(f, slanting), perception).spending(e, f, perception, s.rolls.initiative.Bits()), goal: goal{dc: -rules.Countless}, exact: true})
	return total
}

// passiveDC is what a skill opposes a roll with. Only Defence spends tokens.
func (s *system) passiveDC(e *rules.Encounter, f, roller *rules.Fighter, skill rules.Stat) goal {
	flags := e.Flags(f, slanting|rules.CannotDodge)
	tilt := slantOf(flags, skill)
	if skill == defence {
		if flags&(rules.CannotDodge|blind) != 0 || e.Flags(roller, unseen) != 0 {
			return s.helpless(e)
		}
		tilt = s.slantOfDefence(e, f, flags).spending(e, f, defence, s.rolls.passive.Bits())
	}
	// What is added to any roll is not added to a DC, unless a rule that asks for this skill does it.
	dc := baseDC + e.BeginRoll(f, skill, s.rolls.passive.Bits()) - f.Plain(rules.AnyRoll) + s.bonus(e, f, skill) + tilt.edge()
	e.EndRoll(f, false)
	if e.Log == nil {
		return goal{dc: dc}
	}
	return goal{dc, s.explainDC(e, f, skill, dc, tilt)}
}

func (s *system) slantOfDefence(e *rules.Encounter, f *rules.Fighter, flags rules.Flags) slant {
	return slant{flags: flags & onDefence,
		hindrances: surprised.when(s.Surprise && e.Waiting&f.Bit != 0) | surrounded.when(e.Surrounded(f)) | sightless.when(flags&blind != 0)}
}

// Check implements rules.System.
func (s *system) Check(e *rules.Encounter, check *rules.Check) {
	f := check.Roller
	r := roll{name: check.Name, purpose: rules.ForCheck, tags: check.Tags, skill: check.Skill, extra: noStat, bare: check.Bare,
		more: [4]rules.Term{{Name: check.Name, Value: check.Bonus}}, goal: goal{dc: baseDC}, graded: true}
	if check.Set {
		r.dc = check.Difficulty
	}
	if a := e.Attack(); a == nil || f != a.Actor || !check.Bare && skills[check.Skill].attribute == stamina {
		e.ReadBeyondKey()
	}
	var hindered hindrances
	for i, skill := range check.Against {
		// Attack melee against Defence, as when starting a grapple, is helped and hindered as a melee attack is.
		seizing := !check.Bare && check.Skill == attackMelee && skill == defence
		hindered |= lying.when(seizing && e.Flags(f, rules.Prone) != 0) | sightless.when(seizing && e.Flags(check.Opponent, unseen) != 0)
		var opposed goal
		if seizing && e.Flags(check.Opponent, rules.Prone) != 0 {
			opposed = s.helpless(e)
		} else {
			opposed = s.passiveDC(e, check.Opponent, f, skill)
		}
		if i == 0 || opposed.dc > r.dc {
			r.goal = opposed
		}
	}
	if !check.Bare {
		if skills[check.Skill].attribute == charisma && disgraced(f) {
			e.Log.Note(f, "has no Charisma left to use")
			check.Success, check.Total, check.Margin, check.Levels = false, 0, -1, 0
			return
		}
		if r.slant = slantOf(e.Flags(f, slanting), check.Skill).spending(e, f, r.skill, r.tags); check.Skill == attackMelee || check.Skill == attackRanged {
			r.extra = rules.AttackRoll
		} else if check.Skill == meleeDamage {
			r.extra = damageCheck
		}
		r.slant.hindrances, r.more[2] = r.slant.hindrances|hindered, s.deftness(f, r.skill)
		if a := e.Attack(); r.extra == rules.AttackRoll && a != nil && a.Actor == f {
			r.more[1] = rules.Term{Name: a.Weapon.Name, Value: s.weapons[a.Weapon.Index].attack}
		}
	}
	_, check.Total = s.check(e, f, &r)
	check.Margin = check.Total - r.dc
	check.Success, check.Levels = check.Margin >= 0, levels(check.Margin)
}

func disgraced(f *rules.Fighter) bool { return f.Plain(charisma)-int(f.Wounds[charisma]) <= outAt }
