package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Catalog is everything that a scenario can name: its own definitions, over those that are built in.
type Catalog struct {
	Creatures, Abilities, Statuses, Gear, Strategies *source.Section
}

// Compiler builds one Fight. It goes on after a fault, so that Problems gets them all.
type Compiler struct {
	Catalog  Catalog
	Problems *source.Problems
	// Partial lets a stat block leave out what it would need to fight, as one that others extend may.
	Partial bool

	// Enlist compiles the creature of a name, with its strategy, for an ability that summons it.
	Enlist func(c *Compiler, name source.Word) *Creature
	// Muster is Enlist for a stat block that is at hand.
	Muster func(c *Compiler, block source.Field) *Creature

	scene   []source.Word
	scenery []Pick
	// tagged are all the sets of tags, and asked the tags that rules ask about, by bit.
	tagged         []*Tags
	asked, allTags []string
	// traced are the statuses whose source some rule asks about.
	traced []*uint64
	// including are the abilities whose includes are being read, and summoning is set while a summoned creature is.
	including []source.Word
	summoning bool
	// gauges is set if something asks for creatures' odds against each other.
	gauges bool

	terms         *Terms
	fight         *Fight
	creatures     []*Creature
	pools         map[string]*dice.Pool
	allProperties map[string]Property
	allFlags      map[string]Flags
	// statuses are those compiled, by what makes each differ.
	statuses map[string]*Status
	// statusSets and abilityLists hold, for each name that a rule or script uses, all that turn out to bear it.
	statusSets   map[string]*uint64
	abilityLists map[string]*[]*Ability
	copies       map[string]*Set
}

// NewCompiler starts a Fight under a book's rules.
func NewCompiler(book Book, houseRules *source.Node, catalog Catalog, problems *source.Problems) *Compiler {
	system := book.Open(houseRules, problems)
	terms := system.Terms()
	c := &Compiler{Catalog: catalog, Problems: problems, terms: terms, fight: &Fight{System: system, Terms: terms, horizon: 1, shield: -1, unclassed: ^uint64(1<<classStatuses - 1)},
		pools: map[string]*dice.Pool{}, statuses: map[string]*Status{}, statusSets: map[string]*uint64{},
		abilityLists: map[string]*[]*Ability{}, copies: map[string]*Set{}}
	if preparer, prepares := system.(Preparer); prepares {
		preparer.Prepare(c)
	}
	return c
}

// Block is the part of a stat block that all systems share.
type Block struct {
	About     string         `key:"about"`
	PC        bool           `key:"pc"`
	Abilities []*source.Node `key:"abilities"`
	Strategy  source.Word    `key:"strategy"`
	Tags      []source.Word  `key:"tags"`
}

// Describe gives a creature what all stat blocks say of it, and returns the abilities that it lists.
func (c *Compiler) Describe(creature *Creature, block Block) []Pick {
	creature.PC, creature.Plays, creature.Tags = block.PC, block.Strategy, c.Tags(block.Tags)
	return c.Picks(block.Abilities)
}

// Creature compiles a stat block. The caller gives it its Strategy.
func (c *Compiler) Creature(block source.Field) *Creature {
	creature := &Creature{Name: block.Name.Text, Index: len(c.creatures), Vital: c.terms.Vital, columns: combatantColumns}
	c.creatures = append(c.creatures, creature)
	if block.Value.Kind == source.Empty {
		block.Value = &source.Node{Word: source.Word{At: block.Name.At}, Kind: source.Mapping}
	}
	c.fight.System.Build(c, creature, block.Value)
	c.Learn(creature, slices.DeleteFunc(slices.Clone(c.scenery), func(p Pick) bool { return creature.Rank(p.name.Text) > 0 }))
	for _, unmet := range creature.Unmet {
		c.Problems.Warn(unmet.At, "%s", unmet.Message)
	}
	// Abilities with no limit add 0 to the first counter, so there has to be one.
	if len(creature.counters) == 0 {
		creature.NewCounter(0)
	}
	return creature
}

// CheckGear compiles a piece of gear for its faults alone.
func (c *Compiler) CheckGear(name source.Word) {
	if gear := c.Catalog.Gear.Resolve(name, c.Problems); gear.Value != nil {
		c.fight.System.CheckGear(c, gear)
	}
}

// Amount compiles an amount in a creature's stat block, such as its weapon's damage.
func (c *Compiler) Amount(creature *Creature, word source.Word) *Expr {
	s := scope{Compiler: c, creature: creature, allowed: seesDice | seesAttack}
	return s.amount(word)
}

// Condition compiles a condition in a creature's stat block. It returns nil for one that always holds.
func (c *Compiler) Condition(creature *Creature, word source.Word) *Expr {
	s := scope{Compiler: c, creature: creature, allowed: seesTarget}
	return s.condition(word)
}

func (c *Compiler) statusesNamed(name string) *uint64 { return cell(c.statusSets, name) }

