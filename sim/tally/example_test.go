package tally_test

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/sim/tally"
)

// Two workers' sums merge into those of all the values.
func ExampleMoments() {
	var one, other tally.Moments
	one.Add([]int64{1, 2})
	other.Add([]int64{3, 6})
	one.Merge(other)
	mean, scatter := one.Describe(4)
	fmt.Println("mean", mean, "and sum of squared deviations", scatter)
	// Output: mean 3 and sum of squared deviations 14
}
