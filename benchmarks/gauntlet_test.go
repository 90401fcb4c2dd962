package benchmarks

import (
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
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

// TestGauntlet holds standard to aggressive on every build. With -gauntlet it holds lookahead to standard as well.
func TestGauntlet(t *testing.T) {
	encounters, foreseen, strategies := 10_000, 0, []string{"aggressive", "standard"}
	if *fullGauntlet {
		encounters, foreseen, strategies = 100_000, 4000, append(strategies, "defensive", "skirmisher", "support", "random")
	}
	var table strings.Builder
	builds, means := gauntlet(t), make([]float64, len(strategies)+2)
	for _, b := range builds {
		t.Run(b.title(), func(t *testing.T) {
			won, row := map[string][]int{}, ""
			for i, strategy := range strategies {
				won[strategy] = wins(b.fight(t, strategy), encounters)
				rate, _ := lead(won[strategy], nil)
				row, means[i] = row+fmt.Sprintf(" %.1f |", rate), means[i]+rate/float64(len(builds))
			}
			if gain, _ := lead(won["standard"], won["aggressive"]); gain < -1 {
				t.Errorf("standard is %.1f points below aggressive", -gain)
			}
			if foreseen > 0 {
				clever := wins(b.fight(t, "lookahead"), foreseen)
				rate, _ := lead(clever, nil)
				gain, within := lead(clever, won["standard"])
				if gain < -1 {
					t.Errorf("lookahead is %.1f points below standard", -gain)
				}
				row += fmt.Sprintf(" %.1f | %+.1f ± %.1f |", rate, gain, within)
				means[len(means)-2] += rate / float64(len(builds))
				means[len(means)-1] += gain / float64(len(builds))
			}
			t.Log(row)
			fmt.Fprintf(&table, "| %s | %s |%s\n", b.system, b.name, row)
		})
	}
	if means[1] <= means[0] || means[len(means)-1] < 0 {
		t.Errorf("on average aggressive wins %.1f%% and standard %.1f%%, and lookahead leads that by %.1f", means[0], means[1], means[len(means)-1])
	}
	if *fullGauntlet && strings.Count(table.String(), "\n") == len(builds) {
		writeGauntlet(t, table.String(), means)
	}
}

const gauntletPage = `# The gauntlet

How often each [strategy](strategies.md) wins, in percent, on the builds of
[gauntlet.yaml](../benchmarks/testdata/gauntlet.yaml). The foes play ~aggressive~. This page is written by
~go test ./benchmarks -run TestGauntlet -gauntlet -timeout 1h~.

~lookahead~ plays 4,000 encounters of each build, so its rates are within 1.6 points. The others play 100,000, and are
within 0.3. The last column is ~lookahead~ less ~standard~ on the same 4,000 sets of dice, with its 95% interval.

| System | Build | aggressive | standard | defensive | skirmisher | support | random | lookahead | Lead |
|---|---|--:|--:|--:|--:|--:|--:|--:|--:|
`

func writeGauntlet(t *testing.T, rows string, means []float64) {
	page := strings.ReplaceAll(gauntletPage, "~", "`") + rows + "| | **Mean** |"
	for _, mean := range means[:len(means)-1] {
		page += fmt.Sprintf(" %.1f |", mean)
	}
	if err := os.WriteFile("../docs/gauntlet.md", fmt.Appendf(nil, "%s %+.1f |\n", page, means[len(means)-1]), 0o666); err != nil {
		t.Fatal(err)
	}
}
