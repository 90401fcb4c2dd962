package rules

import (
	"regexp"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Period is how often the uses of an ability come back.
type Period int

// The periods. An ability with no limit has the first.
const (
	PerRound Period = iota
	PerEncounter
	PerDay
)

// price is what an ability takes besides its action and one of its uses. Most have none.
type price struct {
	health, castings *Expr
	stocks           []stocking
	// cooling is on its owner for rounds after a use.
	cooling *Status
	rounds  *Expr
	// targets is the first of two counters that hold the Set of those it has been used on, or -1.
	targets int
	// spares are abilities whose uses stand in for its own.
	spares []*Ability
}

func (a *Ability) priced() *price {
	if a.price == nil {
		a.price = &price{targets: -1}
	}
	return a.price
}

var usesText = regexp.MustCompile(`(?i)^(.+?)\s*(?:\sper\s|\sa\s|\san\s|/)\s*(\pL+)$`)

func (s *scope) limit(creature *Creature, ability *Ability, uses source.Word) {
	if uses = s.word(uses); !uses.Given() || uses.Is("unlimited") {
		return
	}
	parts := usesText.FindStringSubmatch(uses.Text)
	if parts == nil {
		s.Problems.Add(uses.At, "write uses as in `2 per encounter`, `1 per day`, `1 per round`, `1 per target` or `unlimited`")
		return
	}
	count := s.number(source.Word{Text: strings.NewReplacer("once", "1", "twice", "2").Replace(strings.ToLower(parts[1])), At: uses.At}, 0, source.MaxNumber)
	period := source.Word{Text: parts[2], At: uses.At.Shift(len(uses.Text) - len(parts[2]))}
	ability.Period = Period(s.Problems.Choose("period", period, "round", "encounter", "day", "target"))
	if ability.Period > PerDay {
		if ability.Period, ability.priced().targets = PerEncounter, creature.NewCounter(0); count != 1 {
			s.Problems.Add(uses.At, "an ability can be limited to 1 use per target, but to no other number")
		}
		creature.NewCounter(0)
		return
	}
	ability.uses, ability.counter, ability.step = count, creature.NewCounter(0), 1
	if ability.Period == PerRound && count > 0 {
		creature.perRound |= ability.bit
	}
	if count == 0 {
		creature.unusable |= ability.bit
	}
}

// costs compiles what a use takes, and what brings one back.
func (s *scope) costs(creature *Creature, ability *Ability, text abilityText) {
	s.when, s.allowed = onUse, 0
	_, casts := s.fight.System.(Caster)
	for _, cost := range text.Cost {
		switch {
		case !s.required(cost.Value, "an amount", source.Field{Name: cost.Name}):
		case cost.Name.Is("actions") && ability.Kind < Deed:
			s.Problems.Add(cost.Name.At, "only an action or a spell takes actions")
		case cost.Name.Is("actions"):
			ability.Actions = s.number(cost.Value, 0, maxActions)
		case cost.Name.Is("health"):
			ability.priced().health = s.amount(cost.Value)
		case cost.Name.Is("spells") && casts:
			ability.priced().castings = s.amount(cost.Value)
		case slices.ContainsFunc([]string{"hp", s.terms.Tracks[0]}, cost.Name.Is):
			s.Problems.Add(cost.Name.At, "a cost in %s is written as in cost: {health: 1}", cost.Name.Text)
		default:
			if paid, known := s.stock(cost.Name, "health", "actions"); known {
				ability.priced().stocks = append(ability.priced().stocks, stocking{stock: paid, amount: s.amount(cost.Value)})
				if paid.meter >= 0 {
					s.fight.meters[paid.meter].spent = true
				}
			}
		}
	}
	s.allowed = seesDice
	if text.Cooldown.Given() {
		var wait applying
		if !lengthText.MatchString(s.word(text.Cooldown).Text) {
			s.Problems.Add(text.Cooldown.At, "write a cooldown as in `2 rounds`")
			return
		}
		s.duration(&wait, s.word(text.Cooldown), source.Word{})
		ability.priced().cooling, ability.priced().rounds = s.marker(ability.Name+" cooldown", text.Cooldown.At), wait.rounds
	}
	if text.Recharge.Given() {
		if ability.uses == unlimited {
			s.Problems.Add(text.Recharge.At, "recharge gives back a use, so %s needs `uses`, such as 1 per encounter", ability.Name)
		}
		if faces := s.word(text.Recharge); rowText.MatchString(faces.Text) {
			s.Problems.Add(faces.At, "recharge is a roll that has to succeed; write it as in recharge: d6 >= 5")
			return
		}
		used := reads(func(c *cause) int { return int(c.self.Counters[ability.counter]) })
		roll := &Rule{holds: s.condition(text.Recharge), effects: []effect{&restoring{ability: ability}}}
		creature.react(&Ability{Name: ability.Name + " recharge", uses: unlimited, index: -1, ruleSet: ruleSet{triggers: TurnStart,
			rules: []*Rule{{when: TurnStart, holds: used, effects: []effect{nested{roll}}}}}})
		s.fight.triggers |= TurnStart
	}
}

// coverWithSpares lets each ability with spare uses stand in for those that it is for.
func (c *Creature) coverWithSpares() {
	for _, spare := range c.Abilities {
		for _, ability := range c.Abilities {
			if spare.covers != nil && ability.uses > 0 && ability.Period != PerRound && ability != spare && spare.covers(ability) &&
				!slices.Contains(ability.priced().spares, spare) {
				ability.price.spares, ability.routine, ability.rests = append(ability.price.spares, spare), false, ^Set(0)
			}
		}
	}
}

func (p *price) usedOn(f *Fighter) Set {
	return Set(uint32(f.Counters[p.targets])) | Set(uint32(f.Counters[p.targets+1]))<<32
}

// affords reports whether a fighter can pay an ability's price now. Nobody pays with the last of its health.
func (e *Encounter) affords(f *Fighter, a *Ability, target *Fighter) bool {
	p := a.price
	if p == nil {
		return true
	}
	c := e.ask(f, target)
	for i := range p.stocks {
		if p.stocks[i].stock.held(f) < p.stocks[i].amount.of(c) {
			return false
		}
	}
	return (p.castings == nil || e.canCast(f, a, p.castings.of(c))) && (p.health == nil || p.health.of(c) < f.HealthOn(0)) && (p.cooling == nil || f.statuses>>p.cooling.index&1 == 0) &&
		(p.targets < 0 || target != nil && p.usedOn(f)&target.Bit == 0)
}

// pay spends a use of an ability, and its price.
func (e *Encounter) pay(f *Fighter, a *Ability, target *Fighter) {
	p := a.price
	if e.spend(f, a); p == nil {
		return
	}
	for i := range p.stocks {
		k := &p.stocks[i]
		k.stock.set(e, f, k.stock.after(e, f, -max(k.amount.of(e.ask(f, target)), 0)))
	}
	if p.castings != nil {
		e.caster.Expend(f, max(p.castings.of(e.ask(f, target)), 0))
	}
	if p.health != nil {
		e.wound(f, f, 0, min(max(p.health.of(e.ask(f, target)), 0), f.HealthOn(0)-1), a.Name)
	}
	if p.cooling != nil {
		c := e.ask(f, target)
		c.purpose = ForEffect
		e.Apply(f, f, p.cooling, Duration{afterRounds, p.rounds.reckon(c, a.Name)})
	}
	if p.targets >= 0 {
		used := p.usedOn(f) | target.Bit
		f.Counters[p.targets], f.Counters[p.targets+1] = int32(used), int32(used>>32)
	}
	if i := slices.IndexFunc(p.spares, f.hasUse); int(f.Counters[a.counter]) > a.uses && i >= 0 {
		f.Counters[a.counter]--
		spare := p.spares[i]
		e.spend(f, spare)
		f.Counters[spare.drawn] += int32(Count(spare.charges > 0))
	}
	f.countUses()
}

func (f *Fighter) hasUse(a *Ability) bool {
	return f.UsesLeft(a) > 0 && (a.charges == 0 || f.chargesLeft(a) > 0)
}

func (f *Fighter) chargesLeft(a *Ability) int { return a.charges - int(f.Counters[a.drawn]) }

// countUses works out again which abilities have no use left, of their own or spare.
func (f *Fighter) countUses() {
	f.spent = 0
	for _, a := range f.Abilities {
		if !f.hasUse(a) && (a.price == nil || !slices.ContainsFunc(a.price.spares, f.hasUse)) {
			f.spent |= a.bit
		}
	}
	f.barred |= f.spent & f.riders
}

// restoring gives back a use of one ability, or of the first listed that has any of some tags and has been used.
// What comes back by tag is only what an encounter's end would bring back anyway.
type restoring struct {
	ability *Ability
	named   *[]*Ability
	tags    uint64
}

type restoreText struct {
	Ability source.Word   `key:"ability"`
	Tags    []source.Word `key:"tag"`
}

func (s *scope) restore(text source.Field) effect {
	keys := decode[restoreText](s, text, "ability")
	r := &restoring{tags: s.tagBits(keys.Tags)}
	if name := s.word(keys.Ability); keys.Tags == nil && s.required(name, "ability", text) {
		s.Catalog.Abilities.Resolve(name, s.Problems)
		r.named = s.abilitiesNamed(name.Text)
	}
	return r
}

func (r *restoring) pick(f *Fighter) *Ability {
	for _, a := range f.Abilities {
		wanted := a == r.ability || r.named != nil && a == (*r.named)[f.Creature.Index] || a.Tags.Bits()&r.tags != 0 && a.Period == PerEncounter
		if wanted && a.uses != unlimited && f.Counters[a.counter] > 0 {
			return a
		}
	}
	return nil
}

// HasUsed reports whether there is a use to give back to an ability with any of some tags.
func (f *Fighter) HasUsed(tags uint64) bool { return (&restoring{tags: tags}).pick(f) != nil }

func (r *restoring) happen(c *cause) {
	f := c.self
	if a := r.pick(f); a != nil {
		f.Counters[a.counter]--
		f.countUses()
		f.barred &^= a.bit
		if c.e.Log != nil {
			c.e.Log.Note(f, "regains a use of "+a.Name)
		}
	}
}

func (r *restoring) matters(c *cause) bool { return r.pick(c.self) != nil }

// nested is rules as one effect.
type nested []*Rule

func (n nested) happen(c *cause) {
	for _, rule := range n {
		if rule.holds.holds(c) {
			rule.happen(c)
		}
	}
}

func (n nested) matters(c *cause) bool { return anyMatters(n, c) }

// Daily reports whether a use of a creature's ability takes something that only a new day gives back.
func (f *Fight) Daily(owner *Creature, a *Ability) bool {
	if _, counted := f.System.(Caster); a.Period == PerDay || counted && a.Kind == Spell && owner.PC {
		return true
	}
	return a.price != nil && (a.price.castings != nil && owner.PC || slices.ContainsFunc(a.price.stocks, func(s stocking) bool {
		return s.stock.counter >= 0 || s.stock.meter >= 0 && f.meters[s.stock.meter].lasts == PerDay
	}))
}
