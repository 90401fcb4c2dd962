package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// This file has the names by which a condition sizes up the fight as a whole.

// sizings follow self. and target., unless the scenario has a status, a counter or a tag of the same name.
var sizings = map[string]func(f *Fighter) int{
	"hurt":     func(f *Fighter) int { return Count(f.Hurt()) },
	"bloodied": bloodied,
	"threat":   func(f *Fighter) int { return f.Threat },
}

// unhurt is a fighter's health with no wounds, on the tracks that its enemies attack.
func (f *Fighter) unhurt() int {
	least := maxValue
	for track := range ones(f.threatened) {
		least = min(least, f.HealthOn(Track(track))+int(f.Wounds[track]))
	}
	return least
}

// bloodied is 1 for a fighter with half its health or less on some track that can put it out.
func bloodied(f *Fighter) int {
	if !f.scarred {
		return Count(f.Wounds[0] > 0 && f.HealthOn(0) <= int(f.Wounds[0]))
	}
	for track := range ones(f.Vital) {
		if f.Wounds[track] > 0 && f.HealthOn(Track(track)) <= int(f.Wounds[track]) {
			return 1
		}
	}
	return 0
}

// Hurt reports whether a fighter carries any damage.
func (f *Fighter) Hurt() bool { return f.Wounds[0] > 0 || f.scarred && f.AllWounds() > 0 }

func inReach(c *cause) int { return c.e.Targets(c.self).Count() }

func nearestEnemy(c *cause) int {
	enemies := c.self.Enemies & c.e.Present()
	if enemies == 0 {
		return Countless
	}
	return c.self.Steps(c.e.Nearest(c.self, enemies).Square) * FeetPerSquare
}

// total compiles allies.NAME or enemies.NAME: the sum of target.NAME over those that stand.
func (s *scope) total(allies bool, word source.Word) *Expr {
	side := func(f *Fighter) Set {
		if allies {
			return f.Allies
		}
		return f.Enemies
	}
	if word.Is("down") {
		return reads(func(c *cause) (down int) {
			for f := range c.e.Each(side(c.self) &^ c.e.Standing) {
				down += Count(f.Fate != Away)
			}
			return down
		})
	}
	each := s.property(theTarget, word)
	return reads(func(c *cause) (sum int) {
		other := c.other
		for c.other = range c.e.Each(side(c.self) & c.e.Standing) {
			sum = bound(sum + each.of(c))
		}
		c.other = other
		return sum
	})
}

// caughtWord compiles caught.allies or caught.enemies: how many of them the ability in question would fall on.
func (s *scope) caughtWord(subject, word source.Word) *Expr {
	ability, allies := s.ability, s.Problems.Choose("name", word, "enemies", "allies") == 1
	switch {
	case ability == nil && s.creature == nil && s.status == nil:
		return reads(func(*cause) int { return 0 })
	case ability == nil || ability.Kind == Passive || s.status != nil || s.when != 0:
		s.Problems.Add(subject.At, "caught is for the hint of an attack ability, action or spell, or for a line of a script that names one")
		return constant(0)
	}
	return &Expr{needs: needsOther, eval: func(c *cause) int {
		caught := c.caught(ability)
		if allies {
			return (caught &^ c.self.Enemies).Count()
		}
		return (caught & c.self.Enemies).Count()
	}}
}

// hitChance compiles hit_chance, which is of a plain attack on the other party as the two start the fight.
func (s *scope) hitChance() *Expr {
	s.Gauge()
	return &Expr{needs: needsOther, eval: func(c *cause) int {
		if chances := c.self.hitChance; c.other.Creature.Index < len(chances) {
			return chances[c.other.Creature.Index]
		}
		return 0
	}}
}
