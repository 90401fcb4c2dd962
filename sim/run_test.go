package sim_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

func TestPrecisionIsMet(t *testing.T) {
	for _, name := range []string{"d20-plain", "domain-book", "d10-attack-abilities"} {
		const points = 0.3
		scenario := reference(t, name).Load(t)
		r := run(t, scenario, sim.Options{Precision: points})
		widest := 0.0
		for _, rate := range []sim.Estimate{r.Sides[0].WinRate, r.Sides[1].WinRate, r.DrawRate, r.FirstActorWinRate} {
			widest = max(widest, 100*float64(rate.High-rate.Low)/2)
		}
		if widest > points || widest < 0.8*points {
			t.Errorf("%s: the widest interval is ±%.3f points after %d encounters, want just under %v", name, widest, r.Encounters, points)
		}
		if asJSON(t, r) != asJSON(t, run(t, scenario, sim.Options{Encounters: r.Encounters})) {
			t.Errorf("%s: a run of that many encounters differs", name)
		}
	}
}

func TestCancellingKeepsWhatWasPlayed(t *testing.T) {
	scenario := reference(t, "d10-skirmish").Load(t)
	for _, options := range []sim.Options{{Encounters: 1e9, Workers: 3}, {Precision: 0.001, Workers: 3}} {
		ctx, cancel := context.WithCancel(t.Context())
		options.Seed, options.Progress = 1, func(done, _ uint64) {
			if done > sim.Pilot+2000 {
				cancel()
			}
		}
		partial, err := sim.Run(ctx, scenario, options)
		if cancel(); err != nil || !partial.Partial {
			t.Fatalf("got %v and %v, want a partial result", partial, err)
		}
		if partial.Partial = false; asJSON(t, partial) != asJSON(t, run(t, scenario, sim.Options{Encounters: partial.Encounters})) {
			t.Errorf("it differs from a full run of %d", partial.Encounters)
		}
	}
}

func TestCancellingBeforeTheStart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sim.Run(ctx, D20("", "").Load(t), sim.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestProgressCountsUp(t *testing.T) {
	var last uint64
	run(t, D20("", "").Load(t), sim.Options{Encounters: 5003, Workers: 4, Progress: func(done, total uint64) {
		if done <= last || total != 5003 {
			t.Errorf("%d of %d, after %d", done, total, last)
		}
		last = done
	}})
	if last != 5003 {
		t.Errorf("it ended at %d", last)
	}
}

func TestBadOptions(t *testing.T) {
	scenario := D20("", "").Load(t)
	for _, options := range []sim.Options{
		{Encounters: sim.MaxEncounters + 1}, {Workers: -1}, {Workers: sim.MaxWorkers + 1},
		{Precision: -1}, {Precision: 51}, {Precision: sim.MinPrecision / 2}, {Precision: math.NaN()},
	} {
		if _, err := sim.Run(t.Context(), scenario, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}

func TestSeedsDiffer(t *testing.T) {
	scenario := D20("", "").Load(t)
	one, two := run(t, scenario, sim.Options{Encounters: 1000, Seed: 1}), run(t, scenario, sim.Options{Encounters: 1000, Seed: 2})
	if asJSON(t, one.Rounds) == asJSON(t, two.Rounds) {
		t.Error("two seeds gave the same rounds")
	}
}

func TestNotableEncountersReplay(t *testing.T) {
	for name, underdog := range map[string]string{"domain-book": "blue", "d10-attack-abilities": "red", "d20-plain": "red"} {
		const n = 50_000
		scenario := reference(t, name).Load(t)
		notable := run(t, scenario, sim.Options{Encounters: n}).Notable
		rounds, endings := column(scenario, n, rules.Rounds), column(scenario, n, rules.Ending)
		for what, pair := range map[string]struct {
			got  sim.Example
			want int
		}{
			"shortest": {notable.Shortest, slices.Index(rounds, slices.Min(rounds))},
			"longest":  {notable.Longest, slices.Index(rounds, slices.Max(rounds))},
			"upset":    {*notable.Upset, slices.Index(endings, float64(rules.Count(underdog == "blue")))},
		} {
			story := sim.Replay(scenario, 1, pair.got.Encounter)
			if pair.got.Encounter != uint64(pair.want) || story.Rounds != pair.got.Rounds || *story.Winner != *pair.got.Winner {
				t.Errorf("%s, %s: got %s, want encounter %d; it replays as %s in %d", name, what, asJSON(t, pair.got), pair.want, *story.Winner, story.Rounds)
			}
		}
	}
	if upset := play(t, D20("", Idle), 100).Notable.Upset; upset != nil {
		t.Errorf("a side that never won has the upset %v", upset)
	}
}

// Comparing two variants is sharp only if what one rolls extra leaves the other rolls alone.
func TestVariantsShareTheirDice(t *testing.T) {
	plain := D20("hp: 999", "hp: 999").With("max_rounds: 20").House("attack_fumble: none")
	attacks := func(scene Scene) (faces []int) {
		for _, event := range sim.Replay(scene.Load(t), 1, 0).Events {
			if event.Actor == "b" && event.Roll != nil && event.Name == "attack" {
				faces = append(faces, event.Roll.Faces...)
			}
		}
		return faces
	}
	want := attacks(plain)
	for what, variant := range map[string]Scene{
		"Luck":        plain.Set("creatures.a.luck=5"),
		"a bonus die": plain.Ability("x", "rules: [{modify: {attack-roll: d4}}]").Set("creatures.b.abilities=[x]"),
		"another foe": plain.Side("red", "a x2"),
	} {
		if got := attacks(variant); len(got) != 20 || !slices.Equal(got, want) {
			t.Errorf("with %s, b rolled %v, not %v", what, got, want)
		}
	}
}
