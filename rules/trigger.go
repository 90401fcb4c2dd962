package rules

// Triggers are moments at which rules run.
type Triggers uint32

// The triggers. The table in rule.go gives their names.
const (
	// onUse is the moment of an attack, action or spell ability's rules that have no trigger.
	onUse Triggers = 1 << iota
	EncounterStart
	TurnStart
	TurnEnd
	BeforeAttack
	BeforeDamage
	AfterWounding
	AfterHit
	AfterMiss
	AfterCritical
	AfterFumble
	AfterAttack
	Kill
	Attacked
	Struck
	Missed
	WoundedByAttack
	Damaged
	Falling
	DealsDamage
	AboutToBeDamaged
	AllyAboutToBeDamaged
	AllyAttacked
	AllyFalls
	BeforeRoll
	RollFails
	AfterRoll
	Approached
	EntersZone
	RoundPasses
	Expires

	afterTriggers = AfterWounding | AfterHit | AfterMiss | AfterCritical | AfterFumble | AfterAttack | Struck | Missed | WoundedByAttack
	fallTriggers  = Kill | Falling | AllyFalls
	harmTriggers  = Damaged | DealsDamage | fallTriggers
	// lastGasp are the triggers that run even though the blow has felled their owner.
	lastGasp = Struck | WoundedByAttack | Damaged | Falling
)

// Rule is some effects, with when and whether they happen.
type Rule struct {
	when      Triggers
	holds     *Expr
	whileDown bool
	effects   []effect
}

type ruleSet struct {
	rules    []*Rule
	triggers Triggers
}

// effect is one thing that a rule does.
type effect interface {
	happen(c *cause)
	// matters reports whether it would change anything now. It rolls no dice.
	matters(c *cause) bool
}

// routineEffect is an effect that a blow table can sometimes hold.
type routineEffect interface {
	// routine reports whether it reads only what is keyed, and does only what deeds hold.
	routine() bool
}

func allRoutine(rules []*Rule) bool {
	for _, rule := range rules {
		for _, effect := range rule.effects {
			if known, ok := effect.(routineEffect); !ok || !known.routine() || !rule.holds.isKeyed() {
				return false
			}
		}
	}
	return true
}

// cause is the setting in which a rule runs or an expression is read.
type cause struct {
	e                 *Encounter
	self, other, ally *Fighter
	// tags are those of the ability or status, which some may be immune to.
	tags uint64
	rule *Rule
	// ability and its owner get the credit: for a status, they are what applied it.
	ability *Ability
	owner   *Fighter
	slot    *slot
	held    slot
	// orphaned is set for a status whose giver is gone.
	orphaned bool
	why      string
	check    Check
	// times multiplies damage, for a critical spell.
	times   int
	purpose Purpose
}

// Every chain of reactions ends: a rule never answers itself, and past these bounds nothing more is triggered.
const (
	maxDepth = 12
	maxFired = 1000
)

// enter opens a cause for a rule, or returns nil if the rule may not run. The caller lowers depth afterwards.
func (e *Encounter) enter(self, other *Fighter, rule *Rule) *cause {
	if e.depth == maxDepth || e.fired == maxFired {
		return nil
	}
	for i := range e.causes[:e.depth] {
		if running := &e.causes[i]; running.rule == rule && running.self == self && rule != nil {
			return nil
		}
	}
	c := &e.causes[e.depth]
	e.depth++
	e.fired++
	c.e, c.self, c.other, c.rule, c.owner, c.times, c.purpose = e, self, other, rule, self, 1, ForEffect
	c.ally, c.orphaned = e.ally, false
	return c
}

