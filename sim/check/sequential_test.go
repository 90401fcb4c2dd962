package check

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/steelyard-sim/steelyard/sim"
)

var seeds = flag.Uint64("seeds", 1, "how many seeds TestHalfAPoint plays real fights on")

func atMost(limit float64) Limits { return Limits{Max: new(sim.Number(limit))} }

func rateEvidence(count, n float64) evidence {
	p := count / n
	return evidence{count: n, mean: p, variance: p * (1 - p) * n / (n - 1), ceiling: 1}
}

// The chance of a wrong verdict is at most the sum, over the looks, of the binomial tail that would give one.
func TestRiskByArithmetic(t *testing.T) {
	for _, bounds := range []int{1, 100, 10_000} {
		s := newSchedule(DefaultCap, bounds)
		for _, truth := range []float64{0.001, 0.02, 0.3, 0.5, 0.9, 0.994} {
			limit, risk := atMost(truth+0.005), 0.0
			for _, look := range s.looks {
				n := float64(look)
				count := math.Floor(n * truth)
				for ; count <= n; count++ {
					if holds, decided := s.decide(rateEvidence(count, n), limit); !holds && (decided || look == DefaultCap) {
						break
					}
				}
				risk += distuv.Binomial{N: n, P: truth}.Survival(count - 1)
			}
			if risk*float64(2*bounds) >= Risk {
				t.Errorf("%d bounds at a truth of %v: a risk of %g each", bounds, truth, risk)
			}
		}
	}
}

// A value is a gain, a loss or neither in each encounter. Binomial counts stand in for the fights.
func TestNoWrongVerdictInAThousandSeeds(t *testing.T) {
	s := newSchedule(DefaultCap, 1)
	for _, c := range []struct{ gain, loss, floor float64 }{{0.5, 0, 0}, {0.01, 0, 0}, {0.5, 0.49, -1}, {0.1, 0.05, -1}, {0.001, 0.004, -1}} {
		for _, off := range []float64{-0.005, 0.005} {
			for seed := range uint64(1000) {
				dice := rand.NewPCG(seed, 0)
				var n, gains, losses float64
				var holds, decided bool
				for i := 0; i < len(s.looks) && !decided; i++ {
					more := float64(s.looks[i]) - n
					gained := distuv.Binomial{N: more, P: c.gain, Src: dice}.Rand()
					if c.loss > 0 {
						losses += distuv.Binomial{N: more - gained, P: c.loss / (1 - c.gain), Src: dice}.Rand()
					}
					n, gains = n+more, gains+gained
					mean := (gains - losses) / n
					variance := (gains + losses - n*mean*mean) / (n - 1)
					holds, decided = s.decide(evidence{n, mean, variance, c.floor, 1, false}, atMost(c.gain-c.loss+off))
				}
				if holds != (off > 0) {
					t.Fatalf("%+v, off by %v, seed %d: wrong after %v", c, off, seed, n)
				}
			}
		}
	}
}

// Red has one attack, which fells blue on 11 to 20, so it wins half the time. Run this with -seeds 1000 for the whole claim.
func TestHalfAPoint(t *testing.T) {
	inFolder(t, "duel.yaml", `system: d20
house_rules: {ties_succeed: true, down_at_zero: true, attack_critical: none, attack_fumble: none}
max_rounds: 1
first: red
creatures:
  hunter: {hp: 9, to_hit_dr: 11, weapon: {damage: d2}, defence: none, strategy: aggressive}
  prey: {extends: hunter, hp: 1}
sides: {red: [hunter], blue: [prey]}`)
	bound := func(key string, off float64) string {
		return fmt.Sprintf("{metric: win_rate, side: red, %s: %f%%}", key, 50+off)
	}
	changes := []string{fmt.Sprintf("expect=[%s, %s, %s, %s]", bound("min", -0.5), bound("max", 0.5), bound("min", 0.5), bound("max", -0.5))}
	var played uint64
	for seed := range *seeds {
		result := run(t, Options{Options: sim.Options{Seed: seed + 1}, Changes: changes}, "duel.yaml")
		for i, want := range []bool{true, true, false, false} {
			if v := result.Scenarios[0].Bounds[i]; v.Passed != want {
				t.Errorf("seed %d, bound %d: got %+v", seed+1, i, v)
			}
		}
		played += uint64(result.Scenarios[0].Bounds[0].Encounters)
	}
	t.Logf("%d seeds, %d encounters each on average", *seeds, played / *seeds)
}

func TestLooks(t *testing.T) {
	for limit, want := range map[uint64]string{1: "[1]", 2000: "[2000]", 9000: "[2000 4000 8000 9000]"} {
		if got := fmt.Sprint(newSchedule(limit, 1).looks); got != want {
			t.Errorf("a cap of %d gives %s", limit, got)
		}
	}
}
