// Package d20 plays the d20 game: a skill roll against a difficulty rating (DR), with criticals and Luck.
// Its book has no combat chapter, so the shape of an attack is an assumption, which reports state.
package d20

import (
	"embed"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed content
var content embed.FS

// Book is the d20 game.
var Book = rules.Book{Name: "d20", Content: content, Open: open}

type houseRules struct {
	TiesSucceed     bool     `key:"ties_succeed"`
	DownAtZero      bool     `key:"down_at_zero"`
	AttackCritical  doubling `key:"attack_critical" choices:"double-damage,double-dice,none"`
	AttackFumble    switched `key:"attack_fumble" choices:"lose-turn,none"`
	DefenceCritical switched `key:"defence_critical" choices:"free-attack,none"`
	DefenceFumble   switched `key:"defence_fumble" choices:"double-damage,none"`
}

type doubling int

const (
	doubleDamage doubling = iota
	doubleDice
	single
)

// switched is a house rule that is either its usual effect or none.
type switched int

const usual switched = 0

const (
	hp rules.Stat = iota
	psyche
)

const (
	strength = rules.FirstSystemStat + iota
	agility
	toughness
	presence
	knowledge
	damage
	armour
	toHitDR
	defenceRoll
	spellRoll
)

// basicDR is the difficulty of any roll that states none.
const basicDR = 12

var skills = map[string]rules.Stat{"strength": strength, "agility": agility, "toughness": toughness, "presence": presence, "knowledge": knowledge}

type system struct {
	houseRules
	creatures []creature
	fumbled   *rules.Status
}

func open(text *source.Node, problems *source.Problems) rules.System {
	s := &system{}
	source.Decode(text, &s.houseRules, problems)
	return s
}

// Terms implements rules.System.
func (s *system) Terms() *rules.Terms {
	terms := &rules.Terms{
		HouseRules: source.Differences(s.houseRules, houseRules{}),
		Assumptions: []string{"The d20 book has no combat chapter: initiative, one action a turn, the defence roll, " +
			"armour and what criticals do are Steelyard's assumptions."},
		Tracks: []string{"hp", "psyche"}, Vital: 1<<hp | 1<<psyche, Harder: "damage", Skills: skills, Routine: true,
		Stats: map[string][]rules.Stat{"hp": {hp}, "psyche": {psyche}, "attack-roll": {rules.AttackRoll}, "damage": {damage},
			"armour": {armour}, "to-hit-dr": {toHitDR}, "defence-roll": {defenceRoll}, "spell-roll": {spellRoll},
			"initiative": {rules.Initiative}, "roll": {rules.AnyRoll}, "actions": {rules.Actions}},
		Properties: map[string]rules.Property{
			"hp":     rules.Score(hp),
			"psyche": rules.Score(psyche),
			"max_hp": {Read: func(f *rules.Fighter) int { return f.Plain(hp) }},
			"luck":   {Read: func(f *rules.Fighter) int { return int(f.Counters[luck]) }},
			"spells": {Read: s.castingsLeft},
		},
	}
	for name, skill := range skills {
		terms.Stats[name], terms.Properties[name] = []rules.Stat{skill}, rules.Score(skill)
	}
	return terms
}
