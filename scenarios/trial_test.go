package scenarios

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
)

func tried(system, blocks string, attempt Attempt) (*rules.Odds, error) {
	attempt.Creature = "a"
	trial, err := (&Source{Main: Text{"test", fmt.Appendf(nil, "system: %s\ncreatures: {%s}", system, blocks)}}).Trial(attempt)
	if err != nil {
		return nil, err
	}
	return trial.Odds()
}

// figure is the chance of success, or the mean of a measure.
func figure(odds *rules.Odds, name string) (mean float64) {
	if name == "" {
		return odds.Success
	}
	for _, m := range odds.Measures {
		for amount, chance := range m.Chances {
			mean += float64(amount*rules.Count(m.Name == name)) * chance
		}
	}
	return mean
}

type oddsCase struct {
	blocks  string
	attempt Attempt
	measure string
	want    float64
}

func checkOdds(t *testing.T, system string, cases []oddsCase) {
	t.Helper()
	for _, test := range cases {
		odds, err := tried(system, test.blocks, test.attempt)
		if err != nil {
			t.Errorf("%s, %+v: %v", test.blocks, test.attempt, err)
		} else if got := figure(odds, test.measure); math.Abs(got-test.want) > 1e-9 {
			t.Errorf("%s, %+v: %q is %v, want %v", test.blocks, test.attempt, test.measure, got, test.want)
		}
	}
}

func task(name string, params ...string) Attempt { return Attempt{Task: name, Params: params} }

func TestOddsOfD10Skills(t *testing.T) {
	const sage = "a: {attributes: {int: 2}, proficient: [knowledge], abilities: [specialise: {skill: law}, scholar]}"
	checkOdds(t, "d10", []oddsCase{
		{"a: {}", task("stealth"), "", .5},
		{"a: {attributes: {str: 2}}", Attempt{Task: "strength", Difficulty: new(9), Bonus: -1}, "", .3},
		{"a: {}", Attempt{Task: "stealth", Statuses: []string{"dazed"}}, "", .3},
		// Totals of 7 to 16 against 6: four at level 1, five at level 2 and one at level 3.
		{"a: {attributes: {agi: 4}, proficient: [stealth]}", task("stealth"), "level of success", 1.7},
		{"a: {abilities: [improved-sneak]}", task("stealth"), "", .6},
		{"a: {abilities: [acrobatics]}", task("mobility"), "", .5},
		{"a: {abilities: [acrobatics]}", Attempt{Task: "mobility", Tags: []string{"acrobatics"}}, "", 1 - .5*.5},
		{"a: {abilities: [trap-sense]}", task("search"), "", .3},
		{"a: {abilities: [trap-sense]}", Attempt{Task: "search", Tags: []string{"traps"}}, "", .5},
		{"a: {abilities: [luck]}", task("stealth"), "", .5 + .5*.7},
		{"a: {abilities: [luck]}", task("stealth"), "uses of luck", .5},
		{"a: {proficient: [stealth], abilities: [specialise: {skill: stealth}]}", task("stealth"), "", .8},
		{sage, Attempt{Task: "law", Difficulty: new(12)}, "", .5},
		{sage, Attempt{Task: "history", Difficulty: new(12)}, "", .5},
		{sage, Attempt{Task: "physics", Difficulty: new(12)}, "", .3},
		// Outside a fight, nobody is surprised.
		{"a: {}, b: {attributes: {agi: 1}}", Attempt{Task: "manipulation", Opponent: "b", Using: "defence"}, "", .4},
		{"a: {}, b: {attributes: {cha: 2}}", Attempt{Task: "personality", Opponent: "b"}, "", .3},
		{"a: {}, b: {abilities: [unholy-aura]}", Attempt{Task: "mental-resistance", Opponent: "b", Using: "will-power"}, "", .4},
	})
	checkOdds(t, "d10\nscene: [darkness]\nsides: {red: [a], blue: [a]}", []oddsCase{{"a: {}", task("manipulation"), "", .3}})
}

