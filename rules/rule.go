package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// trigger is a moment as designers name it.
type trigger struct {
	when Triggers
	sees sees
}

const (
	asActor  = seesTarget | seesAttack
	asTarget = seesAttacker | seesAttack
)

var triggerNames = map[string]trigger{
	"encounter-start":     {EncounterStart, 0},
	"turn-start":          {TurnStart, 0},
	"turn-end":            {TurnEnd, 0},
	"before-attack":       {BeforeAttack, asActor},
	"before-damage":       {BeforeDamage, asActor},
	"after-wounding":      {AfterWounding, asActor},
	"after-hit":           {AfterHit, asActor},
	"after-miss":          {AfterMiss, asActor},
	"after-critical":      {AfterCritical, asActor},
	"after-fumble":        {AfterFumble, asActor},
	"after-attack":        {AfterAttack, asActor},
	"after-kill":          {Kill, asActor | seesDamage},
	"deals-damage":        {DealsDamage, asActor | seesDamage},
	"attacked":            {Attacked, asTarget},
	"hit-by-attack":       {Struck, asTarget},
	"missed-by-attack":    {Missed, asTarget},
	"wounded-by-attack":   {WoundedByAttack, asTarget},
	"before-damaged":      {AboutToBeDamaged, asTarget | seesDamage},
	"damaged":             {Damaged, asTarget | seesDamage},
	"falls":               {Falling, asTarget | seesDamage},
	"ally-attacked":       {AllyAttacked, asTarget | seesAlly},
	"before-ally-damaged": {AllyAboutToBeDamaged, asTarget | seesAlly | seesDamage},
	"ally-falls":          {AllyFalls, asTarget | seesAlly | seesDamage},
	"before-roll":         {BeforeRoll, asActor | asTarget},
	"roll-fails":          {RollFails, asActor | asTarget},
	"after-roll":          {AfterRoll, asActor | asTarget},
	"enemy-approaches":    {Approached, seesTarget},
	"enters-zone":         {EntersZone, 0},
	"round-passes":        {RoundPasses, 0},
	"expires":             {Expires, 0},
}

// effectNames holds the compiler of each effect. It is a function because some effects hold rules.
func effectNames() map[string]func(s *scope, text source.Field) effect {
	return map[string]func(s *scope, text source.Field) effect{
		"damage":    (*scope).damage,
		"heal":      (*scope).heal,
		"apply":     (*scope).apply,
		"remove":    (*scope).remove,
		"check":     (*scope).check,
		"attack":    (*scope).extraAttack,
		"gain":      (*scope).gain,
		"spend":     (*scope).spend,
		"reset":     (*scope).reset,
		"restore":   (*scope).restore,
		"reduce":    (*scope).reduce,
		"redirect":  (*scope).redirect,
		"reroll":    (*scope).reroll,
		"table":     (*scope).table,
		"spread":    (*scope).spread,
		"move":      (*scope).move,
		"summon":    (*scope).summon,
		"zone":      (*scope).zone,
		"stabilise": (*scope).stabilise,
	}
}

// ruleText is the part of a rule that is not its effects.
type ruleText struct {
	When      []source.Word `key:"when"`
	If        source.Word   `key:"if"`
	WhileDown bool          `key:"while_down"`
	// To and Within make an aura of a rule that holds all the time.
	recipientsText
}

var ruleKeys = []string{"when", "if", "while_down", "to", "within"}

// rules compiles the rules of an ability or status into a set, and returns those modifiers that hold all the time.
func (s *scope) rules(texts []*source.Node, set *ruleSet) (standing []*modifier) {
	for _, node := range texts {
		text, effects := s.split(node)
		s.when, s.allowed = 0, seesTarget|seesAttacker|seesAttack
		used := s.status == nil && s.ability.Kind != Passive
		switch {
		case len(text.When) > 0:
			s.setTrigger(text.When, used)
		case used && s.ability.Kind == Rider:
			s.when, s.allowed = onUse, asActor|seesDice
		case used:
			s.when, s.allowed = onUse, seesTarget|seesDice
		default:
			standing = append(standing, s.standing(text, effects)...)
			continue
		}
		if rule := s.rule(text, effects); !rule.holds.Never() {
			set.rules = append(set.rules, rule)
			set.triggers |= rule.when
			s.fight.triggers |= rule.when
			s.fight.intercepts = s.fight.intercepts || rule.when&(AboutToBeDamaged|AllyAboutToBeDamaged) != 0
			s.fight.readsFaces = s.fight.readsFaces || s.terms.CriticalsByFace && rule.when&(AfterCritical|AfterFumble) != 0
		}
	}
	return standing
}

// split parts a rule's effects from its other keys.
func (s *scope) split(node *source.Node) (text ruleText, effects []source.Field) {
	if !s.Problems.Expect(node, source.Mapping) {
		return text, nil
	}
	head, known := source.Node{Word: node.Word, Kind: source.Mapping}, append(names(effectNames()), "modify", "grant")
	slips := 0
	for _, field := range node.Fields {
		switch {
		case slices.ContainsFunc(ruleKeys, field.Name.Is):
			head.Fields = append(head.Fields, field)
		case !slices.ContainsFunc(known, field.Name.Is):
			s.Problems.Unknown("key", field.Name, append(known, ruleKeys...))
			// Taken as what was meant, so that one slip is one fault.
			if meant, found := source.Meant(field.Name.Text, ruleKeys); found && node.Get(meant) == nil {
				head = *head.With(source.Word{Text: meant, At: field.Name.At}, field.Value)
				slips++
			}
		case field.Value.Kind == source.Empty:
			s.Problems.Add(field.Name.At, "%s has nothing after it", field.Name.Text)
		default:
			effects = append(effects, field)
		}
	}
	if len(head.Fields) == len(node.Fields) && slips == 0 {
		s.Problems.Add(node.At, "this rule has no effect; its effects go under the same dash as its `when` and `if`")
	}
	source.Decode(&head, &text, s.Problems)
	return text, effects
}

