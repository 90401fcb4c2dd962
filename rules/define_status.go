package rules

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// statusText is a status as it is written, under `statuses` or inside an apply.
type statusText struct {
	Stacks   source.Word           `key:"stacks"`
	Tags     []source.Word         `key:"tags"`
	Counters source.Map[meterText] `key:"counters"`
	Modify   *source.Node          `key:"modify"`
	Grant    *source.Node          `key:"grant"`
	Rules    []*source.Node        `key:"rules"`
}

// statusDefinition is a status that has a name of its own.
type statusDefinition struct {
	About string `key:"about"`
	statusText
}

func (t statusText) given() bool { return t.Modify != nil || t.Grant != nil || t.Rules != nil }

// Status compiles the status of that name, for a System to apply as it likes.
func (c *Compiler) Status(name source.Word) *Status {
	status := c.namedStatus(name)
	c.fight.turnBound |= 1 << status.index
	return status
}

func (c *Compiler) namedStatus(name source.Word) *Status {
	if status := c.statuses[source.Key(name.Text)]; status != nil {
		return status
	}
	found := c.Catalog.Statuses.Resolve(name, c.Problems)
	if found.Value == nil {
		return &Status{}
	}
	var text statusDefinition
	source.Decode(found.Value, &text, c.Problems)
	s := scope{Compiler: c, why: found.Name.Text}
	return s.defineStatus(source.Key(name.Text), name.At, text.statusText)
}

func (s scope) defineStatus(key string, at source.Place, text statusText) *Status {
	status, known := s.statuses[key]
	if known || s.unreachable {
		// The text is read into a spare, for its faults and so that the parameters in it count as used.
		spare := &Status{}
		s.fillStatus(spare, text)
		return cmp.Or(status, spare)
	}
	status = s.register(key, s.why, at)
	status.again = func(c *Compiler) {
		later := s
		later.Compiler, later.ability = c, nil
		later.defineStatus(key, at, text)
	}
	s.fillStatus(status, text)
	return status
}

func (c *Compiler) register(key, name string, at source.Place) *Status {
	status := &Status{Name: name, index: len(c.fight.statuses) % MaxStatuses, maxStacks: 1}
	if c.statuses[key] = status; len(c.statuses) == MaxStatuses+1 {
		c.Problems.Add(at, "a fight can have %d different statuses at most", MaxStatuses)
	} else if len(c.statuses) <= MaxStatuses {
		c.fight.statuses = append(c.fight.statuses, status)
	}
	*c.statusesNamed(name) |= 1 << status.index
	return status
}

// marker is a status that does nothing but last.
func (c *Compiler) marker(name string, at source.Place) *Status {
	key := "marker: " + name
	if status := c.statuses[key]; status != nil {
		return status
	}
	status := c.register(key, name, at)
	status.credits = true
	return status
}

// statusOf compiles the status of an effect, which names one or describes its own.
func (s *scope) statusOf(name source.Word, own statusText, text source.Field) *Status {
	switch name = s.word(name); {
	case name.Given() && (own.given() || own.Stacks.Given()):
		s.Problems.Add(name.At, "name a status or describe one here, but not both")
	case own.given():
		return s.defineStatus(s.signature(text.Value.At), text.Name.At, own)
	case !s.required(name, "status", text):
	case s.unreachable:
		s.Catalog.Statuses.Resolve(name, s.Problems)
	default:
		return s.namedStatus(name)
	}
	return &Status{}
}

const maxStacks = 1000

func (s scope) fillStatus(status *Status, text statusText) {
	s.status, s.creature, s.when, s.allowed = status, nil, 0, seesTarget|seesAttacker|seesAttack
	s.checkMeters(text.Counters)
	status.Tags = s.tags(text.Tags)
	if status.maxStacks = 1; text.Stacks.Given() {
		status.maxStacks = s.number(text.Stacks, 1, maxStacks)
		s.fight.unclassed |= uint64(Count(status.Name != "")) << status.index
	}
	var standing []*modifier
	for _, field := range []source.Field{{Name: source.Word{Text: "modify"}, Value: text.Modify}, {Name: source.Word{Text: "grant"}, Value: text.Grant}} {
		standing = append(standing, s.modifiers(field, nil)...)
	}
	for _, m := range append(standing, s.rules(text.Rules, &status.ruleSet)...) {
		if !m.constant() {
			status.conditional = append(status.conditional, m)
			status.varies, status.maybe = status.varies|m.stats, status.maybe|m.flags
			continue
		}
		if status.flags |= m.flags; m.amount.value != 0 {
			status.constant = append(status.constant, m)
			status.changesHealth = status.changesHealth || m.stats&(1<<MaxTracks-1) != 0
		}
	}
	s.fight.controls = s.fight.controls || status.flags&Controlled != 0
	s.fight.unclassed |= uint64(Count(status.changesHealth)) << status.index
}

// namesStatus reports whether a name is that of a status, or of an ability that applies one of its own.
func (c *Compiler) namesStatus(name string) bool {
	if c.Catalog.Statuses.Has(name) {
		return true
	}
	ability := c.Catalog.Abilities.Resolve(source.Word{Text: name}, &source.Problems{})
	return ability.Value != nil && appliesItsOwn(ability.Value)
}

func appliesItsOwn(n *source.Node) bool {
	return slices.ContainsFunc(n.Items, appliesItsOwn) || slices.ContainsFunc(n.Fields, func(field source.Field) bool {
		nameless := func(apply *source.Node) bool { return apply.Kind == source.Mapping && apply.Get("status") == nil }
		return field.Name.Is("apply") && slices.ContainsFunc(field.Value.Entries(), nameless) || appliesItsOwn(field.Value)
	})
}

// helpful guesses whether a status is one to give to an ally.
func (s *Status) helpful() bool {
	gains := 0
	for _, m := range slices.Concat(s.constant, s.conditional) {
		if m.amount.pool != nil || m.amount.value > 0 {
			gains++
		} else if m.amount.value < 0 {
			return false
		}
	}
	for _, rule := range s.rules {
		for _, effect := range rule.effects {
			if _, heals := effect.(*healing); heals {
				gains++
			}
		}
	}
	return gains > 0
}
