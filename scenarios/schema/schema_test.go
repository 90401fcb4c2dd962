package schema

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// validator is another's reading of the schema. Compiling also holds it to the schema of draft 7.
var validator = sync.OnceValue(func() *jsonschema.Schema {
	text, _ := json.Marshal(New())
	document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	compiler := jsonschema.NewCompiler()
	compiler.AddResource("steelyard.schema.json", document)
	return compiler.MustCompile("steelyard.schema.json")
})

// asEditorsRead gives a YAML value as JSON has it, with every key a string.
func asEditorsRead(t *testing.T, node *yaml.Node) (value any) {
	var quoteKeys func(*yaml.Node)
	quoteKeys = func(n *yaml.Node) {
		for i, child := range n.Content {
			if quoteKeys(child); n.Kind == yaml.MappingNode && i%2 == 0 && child.Value != "<<" {
				child.Tag = "!!str"
			}
		}
	}
	quoteKeys(node)
	if err := node.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func validate(t *testing.T, text string) error {
	var node yaml.Node
	if err := yaml.Load([]byte(text), &node); err != nil {
		t.Fatal(err)
	}
	return validator().Validate(asEditorsRead(t, &node))
}

var yamlBlock = regexp.MustCompile("(?s)```yaml\n((?:# file: [^\n]*\n)?system: .*?)```")

func TestEveryBundledFileFits(t *testing.T) {
	top, checked := os.DirFS("../.."), 0
	for _, pattern := range []string{"scenarios/examples/*", "scenarios/starters/*", "scenarios/testdata/cases/*.yaml", "rules/*/content/*.yaml", "docs/*.md", "README.md"} {
		names, _ := fs.Glob(top, pattern)
		for _, name := range names {
			data, _ := fs.ReadFile(top, name)
			texts := []string{string(data)}
			if system, content := strings.CutPrefix(name, "rules/"); content && !strings.Contains("\n"+texts[0], "\nsystem:") {
				texts[0] += "\nsystem: " + path.Dir(path.Dir(system))
			} else if path.Ext(name) == ".md" {
				texts = nil
				for _, block := range yamlBlock.FindAllStringSubmatch(string(data), -1) {
					texts = append(texts, block[1])
				}
			}
			for _, text := range texts {
				checked++
				if err := validate(t, text); err != nil {
					t.Errorf("%s: %.1500v", name, err)
				}
			}
		}
	}
	if checked < 80 {
		t.Errorf("found only %d files", checked)
	}
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	const ability = "system: d20\nabilities: {a: {kind: action, rules: "
	for text, valid := range map[string]bool{
		"system: D10\nMax Rounds: 1_000\ncreatures:\nabilities:\nsides: {a: brigand, b: brigand}":                true,
		"system: d10\ncreatures: {a: {Armor: Chain Mail, attributes: {Strength: +2, agi: −1}}}":                  true,
		"system: d10\ncreatures: {a: {pc: Yes, abilities: Power Attack, shield: {defense: 1}}}":                  true,
		"system: d20\nhouse_rules: {attack_critical: Double Dice}\ncreatures: {a: {hp: 1}}\nsides: {a: a, b: a}": true,
		ability + "{damage: 2}}}":                           true,
		ability + "[{check: {dc: 5, then: [{heal: 1}]}}]}}": true,
		ability + "[{check: {dc: 5, then: [{heel: 1}]}}]}}": false,
		ability + "[{damage: {amount: 1, too: self}}]}}":    false,
		"system: d12":                                                false,
		"system: d10\nmax_round: 5":                                  false,
		"system: d10\nmax_rounds: 0":                                 false,
		"system: d10\nmax_rounds: 2.7":                               false,
		"system: d10\nmax_rounds: many":                              false,
		"system: d10\ncreatures: {a: {hp: 5}}":                       false,
		"system: d20\ncreatures: {a: {hp: 5, attributes: {str: 1}}}": false,
		"system: d20\nhouse_rules: {surprise: false}":                false,
		"system: d20\nabilities: {a: {kind: reaction}}":              false,
		"system: domain\ncreatures: {a: {skills: {sword: {domain: physical, use: [attacking]}}}}": false,
	} {
		_, loaded := (&scenarios.Source{Main: scenarios.Text{Name: "s.yaml", Data: []byte(text)}}).Check()
		if fits := validate(t, text); (fits == nil) != valid || (loaded == nil) != valid {
			t.Errorf("%q: the schema says %v, and the loader %v", text, fits, loaded)
		}
	}
}

func TestTheGlossaryHasEveryKeyAndNoOther(t *testing.T) {
	var problems source.Problems
	if source.Parse("glossary.yaml", glossaryText, &problems); problems.Err() != nil {
		t.Fatal(problems.Err())
	}
	words := readGlossary()
	build(words)
	for entry := range words.asked {
		if description, _ := words.describe(entry[0], entry[1]); !strings.HasSuffix(description, ".") {
			t.Errorf("glossary.yaml needs a sentence for %s under %s", entry[1], entry[0])
		}
	}
	for _, owner := range words.entries.Fields {
		for _, key := range owner.Value.Keys() {
			if !words.asked[[2]string{owner.Name.Text, key}] {
				t.Errorf("glossary.yaml describes %s under %s, which nothing reads", key, owner.Name.Text)
			}
		}
	}
}

func TestEditorsAreOfferedTheNames(t *testing.T) {
	definitions := New().Definitions
	for name, want := range map[string]string{"d10.abilities": "power-attack", "d10.gear": "chain-mail", "d20.triggers": "after-hit",
		"d10.modify": "damage-check", "domain.modify": "multiplier", "d20.strategies": "lookahead", "d20.metrics": "win_rate"} {
		if text, _ := json.Marshal(definitions[name]); !bytes.Contains(text, []byte(`"`+want+`"`)) {
			t.Errorf("%s does not offer %s", name, want)
		}
	}
}
