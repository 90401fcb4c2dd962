package schema

import (
	_ "embed"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
)

//go:embed glossary.yaml
var glossaryText []byte

// glossary has the descriptions, by struct and key.
type glossary struct {
	entries *source.Node
	// asked has each "struct key" that was looked up, so that a test can hold the glossary to the structs.
	asked map[[2]string]bool
}

func readGlossary() *glossary {
	return &glossary{source.Parse("glossary.yaml", glossaryText, &source.Problems{}), map[[2]string]bool{}}
}

// describe returns the description of a key, and the shape of its value if the Go type does not tell it.
func (g *glossary) describe(owner, key string) (description, shape string) {
	g.asked[[2]string{owner, key}] = true
	entry := g.entries.Get(owner).Get(key)
	if entry == nil {
		return "", ""
	}
	if rest, shaped := strings.CutPrefix(entry.Text, "("); shaped {
		shape, description, _ = strings.Cut(rest, ") ")
		return description, shape
	}
	return entry.Text, ""
}
