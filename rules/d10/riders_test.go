package d10_test

import (
	"fmt"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// boxer is a duel of a creature with bare hands and some abilities against b.
func boxer(abilities, b string) Scene { return D10("weapon: unarmed, abilities: ["+abilities+"]", b) }

var _ = prove("blinding-strike", func(t *testing.T) {
	s := boxer("blinding-strike", Idle)
	Check(t, "above Resistance, until its next turn", s, "8 1, 1, 1", "b gets: blind; a attack: 8 vs 6, 1 vs 3, 1 vs 6")
	Check(t, "equal is not above", s, "6 1", "b gets: none")
	Check(t, "armour counts", boxer("blinding-strike", "armour: chain-mail"), "8 1", "b gets: none")
	Check(t, "Resistance as the wound leaves it", s, "6 8", "b takes: 1; b gets: blind")
	Check(t, "it needs a hit", boxer("blinding-strike", "attributes: {agi: 3}"), "8", "b gets: none")
	Check(t, "not with a weapon", with("blinding-strike"), "8 1", "a declares: none")
	Check(t, "the house needs damage", s.House("riders_need_damage: true"), "8 1", "b gets: none")
	Check(t, "and has it", s.House("riders_need_damage: true"), "8 8", "b gets: blind")
})

var _ = prove("crippling-attack", func(t *testing.T) {
	Check(t, "a disarmed sword arm punches", boxer("crippling-attack", "weapon: longsword"), "8 8, 1, 6 5, 1, 1, 1, 6 5", "b gets: disarmed; b damage: 3, 7")
	Check(t, "it needs damage", boxer("crippling-attack", ""), "8 1", "b gets: none")
	Check(t, "and a total above Resistance", boxer("crippling-attack", "armour: chain-mail, attributes: {sta: 1}"), "8 10", "b gets: none")
	Check(t, "even with a wound", boxer("crippling-attack", "armour: leather-armour"), "6 10", "b takes: 1; b gets: none")
	Check(t, "a leg", boxer("{crippling-attack: {effect: hobbled}}", "strategy: s").Script("s", "retreat"), "8 8, 1, -", "b moves: 20")
})

var _ = prove("dirty-fighting", func(t *testing.T) {
	s := D10("abilities: [dirty-fighting], proficient: [attack-melee]", "proficient: [perception], "+Idle)
	Check(t, "+3 on a success", s, "6 5 1", "a dirty-fighting: 8 vs 8; a damage: 4")
	Check(t, "nothing on a failure", s, "5 5 1", "a damage: 1")
	Check(t, "once on a target", s, "5 1, 1, 1", "a declares: once")
	Check(t, "and again on another", s.Set("creatures.a.strategy=s").Creature("c", Idle).Side("blue", "b, c").
		Script("s", "{do: attack, target: b, if: round == 1}, {do: attack, target: c}"), "5 1, 1, 1 1, 1", "a dirty-fighting: 7 vs 8, 3 vs 6")
	for _, order := range []string{"sure-strike, dirty-fighting", "dirty-fighting, sure-strike"} {
		Check(t, order, with(order), "5 5 1", "a dirty-fighting: 5; a attack: 7")
	}
})

var _ = prove("fast-footwork", func(t *testing.T) {
	dancer := func(b string) Scene { return D10("abilities: [fast-footwork]", b) }
	Check(t, "+3 for a round", dancer("weapon: unarmed"), "1, 1, 1, 1, 1, 1, 1", "b attack: 1 vs 9, 1 vs 9, 1 vs 6")
	Check(t, "not against a weapon", dancer(""), "1, 1, 1", "b attack: 1 vs 6")
	Check(t, "nor a martial artist", dancer("weapon: unarmed, abilities: [martial-arts]"), "1, 1, 1", "b attack: 1 vs 6")
	Check(t, "but the disarmed", afflicted("disarmed", "abilities: [fast-footwork]", affliction), "1, 1, 1", "b attack: 1 vs 9")
})

var _ = prove("feint", func(t *testing.T) {
	s := D10("abilities: [feint], attributes: {cha: 1}", "attributes: {cha: 2}, "+Idle)
	Check(t, "this attack alone", s, "10 1, 1", "a feint: 11 vs 8; a attack: 1 vs 3, 1 vs 6")
	Check(t, "a failure", s, "6 1", "a attack: 1 vs 6")
	Check(t, "Manipulation against Defence", D10("abilities: [{feint: {skill: manipulation, against: defence}}], attributes: {dex: 2}", "attributes: {agi: 1}"),
		"5 1", "a feint: 7 vs 7; a attack: 1 vs 3")
	next := with("{feint: {moment: after-attack}}")
	Check(t, "the next attack", next, "1 6, 1, 1", "a attack: 1 vs 6, 1 vs 3, 1 vs 6")
	Check(t, "which is its own, and before its next turn", next.Creature("c", "weapon: unarmed").Side("red", "a, c").Set("creatures.a.strategy=s").
		Script("s", "{do: attack, if: actions_left == 2}, pass"), "1 6, 1, 1, 1", "c attack: 1 vs 6, 1 vs 6; a attack: 1 vs 6, 1 vs 6")
})

var _ = prove("ki-attack I-II", func(t *testing.T) {
	Check(t, "I", boxer("ki-attack", Idle), "6 5, 6 5", "a damage: 5, 3")
	Check(t, "II", boxer("ki-attack II", Idle), "6 2", "a damage: 3")
	Check(t, "not with a weapon", with("ki-attack"), "6 5", "a damage: 5")
})

var _ = prove("knockdown", func(t *testing.T) {
	brute := func(b string) Scene { return D10("abilities: [knockdown], attributes: {str: 2, agi: 1}", b) }
	Check(t, "the die, the wounds and Strength", brute(""), "6 9 2", "b takes: 2; a knockdown: 6 vs 6; b gets: prone")
	Check(t, "with no wound", brute(""), "6 1 3", "a knockdown: 5 vs 6; b gets: none")
	Check(t, "against Resistance, if better", brute("armour: chain-mail"), "6 1 5", "a knockdown: 7 vs 8")
	Check(t, "against Mobility, if better", brute("proficient: [mobility]"), "6 1 6", "a knockdown: 8 vs 8; b gets: prone")
	Check(t, "it needs a hit", brute(""), "1", "a knockdown: none")
	Check(t, "in melee", D10("abilities: [knockdown], weapon: short-bow", ""), "10 1", "a declares: none")
})

var _ = prove("manoeuvring-attack", func(t *testing.T) {
	s := with("manoeuvring-attack")
	Check(t, "10 feet, then the attack, in one action", s.With("distance: 15"), "1, 1", "a moves: 10; a moves > a attack > a attack > b turn")
	Check(t, "no further", s.With("distance: 20"), "-", "a moves: 15; a declares: none")
	Check(t, "the attack, then 10 feet", D10("abilities: [manoeuvring-attack]", ""), "1, 1, 1", "a moves: 10; a attack > a attack > a moves > b moves 10 > b attack")
	Check(t, "an archer, at any range", D10("abilities: [manoeuvring-attack], weapon: short-bow", Idle).With("distance: 50"), "2, 2", "a moves: 10; a attack: 2, 1")
	Check(t, "a long reach", with("manoeuvring-attack, large-size").With("distance: 20"), "1, 1", "a moves: 10; a attack: 2 times; round 2: none")
	Check(t, "not after a flier", D10("abilities: [manoeuvring-attack]", "abilities: [flying-ability, hover], "+Idle).With("distance: 15"), "round 2", "a declares: none")
})

var _ = prove("paralyzing-touch", func(t *testing.T) {
	s := boxer("paralyzing-touch", "")
	Check(t, "a fresh roll", s, "6 1 6, 1, 1", "a paralyzing-touch: 6 vs 6; b loses-turn: once; a attack: 6 vs 6, 1 vs 3, 1 vs 6")
	Check(t, "that fails", s, "10 1 5", "b gets: none")
	Check(t, "it needs a hit", s, "5", "a paralyzing-touch: none")
	Check(t, "the house needs damage", s.House("riders_need_damage: true"), "6 1", "a paralyzing-touch: none")
	Check(t, "a claw is an unarmed attack", D10("weapon: none, abilities: [natural-attack, paralyzing-touch]", ""), "6 1 6", "b gets: paralyzed")
	Check(t, "a club is not", with("paralyzing-touch"), "6 1", "a declares: none")
})

var _ = prove("parry-stance", func(t *testing.T) {
	s := D10("abilities: [parry-stance]", "")
	Check(t, "one parry, for no action", s, "1, 1, 8 9, 8 1", "a attack: 2 times; a parry: 9 vs 8; b damage: once")
	Check(t, "until its next turn", s, "1, 1, 1, 1, 1, 1, 8 1", "a parry: none")
	Check(t, "it needs something to parry with", boxer("parry-stance", ""), "1", "a declares: none")
	Check(t, "still in its hand", afflicted("disarmed", "abilities: [afflicted, parry-stance]", ""), "1", "a declares: none")
})

var _ = prove("round-kick I-II", func(t *testing.T) {
	Check(t, "I", boxer("round-kick", Idle), "5 5, 6 5", "a attack: 6, 6; a damage: 5, 3")
	Check(t, "II", boxer("round-kick II", Idle), "5 5", "a attack: 7; a damage: 6")
	Check(t, "with martial arts", boxer("round-kick, martial-arts II", Idle), "5 5", "a attack: 7; a damage: 7")
	for _, order := range []string{"ki-attack, round-kick", "round-kick, ki-attack"} {
		Check(t, order, boxer(order, Idle), "5 5", "a attack: 6; a damage: 7")
	}
	for _, order := range []string{"stunning-strike, round-kick", "round-kick, stunning-strike"} {
		Check(t, order+": a foot is no hand", boxer(order, Idle), "1", "a declares: once")
	}
})

var _ = prove("running-jump-kick I-II", func(t *testing.T) {
	Check(t, "I", boxer("running-jump-kick", Idle).With("distance: 15"), "6 5", "a moves: 10; a attack: 6; a damage: 6")
	Check(t, "II", boxer("running-jump-kick II", Idle).With("distance: 15"), "6 5", "a damage: 7")
	Check(t, "5 feet is no run", boxer("running-jump-kick", Idle).With("distance: 10"), "6 5", "a damage: 3")
})

var _ = prove("stunning-strike", func(t *testing.T) {
	s := boxer("stunning-strike", "")
	Check(t, "above Resistance", s, "8 1, 1, 1", "a attack: 7 vs 6, 1 vs 3, 1 vs 6; b loses-turn: once")
	Check(t, "equal is not above", boxer("stunning-strike", "armour: leather-armour"), "8 1", "b gets: none")
	Check(t, "the penalty can miss", s, "6", "a attack: 5 vs 6; b gets: none")
	Check(t, "the house needs damage", s.House("riders_need_damage: true"), "8 1", "b gets: none")
	Check(t, "a bare hand only", D10("weapon: knuckles, abilities: [stunning-strike]", ""), "8 1", "a declares: none")
})

var _ = prove("sweeping-attack I-II", func(t *testing.T) {
	crowd := func(rank string) Scene {
		return with("sweeping-attack "+rank).Creature("c", "attributes: {agi: 1}, armour: leather-armour, "+Idle).Creature("d", Idle).Side("blue", "b, c, d")
	}
	Check(t, "I: one pair of rolls for two", crowd("I"), "9 8", "a attack: 7 vs 6, 7 vs 7; a damage: 7 vs 6, 7 vs 7; b takes: 1; c takes: 1; d takes: none")
	Check(t, "each has its own DC", crowd("I"), "8 8", "b takes: 1; c takes: none")
	Check(t, "II: three", crowd("II"), "9 8", "a attack: 7, 7, 7; b takes: 1; c takes: 1; d takes: 1")
	Check(t, "it waits for a second enemy", with("sweeping-attack"), "1", "a declares: none")
	Check(t, "a follow-up falls on each", with("sweeping-attack, daze").Side("blue", "b x2"), "8 1 6 5", "a daze: 6, 5; b 1 gets: dazed; b 2 gets: none")
	Check(t, "an extra attack comes once", with("sweeping-attack, fast-attack").Side("blue", "b x2"), "1 1", "a attack: -1, -1, 0")
})

var _ = prove("two-weapon-fighting", func(t *testing.T) {
	fencer := func(more string) Scene {
		return D10(fmt.Sprintf("weapon: longsword, off_hand: dagger, abilities: [two-weapon-fighting%s]", more), Idle)
	}
	Check(t, "both at -1, each with its weapon", fencer(""), "8 2 8 2, 8 2", "a attack: 7, 7, 8; a damage: 4, 1, 4")
	Check(t, "the second comes after a miss", fencer(""), "1 2", "a attack: 0, 1")
	Check(t, "it may carry other abilities", fencer(", defensive-stance, power-attack"), "1 8 2", "a damage: 3")
	Check(t, "it needs a second weapon", with("two-weapon-fighting"), "1", "a declares: none")
})
