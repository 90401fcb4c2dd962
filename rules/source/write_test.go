package source_test

import (
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/source"
)

func TestWrittenTextIsReadBack(t *testing.T) {
	for _, text := range []string{"plain words", "-1", "+2", "- dash", "a: b", "ends:", "a, b", "max(a, b) >= 2", "null", "~", "", "#hash", "a #b",
		"!x", "*x", "&x", "[x]", "{x}", `say "hi"`, "it's", "'quoted'", "why?", "two\nlines", "épée", "50%", strings.Repeat("long ", 40) + "end"} {
		word := &source.Node{Word: source.Word{Text: text}, Kind: source.Scalar}
		pair := (*source.Node)(nil).With(source.Word{Text: "key"}, word)
		list := &source.Node{Kind: source.List, Items: []*source.Node{word, pair}}
		written := pair.With(source.Word{Text: "list"}, list).YAML(1)
		var problems source.Problems
		read := source.Parse("written", []byte(written), &problems)
		if err := problems.Err(); err != nil {
			t.Fatalf("%s%v", written, err)
		}
		items := read.Get("list").Items
		for _, got := range []*source.Node{read.Get("key"), items[0], items[1].Get("key")} {
			if got.Kind != source.Scalar || got.Text != text {
				t.Errorf("%q came back as %q from\n%s", text, got.Text, written)
			}
		}
	}
}
