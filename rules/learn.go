package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Learn compiles abilities into a creature whose weapons and fixed properties are settled.
func (c *Compiler) Learn(creature *Creature, picks []Pick) {
	if creature.ranks == nil {
		creature.ranks = map[string]int{}
	}
	for _, pick := range picks {
		creature.ranks[source.Key(pick.name.Text)] = pick.rank
	}
	for _, pick := range picks {
		if len(creature.Abilities) == MaxAbilities {
			c.Problems.Add(pick.at, "%s has more than %d abilities", creature.Name, MaxAbilities)
			return
		}
		c.learn(creature, pick)
	}
}

// Foresee is the creature's stats as some picks will leave them for good, for what has to be settled before they are learnt.
func (c *Compiler) Foresee(creature *Creature, picks []Pick) func(Stat) int {
	sheet := creature.base
	for _, pick := range picks {
		s := &scope{Compiler: c, rank: pick.rank, ability: &Ability{}, allowed: seesTarget | seesAttacker | seesAttack}
		for _, rule := range pick.text.Rules {
			if pick.text.Kind != Passive || rule.Get("modify") == nil || slices.ContainsFunc(ruleKeys, func(key string) bool { return rule.Get(key) != nil }) {
				continue
			}
			s.setParams(pick)
			for _, m := range s.modifiers(source.Field{Name: source.Word{Text: "modify"}, Value: rule.Get("modify")}, nil) {
				sheet.add(m, Count(m.constant()))
			}
		}
	}
	return func(stat Stat) int { return int(sheet.stats[stat]) }
}

// Offer returns the creature's ability of that name. One that is tagged basic, which anybody may use, or that the
// creature can borrow, is learnt on demand, so that it costs nothing in a fight where nobody uses it.
func (c *Compiler) Offer(creature *Creature, name source.Word) *Ability {
	if ability := creature.Ability(name.Text); ability != nil {
		return ability
	}
	picks := c.Picks([]*source.Node{{Word: name, Kind: source.Scalar}})
	if len(picks) == 0 {
		return nil
	}
	pick := &picks[0]
	i := creature.lender(*pick)
	if pick.borrowed = true; i >= 0 && !pick.Is("basic") {
		pick.penalty = &creature.borrows[i]
	} else if !pick.Is("basic") {
		return nil
	}
	c.Learn(creature, picks)
	return creature.Ability(name.Text)
}

// lender is the index of the first of the creature's borrowings that covers an ability, or -1.
func (c *Creature) lender(pick Pick) int {
	return slices.IndexFunc(c.borrows, func(b borrowing) bool {
		return pick.text.Kind == Rider && slices.ContainsFunc(pick.tagNames(), b.tag.Is)
	})
}

// tagNames are its tags, and its kind. A spell attack is no attack ability in the book's sense.
func (p Pick) tagNames() (tags []string) {
	for _, tag := range p.text.Tags {
		tags = append(tags, tag.Text)
	}
	if p.Is("spell-attack") {
		return tags
	}
	return append(tags, [...]string{"passive", "attack", "action", "spell"}[p.text.Kind])
}

// Terms are those of the game being compiled for.
func (c *Compiler) Terms() *Terms { return c.terms }

// learn compiles one ability. With no creature, it only looks for faults.
func (c *Compiler) learn(creature *Creature, pick Pick) {
	text, faults := pick.text, c.Problems.Count()
	ability := &Ability{Name: pick.Label(), key: source.Key(pick.name.Text), Rank: pick.rank, Kind: text.Kind, Tags: c.Tags(nil, pick.tagNames()...),
		Range: Anywhere, Actions: 1, uses: unlimited, weight: 1}
	s := &scope{Compiler: c, creature: creature, why: pick.name.Text, rank: pick.rank, ability: ability, wielding: pick.wielding}
	s.setParams(pick)
	if creature == nil {
		creature = &Creature{}
	}
	ability.index, ability.bit = len(creature.Abilities), 1<<len(creature.Abilities)
	creature.Abilities = append(creature.Abilities, ability)

	s.checkMeters(text.Counters)
	for _, m := range s.rules(text.Rules, &ability.ruleSet) {
		creature.hold(m)
	}
	uses := s.atRank(text.Uses, text.Ranks)
	if s.limit(creature, ability, uses); ability.uses != unlimited && ability.Kind == Passive && ability.triggers == 0 && text.Spare == nil && len(text.Rules) == len(s.alwaysHolding(text.Rules)) {
		s.Problems.Warn(uses.At, "%s has no rule with a `when`, so it holds all the time and its uses are never spent", ability.Name)
	}
	s.costs(creature, ability, text)
	s.aim(ability, pick)
	s.relate(creature, ability, pick)
	ability.Offered = pick.borrowed
	ability.study(text.OnlyIf.Text)
	s.hint(ability, text.Hint)
	creature.file(ability, pick)
	for _, key := range names(s.params) {
		if p := s.params[key]; !p.used && c.Problems.Count() == faults {
			c.Problems.Add(p.name.At, "nothing in %s uses the parameter %q", ability.Name, p.name.Text)
		}
	}
}

