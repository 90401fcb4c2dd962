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
	Skills     source.Map[skillText]     `key:"skills"`
	Equipment  *source.Node              `key:"equipment"`
	Strengths  source.Map[[]source.Word] `key:"strengths"`
	Weaknesses source.Map[[]source.Word] `key:"weaknesses"`
}

type skillText struct {
	Level  int         `key:"level" range:"1,1000"`
	Domain *int        `key:"domain" choices:"physical,magical,spiritual"`
	Device source.Word `key:"device"`
	Use    []use       `key:"use" choices:"attack,defend"`
}

type use int

const (
	attacking use = iota
	defending
)

var useNames = []string{"attack", "defend"}

type item struct {
	About  string         `key:"about"`
	Domain *int           `key:"domain" choices:"physical,magical,spiritual"`
	Device source.Word    `key:"device"`
	Bonus  int            `key:"bonus" range:"-1000,1000"`
	Rules  []*source.Node `key:"rules"`
	name   source.Word
}

// skill is one skill put to one use, with its equipment and traits added up.
type skill struct {
	name string
	// counter holds its level; it is -1 for the level 1 of having no skill.
	counter          int
	equipment, bonus int
	terms            []rules.Term
}

type creature struct {
	attack skill
	// defences lists, for each domain, the usable skills that defend in it; untrained is for when there is none.
	defences  [3][]skill
	untrained [3]skill
}

// Build implements rules.System.
func (s *system) Build(c *rules.Compiler, built *rules.Creature, text *source.Node) {
	var b block
	faults := c.Problems.Count()
	source.Decode(text, &b, c.Problems)
	built.Vital = 0
	built.Add("actions", 1, rules.Actions)
	for i, score := range []int{b.Attributes.Body, b.Attributes.Mind, b.Attributes.Will} {
		built.Add(attributes[i], score, rules.Stat(i))
		if built.Vital |= 1 << i; score == 0 && c.Problems.Count() == faults && !c.Partial {
			c.Problems.Add(text.At, "%s has no %s, so it would be out from the start; each attribute needs at least 1", built.Name, attributes[i])
		}
	}
	b.checkTraits(c.Problems)
	items, picks := readEquipment(c, b.Equipment), c.Describe(built, b.Block)
	for _, item := range items {
		picks = append(picks, rules.GearPick(item.name, item.Rules, nil)...)
	}
	var own creature
	for _, entry := range b.Skills {
		if entry.Value.Domain == nil {
			c.Problems.Add(entry.Name.At, "the skill %s needs a `domain`", entry.Name.Text)
			continue
		}
		own.train(c, built, &b, entry, items)
	}
	for domain := range own.untrained {
		own.untrained[domain] = b.withTraits(skill{name: "no skill", counter: -1}, domain, defending)
		if own.defences[domain] == nil {
			own.defences[domain] = []skill{own.untrained[domain]}
		}
	}
	s.creatures = append(s.creatures, own)
	c.Learn(built, picks)
	if s.Benefit == usual {
		s.stunned = c.Status(source.Word{Text: "stunned"})
	}
}

func (own *creature) train(c *rules.Compiler, built *rules.Creature, b *block, entry source.Named[skillText], items []item) {
	text, domain := entry.Value, *entry.Value.Domain
	known := skill{name: entry.Name.Text, counter: built.NewCounter(max(text.Level, 1))}
	if text.Device.Given() {
		devices := slices.DeleteFunc(slices.Clone(items), func(i item) bool { return !i.Device.Is(text.Device.Text) })
		if len(devices) == 0 {
			c.Problems.Warn(text.Device.At, "%s has no equipment that is a %s, so it cannot use %s", built.Name, text.Device.Text, known.name)
			return
		}
		best := slices.MaxFunc(devices, func(a, b item) int { return a.Bonus - b.Bonus })
		known.equipment, known.bonus, known.terms = best.Bonus, best.Bonus, []rules.Term{{Name: best.name.Text, Value: best.Bonus}}
	}
	if slices.Contains(text.Use, attacking) && built.Weapon == nil {
		own.attack = b.withTraits(known, domain, attacking)
		built.Carry(&rules.Weapon{Name: known.name, Track: rules.Track(domain), Reach: rules.Anywhere, Tags: c.Tags(nil, domains[domain])})
	}
	if slices.Contains(text.Use, defending) {
		own.defences[domain] = append(own.defences[domain], b.withTraits(known, domain, defending))
	}
}

// withTraits adds each Strength and Weakness all of whose tags fit the roll.
func (b *block) withTraits(k skill, domain int, use use) skill {
	k.terms = slices.Clone(k.terms)
	unfit := func(tag source.Word) bool {
		return !tag.Is(domains[domain]) && !tag.Is(useNames[use]) && !tag.Is(k.name)
	}
	for i, trait := range slices.Concat(b.Strengths, b.Weaknesses) {
		if !slices.ContainsFunc(trait.Value, unfit) {
			sign := 1 - 2*rules.Count(i >= len(b.Strengths))
			k.bonus += sign
			k.terms = append(k.terms, rules.Term{Name: trait.Name.Text, Value: sign})
		}
	}
	return k
}

func (b *block) checkTraits(problems *source.Problems) {
	tags := slices.Concat(domains, useNames)
	for _, entry := range b.Skills {
		tags = append(tags, entry.Name.Text)
	}
	for _, trait := range slices.Concat(b.Strengths, b.Weaknesses) {
		if len(trait.Value) == 0 {
			problems.Warn(trait.Name.At, "%s lists no tags, so it counts on every roll", trait.Name.Text)
		}
		for _, tag := range trait.Value {
			problems.Choose("tag", tag, tags...)
		}
	}
}

// readEquipment takes a mapping of names to descriptions, or a list of the names of gear.
func readEquipment(c *rules.Compiler, text *source.Node) (items []item) {
	if text != nil && text.Kind == source.Mapping {
		for _, field := range text.Fields {
			if field.Value.Kind == source.Empty {
				field.Value = &source.Node{Word: field.Name, Kind: source.Scalar}
			}
			items = append(items, readItem(c, source.Field{Name: field.Name, Value: c.Catalog.Gear.Inline(field.Value, c.Problems).Value}))
		}
		return items
	}
	for _, entry := range text.Entries() {
		items = append(items, readItem(c, c.Catalog.Gear.Inline(entry, c.Problems)))
	}
	return items
}

func readItem(c *rules.Compiler, gear source.Field) item {
	read := item{name: gear.Name}
	source.Decode(gear.Value, &read, c.Problems)
	return read
}

// CheckGear implements rules.System.
func (s *system) CheckGear(c *rules.Compiler, gear source.Field) {
	c.Learn(&rules.Creature{}, rules.GearPick(gear.Name, readItem(c, gear).Rules, nil))
}
