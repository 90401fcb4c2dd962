package cli

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// open reads a scenario, and notes it for a part. In a merge it reads no file, but takes the one that the parts carry.
func (c *console) open(name string) (*scenarios.Source, error) {
	if c.merging != nil {
		if c.sources[name] == nil {
			return nil, fmt.Errorf("the parts do not hold the scenario %s", name)
		}
		return c.sources[name], nil
	}
	source, err := scenarios.Open(name)
	c.sources[name] = source
	return source, err
}

// openOrBestiary takes the name of a system for a scenario that has only what is built in.
func (c *console) openOrBestiary(name string) (*scenarios.Source, error) {
	if text, builtIn := scenarios.Bestiary(name); builtIn {
		return text, nil
	}
	return c.open(name)
}

func (c *console) warnOf(scenario *scenarios.Scenario) {
	for _, warning := range scenario.Warnings {
		warning.Message = "warning: " + warning.Message
		c.say(warning.String())
	}
}
