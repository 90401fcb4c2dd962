package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// abilityText is an ability as it is written. Uses, Range and each of Params may list a value for each rank.
type abilityText struct {
	About  string                    `key:"about"`
	Kind   Kind                      `key:"kind" choices:"passive,attack,action,spell"`
	Ranks  int                       `key:"ranks" range:"1,10"`
	Uses   []source.Word             `key:"uses"`
	Params source.Map[[]source.Word] `key:"params"`
	OnlyIf source.Word               `key:"only_if"`
	Target *Aim                      `key:"target" choices:"self,enemy,ally"`
	Range  []source.Word             `key:"range"`
	Weapon source.Word               `key:"weapon"`
	Rules  []*source.Node            `key:"rules"`
}

// Pick is an ability that a creature has, not yet compiled.
type Pick struct {
	name   source.Word
	rank   int
	text   abilityText
	params source.Map[source.Word]
}

// Wielded finds the weapon of a stat block, or else the one that one of its abilities gives. Its Value is nil if there is none.
func (c *Compiler) Wielded(text *source.Node, picks []Pick) source.Field {
	if text == nil || text.Kind == source.Empty || text.Is("none") {
		i := slices.IndexFunc(picks, func(p Pick) bool { return p.text.Weapon.Given() })
		if i < 0 {
			return source.Field{}
		}
		text = &source.Node{Word: picks[i].text.Weapon, Kind: source.Scalar}
	}
	found := c.Catalog.Gear.Inline(text, c.Problems)
	if found.Name.At = text.At; text.Kind != source.Scalar {
		found.Name.Text = "weapon"
	}
	return found
}

// GearPick makes a passive ability of the rules on a piece of gear.
func GearPick(name source.Word, rules []*source.Node) []Pick {
	if len(rules) == 0 {
		return nil
	}
	return []Pick{{name: name, rank: 1, text: abilityText{Ranks: 1, Rules: rules}}}
}

var numerals = []string{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}

// Picks looks up the entries of an abilities list: `daze`, `daze II`, or `daze II: {parameter: value}`.
func (c *Compiler) Picks(entries []*source.Node) []Pick {
	var picks []Pick
	for _, entry := range entries {
		var written source.Word
		var params source.Map[source.Word]
		if len(entry.Fields) == 1 {
			written = entry.Fields[0].Name
			source.Decode(entry.Fields[0].Value, &params, c.Problems)
		} else if source.Decode(entry, &written, c.Problems); !written.Given() {
			continue
		}
		pick, found := c.pick(written)
		pick.params = params
		if found && slices.ContainsFunc(picks, func(p Pick) bool { return p.name.Is(pick.name.Text) }) {
			c.Problems.Add(written.At, "%s is listed twice; give it once, at its highest rank", pick.name.Text)
		} else if found {
			picks = append(picks, pick)
		}
	}
	return picks
}

func (c *Compiler) pick(written source.Word) (Pick, bool) {
	name, rank := written, 1
	if space := strings.LastIndex(written.Text, " "); space > 0 && !c.Catalog.Abilities.Has(written.Text) {
		last := source.Word{Text: written.Text[space+1:]}
		number, err := strconv.Atoi(last.Text)
		if numeral := slices.IndexFunc(numerals, last.Is); numeral >= 0 || err == nil {
			name.Text, rank = strings.TrimSpace(written.Text[:space]), max(numeral+1, number)
		}
	}
	found := c.Catalog.Abilities.Resolve(name, c.Problems)
	pick := Pick{name: found.Name, rank: rank, text: abilityText{Ranks: 1}}
	if found.Value == nil {
		return pick, false
	}
	faults := c.Problems.Count()
	source.Decode(found.Value, &pick.text, c.Problems)
	if c.Problems.Count() == faults && len(pick.text.Rules) == 0 && pick.text.Kind != Passive {
		c.Problems.Warn(found.Name.At, "%s has no rules, so it does nothing", found.Name.Text)
	}
	if rank < 1 || rank > pick.text.Ranks {
		c.Problems.Add(written.At, "%s has no rank %d: its highest is %s", found.Name.Text, rank, numerals[pick.text.Ranks-1])
		pick.rank = 1
	}
	return pick, true
}

// CheckAbility compiles every rank of an ability for its faults alone.
func (c *Compiler) CheckAbility(name source.Word) {
	pick, found := c.pick(name)
	for ; found && pick.rank <= pick.text.Ranks; pick.rank++ {
		c.learn(nil, pick)
	}
}

// Learn compiles abilities into a creature whose weapon and fixed properties are settled.
func (c *Compiler) Learn(creature *Creature, picks []Pick) {
	for _, pick := range picks {
		if len(creature.Abilities) == MaxAbilities {
			c.Problems.Add(pick.name.At, "%s has more than %d abilities", creature.Name, MaxAbilities)
			return
		}
		c.learn(creature, pick)
	}
}

