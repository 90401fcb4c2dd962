package d10

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// The counters of a member of a party, from its creature's pack.
const (
	// tended counts the wounds on which first aid has failed today.
	tended = iota
	// exerted is 1 once it has fought or marched today, and mending is 1 after a day that healed half a point.
	exerted
	mending
	earnedXP
	victories
	extraMiles
	packSize
)

const (
	firstAidDC = 8
	// victoriesToAPoint is for the house rule that gives improvement points in place of XP.
	victoriesToAPoint = 5
	// A march takes one roll and up to three more; one below marchDC does damage.
	marchRolls, marchDC = 4, 7
)

// bodily are the tracks that first aid can heal, and healingOrder is all of them, the vital ones first.
var (
	bodily       = [...]rules.Stat{stamina, strength, agility, dexterity}
	healingOrder = [...]rules.Stat{stamina, will, strength, agility, dexterity, intelligence, charisma}
)

// standing is a creature's level, as the rules for builds settle it, and the experience that it has.
func (s *system) standing(b *block, text *source.Node) (level, xp int) {
	a := auditor{system: s, built: &rules.Creature{}, block: b, text: text}
	a.settleLevel()
	if b.XP != nil {
		return a.level, max(*b.XP, s.toReach(a.level))
	}
	return a.level, s.toReach(a.level)
}

// Pack implements rules.Packer.
func (s *system) Pack(c *rules.Creature) {
	s.creatures[c.Index].pack = c.NewCounter(0)
	for range packSize - 1 {
		c.NewCounter(0)
	}
}

func (s *system) pack(f *rules.Fighter) []int32 {
	return f.Counters[s.creatures[f.Creature.Index].pack:]
}

func (s *system) resources() []rules.Resource {
	packed := func(counter, per int) func(f *rules.Fighter) int {
		return func(f *rules.Fighter) int { return int(s.pack(f)[counter]) / per }
	}
	earned := rules.Resource{Name: "XP earned", Left: packed(earnedXP, 1)}
	if s.IPAsXP {
		earned = rules.Resource{Name: "improvement points earned", Left: packed(victories, victoriesToAPoint)}
	}
	return []rules.Resource{{Name: "bruises", Left: func(f *rules.Fighter) int { return int(f.Counters[bruises]) }},
		earned, {Name: "levels gained", Left: func(f *rules.Fighter) int {
			own := &s.creatures[f.Creature.Index]
			return max(s.levelAt(own.xp+earned.Left(f))-own.level, 0)
		}}, {Name: "extra miles", Left: packed(extraMiles, 1)}}
}

// Recover implements rules.Keeper.
func (s *system) Recover(e *rules.Encounter, f *rules.Fighter, rest rules.Rest) {
	// Only the unattended go on dying.
	if !e.Stands(f) {
		f.Fate = rules.Stable
	}
	switch pack := s.pack(f); rest {
	case rules.NoRest:
		pack[exerted] = 1
		pack[victories]++
		pack[earnedXP] += int32(s.share(e, f.Side))
		pack[tended] = min(pack[tended], bodilyWounds(f))
	case rules.LongRest:
		// A day of rest heals a point, and any other day half of one.
		halves := pack[mending] + 2 - pack[exerted]
		if track, hurt := nextToHeal(f, healingOrder[:]); hurt && halves >= 2 {
			e.Heal(f, track, 1, "rest")
		}
		pack[mending] = halves % 2 * int32(rules.Count(f.AllWounds() > 0))
		pack[exerted], pack[tended], f.Counters[bruises] = 0, 0, 0
	}
}

// share is the XP for the foes of an encounter, split among those of a side who live, and rounded down.
func (s *system) share(e *rules.Encounter, side int) int {
	total, living := 0, 0
	for i := range e.Fighters {
		switch f := &e.Fighters[i]; {
		case e.Fight.Combatants[i].Summoned:
		case f.Side != side:
			total += xpForDefeating(s.creatures[f.Creature.Index].level)
		case f.Fate != rules.Dead:
			living++
		}
	}
	return total / living
}

