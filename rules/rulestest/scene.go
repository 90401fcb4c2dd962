// Package rulestest helps to test rules and abilities. A [Scene] is a scenario written in a line or two; [Scene.Play]
// plays it with chosen dice, and [Scene.Exact] with all dice at once.
//
//	rulestest.Check(t, "power-attack adds 2", rulestest.D10("abilities: [power-attack]", ""),
//		"6 9", "a damage: 11 vs 6; b takes: 2")
package rulestest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// Idle, in a stat block, makes a creature pass every action.
const Idle = "strategy: idle"

// Scene is a scenario for a test. Its methods return changed copies, so one Scene can be the base of many.
//
// The creatures of D10, D20 and Domain play aggressive unless they say otherwise.
// Initiative is not rolled: a side that is `first` goes first, then the higher bonus, then the first listed.
type Scene struct {
	text, included string
	entries        []entry
	changes        []string
	initiative     []int
	rollsOrder     bool
}

// entry is one key of a scenario, at the top level if it has no section.
type entry struct{ section, key, value string }

// Text is a scenario written out in full.
func Text(yaml string) Scene { return Scene{text: yaml} }

// D10 is a duel of a (on the side red, which is first) against b (blue), given as the insides of their stat blocks.
// Both start with all attributes 0 and a club, so every DC is 6 and health is 4. Surprise is off.
func D10(a, b string) Scene { return duel("d10", "weapon: club", a, b).House("surprise: false") }

// D20 is like D10. Both start with all skills 0, 20 HP, a d6 weapon and no defence roll, so 13 hits.
func D20(a, b string) Scene { return duel("d20", "hp: 20, weapon: {damage: d6}, defence: none", a, b) }

// Domain is like D10. Both start with all attributes 4 and a physical attack, fight, at level 2: d4 x 4 against 4.
func Domain(a, b string) Scene {
	return duel("domain", "attributes: {body: 4, mind: 4, will: 4}, skills: {fight: {level: 2, domain: physical, use: [attack]}}", a, b)
}

func duel(system, base, a, b string) Scene {
	s := Scene{included: "strategies: {idle: [pass]}\ncreatures: {base: {strategy: aggressive, " + base + "}}"}
	return s.With("system: "+system, "first: red").Creature("a", a).Creature("b", b).Side("red", "a").Side("blue", "b")
}

func (s Scene) put(section, key, value string) Scene {
	s.entries = slices.Clone(s.entries)
	if i := slices.IndexFunc(s.entries, func(e entry) bool { return e.section == section && e.key == key }); i >= 0 {
		s.entries[i].value = value
	} else {
		s.entries = append(s.entries, entry{section, key, value})
	}
	return s
}

func (s Scene) putAll(section string, pairs []string) Scene {
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, ":")
		s = s.put(section, key, strings.TrimSpace(value))
	}
	return s
}

// With sets top-level keys, such as "distance: 30". A key with no value, such as "first:", is taken out.
func (s Scene) With(pairs ...string) Scene { return s.putAll("", pairs) }

// House sets house rules, such as "bruises: true". One with no value goes back to its default.
func (s Scene) House(pairs ...string) Scene { return s.putAll("house_rules", pairs) }

// Creature defines or replaces a creature, which starts as a and b do.
func (s Scene) Creature(name, block string) Scene {
	return s.put("creatures", name, "{"+strings.TrimSuffix("extends: base, "+block, ", ")+"}")
}

// Side defines or replaces a side, as in Side("blue", "b x2, c").
func (s Scene) Side(name, members string) Scene { return s.put("sides", name, "["+members+"]") }

// Ability defines an ability from the inside of its mapping.
func (s Scene) Ability(name, text string) Scene { return s.put("abilities", name, "{"+text+"}") }

// Status defines a status from the inside of its mapping.
func (s Scene) Status(name, text string) Scene { return s.put("statuses", name, "{"+text+"}") }

// Script defines a strategy from its lines, as in Script("wary", "{do: parry, if: round == 1}, attack").
func (s Scene) Script(name, lines string) Scene { return s.put("strategies", name, "["+lines+"]") }

// Set makes changes of the form PATH=VALUE.
func (s Scene) Set(changes ...string) Scene {
	s.changes = slices.Concat(s.changes, changes)
	return s
}

// Initiative gives the initiative die of each combatant, as listed. Those left out roll 1.
func (s Scene) Initiative(faces ...int) Scene {
	s.initiative = faces
	return s
}

// RollOrder makes Exact go through the dice of initiative and of ties too.
func (s Scene) RollOrder() Scene {
	s.rollsOrder = true
	return s
}

// String gives the scenario as YAML.
func (s Scene) String() string {
	text, sections := s.text, map[string]string{}
	var order []string
	for _, e := range s.entries {
		switch line := fmt.Sprintf("%s: %s\n", e.key, e.value); {
		case e.value == "":
		case e.section == "":
			text += line
		default:
			if sections[e.section] == "" {
				order = append(order, e.section)
			}
			sections[e.section] += "  " + line
		}
	}
	for _, section := range order {
		text += section + ":\n" + sections[section]
	}
	return text
}

func (s Scene) compile() (*scenarios.Scenario, error) {
	files := scenarios.Source{Main: scenarios.Text{Name: "scene.yaml", Data: []byte(s.String())}}
	if s.included != "" {
		files.Included = []scenarios.Text{{Name: "base.yaml", Data: []byte(s.included)}}
	}
	return files.Compile(s.changes...)
}

// Load compiles the scene, which must have no faults.
func (s Scene) Load(t testing.TB) *scenarios.Scenario {
	t.Helper()
	scenario, err := s.compile()
	if err != nil {
		t.Fatalf("%v\n\n%s", err, s)
	}
	return scenario
}

// Warns checks that the scene loads with one warning for each of some phrases, which holds it, and no others.
func (s Scene) Warns(t testing.TB, phrases ...string) {
	t.Helper()
	warnings := s.Load(t).Warnings
	if !slices.EqualFunc(warnings, phrases, func(w source.Problem, phrase string) bool { return strings.Contains(w.Message, phrase) }) {
		t.Errorf("want the warnings %q, but got %v\n\n%s", phrases, warnings, s)
	}
}

// Refused checks that the scene does not compile, and that the error holds each of some phrases.
func (s Scene) Refused(t testing.TB, phrases ...string) {
	t.Helper()
	_, err := s.compile()
	if err == nil {
		t.Fatalf("this was not refused:\n%s", s)
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error lacks %q:\n%v", phrase, err)
		}
	}
}
