package d10

import "github.com/steelyard-sim/steelyard/rules"

const stableAt = 10

// failing is the attribute that has put the fighter out.
func failing(f *rules.Fighter) rules.Stat {
	if f.HealthOn(rules.Track(will)) < f.HealthOn(rules.Track(stamina)) {
		return will
	}
	return stamina
}

// Fall implements rules.Mortal.
func (s *system) Fall(e *rules.Encounter, f *rules.Fighter) {
	switch attribute := failing(f); {
	// One that has only lost its good name is in no danger.
	case f.HealthOn(rules.Track(attribute)) > 0:
		f.Fate = rules.Stable
	case e.Flags(f, destroyed|cannotDie) == destroyed:
		f.Fate = rules.Dead
		e.Log.Note(f, "is destroyed")
	default:
		succumb(e, f, attribute)
	}
}

func succumb(e *rules.Encounter, f *rules.Fighter, attribute rules.Stat) {
	if f.Plain(attribute)-int(f.Wounds[attribute%rules.MaxTracks]) <= deadAt && e.Flags(f, cannotDie) == 0 {
		f.Fate = rules.Dead
		e.Log.Note(f, "dies")
	}
}

// Rise implements rules.Mortal.
func (s *system) Rise(e *rules.Encounter, f *rules.Fighter) { e.Apply(f, f, s.prone, rules.Duration{}) }

// Linger implements rules.Mortal. The roll takes the unwounded attribute, or it could never reach 10.
func (s *system) Linger(e *rules.Encounter, f *rules.Fighter) {
	if e.Flags(f, cannotDie) != 0 {
		return
	}
	attribute := failing(f)
	score := f.Plain(attribute)
	total := e.Face(rules.ForCheck, s.die.CheckDie) + s.die.offset + score
	if e.Grouping() {
		e.Dice.Paths.Breaks(baseDC-score-s.die.offset, stableAt-score-s.die.offset)
	}
	if e.Log != nil {
		e.Log.Roll(f, "dying", rules.Roll{Dice: s.Die, Modifiers: []rules.Term{s.offsetTerm(), {Name: title(attribute), Value: score}}, Total: total,
			Against: &rules.Sum{Name: "DC", Value: baseDC}, Outcome: either(total >= stableAt, "stable", either(total >= baseDC, "holds on", "loses 1 more"))})
	}
	f.Fate = rules.Fate(rules.Count(total >= stableAt)) * rules.Stable
	f.Wounds[attribute] += int32(rules.Count(total < baseDC))
	succumb(e, f, attribute)
}
