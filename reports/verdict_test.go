package reports

import (
	"strings"
	"testing"
)

func TestVerdict(t *testing.T) {
	for _, test := range []struct {
		n    uint64
		wins []uint64
		want string
	}{
		{1e6, []uint64{373_000, 627_000}, "Victory goes to blue in 62.7% of encounters (62.6 to 62.8), to red in 37.3% (37.2 to 37.4)."},
		{100, []uint64{50, 50}, "Too close to call. Victory goes to red in 50% of encounters (40 to 60), to blue in 50% (40 to 60)."},
		{1, []uint64{1, 0}, "Too close to call. Victory goes to red in 100% of encounters (21 to 100), to blue in 0% (0 to 79)."},
		{100, []uint64{0, 0}, "Nobody wins. It is a draw 100% of the time (96.3 to 100), at the limit of 20 rounds."},
		{100, []uint64{60, 20}, "Victory goes to red in 60% of encounters (50 to 69), to blue in 20% (13 to 29). It is a draw 20% of the time (13 to 29), at the limit of 20 rounds."},
		{100, []uint64{20, 0}, "It is a draw 80% of the time (71 to 87), at the limit of 20 rounds. Victory goes to red in 20% of encounters (13 to 29), to blue in 0% (0 to 3.7)."},
		{100, []uint64{20, 40, 40}, "First place is too close to call. Victory goes to blue in 40% of encounters (31 to 50), to green in 40% (31 to 50), to red in 20% (13 to 29)."},
		{100, []uint64{60, 20, 20, 0, 0}, "Victory goes to red in 60% of encounters (50 to 69), to blue in 20% (13 to 29), to green in 20% (13 to 29), to band 4 in 0% (0 to 3.7). The table has 1 more side."},
		{0, []uint64{0, 0}, "No encounter was played."},
	} {
		if got := verdict(fought(test.n, test.wins...)); got != test.want {
			t.Errorf("%v of %d:\n got %s\nwant %s", test.wins, test.n, got, test.want)
		}
	}
}

func TestDrawsAreBlamedOnTheLimitOnlyWhenAllRanOut(t *testing.T) {
	result := fought(100, 60, 20)
	result.RoundLimitRate = wilson(10, 100)
	wantNone(t, verdict(result), "limit")
	wantAll(t, written(t, Markdown, result), "| draw | 20% (13 to 29) |", "| draw at the limit of 20 rounds (counted above) | 10% (6 to 17) |")
}

func TestTooCloseToCallIsTheSignTest(t *testing.T) {
	// With 10,000 decided encounters the margin must pass 1.96 × √10,000 = 196, however many draws there are.
	for _, n := range []uint64{10_000, 1_000_000} {
		for margin, want := range map[uint64]bool{0: true, 194: true, 198: false} {
			got := verdict(fought(n, 5000+margin/2, 5000-margin/2))
			if strings.Contains(got, "Too close to call") != want {
				t.Errorf("a margin of %d in %d: %s", margin, n, got)
			}
		}
	}
}
