package sim_test

import (
	"context"
	"encoding/json"
	"math"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// doubler plays the start of a job, and counts that again and again until it has as many as were asked for.
type doubler struct{ played uint64 }

func (d doubler) Play(ctx context.Context, job *sim.Job, played func(uint64)) (*sim.Counts, error) {
	start := *job
	start.To = start.From + d.played
	counts, err := sim.Pool{}.Play(ctx, &start, played)
	for err == nil && counts.Encounters < job.To-job.From {
		var again sim.Counts
		text, _ := json.Marshal(counts)
		if err = json.Unmarshal(text, &again); err == nil {
			err = counts.Merge(&again)
		}
	}
	return counts, err
}

// Counting every encounter 2²⁴ times leaves each mean as it was, and divides its interval by 2¹².
func TestNothingOverflowsAtTenBillionEncounters(t *testing.T) {
	const few, times = 1000, 1 << 24
	giants, err := scenarios.Load("d20-duel", "creatures={a: {hp: 10000, weapon: 40d10000}, b: {hp: 1000000, weapon: d5000}}",
		"sides={red: [a], blue: [b]}", "expect=null")
	if err != nil {
		t.Fatal(err)
	}
	figures := func(encounters uint64) []sim.Estimate {
		plan := sim.Plan{Variants: []*scenarios.Scenario{giants}, Results: true, Measures: []sim.Measure{{Metric: sim.DamageDealt, Creature: "a"}}}
		findings, err := sim.Play(t.Context(), plan, sim.Options{Seed: 1, Encounters: encounters, Runner: doubler{few}})
		if err != nil || findings.Encounters() != encounters {
			t.Fatal(err)
		}
		r := findings.Result(0)
		return []sim.Estimate{findings.Mean(0, 0), r.Sides[0].WinRate, r.Rounds.Mean, r.Combatants[0].DamageDealt.Mean, r.Combatants[0].DamageTaken.Mean}
	}
	many := figures(few * times)
	for i, once := range figures(few) {
		narrowed := float64((once.High - once.Low) / (many[i].High - many[i].Low))
		if !(math.Abs(float64(many[i].Value/once.Value)-1) < 1e-9 && math.Abs(narrowed/math.Sqrt(times)-1) < 0.01) {
			t.Errorf("figure %d is %+v, but %+v when counted over and over", i, once, many[i])
		}
	}
}
