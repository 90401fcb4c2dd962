// Package odds gives the exact distribution of a dice expression, such as 4d6kh3 or max(d20, d20) + 5 >= 15.
// An expression means here just what it means in a scenario.
package odds

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/sim"
)

// Cut is the most that is left off a roll that has no end, as one that explodes has none.
const Cut = 1e-12

// MaxRolls is the most expressions that can be set side by side.
const MaxRolls = 7

// Roll is the distribution of one expression.
type Roll struct {
	Expression string     `json:"expression"`
	Mean       sim.Number `json:"mean"`
	Deviation  sim.Number `json:"standard_deviation"`
	// Percentiles have as their Min and Max the ends of the Distribution.
	Percentiles sim.Percentiles `json:"percentiles"`
	// EndlessBelow and EndlessAbove mark an end at which the Distribution is cut.
	EndlessBelow bool `json:"endless_below"`
	EndlessAbove bool `json:"endless_above"`
	// Test marks an expression that is true or false: its values are 1 and 0, and its Mean is the chance that it holds.
	Test bool `json:"test"`
	// Distribution lists every value that can occur, rising.
	Distribution []Value `json:"distribution"`
	// Notes point out what may not mean what was intended.
	Notes []string `json:"notes"`
}

// Value is one result of a roll. A chance below 1e-130 is given as 0.
type Value struct {
	Value       int        `json:"value"`
	Probability sim.Number `json:"probability"`
	AtLeast     sim.Number `json:"at_least"`
	AtMost      sim.Number `json:"at_most"`
}

// Of works out one expression.
func Of(ctx context.Context, expression string) (*Roll, error) {
	r := &reader{stopped: ctx.Err, text: expression, pairs: maxPairs, notes: []string{}}
	t, err := r.read()
	if err != nil {
		return nil, err
	}
	// A test that only a cut explosion could turn is still not certain.
	if only := t.Odds[0]; t.test && len(t.Odds) == 1 && t.least < t.most {
		t.Odds = dice.OddsOf(map[int]float64{only.Value: only.Chance, 1 - only.Value: dice.Faint})
	}
	mean, variance := t.Mean(), 0.0
	for _, outcome := range t.Odds {
		variance += outcome.Chance * math.Pow(float64(outcome.Value)-mean, 2)
	}
	// What is left of a mean of 0 after its terms cancel is noise.
	if math.Abs(mean) < sim.Resolution*math.Sqrt(variance) && t.Odds[0].Value < 0 {
		mean = 0
	}
	roll := &Roll{Expression: expression, Mean: told(mean), Deviation: told(math.Sqrt(variance)), Test: t.test, Notes: r.notes,
		EndlessBelow: !t.test && t.least < t.Odds[0].Value, EndlessAbove: !t.test && t.most > t.Odds[len(t.Odds)-1].Value}
	if len(t.Odds) == 1 && !t.test {
		roll.Mean, roll.Deviation = sim.Number(t.Odds[0].Value), 0
	}
	roll.list(t.Odds)
	return roll, nil
}

// told is 0 for a figure so small that the floor under chances, dice.Faint, may have touched its digits.
func told(x float64) sim.Number {
	if math.Abs(x) < 1e20*dice.Faint {
		return 0
	}
	return sim.Number(x)
}

// list fills in the distribution. Each tail is added up from its own end, so that a rare one keeps all its digits.
func (r *Roll) list(odds dice.Odds) {
	values := make([]Value, len(odds))
	var above, below float64
	for i, outcome := range slices.Backward(odds) {
		above += outcome.Chance
		values[i] = Value{Value: outcome.Value, Probability: told(outcome.Chance), AtLeast: told(min(above, 1))}
	}
	for i, outcome := range odds {
		below += outcome.Chance
		values[i].AtMost = told(min(below, 1))
	}
	// The two ends share the cut with what the pools have already left off.
	const share = Cut / 4
	from, to := 0, len(odds)
	for r.EndlessBelow && values[from].AtMost < share {
		from++
	}
	for r.EndlessAbove && values[to-1].AtLeast < share {
		to--
	}
	r.Distribution = values[from:to]
	r.Percentiles, _ = sim.Spread(odds[from:to])
}

// search finds the first of the values that is at least some amount.
func (r *Roll) search(amount int) int {
	i, _ := slices.BinarySearchFunc(r.Distribution, amount, func(v Value, amount int) int { return v.Value - amount })
	return i
}

// AtLeast is the chance of some amount or more.
func (r *Roll) AtLeast(amount int) float64 {
	if i := r.search(amount); i < len(r.Distribution) {
		return float64(r.Distribution[i].AtLeast)
	}
	return 0
}

// Below is the chance of less than some amount.
func (r *Roll) Below(amount int) float64 {
	if i := r.search(amount); i > 0 {
		return float64(r.Distribution[i-1].AtMost)
	}
	return 0
}

// Between lists the values from one amount to another, both included.
func (r *Roll) Between(least, most int) []Value {
	return r.Distribution[r.search(least):r.search(most+1)]
}

// Comparison is some rolls side by side.
type Comparison struct {
	Rolls []*Roll
	// Contests set each later roll against the first.
	Contests []Contest
}

// Contest is how one roll fares when it and another are both rolled.
type Contest struct {
	Expression string     `json:"expression"`
	Against    string     `json:"against"`
	Higher     sim.Number `json:"higher"`
	Equal      sim.Number `json:"equal"`
	Lower      sim.Number `json:"lower"`
}

// Compare works out from one to MaxRolls expressions.
func Compare(ctx context.Context, expressions ...string) (*Comparison, error) {
	if len(expressions) == 0 || len(expressions) > MaxRolls {
		return nil, fmt.Errorf("give from 1 to %d expressions, and put quotes round any that has spaces", MaxRolls)
	}
	c := &Comparison{}
	for i, expression := range expressions {
		roll, err := Of(ctx, expression)
		if err != nil {
			return nil, err
		}
		if c.Rolls = append(c.Rolls, roll); i > 0 {
			c.Contests = append(c.Contests, roll.against(c.Rolls[0]))
		}
	}
	return c, nil
}

func (r *Roll) against(other *Roll) Contest {
	c := Contest{Expression: r.Expression, Against: other.Expression}
	for _, v := range r.Distribution {
		c.Higher += v.Probability * sim.Number(other.Below(v.Value))
		c.Lower += v.Probability * sim.Number(other.AtLeast(v.Value+1))
		for _, same := range other.Between(v.Value, v.Value) {
			c.Equal += v.Probability * same.Probability
		}
	}
	return c
}
