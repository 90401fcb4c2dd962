package benchmarks

import (
	"math"
	"math/bits"
	"testing"
)

// A baseline is a reference case as a loop that can play nothing else. It counts only wins, rounds and actions, where
// a run keeps a histogram of everything.
var baselines = []struct {
	name string
	play func(seed uint64, encounters int) totals
}{{"d10-duel", playDuel}, {"d20-classic", playClassic}}

// totals are what a baseline counts. The wins are the first side's.
type totals struct{ wins, rounds, actions int }

// generator is Wang Yi's wyrand.
type generator uint64

func (g *generator) next() uint64 {
	*g += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*g), uint64(*g)^0xe7037ed1a0b428db)
	return high ^ low
}

// roll takes a die off the top of a random word, and returns what is left for the next die.
func roll(word, sides uint64) (face int, rest uint64) {
	digit, rest := bits.Mul64(word, sides)
	return int(digit) + 1, rest
}

// BenchmarkBaseline is one encounter of each baseline.
func BenchmarkBaseline(b *testing.B) {
	for _, baseline := range baselines {
		b.Run(baseline.name, func(b *testing.B) { reportActions(b, float64(baseline.play(1, b.N).actions)/float64(b.N)) })
	}
}

func TestBaselinesAgreeWithTheirCases(t *testing.T) {
	const encounters, sigmas = 2 * million, 4.5
	for _, baseline := range baselines {
		near := func(what string, total int, want, within float64) {
			if got := float64(total) / encounters; math.Abs(got-want) > within {
				t.Errorf("%s, %s: got %.5f, want %.5f", baseline.name, what, got, want)
			}
		}
		got, want := baseline.play(1, encounters), exactAnswers(t)[baseline.name]
		near("win rate", got.wins, want.wins, sigmas*math.Sqrt(want.wins*(1-want.wins)/encounters))
		near("rounds", got.rounds, want.rounds, sigmas*want.spread/math.Sqrt(encounters))
		// Costs per action can be compared only if the loop and the engine mean the same by an action.
		actions := meanActions(load(t, casesFolder+"/"+baseline.name+".yaml"))
		near("actions", got.actions, actions, 0.03*actions)
	}
}
