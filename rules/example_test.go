package rules_test

import (
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

func ExampleEncounter() {
	source := scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`
system: d20
creatures:
  ogre: {hp: 20, weapon: {damage: 2d6}}
  rat: {hp: 4, defence: none, weapon: {damage: 1}}
sides: {red: [ogre], blue: [rat]}
`)}}
	scenario, err := source.Compile()
	if err != nil {
		log.Fatal(err)
	}
	e := rules.NewEncounter(scenario.Fight)
	// Two initiative dice and a tie-breaker; then the ogre's attack and its damage.
	e.Dice.Script = []int{15, 3, 1, 13, 2, 4}
	record := e.Play(1, 0)

	ogre := scenario.Fight.Combatants[0]
	fmt.Println("winner:", scenario.Fight.Sides[record[rules.Ending]].Name)
	fmt.Println("rounds:", record[rules.Rounds])
	fmt.Println("damage:", record[ogre.Column+rules.Dealt])
	// Output:
	// winner: red
	// rounds: 1
	// damage: 6
}
