// Package domain plays the Body, Mind and Will game: a skill's die is multiplied by an attribute, and that same
// attribute is the creature's health.
package domain

import (
	"embed"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed content
var content embed.FS

// Book is the domain game.
var Book = rules.Book{Name: "domain", Content: content, Open: open}

type houseRules struct {
	WoundsLowerChecks bool   `key:"wounds_lower_checks"`
	SkillGrowth       bool   `key:"skill_growth"`
	Damage            choice `key:"damage" choices:"one,impact"`
	Benefit           choice `key:"benefit" choices:"stun,none"`
	Cost              choice `key:"cost" choices:"counterattack,none"`
}

// choice is a house rule with two settings, of which the first is usual.
type choice int

const usual choice = 0

var defaults = houseRules{WoundsLowerChecks: true, SkillGrowth: true}

// The attribute of each domain is the track, and the stat, with the same index.
var (
	domains    = []string{"physical", "magical", "spiritual"}
	attributes = []string{"body", "mind", "will"}
)

const (
	multiplier = rules.FirstSystemStat + iota
	challenge
	impact
)

type system struct {
	houseRules
	creatures []creature
	stunned   *rules.Status
}

func open(text *source.Node, problems *source.Problems) rules.System {
	s := &system{houseRules: defaults}
	source.Decode(text, &s.houseRules, problems)
	return s
}

// Terms implements rules.System.
func (s *system) Terms() *rules.Terms {
	terms := &rules.Terms{
		HouseRules:  source.Differences(s.houseRules, defaults),
		Assumptions: []string{"The domain book gives no turn order: a random order and one action a turn are Steelyard's assumptions."},
		Tracks:      attributes, Vital: 0b111, Harder: "multiplier", Tags: domains,
		Stats: map[string][]rules.Stat{"attack-roll": {rules.AttackRoll}, "multiplier": {multiplier}, "challenge": {challenge},
			"roll": {rules.AnyRoll}, "impact": {impact}, "initiative": {rules.Initiative}, "actions": {rules.Actions}},
		Skills: map[string]rules.Stat{}, Properties: map[string]rules.Property{},
		AttackWords: map[string]func(*rules.Encounter, *rules.Attack) int{
			"benefit": func(_ *rules.Encounter, a *rules.Attack) int { return rules.Count(a.Critical) },
			"cost":    func(_ *rules.Encounter, a *rules.Attack) int { return rules.Count(a.Fumble) },
		},
	}
	for i, name := range attributes {
		stat := rules.Stat(i)
		terms.Stats[name], terms.Skills[name], terms.Properties[name] = []rules.Stat{stat}, stat, rules.Score(stat)
	}
	return terms
}
