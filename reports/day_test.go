package reports

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim"
)

// stung is a day with no chance in it: each wasp takes 3 of the hero's 7 health, so the third is the end.
// First aid can go by Intelligence or by Dexterity, and the hero is hopeless at both.
var stung = rulestest.Text(`
system: d10
about: Is the <nest> too much?
first: party
party: [hero]
day: [{name: "=<b>", foes: [wasp]}, short-rest, {foes: [wasp]}, {name: nest, foes: [wasp]}, {foes: [wasp]}]
abilities:
  smite: {uses: 5 per day, rules: [{when: turn-start, damage: {to: enemies, amount: 99}}]}
  sting: {rules: [{when: encounter-start, damage: {to: enemies, amount: 3}}]}
creatures:
  hero: {attributes: {sta: 3, int: -9, dex: -9}, weapon: club, abilities: [smite]}
  wasp: {weapon: club, abilities: [sting]}
`)

func reportOn(t *testing.T, scene rulestest.Scene, format Format) (*sim.Result, string) {
	t.Helper()
	result, err := sim.Run(t.Context(), scene.Load(t), sim.Options{Encounters: 100})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := Write(&out, format, result, Origin{}); err != nil {
		t.Fatal(err)
	}
	return result, out.String()
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestADayInEachFormat(t *testing.T) {
	result, text := reportOn(t, stung, Text)
	wantAll(t, squeezed(text), "The party survives the day 0% of the time (0 to 3.7). It was defeated most often at nest, on 100% of days",
		"Is the <nest> too much?", "100 days, seed 0", "hero health (start) 7 =<b> 4 encounter 2 1 wounds", "uses of smite (start) 5 =<b> 4 encounter 2 3",
		"encounter 4 0% (0 to 3.7) never reached", "defeat at nest 100%", "dead when the day ends")
	_, markdown := reportOn(t, stung, Markdown)
	wantAll(t, markdown, "## Survival", "## Resources left", `=\<b\>`)
	_, stored := reportOn(t, stung, JSON)
	if wantAll(t, stored, `"survival_rate"`, `"draw_rate"`, `"damage_dealt"`); strings.Contains(stored, "first_actor") {
		t.Error("a day has no first actor")
	}
	_, table := reportOn(t, stung, CSV)
	wantAll(t, table, "partial,step\n", "left,party,hero,health,mean,,4,4,4,scene,100,0,false,'=<b>\n", "win_rate,nest,,,rate,,1,")
	if _, err := csv.NewReader(strings.NewReader(table)).ReadAll(); err != nil {
		t.Error(err)
	}

	dir := t.TempDir()
	if err := Save(dir, result, Origin{}); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"index.html", "survival.svg", "resources.svg"} {
		if saved, _ := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(saved), "<svg") || strings.Contains(string(saved), "<b>") {
			t.Errorf("%s has no chart, or a name in it has become markup", name)
		}
	}
}

func TestAReplayOfADay(t *testing.T) {
	var out strings.Builder
	if err := OfStory(sim.Replay(stung.Load(t), 1, 5), false, Origin{}).Write(&out, Text); err != nil {
		t.Fatal(err)
	}
	wantAll(t, squeezed(out.String()), "day 5 of seed 1", "After the fight hero: health 4, wounds 3, XP earned 12, smite 4 == short rest == hero rolls for first aid",
		"== nest == Before the fight", "The day ends in defeat at nest.")
}

func TestSummonsAreMarkedAndPartsAreNotWarnedOf(t *testing.T) {
	never := "rules: [{when: after-kill, if: round > 500, gain: boon}]"
	result, text := reportOn(t, rulestest.D10("abilities: [call, piece, spare]", "").With("scene: [fog]").Creature("imp", "").
		Ability("call", "rules: [{when: encounter-start, summon: imp}]").
		Ability("piece", "tags: [part], "+never).Ability("fog", "tags: [scene], "+never).Ability("spare", never), Text)
	wantAll(t, text, "a's imp (red, summoned)", "win for red")
	if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], "never used spare") {
		t.Errorf("the warnings are %q", result.Warnings)
	}
}
