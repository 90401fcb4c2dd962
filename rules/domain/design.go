package domain

import (
	"cmp"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Design implements rules.Designer. Skills and traits are the player's own inventions, so only the levels of the skills
// are open. The book's totals bind only a player character; for any other creature they are purses.
func (s *system) Design(c *rules.Compiler, built *rules.Creature, text *source.Node) rules.Design {
	var b block
	source.Decode(text, &b, c.Problems)
	d := rules.Design{Blank: rules.Blanked(text, "attributes"), Currency: "character level", Packs: []string{"equipment"}}
	var points, levels string
	most := 1 + b.XP + *cmp.Or(b.Level, &s.StartingLevel)
	if !built.PC {
		d.Currency, points, levels, most = "attribute points", "attribute points", "skill levels", source.MaxNumber
	}
	for i, score := range b.scores() {
		name := strings.ToLower(attributes[i])
		d.Choices = append(d.Choices, rules.Choice{Name: name, Part: rules.AttributesPart, Path: []string{"attributes", name},
			Least: 1, Most: max(most, score), Own: score, Purse: points})
	}
	for _, skill := range b.Skills {
		level := max(skill.Value.Level, 1)
		d.Choices = append(d.Choices, rules.Choice{Name: "skill " + skill.Name.Text, Part: rules.SkillsPart, Path: []string{"skills", skill.Name.Text, "level"},
			Least: 1, Most: max(most, level), Own: level, Purse: levels})
	}
	return d
}
