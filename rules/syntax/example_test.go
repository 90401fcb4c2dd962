package syntax_test

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules/syntax"
)

func ExampleParse() {
	tree, _ := syntax.Parse("2d6 + bonus")
	fmt.Println(tree.Text, tree.Args[0].Text, tree.Args[1].Text)

	_, fault := syntax.Parse("round > 2 && self.prone")
	fmt.Println(fault.Offset, fault.Message)
	// Output:
	// + 2d6 bonus
	// 10 write `and`, `or` and `not` in words
}
