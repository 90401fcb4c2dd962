package d20

import (
	"math"

	"github.com/steelyard-sim/steelyard/rules"
)

// worthLuck decides whether to reroll a failure. A defence is worth it only if the reroll, whose failure is critical,
// will probably succeed; anything else is, unless the reroll cannot. A script's word comes before either.
func (s *system) worthLuck(e *rules.Encounter, f *rules.Fighter, r *skillRoll, skill rules.Stat, need int) bool {
	flags := e.Flags(f, keepsLuck|safeLuck)
	if flags&keepsLuck != 0 || need > s.die.Most {
		return false
	}
	if f.Luck != nil {
		return e.Willing(f, f.Luck, skill, r.tags, int(math.Round(100*s.die.AtLeast(need))))
	}
	return r.purpose != rules.ForDefence || flags&safeLuck != 0 || s.die.AtLeast(need) > 0.5
}

func spendLuck(e *rules.Encounter, f *rules.Fighter) {
	f.Counters[luck]--
	f.Spent(f.Luck)
	e.Log.Note(f, "spends Luck to roll again")
}

// overridesLuck spends Luck on dice other than a d20, if they came to no more than the stat that allows it.
func overridesLuck(e *rules.Encounter, f *rules.Fighter, allowed rules.Stat, total int) bool {
	if f.Counters[luck] == 0 {
		return false
	}
	if most := e.Stat(f, allowed); most <= 0 || total > most || e.Flags(f, keepsLuck) != 0 || f.Luck != nil && !e.Willing(f, f.Luck, noStat, 0, 0) {
		return false
	}
	spendLuck(e, f)
	return true
}

// rollsAgain offers Luck the damage or healing of an ability.
func rollsAgain(e *rules.Encounter, f *rules.Fighter, healing bool, total int) bool {
	if healing {
		return overridesLuck(e, f, luckOnHealing, total)
	}
	return overridesLuck(e, f, luckOnDamage, total)
}

// amount rolls the dice of a weapon or armour, with any reroll.
func amount(e *rules.Encounter, f *rules.Fighter, x *rules.Expr, purpose rules.Purpose, allowed rules.Stat, why string) int {
	total := e.Amount(x, purpose, f, why)
	if x.Rolls() && overridesLuck(e, f, allowed, total) {
		return e.Amount(x, purpose, f, why)
	}
	return total
}

// luckLeft is the situation of a fight in which somebody has Luck.
func luckLeft(_ *rules.Encounter, f, target *rules.Fighter) int {
	return rules.Count(f.Counters[luck] > 0)<<1 | rules.Count(target.Counters[luck] > 0)
}
