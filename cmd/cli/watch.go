package cli

import (
	"context"
	"errors"
	"time"

	"github.com/steelyard-sim/steelyard/scenarios"
)

// watch runs a command now, and after each save of a scenario. A mistake in the file is shown, and waited out.
func (c *console) watch(scenario string, command func(*console) error) error {
	again := false
	return scenarios.Watch(c.ctx, scenario, func(ctx context.Context) {
		if again {
			c.say("\n=== Saved at " + time.Now().Format(time.TimeOnly) + " ===\n")
		}
		once := *c
		once.ctx, again = ctx, true
		err := command(&once)
		if errors.Is(err, context.Canceled) {
			return
		} else if err != nil {
			c.say(err.Error())
		}
		c.say("Watching " + scenario + " and what it includes. Ctrl-C stops.")
	})
}
