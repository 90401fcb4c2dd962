package search

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// space is all the builds that a search may try.
type space struct {
	editions *scenarios.Editions
	subject  *scenarios.Subject
	design   rules.Design
	choices  []rules.Choice
	// homebrew marks the choices of abilities that the scenario defines.
	homebrew      map[int]bool
	abilitiesOpen bool
	// allowances bound the purses, and budget the Ledger's line for the currency, if it is given.
	allowances []Allowance
	budget     *int

	verdicts memo[verdict]
}

// build is a number for each choice.
type build []int

func (b build) key() string {
	key := make([]byte, 0, len(b))
	for _, number := range b {
		key = binary.AppendVarint(key, int64(number))
	}
	return string(key)
}

func (b build) with(steps ...step) build {
	b = slices.Clone(b)
	for _, s := range steps {
		b[s.choice] = s.to
	}
	return b
}

// step changes one choice.
type step struct{ choice, to int }

const (
	picksPurse = "picks of abilities"
	// fewestPicks lets a creature that has no abilities try a pair.
	fewestPicks = 2
)

func newSpace(editions *scenarios.Editions, subject *scenarios.Subject, request Request) (*space, error) {
	s := &space{editions: editions, subject: subject, design: editions.Compiler().Design(subject.Block()), homebrew: map[int]bool{}}
	s.choices, s.design.Blank = slices.Clone(s.design.Choices), rules.Blanked(s.design.Blank.Without("about"), "abilities")
	parts := request.Vary
	if parts == nil {
		parts = []rules.BuildPart{rules.AttributesPart, rules.SkillsPart, rules.AbilitiesPart}
	}
	if request.Gear != nil {
		parts = append(parts, rules.GearPart)
	}
	if s.abilitiesOpen = slices.Contains(parts, rules.AbilitiesPart); !s.abilitiesOpen && len(request.Abilities)+len(request.Keep)+len(request.Without) > 0 {
		return nil, errors.New("abilities are named, but are not among the parts to vary")
	}
	if err := s.offerAbilities(request); err != nil {
		return nil, err
	}
	if slices.Contains(parts, rules.GearPart) {
		if err := s.offerGear(request.Gear); err != nil {
			return nil, err
		}
	}
	s.allow(request)
	for i := range s.choices {
		if c := &s.choices[i]; !slices.Contains(parts, c.Part) {
			c.Least, c.Most = c.Own, c.Own
		}
	}
	if !slices.ContainsFunc(s.choices, func(c rules.Choice) bool { return c.Least < c.Most }) {
		return nil, fmt.Errorf("that leaves nothing to choose for %s in %s", subject.Creature, editions.System())
	}
	return s, nil
}

// offerAbilities makes a choice of the rank of each ability. The creature's own come first, in their order, as that is
// the order in which it tries them.
func (s *space) offerAbilities(request Request) error {
	for _, held := range s.subject.Abilities {
		s.choices[s.offer(held)].Own = held.Rank()
	}
	offered := request.Abilities
	if offered == nil {
		offered = slices.Concat(s.editions.Own(scenarios.Abilities), s.editions.Catalog().Abilities.Names())
		for _, variant := range s.design.Variants {
			offered = append(offered, variant.Inline())
		}
	}
	for i, written := range slices.Concat(offered, request.Keep, request.Without) {
		held, err := s.subject.Ability(written)
		if err != nil {
			return err
		}
		unasked := request.Abilities == nil && i < len(offered)-len(s.design.Variants)
		if unasked && (held.Common() || !held.Homebrew && s.design.Offers != nil && !s.design.Offers(held.Pick)) {
			continue
		}
		switch c := &s.choices[s.offer(held)]; {
		case i >= len(offered)+len(request.Keep):
			// A bare name stands for every pick of an ability that can be picked again and again.
			for other := range s.choices {
				if o := &s.choices[other]; o == c || o.Part == rules.AbilitiesPart && entryName(o.Entries[0]).Is(written) {
					o.Least, o.Most = 0, 0
				}
			}
		case i >= len(offered):
			c.Least = held.Rank()
		}
	}
	return nil
}

