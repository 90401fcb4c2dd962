package strategies

import (
	"slices"
	"sync"

	"github.com/steelyard-sim/steelyard/rules"
)

// Budgets of a rehearsal, in actions played. An action counts for more in a crowd, where it takes longer.
const (
	// A decision has the whole of its budget in a smallFight, and less in a larger one, which has more decisions.
	decisionBudget, sideBudget, smallFight = 120_000, 800_000, 2
	// A rehearsed encounter is cut short after rehearsedRounds, and an option needs fewestPairs to be judged at all.
	rehearsedRounds, fewestPairs = 100, 8
	// rehearsalSeed gives dice of the rehearsal's own, so that a plan does not depend on a run's seed.
	rehearsalSeed = 0x7e4ea25a1
)

// understudy is a creature of a draft, whose script is changed between encounters. Copies on different sides differ.
type understudy struct {
	creature *rules.Creature
	draft    int
	// own are the lines that come before the plan, and parts holds each way of each decision.
	own    *Script
	parts  [][]*Script
	bySide [rules.MaxCombatants]*Script
}

func (k *Coach) newUnderstudy(c *rules.Compiler, creature *rules.Creature, own *Script, decisions []decision) *understudy {
	u := &understudy{creature: creature, draft: k.drafts - 1, own: own, parts: make([][]*Script, len(decisions))}
	for i, d := range decisions {
		for _, w := range d.ways {
			// Sizing up threats takes time, which a duel can spare.
			if d.mixed && !k.mixed {
				w = nil
			}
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

// follow has a role's understudies on one side of the stage's draft follow some scripts.
func (s stage) follow(r *role, side int, scripts []*Script) {
	for i, u := range r.understudies {
		if u.draft == s.draft {
			u.bySide[side] = scripts[i]
		}
	}
}

// stage is one side of a draft.
type stage struct {
	e    *rules.Encounter
	side int
	// draft is 0, or 1 for a side that has one of its own.
	draft int
	// mixed is set if it faces more than one kind of enemy.
	mixed bool
}

// casts reports whether somebody on the side plays a role.
func (s stage) casts(r *role) bool {
	return slices.ContainsFunc(s.e.Fight.Combatants, func(c rules.Combatant) bool {
		return c.Side == s.side && slices.ContainsFunc(r.understudies, func(u *understudy) bool { return u.creature == c.Creature })
	})
}

// Draft compiles all of a fight but its last step, afresh, with the Coach that asks. Its Compiler is nil if there can be no draft.
type Draft func() (*rules.Compiler, rules.Setup)

// stages gives each side a draft to rehearse in. Where two sides can change places, each is the first in its own, so that
// the order in which they are listed changes no plan, and twins settle alike. It returns nil if there can be no draft.
func stages(draft Draft, cast []*role) (all []stage) {
	c, setup := draft()
	if c == nil {
		return nil
	}
	e := rules.NewEncounter(c.Fight(setup))
	for side := range setup.Teams {
		all = append(all, stage{e, side, 0, facesMixed(setup, side)})
	}
	needed := slices.ContainsFunc(cast, func(r *role) bool { return !all[0].casts(r) })
	if needed && len(all) == 2 && len(setup.Squares)+len(setup.Terrain) == 0 {
		c, setup = draft()
		if slices.Reverse(setup.Teams); setup.First >= 0 {
			setup.First = 1 - setup.First
		}
		all[1] = stage{rules.NewEncounter(c.Fight(setup)), 0, 1, all[1].mixed}
	}
	return all
}

// rehearsal is the settling of one fight's decisions. Nothing in it depends on a decision that makes no difference,
// so an ability that can never be used leaves every plan just as it was.
type rehearsal struct {
	// budget is that of one decision, and left what remains for all.
	budget, left int
	pass         uint64
}

// rehearse settles each role's decisions in turn, on the first stage that casts it.
//
// There are two passes. In each, every side meets the others as they were when the pass began, so that none has the
// last word. The second answers what the first has changed.
func rehearse(stages []stage, cast []*role) {
	budget := min(max(decisionBudget*smallFight/len(stages[0].e.Fighters), decisionBudget/4), decisionBudget)
	rehearsals := slices.Repeat([]rehearsal{{budget: budget, left: sideBudget}}, len(stages))
	changes := 0
	for range 2 {
		var before [][]*Script
		for _, r := range cast {
			before = append(before, r.scripts(r.picks))
		}
		// Sides with different drafts share nothing that changes, so they rehearse at the same time.
		var drafts sync.WaitGroup
		var changed [2]int
		for draft := range changed {
			drafts.Go(func() {
				for at, s := range stages {
					if s.draft == draft {
						changed[draft] += rehearsals[at].settleAll(stages, at, cast, before, changes)
					}
				}
			})
		}
		drafts.Wait()
		changes = changed[0] + changed[1]
	}
}

// settleAll is one stage's part in a pass. It is told how many picks the last pass changed, and returns its own count.
func (h *rehearsal) settleAll(stages []stage, at int, cast []*role, before [][]*Script, changes int) (changed int) {
	s := stages[at]
	for i, r := range cast {
		for everywhere := range stages {
			s.follow(r, everywhere, before[i])
		}
	}
	for _, r := range cast {
		if slices.IndexFunc(stages, func(s stage) bool { return s.casts(r) }) != at {
			continue
		}
		for i := range r.decisions {
			// A lone change has nothing new to answer.
			if h.pass == 0 || changes > rules.Count(r.picks[i] != 0 && r.mattered[i]) {
				changed += rules.Count(h.settle(s, r, i))
			}
		}
	}
	h.budget, h.pass = h.budget/2, h.pass+1
	return changed
}

// settle races the ways of one decision against the one now taken, and reports whether another wins.
func (h *rehearsal) settle(s stage, r *role, i int) bool {
	d, taken := &r.decisions[i], r.picks[i]
	if len(d.ways) == 1 || d.mixed && !s.mixed {
		return false
	}
	options, scripts := []int{taken}, [][]*Script{r.scripts(r.picks)}
	for pick := range d.ways {
		if r.picks[i] = pick; pick != taken {
			options, scripts = append(options, pick), append(scripts, r.scripts(r.picks))
		}
	}
	spent := 0
	play := func(option, number int) (int, int) {
		s.follow(r, s.side, scripts[option])
		points, cost := s.play(rehearsalSeed+h.pass, number)
		spent += cost
		return points, cost
	}
	contest := race{options: len(options), budget: min(h.budget, h.left/4), batch: 64, evidence: d.evidence, doubt: 2, fine: 3}
	if d.brief {
		contest.budget, contest.batch = contest.budget/3, 32
	}
	if h.pass > 0 && taken != 0 {
		contest.evidence = max(contest.evidence, 1.5)
	}
	winner, mattered := 0, false
	if _, cost := play(0, 0); cost*len(options)*fewestPairs <= contest.budget {
		winner, mattered = contest.run(play)
		r.raced[i], r.mattered[i], h.left = true, r.mattered[i] || mattered, h.left-spent*rules.Count(mattered)
	} else if h.pass == 0 {
		winner = d.guess
	}
	r.picks[i] = options[winner]
	s.follow(r, s.side, scripts[winner])
	return winner != 0 && mattered
}

// play returns the side's score in one encounter, and what that took.
func (s stage) play(seed uint64, number int) (points, cost int) {
	e, actions := s.e, 2
	for e.Start(seed, uint64(number)); !e.Over && e.Round <= rehearsedRounds; e.Step() {
		actions++
	}
	return score(e, s.side), actions * (1 + len(e.Fighters)/16)
}
