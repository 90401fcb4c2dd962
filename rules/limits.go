package rules

import "slices"

// Unusable reports whether the stat block alone shows that the ability can never come into play.
func (a *Ability) Unusable() bool {
	return a.inert || a.Kind != Passive && a.onlyIf.Never() || a.uses == 0 && a.Kind != Passive && (a.price == nil || a.price.spares == nil)
}

// Daily reports whether a use of a creature's ability takes something that only a new day gives back.
func (f *Fight) Daily(owner *Creature, a *Ability) bool {
	if _, counted := f.System.(Caster); a.Period == PerDay || counted && a.Kind == Spell && owner.PC {
		return true
	}
	return a.price != nil && slices.ContainsFunc(a.price.stocks, func(s stocking) bool {
		return s.stock.counter >= 0 || s.stock.meter >= 0 && f.meters[s.stock.meter].lasts == PerDay
	})
}
