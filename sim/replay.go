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
}

// Replay plays again the encounter that has this index, from 0, in a run with this seed.
func Replay(scenario *scenarios.Scenario, seed, encounter uint64) *Story {
	e := rules.NewEncounter(scenario.Fight)
	e.Log = &rules.Log{}
	record := e.Play(seed, encounter)
	return &Story{Format: Format, Version: Version, Scenario: scenario.Name, System: scenario.System, Seed: seed, Encounter: encounter,
		Winner: winner(scenario.Fight, record[rules.Ending]), Rounds: int(record[rules.Rounds]), Events: e.Log.Events}
}
