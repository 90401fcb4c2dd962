package d20

import (
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// skillNames are the common skills, in the order of their Stats, and skillTitles are how a replay names them.
var (
	skillNames  = [...]string{"strength", "agility", "toughness", "presence", "knowledge"}
	skillTitles = [...]string{"Strength", "Agility", "Toughness", "Presence", "Knowledge"}
)

// skillLimit is the furthest from 0 that the book lets a skill be.
const skillLimit = 5

// skillsText is a number for each of some common skills.
type skillsText struct {
	Strength  source.Word `key:"strength,str"`
	Agility   source.Word `key:"agility,agi"`
	Toughness source.Word `key:"toughness"`
	Presence  source.Word `key:"presence"`
	Knowledge source.Word `key:"knowledge"`
}

// stated is a number in a stat block. It is 0 if it is not Given.
type stated struct {
	source.Word
	value int
}

func state(word source.Word, problems *source.Problems) stated {
	if !word.Given() {
		return stated{}
	}
	return stated{word, problems.Number(word, -source.MaxNumber, source.MaxNumber)}
}

func (t skillsText) read(problems *source.Problems) (numbers [len(skillNames)]stated) {
	for i, word := range []source.Word{t.Strength, t.Agility, t.Toughness, t.Presence, t.Knowledge} {
		numbers[i] = state(word, problems)
	}
	return numbers
}

// rating is a creature's own score in a skill, and the bounds within which abilities can move it.
type rating struct{ score, low, high int }

// rate bounds a PC by the book's limits. A score that is written beyond them still counts in full.
func rate(score int, pc bool) rating {
	if !pc {
		return rating{score, math.MinInt, math.MaxInt}
	}
	return rating{score, min(score, -skillLimit), max(score, skillLimit)}
}

func (r *rating) bound(score int) int { return min(max(score, r.low), r.high) }

type classSkillText struct {
	About    string        `key:"about"`
	Score    source.Word   `key:"score"`
	Replaces source.Word   `key:"replaces"`
	For      []source.Word `key:"for"`
}

// classSkill stands in for a common skill, in a check that names it and in any roll that has one of its tags.
type classSkill struct {
	rating
	name         source.Word
	id, replaces rules.Stat
	tags         uint64
}

// firstClassSkill is the least of the Stats that name class skills. They are on no sheet.
const firstClassSkill rules.Stat = 64

// Prepare implements rules.Preparer: it lets any rule name the class skill of any creature.
func (s *system) Prepare(c *rules.Compiler) {
	known := c.Terms().Skills
	// The last is the nearest to the scenario, whose own definitions hide those that are built in.
	for _, declared := range slices.Backward(c.Catalog.Creatures.Mentions("class_skills")) {
		for _, field := range declared.Fields {
			key, replaces := source.Key(field.Name.Text), field.Value.Get("replaces")
			if _, taken := known[key]; taken || replaces == nil || len(s.replaced) > math.MaxUint8-int(firstClassSkill) {
				continue
			}
			known[key] = firstClassSkill + rules.Stat(len(s.replaced))
			s.replaced = append(s.replaced, strength+rules.Stat(max(slices.IndexFunc(skillNames[:], replaces.Is), 0)))
		}
	}
}

// rolledFor has the skill of each kind of roll that always uses the same one.
var rolledFor = map[string]rules.Stat{"melee": strength, "block": strength, "ranged": agility, "dodge": agility, "initiative": agility, "spell": presence}

func readClassSkills(c *rules.Compiler, b *block) (skills []classSkill) {
	for _, entry := range b.ClassSkills {
		text := entry.Value
		id, known := c.Terms().Skills[source.Key(entry.Name.Text)]
		switch {
		case slices.ContainsFunc(skillNames[:], entry.Name.Is):
			c.Problems.Add(entry.Name.At, "%s is a common skill; a class skill needs a name of its own", entry.Name.Text)
		case !text.Score.Given() || !text.Replaces.Given():
			c.Problems.Add(entry.Name.At, "a class skill needs `score` and `replaces`, as in {score: 3, replaces: agility, for: [dodge]}")
		case !known:
			c.Problems.Add(entry.Name.At, "the class skill %s has to be written in a stat block, and all of those can name %d at most", entry.Name.Text, math.MaxUint8+1-int(firstClassSkill))
		default:
			skill := classSkill{rating: rate(state(text.Score, c.Problems).value, b.PC), name: entry.Name, id: id,
				replaces: strength + rules.Stat(max(c.Problems.Choose("skill", text.Replaces, skillNames[:]...), 0))}
			for _, tag := range text.For {
				skill.tags |= c.Tag(tag)
				if rolled, fixed := rolledFor[source.Key(tag.Text)]; fixed && rolled != skill.replaces {
					c.Problems.Warn(tag.At, "a %s roll uses %s, so %s never overrides in one; write replaces: %[2]s", tag.Text, skillNames[rolled-strength], entry.Name.Text)
				}
			}
			skills = append(skills, skill)
		}
	}
	return skills
}

// skillUse is the skill that a creature brings to a roll.
type skillUse struct {
	common rules.Stat
	// class, if set, overrides it.
	class *classSkill
}

// skillFor settles which skill a fighter uses when one is asked for. Of its class skills, the first that fits wins.
func (s *system) skillFor(f *rules.Fighter, asked rules.Stat, tags uint64) skillUse {
	classSkills := s.of(f).classSkills
	if asked >= firstClassSkill {
		for i := range classSkills {
			if class := &classSkills[i]; class.id == asked {
				return skillUse{class.replaces, class}
			}
		}
		asked = s.replaced[asked-firstClassSkill]
	}
	for i := range classSkills {
		if class := &classSkills[i]; class.replaces == asked && class.tags&tags != 0 {
			return skillUse{asked, class}
		}
	}
	return skillUse{common: asked}
}

// id is the skill as the rules of abilities know it.
func (u skillUse) id() rules.Stat {
	if u.class != nil {
		return u.class.id
	}
	return u.common
}

// score is what a skill adds to a roll now. What raises or lowers a common skill moves its class skills with it.
func (s *system) score(e *rules.Encounter, f *rules.Fighter, use skillUse) int {
	common, now := &s.of(f).skills[use.common-strength], e.Stat(f, use.common)
	if use.class != nil {
		return use.class.bound(now - common.score + use.class.score)
	}
	return common.bound(now)
}

// explainScore gives the parts of a score that has just been read.
func (s *system) explainScore(e *rules.Encounter, f *rules.Fighter, use skillUse, score int) []rules.Term {
	terms := e.Log.Terms(f, use.common)
	if use.class != nil {
		terms[0] = rules.Term{Name: use.class.name.Text, Value: use.class.score}
	}
	return append(terms, rules.Term{Name: "limit on skills", Value: score - sum(terms)})
}

func sum(terms []rules.Term) (total int) {
	for _, term := range terms {
		total += term.Value
	}
	return total
}
