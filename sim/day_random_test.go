package sim_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

var (
	briefly  = regexp.MustCompile(`for: (1 round|2 rounds)`)
	sidesKey = regexp.MustCompile(`(?m)^sides:\n(  .*\n)*|^first: .*\n`)
)

// day writes a brawl's creatures into a day, and makes some of their statuses outlast a fight.
func (a *author) day() string {
	text := briefly.ReplaceAllStringFunc(sidesKey.ReplaceAllString(a.scenario(false), ""), func(was string) string {
		return a.pick(was, was, "for: day")
	})
	encounter := func() string { return "{foes: [" + a.pick("c0", "c1", "c2", "minion") + "]}" }
	return text + "party: [c0 x2, c1]\nday: [" + a.sometimes("long-rest, ") + encounter() + ", " + a.several(2, 6, func() string {
		return a.pick(encounter(), encounter(), "short-rest", "long-rest")
	}) + "]\n"
}

func TestRandomDays(t *testing.T) {
	for _, v := range vocabularies {
		names := v.builtIn(t)
		for i := range *scenariosEach / 2 {
			t.Run(fmt.Sprint(v.book.Name, "/", i), func(t *testing.T) {
				text := (&author{Rand: rand.New(rand.NewPCG(2, uint64(i))), vocabulary: v, names: names}).day()
				scenario := rulestest.Text(text).Load(t)
				table, index := scenario.NewTable(), uint64(0)
				if allocations := testing.AllocsPerRun(1, func() {
					for range 5 {
						index++
						table.Play(1, index)
					}
				}); allocations != 0 {
					t.Errorf("%v allocations in\n%s", allocations, text)
				}
				for index := range uint64(4) {
					record := table.Play(1, index)
					if slices.Min(record) < 0 || !slices.Equal(record, rules.NewJourney(scenario.Day, true).Play(1, index)) {
						t.Fatalf("day %d has a negative count, or is told differently at a fresh table, in\n%s", index, text)
					}
				}
				if stored := asJSON(t, run(t, scenario, sim.Options{Encounters: 5, Workers: 1})); strings.Contains(stored, "NaN") {
					t.Errorf("%s\n%s", stored, text)
				}
			})
		}
	}
}
