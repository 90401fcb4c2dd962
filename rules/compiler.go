package rules

import (
	"fmt"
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

	terms         *Terms
	fight         *Fight
	creatures     []*Creature
	pools         map[string]*dice.Pool
	allProperties map[string]Property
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
	return &Compiler{Catalog: catalog, Problems: problems, terms: terms, fight: &Fight{System: system, Terms: terms, horizon: 1, unclassed: ^uint64(1<<classStatuses - 1)},
		pools: map[string]*dice.Pool{}, statuses: map[string]*Status{}, statusSets: map[string]*uint64{},
		abilityLists: map[string]*[]*Ability{}, copies: map[string]*Set{}}
}

// Block is the part of a stat block that all systems share.
type Block struct {
	About     string         `key:"about"`
	PC        bool           `key:"pc"`
	Abilities []*source.Node `key:"abilities"`
	Strategy  source.Word    `key:"strategy"`
}

// Creature compiles a stat block. The caller gives it its Strategy.
func (c *Compiler) Creature(block source.Field) *Creature {
	creature := &Creature{Name: block.Name.Text, Index: len(c.creatures), Vital: c.terms.Vital, columns: combatantColumns}
	c.creatures = append(c.creatures, creature)
	if block.Value.Kind == source.Empty {
		block.Value = &source.Node{Word: source.Word{At: block.Name.At}, Kind: source.Mapping}
	}
	c.fight.System.Build(c, creature, block.Value)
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

// Condition compiles the condition of a line of a creature's script. It returns nil for one that always holds.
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
}

// Team is one side's creatures, in order.
type Team struct {
	Name    string
	Members []*Creature
}

// Fight finishes the compilation. The setup must have from 2 to MaxCombatants creatures, and no empty team.
func (c *Compiler) Fight(setup Setup) *Fight {
	fight := c.fight
	fight.MaxRounds, fight.Columns = setup.MaxRounds, fightColumns
	for side, team := range setup.Teams {
		fight.enlist(side, team)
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
	}
	for name, owned := range c.abilityLists {
		for _, creature := range c.creatures {
			*owned = append(*owned, creature.Ability(name))
		}
	}
	return fight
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
		f.Sides[side].Members |= 1 << len(f.Combatants)
		f.Combatants = append(f.Combatants, Combatant{Creature: creature, Name: name, Label: name, Side: side,
			Column: f.Columns, seat: side*MaxCombatants + place})
		f.Columns += creature.columns
	}
}

// introduce fills in what depends on who else is there.
func (f *Fight) introduce(c *Combatant) {
	for _, other := range f.Combatants {
		if other.Side == c.Side {
			continue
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
