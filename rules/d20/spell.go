package d20

import "github.com/steelyard-sim/steelyard/rules"

// baseSpells is a PC's castings a day, before Presence.
const baseSpells = 4

// Castings implements rules.Caster. It adds to a PC's counter whatever its statuses and the scene do to its daily spells.
func (s *system) Castings(f *rules.Fighter) int {
	if !f.PC {
		return rules.Countless
	}
	return max(int(f.Counters[castings])+f.Plain(dailySpells)-s.of(f).extraSpells, 0)
}

// Expend implements rules.Caster.
func (s *system) Expend(f *rules.Fighter, some int) {
	f.Counters[castings] -= int32(some * rules.Count(f.PC))
}

// Cast implements rules.Caster.
func (s *system) Cast(e *rules.Encounter, f *rules.Fighter, spell *rules.Ability) int {
	s.Expend(f, 1)
	result := s.roll(e, f, &skillRoll{name: "spell", purpose: rules.ForAttack, tags: spell.Tags.Bits(), skill: presence, extra: spellRoll, dr: basicDR})
	switch result.outcome {
	case critical:
		return max(2+result.grade, 1)
	case fumble:
		s.fumble(e, f)
	}
	return rules.Count(result.outcome == success)
}
