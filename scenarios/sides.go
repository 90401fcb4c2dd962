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
	// At has a square for each copy, or one for the first, with the rest around it.
	At spots `key:"at"`
	// whole is the entry as typed, in case that is itself the name of a creature.
	whole string
}

var (
	countAfter  = regexp.MustCompile(`(?i)^(?P<name>.+?)(?:\s+x|\s*×)\s*(?P<count>-?[\d.]+)$`)
	countBefore = regexp.MustCompile(`(?i)^(?P<count>-?[\d.]+)\s*(?:x\s+|×\s*)(?P<name>.+)$`)
	// countOtherwise is a number beside a name, in a form that is not taken.
	countOtherwise = regexp.MustCompile(`^(\d+)[\s*x]+(.+)$|^(.+?)[\s*x(]+(\d+)\)?$`)
)

// Read takes `goblin`, `goblin x3`, `3x goblin` or `{creature: goblin, count: 3}`.
func (g *group) Read(n *source.Node, problems *source.Problems) {
	g.Count = source.Word{Text: "1", At: n.At}
	if n.Kind != source.Scalar {
		type keys group
		var trial keys
		if source.Decode(n, &trial, &source.Problems{}); trial.Creature.Given() {
			source.Decode(n, (*keys)(g), problems)
		} else {
			problems.Add(n.At, "write an entry of a side as in `goblin`, `goblin x3` or {creature: goblin, count: 3}")
		}
		return
	}
	g.Creature, g.whole = n.Word, n.Text
	for _, form := range []*regexp.Regexp{countAfter, countBefore} {
		if parts := form.FindStringSubmatch(n.Text); parts != nil {
			g.Creature.Text, g.Count.Text = parts[form.SubexpIndex("name")], parts[form.SubexpIndex("count")]
		}
	}
}

// settle decides what the entry names, and reports whether it is worth looking up.
func (g *group) settle(creatures *source.Section, problems *source.Problems) bool {
	if creatures.Has(g.whole) {
		g.Creature.Text, g.Count.Text = g.whole, "1"
	} else if parts := countOtherwise.FindStringSubmatch(g.whole); parts != nil && !creatures.Has(g.Creature.Text) && creatures.Has(parts[2]+parts[3]) {
		problems.Add(g.Creature.At, "write a head count as `%s x%s`", parts[2]+parts[3], parts[1]+parts[4])
		return false
	}
	return g.Creature.Given()
}

func (l *loader) teams(c *rules.Compiler, sides source.Map[[]*source.Node]) (teams []rules.Team, places map[int]rules.Square) {
	places, placed := map[int]rules.Square{}, 0
	compiled, total := map[posting]*rules.Creature{}, 0
	for _, side := range sides {
		team, faults := rules.Team{Name: side.Name.Text}, l.problems.Count()
		for _, entry := range side.Value {
			var g group
			if source.Decode(entry, &g, &l.problems); !g.settle(l.catalog.Creatures, &l.problems) {
				continue
			}
			key, block := l.posted(side.Name.Text, g.Creature)
			if compiled[key] == nil && total <= rules.MaxCombatants {
				compiled[key] = c.Muster(c, block)
			}
			count := l.problems.Number(g.Count, 0, rules.MaxCombatants)
			g.At.check(c, count)
			for copy := range count {
				before := total
				if total++; compiled[key] != nil {
					total += compiled[key].Minions()
				}
				if before <= rules.MaxCombatants && total > rules.MaxCombatants {
					l.problems.Add(entry.At, "this makes more than %d combatants, which is the limit", rules.MaxCombatants)
				}
				if len(g.At.squares) > 0 {
					places[placed] = g.At.squares[min(copy, len(g.At.squares)-1)]
				}
				placed++
				team.Members = append(team.Members, compiled[key])
			}
		}
		if len(team.Members) == 0 && l.problems.Count() == faults {
			l.problems.Add(side.Name.At, "the side %s has nobody in it", side.Name.Text)
		}
		teams = append(teams, team)
	}
	return teams, places
}
