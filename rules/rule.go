package rules

import (
	"slices"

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
	"encounter-start":   {EncounterStart, 0},
	"turn-start":        {TurnStart, 0},
	"turn-end":          {TurnEnd, 0},
	"before-attack":     {BeforeAttack, asActor},
	"before-damage":     {BeforeDamage, asActor},
	"after-wounding":    {AfterWounding, asActor},
	"after-hit":         {AfterHit, asActor},
	"after-miss":        {AfterMiss, asActor},
	"after-critical":    {AfterCritical, asActor},
	"after-fumble":      {AfterFumble, asActor},
	"after-attack":      {AfterAttack, asActor},
	"after-kill":        {Kill, asActor},
	"attacked":          {Attacked, asTarget},
	"hit-by-attack":     {Struck, asTarget},
	"missed-by-attack":  {Missed, asTarget},
	"wounded-by-attack": {WoundedByAttack, asTarget},
	"damaged":           {Damaged, asTarget},
	"falls":             {Falling, asTarget},
}

// effectNames holds the compiler of each effect. It is a function because some effects hold rules.
func effectNames() map[string]func(s *scope, text source.Field) effect {
	return map[string]func(s *scope, text source.Field) effect{
		"damage": (*scope).damage,
		"heal":   (*scope).heal,
		"apply":  (*scope).apply,
		"remove": (*scope).remove,
		"check":  (*scope).check,
		"attack": (*scope).extraAttack,
		"gain":   (*scope).gain,
	}
}

// ruleText is the part of a rule that is not its effects.
type ruleText struct {
	When      source.Word `key:"when"`
	If        source.Word `key:"if"`
	WhileDown bool        `key:"while_down"`
}

var ruleKeys = []string{"when", "if", "while_down"}

// rules compiles the rules of an ability or status into a set, and returns those modifiers that hold all the time.
func (s *scope) rules(texts []*source.Node, set *ruleSet) (standing []*modifier) {
	for _, node := range texts {
		text, effects := s.split(node)
		s.when, s.allowed = 0, seesTarget|seesAttacker|seesAttack
		used := s.status == nil && s.ability.Kind != Passive
		switch {
		case text.When.Given():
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
	for _, field := range node.Fields {
		switch {
		case slices.ContainsFunc(ruleKeys, field.Name.Is):
			head.Fields = append(head.Fields, field)
		case !slices.ContainsFunc(known, field.Name.Is):
			s.Problems.Unknown("key", field.Name, append(known, ruleKeys...))
		case field.Value.Kind == source.Empty:
			s.Problems.Add(field.Name.At, "%s has nothing after it", field.Name.Text)
		default:
			effects = append(effects, field)
		}
	}
	if len(head.Fields) == len(node.Fields) {
		s.Problems.Add(node.At, "this rule has no effect; its effects go under the same dash as its `when` and `if`")
	}
	source.Decode(&head, &text, s.Problems)
	return text, effects
}

func (s *scope) setTrigger(when source.Word, used bool) {
	moment, known := find(s.Problems, "trigger", triggerNames, s.word(when))
	switch {
	case !known:
		moment = trigger{BeforeAttack, asActor | asTarget}
	case used && s.ability.Kind != Rider:
		s.Problems.Add(when.At, "the rules of an action or spell run when it is used; put a triggered rule in a status that it applies")
	case used && moment.sees != asActor:
		s.Problems.Add(when.At, "an attack ability lasts for its one attack, so it never sees %s; put this rule in a status that it applies", when.Text)
	}
	s.when, s.allowed = moment.when, moment.sees|seesDice
}

// standing compiles a rule that holds all the time.
func (s *scope) standing(text ruleText, effects []source.Field) (modifiers []*modifier) {
	holds := s.condition(text.If)
	for _, field := range effects {
		if !isModifier(field) {
			s.Problems.Add(field.Name.At, "%s happens at some moment, so this rule needs a `when` (or its ability a `kind` other than passive)", field.Name.Text)
			continue
		}
		modifiers = append(modifiers, s.modifiers(field, holds)...)
	}
	if holds.Never() {
		return nil
	}
	return modifiers
}

func (s *scope) rule(text ruleText, effects []source.Field) *Rule {
	rule := &Rule{when: s.when, holds: s.condition(text.If), whileDown: text.WhileDown}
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
	return rule
}

// branch compiles the rules inside an effect, which run at the same moment as it.
func (s *scope) branch(texts []*source.Node) (rules []*Rule) {
	for _, node := range texts {
		text, effects := s.split(node)
		if text.When.Given() {
			s.Problems.Add(text.When.At, "this rule runs straight after the one around it, so it takes no `when`")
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
