package d20

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type block struct {
	rules.Block
	Skills struct {
		Strength  int `key:"strength,str"`
		Agility   int `key:"agility,agi"`
		Toughness int `key:"toughness"`
		Presence  int `key:"presence"`
		Knowledge int `key:"knowledge"`
	} `key:"skills"`
	HP      source.Word  `key:"hp,hit_points"`
	Psyche  int          `key:"psyche" range:"1,1000000"`
	Luck    int          `key:"luck" range:"0,1000"`
	ToHitDR int          `key:"to_hit_dr"`
	Defence defence      `key:"defence" choices:"best,dodge,block,none"`
	Weapon  *source.Node `key:"weapon"`
	Armour  source.Word  `key:"armour"`
}

type weaponText struct {
	About  string         `key:"about"`
	Damage source.Word    `key:"damage"`
	Ranged bool           `key:"ranged"`
	Rules  []*source.Node `key:"rules"`
}

type defence int

const (
	best defence = iota
	dodges
	blocks
	none
)

// creature is what the procedure needs beyond the sheet.
type creature struct {
	pc             bool
	defence        defence
	attackSkill    rules.Stat
	damage, armour *rules.Expr
}

// The counters of every creature.
const (
	luck = iota
	castings
)

// Build implements rules.System.
func (s *system) Build(c *rules.Compiler, built *rules.Creature, text *source.Node) {
	b := block{ToHitDR: basicDR}
	faults := c.Problems.Count()
	source.Decode(text, &b, c.Problems)
	if b.HP.Given() {
		built.Add("hp", c.Problems.Number(b.HP, 1, source.MaxNumber), hp)
	} else if c.Problems.Count() == faults && !c.Partial {
		c.Problems.Add(text.At, "%s needs `hp`", built.Name)
	}
	built.Reserve[hp] = int32(rules.Count(!s.DownAtZero))
	if built.Add("psyche", b.Psyche, psyche); b.Psyche == 0 {
		built.Vital = 1 << hp
	}
	built.Add("Strength", b.Skills.Strength, strength)
	built.Add("Agility", b.Skills.Agility, agility)
	built.Add("Toughness", b.Skills.Toughness, toughness)
	built.Add("Presence", b.Skills.Presence, presence)
	built.Add("Knowledge", b.Skills.Knowledge, knowledge)
	built.Add("to-hit DR", b.ToHitDR, toHitDR)
	built.Add("actions", 1, rules.Actions)
	built.NewCounter(b.Luck)
	if b.Luck > 0 {
		c.Terms().Situation = luckLeft
	}
	built.NewCounter(0)

	own := creature{pc: b.PC, defence: b.Defence, attackSkill: strength}
	picks := c.Describe(built, b.Block)
	if gear := c.Wielded(b.Weapon, picks); gear.Value != nil {
		var weapon weaponText
		weapon, own.damage = readWeapon(c, built, gear)
		built.Carry(&rules.Weapon{Name: gear.Name.Text, Ranged: weapon.Ranged, Reach: rules.Anywhere, Tags: c.Tags(nil, gear.Name.Text), Barred: rules.Disarmed})
		if weapon.Ranged {
			own.attackSkill = agility
		}
		picks = append(picks, rules.GearPick(gear.Name, weapon.Rules, nil)...)
	}
	if b.Armour.Given() {
		own.armour = c.Amount(built, b.Armour)
	}
	s.creatures = append(s.creatures, own)
	c.Learn(built, picks)
	if s.AttackFumble == usual {
		s.fumbled = c.Status(source.Word{Text: "fumbled"})
	}
}

// CheckGear implements rules.System.
func (s *system) CheckGear(c *rules.Compiler, gear source.Field) {
	built := &rules.Creature{}
	weapon, _ := readWeapon(c, built, gear)
	c.Learn(built, rules.GearPick(gear.Name, weapon.Rules, nil))
}

func readWeapon(c *rules.Compiler, built *rules.Creature, gear source.Field) (weapon weaponText, damage *rules.Expr) {
	faults := c.Problems.Count()
	if source.Decode(gear.Value, &weapon, c.Problems); weapon.Damage.Given() {
		damage = c.Amount(built, weapon.Damage)
	} else if c.Problems.Count() == faults {
		c.Problems.Add(gear.Name.At, "a weapon needs `damage`, as in {damage: d8}")
	}
	return weapon, damage
}
