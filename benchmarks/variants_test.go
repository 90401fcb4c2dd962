package benchmarks

import "testing"

// BenchmarkVariants times compare, sweep and tune at their default precisions.
func BenchmarkVariants(b *testing.B) {
	const hp, damage = "creatures.corsair.hp=", "creatures.corsair.weapon.damage="
	b.Run("compare", func(b *testing.B) { command(b, "compare", "d20-duel", "--variant", hp+"14", "--variant", damage+"d10") })
	b.Run("sweep", func(b *testing.B) { command(b, "sweep", "d20-duel", "--vary", hp+"1..20", "--vary", damage+"d4..d12") })
	b.Run("tune", func(b *testing.B) { command(b, "tune", "d20-duel", "--vary", hp+"1..100") })
}
