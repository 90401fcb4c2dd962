package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// checking is a check, and what follows from its success or failure.
type checking struct {
	Check
	roller, opponent  party
	bonus, difficulty *Expr
	then, otherwise   []*Rule
}

func (s *scope) check(text source.Field) effect {
	keys := decode[struct {
		By         source.Word    `key:"by"`
		Skill      source.Word    `key:"skill"`
		Bonus      source.Word    `key:"bonus"`
		Against    []source.Word  `key:"against"`
		Difficulty source.Word    `key:"difficulty,dc,dr"`
		Then       []*source.Node `key:"then"`
		Else       []*source.Node `key:"else"`
	}](s, text, "skill")
	k := &checking{bonus: constant(0), difficulty: constant(0), opponent: theTarget}
	if k.roller = s.recipients(recipientsText{To: keys.By}, text.Name.At, "self").party; k.roller > theSource {
		s.Problems.Add(keys.By.At, "a check is rolled by one creature")
	}
	if k.roller != itself {
		k.opponent = itself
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
	case opposed && k.roller == itself && s.allowed&(seesTarget|seesAttacker) == 0:
		s.Problems.Add(keys.Against[0].At, "there is nobody to roll against at this moment; give a difficulty")
	case opposed || k.roller == theTarget:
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
	absent := func(f *Fighter) bool { return f == nil || f != c.self && !c.e.Stands(f) }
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
	e.checking = &c.check
	e.system.Check(e, &c.check)
	e.checking = nil
	rules := k.otherwise
	if c.check.Success {
		rules = k.then
	}
	for _, rule := range rules {
		if rule.holds.holds(c) {
			rule.happen(c)
		}
	}
	c.check = outer
}

func (k *checking) matters(c *cause) bool {
	if roller, _ := k.parties(c); roller == nil {
		return false
	}
	return anyMatters(k.then, c) || anyMatters(k.otherwise, c)
}

func (k *checking) routine() bool {
	return k.bonus.isKeyed() && k.difficulty.isKeyed() && allRoutine(k.then) && allRoutine(k.otherwise)
}

// striking is an extra attack.
type striking struct {
	// fresh lets the strategy choose the target; otherwise it is the other party.
	fresh bool
	bonus *Expr
}

func (s *scope) extraAttack(text source.Field) effect {
	keys := decode[struct {
		Target source.Word `key:"target"`
		Bonus  source.Word `key:"attack-roll"`
	}](s, text, "target")
	k := &striking{fresh: true, bonus: constant(0)}
	if keys.Target.Given() {
		if i := s.Problems.Choose("target", keys.Target, "any", "target", "attacker"); i > 0 && s.canSee(party(i), keys.Target) {
			k.fresh = false
			s.aimAt(recipients{party: party(i)}, AtEnemy)
		}
	}
	if keys.Bonus.Given() {
		k.bonus = s.amount(keys.Bonus)
	}
	return k
}

func (k *striking) happen(c *cause) {
	if !k.matters(c) {
		return
	}
	terms, target := followUpTerms{bonus: k.bonus.reckon(c, c.why), rule: c.rule, granter: noAbility}, c.other
	if k.fresh {
		target = nil
	}
	if c.owner == c.self {
		terms.granter = c.ability
	}
	c.e.owe(c.self, target, terms)
}

func (k *striking) matters(c *cause) bool {
	targets := c.e.Targets(c.self)
	return c.has(k.bonus.needs) && (k.fresh && targets != 0 || c.other != nil && targets&c.other.Bit != 0)
}

func (k *striking) routine() bool { return k.bonus.isKeyed() }

// gaining gives a boon or a bane.
type gaining struct {
	to    recipients
	token Tokens
}

func (s *scope) gain(text source.Field) effect {
	keys := decode[struct {
		recipientsText
		Token source.Word `key:"token"`
	}](s, text, "token")
	g := &gaining{to: s.recipients(keys.recipientsText, text.Name.At, "self")}
	if !s.terms.Tokens {
		s.Problems.Add(text.Name.At, "this system has no boons or banes to gain")
	} else if s.required(keys.Token, "token", text) {
		g.token, _ = find(s.Problems, "token", map[string]Tokens{"boon": Boon, "bane": Bane}, s.word(keys.Token))
	}
	if g.token == Boon {
		s.aimAt(g.to, AtAlly)
	} else {
		s.aimAt(g.to, AtEnemy)
	}
	return g
}

func (g *gaining) happen(c *cause) {
	for f := range c.e.Each(g.to.find(c) & c.e.Standing) {
		f.Tokens = f.Tokens.Gain(g.token)
		c.e.Log.Gains(f, g.token)
	}
}

func (g *gaining) matters(c *cause) bool {
	for f := range c.e.Each(g.to.find(c) & c.e.Standing) {
		if f.Tokens.Gain(g.token) != f.Tokens {
			return true
		}
	}
	return false
}

func (g *gaining) routine() bool { return g.to.routine() }