func xpForDefeating(level int) int { return 8*level + 4 }

// nextToHeal is the track that has put the fighter out, if that is among some, or else the first of them with a wound.
func nextToHeal(f *rules.Fighter, tracks []rules.Stat) (track rules.Track, hurt bool) {
	if worst := failing(f); f.Wounds[worst] > 0 && slices.Contains(tracks, worst) {
		return rules.Track(worst), true
	}
	for _, track := range tracks {
		if f.Wounds[track] > 0 {
			return rules.Track(track), true
		}
	}
	return 0, false
}

func bodilyWounds(f *rules.Fighter) (total int32) {
	for _, track := range bodily {
		total += f.Wounds[track]
	}
	return total
}

// Tend implements rules.Medic: whoever is best at Craft gives first aid to each wound that has had none today.
func (s *system) Tend(e *rules.Encounter, f *rules.Fighter) {
	pack := s.pack(f)
	for pack[tended] < bodilyWounds(f) {
		medic := s.bestMedic(e)
		if medic == nil {
			return
		}
		if s.rollAtLeisure(e, medic, "first aid", craft, firstAidDC) < firstAidDC {
			pack[tended]++
			continue
		}
		track, _ := nextToHeal(f, bodily[:])
		// A third bruise is a wound again, and that one has had its first aid.
		if s.Bruises && track == rules.Track(stamina) && bruise(e, f) > 0 {
			e.Log.Note(f, "has three bruises, which make a wound again")
			pack[tended]++
			continue
		}
		e.Heal(f, track, 1, "first aid")
	}
}

func (s *system) bestMedic(e *rules.Encounter) (best *rules.Fighter) {
	skill := func(f *rules.Fighter) int {
		return s.bonus(e, f, craft) + e.Stat(f, rules.AnyRoll) + slant{flags: e.Flags(f, onAny)}.edge()
	}
	for f := range e.Each(e.Standing) {
		if e.Flags(f, rules.CannotAct) == 0 && (best == nil || skill(f) > skill(best)) {
			best = f
		}
	}
	return best
}

// rollAtLeisure is a check between encounters. It earns no token and triggers nothing, so no Luck is spent on it.
func (s *system) rollAtLeisure(e *rules.Encounter, f *rules.Fighter, name string, skill rules.Stat, dc int) int {
	_, total := s.check(e, f, &roll{name: name, purpose: rules.ForCheck, bare: true, exact: true, goal: goal{dc: dc}, slant: slant{flags: e.Flags(f, onAny)},
		more: [4]rules.Term{{Name: skills[skill].names[0], Value: e.Stat(f, skill) + e.Stat(f, rules.AnyRoll)}, {Name: "wounds", Value: -s.wounds(f, skill)}, s.deftness(f, skill)}})
	return total
}

// marchMiles are the extra miles for totals of 7 or 8, 9 or 10, and 11 or more.
var marchMiles = []int{7, 14, 20}

// milesFor is the book's table for an Endurance total.
func milesFor(total int) int {
	if total < marchDC {
		return 0
	}
	return marchMiles[min((total-marchDC)/2, len(marchMiles)-1)]
}

// Distances implements rules.Marcher.
func (s *system) Distances() []int { return marchMiles }

// March implements rules.Marcher: it rolls Endurance until it has gone far enough, is hurt, or has no roll left.
func (s *system) March(e *rules.Encounter, f *rules.Fighter, miles int) (damage int) {
	best := 0
	for rolls := 0; rolls < marchRolls && best < miles && damage == 0; rolls++ {
		gained := milesFor(s.rollAtLeisure(e, f, "the march", endurance, marchDC))
		best, damage = max(best, gained), rules.Count(gained == 0)
	}
	pack := s.pack(f)
	pack[exerted] = 1
	pack[extraMiles] += int32(min(best, miles))
	return damage
}
