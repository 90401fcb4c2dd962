package strategies_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// arena makes a scene for a, from the inside of its stat block.
type arena func(a string) Scene

const (
	soldier = "attributes: {str: 1, sta: 2, agi: 1}, proficient: [attack-melee]"
	mystic  = "weapon: none, attributes: {sta: 2, int: 3, will: 2}, proficient: [mystic-arts], lores: "
	// A helper can hardly hurt anybody itself.
	helper = "attributes: {str: -3, sta: 2, int: 3, will: 3}, proficient: [mystic-arts, perception], lores: "
	hard   = "attributes: {str: 1, sta: 4, agi: 2}, armour: chain-mail, proficient: [attack-melee, defence]"
)

func against(a, foes string, more ...string) arena {
	return func(block string) Scene {
		s := D10(a+", "+block, soldier).Side("blue", foes).With("first:").Creature("hard", hard).
			Creature("frail", "attributes: {sta: -3}").Creature("nimble", "attributes: {str: -2, sta: -1, agi: 8}").
			Creature("archer", "attributes: {sta: 3, dex: 3}, proficient: [attack-ranged], weapon: longbow").
			Creature("curser", "attributes: {str: 2, sta: 5, agi: 3, int: 6}, abilities: [greater-curse], strategy: cursing").
			Script("cursing", "{do: greater-curse, target: hard, approach: true}")
		for _, setting := range more {
			if friends, is := strings.CutPrefix(setting, "red: "); is {
				s = s.Side("red", friends)
			} else {
				s = s.With(setting)
			}
		}
		return s
	}
}

func beside(base func(a, b string) Scene, a, b, red, blue string) arena {
	return func(block string) Scene {
		return base(strings.TrimPrefix(a+", "+block, ", "), b).Side("red", red).Side("blue", blue).With("first:")
	}
}

// usualArenas suit most abilities of their system: two against three, so that allies are hit and enemies fall.
var usualArenas = map[string]arena{
	"d10":    against(soldier+", off_hand: dagger", "b x3", "red: a, b"),
	"d20":    beside(D20, "luck: 1, psyche: 8, skills: {presence: 3}, weapon: {damage: d4}", "hp: 10, psyche: 8", "a, b", "b x3"),
	"domain": beside(Domain, "", "", "a, b", "b x2"),
}

var (
	unarmed   = against(soldier+", weapon: unarmed", "b")
	charging  = against(soldier+", weapon: unarmed", "b", "distance: 30")
	besieging = func(lore string) arena { return against(mystic+lore, "b x3", "red: a, hard") }
	helping   = func(lore string) arena { return against(helper+lore+", weapon: dagger", "hard", "red: a, hard") }
	waiting   = func(lore string) arena {
		return against(helper+lore+", weapon: dagger", "hard", "red: a, hard", "distance: 30")
	}
)

// suits has the arenas of the abilities that need their own, with any abilities that they need beside them.
var suits = map[string]struct {
	arena
	with string
}{}

func suit(a arena, with string, names ...string) {
	for _, name := range names {
		entry := suits[name]
		entry.arena, entry.with = a, with
		suits[name] = entry
	}
}

