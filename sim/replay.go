package sim

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// Story is one encounter, told in full.
type Story struct {
	Format    int    `json:"format"`
	Version   string `json:"version"`
	Scenario  string `json:"scenario"`
	System    string `json:"system"`
	Seed      uint64 `json:"seed"`
	Encounter uint64 `json:"encounter"`
	// Winner is a side's name, or nil for a draw.
	Winner *string       `json:"winner"`
	Rounds int           `json:"rounds"`
	Events []rules.Event `json:"events"`
	// Day is set if the story is of a whole adventuring day.
	Day bool `json:"day,omitempty"`
}

// Replay plays again the encounter, or the day, that has this index, from 0, in a run with this seed.
func Replay(scenario *scenarios.Scenario, seed, encounter uint64) *Story {
	record, events := tell(scenario, seed, encounter)
	return &Story{Format: Format, Version: Version, Scenario: scenario.Name, System: scenario.System, Seed: seed, Encounter: encounter,
		Winner: winner(scenario.Roster(), record[rules.Ending]), Rounds: int(record[rules.Rounds]), Events: events, Day: scenario.Day != nil}
}

func tell(scenario *scenarios.Scenario, seed, index uint64) (rules.Record, []rules.Event) {
	if scenario.Day != nil {
		journey := rules.NewJourney(scenario.Day, true)
		record := journey.Play(seed, index)
		return record, journey.Events
	}
	e := rules.NewEncounter(scenario.Fight)
	e.Log = &rules.Log{}
	record := e.Play(seed, index)
	return record, e.Log.Events
}