func (c *Compiler) abilitiesNamed(name string) *[]*Ability { return cell(c.abilityLists, name) }

// Copies will hold the combatants that are the creature of that name, once the Fight is made.
func (c *Compiler) Copies(name string) *Set { return cell(c.copies, name) }

func cell[T any](cells map[string]*T, name string) *T {
	key := source.Key(name)
	if cells[key] == nil {
		cells[key] = new(T)
	}
	return cells[key]
}

// Setup is who fights, and on what terms.
type Setup struct {
	Teams     []Team
	MaxRounds int
	// First is the index of the side that goes ahead of the others, or -1.
	First int
	// Distance is between the sides, in feet.
	Distance int
	// Squares are where some combatants start, by index; the others start in their ranks.
	Squares map[int]Square
	Terrain []Terrain
}

// Team is one side's creatures, in order.
type Team struct {
	Name    string
	Members []*Creature
}

// Fight finishes the compilation. The setup must have from 2 to MaxCombatants creatures, counting
// their Minions, and no empty team.
func (c *Compiler) Fight(setup Setup) *Fight {
	fight := c.fight
	fight.MaxRounds, fight.Columns = setup.MaxRounds, fightColumns
	for side, team := range setup.Teams {
		fight.enlist(side, team)
	}
	fight.regulars = len(fight.Combatants)
	fight.enlistMinions()
	for _, creature := range c.creatures {
		creature.Impartial = creature.Impartial && len(setup.Teams) > 2
		creature.Habitual = creature.Habitual && !creature.Impartial
	}
	if setup.First >= 0 {
		fight.first = fight.Sides[setup.First].Members
	}
	for i := range fight.Combatants {
		fight.introduce(&fight.Combatants[i])
		*c.Copies(fight.Combatants[i].Creature.Name) |= 1 << i
	}
	if c.terms.Field {
		fight.deploy(setup.Distance / FeetPerSquare)
		fight.station(setup.Squares)
	}
	for _, terrain := range setup.Terrain {
		fight.zones = append(fight.zones, zone{Terrain: terrain, owner: -1})
	}
	for i, combatant := range fight.Combatants {
		for _, maker := range combatant.zonings {
			fight.zones = append(fight.zones, zone{Terrain{Status: maker.status}, maker, i})
		}
		fight.immune |= Set(Count(combatant.immune != 0)) << i
	}
	fight.settleAuras(c.creatures)
	fight.noteHeeded()
	if c.settle(); c.gauges && c.Problems.Err() == nil {
		fight.gauge(len(c.creatures))
	}
	return fight
}

// settle completes what had to wait until every rule was compiled.
func (c *Compiler) settle() {
	c.settleTags()
	for _, creature := range c.creatures {
		creature.coverWithSpares()
	}
	for _, traced := range c.traced {
		for _, status := range c.fight.statuses {
			status.credits = status.credits || *traced>>status.index&1 != 0
		}
	}
	for _, m := range c.fight.meters {
		if m.spent && !m.gained && m.start == 0 {
			c.Problems.Warn(m.name.At, "nothing in this fight gains %s, and it starts at 0, so whatever costs it can never be used", m.name.Text)
		}
	}
	for name, owned := range c.abilityLists {
		for _, creature := range c.creatures {
			*owned = append(*owned, creature.Ability(name))
		}
	}
}

func (f *Fight) enlist(side int, team Team) {
	f.Sides = append(f.Sides, Side{Name: team.Name})
	copies, names := map[*Creature]int{}, map[string]bool{}
	for _, creature := range team.Members {
		copies[creature]++
	}
	for creature, count := range copies {
		names[creature.Name] = count == 1
	}
	for place, creature := range team.Members {
		name := creature.Name
		for number := 1; copies[creature] > 1 && (number == 1 || names[name]); number++ {
			name = fmt.Sprintf("%s %d", creature.Name, number)
		}
		names[name] = true
		f.add(Combatant{Creature: creature, Name: name, Side: side}, place)
	}
}

func (f *Fight) add(c Combatant, place int) Set {
	bit := Set(1) << len(f.Combatants)
	c.Label, c.Column, c.seat = c.Name, f.Columns, c.Side*MaxCombatants+place
	f.Sides[c.Side].Members |= bit
	f.Combatants, f.Columns = append(f.Combatants, c), f.Columns+c.columns
	return bit
}

// introduce fills in what depends on who else is there.
func (f *Fight) introduce(c *Combatant) {
	for _, other := range f.Combatants {
		if other.Side == c.Side {
			continue
		}
		for _, w := range other.Weapons {
			c.Vital |= 1 << w.Track & f.Terms.Contested
		}
		if other.Weapon != nil {
			c.threatened |= 1 << other.Weapon.Track & c.Vital
		}
		if strings.EqualFold(other.Name, c.Name) {
			c.Label = f.Sides[c.Side].Name + " " + c.Name
		}
	}
	if c.threatened == 0 {
		c.threatened = 1
	}
}
