package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// dayOf is a d10 day with no dice in its fights: the foes do their harm as an encounter starts, and the hero, whose
// health is 10, fells them as its first turn starts. Its Craft is too low for first aid ever to work.
func dayOf(steps string) rulestest.Scene {
	return rulestest.Text(`
system: d10
first: party
party: [hero]
day: [` + steps + `]
abilities:
  smite: {rules: [{when: turn-start, damage: {to: enemies, amount: 99}}]}
  sting: {params: {amount: 3}, rules: [{when: encounter-start, damage: {to: enemies, amount: amount}}]}
  gamble: {rules: [{when: encounter-start, if: d4 == 1, damage: {to: enemies, amount: 99}}]}
  own: {about: Each test gives it rules.}
  theirs: {about: Each test gives it rules.}
strategies: {idle: [pass]}
creatures:
  dummy: {strategy: idle, weapon: club}
  hero: {extends: dummy, attributes: {sta: 6, int: -9, dex: -9}, abilities: [smite, own]}
  squire: {extends: dummy, attributes: {int: -9, dex: -9}}
  wasp: {extends: dummy, abilities: [sting]}
  gambler: {extends: dummy, abilities: [gamble]}
  witch: {extends: dummy, abilities: [theirs]}
`)
}

const (
	wasp    = "{foes: [wasp]}"
	dummy   = "{foes: [dummy]}"
	witch   = "{foes: [witch]}"
	gambler = "{foes: [gambler]}"
)

func steps(all ...string) rulestest.Scene { return dayOf(strings.Join(all, ", ")) }

// course is the mean of "MEMBER RESOURCE" after each step that the party survives.
func course(result *sim.Result, what string) (means []float64) {
	for _, step := range result.Day.Steps {
		for _, left := range step.Left {
			if left.Member+" "+left.Name == what {
				means = append(means, float64(left.Mean.Value))
			}
		}
	}
	return means
}

