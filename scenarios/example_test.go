package scenarios_test

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/scenarios"
)

func ExampleLoad() {
	scenario, err := scenarios.Load("d10-duel", "sides.raiders.raider.count=2")
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, combatant := range scenario.Fight.Combatants {
		fmt.Println(combatant.Name)
	}
	// Output:
	// sentinel
	// raider 1
	// raider 2
}

func ExampleSource_Compile() {
	text := scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`system: d10
creatures:
  knight: {weapon: longswrd}
sides: {red: [knight], blue: [knight]}`)}}
	_, err := text.Compile()
	fmt.Println(err)
	// Output:
	// duel.yaml:3:20: unknown gear "longswrd"; did you mean "longsword"?
	//       knight: {weapon: longswrd}
	//                        ^
}
