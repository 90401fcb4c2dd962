package strategies

import (
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

type lineText struct {
	Do       source.Word  `key:"do"`
	If       source.Word  `key:"if"`
	Target   *source.Node `key:"target"`
	Among    source.Word  `key:"among"`
	Where    source.Word  `key:"where"`
	With     *source.Node `key:"with"`
	Weapon   source.Word  `key:"weapon,skill"`
	Approach bool         `key:"approach"`

	Spend source.Word   `key:"spend"`
	For   []source.Word `key:"for"`
}

// Check compiles a script for its faults alone.
func Check(c *rules.Compiler, script source.Field) {
	(&builder{Compiler: c}).script(script.Value.Entries())
}

// builder compiles lines for one creature.
type builder struct {
	*rules.Compiler
	// creature is nil if only faults are wanted.
	creature *rules.Creature
	// own is set for lines that the user wrote, planned for those of the standard strategy, and
	// uncounted for those that are only rehearsed.
	own, planned, uncounted bool
	// possible is cleared if the creature could never take the line.
	possible bool
}

// script compiles lines, and reports whether they end by handing over to the standard strategy.
func (b *builder) script(nodes []*source.Node) (script *Script, handsOver bool) {
	script = &Script{}
	for _, node := range nodes {
		var text lineText
		faults := b.Problems.Count()
		if node.Kind == source.Scalar {
			text.Do = node.Word
		} else {
			source.Decode(node, &text, b.Problems)
		}
		switch b.possible = true; {
		case handsOver:
			b.Problems.Add(node.At, "no line can follow `do: %s`, which always does something", Standard)
		case text.Spend.Given():
			b.onlyKeys(node, "spend", "if", "for")
			b.restraint(script, node, text)
		case !text.Do.Given() && b.Problems.Count() == faults:
			b.Problems.Add(node.At, "a line of a script needs `do`, or `spend`")
		case text.Do.Is(Standard):
			b.onlyKeys(node, "do")
			handsOver = true
		case text.For != nil:
			b.Problems.Add(node.Get("for").At, "`for` goes with `spend: boon`")
		default:
			script.lines = append(script.lines, b.counted(node, b.lines(text))...)
		}
	}
	return script, handsOver
}

func (b *builder) onlyKeys(node *source.Node, keys ...string) {
	for _, field := range node.Fields {
		if slices.ContainsFunc(source.KeysOf[lineText](), field.Name.Is) && !slices.ContainsFunc(keys, field.Name.Is) {
			b.Problems.Add(field.Name.At, "a line with `%s: %s` takes no `%s`", keys[0], node.Get(keys[0]).Text, field.Name.Text)
		}
	}
}

// list has reports show a line, with the count in a column; 0 asks for a new column. It returns the column.
func (b *builder) list(node *source.Node, column int) int {
	if b.uncounted {
		return 0
	}
	if column == 0 {
		column = b.creature.NewColumn()
	}
	b.creature.Lines = append(b.creature.Lines, rules.Line{Text: node.Inline(), Column: column, Own: b.own})
	return column
}

// counted gives one column to all the lines that one written line makes.
func (b *builder) counted(node *source.Node, lines []line) []line {
	if b.creature == nil || len(lines) == 0 {
		return nil
	}
	column := b.list(node, 0)
	for i := range lines {
		lines[i].action.Line = column
		for j := range lines[i].anyOf {
			lines[i].anyOf[j].action.Line = column
		}
	}
	return lines
}

var deeds = map[string]rules.ActionKind{"attack": rules.Strike, "move": rules.Approach, "barge": rules.Barge, "retreat": rules.Retreat,
	"stand": rules.Stand, "pass": rules.Pass, "flee": rules.Flee, "surrender": rules.Surrender}

// purposes stand for all of a creature's actions and spells that have some traits.
var purposes = map[string]rules.Traits{"any-healing": rules.Mends, "any-damage": rules.Harms, "any-hindrance": rules.Hinders,
	"any-buff": rules.Helps, anything: ^rules.Traits(0)}

// anything is an attack or any ability, at random.
const anything = "anything"

// lines compiles a written line. It makes none if the creature could never take it.
func (b *builder) lines(text lineText) (lines []line) {
	key := source.Key(text.Do.Text)
	wanted, several := purposes[key]
	if !several {
		if l := b.line(text, b.deed(text.Do)); b.possible {
			lines = append(lines, l)
		}
		return lines
	}
	if b.line(text, rules.Action{Kind: rules.Use, Ability: &rules.Ability{Kind: rules.Deed}}); b.creature == nil {
		return nil
	}
	for _, ability := range b.creature.Abilities {
		if ability.Kind >= rules.Deed && !ability.Offered && ability.Traits&wanted != 0 {
			lines = append(lines, b.line(text, rules.Action{Kind: rules.Use, Ability: ability}))
			// What it does for its own side, it does with its own side in view.
			if t := &lines[len(lines)-1].target; ability.Aim == rules.AtSelf && wanted&^(rules.Mends|rules.Helps) == 0 {
				if t.allied = true; ability.Traits&rules.Spreads == 0 {
					t.by = itself
				}
			}
		}
	}
	if key == anything {
		lines = append(lines[:min(len(lines), 63)], b.line(text, rules.Action{Kind: rules.Strike, With: rules.AnyAbility}))
		return []line{{anyOf: lines}}
	}
	if lines == nil && b.own {
		b.Problems.Warn(text.Do.At, "%s has no action or spell that is %s, so it never takes this line", b.creature.Name, text.Do.Text)
	}
	return lines
}

// deed reads what a line does.
func (b *builder) deed(word source.Word) rules.Action {
	kind, basic := deeds[source.Key(word.Text)]
	switch {
	case kind >= rules.Approach && kind <= rules.Retreat && !b.Terms().Field:
		b.Problems.Add(word.At, "this system has no positions, so there is nowhere to move; to leave the fight, write flee")
	case kind == rules.Strike:
		return rules.Action{Kind: kind, With: rules.AnyAbility}
	case kind >= rules.Flee && b.creature != nil:
		b.creature.MayQuit()
	}
	if basic || !word.Given() {
		return rules.Action{Kind: kind}
	}
	switch ability := b.owned(word, deedNames()...); {
	case ability == nil:
	case ability.Kind == rules.Passive:
		b.Problems.Add(word.At, "%s is passive: it works by itself, and a script cannot do it; to hold it back, write `spend` for `do`", ability.Name)
	case ability.Kind == rules.Rider:
		return rules.Action{Kind: rules.Strike, With: ability.Bit(), Ability: ability}
	default:
		return rules.Action{Kind: rules.Use, Ability: ability}
	}
	b.possible = false
	return rules.Action{}
}

func (b *builder) line(text lineText, action rules.Action) line {
	l := line{action: action, ability: action.Ability, upright: b.planned, approaches: text.Approach}
	if action.Kind == rules.Strike {
		l.action.Ability, l.insists = nil, l.ability != nil
	}
	l.onlyHeals = action.Kind == rules.Use && l.ability.HealsOnlyItsTarget()
	if text.With != nil && text.With.Kind != source.Empty {
		b.with(&l, text.With)
	}
	if text.Weapon.Given() {
		b.weapon(&l, text.Weapon)
	}
	if text.Approach && b.possible && (action.Kind != rules.Use || !b.Terms().Field) {
		b.Problems.Add(text.Do.At, "`approach` is for an action or a spell that has a range")
	}
	q := rules.Question{Creature: b.creature, Ability: action.Ability}
	if !b.possible {
		q.Creature = nil
	}
	l.where, l.holds = l.sift(b.condition(q, text.Where)), l.sift(b.condition(q, text.If))
	b.aim(&l, q, text)
	return l
}

// sift returns a condition that reads the target, and keeps any other among the line's first tests.
func (l *line) sift(condition *rules.Expr) *rules.Expr {
	if condition == nil || condition.ReadsTarget() {
		return condition
	}
	l.first = append(l.first, condition)
	return nil
}

// theHint, as a whole condition, stands for the hint of the ability that a line is about.
const theHint = "hint"

func (b *builder) condition(q rules.Question, word source.Word) *rules.Expr {
	switch {
	case !word.Is(theHint):
		return b.Test(q, word)
	case q.Ability != nil && (q.Spending || q.Ability.Kind != rules.Rider):
		return q.Ability.Hint
	case q.Creature != nil:
		b.Problems.Add(word.At, "a hint is for a line that does an action or a spell, or that spends an ability")
	}
	return nil
}

// owned finds an ability of the creature's. Creatures share scripts, so lacking one is no fault.
func (b *builder) owned(name source.Word, alsoKnown ...string) *rules.Ability {
	if b.creature != nil {
		if i := slices.IndexFunc(b.creature.Abilities, func(a *rules.Ability) bool { return a.Name == name.Text }); i >= 0 {
			return b.creature.Abilities[i]
		}
	}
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
			l.action.With, l.ability = l.action.With|ability.Bit(), nil
		}
	}
}