func (s *scope) alwaysHolding(rules []*source.Node) []*source.Node {
	return slices.DeleteFunc(slices.Clone(rules), func(rule *source.Node) bool { return rule.Get("when") != nil })
}

// file lists a compiled ability wherever play will look for it.
func (c *Creature) file(ability *Ability, pick Pick) {
	if c.perRound&ability.bit != 0 || ability.Kind == Rider && ability.uses != 1 {
		ability.rests = ^Set(0)
	}
	switch {
	case ability.Kind == Rider:
		if every := pick.text.EveryAttack; len(every) == 0 || !every[min(pick.rank, len(every))-1] {
			ability.bars = ability.bit
		} else if ability.uses != unlimited {
			ability.priced()
		}
		c.riders |= ability.bit
		c.Usual |= ability.bit * Abilities(Count(!pick.borrowed))
		c.far |= ability.bit * Abilities(Count(ability.Range != Anywhere))
		ability.routine = ability.onlyIf.isKeyed() && allRoutine(ability.rules) && ability.price == nil && ability.Range == Anywhere
	case ability.Kind == Passive && ability.triggers != 0:
		c.react(ability)
	}
	if ability.Kind != Passive || ability.triggers != 0 || ability.covers != nil {
		ability.Column = c.columns
		c.columns += abilityColumns
	}
}

func (c *Creature) react(ability *Ability) {
	if !slices.ContainsFunc(ability.rules, func(r *Rule) bool { return r.holds == nil || r.holds.rollTags == 0 }) {
		for _, rule := range ability.rules {
			ability.rollTags |= rule.holds.rollTags
		}
	}
	c.reactive = append(c.reactive, ability)
	c.base.triggers |= ability.triggers
	c.lingers = c.lingers || slices.ContainsFunc(ability.rules, func(r *Rule) bool { return r.whileDown })
}

// relate compiles what an ability has to do with the rest of its owner's stat block.
func (s *scope) relate(creature *Creature, ability *Ability, pick Pick) {
	text := pick.text
	s.when, s.allowed = 0, 0
	creature.immune |= s.tagBits(text.Immune)
	s.fight.intercepts = s.fight.intercepts || creature.immune != 0
	for _, other := range text.Excludes {
		s.knowsAbility(other)
		ability.excludes = append(ability.excludes, source.Key(other.Text))
	}
	if text.Weapon.Given() && ability.Kind == Rider {
		var has bool
		if ability.weapon, has = s.weapon(text.Weapon); !has {
			ability.onlyIf = constant(0)
		}
	} else if text.Weapon.Given() {
		s.Catalog.Gear.Resolve(text.Weapon, s.Problems)
	}
	if text.Spare != nil {
		s.spare(creature, ability, text.Spare)
	}
	for _, entry := range text.Includes {
		for _, part := range entry.Fields {
			for _, given := range part.Value.Fields {
				s.word(given.Value.Word)
			}
		}
	}
	if b := text.Borrows; b != nil && s.required(b.Tag, "tag", source.Field{Name: pick.name}) {
		s.Tag(b.Tag)
		s.modifiers(source.Field{Name: source.Word{Text: "modify"}, Value: b.Modify}, nil)
		creature.borrows = append(creature.borrows, borrowing{ability.Name, b.Tag, b.Modify})
	}
	if b := pick.penalty; b != nil {
		lender := scope{Compiler: s.Compiler, why: b.why}
		penalty := boosting(lender.modifiers(source.Field{Name: source.Word{Text: "modify"}, Value: b.modify}, nil))
		ability.rules = append(ability.rules, &Rule{when: onUse, effects: []effect{penalty}})
	}
	for _, need := range text.Requires {
		switch met := s.condition(need.Value); {
		case s.creature == nil || met == nil:
		case !met.fixed():
			s.Problems.Add(need.Value.At, "a requirement is about the stat block, but this changes in a fight")
		case !pick.included:
			ability.Lacks = append(ability.Lacks, need.Name.Text)
			creature.Breaks(pick.at, "%s needs %s, which %s does not have", ability.Name, need.Name.Text, creature.Name)
		}
	}
}

