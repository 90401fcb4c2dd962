package d20

import (
	"regexp"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type gearKind int

const (
	weaponGear gearKind = iota
	armourGear
	itemGear
)

// gearKinds has, for each kind, its name, how to speak of one, and the key of its amount.
var gearKinds = [...]struct{ name, one, amount string }{{"weapon", "a weapon", "damage"}, {"armour", "armour", "absorbs"}, {"item", "an item", ""}}

// gear is a weapon, armour, or an item that works by its rules alone.
type gear struct {
	About   string         `key:"about"`
	Kind    *gearKind      `key:"kind" choices:"weapon,armour,item"`
	Damage  source.Word    `key:"damage"`
	Ranged  bool           `key:"ranged"`
	Absorbs source.Word    `key:"absorbs"`
	Tags    []source.Word  `key:"tags"`
	Rules   []*source.Node `key:"rules"`

	name source.Word
	// amount is its damage, or what it absorbs.
	amount *rules.Expr
}

// anAmount tells dice and sums from the names of gear.
var anAmount = regexp.MustCompile(`^\s*(?:[-+\d]|[dD](?:[\d%]|F\b))|[.(]`)

// spelledOut turns a bare amount, as in `weapon: d6`, into the gear that it stands for.
func spelledOut(c *rules.Compiler, text *source.Node, kind gearKind) *source.Node {
	if rules.NoGear(text) || kind == itemGear || text.Kind != source.Scalar || c.Catalog.Gear.Has(text.Text) || !anAmount.MatchString(text.Text) {
		return text
	}
	return (*source.Node)(nil).With(source.Word{Text: gearKinds[kind].amount, At: text.At}, text)
}

func findGear(c *rules.Compiler, text *source.Node, kind gearKind) source.Field {
	if rules.NoGear(text) {
		return source.Field{}
	}
	return c.FindGear(spelledOut(c, text, kind), gearKinds[kind].name)
}

func readGear(c *rules.Compiler, built *rules.Creature, text source.Field, slot gearKind) gear {
	g, faults := gear{name: text.Name}, c.Problems.Count()
	if source.Decode(text.Value, &g, c.Problems); g.Kind != nil && *g.Kind != slot {
		c.Problems.Add(text.Name.At, "%s is %s, not %s", text.Name.Text, gearKinds[*g.Kind].one, gearKinds[slot].one)
		return g
	}
	// No key is taken and then ignored.
	for key, kind := range map[string]gearKind{"damage": weaponGear, "ranged": weaponGear, "tags": weaponGear, "absorbs": armourGear} {
		if value := text.Value.Get(key); value != nil && kind != slot {
			c.Problems.Add(value.At, "%s has no `%s`", gearKinds[slot].one, key)
		}
	}
	switch amount := [...]source.Word{g.Damage, g.Absorbs, {}}[slot]; {
	case amount.Given():
		g.amount = c.Amount(built, amount)
	case slot != itemGear && c.Problems.Count() == faults:
		c.Problems.Add(text.Name.At, "%s needs `%s`, as in {%[2]s: d8}", gearKinds[slot].one, gearKinds[slot].amount)
	}
	return g
}

// equip gives a creature its gear, and returns the abilities that come with it.
func (s *system) equip(c *rules.Compiler, built *rules.Creature, b *block, picks []rules.Pick) (gained []rules.Pick) {
	take := func(text source.Field, kind gearKind) {
		if text.Value != nil {
			gained = append(gained, s.take(c, built, text, kind)...)
		}
	}
	take(c.Wielded(spelledOut(c, b.Weapon, weaponGear), picks), weaponGear)
	inHand := len(built.Weapons)
	if take(findGear(c, b.OffHand, weaponGear), weaponGear); len(built.Weapons) > inHand {
		built.OffHand = built.Weapons[inHand]
	}
	for _, spare := range b.Spares {
		take(findGear(c, spare, weaponGear), weaponGear)
	}
	take(findGear(c, b.Armour, armourGear), armourGear)
	for _, item := range b.Items {
		take(findGear(c, item, itemGear), itemGear)
	}
	return gained
}

func (s *system) take(c *rules.Compiler, built *rules.Creature, text source.Field, kind gearKind) []rules.Pick {
	g := readGear(c, built, text, kind)
	var w *rules.Weapon
	switch kind {
	case weaponGear:
		w = &rules.Weapon{Name: g.name.Text, Index: len(s.weapons), Ranged: g.Ranged, Reach: rules.Anywhere, Tags: c.Tags(g.Tags, g.name.Text)}
		if !w.Tags.Is("natural") {
			w.Barred = rules.Disarmed
		}
		s.weapons = append(s.weapons, g.amount)
		built.Carry(w)
	case armourGear:
		s.creatures[built.Index].armour = g.amount
	}
	return rules.GearPick(g.name, g.Rules, w)
}

// CheckGear implements rules.System. Gear that states no kind is armour if it absorbs, and otherwise a weapon.
func (s *system) CheckGear(c *rules.Compiler, text source.Field) {
	var g gear
	source.Decode(text.Value, &g, &source.Problems{})
	kind := gearKind(rules.Count(g.Absorbs.Given()))
	if g.Kind != nil {
		kind = *g.Kind
	}
	built := &rules.Creature{Index: len(s.creatures)}
	s.creatures = append(s.creatures, creature{})
	c.Learn(built, s.take(c, built, text, kind))
}