// offer returns the index of the choice of an ability, which it adds if need be.
func (s *space) offer(held scenarios.Holding) int {
	if i := s.find(held.Label()); i >= 0 {
		return i
	}
	c := rules.Choice{Name: held.Label(), Part: rules.AbilitiesPart, Path: []string{"abilities"}, Most: held.Ranks(), Listed: true, Purse: picksPurse}
	for rank := 1; rank <= c.Most; rank++ {
		entry := s.scalar(rules.Ranked(held.Name().Text, rank))
		if params := held.Entry().Fields; params != nil {
			entry = (*source.Node)(nil).With(entry.Word, params[0].Value)
		}
		c.Entries = append(c.Entries, entry)
	}
	s.choices, s.homebrew[len(s.choices)] = append(s.choices, c), held.Homebrew
	return len(s.choices) - 1
}

func entryName(entry *source.Node) source.Word {
	if len(entry.Fields) == 1 {
		return entry.Fields[0].Name
	}
	return entry.Word
}

func (s *space) find(name string) int {
	return slices.IndexFunc(s.choices, func(c rules.Choice) bool { return c.Name == name })
}

func (s *space) scalar(text string) *source.Node {
	return &source.Node{Word: source.Word{Text: text, At: s.subject.Block().Name.At}, Kind: source.Scalar}
}

// offerGear lets the creature keep or drop each piece that it has, and take those named.
func (s *space) offerGear(names []string) error {
	block, keys := s.subject.Block().Value, slices.Concat(s.design.Slots, s.design.Packs)
	s.design.Blank = rules.Blanked(s.design.Blank, keys...)
	add := func(key string, entry *source.Node, has bool) {
		c := rules.ListChoice(rules.GearPart, key, entry, has)
		if c.Listed = slices.Contains(s.design.Packs, key); !c.Listed {
			c.Name = key
		}
		if i := s.find(c.Name); i < 0 {
			s.choices = append(s.choices, c)
		} else if slot := &s.choices[i]; !slices.ContainsFunc(slot.Entries, func(n *source.Node) bool { return n.Inline() == entry.Inline() }) {
			slot.Entries, slot.Most = append(slot.Entries, entry), slot.Most+1
		}
	}
	for _, key := range keys {
		owned := block.Get(key).Entries()
		if pack := block.Get(key); slices.Contains(s.design.Packs, key) && pack != nil && pack.Kind == source.Mapping {
			owned = nil
			for _, field := range pack.Fields {
				if owned = append(owned, field.Value); field.Value.Kind == source.Empty {
					owned[len(owned)-1] = s.scalar(field.Name.Text)
				}
			}
		}
		for _, entry := range owned {
			if !entry.Is("none") {
				add(key, entry, true)
			}
		}
	}
	for _, name := range names {
		found, home := s.editions.Catalog().Gear.Find(name)
		if home == nil {
			return fmt.Errorf("there is no gear %q in %s%s", name, s.editions.System(), source.Suggest(name, s.editions.Catalog().Gear.Names()))
		}
		entry := s.scalar(found.Name.Text)
		fits := slices.IndexFunc(keys, func(key string) bool {
			_, err := s.compile(block.With(s.scalar(key).Word, entry))
			return err == nil
		})
		if fits < 0 {
			return fmt.Errorf("%s has no place for %s", s.subject.Creature, found.Name.Text)
		}
		add(keys[fits], entry, false)
	}
	return nil
}

// allow lets each purse hold what the creature now spends from it, unless the request says otherwise.
func (s *space) allow(request Request) {
	s.budget = request.Budget
	for _, c := range s.choices {
		if c.Purse == "" || slices.ContainsFunc(s.allowances, func(a Allowance) bool { return a.What == c.Purse }) {
			continue
		}
		most := s.spent(s.own(), c.Purse)
		switch c.Purse {
		case s.design.Currency:
			most, s.budget = *cmp.Or(request.Budget, &most), nil
		case picksPurse:
			if most = *cmp.Or(request.Picks, new(max(most, fewestPicks))); request.Picks == nil && s.design.PricesAbilities {
				continue
			}
		}
		s.allowances = append(s.allowances, Allowance{c.Purse, most})
	}
}

