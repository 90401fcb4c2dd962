package d10_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

var _ = prove("chameleon I-III", func(t *testing.T) {
	lizard := func(block string) Scene { return D10("", block+", "+Idle) }
	Check(t, "I lapses for a round on a failed check", lizard("abilities: [chameleon]"), "1, 1 5, 1, 1 6, 1",
		"b chameleon: 5 vs 6, 6 vs 6; a attack: 1 vs 7, 1 vs 7, 1 vs 6, 1 vs 6, 1 vs 7")
	Check(t, "II needs none", lizard("abilities: [chameleon II]"), "1, 1, 1", "a attack: 1 vs 7, 1 vs 7, 1 vs 7")
	Check(t, "III", lizard("abilities: [chameleon III]"), "1", "a attack: 1 vs 8")
	Check(t, "not in armour", lizard("abilities: [chameleon III], armour: leather-armour"), "1", "a attack: 1 vs 6")
	Check(t, "I hides", trying("abilities: [chameleon]", "skill: stealth"), "6: 1", "a try: 3")
	Check(t, "II hides", trying("abilities: [chameleon II]", "skill: stealth"), "1", "a try: 3")
	Check(t, "III hides", trying("abilities: [chameleon III]", "skill: stealth"), "1", "a try: 5")
})

var _ = prove("darkvision I-III", func(t *testing.T) {
	for _, row := range []struct {
		scene, rank string
		feet        int
		sees        bool
	}{
		{"dim-light", "I", 90, true}, {"dim-light", "I", 95, false}, {"darkness", "I", 10, false},
		{"darkness", "II", 60, true}, {"darkness", "II", 65, false}, {"darkness", "III", 400, true}, {"dim-light", "III", 400, true},
	} {
		s := D10("weapon: longbow, abilities: [darkvision "+row.rank+"]", "abilities: [darkvision III]").With("scene: ["+row.scene+"]", fmt.Sprint("distance: ", row.feet))
		Check(t, fmt.Sprint(row), s, "1", fmt.Sprintf("a attack: %d times; a listening: %d times", rules.Count(row.sees), rules.Count(!row.sees)))
	}
})

var _ = prove("evil, good, vulnerability", func(t *testing.T) {
	for _, row := range []struct {
		weapon, abilities string
		total             int
	}{
		{"divine-lore", "evil", 4}, {"divine-lore", "good", 1}, {"negative-lore", "good", 5}, {"negative-lore", "evil", 2},
		{"fire-lore", "vulnerability", 5}, {"club", "vulnerability", 1}, {"{tags: [silver]}", "{vulnerability: {type: silver}}", 4},
		{"{tags: [silver, holy]}", "evil, {vulnerability: {type: silver}}", 7}, {"divine-lore", "evil, {vulnerability: {type: holy}}", 4},
	} {
		Check(t, fmt.Sprint(row), D10("weapon: "+row.weapon, "abilities: ["+row.abilities+"]"), "6 1", fmt.Sprintf("a damage: %d vs 6", row.total))
	}
	Check(t, "its own attacks are no harder", D10("weapon: fire-lore, abilities: [vulnerability]", ""), "6 1", "a damage: 2")
	Check(t, "a sweep is harder on the vulnerable alone", D10("weapon: {tags: [holy]}, abilities: [sweeping-attack]", "abilities: [evil]").Creature("c", "").Side("blue", "b, c"),
		"8 5", "a damage: 7, 4")
})

var _ = prove("flying-ability I-IV, hover", func(t *testing.T) {
	for rank, feet := range map[string]int{"I": 20, "II": 30, "III": 60, "IV": 120} {
		Check(t, rank, with("flying-ability "+rank).With("distance: 500"), "-", fmt.Sprint("a moves: ", 2*feet))
	}
	Check(t, "a shooter on the wing is out of reach, and spends an action staying up", D10("weapon: short-bow, abilities: [flying-ability]", ""), "1, 1",
		"a attack > round 2 > a attack; b strikes: none")
	Check(t, "but not of arrows", D10("abilities: [flying-ability, hover], "+Idle, "weapon: short-bow").With("distance: 20"), "1", "b attack: 1 vs 6")
	Check(t, "a swoop brings it into reach", D10("abilities: [flying-ability]", ""), "1, 1, 1", "a attack: once; b attack: 2 times")
	Check(t, "one that hovers has both actions", D10("weapon: short-bow, abilities: [flying-ability, hover]", "").With("distance: 30"), "1, 1", "a attack > a attack > b turn")
})

