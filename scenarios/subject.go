package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Subject is a creature on one side of a scenario, whose abilities a study changes. All its copies on that side
// change together, and nothing else does.
type Subject struct {
	// Creature and Side are spelt as the scenario spells them. The sides of a day are PartyName and FoesName.
	Creature, Side string
	// Elsewhere are the other sides that field the same creature.
	Elsewhere []string
	// Abilities are those that its stat block lists or inherits, in order.
	Abilities []Holding
	// Scenario is as it was written.
	Scenario *Scenario

	loader loader
	block  source.Field
	// built is the creature as it was written.
	built *rules.Creature
}

// Holding is an entry of a list of abilities.
type Holding struct {
	rules.Pick
	// Parts name the compiled abilities that it comes to: itself, and those that it includes.
	Parts []string
	// Homebrew is set if the scenario's own files define it.
	Homebrew bool

	entry *source.Node
	// weapon is the one that it gives to a creature that has none.
	weapon string
}

// String gives its name and rank, as in "daze II".
func (h Holding) String() string { return rules.Ranked(h.Label(), h.Rank()) }

// Same reports whether two holdings are the very same entry. A list may have a repeatable ability twice.
func (h Holding) Same(other Holding) bool { return h.entry == other.entry }

// Rivals reports whether a creature can have only one of two holdings, as they are one ability at any ranks.
func (h Holding) Rivals(other Holding) bool {
	return h.Same(other) || !h.Repeatable() && h.Name().Is(other.Name().Text)
}

// Subject finds a creature of the scenario, after any changes. With no side, it is on the first that fields it; with
// no name, it is the only creature of that side.
func (s *Source) Subject(creature, side string, changes ...string) (*Subject, error) {
	scenario, err := s.Compile(changes...)
	if err != nil {
		return nil, err
	}
	_, l, err := s.definitions(changes)
	if err != nil {
		return nil, err
	}
	subject := &Subject{Scenario: scenario, loader: *l}
	if err := subject.locate(creature, side); err != nil {
		return nil, err
	}
	_, subject.block = l.posted(subject.Side, source.Word{Text: subject.Creature})
	for _, entry := range subject.block.Value.Get("abilities").Entries() {
		held, err := subject.read(entry)
		if err != nil {
			return nil, err
		}
		subject.Abilities = append(subject.Abilities, held)
	}
	c := subject.compiler()
	subject.built = c.Muster(c, subject.block)
	return subject, nil
}

func (s *Subject) locate(creature, side string) error {
	var sides, known, posts []string
	for _, listed := range s.loader.lineUp() {
		fielded := s.loader.fielded(listed.Value)
		if sides = append(sides, listed.Name.Text); side == "" || listed.Name.Is(side) {
			known = append(known, fielded...)
		}
		if i := slices.IndexFunc(fielded, source.Word{Text: creature}.Is); i >= 0 {
			s.Creature, posts = fielded[i], append(posts, listed.Name.Text)
		}
	}
	slices.Sort(known)
	known = slices.Compact(known)
	named := source.Word{Text: side}.Is
	switch {
	case side != "" && !slices.ContainsFunc(sides, named):
		return fmt.Errorf("%s has no side %q%s", s.Scenario.Name, side, source.Suggest(side, sides))
	case creature == "" && len(known) == 1:
		return s.locate(known[0], side)
	case creature == "":
		return fmt.Errorf("say whose abilities to value, with --creature and one of %s", strings.Join(known, ", "))
	case !slices.ContainsFunc(known, source.Word{Text: creature}.Is):
		return fmt.Errorf("no creature %q fights in %s%s", creature, strings.TrimSuffix(s.Scenario.Name+" for "+side, " for "), source.Suggest(creature, known))
	}
	i := max(slices.IndexFunc(posts, named), 0)
	s.Side = posts[i]
	s.Elsewhere = slices.Delete(posts, i, i+1)
	return nil
}

// compiler has a list of problems of its own, so that one failure is not held against later work.
func (s *Subject) compiler() *rules.Compiler {
	fresh := s.loader
	fresh.problems = source.Problems{}
	return fresh.compiler(fresh.catalog)
}

func (s *Subject) read(entry *source.Node) (Holding, error) {
	c := s.compiler()
	picks := c.Picks([]*source.Node{entry})
	if len(picks) == 0 || c.Problems.Err() != nil {
		return Holding{}, cmp.Or(c.Problems.Err(), fmt.Errorf("%s names no ability", entry.Inline()))
	}
	_, home := c.Catalog.Abilities.Find(picks[0].Name().Text)
	held := Holding{Pick: picks[0], Homebrew: home.Under != nil, entry: new(*entry), weapon: c.Wielded(nil, picks).Name.Text}
	for _, pick := range picks {
		held.Parts = append(held.Parts, pick.Label())
	}
	return held, nil
}

