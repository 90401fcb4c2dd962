package d20

import (
	"cmp"
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// isBeast reports whether a creature is of a kind that has no Knowledge.
func isBeast(c *rules.Creature) bool { return c.Tags.Is("animal") || c.Tags.Is("mindless") }

// knows is where a stat block gives Knowledge, if it does.
func (b statBlock) knows() source.Word {
	return cmp.Or(b.skills[knowledge-strength].Word, b.drs[knowledge-strength].Word)
}

// place is where a key is written; if it is misspelt, that is where the stat block is.
func (b statBlock) place(key string) source.Place { return cmp.Or(b.text.Get(key), b.text).At }

// audit fills in a creature's Ledger, and notes the rules for builds that it breaks.
func (own *creature) audit(built *rules.Creature, b statBlock) {
	for i, title := range skillTitles {
		skill, dr, classCap := b.skills[i], b.drs[i], b.caps[i]
		score, at := own.skills[i].score, cmp.Or(dr.Word, skill.Word, classCap.Word).At
		if dr.Given() && built.PC {
			built.Breaks(at, "only an NPC has stated DRs; give %s %s %+d under `skills`", built.Name, title, score)
		} else if dr.Given() && skill.Given() && skill.value != score {
			built.Breaks(at, "%s %+d makes a DR of %d, not %d; %s rolls against the stated DR, and adds no skill", title, skill.value, basicDR-skill.value, dr.value, built.Name)
		}
		checkLimits(built, title, score, at)
		line := rules.Expense{What: title, Spent: score, Limit: skillLimit, Limited: true}
		if classCap.Given() && score > classCap.value {
			built.Breaks(at, "%s has %s %+d, but its class allows %+d at most", built.Name, title, score, classCap.value)
		}
		if classCap.Given() && classCap.value < skillLimit {
			line.Limit, line.Detail = classCap.value, "capped by its class"
		}
		enter(built, line)
	}
	for _, class := range own.classSkills {
		checkLimits(built, class.name.Text, class.score, class.name.At)
		enter(built, rules.Expense{What: class.name.Text, Spent: class.score, Limit: skillLimit, Limited: true,
			Detail: "in place of " + skillTitles[class.replaces-strength]})
	}
	enter(built, rules.Expense{What: "spells a day", Spent: max(own.castings, 0),
		Detail: fmt.Sprintf("Presence + %d", baseSpells) + fromAbilities(own.extraSpells)})

	if isBeast(built) && b.knows().Given() {
		built.Breaks(b.knows().At, "%s is an animal or mindless, and those have no Knowledge", built.Name)
	}
	if !built.PC && hasPsyche(built) {
		built.Breaks(b.place("psyche"), "only a PC has Psyche; if %s is one, add pc: true", built.Name)
	}
	if !built.PC && own.luck > 0 {
		built.Breaks(b.place("luck"), "only a PC has Luck; if %s is one, add pc: true", built.Name)
	}
}

func checkLimits(built *rules.Creature, skill string, score int, at source.Place) {
	if score < -skillLimit {
		built.Breaks(at, "%s has %s %+d, but no skill can be below %+d", built.Name, skill, score, -skillLimit)
	} else if score > skillLimit && built.PC {
		built.Breaks(at, "%s has %s %+d, but only an NPC's skill can be above %+d", built.Name, skill, score, skillLimit)
	}
}

func enter(built *rules.Creature, line rules.Expense) {
	if built.PC {
		built.Ledger = append(built.Ledger, line)
	}
}

func fromAbilities(spells int) string {
	if spells == 0 {
		return ""
	}
	return fmt.Sprintf(", and %+d from abilities and items", spells)
}
