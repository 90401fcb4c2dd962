package d10_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// struck is a duel in which a attacks a creature that has some abilities and does nothing. Every DC starts at 6.
func struck(abilities string) Scene { return D10("", Idle+", abilities: ["+abilities+"]") }

func TestExampleCounters(t *testing.T) {
	Check(t, "combo stops at 3", with("combo-meter"), "6 1, 6 1, 6 1, 6 1", "a has: 1 combo, 2 combo, 3 combo")
	Check(t, "a miss resets combo", with("combo-meter"), "6 1, 6 1, 1, 6 1", "a has: 1 combo, 2 combo, 0 combo, 1 combo")
	Check(t, "finisher spends combo", with("finisher"), "6 1, 6 1, 6 1, 6 1, 6 1",
		"a damage: 1, 1, 1, 6, 1; a has: 1 combo, 2 combo, 3 combo, 0 combo, 1 combo, 2 combo")
}

func TestExampleStacks(t *testing.T) {
	tough := D10("abilities: [rending-blows]", Idle+", attributes: {sta: 2}").House("wounds_lower_checks: false")
	Check(t, "rending-blows", tough, "6 1, 6 8, 6 8, 6 8, 6 8, 6 1", "a damage: 1 vs 8, 8 vs 8, 8 vs 7, 8 vs 6, 8 vs 5, 1 vs 5")
	Check(t, "fuelled-by-pain answers an attack", D10("", "abilities: [fuelled-by-pain]"), "6 6, 6 1, 6 1", "b damage: 2")
	burning := D10("attributes: {sta: 5}, abilities: [fuelled-by-pain, alight]", Idle).
		Ability("alight", "rules: [{when: encounter-start, apply: {status: on-fire, to: self}}]")
	Check(t, "fuelled-by-pain answers fire, 3 times at most", burning, "6 1, 1, 6 1, 1, 6 1, 1, 6 1", "a takes: 1, 1, 1, 1; a damage: 2, 3, 4, 4")
}

func TestExampleTriggersOfTheAttacker(t *testing.T) {
	Check(t, "dogged", with("dogged"), "1, 1, 1", "a attack: 1, 3, 1")
	Check(t, "staggering-critical", with("staggering-critical"), "9 1, 10 1, round 2", "a attack 10 > b gets dazed > b sheds dazed; b gets: once")
	slayer := D10("attributes: {str: 15}, abilities: [follow-through]", Idle).Side("blue", "b x3")
	Check(t, "follow-through", slayer, "6 6 6 6", "a strikes: b 1, b 2; b 2 falls")
	Check(t, "follow-through needs a kill", with("follow-through"), "6 6", "a strikes: once")
	Check(t, "merciless", with("merciless"), "6 6, 6 5, 1, 6 1, 6 1", "a damage: 6, 5, 5, 1")
}

func TestExampleTriggersOfAllies(t *testing.T) {
	guarded := D10("", Idle).Creature("c", Idle+", attributes: {sta: 1, agi: 1}, abilities: [step-in]").Side("blue", "b, c")
	Check(t, "step-in", guarded, "8 10, 1", "a attack: 8 vs 7, 1 vs 6; c takes: 1; b takes: none")
	avenged := D10("attributes: {str: 15}", Idle).Creature("c", "attributes: {sta: 1}, abilities: [vow-of-vengeance]").Side("blue", "b, c")
	Check(t, "vow-of-vengeance", avenged, "6 6, 1, 5 1, 1 6, 1, 1, 1", "b falls; c attack: 7, 3, 1; c damage: 3")
}

func TestExampleAnswersToDamage(t *testing.T) {
	Check(t, "roll-with-it", struck("roll-with-it"), "6 1, 6 6, 6 6, 6 6", "b takes 0 > b takes 0 > b takes 1; b changes: 2 times")
	Check(t, "mirror-ward", struck("mirror-ward"), "6 1, 6 6, 6 6", "a takes 1: once; a takes 1 > b takes 1; b takes: 0, 0, 1; b triggers: once")
	braced := D10("abilities: [steel-yourself], strategy: brace", "attributes: {str: 5}").Script("brace", "steel-yourself, pass").Play(t, "6 1, 6 6")
	// Damage checks of 6 and 11 deal 1 and 2, of which 2 are absorbed.
	if wounds := braced.Want("a uses steel-yourself: once").Fighter("a").AllWounds(); wounds != 1 {
		t.Errorf("steel-yourself leaves %d wounds, not 1:\n%s", wounds, braced)
	}
}

func TestExampleTable(t *testing.T) {
	caster := D10("abilities: [chaos-bolt], strategy: cast", Idle).Script("cast", "chaos-bolt, pass")
	Check(t, "1", caster, "1", "a takes: 1; b takes: none")
	Check(t, "2 and 3", caster, "3", "b gets: dazed; b takes: none")
	Check(t, "4 to 6, and only twice", caster, "4, 5, round 3", "b takes: 1, 1")
	Equal(t, "mean damage", caster.Exact(t, 1).Score("b", rules.Taken), (1+1+3)/6.0)
}

