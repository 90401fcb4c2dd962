package cli

import (
	"github.com/steelyard-sim/steelyard/reports"
	"github.com/steelyard-sim/steelyard/sim/odds"
)

type diceOdds struct {
	Expressions []string `arg:"" name:"expr" sep:"none" help:"Dice, as in 4d6kh3 or '2d6 + 1 >= 8'. Several are set side by side. Put -- before one that starts with a minus."`
	AtLeast     []int32  `placeholder:"N" help:"Lead with the chance of this result or more. May be repeated."`
	outputFlags
}

// Run works out the distributions.
func (o *diceOdds) Run(c *console) error {
	if err := o.prepare(); err != nil {
		return err
	}
	comparison, err := odds.Compare(c.ctx, o.Expressions...)
	if err != nil {
		return err
	}
	var targets []int
	for _, target := range o.AtLeast {
		targets = append(targets, int(target))
	}
	return o.deliver(c, reports.OfOdds(comparison, targets, c.origin()))
}
