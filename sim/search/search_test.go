package search_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/search"
)

func text(yaml string) *scenarios.Source {
	return &scenarios.Source{Main: scenarios.Text{Name: "test.yaml", Data: []byte(yaml)}}
}

func find(t *testing.T, request search.Request, options sim.Options) *search.Result {
	t.Helper()
	result, err := search.Run(t.Context(), request, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// pasted is the change that puts a build in the place of its creature.
func pasted(r *search.Result, b search.Build) string {
	var keys []string
	for _, line := range strings.Split(strings.TrimSpace(b.YAML), "\n")[2:] {
		keys = append(keys, strings.TrimSpace(line))
	}
	return fmt.Sprintf("creatures.%s={%s}", r.Creature, strings.Join(keys, ", "))
}

// illegal asks what validate asks.
func illegal(t *testing.T, file *scenarios.Source, change string) bool {
	t.Helper()
	builds, err := file.Builds(change)
	if err != nil {
		t.Fatal(err)
	}
	return builds[0].Unmet != nil
}

const smallD10 = `
system: d10
abilities:
  keen: {ranks: 2, rules: [modify: {attack-roll: rank}]}
  brutal: {rules: [modify: {damage-check: 2}]}
  nimble: {rules: [modify: {defence: 1}]}
  hardy: {rules: [modify: {resistance: 2}]}
creatures:
  hero: {pc: true, attributes: {str: 1, sta: -2, agi: 1}, proficient: [attack-melee, craft], weapon: mace, strategy: aggressive}
  foe: {attributes: {str: 2, sta: -1, agi: 2}, proficient: [attack-melee, defence], weapon: mace, strategy: aggressive}
sides: {red: [hero], blue: [foe]}
`

func Example() {
	request := search.Request{Source: text(smallD10), Vary: []rules.BuildPart{rules.AbilitiesPart}, Abilities: []string{"brutal", "trackless"}}
	result, err := search.Run(context.Background(), request, sim.Options{Seed: 1, Encounters: 5000})
	if err != nil {
		panic(err)
	}
	fmt.Print(result.Builds[0].YAML)
	// Output:
	// creatures:
	//   hero:
	//     pc: true
	//     attributes: {str: 1, sta: -2, agi: 1}
	//     proficient: [attack-melee, craft]
	//     weapon: mace
	//     strategy: aggressive
	//     abilities: [brutal]
}

func TestTheTrueBestOfASmallSpace(t *testing.T) {
	file := text(smallD10)
	var best []string
	var most sim.Number
	legal := 0
	for _, keen := range [][]string{nil, {"keen"}, {"keen II"}} {
		for subset := range 8 {
			abilities := slices.Clone(keen)
			for i, name := range []string{"brutal", "nimble", "hardy"} {
				if subset>>i&1 != 0 {
					abilities = append(abilities, name)
				}
			}
			change := "creatures.hero.abilities=[" + strings.Join(abilities, ", ") + "]"
			if illegal(t, file, change) {
				continue
			}
			scenario, _ := file.Compile(change)
			exact, err := sim.Run(t.Context(), scenario, sim.Options{Solver: sim.Exact{}})
			if err != nil {
				t.Fatal(err)
			}
			if legal++; exact.Sides[0].WinRate.Value > most {
				best, most = abilities, exact.Sides[0].WinRate.Value
			}
		}
	}
	request := search.Request{Source: file, Vary: []rules.BuildPart{rules.AbilitiesPart}, Abilities: []string{"keen", "brutal", "nimble", "hardy"}, Top: 2}
	r := find(t, request, sim.Options{Seed: 1, Encounters: 20_000})
	// Level 1 allows three ranks: 1 + 4 + 7 + 7 builds.
	if found := r.Builds[0]; !r.Exhaustive || r.Tried != legal || legal != 19 || !slices.Equal(found.Abilities, best) || found.WinRate.Low > most || found.WinRate.High < most {
		t.Errorf("of %d builds, %v wins %v; of %d, the search found %+v", legal, best, most, r.Tried, found)
	}

	// The winners are measured on the dice of run.
	scenario, err := file.Compile(pasted(r, r.Builds[1]))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := sim.Run(t.Context(), scenario, sim.Options{Seed: 1, Encounters: 20_000}); again.Sides[0].WinRate != r.Builds[1].WinRate {
		t.Errorf("pasted, the build wins %v, not %v", again.Sides[0].WinRate, r.Builds[1].WinRate)
	}
}

// Neither does anything without the other.
const plantedD20 = `
max_rounds: 6
system: d20
abilities:
  flint: {counters: {spark: {max: 1}}, rules: [{when: turn-start, gain: spark}]}
  tinder: {kind: attack, cost: {spark: 1}, rules: [modify: {damage: 30, attack-roll: 10}]}
creatures:
  hero: {pc: true, hp: 8, psyche: 8, weapon: sword, strategy: aggressive}
  foe: {skills: {strength: 3}, hp: 30, weapon: 4d6, strategy: aggressive}
sides: {red: [hero], blue: [foe]}
`

func TestAPlantedPairIsFoundInTheWholeCatalogue(t *testing.T) {
	r := find(t, search.Request{Source: text(plantedD20), Top: 2}, sim.Options{Seed: 1, Encounters: 1000})
	if r.Exhaustive || !slices.Equal(r.Builds[0].Abilities, []string{"flint", "tinder"}) || !r.Builds[1].Lead.Clear() {
		t.Errorf("%+v", r)
	}
	if i := slices.Index(r.Abilities, search.Frequency{Name: "flint", Homebrew: true, Builds: 1}); i < 0 {
		t.Errorf("the abilities are counted as %v", r.Abilities)
	}
}

func TestWinnersAreLegalWhateverTheWorkers(t *testing.T) {
	for name, request := range map[string]search.Request{
		"d10": {Source: text(smallD10), Vary: []rules.BuildPart{rules.AttributesPart}, Budget: new(9), Gear: []string{"great-axe", "large-shield"}, Builds: 20},
		"domain day": {Source: text("{system: domain, party: [warrior], day: [{foes: [wolf]}, short-rest, {foes: [bandit]}]}"),
			Vary: []rules.BuildPart{rules.AbilitiesPart}, Abilities: []string{"fury", "swift", "thick-hide"}, Without: []string{"swift"}, Keep: []string{"dogged"}},
	} {
		t.Run(name, func(t *testing.T) {
			one := find(t, request, sim.Options{Seed: 3, Encounters: 500, Workers: 1})
			if many := find(t, request, sim.Options{Seed: 3, Encounters: 500, Workers: 4}); !reflect.DeepEqual(one, many) {
				t.Errorf("one worker finds %+v, and four %+v", one, many)
			}
			for _, b := range one.Builds {
				if one.Day {
					if !slices.Contains(b.Abilities, "dogged") || slices.Contains(b.Abilities, "swift") || len(b.Abilities) > 2 {
						t.Errorf("a build has %v", b.Abilities)
					}
					continue
				}
				builds, _ := request.Source.Builds(pasted(one, b))
				points := slices.IndexFunc(builds[0].Ledger, func(e rules.Expense) bool { return e.What == "improvement points" })
				if builds[0].Unmet != nil || builds[0].Ledger[points].Spent > 9 {
					t.Errorf("%s has the ledger %v, and breaks %v", b.YAML, builds[0].Ledger, builds[0].Unmet)
				}
			}
		})
	}
}

// Only Body is attacked or used, so every spare point belongs there, and the opponent must stay as it was.
func TestAgainstItselfAndAnother(t *testing.T) {
	file := text(`{system: domain, sides: {red: [a], blue: [b]}, creatures: {b: {extends: a, attributes: {body: 4}},
  a: {attributes: {body: 2, mind: 2, will: 2}, skills: {punch: {level: 2, domain: physical, use: attack}}}}}`)
	r := find(t, search.Request{Source: file, Vary: []rules.BuildPart{rules.AttributesPart}, Against: []string{"a", "b"}, Top: 1}, sim.Options{Seed: 1, Encounters: 5000})
	best := r.Builds[0]
	if !strings.Contains(best.YAML, "{body: 4, mind: 1, will: 1}") || r.Tried != 20 || best.Against[0].Low < 0.6 || best.Against[1].Low > 0.5 || best.Against[1].High < 0.5 {
		t.Errorf("%+v", r)
	}
}

func TestRefusals(t *testing.T) {
	day, _ := scenarios.Example("d20-day")
	bestiary, _ := scenarios.Bestiary("d10")
	small := text(smallD10)
	for want, request := range map[string]search.Request{
		"takes no --against":     {Source: day, Against: []string{"ogre"}},
		"d20 has no levels":      {Source: day, Level: new(2)},
		"limits nothing":         {Source: text("{system: domain, sides: {a: [wolf], b: [ogre]}}"), Level: new(12)},
		"has no sides":           {Source: bestiary, Creature: "fighter"},
		`did you mean "brutal"`:  {Source: small, Abilities: []string{"brutl"}},
		`did you mean "mace"`:    {Source: small, Gear: []string{"macee"}},
		"raise its level":        {Source: small, Budget: new(21)},
		"nothing to choose":      {Source: small, Vary: []rules.BuildPart{rules.AbilitiesPart}, Abilities: []string{"keen"}, Without: []string{"keen"}},
		"which is restricted":    {Source: small, Vary: []rules.BuildPart{rules.AbilitiesPart}, Abilities: []string{"keen"}, Keep: []string{"undead"}},
		"reports from 1 to 50":   {Source: small, Top: 51},
		"not among the parts to": {Source: small, Vary: []rules.BuildPart{rules.SkillsPart}, Keep: []string{"keen"}},
	} {
		if _, err := search.Run(t.Context(), request, sim.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
}
