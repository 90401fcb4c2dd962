package rulestest

import "testing"

// Every other test trusts that a false claim fails.
func TestClaims(t *testing.T) {
	lines := []string{"a attack 9 vs 6", "b takes 12", "a attack 4 vs 6", "b falls"}
	for claim, want := range map[string]bool{
		"a attack: 9 vs 6, 4": true, "a attack: 9 vs 6": false, "a attack: 4, 9": false, "a attack: 9 vs 7, 4": false,
		"b takes: 12": true, "b takes: 1": false, "b takes 1": false, "b heals: 1": false,
		"b heals: none": true, "b takes: none": false, "b falls: once": true, "a attack: once": false,
		"a attack: 2 times": true, "a attack: 3 times": false,
		"b falls": true, "a falls": false, "b takes > a attack > b falls": true, "b falls > b takes": false, "b takes > b takes": false,
		"": false,
	} {
		if holds(claim, lines) != want {
			t.Errorf("%q holds: got %v", claim, !want)
		}
	}
}

func TestTiesGoToTheFirstListed(t *testing.T) {
	for _, duel := range []func(a, b string) Scene{D10, D20, Domain} {
		duel("", "").With("first:").Side("red", "a x3").Side("blue", "b x4").Play(t, "").Want("order a 1 a 2 a 3 b 1 b 2 b 3 b 4")
	}
}