func (b *builder) weapon(l *line, name source.Word) {
	switch {
	case l.action.Kind != rules.Strike && b.possible:
		b.Problems.Add(name.At, "only an attack is made with a weapon")
	case !b.planned && !b.IsWeapon(name):
		known := b.Catalog.Gear.Names()
		for _, skills := range b.Catalog.Creatures.Mentions("skills") {
			known = append(known, skills.Keys()...)
		}
		b.Problems.Unknown("weapon", name, known)
	case b.creature != nil:
		if l.action.Weapon = b.WeaponOf(b.creature, name); l.action.Weapon == nil {
			b.possible = false
			b.Problems.Warn(name.At, "%s does not have %s, so it never attacks with it", b.creature.Name, name.Text)
		}
	}
}

func (b *builder) aim(l *line, q rules.Question, text lineText) {
	t, kind := &l.target, l.action.Kind
	moves := kind >= rules.Approach && kind <= rules.Retreat
	t.allied = kind == rules.Use && l.ability.Aim == rules.AtAlly
	at := text.Among.At
	switch given := text.Target; {
	case given != nil && given.Kind == source.Mapping:
		b.rank(t, q, given)
	case given != nil && given.Kind != source.Empty:
		var word source.Word
		source.Decode(given, &word, b.Problems)
		b.choose(t, word)
		if t.by == itself || t.by == ally {
			t.allied, at = true, word.At
		}
	case moves:
		t.by = nearest
	}
	if text.Among.Given() {
		t.allied = b.Problems.Choose("side", text.Among, "enemies", "allies") == 1
	}
	if t.allied && kind != rules.Use && !moves && b.possible {
		b.Problems.Add(at, "only an action, a spell or a move can be aimed at its user's own side")
	}
}

