package rules

import "slices"

// aura is a modifier that a creature gives to others for as long as it stands.
type aura struct {
	*modifier
	to      recipients
	ability *Ability
	owner   int
}

// settleAuras lists every combatant's auras, with those of one name together, and tells each sheet that they may apply.
func (f *Fight) settleAuras(creatures []*Creature) {
	for i, c := range f.Combatants {
		for _, own := range c.auras {
			own.owner = i
			at := slices.IndexFunc(f.auras, func(a aura) bool { return a.why == own.why && a.stats == own.stats })
			if at < 0 {
				at = len(f.auras)
			}
			f.auras = slices.Insert(f.auras, at, own)
			for _, creature := range creatures {
				creature.base.varies, creature.base.maybe = creature.base.varies|own.stats, creature.base.maybe|own.flags
			}
		}
	}
}

// addAuras adds the auras that reach a fighter to one of its stats. Copies of an aura do not add up: the strongest holds.
func (e *Encounter) addAuras(f *Fighter, stat Stat, total int) int {
	strongest, auras := 0, e.Fight.auras
	for i := range auras {
		a := &auras[i]
		if a.stats>>stat&1 == 0 {
			continue
		}
		e.trace.stirred = true
		c, owner := &e.reader, e.byIndex[a.owner]
		*c = cause{e: e, self: owner, other: f, tags: a.ability.Tags.Bits(), purpose: ForEffect}
		if e.Present()&owner.Bit != 0 && a.to.find(c)&f.Bit != 0 && a.holds.holds(c) {
			total |= int(a.flags)
			if amount := a.amount.reckon(c, a.why); abs(amount) > abs(strongest) {
				strongest = amount
			}
		}
		if i+1 == len(auras) || auras[i+1].why != a.why || auras[i+1].stats != a.stats {
			e.Log.note(f, stat, a.why, strongest)
			total, strongest = total+strongest, 0
		}
	}
	return total
}
