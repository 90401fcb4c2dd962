package rules_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestMoving(t *testing.T) {
	apart := func(feet int) Scene { return D10("", Idle).With(fmt.Sprint("distance: ", feet)) }
	Check(t, "a run is twice the speed", apart(125), "1", "a moves: 40, 40, 40; round 2 > a moves > a strikes")
	Check(t, "it stops next to the enemy", apart(30), "1", "a moves: 25")
	Check(t, "one square", apart(10), "1", "a moves: 5")
	Check(t, "both close", D10("", "").With("distance: 100"), "1", "a moves: 40, 40; b moves: 15; b strikes")
	Check(t, "speed", apart(125).Creature("a", hasX).Ability("x", "rules: [{modify: {speed: 10}}]"), "1", "a moves: 60, 60")
	Check(t, "a zone of control stops it", D10("strategy: s", Idle).Creature("c", Idle).Side("blue", "b x4, c").Script("s", "{do: move, target: c}"),
		"-", "a moves: 5")
	Check(t, "the nearest enemy, not the weakest", apart(30).Creature("c", "attributes: {sta: -3}, "+Idle).Side("blue", "b x6, c").With("distance: 10"), "1", "a strikes b")
}

func TestRanks(t *testing.T) {
	for _, sizes := range [][2]int{{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}, {4, 2}, {5, 8}, {1, 63}} {
		g := D10("", "").Side("red", fmt.Sprint("a x", sizes[0])).Side("blue", fmt.Sprint("b x", sizes[1])).With("distance: 35").Play(t, "")
		var ends [2]int32
		for side, rank := range [][]rules.Fighter{g.Fighters[:sizes[0]], g.Fighters[sizes[0]:]} {
			for i := range rank {
				if rank[i].X != rank[0].X || rank[i].Y != rank[0].Y+int32(i) {
					t.Errorf("%v: side %d is not in one rank", sizes, side)
				}
			}
			ends[side] = rank[0].Y + rank[len(rank)-1].Y
		}
		gap, offset := g.Fighters[sizes[0]].X-g.Fighters[0].X, ends[0]-ends[1]
		if gap != 7 || offset < -1 || offset > 1 {
			t.Errorf("%v: %d squares apart, and %d half-squares off centre", sizes, gap, offset)
		}
	}
}

func TestUpToFourSidesStartEquallyFarApart(t *testing.T) {
	g := D10("", "").Side("green", "a").Side("gold", "b").With("distance: 30").Play(t, "")
	for i := range g.Fighters {
		for j := range i {
			if steps := g.Fighters[i].Steps(g.Fighters[j].Square); steps != 6 {
				t.Errorf("sides %d and %d are %d squares apart, want 6", j, i, steps)
			}
		}
	}
}

func TestCrowdsFightItOut(t *testing.T) {
	crowd := D10("weapon: greatsword", "weapon: greatsword").With("first:")
	many := crowd
	for i := range 14 {
		many = many.Side(fmt.Sprint("side", i), "a x2, b x2")
	}
	for name, scene := range map[string]Scene{
		"1 against 63":        crowd.Side("blue", "b x63"),
		"a giant against 63":  crowd.Side("blue", "b x63").Creature("a", "attributes: {sta: 20, str: 30, agi: 9}"),
		"32 a side, from far": crowd.Side("red", "a x32").Side("blue", "b x32").With("distance: 200"),
		"three sides":         crowd.Side("red", "a x9").Side("blue", "b x9").Side("green", "a x9"),
		"sixteen sides":       many.With("distance: 15"),
		"risers":              crowd.Creature("a", "weapon: greatsword, abilities: [regenerate III]").Side("red", "a x8").Side("blue", "b x10"),
	} {
		e := rules.NewEncounter(scene.Load(t).Fight)
		for index := range uint64(5) {
			for e.Start(1, index); !e.Over; e.Step() {
				taken := map[rules.Square]bool{}
				for f := range e.Each(e.Standing) {
					taken[f.Square] = true
				}
				if len(taken) != e.Standing.Count() {
					t.Fatalf("%s, encounter %d: two stand in one square in round %d", name, index, e.Round)
				}
			}
			if e.Record[rules.Ending] == int64(e.Fight.OutOfRounds()) {
				t.Errorf("%s, encounter %d: nobody won", name, index)
			}
		}
	}
}
