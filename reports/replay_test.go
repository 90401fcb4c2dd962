package reports

import (
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim"
)

func TestStoryLayout(t *testing.T) {
	story := &sim.Story{Scenario: "pit", System: "d20", Seed: 7, Encounter: 3, Events: []rules.Event{
		{Kind: rules.OrderSet, Detail: "Ann, orc"},
		{Round: 1, Kind: rules.TurnBegins, Actor: "Ann"},
		{Round: 1, Kind: rules.Heals, Target: "Ann", Name: "ring", Detail: "hp", Amount: new(1), Health: new(9)},
		{Round: 1, Kind: rules.Strikes, Actor: "Ann", Target: "orc\x1b[2J", Name: "weapon"},
		{Round: 1, Kind: rules.Damages, Target: "orc", Name: "weapon", Detail: "hp", Amount: new(0), Health: new(4)},
		{Round: 1, Kind: rules.Damages, Target: "orc", Name: "dread", Detail: "psyche", Amount: new(2), Health: new(1)},
		{Round: 1, Kind: rules.Ends, Detail: "the round limit is reached"},
	}}
	const want = `pit (d20), encounter 3 of seed 7
Faces are in [brackets]. Health is the least damage that would put a creature out.

Before the fight
  Order, with ties broken at random: Ann, orc

Round 1
  Ann's turn
    Ann regains 1 HP from ring (health now 9)
    Ann attacks orc�[2J
      orc takes no damage
      orc loses 2 Psyche to dread (health now 1)

A draw in round 1: the round limit is reached.
`
	var got strings.Builder
	if err := OfStory(story, false, Origin{}).Write(&got, Text); err != nil || got.String() != want {
		t.Errorf("got %v and\n%s", err, &got)
	}
	for format, line := range map[Format]string{CSV: "\n3,orc takes no damage\n", Markdown: "\n      orc takes no damage\n"} {
		got.Reset()
		if err := OfStory(story, false, Origin{}).Write(&got, format); err != nil || !strings.Contains(got.String(), line) {
			t.Errorf("as %s, got %v and\n%s", format, err, &got)
		}
	}
}

func TestRollsReadAsAPlayerAddsThem(t *testing.T) {
	body := []rules.Term{{Name: "body", Value: 3}}
	wounded := []rules.Term{{Name: "body", Value: 3}, {Name: "wounds", Value: -1}}
	for want, roll := range map[string]rules.Roll{
		"d20 [13] - 1 Agility = 12 against DR 12: failure, as a tie is not enough": {Dice: "d20", Faces: []int{13}, Total: 12, Outcome: "failure",
			Modifiers: []rules.Term{{Name: "Agility", Value: -1}}, Against: &rules.Sum{Name: "DR", Value: 12, Terms: []rules.Term{{Name: "base", Value: 12}}}},
		"d4 [2] × 3 (3 body) = 6 against challenge 4 (boxing level 2 × (3 body - 1 wounds)): success": {Dice: "d4", Faces: []int{2}, Total: 6, Outcome: "success",
			Times: &rules.Sum{Value: 3, Terms: body}, Against: &rules.Sum{Name: "challenge of boxing", Value: 4, Level: 2, Terms: wounded}},
	} {
		if got := working(&roll); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
