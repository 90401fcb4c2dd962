package d10_test

import "testing"

// proof is a test of what some ranks of the book's abilities do.
type proof struct {
	ranks string
	test  func(t *testing.T)
}

var proofs []proof

// prove registers a test under the ranks that it shows, as in "trip", "daze II" or "daze I-II, trip".
func prove(ranks string, test func(t *testing.T)) bool {
	proofs = append(proofs, proof{ranks, test})
	return true
}

func TestAbility(t *testing.T) {
	for _, p := range proofs {
		t.Run(p.ranks, p.test)
	}
}
