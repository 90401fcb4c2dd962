package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

func ExampleRun() {
	twins := scenarios.Source{Main: scenarios.Text{Name: "twins.yaml", Data: []byte(`
system: d10
creatures:
  guard: {weapon: longsword, armour: leather-armour}
sides: {red: [guard], blue: [guard]}
`)}}
	scenario, err := twins.Compile()
	if err != nil {
		log.Fatal(err)
	}
	result, err := sim.Run(context.Background(), scenario, sim.Options{Encounters: 100_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, side := range result.Sides {
		rate := side.WinRate
		fmt.Printf("%s wins %.0f%%, give or take %.1f\n", side.Name, 100*rate.Value, 50*(rate.High-rate.Low))
	}
	// Output:
	// red wins 50%, give or take 0.3
	// blue wins 50%, give or take 0.3
}

func ExampleReplay() {
	scenario, err := scenarios.Load("d10-duel")
	if err != nil {
		log.Fatal(err)
	}
	result, err := sim.Run(context.Background(), scenario, sim.Options{Encounters: 1000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	longest := result.Notable.Longest
	story := sim.Replay(scenario, result.Seed, longest.Encounter)
	fmt.Println(story.Rounds == longest.Rounds, story.Events[len(story.Events)-1].Kind)
	// Output: true end
}
