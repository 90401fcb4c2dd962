package reports

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

const testZ = 1.959963984540054

var testOrigin = Origin{Command: "steelyard run duel.yaml -n 1000000 --seed 1", Replay: "steelyard replay duel.yaml --seed 1"}

func between(value, low, high float64) sim.Estimate {
	return sim.Estimate{Value: sim.Number(value), Low: sim.Number(low), High: sim.Number(high)}
}

func wilson(successes, trials uint64) sim.Estimate {
	k, n := float64(successes), float64(trials)
	centre, half := (k+testZ*testZ/2)/(n+testZ*testZ), testZ*math.Sqrt(k*(n-k)/n+testZ*testZ/4)/(n+testZ*testZ)
	return between(k/n, centre-half, centre+half)
}

// weighted is the distribution that n encounters would show, given the weight of each amount.
func weighted(n uint64, weights map[int64]float64) sim.Distribution {
	var d sim.Distribution
	var total, mean, square, below float64
	amounts := slices.Sorted(maps.Keys(weights))
	for _, amount := range amounts {
		total += weights[amount]
	}
	p := &d.Percentiles
	for _, amount := range amounts {
		share := weights[amount] / total
		d.Histogram = append(d.Histogram, sim.Bar{Value: amount, Probability: sim.Number(share)})
		mean, square = mean+share*float64(amount), square+share*float64(amount*amount)
		for level, field := range map[float64]*int64{0.05: &p.P5, 0.25: &p.P25, 0.5: &p.P50, 0.75: &p.P75, 0.95: &p.P95} {
			if below < level {
				*field = amount
			}
		}
		below += share
	}
	p.Min, p.Max = amounts[0], amounts[len(amounts)-1]
	half := testZ * math.Sqrt((square-mean*mean)/float64(n))
	d.Mean = between(mean, mean-half, mean+half)
	return d
}

func constant(amount int64) sim.Distribution { return weighted(1, map[int64]float64{amount: 1}) }

// hump rises to a peak and trails off to the right.
func hump(n uint64, peak int64) sim.Distribution {
	weights := map[int64]float64{}
	for amount := int64(1); amount <= 6*peak; amount += 1 + peak/300 {
		x := float64(amount) / float64(peak)
		weights[amount] = math.Pow(x, 4) * math.Exp(-4*x)
	}
	return weighted(n, weights)
}

// fought is n encounters with so many wins for each side, of one combatant each; the rest ran out of rounds.
func fought(n uint64, wins ...uint64) *sim.Result {
	result := &sim.Result{Format: sim.Format, Version: "1.2.3", Scenario: "duel", System: "d10", MaxRounds: 20, Encounters: n, Seed: 1,
		FirstActorWinRate: wilson(n/2, n), Rounds: weighted(n, map[int64]float64{1: 1, 2: 2, 3: 1}),
		Notable: sim.Notable{Shortest: sim.Example{Encounter: 4, Rounds: 1, Winner: new("red")}, Longest: sim.Example{Encounter: 12345, Rounds: 3}},
	}
	draws := n
	for i, won := range wins {
		side := fmt.Sprint("band ", i+1)
		if i < 3 {
			side = []string{"red", "blue", "green"}[i]
		}
		draws -= won
		result.Sides = append(result.Sides, sim.Side{Name: side, WinRate: wilson(won, n)})
		result.Combatants = append(result.Combatants, sim.Combatant{Name: fmt.Sprint("knight ", i+1), Side: side, Strategy: "aggressive",
			DownRate: wilson(n-won, n), HitRate: new(wilson(n, 2*n)), Health: 12, HealthLeft: weighted(n, map[int64]float64{0: 1, 12: 1}),
			DamageDealt: hump(n, int64(8+i%5)), DamageTaken: hump(n, int64(12-i%5))})
	}
	result.DrawRate, result.RoundLimitRate = wilson(draws, n), wilson(draws, n)
	return result
}

func duelResult() *sim.Result {
	result := fought(1_000_000, 627_000, 373_000)
	result.HouseRules = []sim.Setting{{Name: "criticals", Value: "double"}}
	result.Assumptions = []string{"Ties in initiative are broken by a roll."}
	result.Warnings = []string{"knight 2 never used riposte."}
	result.Notable.Upset = &sim.Example{Encounter: 7, Rounds: 2, Winner: new("blue")}
	result.Combatants[0].DeathRate = new(wilson(1, 1_000_000))
	result.Combatants[0].Abilities = []sim.Ability{{Name: "power-attack", Uses: between(1.5, 1.49, 1.51), Damage: between(6.25, 6.05, 6.45)}}
	return result
}

// named gives every name in a duel the same text.
func named(name string) *sim.Result {
	result := duelResult()
	result.Scenario, result.Sides[0].Name, result.Notable.Shortest.Winner = name, name, &name
	result.Warnings, result.Assumptions, result.HouseRules = []string{name}, []string{name}, []sim.Setting{{Name: name, Value: name}}
	c := &result.Combatants[0]
	c.Name, c.Side, c.Strategy, c.Abilities[0].Name = name, name, name, name
	return result
}

// awkwardResults are the shapes that strain a layout.
func awkwardResults() map[string]*sim.Result {
	stalemate := fought(1000, 0, 0)
	stalemate.Rounds, stalemate.Partial = constant(20), true
	single := fought(1, 1, 0)
	single.Rounds = constant(1)
	giants := fought(10_000, 6000, 3000)
	for i := range 2 {
		stalemate.Combatants[i].DamageDealt, stalemate.Combatants[i].DamageTaken = constant(0), constant(0)
		single.Combatants[i].DamageDealt, single.Combatants[i].DamageTaken = constant(int64(13*i)), constant(int64(13-13*i))
		giants.Combatants[i].DamageDealt = hump(10_000, int64(20_000+9000*i))
	}
	melee := fought(100_000, slices.Repeat([]uint64{4000}, 20)...)
	melee.Sides = melee.Sides[:2]
	for i := range melee.Combatants {
		melee.Combatants[i].Name = fmt.Sprint("Grand Wyrm-Warden of the Ninth Western Watchtower ", i+1)
		melee.Combatants[i].Side = melee.Sides[i%2].Name
	}
	return map[string]*sim.Result{
		"duel": duelResult(), "stalemate": stalemate, "single": single, "giants": giants, "melee": melee,
		"brawl":   fought(100_000, slices.Repeat([]uint64{1500}, 64)...),
		"long":    named(strings.Repeat("W", 200)),
		"scripts": named(strings.Repeat("竜騎士", 12) + " אביר"),
		"markup":  named("=<script>alert(1)</script>|\x1b[31m\x00\n]]>&\u202e\xff\uffff"),
	}
}

func written(t *testing.T, format Format, result *sim.Result) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, format, result, testOrigin); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantAll(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func wantNone(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(got, part) {
			t.Errorf("%q should not be there", part)
		}
	}
}
