package rules_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestTheEnd(t *testing.T) {
	Check(t, "it comes in mid-turn", D10("attributes: {str: 15}", ""), "6 6", "winner red; b turn: none")
	three := D20("", "hp: 1").Creature("c", "hp: 1").Side("green", "c")
	Check(t, "it waits for the last side but one", three, "13 2, 2, 13 2", "b falls > c strikes a > c falls > winner red")
	for limit, want := range map[string]int64{"": 100, "1": 1, "7": 7} {
		g := D20(Idle, Idle).With("max_rounds: "+limit).Play(t, "end").Want(fmt.Sprintf("winner none; b passes: %d times", want))
		if g.Record[rules.Rounds] != want || g.Record[rules.Ending] != int64(g.Fight.OutOfRounds()) {
			t.Errorf("max_rounds %q: the record starts %v", limit, g.Record[:2])
		}
	}
	Check(t, "a win in the last round is a win", D20("hp: 1", "").With("max_rounds: 1"), "2, 13 2", "winner blue")
}

func TestOrder(t *testing.T) {
	mixed := D20("", "").Side("red", "a x2").Side("blue", "b x2").Initiative(3, 9, 20, 5)
	Check(t, "sides mingle", mixed.With("first:"), "", "order b 1 a 2 b 2 a 1")
	Check(t, "first keeps the order within sides", mixed, "", "order a 2 a 1 b 1 b 2")
	Check(t, "it is fixed", D20(Idle, Idle).With("first:").Initiative(1, 2), "round 3", "b initiative: once; round 2 > b turn > a turn > round 3")
}

func TestTiesAreBrokenEvenly(t *testing.T) {
	// b, at +1, is ahead on 210 of the 400 pairs of faces, and level on 19.
	means := D20("", "skills: {agility: 1}").With("first:").RollOrder().Exact(t, 1)
	Equal(t, "b goes first", means.Score("b", rules.Attacks), (210+19.0/2)/400)

	e := rules.NewEncounter(Domain("", "").With("first:").Side("red", "a x2").Side("blue", "b x2").Load(t).Fight)
	e.Log, e.Dice.Paths = &rules.Log{}, &dice.Paths{}
	orders := map[string]float64{}
	for more := true; more; more = e.Dice.Paths.Next() {
		e.Start(0, 0)
		orders[e.Log.Events[0].Detail] += e.Dice.Paths.Chance()
	}
	for order, chance := range orders {
		Equal(t, order, chance, 1.0/24)
	}
}

func TestAnAttackEarnedByInitiativeComesBeforeTheFirstTurn(t *testing.T) {
	eager := D10(Idle, "abilities: [x], "+Idle).Ability("x", "uses: 1 per day, rules: [{when: after-roll, attack: any}]")
	Check(t, "at once", eager, "1: round 2", "b strikes: once; b strikes a > a turn")
}

func TestAStatusRunsOutThoughItsSourceIsSummonedAgain(t *testing.T) {
	calling := D20("abilities: [call], "+Idle, Idle).Creature("imp", "abilities: [hex], "+Idle).Status("hexed", "modify: {agility: -1}").
		Ability("call", "rules: [{when: turn-start, summon: {creature: imp, for: 1 round}}]").
		Ability("hex", "rules: [{when: turn-end, if: round == 1, apply: {to: enemies, status: hexed, for: 3 rounds}}]")
	Check(t, "three rounds", calling, "round 6", "round 4 > b sheds hexed > round 5")
}
