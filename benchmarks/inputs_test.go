package benchmarks

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/steelyard-sim/steelyard/scenarios"
)

const (
	casesFolder = "../scenarios/testdata/cases"
	million     = 1_000_000
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t testing.TB, name string, changes ...string) *scenarios.Scenario {
	t.Helper()
	scenario, err := scenarios.Load(name, changes...)
	must(t, err)
	return scenario
}

// sized is a number of encounters, or under -short just enough to see that the benchmark works.
func sized(encounters int) int {
	if testing.Short() {
		return min(encounters, 200)
	}
	return encounters
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// answer is the first side's win rate, and the mean and standard deviation of the rounds.
type answer struct{ wins, rounds, spread float64 }

// exactAnswers has the reference cases whose answers are known exactly, by name.
func exactAnswers(t testing.TB) map[string]answer {
	table, err := os.ReadFile(casesFolder + "/expected.tsv")
	must(t, err)
	answers := map[string]answer{}
	for row := range strings.Lines(string(table)) {
		if name, figures, exact := strings.Cut(row, "\texact\t"); exact {
			var a answer
			var draws float64
			_, err := fmt.Sscan(figures, &a.wins, &draws, &a.rounds, &a.spread)
			must(t, err)
			answers[name] = a
		}
	}
	return answers
}

// desk makes a folder with all that the benchmarks read: testdata, the reference cases, and the inputs that are generated.
func desk(t testing.TB) string {
	folder := t.TempDir()
	write := func(name, text string) { must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666)) }
	must(t, os.CopyFS(folder, os.DirFS("testdata")))
	must(t, os.CopyFS(filepath.Join(folder, "cases"), os.DirFS(casesFolder)))
	write("50-duellists.yaml", duellists(50))
	write("500-creatures.yaml", duellists(500)+"sides: {red: [duellist-1, duellist-250], blue: [duellist-125, duellist-499]}\n")

	// The suite's duels are of all three systems, each with its win rate bounded 3 points to either side of the truth.
	must(t, os.Mkdir(filepath.Join(folder, "50-duels"), 0o777))
	duels, answers := []string{"d10-duel", "d10-homebrew", "d10-mirror", "d20-classic", "d20-duel", "domain-duel"}, exactAnswers(t)
	for i := range 50 {
		duel := duels[i%len(duels)]
		text, err := os.ReadFile(filepath.Join(casesFolder, duel+".yaml"))
		must(t, err)
		wins := 100 * answers[duel].wins
		write(fmt.Sprintf("50-duels/%d.yaml", i), fmt.Sprintf("%sexpect: [{metric: win_rate, side: red, min: %.3f%%, max: %.3f%%}]\n", text, wins-3, wins+3))
	}
	return folder
}

// duellists is a file of d10 creatures. No two of the first 630 are alike.
func duellists(count int) string {
	weapons := []string{"longsword", "mace", "short-sword", "great-axe", "staff"}
	armours := []string{"none", "leather-armour", "chain-mail"}
	abilities := []string{"", "sure-strike", "power-attack", "daze II", "fast-attack", "trip", "sure-strike, power-attack"}
	var file strings.Builder
	file.WriteString("system: d10\ncreatures:\n")
	for i := range count {
		fmt.Fprintf(&file, "  duellist-%d: {attributes: {str: %d, sta: %d, agi: %d}, proficient: [attack-melee, defence], weapon: %s, armour: %s, abilities: [%s], strategy: aggressive}\n",
			i, 1+i%2, i/2%3, i/6%3, weapons[i%len(weapons)], armours[i%len(armours)], abilities[i%len(abilities)])
	}
	return file.String()
}
