package sim_test

import (
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

func TestAVeryLongSampleIsNotTold(t *testing.T) {
	endless := D20(Idle, Idle).Side("blue", "b x2")
	if story := sim.Typical(endless.With("max_rounds: 10000").Load(t), 1, 1); story.Events != nil || story.Rounds != 10000 {
		t.Errorf("it has %d events in %d rounds", len(story.Events), story.Rounds)
	}
	if story := sim.Typical(endless.With("max_rounds: 10").Load(t), 1, 1); story.Events == nil {
		t.Error("a short one is not told")
	}
}
