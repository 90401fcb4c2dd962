package d10_test

import (
	"fmt"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// with is a duel of a creature that has some abilities against one that does nothing.
func with(abilities string) Scene { return D10("abilities: ["+abilities+"]", Idle) }

func TestDeclaringAttackAbilities(t *testing.T) {
	Check(t, "the first two, as listed", with("sure-strike, defensive-stance, power-attack"), "1, 6 1, 1",
		"a strikes > a declares sure-strike > a declares defensive-stance > a strikes > a declares power-attack; a declares: 3 times")
	Check(t, "spent on a miss", with("power-attack"), "1, 6 1", "a damage: 1")
	Check(t, "one that cannot apply takes no place", with("sneaky-attack, sure-strike, power-attack"), "6 1", "a declares: sure-strike, power-attack")
	Check(t, "several uses serve once a round", with("sure-strike").Ability("sure-strike", "extends: sure-strike, uses: 2 per encounter"),
		"1, 1, 1, 1, 1", "a attack: 3, 1, 3, 1, 1")
	Check(t, "a parameter", with("{power-attack: {bonus: 5}}"), "6 1", "a damage: 6")
}

var _ = prove("power-attack, sure-strike I-II, fast-attack, defensive-stance, tactical-strike, sneaky-attack, powerful-charge", func(t *testing.T) {
	Check(t, "power-attack", with("power-attack"), "6 1, 6 1", "a attack: 6, 6; a damage: 3, 1")
	Check(t, "sure-strike I", with("sure-strike"), "5 1, 5", "a attack: 7, 5; a damage: 1")
	Check(t, "sure-strike II", with("sure-strike II"), "2 1, 2", "a attack: 6, 2; a damage: 1")

	Check(t, "fast-attack", with("fast-attack"), "5 8 6, 5", "a attack: 5, 7, 5; a damage: 6")
	Check(t, "fast-attack chooses abilities afresh", with("fast-attack, defensive-stance, sure-strike"), "1 1", "a attack: 1, 2")
	Check(t, "fast-attack does not carry them over", with("fast-attack, power-attack"), "6 1 8 1", "a damage: 3, 1")
	Check(t, "fast-attack comes last", with("fast-attack, daze"), "6 1 6 1", "a daze > b gets dazed > a attack 0 vs 4")
	slayer := D10("attributes: {str: 15}, abilities: [fast-attack]", Idle)
	Check(t, "fast-attack finds a new target", slayer.Side("blue", "b x2"), "6 6 1", "a strikes: b 1, b 2")
	Check(t, "fast-attack stops at the end", slayer, "6 6", "a strikes: once; winner red")

	Check(t, "defensive-stance", D10("abilities: [defensive-stance]", ""), "1, 1, 1, 1, 1, 1, 1", "b attack: 1 vs 8, 1 vs 8, 1 vs 6")

	Check(t, "tactical-strike on a miss", with("tactical-strike"), "1, 1, 1", "a attack: 1, 3, 1")
	Check(t, "tactical-strike on a hit", with("tactical-strike"), "6 1, 1", "a damage: 1; a attack: 6, 3")
	Check(t, "tactical-strike on a felling blow", D10("attributes: {str: 15}, abilities: [tactical-strike]", Idle).Side("blue", "b x2"), "6 6, 1", "a attack: 6, 3")

	Check(t, "sneaky-attack waits for edge", with("sneaky-attack"), "6 7, 5 1", "a damage: 7, 4")
	Check(t, "sneaky-attack needs the edge to be +2", D10("abilities: [sneaky-attack], weapon: short-bow", "").Initiative(7), "6 1", "a declares: none")
	Check(t, "sneaky-attack with its boon spent on another check", with("sneaky-attack, feint").Initiative(7), "1 6 5", "a feint: 3; a damage: 5")
	Check(t, "surprise is no edge for it", with("sneaky-attack").House("surprise:"), "6 1", "a declares: none")

	charge := with("powerful-charge")
	Check(t, "powerful-charge after 20 feet", charge.With("distance: 25"), "6 1", "a moves: 20; a damage: 4")
	Check(t, "powerful-charge after 15 feet", charge.With("distance: 20"), "6 1", "a moves: 15; a declares: none")
	Check(t, "powerful-charge in the next turn", charge.With("distance: 85"), "6 1", "a moves: 40, 40; a declares: none")
})

var _ = prove("daze I-II, trip", func(t *testing.T) {
	Check(t, "daze I", D10("abilities: [daze]", ""), "6 1 6, 1, 1, 1, 1", "a daze: 6 vs 6; a attack: 6 vs 6, 1 vs 4, 1 vs 6; b attack: -1, -1")
	Check(t, "daze II", D10("abilities: [daze II]", ""), "6 1 6, 1, 1", "a attack: 6 vs 6, 1 vs 3, 1 vs 6; b loses-turn: once")
	Check(t, "daze fails", with("daze"), "6 1 5", "b gets: none")
	Check(t, "daze needs a hit", with("daze"), "5, 6 1", "a daze: none")
	Check(t, "daze meets Resistance as it stands", D10("abilities: [daze]", "armour: chain-mail"), "6 8 6", "a daze: 6 vs 7")
	Check(t, "daze takes the skill, but no attack ability", D10("abilities: [sure-strike II, daze], proficient: [attack-melee]", ""), "1 1 1", "a attack: 7; a daze: 3")
	Check(t, "daze spends a boon", with("daze"), "6 7 1", "a daze: 3")
	Check(t, "follow-ups go in listed order", with("tactical-strike, daze"), "6 1 1", "a daze: 3")
	Check(t, "and in the other", with("daze, tactical-strike"), "6 1 1", "a daze: 1")
	Check(t, "the fallen are not dazed", D10("abilities: [daze], attributes: {str: 15}", Idle).Side("blue", "b x2"), "6 6", "b 1 falls; a daze: none")
	Check(t, "both are melee only", D10("abilities: [daze, trip], weapon: short-bow", ""), "10 1", "a declares: none")

	Check(t, "trip", D10("abilities: [trip]", ""), "6 1 6, 1, -, 1", "a trip: 6 vs 6; a attack: 6 vs 6, 1 vs 3; b sheds prone > b attack 1")
	Check(t, "trip against Mobility", D10("abilities: [trip]", "proficient: [mobility], armour: leather-armour"), "6 1 6", "a trip: 6 vs 8; b gets: none")
	Check(t, "trip against Resistance", D10("abilities: [trip]", "attributes: {agi: 1}, armour: chain-mail"), "8 1 8", "a trip: 8 vs 8; b gets: prone")
	Check(t, "dazed lowers Mobility", D10("abilities: [daze, trip]", "attributes: {agi: 3}"), "9 1 6 1", "a trip: 1 vs 7")
})

var _ = prove("rage I-II", func(t *testing.T) {
	rager := func(rank string) Scene {
		return D10("abilities: [rage "+rank+"], strategy: s", "strategy: once").Script("s", "rage, attack").
			Script("once", "{do: attack, if: actions_left == 1}, pass")
	}
	const threeRounds = "1, 1, 1, 1, 1, 1, 1, 1"
	Check(t, "rank I", rager("I"), threeRounds, "a uses rage: once; a attack: 3, 3, 3, 1, 1; b attack: 1 vs 3, 1 vs 3, 1 vs 6")
	Check(t, "rank II", rager("II"), threeRounds+", 1", "a attack: 3, 3, 3, 3, 3, 1; b attack: 1 vs 3, 1 vs 3, 1 vs 3")
	Check(t, "damage", rager("I"), "5 1", "a damage: 3")
	Check(t, "aggressive never rages", with("rage"), "1", "a uses: none")
})

var _ = prove("improved-initiative, martial-arts I-II, unarmed-dodge I-II, natural-armour I-VI, natural-attack I-V", func(t *testing.T) {
	Check(t, "improved-initiative", with("improved-initiative").Initiative(5), "", "a initiative: 7")
	for block, want := range map[string]string{
		"martial-arts I], weapon: unarmed": "a attack: 6; a damage: 5", "martial-arts II], weapon: unarmed": "a attack: 7; a damage: 5",
		"martial-arts II], weapon: kick": "a attack: 7; a damage: 6", "martial-arts II], weapon: club": "a attack: 6; a damage: 5",
		"martial-arts II, natural-attack], weapon: natural": "a attack: 6; a damage: 5", "natural-attack V], weapon: club": "a damage: 5",
	} {
		Check(t, block, D10("abilities: ["+block, ""), "6 5", want)
	}
	for block, dc := range map[string]int{
		"I]": 7, "II]": 8, "II], shield: small-shield": 8, "II], armour: leather-armour": 6, "II], shield: large-shield": 7,
	} {
		Check(t, "unarmed-dodge "+block, D10("", "abilities: [unarmed-dodge "+block), "1", fmt.Sprint("a attack: 1 vs ", dc))
	}
	for rank := 1; rank <= 6; rank++ {
		Check(t, fmt.Sprint("natural-armour ", rank), D10("", fmt.Sprintf("armour: leather-armour, abilities: [natural-armour %d]", rank)),
			"6 1", fmt.Sprint("a damage: 1 vs ", 7+rank))
	}
	for rank, bonus := range map[string]int{"I": 0, "II": 1, "III": 2, "IV": 3, "V": 4} {
		Check(t, "natural-attack "+rank, D10("weapon: none, abilities: [natural-attack "+rank+"]", ""), "6 5", fmt.Sprint("a damage: ", 5+bonus))
	}
})

var _ = prove("poisonous-attacks I-III", func(t *testing.T) {
	for rank, want := range map[string]string{"I": "6 vs 5; b takes: 1, 1", "II": "8 vs 5; b takes: 1, 1", "III": "10 vs 5; b takes: 1, 2"} {
		Check(t, "rank "+rank, with("poisonous-attacks "+rank), "6 6 10", "a poisonous-attacks: "+want)
	}
	venom := with("poisonous-attacks III")
	Check(t, "it needs damage", venom, "6 5", "a poisonous-attacks: none")
	Check(t, "it spends no token", venom, "6 7 1, 1", "a poisonous-attacks: 1; a attack: 6, 3")
	Check(t, "it earns none", venom, "6 6 7, 1", "a attack: 6, 1")
	Check(t, "it comes before follow-ups", with("daze, poisonous-attacks III"), "6 6 5 1", "a poisonous-attacks 5 vs 5 > a daze 1 vs 4")
	Check(t, "not on the fallen", D10("attributes: {str: 15}, abilities: [poisonous-attacks III]", "").Side("blue", "b x2"), "6 6", "a poisonous-attacks: none")
})

var _ = prove("regenerate I-IV", func(t *testing.T) {
	troll := func(rank string) Scene {
		return D10("attributes: {str: 5}, strategy: s", "abilities: [regenerate "+rank+"], "+Idle).With("max_rounds: 150").
			Script("s", "{do: attack, if: round == 1 and actions_left == 2}, pass")
	}
	Check(t, "rank I", troll("I"), "6 6, end", "b takes: 2; b heals: 1; round 100 > b heals > round 101")
	Check(t, "rank II", troll("II"), "6 6, end", "b heals: 1, 1; round 10 > b heals > round 11 > round 20 > b heals > round 21")
	for _, rank := range []string{"III", "IV"} {
		Check(t, "rank "+rank, troll(rank), "6 6, round 5", "b heals: 1, 1; b turn > b heals > round 2 > b heals > round 3")
	}
})
