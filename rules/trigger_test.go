package rules_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// The ability language is tested mostly in d20, whose attack is plainest: "13 4" hits for 4, and "2" misses.

const hasX = "abilities: [x]"

// passive defines x from its rules.
func passive(a, b, rules string) Scene { return D20(a, b).Ability("x", "rules: ["+rules+"]") }

// action gives a the action x, which it takes whenever it can.
func action(b, text string) Scene {
	return D20(hasX+", strategy: s", b).Script("s", "x, pass").Ability("x", "kind: action, "+text)
}

func TestWhichTriggersFire(t *testing.T) {
	outcomes := map[string]string{"miss": "2", "fumble": "1", "graze": "13 1", "wound": "13 2", "critical": "20 1", "kill": "13 6"}
	const hits, all = "graze wound critical kill", "miss fumble graze wound critical kill"
	for _, row := range []struct{ trigger, owner, on string }{
		{"before-attack", "a", all}, {"before-damage", "a", hits}, {"after-wounding", "a", "wound critical kill"},
		{"after-hit", "a", hits}, {"after-miss", "a", "miss fumble"}, {"after-critical", "a", "critical"},
		{"after-fumble", "a", "fumble"}, {"after-attack", "a", all}, {"after-kill", "a", "kill"},
		{"attacked", "b", all}, {"hit-by-attack", "b", hits}, {"missed-by-attack", "b", "miss fumble"},
		{"wounded-by-attack", "b", "wound critical kill"}, {"damaged", "b", "wound critical kill"}, {"falls", "b", "kill"},
	} {
		// Both have the ability, to show that it fires for the right one alone.
		scene := passive(hasX, "hp: 4, armour: 1, "+hasX, "{when: "+row.trigger+", apply: {status: mark, to: enemies}, heal: 1}").
			Status("mark", "modify: {knowledge: 1}").Creature("c", "").Side("blue", "b, c")
		for outcome, dice := range outcomes {
			want := map[string]string{"a": "none", "b": "none"}
			if slices.Contains(strings.Fields(row.on), outcome) {
				want[row.owner] = "once"
			}
			Check(t, row.trigger+" on a "+outcome, scene, dice, "a triggers: "+want["a"]+"; b triggers: "+want["b"])
		}
	}
}

func TestTriggersOfTheTurn(t *testing.T) {
	hurts := func(when string) Scene {
		return passive(hasX, "", "{when: "+when+", damage: {to: enemies, amount: 1}}")
	}
	Check(t, "encounter-start", hurts("encounter-start"), "2, 2, 2", "b takes: 1; b takes > a turn")
	Check(t, "turn-start", hurts("turn-start"), "2, 2", "b takes: 1, 1; a turn > b takes > a strikes")
	Check(t, "turn-end", hurts("turn-end"), "2, 2", "b takes: 1; a strikes > b takes > b turn")
	Check(t, "a lost turn starts", hurts("turn-start"), "1, 2", "round 2 > b takes > a loses-turn")
	Check(t, "and ends", hurts("turn-end"), "1, 2", "a loses-turn > b takes")
	Check(t, "the end comes at once", passive(hasX, "hp: 1", "{when: turn-start, damage: [{to: enemies, amount: 2}, {to: self, amount: 99}]}"), "",
		"winner red; a takes: none")
	Check(t, "felled at turn start, it does not act", passive(hasX, "", "{when: turn-start, damage: {to: self, amount: 99}}").Creature("c", "").Side("red", "a, c"),
		"2", "a falls; a strikes: none")
	Check(t, "durations, then abilities, then statuses", passive(hasX, "",
		"{when: encounter-start, apply: [{status: burning, to: self}, {status: brief, to: self, for: 1 round}]}, {when: turn-start, damage: {to: self, amount: 1}}").
		Status("burning", "rules: [{when: turn-start, damage: {to: self, amount: 2}}]").Status("brief", "rules: [{when: turn-start, damage: {to: self, amount: 3}}]"),
		"", "a sheds brief > a takes 1; a takes: 1, 2")
}

func TestReactions(t *testing.T) {
	const thorns = "{when: wounded-by-attack, damage: {to: attacker, amount: 2}}"
	Check(t, "after-hit, then wounded-by-attack", passive(hasX, hasX, thorns+", {when: after-hit, damage: 1}"), "13 4", "b takes 4 > b takes 1 > a takes 2; a takes: 2")
	Check(t, "both can fall", passive("hp: 1", "hp: 1, "+hasX, thorns), "13 4", "b falls > a falls > winner none")
	Check(t, "after-hit comes before the end", passive(hasX, "hp: 1", "{when: after-hit, damage: {to: self, amount: 99}}"), "13 4", "winner none")
	Check(t, "a rule never answers itself", passive(hasX, hasX, "{when: damaged, damage: {to: attacker, amount: 1}}"), "13 4", "b takes: 4, 1; a takes: 1")
	Check(t, "an extra attack earns no other", passive(hasX, "", "{when: after-attack, attack: any}"), "2 2", "a strikes: 2 times")
	Check(t, "a riposte", passive("", hasX, "{when: missed-by-attack, attack: {target: attacker, attack-roll: 2}}"), "2 11 3", "b attack: 13; a takes: 3")
	Check(t, "ripostes end", passive(hasX, hasX, "{when: missed-by-attack, attack: attacker}"), "2 2 2", "a strikes: 2 times; b strikes: once")
	Check(t, "an attacker felled first does not roll", passive("hp: 1", hasX, "{when: attacked, damage: {to: attacker, amount: 2}}"), "-", "a attack: none; winner blue")
	Check(t, "a last-moment heal", passive("", "hp: 3, "+hasX, "{when: falls, heal: 2}"), "13 5", "b falls > b rises; winner: none")
	Check(t, "too small a one", passive("", "hp: 3, "+hasX, "{when: falls, heal: 2}"), "13 6", "b rises: none; winner red")
	down := func(flag string) Scene {
		return passive("", "hp: 3, "+hasX, "{when: turn-start, heal: 1, while_down: "+flag+"}").Creature("c", "").Side("blue", "b, c")
	}
	Check(t, "the fallen run no rules", down("false"), "13 4", "b heals: none")
	Check(t, "but while_down", down("true"), "13 4, 2", "b rises > b strikes")
}

func TestUses(t *testing.T) {
	limited := func(uses string) Scene {
		return D20("", hasX+", "+Idle).Side("red", "a x2").Ability("x", "uses: "+uses+", rules: [{when: attacked, damage: {to: attacker, amount: 1}}]")
	}
	for uses, want := range map[string]string{
		"unlimited": "6 times", "0 per day": "none", "once per encounter": "once", "twice a day": "2 times", "5 per encounter": "5 times", "1 per round": "3 times",
	} {
		Check(t, uses, limited(uses), "2, 2, 2, 2, 2, 2", "b triggers: "+want)
	}
	Check(t, "none is spent on nothing", D20(hasX, "").Ability("x", "uses: 1 per day, rules: [{when: turn-start, heal: 2}]"), "2, 13 4", "a heals: 2")
	Check(t, "one use for several rules", D20(hasX, "").Ability("x", "uses: 1 per day, rules: [{when: after-hit, damage: 1}, {when: after-hit, damage: 2}]"),
		"13 4, 2, 13 4", "b takes: 4, 1, 2, 4")
	Check(t, "an action", action(Idle, "uses: 2 per encounter, rules: [{damage: 1}]"), "round 5", "b takes: 1, 1")
	Check(t, "only_if", action(Idle, "only_if: round == 2, rules: [{damage: 1}]"), "round 5", "round 2 > b takes > round 3; b takes: once")
}
