package d10

import "github.com/steelyard-sim/steelyard/rules"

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
)

var flagNames = map[string]rules.Flags{
	"advantage": advantage, "disadvantage": disadvantage,
	"attack-advantage": attackAdvantage, "attack-disadvantage": attackDisadvantage,
	"defence-advantage": defenceAdvantage, "defence-disadvantage": defenceDisadvantage,
	"armed": armed, "parry-ready": parryReady, "prone": rules.Prone, "half-speed": rules.HalfSpeed,
}