func (b *builder) choose(t *target, word source.Word) {
	if word.Is("dangerous") {
		word.Text = choiceNames[dangerous]
	}
	switch i := slices.IndexFunc(choiceNames, word.Is); {
	case i >= 0:
		if t.by = choice(i); t.by == dangerous {
			b.Gauge()
		}
	case b.Catalog.Creatures.Has(word.Text):
		t.named = b.Copies(word.Text)
	case slices.ContainsFunc(b.CreatureTags(), word.Is):
		t.tag = b.Tag(word)
	default:
		b.Problems.Unknown("target", word, slices.Concat(choiceNames, b.Catalog.Creatures.Names(), b.CreatureTags()))
	}
}

type rankText struct {
	Most  source.Word `key:"most"`
	Least source.Word `key:"least"`
}

// rank reads {most: NUMBER} or {least: NUMBER}.
func (b *builder) rank(t *target, q rules.Question, node *source.Node) {
	var text rankText
	faults := b.Problems.Count()
	switch source.Decode(node, &text, b.Problems); {
	case text.Most.Given() && !text.Least.Given():
		t.by, t.measure = most, b.Measure(q, text.Most)
	case text.Least.Given() && !text.Most.Given():
		t.by, t.measure = least, b.Measure(q, text.Least)
	case b.Problems.Count() == faults:
		b.Problems.Add(node.At, "rank targets by one of `most` and `least`, as in target: {most: target.wounds}")
	}
}

// restraint compiles a line that says when to spend something.
func (b *builder) restraint(script *Script, node *source.Node, text lineText) {
	r, q := restraint{}, rules.Question{Creature: b.creature, Spending: true}
	_, hasLuck := b.Terms().Counters["luck"]
	boon, column := text.Spend.Is("boon") && b.Terms().Tokens, 0
	if r.luck = text.Spend.Is("luck") && hasLuck; !boon && !r.luck {
		r.ability = b.owned(text.Spend)
		switch a := r.ability; {
		case a == nil:
			q.Creature = nil
		case a.Kind >= rules.Deed:
			b.Problems.Add(text.Spend.At, "%s takes an action, so it is used only when a line does it; write `do` for `spend`", a.Name)
		case a.Column == 0:
			b.Problems.Add(text.Spend.At, "%s holds all the time, so there is nothing to spend", a.Name)
		case a.Offered:
			b.Problems.Add(text.Spend.At, "%s is carried only by a line that names it; write `do` for `spend`", a.Name)
		default:
			q.Ability, column = a, a.Column+rules.Uses
		}
	}
	if r.holds = b.condition(q, text.If); !text.If.Given() && text.For == nil {
		b.Problems.Add(node.At, "say when to spend it, with `if`; `if: false` is never")
	}
	for _, name := range text.For {
		if !boon {
			b.Problems.Add(name.At, "`for` goes with `spend: boon`")
		} else if ability := b.owned(name); ability != nil {
			r.keptFor = append(r.keptFor, ability)
			r.attackCheck = b.Test(q, source.Word{Text: "roll.attack", At: name.At})
		}
	}
	switch {
	case q.Creature == nil:
	case slices.ContainsFunc(script.restraints, func(other restraint) bool { return other.spendable == r.spendable }):
		b.Problems.Add(text.Spend.At, "an earlier line says when to spend %s; join the two conditions with `or`", text.Spend.Text)
	case r.holds.Never() && !b.planned:
		script.restrain(r)
	default:
		r.column = b.list(node, column)
		script.restrain(r)
	}
}
