package d10_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// afflicted is a duel in which some creatures start with a status.
func afflicted(status, a, b string) Scene {
	return D10(a, b).Ability("afflicted", "rules: [{when: encounter-start, apply: {to: self, status: "+status+"}}]")
}

const affliction = "abilities: [afflicted]"

func TestAttack(t *testing.T) {
	plain := D10("", Idle)
	Check(t, "reaching the DC hits", plain, "5, 6 6", "a attack: 5 vs 6, 6 vs 6; a damage: 6 vs 6; b takes: 1")
	Check(t, "a failed damage check deals nothing", plain, "10 5", "b takes: 0")
	Check(t, "attribute and proficiency", D10("attributes: {agi: 1, str: 2}, proficient: [attack-melee, melee-damage]",
		"attributes: {agi: 2, sta: 1}, proficient: [defence, damage-resistance]"), "8 5", "a attack: 11 vs 10; a damage: 9 vs 9")
	Check(t, "a 10 can miss", D10("", "attributes: {agi: 5}"), "10", "a damage: none")
	Check(t, "a 1 can hit", D10("attributes: {agi: 5}", ""), "1 6", "b takes: 1")
	Check(t, "two actions a turn", D10("", ""), "1, 1, 1, 1, 1", "a strikes > a strikes > b strikes > b strikes > round 2 > a strikes")
	Check(t, "wounds lower Resistance", plain, "6 6, 6 5, 6 3", "a damage: 6 vs 6, 5 vs 5, 3 vs 4; b takes: 1, 1, 0")
	Check(t, "unless the house says not", plain.House("wounds_lower_checks: false"), "6 6, 6 5", "a damage: 6 vs 6, 5 vs 6")
	Check(t, "out at -4", plain, "6 6, 6 6, 6 6, 6 6", "b takes: 1, 1, 1, 1; b falls; winner red")
	Check(t, "Stamina is health", D10("attributes: {str: 20}", "attributes: {sta: 2}"), "6 8, 6 1", "b takes: 5, 4; winner red")
	for margin, want := range map[int]int{-6: 0, -5: 0, -1: 0, 0: 1, 4: 1, 5: 2, 9: 2, 10: 3, 15: 4} {
		Check(t, fmt.Sprint("margin ", margin), D10(fmt.Sprintf("attributes: {str: %d}", margin), ""), "6 6", fmt.Sprint("b takes: ", want))
	}
}

func TestOneAttackExactly(t *testing.T) {
	// Half of the attacks hit. With +2, a damage die of 4 to 8 deals 1, and 9 or 10 deals 2: 0.9 on average.
	// After a 7 the boon makes it +4, so 2 to 6 deals 1, and 7 to 10 deals 2: 1.3.
	means := D10("weapon: longsword", "").Exact(t, 1)
	Equal(t, "hits", means.Score("a", rules.Hits), 0.5)
	Equal(t, "damage", means.Score("a", rules.Dealt), 0.4*0.9+0.1*1.3)
}

func TestInitiative(t *testing.T) {
	free := func(a, b string) Scene { return D10(a, b).With("first:") }
	Check(t, "highest first", free("", "").Initiative(5, 6), "", "order b a")
	Check(t, "a Perception check", free("attributes: {will: 1, agi: 5}, proficient: [perception]", "").Initiative(3, 5), "", "a initiative: 6; order a b")
	Check(t, "it earns tokens", D10("", "").Initiative(7, 4), "1", "a attack: 3 vs 4")
	Check(t, "first overrides it", D10("", "").Initiative(1, 10), "", "b initiative: 10; order a b")
	Check(t, "surprise lasts until the first turn", D10("", "").House("surprise:"), "5 1, 1, 1, 1, 1",
		"a attack: 5 vs 4, 1 vs 4, 1 vs 6; a damage: 1 vs 6; b attack: 1 vs 6, 1 vs 6")
}