var _ = prove("land", func(t *testing.T) {
	lands := D10("abilities: [flying-ability IV], strategy: down", "").Script("down", "land")
	Check(t, "on foot it has both actions", lands, "1, 1", "a attack > a attack > b turn")
	Check(t, "and the usual speed", lands.With("distance: 500"), "-, -", "a moves: 40")
})

var _ = prove("invisibility I-VI", func(t *testing.T) {
	// b attacks once a round.
	ghost := func(rank, weapon string) Scene {
		return scripted("weapon: "+weapon+", abilities: [invisibility "+rank+"]", "invisibility, pass", "strategy: once").
			Script("once", "{do: attack, if: actions_left == 1}, pass")
	}
	Check(t, "I", ghost("I", "unarmed"), "1, 1", "b attack: 1 vs 7, 1 vs 6; a uses: once")
	Check(t, "II", ghost("II", "unarmed"), "1, 1", "b listening: 1 vs 6; round 2 > b attack 1 vs 6")
	Check(t, "found by ear, at a disadvantage", ghost("II", "unarmed"), "6 1", "b attack: -1")
	Check(t, "III", ghost("III", "unarmed"), "1 6, 1 6, 1, 1", "b listening: 3 times; round 4 > b attack")
	Check(t, "a failed check ends it", ghost("III", "unarmed"), "1 5, 1", "a invisibility: 5 vs 6; b listening: once; b attack: once")
	Check(t, "IV", ghost("IV", "unarmed"), "1 6, 1 6, 1 6, 1 6, 1 6, 1 6, 1 6, 1 6, 1 6, 1, 1", "b listening: 10 times; round 11 > b attack")
	const twelve = "1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1"
	Check(t, "V", ghost("V", "unarmed"), twelve, "b listening: 12 times; a uses: once")
	Check(t, "V shows its gear", ghost("V", "club"), "1", "a uses: none; b attack: once")
	Check(t, "VI does not", ghost("VI", "club"), twelve, "b listening: 12 times")
	Check(t, "its attacks cannot be dodged, and do not end it", scripted("abilities: [invisibility VI]", "invisibility", Idle), "1, 1", "a attack: 1 vs 3, 1 vs 3")
})

var _ = prove("large-size I-II, small-size I-II", func(t *testing.T) {
	for _, row := range []struct {
		pick                string
		str, sta, agi, hand int
	}{{"large-size I", 0, 1, -1, -1}, {"large-size II", 1, 2, -2, -1}, {"small-size I", -1, -1, 0, -3}, {"small-size II", -2, -2, 1, -3}} {
		block := "abilities: [" + row.pick + "]"
		Check(t, row.pick+" attacks", D10(block, ""), "10 5", fmt.Sprintf("a attack: %d; a damage: %d", 10+row.agi, 5+row.str))
		for _, hand := range []string{"unarmed", "hand-" + row.pick[:10]} {
			Check(t, row.pick+" "+hand, D10(block+", weapon: "+hand, ""), "10 5", fmt.Sprint("a damage: ", 5+row.str+row.hand))
		}
		g := D10("", block).Play(t, "10 1").Want(fmt.Sprintf("a attack: 10 vs %d; a damage: 1 vs %d", 6+row.agi, 6+row.sta))
		if got := g.Fighter("b").Health(); got != 4+row.sta {
			t.Errorf("%s has %d health, want %d", row.pick, got, 4+row.sta)
		}
	}
	for rank, feet := range map[string]int{"I": 10, "II": 15} {
		Check(t, rank+" reaches", with("large-size "+rank).With(fmt.Sprint("distance: ", feet)), "1", "a moves: none")
		Check(t, rank+" stops an enemy", D10("", "abilities: [large-size "+rank+"]").With("distance: 30"), "-", fmt.Sprint("a moves: ", 30-feet))
	}
	Check(t, "its Strength carries armour", D10("abilities: [large-size II], armour: plate-mail", ""), "5", "a attack: 3")
	Check(t, "or fails to", D10("attributes: {str: 1}, abilities: [small-size], armour: plate-mail", ""), "5", "a attack: 4")
})

