package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func subjectOf(t *testing.T, text *Source, creature, side string) *Subject {
	t.Helper()
	subject, err := text.Subject(creature, side, Unrehearsed)
	if err != nil {
		t.Fatal(err)
	}
	return subject
}

func loadoutOf(t *testing.T, subject *Subject, abilities ...Holding) Loadout {
	t.Helper()
	loadout, err := subject.With(abilities)
	if err != nil {
		t.Fatal(err)
	}
	return loadout
}

func TestASubjectChangesAloneAndKeepsItsName(t *testing.T) {
	const form = `system: d10
creatures:
  base: {weapon: longsword, abilities: [power-attack, sure-strike II: {bonus: 5}, trip]}
  knight: {extends: base}
  squire: {extends: knight}
  hunter: {weapon: mace, strategy: hunt}
  changed: {extends: base, abilities: [sure-strike II: {bonus: 5}, trip]}
strategies: {hunt: [{do: attack, target: %s}]}
sides: {red: [knight, squire, hunter], blue: [squire, %[1]s x2]}
`
	text := typed(fmt.Sprintf(form, "knight"))
	subject := subjectOf(t, text, "Knight", "blue")
	if got := fmt.Sprint(subject.Creature, subject.Abilities, subject.Elsewhere); got != "knight[power-attack sure-strike II trip] [red]" {
		t.Fatalf("found %s", got)
	}
	got := played(t, text, loadoutOf(t, subject, subject.Abilities[1:]...).Changes...)
	if got != played(t, typed(fmt.Sprintf(form, "changed"))) || got == played(t, text) {
		t.Error("the change does not play like a stat block written for that side")
	}
	if played(t, text, loadoutOf(t, subject, subject.Abilities...).Changes...) != played(t, text) {
		t.Error("its own abilities do not play as they were written")
	}
}

func TestWhatDependsOnAnAbilityGoesWithIt(t *testing.T) {
	const form = "system: d10\ncreatures: {bat: {%s}}\nsides: {red: [bat], blue: [goblin-sneak]}"
	text := typed(fmt.Sprintf(form, "weapon: natural, abilities: [natural-attack III, flying-ability, hover, two-weapon-fighting]"))
	subject := subjectOf(t, text, "", "red")
	own := subject.Abilities
	// Two-weapon fighting never had its second weapon, so it loses nothing.
	if grounded := loadoutOf(t, subject, own[0], own[2], own[3]); fmt.Sprint(grounded.Dropped) != "[hover]" || grounded.Disarmed {
		t.Errorf("without flight it drops %v", grounded.Dropped)
	}
	bare := loadoutOf(t, subject)
	if !bare.Disarmed || played(t, text, bare.Changes...) != played(t, typed(fmt.Sprintf(form, "weapon: unarmed"))) {
		t.Error("it keeps its claws without natural-attack")
	}
}

func TestASubjectIsNamedAsTheScenarioFieldsIt(t *testing.T) {
	day, _ := Example("d10-day")
	if got := subjectOf(t, day, "ogre", "").Side + subjectOf(t, day, "rogue", "").Side; got != FoesName+PartyName {
		t.Errorf("the sides are %s", got)
	}
	for names, want := range map[[2]string]string{{"rouge", ""}: `"rogue"`, {"dragon", ""}: "no creature", {"rogue", "foes"}: "for foes",
		{"rogue", "prty"}: `"party"`, {"", ""}: "--creature"} {
		if _, err := day.Subject(names[0], names[1], Unrehearsed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %s in %v", names, want, err)
		}
	}
}

func TestAnAbilityIsTheSubjectsOwnOrACandidate(t *testing.T) {
	subject := subjectOf(t, edited("", ""), "squire", "")
	for written, own := range map[string]bool{"sure-strike": true, "Sure Strike 2": true, "power-attack I": true,
		"sure-strike I": false, "power-attack: {bonus: 3}": false, "trip": false} {
		if held, err := subject.Ability(written); err != nil || subject.Has(held) != own {
			t.Errorf("%s: own is %t, with the error %v", written, !own, err)
		}
	}
	_, err := subject.Ability("trup")
	wantFaults(t, err, `--ability:1:1 "trip"`)
	var names []string
	for _, held := range subject.BuiltIn() {
		names = append(names, held.String())
	}
	if !slices.Contains(names, "daze") || !slices.Contains(names, "daze II") || slices.Contains(names, "grapple") {
		t.Errorf("the built-in picks are %v", names)
	}
}