func TestOddsOfD10Tasks(t *testing.T) {
	const thief, watcher = "a: {attributes: {dex: 2}, proficient: [manipulation]}", "a: {attributes: {agi: 2}, proficient: [stealth]}, b: {attributes: {will: 1}}"
	checkOdds(t, "d10", []oddsCase{
		{thief, task("pick-lock"), "", .3},
		{thief, Attempt{Task: "pick-lock", Difficulty: new(8)}, "", .7},
		{thief, task("pick-lock", "masterwork=true"), "", .4},
		{"a: {attributes: {dex: 2}}", task("pick-lock", "masterwork=true"), "", .1},
		{"a: {}", task("search", "difficulty=6", "squares=3"), "", .1},
		{watcher, Attempt{Task: "hide", Opponent: "b"}, "", .8},
		{watcher, Attempt{Task: "hide", Opponent: "b", Params: []string{"watched=true"}}, "", .3},
		{"a: {attributes: {agi: 2}}", task("jump"), "feet-jumped", 7.5},
		{"a: {attributes: {agi: 2}}", task("jump", "feet=10"), "", .3},
		{"a: {armour: chain-mail}", task("swim"), "", .5},
		{"a: {}", task("swim", "difficulty=4"), "", .7},
		{"a: {armour: plate-mail, attributes: {str: 2}}", task("swim"), "", 0},
		{"a: {attributes: {agi: 1}}", task("control-a-mount"), "", .4},
		{"a: {attributes: {cha: -1}}", task("handle-animal"), "", .4},
		{"a: {attributes: {int: 2}}", task("speak-a-language"), "", 0},
		{"a: {proficient: [speak-foreign-language]}", task("speak-a-language"), "", .9},
		{"a: {languages: [elvish, orcish]}", task("speak-a-language", "language=orcish", "difficulty=6"), "", .7},
		{"a: {languages: [elvish], proficient: [speak-foreign-language]}", task("speak-a-language", "difficulty=6"), "", .7},
		{"a: {languages: [elvish]}, b: {tags: [orcish]}", task("speak-a-language", "language=orcish"), "", 0},
		{thief, task("make-money", "skill=manipulation"), "coins-earned", .5},
		{thief, task("make-money"), "", 0},
		{"a: {attributes: {str: -3}}", task("lift"), "pounds-lifted", 20},
		{"a: {attributes: {str: 4}}", task("lift"), "pounds-lifted", 440},
		{"a: {}", task("keep-running"), "minutes-run", 1},
		{"a: {attributes: {sta: 1}, proficient: [endurance]}", task("keep-running"), "minutes-run", 6},
		{"a: {attributes: {sta: 2}}", task("hold-breath", "round-under-water=2"), "", 1},
		{"a: {attributes: {sta: 2}}", task("hold-breath", "round-under-water=5"), "", .5},
		{"a: {attributes: {sta: 2}}", task("travel-on-foot"), "extra-miles", .2*7 + .2*14 + .2*20},
		{"a: {attributes: {sta: 2}}", task("travel-on-foot"), "damage taken", .4},
		// Faces 7 and 8 fall short of 14 miles and are rolled again; the 7 brings a boon to that roll.
		{"a: {}", task("travel-on-foot", "rerolls=1", "aim=14"), "damage taken", .6 + .1*.4 + .1*.6},
		{"a: {}", task("travel-on-foot", "rerolls=1", "aim=14"), "extra-miles", .2*14 + .1*(.6*7+.2*14+.2*20) + .1*(.8*7+.2*14)},
	})
}

func TestOddsInD20(t *testing.T) {
	checkOdds(t, "d20", []oddsCase{
		// The book's two examples.
		{"a: {hp: 5, skills: {strength: 2}}", task("strength"), "", .5},
		{"a: {hp: 5, skills: {strength: -3}}", task("strength"), "", .25},
		{"a: {hp: 5}", Attempt{Task: "toughness", Difficulty: new(40)}, "", .05},
		{"a: {hp: 5, pc: true, luck: 1}", task("knowledge"), "", 1 - .6*.6},
		{"a: {hp: 5, skills: {agility: 4}, class_skills: {juggling: {score: 1, replaces: agility}}}", task("juggling"), "", .45},
		{"a: {hp: 5}", task("knowledge"), "fumbles", .05},
		// A reroll that fails is a critical fail.
		{"a: {hp: 5, pc: true, luck: 1}", task("knowledge"), "fumbles", .6 * .6},
		{"a: {hp: 5, tags: [animal]}", task("knowledge"), "", 0},
		{"a: {hp: 5}, b: {hp: 5, skills: {presence: 3}}", Attempt{Task: "agility", Opponent: "b", Using: "presence"}, "", .25},
	})
}

