package rules

import "github.com/steelyard-sim/steelyard/rules/source"

// Tactics are what the engine has to know of a creature's Strategy, besides its choices.
type Tactics struct {
	// Habitual is set if, once it has spent all its Plans and unless it can stand up, it strikes the Weakest of its
	// Targets with its Usual abilities whenever it has any. Its Strategy is not asked then.
	Habitual bool
	Plans    Abilities
	// Impartial is set if it draws lots between equally good targets on different sides. With one enemy side, it never is.
	Impartial bool
	// LooksAhead is set if it plays copies of the encounter.
	LooksAhead bool
	// Boon and Luck are nil for a creature that spends them as the game usually does.
	Boon, Luck *Thrift
	// Lines are those of its script.
	Lines []Line
	// Quits is the first of its quitColumns, or 0 if it never leaves a fight.
	Quits int
	// Threat is the damage that it can expect to deal in 100 rounds, if anything has called Gauge.
	Threat int
	// hitChance is in percent, by the Index of the target's creature.
	hitChance []int
}

// Line is a line of a script. Column, from its combatant's, counts the times that it fired.
type Line struct {
	Text   string
	Column int
	// Own is set if the user wrote it.
	Own bool
}

// Permit says whether a fighter will spend something now. It changes nothing.
type Permit func(e *Encounter, f, other *Fighter) bool

// Thrift is a say in the spending of a boon or Luck.
type Thrift struct {
	Permit Permit
	// Column counts what is spent, unless it is 0.
	Column int
}

// The columns of a combatant that may leave a fight, from Combatant.Column + Quits.
const (
	Fled = iota
	Surrendered
	quitColumns
)

// NewColumn gives the creature a further column of the Record, and returns it from its combatant's.
func (c *Creature) NewColumn() int {
	c.columns++
	return c.columns - 1
}

// MayQuit gives the creature the columns that Flee and Surrender need.
func (c *Creature) MayQuit() {
	if c.Quits == 0 {
		c.Quits, c.columns = c.columns, c.columns+quitColumns
	}
}

// fires counts a line of a script.
func (f *Fighter) fires(column int) { f.record[column] += int64(Count(column != 0)) }

// CanFlee reports whether a fighter is free to run from the fight.
func (e *Encounter) CanFlee(f *Fighter) bool { return e.onField == 0 || e.CanMove(f) }

// quit takes a fighter out of the fight alive. Running away provokes as any move out of a zone of control does.
func (e *Encounter) quit(f *Fighter, how ActionKind) {
	column, words := Surrendered, "surrenders"
	if how == Flee {
		if column, words = Fled, "flees"; e.Fight.Terms.LeavingProvokes && !e.provoke(f, e.controlling(f, f.Square)) {
			return
		}
	}
	e.Log.Note(f, words)
	f.record[f.Quits+column] = 1
	f.Fate = Away
	e.leaveFight(f)
}

// mind is the scratch space of strategies' questions.
type mind struct {
	// pondering is set while a Thrift is asked, and chance is that of the reroll that it is asked about, in percent.
	pondering bool
	chance    int
	thought   Attack
	foresight *Foresight
}

// Willing asks a fighter's Thrift about a roll. A condition that asks in turn, as through attack.edge, is told yes.
func (e *Encounter) Willing(f *Fighter, thrift *Thrift, skill Stat, tags uint64, chance int) bool {
	if e.ReadBeyondKey(); e.pondering {
		return true
	}
	rolling, asker := e.Rolling, e.asker
	e.Rolling, e.pondering, e.chance = Rolling{Roller: f, Skill: skill, Tags: tags}, true, chance
	willing := thrift.Permit(e, f, e.opponent(f))
	e.Rolling, e.pondering, e.chance, e.asker = rolling, false, 0, asker
	return willing
}

// Spent counts a boon or a point of Luck that a Thrift, if there is one, has let go.
func (f *Fighter) Spent(thrift *Thrift) {
	if thrift != nil {
		f.fires(thrift.Column)
	}
}

// Spendable are the tokens that a fighter would spend on a roll: all of them, unless it holds its boon back.
func (e *Encounter) Spendable(f *Fighter, skill Stat, tags uint64) Tokens {
	if f.Boon != nil && f.Tokens&Boon != 0 && !e.Willing(f, f.Boon, skill, tags, 0) {
		return f.Tokens & Bane
	}
	return f.Tokens
}

// SpendTokens uses up some that are Spendable.
func (f *Fighter) SpendTokens(tokens Tokens) {
	if f.Tokens &^= tokens; f.Boon != nil && tokens&Boon != 0 {
		f.Spent(f.Boon)
	}
}

// HoldsNow is Holds in the middle of whatever is happening.
func (e *Encounter) HoldsNow(condition *Expr, f, other *Fighter) bool {
	e.asker.ally = e.ally
	return e.Holds(condition, f, other)
}

