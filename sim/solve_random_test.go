package sim_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim/exact"
)

var roundLimit = regexp.MustCompile(`(?m)^max_rounds: .*$`)

// small writes a duel, one against two, or a day of one hero. A low round limit keeps most of them quick to solve.
func (a *author) small(i int) string {
	text := a.scenario(true)
	if a.IntN(4) > 0 {
		text = roundLimit.ReplaceAllString(text, "max_rounds: "+a.pick("1", "2", "3"))
	}
	switch i % 4 {
	case 2:
		return strings.Replace(text, "side1: [c1]", a.pick("side1: [c1, c2]", "side1: [c1]\n  side2: [c2]"), 1)
	case 3:
		return sidesKey.ReplaceAllString(text, "") + "party: [c0]\nday: [" + a.sometimes("long-rest, ") + "{foes: [minion]}, " +
			a.pick("", "short-rest, ", "long-rest, ") + "{foes: [" + a.pick("c1", "minion") + "]}" + a.sometimes(", short-rest") + "]\n"
	}
	return text
}

func TestSamplingAgreesWithExactAnswers(t *testing.T) {
	const maxPaths = 60_000
	for _, v := range vocabularies {
		t.Run(v.book.Name, func(t *testing.T) {
			t.Parallel()
			names, tried, solved := v.builtIn(t), 0, 0
			for i := range *scenariosEach / 2 {
				t.Run(fmt.Sprint(i), func(t *testing.T) {
					text := (&author{Rand: rand.New(rand.NewPCG(3, uint64(i))), vocabulary: v, names: names}).small(i)
					scenario := rulestest.Text(text).Load(t)
					var solution *exact.Solution
					var err error
					if tried++; scenario.Day != nil {
						solution, err = exact.Day(t.Context(), scenario.Day, 4*maxPaths)
					} else {
						solution, err = exact.Fight(t.Context(), scenario.Fight, maxPaths)
					}
					if errors.Is(err, exact.ErrTooLarge) || errors.Is(err, exact.ErrLookahead) {
						t.Skip(err)
					} else if err != nil {
						t.Fatal(err)
					}
					solved++
					if checkSolution(t, scenario, solution, 5000); t.Failed() {
						t.Log("\n" + text)
					}
				})
			}
			if t.Logf("%d of %d were solved", solved, tried); tried >= 20 && solved < tried/4 {
				t.Error("too few were solved to test the solver")
			}
		})
	}
}

// checkSolution compares all that a solution says of each column of the record with n sampled records.
func checkSolution(t *testing.T, scenario *scenarios.Scenario, solution *exact.Solution, n float64) {
	t.Helper()
	// Thousands of figures are compared, and many are of things that happen only a few times.
	const sigmas, few = 5.5, 8
	table, roster := scenario.NewTable(), scenario.Roster()
	seen := make([]map[int]float64, roster.Columns)
	for i := range seen {
		seen[i] = map[int]float64{}
	}
	for index := range uint64(n) {
		for column, value := range table.Play(1, index) {
			seen[column][int(value)] += 1 / n
		}
	}
	nearChance := func(what string, got, want float64) {
		rulestest.Near(t, what, got, want, sigmas*math.Sqrt(max(want*(1-want), 0)/n)+few/n)
	}
	for column, want := range solution.Columns {
		var mean, squares, largest, total float64
		for value, share := range seen[column] {
			x := float64(value)
			mean, squares, largest = mean+share*x, squares+share*x*x, max(largest, x)
		}
		rulestest.Near(t, fmt.Sprint("the sampled mean of column ", column), mean, want.Mean,
			sigmas*math.Sqrt(max(squares-mean*mean, 0)/n)+few*max(largest, few)/n)
		for _, outcome := range want.Odds {
			nearChance(fmt.Sprintf("the share of %d in column %d", outcome.Value, column), seen[column][outcome.Value], outcome.Chance)
			total += outcome.Chance
			delete(seen[column], outcome.Value)
		}
		if want.Odds != nil && (math.Abs(total-1) > 1e-9 || len(seen[column]) > 0) {
			t.Errorf("the chances of column %d add up to %v, and lack the values %v", column, total, seen[column])
		}
	}
	for _, c := range roster.Combatants {
		nearChance(c.Name+"'s share of falls", 1-seen[c.Column+rules.Falls][0], solution.Any(c.Column+rules.Falls))
	}
}
