package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// figures are the columns of many records: a tally's, or those of an exact solution.
type figures interface {
	column(i int) sample
	// happened is how often a column of falls, deaths or ways of quitting is above 0.
	happened(i int) Estimate
}

type tallied struct{ *tally.Tally }

func (t tallied) column(i int) sample     { return sampleOf(&t.Columns[i]) }
func (t tallied) happened(i int) Estimate { return t.column(i).share(aboveZero) }

// summarise turns a tally of one or more encounters into a result.
func summarise(scenario *scenarios.Scenario, t *tally.Tally) *Result {
	fight, r := scenario.Roster(), describe(scenario, tallied{t})
	r.Encounters, r.Notable = t.Encounters, Notable{Shortest: example(fight, t.Shortest), Longest: example(fight, t.Longest), Upset: upset(fight, t)}
	if outOfRounds := t.Columns[rules.Ending].Count(fight.OutOfRounds()); outOfRounds > 0 {
		r.warnOfDraws(fmt.Sprintf("%d of %d", outOfRounds, r.Encounters))
	}
	r.warnOfUnused(scenario, tallied{t})
	return r
}

// orderOfSides is said of a fight of three or more sides in which even identical ones may be far from level.
const orderOfSides = "With three or more sides, the order in which they are listed matters: it sets where they stand on a field, and aggressive " +
	"and scripts attack the first listed of equally good targets. Try the sides in another order before you trust a gap between them."

// describe gives all of a result that sampled and exact ones share.
func describe(scenario *scenarios.Scenario, t figures) *Result {
	fight, endings := scenario.Roster(), t.column(rules.Ending)
	r := &Result{
		Format: Format, Version: Version, Scenario: scenario.Name, System: scenario.System, About: scenario.About,
		HouseRules: HouseRulesOf(scenario), Assumptions: append([]string{}, fight.Terms.Assumptions...), Warnings: []string{},
		Variant:           VariantOf(scenario),
		MaxRounds:         fight.MaxRounds,
		DrawRate:          endings.share(func(ending int) bool { return ending >= len(fight.Sides) }),
		RoundLimitRate:    endings.share(is(fight.OutOfRounds())),
		FirstActorWinRate: t.column(rules.FirstWon).share(is(1)),
		Rounds:            t.column(rules.Rounds).distribution(),
	}
	for i, side := range fight.Sides {
		r.Sides = append(r.Sides, Side{side.Name, endings.share(is(i))})
	}
	for i := range fight.Combatants {
		r.Combatants = append(r.Combatants, combatant(fight, &fight.Combatants[i], t))
	}
	if scenario.Day != nil {
		r.Day, r.FirstActorWinRate = summariseDay(scenario.Day, t), Estimate{}
	} else if len(fight.Sides) > 2 && (fight.Terms.Field || slices.ContainsFunc(fight.Combatants, func(c rules.Combatant) bool { return !c.Impartial })) {
		r.Assumptions = append(r.Assumptions, orderOfSides)
	}
	return r
}

func combatant(fight *rules.Fight, c *rules.Combatant, t figures) Combatant {
	column := func(i int) sample { return t.column(c.Column + i) }
	summary := Combatant{
		Name: c.Name, Side: fight.Sides[c.Side].Name, Creature: c.Creature.Name, Strategy: c.Plays.Text, Summoned: c.Summoned,
		Health: c.StartingHealth(), Abilities: []Ability{}, Script: []Line{},
		DownRate:    t.happened(c.Column + rules.Falls),
		HitRate:     hitRate(column(rules.Attacks), column(rules.Hits), column(rules.Misses)),
		HealthLeft:  column(rules.HealthLeft).distribution(),
		DamageDealt: column(rules.Dealt).distribution(),
		DamageTaken: column(rules.Taken).distribution(),
	}
	if fight.CanDie(c) {
		summary.DeathRate = new(t.happened(c.Column + rules.Died))
	}
	if c.Quits != 0 {
		quit := func(how int) *Estimate { return new(t.happened(c.Column + c.Quits + how)) }
		summary.FleeRate, summary.SurrenderRate = quit(rules.Fled), quit(rules.Surrendered)
	}
	for _, line := range c.Lines {
		summary.Script = append(summary.Script, Line{line.Text, column(line.Column).estimate()})
	}
	for _, ability := range c.Abilities {
		// Looking ahead has all the basic actions to choose from, and most come to nothing.
		if ability.Column != 0 && (!ability.Offered || !c.LooksAhead || column(ability.Column+rules.Uses).mean > 0) {
			summary.Abilities = append(summary.Abilities,
				Ability{ability.Name, column(ability.Column + rules.Uses).estimate(), column(ability.Column + rules.Damage).estimate()})
		}
	}
	return summary
}

// winner names the side that an ending stands for; nil for a draw.
func winner(fight *rules.Fight, ending int64) *string {
	if int(ending) >= len(fight.Sides) {
		return nil
	}
	return new(fight.Sides[ending].Name)
}

func example(fight *rules.Fight, e tally.Example) Example {
	return Example{e.Index, int(e.Rounds), winner(fight, e.Ending)}
}

func upset(fight *rules.Fight, t *tally.Tally) *Example {
	wins := t.Columns[rules.Ending].Count
	var winners []int
	for side := range fight.Sides {
		if wins(side) > 0 {
			winners = append(winners, side)
		}
	}
	slices.SortStableFunc(winners, func(a, b int) int { return cmp.Compare(wins(a), wins(b)) })
	if len(winners) < 2 || wins(winners[0]) == wins(winners[len(winners)-1]) {
		return nil
	}
	return new(example(fight, t.First[winners[0]]))
}

// Trial is the word for what was played many times: an encounter, or a day.
func (r *Result) Trial() string {
	if r.Day != nil {
		return "day"
	}
	return "encounter"
}

// RoundLimit names max_rounds in a sentence.
func (r *Result) RoundLimit() string {
	if r.MaxRounds == 1 {
		return "the limit of 1 round"
	}
	return fmt.Sprintf("the limit of %d rounds", r.MaxRounds)
}

func (r *Result) warnOfDraws(howMany string) {
	r.Warnings = append(r.Warnings, fmt.Sprintf("%s %ss reached %s and count as draws; "+
		"raise max_rounds, or see whether the sides can hurt each other faster than they heal", howMany, r.Trial(), r.RoundLimit()))
}

// HouseRulesOf lists the house rules of a scenario that differ from its system's defaults.
func HouseRulesOf(scenario *scenarios.Scenario) []Setting {
	settings := []Setting{}
	for _, rule := range scenario.Roster().Terms.HouseRules {
		settings = append(settings, Setting(rule))
	}
	return settings
}
