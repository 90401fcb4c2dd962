package chart_test

import (
	"context"
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/chart"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// A walk over the chart counts just what the rules would have.
func ExampleDraw() {
	source := scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`
system: d20
creatures:
  guard: {hp: 4, weapon: d6, strategy: aggressive}
sides: {red: [guard], blue: [guard]}
`)}}
	scenario, err := source.Compile()
	if err != nil {
		log.Fatal(err)
	}
	const seed, planned, encounters = 1, 1_000_000, 1000
	fight, e := scenario.Fight, rules.NewEncounter(scenario.Fight)
	walked, played := tally.New(fight), tally.New(fight)
	chart.Draw(context.Background(), fight, planned).Walker(e).Play(seed, 0, encounters, walked)
	for index := range uint64(encounters) {
		played.Add(index, e.Play(seed, index))
	}
	fmt.Println(walked.Encounters, walked.Columns[rules.Rounds].Total() == played.Columns[rules.Rounds].Total())
	// Output: 1000 true
}
