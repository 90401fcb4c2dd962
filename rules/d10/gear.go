package d10

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type gearKind int

const (
	weaponGear gearKind = iota
	armourGear
	shieldGear
)

var gearKinds = []string{"a weapon", "armour", "a shield"}

// gear is a weapon, armour or a shield.
type gear struct {
	About string    `key:"about"`
	Kind  *gearKind `key:"kind" choices:"weapon,armour,shield"`
	// Attack and Damage modify the checks of an attack made with it.
	Attack      int            `key:"attack"`
	Damage      int            `key:"damage"`
	Range       int            `key:"range" range:"5,100000"`
	Tags        []source.Word  `key:"tags"`
	Resistance  int            `key:"resistance"`
	Defence     int            `key:"defence"`
	Parry       *int           `key:"parry"`
	Encumbrance int            `key:"encumbrance" range:"0,10"`
	Rules       []*source.Node `key:"rules"`

	name source.Word
	kind gearKind
	tags uint64
}

var weaponTags = []string{"light", "medium", "heavy", "bladed", "club", "hafted", "large", "piercing",
	"unarmed", "hand", "kick", "natural", "bow", "thrown", "grenade", "gun", "power", "improvised"}

func (g gear) is(tag string) bool { return g.tags>>slices.Index(weaponTags, tag)&1 != 0 }

// maxBands is how many times its range a weapon reaches.
const maxBands = 6

func wear(c *rules.Compiler, text *source.Node, kind gearKind) gear {
	if text == nil || text.Kind == source.Empty || text.Is("none") {
		return gear{kind: kind}
	}
	found := c.Catalog.Gear.Inline(text, c.Problems)
	if text.Kind != source.Scalar {
		found.Name.Text = [...]string{armourGear: "armour", shieldGear: "shield"}[kind]
	}
	found.Name.At = text.At
	return readGear(c, found, kind)
}

func readGear(c *rules.Compiler, text source.Field, slot gearKind) gear {
	g := gear{name: text.Name, kind: slot}
	source.Decode(text.Value, &g, c.Problems)
	if g.Kind != nil {
		g.kind = *g.Kind
	}
	if g.kind != slot && (g.kind != shieldGear || slot != weaponGear) {
		c.Problems.Add(text.Name.At, "%s is %s, not %s", text.Name.Text, gearKinds[g.kind], gearKinds[slot])
	}
	for _, tag := range g.Tags {
		if i := c.Problems.Choose("kind of weapon", tag, weaponTags...); i >= 0 {
			g.tags |= 1 << i
		}
	}
	// No figure is taken and then ignored.
	for key, kinds := range map[string][]gearKind{"attack": {weaponGear, shieldGear}, "damage": {weaponGear, shieldGear},
		"range": {weaponGear}, "tags": {weaponGear, shieldGear}, "encumbrance": {armourGear, shieldGear}} {
		if value := text.Value.Get(key); value != nil && !slices.Contains(kinds, g.kind) {
			c.Problems.Add(value.At, "%s has no %s", gearKinds[g.kind], key)
		}
	}
	return g
}

// CheckGear implements rules.System.
func (s *system) CheckGear(c *rules.Compiler, text source.Field) {
	var g gear
	source.Decode(text.Value, &g, c.Problems)
	if g.Kind == nil {
		c.Problems.Add(text.Name.At, "%s needs a `kind`: weapon, armour or shield", text.Name.Text)
		return
	}
	s.creatures = append(s.creatures, creature{})
	c.Learn(&rules.Creature{}, rules.GearPick(text.Name, readGear(c, text, *g.Kind).Rules))
}

func (g gear) protect(built *rules.Creature) {
	built.Add(g.name.Text, g.Resistance, resistance)
	built.Add(g.name.Text, g.Defence, defence)
	if g.Parry != nil {
		built.Add(g.name.Text+" parrying", *g.Parry-g.Defence, parry)
	}
}

// arm puts a weapon in the creature's hand.
func arm(built *rules.Creature, weapon gear) creature {
	own := creature{weapon: weapon, attackSkill: attackMelee, damageSkill: meleeDamage}
	built.Weapon = &rules.Weapon{Name: weapon.name.Text, Reach: 1, Tags: weapon.tags}
	if weapon.Range > 0 {
		built.Weapon.Ranged, built.Weapon.Reach = true, maxBands*weapon.Range/rules.FeetPerSquare
		own.attackSkill, own.damageSkill = attackRanged, missileDamage
		if weapon.is("thrown") {
			own.damageSkill = throwDamage
		}
	}
	if weapon.is("improvised") {
		built.Add("improvised", -2, rules.AttackRoll, damageCheck)
	}
	built.Add(weapon.name.Text, weapon.Attack, rules.AttackRoll)
	built.Add(weapon.name.Text, weapon.Damage, damageCheck)
	if !weapon.is("hand") {
		built.Grant(armed)
	}
	own.canParry = weapon.Range == 0 && !weapon.is("unarmed") && !weapon.is("natural")
	return own
}
