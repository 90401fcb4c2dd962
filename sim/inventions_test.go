package sim_test

import (
	"fmt"
	"strconv"
)

// specialEffects are those that make sense at one trigger only.
var specialEffects = map[string][]string{
	"before-damaged":      {"reduce: 1", "reduce: d2", "redirect: allies", "damage: {to: attacker, amount: damage.amount / 2}"},
	"before-ally-damaged": {"reduce: 1", "redirect: self"},
	"ally-attacked":       {"redirect: self", "attack: attacker"},
	"before-roll":         {"modify: {roll: 2}", "modify: {roll: d2}"},
	"roll-fails":          {"reroll: 0", "reroll: 2"},
}

// invention writes an effect of the kinds that the books lack.
func (a *author) invention(to, other string, depth int) string {
	choices := []string{
		fmt.Sprintf("gain: {combo: %s, to: %s}", a.pick("1", "d2"), to), "spend: combo", "reset: combo",
		fmt.Sprintf("gain: {temporary-health: 2, to: %s}", to), "restore: " + a.pick("rider", "deed"),
		fmt.Sprintf("apply: {to: %s, for: 2 rounds, grant: %s}", to, a.pick("absent", "controlled", "disarmed", "fleeing")),
		fmt.Sprintf("remove: {from: %s, tag: spell}", to),
	}
	if depth == 0 {
		choices = append(choices, fmt.Sprintf("table: {roll: d3, 1: {%s}, 3+: {%s}}", a.effect(other, 1), a.effect(other, 1)))
	}
	if a.isD10() {
		choices = append(choices, fmt.Sprintf("move: {who: %s, feet: 10, direction: %s}", to, a.pick("toward", "away")),
			fmt.Sprintf("apply: {to: %s, for: 2 rounds, %s}", to, a.pick("grant: airborne", "modify: {reach: 5}", "modify: {stamina: 1}")))
	}
	return a.pick(choices...)
}

func (a *author) price() string {
	return a.pick("", "", "", "", "", ", cooldown: 2 rounds", ", cost: {health: 1}", ", cost: {combo: 1}",
		map[string]string{"d20": ", cost: {spells: 1}"}[a.book.Name])
}

// extras are abilities that a status could not hold: an aura, a summons or zone, and an attack that spreads.
func (a *author) extras() string {
	call, spread := "summon: {creature: minion, for: 2 rounds, count: "+strconv.Itoa(a.between(1, 2))+"}", "targets: 2"
	if a.isD10() {
		call, spread = a.pick(call, "zone: {status: s1, square: 15, for: 2 rounds}"), a.pick(spread, "square: 10", "line: 20")
	}
	return fmt.Sprintf("  aura: {counters: {combo: {max: 3}}, rules: [{to: %s, %s}]}\n", a.pick("allies", "enemies"), a.modifier()) +
		fmt.Sprintf("  call: {kind: spell, uses: 1 per encounter%s, rules: [{%s}]}\n", a.sometimes(", recharge: d2 == 2"), call) +
		fmt.Sprintf("  wide: {kind: attack, uses: 2 per day, rules: [{spread: {%s}}]}\n", spread)
}

func (a *author) minion() string {
	return map[string]string{"d10": "weapon: club", "d20": "hp: 2, weapon: {damage: d4}",
		"domain": "attributes: {body: 2, mind: 1, will: 1}, skills: {hit: {level: 1, domain: physical, use: attack}}"}[a.book.Name] + a.sometimes(", abilities: [p0]")
}