func TestBoonAndBane(t *testing.T) {
	plain := D10("", Idle)
	Check(t, "a boon goes on the very next check", plain, "7 1, 1", "a attack: 7, 1; a damage: 3")
	Check(t, "a damage check earns one", plain, "6 7, 1, 1", "a attack: 6, 3, 1")
	Check(t, "a bane", plain, "4, 5, 5", "a attack: 4, 3, 5")
	Check(t, "the check that spends one may earn another", plain, "7 7, 4 5", "a attack: 7, 6; a damage: 9, 3")
	Check(t, "Defence spends a boon", D10("", ""), "1, 6 7, 1, 1", "b attack: 1 vs 8, 1 vs 6")
	Check(t, "Defence spends a bane", D10("", ""), "1, 4, 1, 1", "b attack: 1 vs 4, 1 vs 6")
	Check(t, "house faces", plain.House("boon_on: 2", "bane_on: 3"), "2, 3, 4, 5", "a attack: 2, 5, 2, 5")
	Check(t, "no tokens at all", plain.House("boon_on: 0", "bane_on: 0"), "4, 7 1", "a attack: 4, 7; a damage: 1")
	Check(t, "both at once cancel", plain.House("boon_on: 2", "bane_on: 2"), "2, 1, 1", "a attack: 2, 1, 1")

	waits := func(round int) Scene {
		return D10("strategy: s", Idle).Script("s", fmt.Sprintf("{do: attack, if: round == %d}, pass", round))
	}
	Check(t, "a boon lasts through the next turn", waits(1).Initiative(7), "1", "a attack: 3")
	Check(t, "and then lapses", waits(2).Initiative(7), "1", "a attack: 1")
	Check(t, "a bane does not", waits(3).Initiative(4), "1", "a attack: -1")
	Check(t, "a boon outlasts the turn that earned it", plain, "1, 6 7, 1", "a attack: 1, 6, 3")

	probed := D10("abilities: [probe], strategy: s", "").Script("s", "{do: probe, if: actions_left == 2}, attack").
		Ability("probe", "kind: action, rules: [{check: {against: resistance, then: {damage: 1}}}]")
	Check(t, "Resistance spends none", probed.Initiative(1, 7), "1, 1", "a probe: 1 vs 6; a attack: 1 vs 8")
}

func TestDefence(t *testing.T) {
	pair := func(second string) Scene { return D10("", "").Creature("c", second).Side("red", "a, c") }
	Check(t, "two armed enemies", pair(""), "1", "a attack: 1 vs 4")
	Check(t, "the bare hand is not armed", pair("weapon: unarmed"), "1", "a attack: 1 vs 6")
	Check(t, "knuckles are", pair("weapon: knuckles"), "1", "a attack: 1 vs 4")
	Check(t, "a martial artist is", pair("weapon: unarmed, abilities: [martial-arts]"), "1", "a attack: 1 vs 4")
	Check(t, "disadvantages do not add up", pair("").House("surprise:").Initiative(1, 1, 4), "1", "a attack: 1 vs 4")
	Check(t, "an advantage cancels any number", pair("").House("surprise:").Initiative(1, 1, 7), "1", "a attack: 1 vs 6")
	Check(t, "the fallen do not count", D10("attributes: {str: 15}", "").Side("blue", "b x2"), "6 6, 1, 1", "b 1 falls; b 2 attack: 1 vs 6")

	defender := D10("strategy: s", "").Script("s", "{do: defend, if: round == 1}, pass")
	Check(t, "defending lasts to the next turn", defender, "1, 1, 1", "a uses defend: once; b attack: 1 vs 8, 1 vs 8, 1 vs 6")
	Check(t, "and does not add to a boon", defender.Initiative(7).Script("s", "defend, pass").With("first: blue"), "1, 1, 1", "b attack: 1 vs 8, 1 vs 6, 1 vs 8")
}

func TestConditions(t *testing.T) {
	for _, status := range []string{"stunned", "paralyzed", "blind", "prone"} {
		helpless := afflicted(status, "", "attributes: {agi: 5}, "+affliction).Initiative(1, 7)
		Check(t, status+" cannot dodge", helpless, "2, 3 1", "a attack: 2 vs 3, 3 vs 3; a damage: 1 vs 6")
		if helpless.Play(t, "2").Fighter("b").Tokens&rules.Boon == 0 {
			t.Errorf("%s: a defender that cannot dodge lost its boon", status)
		}
	}
	for _, status := range []string{"stunned", "paralyzed"} {
		Check(t, status+" cannot act", afflicted(status, affliction, ""), "1", "a loses-turn; a strikes: none")
	}
	for _, status := range []string{"dazed", "exhausted", "confused"} {
		Check(t, status+" attacks", afflicted(status, affliction, ""), "8 8", "a attack: 6; a damage: 6")
		Check(t, status+" is attacked", afflicted(status, "", affliction), "5 1", "a attack: 5 vs 4; a damage: 1 vs 6")
		Check(t, status+" runs", afflicted(status, affliction, "").With("distance: 100"), "-", "a moves: 20")
	}
	Check(t, "standing takes an action", afflicted("prone", affliction, ""), "-, 1, 1", "a sheds prone > a attack 1 > b attack 1 vs 6")
	lying := ", strategy: s"
	Check(t, "prone hinders the attack check alone", afflicted("prone", affliction+lying, "").Script("s", "attack"), "8 6", "a attack: 6; a damage: 6")
	Check(t, "prone shoots freely", afflicted("prone", "weapon: short-bow, "+affliction+lying, "").Script("s", "attack").With("distance: 20"), "1", "a attack: 1")
	Check(t, "prone dodges arrows", afflicted("prone", "weapon: short-bow", affliction).With("distance: 20"), "1", "a attack: 1 vs 6")
}

