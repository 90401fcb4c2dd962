package scenarios

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

func typed(text string) *Source { return &Source{Main: Text{"s.yaml", []byte(text)}} }

// wantFaults checks that there are just these faults. Each is the start of its place, a space, and a part of its message.
func wantFaults(t *testing.T, err error, want ...string) {
	t.Helper()
	problems, _ := errors.AsType[*source.Problems](err)
	if problems == nil || len(problems.Faults) != len(want) {
		t.Fatalf("want the faults %q, but got:\n%v", want, err)
	}
	for _, fault := range want {
		place, words, _ := strings.Cut(fault, " ")
		if !slices.ContainsFunc(problems.Faults, func(p source.Problem) bool {
			return strings.HasPrefix(p.At.String()+":", place+":") && strings.Contains(p.Message, words)
		}) {
			t.Errorf("want %q, but got:\n%v", fault, err)
		}
	}
}

// played is every roll and result of some encounters, without the names, which depend on spelling.
func played(t *testing.T, text *Source, changes ...string) string {
	t.Helper()
	scenario, err := text.Compile(changes...)
	if err != nil {
		t.Fatal(err)
	}
	var numbers [][]int
	e := rules.NewEncounter(scenario.Fight)
	e.Log = &rules.Log{}
	for encounter := range uint64(20) {
		e.Play(1, encounter)
		for _, event := range e.Log.Events {
			row := []int{event.Round}
			if roll := event.Roll; roll != nil {
				if row = append(row, roll.Total); roll.Against != nil {
					row = append(row, roll.Against.Value)
				}
			}
			numbers = append(numbers, row)
		}
	}
	data, _ := json.Marshal(numbers)
	return string(data)
}
