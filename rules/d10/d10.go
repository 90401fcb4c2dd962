// Package d10 plays StormRing/QuestCore: d10 checks against passive DCs, a separate damage check, and boons and banes.
package d10

import (
	"embed"
	"maps"
	"reflect"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed content
var content embed.FS

// Book is the d10 game.
var Book = rules.Book{Name: "d10", Content: content, Open: open,
	Creature: reflect.TypeFor[block](), Gear: reflect.TypeFor[gear](), HouseRules: reflect.TypeFor[houseRules]()}

type houseRules struct {
	dieRules

	WoundsLowerChecks bool `key:"wounds_lower_checks"`
	Surprise          bool `key:"surprise"`
	Bruises           bool `key:"bruises"`

	RidersNeedDamage bool `key:"riders_need_damage"`
	SpecialiseAlways bool `key:"specialise_always"`
	LeavingProvokes  bool `key:"leaving_provokes"`
	AutomaticFire    bool `key:"automatic_fire"`
	AnyAttackAbility bool `key:"any_attack_ability"`
	ReloadWith       int  `key:"reload_with" choices:"boon,advantage,either"`
	WeaponDamage     int  `key:"weapon_damage" choices:"list,formula"`

	buildRules
}

var defaults = houseRules{WoundsLowerChecks: true, Surprise: true, dieRules: bookDie}

type system struct {
	houseRules
	creatures []creature
	weapons   []weapon
	// rolls has the tags of each kind of roll.
	rolls      struct{ attack, damage, parry, initiative, passive, listening *rules.Tags }
	die        die
	prone      *rules.Status
	reloadable *rules.Tags
}

func open(text *source.Node, problems *source.Problems) rules.System {
	s := &system{houseRules: defaults}
	rolled := rules.ReadCheckDie(text, bookDie.Die, problems)
	s.dieRules = equivalent(rolled)
	source.Decode(text, &s.houseRules, problems)
	s.die = s.settle(rolled, text, problems)
	return s
}

// Terms implements rules.System.
func (s *system) Terms() *rules.Terms {
	terms := &rules.Terms{
		HouseRules: source.Differences(s.houseRules, defaults),
		Field:      true, Tokens: true, Vital: 1<<stamina | 1<<will, Harder: "damage-check",
		Flags: flagNames, Fateful: destroyed | cannotDie, Watched: armed, Routine: true, Revives: true, CriticalsByFace: true, Contested: 1 << charisma,
		LeavingProvokes: s.LeavingProvokes, Tags: slices.Concat(tags, slices.Collect(maps.Keys(specialities))),
		FreeAttacks: func(f *rules.Fighter) int { return max(f.Plain(dexterity)-s.wounds(f, dexterity), 1) },
		House: map[string]int{"riders_need_damage": rules.Count(s.RidersNeedDamage), "specialise_always": rules.Count(s.SpecialiseAlways),
			"automatic_fire": rules.Count(s.AutomaticFire), "reload_with_boon": rules.Count(s.ReloadWith != 1), "reload_with_advantage": rules.Count(s.ReloadWith != 0)},
		Stats: map[string][]rules.Stat{"attack-roll": {rules.AttackRoll}, "damage-check": {damageCheck}, "parry": {parry}, "roll": {rules.AnyRoll},
			"initiative": {rules.Initiative}, "speed": {rules.Speed}, "actions": {rules.Actions}, "reach": {rules.Reach}, "size": {size},
			"incoming-attack-roll": {incomingAttack}, "incoming-damage-check": {incomingDamage}, "reserve": {reserve}},
		Skills: map[string]rules.Stat{},
		Properties: map[string]rules.Property{
			"boon":             {Read: func(f *rules.Fighter) int { return rules.Count(f.Tokens&rules.Boon != 0) }},
			"bane":             {Read: func(f *rules.Fighter) int { return rules.Count(f.Tokens&rules.Bane != 0) }},
			"size":             rules.Score(size),
			"speed":            rules.Score(rules.Speed),
			"armoured":         {Fixed: func(c *rules.Creature) int { return rules.Count(s.creatures[c.Index].armoured) }},
			"equipped":         {Fixed: func(c *rules.Creature) int { return rules.Count(s.creatures[c.Index].equipped) }},
			"shielded":         {Fixed: func(c *rules.Creature) int { return rules.Count(s.creatures[c.Index].shielded) }},
			"heavily-armoured": {Fixed: func(c *rules.Creature) int { return rules.Count(s.creatures[c.Index].heavilyArmoured) }},
			"reloadable":       {Read: func(f *rules.Fighter) int { return rules.Count(f.HasUsed(s.reloadable.Bits())) }},
			"encumbrance":      {Fixed: func(c *rules.Creature) int { return s.creatures[c.Index].encumbrance }},
			"weight":           {Fixed: func(c *rules.Creature) int { return s.creatures[c.Index].weight }},
		},
		AttackWords: map[string]func(*rules.Encounter, *rules.Attack) int{"edge": s.edgeOfAttack},
		Subjects: map[string]func(*rules.Compiler, source.Word) rules.Property{"lore": s.lore, "proficient": s.proficient, "speciality": s.speciality,
			"of-body": among(bodily[:]...), "of-mind": among(intelligence, will, charisma, dexterity)},
		Tables: map[string]func(int) int{"lifting_capacity": liftingCapacity, "march_miles": milesFor},
	}
	for stat, skill := range skills {
		for _, name := range skill.names {
			terms.Skills[name], terms.Stats[name] = rules.Stat(stat), movedBy(rules.Stat(stat))
			terms.Properties[name] = rules.Property{WorkOut: func(e *rules.Encounter, f *rules.Fighter) int { return s.bonus(e, f, rules.Stat(stat)) }}
			terms.Properties[name+"-dc"] = rules.Property{WorkOut: func(e *rules.Encounter, f *rules.Fighter) int { return s.standingDC(e, f, rules.Stat(stat)) }}
			if stat < attributes {
				terms.Properties[name] = rules.Score(rules.Stat(stat))
				terms.Properties[name+"-wounds"] = rules.Property{Read: func(f *rules.Fighter) int { return int(f.Wounds[stat]) }}
			}
		}
		if stat < attributes {
			terms.Tracks = append(terms.Tracks, skill.names[0])
		}
	}
	return terms
}