func init() {
	suit(unarmed, "", "d10 blinding-strike", "d10 crippling-attack", "d10 ki-attack", "d10 paralyzing-touch", "d10 round-kick", "d10 stunning-strike")
	suit(charging, "", "d10 powerful-charge", "d10 running-jump-kick")
	suit(against(soldier, "b", "distance: 15"), "", "d10 manoeuvring-attack")
	suit(against(soldier, "b"), "power-attack", "d10 attack-style-master")
	suit(besieging("[body]"), "", "d10 attribute-damage", "d10 freeze", "d10 paralyze", "d10 knockdown-spell", "d10 transform", "d10 heal-wounds")
	suit(besieging("[body]"), "freeze", "d10 manyspell")
	suit(against(helper+"[body], weapon: dagger", "hard"), "chaos-bolt", "d10 multispell", "d10 wand-and-staff-creation")
	suit(besieging("[negative]"), "", "d10 curse")
	suit(besieging("[mind]"), "", "d10 daze-spell", "d10 control-creature")
	suit(besieging("[fire]"), "", "d10 call-elemental")
	suit(against(mystic+"[fire]", "b", "distance: 60"), "", "d10 ranged-spell", "d10 line-attack")
	suit(helping("[positive]"), "", "d10 greater-bless", "d10 heal")
	suit(helping("[negative]"), "", "d10 greater-curse")
	suit(helping("[earth]"), "", "d10 elemental-weapon")
	suit(helping("[body]"), "", "d10 heighten-attribute")
	suit(waiting("[water]"), "", "d10 magic-fog")
	suit(against(helper+"[astral], weapon: dagger", "hard", "red: a, archer"), "", "d10 astral-step")
	suit(against("attributes: {sta: 4, agi: -3}", "hard"), "", "d10 rage")
	suit(against("weapon: none, attributes: {sta: 2, int: 5, will: 5}, lores: [fire]", "frail x5"), "", "d10 area")
	suit(against(mystic+"[astral]", "nimble"), "", "d10 divination")
	suit(against("attributes: {str: 2, sta: 2, will: 4}", "nimble"), "", "d10 know-your-enemy")
	suit(against(helper+"[force], weapon: dagger", "hard", "red: a, archer"), "", "d10 telekinesis")
	suit(against(helper+"[fire], weapon: dagger", "curser", "red: a, hard"), "", "d10 dispel-mystic")
	suit(against(helper+"[fire], weapon: dagger", "skeleton"), "", "d10 turn-undead")
	suit(against("weapon: unarmed, attributes: {str: -4, agi: 3}", "hard", "red: a, archer"), "", "d10 unarmed-parry")
	suit(against(soldier, "b x2", "red: frail, a"), "", "d10 step-in", "d10 vow-of-vengeance")

	suit(beside(D20, "weapon: {damage: 1}, skills: {presence: 5}", "weapon: {damage: d4}, abilities: [flurry II]", "a, b", "b"), "", "d20 jinx")
	suit(beside(D20, "psyche: 2, skills: {presence: 5}", "abilities: [dread: {dr: 18, amount: 1}]", "a", "b"), "", "d20 soothe")

	const hexer = "skills: {fight: {domain: magical}}"
	suit(beside(Domain, "", "attributes: {mind: 1}", "a", "b"), "", "domain wild-magic")
	suit(beside(Domain, "attributes: {body: 9}, "+hexer, hexer, "a", "b"), "", "domain mirror-ward", "domain blood-magic")
	suit(beside(Domain, "attributes: {body: 9}", "skills: {fight: {domain: spiritual}}", "a", "b"), "", "domain rallying-blow")
	suit(beside(Domain, "attributes: {body: 6}", "", "a, b", "b x2"), "", "domain bodyguard", "domain avenger")
}

// TestStandardUsesEveryAbility gives each ability that can be used or triggered, at its highest rank, to a creature that
// plays standard in a scene that suits it. One that simply holds has no use to make.
func TestStandardUsesEveryAbility(t *testing.T) {
	for _, entry := range scenarios.Catalogue() {
		unpicked := slices.ContainsFunc(entry.Tags, func(tag string) bool { return slices.Contains([]string{"basic", "part", "scene", "task"}, tag) })
		if name := entry.System + " " + entry.Name; entry.Kind == scenarios.Abilities && !unpicked {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				own, listed := suits[name]
				if !listed {
					own.arena = usualArenas[entry.System]
				}
				abilities := strings.TrimSuffix(fmt.Sprint(entry.Name, " ", entry.Ranks, ", ", own.with), ", ")
				fight := own.arena("strategy: standard, abilities: [" + abilities + "]").Load(t).Fight
				if a := combatant(fight, "a"); a.Ability(entry.Name).Column != 0 && usesOf(fight, entry.Name) == 0 {
					t.Errorf("never used; its script is %v", a.Lines)
				}
			})
		}
	}
}

func combatant(fight *rules.Fight, label string) *rules.Combatant {
	return &fight.Combatants[slices.IndexFunc(fight.Combatants, func(c rules.Combatant) bool { return c.Label == label })]
}

// usesOf counts the uses of one of a's abilities in some encounters.
func usesOf(fight *rules.Fight, name string) (uses int64) {
	e, a := rules.NewEncounter(fight), combatant(fight, "a")
	for i := range uint64(200) {
		uses += e.Play(1, i)[a.Column+a.Ability(name).Column+rules.Uses]
	}
	return uses
}
