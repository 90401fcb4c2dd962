package benchmarks

import (
	"io"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/cmd/cli"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// BenchmarkLoad is reading, checking and compiling a scenario. A system's own content is read once, before the timing.
func BenchmarkLoad(b *testing.B) {
	for _, name := range scenarios.Examples() {
		b.Run(name, func(b *testing.B) {
			load(b, name)
			b.ReportAllocs()
			for b.Loop() {
				load(b, name)
			}
		})
	}
}

func command(b *testing.B, args ...string) {
	for b.Loop() {
		var stderr strings.Builder
		if status := cli.Main(b.Context(), args, io.Discard, &stderr); status != cli.Done {
			b.Fatalf("exit status %d: %s", status, &stderr)
		}
	}
}

// BenchmarkCommand is all that a command does once its process has started, from the flags to the report.
func BenchmarkCommand(b *testing.B) {
	b.Run("small", func(b *testing.B) { command(b, "run", "d10-duel", "-n", "1000") })
	b.Run("out", func(b *testing.B) { command(b, "run", "d10-duel", "-n", "1000000", "--out", b.TempDir()) })
}