var _ = prove("slow", func(t *testing.T) {
	Check(t, "5 feet, run at twice that", with("slow").With("distance: 100"), "-", "a moves: 10")
	Check(t, "on the ground only", with("slow, flying-ability").With("distance: 100"), "-", "a moves: 40")
})

var _ = prove("undead, sacred-ground-immunity", func(t *testing.T) {
	const undead = "abilities: [undead], " + Idle
	Check(t, "it fights on to -6", D10("attributes: {str: 20}", undead), "6 6, 6 1", "b takes: 5, 5; b takes > a strikes > b falls > b is destroyed")
	Check(t, "and no further", D10("attributes: {str: 25}", undead), "6 6", "b takes: 6; b is destroyed")
	Check(t, "poison", D10("abilities: [poisonous-attacks III]", undead), "6 6", "b takes: 1")
	Check(t, "Positive lore", D10("weapon: positive-lore", undead), "6 1", "a damage: 3")
	Check(t, "Body lore", D10("weapon: body-lore", undead), "6", "a damage: none; b takes: 0")
	holy := func(abilities string) Scene { return with(abilities).With("scene: [sacred-ground]", "distance: 25") }
	Check(t, "sacred ground dazes it", holy("undead").With("distance: 30"), "-, -, 8 5", "a moves: 20, 5; a attack: 6; a damage: 3")
	Check(t, "unless it is immune", holy("undead, sacred-ground-immunity"), "8 5", "a attack: 8")
	Check(t, "and not the living", holy(""), "8 5", "a attack: 8")
})

var _ = prove("regenerate II-IV", func(t *testing.T) {
	// One blow deals 1 + strength / 5, and c keeps the troll's side in the fight.
	troll := func(rank, tags string, strength int) Scene {
		return scripted(fmt.Sprintf("attributes: {str: %d}, weapon: {tags: [%s]}", strength, tags), "{do: attack, target: b, if: round == 1 and actions_left == 2}, pass",
			"abilities: [regenerate "+rank+"], "+Idle).Creature("c", Idle).Side("blue", "b, c")
	}
	Check(t, "II dies at -10", troll("II", "", 45), "6 6, round 12", "b dies; b heals: none")
	Check(t, "III does not, and gets up", troll("III", "", 45), "6 6, round 8", "b dies: none; b dying: none; round 7 > b rises")
	for _, tag := range []string{"fire", "acid"} {
		Check(t, "III dies of "+tag, troll("III", tag, 45), "6 6", "b dies")
		Check(t, "III is slow to close "+tag, troll("III", tag, 5), "6 6, round 22", "b heals: 1, 1; round 10 > b heals > round 20 > b heals")
	}
	// Two burns, and then a cut of 2 in round 2. Those that are still open heal no faster; those that were healed do not slow the cut.
	scorched := func(between string) Scene {
		return D10("abilities: [x], "+Idle, "attributes: {sta: 5}, abilities: [regenerate III], "+Idle).Ability("x", "rules: ["+
			"{when: encounter-start, damage: {to: enemies, amount: 2, type: fire}"+between+"}, {when: turn-start, if: round == 2, damage: {to: enemies, amount: 2}}]")
	}
	Check(t, "III closes cuts among burns", scorched(""), "round 9", "b heals: 1, 1; round 2 > b heals > round 3 > b heals > round 4")
	Check(t, "III forgets healed burns", scorched(", heal: {to: enemies, amount: 2}"), "round 9", "b heals: 2, 1, 1; round 2 > b heals > round 3 > b heals > round 4")
	Check(t, "III counts those left", scorched(", heal: {to: enemies, amount: 1}"), "round 11", "b heals: 1, 1, 1, 1; round 3 > b heals > round 10 > b heals")
	Check(t, "IV survives fire", troll("IV", "fire", 45), "6 6, round 8", "b dies: none; round 7 > b rises")
	Check(t, "but not its bane", troll("IV", "", 45).With("scene: [sunlight]"), "6 6", "b dies")
})
