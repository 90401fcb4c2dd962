package rules_test

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// shielded gives x to b, whom a attacks.
func shielded(rules string) Scene { return passive("", hasX+", "+Idle, rules) }

// guarded gives x to c, an ally of b, whom a attacks.
func guarded(rules string) Scene {
	return passive("", "hp: 5, "+Idle, rules).Creature("c", "armour: 2, "+hasX+", "+Idle).Side("blue", "b, c")
}

func TestReducingDamage(t *testing.T) {
	Check(t, "by an amount, to 0 at least", shielded("{when: before-damaged, reduce: 2}"), "13 5, 13 1", "b takes: 3, 0")
	Check(t, "by half", shielded("{when: before-damaged, reduce: damage.amount / 2}"), "13 5", "b takes: 3")
	Check(t, "a negative amount adds", shielded("{when: before-damaged, reduce: -2}"), "13 5", "b takes: 7")
	Check(t, "for an ally", guarded("{when: before-ally-damaged, reduce: 3}"), "13 5", "b takes: 2")
	Check(t, "no use is spent on nothing", D20("", "armour: 1, "+hasX+", "+Idle).Ability("x", "uses: 1 per day, rules: [{when: before-damaged, reduce: 2}]"),
		"13 1, 13 6, 13 6", "b takes: 0, 3, 5")
	fiery := func(s Scene) Scene {
		return s.Set("creatures.a.abilities=[flame]").Ability("flame", "rules: [{when: after-hit, damage: {amount: 3, type: fire}}]")
	}
	Check(t, "of one type", fiery(shielded("{when: before-damaged, if: damage.fire, reduce: 2}")), "13 5", "b takes: 5, 1")
	Check(t, "immunity", fiery(D20("", hasX).Ability("x", "immune: [fire]")), "13 5", "b takes: 5, 0")
	Check(t, "what is stopped wounds nobody", shielded("{when: before-damaged, reduce: 9}, {when: [damaged, wounded-by-attack], damage: {to: attacker, amount: 1}}"), "13 5", "a takes: none")
	shielded("{when: damaged, reduce: 2}").Refused(t, "needs when: before-damaged")

	// A d6 less 2 is 10/6 on average, and on a 20 a doubled d6 less 2 is 5.
	Equal(t, "damage taken", shielded("{when: before-damaged, reduce: 2}").Exact(t, 1).Score("b", rules.Taken), 7.0/20*10/6+1.0/20*5)
}

func TestRedirecting(t *testing.T) {
	Check(t, "an attack meets the guard's armour", guarded("{when: ally-attacked, redirect: self}"), "13 5", "b takes: none; c takes: 3")
	Check(t, "damage has passed the armour already", guarded("{when: before-ally-damaged, redirect: self}"), "13 5", "b takes: none; c takes: 5")
	Check(t, "on a condition", guarded("{when: before-ally-damaged, if: damage.amount >= ally.health, redirect: self}"), "13 4, 13 2", "b takes: 4; c takes: 2")
	Check(t, "one guard steps in", guarded("{when: ally-attacked, redirect: self}").Side("blue", "b, c x2"), "13 5", "c 1 takes: 3; c 2 triggers: none")
	Check(t, "onto an ally", passive("", "hp: 5, "+hasX, "{when: attacked, redirect: allies}").Creature("c", "").Side("blue", "b, c"), "13 5", "c takes: 5")
	Check(t, "with no ally, it stays", shielded("{when: attacked, redirect: allies}"), "13 5", "b takes: 5; b triggers: none")
	shielded("{when: damaged, redirect: attacker}").Refused(t, "nothing on its way to redirect")
}

func TestReflecting(t *testing.T) {
	const mirror = "{when: before-damaged, redirect: attacker}"
	Check(t, "the whole blow", shielded(mirror), "13 5", "a takes: 5; b takes: 0")
	Check(t, "two mirrors end", passive(hasX, hasX, mirror), "13 5", "a takes: 5; b takes: 0")
	Check(t, "a part of it", shielded("{when: before-damaged, damage: {to: attacker, amount: damage.amount / 2}, reduce: damage.amount / 2}"), "13 5", "a takes: 2; b takes: 3")
	Check(t, "it can fell the attacker", shielded(mirror).Set("creatures.a.hp=2"), "13 5", "winner blue")
	Check(t, "the attacker's follow-ups are not turned on it", shielded(mirror).Set("creatures.a.abilities=[mark]").
		Ability("mark", "rules: [{when: after-hit, apply: {to: target, modify: {knowledge: 1}}}]"), "13 5", "a gets: none; b gets: mark")

	g := shielded(mirror).Play(t, "13 5")
	if a, b := g.Score("a", rules.Dealt), g.Score("b", rules.Dealt); a != 0 || b != 5 || g.Credit("b", "x", rules.Damage) != 5 {
		t.Errorf("a dealt %d and b dealt %d, but the reflected 5 are b's", a, b)
	}
}

func TestTriggersOfDamageAndAllies(t *testing.T) {
	Check(t, "damage from any source", passive("abilities: [bleed]", hasX+", "+Idle, "{when: damaged, damage: {to: attacker, amount: damage.amount}}").
		Ability("bleed", "rules: [{when: after-hit, damage: 2, apply: {to: target, rules: [{when: turn-start, damage: {to: self, amount: 1}}]}}]"), "13 5", "b takes: 5, 2, 1; a takes: 5, 2, 1")
	Check(t, "damage dealt", passive(hasX, "", "{when: deals-damage, heal: damage.amount / 2}"), "2, 13 6, 13 5", "a heals: 2")
	Check(t, "a kill earns an attack", passive(hasX, "hp: 1", "{when: after-kill, attack: any}").Side("blue", "b x3"), "13 2 13 2", "b 1 falls; b 2 falls; a strikes: 2 times")
	Check(t, "an ally is attacked", guarded("{when: ally-attacked, attack: attacker}"), "2 13 4", "a attack > c attack; a takes: 4")
	Check(t, "oneself is no ally", shielded("{when: ally-attacked, attack: attacker}"), "2", "b triggers: none")
	Check(t, "an ally falls", guarded("{when: ally-falls, damage: {to: attacker, amount: 3}}"), "13 5, 13 1", "b takes > b takes > b falls > a takes; a takes: 3")
	Check(t, "and is raised", guarded("{when: ally-falls, heal: {to: ally, amount: 2}}"), "13 6", "b falls > b rises")
}