// spare makes an ability's uses stand in for those of the abilities with some names or tags.
func (s *scope) spare(creature *Creature, ability *Ability, text *spareText) {
	if charges := s.word(text.Charges); charges.Given() && !charges.Is("unlimited") {
		ability.charges, ability.drawn = s.number(charges, 1, source.MaxNumber), creature.NewCounter(0)
	}
	most := len(numerals)
	if text.UpToRank.Given() {
		most = s.number(text.UpToRank, 1, most)
	}
	var wanted []string
	for _, word := range text.For {
		if word = s.word(word); word.Is("none") {
			continue
		}
		if !s.isTag(word.Text) {
			s.knowsAbility(word)
		}
		wanted = append(wanted, source.Key(word.Text))
	}
	if text.AtMost.Given() {
		if room := s.number(text.AtMost, 1, MaxAbilities); len(wanted) > room {
			s.Problems.Warn(s.word(text.For[room]).At, "at this rank %s has room for %d, so it leaves out %s", ability.Name, room, strings.Join(wanted[room:], ", "))
			wanted = wanted[:room]
		}
	}
	ability.covers = func(other *Ability) bool {
		return other.Rank <= most && (slices.Contains(wanted, other.key) || slices.ContainsFunc(wanted, other.Tags.Is))
	}
}

// hold gives the creature a modifier for good.
func (c *Creature) hold(m *modifier) {
	if !m.constant() {
		c.conditional = append(c.conditional, m)
		c.base.varies, c.base.maybe = c.base.varies|m.stats, c.base.maybe|m.flags
		return
	}
	c.Grant(m.flags)
	c.reasons = append(c.reasons, reason{flagStat, Term{m.why, int(m.flags)}})
	for stat := range ones(m.stats &^ (1 << flagStat)) {
		c.Add(m.why, m.amount.value, Stat(stat))
	}
}

func (s *scope) setParams(pick Pick) {
	s.params = map[string]*param{}
	for _, p := range pick.text.Params {
		value := s.atRank(p.Value, pick.text.Ranks)
		if !value.Given() {
			s.Problems.Add(p.Name.At, "the parameter %q needs a value", p.Name.Text)
			value = source.Word{Text: "0", At: p.Name.At}
		}
		s.params[source.Key(p.Name.Text)] = &param{name: p.Name, value: value}
	}
	for _, change := range pick.params {
		if p, known := find(s.Problems, "parameter", s.params, change.Name); known && change.Value.Given() {
			p.value = change.Value
		}
	}
}

// atRank picks from a value that is either the same at every rank or listed for each.
func (s *scope) atRank(values []source.Word, ranks int) source.Word {
	switch len(values) {
	case 0:
		return source.Word{}
	case ranks:
		return values[s.rank-1]
	case 1:
	default:
		s.Problems.Add(values[0].At, "this lists %d values, one for each rank, but `ranks` is %d", len(values), ranks)
	}
	return values[0]
}

// aim settles whom an ability is for and when it can apply.
func (s *scope) aim(ability *Ability, pick Pick) {
	text := pick.text
	s.when, s.allowed = onUse, seesTarget
	if ability.Kind == Rider {
		s.allowed |= seesAttack
	}
	ability.onlyIf = s.test(text.OnlyIf)
	if reach := s.word(s.atRank(text.Range, text.Ranks)); reach.Given() && !reach.Is("any") {
		ability.Range = s.squares(reach)
	}
	if text.Target != nil {
		ability.Aim = *text.Target
	}
	switch ability.Kind {
	case Passive:
		if text.OnlyIf.Given() {
			s.Problems.Add(text.OnlyIf.At, "a passive ability is never chosen, so it has no only_if; put an `if` on its rules")
		}
		if len(text.Range) > 0 {
			s.Problems.Add(text.Range[0].At, "a passive ability has no range; put `within` on its effects")
		}
		fallthrough
	case Rider:
		if text.Target != nil {
			s.Problems.Add(pick.name.At, "only an action or a spell has a target")
		}
	}
	if ability.Kind == Rider {
		ability.onlyIf = both(ability.onlyIf, anyHolds(ability.rules))
	}
}

// anyHolds is the condition under which an attack ability would do something, as far as that is known beforehand.
func anyHolds(rules []*Rule) *Expr {
	either := constant(0)
	for _, rule := range rules {
		if rule.when != onUse || rule.holds == nil || rule.holds.rolls {
			return nil
		}
		either = operate("or", either, rule.holds)
	}
	return either
}

func both(a, b *Expr) *Expr {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return operate("and", a, b)
}

// signature tells apart the statuses that one piece of text makes under different parameters.
func (s *scope) signature(at source.Place) string {
	signature := fmt.Sprint(at, s.why, s.rank)
	for _, key := range names(s.params) {
		signature += "," + s.params[key].value.Text
	}
	return signature
}
