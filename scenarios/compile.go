package scenarios

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/strategies"
)

// Scenario is a fight that is ready to play.
type Scenario struct {
	Name, System string
	// Fight is nil only from Check, for a file of definitions that has no sides.
	Fight *rules.Fight
	// Warnings are about things that are allowed but probably not meant.
	Warnings []source.Problem
}

const defaultMaxRounds = 100

// Compile checks the scenario and compiles it, with any changes of the form PATH=VALUE.
// Its error is a *source.Problems that holds every fault found.
func (s *Source) Compile(changes ...string) (*Scenario, error) { return s.compile(changes, true) }

// Check is Compile, but it also accepts a file that has definitions and no sides.
func (s *Source) Check(changes ...string) (*Scenario, error) { return s.compile(changes, false) }

// loader is one compilation.
type loader struct {
	document
	problems source.Problems
	root     *source.Node
	game     game
	catalog  rules.Catalog
	// own are the layers of the catalog that the user wrote.
	own []rules.Catalog
}

func (s *Source) compile(written []string, needsSides bool) (*Scenario, error) {
	l := &loader{document: document{MaxRounds: defaultMaxRounds}}
	if l.root = source.Parse(s.Main.Name, s.Main.Data, &l.problems); l.root == nil {
		return nil, l.problems.Err()
	}
	if l.root.Kind != source.Mapping {
		l.problems.Add(l.root.At, "a scenario is keys and values (system, creatures, sides), but this file holds %s", l.root.Kind)
		return nil, l.problems.Err()
	}
	changes := l.readChanges(written)
	l.changeDocument(changes)
	source.Decode(l.root, &l.document, &l.problems)
	if !l.chooseGame() || !l.gather(s.Included) {
		return nil, l.problems.Err()
	}
	l.changeDefinitions(changes)
	l.checkDefinitions()
	scenario := &Scenario{Name: l.Name, System: l.game.Name}
	if scenario.Name == "" {
		scenario.Name = strings.TrimSuffix(filepath.Base(s.Main.Name), filepath.Ext(s.Main.Name))
	}
	if c := l.compiler(&l.problems); needsSides || l.root.Get("sides") != nil {
		if setup := l.setup(c); l.problems.Err() == nil {
			scenario.Fight = c.Fight(setup)
		}
	}
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	scenario.Warnings = l.problems.Warnings
	return scenario, nil
}

func (l *loader) chooseGame() bool {
	if !l.System.Given() {
		l.problems.Add(l.root.At, "say which game this is for, with `system:` and one of %s", strings.Join(Systems(), ", "))
		return false
	}
	i := l.problems.Choose("system", l.System, Systems()...)
	l.game = games[max(i, 0)]
	return i >= 0
}

// gather layers the scenario's definitions over those that it includes, and those over the built-in ones.
func (l *loader) gather(included []Text) (readable bool) {
	shared := layer(l.game.builtIn())
	readable = true
	for _, file := range included {
		var text definitions
		node := source.Parse(file.Name, file.Data, &l.problems)
		source.Decode(node, &text, &l.problems)
		if text.System.Given() && !text.System.Is(l.game.Name) {
			l.problems.Add(text.System.At, "this file is for %s, but the scenario that includes it is for %s", text.System.Text, l.game.Name)
			node = nil
		}
		readable = readable && node != nil
		text.addTo(shared, &l.problems)
	}
	l.catalog = layer(shared)
	l.addTo(l.catalog, &l.problems)
	l.own = []rules.Catalog{shared, l.catalog}
	return readable
}

func (l *loader) compiler(problems *source.Problems) *rules.Compiler {
	return rules.NewCompiler(l.game.Book, l.HouseRules, l.catalog, problems)
}

// checkDefinitions compiles all that the user wrote, in the fight or not, so that no misspelling lies in wait.
// Each gets a compiler of its own, as the limits are on one fight. Warnings are left to the fight itself.
func (l *loader) checkDefinitions() {
	warnings := l.problems.Warnings
	each := func(section *source.Section, check func(c *rules.Compiler, name source.Word)) {
		for _, definition := range section.Own {
			check(l.compiler(&l.problems), definition.Name)
		}
	}
	for _, own := range l.own {
		each(own.Abilities, (*rules.Compiler).CheckAbility)
		each(own.Statuses, func(c *rules.Compiler, name source.Word) { c.Status(name) })
		each(own.Gear, (*rules.Compiler).CheckGear)
		each(own.Creatures, func(c *rules.Compiler, name source.Word) {
			c.Partial = true
			enlist(c, name)
		})
		for _, script := range own.Strategies.Own {
			strategies.Check(l.compiler(&l.problems), script)
		}
	}
	l.problems.Warnings = warnings
}

// enlist compiles a creature with its strategy. After a fault, it may return nil.
func enlist(c *rules.Compiler, name source.Word) *rules.Creature {
	block := c.Catalog.Creatures.Resolve(name, c.Problems)
	if block.Value == nil {
		return nil
	}
	creature := c.Creature(block)
	strategies.Assign(c, creature)
	return creature
}

// MaxDistance is the farthest apart that sides can start, in feet.
const MaxDistance = 10_000

func (l *loader) setup(c *rules.Compiler) rules.Setup {
	setup := rules.Setup{Teams: l.teams(c), MaxRounds: l.MaxRounds, First: -1, Distance: rules.FeetPerSquare}
	var names []string
	for _, team := range setup.Teams {
		names = append(names, team.Name)
	}
	if l.First.Given() {
		setup.First = l.problems.Choose("side", l.First, names...)
	}
	for _, bound := range l.Expect {
		if bound.Side.Given() && !slices.ContainsFunc(names, bound.Side.Is) {
			l.problems.Unknown("side", bound.Side, names)
		}
		for section, name := range map[*source.Section]source.Word{l.catalog.Creatures: bound.Creature, l.catalog.Abilities: bound.Ability} {
			if name.Given() {
				section.Resolve(name, &l.problems)
			}
		}
	}
	switch {
	case !l.Distance.Given():
	case !c.Terms().Field:
		l.problems.Add(l.Distance.At, "%s has no positions, so it takes no distance", l.game.Name)
	default:
		feet := l.Distance
		feet.Text = strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(feet.Text, "feet"), "ft"))
		if setup.Distance = l.problems.Number(feet, rules.FeetPerSquare, MaxDistance); setup.Distance%rules.FeetPerSquare != 0 {
			l.problems.Add(feet.At, "the field is in %d-foot squares, so the distance must be a multiple of %[1]d", rules.FeetPerSquare)
		}
	}
	return setup
}
