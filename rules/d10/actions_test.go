package d10_test

import (
	"fmt"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// acting has a follow a script against b.
func acting(a, lines, b string) Scene {
	if a != "" {
		a += ", "
	}
	return D10(a+"strategy: s", b).Script("s", lines)
}

// bearing has a start under a status, and follow a script.
func bearing(status, lines, b string) Scene {
	return acting("abilities: [afflicted]", lines, b).Ability("afflicted", "rules: [{when: encounter-start, apply: {status: "+status+", to: self}}]")
}

func TestDefendAction(t *testing.T) {
	Check(t, "until its next turn", acting("", "{do: defend, if: round == 1}, pass", ""), "1, 1, 1", "a uses: once; b attack: 1 vs 8, 1 vs 8, 1 vs 6")
	Check(t, "against shots too", acting("", "defend, pass", "weapon: longbow").With("distance: 50"), "1", "b attack: 1 vs 8")
}

func TestReadyAction(t *testing.T) {
	waiting := acting("", "ready, pass", "").With("distance: 30")
	Check(t, "it strikes first", waiting, "1, 1", "b moves 25 > a strikes b > b strikes a")
	Check(t, "only once", waiting.Side("blue", "b x2"), "1, 1, 1", "a strikes: b 1")
	Check(t, "it lapses", waiting.With("distance: 100").Script("s", "{do: ready, if: round == 1}, pass"), "1", "a strikes: none; b strikes: a")
	Check(t, "an archer waits for its longest range", acting("weapon: short-bow", "ready, pass", "").With("distance: 320"), "1", "b moves 40 > a attack -4")
}

func TestReadyingForAnAttack(t *testing.T) {
	Check(t, "a counter follows the attack, once", acting("", "ready-counter, pass", ""), "1 1, 1", "b strikes a > a strikes b > b strikes a; a strikes: once")
	Check(t, "not on one out of reach", acting("", "ready-counter, pass", "weapon: short-bow").With("distance: 30"), "1, 1", "a strikes: none; round 2 > a sheds")
	covering := acting("attributes: {sta: 1}", "ready-cover, pass", "").Creature("c", Idle).Side("red", "a, c")
	Check(t, "cover answers an attack on an ally", covering, "1 1, 1", "b strikes c > a strikes b > b strikes c; a strikes: once")
	Check(t, "and not one on itself", covering.Side("red", "a"), "1, 1", "a strikes: none")
}

func TestAidAction(t *testing.T) {
	helped := func(agility int, red string) Scene {
		return acting(fmt.Sprintf("attributes: {agi: %d}", agility), "{do: aid, target: c, if: round == 1}, pass", "attributes: {agi: 2}, "+Idle).
			Creature("c", "attributes: {will: -3}").Side("red", red)
	}
	for agility, total := range map[int]int{-2: 1, 1: 1, 2: 2, 5: 3, 10: 4} {
		Check(t, fmt.Sprint("a skill of ", agility), helped(agility, "a, c"), "1, 1", fmt.Sprintf("c attack: %d, 1", total))
	}
	Check(t, "two helpers", helped(2, "a, c, a"), "1", "c attack: 3")
	Check(t, "+3 at most", helped(4, "a, c, a"), "1", "c attack: 4")
	Check(t, "not the damage check", helped(4, "a, c"), "5 1", "c attack: 7; c damage: 1")
	Check(t, "too far", helped(4, "{creature: a, at: [-10, 0]}, {creature: c, at: [0, 0]}"), "1", "a uses: none; c attack: 1")
	Check(t, "another skill", helped(0, "a, c").Set("creatures.a.attributes.str=4", "creatures.a.abilities=[aid: {skill: melee-damage}]"), "6 1", "c attack: 6; c damage: 3")
}

func TestReloadAction(t *testing.T) {
	byBoon := acting("abilities: [power-attack]", "reload, attack", Idle)
	Check(t, "a boon", byBoon, "6 7, -, 6 1", "a uses: reload; a damage: 9, 3; a attack: 6, 6")
	Check(t, "no boon", byBoon, "6 1, 6 1", "a uses: none; a damage: 3, 1")
	Check(t, "nothing spent", acting("", "reload, attack", Idle), "6 7, 1", "a uses: none")
	Check(t, "no daily use", acting("abilities: [rage]", "reload, {do: rage, if: round == 1}, attack", Idle), "6 7, 1", "a uses: rage")
	Check(t, "a speciality", acting("proficient: [melee-damage], abilities: [specialise: {skill: melee-damage}]", "reload, attack", Idle), "6 7, 6 1", "a damage: 10, 4")
	byDefending := byBoon.Script("s", "reload, {do: defend, if: round == 2}, attack")
	for with, reloads := range map[string][2]string{"boon": {"once", "none"}, "advantage": {"none", "once"}, "either": {"once", "once"}} {
		Check(t, with+", with a boon", byBoon.House("reload_with: "+with), "6 7, 1", "a uses reload: "+reloads[0])
		Check(t, with+", defending", byDefending.House("reload_with: "+with).Script("s", "reload, {do: defend, if: round == 2}, {do: attack, if: round == 1}, pass"),
			"1, 1, round 3", "a uses reload: "+reloads[1])
	}
}

func TestTokenActions(t *testing.T) {
	thinking := acting("attributes: {will: 1}", "{do: concentrate, if: actions_left == 2}, attack", Idle)
	Check(t, "concentrating", thinking, "5, 1", "a concentrate: 6 vs 6; a attack: 3")
	Check(t, "in vain", thinking, "3, 1", "a attack: 1")
	Check(t, "cancelling a bane", acting("", "cancel-bane, attack", Idle), "4, -, 1", "a uses: cancel-bane; a attack: 4, 1")
}

func TestLyingDown(t *testing.T) {
	Check(t, "it is free", acting("", "lie-down, attack", Idle), "1, 1", "a attack: -1, -1; round 2: none")
	Check(t, "a shot is unhindered", acting("weapon: longbow", "lie-down, attack", Idle).With("distance: 50"), "1", "a attack: 1")
	Check(t, "crawling", acting("", "lie-down, move", Idle).With("distance: 50"), "round 2", "a moves: 5, 5")
	Check(t, "standing takes an action", bearing("prone", "stand, attack", ""), "1, 1", "a attack: 1; b attack: 1 vs 6")
}

func TestFirstAidAction(t *testing.T) {
	tending := felling(15, "").Creature("c", "strategy: k").Script("k", "first-aid, pass")
	Check(t, "8 makes it stable", tending, "6 6, 8, round 3", "b is stable; b dying: none")
	Check(t, "less does not", tending, "6 6, 6, 6 6", "c first-aid: 6 vs 8, 6 vs 8; b dying: 6")
}

func TestChangingWeapons(t *testing.T) {
	Check(t, "drawing and loading are free", acting("spare_weapons: [crossbow]", "{do: attack, weapon: crossbow, if: round == 1}, attack", Idle),
		"8 1, 8 1, 6 1", "a attack: 6, 6, 6; a damage: 3, 3, 1")
	Check(t, "a spare sword parries", acting("weapon: longbow, spare_weapons: [longsword]", "parry, pass", ""), "6 8", "a parry: 8 vs 6; b damage: none")
	Check(t, "disarmed", bearing("disarmed", "parry, attack", Idle), "6 1", "a uses: none; a damage: -1")
}

func TestGrapple(t *testing.T) {
	const hold = "{do: grapple, if: round == 1 and actions_left == 2}, "
	Check(t, "it does no damage", acting("", hold+"pass", Idle), "6", "a grapple: 6 vs 6; a gets: grappling; b gets: grappling; b takes: none")
	Check(t, "failing gives a free attack", acting("", hold+"pass", Idle), "5 6 6", "b strikes: a; a takes: 1; b gets: none")
	for size, total := range map[string]int{"small-size II": 3, "small-size": 4, "large-size": 7, "large-size II": 8} {
		Check(t, size, acting("abilities: ["+size+"]", hold+"pass", "attributes: {agi: -5}, "+Idle), "6", fmt.Sprint("a grapple: ", total))
	}
	Check(t, "the defender's size", acting("", hold+"pass", "abilities: [large-size], "+Idle), "8", "a grapple: 6 vs 5")
	Check(t, "from the ground", bearing("prone", hold+"damage-opponent", Idle), "8, 1", "a grapple: 6 vs 6; a damage-opponent: 1")
	Check(t, "one on the ground", acting("", hold+"pass", "strategy: k").Script("k", "lie-down, pass").With("first: blue"), "3", "a grapple: 3 vs 3")
	Check(t, "one unseen", acting("", hold+"pass", "abilities: [astral-step], strategy: k").Script("k", "astral-step, pass").With("first: blue"), "8", "a grapple: 6 vs 6")
	Check(t, "in a rage", acting("abilities: [rage]", "rage, grapple, damage-opponent", Idle), "6, 6 1", "a grapple: 8; a damage-opponent: 8, 3")
	Check(t, "not one in the air", acting("", hold+"pass", "abilities: [flying-ability], "+Idle), "round 2", "a uses: none")
	Check(t, "neither can move", acting("", hold+"retreat, pass", "strategy: k").Script("k", "retreat, pass"), "6, round 3", "a moves: none; b moves: none")

	wrestler := "attributes: {agi: 1}, proficient: [attack-melee], armour: leather-armour, " + Idle
	Check(t, "damaging", acting("attributes: {str: 2}", hold+"damage-opponent", wrestler), "8, 9 10, 8", "a damage-opponent: 9 vs 9, 12 vs 7, 8 vs 9; b takes: 2")
	Check(t, "escaping", acting("", hold+"escape-grapple, pass", wrestler), "8, 8, 9", "a escape-grapple: 8 vs 9, 9 vs 9; a sheds: grappling; b sheds: grappling")
	Check(t, "these need a grapple", acting("", "damage-opponent, escape-grapple, escape-lock, pass", Idle), "round 2", "a uses: none")
	for weapon, damage := range map[string]int{"longsword": -1, "longbow": -1, "dagger": 0, "pistol": 1, "kick": 0} {
		Check(t, "with a "+weapon, acting("weapon: "+weapon, hold+"attack", Idle), "6, 8 1", fmt.Sprint("a damage: ", damage))
	}
	Check(t, "it ends when one falls", acting("", hold+"pass", Idle).Creature("c", "attributes: {str: 15}, strategy: k").Script("k", "{do: attack, target: b}, pass").
		Creature("d", Idle).Side("red", "a, c").Side("blue", "b, d"), "6, 6 6", "b falls; a sheds: grappling; b sheds: grappling; round 2: none")

	locked := acting("", "attack, escape-lock", "abilities: [arm-lock], strategy: k").Script("k", "arm-lock, pass").With("first: blue").
		Ability("arm-lock", "kind: action, uses: 1 per encounter, rules: [{apply: {status: locked, to: target}}]")
	Check(t, "a lock", locked, "5, 6, 1", "a escape-lock: 5 vs 6, 6 vs 6; a sheds locked > a strikes b")
}

func TestOtherConditions(t *testing.T) {
	for _, status := range []string{"exhausted", "confused"} {
		Check(t, status, bearing(status, "attack", "").With("distance: 25"), "1, 1", "a moves: 20; a attack: -1; b attack: 1 vs 4")
	}
	for _, status := range []string{"paralyzed", "unconscious"} {
		Check(t, status, bearing(status, "attack", "weapon: longbow").With("distance: 50"), "3 1", "a loses-turn; b attack: 3 vs 3; b damage: 3 vs 6")
	}
	Check(t, "blind", bearing("blind", "attack", ""), "5, 6 8 1, 1", "a listening: 5 vs 6, 6 vs 6; a attack: 6; a damage: 1; b attack: 1 vs 3")
	Check(t, "invisible", bearing("invisible", "attack", "").Set("creatures.a.proficient=[stealth]"), "1, 1, 6, 8 1", "a attack: 1 vs 3, 1 vs 3; b listening: 6 vs 8, 8 vs 8; b attack: -1 vs 6")
	Check(t, "fleeing", bearing("fleeing", "attack", Idle), "round 2", "a moves: 40, 40; a strikes: none")
	Check(t, "hobbled", bearing("hobbled", "attack", Idle).With("distance: 100"), "round 2", "a moves: 20, 20")
	Check(t, "on fire", bearing("on-fire", "pass", Idle), "end", "a takes: 1, 1, 1, 1; round 4 > winner blue")
	Check(t, "putting it out", bearing("on-fire", "put-out-flames, pass", Idle), "5, 6, round 4", "a put-out-flames: 5 vs 6, 6 vs 6; a takes: once")
}

func TestAutomaticFire(t *testing.T) {
	firing := func(lines string, bullets int) Scene {
		return acting(fmt.Sprintf("weapon: {extends: automatic-gun, includes: [ammunition: {rounds: %d}]}, abilities: [fast-attack]", bullets), lines+", pass", "attributes: {sta: 1}, "+Idle).
			With("distance: 50").House("automatic_fire: true")
	}
	Check(t, "three attacks at -1", firing("automatic-fire", 5), "1 1 9 6, round 3", "a attack: 0, 0, 8; b takes: 1; a declares: none")
	Check(t, "full", firing("full-automatic-fire", 17), "1 1 9 6, round 3", "a attack: -1, -1, 7; b takes: 2")
	Check(t, "full, twice with 18 bullets", firing("full-automatic-fire", 18), "1 1 1, 1 1 1, round 3", "a attack: 6 times; a gets: out-of-ammunition")
	Check(t, "single shots run out", firing("{do: attack, with: none}", 3), "1, 1, 1, round 4", "a attack: 3 times")
	for _, burst := range []string{"automatic-fire", "full-automatic-fire", "suppressing-fire"} {
		Check(t, burst+" is a house rule", firing(burst, 30).House("automatic_fire:"), "round 2", "a uses: none")
		Check(t, burst+" needs the gun", firing(burst, 30).Set("creatures.a.weapon=pistol"), "round 2", "a uses: none")
	}
	// The square covers 40 to 65 feet, and each c runs from 70 to 30.
	covered := firing("{do: suppressing-fire, target: b}, attack", 9).Creature("c", "").
		Side("blue", "{creature: b, at: [50, 15]}, {creature: c, count: 2, at: [[70, 5], [70, 10]]}")
	Check(t, "suppressing those who cross", covered, "1, 1", "a strikes: c 1, c 2; a attack: -3, -5")
}

func TestAnyAttackAbility(t *testing.T) {
	trying := acting("", "power-attack, attack", Idle)
	Check(t, "untrained", trying.House("any_attack_ability: true"), "9 1, 6 1", "a attack: 6, 6; a damage: 2, 1")
	Check(t, "trained", trying.House("any_attack_ability: true").Set("creatures.a.abilities=[power-attack]"), "6 1", "a attack: 6; a damage: 3")
	Check(t, "off", trying, "6 1", "a attack: 6; a damage: 1")
}

func TestSwitchedRulings(t *testing.T) {
	expert := D10("attributes: {agi: 2}, proficient: [attack-melee], abilities: [specialise: {skill: club}]", "attributes: {agi: 5}")
	Check(t, "specialising once", expert, "1, 1", "a attack: 7, 5")
	Check(t, "specialise_always", expert.House("specialise_always: true"), "1, 1", "a attack: 7, 7")
	for weapon, damage := range map[string]int{"dagger": 0, "short-spear": 1, "javelin": 0, "longsword": 2} {
		Check(t, weapon+" by the formula", D10("weapon: "+weapon, "").House("weapon_damage: formula"), "8 1", fmt.Sprint("a damage: ", 1+damage))
	}
}
