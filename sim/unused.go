package sim

import (
	"fmt"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/strategies"
)

// warnOfUnused names each ability, and each line of the user's scripts, that no copy of a creature ever used.
// It passes over what nobody chose: the parts of other abilities, and what a scene or a strategy gives.
func (r *Result) warnOfUnused(scenario *scenarios.Scenario, t figures) {
	diagnosis := sync.OnceValue(func() *strategies.Diagnosis { return strategies.Diagnose(fightsOf(scenario)...) })
	var listed []string
	reasons, used := map[string]func() string{}, map[string]bool{}
	note := func(warning string, column int, reason func() string) {
		if reasons[warning] == nil {
			listed, reasons[warning] = append(listed, warning), reason
		}
		used[warning] = used[warning] || t.column(column).mean > 0
	}
	for _, c := range scenario.Roster().Combatants {
		for _, a := range c.Abilities {
			if a.Column != 0 && !a.Offered && !a.Tags.Is("part") && !a.Tags.Is("scene") {
				note(fmt.Sprintf("%s never used %s, so it made no difference", c.Creature.Name, a.Name), c.Column+a.Column+rules.Uses,
					func() string { return diagnosis().Ability(c.Creature, a) })
			}
		}
		for _, line := range c.Lines {
			if line.Own {
				note(fmt.Sprintf("%s never took the line %s of %s", c.Creature.Name, line.Text, c.Plays.Text), c.Column+line.Column,
					func() string { return diagnosis().Line(c.Creature, line) })
			}
		}
	}
	for _, warning := range listed {
		if !used[warning] {
			r.Warnings = append(r.Warnings, warning+". Likely reason: "+reasons[warning]())
		}
	}
}

func fightsOf(scenario *scenarios.Scenario) (fights []*rules.Fight) {
	if scenario.Day == nil {
		return []*rules.Fight{scenario.Fight}
	}
	for _, step := range scenario.Day.Steps {
		if step.Fight != nil {
			fights = append(fights, step.Fight)
		}
	}
	return fights
}
