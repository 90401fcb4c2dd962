package d10

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// The attributes, which are also the tracks.
const (
	stamina rules.Stat = iota
	will
	charisma
	strength
	agility
	dexterity
	intelligence
	attributes = iota
)

// The skills. On a sheet each includes its attribute, unwounded.
const (
	attackMelee = rules.FirstSystemStat + iota
	attackRanged
	defence
	meleeDamage
	mentalResistance
	missileDamage
	resistance
	throwDamage
	willPower
	mysticPower
	mysticArts
	divinePower
	concentration
	craft
	endurance
	knowledge
	manipulation
	manoeuvrability
	mobility
	personality
	perception
	stealth
	language

	// damageCheck adds to any damage check, and parry to Defence when it is rolled.
	damageCheck
	parry
	// These two add to the attack and damage checks made against the creature.
	incomingAttack
	incomingDamage
	size
	// reserve is how much further than -4 its Stamina and Will can sink.
	reserve
	// noStat is a stat that nothing can modify, so it is always 0.
	noStat
)

type skill struct {
	attribute rules.Stat
	names     []string
}

func of(attribute rules.Stat, names ...string) skill { return skill{attribute, names} }

// skills is indexed by stat, and counts an attribute as a skill of itself.
var skills = [64]skill{
	stamina:          of(stamina, "stamina", "sta"),
	will:             of(will, "will"),
	charisma:         of(charisma, "charisma", "cha"),
	strength:         of(strength, "strength", "str"),
	agility:          of(agility, "agility", "agi"),
	dexterity:        of(dexterity, "dexterity", "dex"),
	intelligence:     of(intelligence, "intelligence", "int"),
	attackMelee:      of(agility, "attack-melee"),
	attackRanged:     of(dexterity, "attack-ranged"),
	defence:          of(agility, "defence"),
	meleeDamage:      of(strength, "melee-damage"),
	mentalResistance: of(will, "mental-resistance", "will-resistance", "will-defence"),
	missileDamage:    of(dexterity, "missile-damage"),
	resistance:       of(stamina, "resistance", "damage-resistance"),
	throwDamage:      of(strength, "throw-damage"),
	willPower:        of(will, "will-power"),
	mysticPower:      of(will, "mystic-power"),
	mysticArts:       of(intelligence, "mystic-arts"),
	divinePower:      of(will, "divine-power"),
	concentration:    of(will, "concentration"),
	craft:            of(intelligence, "craft"),
	endurance:        of(stamina, "endurance"),
	knowledge:        of(intelligence, "knowledge"),
	manipulation:     of(dexterity, "manipulation"),
	manoeuvrability:  of(agility, "manoeuvrability"),
	mobility:         of(agility, "mobility"),
	personality:      of(charisma, "personality"),
	perception:       of(will, "perception"),
	stealth:          of(agility, "stealth"),
	language:         of(intelligence, "speak-foreign-language"),
}

// movedBy lists a stat and, if it is an attribute, the skills that rest on it.
func movedBy(stat rules.Stat) []rules.Stat {
	stats := []rules.Stat{stat}
	for skill := attackMelee; skill <= language; skill++ {
		if skills[skill].attribute == stat {
			stats = append(stats, skill)
		}
	}
	return stats
}

// The flags. Each kind of advantage is followed by its disadvantage, as Boon is by Bane.
const (
	advantage = rules.FirstSystemFlag << iota
	disadvantage
	attackAdvantage
	attackDisadvantage
	defenceAdvantage
	defenceDisadvantage
	armed
	parryReady
	canParry
	blind
	unseen
	// againstMind and againstResistance change what an attack check is made against.
	againstMind
	againstResistance
	// noBoon keeps attackers from spending a boon.
	noBoon
	rollTwice
	doubleWounds
	unliving
	// One that is destroyed is dead as soon as it is out.
	destroyed
	cannotDie
	// paidFor marks an attack whose ammunition is already spent.
	paidFor
)

var flagNames = map[string]rules.Flags{
	"advantage": advantage, "disadvantage": disadvantage,
	"attack-advantage": attackAdvantage, "attack-disadvantage": attackDisadvantage,
	"defence-advantage": defenceAdvantage, "defence-disadvantage": defenceDisadvantage,
	"armed": armed, "parry-ready": parryReady, "can-parry": canParry, "prone": rules.Prone, "half-speed": rules.HalfSpeed,
	"blind": blind, "unseen": unseen, "against-mind": againstMind, "against-resistance": againstResistance, "no-boon": noBoon,
	"roll-twice": rollTwice, "double-wounds": doubleWounds, "unliving": unliving, "destroyed-when-out": destroyed, "cannot-die": cannotDie,
	"airborne": rules.Airborne, "grounded": rules.Grounded, "held": rules.Held, "pinned": rules.Pinned, "unloaded": rules.Unloaded, "hampered": rules.Hampered,
	"must-move": rules.MustMove, "landed": rules.Landed, "one-move": rules.OneMove, "ranged": rules.Ranged, "paid-for": paidFor,
}

// tags are those that the procedure gives or reads, and the kinds of damage that the book names.
var tags = []string{"light", "medium", "heavy", "hand", "kick", "natural", "power", "improvised", "pistol", "automatic", "social",
	"attack", "damage", "parry", "initiative", "passive", "listening", "animal", "construct", "elemental",
	"fire", "acid", "cold", "holy", "unholy", "silver", "poison", "fear", "sunlight"}

// skillNamed finds a skill or an attribute.
func skillNamed(name source.Word) (rules.Stat, bool) {
	i := slices.IndexFunc(skills[:], func(k skill) bool { return slices.ContainsFunc(k.names, name.Is) })
	return rules.Stat(max(i, 0)), i >= 0
}

func skillNames() (all []string) {
	for _, skill := range skills[attackMelee:] {
		all = append(all, skill.names...)
	}
	return all
}
