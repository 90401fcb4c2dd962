package benchmarks

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/cmd/cli"
)

// BenchmarkCheck is the whole command on a suite of 50 duels, each with its win rate bounded 3 points to either side
// of the truth. The duels are reference cases of all three systems, whose true win rates are known exactly.
func BenchmarkCheck(b *testing.B) {
	const cases, duels = "../scenarios/testdata/cases", 50
	truths := []struct {
		name string
		wins float64
	}{{"d10-duel", 62.699}, {"d10-homebrew", 44.429}, {"d10-mirror", 50}, {"d20-classic", 52.443}, {"d20-duel", 49.160}, {"domain-duel", 33.977}}
	suite := b.TempDir()
	for i := range duels {
		duel := truths[i%len(truths)]
		text, err := os.ReadFile(filepath.Join(cases, duel.name+".yaml"))
		if err == nil {
			text = fmt.Appendf(text, "expect: [{metric: win_rate, side: red, min: %.3f%%, max: %.3f%%}]\n", duel.wins-3, duel.wins+3)
			err = os.WriteFile(filepath.Join(suite, fmt.Sprint(i, ".yaml")), text, 0o666)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		var stderr strings.Builder
		if status := cli.Main(b.Context(), []string{"check", suite}, io.Discard, &stderr); status != cli.Done {
			b.Fatalf("exit status %d: %s", status, &stderr)
		}
	}
}
