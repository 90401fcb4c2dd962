package systems

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
)

func watched(t *testing.T, fight *rules.Fight, encounters uint64) *counts {
	t.Helper()
	seen, err := watch(t.Context(), fight, 1, 0, encounters, func(uint64) {})
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

// Each count is taken again from the logs of the same encounters. In these fights, all that anybody does is attack.
func TestCountsAgreeWithTheLog(t *testing.T) {
	for _, system := range scenarios.Systems() {
		for _, m := range matchUps[1:3] {
			text, _ := m.withEdges([2]int{2, -2}).source(system, Raw)
			scenario, err := text.Compile("max_rounds=6")
			if err != nil {
				t.Fatal(err)
			}
			fight, what := scenario.Fight, system+" "+m.name+": "
			sideOf := func(label string) int {
				return fight.Combatants[slices.IndexFunc(fight.Combatants, func(c rules.Combatant) bool { return c.Label == label })].Side
			}
			const encounters = 150
			var dice, turns, useful, comebacks, first, winsWhenFirst int
			e := rules.NewEncounter(fight)
			for index := range uint64(encounters) {
				e.Log = &rules.Log{}
				winner, leader, bled, actor := int(e.Play(1, index)[rules.Ending]), -1, -1, ""
				for _, event := range e.Log.Events {
					switch {
					case event.Roll != nil:
						dice += len(event.Roll.Faces)
					case event.Kind == rules.TurnBegins:
						if turns, actor = turns+1, event.Actor; leader < 0 {
							leader = sideOf(actor)
						}
					case event.Kind == rules.Passes || event.Kind == rules.Moves || event.Kind == rules.Damages && *event.Amount > 0:
						if event.Kind == rules.Damages && bled < 0 {
							bled = sideOf(event.Target)
						}
						if event.Actor == actor {
							useful, actor = useful+1, ""
						}
					}
				}
				comebacks += rules.Count(bled == winner)
				first, winsWhenFirst = first+rules.Count(leader == 0), winsWhenFirst+rules.Count(leader == 0 && winner == 0)
			}
			seen := watched(t, fight, encounters)
			Equal(t, what+"dice", seen.rolled.Total(), float64(dice))
			Equal(t, what+"turns", seen.allTurns.Total(), float64(turns))
			Equal(t, what+"wasted turns", seen.inVain.Total(), float64(turns-useful))
			Equal(t, what+"comebacks", float64(seen.comebacks), float64(comebacks))
			Equal(t, what+"first", float64(seen.sides[0].first), float64(first))
			Equal(t, what+"wins when first", float64(seen.sides[0].winsWhenFirst), float64(winsWhenFirst))
		}
	}
}

// Twins who hit 40% of the time and fall to one hit: the first wins 0.4 / (1 - 0.6²) = 62.5%, after 2.5 attacks on average.
func TestFiguresOfASuddenDeath(t *testing.T) {
	scenario := D20("hp: 1", "hp: 1").With("first:").House("down_at_zero: true", "attack_fumble: none").Load(t)
	f := &Fight{scenario: scenario, counts: watched(t, scenario.Fight, 40_000)}
	f.summarise(0)
	// The rounds are the throws until a chance of 0.64 comes up. The dice are those of initiative, the attacks and one blow.
	for measure, want := range map[Measure]float64{Upsets: 0.5, Length: 1 / 0.64, Spread: 0.6, FirstMove: 0.25, Comebacks: 0, Wasted: 0.6, Dice: 5.5} {
		figure := f.Figures[measure]
		Near(t, string(measure), float64(figure.Value), want, float64(figure.High-figure.Low))
	}
}

func TestToughenIsMoreHealth(t *testing.T) {
	toughened := D20("hp: 9", "hp: 3").Side("blue", "b x2").Load(t).Fight
	toughened.Toughen(1.5)
	got, want := rules.NewEncounter(toughened), rules.NewEncounter(D20("hp: 14", "hp: 5").Side("blue", "b x2").Load(t).Fight)
	for index := range uint64(300) {
		if !slices.Equal(got.Play(1, index), want.Play(1, index)) {
			t.Fatalf("encounter %d goes differently", index)
		}
	}
}
