package strategies_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/strategies"
)

const standard = "strategy: standard"

func scriptOf(t *testing.T, scene Scene, label string) string {
	var lines []string
	for _, line := range combatant(scene.Load(t).Fight, label).Lines {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, " ")
}

func TestStandardWithNothingToDecideIsAggressive(t *testing.T) {
	for _, scene := range []Scene{
		D10("abilities: [power-attack, sure-strike, trip, natural-armour], "+standard, ""),
		D20("abilities: [fury, finishing-move], "+standard, "").Ability("finishing-move", "kind: attack, uses: 1 per day, rules: [{modify: {damage: 2}}]"),
		Domain("abilities: [cleave], "+standard, ""),
	} {
		a := combatant(scene.Load(t).Fight, "a")
		if _, same := a.Strategy.(*strategies.Aggressive); !same || !a.Habitual || a.Plans != 0 || len(a.Lines) > 0 || a.Ability("reload") != nil {
			t.Errorf("it plays %T %v:\n%s", a.Strategy, a.Lines, scene)
		}
	}
}

func TestStandardLearnsFromEffects(t *testing.T) {
	homebrew := func(text string) Scene { return D20("abilities: [x], "+standard, "").Ability("x", text) }
	duel := func(a, b string) Scene { return D10(a+", "+standard, b) }
	for name, c := range map[string]struct {
		Scene
		want string
	}{
		"a strong blast":             {homebrew("kind: action, uses: 1 per day, rules: [{damage: 10}]"), "{do: x"},
		"a feeble one":               {homebrew("kind: action, rules: [{if: d20 == 1, damage: 1}]"), ""},
		"a lasting buff":             {homebrew("kind: action, rules: [{apply: {to: self, modify: {damage: 9}}}]"), "{do: x}"},
		"a great healing":            {homebrew("kind: action, uses: 1 per day, rules: [{heal: 15}]"), "{do: x, where: self."},
		"a ruinous attack":           {homebrew("kind: attack, cost: {health: 3}, rules: [{modify: {damage: 1}}]"), "{spend: x, if: false}"},
		"a ward for big blows":       {homebrew("uses: 1 per day, rules: [{when: before-damaged, reduce: 20}]").Creature("b", "weapon: {damage: d20}"), "{spend: x, if: damage.amount"},
		"the deadly before the weak": {D20(standard, "hp: 8, weapon: {damage: 1}").Creature("c", "hp: 9, weapon: {damage: d12}").Side("blue", "b, c"), "{do: attack, target: "},
		"a better weapon":            {D20("spare_weapons: [great-axe], "+standard, ""), "{do: attack, weapon: great-axe}"},
		"a bow is kept at bay":       {duel("weapon: longbow", "abilities: [slow]"), "{do: retreat"},
		"a boon is held":             {duel("abilities: [sneaky-attack: {bonus: 15}]", "attributes: {sta: 4}, armour: plate-mail"), "{spend: boon, for: sneaky-attack}"},
		"it reloads":                 {duel("abilities: [power-attack: {bonus: 15}]", "attributes: {sta: 9}, armour: plate-mail"), "{do: reload"},
		"it puts out flames":         {duel("attributes: {sta: 6, will: 6, int: 6}, abilities: [alight]", "attributes: {sta: 5}").Ability("alight", "rules: [{when: encounter-start, apply: {status: on-fire, to: self}}]"), "{do: put-out-flames"},
		"it borrows a far cast":      {duel("weapon: none, lores: [fire], attributes: {int: 9}, abilities: [spell-attack-versatility]", "weapon: longbow, abilities: [flying-ability, hover]"), "{do: "},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := scriptOf(t, c.Scene, "a"); !strings.Contains(got, c.want) || c.want == "" && got != "" {
				t.Errorf("its script is %q, want %q", got, c.want)
			}
		})
	}
}

func TestStandardSparesItsFriends(t *testing.T) {
	scene := D10("weapon: none, lores: [fire], attributes: {will: 5}, abilities: [line-attack], "+standard, "weapon: longbow").Creature("c", Idle).
		Side("red", "{creature: a, at: [0, 0]}, {creature: c, at: [5, 0]}").Side("blue", "{creature: b, at: [20, 0]}")
	Check(t, "the line is not cast through an ally", scene, "-", "a declares: none; a moves")
}

