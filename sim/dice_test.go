package sim_test

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

func TestFastPathsOnOtherDice(t *testing.T) {
	for _, name := range []string{"d10-duel", "d10-homebrew", "d10-boss", "d20-duel", "d20-party"} {
		for _, die := range []string{"2d6", "3d6", "d12", "2d20kh1"} {
			t.Run(name+"/"+die, func(t *testing.T) {
				src, err := scenarios.Open(name)
				if err != nil {
					t.Fatal(err)
				}
				scenario, err := src.Compile("house_rules.die="+die, unrehearsed)
				if err != nil {
					t.Fatal(err)
				}
				if charted := checkPaths(t, scenario.Fight, 100_000+400_000*uint64(rules.Count(name == "d10-duel" && die == "2d6")), 200); charted == 0 && name == "d10-duel" && die == "2d6" {
					t.Error("no encounter was played from the chart")
				}
			})
		}
	}
}
