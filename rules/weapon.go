package rules

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Weapon is a way to attack.
type Weapon struct {
	Name string
	// Index lets a System keep its own facts about the weapon in a slice.
	Index  int
	Track  Track
	Ranged bool
	// Reach is in squares. A melee weapon's grows with its wielder's Reach.
	Reach int
	Tags  *Tags
	// Barred are the flags under which it cannot be used.
	Barred Flags
}

// Armourer is a System in which some weapons need no carrying, such as a kick.
type Armourer interface {
	// Innate gives a creature such a weapon; it returns nil if the name is not one.
	Innate(c *Compiler, creature *Creature, name source.Word) *Weapon
}

// Carry adds to the creature's weapons. It attacks with the first that it can use, unless told otherwise.
func (c *Creature) Carry(w *Weapon) {
	if c.Weapons = append(c.Weapons, w); c.Weapon == nil {
		c.Weapon = w
	}
}

// Confine makes the passive and attack abilities among some picks work only while this weapon is in use.
func (w *Weapon) Confine(picks []Pick) []Pick {
	for i := range picks {
		if picks[i].text.Kind <= Rider {
			picks[i].wielding = w
		}
	}
	return picks
}

// WeaponOf finds a creature's weapon by name, or by `off-hand`; nil if it has no such weapon.
func (c *Compiler) WeaponOf(creature *Creature, name source.Word) *Weapon {
	if name.Is("off-hand") {
		return creature.OffHand
	}
	if i := slices.IndexFunc(creature.Weapons, func(w *Weapon) bool { return name.Is(w.Name) }); i >= 0 {
		return creature.Weapons[i]
	}
	if system, can := c.fight.System.(Armourer); can {
		return system.Innate(c, creature, name)
	}
	return nil
}

// IsWeapon reports whether some creature could have a weapon of that name.
func (c *Compiler) IsWeapon(name source.Word) bool {
	return name.Is("off-hand") || c.Catalog.Gear.Has(name.Text) ||
		slices.ContainsFunc(c.Catalog.Creatures.Mentions("skills"), func(skills *source.Node) bool { return skills.Get(name.Text) != nil })
}

// weapon compiles the name of a weapon in an ability. It reports false if the ability's owner has no such weapon.
func (s *scope) weapon(name source.Word) (*Weapon, bool) {
	switch name = s.word(name); {
	case !s.IsWeapon(name):
		s.Problems.Unknown("gear", name, s.Catalog.Gear.Names())
	case s.status != nil:
		s.Problems.Add(name.At, "a status may be on anybody, so it cannot name a weapon")
	case s.creature != nil:
		w := s.WeaponOf(s.creature, name)
		return w, w != nil
	}
	return nil, false
}

// postureFlags decide who can reach whom, so they are never conditional.
const postureFlags = Airborne | Grounded | Landed | Absent | Controlled | Disarmed | Held | Unloaded | Pinned | CannotAct | Prone

type posture struct {
	flags Flags
	reach int32
}

// repose follows a change in a fighter's posture.
func (e *Encounter) repose(f *Fighter) {
	f.Weapon = nil
	if i := slices.IndexFunc(f.Weapons, f.CanWield); i >= 0 {
		f.Weapon = f.Weapons[i]
	}
	e.aloft = e.aloft&^f.Bit | f.Bit*Set(Count(f.flags&(Airborne|Grounded|CannotAct|Prone|Held) == Airborne))
	e.absent = e.absent&^f.Bit | f.Bit*Set(Count(f.flags&Absent != 0))
	f.measureReach()
	if e.place(f, f.Square); e.Fight.controls {
		e.realign()
	}
}

// master is the one whom a fighter fights for: itself, unless it is controlled.
func (e *Encounter) master(f *Fighter) *Fighter {
	master := f
	for index := range ones(f.statuses) {
		if e.Fight.statuses[index].flags&Controlled != 0 {
			master = e.byIndex[f.slots[index].source]
		}
	}
	return master
}

// realign puts each fighter on the side of its master, though it still counts for its own at the end. A side
// spares those that it controls for as long as it has anybody else to fight.
func (e *Encounter) realign() {
	var serving [MaxCombatants]Set
	for f := range e.Each(e.everyone) {
		serving[e.master(f).Side] |= f.Bit
	}
	for f := range e.Each(e.everyone) {
		master := e.master(f)
		enemies := master.foes &^ f.Bit
		f.Allies = e.everyone &^ enemies &^ f.Bit
		if thralls := serving[master.Side] & e.Standing; enemies&e.Standing&^thralls != 0 {
			enemies &^= thralls
		}
		if enemies != f.Enemies {
			f.Enemies = enemies
			e.place(f, f.Square)
		}
	}
}

// CanWield reports whether nothing stops a fighter from using one of its weapons.
func (f *Fighter) CanWield(w *Weapon) bool { return w.Barred&f.flags == 0 }

// reaches reports whether a weapon in a fighter's hands reaches another who is some steps away.
func (e *Encounter) reaches(f *Fighter, w *Weapon, other *Fighter, steps int) bool {
	switch {
	case w == nil || (f.Bit|other.Bit)&e.absent != 0:
		return false
	case w.Ranged || w.Reach == Anywhere:
		return steps <= w.Reach
	}
	return steps <= w.Reach+f.extraReach && (e.aloft&other.Bit == 0 || e.aloft&f.Bit != 0)
}

// measureReach follows a change in a fighter's weapon or Reach.
func (f *Fighter) measureReach() {
	f.extraReach, f.farthest = max(int(f.stats[Reach]), 0)/FeetPerSquare, 1
	if f.Weapon != nil {
		f.farthest = max(f.Weapon.Reach+f.extraReach, 1)
	}
}

// Present are those that stand and can be affected.
func (e *Encounter) Present() Set { return e.Standing &^ e.absent }

// TargetsWith are the enemies that a fighter can attack with a weapon, or else with the range of one of some
// attack abilities. A nil weapon is the one in hand.
func (e *Encounter) TargetsWith(f *Fighter, w *Weapon, with Abilities) Set {
	targets := e.Targets(f)
	if w != nil && w != f.Weapon {
		targets = 0
		for other := range e.Each(f.Enemies & e.Standing) {
			targets |= other.Bit * Set(Count(f.CanWield(w) && e.reaches(f, w, other, f.Steps(other.Square))))
		}
	}
	if with&f.far&^f.barred == 0 || f.Weapon == nil || w != nil && !f.CanWield(w) {
		return targets
	}
	for other := range e.Each(f.Enemies & e.Present() &^ targets) {
		targets |= other.Bit * Set(Count(e.CanCarry(f, other, w, with&f.far)))
	}
	return targets
}
