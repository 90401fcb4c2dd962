package rules

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Rolling is the roll being made, or the passive number being read, for the rules that ask about it.
type Rolling struct {
	Roller *Fighter
	Skill  Stat
	Tags   uint64
	// Imagined is set while a roll is only being weighed against another, which leaves out modifiers with dice.
	Imagined bool
	// bonus is what rules have added to it, or to the reroll that again asks for.
	again bool
	bonus int
}

const rollTriggers = BeforeRoll | RollFails | AfterRoll

// Simple reports whether no rule has anything to say about the fighter's rolls as they are made.
func (f *Fighter) Simple() bool { return f.varies|uint64(f.triggers&rollTriggers) == 0 }

// BeginRoll tells the rules of a roll of a skill, and returns what they add to it. EndRoll must follow.
func (e *Encounter) BeginRoll(f *Fighter, skill Stat, tags uint64) int {
	if f.Simple() {
		return int(f.stats[AnyRoll])
	}
	return e.beginRoll(f, skill, tags)
}

func (e *Encounter) beginRoll(f *Fighter, skill Stat, tags uint64) int {
	e.Rolling = Rolling{Roller: f, Skill: skill, Tags: tags}
	bonus := e.Stat(f, AnyRoll)
	e.fireAside(f, BeforeRoll, e.opponent(f))
	return bonus + e.Rolling.bonus
}

// fireAside runs rules in the middle of a roll or a move: any attack that they earn, and the end of the
// encounter, wait for it to be over.
func (e *Encounter) fireAside(f *Fighter, triggers Triggers, other *Fighter) {
	if f.triggers&triggers != 0 {
		answering := e.answering
		e.answering = true
		e.fire(f, triggers, other)
		e.answering = answering
	}
}

// Reroll tells the rules that a roll has failed, and reports whether they have it rolled again, and with what bonus.
func (e *Encounter) Reroll(f *Fighter) (again bool, bonus int) {
	if f.triggers&RollFails == 0 {
		return false, 0
	}
	e.Rolling.again = false
	e.fireAside(f, RollFails, e.opponent(f))
	return e.Rolling.again, e.Rolling.bonus
}

// EndRoll closes a roll. A passive number is no roll, and ends nothing that waits for one.
func (e *Encounter) EndRoll(f *Fighter, rolled bool) {
	if e.Rolling.Roller != nil {
		e.endRoll(f, rolled)
	}
}

func (e *Encounter) endRoll(f *Fighter, rolled bool) {
	if rolled {
		e.fireAside(f, AfterRoll, e.opponent(f))
	}
	e.Rolling.Roller = nil
}

// rollWord compiles roll.NAME: whether its owner is rolling that skill, or making a roll with that tag.
func (s *scope) rollWord(word source.Word) *Expr {
	word = s.word(word)
	if word.Is("chance") && s.spending {
		return reads(func(c *cause) int { return c.e.chance })
	}
	// A game that tags its rolls with their attribute means all of those, whatever the skill.
	tagged := slices.ContainsFunc(s.terms.Tracks, word.Is) && slices.ContainsFunc(s.terms.Tags, word.Is)
	if skill, known := lookUp(s.terms.Skills, word); known && !tagged {
		return readsKey(func(c *cause) int { return Count(c.e.Rolling.Roller == c.self && c.e.Rolling.Skill == skill) })
	}
	if !s.isTag(word.Text) {
		s.Problems.Unknown("skill or tag", word, append(names(s.terms.Skills), s.knownTags()...))
		return constant(0)
	}
	tag := s.Tag(word)
	x := readsKey(func(c *cause) int { return Count(c.e.Rolling.Roller == c.self && c.e.Rolling.Tags&tag != 0) })
	x.rollTags = tag
	return x
}

type rerolling struct{ bonus *Expr }

type rerollText struct {
	Bonus source.Word `key:"bonus"`
}

func (s *scope) reroll(text source.Field) effect {
	keys := decode[rerollText](s, text, "bonus")
	if s.when != RollFails {
		s.Problems.Add(text.Name.At, "there is no roll to make again; this needs when: roll-fails")
	}
	if keys.Bonus.Given() {
		return rerolling{s.amount(keys.Bonus)}
	}
	return rerolling{constant(0)}
}

func (r rerolling) matters(c *cause) bool { return !c.e.Rolling.again }

func (r rerolling) happen(c *cause) {
	c.e.Rolling.again, c.e.Rolling.bonus = true, r.bonus.reckon(c, c.why)
}

// rollBoost adds to the roll in hand.
type rollBoost []*modifier

func (b rollBoost) matters(*cause) bool { return true }

func (b rollBoost) happen(c *cause) {
	for _, m := range b {
		amount := m.amount.reckon(c, m.why)
		c.e.Rolling.bonus += amount
		c.e.Log.note(c.self, AnyRoll, m.why, amount)
	}
}