// setTrigger takes one moment or several. The rule can refer only to what they all have.
func (s *scope) setTrigger(words []source.Word, used bool) {
	s.when, s.allowed = 0, ^seesCheck
	for _, when := range words {
		moment, known := s.trigger(s.word(when))
		switch {
		case !known:
			moment = trigger{BeforeAttack, asActor | asTarget | seesDamage | seesAlly}
		case used && s.ability.Kind != Rider:
			s.Problems.Add(when.At, "the rules of an action or spell run when it is used; put a triggered rule in a status that it applies")
		case used && moment.sees&^seesDamage != asActor:
			s.Problems.Add(when.At, "an attack ability lasts for its one attack, so it never sees %s; put this rule in a status that it applies", when.Text)
		case s.status == nil && moment.when&(EntersZone|RoundPasses|Expires) != 0:
			s.Problems.Add(when.At, "only a status has the trigger %s", when.Text)
		}
		s.when |= moment.when
		s.allowed &= moment.sees | seesDice
	}
}

// trigger finds a moment by name. Designers often write on-hit for after-hit.
func (s *scope) trigger(name source.Word) (trigger, bool) {
	moment, known := lookUp(triggerNames, name)
	if known {
		return moment, true
	}
	advice, rest := source.Suggest(name.Text, names(triggerNames)), strings.TrimPrefix(source.Key(name.Text), "on-")
	for _, meant := range []string{rest, "after-" + rest} {
		if _, known := triggerNames[meant]; known {
			advice = fmt.Sprintf("; did you mean %q?", meant)
		}
	}
	s.Problems.Add(name.At, "unknown trigger %q%s", name.Text, cmp.Or(advice, "; the choices are "+strings.Join(names(triggerNames), ", ")))
	return moment, false
}

// test compiles a rule's condition. The rules of one weapon among several hold only while it is in use,
// but for those that get it ready at the start.
func (s *scope) test(word source.Word) *Expr {
	holds := s.condition(word)
	if w := s.wielding; w != nil && s.status == nil && s.when != EncounterStart {
		return both(readsKey(func(c *cause) int { return Count(c.wielded() == w) }), holds)
	}
	return holds
}

// standing compiles a rule that holds all the time.
func (s *scope) standing(text ruleText, effects []source.Field) (modifiers []*modifier) {
	holds := s.test(text.If)
	reach := s.recipients(text.recipientsText, text.Within.At, "self")
	if reach.party != itself {
		if holds == nil {
			holds = readsKey(func(*cause) int { return 1 })
		}
		if s.status != nil || reach.party <= theAlly {
			s.Problems.Add(text.To.At, "an aura is a rule of a passive ability, and is for allies, enemies, others or side")
		}
	}
	for _, field := range effects {
		if !isModifier(field) {
			s.Problems.Add(field.Name.At, "%s happens at some moment, so this rule needs a `when` (or its ability a `kind` other than passive)", field.Name.Text)
			continue
		}
		modifiers = append(modifiers, s.modifiers(field, holds)...)
	}
	switch {
	case holds.Never():
		return nil
	case reach.party == itself:
		return modifiers
	}
	for i := 0; i < len(modifiers) && s.creature != nil; i++ {
		s.creature.auras = append(s.creature.auras, aura{modifier: modifiers[i], to: reach, ability: s.ability})
	}
	return nil
}

func (s *scope) rule(text ruleText, effects []source.Field) *Rule {
	rule := &Rule{when: s.when, holds: s.test(text.If), whileDown: text.WhileDown}
	if misplaced := cmp.Or(text.To, text.Within); misplaced.Given() {
		s.Problems.Add(misplaced.At, "`to` and `within` go inside the effect that they are for, as in damage: {to: enemies, within: 10, amount: 1}")
	}
	outer := s.unreachable
	s.unreachable = outer || rule.holds.Never()
	for _, field := range effects {
		if isModifier(field) {
			rule.effects = append(rule.effects, s.boost(field))
			continue
		}
		compile, _ := lookUp(effectNames(), field.Name)
		for _, entry := range field.Value.Entries() {
			rule.effects = append(rule.effects, compile(s, source.Field{Name: field.Name, Value: entry}))
		}
	}
	s.unreachable = outer
	return rule
}

// branch compiles the rules inside an effect, which run at the same moment as it.
func (s *scope) branch(texts []*source.Node) (rules []*Rule) {
	for _, node := range texts {
		text, effects := s.split(node)
		if len(text.When) > 0 {
			s.Problems.Add(text.When[0].At, "this rule runs straight after the one around it, so it takes no `when`")
		}
		if rule := s.rule(text, effects); !rule.holds.Never() {
			rules = append(rules, rule)
		}
	}
	return rules
}

// decode reads an effect's keys. A single value is short for the one key that matters most.
func decode[T any](s *scope, text source.Field, main string) (keys T) {
	node := text.Value
	if node.Kind == source.Scalar {
		node = (*source.Node)(nil).With(source.Word{Text: main, At: node.At}, node)
	}
	source.Decode(node, &keys, s.Problems)
	return keys
}

// required reports whether a key of an effect was given, and records a fault if not.
func (s *scope) required(word source.Word, key string, text source.Field) bool {
	if !word.Given() {
		s.Problems.Add(text.Name.At, "%s needs `%s`", text.Name.Text, key)
	}
	return word.Given()
}