// Ability reads an ability as a stat block lists one: `daze`, `daze II` or `daze II: {parameter: value}`.
// A bare name means the creature's own, if it has that ability at any rank.
func (s *Subject) Ability(written string) (Holding, error) {
	is := source.Word{Text: written}.Is
	if i := slices.IndexFunc(s.Abilities, func(h Holding) bool { return is(h.Label()) || is(h.String()) || is(h.Name().Text) }); i >= 0 {
		return s.Abilities[i], nil
	}
	entry, problems := argument("--ability", written), &source.Problems{}
	if strings.Contains(written, ":") && !s.loader.catalog.Abilities.Has(written) {
		if entry = source.Parse("--ability", []byte(written), problems); entry == nil {
			return Holding{}, problems.Err()
		}
	}
	held, err := s.read(entry)
	if i := slices.IndexFunc(s.Abilities, func(own Holding) bool {
		return err == nil && own.String() == held.String() && own.params() == held.params()
	}); i >= 0 {
		return s.Abilities[i], nil
	}
	return held, err
}

func (h Holding) params() string {
	if len(h.entry.Fields) == 0 {
		return ""
	}
	return h.entry.Fields[0].Value.Inline()
}

// Has reports whether the creature lists this very entry.
func (s *Subject) Has(h Holding) bool { return slices.ContainsFunc(s.Abilities, h.Same) }

// BuiltIn lists every rank of each built-in ability that a build can pick, but for those that the scenario redefines.
func (s *Subject) BuiltIn() (all []Holding) {
	for _, name := range s.loader.game.builtIn().Abilities.Names() {
		for rank, ranks := 1, 1; rank <= ranks; rank++ {
			if held, err := s.read(argument("ability", rules.Ranked(name, rank))); err == nil && !held.Common() && !held.Homebrew {
				all, ranks = append(all, held), held.Ranks()
			}
		}
	}
	return all
}

// In lists what the holding became in a compiled creature.
func (h Holding) In(creature *rules.Creature) []*rules.Ability {
	return slices.DeleteFunc(slices.Clone(creature.Abilities), func(a *rules.Ability) bool { return !slices.Contains(h.Parts, a.Name) })
}

// Lacks are its requirements that a compiled creature does not meet.
func (h Holding) Lacks(creature *rules.Creature) (lacks []string) {
	for _, ability := range h.In(creature) {
		lacks = append(lacks, ability.Lacks...)
	}
	return lacks
}

// Change is the PATH=VALUE that sets a value of the subject's stat block.
func (s *Subject) Change(path, value string) string {
	return fmt.Sprintf("sides.%s.%s.%s=%s", source.QuoteName(s.Side, pathMarks), source.QuoteName(s.Creature, pathMarks), path, value)
}

// InBlock reports whether a path leads into the subject's stat block, and gives it from there. It may start from
// there already, or from the top of the scenario.
func (s *Subject) InBlock(path string) (own string, inBlock bool) {
	parts := strings.SplitN(path, ".", 3)
	first := source.Word{Text: parts[0]}
	if len(parts) == 3 && first.Is("creatures") && source.Key(parts[1]) == source.Key(s.Creature) {
		return parts[2], true
	}
	return path, !slices.ContainsFunc(source.KeysOf[document](), first.Is)
}

// Number reads the whole number that the subject's stat block has at a path, if it has one.
func (s *Subject) Number(path string) (int, bool) { return s.loader.number(s.block.Value, path) }

// ScenarioNumber is Number for a path from the top of the scenario, as a change has it.
func (s *Subject) ScenarioNumber(path string) (int, bool) {
	parts := strings.SplitN(path, ".", 3)
	if i := slices.IndexFunc(sectionNames, source.Word{Text: parts[0]}.Is); i >= 0 && len(parts) == 3 {
		return s.loader.number(sections(s.loader.catalog)[i].Resolve(source.Word{Text: parts[1]}, &source.Problems{}).Value, parts[2])
	}
	return s.loader.number(s.loader.root, path)
}

func (l *loader) number(n *source.Node, path string) (int, bool) {
	for key := range strings.SplitSeq(path, ".") {
		if n != nil && (n.Kind == source.Scalar && l.catalog.Gear.Has(n.Text) || n.Get("extends") != nil) {
			n = l.catalog.Gear.Inline(n, &source.Problems{}).Value
		}
		n = n.Get(key)
	}
	if n == nil {
		return 0, false
	}
	number, err := strconv.Atoi(n.Text)
	return number, err == nil
}
