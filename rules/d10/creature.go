package d10

import (
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type block struct {
	rules.Block
	Attributes struct {
		Str  int `key:"str,strength"`
		Sta  int `key:"sta,stamina" range:"-3,1000000"`
		Agi  int `key:"agi,agility"`
		Dex  int `key:"dex,dexterity"`
		Int  int `key:"int,intelligence"`
		Will int `key:"will" range:"-3,1000000"`
		Cha  int `key:"cha,charisma"`
	} `key:"attributes"`
	Proficient []source.Word `key:"proficient"`
	Weapon     *source.Node  `key:"weapon"`
	Armour     *source.Node  `key:"armour"`
	Shield     *source.Node  `key:"shield"`
}

// creature is what the procedure needs beyond the sheet.
type creature struct {
	attackSkill, damageSkill rules.Stat
	weapon                   gear
	armoured, canParry       bool
	encumbrance              int
}

const (
	proficiency = 2
	speed       = 20
	// outAt and deadAt are scores of Stamina or Will.
	outAt, deadAt = -4, -10
	// bruises is the counter of every creature.
	bruises = 0
)

// Build implements rules.System.
func (s *system) Build(c *rules.Compiler, built *rules.Creature, text *source.Node) {
	var b block
	source.Decode(text, &b, c.Problems)
	a := b.Attributes
	for attribute, score := range [...]int{stamina: a.Sta, will: a.Will, charisma: a.Cha, strength: a.Str, agility: a.Agi, dexterity: a.Dex, intelligence: a.Int} {
		built.Add(title(rules.Stat(attribute)), score, movedBy(rules.Stat(attribute))...)
		built.Reserve[attribute] = -outAt
	}
	built.Add("actions", 2, rules.Actions)
	built.Add("speed", speed, rules.Speed)
	built.NewCounter(0)
	built.Plays = b.Strategy
	train(c, built, b.Proficient)

	picks := c.Picks(b.Abilities)
	wielded := c.Wielded(b.Weapon, picks)
	if wielded.Value == nil {
		wielded = c.Catalog.Gear.Resolve(source.Word{Text: "unarmed"}, c.Problems)
	}
	weapon, armour, shield := readGear(c, wielded, weaponGear), wear(c, b.Armour, armourGear), wear(c, b.Shield, shieldGear)
	own := arm(built, weapon)
	if built.Weapon.Ranged {
		c.Terms().Situation = s.shot
	}
	own.armoured = armour.name.Given()
	own.canParry = own.canParry || shield.name.Given()
	own.encumbrance = max(armour.Encumbrance+max(shield.Encumbrance, weapon.Encumbrance)-rules.Count(a.Str > 0), 0)
	if own.encumbrance >= 2 {
		built.Add("heavily encumbered", -1, movedBy(agility)...)
	}
	for _, item := range []gear{weapon, armour, shield} {
		// A shield that is both wielded and carried is one shield.
		if item.name == weapon.name && item.kind == shieldGear && shield.name.Is(weapon.name.Text) {
			continue
		}
		item.protect(built)
		picks = append(picks, rules.GearPick(item.name, item.Rules)...)
	}
	s.creatures = append(s.creatures, own)
	c.Learn(built, picks)
	s.prone = c.Status(source.Word{Text: "prone"})
}

func title(stat rules.Stat) string {
	name := strings.ReplaceAll(skills[stat].names[0], "-", " ")
	return strings.ToUpper(name[:1]) + name[1:]
}

func train(c *rules.Compiler, built *rules.Creature, names []source.Word) {
	var trained []int
	for _, name := range names {
		known := skills[attackMelee : language+1]
		i := slices.IndexFunc(known, func(k skill) bool { return slices.ContainsFunc(k.names, name.Is) })
		switch {
		case i < 0:
			var all []string
			for _, skill := range known {
				all = append(all, skill.names...)
			}
			c.Problems.Unknown("skill", name, all)
		case slices.Contains(trained, i):
			c.Problems.Add(name.At, "%s is listed twice; proficiency counts once", name.Text)
		default:
			trained = append(trained, i)
			built.Add("proficient", proficiency, attackMelee+rules.Stat(i))
		}
	}
}
