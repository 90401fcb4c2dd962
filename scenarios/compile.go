package scenarios

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/strategies"
)

// Scenario is a fight that is ready to play.
type Scenario struct {
	Name, System string
	// About is the question that the scenario asks, in its author's words.
	About string
	// Fight is nil only from Check, for a file of definitions that has no sides. Of a Day, it is the first encounter.
	Fight *rules.Fight
	// Day is set if the scenario is an adventuring day. Roster and NewTable serve both kinds.
	Day *rules.Day
	// Bounds are what it expects of its results.
	Bounds []Bound
	// Warnings are about things that are allowed but probably not meant.
	Warnings []source.Problem
	// Homebrew is all that its own files define.
	Homebrew []Definition
	// Source and Changes are what it was compiled from.
	Source  *Source
	Changes []string
}

const defaultMaxRounds = 100

// Compile checks the scenario and compiles it, with any changes of the form PATH=VALUE.
// Its error is a *source.Problems that holds every fault found.
func (s *Source) Compile(changes ...string) (*Scenario, error) { return s.compile(changes, true) }

// Check is Compile, but it also accepts a file that has definitions and no sides. It rehearses nothing, so its
// Fight is for looking at: the standard strategy has only guessed.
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
	// sided are the stat blocks that were changed on one side only.
	sided map[posting]source.Field
}

func (s *Source) compile(written []string, needsSides bool) (*Scenario, error) {
	l, err := s.read(written)
	if err != nil {
		return nil, err
	}
	l.checkDefinitions()
	return l.finish(s, slices.Clone(written), needsSides)
}

// read gathers the document and the definitions, with the changes made. Its error is for faults that stop it; the
// loader holds any others.
func (s *Source) read(written []string) (*loader, error) {
	l := &loader{document: document{MaxRounds: defaultMaxRounds}}
	if l.root = source.Parse(s.Main.Name, s.Main.Data, &l.problems); l.root == nil {
		return nil, l.problems.Err()
	}
	if l.root.Kind != source.Mapping {
		l.problems.Add(l.root.At, "a scenario is keys and values (system, creatures, sides), but this file holds %s; `steelyard init` writes one to start from", l.root.Kind)
		return nil, l.problems.Err()
	}
	changes := l.readChanges(written)
	l.changeDocument(changes)
	source.Decode(l.root, &l.document, &l.problems)
	if !l.chooseGame() || !l.gather(s.Included) {
		return nil, l.problems.Err()
	}
	l.changeDefinitions(changes)
	return l, nil
}

// finish compiles the fight or the day.
func (l *loader) finish(from *Source, changes []string, needsSides bool) (*Scenario, error) {
	if !needsSides {
		l.Rehearse = new(false)
	}
	l.watchHomebrew()
	scenario := &Scenario{Name: l.Name, System: l.game.Name, About: l.About, Source: from, Changes: changes}
	if scenario.Name == "" {
		scenario.Name = strings.TrimSuffix(filepath.Base(from.Main.Name), filepath.Ext(from.Main.Name))
	}
	for _, e := range l.Expect {
		scenario.Bounds = append(scenario.Bounds, e.bound)
	}
	// A change may replace the sides that the bounds name, and only a check needs those to be there.
	if len(changes) > 0 && !slices.ContainsFunc(changes, func(change string) bool { return strings.HasPrefix(source.Key(change), "expect") }) {
		l.Expect = nil
	}
	if l.isDay() {
		if scenario.Day = l.day(); scenario.Day != nil {
			scenario.Fight = scenario.Day.Steps[slices.IndexFunc(scenario.Day.Steps, func(s rules.Step) bool { return s.Fight != nil })].Fight
		}
	} else if needsSides || l.Sides != nil || slices.ContainsFunc(fightKeys(l.root), isInFile) {
		if c, setup := l.stage((*loader).setup); l.problems.Err() == nil {
			scenario.Fight = c.Fight(setup)
		}
	}
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	scenario.Warnings, scenario.Homebrew = l.problems.Warnings, l.homebrew(scenario.Roster())
	return scenario, nil
}

func (l *loader) chooseGame() bool {
	if !l.System.Given() {
		if written := l.root.Get("system"); written == nil || written.Kind == source.Empty {
			l.problems.Add(l.root.At, "say which game this is for, with `system:` and one of %s", strings.Join(Systems(), ", "))
		}
		return false
	}
	i := l.problems.Choose("system", l.System, Systems()...)
	l.game = games[max(i, 0)]
	return i >= 0
}

// gather layers the scenario's definitions over those that it includes, and those over the built-in ones.
func (l *loader) gather(included []Text) (readable bool) {
	shared := layer(l.game.builtIn())
	readable = wellShaped(l.root)
	if len(l.Include) > 0 && len(included) == 0 {
		if readable = false; l.problems.Err() == nil {
			l.problems.Add(l.Include[0].At, "cannot include %q: no such file came with this scenario", l.Include[0].Text)
		}
	}
	for _, file := range included {
		readable = l.share(file, shared) && readable
	}
	l.catalog = layer(shared)
	l.own = []rules.Catalog{shared, l.catalog}
	return l.addTo(l.catalog, &l.problems) && readable
}

