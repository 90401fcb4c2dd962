package rules

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// injury is some damage on its way, or just dealt.
type injury struct {
	victim *Fighter
	amount int
	tags   uint64
	// orphaned damage comes of a status whose giver is gone. Its bearer stands in as the dealer, but no rule sees that.
	orphaned bool
}

// dealer is the attacker that rules see.
func (hurt injury) dealer(from *Fighter) *Fighter {
	if hurt.orphaned {
		return nil
	}
	return from
}

// reflection is who has sent some damage back to its dealer, and with what.
type reflection struct {
	by      *Fighter
	ability *Ability
	why     string
}

// intercept lets immunity, and the rules of the victim and its allies, change damage before it is dealt.
// What is reflected is dealt here, as the reflector's own damage, and so the blow itself comes to nothing.
func (e *Encounter) intercept(from *Fighter, hurt injury, track Track) injury {
	outer, answering, reflected, victim := e.injury, e.answering, e.reflected, hurt.victim
	e.injury, e.answering, e.reflected = hurt, true, reflection{}
	if hurt.victim.immune&hurt.tags == 0 && hurt.amount > 0 {
		e.tellAllies(hurt.victim, AllyAboutToBeDamaged, hurt.dealer(from))
		if e.injury.amount > 0 {
			e.fire(e.injury.victim, AboutToBeDamaged, hurt.dealer(from))
		}
	}
	if hurt = e.injury; hurt.victim.immune&hurt.tags != 0 && hurt.amount > 0 {
		hurt.amount = 0
		e.Log.Note(hurt.victim, "is immune")
	}
	if back := e.reflected; back.by != nil && hurt.victim == from {
		if e.Stands(from) {
			back.by.credit(back.ability, Damage, hurt.amount)
			e.harm(back.by, hurt, track, back.why)
		}
		hurt.victim, hurt.amount = victim, 0
	}
	e.injury, e.answering, e.reflected = outer, answering, reflected
	return hurt
}

// noteHeeded finds what each combatant's allies could ever answer. It is the same for all copies of a creature, on
// whatever side, since a blow table cannot tell them apart.
func (f *Fight) noteHeeded() {
	anybodys := f.triggers * Triggers(Count(f.controls))
	for _, status := range f.statuses {
		anybodys |= status.triggers
	}
	sides, creatures := make([]Triggers, len(f.Sides)), map[*Creature]Triggers{}
	for _, c := range f.Combatants {
		for _, ability := range c.Abilities {
			sides[c.Side] |= ability.triggers
		}
	}
	for _, c := range f.Combatants {
		creatures[c.Creature] |= sides[c.Side] | anybodys
	}
	for i := range f.Combatants {
		f.Combatants[i].heeded = creatures[f.Combatants[i].Creature]
	}
}

// tellAllies runs the rules of a fighter's allies that wait for something to happen to it.
func (e *Encounter) tellAllies(f *Fighter, triggers Triggers, other *Fighter) {
	if e.Fight.Combatants[f.Index].heeded&triggers == 0 {
		return
	}
	outer := e.ally
	e.trace.stirred = true
	for ally := range e.Each(f.Allies & e.Present()) {
		// Once one has stepped in, the blow is no longer on its way to the same creature.
		if triggers == AllyAttacked && e.attack.Target != f || triggers == AllyAboutToBeDamaged && e.injury.victim != f {
			break
		}
		e.ally = f
		e.fire(ally, triggers, other)
	}
	e.ally = outer
}

// absorb takes what it can of some damage from a fighter's temporary health, and returns that.
func (e *Encounter) absorb(from, to *Fighter, amount int) int {
	e.trace.stirred = true
	absorbed := min(amount, int(to.meters[e.Fight.shield]))
	to.meters[e.Fight.shield] -= int32(absorbed)
	to.score[Taken] += int64(absorbed)
	from.score[Dealt] += int64(absorbed * Count(from != to))
	if e.Log != nil && absorbed > 0 {
		event := e.Log.add(Absorbs, to, to, "")
		event.Amount, event.Detail = new(absorbed), fmt.Sprintf("loses %d temporary health, and has %d left", absorbed, to.meters[e.Fight.shield])
	}
	return absorbed
}

// reducing lessens damage that is on its way.
type reducing struct{ amount *Expr }

type reduceText struct {
	Amount source.Word `key:"amount"`
}

func (s *scope) reduce(text source.Field) effect {
	keys := decode[reduceText](s, text, "amount")
	if s.when&^(AboutToBeDamaged|AllyAboutToBeDamaged) != 0 {
		s.Problems.Add(text.Name.At, "there is no damage on its way to reduce; this needs when: before-damaged or before-ally-damaged")
	}
	if !s.required(keys.Amount, "amount", text) {
		return nested{}
	}
	return reducing{s.amount(keys.Amount)}
}

func (r reducing) matters(c *cause) bool { return c.e.injury.amount > 0 }

func (r reducing) happen(c *cause) {
	hurt := &c.e.injury
	by := min(r.amount.reckon(c, c.why), hurt.amount)
	if hurt.amount = bound(hurt.amount - by); c.e.Log != nil {
		c.e.Log.Note(c.self, fmt.Sprintf("changes the damage by %+d with %s", -by, c.why))
	}
}

// redirecting turns an attack, or damage on its way, on another creature.
type redirecting struct {
	to     recipients
	attack bool
}

func (s *scope) redirect(text source.Field) effect {
	keys := decode[recipientsText](s, text, "to")
	r := redirecting{s.recipients(keys, text.Name.At, "self"), s.when&(Attacked|AllyAttacked) != 0}
	if s.when&^(AboutToBeDamaged|AllyAboutToBeDamaged) != 0 && s.when&^(Attacked|AllyAttacked) != 0 {
		s.Problems.Add(text.Name.At, "there is nothing on its way to redirect; this needs when: attacked, ally-attacked, before-damaged or before-ally-damaged")
	}
	return r
}

// pick is who would take it instead: of several, the first listed. An attack cannot be turned on its own maker.
func (r redirecting) pick(c *cause) Set {
	if a := c.e.attack; r.attack {
		return r.to.find(c) & c.e.Present() &^ a.Target.Bit &^ a.Actor.Bit &^ a.others
	}
	return r.to.find(c) & c.e.Present() &^ c.e.injury.victim.Bit
}

func (r redirecting) matters(c *cause) bool { return r.pick(c) != 0 }

func (r redirecting) happen(c *cause) {
	takers := r.pick(c)
	if takers == 0 {
		return
	}
	if taker := c.e.first(takers); r.attack {
		c.e.attack.Target = taker
		c.e.Log.Note(taker, "is attacked instead")
	} else {
		if c.e.injury.victim = taker; taker == c.other && taker != c.owner {
			c.e.reflected = reflection{c.owner, c.ability, c.why}
		}
		c.e.Log.Note(taker, "is hurt instead")
	}
}
