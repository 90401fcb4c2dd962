// Package d20 plays the d20 game: a skill roll against a difficulty rating (DR), with criticals and Luck.
// Its book has no combat chapter, so the shape of an attack is an assumption, which reports state.
package d20

import (
	"embed"
	"reflect"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed content
var content embed.FS

// Book is the d20 game.
var Book = rules.Book{Name: "d20", Content: content, Open: open,
	Creature: reflect.TypeFor[block](), Gear: reflect.TypeFor[gear](), HouseRules: reflect.TypeFor[houseRules]()}

type houseRules struct {
	dieRules

	TiesSucceed     bool     `key:"ties_succeed"`
	DownAtZero      bool     `key:"down_at_zero"`
	AttackCritical  doubling `key:"attack_critical" choices:"double-damage,double-dice,none"`
	AttackFumble    switched `key:"attack_fumble" choices:"lose-turn,none"`
	DefenceCritical switched `key:"defence_critical" choices:"free-attack,none"`
	DefenceFumble   switched `key:"defence_fumble" choices:"double-damage,none"`
	SurvivalChance  int      `key:"survival_chance" range:"0,100"`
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
	dailySpells
	criticalRange
	fumbleRange
	criticalDamage
	// Each of these is the highest result that Luck may reroll.
	luckOnDamage
	luckOnHealing
	luckOnArmour
	// noStat is a stat that nothing can modify, so it is always 0.
	noStat
)

const (
	// keepsLuck spends none on rerolls. Under safeLuck, a reroll that fails is no worse than any failure.
	keepsLuck = rules.FirstSystemFlag << iota
	safeLuck
)

// basicDR is the difficulty of any roll that states none.
const basicDR = 12

type system struct {
	houseRules
	die       die
	creatures []creature
	// weapons has the damage of each, and replaced the common skill behind each name of a class skill.
	weapons  []*rules.Expr
	replaced []rules.Stat
	// rolls has the tags of each kind of roll.
	rolls   struct{ melee, ranged, dodge, block, initiative *rules.Tags }
	fumbled *rules.Status
}

func open(text *source.Node, problems *source.Problems) rules.System {
	rolled := rules.ReadCheckDie(text, bookDie.Die, problems)
	s := &system{houseRules: houseRules{dieRules: equivalent(rolled)}}
	source.Decode(text, &s.houseRules, problems)
	s.die = s.settle(rolled, text, problems)
	return s
}

// Terms implements rules.System.
func (s *system) Terms() *rules.Terms {
	terms := &rules.Terms{
		HouseRules: source.Differences(s.houseRules, houseRules{dieRules: bookDie}),
		Assumptions: []string{"The d20 book has no combat chapter: initiative, one action a turn, the defence roll, " +
			"armour and what criticals do are Steelyard's assumptions."},
		Tracks: []string{"hp", "psyche"}, Vital: 1<<hp | 1<<psyche, Pools: true, Harder: "damage", Routine: true,
		Skills: map[string]rules.Stat{}, Steady: []rules.Stat{dailySpells}, RollsAgain: rollsAgain, Resources: s.resources(),
		Tags:     []string{"melee", "ranged", "defence", "dodge", "block", "natural", "animal", "mindless"},
		Flags:    map[string]rules.Flags{"keeps-luck": keepsLuck, "safe-luck": safeLuck},
		Counters: map[string]int{"luck": luck, "spells": castings},
		Stats: map[string][]rules.Stat{"hp": {hp}, "psyche": {psyche}, "attack-roll": {rules.AttackRoll}, "damage": {damage},
			"armour": {armour}, "to-hit-dr": {toHitDR}, "defence-roll": {defenceRoll}, "spell-roll": {spellRoll},
			"initiative": {rules.Initiative}, "roll": {rules.AnyRoll}, "actions": {rules.Actions}, "spells": {dailySpells},
			"critical-range": {criticalRange}, "fumble-range": {fumbleRange}, "critical-damage": {criticalDamage},
			"luck-on-damage": {luckOnDamage}, "luck-on-healing": {luckOnHealing}, "luck-on-armour": {luckOnArmour}},
		Properties: map[string]rules.Property{
			"hp":         rules.Score(hp),
			"psyche":     rules.Score(psyche),
			"max_hp":     {Read: func(f *rules.Fighter) int { return f.Plain(hp) }},
			"max_psyche": {Read: func(f *rules.Fighter) int { return f.Plain(psyche) }},
			"luck":       {Read: luckHeld},
			"spells":     {Read: s.Castings},
			"pc":         {Fixed: func(c *rules.Creature) int { return rules.Count(c.PC) }},
		},
	}
	for i, name := range skillNames {
		skill := strength + rules.Stat(i)
		terms.Skills[name], terms.Stats[name] = skill, []rules.Stat{skill}
		terms.Properties[name] = rules.Property{Read: func(f *rules.Fighter) int { return s.of(f).skills[i].bound(f.Plain(skill)) }}
	}
	return terms
}
