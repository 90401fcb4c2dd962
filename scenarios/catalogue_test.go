package scenarios

import (
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/source"
)

func TestEveryEntryCanBePasted(t *testing.T) {
	for _, entry := range Catalogue() {
		text := entry.YAML()
		if entry.Kind != Scenarios {
			text = append([]byte("system: "+entry.System+"\n"), text...)
		}
		if _, err := (&Source{Main: Text{entry.Name, text}}).Check(); err != nil {
			t.Errorf("%s\n%v", text, err)
		} else if entry.definition != nil {
			pasted := source.Parse(entry.Name, text, &source.Problems{}).Get(string(entry.Kind)).Get(entry.Name)
			if pasted.Inline() != entry.definition.Inline() {
				t.Errorf("%s\nis not\n%s", text, entry.definition.Inline())
			}
		}
	}
}

func TestEveryBundledScenarioIsListed(t *testing.T) {
	listed := slices.DeleteFunc(Catalogue(), func(e Entry) bool { return e.Kind != Scenarios })
	if len(listed) != len(Examples()) {
		t.Errorf("%d are listed of %v", len(listed), Examples())
	}
}

func TestACopyBringsItsParts(t *testing.T) {
	for name, want := range map[string][]string{
		"daze":           {"abilities.daze", "statuses.dazed", "statuses.stunned"},
		"evil":           {"abilities.evil", "abilities.vulnerability"},
		"familiar":       {"abilities.familiar", "creatures.familiar-cat", "creatures.familiar-lynx", "strategies.retaliate"},
		"pistol":         {"gear.pistol", "abilities.ammunition", "statuses.out-of-ammunition"},
		"natural-armour": {"abilities.natural-armour"},
	} {
		entries := Catalogue()
		entry := entries[slices.IndexFunc(entries, func(e Entry) bool { return e.System == "d10" && e.Name == name })]
		var got []string
		for _, section := range source.Parse(name, entry.YAML(), &source.Problems{}).Fields {
			for _, key := range section.Value.Keys() {
				got = append(got, section.Name.Text+"."+key)
			}
		}
		if !slices.Equal(got, want) || strings.Contains(string(entry.YAML()), "extends") {
			t.Errorf("got %v, want %v in\n%s", got, want, entry.YAML())
		}
	}
}
