package rules

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Gauge has each creature's Threat and chances to hit worked out when the Fight is made.
func (c *Compiler) Gauge() { c.gauges = true }

// odds are the means of one action.
type odds struct{ hits, damage float64 }

// gauge has the rules play each kind of creature's attacks on each kind of enemy, as the two start the fight.
func (f *Fight) gauge(creatures int) {
	e := NewEncounter(f)
	for actor := range e.Each(e.everyone) {
		if actor.hitChance != nil {
			continue
		}
		actor.hitChance = make([]int, creatures)
		known, total := map[*Creature]float64{}, 0.0
		for target := range e.Each(actor.foes) {
			if _, seen := known[target.Creature]; !seen {
				known[target.Creature] = e.gaugePair(actor, target)
			}
			total += known[target.Creature]
		}
		actor.Threat = int(min(math.Round(100*total*float64(actor.Base(Actions))/float64(actor.foes.Count())), maxValue))
	}
}

// gaugePair notes the chance to hit, and returns the mean damage of the best action: a plain attack, or an ability.
func (e *Encounter) gaugePair(f, target *Fighter) (best float64) {
	e.reset(0)
	e.Standing, e.Waiting, e.Round, e.turn, e.acted = e.Standing|f.Bit|target.Bit, 0, 1, 0, 1
	for i := range e.Fighters {
		e.order[i] = uint8(i)
	}
	if w := f.Weapon; e.onField != 0 {
		e.place(target, Square{f.X + 1 + int32(Count(w != nil && w.Ranged && w.Reach > 1)), f.Y})
	}
	state := e.Save(nil)
	if f.Weapon != nil {
		plain := e.oddsOf(state, f, target, func() { e.strikeByRules(f, target, f.Weapon, 0, nil) })
		f.hitChance[target.Creature.Index], best = int(math.Round(100*plain.hits)), plain.damage
	}
	for _, a := range f.Abilities {
		if e.Restore(state); a.Kind >= Deed && a.Traits&Harms != 0 && !a.Offered && e.Ready(f, a) && e.Holds(a.onlyIf, f, target) {
			best = max(best, e.oddsOf(state, f, target, func() { e.use(f, a, target) }).damage/float64(max(a.Actions, 1)))
		}
	}
	return best
}

// oddsOf plays an action from a state along every path of its dice; or, if there are too many, on a sample of them.
func (e *Encounter) oddsOf(state []byte, f, target *Fighter, act func()) (mean odds) {
	const most = 4096
	play := func(start dice.Address, chance func() float64) {
		e.Dice.Reset(start)
		e.Restore(state)
		clear(e.Record)
		e.address(f, 1)
		act()
		e.queued = 0
		// The conversions forbid a fused multiply and add, which would differ from one machine to another.
		mean.hits += float64(chance() * float64(f.score[Hits]))
		mean.damage += float64(chance() * float64(target.score[Taken]))
	}
	paths, listed := &dice.Paths{}, 0
	e.Dice.Paths = paths
	for more := true; more && listed < most && !paths.Unlisted; more = paths.Next() {
		play(0, paths.Chance)
		listed++
	}
	if e.Dice.Paths = nil; listed == most || paths.Unlisted {
		mean = odds{}
		for i := range uint64(most) {
			play(dice.Start(0, i), func() float64 { return 1.0 / most })
		}
	}
	e.Dice.Reset(0)
	return mean
}
