package sim_test

import (
	"math"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

const z = 1.959963984540054

// column plays a scenario with no help from package sim, and lists one column of each record.
func column(scenario *scenarios.Scenario, n, index int) (values []float64) {
	e := rules.NewEncounter(scenario.Fight)
	for i := range n {
		values = append(values, float64(e.Play(1, uint64(i))[index]))
	}
	return values
}

func meanAndError(values []float64) (mean, standardError float64) {
	n, squares := float64(len(values)), 0.0
	for _, value := range values {
		mean += value / n
	}
	for _, value := range values {
		squares += (value - mean) * (value - mean)
	}
	return mean, math.Sqrt(squares / (n - 1) / n)
}

func TestRatesHaveWilsonIntervals(t *testing.T) {
	scenario := reference(t, "d20-duel").Load(t)
	for _, n := range []int{10, 1000} {
		r, wins := run(t, scenario, sim.Options{Encounters: uint64(n)}), 0.0
		for _, ending := range column(scenario, n, rules.Ending) {
			wins += float64(rules.Count(ending == 0))
		}
		got, trials := r.Sides[0].WinRate, float64(n)
		Equal(t, "win rate", float64(got.Value), wins/trials)
		// Wilson's bounds are the true rates from which the one seen is z standard errors away.
		for sign, bound := range map[float64]float64{+1: float64(got.Low), -1: float64(got.High)} {
			Equal(t, "standard errors to a bound", (wins/trials-bound)/math.Sqrt(bound*(1-bound)/trials), sign*z)
		}
		Equal(t, "the lower bound of no draws", float64(r.DrawRate.Low), 0)
		Equal(t, "the upper bound of no draws", float64(r.DrawRate.High), z*z/(trials+z*z))
	}
}

func TestMeansHaveStudentIntervals(t *testing.T) {
	scenario := reference(t, "d20-plain").Load(t)
	// The quantiles are from printed tables, for n - 1 degrees of freedom.
	for n, quantile := range map[int]float64{10: 2.2622, 31: 2.0423, 1001: 1.9623, 100_001: 1.9600} {
		got := run(t, scenario, sim.Options{Encounters: uint64(n)}).Rounds.Mean
		mean, standardError := meanAndError(column(scenario, n, rules.Rounds))
		Equal(t, "mean", float64(got.Value), mean)
		Near(t, "standard errors above", (float64(got.High)-mean)/standardError, quantile, 1e-4)
		Near(t, "standard errors below", (mean-float64(got.Low))/standardError, quantile, 1e-4)
	}
}

func TestPercentilesAndHistograms(t *testing.T) {
	scenario := D20("weapon: {damage: d1000}", "hp: 3000, "+Idle).Load(t)
	for _, n := range []int{1, 2, 7, 20, 60, 100, 140, 380, 1001} {
		got := run(t, scenario, sim.Options{Encounters: uint64(n)}).Combatants[0].DamageDealt
		values := slices.Sorted(slices.Values(column(scenario, n, scenario.Fight.Combatants[0].Column+rules.Dealt)))
		at := func(percent int) int64 { return int64(values[max((percent*n+99)/100-1, 0)]) }
		if want := (sim.Percentiles{Min: at(0), P5: at(5), P25: at(25), P50: at(50), P75: at(75), P95: at(95), Max: at(100)}); got.Percentiles != want {
			t.Errorf("of %d: percentiles %v, want %v", n, got.Percentiles, want)
		}
		var listed []float64
		for _, bar := range got.Histogram {
			listed = append(listed, slices.Repeat([]float64{float64(bar.Value)}, int(math.Round(float64(bar.Probability)*float64(n))))...)
		}
		if !slices.Equal(listed, values) {
			t.Errorf("of %d: the histogram does not list the values", n)
		}
	}
}

func TestMeanOfLargeValuesIsExact(t *testing.T) {
	scenario := D20("weapon: {damage: d10000 * 97}", "hp: 1").Load(t)
	mean, _ := meanAndError(column(scenario, 2000, scenario.Fight.Combatants[0].Column+rules.Dealt))
	Near(t, "mean", float64(run(t, scenario, sim.Options{Encounters: 2000}).Combatants[0].DamageDealt.Mean.Value), mean, 1e-6)
}

func TestHitRateIntervalCovers(t *testing.T) {
	// Half the time a is blessed for the whole fight, so its attacks are far from independent: it hits 90% or 10%.
	scenario := D20("abilities: [x], weapon: {damage: 0}", "to_hit_dr: 18, "+Idle).With("max_rounds: 8").House("attack_fumble: none").
		Ability("x", "rules: [{when: encounter-start, if: d2 == 1, apply: {to: self, modify: {attack-roll: 16}}}]").Load(t)
	const runs = 600
	covered := 0.0
	for seed := range uint64(runs) {
		rate := run(t, scenario, sim.Options{Encounters: 100, Seed: seed + 1, Workers: 1}).Combatants[0].HitRate
		covered += float64(rules.Count(rate.Low <= 0.5 && 0.5 <= rate.High))
	}
	Near(t, "coverage", covered/runs, 0.95, 0.03)
}

func TestSummaryOfACoinToss(t *testing.T) {
	// In the one round, a fells b on a 13 to 20, and nothing else happens.
	const n = 40_000
	r := play(t, D20("weapon: {damage: 30}, abilities: [x]", Idle).With("max_rounds: 1").Ability("x", "kind: attack, rules: [{modify: {damage: 10}}]").
		House("attack_critical: none"), n)
	a, b, won := r.Combatants[0], r.Combatants[1], float64(r.Sides[0].WinRate.Value)
	nearRate(t, "wins", r.Sides[0].WinRate, 0.4, n)
	for what, pair := range map[string][2]sim.Number{
		"first actor": {r.FirstActorWinRate.Value, sim.Number(won)}, "draws": {r.DrawRate.Value, sim.Number(1 - won)},
		"hit rate": {a.HitRate.Value, sim.Number(won)}, "b down": {b.DownRate.Value, sim.Number(won)}, "a down": {a.DownRate.Value, 0},
		"dealt": {a.DamageDealt.Mean.Value, sim.Number(40 * won)}, "taken": {b.DamageTaken.Mean.Value, sim.Number(40 * won)},
		"health": {sim.Number(b.Health), 21}, "health left": {b.HealthLeft.Mean.Value, sim.Number(21 * (1 - won))},
		"uses": {a.Abilities[0].Uses.Value, 1}, "ability damage": {a.Abilities[0].Damage.Value, sim.Number(40 * won)},
	} {
		Equal(t, what, float64(pair[0]), float64(pair[1]))
	}
	if b.HitRate != nil || b.DeathRate != nil {
		t.Errorf("b has a hit rate of %v and a death rate of %v, where neither means anything", b.HitRate, b.DeathRate)
	}
}