func TestOddsInDomain(t *testing.T) {
	const attributes = "attributes: {body: 4, mind: 3, will: 3}"
	checkOdds(t, "domain", []oddsCase{
		{"a: {" + attributes + "}", Attempt{Task: "body", Difficulty: new(5)}, "", .5},
		{"a: {" + attributes + "}", Attempt{Task: "mind", Difficulty: new(7)}, "", 0},
		// Totals of 4 and 8: only the first is below half of 9.
		{"a: {" + attributes + "}", Attempt{Task: "body", Difficulty: new(9)}, "fumbles", .5},
		// A d6 times 4 reaches 13 on three faces; times 5, on four.
		{"a: {" + attributes + ", skills: {climb: {level: 3, domain: physical}}}", Attempt{Task: "climb", Difficulty: new(13)}, "", .5},
		{"a: {" + attributes + ", skills: {climb: {level: 3, domain: physical}}, strengths: {nimble: [climb]}}", Attempt{Task: "climb", Difficulty: new(13)}, "", 4. / 6},
		// Level 2 times a Mind of 3 is a challenge of 6, which a d2 times 4 reaches on a 2.
		{"a: {" + attributes + "}, b: {" + attributes + ", skills: {watch: {level: 2, domain: magical}}}", Attempt{Task: "body", Opponent: "b", Using: "watch"}, "", .5},
	})
}

func TestMistakenAttempts(t *testing.T) {
	for want, attempt := range map[string]Attempt{
		`did you mean "pick-lock"`:  task("pick-lok"),
		`did you mean "watched"`:    {Task: "hide", Opponent: "a", Params: []string{"wached=true"}},
		`did you mean "traps"`:      {Task: "search", Tags: []string{"trap"}},
		`did you mean "dazed"`:      {Task: "search", Statuses: []string{"dazd"}},
		`did you mean "perception"`: {Task: "stealth", Opponent: "a", Using: "percepton"},
		`unknown creature "b"`:      {Task: "stealth", Opponent: "b"},
		"name a creature with":      task("hide"),
		"takes no --against":        {Task: "swim", Opponent: "a"},
		"takes no --using":          {Task: "hide", Opponent: "a", Using: "will"},
		"needs --against":           {Task: "stealth", Using: "will"},
		"only a task has":           task("stealth", "watched=true"),
		"NAME=VALUE":                task("jump", "feet"),
		`parameter "difficulty"`:    {Task: "lift", Difficulty: new(3)},
		"--bonus":                   {Task: "stealth", Bonus: math.MaxInt},
	} {
		if _, err := tried("d10", "a: {}", attempt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %s", attempt, err, want)
		}
	}
}

// Whatever a built-in creature has, the chances of each measure add up to 1.
func TestEveryCreatureCanBeTried(t *testing.T) {
	skills := map[string]string{"d10": "perception", "d20": "presence", "domain": "mind"}
	for _, entry := range Catalogue() {
		if entry.Kind != Creatures {
			continue
		}
		text, _ := Bestiary(entry.System)
		trial, err := text.Trial(Attempt{Creature: entry.Name, Task: skills[entry.System], Opponent: entry.Name})
		if err != nil {
			t.Fatal(err)
		}
		odds, err := trial.Odds()
		if err != nil || len(odds.Measures) == 0 {
			t.Fatalf("%s: got %+v and %v", entry.Name, odds, err)
		}
		for _, m := range odds.Measures {
			total := 0.0
			for _, chance := range m.Chances {
				total += chance
			}
			if math.Abs(total-1) > 1e-9 {
				t.Errorf("%s: the chances of %s add up to %v", entry.Name, m.Name, total)
			}
		}
	}
}