// HoldsOfAttack is Holds for an attack that a fighter is thinking of. A nil weapon is the one in hand.
func (e *Encounter) HoldsOfAttack(condition *Expr, f, target *Fighter, w *Weapon) bool {
	if w == nil {
		if w = f.Weapon; w == nil {
			return false
		}
	}
	e.aim(f, target, w)
	holds := e.Holds(condition, f, target)
	e.attack = nil
	return holds
}

// Ready reports whether a fighter has a use of an ability now, as far as that does not depend on a target.
func (e *Encounter) Ready(f *Fighter, a *Ability) bool {
	return (f.spent|f.barred)&a.bit == 0 && e.canCast(f, a, 0)
}

// Unbarred are those of some attack abilities that have a use this round.
func (f *Fighter) Unbarred(some Abilities) Abilities { return some & f.riders &^ f.barred }

// ReadsTarget reports whether a condition or amount looks at the other party.
func (x *Expr) ReadsTarget() bool { return x != nil && x.needs&needsOther != 0 }

// Value works out an amount that rolls no dice, for a fighter and its target.
func (e *Encounter) Value(x *Expr, f, target *Fighter) int { return x.of(e.ask(f, target)) }

// Question is a part of a line of a script, with what its names can refer to.
type Question struct {
	// Creature is nil if the script is compiled for its faults alone, and Ability is the one that the line is about, if any.
	Creature *Creature
	Ability  *Ability
	// Spending is set if it is asked as something is about to be spent: at the Ability's own moment, or else at a roll.
	Spending bool
}

func (q Question) scope(c *Compiler) *scope {
	s := &scope{Compiler: c, creature: q.Creature, ability: q.Ability, allowed: seesTarget, spending: q.Spending && q.Ability == nil}
	switch {
	case !q.Spending:
	case q.Ability != nil:
		s.allowed = q.Ability.moment()
	case q.Creature == nil:
		s.allowed = asActor | asTarget | seesDamage | seesAlly
	default:
		s.allowed = asActor | asTarget
	}
	return s
}

// Test compiles a condition of a script. It returns nil for one that always holds.
func (c *Compiler) Test(q Question, word source.Word) *Expr { return q.scope(c).condition(word) }

// Measure compiles a number by which a script ranks targets.
func (c *Compiler) Measure(q Question, word source.Word) *Expr {
	return q.scope(c).expression(word, false)
}

// moment is what there is to see whenever an ability is about to be spent.
func (a *Ability) moment() sees {
	switch a.Kind {
	case Rider:
		return asActor
	case Deed, Spell:
		return seesTarget
	}
	seen := ^(seesCheck | seesDice)
	for _, moment := range triggerNames {
		if a.triggers&moment.when != 0 {
			seen &= moment.sees
		}
	}
	return seen
}

// hint compiles an ability's own word on when to use it. One that always holds is kept as a constant.
func (s *scope) hint(ability *Ability, word source.Word) {
	if !word.Given() {
		return
	}
	if ability.Kind == Passive && ability.triggers == 0 {
		s.Problems.Warn(word.At, "%s has no rule with a `when`, so there is never a choice for a hint to make", ability.Name)
	}
	s.when, s.allowed = 0, ability.moment()
	if ability.Hint = s.condition(word); ability.Hint == nil {
		ability.Hint = constant(1)
	}
}

// Foretell says of the hint of an ability that a creature has yet to learn whether it can ever hold, and always does.
// A hint that cannot be read without its ability is taken as one that may.
func (c *Compiler) Foretell(creature *Creature, hint source.Word) (possible, certain bool) {
	problems, horizon := c.Problems, c.fight.horizon
	c.Problems = &source.Problems{}
	holds := c.Test(Question{Creature: creature}, hint)
	unread := c.Problems.Count() > 0
	c.Problems, c.fight.horizon = problems, horizon
	return unread || !holds.Never(), !unread && holds == nil
}

// CreatureTags are the tags that some stat block has.
func (c *Compiler) CreatureTags() (tags []string) {
	for _, list := range c.Catalog.Creatures.Mentions("tags") {
		for _, tag := range list.Entries() {
			tags = append(tags, tag.Text)
		}
	}
	return tags
}

// Refusable reports whether a passive ability is one that its owner chooses to spend: it has few uses or a price, and
// does its owner some good. Any other is part of what the creature is, drawbacks and all.
func (a *Ability) Refusable() bool {
	return (a.uses != unlimited || a.price != nil) && a.Traits&(Harms|Hinders|Mends|Helps|Restores|Cures) != 0
}

// Borrowable lists the attack abilities that a creature has not learnt, but that Offer would lend it.
func (c *Compiler) Borrowable(creature *Creature) (names []string) {
	if len(creature.borrows) == 0 {
		return nil
	}
	for _, name := range c.Catalog.Abilities.Names() {
		pick, found := c.pick(source.Word{Text: name})
		if own := creature.Ability(name); found && (own == nil || own.Offered) && creature.lender(pick) >= 0 && !pick.Is("example") {
			names = append(names, name)
		}
	}
	return names
}