func TestParry(t *testing.T) {
	guard := func(a, b string) Scene {
		return D10(a, strings.TrimSuffix("strategy: s, "+b, ", ")).Script("s", "{do: parry, if: round == 1}, pass").With("first: blue")
	}
	Check(t, "a higher total negates the hit", guard("", ""), "8 9", "b parry: 9 vs 8; a damage: none")
	Check(t, "an equal one does not", guard("", ""), "8 8 6", "b takes: 1")
	Check(t, "one attempt, on the first hit", guard("abilities: [fast-attack]", ""), "1 8 9, 8 6", "b parry: once; b takes: 1")
	Check(t, "it ends with the next turn", guard("", ""), "1, 1, 8 6", "b parry: none")
	Check(t, "it is a Defence check", guard("", "attributes: {agi: 1}, proficient: [defence]"), "10 8", "b parry: 11 vs 10")
	Check(t, "the parry figure replaces a shield's", guard("", "shield: large-shield"), "8 8", "a attack: 8 vs 7; b parry: 10")
	Check(t, "a small shield", guard("", "shield: small-shield, weapon: unarmed"), "8 8", "a attack: 8 vs 6; b parry: 9")
	Check(t, "the bare hand cannot", guard("", "weapon: unarmed"), "8 6", "b uses parry: none")
	Check(t, "nor a bow", guard("", "weapon: short-bow"), "8 6", "b uses parry: none")
	Check(t, "arrows are not parried", guard("weapon: short-bow", "").With("distance: 20"), "8 6", "b uses parry; b parry: none")
	Check(t, "Defence has spent the tokens", guard("", "").Initiative(1, 4), "5 6", "a attack: 5 vs 4; b parry: 6")
	Check(t, "it earns tokens", guard("", ""), "6 7, 1", "a attack: 6 vs 6, 1 vs 8")
	Check(t, "it has the edge of Defence", guard("", "").Side("red", "a x2"), "5 8", "b parry: 6 vs 5")
	Check(t, "the stunned cannot", guard("abilities: [jolt]", "").Ability("jolt", "kind: attack, rules: [{apply: {status: stunned, to: target}}]"),
		"8 6", "b uses parry; b parry: none")
	g := guard("abilities: [daze]", "").Play(t, "8 9").Want("a declares daze; a daze: none")
	if g.Score("a", rules.Hits) != 0 || g.Score("a", rules.Misses) != 1 {
		t.Error("a parried attack was not counted as a miss")
	}
}

func TestBruises(t *testing.T) {
	plain := D10("", Idle).House("bane_on: 0")
	Check(t, "off by default", plain, "6 5, 6 5, 6 5", "b takes: 0, 0, 0")
	Check(t, "failing by 1 or 2, three times", plain.House("bruises: true"), "6 5, 6 3, 6 4, 6 5, 6 4, 6 3, 6 3", "b takes: 0, 0, 0, 1, 0, 0, 1")
}

func TestRangedAttacks(t *testing.T) {
	archer := D10("weapon: short-bow, attributes: {dex: 1, agi: 5, str: 5}", Idle)
	for feet, penalty := range map[int]int{10: 0, 50: 0, 55: 1, 100: 1, 105: 2, 300: 5} {
		Check(t, fmt.Sprint(feet, " feet"), archer.With(fmt.Sprint("distance: ", feet)), "10 6", fmt.Sprintf("a attack: %d; a damage: 7", 11-penalty))
	}
	Check(t, "beyond six ranges", archer.With("distance: 305"), "-", "a moves; a strikes: none")
	Check(t, "next to an enemy", archer, "10 6", "a attack: 9; a damage: 7")
	Check(t, "the target is next to an enemy", archer.Creature("c", "attributes: {will: 1}").Side("red", "a, c").With("distance: 40"),
		"1, 1", "c moves > c strikes; a attack: 0")
	Check(t, "throwing takes Strength for damage", D10("weapon: javelin, attributes: {dex: 1, str: 3}, proficient: [throw-damage]", "").With("distance: 20"),
		"5 1", "a attack: 6; a damage: 7")
	Check(t, "a bow takes Dexterity", D10("weapon: short-bow, proficient: [attack-ranged, missile-damage]", "").With("distance: 20"), "5 1", "a attack: 7; a damage: 3")
}
