package reports

import (
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/sim"
)

func houseRulesSection(settings []sim.Setting) section {
	return section{Heading: "House rules", Items: houseRules(settings)}
}

func houseRules(settings []sim.Setting) []string {
	var rules []string
	for _, rule := range settings {
		rules = append(rules, rule.Name+": "+rule.Value)
	}
	return rules
}

// strategiesPlayed lists each strategy with those who follow it.
func strategiesPlayed(result *sim.Result) []string {
	var played followings
	for _, c := range result.Combatants {
		played.add(c.Strategy, combatantCell(c).String())
	}
	return played.lines()
}

func reproduceSection(version string, origin Origin) section {
	s := section{Heading: "To reproduce", Notes: []string{"With Steelyard " + version + ":"}}
	if origin.Command != "" {
		s.Commands = []string{origin.Command}
	}
	return s
}

// closingSections say what a report assumed, and how to get it again. They may be empty.
func closingSections(result *sim.Result, origin Origin) []section {
	return []section{
		houseRulesSection(result.HouseRules),
		{Heading: "Assumptions", Items: result.Assumptions},
		{Heading: "Strategies", Items: strategiesPlayed(result)},
		reproduceSection(result.Version, origin),
	}
}

// commonSections are closingSections for several results: the house rules that all share, and whatever any of them
// assumes or plays.
func commonSections(results []*sim.Result, origin Origin) []section {
	all := sim.Result{Version: results[0].Version, HouseRules: slices.Clone(results[0].HouseRules)}
	seen := map[[3]string]bool{}
	for _, result := range results {
		all.HouseRules = slices.DeleteFunc(all.HouseRules, func(rule sim.Setting) bool { return !slices.Contains(result.HouseRules, rule) })
		for _, assumption := range result.Assumptions {
			if !slices.Contains(all.Assumptions, assumption) {
				all.Assumptions = append(all.Assumptions, assumption)
			}
		}
		for _, c := range result.Combatants {
			if key := [3]string{c.Creature, c.Side, c.Strategy}; !seen[key] {
				seen[key], c.Name = true, c.Creature
				all.Combatants = append(all.Combatants, c)
			}
		}
	}
	return closingSections(&all, origin)
}

// followings gathers who plays each strategy, in the order met.
type followings []following

type following struct {
	strategy  string
	followers []string
}

func (all *followings) add(strategy, follower string) {
	i := slices.IndexFunc(*all, func(f following) bool { return f.strategy == strategy })
	if i < 0 {
		i, *all = len(*all), append(*all, following{strategy: strategy})
	}
	(*all)[i].followers = append((*all)[i].followers, follower)
}

func (all followings) lines() (lines []string) {
	if len(all) == 1 {
		return []string{all[0].strategy + ": everyone"}
	}
	for _, f := range all {
		lines = append(lines, f.strategy+": "+strings.Join(f.followers, ", "))
	}
	return lines
}
