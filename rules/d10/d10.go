// Package d10 plays StormRing/QuestCore: d10 checks against passive DCs, a separate damage check, and boons and banes.
package d10

import (
	"embed"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed content
var content embed.FS

// Book is the d10 game.
var Book = rules.Book{Name: "d10", Content: content, Open: open}

type houseRules struct {
	WoundsLowerChecks bool `key:"wounds_lower_checks"`
	BoonOn            int  `key:"boon_on" range:"0,10"`
	BaneOn            int  `key:"bane_on" range:"0,10"`
	Surprise          bool `key:"surprise"`
	Bruises           bool `key:"bruises"`
}

var defaults = houseRules{WoundsLowerChecks: true, BoonOn: 7, BaneOn: 4, Surprise: true}

type system struct {
	houseRules
	creatures []creature
	// tokens are what each face earns.
	tokens [sides + 1]rules.Tokens
	prone  *rules.Status
}

func open(text *source.Node, problems *source.Problems) rules.System {
	s := &system{houseRules: defaults}
	source.Decode(text, &s.houseRules, problems)
	// A house rule of 0 lands on a face that never shows.
	s.tokens[s.BoonOn] |= rules.Boon
	s.tokens[s.BaneOn] |= rules.Bane
	return s
}

// Terms implements rules.System.
func (s *system) Terms() *rules.Terms {
	terms := &rules.Terms{
		HouseRules: source.Differences(s.houseRules, defaults),
		Field:      true, Tokens: true, Vital: 1<<stamina | 1<<will, Harder: "damage-check",
		Flags: flagNames, Watched: armed, Routine: true, WeaponTags: weaponTags, BasicActions: []string{"defend", "parry"},
		Stats: map[string][]rules.Stat{"attack-roll": {rules.AttackRoll}, "damage-check": {damageCheck}, "parry": {parry},
			"initiative": {rules.Initiative}, "speed": {rules.Speed}, "actions": {rules.Actions}},
		Skills: map[string]rules.Stat{},
		Properties: map[string]rules.Property{
			"boon":        {Read: func(f *rules.Fighter) int { return rules.Count(f.Tokens&rules.Boon != 0) }},
			"bane":        {Read: func(f *rules.Fighter) int { return rules.Count(f.Tokens&rules.Bane != 0) }},
			"armoured":    {Fixed: func(c *rules.Creature) int { return rules.Count(s.creatures[c.Index].armoured) }},
			"encumbrance": {Fixed: func(c *rules.Creature) int { return s.creatures[c.Index].encumbrance }},
			"can_parry":   {Fixed: func(c *rules.Creature) int { return rules.Count(s.creatures[c.Index].canParry) }},
		},
		AttackWords: map[string]func(*rules.Encounter, *rules.Attack) int{"edge": s.edgeOfAttack},
	}
	for stat, skill := range skills {
		for _, name := range skill.names {
			terms.Skills[name], terms.Stats[name] = rules.Stat(stat), movedBy(rules.Stat(stat))
			if stat < attributes {
				terms.Properties[name] = rules.Score(rules.Stat(stat))
			}
		}
		if stat < attributes {
			terms.Tracks = append(terms.Tracks, skill.names[0])
		}
	}
	return terms
}
