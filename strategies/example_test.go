package strategies_test

import (
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

func Example_script() {
	source := scenarios.Source{Main: scenarios.Text{Name: "wary.yaml", Data: []byte(`
system: d10
first: red
strategies:
  wary:
    - {do: defend, if: actions_left == 1}
    - {do: attack}
creatures:
  fencer: {weapon: sabre, strategy: wary}
  ox: {attributes: {sta: 9}}
sides: {red: [fencer], blue: [ox]}
`)}}
	scenario, err := source.Compile()
	if err != nil {
		log.Fatal(err)
	}
	e := rules.NewEncounter(scenario.Fight)
	e.Log = &rules.Log{}
	e.Start(1, 0)
	e.Step()
	e.Step()
	for _, event := range e.Log.Events {
		if event.Kind == rules.Strikes || event.Kind == rules.UsesAbility {
			fmt.Println(event.Actor, event.Kind, event.Name)
		}
	}
	// Output:
	// fencer attack sabre
	// fencer use defend
}
