package check

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func against(base string) Options {
	options := capped(4000)
	options.Against = base
	return options
}

func TestBeforeAndAfter(t *testing.T) {
	text := expecting("metric: rounds, max: 2")
	inFolder(t, "s/same.yaml", text, "base/s/same.yaml", text,
		"s/noted.yaml", text+"# A comment.", "base/s/noted.yaml", text,
		"s/stronger.yaml", edited(text, "odds: 3", "odds: 4"), "base/s/stronger.yaml", text,
		"s/mended.yaml", text, "base/s/mended.yaml", "sides: [",
		"s/new.yaml", text, "base/s/old.yaml", text, "base/elsewhere.yaml", text, "elsewhere.yaml", text)
	result := run(t, against("base"), "s")
	got := map[string]State{}
	for _, c := range result.Against.Scenarios {
		got[filepath.ToSlash(c.File)] = c.State
		if c.State == Removed && (len(c.Loosened) != 1 || c.Loosened[0].After != nil) {
			t.Errorf("got %+v", c)
		}
		if c.State != Changed {
			continue
		}
		// On the same dice the two differ only on a 4, so the variance is 0.09. On other dice it would be 0.45.
		wins := c.Changes[0]
		if width := wins.Difference.High - wins.Difference.Low; !wins.Moved || !near(wins.Before, 0.3) || !near(wins.After, 0.4) || !near(wins.Difference, 0.1) || width > 0.021 {
			t.Errorf("got %+v", wins)
		}
	}
	want := map[string]State{"s/same.yaml": Unchanged, "s/noted.yaml": PlaysAlike, "s/stronger.yaml": Changed, "s/mended.yaml": Broken, "s/new.yaml": Added, "s/old.yaml": Removed}
	if !maps.Equal(got, want) || !result.Passed {
		t.Errorf("got %v, %v", got, result.Err())
	}
}

func TestAChangeInAnIncludedFile(t *testing.T) {
	const text = "system: d20\ninclude: [shared.yaml]\nsides: {red: [a], blue: [b]}"
	const shared = "creatures: {a: {hp: 5, weapon: {damage: d4}}, b: {hp: 5, weapon: {damage: d4}}}"
	inFolder(t, "x.yaml", text, "base/x.yaml", text, "base/shared.yaml", shared, "shared.yaml", edited(shared, "a: {hp: 5", "a: {hp: 50"))
	if result := run(t, against("base"), "."); !result.Passed || len(result.Scenarios) != 1 || result.Against.Scenarios[0].Changes[0].Difference.Low < 0.3 {
		t.Errorf("got %+v", result.Against)
	}
}

func TestWhichFoldersCorrespond(t *testing.T) {
	text := expecting("metric: rounds, max: 2")
	for _, c := range []struct{ in, path, base string }{
		{"head", "s", "../base"}, {"head", ".", "../base"}, {"head/s", ".", "../../base"},
		{".", "head", "base"}, {".", "head/s", "base/s"}, {".", "head/s/x.yaml", "base"},
	} {
		inFolder(t, "head/s/x.yaml", text, "base/s/x.yaml", text)
		t.Chdir(c.in)
		if got := run(t, against(c.base), c.path).Against.Scenarios; len(got) != 1 || got[0].State != Unchanged {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
	// Between two repositories, a file of the same name in another folder is another file.
	inFolder(t, "head/.git", "", "base/.git", "", "head/s/x.yaml", text, "base/x.yaml", text)
	if result := run(t, against("base"), "head/s"); result.Against.Scenarios[0].State != Added || result.Warnings == nil {
		t.Errorf("got %+v", result.Against)
	}
	for _, base := range []string{"head", "absent"} {
		if _, err := Run(t.Context(), []string{"head/s"}, against(base)); err == nil {
			t.Errorf("--against %s was taken", base)
		}
	}
}

func TestLoosenedBounds(t *testing.T) {
	const wins, values = "metric: win_rate, side: red, ", "metric: value, creature: priest, "
	for _, c := range []struct {
		before, after []string
		want          string
	}{
		{[]string{wins + "min: 20%, max: 40%"}, []string{wins + "min: 0.2, max: 38%"}, ""},
		{[]string{wins + "min: 20%, max: 40%"}, []string{wins + "max: 40%", wins + "min: 20%"}, ""},
		{[]string{wins + "min: 20%, max: 40%"}, []string{wins + "min: 21%, max: 41%"}, "win_rate:red"},
		{[]string{wins + "min: 20%, max: 40%"}, []string{wins + "max: 40%"}, "win_rate:red"},
		{[]string{wins + "min: 20%", wins + "min: 10%"}, []string{wins + "min: 10%"}, "win_rate:red"},
		{[]string{wins + "min: 20%"}, []string{"metric: win_rate, side: blue, max: 20%"}, "win_rate:red removed"},
		{[]string{values + "ability: keen, max: 50 points"}, []string{values + "max: 50 points"}, ""},
		{[]string{values + "max: 50 points"}, []string{values + "ability: keen, max: 50 points"}, "value:red/priest:smite removed"},
		{[]string{values + "max: 50 points"}, []string{values + "except: [keen], max: 50 points"}, "value:red/priest:keen removed"},
		{[]string{"metric: down_rate, creature: dummy, max: 50%"}, []string{"metric: down_rate, creature: dummy 1, max: 50%"}, "down_rate:blue/dummy 2 removed"},
	} {
		inFolder(t, "x.yaml", edited(expecting(c.after...), "[smite]", "[smite, keen]"), "base/x.yaml", edited(expecting(c.before...), "[smite]", "[smite, keen]"))
		options := capped(100)
		options.Against = "base"
		var got []string
		for _, l := range run(t, options, ".").Against.Scenarios[0].Loosened {
			if got = append(got, l.Measure.String()); l.After == nil {
				got = append(got, "removed")
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%v to %v: got %v", c.before, c.after, got)
		}
	}
}

func TestRemovingEveryBoundDoesNotPass(t *testing.T) {
	inFolder(t, "x.yaml", coin, "base/x.yaml", expecting("metric: rounds, max: 2"))
	if result := run(t, against("base"), "."); result.Passed || !strings.Contains(fmt.Sprint(result.Err()), "nothing to check") {
		t.Errorf("got %+v", result)
	}
}

func TestAWiderToleranceIsReported(t *testing.T) {
	inFolder(t, "coin.yaml", coin, "base/coin.yaml", coin, "base/b.json", saved, "b.json", edited(saved, `"points": 4`, `"points": 40`))
	options := against("base")
	options.Baseline = "b.json"
	if result := run(t, options, "."); result.Against.Tolerance == nil || result.Against.Tolerance.Points != 4 ||
		slices.ContainsFunc(result.Against.Scenarios, func(c Compared) bool { return c.State != Unchanged }) {
		t.Errorf("got %+v", result.Against)
	}
}
