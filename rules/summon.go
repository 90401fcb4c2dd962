package rules

import (
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// summoning brings creatures onto the field. They are combatants from the start, but Away until called.
type summoning struct {
	creature *Creature
	count    int
	// index is its place among its owner's summonings.
	index int
	// tether is on each for as long as it stays.
	tether applying
}

type summonText struct {
	Creature source.Word `key:"creature"`
	Count    source.Word `key:"count"`
	For      source.Word `key:"for"`
}

func (s *scope) summon(text source.Field) effect {
	keys := decode[summonText](s, text, "creature")
	k, name := &summoning{count: 1, tether: applying{rounds: constant(0)}}, s.word(keys.Creature)
	if keys.Count.Given() {
		k.count = s.number(keys.Count, 1, MaxCombatants)
	}
	s.duration(&k.tether, s.word(keys.For), source.Word{})
	switch {
	case !s.required(name, "creature", text):
	case s.status != nil:
		s.Problems.Add(text.Name.At, "a status may be on anybody, so it cannot summon; put this in an ability")
	case s.summoning:
		s.Problems.Warn(text.Name.At, "a summoned creature cannot itself summon, so this does nothing")
	case s.creature == nil || s.unreachable:
		s.Catalog.Creatures.Resolve(name, s.Problems)
	default:
		s.summoning = true
		k.creature = s.Enlist(s.Compiler, name)
		s.summoning = false
	}
	if k.creature == nil {
		return nested{}
	}
	k.index, k.tether.status = len(s.creature.summons), s.marker("summoned", text.Name.At)
	k.tether.status.ended = (*Encounter).dismiss
	s.creature.summons = append(s.creature.summons, k)
	return k
}

// Minions is the number of combatants that the creature brings with it, to be summoned.
func (c *Creature) Minions() (count int) {
	for _, k := range c.summons {
		count += k.count
	}
	return count
}

// enlistMinions adds, after all the others, those that each combatant can summon.
func (f *Fight) enlistMinions() {
	for owner := range len(f.Combatants) {
		for _, k := range f.Combatants[owner].summons {
			var minions Set
			for range k.count {
				master := f.Combatants[owner]
				side := &f.Sides[master.Side]
				name := fmt.Sprintf("%s's %s", master.Name, k.creature.Name)
				for n := 2; slices.ContainsFunc(f.Combatants, func(c Combatant) bool { return c.Side == master.Side && c.Name == name }); n++ {
					name = fmt.Sprintf("%s's %s %d", master.Name, k.creature.Name, n)
				}
				minions |= f.add(Combatant{Creature: k.creature, Name: name, Side: master.Side, Summoned: true, owner: owner}, side.Members.Count())
			}
			f.Combatants[owner].minions = append(f.Combatants[owner].minions, minions)
			f.summoned |= minions
		}
	}
}

// orderMinions puts each summoned creature straight after its owner, in an order that so far holds only the others.
func (e *Encounter) orderMinions() {
	order := e.order[:e.Fight.regulars]
	for index := len(e.Fighters) - 1; index >= e.Fight.regulars; index-- {
		order = slices.Insert(order, 1+slices.Index(order, uint8(e.Fight.Combatants[index].owner)), uint8(index))
	}
	for place, index := range order {
		e.byIndex[index].place = uint8(place)
	}
}

func (k *summoning) away(c *cause) Set {
	if minions := c.e.Fight.Combatants[c.self.Index].minions; k.index < len(minions) {
		return minions[k.index] &^ c.e.Standing
	}
	return 0
}

func (k *summoning) matters(c *cause) bool { return k.away(c) != 0 }

func (k *summoning) happen(c *cause) {
	e := c.e
	duration := Duration{k.tether.ends, k.tether.rounds.reckon(c, c.why)}
	if duration.ends == afterRounds && duration.rounds <= 0 {
		return
	}
	for f := range e.Each(k.away(c)) {
		// What it applied on an earlier visit still runs out by its turns.
		timing := f.timing
		e.renew(f)
		f.timing = timing
		copy(f.Counters, f.counters)
		f.Fate, f.Square = Dying, c.self.Square
		e.enterFight(f)
		e.Log.tell(Summons, c.self, f, c.why)
		e.apply(c.self, f, k.tether.status, duration, c.ability)
		e.fire(f, EncounterStart, nil)
	}
}

// dismiss takes a summoned creature off the field.
func (e *Encounter) dismiss(f *Fighter) {
	if e.Stands(f) {
		e.Log.Note(f, "vanishes")
		e.leaveFight(f)
	}
	if f.Fate != Dead {
		f.Fate = Away
	}
}
