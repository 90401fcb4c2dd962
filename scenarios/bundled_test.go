package scenarios

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

func TestAllBuiltInContentCompiles(t *testing.T) {
	for _, g := range games {
		l := &loader{game: g, catalog: layer(g.builtIn()), own: []rules.Catalog{g.builtIn()}}
		// This takes every rank of every ability, as it does for a user's own.
		if l.checkDefinitions(); l.problems.Err() != nil {
			t.Errorf("%s:\n%v", g.Name, l.problems.Err())
		}
		if len(l.catalog.Statuses.Names()) == 0 {
			t.Errorf("%s has no content", g.Name)
		}
	}
}

// shipped are the examples and the starters.
func shipped() map[string]*Source {
	texts := map[string]*Source{}
	for _, name := range Examples() {
		texts[name], _ = Example(name)
	}
	for _, system := range Systems() {
		starter, _ := Starter(system)
		texts[system] = typed(string(starter))
	}
	return texts
}

func TestBundledScenariosAreCleanAndClose(t *testing.T) {
	for name, text := range shipped() {
		scenario, err := text.Compile()
		if err != nil {
			t.Fatal(err)
		}
		if len(scenario.Warnings) > 0 || !strings.HasPrefix(name, scenario.System) || scenario.About == "" {
			t.Errorf("%s needs its system in its name, an `about`, and no warnings: %v", name, scenario.Warnings)
		}
		const encounters = 1000
		e, wins := scenario.NewTable(), map[int]int{}
		for i := range uint64(encounters) {
			wins[int(e.Play(1, i)[rules.Ending])]++
		}
		// A day is the party against all its encounters together.
		if scenario.Day != nil {
			wins[1] = encounters - wins[0]
		}
		for i, side := range scenario.Fight.Sides {
			if wins[i] < encounters/5 {
				t.Errorf("%s is lopsided: %s wins %d of %d", name, side.Name, wins[i], encounters)
			}
		}
	}
}

func TestWhatStartersSayInCommentsIsTrue(t *testing.T) {
	setting := regexp.MustCompile(`(?m)^(  )# (\w+: .* # )|^# ((?:max_rounds|distance): )`)
	change := regexp.MustCompile(`--set (\S+)`)
	houseRules := map[string]int{"d10": 6, "d20": 8, "domain": 5}
	for _, system := range Systems() {
		data, _ := Starter(system)
		starter := string(data)
		uncommented := setting.ReplaceAllString(starter, "$1$2$3")
		if got := len(source.Parse("", []byte(uncommented), &source.Problems{}).Get("house_rules").Keys()); got != houseRules[system] {
			t.Errorf("%s shows %d house rules", system, got)
		}
		usual := played(t, typed(starter))
		if scenario, _ := typed(uncommented).Compile(); played(t, typed(uncommented)) != usual || scenario.Fight.Terms.HouseRules != nil {
			t.Errorf("%s shows a setting that is not the default", system)
		}
		for _, match := range change.FindAllStringSubmatch(starter, -1) {
			if played(t, typed(starter), match[1]) == usual {
				t.Errorf("%s changes nothing", match[0])
			}
		}
	}
}

func TestBundledNames(t *testing.T) {
	if _, found := Example("D10 Duel"); !found || !slices.Contains(Examples(), "d10-duel") {
		t.Error("d10-duel is not bundled")
	}
	if _, found := Example("../starters/d10"); found {
		t.Error("a name led out of the examples")
	}
}
