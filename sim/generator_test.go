package sim_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/d10"
	"github.com/steelyard-sim/steelyard/rules/d20"
	"github.com/steelyard-sim/steelyard/rules/domain"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// vocabulary is what a system lets a scenario say.
type vocabulary struct {
	book                        rules.Book
	houseRules                  []string
	stats, skills, flags, facts []string
	tracks                      []string
}

func words(text string) []string { return strings.Split(text, ", ") }

var vocabularies = []vocabulary{
	{
		book: d10.Book,
		houseRules: words("wounds_lower_checks: false, boon_on: 0, bane_on: 3, surprise: false, bruises: true, " +
			"leaving_provokes: true, automatic_fire: true, any_attack_ability: true, specialise_always: true, " +
			"riders_need_damage: true, reload_with: either, weapon_damage: formula, ip_as_xp: true"),
		stats:  words("attack-roll, damage-check, defence, resistance, agility, strength, parry, speed, actions, initiative"),
		skills: words("attack-melee, resistance, mobility, defence, will"),
		flags:  words("advantage, disadvantage, attack-advantage, defence-disadvantage, half-speed, parry-ready, cannot-dodge, cannot-act, loses-turn"),
		facts:  words("self.boon, not self.bane, self.prone, moved_straight > 5, self.defence-dc > 6, self.craft > 0, self.advantage"),
		tracks: words("stamina, will, agility"),
	}, {
		book: d20.Book,
		houseRules: words("ties_succeed: true, down_at_zero: true, attack_critical: double-dice, attack_fumble: none, " +
			"defence_critical: none, defence_fumble: none, survival_chance: 50"),
		stats: words("attack-roll, damage, armour, to-hit-dr, defence-roll, spell-roll, strength, agility, actions, initiative, " +
			"critical-range, fumble-range, critical-damage, luck-on-damage, luck-on-healing, luck-on-armour"),
		skills: words("strength, agility, toughness"),
		flags:  words("cannot-dodge, cannot-act, loses-turn, keeps-luck, safe-luck"),
		facts:  words("self.luck > 0, self.spells > 3, self.hp < 3, self.fumbled"),
		tracks: words("hp, psyche"),
	}, {
		book:       domain.Book,
		houseRules: words("wounds_lower_checks: false, skill_growth: false, damage: impact, benefit: none, cost: none, parry: false, short_rest: 2"),
		stats:      words("attack-roll, multiplier, physical, roll, challenge, impact, actions, initiative"),
		skills:     words("body, mind, will"),
		flags:      words("cannot-dodge, cannot-act, loses-turn"),
		facts:      words("self.body < 3, self.stunned"),
		tracks:     words("body, mind"),
	},
}

// builtIn lists the book's own names by what they are, so that the suite grows with the content.
// Abilities come at every rank, and those that take an action are listed again as deeds.
func (v vocabulary) builtIn(t *testing.T) map[string][]string {
	names, all := map[string][]string{}, map[string]*source.Section{}
	var problems source.Problems
	files, _ := fs.Glob(v.book.Content, "content/*.yaml")
	for _, file := range files {
		data, _ := fs.ReadFile(v.book.Content, file)
		for _, section := range source.Parse(file, data, &problems).Fields {
			all[section.Name.Text] = cmp.Or(all[section.Name.Text], &source.Section{})
			for _, entry := range section.Value.Fields {
				all[section.Name.Text].Define(entry.Name, entry.Value)
			}
		}
	}
	for title, section := range all {
		for _, entry := range section.Own {
			name, text := entry.Name.Text, section.Resolve(entry.Name, &problems).Value
			get := func(key string) string { return cmp.Or(text.Get(key), &source.Node{}).Text }
			switch kind := get("kind"); title {
			case "gear":
				names[cmp.Or(kind, title)] = append(names[cmp.Or(kind, title)], name)
			case "abilities":
				ranks, _ := strconv.Atoi(get("ranks"))
				for rank := range max(ranks, 1) {
					names[title] = append(names[title], fmt.Sprint(name, " ", rank+1))
				}
				if kind == "action" || kind == "spell" {
					names["deeds"] = append(names["deeds"], name)
				}
			default:
				names[title] = append(names[title], name)
			}
		}
	}
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return names
}

// author writes random scenarios, all of which should compile.
type author struct {
	*rand.Rand
	vocabulary
	names   map[string][]string
	scripts []string
}

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }
func (a *author) between(low, high int) int     { return low + a.IntN(high-low+1) }
func (a *author) isD10() bool                   { return a.book.Name == "d10" }

func (a *author) sometimes(text string) string { return a.pick(text, "", "") }

