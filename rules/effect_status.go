package rules

import (
	"regexp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// statusText is a status as it is written, under `statuses` or inside an apply.
type statusText struct {
	Stacks source.Word    `key:"stacks"`
	Modify *source.Node   `key:"modify"`
	Grant  *source.Node   `key:"grant"`
	Rules  []*source.Node `key:"rules"`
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
	var text struct {
		About string `key:"about"`
		statusText
	}
	source.Decode(found.Value, &text, c.Problems)
	s := scope{Compiler: c, why: found.Name.Text}
	return s.defineStatus(source.Key(name.Text), name.At, text.statusText)
}

func (s scope) defineStatus(key string, at source.Place, text statusText) *Status {
	status, known := s.statuses[key]
	if known {
		// The text is read again, into a spare, so that the parameters in it count as used.
		s.fillStatus(&Status{}, text)
		return status
	}
	status = &Status{Name: s.why, index: len(s.fight.statuses)}
	if status.index == MaxStatuses {
		s.Problems.Add(at, "a fight can have %d different statuses at most", MaxStatuses)
		status.index = 0
	} else {
		s.fight.statuses = append(s.fight.statuses, status)
	}
	s.statuses[key] = status
	*s.statusesNamed(status.Name) |= 1 << status.index
	s.fillStatus(status, text)
	return status
}

const maxStacks = 1000

func (s scope) fillStatus(status *Status, text statusText) {
	s.status, s.creature, s.when, s.allowed = status, nil, 0, seesTarget|seesAttacker|seesAttack
	if status.maxStacks = 1; text.Stacks.Given() {
		status.maxStacks = s.number(text.Stacks, 1, maxStacks)
		s.fight.unclassed |= 1 << status.index
	}
	var standing []*modifier
	for _, field := range []source.Field{{Name: source.Word{Text: "modify"}, Value: text.Modify}, {Name: source.Word{Text: "grant"}, Value: text.Grant}} {
		standing = append(standing, s.modifiers(field, nil)...)
	}
	for _, m := range append(standing, s.rules(text.Rules, &status.ruleSet)...) {
		if !m.constant() {
			status.conditional = append(status.conditional, m)
			status.varies |= m.stats
			continue
		}
		if status.flags |= m.flags; m.amount.value != 0 {
			status.constant = append(status.constant, m)
			status.changesHealth = status.changesHealth || m.stats&(1<<MaxTracks-1) != 0
		}
	}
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

type applying struct {
	to     recipients
	status *Status
	ends   ending
	rounds *Expr
}

func (s *scope) apply(text source.Field) effect {
	keys := decode[struct {
		recipientsText
		statusText
		Status source.Word `key:"status"`
		For    source.Word `key:"for"`
		Until  source.Word `key:"until"`
	}](s, text, "status")
	a := &applying{to: s.recipients(keys.recipientsText, text.Name.At, ""), status: &Status{}, rounds: constant(0)}
	switch {
	case keys.Status.Given() && (keys.given() || keys.Stacks.Given()):
		s.Problems.Add(keys.Status.At, "name a status or describe one here, but not both")
	case keys.given():
		a.status = s.defineStatus(s.signature(text.Value.At), text.Name.At, keys.statusText)
	case s.required(keys.Status, "status", text):
		a.status = s.namedStatus(s.word(keys.Status))
	}
	if a.status.helpful() {
		s.aimAt(a.to, AtAlly)
	} else {
		s.aimAt(a.to, AtEnemy)
	}
	s.duration(a, s.word(keys.For), s.word(keys.Until))
	return a
}

var lengthText = regexp.MustCompile(`(?i)^(.+?)\s+(?:(rounds?)|minutes?)$`)

const roundsPerMinute = 10

func (s *scope) duration(a *applying, length, until source.Word) {
	switch parts := lengthText.FindStringSubmatch(length.Text); {
	case length.Given() && until.Given():
		s.Problems.Add(until.At, "give `for` or `until`, but not both")
	case until.Given():
		switch s.Problems.Choose("end", until, "end-of-next-turn", "start-of-next-turn", "end-of-encounter") {
		case 0:
			a.ends = withNextTurn
			s.fight.turnBound |= 1 << a.status.index
		case 1:
			a.ends, a.rounds = afterRounds, constant(1)
		}
	case !length.Given() || length.Is("encounter"):
	case parts == nil:
		s.Problems.Add(length.At, "write a duration as in `2 rounds`, `d4 rounds`, `1 minute` or `encounter`")
	default:
		a.ends, a.rounds = afterRounds, s.amount(source.Word{Text: parts[1], At: length.At})
		if parts[2] == "" {
			a.rounds = operate("*", a.rounds, constant(roundsPerMinute))
			a.rounds.text = length.Text
		}
	}
}

func (a *applying) happen(c *cause) {
	bearers := a.to.find(c) & c.e.Standing
	if bearers == 0 || !c.has(a.rounds.needs) {
		return
	}
	duration, origin := Duration{a.ends, a.rounds.reckon(c, c.why)}, c.ability
	if c.owner != c.self {
		origin = noAbility
	}
	for f := range c.e.Each(bearers) {
		c.e.apply(c.self, f, a.status, duration, origin)
	}
}

func (a *applying) matters(c *cause) bool {
	for f := range c.e.Each(a.to.find(c) & c.e.Standing) {
		// A rolled duration is taken at its least, so a status is not renewed on the off chance.
		duration := Duration{a.ends, 1}
		if !a.rounds.rolls && c.has(a.rounds.needs) {
			duration.rounds = a.rounds.of(c)
		}
		if c.e.applied(c.self, f, a.status, duration, noAbility) != f.slots[a.status.index] {
			return true
		}
	}
	return false
}

func (a *applying) routine() bool { return a.to.routine() && a.rounds.isKeyed() }

type removing struct {
	from     recipients
	statuses *uint64
}

func (s *scope) remove(text source.Field) effect {
	keys := decode[struct {
		From   source.Word `key:"from"`
		Within source.Word `key:"within"`
		Status source.Word `key:"status"`
	}](s, text, "status")
	name := s.word(keys.Status)
	if s.required(name, "status", text) && !s.namesStatus(name.Text) {
		s.Problems.Unknown("status", name, s.Catalog.Statuses.Names())
	}
	r := &removing{s.recipients(recipientsText{keys.From, keys.Within}, text.Name.At, "self"), s.statusesNamed(name.Text)}
	s.aimAt(r.from, AtAlly)
	return r
}

func (r *removing) happen(c *cause) {
	for f := range c.e.Each(r.from.find(c)) {
		for index := range ones(f.statuses & *r.statuses) {
			c.e.remove(f, c.e.Fight.statuses[index])
		}
	}
}

func (r *removing) matters(c *cause) bool {
	for f := range c.e.Each(r.from.find(c)) {
		if f.statuses&*r.statuses != 0 {
			return true
		}
	}
	return false
}
