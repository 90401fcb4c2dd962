package d10

import (
	"cmp"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type block struct {
	rules.Block
	purse
	Level      *int `key:"level" range:"0,1000"`
	Weight     int  `key:"weight" range:"1,1000000"`
	Attributes struct {
		Str  int `key:"str,strength"`
		Sta  int `key:"sta,stamina" range:"-3,1000000"`
		Agi  int `key:"agi,agility"`
		Dex  int `key:"dex,dexterity"`
		Int  int `key:"int,intelligence"`
		Will int `key:"will" range:"-3,1000000"`
		Cha  int `key:"cha,charisma"`
	} `key:"attributes"`
	Proficient []source.Word  `key:"proficient"`
	Lores      []source.Word  `key:"lores"`
	Weapon     *source.Node   `key:"weapon"`
	OffHand    *source.Node   `key:"off_hand"`
	Spares     []*source.Node `key:"spare_weapons"`
	Armour     *source.Node   `key:"armour"`
	Shield     *source.Node   `key:"shield"`
}

// creature is what the procedure needs beyond the sheet.
type creature struct {
	trained                                       []rules.Stat
	lores                                         []string
	armoured, heavilyArmoured, shielded, equipped bool
	encumbrance, weight                           int
	// score is an attribute with all that changes it for good, even while its abilities are still being learnt.
	score func(rules.Stat) int
	// pack is the first of the counters that it has as a member of a party.
	pack, level, xp int
}

const (
	proficiency = 2
	speed       = 20
	// usualWeight is in pounds.
	usualWeight = 150
	// outAt and deadAt are scores of Stamina or Will.
	outAt, deadAt = -4, -10
	// bruises is the counter of every creature.
	bruises = 0
)

func (b *block) scores() [attributes]int {
	a := b.Attributes
	return [...]int{stamina: a.Sta, will: a.Will, charisma: a.Cha, strength: a.Str, agility: a.Agi, dexterity: a.Dex, intelligence: a.Int}
}

// Build implements rules.System.
func (s *system) Build(c *rules.Compiler, built *rules.Creature, text *source.Node) {
	var b block
	source.Decode(text, &b, c.Problems)
	for attribute, score := range b.scores() {
		built.Add(title(rules.Stat(attribute)), score, movedBy(rules.Stat(attribute))...)
	}
	built.Add("actions", 2, rules.Actions)
	built.Add("speed", speed, rules.Speed)
	built.NewCounter(0)
	b.Abilities = b.entries(c)
	picks := c.Describe(built, b.Block)
	if s.AnyAttackAbility {
		picks = append(picks, c.IncludedPicks([]*source.Node{named("untrained-attacks", text.At)})...)
	}
	if built.Tags.Is("construct") || built.Tags.Is("elemental") {
		built.Grant(unliving)
	}
	s.prepare(c)
	s.creatures = append(s.creatures, creature{weight: cmp.Or(b.Weight, usualWeight)})
	own := &s.creatures[built.Index]
	own.level, own.xp = s.standing(&b, text)
	own.train(c, built, b.Proficient, picks)
	c.Learn(built, append(picks, s.equip(c, built, &b, picks)...))
	for attribute := range attributes {
		built.Reserve[attribute] = int32(built.Base(reserve) - outAt)
	}
	s.audit(c, built, &b, text, picks)
	if min(built.Base(stamina), built.Base(will))+int(built.Reserve[stamina]) <= 0 {
		c.Problems.Add(text.At, "with its abilities, the Stamina or Will of %s is so low that it would be out from the start", built.Name)
	}
}

// prepare compiles what the procedure itself uses.
func (s *system) prepare(c *rules.Compiler) {
	if s.prone != nil {
		return
	}
	c.Terms().Resources = s.resources()
	s.reloadable = c.Tags(nil, "attack", "spell-attack", "speciality")
	s.prone = c.Status(source.Word{Text: "prone"})
	s.rolls.attack, s.rolls.damage, s.rolls.parry = c.Tags(nil, "attack"), c.Tags(nil, "damage"), c.Tags(nil, "parry")
	s.rolls.initiative, s.rolls.passive, s.rolls.listening = c.Tags(nil, "initiative"), c.Tags(nil, "passive"), c.Tags(nil, "listening")
}

func title(stat rules.Stat) string {
	name := strings.ReplaceAll(skills[stat].names[0], "-", " ")
	return strings.ToUpper(name[:1]) + name[1:]
}
