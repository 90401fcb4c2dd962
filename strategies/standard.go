package strategies

import (
	"cmp"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// The standard strategy is a script, written for each creature. This file lists the lines that might go into it, from
// the hints and effects of the creature's abilities; a Coach picks among them.

// decision is one thing that the standard strategy has to settle, such as when to use an ability.
type decision struct {
	// about is the name of the ability, if it is about one.
	about       string
	takesAction bool
	// ways are the ways to settle it, each some lines of a script. The first is where a rehearsal starts.
	ways []way
	// evidence is how many standard errors better than the first another way has to do.
	evidence float64
	// guess is the way to take in a fight that is too long to rehearse.
	guess int
	// mixed is set if it arises only against more than one kind of enemy, and brief if it seldom comes to anything.
	mixed, brief bool
}

// shuns reports whether a way never uses the ability: it has no line for one that takes an action, or it never spends one.
func (d *decision) shuns(pick int) bool {
	w := d.ways[pick]
	return w == nil && d.takesAction || len(w) == 1 && slices.Equal(w[0], written{"spend", d.about, "if", never})
}

// way is lines of a script. One that is nil leaves the matter as Aggressive does.
type way []written

// written is the keys and values of a line, in turn. A key with no value is left out.
type written []string

func (w written) and(more ...string) written { return slices.Concat(w, more) }

// nodes puts the lines as a user would have written them, at a place.
func (w way) nodes(at source.Place) (nodes []*source.Node) {
	word := func(text string) source.Word { return source.Word{Text: text, At: at} }
	for _, line := range w {
		var node *source.Node
		for pair := range slices.Chunk(line, 2) {
			value := &source.Node{Word: word(pair[1]), Kind: source.Scalar}
			if pair[0] == "most" {
				pair, value = []string{"target", pair[1]}, (*source.Node)(nil).With(word("most"), value)
			}
			if pair[1] != "" {
				node = node.With(word(pair[0]), value)
			}
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// An ability is the designer's own choice, so a slight lead is enough to use it. Anything else has to be plainly better.
const (
	slightEvidence = 0.5
	clearEvidence  = 2.5
)

// The conditions that the ways are made of.
const (
	always    = ""
	never     = "false"
	engaged   = "in_reach > 0"
	idle      = "in_reach == 0"
	early     = "actions_left > 1"
	late      = "actions_left == 1"
	crowded   = "adjacent_enemies > 0"
	hard      = "self.bloodied"
	fresh     = "not self.bloodied"
	finishing = "target.bloodied"
	opening   = "not target.bloodied"
	catch     = "caught.enemies - 2 * caught.allies"
)

// planner lists the decisions of one creature.
type planner struct {
	*rules.Compiler
	creature *rules.Creature
}

// decisions are in the order of rehearsal. The lines of a later one go above those of an earlier one, so that what is
// scarce or urgent comes before what can be done at any time.
func (p planner) decisions() (all []decision) {
	all = slices.Concat(p.focus(), p.weapons(), p.borrowed(), p.footwork(), p.boon())
	abilities := slices.DeleteFunc(slices.Clone(p.creature.Abilities), func(a *rules.Ability) bool { return a.Offered || a.Column == 0 })
	slices.SortStableFunc(abilities, func(a, b *rules.Ability) int { return cmp.Compare(urgency(a), urgency(b)) })
	for _, ability := range abilities {
		d := decision{about: ability.Name, evidence: slightEvidence}
		switch ability.Kind {
		case rules.Passive:
			d.ways, d.evidence = p.reaction(ability), clearEvidence
		case rules.Rider:
			d.ways = p.rider(ability)
		default:
			d.ways, d.takesAction = p.action(ability), true
			d.guess = rules.Count(ability.Hint == nil && ability.Traits&(rules.Limited|rules.Harms|rules.Mends) != 0)
		}
		if d.ways != nil {
			all = append(all, d)
		}
	}
	return all
}

func urgency(a *rules.Ability) int {
	if a.Kind < rules.Deed {
		return 0
	}
	return 1 + rules.Count(a.Traits&rules.Limited != 0) + 2*rules.Count(a.Traits&rules.Mends != 0)
}

// when gives a condition if it means something for this creature.
func when(meaningful bool, conditions ...string) []string {
	return conditions[:len(conditions)*rules.Count(meaningful)]
}

func (p planner) field() bool   { return p.Terms().Field }
func (p planner) several() bool { return p.creature.Base(rules.Actions) > 1 }

// action lists the ways to use an action or a spell: each moment with the usual aim, and the best two with every other.
func (p planner) action(a *rules.Ability) (ways []way) {
	moments, aims := []string{theHint}, p.aims(a)
	if a.Hint == nil {
		moments, ways = p.moments(a), []way{nil}
	}
	for i, aim := range aims {
		for _, moment := range moments {
			ways = append(ways, way{written{"do", a.Name, "where", moment}.and(aim...)})
			if i > 0 && moment != moments[0] {
				break
			}
		}
	}
	return ways
}

// moments are when an ability with no hint might be worth its action, the likeliest first.
func (p planner) moments(a *rules.Ability) []string {
	spreads, friendly := a.Traits&rules.Spreads != 0, a.Traits&(rules.Harms|rules.Hinders) == 0 && a.Aim != rules.AtEnemy
	turn := slices.Concat(when(p.several(), early, late), when(p.field(), idle), []string{"round == 1", hard, fresh})
	switch {
	case a.Traits&rules.Mends != 0 && friendly && spreads:
		return []string{"allies.bloodied + self.bloodied >= 1", "allies.bloodied + self.bloodied >= 2", "allies.hurt + self.hurt >= 2", always}
	case a.Traits&rules.Mends != 0 && friendly:
		who := [...]string{"target", "self"}[rules.Count(a.Aim == rules.AtSelf)]
		return slices.Concat([]string{who + ".bloodied", who + ".hurt", who + ".health * 3 <= " + who + ".max_health",
			who + ".health * 5 <= " + who + ".max_health", who + ".wounds * 3 >= " + who + ".max_health", who + ".health <= 1"},
			when(a.Revives && a.Aim != rules.AtSelf, "target.health == 0"), when(p.field(), idle+" and "+who+".hurt"))
	case friendly:
		return slices.Concat([]string{always}, when(p.field() && p.several(), engaged+" and "+early), when(p.field(), engaged, idle+" and nearest_enemy <= 40"),
			turn, []string{"self.hurt", "enemies.bloodied == 0"})
	case spreads:
		return slices.Concat([]string{catch + " >= 2", catch + " >= 1", catch + " >= 3", "caught.enemies > caught.allies"}, turn)
	}
	return slices.Concat([]string{always, opening, finishing}, turn)
}

// aims are the keys by which a line might pick its target, the usual first.
func (p planner) aims(a *rules.Ability) []written {
	aims := []written{nil}
	switch {
	case a.Aim == rules.AtSelf:
		return aims
	case a.Traits&rules.Spreads != 0 && a.Aim == rules.AtEnemy:
		aims = []written{{"most", catch}}
	case a.Aim == rules.AtAlly && a.Traits&rules.Mends == 0:
		aims = []written{{"target", choiceNames[dangerous]}, {"target", "self"}, nil}
	case a.Aim == rules.AtEnemy:
		aims = append(aims, written{"target", choiceNames[dangerous]}, written{"target", "strongest"})
	}
	if p.field() && a.Range != rules.Anywhere {
		aims = append(aims, aims[0].and("approach", "true"))
	}
	return aims
}

func spending(a *rules.Ability, conditions ...string) (ways []way) {
	for _, condition := range conditions {
		ways = append(ways, way{{"spend", a.Name, "if", condition}})
	}
	return ways
}

// rider lists the ways to carry an attack ability. A plain one, which is free and does only good, has none to list.
func (p planner) rider(a *rules.Ability) []way {
	switch {
	case a.Hint != nil:
		return spending(a, theHint)
	case a.Traits&rules.Spreads != 0:
		var ways []way
		for _, least := range []string{"2", "1", "3"} {
			ways = append(ways, way{{"do", a.Name, "where", catch + " >= " + least, "most", catch}, {"spend", a.Name, "if", never}})
		}
		if a.Traits&rules.Splashes == 0 {
			return slices.Concat([]way{nil}, ways, spending(a, never))
		}
		return slices.Concat(spending(a, "caught.allies == 0"), ways, spending(a, never, "caught.enemies > caught.allies"))
	case a.Traits&rules.Costly != 0:
		return append([]way{nil}, spending(a, slices.Concat([]string{never, fresh, hard, opening, finishing}, when(p.several(), early, late))...)...)
	}
	return nil
}

// reaction lists the ways to spend a passive ability that has a price or few uses.
func (p planner) reaction(a *rules.Ability) []way {
	if a.Hint != nil {
		return spending(a, theHint)
	}
	scarce := a.Traits&(rules.Limited|rules.Costly) != 0
	conditions := slices.Concat(when(a.Traits&rules.Costly != 0 && a.Refusable(), never, fresh, hard),
		when(scarce && a.Traits&rules.AnswersDamage != 0, "damage.amount >= 2", "damage.amount * 4 >= self.max_health", "damage.amount >= self.health"),
		when(scarce && a.Traits&rules.AnswersRoll != 0, "attacking and roll.attack", "attacking and not roll.attack", "defending"))
	if len(conditions) == 0 || !a.Refusable() {
		return nil
	}
	return append([]way{nil}, spending(a, conditions...)...)
}

// boon decides whether to keep a boon for the abilities that want one.
func (p planner) boon() (all []decision) {
	for _, a := range p.creature.Abilities {
		if a.Traits&rules.WantsBoon != 0 && !a.Offered {
			all = append(all, decision{ways: []way{nil, {{"spend", "boon", "for", a.Name}}}, evidence: slightEvidence, guess: 1})
		}
	}
	return all
}

// focus decides whom to attack, if not the weakest.
func (p planner) focus() []decision {
	if p.creature.Weapon == nil {
		return nil
	}
	attack := written{"do", "attack"}
	return []decision{{evidence: clearEvidence, mixed: true, ways: []way{nil, {attack.and("target", choiceNames[dangerous])},
		{attack.and("most", "100 * target.threat / target.health")}, {attack.and("target", "strongest")}}}}
}

// weapons decides when to attack with each weapon but the first.
func (p planner) weapons() (all []decision) {
	for _, w := range p.creature.Weapons {
		if w == p.creature.Weapon {
			continue
		}
		d := decision{ways: []way{nil}, evidence: slightEvidence}
		for _, moment := range slices.Concat([]string{always}, when(p.field(), crowded, "adjacent_enemies == 0", idle)) {
			d.ways = append(d.ways, way{{"do", "attack", "weapon", w.Name, "if", moment}})
		}
		all = append(all, d)
	}
	return all
}

// borrowed decides on one attack ability to use without having learnt it, for a creature that may.
func (p planner) borrowed() []decision {
	d := decision{ways: []way{nil}, evidence: clearEvidence}
	for _, name := range p.Borrowable(p.creature) {
		d.ways = append(d.ways, way{{"do", name}})
	}
	if len(d.ways) == 1 {
		return nil
	}
	d.ways = d.ways[:min(len(d.ways), maxOptions)]
	return []decision{d}
}

// footwork decides how one that fights from afar keeps its distance.
func (p planner) footwork() []decision {
	shoots := slices.ContainsFunc(p.creature.Weapons, func(w *rules.Weapon) bool { return w.Ranged }) ||
		slices.ContainsFunc(p.creature.Abilities, func(a *rules.Ability) bool {
			return a.Kind == rules.Rider && a.Range != rules.Anywhere && a.Traits&rules.Limited == 0
		})
	if !p.field() || !p.several() || !shoots {
		return nil
	}
	away := func(condition string) written { return written{"do", "retreat", "if", condition} }
	d := decision{ways: []way{nil, {away(early + " and " + crowded)}}, evidence: 1}
	for _, feet := range []string{"20", "40", "80"} {
		d.ways = append(d.ways, way{away(late + " and adjacent_enemies == 0 and nearest_enemy <= " + feet)}, way{away(late + " and nearest_enemy <= " + feet)})
	}
	return []decision{d}
}

// hintedBasics are the actions that anybody may take and that have a hint, each with its hint as written.
func hintedBasics(c *rules.Compiler) (basics []source.Named[source.Word]) {
	for _, name := range c.Catalog.Abilities.Names() {
		found, _ := c.Catalog.Abilities.Find(name)
		basic := slices.ContainsFunc(found.Value.Get("tags").Entries(), func(tag *source.Node) bool { return tag.Is("basic") })
		if hint := found.Value.Get("hint"); basic && hint != nil {
			basics = append(basics, source.Named[source.Word]{Name: found.Name, Value: hint.Word})
		}
	}
	return basics
}

// basics decides on the actions that anybody may take. It reports whether one is pressing: its hint always holds,
// or asks for an ability that this creature has.
func (p planner) basics(hinted []source.Named[source.Word]) (all []decision, pressing bool) {
	for _, basic := range hinted {
		if own := p.creature.Ability(basic.Name.Text); own != nil && !own.Offered {
			continue
		}
		possible, certain := p.Foretell(p.creature, basic.Value)
		if use := (written{"do", basic.Name.Text, "where", theHint}); possible {
			d := decision{ways: []way{nil, {use}}, evidence: clearEvidence, brief: true}
			for _, moment := range slices.Concat(when(p.field(), idle), when(p.several(), late)) {
				d.ways = append(d.ways, way{use.and("if", moment)})
			}
			forAnybody, _ := p.Foretell(&rules.Creature{Index: p.creature.Index}, basic.Value)
			all, pressing = append(all, d), pressing || certain || !forAnybody
		}
	}
	return all, pressing
}
