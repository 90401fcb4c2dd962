package rules

// Ability is an ability compiled for one creature, at its rank and with its parameters.
type Ability struct {
	Name string
	Rank int
	Kind Kind
	Tags *Tags
	// Period is how often its uses come back, and Actions how many actions a use takes.
	Period  Period
	Actions int
	// Revives is set if it can do something for an ally that is out.
	Revives bool
	// Aim is whom an action or spell is meant for, and Range how far it reaches, in squares.
	Aim   Aim
	Range int
	// Column is where its part of a Record starts, from its combatant's. It is 0 for one that only ever holds.
	Column int
	Traits Traits
	// Hint, if given, is when the standard strategy should use it.
	Hint *Expr
	// Offered is set if its owner has it only because a strategy asked for it.
	Offered bool
	// Permit, if set, is asked before a passive ability answers a trigger.
	Permit Permit
	// Lacks are its requirements that the stat block does not meet.
	Lacks []string

	ruleSet
	key    string
	index  int
	bit    Abilities
	onlyIf *Expr
	price  *price
	// area is its first effect that can fall on several creatures.
	area effect
	// covers picks out the abilities that its uses are spare uses of.
	covers func(*Ability) bool
	// charges, if above 0, is how many spare uses it can ever give, which the counter drawn counts up to.
	charges, drawn int
	// weapon is the one that an attack ability attacks with, and excludes the keys of those it cannot be joined with.
	weapon   *Weapon
	excludes []string
	// rollTags, if any, are tags of which a roll needs one for any of its rules to apply. A caster has many such abilities.
	rollTags uint64
	// routine is set on an attack ability that a blow table can hold.
	routine bool
	// uses is its limit, which counter counts up to.
	uses, counter int
	// step is what a use adds to the counter, and weight what it counts for in a Record.
	step   int32
	weight int64
	// bars is its bit if it is an attack ability, as those serve once a round at most.
	bars Abilities
	// rests is everybody if the end of a round gives back anything that a use takes, and otherwise nobody.
	rests Set
}

// noAbility stands where there might have been an ability. Spending or crediting it changes nothing, which spares a
// branch that the dice would decide.
var noAbility = &Ability{index: -1, uses: unlimited}

var noRiders = [2]*Ability{noAbility, noAbility}

// Kind is the way in which an ability comes into play.
type Kind int

// A Passive ability holds, or answers triggers. A Rider is declared with an attack. The others take an action.
const (
	Passive Kind = iota
	Rider
	Deed
	Spell
)

// Aim is the kind of target that an ability takes.
type Aim int

// The aims. An ally may be the user itself.
const (
	AtSelf Aim = iota
	AtEnemy
	AtAlly
	AtAnybody
)

const unlimited = -1

// Countless is what an expression reads for something that has no limit.
const Countless = maxValue

// Key is the name of its definition, in the form by which names are matched.
func (a *Ability) Key() string { return a.key }

// Bit is the set of this ability alone.
func (a *Ability) Bit() Abilities { return a.bit }

// UsesLeft is the number of times that the fighter can still use its ability.
func (f *Fighter) UsesLeft(ability *Ability) int {
	if ability.uses == unlimited {
		return Countless
	}
	return ability.uses - int(f.Counters[ability.counter])
}

func (e *Encounter) spend(f *Fighter, a *Ability) {
	f.record[a.Column+Uses] += a.weight
	used := f.Counters[a.counter] + a.step
	f.Counters[a.counter] = used
	if int(used) == a.uses {
		f.spent |= a.bit
	}
	f.barred |= a.bars
	e.resting |= f.Bit & a.rests
}

func (f *Fighter) refill(ability *Ability) {
	f.Counters[ability.counter] = 0
	f.spent &^= ability.bit
}

// CanUse reports whether a fighter can use an action or spell on a target now, and would change something by it.
func (e *Encounter) CanUse(f *Fighter, ability *Ability, target *Fighter) bool {
	if f.spent&ability.bit != 0 || ability.Actions > int(e.ActionsLeft) || !e.Holds(ability.onlyIf, f, target) || !e.affords(f, ability, target) {
		return false
	}
	if !e.canCast(f, ability, 0) {
		return false
	}
	c := e.ask(f, target)
	c.ability, c.tags = ability, ability.Tags.Bits()
	return anyMatters(ability.rules, c)
}

// canCast reports whether a fighter has the casting that a spell takes, and some more.
func (e *Encounter) canCast(f *Fighter, a *Ability, more int) bool {
	return e.caster == nil || e.caster.Castings(f) >= more+Count(a.Kind == Spell)
}

// anyMatters takes a condition that rolls dice as one that may hold.
func anyMatters(rules []*Rule, c *cause) bool {
	for _, rule := range rules {
		if (rule.holds.unsure() || rule.holds.holds(c)) && rule.matters(c) {
			return true
		}
	}
	return false
}

func (e *Encounter) use(f *Fighter, ability *Ability, target *Fighter) {
	if e.Log != nil {
		e.Log.use(f, ability, target)
	}
	e.pay(f, ability, target)
	// The caller takes one action. Free actions stop being free before they could go on for ever.
	e.ActionsLeft -= int8(max(ability.Actions, Count(e.acted > maxFreeActions)) - 1)
	e.casting = 1
	if e.caster != nil && ability.Kind == Spell {
		e.casting = e.caster.Cast(e, f, ability)
	}
	if e.casting > 0 {
		e.run(&ability.ruleSet, onUse, f, target, ability, nil)
	}
	e.casting = 0
	e.settle(0)
}