// fire runs a fighter's rules for the triggers: its abilities', its statuses', then those of the attack's riders.
func (e *Encounter) fire(f *Fighter, triggers Triggers, other *Fighter) {
	queued := e.queued
	if f.triggers&triggers != 0 {
		for _, ability := range f.reactive {
			if ability.triggers&triggers != 0 && (ability.rollTags == 0 || ability.rollTags&e.Rolling.Tags != 0) {
				e.run(&ability.ruleSet, triggers, f, other, ability, nil)
			}
		}
		for index := range ones(f.statuses) {
			if status := e.Fight.statuses[index]; status.triggers&triggers != 0 {
				e.run(&status.ruleSet, triggers, f, other, noAbility, status)
			}
		}
	}
	a := e.attack
	if a != nil && a.Actor == f && a.triggers&triggers != 0 {
		for _, rider := range a.riders {
			if rider.triggers&triggers != 0 {
				e.run(&rider.ruleSet, triggers, f, other, rider, nil)
			}
		}
	}
	e.settleIfFree(queued)
}

// fireStatus runs the rules of one status alone.
func (e *Encounter) fireStatus(f *Fighter, status *Status, triggers Triggers) {
	if queued := e.queued; status.triggers&triggers != 0 {
		e.run(&status.ruleSet, triggers, f, nil, noAbility, status)
		e.settleIfFree(queued)
	}
}

// settleIfFree makes the attacks just earned, unless something is under way that they have to wait for.
func (e *Encounter) settleIfFree(queued int) {
	if e.queued > queued && e.attack == nil && e.depth == 0 && !e.answering {
		e.settle(queued)
	}
}

// run runs those rules of one ability or status that wait for the triggers.
func (e *Encounter) run(set *ruleSet, triggers Triggers, f, other *Fighter, ability *Ability, status *Status) {
	// A passive ability spends one use however many of its rules answer.
	unpaid := status == nil && ability.Kind == Passive
	// A table can hold nothing of such rules but that they do not apply.
	untabled := e.probing && !ability.routine
	if unpaid && !untabled && (f.spent&ability.bit != 0 || !e.affords(f, ability, other)) {
		return
	}
	for _, rule := range set.rules {
		if rule.when&triggers == 0 || e.halted() || status != nil && f.slots[status.index].stacks == 0 {
			continue
		}
		if !e.Stands(f) && rule.when&triggers&lastGasp == 0 && (!rule.whileDown || f.Fate >= Dead) {
			continue
		}
		c := e.enter(f, other, rule)
		if c == nil {
			continue
		}
		c.ability = ability
		if status != nil {
			c.bear(status)
		} else {
			c.why, c.tags, c.times = ability.Name, ability.Tags.Bits(), max(e.casting*Count(rule.when == onUse), 1)
		}
		if untabled {
			e.trace.stirred = e.trace.stirred || !rule.holds.isKeyed() || rule.holds.unsure() || rule.holds.holds(c)
			e.fired--
		} else if !rule.holds.holds(c) {
			e.fired--
		} else if !unpaid || rule.matters(c) && (ability.Permit == nil || ability.Permit(e, f, other)) {
			if unpaid {
				e.Log.tell(Triggered, f, nil, ability.Name)
				e.pay(f, ability, other)
				unpaid = false
			}
			rule.happen(c)
		}
		e.depth--
	}
}

// bear sets a cause up for the rule of a status.
func (c *cause) bear(status *Status) {
	// A copy, as the rule may remove its own status.
	c.held = c.self.slots[status.index]
	c.slot, c.why, c.tags = &c.held, status.Name, status.Tags.Bits()
	if status.credits {
		c.owner, c.orphaned = &c.e.Fighters[c.held.source], c.held.gone()
		if c.held.origin > 0 && !c.held.gone() {
			c.ability = c.owner.Abilities[c.held.origin-1]
		}
	}
}

// halted reports whether the encounter has ended. An attack, or the answer to some damage, is finished first.
func (e *Encounter) halted() bool { return e.decided && e.attack == nil && !e.answering }

func (r *Rule) happen(c *cause) {
	for _, effect := range r.effects {
		if !c.e.halted() {
			effect.happen(c)
		}
	}
}

func (r *Rule) matters(c *cause) bool {
	for _, effect := range r.effects {
		if effect.matters(c) {
			return true
		}
	}
	return false
}