func (a *author) several(low, high int, write func() string) string {
	items := make([]string, a.between(low, high))
	for i := range items {
		items[i] = write()
	}
	return strings.Join(items, ", ")
}

// condition may look at the other party to a rule, if there is one.
func (a *author) condition(other string) string {
	choices := append(words("round > 1, round == 2, round / 2 * 2 == round, self.wounds >= 2, self.health < 3, allies > 0, self.combo > 1, self.s0, not self.s1"), a.facts...)
	if other != "" {
		choices = append(choices, "reachable", other+".cannot-dodge", other+".wounds > 0", other+".health <= 2", "not "+other+".s0")
	}
	return a.pick(choices...) + a.pick("", "", "", " or "+a.pick(choices...), " and "+a.pick(choices...))
}

func (a *author) modifier() string {
	if a.IntN(4) == 0 {
		return "grant: " + a.pick(a.flags...)
	}
	return fmt.Sprintf("modify: {%s: %s}", a.pick(a.stats...), a.pick("1", "2", "-1", "-2", "d2", "self.wounds"))
}

func (a *author) effect(other string, depth int) string {
	to := a.pick("self", cmp.Or(other, "self"), cmp.Or(other, "enemies"), a.pick("allies", "enemies", "others", "side"))
	amount := a.pick("1", "1", "2", "d2", "d4 - 2", "self.wounds")
	status := a.pick("s0", "s1", a.pick(a.names["statuses"]...))
	duration := a.pick("", ", for: 1 round", ", for: 2 rounds", ", for: d2 rounds", ", until: end-of-next-turn")
	switch a.IntN(13) {
	case 9, 10, 11:
		return a.invention(to, other, depth)
	case 0, 1:
		return fmt.Sprintf("damage: {to: %s, amount: %s%s}", to, amount, a.sometimes(", track: "+a.pick(a.tracks...)))
	case 2:
		return fmt.Sprintf("heal: {to: %s, amount: %s}", to, amount)
	case 3:
		return fmt.Sprintf("remove: {from: %s, status: %s}", to, status)
	case 4:
		return fmt.Sprintf("attack: {target: %s, attack-roll: %d}", a.pick("any", cmp.Or(other, "any")), a.between(-1, 1))
	case 5:
		against := "difficulty: " + strconv.Itoa(a.between(3, 9))
		if other != "" {
			against = a.pick(against, "against: "+a.pick(a.skills...))
		}
		if depth == 0 {
			return fmt.Sprintf("check: {%s%s, then: {%s}, else: {%s}}", a.sometimes("skill: "+a.pick(a.skills...)+", "), against,
				a.pick(a.effect(other, 1), "damage: {to: "+to+", amount: check.levels}"), a.effect(other, 1))
		}
	case 6:
		if a.isD10() {
			return fmt.Sprintf("gain: {to: %s, %s: 1}", to, a.pick("boon", "bane"))
		}
		if a.book.Name == "d20" && a.IntN(2) == 0 {
			return fmt.Sprintf("%s: {to: %s, %s: 1}", a.pick("gain", "gain", "spend"), to, a.pick("luck", "spells"))
		}
		return fmt.Sprintf("apply: {to: %s%s, %s}", to, duration, a.modifier())
	}
	return fmt.Sprintf("apply: {to: %s, status: %s%s}", to, status, duration)
}

var (
	ownTriggers    = words("encounter-start, turn-start, turn-end")
	actorTriggers  = words("before-attack, before-damage, after-wounding, after-hit, after-miss, after-critical, after-fumble, after-attack, after-kill, deals-damage")
	targetTriggers = words("attacked, hit-by-attack, missed-by-attack, wounded-by-attack, damaged, falls, " +
		"before-damaged, ally-attacked, before-ally-damaged, ally-falls")
)

// rule writes a rule for a trigger, or with none for the use of an ability.
func (a *author) rule(when, other string, beforeRoll bool) string {
	effect, condition := a.effect(other, 0), a.pick(a.condition(other), a.condition(other), "d2 == 1")
	if (beforeRoll || when == "before-attack" || when == "before-damage" || when == "attacked") && a.IntN(2) == 0 {
		effect = a.modifier()
	}
	if special := specialEffects[when]; special != nil && (a.IntN(4) > 0 || strings.Contains(when, "roll")) {
		effect = a.pick(special...)
	}
	if strings.HasPrefix(when, "after") {
		condition = a.pick(condition, condition, "attack.margin > 1", "attack.die > 2", "attack.damage > 1")
	}
	if when != "" {
		when = "when: " + when + ", " + a.sometimes("while_down: true, ")
	}
	return "{" + when + a.sometimes("if: "+condition+", ") + effect + "}"
}

