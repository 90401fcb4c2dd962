package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// abilityText is an ability as it is written. Uses, Range and each of Params may list a value for each rank.
type abilityText struct {
	About  string                    `key:"about"`
	Kind   Kind                      `key:"kind" choices:"passive,attack,action,spell"`
	Ranks  int                       `key:"ranks" range:"1,10"`
	Uses   []source.Word             `key:"uses"`
	Params source.Map[[]source.Word] `key:"params"`
	OnlyIf source.Word               `key:"only_if"`
	Hint   source.Word               `key:"hint"`
	Target *Aim                      `key:"target" choices:"self,enemy,ally,anybody"`
	Range  []source.Word             `key:"range"`
	Weapon source.Word               `key:"weapon"`
	Rules  []*source.Node            `key:"rules"`

	Tags []source.Word `key:"tags"`
	// EveryAttack lifts the limit of once a round on an attack ability.
	EveryAttack []bool                  `key:"every_attack"`
	Cost        source.Map[source.Word] `key:"cost"`
	Cooldown    source.Word             `key:"cooldown"`
	Recharge    source.Word             `key:"recharge"`
	Counters    source.Map[meterText]   `key:"counters"`
	Immune      []source.Word           `key:"immune"`
	Excludes    []source.Word           `key:"excludes"`
	Includes    []*source.Node          `key:"includes"`
	Spare       *spareText              `key:"spare"`
	Borrows     *struct {
		Tag    source.Word  `key:"tag"`
		Modify *source.Node `key:"modify"`
	} `key:"borrows"`

	// Requires maps what a warning should say is missing to a condition on the stat block.
	Requires   source.Map[source.Word] `key:"requires"`
	Repeatable bool                    `key:"repeatable"`
	FreePicks  []int                   `key:"free_picks" range:"0,100"`
}

// spareText says what an ability's uses stand in for: no more than AtMost of the abilities and tags under For.
type spareText struct {
	For      []source.Word `key:"for"`
	UpToRank source.Word   `key:"up_to_rank"`
	AtMost   source.Word   `key:"at_most"`
	Charges  source.Word   `key:"charges"`
}

// Pick is an ability that a creature has, not yet compiled.
type Pick struct {
	name   source.Word
	rank   int
	text   abilityText
	params source.Map[source.Word]
	// at is where the stat block lists it. An included one came with another, or with gear, and was not paid for.
	at                 source.Place
	included, borrowed bool
	wielding           *Weapon
	penalty            *borrowing
}

// Name is the ability's, placed where the stat block lists it.
func (p Pick) Name() source.Word { return source.Word{Text: p.name.Text, At: p.at} }

// Rank is the rank picked.
func (p Pick) Rank() int { return p.rank }

// Included reports whether it came free with another ability, or with gear.
func (p Pick) Included() bool { return p.included }

// Is reports whether the ability has a tag.
func (p Pick) Is(tag string) bool {
	return slices.ContainsFunc(p.text.Tags, func(t source.Word) bool { return t.Is(tag) })
}

// Ranks is the highest rank that it could have.
func (p Pick) Ranks() int { return p.text.Ranks }

// Repeatable reports whether a creature can pick it more than once.
func (p Pick) Repeatable() bool { return p.text.Repeatable }

// Ranked writes a name with a rank, as a stat block does.
func Ranked(name string, rank int) string {
	if rank < 2 || rank > len(numerals) {
		return name
	}
	return name + " " + numerals[rank-1]
}

// Common reports whether it is no pick of a build: anybody has it, or it is a part of another ability or of a scene.
func (p Pick) Common() bool { return p.Is("part") || p.Is("basic") || p.Is("scene") || p.Is("task") }

// FreePicks is how many further picks it gives for nothing.
func (p Pick) FreePicks() int {
	if len(p.text.FreePicks) == 0 {
		return 0
	}
	return p.text.FreePicks[min(p.rank, len(p.text.FreePicks))-1]
}

// Bare reports whether the stat block leaves all its parameters as they are.
func (p Pick) Bare() bool { return len(p.params) == 0 }

// Param is the value of one of its parameters.
func (p Pick) Param(name string) source.Word {
	for _, given := range p.params {
		if given.Name.Is(name) {
			return given.Value
		}
	}
	for _, usual := range p.text.Params {
		if usual.Name.Is(name) && len(usual.Value) > 0 {
			return usual.Value[min(p.rank, len(usual.Value))-1]
		}
	}
	return source.Word{}
}

// Wielded finds the weapon of a stat block, or else the one that one of its abilities gives. Its Value is nil if there is none.
func (c *Compiler) Wielded(text *source.Node, picks []Pick) source.Field {
	if NoGear(text) {
		i := slices.IndexFunc(picks, func(p Pick) bool { return p.text.Weapon.Given() && p.text.Kind == Passive })
		if i < 0 {
			return source.Field{}
		}
		text = &source.Node{Word: picks[i].text.Weapon, Kind: source.Scalar}
	}
	return c.FindGear(text, "weapon")
}

// NoGear reports whether a stat block leaves a slot for gear empty.
func NoGear(text *source.Node) bool {
	return text == nil || text.Kind == source.Empty || text.Is("none")
}

// FindGear resolves the gear in a slot of a stat block. Gear that is written out there goes by the slot's name.
func (c *Compiler) FindGear(text *source.Node, slot string) source.Field {
	found := c.Catalog.Gear.Inline(text, c.Problems)
	if found.Name.At = text.At; found.Name.Is(c.Catalog.Gear.What) {
		found.Name.Text = slot
	}
	return found
}

