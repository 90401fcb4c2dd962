package exact

import (
	"cmp"
	"context"
	"fmt"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// The limits on one solution. They are counts and not times, so every machine solves the same scenarios.
const (
	// MaxPaths is how many ways for a step to go are played, unless the caller sets another limit.
	// A step with many rolls or a large state counts as several.
	MaxPaths = 12_000_000
	// MaxOpenings is how many of those the rolls for the order of turns may take, which is enough for four combatants.
	MaxOpenings = 4_000_000
	// MaxBytes is the room for the states and the links between them.
	MaxBytes = 200 << 20
	// MaxFlows is how often probability is passed along a link, over all the rounds.
	MaxFlows = 1_000_000_000
)

// budget is what a solution has left to spend. Once it has an error, all work stops.
type budget struct {
	stopped  func() error
	paths    dice.Paths
	maxPaths int
	// played counts sixteenths of a path.
	played, bytes, flows, states int
	err                          error
}

const wholePath = 16

func newBudget(ctx context.Context, maxPaths int) *budget {
	return &budget{stopped: ctx.Err, maxPaths: cmp.Or(maxPaths, MaxPaths), paths: dice.Paths{Weighted: true}}
}

func (b *budget) refuse(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf("%w: %s", ErrTooLarge, fmt.Sprintf(format, args...))
	}
}

func (b *budget) keep(bytes int) {
	if b.bytes += bytes; b.bytes > MaxBytes {
		b.refuse("its states need more than the limit of %d MB", MaxBytes>>20)
	}
}

func (b *budget) spend(links int) {
	if b.flows += links; b.flows > MaxFlows {
		b.refuse("it has too many states that last for too many rounds (a lower max_rounds may help)")
	}
}

// afford refuses if some more effort would pass the limit.
func (b *budget) afford(more int) {
	if b.played+more > b.maxPaths*wholePath {
		b.refuse("its dice can fall in more than the limit of %g million ways", float64(b.maxPaths)/1e6)
	}
}

// list calls play once for each way that the dice it rolls can fall, and then arrive with the chance of that.
// What arrive returns is the effort that the path took beyond the usual, in sixteenths.
func (b *budget) list(play func(), arrive func(chance float64) int) {
	const pathsBetweenLooks = 1 << 12
	for count := 0; b.err == nil; count++ {
		if play(); b.paths.Unlisted {
			b.refuse("some of its dice have %v", dice.ErrTooMany)
			return
		}
		b.played += wholePath + len(b.paths.Draws)/2 + arrive(b.paths.Chance())
		b.afford(0)
		if count%pathsBetweenLooks == 0 && b.err == nil {
			b.err = b.stopped()
		}
		if !b.paths.Next() {
			return
		}
	}
}

// foresee judges by one path how many the rolls for order have, which spares a large fight from listing them.
func (b *budget) foresee() {
	paths := 1.0
	for _, draw := range b.paths.Draws {
		if least, most := draw.Range(); draw.Low == draw.High {
			paths *= float64(most - least + 1)
		}
	}
	if paths > MaxOpenings {
		b.refuse("it has so many combatants that their rolls for the order of turns pass the limit of %d million ways", MaxOpenings/1_000_000)
	}
}
