package benchmarks

import "testing"

// BenchmarkValue has targets on two cores: 10 s for five abilities with their Shapley shares, and 15 s for the catalogue.
func BenchmarkValue(b *testing.B) {
	b.Run("five-abilities", func(b *testing.B) {
		command(b, "value", "testdata/five-abilities.yaml", "--creature", "veteran", "--precision", "0.1")
	})
	b.Run("catalogue", func(b *testing.B) {
		command(b, "value", "testdata/five-abilities.yaml", "--creature", "veteran", "--set", "creatures.veteran.abilities=[]", "--tiers", "--precision", "0.25")
	})
	// Eight lores let it take every spell, but each is a rule that is asked at every roll.
	b.Run("catalogue-with-lores", func(b *testing.B) {
		command(b, "value", "testdata/catalogue.yaml", "--creature", "adept", "--tiers", "--precision", "0.25")
	})
}