// Offer returns the creature's ability of that name. One of the game's basic actions, which anybody may take,
// is learnt on demand, so that it costs nothing in a fight where nobody takes it.
func (c *Compiler) Offer(creature *Creature, name source.Word) *Ability {
	if creature.Ability(name.Text) == nil && slices.ContainsFunc(c.terms.BasicActions, name.Is) {
		c.Learn(creature, c.Picks([]*source.Node{{Word: name, Kind: source.Scalar}}))
	}
	return creature.Ability(name.Text)
}

// Terms are those of the game being compiled for.
func (c *Compiler) Terms() *Terms { return c.terms }

// learn compiles one ability. With no creature, it only looks for faults.
func (c *Compiler) learn(creature *Creature, pick Pick) {
	text, faults := pick.text, c.Problems.Count()
	ability := &Ability{Name: pick.name.Text, Rank: pick.rank, Kind: text.Kind, Range: Anywhere, uses: unlimited, weight: 1}
	s := &scope{Compiler: c, creature: creature, why: ability.Name, rank: pick.rank, ability: ability}
	s.setParams(pick)
	if creature == nil {
		creature = &Creature{}
	}
	ability.index, ability.bit = len(creature.Abilities), 1<<len(creature.Abilities)
	creature.Abilities = append(creature.Abilities, ability)

	standing := s.rules(text.Rules, &ability.ruleSet)
	s.limit(creature, ability, s.atRank(text.Uses, text.Ranks))
	s.aim(ability, pick)
	for _, m := range standing {
		creature.hold(m)
	}
	if creature.perRound&ability.bit != 0 || ability.Kind == Rider && ability.uses != 1 {
		ability.rests = ^Set(0)
	}
	switch {
	case ability.Kind == Rider:
		ability.bars = ability.bit
		creature.riders |= ability.bit
		ability.routine = ability.onlyIf.isKeyed() && allRoutine(ability.rules)
	case ability.Kind == Passive && ability.triggers != 0:
		creature.reactive = append(creature.reactive, ability)
		creature.base.triggers |= ability.triggers
		creature.lingers = creature.lingers || slices.ContainsFunc(ability.rules, func(r *Rule) bool { return r.whileDown })
	}
	if ability.Kind != Passive || ability.triggers != 0 {
		ability.Column = creature.columns
		creature.columns += abilityColumns
	}
	for _, key := range names(s.params) {
		if p := s.params[key]; !p.used && c.Problems.Count() == faults {
			c.Problems.Add(p.name.At, "nothing in %s uses the parameter %q", ability.Name, p.name.Text)
		}
	}
}

// hold gives the creature a modifier for good.
func (c *Creature) hold(m *modifier) {
	if !m.constant() {
		c.conditional = append(c.conditional, m)
		c.base.varies |= m.stats
		return
	}
	c.Grant(m.flags)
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

var usesText = regexp.MustCompile(`(?i)^(.+?)\s*(?:\sper\s|\sa\s|\san\s|/)\s*(\pL+)$`)

func (s *scope) limit(creature *Creature, ability *Ability, uses source.Word) {
	if uses = s.word(uses); !uses.Given() || uses.Is("unlimited") {
		return
	}
	parts := usesText.FindStringSubmatch(uses.Text)
	if parts == nil {
		s.Problems.Add(uses.At, "write uses as in `2 per encounter`, `1 per day`, `1 per round` or `unlimited`")
		return
	}
	if ability.Kind == Passive && ability.triggers == 0 {
		s.Problems.Warn(uses.At, "%s has no rule with a `when`, so it holds all the time and its uses are never spent", ability.Name)
	}
	count := source.Word{Text: strings.NewReplacer("once", "1", "twice", "2").Replace(strings.ToLower(parts[1])), At: uses.At}
	ability.uses, ability.counter = s.number(count, 0, source.MaxNumber), creature.NewCounter(0)
	ability.step = 1
	period := source.Word{Text: parts[2], At: uses.At.Shift(len(uses.Text) - len(parts[2]))}
	if s.Problems.Choose("period", period, "round", "encounter", "day") == 0 && ability.uses > 0 {
		creature.perRound |= ability.bit
	}
	if ability.uses == 0 {
		creature.unusable |= ability.bit
	}
}

// aim settles whom an ability is for and when it can apply.
func (s *scope) aim(ability *Ability, pick Pick) {
	text := pick.text
	s.when, s.allowed = onUse, seesTarget
	if ability.Kind == Rider {
		s.allowed |= seesAttack
	}
	ability.onlyIf = s.condition(text.OnlyIf)
	if reach := s.atRank(text.Range, text.Ranks); reach.Given() {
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
		fallthrough
	case Rider:
		if len(text.Range) > 0 || text.Target != nil {
			s.Problems.Add(pick.name.At, "only an action or a spell has a target and a range")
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
