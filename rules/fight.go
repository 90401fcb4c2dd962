package rules

import (
	"fmt"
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

	// regulars is the number of combatants that start on the field; the rest are summoned.
	regulars int
	// immune are those with some immunity.
	summoned, immune Set
	zones            []zone
	auras            []aura
	meters           []meter
	// shield is the meter of temporary health, or -1. intercepts is set if anything can change damage on its way.
	shield     int
	intercepts bool

	// first are the combatants that go ahead of all others.
	first    Set
	statuses []*Status
	// horizon is the round from which no condition can tell one round from the next.
	horizon int
	// readsFaces is set if some rule looks at the exact result of a die.
	readsFaces bool
	// watchedVaries is set if some rule grants the watched flag on a condition.
	watchedVaries bool
	// bygones may have given statuses to the party in earlier encounters of a Day.
	bygones []bygone
	// undertaken is set on the roster of a Day in which an Undertaker settles the party's fate.
	undertaken bool
	// controls is set if some status makes its bearer change sides.
	controls bool
	// unclassed are the statuses that a class cannot hold, and turnBound those that may end with a turn of their bearer.
	unclassed, turnBound uint64
	// triggers are all that any rule waits for.
	triggers Triggers
}

// CanDie reports whether any rule decides if a combatant lives or dies.
func (f *Fight) CanDie(c *Combatant) bool {
	_, mortal := f.System.(Mortal)
	return mortal || f.undertaken && c.Side == 0 && !c.Summoned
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
	// Summoned is set if it comes only when its owner calls it.
	Summoned bool

	owner int
	// minions are those that each of its summonings calls.
	minions []Set
	// seat addresses its dice: adding a creature to one side leaves the others' dice alone.
	seat  int
	start Square
	// threatened are the tracks that its enemies attack.
	threatened uint8
	// heeded are the triggers that its allies may answer.
	heeded Triggers
}

// Creature is a compiled stat block.
type Creature struct {
	Name string
	// Index counts the creatures compiled, so that a System can keep its own facts about each in a slice.
	Index     int
	Abilities []*Ability
	Tags      *Tags
	// Weapon is the first of its Weapons; nil if it cannot attack. OffHand may be another of them.
	Weapon, OffHand *Weapon
	Weapons         []*Weapon
	// PC is set on a player character, which the rules for builds bind.
	PC bool
	// Ledger is what its build spends, and Unmet the requirements and rules for builds that it does not meet.
	Ledger []Expense
	Unmet  []source.Problem
	// Usual are the attack abilities that it carries without being told to.
	Usual    Abilities
	Strategy Strategy
	Tactics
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
	// far are the attack abilities that have a range of their own.
	far Abilities
	// immune are the tags that cannot affect it.
	immune uint64
	// ranks has the rank of each ability that it picked, by key.
	ranks   map[string]int
	borrows []borrowing
	auras   []aura
	summons []*summoning
	zonings []*zoning
	// lingers is set if it has rules that run while it is out.
	lingers  bool
	counters []int32
	columns  int
}

// Expense is one line of a build's accounts.
type Expense struct {
	What string
	// Spent is out of Limit, if Limited.
	Spent, Limit int
	Limited      bool
	// Detail says what it went on.
	Detail string
}

// Overspends enters an expense that has a limit in the Ledger, and reports whether it is over that limit.
func (c *Creature) Overspends(what string, spent, limit int, detail string) bool {
	c.Ledger = append(c.Ledger, Expense{What: what, Spent: spent, Limit: limit, Limited: true, Detail: detail})
	return spent > limit
}

// Breaks notes a rule for builds that the creature does not keep. It still fights.
func (c *Creature) Breaks(at source.Place, format string, args ...any) {
	c.Unmet = append(c.Unmet, source.Problem{At: at, Message: fmt.Sprintf(format, args...)})
}

// NewCounter gives the creature a number that can change in an encounter, and returns its index in Counters.
func (c *Creature) NewCounter(start int) int {
	c.counters = append(c.counters, int32(start))
	return len(c.counters) - 1
}

// Rank is the rank at which the creature has picked an ability, or 0. It is for compiling, not for play.
func (c *Creature) Rank(name string) int { return c.ranks[source.Key(name)] }

// Ability returns the creature's ability of that name, or nil.
func (c *Creature) Ability(name string) *Ability {
	for _, ability := range c.Abilities {
		if ability.key == source.Key(name) {
			return ability
		}
	}
	return nil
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