func TestWhatCarriesThroughADay(t *testing.T) {
	const short, long = "short-rest", "long-rest"
	own := func(text string) string { return "abilities.own={" + text + "}" }
	curse := func(until string) string {
		return "abilities.theirs.rules=[{when: encounter-start, apply: {to: enemies, until: " + until + ", modify: {stamina: -2}}}]"
	}
	cure := "kind: action, rules: [{heal: {to: target, amount: 2}}]"
	ward := "rules: [{when: before-damaged, reduce: 1}]"
	pair := "party=[hero, squire]"
	for _, row := range []struct {
		name  string
		scene rulestest.Scene
		what  string
		want  []float64
	}{
		{"wounds add up until the hero falls", steps(wasp, wasp, wasp, wasp), "hero health", []float64{7, 4, 1}},
		{"a day's fighting heals half a point", steps(wasp, long, dummy, long, dummy, long), "hero health", []float64{7, 7, 7, 8, 8, 8}},
		{"a day of rest heals one", steps(wasp, long, long, long, short), "hero health", []float64{7, 7, 8, 9, 9}},
		{"a daily use", steps(wasp, short, wasp, long, wasp).Set(own("uses: 1 per day, " + ward)), "hero health", []float64{8, 8, 5, 5, 3}},
		{"its count", steps(wasp, short, wasp, long).Set(own("uses: 3 per day, " + ward)), "hero own", []float64{2, 2, 1, 3}},
		{"a use for each encounter", steps(wasp, wasp).Set(own("uses: 1 per encounter, " + ward)), "hero health", []float64{8, 6}},
		{"a scene that adds counters", steps(wasp, "{foes: [wasp], scene: [theirs]}", wasp).
			Set(own("uses: 2 per day, "+ward), "abilities.theirs={uses: 1 per day, rules: [{when: turn-end, gain: boon}]}"), "hero health", []float64{8, 6, 3}},
		{"a curse for the encounter", steps(witch, dummy).Set(curse("end-of-encounter")), "hero health", []float64{10, 10}},
		{"until a short rest", steps(witch, dummy, dummy, short).Set(curse("short-rest")), "hero health", []float64{8, 8, 8, 10}},
		{"until a long rest", steps(witch, short, wasp, long).Set(curse("long-rest")), "hero health", []float64{8, 8, 5, 7}},
		{"until removed", steps(witch, long, dummy, long).Set(curse("removed")), "hero health", []float64{8, 8, 8, 8}},
		{"a drawback that follows a status", steps(dummy, dummy, short).Set(own("uses: 1 per day, rules: [{when: encounter-start, apply: {to: self, for: 5 rounds, "+
			"rules: [{when: expires, apply: {to: self, status: weary, until: short-rest}}]}}]"), "statuses.weary={modify: {stamina: -1}}"), "hero health", []float64{9, 9, 10}},
		{"a counter for the day", steps(dummy, dummy, short, long).Set(own("counters: {fury: {lasts: day}}, rules: [{when: encounter-start, gain: fury}]")),
			"hero fury", []float64{1, 2, 2, 0}},
		// The counter notes the Strength that is missing as each encounter starts.
		{"overexert piles up until a long rest", steps(dummy, short, dummy, dummy, long, dummy).Set("creatures.hero.abilities=[overexert, own]", "creatures.hero.strategy=aggressive",
			own("counters: {lost: {lasts: day}}, rules: [{when: encounter-start, reset: lost, gain: {lost: -self.strength}}, {when: after-attack, damage: {to: enemies, amount: 99}}]")),
			"hero lost", []float64{0, 0, 1, 2, 0, 0}},
		{"one that a foe brings", steps(witch, dummy, witch).Set("abilities.theirs={counters: {dread: {lasts: day}}, rules: [{when: encounter-start, gain: {dread: 2, to: enemies}}]}"),
			"hero dread", []float64{2, 2, 4}},
		{"healing waits for a rest, and stops when spent", steps(wasp, wasp, short, short).Set(own("uses: 2 per day, " + cure)), "hero health", []float64{7, 4, 8, 8}},
		{"or when nobody is hurt", steps(wasp, short).Set(own("uses: 5 per day, " + cure)), "hero own", []float64{5, 3}},
		{"and can be saved", steps(wasp, short).Set(own("uses: 5 per day, "+cure), "day.1.healing=false"), "hero health", []float64{7, 7}},
		{"what is left is used before sleep", steps(wasp, long).Set(own("uses: 1 per day, " + cure)), "hero own", []float64{1, 1}},
		{"a rest counts as an encounter for uses", steps(wasp, wasp, short, short).Set(own("uses: 1 per encounter, " + cure)), "hero health", []float64{7, 4, 6, 8}},
		{"the worst hurt is healed first", steps(wasp, short).Set(pair, own("uses: 1 per day, "+cure)), "squire health", []float64{1, 3}},
		{"the fallen stay out", steps(wasp, wasp, wasp).Set(pair), "squire wounds", []float64{3, 6, 6}},
		{"until they are healed", steps(wasp, wasp, short, dummy).Set(pair, own("uses: 2 per day, "+cure)), "squire health", []float64{1, 0, 2, 2}},
		{"the dead stay dead", steps(wasp, long, dummy).Set(pair, own(cure), "creatures.hero.attributes.sta=20", "abilities.sting.params.amount=10"),
			"squire wounds", []float64{10, 10, 10}},
		{"regeneration I has six points an hour", steps(wasp, wasp, wasp, short).Set("creatures.hero.abilities=[smite, regenerate]"), "hero health", []float64{7, 4, 1, 7}},
		{"XP is 8 a level and 4, split", steps(dummy, "{foes: [witch, dummy x2]}").Set(pair, "creatures.witch.level=3"), "hero XP earned", []float64{6, 32}},
		{"a point for five encounters", steps(dummy, dummy, dummy, dummy, dummy).Set("house_rules.ip_as_xp=true"), "hero improvement points earned", []float64{0, 0, 0, 0, 1}},
		// A dummy is worth 12 XP. Level 2 takes 30, and level 3 takes 80.
		{"XP makes levels", steps(dummy, dummy, dummy, "{foes: [dummy x4]}"), "hero levels gained", []float64{0, 0, 1, 2}},
		{"from the XP that it has", steps(dummy, dummy).Set("creatures.hero.xp=60"), "hero levels gained", []float64{0, 1}},
		{"or from its level", steps("{foes: [dummy x4]}", dummy).Set("creatures.hero.level=2"), "hero levels gained", []float64{0, 1}},
		{"or points do", steps(dummy, dummy, dummy, dummy, dummy).Set("house_rules.ip_as_xp=true", "creatures.hero.xp=2"), "hero levels gained", []float64{0, 0, 0, 0, 1}},
		{"first aid by Dexterity", steps(wasp, short).Set("creatures.hero.attributes.dex=7"), "hero health", []float64{7, 10}},
		{"sure first aid", steps(wasp, short).Set("creatures.hero.attributes.int=7"), "hero health", []float64{7, 10}},
		// Two wounds become bruises, and the third bruise is a wound again.
		{"with bruises", steps(wasp, short, short).Set("creatures.hero.attributes.int=7", "house_rules.bruises=true"), "hero health", []float64{7, 9, 9}},
		{"a march that cannot fail", steps("{march: 14}", dummy).Set("creatures.hero.attributes.sta=10"), "hero extra miles", []float64{14, 14}},
	} {
		if got := course(play(t, row.scene, 20), row.what); !slices.Equal(got, row.want) {
			t.Errorf("%s: %s is %v, want %v", row.name, row.what, got, row.want)
		}
	}
}

