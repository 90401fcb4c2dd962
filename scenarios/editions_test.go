package scenarios_test

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
)

func TestAnEditionPlaysAsTheSameChangesDoInFull(t *testing.T) {
	duel, _ := scenarios.Example("d10-duel")
	first := []string{"creatures.raider.attributes.agi=2", "sides.watch.sentinel.attributes.agi=4"}
	editions, err := duel.Editions(first...)
	if err != nil {
		t.Fatal(err)
	}
	// The empty change comes last, to show that the others left nothing behind.
	for _, changes := range [][]string{{"creatures.sentinel.attributes.str=4"}, {"sides.raiders.wolf.count=2", "max_rounds=3"},
		{"abilities.power-attack.uses=unlimited"}, {"creatures={sentinel: {weapon: mace}, raider: {}}"},
		{"rehearse=false", "first=null"}, nil} {
		quick, err := editions.Compile(changes...)
		if err != nil {
			t.Fatal(changes, err)
		}
		full, err := duel.Compile(slices.Concat(first, changes)...)
		if err != nil {
			t.Fatal(changes, err)
		}
		a, b := quick.NewTable(), full.NewTable()
		for index := range uint64(50) {
			if !slices.Equal(a.Play(1, index), b.Play(1, index)) {
				t.Fatalf("with %q, encounter %d differs", changes, index)
			}
		}
	}
	if _, err := editions.Compile("creatures.raider.weapon=spoon"); err == nil {
		t.Error("an unknown weapon was taken")
	}
}
