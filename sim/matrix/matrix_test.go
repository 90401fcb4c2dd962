package matrix_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/matrix"
)

// Each attacks the attribute in which the next is weak.
const triangle = `
system: domain
creatures:
  rock: {attributes: {body: 9, mind: 9, will: 1}, skills: {punch: {level: 3, domain: physical, use: attack}}}
  scissors: {attributes: {body: 1, mind: 9, will: 9}, skills: {hex: {level: 3, domain: magical, use: attack}}}
  paper: {attributes: {body: 9, mind: 1, will: 9}, skills: {curse: {level: 3, domain: spiritual, use: attack}}}
`

func text(yaml string) *scenarios.Source {
	return &scenarios.Source{Main: scenarios.Text{Name: "test.yaml", Data: []byte(yaml)}}
}

func play(t *testing.T, request matrix.Request, options sim.Options) *matrix.Result {
	t.Helper()
	result, err := matrix.Run(t.Context(), request, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func Example() {
	result, err := matrix.Run(context.Background(), matrix.Request{Source: text(triangle)}, sim.Options{Seed: 1, Encounters: 2000})
	if err != nil {
		panic(err)
	}
	for _, duel := range result.Cycles[0] {
		fmt.Println(duel.Creature, "beats", duel.Opponent)
	}
	// Output:
	// rock beats scissors
	// scissors beats paper
	// paper beats rock
}

func TestASymmetricCycleIsLevel(t *testing.T) {
	for _, c := range play(t, matrix.Request{Source: text(triangle)}, sim.Options{Seed: 1, Encounters: 4000}).Creatures {
		if c.Rating.Clear() || c.NashShare.Low > 1./3 || c.NashShare.High < 1./3 || c.Beats != 1 || c.LosesTo != 1 {
			t.Errorf("%+v", c)
		}
	}
}

func TestDuelsAgreeWithExactRuns(t *testing.T) {
	bestiary := text("{system: d20, creatures: {imp: {hp: 1, weapon: d2}, brute: {hp: 3, weapon: d2}, lancer: {hp: 1, weapon: d4, skills: {strength: 4}}}}")
	request := matrix.Request{Source: bestiary, Changes: []string{"max_rounds=3"}, Creatures: []string{"brute", "lancer", "Imp x2"}}
	result := play(t, request, sim.Options{Seed: 1, Encounters: 20_000})
	for i := range result.Creatures {
		for j := range i {
			duel := result.Between(i, j)
			scenario, err := bestiary.Compile("max_rounds=3", fmt.Sprintf("sides={a: [%s], b: [%s]}", duel.Creature, duel.Opponent))
			if err != nil {
				t.Fatal(err)
			}
			exact, err := sim.Run(t.Context(), scenario, sim.Options{Solver: sim.Exact{}})
			if err != nil {
				t.Fatal(err)
			}
			// One of three 95% intervals misses too often, so they are doubled.
			want := exact.Sides[0].WinRate.Value + exact.DrawRate.Value/2
			if max(want-duel.Score.Value, duel.Score.Value-want) > duel.Score.High-duel.Score.Low {
				t.Errorf("%+v should score %v", duel, want)
			}
		}
	}
}

func TestADayLendsItsCreaturesWhateverTheWorkers(t *testing.T) {
	request := matrix.Request{Source: text("{system: d10, first: party, party: [brigand x2], day: [{foes: [wolf]}, {foes: [skeleton]}]}")}
	one, many := play(t, request, sim.Options{Seed: 2, Encounters: 500, Workers: 1}), play(t, request, sim.Options{Seed: 2, Encounters: 500, Workers: 5})
	if !reflect.DeepEqual(one, many) || !one.FromDay || len(one.Creatures) != 3 {
		t.Errorf("one worker gives %+v, and five %+v", one, many)
	}
}

// On the same dice, the two duels of the first would come out the same.
func TestEachPairHasItsOwnDiceAndNoSideGoesFirst(t *testing.T) {
	result := play(t, matrix.Request{Source: text(`{system: d20, first: x, sides: {x: [a], y: [b]},
  creatures: {a: {hp: 1, weapon: sword}, b: {extends: a}, c: {extends: a}}}`)}, sim.Options{Seed: 1, Encounters: 20_000})
	var leads []sim.Number
	for _, duel := range result.Duels {
		if leads = append(leads, max(duel.Score.Value-0.5, 0.5-duel.Score.Value)); leads[len(leads)-1] > 0.012 {
			t.Errorf("equals score %+v", duel)
		}
	}
	if slices.Max(leads)-slices.Min(leads) < 1e-9 {
		t.Errorf("the duels all end %v from even", leads[0])
	}
}

func TestWhoCannotFightIsLeftOutUnlessNamed(t *testing.T) {
	file := text("{system: d20, creatures: {base: {weapon: sword}, a: {extends: base, hp: 5}, b: {extends: base, hp: 9}}}")
	result := play(t, matrix.Request{Source: file}, sim.Options{Encounters: 500})
	if len(result.Creatures) != 2 || result.Creatures[0].Name != "b" || !strings.Contains(result.Warnings[0], "base is left out") {
		t.Errorf("%+v", result)
	}
	for want, names := range map[string][]string{"needs `hp`": {"a", "base"}, `did you mean "goblin"`: {"a", "gobin"}, "two creatures or more": {"a", "A"}} {
		if _, err := matrix.Run(t.Context(), matrix.Request{Source: file, Creatures: names}, sim.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, not %q", names, err, want)
		}
	}
}
