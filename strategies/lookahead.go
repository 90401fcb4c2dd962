package strategies

import (
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Budgets of Lookahead, in copies played for one choice.
const (
	DefaultBudget        = 400
	MinBudget, MaxBudget = 50, 1_000_000
)

// Lookahead weighs each thing that a creature could do by playing copies of the encounter to their end, in which it
// goes on as the standard strategy would. It departs from that strategy only on clear evidence.
type Lookahead struct {
	standard *Script
	budget   int
	// riders are the creature's attack abilities, and actions its actions and spells.
	riders  rules.Abilities
	actions []line
	// departs is the column that counts its departures.
	departs int
}

// option is a thing to do now, and abilities to do without afterwards.
type option struct {
	rules.Action
	without rules.Abilities
}

// readBudget reads `lookahead` or `lookahead 2000`. It returns 0 for any other strategy.
func readBudget(c *rules.Compiler, plays *source.Word) int {
	name, number, given := strings.Cut(strings.TrimSpace(plays.Text), " ")
	if source.Key(name) != Clever {
		return 0
	}
	if plays.Text = Clever; !given {
		return DefaultBudget
	}
	number = strings.TrimSpace(number)
	plays.Text += " " + number
	return c.Problems.Number(source.Word{Text: number, At: plays.At}, MinBudget, MaxBudget)
}

// lookAhead makes a creature that has adopted the standard strategy look ahead from it.
func (k *Coach) lookAhead(c *rules.Compiler, creature *rules.Creature, standard *Script, budget int) {
	for _, basic := range k.basics {
		c.Offer(creature, basic.Name)
	}
	c.Gauge()
	s := &Lookahead{standard: standard, budget: budget, departs: creature.NewColumn()}
	for _, a := range creature.Abilities {
		if a.Kind == rules.Rider {
			s.riders |= a.Bit()
		} else if a.Kind >= rules.Deed {
			s.actions = append(s.actions, line{action: rules.Action{Kind: rules.Use, Ability: a}, ability: a, target: target{allied: a.Aim == rules.AtAlly}})
		}
	}
	creature.Lines = slices.Insert(creature.Lines, 0, rules.Line{Text: "departs from " + Standard, Column: s.departs})
	creature.Strategy, creature.LooksAhead = s, true
}

// Strike implements rules.Strategy. Free and extra attacks come in the middle of an action, where no copy can start.
func (s *Lookahead) Strike(e *rules.Encounter, f *rules.Fighter, targets rules.Set) rules.Action {
	return s.standard.Strike(e, f, targets)
}

// Choose implements rules.Strategy.
func (s *Lookahead) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	imagined, first := e.Imagined()
	if first != nil {
		return *first
	}
	usual := s.standard.Choose(e, f)
	if imagined {
		return usual
	}
	m := menu{options: [maxOptions]option{{Action: usual}}, count: 1}
	if s.list(&m, e, f); m.count == 1 {
		return usual
	}
	sight := e.Foresee()
	best, known := sight.Recall()
	if !known {
		contest := race{options: m.count, budget: s.budget, batch: max(8, s.budget/8/m.count), evidence: clearEvidence, doubt: 1}
		winner, _ := contest.run(func(i, number int) (int, int) {
			return score(sight.Play(m.options[i].Action, m.options[i].without, number), f.Side), 1
		})
		best = uint8(winner)
		sight.Remember(best)
	}
	if best == 0 {
		return usual
	}
	e.Log.Note(f, "looks ahead, and sees better than the standard choice")
	m.options[best].Line = s.departs
	return m.options[best].Action
}

// menu is the options of one choice. The first is that of the standard strategy.
type menu struct {
	options [maxOptions]option
	count   int
}

// add leaves out an option that is there already, and any for which there is no room.
func (m *menu) add(action rules.Action, without rules.Abilities) {
	action.Line = 0
	listed := slices.ContainsFunc(m.options[:m.count], func(o option) bool {
		o.Line = 0
		return o == option{action, without}
	})
	if !listed && m.count < maxOptions {
		m.options[m.count] = option{action, without}
		m.count++
	}
}

// The ways of picking targets that are weighed.
var weighed = [...]choice{weakest, dangerous, strongest}

func (s *Lookahead) list(m *menu, e *rules.Encounter, f *rules.Fighter) {
	enemies, usual := f.Enemies&e.Present(), &m.options[0].Action
	if usual.Kind == rules.Strike {
		usual.With = carriable(e, f, *usual)
	}
	plain := press(e, f, e.TargetsWith(f, nil, s.riders))
	if plain.Kind == rules.Strike {
		plain.With = s.riders
		plain.With = carriable(e, f, plain)
	}
	// Putting off a bad ability gains little if the next action takes it up, so doing without it is an option of its own.
	if m.add(plain, 0); usual.Kind == rules.Use {
		m.add(plain, usual.Ability.Bit())
	}
	if usual.Kind == rules.Strike {
		s.listRiders(m, e, f, *usual)
	}
	for i := range s.actions {
		l := &s.actions[i]
		if !e.Ready(f, l.ability) {
			continue
		}
		among := l.doable(e, f, l.inRange(e, f, l.target.candidates(e, f, &l.action, enemies)))
		for i, by := range weighed {
			if t := (target{by: by, allied: l.target.allied}); among != 0 && (i == 0 || l.ability.Aim != rules.AtSelf) {
				m.add(rules.Action{Kind: rules.Use, Ability: l.ability, Target: t.pick(e, f, nil, among)}, 0)
			}
		}
	}
	for _, w := range f.Weapons {
		if w == f.Weapon {
			w = nil
		}
		among := e.TargetsWith(f, w, f.Usual)
		for _, by := range weighed[:len(weighed)*rules.Count(among != 0)] {
			attack := rules.Action{Kind: rules.Strike, Target: (&target{by: by}).pick(e, f, w, among), Weapon: w, With: f.Usual}
			attack.With = carriable(e, f, attack)
			m.add(attack, 0)
		}
	}
	if enemies != 0 && e.CanMove(f) && f.Weapon != nil && (f.Weapon.Ranged || f.Adjacent&enemies == 0) {
		m.add(rules.Action{Kind: rules.Retreat, Target: e.Nearest(f, enemies)}, 0)
	}
}

// listRiders adds the standard attack with each attack ability alone, and for good without each that has a drawback.
func (s *Lookahead) listRiders(m *menu, e *rules.Encounter, f *rules.Fighter, usual rules.Action) {
	for _, a := range f.Abilities {
		other := usual
		if other.With = a.Bit(); a.Kind != rules.Rider || carriable(e, f, other) == 0 {
			continue
		}
		if m.add(other, 0); usual.With&a.Bit() != 0 && a.Traits&(rules.Costly|rules.Spreads) != 0 {
			if other.With = usual.With &^ a.Bit(); e.TargetsWith(f, other.Weapon, other.With)&other.Target.Bit != 0 {
				m.add(other, a.Bit())
			}
		}
	}
}

// carriable are those of an attack's abilities that can apply, so that attacks which come to the same look the same.
func carriable(e *rules.Encounter, f *rules.Fighter, attack rules.Action) rules.Abilities {
	with := f.Unbarred(attack.With)
	for rest := with; rest != 0; rest &= rest - 1 {
		if one := rest & -rest; !e.CanCarry(f, attack.Target, attack.Weapon, one) {
			with &^= one
		}
	}
	return with
}
