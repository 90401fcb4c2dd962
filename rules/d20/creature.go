package d20

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type block struct {
	rules.Block
	Skills      skillsText                 `key:"skills"`
	DRs         skillsText                 `key:"drs"`
	Caps        skillsText                 `key:"class_caps"`
	ClassSkills source.Map[classSkillText] `key:"class_skills"`
	HP          source.Word                `key:"hp,hit_points"`
	Psyche      int                        `key:"psyche" range:"1,1000000"`
	Luck        int                        `key:"luck" range:"0,1000"`
	ToHitDR     int                        `key:"to_hit_dr"`
	Defence     defence                    `key:"defence" choices:"best,dodge,block,none"`
	Weapon      *source.Node               `key:"weapon"`
	OffHand     *source.Node               `key:"off_hand"`
	Spares      []*source.Node             `key:"spare_weapons"`
	Armour      *source.Node               `key:"armour"`
	Items       []*source.Node             `key:"items"`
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
	defence     defence
	armour      *rules.Expr
	skills      [len(skillNames)]rating
	classSkills []classSkill
	// ignorant is set if it has no Knowledge.
	ignorant bool
	// luck and castings are what a day starts with. extraSpells is the part of castings that its abilities give.
	luck, castings, extraSpells int
}

func (s *system) of(f *rules.Fighter) *creature { return &s.creatures[f.Creature.Index] }

// The counters of every creature, which hold what it has left.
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
	built.Add("to-hit DR", b.ToHitDR, toHitDR)
	built.Add("actions", 1, rules.Actions)
	if built.NewCounter(b.Luck); b.Luck > 0 {
		c.Terms().Situation = luckLeft
	}
	built.NewCounter(0)

	picks := c.Describe(built, b.Block)
	numbers := statBlock{skills: b.Skills.read(c.Problems), drs: b.DRs.read(c.Problems), caps: b.Caps.read(c.Problems), text: text}
	s.creatures = append(s.creatures, creature{defence: b.Defence, luck: b.Luck, skills: numbers.rate(built), classSkills: readClassSkills(c, &b),
		ignorant: isBeast(built) && !numbers.knows().Given()})
	c.Learn(built, append(picks, s.equip(c, built, &b, picks)...))

	// A summoning among its abilities may have compiled other creatures, and so moved this one.
	own := &s.creatures[built.Index]
	own.castings, own.extraSpells = source.MaxNumber, built.Base(dailySpells)
	if b.PC {
		own.castings = own.skills[presence-strength].bound(built.Base(presence)) + baseSpells + own.extraSpells
	}
	built.StartCounter(castings, own.castings)
	own.audit(built, numbers)
	if b.HP.Given() && (built.Base(hp)+int(built.Reserve[hp]) <= 0 || hasPsyche(built) && built.Base(psyche) <= 0) {
		c.Problems.Add(text.At, "with its abilities, the HP or Psyche of %s is so low that it would be out from the start", built.Name)
	}
	s.prepareRolls(c)
}

// statBlock is what a stat block says of each common skill.
type statBlock struct {
	skills, drs, caps [len(skillNames)]stated
	text              *source.Node
}

// rate puts the skills on the sheet. A stated DR is already net of the skill, so it takes the skill's place.
func (b statBlock) rate(built *rules.Creature) (ratings [len(skillNames)]rating) {
	for i, why := range skillTitles {
		score := b.skills[i].value
		if dr := b.drs[i]; dr.Given() {
			score, why = basicDR-dr.value, fmt.Sprintf("%s (stated DR %d)", why, dr.value)
		}
		built.Add(why, score, strength+rules.Stat(i))
		ratings[i] = rate(score, built.PC)
	}
	return ratings
}

// prepareRolls compiles what the procedure itself uses.
func (s *system) prepareRolls(c *rules.Compiler) {
	if s.rolls.melee != nil {
		return
	}
	s.rolls.melee, s.rolls.ranged = c.Tags(nil, "attack", "melee"), c.Tags(nil, "attack", "ranged")
	s.rolls.dodge, s.rolls.block = c.Tags(nil, "defence", "dodge"), c.Tags(nil, "defence", "block")
	s.rolls.initiative = c.Tags(nil, "initiative")
	if s.AttackFumble == usual {
		s.fumbled = c.Status(source.Word{Text: "fumbled"})
	}
}
