package source_test

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules/source"
)

func Example() {
	var problems source.Problems
	troll := struct {
		HP   int `key:"hp,hit_points" range:"1,1000"`
		Luck int `key:"luck"`
	}{}
	node := source.Parse("troll.yaml", []byte("Hit Points: +30\nluk: 2\n"), &problems)
	source.Decode(node, &troll, &problems)
	fmt.Println(troll.HP)
	fmt.Println(problems.Err())
	// Output:
	// 30
	// troll.yaml:2:1: unknown key "luk"; did you mean "luck"?
	//     luk: 2
	//     ^
}