func TestExamplePrices(t *testing.T) {
	Check(t, "haymaker", with("haymaker"), "6 1, 6 1, 6 1, 6 1, 6 1", "a damage: 4, 1, 1, 1, 4")
	breather := D10("abilities: [scorching-breath], strategy: breathe", Idle).Script("breathe", "scorching-breath, pass").Side("blue", "b x2")
	Check(t, "scorching-breath", breather, "4, 5, -", "b 1 takes: 1, 1; b 2 takes: 1, 1; round 3 > a regains > a uses scorching-breath")
	Check(t, "scorching-breath reaches 15 feet", breather.With("distance: 20"), "round 2", "a uses: none")
	Check(t, "blood-price", with("blood-price"), "5 1, 5", "a attack: 7, 5; a damage: 5; a takes: 1")
	Check(t, "blood-price never takes the last Stamina", D10("attributes: {sta: -3}, abilities: [blood-price]", Idle), "1", "a declares: none")
	Check(t, "overexert", with("overexert"), "6 2, 6 2, 1, 6 2", "a damage: 8, 1, 1; a sheds: none")
}

func TestWarningsOfRulesThatCanDoNothing(t *testing.T) {
	const afterHit = "rules: [{when: after-hit, apply: {to: self, %s}}]"
	for text, want := range map[string]string{
		fmt.Sprintf(afterHit, "status: stunned, for: 1 round"):            "will not cost that turn",
		fmt.Sprintf(afterHit, "status: on-fire, for: 1 round"):            "ends just before the turn-start rules",
		fmt.Sprintf(afterHit, "status: dazed, for: 0 rounds"):             "lasts for no rounds",
		fmt.Sprintf(afterHit, "status: stunned, until: end-of-next-turn"): "",
		fmt.Sprintf(afterHit, "status: on-fire, for: 2 rounds"):           "",
		fmt.Sprintf(afterHit, "modify: {actions: 1}, for: 1 round"):       "actions are counted as a turn starts",
		fmt.Sprintf(afterHit, "modify: {actions: 1}, for: 2 rounds"):      "",
		"kind: action, rules: [{table: {roll: d6, 7: {gain: boon}}}]":     "the row 7 never comes up",
		"kind: action, rules: [{table: {roll: d6 + 1, 7: {gain: boon}}}]": "",
		"kind: action": "has no rules",
		"uses: 1 per day, rules: [{modify: {defence: 1}}]":                                         "its uses are never spent",
		"kind: attack, counters: {zeal: {}}, cost: {zeal: 1}, rules: [{modify: {attack-roll: 1}}]": "nothing in this fight gains zeal",
	} {
		warnings := with("odd").Ability("odd", text).Load(t).Warnings
		if len(warnings) != rules.Count(want != "") || want != "" && !strings.Contains(warnings[0].Message, want) {
			t.Errorf("%s: want %q, got %v", text, want, warnings)
		}
	}
}

// builtInFight plays built-in creatures, which must load with no warning, and returns the share that the first side wins.
func builtInFight(t *testing.T, red, blue string, each func(*rules.Encounter)) float64 {
	t.Helper()
	scenario := Text(fmt.Sprintf("system: d10\nsides: {red: [%s], blue: [%s]}\n", red, blue)).Load(t)
	if len(scenario.Warnings) > 0 {
		t.Errorf("%s against %s: %v", red, blue, scenario.Warnings)
	}
	const encounters = 1000
	e, wins := rules.NewEncounter(scenario.Fight), 0
	for i := range uint64(encounters) {
		wins += rules.Count(e.Play(1, i)[rules.Ending] == 0)
		each(e)
	}
	return float64(wins) / encounters
}

var bestiary = []string{"giant-rat", "goblin-sneak", "skeleton", "brigand", "giant-spider", "orc-reaver", "ogre", "black-knight",
	"troll", "stone-giant", "vampire", "dragon"}

func TestBestiaryRunsFromWeakToDeadly(t *testing.T) {
	for i, stronger := range bestiary[1:] {
		// 55% is three standard errors above an even match.
		if share := builtInFight(t, stronger, bestiary[i], func(*rules.Encounter) {}); share < 0.55 {
			t.Errorf("%s beats %s in only %.0f%%", stronger, bestiary[i], 100*share)
		}
	}
}

func TestBestiaryHasTheLeastLevelsThatPayForIt(t *testing.T) {
	for _, name := range bestiary {
		ledger := Text("system: d10\nsides: {red: [" + name + "], blue: [brigand]}\n").Load(t).Fight.Combatants[0].Ledger
		level, points := ledger[0].Spent, ledger[1]
		// A level brings 3 points, but the first brings 13.
		if fewer := points.Limit - 3 - 10*rules.Count(level == 1); points.Spent > points.Limit || level > 0 && points.Spent <= fewer {
			t.Errorf("%s spends %d of the %d points of level %d", name, points.Spent, points.Limit, level)
		}
	}
}

// A broken rule for builds would be a warning.
func TestStartingCharactersAreLegalAndUseTheirAbilities(t *testing.T) {
	for _, name := range []string{"fighter", "barbarian", "rogue", "ranger", "monk", "wizard", "priest"} {
		var unused []*rules.Ability
		first := true
		watch := func(e *rules.Encounter) {
			f := &e.Fighters[0]
			if first {
				unused, first = slices.Clone(f.Abilities), false
				if !f.PC {
					t.Errorf("%s is no pc, so its build goes unchecked", name)
				}
			}
			unused = slices.DeleteFunc(unused, func(a *rules.Ability) bool {
				return a.Kind == rules.Passive || e.Record[f.Column+a.Column+rules.Uses] > 0
			})
		}
		// What is not worth its action against the weak may be against the strong.
		if builtInFight(t, name+", brigand", "skeleton x3", watch); len(unused) > 0 {
			builtInFight(t, name, "stone-giant", watch)
		}
		for _, ability := range unused {
			t.Errorf("%s never uses %s", name, ability.Name)
		}
	}
}