// share adds the definitions of an included file, and reports whether they could all be read.
func (l *loader) share(file Text, shared rules.Catalog) bool {
	node := source.Parse(file.Name, file.Data, &l.problems)
	if node == nil {
		return false
	}
	for _, key := range fightKeys(node) {
		l.problems.Add(key.At, "an included file holds only definitions; move `%s` to the scenario that includes it", key.Text)
		node = node.Without(key.Text)
	}
	var text definitions
	if source.Decode(node, &text, &l.problems); text.System.Given() && !text.System.Is(l.game.Name) {
		l.problems.Add(text.System.At, "this file is for %s, but the scenario that includes it is for %s", text.System.Text, l.game.Name)
		return false
	}
	return text.addTo(shared, &l.problems) && wellShaped(node)
}

func (l *loader) compiler(catalog rules.Catalog) *rules.Compiler {
	return l.coached(catalog, &strategies.Coach{})
}

// checkDefinitions compiles all that the user wrote, in the fight or not, so that no misspelling lies in wait.
// Each gets a compiler of its own, as the limits are on one fight. Warnings are left to the fight itself.
func (l *loader) checkDefinitions() {
	warnings := l.problems.Warnings
	for _, own := range l.own {
		var catalog rules.Catalog
		each := func(section *source.Section, slot **source.Section, check func(c *rules.Compiler, name source.Word)) {
			for _, definition := range section.Own {
				if l.problems.Full() {
					return
				}
				// An included definition that the scenario hides can be reached only from its own layer.
				catalog = l.catalog
				if _, home := (*slot).Find(definition.Name.Text); home != section {
					*slot = section
				}
				check(l.compiler(catalog), definition.Name)
			}
		}
		each(own.Abilities, &catalog.Abilities, (*rules.Compiler).CheckAbility)
		each(own.Statuses, &catalog.Statuses, func(c *rules.Compiler, name source.Word) { c.Status(name) })
		each(own.Gear, &catalog.Gear, (*rules.Compiler).CheckGear)
		each(own.Creatures, &catalog.Creatures, func(c *rules.Compiler, name source.Word) {
			c.Partial = true
			c.Enlist(c, name)
		})
		each(own.Strategies, &catalog.Strategies, func(c *rules.Compiler, name source.Word) {
			script, _ := c.Catalog.Strategies.Find(name.Text)
			strategies.Check(c, script)
		})
	}
	l.problems.Warnings = warnings
}

// MaxDistance is the farthest apart that sides can start, in feet.
const MaxDistance = 10_000

var unitOfFeet = regexp.MustCompile(`(?i)\s*(feet|foot|ft\.?|['’′])$`)

// site is who fights and where: the scenario's own keys, or those of one encounter of its day.
type site struct {
	sides           source.Map[[]*source.Node]
	first, distance source.Word
	scene           []source.Word
	terrain         []terrain
	// text is the mapping that holds the terrain.
	text *source.Node
}

func (l *loader) site() site { return site{l.Sides, l.First, l.Distance, l.Scene, l.Terrain, l.root} }

func (l *loader) setup(c *rules.Compiler) rules.Setup {
	setup := l.arrange(c, l.site())
	// Sides of the wrong shape have had their fault.
	if sides := cmp.Or(l.root.Get("sides"), l.root); len(setup.Teams) < 2 && (sides.Kind == source.Mapping || sides.Kind == source.Empty) {
		l.problems.Add(sides.At, "a scenario needs `sides`, two or more, as in sides: {red: [knight], blue: [goblin x3]}")
	}
	for _, bound := range l.Expect {
		l.checkNames(bound, teamNames(setup))
	}
	return setup
}

func teamNames(setup rules.Setup) (names []string) {
	for _, team := range setup.Teams {
		names = append(names, team.Name)
	}
	return names
}

func (l *loader) arrange(c *rules.Compiler, site site) rules.Setup {
	c.SetScene(site.scene)
	setup := rules.Setup{MaxRounds: l.MaxRounds, First: -1, Distance: rules.FeetPerSquare, Terrain: l.terrain(c, site)}
	setup.Teams, setup.Squares = l.teams(c, site.sides)
	if site.first.Given() && len(setup.Teams) > 0 {
		setup.First = l.problems.Choose("side", site.first, teamNames(setup)...)
	}
	switch {
	case !site.distance.Given():
	case !c.Terms().Field:
		l.problems.Add(site.distance.At, "%s has no positions, so it takes no distance", l.game.Name)
	default:
		setup.Distance = int(squares(site.distance, rules.FeetPerSquare, &l.problems)) * rules.FeetPerSquare
	}
	return setup
}