func (s *space) spent(b build, purse string) (total int) {
	for i := range s.choices {
		if s.choices[i].Purse == purse {
			total += b[i]
		}
	}
	return total
}

// own is the creature as it is written, which may lie outside the space.
func (s *space) own() (b build) {
	for _, c := range s.choices {
		b = append(b, c.Own)
	}
	return b
}

// nearest brings a build within the range of every choice.
func (s *space) nearest(b build) build {
	b = b.with()
	for i, c := range s.choices {
		b[i] = min(max(b[i], c.Least), c.Most)
	}
	return b
}

// paragons are the builds that come nearest to each player character of the catalog.
func (s *space) paragons() (builds []build) {
	const most = 32
	creatures := s.editions.Catalog().Creatures
	for _, name := range creatures.Names() {
		c := s.editions.Compiler()
		block := creatures.Resolve(source.Word{Text: name}, c.Problems)
		if len(builds) == most || block.Value.Get("pc") == nil {
			continue
		}
		b := s.stripped(s.own())
		for _, theirs := range c.Design(block).Choices {
			if i := s.find(theirs.Name); i >= 0 {
				b[i] = theirs.Own
			}
		}
		for _, pick := range c.Picks(block.Value.Get("abilities").Entries()) {
			if i := s.find(pick.Label()); i >= 0 && !pick.Included() {
				b[i] = pick.Rank()
			}
		}
		builds = append(builds, s.nearest(b))
	}
	return builds
}

// stripped is a build with no abilities but those that it must keep.
func (s *space) stripped(b build) build {
	b = b.with()
	for i, c := range s.choices {
		if c.Part == rules.AbilitiesPart {
			b[i] = c.Least
		}
	}
	return b
}

// all lists every build that keeps within the allowances, or nil if there are more than most.
func (s *space) all(most int) (builds []build) {
	b := s.nearest(slices.Repeat([]int{-source.MaxNumber}, len(s.choices)))
	var fill func(from int) bool
	fill = func(from int) bool {
		if builds = append(builds, b.with()); len(builds) > most {
			return false
		}
		for i := from; i < len(b); i++ {
			for b[i]++; b[i] <= s.choices[i].Most && s.overdrawn(b) == 0; b[i]++ {
				if !fill(i + 1) {
					return false
				}
			}
			b[i] = s.choices[i].Least
		}
		return true
	}
	if !fill(0) {
		return nil
	}
	return builds
}

// block writes a build as a stat block. A key that it leaves empty stays, with nothing under it.
func (s *space) block(b build) *source.Node {
	block := s.design.Blank
	for i := range s.choices {
		switch c := &s.choices[i]; {
		case b[i] == 0:
		case c.Entries == nil:
			block = s.put(block, c.Path, s.scalar(strconv.Itoa(b[i])))
		case c.Listed:
			list := &source.Node{Word: block.Word, Kind: source.List, Items: slices.Concat(block.Get(c.Path[0]).Entries(), c.Entries[b[i]-1:b[i]])}
			block = s.put(block, c.Path, list)
		default:
			block = s.put(block, c.Path, c.Entries[b[i]-1])
		}
	}
	return block
}

func (s *space) put(n *source.Node, path []string, value *source.Node) *source.Node {
	if len(path) == 0 {
		return value
	}
	return n.With(s.scalar(path[0]).Word, s.put(n.Get(path[0]), path[1:], value))
}

// changes put a build in the subject's place.
func (s *space) changes(b build) (changes []string) {
	for _, field := range s.block(b).Fields {
		if field.Value != s.subject.Block().Value.Get(field.Name.Text) {
			changes = append(changes, s.subject.Change(field.Name.Text, field.Value.Inline()))
		}
	}
	return changes
}

// yaml is a build as it goes into a scenario.
func (s *space) yaml(b build) string {
	block := s.block(b)
	for _, field := range block.Fields {
		if field.Value.Kind == source.Empty {
			block = block.Without(field.Name.Text)
		}
	}
	const spreadLevels = 3
	return s.put(nil, []string{"creatures", s.subject.Creature}, block).YAML(spreadLevels)
}
