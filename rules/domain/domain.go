// Package domain plays the Body, Mind and Will game: a skill's die is multiplied by an attribute, and that same
// attribute is the creature's health.
package domain

import (
	"embed"
	"reflect"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed content
var content embed.FS

// Book is the domain game.
var Book = rules.Book{Name: "domain", Content: content, Open: open,
	Creature: reflect.TypeFor[block](), Gear: reflect.TypeFor[item](), HouseRules: reflect.TypeFor[houseRules]()}

type houseRules struct {
	WoundsLowerChecks bool `key:"wounds_lower_checks"`
	SkillGrowth       bool `key:"skill_growth"`
	Damage            int  `key:"damage" choices:"one,impact"`
	// Benefit and Cost are each the usual one, none, or the name of an ability.
	Benefit       string `key:"benefit"`
	Cost          string `key:"cost"`
	Parry         bool   `key:"parry"`
	ShortRest     int    `key:"short_rest" range:"0,10000"`
	StartingLevel int    `key:"starting_level" range:"3,100000"`
}

// byImpact is the second choice of the house rule damage.
const byImpact = 1

var defaults = houseRules{WoundsLowerChecks: true, SkillGrowth: true, Benefit: benefit.usual, Cost: cost.usual, Parry: true, ShortRest: 1, StartingLevel: 10}

// The attribute of each domain is the track, and the stat, with the same index.
var (
	domains    = []string{"physical", "magical", "spiritual"}
	attributes = []string{"body", "mind", "will"}
)

const domainCount = 3

const (
	challenge = rules.FirstSystemStat + iota
	impact
	// multipliers is the first of three stats, one for each domain.
	multipliers
)

func multiplier(domain rules.Track) rules.Stat { return multipliers + rules.Stat(domain) }

type system struct {
	houseRules
	// written are the house rules as the scenario has them.
	written   *source.Node
	creatures []creature
	// attacks has the skill of each weapon.
	attacks []skill
	// domainOf has the domain of each skill that a check can name, by its Stat.
	domainOf []rules.Track
	stunned  *rules.Status
	// recovery is the bit of the tag that makes a check a recovery action.
	recovery   uint64
	attackTags *rules.Tags
	domainTags [domainCount]*rules.Tags
}

func open(text *source.Node, problems *source.Problems) rules.System {
	s := &system{houseRules: defaults, written: text}
	source.Decode(text, &s.houseRules, problems)
	return s
}

// Terms implements rules.System.
func (s *system) Terms() *rules.Terms {
	terms := &rules.Terms{
		HouseRules:  source.Differences(s.houseRules, defaults),
		Assumptions: []string{"The domain book gives no turn order: a random order and one action a turn are Steelyard's assumptions."},
		Tracks:      attributes, Vital: 0b111, Harder: "multiplier", Tags: slices.Concat(domains, attributes, []string{"recovery"}),
		Stats: map[string][]rules.Stat{"attack-roll": {rules.AttackRoll}, "roll": {rules.AnyRoll}, "challenge": {challenge},
			"impact": {impact}, "initiative": {rules.Initiative}, "actions": {rules.Actions}},
		Skills:     map[string]rules.Stat{},
		Properties: map[string]rules.Property{"level": {Read: s.characterLevel}},
		Subjects:   map[string]func(*rules.Compiler, source.Word) rules.Property{"skill": s.skillLevel},
		AttackWords: map[string]func(*rules.Encounter, *rules.Attack) int{
			"benefit":       func(_ *rules.Encounter, a *rules.Attack) int { return rules.Count(a.Critical) },
			"cost":          func(_ *rules.Encounter, a *rules.Attack) int { return rules.Count(a.Fumble) },
			"counterattack": func(_ *rules.Encounter, a *rules.Attack) int { return rules.Count(a.Answer) },
		},
		Resources: s.resources(),
	}
	for i, name := range attributes {
		stat, own := rules.Stat(i), multiplier(rules.Track(i))
		terms.Stats[name], terms.Skills[name], terms.Properties[name] = []rules.Stat{stat}, stat, rules.Score(stat)
		terms.Properties[name+"-wounds"] = rules.Property{Read: func(f *rules.Fighter) int { return int(f.Wounds[i]) }}
		terms.Stats[domains[i]], terms.Stats["multiplier"] = []rules.Stat{own}, append(terms.Stats["multiplier"], own)
	}
	return terms
}
