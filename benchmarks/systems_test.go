package benchmarks

import "testing"

// BenchmarkSystems is the whole comparison of systems, with its page.
func BenchmarkSystems(b *testing.B) { command(b, "systems", "--out", b.TempDir()) }
