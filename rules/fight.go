package rules

import (
	"iter"
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Limits on one Fight. Each is the width of a bit set.
const (
	MaxCombatants = 64
	MaxAbilities  = 64
	MaxStatuses   = 64
)

// Fight is a compiled encounter. Nothing changes it, so any number of goroutines can play it.
type Fight struct {
	System     System
	Terms      *Terms
	Sides      []Side
	Combatants []Combatant
	MaxRounds  int
	// Columns is the length of an encounter's Record.
	Columns int

	// first are the combatants that go ahead of all others.
	first    Set
	statuses []*Status
	// horizon is the round from which no condition can tell one round from the next.
	horizon int
	// readsFaces is set if some rule looks at the exact result of a die.
	readsFaces bool
	// watchedVaries is set if some rule grants the watched flag on a condition.
	watchedVaries bool
	// unclassed are the statuses that a class cannot hold, and turnBound those that may end with a turn of their bearer.
	unclassed, turnBound uint64
	// triggers are all that any rule waits for.
	triggers Triggers
}

// Side is a team.
type Side struct {
	Name    string
	Members Set
}

// Combatant is one creature on one side.
type Combatant struct {
	*Creature
	// Name is unique on its side, and Label in the Fight.
	Name, Label string
	Side        int
	// Column is where its part of a Record starts.
	Column int

	// seat addresses its dice: adding a creature to one side leaves the others' dice alone.
	seat  int
	start Square
	// threatened are the tracks that its enemies attack.
	threatened uint8
}

// Creature is a compiled stat block.
type Creature struct {
	Name string
	// Index counts the creatures compiled, so that a System can keep its own facts about each in a slice.
	Index     int
	Abilities []*Ability
	// Weapon is what it attacks with; nil if it cannot attack.
	Weapon   *Weapon
	Strategy Strategy
	// Plays is the name of its strategy, as written.
	Plays source.Word
	// Vital has a bit for each track on which it can be put out.
	Vital uint8
	// Reserve is the damage that each track can take beyond its score.
	Reserve [MaxTracks]int32

	base Sheet
	// reasons say where each part of the base sheet comes from.
	reasons []reason
	// conditional are its standing modifiers that have to be worked out each time.
	conditional []*modifier
	// reactive are its passive abilities that have triggers.
	reactive []*Ability
	// riders are its attack abilities, and perRound those abilities whose uses return each round.
	riders, perRound Abilities
	// unusable abilities start with no uses.
	unusable Abilities
	// lingers is set if it has rules that run while it is out.
	lingers  bool
	counters []int32
	columns  int
}

// NewCounter gives the creature a number that can change in an encounter, and returns its index in Counters.
func (c *Creature) NewCounter(start int) int {
	c.counters = append(c.counters, int32(start))
	return len(c.counters) - 1
}

// Ability returns the creature's ability of that name, or nil.
func (c *Creature) Ability(name string) *Ability {
	for _, ability := range c.Abilities {
		if source.Key(ability.Name) == source.Key(name) {
			return ability
		}
	}
	return nil
}

// Weapon is a way to attack.
type Weapon struct {
	Name string
	// Index lets a System keep its own facts about the weapon in a slice.
	Index  int
	Track  Track
	Ranged bool
	// Reach is in squares.
	Reach int
	Tags  uint64
}

// Track is something that can be damaged, as an index into Terms.Tracks.
type Track uint8

// MaxTracks is enough for d10's seven attributes.
const MaxTracks = 8

// Set is some of a fight's combatants, as bits by index.
type Set uint64

// First is the lowest index in the set, which must not be empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Count is the size of the set.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// Abilities are some of a creature's abilities, as bits by index.
type Abilities uint64

// AnyAbility lets an attack carry whatever it can.
const AnyAbility = ^Abilities(0)

// ones yields the index of each set bit, lowest first.
func ones[T ~uint8 | ~uint64](set T) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(bits.TrailingZeros64(uint64(set))); set &= set - 1 {
		}
	}
}

// Count gives 1 for true and 0 for false. It compiles to no branch, which matters where dice decide.
func Count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
