package scenarios

import (
	"regexp"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// group is an entry of a side: some copies of one creature.
type group struct {
	Creature source.Word `key:"creature"`
	Count    source.Word `key:"count"`
}

var (
	countAfter  = regexp.MustCompile(`(?i)^(?P<name>.+?)(?:\s+x|\s*×)\s*(?P<count>-?[\d.]+)$`)
	countBefore = regexp.MustCompile(`(?i)^(?P<count>-?[\d.]+)\s*(?:x\s+|×\s*)(?P<name>.+)$`)
)

// Read takes `goblin`, `goblin x3`, `3x goblin` or `{creature: goblin, count: 3}`.
func (g *group) Read(n *source.Node, problems *source.Problems) {
	g.Count = source.Word{Text: "1", At: n.At}
	if n.Kind != source.Scalar {
		type keys group
		if source.Decode(n, (*keys)(g), problems); !g.Creature.Given() {
			problems.Add(n.At, "write an entry of a side as in `goblin`, `goblin x3` or {creature: goblin, count: 3}")
		}
		return
	}
	g.Creature = n.Word
	for _, form := range []*regexp.Regexp{countAfter, countBefore} {
		if parts := form.FindStringSubmatch(n.Text); parts != nil {
			g.Creature.Text, g.Count.Text = parts[form.SubexpIndex("name")], parts[form.SubexpIndex("count")]
		}
	}
}

func (l *loader) teams(c *rules.Compiler) (teams []rules.Team) {
	compiled, total := map[string]*rules.Creature{}, 0
	for _, side := range l.Sides {
		team, faults := rules.Team{Name: side.Name.Text}, l.problems.Count()
		for _, entry := range side.Value {
			var g group
			if source.Decode(entry, &g, &l.problems); !g.Creature.Given() {
				continue
			}
			key := source.Key(g.Creature.Text)
			if compiled[key] == nil {
				compiled[key] = enlist(c, g.Creature)
			}
			for range l.problems.Number(g.Count, 0, rules.MaxCombatants) {
				if total++; total == rules.MaxCombatants+1 {
					l.problems.Add(entry.At, "this makes more than %d combatants, which is the limit", rules.MaxCombatants)
				}
				team.Members = append(team.Members, compiled[key])
			}
		}
		if len(team.Members) == 0 && l.problems.Count() == faults {
			l.problems.Add(side.Name.At, "the side %s has nobody in it", side.Name.Text)
		}
		teams = append(teams, team)
	}
	if at := l.root; len(teams) < 2 {
		if sides := l.root.Get("sides"); sides != nil {
			at = sides
		}
		l.problems.Add(at.At, "a scenario needs `sides`, two or more, as in sides: {red: [knight], blue: [goblin x3]}")
	}
	return teams
}
