package schema_test

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/scenarios/schema"
)

func ExampleNew() {
	s := schema.New()
	fmt.Println(s.Title)
	fmt.Println(s.Dialect)
	// Output:
	// Steelyard scenario
	// http://json-schema.org/draft-07/schema#
}
