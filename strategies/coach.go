package strategies

import (
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// The strategies that are no script, and the one that a creature plays if it names none.
const (
	Plain    = "aggressive"
	Standard = "standard"
	Clever   = "lookahead"
	Default  = Standard
)

// Coach gives the creatures of one fight their strategies. The zero value is ready.
//
// A fight is first compiled with what the standard strategy can settle at once. If that leaves it Undecided, Rehearse
// compiles a draft and plays it; if that changes anything, the fight is compiled once more. So the fight that is
// measured holds only the lines that were picked, and nothing in it changes.
type Coach struct {
	// roles are by creature. cast lists them as they were met.
	roles map[string]*role
	cast  []*role
	// planned are the creatures that have a role.
	planned map[*rules.Creature]bool
	// drafts counts them while they are being compiled, and is otherwise 0.
	drafts int
	// mixed is set if some side faces more than one kind of enemy.
	mixed bool
	// choosy is set if a creature's own abilities leave a choice, and thrifty if it has uses that it might regain.
	choosy, thrifty bool
	basics          []source.Named[source.Word]
}

// role is the standard strategy of one stat block.
type role struct {
	decisions []decision
	// picks has the way taken for each decision; raced says whether it was rehearsed, and mattered whether any way
	// made a difference.
	picks           []int
	raced, mattered []bool
	// understudies are the creatures of the draft that play it.
	understudies []*understudy
}

// Assign gives a creature the strategy that its stat block names.
func (k *Coach) Assign(c *rules.Compiler, creature *rules.Creature, block source.Field) {
	plays := &creature.Plays
	if !plays.Given() {
		*plays = source.Word{Text: Default, At: block.Name.At}
	}
	script, planned, budget := &Script{}, true, 0
	switch text, layer := c.Catalog.Strategies.Find(plays.Text); {
	case layer != nil:
		plays.Text = text.Name.Text
		script, planned = (&builder{Compiler: c, creature: creature, own: layer.Under != nil}).script(text.Value.Entries())
	case plays.Is(Plain):
		plays.Text, planned = Plain, false
	case plays.Is(Standard):
		plays.Text = Standard
	default:
		if budget = readBudget(c, plays); budget == 0 {
			planned = false
			c.Problems.Unknown("strategy", *plays, append(c.Catalog.Strategies.Names(), Plain, Standard, Clever))
		}
	}
	// A stat block that is only being checked may be too partial to plan for.
	if !planned || c.Partial {
		script.adopt(creature)
		return
	}
	creature.Impartial = true
	r := k.role(planner{c, creature})
	if k.drafts > 0 {
		r.understudies = append(r.understudies, k.newUnderstudy(c, creature, script, r.decisions))
		return
	}
	script = k.plan(c, creature, script, r)
	if script.adopt(creature); budget > 0 {
		k.lookAhead(c, creature, script, budget)
	}
}

func (k *Coach) role(p planner) *role {
	if k.roles == nil {
		k.roles, k.planned, k.basics = map[string]*role{}, map[*rules.Creature]bool{}, hintedBasics(p.Compiler)
	}
	k.planned[p.creature] = true
	own := p.decisions()
	basics, pressing := p.basics(k.basics)
	k.choosy = k.choosy || pressing || slices.ContainsFunc(own, func(d decision) bool { return len(d.ways) > 1 && !d.mixed })
	k.thrifty = k.thrifty || len(basics) > 0 && slices.ContainsFunc(p.creature.Abilities, func(a *rules.Ability) bool {
		return a.Kind < rules.Deed && a.Traits&rules.Limited != 0 && a.Period == rules.PerEncounter
	})
	// A summoned creature cannot summon, so its decisions may differ from those of its namesake.
	key := fmt.Sprint(p.creature.Name, own)
	if k.roles[key] == nil {
		decisions := slices.Concat(own, basics)
		k.roles[key] = &role{decisions: decisions, picks: make([]int, len(decisions)), raced: make([]bool, len(decisions)),
			mattered: make([]bool, len(decisions))}
		k.cast = append(k.cast, k.roles[key])
	}
	return k.roles[key]
}

// plan adds the lines that a role has picked to the end of a script.
func (k *Coach) plan(c *rules.Compiler, creature *rules.Creature, script *Script, r *role) *Script {
	declined := map[string]string{}
	for i, d := range slices.Backward(r.decisions) {
		var nodes []*source.Node
		for _, node := range d.ways[r.picks[i]].nodes(creature.Plays.At) {
			if spent := node.Get("spend"); spent == nil || !script.restrains(spent.Word) {
				nodes = append(nodes, node)
			}
		}
		part, _ := (&builder{Compiler: c, creature: creature, planned: true}).script(nodes)
		script = join(script, part)
		if d.about != "" && d.shuns(r.picks[i]) {
			declined[d.about] = declinings[rules.Count(r.raced[i])+rules.Count(r.mattered[i])]
		}
	}
	script.declined = declined
	return script
}

// declinings are the reasons for doing without an ability, by how far its rehearsal got.
var declinings = [...]string{
	"it did not rehearse this fight, and does not use such an ability on a guess",
	"it rehearsed the fight, and no moment came when this could do anything",
	"it rehearsed the fight, and did no better with this than without, at any of the moments that it tried",
}

// restrains reports whether the script says when to spend the thing of that name.
func (s *Script) restrains(name source.Word) bool {
	return slices.ContainsFunc(s.restraints, func(r restraint) bool {
		return r.ability == nil && !r.luck && name.Is("boon") || r.ability != nil && r.ability.Name == name.Text
	})
}

// Undecided reports whether the standard strategy has choices to rehearse, in a fight that has been set up.
func (k *Coach) Undecided(c *rules.Compiler, setup rules.Setup) bool {
	for side, team := range setup.Teams {
		k.mixed = k.mixed || facesMixed(setup, side) && slices.ContainsFunc(team.Members, func(member *rules.Creature) bool { return k.planned[member] })
	}
	return k.mixed || k.choosy || k.thrifty || len(k.cast) > 0 && len(k.basics) > 0 && c.Afflicts()
}

// facesMixed reports whether a side starts against more than one kind of creature.
func facesMixed(setup rules.Setup, side int) bool {
	kinds := map[*rules.Creature]bool{}
	for other, team := range setup.Teams {
		for _, member := range team.Members[:len(team.Members)*rules.Count(other != side)] {
			kinds[member] = true
		}
	}
	return len(kinds) > 1
}

// Rehearse settles the choices, or guesses them if there can be no draft. It reports whether the fight has to be
// compiled again, to hold what was settled.
func (k *Coach) Rehearse(draft Draft) (changed bool) {
	drafts := stages(func() (*rules.Compiler, rules.Setup) {
		k.drafts++
		return draft()
	}, k.cast)
	if k.drafts = 0; drafts != nil {
		rehearse(drafts, k.cast)
	}
	for _, r := range k.cast {
		for i, d := range r.decisions {
			if drafts == nil {
				r.picks[i] = d.guess
			}
			changed = changed || r.picks[i] != 0 || d.about != ""
		}
	}
	return changed
}
