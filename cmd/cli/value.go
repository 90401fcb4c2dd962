package cli

import (
	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/value"
)

type valuation struct {
	scenarioFlags
	More     []string `arg:"" optional:"" help:"Further scenarios that field the same creature. The values are the mean over all of them."`
	Creature string   `placeholder:"NAME" help:"The creature whose abilities to value."`
	Side     string   `placeholder:"NAME" help:"Its side, if it fights on several (default: the first)."`
	Ability  []string `placeholder:"NAME" sep:"none" help:"Value this ability, as in 'daze II', whether or not the creature has it (default: all that it has). May be repeated."`
	Measure  []string `placeholder:"METRIC[:WHO]" sep:"none" help:"Judge by this and not by the win rate, as in rounds, damage_dealt or down_rate:mage. Further ones are reported too."`
	Price    bool     `help:"Find a fair price, in the game's own currency."`
	PriceIn  string   `placeholder:"PATH" help:"Find a fair price in any whole number of the stat block or the scenario, as in luck or attributes.dex."`
	Tiers    bool     `help:"Rank the abilities among the built-in ones, on the same creature."`
	shardedFlags
}

// Run values the abilities and reports.
func (v *valuation) Run(c *console) error {
	request := value.Request{Changes: v.Set, Creature: v.Creature, Side: v.Side, Abilities: v.Ability, Price: v.Price, PriceIn: v.PriceIn, Tiers: v.Tiers}
	for _, written := range v.Measure {
		measure, err := sim.ParseMeasure(written)
		if err != nil {
			return err
		}
		request.Measures = append(request.Measures, measure)
	}
	for _, name := range append([]string{v.Scenario}, v.More...) {
		source, err := c.open(name)
		if err != nil {
			return err
		}
		request.Sources = append(request.Sources, source)
	}
	return v.carryOut(c, v.Seed, func(options sim.Options) (*reports.Report, error) {
		result, err := value.Run(c.ctx, request, options)
		if err != nil {
			return nil, err
		}
		for _, scenario := range result.Scenarios {
			c.warnOf(scenario.Written)
		}
		return reports.OfValue(result, c.origin()), nil
	})
}