func TestDiceBetweenEncounters(t *testing.T) {
	const n = 20_000
	near := func(what string, got []float64, want ...float64) {
		t.Helper()
		for i := range want {
			rulestest.Near(t, fmt.Sprint(what, " after step ", i+1), got[i], want[i], sigmas*1.2/math.Sqrt(n))
		}
	}
	// Craft 0 reaches DC 8 on 3 faces in 10. A wound has one try a day, and a long rest gives it before the day ends.
	aided := steps(wasp, "short-rest", "short-rest", "long-rest", "short-rest").Set("creatures.hero.attributes.int=0")
	near("wounds", course(play(t, aided, n), "hero wounds"), 3, 3*0.7, 3*0.7, 3*0.7, 3*0.7*0.7)

	// With Endurance +2, faces 1-4 hurt, 5-8 are too slow for 20 miles, and 9-10 will do; there are four rolls.
	marched := steps("{march: 20}", dummy).Set("creatures.hero.attributes.sta=2")
	hurt := 0.4 * (1 + 0.4 + 0.4*0.4 + 0.4*0.4*0.4)
	near("wounds", course(play(t, marched, n), "hero wounds"), hurt, hurt)
}

func TestEncountersOfADayHaveTheirOwnDice(t *testing.T) {
	const n = 20_000
	r := play(t, steps(slices.Repeat([]string{gambler}, rules.MaxDayEncounters)...), n)
	for i, step := range r.Day.Steps[:12] {
		nearRate(t, step.Name+" survived", step.SurvivalRate, math.Pow(0.75, float64(i+1)), n)
		nearRate(t, step.Name+" ends the day", r.Sides[i+1].WinRate, math.Pow(0.75, float64(i))/4, n)
	}
	nearRate(t, "the second, if reached", *r.Day.Steps[1].WinRate, 0.75, n*3/4)
	if r.Day.SurvivalRate != r.Sides[0].WinRate {
		t.Error("the party's win rate is not its survival")
	}
	with, without := play(t, steps(gambler, "short-rest", gambler), n), play(t, steps(gambler, gambler), n)
	if with.Day.SurvivalRate != without.Day.SurvivalRate {
		t.Error("a rest that changes nothing has moved the dice")
	}
}