// GearPick makes a passive ability of the rules on a piece of gear. Those of a weapon hold only while it is in use.
func GearPick(name source.Word, rules []*source.Node, weapon *Weapon) []Pick {
	if len(rules) == 0 {
		return nil
	}
	return []Pick{{name: name, at: name.At, rank: 1, text: abilityText{Ranks: 1, Rules: rules}, included: true, wielding: weapon}}
}

var numerals = []string{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}

// Picks looks up the entries of an abilities list: `daze`, `daze II`, or `daze II: {parameter: value}`.
func (c *Compiler) Picks(entries []*source.Node) []Pick {
	var picks []Pick
	for _, entry := range entries {
		var written source.Word
		var params source.Map[source.Word]
		if len(entry.Fields) == 1 {
			written = entry.Fields[0].Name
			source.Decode(entry.Fields[0].Value, &params, c.Problems)
		} else if source.Decode(entry, &written, c.Problems); !written.Given() {
			continue
		}
		pick, found := c.pick(written)
		pick.params = params
		if found && !pick.text.Repeatable && slices.ContainsFunc(picks, func(p Pick) bool { return p.name.Is(pick.name.Text) }) {
			c.Problems.Add(written.At, "%s is listed twice; give it once, at its highest rank", pick.name.Text)
		} else if found {
			picks = append(picks, pick)
		}
	}
	return c.withIncluded(picks)
}

// IncludedPicks is Picks for abilities that come free with something else.
func (c *Compiler) IncludedPicks(entries []*source.Node) []Pick {
	picks := c.Picks(entries)
	for i := range picks {
		picks[i].included = true
	}
	return picks
}

// withIncluded adds the abilities that come with others.
func (c *Compiler) withIncluded(picks []Pick) []Pick {
	for _, pick := range picks {
		if len(pick.text.Includes) == 0 {
			continue
		}
		if slices.Contains(c.including, pick.name) {
			c.Problems.Add(pick.at, "%s includes itself", pick.name.Text)
			continue
		}
		c.including = append(c.including, pick.name)
		for _, part := range c.IncludedPicks(pick.text.Includes) {
			for i, given := range part.params {
				if handed := pick.Param(given.Value.Text); handed.Given() {
					part.params[i].Value = handed
				}
			}
			owned := slices.ContainsFunc(picks, func(p Pick) bool {
				return p.name.Is(part.name.Text) && (!p.text.Repeatable || p.Label() == part.Label())
			})
			if !owned && len(picks) <= MaxAbilities {
				picks = append(picks, part)
			}
		}
		c.including = c.including[:len(c.including)-1]
	}
	return picks
}

// Label names the Ability that it becomes. It tells apart the picks of a repeatable ability by its first parameter.
func (p Pick) Label() string {
	if !p.text.Repeatable || len(p.text.Params) == 0 {
		return p.name.Text
	}
	return fmt.Sprintf("%s (%s)", p.name.Text, p.Param(p.text.Params[0].Name.Text).Text)
}

func (c *Compiler) pick(written source.Word) (Pick, bool) {
	name, rank := written, 1
	if space := strings.LastIndex(written.Text, " "); space > 0 && !c.Catalog.Abilities.Has(written.Text) {
		last := source.Word{Text: written.Text[space+1:]}
		number, err := strconv.Atoi(last.Text)
		if numeral := slices.IndexFunc(numerals, last.Is); numeral >= 0 || err == nil {
			name.Text, rank = strings.TrimSpace(written.Text[:space]), max(numeral+1, number)
		}
	}
	found := c.Catalog.Abilities.Resolve(name, c.Problems)
	pick := Pick{name: found.Name, at: written.At, rank: rank, text: abilityText{Ranks: 1}}
	if found.Value == nil {
		return pick, false
	}
	if kind := found.Value.Get("kind"); kind != nil && kind.Is("reaction") {
		c.Problems.Add(kind.At, "a reaction is a passive ability whose rules have a `when`; leave `kind` out")
		return pick, false
	}
	faults := c.Problems.Count()
	if source.Decode(found.Value, &pick.text, c.Problems); c.Problems.Count() > faults && pick.text.misshapen(found.Value) {
		return pick, false
	}
	if c.Problems.Count() == faults && len(pick.text.Rules) == 0 && pick.text.Kind != Passive {
		c.Problems.Warn(found.Name.At, "%s has no rules, so it does nothing", found.Name.Text)
	}
	if rank < 1 || rank > pick.text.Ranks {
		c.Problems.Add(written.At, "%s has no rank %d: its highest is %s", found.Name.Text, rank, numerals[pick.text.Ranks-1])
		pick.rank = 1
	}
	return pick, true
}

// misshapen reports whether a key that the others depend on could not be read.
func (t *abilityText) misshapen(written *source.Node) bool {
	wrong := func(key string, kind source.Kind) bool {
		return written.Get(key) != nil && written.Get(key).Kind != kind
	}
	return wrong("kind", source.Scalar) || wrong("ranks", source.Scalar) || wrong("params", source.Mapping)
}

// CheckAbility compiles every rank of an ability for its faults alone.
func (c *Compiler) CheckAbility(name source.Word) {
	pick, found := c.pick(name)
	if found {
		c.withIncluded([]Pick{pick})
	}
	for ; found && pick.rank <= pick.text.Ranks; pick.rank++ {
		c.learn(nil, pick)
	}
}
