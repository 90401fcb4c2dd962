package value

import (
	"fmt"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/sim"
)

func TestTiersPlaceHomebrewAmongTheBuiltIn(t *testing.T) {
	request := d10Duel.of("titan", "never", "copy")
	request.Changes, request.Tiers = []string{"abilities.copy={extends: power-attack}"}, true
	tiers := valued(t, request, playing(300)).Tiers
	entry := func(name string) Entry {
		i := slices.IndexFunc(tiers.Entries, func(e Entry) bool { return e.String() == name })
		if i < 0 {
			t.Fatalf("%s is not ranked", name)
		}
		return tiers.Entries[i]
	}
	if titan := entry("titan"); titan.Place != 1 || titan.Tier != S || !titan.Homebrew || !titan.Valued || len(tiers.Base) != 0 {
		t.Errorf("invulnerability is %+v", titan)
	}
	if own, book := entry("copy"), entry("power-attack"); own.Value != book.Value || own.Place != book.Place || own.Tier != book.Tier || book.Homebrew {
		t.Errorf("a copy is %+v, and the book's %+v", own, book)
	}
	if entry("never").Tier != NoEffect || entry("small-size II").Tier != Harmful || *entry("daze II").Book != 4 {
		t.Errorf("got %+v", tiers.Entries)
	}
	if !slices.Contains(tiers.Skipped, Skipped{Named{Name: "hover", Rank: 1}, "needs flying-ability"}) {
		t.Errorf("skipped %+v", tiers.Skipped)
	}
}

func TestTiersReachTheirPrecision(t *testing.T) {
	request := d20Duel.of()
	request.Tiers = true
	result := valued(t, request, sim.Options{Precision: 1})
	for _, e := range result.Tiers.Entries {
		if e.Value.High-e.Value.Low > 2*0.01 {
			t.Errorf("%s is too loose: %v", e, e.Value)
		}
		if e.String() == "reckless-swing" {
			agrees(t, e.Name, e.Value, d20Duel.truth(t, e.Name).marginal(0))
		}
	}
}

func TestTiersDivideThoseThatHelp(t *testing.T) {
	for _, better := range []int{1, -1} {
		var tiers Tiers
		for i := -1; i <= 20; i++ {
			value := sim.Number(i * better)
			tiers.Entries = append(tiers.Entries, Entry{Value: sim.Estimate{Value: value, Low: value - 0.6, High: value + 0.6}})
		}
		tiers.rank(Yardstick{Better: better})
		got := ""
		for _, e := range tiers.Entries {
			got += string(e.Tier[:1])
		}
		if third := tiers.Entries[2]; got != "SSAAAABBBBCCCCCDDDDDuh" || fmt.Sprint(third.Best, third.Place, third.Worst) != "2 3 4" {
			t.Errorf("the tiers are %s, and the third is %+v", got, third)
		}
	}
}
