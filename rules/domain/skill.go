package domain

import (
	"maps"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type skillText struct {
	Level  int           `key:"level" range:"1,1000"`
	Domain *int          `key:"domain" choices:"physical,magical,spiritual"`
	Device source.Word   `key:"device"`
	Use    []use         `key:"use" choices:"attack,defend,recover"`
	Tags   []source.Word `key:"tags"`
}

// use is what a skill is rolled for. Any skill can be rolled in a check.
type use int

const (
	attacking use = iota
	defending
	recovering
	checking
)

var useNames = []string{"attack", "defend", "recover", "check"}

// skill is one skill put to one use, with its equipment and traits added up.
type skill struct {
	// counter holds its level; it is -1 for the level 1 of having no skill.
	counter int
	// bonus is equipment, and the traits that always count. Those that depend on the moment are situational.
	bonus, equipment int
	situational      []trait
	// barred are the flags under which it cannot be used.
	barred rules.Flags
	domain rules.Track
	stat   rules.Stat
	// stuns and exposes are set on an attack that has the usual Benefit and the usual Cost.
	stuns, exposes bool
	name           string
	tags           *rules.Tags
	terms          []rules.Term
}

func (k *skill) level(f *rules.Fighter) int {
	if k.counter < 0 {
		return 1
	}
	return int(f.Counters[k.counter])
}

func (k *skill) usable(f *rules.Fighter) bool { return f.CanWield(&rules.Weapon{Barred: k.barred}) }

// bonuses is what the skill adds to a multiplier, in a roll by or against another.
func (k *skill) bonuses(e *rules.Encounter, f, other *rules.Fighter) int {
	if k.situational == nil {
		return k.bonus
	}
	return k.weigh(e, f, other)
}

func (k *skill) weigh(e *rules.Encounter, f, other *rules.Fighter) int {
	total := k.bonus
	for i := range k.situational {
		total += k.situational[i].value(e, f, other)
	}
	return total
}

// Prepare implements rules.Preparer: it lets a check name any skill that some creature has. The last definitions are
// the nearest to the scenario, so they settle the domain in which one who lacks a skill rolls it.
func (s *system) Prepare(c *rules.Compiler) {
	s.recovery, s.attackTags = c.Tag(source.Word{Text: "recovery"}), c.Tags(nil, "attack")
	for domain, name := range domains {
		s.domainOf, s.domainTags[domain] = append(s.domainOf, rules.Track(domain)), c.Tags(nil, name, attributes[domain])
	}
	named := c.Terms().Skills
	for _, skills := range slices.Backward(c.Catalog.Creatures.Mentions("skills")) {
		for _, field := range skills.Fields {
			key, written := source.Key(field.Name.Text), field.Value.Get("domain")
			if _, known := named[key]; known || written == nil || len(s.domainOf) > math.MaxUint8 {
				continue
			}
			named[key] = rules.Stat(len(s.domainOf))
			s.domainOf = append(s.domainOf, rules.Track(max(slices.IndexFunc(domains, written.Is), 0)))
		}
	}
}

// skillLevel compiles skill.NAME: the level of a skill of the rule's owner, or 0 if it cannot use one of that name.
func (s *system) skillLevel(c *rules.Compiler, name source.Word) rules.Property {
	named := c.Terms().Skills
	stat := named[source.Key(name.Text)]
	if stat < domainCount {
		c.Problems.Unknown("skill", name, slices.DeleteFunc(slices.Sorted(maps.Keys(named)), func(key string) bool { return named[key] < domainCount }))
	}
	return rules.Property{Read: func(f *rules.Fighter) int {
		if known := s.creatures[f.Creature.Index].find(stat); known != nil {
			return known.rolled.level(f)
		}
		return 0
	}}
}
