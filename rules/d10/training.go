package d10

import (
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// subSkill is a part of a skill that can be specialised in, with the attribute that gives its bonus.
type subSkill struct{ skill, attribute rules.Stat }

var specialities = map[string]subSkill{
	"bladed": {attackMelee, agility}, "club": {attackMelee, agility}, "hafted": {attackMelee, strength}, "large": {attackMelee, strength},
	"piercing": {attackMelee, dexterity}, "grapple": {attackMelee, strength}, "unarmed": {attackMelee, agility},
	"gun": {attackRanged, dexterity}, "bow": {attackRanged, dexterity}, "thrown": {attackRanged, dexterity}, "grenade": {attackRanged, dexterity},
	"arcana": {knowledge, intelligence}, "trade": {knowledge, intelligence}, "history": {knowledge, intelligence}, "law": {knowledge, intelligence},
	"mathematics": {knowledge, intelligence}, "medical": {knowledge, intelligence}, "nature": {knowledge, intelligence},
	"physics": {knowledge, intelligence}, "profession": {knowledge, will}, "literacy": {knowledge, intelligence},
	"cloth-and-leatherworking": {craft, dexterity}, "cooking": {craft, intelligence}, "disguise": {craft, intelligence}, "first-aid": {craft, intelligence},
	"metalcraft": {craft, strength}, "repair": {craft, dexterity}, "survival": {craft, intelligence}, "woodcraft": {craft, dexterity},
	"divine-lore": {mysticArts, will}, "air-lore": {mysticArts, intelligence}, "astral-lore": {mysticArts, intelligence},
	"body-lore": {mysticArts, intelligence}, "earth-lore": {mysticArts, intelligence}, "fire-lore": {mysticArts, intelligence},
	"force-lore": {mysticArts, intelligence}, "mind-lore": {mysticArts, intelligence}, "negative-lore": {mysticArts, intelligence},
	"positive-lore": {mysticArts, intelligence}, "water-lore": {mysticArts, intelligence},
}

var elementalLores = []string{"air-lore", "earth-lore", "fire-lore", "water-lore"}

// subSkillNamed takes a sub-skill, or a whole skill as its own.
func subSkillNamed(c *rules.Compiler, name source.Word) subSkill {
	if sub, known := specialities[source.Key(name.Text)]; known {
		return sub
	}
	skill, known := skillNamed(name)
	if !known {
		c.Problems.Unknown("skill", name, append(skillNames(), slices.Sorted(maps.Keys(specialities))...))
	}
	return subSkill{skill, skills[skill].attribute}
}

// speciality is what specialising adds: the attribute, if not below 0, in the five skills that have sub-skills, and 1 in the others.
func (s *system) speciality(c *rules.Compiler, name source.Word) rules.Property {
	sub := subSkillNamed(c, name)
	return rules.Property{Fixed: func(c *rules.Creature) int {
		if slices.Contains([]rules.Stat{attackMelee, attackRanged, knowledge, craft, mysticArts}, sub.skill) {
			return max(s.creatures[c.Index].score(sub.attribute), 0)
		}
		return 1
	}}
}

func (s *system) proficient(c *rules.Compiler, name source.Word) rules.Property {
	skill := subSkillNamed(c, name).skill
	return rules.Property{Fixed: func(c *rules.Creature) int { return rules.Count(slices.Contains(s.creatures[c.Index].trained, skill)) }}
}

// loreKey takes `fire` or `fire-lore`, and the book's other name for Mind lore.
func loreKey(c *rules.Compiler, name source.Word) string {
	key := strings.Replace(strings.TrimSuffix(source.Key(name.Text), "-lore"), "mental", "mind", 1) + "-lore"
	if _, known := specialities[key]; !known {
		c.Problems.Unknown("lore", name, []string{"air", "astral", "body", "divine", "earth", "fire", "force", "mind", "negative", "positive", "water"})
	}
	return key
}

// lore is whether the creature is specialised in one lore, in any, or in an elemental one.
func (s *system) lore(c *rules.Compiler, name source.Word) rules.Property {
	wanted := func(string) bool { return true }
	if name.Is("elemental") {
		wanted = func(key string) bool { return slices.Contains(elementalLores, key) }
	} else if !name.Is("any") {
		key := loreKey(c, name)
		wanted = func(known string) bool { return known == key }
	}
	return rules.Property{Fixed: func(c *rules.Creature) int {
		return rules.Count(slices.ContainsFunc(s.creatures[c.Index].lores, wanted))
	}}
}

// entries are the abilities of a stat block, with each of its lores as a pick of specialise.
func (b *block) entries(c *rules.Compiler) []*source.Node {
	entries := slices.Clone(b.Abilities)
	for _, lore := range b.Lores {
		faults := c.Problems.Count()
		if name := (source.Word{Text: loreKey(c, lore), At: lore.At}); c.Problems.Count() == faults {
			skill := (*source.Node)(nil).With(source.Word{Text: "skill", At: lore.At}, named(name.Text, name.At))
			entries = append(entries, (*source.Node)(nil).With(source.Word{Text: "specialise", At: lore.At}, skill))
		}
	}
	return entries
}

// train gives a creature its proficiencies, and notes those and the lores that its abilities give.
func (own *creature) train(c *rules.Compiler, built *rules.Creature, names []source.Word, picks []rules.Pick) {
	learn := func(name source.Word) (rules.Stat, bool) {
		skill, known := skillNamed(name)
		switch {
		case !known || skill < attributes:
			c.Problems.Unknown("skill", name, skillNames())
		case slices.Contains(own.trained, skill):
			c.Problems.Add(name.At, "%s is listed twice; proficiency counts once", name.Text)
		default:
			own.trained = append(own.trained, skill)
			return skill, true
		}
		return 0, false
	}
	for _, name := range names {
		if skill, fresh := learn(name); fresh {
			built.Add("proficient", proficiency, skill)
		}
	}
	for _, pick := range picks {
		skill := pick.Param("skill")
		switch stat, known := skillNamed(skill); {
		// A bare name always loads, though its default may be a skill that the creature already has.
		case pick.Is("proficiency") && pick.Bare() && known && slices.Contains(own.trained, stat):
			built.Add("proficiency counts once", -proficiency, stat)
			c.Problems.Warn(pick.Name().At, "%s is already proficient in %s, so this adds nothing; name another, as in %s: {skill: stealth}", built.Name, skill.Text, pick.Name().Text)
		case pick.Is("proficiency"):
			learn(skill)
		case pick.Is("speciality") && strings.HasSuffix(source.Key(skill.Text), "-lore"):
			own.lores = append(own.lores, source.Key(skill.Text))
		}
	}
}

// among is whether a word names one of some attributes.
func among(some ...rules.Stat) func(*rules.Compiler, source.Word) rules.Property {
	return func(_ *rules.Compiler, name source.Word) rules.Property {
		stat, known := skillNamed(name)
		return rules.Property{Fixed: func(*rules.Creature) int { return rules.Count(known && slices.Contains(some, stat)) }}
	}
}
