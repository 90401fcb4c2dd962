package d10_test

import (
	"fmt"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// firstAction is a script that attacks once, at the very start.
const firstAction = "{do: attack, if: round == 1 and actions_left == 2}, pass"

// mageOf is the stat block of a caster with Mystic arts +2, which attacks with its lore and plays the script s.
func mageOf(lore, abilities string) string {
	return fmt.Sprintf("proficient: [mystic-arts], lores: [%s], weapon: %[1]s-lore, abilities: [%s], strategy: s", lore, abilities)
}

// warded has three different DCs: Defence 7, Resistance 8 and Mental resistance 9.
const warded = "attributes: {agi: 1, will: 3}, armour: chain-mail, " + Idle

// hexing has a caster attack once, against a warded target.
func hexing(lore, abilities string) Scene {
	return D10(mageOf(lore, abilities), warded).Script("s", firstAction)
}

// checkLasts checks a claim, and that a status given in round 1 is shed as the right round starts.
func checkLasts(t *testing.T, name string, scene Scene, dice, shed string, rounds int, want string) {
	t.Helper()
	Check(t, name, scene, fmt.Sprintf("%s, round %d", dice, rounds+1), fmt.Sprintf("round %d > %s; %[2]s: once; %s", rounds+1, shed, want))
}

func TestLores(t *testing.T) {
	for lore, damage := range map[string]int{"air": -2, "astral": -2, "body": -1, "earth": -1, "fire": 1, "force": 1, "negative": 1, "positive": -1, "water": 0, "divine": 0} {
		Check(t, lore, hexing(lore, "").Set("creatures.a.attributes.will=2", "creatures.a.attributes.str=3"), "5 5", fmt.Sprintf("a damage: %d vs 8", 7+damage))
	}
	Check(t, "Divine lore is specialised by Will", hexing("divine", "").Set("creatures.a.attributes.will=2").Script("s", "attack"), "1, 1", "a attack: 5, 3")
	Check(t, "no lore", D10("proficient: [mystic-arts], attributes: {int: 1}, weapon: spell", warded), "5 5", "a attack: 8 vs 7; a damage: 3 vs 8")
	Check(t, "Mystic power", D10("proficient: [mystic-arts, mystic-power], lores: [water], weapon: water-lore", warded), "5 5", "a damage: 7")
	Check(t, "Divine power", D10("proficient: [mystic-arts, divine-power], lores: [divine], weapon: divine-lore", warded), "5 5", "a damage: 7")
	Check(t, "Mind lore wears down Will", hexing("mind", "").Script("s", "attack"), "8 9, 6 8", "a attack: 10 vs 9, 8 vs 8; a damage: 9 vs 9, 8 vs 8; b takes: 1, 1")
	Check(t, "out at -4 Will", D10(mageOf("mind", ""), "attributes: {sta: 5, will: -3}").Script("s", "attack"), "1 3", "b takes: 1; winner red")
	Check(t, "Body lore spares the unliving", hexing("body", "").Creature("b", "abilities: [undead]"), "9", "a attack: 11; a damage: none; b takes: 0")
	Check(t, "a spell is a melee attack", hexing("fire", "").Script("s", "attack").With("distance: 15"), "-, 1", "a moves 10 > a strikes")
}

var _ = prove("area I-II, line-attack I-II", func(t *testing.T) {
	placed := func(ability, places string) Scene {
		return hexing("fire", ability).Creature("b", Idle).Side("blue", "{creature: b, count: 3, at: ["+places+"]}")
	}
	Check(t, "area I", placed("area", "[5, 0], [10, 5], [15, 0]"), "6 8", "a attack: 6 vs 6, 6 vs 6; a damage: 6, 6; b 1 takes: 1; b 2 takes: 1; b 3 takes: none")
	Check(t, "area II", placed("area II", "[5, 0], [20, 15], [25, 0]"), "6 9", "a attack: 6, 6; a damage: 6, 6; b 2 takes: 1; b 3 takes: none")
	Check(t, "line I", placed("line-attack", "[10, 0], [30, 0], [35, 0]"), "6 8", "a attack: 6, 6; a damage: 7, 7; b 2 takes: 1; b 3 takes: none")
	Check(t, "line II", placed("line-attack II", "[10, 0], [60, 0], [20, 5]"), "6 8", "a attack: 6, 6; a damage: 6, 6; b 2 takes: 1; b 3 takes: none")
	friend := func(ability string) Scene {
		return placed(ability, "[10, 0], [90, 0], [95, 0]").Creature("c", Idle).Side("red", "{creature: a, at: [0, 0]}, {creature: c, at: [5, 0]}")
	}
	Check(t, "an area hits friends", friend("area"), "6 8", "c takes: 1; b 1 takes: 1; a takes: none")
	Check(t, "a line hits friends", friend("line-attack"), "6 8", "c takes: 1; b 1 takes: 1")
	Check(t, "each has its own DCs", hexing("fire", "area").Creature("c", Idle).Side("blue", "c, b"), "6 8", "a attack: 6 vs 6, 6 vs 7; c takes: 1; b takes: none")
	Check(t, "a rider falls on all", hexing("mind", "area, daze-spell").Creature("b", Idle).Side("blue", "b x2"), "6 1", "b 1 gets: dazed; b 2 gets: dazed")
	Check(t, "they do not combine", hexing("fire", "area, line-attack, ranged-spell").With("distance: 10").Script("s", "attack"), "1, 1", "a declares: area, line-attack")
	Check(t, "not with a club", hexing("fire", "area, line-attack, knockdown-spell").Set("creatures.a.weapon=club"), "1", "a declares: none")
})

var _ = prove("ranged-spell I-II", func(t *testing.T) {
	at := func(rank string, feet int) Scene {
		return hexing("fire", "ranged-spell "+rank).Script("s", "attack, pass").With(fmt.Sprint("distance: ", feet))
	}
	Check(t, "rank I, once a round", at("I", 30), "1, -, 1", "a attack 3 vs 7 > a passes > round 2 > a attack 3")
	Check(t, "rank I, too far", at("I", 35), "round 2", "a strikes: none")
	Check(t, "rank II, every action", at("II", 60), "5 8, 1, 1", "a attack: 7, 3, 3; a damage: 9; a passes: none")
	Check(t, "rank II, too far", at("II", 65), "round 2", "a strikes: none")
	Check(t, "not when adjacent", at("II", 5), "1", "a declares: none; a attack: 3")
	Check(t, "into a melee", at("II", 30).Creature("c", Idle).Side("red", "a, {creature: c, at: [25, 0]}"), "1", "a attack: 1")
})

var _ = prove("attribute-damage I-II", func(t *testing.T) {
	struck := func(lore, ability, b string) Scene { return hexing(lore, ability).Creature("b", b) }
	Check(t, "rank I", struck("body", "attribute-damage", ""), "5 8, 6 6", "a damage: 7; b takes: 1, 1; b damage: 5")
	Check(t, "rank II", struck("body", "attribute-damage II", ""), "5 10, 6 6", "a damage: 11; b takes: 2, 2; b damage: 4")
	Check(t, "a choice", struck("body", "attribute-damage: {bodily: agility}", ""), "5 8, 1", "b attack: 0")
	Check(t, "never twice on one", struck("body", "attribute-damage: {bodily: stamina}", ""), "5 8", "b takes: 1")
	Check(t, "Mind lore", struck("mind", "attribute-damage", "weapon: spell, proficient: [mystic-arts]"), "5 6, 1", "b takes: 1, 1; b attack: 2")
	struck("body", "attribute-damage: {bodily: will}", "").Warns(t, "as its `bodily`")
	struck("mind", "attribute-damage: {mental: agility}", "").Warns(t, "as its `mental`")
	struck("mind", "attribute-damage: {mental: dex}", "").Warns(t)
	Check(t, "no other lore", struck("fire", "attribute-damage", ""), "5 6", "a declares: none; b takes: 1")
})

var _ = prove("curse I-II, daze-spell I-III, freeze I-IV, paralyze I-III, knockdown-spell", func(t *testing.T) {
	for _, c := range []struct {
		lore, ability, attack, status string
		rounds                        int
	}{
		{"negative", "curse", "11 vs 9", "curse", 1}, {"negative", "curse II", "11 vs 9", "curse", 2},
		{"mind", "daze-spell", "11 vs 9", "dazed", 1}, {"mind", "daze-spell II", "11 vs 9", "dazed", 2}, {"mind", "daze-spell III", "11 vs 9", "dazed", 3},
		{"negative", "freeze", "11 vs 8", "dazed", 1}, {"body", "freeze II", "11 vs 8", "dazed", 2},
		{"body", "freeze III", "11 vs 8", "paralyzed", 1}, {"body", "freeze III", "11 vs 8", "dazed", 2},
		{"body", "freeze IV", "11 vs 8", "paralyzed", 1}, {"body", "freeze IV", "11 vs 8", "dazed", 3},
		{"body", "paralyze", "9 vs 8", "paralyzed", 1}, {"body", "paralyze II", "10 vs 8", "paralyzed", 1}, {"body", "paralyze III", "10 vs 8", "paralyzed", 2},
	} {
		scene, name := hexing(c.lore, c.ability), c.ability+" "+c.status
		checkLasts(t, name, scene, "9 1", "b sheds "+c.status, c.rounds, "a attack: "+c.attack)
		Check(t, name+" misses", scene, "1, round 3", "b gets: none")
		Check(t, name+" needs a wound", scene.House("riders_need_damage: true"), "9 1, round 3", "b gets: none")
		Check(t, name+" has a wound", scene.House("riders_need_damage: true"), "9 10, round 3", "b gets "+c.status)
		Check(t, name+" needs its lore", hexing("fire", c.ability), "9 1", "a declares: none")
	}
	Check(t, "frozen, then dazed", hexing("body", "freeze III"), "9 1, round 2", "b loses-turn > round 2 > b gets dazed")
	Check(t, "cursed to miss", hexing("negative", "curse").Creature("b", ""), "9 1, 1, 1, 1", "b attack: 0, 0, 1")
	Check(t, "cursed in the mind", hexing("negative", "curse: {lowers: mental-resistance}").Script("s", "curse, {do: attack, weapon: argument}"), "9 1, 1", "a attack: 11 vs 9, 1 vs 8")
	Check(t, "cursed in looks", hexing("negative", "curse: {lowers: charisma}").Creature("b", "weapon: argument"), "9 1, 1", "b attack: 0")

	knock := hexing("fire", "knockdown-spell")
	Check(t, "knockdown, against Mobility and not armour", knock, "1 5", "a knockdown-spell: 7 vs 7; b gets: prone")
	Check(t, "knockdown, against Stamina as it stands", knock.Creature("b", "attributes: {sta: 3}"), "5 8 5", "b takes: 1; a knockdown-spell: 7 vs 8; b gets: none")
})
