package strategies

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
)

// Budgets of a rehearsal, in actions played. An action counts for more in a crowd, where it takes longer.
const (
	decisionBudget  = 400_000
	rehearsalBudget = 3_000_000
	// A rehearsed encounter is cut short after rehearsedRounds, and an option needs fewestPairs to be judged at all.
	rehearsedRounds, fewestPairs = 100, 8
	// rehearsalSeed gives dice of the rehearsal's own, so that a plan does not depend on a run's seed.
	rehearsalSeed = 0x7e4ea25a1
)

// understudy is a creature of a draft, whose script is changed between encounters. Copies on different sides differ.
type understudy struct {
	creature *rules.Creature
	// own are the lines that come before the plan, and parts holds each way of each decision.
	own    *Script
	parts  [][]*Script
	bySide [rules.MaxCombatants]*Script
}

func newUnderstudy(c *rules.Compiler, creature *rules.Creature, own *Script, decisions []decision) *understudy {
	u := &understudy{creature: creature, own: own, parts: make([][]*Script, len(decisions))}
	for i, d := range decisions {
		for _, w := range d.ways {
			part, _ := (&builder{Compiler: c, creature: creature, planned: true, uncounted: true}).script(w.nodes(creature.Plays.At))
			part.install(creature, u.followed)
			u.parts[i] = append(u.parts[i], part)
		}
	}
	own.install(creature, u.followed)
	for side := range u.bySide {
		u.bySide[side] = own
	}
	creature.Strategy = u
	return u
}

func (u *understudy) followed(f *rules.Fighter) *Script { return u.bySide[f.Side] }

// Choose implements rules.Strategy.
func (u *understudy) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	return u.followed(f).Choose(e, f)
}

// Strike implements rules.Strategy.
func (u *understudy) Strike(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	return u.followed(f).Strike(e, f, targets)
}

// scripts are what a role's understudies would follow under some picks.
func (r *role) scripts(picks []int) (scripts []*Script) {
	for _, u := range r.understudies {
		parts := []*Script{u.own}
		for i, pick := range slices.Backward(picks) {
			parts = append(parts, u.parts[i][pick])
		}
		scripts = append(scripts, join(parts...))
	}
	return scripts
}

func (r *role) follow(side int, scripts []*Script) {
	for i, u := range r.understudies {
		u.bySide[side] = scripts[i]
	}
}

// home is the first side on which somebody plays the role, or -1.
func (r *role) home(fight *rules.Fight) int {
	for _, c := range fight.Combatants {
		if slices.ContainsFunc(r.understudies, func(u *understudy) bool { return u.creature == c.Creature }) {
			return c.Side
		}
	}
	return -1
}

// rehearsal is a draft being played.
type rehearsal struct {
	e *rules.Encounter
	// budget is that of one decision, and played counts encounters, so that each race has fresh dice.
	budget, played int
}

// rehearse settles each role's decisions in turn, by playing the fight each way on the same dice.
//
// There are two passes. In each, every side meets the others as they were when the pass began, so that the order in
// which sides are listed gives none the last word. The second answers what the first has changed.
func rehearse(fight *rules.Fight, cast []*role) {
	decisions := 0
	for _, r := range cast {
		decisions += len(r.decisions)
	}
	h := rehearsal{e: rules.NewEncounter(fight), budget: min(decisionBudget, rehearsalBudget/max(decisions, 1))}
	// changes counts the picks of the first pass.
	changes := 0
	for pass := range 2 {
		var before [][]*Script
		for _, r := range cast {
			before = append(before, r.scripts(r.picks))
		}
		for side := range fight.Sides {
			for i, r := range cast {
				for everywhere := range fight.Sides {
					r.follow(everywhere, before[i])
				}
			}
			for _, r := range cast {
				for i := 0; i < len(r.decisions) && r.home(fight) == side; i++ {
					// A lone change has nothing new to answer.
					if pass == 0 || changes > rules.Count(r.picks[i] != 0) {
						changes += rules.Count(h.settle(r, i, side, pass == 0) && pass == 0)
					}
				}
			}
		}
		h.budget /= 2
	}
}

// settle races the ways of one decision against the one now taken, and reports whether another wins.
func (h *rehearsal) settle(r *role, i, side int, first bool) bool {
	d, taken := &r.decisions[i], r.picks[i]
	if len(d.ways) == 1 {
		return false
	}
	options, scripts := []int{taken}, [][]*Script{r.scripts(r.picks)}
	for pick := range d.ways {
		if r.picks[i] = pick; pick != taken {
			options, scripts = append(options, pick), append(scripts, r.scripts(r.picks))
		}
	}
	start := h.played
	play := func(option, number int) (int, int) {
		r.follow(side, scripts[option])
		h.played = max(h.played, start+number+1)
		return h.play(side, start+number)
	}
	contest, winner := race{options: len(options), budget: h.budget, batch: 128, evidence: d.evidence, doubt: 2, fine: 3}, 0
	if !first && taken != 0 {
		contest.evidence = max(contest.evidence, 1.5)
	}
	if _, cost := play(0, 0); cost*len(options)*fewestPairs <= h.budget {
		var mattered bool
		winner, mattered = contest.run(play)
		r.mattered[i] = r.mattered[i] || mattered
	} else if first {
		winner = d.guess
	}
	r.picks[i] = options[winner]
	r.follow(side, scripts[winner])
	return winner != 0
}

// play returns a side's score in one encounter, and what that took.
func (h *rehearsal) play(side, number int) (points, cost int) {
	e, actions := h.e, 2
	for e.Start(rehearsalSeed, uint64(number)); !e.Over && e.Round <= rehearsedRounds; e.Step() {
		actions++
	}
	return score(e, side), actions * (1 + len(e.Fighters)/16)
}
