package strategies

import (
	"maps"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Default is the strategy of a creature that names none.
const Default = "aggressive"

type lineText struct {
	Do     source.Word  `key:"do"`
	If     source.Word  `key:"if"`
	Target source.Word  `key:"target"`
	With   *source.Node `key:"with"`
	Weapon source.Word  `key:"weapon,skill"`
}

// Assign gives a creature the strategy that its stat block names.
func Assign(c *rules.Compiler, creature *rules.Creature) {
	if !creature.Plays.Given() {
		creature.Plays.Text = Default
	}
	creature.Strategy = &Aggressive{}
	switch script, layer := c.Catalog.Strategies.Find(creature.Plays.Text); {
	case layer != nil:
		creature.Plays.Text, creature.Strategy = script.Name.Text, compile(c, creature, script)
	case creature.Plays.Is(Default):
		creature.Plays.Text = Default
	default:
		c.Problems.Unknown("strategy", creature.Plays, append(c.Catalog.Strategies.Names(), Default))
	}
}

// Check compiles a script for its faults alone.
func Check(c *rules.Compiler, script source.Field) { compile(c, nil, script) }

func compile(c *rules.Compiler, creature *rules.Creature, text source.Field) *Script {
	script := &Script{}
	for _, node := range text.Value.Entries() {
		var written lineText
		if node.Kind == source.Scalar {
			written.Do = node.Word
		} else {
			faults := c.Problems.Count()
			if source.Decode(node, &written, c.Problems); !written.Do.Given() && c.Problems.Count() == faults {
				c.Problems.Add(node.At, "a line of a script needs `do`")
			}
		}
		b := builder{c, creature, true}
		if l := b.line(written); b.possible && creature != nil {
			script.lines = append(script.lines, l)
		}
	}
	return script
}

// builder compiles one line for one creature.
type builder struct {
	*rules.Compiler
	creature *rules.Creature
	// possible is cleared if the creature could never take the line.
	possible bool
}

var deeds = map[string]rules.ActionKind{"attack": rules.Strike, "move": rules.Approach, "barge": rules.Barge, "retreat": rules.Retreat,
	"stand": rules.Stand, "pass": rules.Pass}

func (b *builder) line(text lineText) line {
	l := line{action: rules.Action{With: rules.AnyAbility}}
	kind, basic := deeds[source.Key(text.Do.Text)]
	switch {
	case basic && kind >= rules.Approach && !b.Terms().Field:
		b.Problems.Add(text.Do.At, "this system has no positions, so there is nowhere to move")
	case basic || !text.Do.Given():
		l.action.Kind = kind
	default:
		b.ability(&l, text.Do)
	}
	if text.With != nil && text.With.Kind != source.Empty {
		b.with(&l, text.With)
	}
	if text.Weapon.Given() {
		b.weapon(&l, text.Weapon)
	}
	l.holds = b.Condition(b.creature, text.If)
	b.aim(&l, text.Target)
	return l
}

// owned finds an ability of the creature's. Creatures share scripts, so lacking one is no fault.
func (b *builder) owned(name source.Word, alsoKnown ...string) *rules.Ability {
	if !b.Catalog.Abilities.Has(name.Text) {
		b.Problems.Unknown("action or ability", name, append(alsoKnown, b.Catalog.Abilities.Names()...))
		return nil
	}
	if b.creature == nil {
		return nil
	}
	ability := b.Offer(b.creature, name)
	if ability == nil {
		b.Problems.Warn(name.At, "%s does not have %s, so it never uses it", b.creature.Name, name.Text)
	}
	return ability
}

func (b *builder) ability(l *line, name source.Word) {
	switch ability := b.owned(name, slices.Sorted(maps.Keys(deeds))...); {
	case ability == nil:
		b.possible = false
	case ability.Kind == rules.Passive:
		b.Problems.Add(name.At, "%s is passive: it works by itself, and a script cannot do it", ability.Name)
	case ability.Kind == rules.Rider:
		l.action, l.insists = rules.Action{Kind: rules.Strike, With: ability.Bit()}, true
	default:
		l.action = rules.Action{Kind: rules.Use, Ability: ability}
	}
}

func (b *builder) with(l *line, text *source.Node) {
	if l.action.Kind != rules.Strike && b.possible {
		b.Problems.Add(text.At, "only an attack carries abilities `with` it")
	}
	var names []source.Word
	source.Decode(text, &names, b.Problems)
	names = slices.DeleteFunc(names, func(name source.Word) bool { return name.Is("none") })
	if !l.insists {
		l.action.With, l.insists = 0, len(names) > 0
	}
	for _, name := range names {
		switch ability := b.owned(name); {
		case ability == nil:
		case ability.Kind != rules.Rider:
			b.Problems.Add(name.At, "%s is not an attack ability", ability.Name)
		default:
			l.action.With |= ability.Bit()
		}
	}
}

func (b *builder) weapon(l *line, name source.Word) {
	switch {
	case l.action.Kind != rules.Strike && b.possible:
		b.Problems.Add(name.At, "only an attack is made with a weapon")
	case !b.IsWeapon(name):
		b.Problems.Unknown("weapon", name, b.Catalog.Gear.Names())
	case b.creature != nil:
		if l.action.Weapon = b.WeaponOf(b.creature, name); l.action.Weapon == nil {
			b.possible = false
			b.Problems.Warn(name.At, "%s does not have %s, so it never attacks with it", b.creature.Name, name.Text)
		}
	}
}

func (b *builder) aim(l *line, word source.Word) {
	used, t := l.action.Kind == rules.Use, &l.target
	t.allied = used && l.action.Ability.Aim == rules.AtAlly
	switch i := slices.IndexFunc(choiceNames, word.Is); {
	case !word.Given() && l.action.Kind >= rules.Approach:
		t.by = nearest
	case !word.Given():
	case i >= 0:
		t.by = choice(i)
	case b.Catalog.Creatures.Has(word.Text):
		t.by, t.among = named, b.Copies(word.Text)
	default:
		b.Problems.Unknown("target", word, append(slices.Clone(choiceNames), b.Catalog.Creatures.Names()...))
	}
	if t.by == itself || t.by == ally {
		if t.allied = true; !used && b.possible {
			b.Problems.Add(word.At, "only an action or a spell can be aimed at its user's own side")
		}
	}
}
