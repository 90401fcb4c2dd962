package value_test

import (
	"context"
	"fmt"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/value"
)

// An ability that gives 3 HP is worth 3 HP.
func ExampleRun() {
	duel, _ := scenarios.Open("d20-duel")
	result, err := value.Run(context.Background(), value.Request{
		Sources:   []*scenarios.Source{duel},
		Changes:   []string{"abilities.hardy={rules: [{modify: {hp: 3}}]}"},
		Creature:  "corsair",
		Abilities: []string{"hardy"},
		Price:     true,
	}, sim.Options{Encounters: 5_000, Seed: 1})
	if err != nil {
		fmt.Println(err)
		return
	}
	hardy := result.Abilities[0]
	fmt.Println(hardy.Marginal.Low > 0, hardy.Price.Quotes[0].Amount.Value, hardy.Price.Currency)
	// Output: true 3 HP
}
