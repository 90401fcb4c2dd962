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
	Attack int `key:"attack"`
	Damage int `key:"damage"`
	// Formula is its damage by the book's formula, where that differs from the book's list.
	Formula *int        `key:"formula"`
	Range   source.Word `key:"range"`
	// These say what its two checks roll and are against, and what it damages, where those are not the usual.
	Skill       source.Word `key:"skill"`
	Against     source.Word `key:"against"`
	DamageSkill source.Word `key:"damage_skill"`
	ResistedBy  source.Word `key:"resisted_by"`
	Harms       source.Word `key:"harms"`
	OnlyLiving  bool        `key:"only_living"`
	// Includes are abilities that come with it, and Coins its price, for a build to count.
	Includes    []*source.Node `key:"includes"`
	Coins       int            `key:"coins" range:"0,1000000"`
	Tags        []source.Word  `key:"tags"`
	Resistance  int            `key:"resistance"`
	Defence     int            `key:"defence"`
	Parry       *int           `key:"parry"`
	Encumbrance int            `key:"encumbrance" range:"0,10"`
	Rules       []*source.Node `key:"rules"`

	name source.Word
	kind gearKind
}

func (g gear) is(tag string) bool {
	return slices.ContainsFunc(g.Tags, func(t source.Word) bool { return t.Is(tag) })
}

// isBody reports whether a weapon is no thing in the hand.
func (g gear) isBody() bool {
	return g.is("unarmed") || g.is("natural") || g.is("spell") || g.is("social")
}

// isHeld reports whether there is a weapon, and it is a thing in the hand.
func (g gear) isHeld() bool { return g.name.Given() && !g.isBody() }

// maxBands is how many times its range a weapon reaches.
const maxBands = 6

func wear(c *rules.Compiler, text *source.Node, kind gearKind) gear {
	if rules.NoGear(text) {
		return gear{kind: kind}
	}
	slot := [...]string{weaponGear: "weapon", armourGear: "armour", shieldGear: "shield"}[kind]
	return readGear(c, c.FindGear(text, slot), kind)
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
	// No figure is taken and then ignored.
	struck, only, worn := []gearKind{weaponGear, shieldGear}, []gearKind{weaponGear}, []gearKind{armourGear, shieldGear}
	for key, kinds := range map[string][]gearKind{"attack": struck, "damage": struck, "formula": struck, "encumbrance": worn, "range": only,
		"skill": only, "against": only, "damage_skill": only, "resisted_by": only, "harms": only, "only_living": only} {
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
	built := &rules.Creature{Index: len(s.creatures)}
	s.creatures, g = append(s.creatures, creature{score: built.Base}), readGear(c, text, *g.Kind)
	s.arm(c, built, g)
	c.Learn(built, g.picks(c, nil))
}

// picks are the abilities that come with it.
func (g gear) picks(c *rules.Compiler, weapon *rules.Weapon) []rules.Pick {
	return append(rules.GearPick(g.name, g.Rules, weapon), weapon.Confine(c.IncludedPicks(g.Includes))...)
}

func (g gear) protect(built *rules.Creature) {
	built.Add(g.name.Text, g.Resistance, resistance)
	built.Add(g.name.Text, g.Defence, defence)
	if g.Parry != nil {
		built.Add(g.name.Text+" parrying", *g.Parry-g.Defence, parry)
	}
}
