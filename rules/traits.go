package rules

import (
	"slices"
	"strings"
)

// Traits say what an ability is for, as far as its effects tell.
type Traits uint16

// The traits. A Costly ability has a price or a drawback. One that Spreads can fall on several creatures.
const (
	Harms Traits = 1 << iota
	Hinders
	Mends
	Helps
	Costly
	Spreads
	// Splashes falls on friends too.
	Splashes
	// Limited has only so many uses. WantsBoon is better, or possible only, with a boon in hand.
	Limited
	WantsBoon
	// Restores gives back uses, and Cures removes a status from its own side.
	Restores
	Cures
	// AnswersDamage and AnswersRoll are passive abilities that wait only for those.
	AnswersDamage
	AnswersRoll
)

// eachEffect visits the effects of some rules, and those inside them.
func eachEffect(rules []*Rule, visit func(effect)) {
	for _, rule := range rules {
		for _, one := range rule.effects {
			switch visit(one); k := one.(type) {
			case nested:
				eachEffect(k, visit)
			case *checking:
				eachEffect(k.then, visit)
				eachEffect(k.otherwise, visit)
			case *tabling:
				for _, row := range k.rows {
					eachEffect(row.rules, visit)
				}
			}
		}
	}
}

func (t Traits) when(holds bool) Traits { return t * Traits(Count(holds)) }

// study works out an ability's traits and its area, once its rules are compiled. onlyIf is as written.
func (a *Ability) study(onlyIf string) {
	t := Limited.when(a.uses != unlimited) | WantsBoon.when(strings.Contains(onlyIf, "attack.edge"))
	if p := a.price; p != nil {
		t |= Costly.when(p.health != nil || p.castings != nil || p.stocks != nil) | Limited.when(p.cooling != nil || p.targets >= 0)
		t |= WantsBoon.when(slices.ContainsFunc(p.stocks, func(k stocking) bool { return k.stock.token == Boon }))
	}
	if a.Kind == Passive && a.triggers != 0 {
		t |= AnswersDamage.when(a.triggers&^(AboutToBeDamaged|AllyAboutToBeDamaged) == 0) | AnswersRoll.when(a.triggers&^(BeforeRoll|RollFails) == 0)
	}
	eachEffect(a.rules, func(one effect) {
		own := a.traitsOf(one)
		if t |= own; own&Spreads != 0 && a.area == nil {
			a.area = one
		}
	})
	a.Traits = t
}

func (a *Ability) traitsOf(one effect) Traits {
	hostile := func(to recipients) bool {
		return to.party == theTarget && (a.Aim == AtEnemy || a.Kind < Deed) || to.party == theAttacker || to.party == allEnemies || to.party == allOthers
	}
	group := func(to recipients) Traits {
		return Spreads.when(to.party > theAlly) | Splashes.when(to.party == allOthers)
	}
	switch k := one.(type) {
	case *damaging:
		return Harms.when(hostile(k.to)) | Costly.when(!hostile(k.to)) | group(k.to)
	case *striking:
		return Harms.when(k.by == itself) | Costly.when(k.by != itself)
	case *healing:
		return Mends.when(!hostile(k.to)) | Costly.when(hostile(k.to)) | group(k.to)
	case stabilising:
		return Mends
	case *applying:
		if hostile(k.to) {
			return Hinders | group(k.to)
		}
		return Helps | Costly.when(k.status.hasDrawback()) | group(k.to)
	case *zoning:
		return Hinders | Spreads | Splashes
	case *moving:
		return Hinders.when(hostile(k.who)) | Helps.when(!hostile(k.who)) | Costly
	case *spreading:
		return Spreads | Splashes.when(k.targets == 0)
	case boosting:
		return Helps | Costly.when(slices.ContainsFunc(k, (*modifier).lowers))
	case *stocking:
		gives := k.sign > 0 != (k.stock.token == Bane)
		return Hinders.when(hostile(k.to)) | Helps.when(!hostile(k.to) && gives) | Costly.when(!hostile(k.to) && !gives)
	case *restoring:
		return Restores
	case *removing:
		return Cures.when(!hostile(k.from)) | Hinders.when(hostile(k.from))
	case redirecting:
		return Helps | Costly.when(k.to.party == itself)
	case nested, *checking, *tabling:
		return 0
	}
	return Helps
}

// HealsOnlyItsTarget reports whether an ability does nothing but heal its target, perhaps after some checks.
func (a *Ability) HealsOnlyItsTarget() bool {
	only := a.Traits&Mends != 0
	eachEffect(a.rules, func(one effect) {
		heals, is := one.(*healing)
		_, checks := one.(*checking)
		only = only && (checks || is && heals.to.party == theTarget)
	})
	return only
}

// lowers reports whether a modifier may take something away.
func (m *modifier) lowers() bool {
	return m.amount.value < 0 || !m.amount.fixed() && strings.Contains(m.amount.text, "-") || m.flags&drawbacks != 0
}

const drawbacks = CannotAct | LosesTurn | CannotDodge | Prone | HalfSpeed | Disarmed | Held | Pinned | Fleeing

func (s *Status) hasDrawback() (has bool) {
	eachEffect(s.rules, func(one effect) {
		hurts, is := one.(*damaging)
		has = has || is && hurts.to.party == itself
	})
	return has || s.flags&drawbacks != 0 || slices.ContainsFunc(slices.Concat(s.constant, s.conditional), (*modifier).lowers)
}

// Afflicts reports whether anything compiled so far can leave a creature held, or hurting itself turn after turn.
func (c *Compiler) Afflicts() bool {
	return slices.ContainsFunc(c.fight.statuses, func(s *Status) bool { return s.flags&Held != 0 || s.triggers&TurnStart != 0 && s.hasDrawback() })
}

// caught are the others on whom an ability would fall, if it were aimed at the other party.
func (c *cause) caught(a *Ability) Set {
	e, f, target := c.e, c.self, c.other
	switch k := a.area.(type) {
	case *spreading:
		if f.Weapon == nil {
			return 0
		}
		outer := e.attack
		e.thought = Attack{Actor: f, Target: target, Weapon: f.Weapon, riders: noRiders}
		e.attack = &e.thought
		k.happen(c)
		e.attack = outer
		return e.thought.others | target.Bit
	case *zoning:
		// A size that is yet to be rolled is taken as small.
		side := int32(3)
		if k.side.fixed() {
			side = int32(max(k.side.value/FeetPerSquare, 1))
		}
		at := k.centre.of(c).Square
		corner := Square{at.X - (side-1)/2, at.Y - (side-1)/2}
		return e.inside(Area{corner, Square{corner.X + side - 1, corner.Y + side - 1}}, e.Present()&^f.Bit)
	case *damaging:
		return k.to.find(c) &^ f.Bit
	case *healing:
		return k.to.find(c) &^ f.Bit
	case *applying:
		return k.to.find(c) &^ f.Bit
	}
	return target.Bit &^ f.Bit
}
