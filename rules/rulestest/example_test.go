package rulestest_test

import (
	"fmt"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/rulestest"
)

// A test would go on to Play the scene with chosen dice, or to work out its Exact odds.
func ExampleScene() {
	duel := rulestest.D20("abilities: [brutal]", "").Ability("brutal", "rules: [{modify: {damage: 2}}]")
	short := duel.With("max_rounds: 3")
	fmt.Println(strings.Contains(short.String(), "max_rounds"), strings.Contains(duel.String(), "max_rounds"))
	// Output: true false
}
