package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const shardedFight = `system: d10
creatures:
  a: {attributes: {str: 2}, weapon: mace, abilities: [sure-strike, daze], strategy: aggressive}
  b: {attributes: {str: 2}, weapon: mace, strategy: aggressive}
  c: {weapon: dagger, strategy: aggressive}
sides: {red: [a], blue: [b]}
`

func succeed(t *testing.T, command string) string {
	t.Helper()
	status, stdout, stderr := execute(t.Context(), strings.Fields(command)...)
	if status != Done {
		t.Fatalf("%s: status %d: %s", command, status, stderr)
	}
	return stdout
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestMergedShardsAreTheWholeStudy(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, study := range []string{"run fight.yaml -n 1001 --seed 7", "run fight.yaml -n 2", "run d20-day -n 50 --set rehearse=false",
		"value fight.yaml --creature a -n 500", "value fight.yaml --creature a --ability daze --price -n 300",
		"sweep fight.yaml --vary creatures.a.attributes.str=0..2 -n 200", "matrix fight.yaml -n 200"} {
		for _, format := range []string{"json", "markdown"} {
			write(t, "fight.yaml", shardedFight)
			whole := succeed(t, study+" --format "+format)
			for index := 1; index <= 3; index++ {
				write(t, fmt.Sprint(index), succeed(t, fmt.Sprintf("%s --shard %d/3 --format %s", study, index, format)))
			}
			// The parts carry the scenario.
			write(t, "fight.yaml", "")
			if merged := succeed(t, "merge 3 1 2"); merged != whole {
				t.Errorf("%s: merged, it gives\n%s\nbut whole\n%s", study, merged, whole)
			}
		}
	}
}

func TestMergeNamesWhatIsAmiss(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "fight.yaml", shardedFight)
	part := func(rest string) string { return succeed(t, "run fight.yaml -n 100 "+rest) }
	second := part("--shard 2/2")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(second)
	for name, text := range map[string]string{"one": part("--shard 1/2"), "two": second, "again": second, "wide": wide, "cut": second[:len(second)/2], "empty": "",
		"seed": part("--shard 2/2 --seed 2"), "set": part("--shard 2/2 --set max_rounds=2"), "thirds": part("--shard 2/3"), "result": part("--format json"),
		"longer": succeed(t, "run fight.yaml -n 101 --shard 2/2"), "other": succeed(t, "run d20-duel -n 100 --shard 2/2"), "both": second + second,
		"old": strings.Replace(second, `"version":"`, `"version":"0.0.`, 1), "edited": strings.Replace(second, `"encounters":50`, `"encounters":51`, 1)} {
		write(t, name, text)
	}
	if succeed(t, "merge one wide --format json") != part("--format json") {
		t.Error("a part saved as UTF-16 gives another result")
	}
	for command, want := range map[string]string{
		"merge one":           "missing: shard 2/2",
		"merge one two again": "shard 2/2 is repeated: in two and in again",
		"merge one cut":       "cut is cut short",
		"merge one empty":     "empty is cut short",
		"merge one seed":      "one and seed are not parts of one study: their seeds are 1 and 2",
		"merge one other":     "one and other are not parts of one study: they are of different scenarios",
		"merge one set":       "--set max_rounds=2",
		"merge one longer":    "their -n are 100 and 101",
		"merge one thirds":    "they are shards 1/2 and 2/3",
		"merge one old":       "old is from another version",
		"merge one edited":    "edited has been changed or damaged",
		"merge one result":    "result is not a part",
		"merge one both":      "both goes on after its part",
		"merge one absent":    "absent",

		"run fight.yaml --shard 1/2":               "needs -n",
		"run fight.yaml -n 9 --shard 0/2":          "I counts from 1",
		"run fight.yaml -n 9 --shard 3/2":          "I counts from 1",
		"run fight.yaml -n 9 --shard 1/2 --out up": "give --out to merge",
	} {
		if status, stdout, stderr := execute(t.Context(), strings.Fields(command)...); status != BadInput || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d and %q; want %q", command, status, stderr, want)
		}
	}
}
