package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// checking is a check, and what follows from its success or failure.
type checking struct {
	Check
	roller, opponent  party
	bonus, difficulty *Expr
	tags              *Tags
	then, otherwise   []*Rule
}

type checkText struct {
	By         source.Word    `key:"by"`
	Versus     source.Word    `key:"versus"`
	Tags       []source.Word  `key:"tags"`
	Skill      source.Word    `key:"skill"`
	Bonus      source.Word    `key:"bonus"`
	Against    []source.Word  `key:"against"`
	Difficulty source.Word    `key:"difficulty,dc,dr"`
	Then       []*source.Node `key:"then"`
	Else       []*source.Node `key:"else"`
}

func (s *scope) check(text source.Field) effect {
	keys := decode[checkText](s, text, "skill")
	k := &checking{bonus: constant(0), difficulty: constant(0), opponent: theTarget}
	if k.roller, k.tags = s.one(keys.By, text), s.tags(keys.Tags); k.roller != itself || keys.Versus.Given() {
		k.opponent = s.one(keys.Versus, text)
	}
	if k.Bare = !keys.Skill.Given(); !k.Bare {
		k.Skill, _ = find(s.Problems, "skill", s.terms.Skills, s.word(keys.Skill))
	}
	for _, skill := range keys.Against {
		stat, _ := find(s.Problems, "skill", s.terms.Skills, s.word(skill))
		k.Against = append(k.Against, stat)
	}
	if keys.Bonus.Given() {
		k.bonus = s.amount(keys.Bonus)
	}
	if k.Set = keys.Difficulty.Given(); k.Set {
		k.difficulty = s.amount(keys.Difficulty)
	}
	switch opposed := len(k.Against) > 0; {
	case opposed && k.Set:
		s.Problems.Add(keys.Difficulty.At, "give `against` or a difficulty, but not both")
	case opposed && k.opponent == theTarget && s.allowed&(seesTarget|seesAttacker) == 0:
		s.Problems.Add(keys.Against[0].At, "there is nobody to roll against at this moment; give a difficulty")
	case opposed && k.opponent == theTarget || k.roller == theTarget:
		s.aimAt(recipients{party: theTarget}, AtEnemy)
	}
	inner := *s
	inner.allowed |= seesCheck
	k.then, k.otherwise = inner.branch(keys.Then), inner.branch(keys.Else)
	return k
}

// parties returns those who roll and oppose, or nil if one that is needed is out.
func (k *checking) parties(c *cause) (roller, opponent *Fighter) {
	roller, opponent = k.roller.of(c), k.opponent.of(c)
	absent := func(f *Fighter) bool {
		return f == nil || f != c.self && (c.e.Present()&f.Bit == 0 || f.immune&c.tags != 0)
	}
	if absent(roller) || len(k.Against) > 0 && absent(opponent) || !c.has(k.bonus.needs|k.difficulty.needs) {
		return nil, nil
	}
	return roller, opponent
}

func (k *checking) happen(c *cause) {
	roller, opponent := k.parties(c)
	if roller == nil {
		return
	}
	e, outer := c.e, c.check
	bonus, difficulty := k.bonus.reckon(c, c.why), k.difficulty.reckon(c, c.why)
	c.check = k.Check
	c.check.Name, c.check.Roller, c.check.Opponent, c.check.Bonus, c.check.Difficulty = c.why, roller, opponent, bonus, difficulty
	c.check.Tags = k.tags.Bits()
	checking, rolling := e.checking, e.Rolling
	e.checking = &c.check
	if roller.boost.stats[AttackRoll] == 0 {
		e.system.Check(e, &c.check)
	} else {
		e.checkUnboosted(&c.check)
	}
	e.checking, e.Rolling = checking, rolling
	rules := k.otherwise
	if c.check.Success {
		rules = k.then
	}
	nested(rules).happen(c)
	c.check = outer
}

// checkUnboosted makes a check ahead of an attack roll, without what the attack's abilities have added to that roll.
func (e *Encounter) checkUnboosted(check *Check) {
	f := check.Roller
	if key := (reading{f, AttackRoll}); e.Log != nil {
		told := e.Log.boosts[key]
		delete(e.Log.boosts, key)
		defer func() { e.Log.boosts[key] = told }()
	}
	boost := f.boost.stats[AttackRoll]
	f.stats[AttackRoll] -= boost
	e.system.Check(e, check)
	f.stats[AttackRoll] += boost
}

func (k *checking) matters(c *cause) bool {
	if roller, _ := k.parties(c); roller == nil {
		return false
	}
	return anyMatters(k.then, c) || anyMatters(k.otherwise, c)
}

func (k *checking) routine() bool {
	return k.roller == itself && k.opponent == theTarget && k.bonus.isKeyed() && k.difficulty.isKeyed() && allRoutine(k.then) && allRoutine(k.otherwise)
}

// striking is an extra attack.
type striking struct {
	by party
	// target is whom it is on; fresh lets the strategy choose.
	target party
	fresh  bool
	bonus  *Expr
	unusual
}

type extraAttackText struct {
	By        source.Word  `key:"by"`
	Target    source.Word  `key:"target"`
	Bonus     source.Word  `key:"attack-roll"`
	Weapon    source.Word  `key:"weapon"`
	Grant     *source.Node `key:"grant"`
	Free      bool         `key:"free"`
	Abilities *bool        `key:"abilities"`
}

func (s *scope) extraAttack(text source.Field) effect {
	keys := decode[extraAttackText](s, text, "target")
	k := &striking{by: s.one(keys.By, text), fresh: !keys.Target.Given() || keys.Target.Is("any"), bonus: constant(0)}
	k.free, k.bare = keys.Free, keys.Abilities != nil && !*keys.Abilities
	if !k.fresh {
		k.target = s.one(keys.Target, text)
		s.aimAt(recipients{party: k.target}, AtEnemy)
	}
	if keys.Bonus.Given() {
		k.bonus = s.amount(keys.Bonus)
	}
	if keys.Grant != nil {
		k.flags = s.grant(source.Field{Value: keys.Grant}, nil).flags
	}
	if keys.Weapon.Given() {
		var has bool
		if k.weapon, has = s.weapon(keys.Weapon); !has {
			return nested{}
		}
	}
	return k
}

func (k *striking) happen(c *cause) {
	if !k.matters(c) {
		return
	}
	actor, target := k.by.of(c), k.target.of(c)
	terms := followUpTerms{bonus: k.bonus.reckon(c, c.why), rule: c.rule, granter: noAbility, unusual: k.unusual}
	if k.fresh {
		target = nil
	}
	if c.owner == actor {
		terms.granter = c.ability
	}
	c.e.owe(actor, target, terms)
}

// matters cannot look at abilities' ranges in the middle of an attack, so it takes any such ability to reach.
func (k *striking) matters(c *cause) bool {
	actor, target := k.by.of(c), k.target.of(c)
	if actor == nil || target == nil || !c.has(k.bonus.needs) {
		return false
	}
	targets := c.e.TargetsWith(actor, k.weapon, 0) | actor.Enemies&c.e.Standing*Set(Count(actor.far&^actor.barred != 0))
	// A table holds the attack as owed, whoever else stands.
	return k.fresh && (targets != 0 || c.e.probing) || targets&target.Bit != 0
}

func (k *striking) routine() bool {
	return k.bonus.isKeyed() && !k.bonus.rolls && k.by == itself && k.target <= theAttacker
}
