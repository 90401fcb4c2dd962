package value

import (
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Result is what some abilities are worth to one creature. Changes in a rate are fractions: 0.05 is 5 points.
type Result struct {
	// Basis has the encounters behind the marginal values: the fewest, if there are several scenarios.
	sim.Basis
	System   string `json:"system"`
	Creature string `json:"creature"`
	// Worth is the mean over the Scenarios, which count equally.
	Worth
	Scenarios []Scenario `json:"scenarios"`
	Warnings  []string   `json:"warnings"`
}

// Scenario is the part of a Result that one scenario gave.
type Scenario struct {
	Name string `json:"name"`
	Side string `json:"side"`
	// Encounters is the number behind its marginal values; nil if they are exact.
	Encounters *uint64 `json:"encounters"`
	// WinRate is that of the creature's side, as the scenario is written.
	WinRate sim.Estimate `json:"win_rate"`
	// Lopsided is set if that is so near 0 or 1 that it hides what an ability does to it.
	Lopsided bool `json:"lopsided"`
	Worth
	// Written is the scenario itself, and Sample a short run of it, for its house rules, assumptions and strategies.
	Written *scenarios.Scenario `json:"-"`
	Sample  *sim.Result         `json:"-"`
}

// Worth is the figures of a valuation.
type Worth struct {
	// Measure is what the abilities are judged by.
	Measure   Yardstick `json:"measure"`
	Abilities []Ability `json:"abilities"`
	// Total is the change that all the Abilities make together. Their Shapley shares add up to it.
	Total sim.Estimate `json:"total"`
	// Orders is the number of orders of picking that the shares were sampled from; 0 if every subset was played.
	Orders int    `json:"sampled_orders"`
	Pairs  []Pair `json:"pairs"`
	Tiers  *Tiers `json:"tiers,omitempty"`
}

// Yardstick is a measure, as a valuation reads it.
type Yardstick struct {
	sim.Measure
	// Better is 1 if the creature wants more of it, -1 if it wants less, and 0 if that cannot be said.
	Better int `json:"better"`

	// flipped is set if it is one minus the measure: the foes of a day win when the party does not.
	flipped bool
}

// Named is an ability at a rank.
type Named struct {
	Name string `json:"name"`
	Rank int    `json:"rank"`
	// Homebrew is set if the scenario's own files define it.
	Homebrew bool `json:"homebrew"`
}

// Ability is what one ability is worth.
type Ability struct {
	Named
	// Candidate is set if the creature does not have it as the scenario is written.
	Candidate bool `json:"candidate"`
	// Marginal is the measure with it, less the measure without it, while the creature keeps all else that it has.
	Marginal sim.Estimate `json:"marginal"`
	// Shapley is the mean of what it adds over every order in which the valued abilities could be picked.
	Shapley sim.Estimate `json:"shapley"`
	// Alone is what it adds when the creature has none of the other valued abilities.
	Alone sim.Estimate `json:"alone"`
	// NoEffect is set if no encounter went differently for it.
	NoEffect bool `json:"no_effect"`
	// Changes are its marginal effect on each measure, starting with the one that it is judged by.
	Changes []Change `json:"changes"`
	Price   *Price   `json:"price,omitempty"`
}

// Change is a measure with an ability and without it.
type Change struct {
	Measure Yardstick    `json:"measure"`
	With    sim.Estimate `json:"with"`
	Without sim.Estimate `json:"without"`
	Change  sim.Estimate `json:"change"`
}

// Pair is two abilities on a creature that has none of the other valued ones.
type Pair struct {
	Abilities [2]Named `json:"abilities"`
	// Together is what the two add, and Synergy how far that exceeds the sum of what each adds alone.
	Together sim.Estimate `json:"together"`
	Synergy  sim.Estimate `json:"synergy"`
	// Clear is set if the synergy is not 0, allowing for the number of pairs that were tried.
	Clear bool `json:"clear"`
}

// Price is how much of something else would do for the creature what an ability does.
type Price struct {
	Currency string `json:"currency"`
	// Book is what the book charges for a pick of its rank; nil if it has no price.
	Book *int `json:"book"`
	// Range spans the intervals of the Quotes that are OnScale; nil if none is.
	Range  *Span   `json:"range"`
	Quotes []Quote `json:"quotes"`
}

// Span is a range of prices.
type Span struct {
	Low  sim.Number `json:"low"`
	High sim.Number `json:"high"`
}

// Quote is a price, as measured against one thing that the currency buys, in one scenario.
type Quote struct {
	Scenario string `json:"scenario"`
	Against  string `json:"against"`
	Scale    Scale  `json:"scale"`
	// Amount is in the currency. Off the scale, it is the end of the scale.
	Amount sim.Estimate `json:"amount"`
}

// Scale says whether a Quote could be read.
type Scale string

// A price is Above or Below the scale if its interval runs off that end. A thing that makes no clear difference is Useless.
const (
	OnScale Scale = "on"
	Above   Scale = "above"
	Below   Scale = "below"
	Useless Scale = "useless"
)

// Tiers ranks the valued abilities among the built-in ones.
type Tiers struct {
	// Base are the abilities of the creature that each one is added to.
	Base []Named `json:"base"`
	// Entries run from the best to the worst.
	Entries []Entry   `json:"entries"`
	Skipped []Skipped `json:"skipped"`
}

// Entry is one ability of a tier list.
type Entry struct {
	Named
	// Valued is set on those that the valuation is about.
	Valued bool         `json:"valued"`
	Value  sim.Estimate `json:"value"`
	Tier   Tier         `json:"tier"`
	// Book is what the book charges for a pick of its rank; nil if it has no price.
	Book *int `json:"book_price"`
	// Place counts from 1. Best and Worst are the places that the intervals leave open.
	Place int `json:"place"`
	Best  int `json:"best_place"`
	Worst int `json:"worst_place"`
}

// Skipped is an ability that the creature cannot take.
type Skipped struct {
	Named
	Why string `json:"why"`
}

// Tier is a band of a tier list.
type Tier string

// The tiers, from the top. S to D divide the abilities that clearly help.
const (
	S        Tier = "S"
	A        Tier = "A"
	B        Tier = "B"
	C        Tier = "C"
	D        Tier = "D"
	Unclear  Tier = "unclear"
	NoEffect Tier = "no effect"
	Harmful  Tier = "harmful"
)
