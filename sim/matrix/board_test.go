package matrix

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func boardOf(n int, variance float64, score func(i, j int) float64) scoreboard {
	b := newScoreboard(n)
	for i := range n {
		for j := i + 1; j < n; j++ {
			b.set(i, j, score(i, j), variance)
		}
	}
	return b
}

func TestRatingsAreThoseThatMadeTheScores(t *testing.T) {
	truth := []float64{150, -250, 0, 100}
	ratings, _, err := boardOf(4, 0, func(i, j int) float64 { return 1 / (1 + math.Pow(10, (truth[j]-truth[i])/400)) }).rate()
	// Mercy takes a little off the widest leads.
	if err != nil || !slices.EqualFunc(ratings, truth, func(a, b float64) bool { return math.Abs(a-b) < 1.5 }) {
		t.Errorf("got %v, %v; want %v", ratings, err, truth)
	}
}

func TestAPeckingOrderHasFiniteRatings(t *testing.T) {
	ratings, _, err := boardOf(60, 0, func(int, int) float64 { return 1 }).rate()
	slices.Reverse(ratings)
	if err != nil || !slices.IsSorted(ratings) || math.Abs(ratings[0]+ratings[59]) > 1e-3 || ratings[59] < 400 {
		t.Errorf("got %v, %v", ratings, err)
	}
}

// The scores hold a cycle, so the model is false and only the sandwich gives the right width.
func TestIntervalsOfRatingsCover(t *testing.T) {
	const encounters, trials = 500, 2000
	scores := [4][4]float64{{0, 0.8, 0.3, 0.9}, {2: 0.85, 3: 0.6}, {3: 0.7}}
	truth, _, _ := boardOf(4, 0, func(i, j int) float64 { return scores[i][j] }).rate()
	chance, covered := rand.New(rand.NewPCG(1, 2)), 0
	for range trials {
		b := newScoreboard(4)
		for i := range 4 {
			for j := i + 1; j < 4; j++ {
				p := scores[i][j] + chance.NormFloat64()*math.Sqrt(scores[i][j]*(1-scores[i][j])/encounters)
				b.set(i, j, p, p*(1-p)/encounters)
			}
		}
		if ratings, errors, _ := b.rate(); math.Abs(ratings[0]-truth[0]) < 1.96*errors[0] {
			covered++
		}
	}
	if share := float64(covered) / trials; share < 0.93 || share > 0.97 {
		t.Errorf("the intervals cover %.3f", share)
	}
}

// In rock-paper-scissors, each is played in proportion to the margin between the other two.
func TestRockPaperScissors(t *testing.T) {
	scores := [4][4]float64{{0, 0.6, 0.2, 0.9}, {2: 0.7, 3: 0.9}, {3: 0.9}}
	b := boardOf(4, 1e-6, func(i, j int) float64 { return scores[i][j] })
	want := []float64{0.2 / 0.6, 0.3 / 0.6, 0.1 / 0.6, 0}
	mix, err := nash(b.score)
	if err != nil || !slices.EqualFunc(mix, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Fatalf("got %v, %v; want %v", mix, err, want)
	}
	low, high, _ := b.nashRange(mix, 1)
	if !(low[0] < want[0] && want[0] < high[0] && high[0]-low[0] < 0.02) || high[3] != 0 {
		t.Errorf("the shares run from %v to %v", low, high)
	}
	if cycles := b.cycles(); !slices.Equal(cycles, [][3]int{{0, 1, 2}}) {
		t.Errorf("got the cycles %v", cycles)
	}
	// A margin of 0.1 is no more than two of these standard errors.
	if cycles := boardOf(4, 0.0025, func(i, j int) float64 { return scores[i][j] }).cycles(); cycles != nil {
		t.Errorf("noise made the cycles %v", cycles)
	}
}

func TestNothingBeatsTheNashMix(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 4))
	for trial := range 300 {
		n := 2 + chance.IntN(14)
		b := boardOf(n, 0, func(int, int) float64 {
			// Sure wins and dead heats make the linear program degenerate.
			if trial%2 == 0 {
				return float64(chance.IntN(3)) / 2
			}
			return chance.Float64()
		})
		mix, err := nash(b.score)
		if err != nil {
			t.Fatal(trial, err)
		}
		total := 0.0
		for i := range n {
			score := 0.0
			for j, share := range mix {
				score += share * b.score.At(i, j)
			}
			if total += mix[i]; score > 0.5+1e-7 || mix[i] < 0 {
				t.Fatalf("in trial %d, creature %d scores %v against %v", trial, i, score, mix)
			}
		}
		if math.Abs(total-1) > 1e-7 {
			t.Fatalf("in trial %d the shares add up to %v", trial, total)
		}
	}
}
