package domain

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type block struct {
	rules.Block
	Attributes struct {
		Body int `key:"body" range:"0,10000"`
		Mind int `key:"mind" range:"0,10000"`
		Will int `key:"will" range:"0,10000"`
	} `key:"attributes"`
	Skills     source.Map[skillText] `key:"skills"`
	Equipment  *source.Node          `key:"equipment"`
	Strengths  source.Map[traitText] `key:"strengths"`
	Weaknesses source.Map[traitText] `key:"weaknesses"`
	// Bonuses and Penalties are circumstances: they count as traits do, but are no part of the build.
	Bonuses   source.Map[traitText] `key:"bonuses"`
	Penalties source.Map[traitText] `key:"penalties"`
	Benefit   source.Word           `key:"benefit"`
	Cost      source.Word           `key:"cost"`

	Class    string       `key:"class"`
	Level    *int         `key:"level" range:"3,100000"`
	XP       int          `key:"xp" range:"0,1000000"`
	LevelUp  *int         `key:"level_up" choices:"body,mind,will,strength,none"`
	Treasure *source.Node `key:"treasure"`
	// Rewards are the bonuses of the items that the story has given it.
	Rewards []int `key:"rewards" range:"0,1000"`
}

func (b *block) scores() []int { return []int{b.Attributes.Body, b.Attributes.Mind, b.Attributes.Will} }

// creature is what the procedure needs beyond the sheet.
type creature struct {
	defences, recoveries [domainCount]repertoire
	// untrained is for a check of an attribute.
	untrained [domainCount]skill
	known     []knownSkill
	career
}

// repertoire is the skills that serve one use in one domain; untrained is for when none of them can be used.
type repertoire struct {
	skills    []skill
	untrained skill
	// steady is the skills, or else the untrained one; it is nil if any of them has a situational trait.
	steady []skill
}

func (r *repertoire) settle() {
	if r.steady = r.skills; r.skills == nil {
		r.steady = []skill{r.untrained}
	}
	if slices.ContainsFunc(r.steady, func(k skill) bool { return k.situational != nil }) {
		r.steady = nil
	}
}

// knownSkill is a skill that a creature has the device for, as a check rolls it and as it opposes one.
type knownSkill struct {
	rolled   skill
	opposing [1]skill
	start    int
	uses     []use
	weapon   *rules.Weapon
}

func (own *creature) find(stat rules.Stat) *knownSkill {
	for i := range own.known {
		if known := &own.known[i]; known.rolled.stat == stat && stat >= domainCount {
			return known
		}
	}
	return nil
}

// Build implements rules.System.
func (s *system) Build(c *rules.Compiler, built *rules.Creature, text *source.Node) {
	var b block
	faults := c.Problems.Count()
	source.Decode(text, &b, c.Problems)
	built.Add("actions", 1, rules.Actions)
	for i, score := range b.scores() {
		if built.Add(attributes[i], score, rules.Stat(i)); score == 0 && c.Problems.Count() == faults && !c.Partial {
			c.Problems.Add(text.At, "%s has no %s, so it would be out from the start; each attribute needs at least 1", built.Name, attributes[i])
		}
	}
	items := readItems(c, b.Equipment)
	b.warnOfIdleGear(c, built, items)
	picks := append(c.Describe(built, b.Block), gearPicks(items)...)
	stuns, picks := s.choose(c, benefit, b.Benefit, picks)
	exposes, picks := s.choose(c, cost, b.Cost, picks)
	var own creature
	for _, entry := range b.Skills {
		known, usable := s.train(c, built, entry, items)
		if !usable {
			continue
		}
		known.rolled.stuns, known.rolled.exposes = stuns, exposes
		if own.known = append(own.known, known); slices.Contains(known.uses, recovering) {
			picks = include(c, picks, source.Word{Text: "recover-" + attributes[known.rolled.domain], At: entry.Name.At})
		}
	}
	// Learning an ability may build a creature that it summons, which has to come later in the list.
	s.creatures = append(s.creatures, creature{})
	c.Learn(built, picks)
	s.practise(&own, b.readTraits(c, built))
	if stuns {
		s.stunned = c.Status(source.Word{Text: "stunned"})
	}
	own.career = b.career(c, built)
	s.creatures[built.Index] = own
	s.audit(built, &b, text, append(items, readItems(c, b.Treasure)...))
}

// train gives a creature a skill, if it has the device for it. Each skill that attacks is a weapon.
func (s *system) train(c *rules.Compiler, built *rules.Creature, entry source.Named[skillText], items []item) (known knownSkill, usable bool) {
	text, name := entry.Value, entry.Name.Text
	if text.Domain == nil {
		c.Problems.Add(entry.Name.At, "the skill %s needs a `domain`", name)
		return known, false
	}
	k, tags := skill{name: name, domain: rules.Track(*text.Domain), stat: rules.Stat(*text.Domain)}, []string{domains[*text.Domain], attributes[*text.Domain]}
	if stat := c.Terms().Skills[source.Key(name)]; stat >= domainCount {
		k.stat = stat
	}
	if text.Device.Given() {
		best, found := device(items, text.Device)
		if !found {
			c.Problems.Warn(text.Device.At, "%s has no equipment that is a %s, so it cannot use %s", built.Name, text.Device.Text, name)
			return known, false
		}
		k.equipment, k.bonus, k.terms = best.Bonus, best.Bonus, []rules.Term{{Name: best.name.Text, Value: best.Bonus}}
		k.barred, tags = rules.Disarmed, append(tags, best.name.Text)
	}
	known.start, known.uses = max(text.Level, 1), text.Use
	k.counter, k.tags = built.NewCounter(known.start), c.Tags(text.Tags, tags...)
	if known.rolled = k; slices.Contains(text.Use, attacking) {
		known.weapon = &rules.Weapon{Name: name, Index: len(s.attacks), Track: k.domain, Reach: rules.Anywhere, Tags: k.tags, Barred: k.barred}
		s.attacks = append(s.attacks, k)
		built.Carry(known.weapon)
	}
	return known, true
}

// practise puts each of a creature's skills to each of its uses, with the traits that bear on that.
func (s *system) practise(own *creature, traits []trait) {
	for domain := range rules.Track(domainCount) {
		none := skill{name: "no skill", counter: -1, domain: domain, stat: rules.Stat(domain), tags: s.domainTags[domain]}
		own.untrained[domain] = none.with(traits, checking)
		own.defences[domain].untrained, own.recoveries[domain].untrained = none.with(traits, defending), none.with(traits, recovering)
	}
	for i := range own.known {
		known := &own.known[i]
		k := known.rolled
		known.rolled, known.opposing[0] = k.with(traits, checking), k.with(traits, defending)
		if known.weapon != nil {
			s.attacks[known.weapon.Index] = k.with(traits, attacking)
		}
		parries := known.weapon != nil && k.barred != 0
		if slices.Contains(known.uses, defending) && (s.Parry || !parries) {
			own.defences[k.domain].skills = append(own.defences[k.domain].skills, known.opposing[0])
		}
		if slices.Contains(known.uses, recovering) {
			own.recoveries[k.domain].skills = append(own.recoveries[k.domain].skills, k.with(traits, recovering))
		}
	}
	for domain := range own.defences {
		own.defences[domain].settle()
	}
}