func bundled(t *testing.T, name string, changes ...string) *scenarios.Scenario {
	t.Helper()
	scenario, err := scenarios.Load(name, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func TestADayOfOneEncounterPlaysAsThatEncounter(t *testing.T) {
	const party, foes = "[fighter, rogue, wizard, priest]", "[ogre x2, troll]"
	day := play(t, rulestest.Text("{system: d10, party: "+party+", day: [{foes: "+foes+"}]}").Set(unrehearsed), 500)
	alone := play(t, rulestest.Text("{system: d10, sides: {party: "+party+", foes: "+foes+"}}").Set(unrehearsed), 500)
	if day.Sides[0] != alone.Sides[0] || asJSON(t, day.Rounds) != asJSON(t, alone.Rounds) {
		t.Errorf("the day has %v, and the encounter %v", day.Sides[0], alone.Sides[0])
	}
	for i, c := range alone.Combatants {
		if asJSON(t, day.Combatants[i].DamageDealt) != asJSON(t, c.DamageDealt) || asJSON(t, day.Combatants[i].Abilities) != asJSON(t, c.Abilities) {
			t.Errorf("%s fares differently", c.Name)
		}
	}
}

func TestBundledDaysKeepThePromisesOfEncounters(t *testing.T) {
	for _, name := range scenarios.Examples() {
		if !strings.HasSuffix(name, "-day") {
			continue
		}
		scenario := bundled(t, name, unrehearsed)
		if asJSON(t, run(t, scenario, sim.Options{Encounters: 500, Workers: 1})) != asJSON(t, run(t, scenario, sim.Options{Encounters: 500, Workers: 5})) {
			t.Errorf("%s depends on the number of workers", name)
		}
		table, index := scenario.NewTable(), uint64(0)
		if allocations := testing.AllocsPerRun(1, func() {
			for range 300 {
				index++
				table.Play(1, index)
			}
		}); allocations != 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
		for index := range uint64(40) {
			if !slices.Equal(table.Play(1, index), rules.NewJourney(scenario.Day, true).Play(1, index)) {
				t.Fatalf("%s: day %d is told differently at a fresh table", name, index)
			}
		}
	}
}

func TestTotalsAndEndingsOfADay(t *testing.T) {
	r := play(t, steps(wasp, wasp, wasp, wasp, "long-rest", wasp), 10)
	hero, unmet := r.Combatants[0], r.Combatants[5]
	if hero.DamageTaken.Mean.Value != 12 || hero.DamageDealt.Mean.Value != 3*99 || hero.HealthLeft.Mean.Value != 0 || r.Rounds.Mean.Value != 4 {
		t.Errorf("the hero has %+v in %v rounds", hero, r.Rounds.Mean)
	}
	if r.Sides[4].Name != "encounter 4" || r.Sides[4].WinRate.Value != 1 || unmet.HealthLeft.Mean.Value != 4 || r.Day.Steps[5].WinRate != nil {
		t.Errorf("the day ends with %v", r.Sides)
	}
	stalled := play(t, steps(dummy, wasp).Set("creatures.hero.abilities=[]", "max_rounds=3"), 10)
	if stalled.RoundLimitRate.Value != 1 || stalled.Day.SurvivalRate.Value != 0 || !warns(stalled, "10 of 10 days") {
		t.Errorf("a stalemate gives %+v", stalled.Day)
	}
}

func TestSettingsReachIntoADay(t *testing.T) {
	day := steps(wasp, "short-rest", "{name: old nest, foes: [wasp]}").Set("creatures.hero.attributes.sta=26")
	for change, want := range map[string][]float64{
		"day.0.foes.wasp.count=2":           {24, 24, 21},
		"day.encounter-1.foes=[dummy]":      {30, 30, 27},
		"day.old-nest.foes.wasp.count=3":    {27, 27, 18},
		"day.1=" + wasp:                     {27, 24, 21},
		"day.short-rest.rest=long":          {27, 27, 24},
		"party.squire.count=2":              {27, 27, 24},
		"creatures.wasp.abilities=[theirs]": {30, 30, 30},
	} {
		if got := course(play(t, day.Set(change), 1), "hero health"); !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", change, got, want)
		}
	}
	if members := play(t, day.Set("party.hero.count=3"), 1).Day.Members; members != 3 {
		t.Errorf("the party has %d", members)
	}
}

func TestMistakesInADay(t *testing.T) {
	for text, phrase := range map[string]string{
		"":                              "needs an encounter",
		"short-rest":                    "needs an encounter",
		wasp + ", shrot-rest":           `did you mean "short-rest"`,
		"wasp":                          "write a step of a day",
		"{name: x}":                     "write a step of a day",
		"{foe: [wasp]}":                 `did you mean "foes"`,
		"{foes: []}":                    "nobody in it",
		"{foes: [wsap]}":                `did you mean "wasp"`,
		"{foes: [wasp], rest: long}":    "takes no `rest`",
		"{foes: [wasp], first: them}":   "unknown side",
		"{foes: [wasp], name: party}":   "cannot name this step",
		wasp + ", {rest: medium}":       "unknown length of rest",
		wasp + ", {rest: }":             "how long",
		wasp + ", {march: 9}":           "7, 14 or 20",
		strings.Repeat(wasp+", ", 33):   "32 encounters",
		"{foes: [wasp x64]}":            "more than 64 combatants",
		"{foes: [wasp], distance: 7}":   "multiple of 5",
		"{foes: [wasp], terrain: [{}]}": "write terrain",
	} {
		dayOf(text).Refused(t, phrase)
	}
	dayOf(wasp).Set("sides={a: [hero], b: [wasp]}").Refused(t, "either `sides`")
	dayOf(wasp).Set("day.lair.foes.wasp.count=2").Refused(t, `has no "lair"`)
	rulestest.Text("{system: d10, party: [fighter]}").Refused(t, "needs a `day`")
	rulestest.Text("{system: d10, day: [{foes: [ogre]}]}").Refused(t, "needs a `party`")
	rulestest.Text("{system: domain, party: [warrior], day: [{foes: [ogre]}, {march: 7}]}").Refused(t, "no rules for a march")
}

// An encounter in which nothing happens must leave the party as it was, whatever each system keeps and however.
func TestAnEmptyEncounterChangesNothing(t *testing.T) {
	for _, name := range []string{"d10-day", "d20-day", "domain-day"} {
		text, _ := scenarios.Example(name)
		const quit = "abilities: {quit: {rules: [{when: encounter-start, damage: {to: self, amount: 999}}]}}\n"

		throughItsSteps, _, _ := strings.Cut(string(text.Main.Data), "\nexpect:")
		scene := rulestest.Text(throughItsSteps + "\n  - {foes: [quitter]}\n  - {foes: [quitter]}\n" + quit +
			"creatures: {quitter: {extends: ogre, abilities: [quit]}}")
		day := play(t, scene.Set(unrehearsed), 200).Day
		before, after := day.Steps[len(day.Steps)-3], day.Steps[len(day.Steps)-1]
		for i, left := range after.Left {
			if left != before.Left[i] && left.Name != "XP earned" && left.Name != "levels gained" {
				t.Errorf("%s: %v has become %v", name, before.Left[i], left)
			}
		}
	}
}
