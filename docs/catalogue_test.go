package docs

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios"
)

var update = flag.Bool("update", false, "rewrite the tables that are made from the content")

const catalogueStart, catalogueEnd = "<!-- catalogue -->\n", "<!-- /catalogue -->"

// Each system's page holds tables of its content, between two marks.
func TestCatalogues(t *testing.T) {
	tabled := []scenarios.Kind{scenarios.Abilities, scenarios.Gear, scenarios.Creatures}
	for _, system := range scenarios.Systems() {
		t.Run(system, func(t *testing.T) {
			page := system + ".md"
			before, rest, _ := strings.Cut(read(t, page), catalogueStart)
			shown, after, marked := strings.Cut(rest, catalogueEnd)
			if !marked {
				t.Fatalf("%s needs the lines\n%s%s", page, catalogueStart, catalogueEnd)
			}
			entries := slices.DeleteFunc(scenarios.Catalogue(), func(e scenarios.Entry) bool { return e.System != system || !slices.Contains(tabled, e.Kind) })
			var tables strings.Builder
			if err := reports.WriteCatalogue(&tables, reports.Markdown, entries); err != nil {
				t.Fatal(err)
			}
			if fresh := "\n" + tables.String() + "\n"; *update {
				write(t, page, before+catalogueStart+fresh+catalogueEnd+after)
			} else if shown != fresh {
				t.Errorf("the tables of %s are stale; run go test ./docs -update", page)
			}
		})
	}
}
