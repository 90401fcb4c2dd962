package benchmarks

import (
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
)

var fullGauntlet = flag.Bool("gauntlet", false, "play the gauntlet at length with every strategy, and write docs/gauntlet.md")

// build is one scenario of the gauntlet.
type build struct {
	name, system string
	source       scenarios.Source
	// sides has the names of the creatures of red and of blue.
	sides [2][]string
}

func gauntlet(t testing.TB) (builds []build) {
	data, err := os.ReadFile("testdata/gauntlet.yaml")
	if err != nil {
		t.Fatal(err)
	}
	field := func(text, pattern string) string { return regexp.MustCompile(pattern).FindStringSubmatch(text)[1] }
	for text := range strings.SplitSeq(string(data), "---\n") {
		b := build{name: field(text, `name: (.*)`), system: field(text, `system: (.*)`), source: scenarios.Source{Main: scenarios.Text{Name: "gauntlet.yaml", Data: []byte(text)}}}
		for side, name := range []string{"red", "blue"} {
			for entry := range strings.SplitSeq(field(text, name+`: \[(.*?)\]`), ",") {
				b.sides[side] = append(b.sides[side], strings.Fields(entry)[0])
			}
		}
		builds = append(builds, b)
	}
	return builds
}

func (b build) title() string { return b.system + " " + b.name }

func (b build) fight(t testing.TB, strategy string) *rules.Fight {
	var changes []string
	for side, plays := range []string{strategy, "aggressive"} {
		for _, name := range b.sides[side] {
			changes = append(changes, fmt.Sprintf("creatures.%s.strategy=%s", name, plays))
		}
	}
	scenario, err := b.source.Compile(changes...)
	if err != nil {
		t.Fatal(err)
	}
	return scenario.Fight
}

// wins has 1 for each of the first encounters that red wins, and 0 for the others.
func wins(fight *rules.Fight, encounters int) []int {
	e, won := rules.NewEncounter(fight), make([]int, encounters)
	for i := range won {
		won[i] = rules.Count(e.Play(1, uint64(i))[rules.Ending] == 0)
	}
	return won
}

// lead is how many points one strategy is ahead of another on the same dice, with the half-width of its 95% interval.
// A nil other wins nothing.
func lead(one, other []int) (points, within float64) {
	var sum, squares float64
	for i, won := range one {
		if other != nil {
			won -= other[i]
		}
		sum, squares = sum+float64(won), squares+float64(won*won)
	}
	n := float64(len(one))
	return 100 * sum / n, 196 * math.Sqrt(squares-sum*sum/n) / n
}

// The numbers of encounters. Looking ahead is slow in a fight of four or more.
const (
	quickGauntlet, longGauntlet = 4000, 20_000
	foreseen, foreseenCrowds    = 2000, 500
)

// runGauntlet plays one build. It returns the win rate of each strategy, followed by lookahead's lead and its interval.
func runGauntlet(t *testing.T, b build) (row []float64) {
	encounters, strategies := quickGauntlet, []string{"aggressive", "standard"}
	if *fullGauntlet {
		encounters, strategies = longGauntlet, append(strategies, "defensive", "skirmisher", "support", "random")
	}
	won := map[string][]int{}
	for _, strategy := range strategies {
		won[strategy] = wins(b.fight(t, strategy), encounters)
		rate, _ := lead(won[strategy], nil)
		row = append(row, rate)
	}
	if gain, _ := lead(won["standard"], won["aggressive"]); gain < -1 {
		t.Errorf("standard is %.1f points below aggressive", -gain)
	}
	if *fullGauntlet {
		fight := b.fight(t, "lookahead")
		clever := wins(fight, [...]int{foreseen, foreseenCrowds}[rules.Count(len(fight.Combatants) >= 4)])
		rate, _ := lead(clever, nil)
		gain, within := lead(clever, won["standard"])
		if row = append(row, rate, gain, within); gain < -1 || gain > 5 {
			t.Errorf("lookahead leads standard by %.1f points, which is not from -1 to 5", gain)
		}
	}
	t.Logf("%.1f", row)
	return row
}

// TestGauntlet holds standard to aggressive on every build. With -gauntlet it holds lookahead to standard as well.
func TestGauntlet(t *testing.T) {
	builds := gauntlet(t)
	rows := make([][]float64, len(builds))
	t.Run("build", func(t *testing.T) {
		for i, b := range builds {
			t.Run(b.title(), func(t *testing.T) {
				t.Parallel()
				rows[i] = runGauntlet(t, b)
			})
		}
	})
	if slices.ContainsFunc(rows, func(row []float64) bool { return row == nil }) {
		return
	}
	means := make([]float64, len(rows[0]))
	for _, row := range rows {
		for i, figure := range row {
			means[i] += figure / float64(len(rows))
		}
	}
	if means[1] <= means[0] {
		t.Errorf("on average aggressive wins %.1f%%, and standard %.1f%%", means[0], means[1])
	}
	if *fullGauntlet {
		if gain := means[len(means)-2]; gain < 0 {
			t.Errorf("on average lookahead is %.1f points below standard", -gain)
		}
		writeGauntlet(t, builds, rows, means)
	}
}

const gauntletPage = `# The gauntlet

How often each [strategy](strategies.md) wins, in percent, on the builds of
[gauntlet.yaml](../benchmarks/testdata/gauntlet.yaml). The foes play ~aggressive~. This page is written by
~go test ./benchmarks -run TestGauntlet -gauntlet -timeout 1h~.

Each rate but ~lookahead~'s is from 20,000 encounters, and within 0.7 points. ~lookahead~ plays the first 2,000 of them
(within 2.2), or 500 in a fight of four or more (within 4.4). So judge it by the last column: its lead over ~standard~ in
those same encounters, with a 95% interval.

| System | Build | aggressive | standard | defensive | skirmisher | support | random | lookahead | Lead |
|---|---|--:|--:|--:|--:|--:|--:|--:|--:|
`

func writeGauntlet(t *testing.T, builds []build, rows [][]float64, means []float64) {
	cells := func(row []float64) (text string) {
		for _, rate := range row[:len(row)-2] {
			text += fmt.Sprintf(" %.1f |", rate)
		}
		return fmt.Sprintf("%s %+.1f", text, row[len(row)-2])
	}
	page := strings.ReplaceAll(gauntletPage, "~", "`")
	for i, b := range builds {
		page += fmt.Sprintf("| %s | %s |%s ± %.1f |\n", b.system, b.name, cells(rows[i]), rows[i][len(means)-1])
	}
	if err := os.WriteFile("../docs/gauntlet.md", []byte(page+"| | **Mean** |"+cells(means)+" |\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}
