package domain

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// career is how a creature advances between encounters.
type career struct {
	// level and xp are those that it starts with.
	level, xp int
	// gain is what each new level gives, or nil if it never levels. The counter gained counts those levels.
	gain   *rules.Status
	gained int
}

// The choices of level_up that follow the attributes.
const (
	aStrength = domainCount + iota
	noLevels
)

// characterLevel is Body + Mind + Will + Strengths - Weaknesses.
func (b *block) characterLevel() int {
	return b.Attributes.Body + b.Attributes.Mind + b.Attributes.Will + len(b.Strengths) - len(b.Weaknesses)
}

// career lets a player character level, and any creature that says how. The usual gain is in the attribute that it attacks with.
func (b *block) career(c *rules.Compiler, built *rules.Creature) career {
	own, choice := career{level: b.characterLevel(), xp: b.XP}, noLevels
	if b.LevelUp != nil {
		choice = *b.LevelUp
	} else if built.PC {
		choice = int(built.Aim())
	}
	if choice == noLevels {
		return own
	}
	name := domains[built.Aim()] + "-strength"
	if choice != aStrength {
		name = attributes[choice]
	}
	own.gain, own.gained = c.Status(source.Word{Text: "gained-" + name}), built.NewCounter(0)
	return own
}

func (own *creature) levelsGained(f *rules.Fighter) int {
	if own.gain == nil {
		return 0
	}
	return int(f.Counters[own.gained])
}

func (s *system) characterLevel(f *rules.Fighter) int {
	own := &s.creatures[f.Creature.Index]
	return own.level + own.levelsGained(f)
}

// experience is a point for each rise of a skill, less what levels have used. It follows from the counters, and so
// adds nothing to the state.
func (s *system) experience(f *rules.Fighter) int {
	own := &s.creatures[f.Creature.Index]
	xp := own.xp
	for i := range own.known {
		xp += own.known[i].rolled.level(f) - own.known[i].start
	}
	for gained := range own.levelsGained(f) {
		xp -= max(own.level+gained, 1)
	}
	return xp
}

func (s *system) resources() []rules.Resource {
	levels := func(c *rules.Creature) bool { return s.creatures[c.Index].gain != nil }
	return []rules.Resource{{Name: "xp", Has: levels, Left: s.experience}, {Name: "level", Has: levels, Left: s.characterLevel}}
}

// Recover implements rules.Keeper. Nobody dies, so a rest brings round one that was out.
func (s *system) Recover(e *rules.Encounter, f *rules.Fighter, rest rules.Rest) {
	for domain := range rules.Track(domainCount) {
		e.Heal(f, domain, [...]int{rules.ShortRest: s.ShortRest, rules.LongRest: rules.Countless}[rest], "rest")
	}
	own := &s.creatures[f.Creature.Index]
	for own.gain != nil && e.Stands(f) && s.experience(f) >= max(s.characterLevel(f), 1) {
		if f.Counters[own.gained]++; e.Log != nil {
			e.Log.Note(f, fmt.Sprint("reaches level ", s.characterLevel(f)))
		}
		e.Apply(f, f, own.gain, rules.ForGood)
	}
}
