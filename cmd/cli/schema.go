package cli

import (
	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/scenarios/schema"
)

type printSchema struct{}

// Help implements kong.HelpProvider.
func (*printSchema) Help() string {
	return "Save it beside your scenarios with `steelyard schema > steelyard.schema.json`. A file from init has the comment that points an editor to it."
}

// Run prints the schema.
func (*printSchema) Run(c *console) error { return reports.WriteJSON(c.stdout, schema.New()) }
