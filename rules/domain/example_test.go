package domain_test

import (
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/rules/domain"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// The attribute that multiplies a skill's die is also health, so wounds weaken their bearer. A house rule undoes that.
func Example() {
	source := scenarios.Source{Main: scenarios.Text{Name: "duel.yaml", Data: []byte(`
system: domain
creatures:
  boxer:
    attributes: {body: 4, mind: 4, will: 4}
    skills: {boxing: {level: 2, domain: physical, use: [attack]}}
sides: {red: [boxer], blue: [boxer]}
`)}}
	scenario, err := source.Compile("house_rules.wounds_lower_checks=false")
	if err != nil {
		log.Fatal(err)
	}
	terms := scenario.Fight.Terms
	fmt.Println(domain.Book.Name, "has the tracks", terms.Tracks)
	fmt.Println(sim.HouseRulesOf(scenario))
	// Output:
	// domain has the tracks [body mind will]
	// [{wounds_lower_checks false}]
}
