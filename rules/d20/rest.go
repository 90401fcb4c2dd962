package d20

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
)

// sleepDie is the HP that a night's sleep restores.
const sleepDie = 6

// Recover implements rules.Keeper. The book has no short rest.
func (s *system) Recover(e *rules.Encounter, f *rules.Fighter, rest rules.Rest) {
	switch rest {
	case rules.NoRest:
		// A survivor is left barely in the fight.
		e.Heal(f, rules.Track(hp), 1-f.HealthOn(rules.Track(hp)), "coming round")
	case rules.LongRest:
		healed := rollSleep(e, f)
		if int(f.Wounds[hp]) > healed && overridesLuck(e, f, luckOnHealing, healed) {
			healed = rollSleep(e, f)
		}
		e.Heal(f, rules.Track(hp), healed, "sleep")
		f.Counters[luck], f.Counters[castings] = int32(s.of(f).luck), int32(s.of(f).castings)
	}
}

func rollSleep(e *rules.Encounter, f *rules.Fighter) int {
	face := e.Die(rules.ForEffect, sleepDie)
	if e.Log != nil {
		e.Log.Roll(f, "sleep", rules.Roll{Dice: "d6", Total: face})
	}
	return face
}

// SettleFate implements rules.Undertaker.
func (s *system) SettleFate(e *rules.Encounter, f *rules.Fighter) {
	switch {
	case hasPsyche(f.Creature) && f.HealthOn(rules.Track(psyche)) <= 0:
		f.Fate = rules.Dead
		e.Log.Note(f, "has gone insane, and leaves the party")
	case f.HealthOn(rules.Track(hp)) <= 0 && !s.survives(e, f):
		f.Fate = rules.Dead
		e.Log.Note(f, "dies")
	}
}

func (s *system) survives(e *rules.Encounter, f *rules.Fighter) bool {
	if s.SurvivalChance == 0 {
		return false
	}
	face := e.Die(rules.ForCheck, 100)
	if e.Log != nil {
		e.Log.Roll(f, "survival", rules.Roll{Dice: "d100", Total: face, Against: &rules.Sum{Name: "at most", Value: s.SurvivalChance}})
	}
	return face <= s.SurvivalChance
}

func hasPsyche(c *rules.Creature) bool { return c.Vital>>psyche&1 != 0 }

func (s *system) resources() []rules.Resource {
	casts := func(c *rules.Creature) bool {
		return c.PC && slices.ContainsFunc(c.Abilities, func(a *rules.Ability) bool { return a.Kind == rules.Spell })
	}
	return []rules.Resource{
		{Name: "psyche", Has: hasPsyche, Left: func(f *rules.Fighter) int { return max(f.HealthOn(rules.Track(psyche)), 0) }},
		{Name: "luck", Has: func(c *rules.Creature) bool { return s.creatures[c.Index].luck > 0 }, Left: luckHeld},
		{Name: "spells", Has: casts, Left: s.Castings},
	}
}

func luckHeld(f *rules.Fighter) int { return int(f.Counters[luck]) }
