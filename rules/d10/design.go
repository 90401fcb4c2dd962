package d10

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Design implements rules.Designer. Every build is a player character, as the book's rules bind no other.
func (s *system) Design(c *rules.Compiler, built *rules.Creature, text *source.Node) rules.Design {
	var b block
	source.Decode(text, &b, c.Problems)
	word := func(name string) source.Word { return source.Word{Text: name, At: text.At} }
	d := rules.Design{Blank: rules.Blanked(text.With(word("pc"), named("true", text.At)), "attributes", "proficient", "lores"),
		Currency: "improvement points", PricesAbilities: true, Slots: []string{"armour", "shield", "weapon"}}
	// The examples of homebrew are no part of the book, and the skills are choices of their own.
	d.Offers = func(p rules.Pick) bool {
		permitted := slices.ContainsFunc(b.Permitted, func(w source.Word) bool { return w.Is(p.Name().Text) })
		return !p.Is("example") && !p.Is("proficiency") && !p.Is("speciality") && (permitted || !p.Is("restricted"))
	}
	limit := cmp.Or(s.AttributeLimit, startingLimit)
	for _, attribute := range []rules.Stat{strength, stamina, agility, dexterity, intelligence, will, charisma} {
		names, own, most := skills[attribute].names, b.scores()[attribute], limit
		if s.creatures[built.Index].level > 1 {
			most = max(limit, highestAttribute)
		}
		d.Choices = append(d.Choices, rules.Choice{Name: names[0], Part: rules.AttributesPart, Path: []string{"attributes", names[len(names)-1]},
			Least: min(-limit, own), Most: max(most, own), Own: own})
	}
	speciality := func(skill string) {
		d.Variants = append(d.Variants, (*source.Node)(nil).With(word("specialise"), (*source.Node)(nil).With(word("skill"), named(skill, text.At))))
	}
	for skill := attackMelee; skill <= language; skill++ {
		has := slices.ContainsFunc(b.Proficient, func(w source.Word) bool { return slices.ContainsFunc(skills[skill].names, w.Is) })
		d.Choices = append(d.Choices, rules.ListChoice(rules.SkillsPart, "proficient", named(skills[skill].names[0], text.At), has))
		if skill > attackRanged && skill < concentration && skill != mysticArts {
			speciality(skills[skill].names[0])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(specialities)) {
		if lore, isLore := strings.CutSuffix(name, "-lore"); isLore {
			has := slices.ContainsFunc(b.Lores, func(w source.Word) bool { return loreKey(c, w) == name })
			d.Choices = append(d.Choices, rules.ListChoice(rules.SkillsPart, "lores", named(lore, text.At), has))
		} else if skill := specialities[name].skill; skill == attackMelee || skill == attackRanged {
			speciality(name)
		}
	}
	return d
}
