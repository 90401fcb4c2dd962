package rules

import (
	"io/fs"
	"reflect"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Book is one game.
type Book struct {
	Name string
	// Content holds YAML files of its abilities, statuses and gear.
	Content fs.FS
	// Open reads a scenario's house rules, and returns the procedure for one Fight.
	Open func(houseRules *source.Node, problems *source.Problems) System
	// Creature, Gear and HouseRules are the structs that it decodes those into, from which the schema is made.
	Creature, Gear, HouseRules reflect.Type
}

// System is a game's procedure. It changes while a Fight is compiled, and never after.
type System interface {
	// Terms describes the game to the compiler.
	Terms() *Terms
	// Build fills a creature from its stat block.
	Build(c *Compiler, creature *Creature, block *source.Node)
	// CheckGear compiles a piece of gear for its faults alone.
	CheckGear(c *Compiler, gear source.Field)
	// Initiative rolls a fighter's place in the order: the highest goes first.
	Initiative(e *Encounter, f *Fighter) int
	// Attack rolls an attack. If it hits, Attack calls Land and then Wound.
	Attack(e *Encounter, a *Attack)
	// Check rolls a check that a rule asks for.
	Check(e *Encounter, check *Check)
}

// Preparer is a System whose Terms depend on the catalog.
type Preparer interface {
	// Prepare runs once, before anything is compiled.
	Prepare(c *Compiler)
}

// Caster is a System in which a spell takes a roll.
type Caster interface {
	// Castings is how many the fighter has left, and Expend takes some away.
	Castings(f *Fighter) int
	Expend(f *Fighter, castings int)
	// Cast spends one, and returns how many times over the spell deals its damage: 0 if it fails.
	Cast(e *Encounter, f *Fighter, spell *Ability) int
}

// Mortal is a System with rules for dying.
type Mortal interface {
	// Fall is told that a fighter is out, and Rise that healing has brought it back.
	Fall(e *Encounter, f *Fighter)
	Rise(e *Encounter, f *Fighter)
	// Linger runs after each round for a fighter that is out, and neither stable nor dead.
	Linger(e *Encounter, f *Fighter)
}

// Rest is what a party does between two encounters.
type Rest int

// The rests. A short one is about an hour, and a long one a night's sleep, which starts a new day.
const (
	NoRest Rest = iota
	ShortRest
	LongRest
)

// Keeper is a System with rules for the time between encounters.
type Keeper interface {
	// Recover heals a fighter that is not dead, and renews the System's own counters. It runs on the encounter just
	// ended, once with NoRest after every encounter and again for each rest; what it leaves is carried into the next.
	Recover(e *Encounter, f *Fighter, rest Rest)
}

// Undertaker is a System in which those who are out live or die once the encounter is over, which only a Day plays.
type Undertaker interface {
	// SettleFate runs for each of a party that is not dead, however the encounter has ended.
	SettleFate(e *Encounter, f *Fighter)
}

// Resource is something that a creature runs down, or builds up, over a day.
type Resource struct {
	Name string
	// Has reports whether a creature has it at all.
	Has  func(c *Creature) bool
	Left func(f *Fighter) int
}

// Terms are a game's words, and the facts about it that the engine needs.
type Terms struct {
	// HouseRules are those that differ from the defaults, and Assumptions what the book does not say.
	HouseRules  []source.Setting
	Assumptions []string
	// Field is set if creatures have positions, and Tokens if they can hold a boon and a bane.
	Field, Tokens bool
	// Revives is set if a healer may choose one that is out.
	Revives bool
	// Tracks name what can be damaged; the first Stats are their scores.
	Tracks []string
	// Vital has a bit for each track on which a creature can be put out.
	Vital uint8
	// Pools is set if the tracks are different kinds of thing: a creature lacks any that is not vital to it, and
	// healing is for the first unless it names another.
	Pools bool
	// RollsAgain, if set, says whether a fighter rerolls the dice of an ability's damage or healing, and pays for that.
	RollsAgain func(e *Encounter, f *Fighter, healing bool, total int) bool
	// Harder is the name of the stat that makes blows harder.
	Harder string
	// Stats maps each name that modify takes to its Stat, followed by any that move with it.
	Stats map[string][]Stat
	// Steady are those that the game reads without asking any condition.
	Steady []Stat
	// Skills are the Stats that a check can roll.
	Skills map[string]Stat
	// Flags are the game's own names for grant.
	Flags map[string]Flags
	// Routine lets attacks be tabled. Situation may be set until the Fight is made, and is best left nil.
	Routine   bool
	Situation Situation
	// Fateful are the flags that Fall and Linger read.
	Fateful Flags
	// Watched is the flag that enemies need in order to surround a fighter.
	Watched Flags
	// Properties follow self. and target. in an expression, and AttackWords follow attack.
	Properties  map[string]Property
	AttackWords map[string]func(e *Encounter, a *Attack) int
	// Subjects are further words that can come before a dot in an expression, and are about the rule's owner.
	Subjects map[string]func(c *Compiler, word source.Word) Property
	// Tables are the book's, which an expression looks up as in name(amount).
	Tables map[string]func(int) int
	// House has each house rule that content can ask about, and Counters the counters that every creature has.
	House, Counters map[string]int
	// Resources are those of the game itself, beside health and the uses of abilities.
	Resources []Resource
	// Tags are the game's own.
	Tags []string
	// Contested are the tracks that become vital when an enemy's weapon attacks them.
	Contested uint8
	// FreeAttacks, if set, is how many free attacks a fighter can make in a round.
	FreeAttacks func(f *Fighter) int
	// LeavingProvokes gives a free attack on one that retreats from a zone of control.
	LeavingProvokes bool
	// CriticalsByFace is set if the faces that make a critical or a fumble are not otherwise told apart.
	CriticalsByFace bool
}

// Property is a number that can be read off a fighter.
type Property struct {
	Read func(f *Fighter) int
	// WorkOut, in place of Read, is for what takes conditional modifiers into account. It can roll and log nothing.
	WorkOut func(e *Encounter, f *Fighter) int
	// Fixed, in place of Read, is for what never changes, and lets the compiler fold it.
	Fixed func(c *Creature) int
}

// Score is the property of a stat as it stands, less the wounds on it if it is a track.
func Score(stat Stat) Property {
	if stat >= MaxTracks {
		return Property{Read: func(f *Fighter) int { return f.Plain(stat) }}
	}
	return Property{Read: func(f *Fighter) int { return f.Plain(stat) - int(f.Wounds[stat]) }}
}

// Check is a roll that a rule asks for, and its result.
type Check struct {
	// Name is that of the ability or status that asks for it.
	Name             string
	Tags             uint64
	Roller, Opponent *Fighter
	// Skill is what is rolled, unless the die is Bare.
	Skill Stat
	Bare  bool
	Bonus int
	// Against are the opponent's skills, of which the best opposes the roll. With none, Difficulty does, if Set.
	Against    []Stat
	Difficulty int
	Set        bool

	Success       bool
	Total, Margin int
	// Levels is how well it went: 0 for a failure, and 1 or more for a success.
	Levels int
	// Fumble is set on a failure of the worst kind: a critical fail, or one with a Cost.
	Fumble bool
}

// Strategy chooses what a fighter does. One Strategy serves many encounters at once, so it keeps no state.
type Strategy interface {
	// Choose picks the next action.
	Choose(e *Encounter, f *Fighter) Action
	// Strike picks a free or extra attack on one of the targets, or passes.
	Strike(e *Encounter, f *Fighter, targets Set) Action
}

// Action is one choice.
type Action struct {
	Kind   ActionKind
	Target *Fighter
	// Ability is the one to Use.
	Ability *Ability
	// With are the attack abilities that a Strike may carry: it takes the first two that can apply.
	With Abilities
	// Weapon is the one to Strike with, or nil for the one in hand.
	Weapon *Weapon
	// Line is the column of the line of a script that chose it, or 0.
	Line int
}

// ActionKind is one of the things that an action can be.
type ActionKind uint8

// The kinds of action. Approach moves toward the target, Barge does so through zones of control, and Retreat moves away.
const (
	Pass ActionKind = iota
	Strike
	Use
	Stand
	Approach
	Barge
	Retreat
	// Flee and Surrender leave the fight for good. They are for a creature that MayQuit.
	Flee
	Surrender
)
