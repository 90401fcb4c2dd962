package d20

import "github.com/steelyard-sim/steelyard/rules"

// baseSpells is a PC's castings a day, before Presence.
const baseSpells = 4

// castingsLeft adds to a PC's counter whatever its statuses and the scene do to its daily spells.
func (s *system) castingsLeft(f *rules.Fighter) int {
	if !f.PC {
		return rules.Countless
	}
	return max(int(f.Counters[castings])+f.Plain(dailySpells)-s.of(f).extraSpells, 0)
}

// CanCast implements rules.Caster.
func (s *system) CanCast(f *rules.Fighter) bool { return s.castingsLeft(f) > 0 }

// Cast implements rules.Caster.
func (s *system) Cast(e *rules.Encounter, f *rules.Fighter, spell *rules.Ability) int {
	f.Counters[castings] -= int32(rules.Count(f.PC))
	result := s.roll(e, f, &skillRoll{name: "spell", purpose: rules.ForAttack, tags: spell.Tags.Bits(), skill: presence, extra: spellRoll, dr: basicDR})
	switch result.outcome {
	case critical:
		return max(2+result.grade, 1)
	case fumble:
		s.fumble(e, f)
	}
	return rules.Count(result.outcome == success)
}
