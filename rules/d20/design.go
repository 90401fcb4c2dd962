package d20

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Design implements rules.Designer. The book bounds each skill but not their sum, so the skills share a purse.
func (s *system) Design(c *rules.Compiler, built *rules.Creature, text *source.Node) rules.Design {
	var b block
	source.Decode(text, &b, c.Problems)
	d := rules.Design{Blank: rules.Blanked(text, "skills"), Currency: "skill points", Slots: []string{"armour", "weapon"}, Packs: []string{"items"}}
	drs := b.DRs.read(c.Problems)
	for i, skill := range b.Skills.read(c.Problems) {
		choice := rules.Choice{Name: skillNames[i], Part: rules.SkillsPart, Path: []string{"skills", skillNames[i]},
			Least: min(-skillLimit, skill.value), Most: max(skillLimit, skill.value), Own: skill.value, Purse: d.Currency}
		// A stated DR takes the place of its skill, and a beast has no Knowledge to trade.
		if drs[i].Given() || strength+rules.Stat(i) == knowledge && isBeast(built) {
			choice.Least, choice.Most = skill.value, skill.value
		}
		d.Choices = append(d.Choices, choice)
	}
	return d
}
