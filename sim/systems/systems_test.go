package systems

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

func compare(t *testing.T, request Request, options sim.Options) *Comparison {
	t.Helper()
	c, err := Compare(t.Context(), request, options)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func bundled(names ...string) (sources []*scenarios.Source) {
	for _, name := range names {
		text, _ := scenarios.Example(name)
		sources = append(sources, text)
	}
	return sources
}

func TestTheLevelFootingIsLevel(t *testing.T) {
	c := compare(t, Request{}, sim.Options{Encounters: 2000, Seed: 1})
	if len(c.Warnings) > 0 {
		t.Error(c.Warnings)
	}
	for _, matchUp := range c.MatchUps {
		fights := c.Across(matchUp, Level)
		for _, f := range fights {
			if f.MatchUp != matchUp || f.Footing != Level {
				t.Fatalf("%s, %s is out of place", f.MatchUp, f.Footing)
			}
			Near(t, matchUp+" length in "+f.System, float64(f.Figures[Length].Value/fights[0].Figures[Length].Value), 1, 0.15)
		}
	}
	// With no wound penalties, double damage and double health cancel out.
	for _, f := range c.Across(Cannon, Level) {
		Near(t, "the tank in "+f.System, float64(f.Sides[1].WinRate.Value), 0.5, 0.05)
	}
}

func TestOwnFightsAreThoseThatRunPlays(t *testing.T) {
	request := Request{Own: bundled("d20-duel", "d10-duel"), Changes: []string{"d10.house_rules.die=3d6"}}
	options := sim.Options{Encounters: 1500, Seed: 3, Workers: 1}
	c := compare(t, request, options)
	for i, f := range c.Across(Own, AsWritten) {
		scenario, _ := request.Own[i].Compile(c.Systems[i].changes...)
		run, err := sim.Run(t.Context(), scenario, options)
		if err != nil {
			t.Fatal(err)
		}
		if f.Figures[Length] != run.Rounds.Mean || f.Figures[Upsets].Value != min(run.Sides[0].WinRate.Value, run.Sides[1].WinRate.Value) {
			t.Errorf("%s: %v is not what run gives", f.System, f.Figures)
		}
	}
	Equal(t, "3d6 at +1", float64(c.Systems[1].Roll.At(1).Success), 135.0/216)

	options.Workers = 5
	alone, _ := json.Marshal(c)
	if shared, _ := json.Marshal(compare(t, request, options)); string(alone) != string(shared) {
		t.Error("the result depends on the workers")
	}
}

func TestStalematesAreWarnedOf(t *testing.T) {
	stalemate := &scenarios.Source{Main: scenarios.Text{Name: "idle", Data: []byte(
		"system: d20\nmax_rounds: 1000\ncreatures: {a: {hp: 1, strategy: idle}}\nstrategies: {idle: [pass]}\nsides: {red: [a], blue: [a]}")}}
	c := compare(t, Request{Own: append(bundled("domain-duel"), stalemate)}, sim.Options{Encounters: MinEncounters})
	if warnings := strings.Join(c.Warnings, "\n"); !strings.Contains(warnings, "100% of the d20 fights are draws") || !strings.Contains(warnings, "still differ by length") {
		t.Errorf("the warnings are %q", warnings)
	}
	if _, has := c.Fights[1].Figures[Comebacks]; has {
		t.Error("there are comebacks with no wounds")
	}
	for _, conclusion := range c.Conclusions {
		if conclusion.Survives {
			t.Errorf("%s survives, though the lengths are not matched", conclusion.Measure)
		}
	}
}

func TestRetests(t *testing.T) {
	fights := func(footing Footing, halfWidth sim.Number, rates ...sim.Number) (all []*Fight) {
		for i, rate := range rates {
			all = append(all, &Fight{Footing: footing, System: "abc"[i : i+1], Figures: map[Measure]sim.Estimate{Upsets: {Value: rate, Low: rate - halfWidth, High: rate + halfWidth}}})
		}
		return all
	}
	apart, alike := fights(Raw, 0.001, 0.5, 0.4, 0.3), fights(Raw, 0.001, 0.4, 0.41, 0.4)
	for _, test := range []struct {
		first, later []*Fight
		want         Retest
	}{
		{apart, fights(Level, 0.001, 0.4, 0.35, 0.3), Retest{Level, Holds, Order{"a", "c"}, false}},
		{apart, fights(Level, 0.001, 0.4, 0.6, 0.3), Retest{Level, Holds, Order{"b", "c"}, true}},
		{apart, fights(Level, 0.001, 0.34, 0.32, 0.3), Retest{Level, Shrinks, Order{"a", "c"}, false}},
		{apart, fights(Level, 0.001, 0.31, 0.3, 0.3), Retest{Level, Fades, Order{}, false}},
		{apart, fights(Level, 0.06, 0.4, 0.35, 0.3), Retest{Level, Fades, Order{}, false}},
		{apart, fights(Level, 0.001, 0.3, 0.35, 0.4), Retest{Level, Reverses, Order{"c", "a"}, true}},
		{apart, fights(Level, 0.001, 0.3, 0.3), Retest{Level, Untested, Order{}, false}},
		{alike, fights(Level, 0.001, 0.3, 0.3, 0.31), Retest{Level, Holds, Order{}, false}},
		{alike, fights(Level, 0.001, 0.3, 0.2, 0.4), Retest{Level, Parts, Order{"c", "b"}, false}},
	} {
		c := Conclusion{Measure: Upsets}
		c.Order, _ = Upsets.order(test.first)
		if got := c.retest(test.first, test.later); got != test.want {
			t.Errorf("got %v, want %v", got, test.want)
		}
	}
}

func TestAnInterruptionStopsIt(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := Compare(ctx, Request{Own: bundled("d20-duel", "domain-duel")}, sim.Options{Encounters: 1e12, Progress: func(_, _ uint64) { stop() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
