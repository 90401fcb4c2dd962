package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// summarise turns a tally of one or more encounters into a result.
func summarise(scenario *scenarios.Scenario, t *tally.Tally) *Result {
	fight, n, endings := scenario.Roster(), t.Encounters, &t.Columns[rules.Ending]
	r := &Result{
		Format: Format, Version: Version, Scenario: scenario.Name, System: scenario.System, About: scenario.About,
		HouseRules: []Setting{}, Assumptions: append([]string{}, fight.Terms.Assumptions...), Warnings: []string{},
		MaxRounds: fight.MaxRounds, Encounters: n,
		DrawRate:          rate(draws(fight, t), n),
		RoundLimitRate:    rate(endings.Count(fight.OutOfRounds()), n),
		FirstActorWinRate: rate(t.Columns[rules.FirstWon].Count(1), n),
		Rounds:            sampleOf(&t.Columns[rules.Rounds]).distribution(),
		Notable:           Notable{Shortest: example(fight, t.Shortest), Longest: example(fight, t.Longest), Upset: upset(fight, t)},
	}
	for _, rule := range fight.Terms.HouseRules {
		r.HouseRules = append(r.HouseRules, Setting(rule))
	}
	for i, side := range fight.Sides {
		r.Sides = append(r.Sides, Side{side.Name, rate(endings.Count(i), n)})
	}
	for i := range fight.Combatants {
		r.Combatants = append(r.Combatants, combatant(fight, &fight.Combatants[i], t))
	}
	if scenario.Day != nil {
		r.Day, r.FirstActorWinRate = summariseDay(scenario.Day, t), Estimate{}
	}
	r.warnOfDraws(endings.Count(fight.OutOfRounds()))
	r.warnOfUnused(scenario, t)
	return r
}

func combatant(fight *rules.Fight, c *rules.Combatant, t *tally.Tally) Combatant {
	columns, n := t.Columns[c.Column:], t.Encounters
	column := func(i int) sample { return sampleOf(&columns[i]) }
	summary := Combatant{
		Name: c.Name, Side: fight.Sides[c.Side].Name, Creature: c.Creature.Name, Strategy: c.Plays.Text, Summoned: c.Summoned,
		Health: c.StartingHealth(), Abilities: []Ability{}, Script: []Line{},
		DownRate:    rate(n-columns[rules.Falls].Count(0), n),
		HitRate:     hitRate(column(rules.Attacks), column(rules.Hits), column(rules.Misses)),
		HealthLeft:  column(rules.HealthLeft).distribution(),
		DamageDealt: column(rules.Dealt).distribution(),
		DamageTaken: column(rules.Taken).distribution(),
	}
	if _, dies := fight.System.(rules.Mortal); dies {
		summary.DeathRate = new(rate(columns[rules.Died].Count(1), n))
	}
	if c.Quits != 0 {
		quit := func(how int) *Estimate { return new(rate(n-columns[c.Quits+how].Count(0), n)) }
		summary.FleeRate, summary.SurrenderRate = quit(rules.Fled), quit(rules.Surrendered)
	}
	for _, line := range c.Lines {
		summary.Script = append(summary.Script, Line{line.Text, column(line.Column).estimate()})
	}
	for _, ability := range c.Abilities {
		// Looking ahead has all the basic actions to choose from, and most come to nothing.
		if ability.Column != 0 && (!ability.Offered || !c.LooksAhead || columns[ability.Column+rules.Uses].Total() > 0) {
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

func (r *Result) warnOfDraws(outOfRounds uint64) {
	if outOfRounds > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%d of %d %ss reached the limit of %d rounds and count as draws; "+
			"raise max_rounds, or see whether the sides can hurt each other faster than they heal", outOfRounds, r.Encounters, r.Trial(), r.MaxRounds))
	}
}
