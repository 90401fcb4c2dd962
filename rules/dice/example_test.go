package dice_test

import (
	"fmt"
	"log"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

func ExampleDice_script() {
	pool, err := dice.Parse("4d6kh3")
	if err != nil {
		log.Fatal(err)
	}
	d := dice.Dice{Script: []int{2, 6, 1, 4}}
	d.Reset(0)
	fmt.Println(d.Roll(0, pool))
	// Output: 12
}

func ExamplePaths() {
	paths := &dice.Paths{}
	d := dice.Dice{Paths: paths}
	d.Reset(0)
	// The mean of d4 damage against d6 armour.
	mean := 0.0
	for more := true; more; more = paths.Next() {
		damage := max(d.Die(0, 4)-d.Die(1, 6), 0)
		mean += float64(damage) * paths.Chance()
	}
	fmt.Printf("%.4f\n", mean)
	// Output: 0.4167
}