func TestHintsAreObeyed(t *testing.T) {
	hinted := func(text string) Scene { return D20("abilities: [x], "+standard, "").Ability("x", text) }
	Check(t, "an action, however bad", hinted("kind: action, hint: round == 2, rules: [{damage: {to: self, amount: 5}}]"), "2, 2, -, 2, 2", "round 2 > a uses x; a takes: 5")
	Check(t, "an attack ability", hinted("kind: attack, params: {from: 2}, hint: round >= from, rules: [{modify: {damage: 2}}]"), "13 1, 2, 13 1", "b takes: 1, 3")
	Check(t, "a reaction", hinted("hint: damage.amount > 3, rules: [{when: before-damaged, reduce: 1}]"), "2, 13 3, 2, 13 4", "a takes: 3, 3")
	Check(t, "it picks the target", hinted("kind: action, hint: target.hp > 20, rules: [{damage: 1}]").Creature("c", "hp: 21").Side("blue", "b, c"), "-", "c takes: 1")
	rider := hinted("kind: attack, hint: false, rules: [{modify: {damage: 2}}]")
	Check(t, "never", rider, "13 1", "b takes: 1")
	Check(t, "aggressive takes no hint", rider.Creature("a", "abilities: [x]"), "13 1", "b takes: 3")
	Check(t, "a script's own word comes first", rider.Creature("a", "abilities: [x], "+scripted).Script("s", "{spend: x, if: true}, standard"), "13 1", "b takes: 3")
	hinted("kind: action, hint: attack.hit, rules: [{heal: 1}]").Refused(t, "no attack here")
	hinted("kind: action, hint: d6 > 3, rules: [{heal: 1}]").Refused(t, "dice cannot be rolled")
}

func TestOnlyWhatMattersChangesAPlan(t *testing.T) {
	for _, c := range []struct {
		system    func(a, b string) Scene
		abilities string
	}{{D20, "second-wind: {amount: 12}, reckless-swing"}, {D10, "heal II, scorching-breath: {amount: 3}"}, {Domain, "fire-breath: {amount: 2}, overreach"}} {
		block := func(more string) string { return "abilities: [" + more + c.abilities + "], " + standard }
		twins := c.system(block(""), block("")).With("first:").Ability("x", "kind: action, only_if: round > 500, rules: [{damage: 1}]")
		want := scriptOf(t, twins, "a")
		burdened := twins.Creature("a", block("x, "))
		for who, got := range map[string]string{"its twin": scriptOf(t, twins, "b"), "with an ability that it cannot use, it": scriptOf(t, burdened, "a"),
			"its twin then": scriptOf(t, burdened, "b")} {
			if got != want || want == "" {
				t.Errorf("a plays %q, but %s plays %q", want, who, got)
			}
		}
	}
}

// TestEveryStrategyKeepsThePromises plays each built-in strategy with a whole party of each system: it does not
// allocate, and a replay, which takes no short cut, gives the same record.
func TestEveryStrategyKeepsThePromises(t *testing.T) {
	for system, sides := range map[string][2][]string{
		"d10":    {{"rogue", "wizard", "priest"}, {"ogre"}},
		"d20":    {{"wizard", "priest"}, {"orc", "goblin"}},
		"domain": {{"orator", "priest"}, {"troll"}},
	} {
		for _, strategy := range []string{"standard", "lookahead 50", "defensive", "skirmisher", "support", "random"} {
			t.Run(system+" "+strategy, func(t *testing.T) {
				scene := Text("system: "+system+"\n").Side("red", strings.Join(sides[0], ", ")).Side("blue", strings.Join(sides[1], ", "))
				for _, name := range sides[0] {
					scene = scene.Set(fmt.Sprintf("creatures.%s.strategy=%s", name, strategy))
				}
				scenario := scene.Load(t)
				if len(scenario.Warnings) > 0 {
					t.Error(scenario.Warnings)
				}
				quick, index := rules.NewEncounter(scenario.Fight), uint64(0)
				if allocations := testing.AllocsPerRun(1, func() {
					for range 50 {
						index++
						quick.Play(1, index)
					}
				}); allocations > 0 {
					t.Errorf("%v allocations", allocations)
				}
				told := rules.NewEncounter(scenario.Fight)
				for index := range uint64(10) {
					if told.Log = (&rules.Log{}); !slices.Equal(told.Play(1, index), quick.Play(1, index)) {
						t.Fatalf("encounter %d goes differently in a replay", index)
					}
				}
			})
		}
	}
}
