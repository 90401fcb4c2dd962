package d10

import (
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// weapon is what the procedure needs of a way to attack.
type weapon struct {
	skill, against, damageSkill, resistedBy rules.Stat
	attack, damage                          int
	// feet is its range, or 0.
	feet       int
	onlyLiving bool
}

// improvised is the penalty on both checks of a weapon that was not made as one.
const improvised = -2

func named(name string, at source.Place) *source.Node {
	return &source.Node{Word: source.Word{Text: name, At: at}, Kind: source.Scalar}
}

// equip gives a creature its gear, and returns the abilities that come with it.
func (s *system) equip(c *rules.Compiler, built *rules.Creature, b *block, picks []rules.Pick) []rules.Pick {
	own := &s.creatures[built.Index]
	wielded := c.Wielded(b.Weapon, picks)
	if wielded.Value == nil {
		wielded = c.Catalog.Gear.Resolve(source.Word{Text: append(slices.Clone(own.lores), "unarmed")[0]}, c.Problems)
	}
	main, offHand := readGear(c, wielded, weaponGear), wear(c, b.OffHand, weaponGear)
	armour, shield := wear(c, b.Armour, armourGear), wear(c, b.Shield, shieldGear)
	carried := []gear{main, offHand}
	for _, spare := range b.Spares {
		carried = append(carried, wear(c, spare, weaponGear))
	}
	// Whatever else is taken from it, it has the weapon that an ability gives it, and its hands.
	if inborn := c.Wielded(nil, picks); inborn.Value != nil && !slices.ContainsFunc(carried, func(g gear) bool { return g.name.Is(inborn.Name.Text) }) {
		carried = append(carried, readGear(c, inborn, weaponGear))
	}
	gained := s.carry(c, built, carried)
	c.WeaponOf(built, source.Word{Text: "unarmed"})

	// What is in the hands protects; but a shield that is both wielded and carried is one shield.
	bulk := shield.Encumbrance
	own.armoured, own.shielded, own.heavilyArmoured = armour.name.Given(), shield.name.Given(), armour.Encumbrance >= 2
	for _, item := range carried[:2] {
		if item.kind != shieldGear || !shield.name.Is(item.name.Text) {
			item.protect(built)
		}
		own.shielded, bulk = own.shielded || item.kind == shieldGear, max(bulk, item.Encumbrance)
	}
	for _, item := range []gear{armour, shield} {
		item.protect(built)
		gained = append(gained, item.picks(c, nil)...)
	}
	own.equipped = own.equipped || own.armoured || own.shielded
	all := slices.Concat(picks, gained)
	if own.encumbrance = max(armour.Encumbrance+bulk-rules.Count(c.Foresee(built, all)(strength) > 0), 0); own.encumbrance >= 2 {
		built.Add("heavily encumbered", -1, movedBy(agility)...)
	}
	own.score = c.Foresee(built, all)
	if !main.is("hand") && !main.is("social") || offHand.isHeld() {
		built.Grant(armed)
	}
	// Drawing a weapon is free, so a spare one will do.
	if own.shielded || slices.ContainsFunc(carried, func(g gear) bool { return g.isHeld() && !g.Range.Given() }) {
		built.Grant(canParry)
	}
	return gained
}

// carry gives a creature its weapons, of which the second is for the off hand and may be missing.
// It returns the abilities that come with them.
func (s *system) carry(c *rules.Compiler, built *rules.Creature, weapons []gear) (gained []rules.Pick) {
	own := &s.creatures[built.Index]
	var unsupplied []*rules.Weapon
	for i, item := range weapons {
		if i > 0 && !item.name.Given() {
			continue
		}
		w := s.arm(c, built, item)
		parts := item.picks(c, w)
		if gained = append(gained, parts...); i == 1 {
			built.OffHand = w
		}
		if !slices.ContainsFunc(parts, isSupply) {
			unsupplied = append(unsupplied, w)
		}
		own.equipped = own.equipped || !item.isBody()
	}
	// A gun that runs out of its own bullets leaves a spare bow usable.
	for _, w := range unsupplied {
		if slices.ContainsFunc(gained, isSupply) {
			w.Barred &^= rules.Unloaded
		}
	}
	return gained
}

func isSupply(p rules.Pick) bool { return p.Is("supply") }

// Innate implements rules.Armourer.
func (s *system) Innate(c *rules.Compiler, built *rules.Creature, name source.Word) *rules.Weapon {
	if !c.Catalog.Gear.Has(name.Text) {
		return nil
	}
	found := c.Catalog.Gear.Resolve(name, c.Problems)
	found.Name.At = name.At
	g := readGear(c, found, weaponGear)
	if lore := source.Key(name.Text); !g.isBody() || g.is("natural") ||
		strings.HasSuffix(lore, "-lore") && !slices.Contains(s.creatures[built.Index].lores, lore) {
		return nil
	}
	return s.arm(c, built, g)
}

// arm adds to a creature's weapons.
func (s *system) arm(c *rules.Compiler, built *rules.Creature, g gear) *rules.Weapon {
	w := &rules.Weapon{Name: g.name.Text, Index: len(s.weapons), Reach: 1, Tags: c.Tags(g.Tags, g.name.Text)}
	facts := weapon{skill: attackMelee, against: defence, damageSkill: meleeDamage, resistedBy: resistance, onlyLiving: g.OnlyLiving}
	if facts.attack, facts.damage = g.Attack, g.Damage; s.WeaponDamage == 1 && g.Formula != nil {
		facts.damage = *g.Formula
	}
	if g.is("improvised") {
		facts.attack, facts.damage = facts.attack+improvised, facts.damage+improvised
	}
	if g.Range.Is("any") {
		w.Reach = rules.Anywhere
	} else if g.Range.Given() {
		facts.feet, facts.skill, facts.damageSkill = c.Problems.Number(g.Range, rules.FeetPerSquare, 100_000), attackRanged, missileDamage
		if w.Ranged, w.Reach = true, maxBands*facts.feet/rules.FeetPerSquare; g.is("thrown") {
			facts.damageSkill = throwDamage
		}
		c.Terms().Situation = s.shot
	}
	harms := stamina
	for stat, name := range map[*rules.Stat]source.Word{&facts.skill: g.Skill, &facts.against: g.Against, &facts.damageSkill: g.DamageSkill,
		&facts.resistedBy: g.ResistedBy, &harms: g.Harms} {
		if skill, known := skillNamed(name); known && (stat != &harms || skill < attributes) {
			*stat = skill
		} else if name.Given() {
			c.Problems.Unknown("skill or attribute", name, append(skillNames(), c.Terms().Tracks...))
		}
	}
	w.Track, w.Barred = rules.Track(harms), g.barred()
	s.warnOfUntrained(c, built, g, facts)
	s.weapons = append(s.weapons, facts)
	built.Carry(w)
	return w
}

// barred are the flags under which a weapon cannot be used. In a grapple there is room for a knife or a pistol.
func (g gear) barred() (flags rules.Flags) {
	if !g.is("social") {
		flags = rules.Pinned
	}
	if !g.isBody() {
		flags |= rules.Disarmed
	}
	if (!g.isBody() || g.is("spell")) && (!g.is("light") || !g.is("piercing")) && !g.is("pistol") {
		flags |= rules.Held
	}
	if g.Range.Given() && !g.isBody() {
		flags |= rules.Unloaded
	}
	return flags
}

func (s *system) warnOfUntrained(c *rules.Compiler, built *rules.Creature, g gear, facts weapon) {
	own, key := &s.creatures[built.Index], source.Key(g.name.Text)
	if _, lore := specialities[key]; lore && g.is("spell") && !slices.Contains(own.lores, key) {
		c.Problems.Warn(g.name.At, "%s attacks with %s, but does not list it under `lores`", built.Name, g.name.Text)
	}
	if facts.skill == mysticArts && !slices.Contains(own.trained, mysticArts) && len(own.lores) == 0 {
		c.Problems.Warn(g.name.At, "attacking with %s needs proficiency in mystic-arts, which %s does not have", g.name.Text, built.Name)
	}
}