func (a *author) passiveRule() string {
	switch a.IntN(6) {
	case 5:
		return a.rule(a.pick("before-roll", "roll-fails", "after-roll"), "", false)
	case 0:
		return fmt.Sprintf("{if: %s, %s}", a.condition(a.pick("", "target")), a.modifier())
	case 1:
		return a.rule(a.pick(ownTriggers...), "", false)
	case 2:
		return a.rule(a.pick(targetTriggers...), "attacker", false)
	}
	return a.rule(a.pick(actorTriggers...), "target", false)
}

func (a *author) definitions() string {
	uses := func() string { return a.pick("unlimited", "1 per encounter", "2 per day", "1 per round") + a.price() }
	rider := func() string {
		when := a.pick("", a.pick(actorTriggers...))
		return a.rule(when, "target", when == "")
	}
	deed := func() string { return a.rule("", "target", false) }
	line := func() string {
		do := a.pick("attack", "attack, with: "+a.pick("none", "rider"), "rider", "deed", "deed", a.pick(append(words("stand, attack, call"+strings.Repeat(", retreat, barge, move", rules.Count(a.isD10()))), a.names["deeds"]...)...))
		return fmt.Sprintf("{do: %s%s%s}", do, a.sometimes(", if: "+a.condition("target")), a.sometimes(", target: "+a.pick("weakest", "strongest", "nearest", "random", "c1")))
	}
	text := "abilities:\n"
	for _, name := range words("p0, p1") {
		text += fmt.Sprintf("  %s: {uses: %s, rules: [%s]}\n", name, uses(), a.several(1, 2, a.passiveRule))
	}
	text += a.extras()
	text += fmt.Sprintf("  rider: {kind: attack, uses: %s, rules: [%s]}\n", uses(), a.several(1, 2, rider))
	text += fmt.Sprintf("  deed: {kind: %s, uses: %s, rules: [%s]}\nstatuses:\n", a.pick("action", "spell"), uses(), a.several(1, 2, deed))
	statusRule := func() string {
		return a.pick(a.passiveRule(), a.passiveRule(), a.rule(a.pick("expires", "round-passes", "enters-zone"), "", false),
			fmt.Sprintf("{when: %s, %s%s}", a.pick(ownTriggers...), a.sometimes("if: source.standing, "), a.effect("", 0)),
			fmt.Sprintf("{when: turn-start, %s: {to: source, amount: 1}}", a.pick("heal", "damage")))
	}
	for _, name := range words("s0, s1") {
		text += fmt.Sprintf("  %s: {stacks: %d, %s, rules: [%s]}\n", name, a.between(1, 3), a.modifier(), a.several(0, 2, statusRule))
	}
	return text + "strategies:\n  script: [" + a.several(1, 4, line) + "]\n"
}

// scenario writes a duel, which is small enough to chart, or a brawl of two to four sides.
func (a *author) scenario(duel bool) string {
	houseRules := slices.DeleteFunc(slices.Clone(a.houseRules), func(string) bool { return a.IntN(3) > 0 })
	text := fmt.Sprintf("system: %s\nhouse_rules: {%s}\nmax_rounds: %s\n%s%s", a.book.Name, strings.Join(houseRules, ", "),
		a.pick("4", "15", "30"), a.sometimes("first: side1\n"), a.definitions())
	// A rehearsal takes far longer than all the checks, so most go without.
	text = fmt.Sprintf("rehearse: %v\n%s", duel && a.IntN(10) == 0, text)
	sides, mostAbilities := a.between(2, 4), a.between(1, 8)
	if duel {
		sides, mostAbilities = 2, 3
	}
	creatures := "creatures:\n"
	for i := range 3 {
		creatures += fmt.Sprintf("  c%d: {%s}\n", i, a.creature(mostAbilities))
	}
	text += strings.Join(a.scripts, "") + creatures + fmt.Sprintf("  minion: {%s}\n", a.minion())
	if a.isD10() {
		text += a.sometimes("distance: "+a.pick("10", "30", "95")+"\n") + a.sometimes(a.sometimes("scene: "+a.pick("darkness", "dim-light", "rough-ground", "open-water")+"\n")) +
			a.sometimes("terrain: [{status: "+a.pick("cover", "difficult-ground", "flames", "s0")+", from: [5, -10], to: [20, 0]}]\n")
	}
	text += "sides:\n"
	for side := range sides {
		members := fmt.Sprint("c", side)
		if !duel {
			members = a.several(1, 2, func() string { return a.pick("c0", "c1", "c2") + a.sometimes(" x2") })
		}
		text += fmt.Sprintf("  side%d: [%s]\n", side, members)
	}
	return text
}
