package systems

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// DefaultPrecision is in percentage points. Below MinEncounters, lengths cannot be matched and the intervals of spreads
// cannot be trusted.
const DefaultPrecision, MinEncounters = 0.7, 200

const (
	// trialRun is the most encounters by which a length is judged while it is being matched.
	trialRun = 2000
	// maxToughening bounds what health is multiplied by.
	maxToughening = 20
	// Lengths count as matched if the shortest is this share of the longest.
	matchedLength = 0.8
)

// Fight is one match-up in one system on one footing.
type Fight struct {
	MatchUp string  `json:"match_up"`
	Footing Footing `json:"footing"`
	System  string  `json:"system"`
	// Edges are those of a built-in fight.
	Edges []Edge `json:"edges,omitempty"`
	// HealthTimes is what all health was multiplied by, to match the lengths.
	HealthTimes sim.Number `json:"health_times"`
	// Underdog is the side that wins least on the first footing: of a built-in match-up, over all the systems.
	Underdog string       `json:"underdog"`
	Sides    []sim.Side   `json:"sides"`
	DrawRate sim.Estimate `json:"draw_rate"`
	// Figures leave out any measure that the fight gives no occasion for.
	Figures map[Measure]sim.Estimate `json:"figures"`
	Rounds  sim.Percentiles          `json:"rounds"`

	variant  sim.Variant
	scenario *scenarios.Scenario
	counts   *counts
}

// Variant is what was played.
func (f *Fight) Variant() sim.Variant { return sim.VariantOf(f.scenario) }

// Strategies lists those that its creatures played.
func (f *Fight) Strategies() (names []string) {
	for _, c := range f.scenario.Roster().Combatants {
		if !slices.Contains(names, c.Plays.Text) {
			names = append(names, c.Plays.Text)
		}
	}
	return names
}

// Edge is the points by which one build's attack exceeds the other's defence, and the exact chance that its roll succeeds.
type Edge struct {
	Attacker string     `json:"attacker"`
	Points   int        `json:"points"`
	Chance   sim.Number `json:"chance"`
}

func encountersFor(options sim.Options) (uint64, error) {
	switch err := options.Check(); {
	case err != nil:
		return 0, err
	case options.Solver != nil:
		return 0, errors.New("the rolls of systems are always exact, but its fights cannot be solved exactly; drop --exact, and use -n or --precision")
	case options.Encounters != 0 && options.Encounters < MinEncounters:
		return 0, fmt.Errorf("comparing systems takes at least %d encounters of each fight", MinEncounters)
	}
	return options.Enough(DefaultPrecision), nil
}

// arrange lists the fights.
func (c *Comparison) arrange() (err error) {
	c.Footings = []Footing{Raw, Calibrated, Level}
	played := matchUps
	if c.Systems[0].own != nil {
		c.Footings, played = []Footing{AsWritten, Level}, []matchUp{{name: Own}}
	}
	for _, m := range played {
		c.MatchUps = append(c.MatchUps, m.name)
		for _, footing := range c.Footings {
			for _, s := range c.Systems {
				f := &Fight{MatchUp: m.name, Footing: footing, System: s.Name, HealthTimes: 1, variant: sim.Variant{Source: s.own, Changes: s.changes}}
				if s.own == nil {
					if f.variant.Source, err = f.build(m, s.Roll).source(s.Name, footing); err != nil {
						return err
					}
				}
				if footing == Level && s.Name != "d20" {
					f.variant.Changes = append(slices.Clone(s.changes), "house_rules.wounds_lower_checks=false")
				}
				c.Fights = append(c.Fights, f)
			}
		}
	}
	return nil
}

// build gives a match-up the points that the fight's footing calls for.
func (f *Fight) build(m matchUp, roll *Roll) matchUp {
	edges := [2]int{m.lead, -m.lead}
	for i := range edges {
		if f.Footing != Raw {
			edges[i] = roll.edgeFor(TargetChance(edges[i]))
		}
		f.Edges = append(f.Edges, Edge{m.builds[i].Name, edges[i], roll.At(edges[i]).Success})
	}
	return m.withEdges(edges)
}

func (c *Comparison) play(ctx context.Context, options sim.Options) error {
	trial := trial{options.Seed, min(trialRun, *c.Encounters)}
	err := sim.Each(ctx, len(c.MatchUps), options.Workers, func(i int) error { return trial.matchLengths(ctx, c.Across(c.MatchUps[i], Level)) })
	if err != nil {
		return err
	}
	played := options.Reporter(0, *c.Encounters*uint64(len(c.Fights)))
	return sim.Each(ctx, len(c.Fights), options.Workers, func(i int) (err error) {
		f := c.Fights[i]
		if err = f.compile(); err == nil {
			f.counts, err = watch(ctx, f.scenario.Fight, options.Seed, options.First, options.First+*c.Encounters, played)
		}
		return err
	})
}

func (f *Fight) compile() (err error) {
	if f.scenario, err = f.variant.Source.Compile(f.variant.Changes...); err == nil {
		f.scenario.Fight.Toughen(float64(f.HealthTimes))
	}
	return err
}

// trial judges lengths, on dice that the fights themselves will not meet.
type trial struct{ seed, encounters uint64 }

// length is the mean number of rounds with some multiple of health.
func (t trial) length(ctx context.Context, f *Fight, times float64) (float64, error) {
	f.HealthTimes = sim.Number(times)
	if err := f.compile(); err != nil {
		return 0, err
	}
	e, rounds := rules.NewEncounter(f.scenario.Fight), int64(0)
	for i := uint64(0); i < t.encounters && ctx.Err() == nil; i++ {
		rounds += e.Play(t.seed, sim.FreshDice+i)[rules.Rounds]
	}
	return float64(rounds) / float64(t.encounters), ctx.Err()
}

// matchLengths raises the health in the shorter of some fights until each is about as long as the longest.
func (t trial) matchLengths(ctx context.Context, fights []*Fight) (err error) {
	lengths := make([]float64, len(fights))
	for i, f := range fights {
		if lengths[i], err = t.length(ctx, f, 1); err != nil {
			return err
		}
	}
	for i, f := range fights {
		if err := t.lengthen(ctx, f, lengths[i], slices.Max(lengths)); err != nil {
			return err
		}
	}
	return nil
}

// lengthen searches in whole points of the frailest fighter's health, so that rounding keeps the sides in proportion.
func (t trial) lengthen(ctx context.Context, f *Fight, length, wanted float64) error {
	frailest := math.MaxInt
	for i := range f.scenario.Fight.Combatants {
		frailest = min(frailest, max(f.scenario.Fight.Combatants[i].StartingHealth(), 1))
	}
	// The answer is from low to high. Length grows about as health does, which gives each next guess;
	// it always takes a share of the range, in case that is far from true.
	low, high, best, leastOff := frailest, frailest*maxToughening, frailest, wanted-length
	for health := frailest; ; {
		if length < wanted {
			low = health + 1
		} else {
			high = health - 1
		}
		if low > high || leastOff < wanted/100 {
			f.HealthTimes = sim.Number(best) / sim.Number(frailest)
			return nil
		}
		margin := (high - low) / 32
		health = min(max(int(math.Round(float64(health)*wanted/length)), low+margin), high-margin)
		var err error
		if length, err = t.length(ctx, f, float64(health)/float64(frailest)); err != nil {
			return err
		}
		if off := math.Abs(length - wanted); off < leastOff {
			best, leastOff = health, off
		}
	}
}

// warnOf notes whatever would make a match-up's figures mislead.
func (c *Comparison) warnOf(matchUp string) {
	for _, footing := range c.Footings {
		for _, f := range c.Across(matchUp, footing) {
			if f.DrawRate.Low > 0.01 {
				c.Warnings = append(c.Warnings, fmt.Sprintf("%s, %s: %.0f%% of the %s fights are draws, which count as no win and end at the round limit if not before",
					matchUp, footing, 100*f.DrawRate.Value, f.System))
			}
			if footing != c.Footings[0] {
				continue
			}
			for _, warning := range f.scenario.Warnings {
				c.Warnings = append(c.Warnings, warning.String())
			}
		}
	}
	if !c.matched(matchUp) {
		c.Warnings = append(c.Warnings, matchUp+": more health could not make the fights about as long, so the levelled figures still differ by length, and test no conclusion")
	}
}

func (c *Comparison) matched(matchUp string) bool {
	var lengths []sim.Estimate
	for _, f := range c.Across(matchUp, Level) {
		lengths = append(lengths, f.Figures[Length])
	}
	return !slices.ContainsFunc(lengths, func(short sim.Estimate) bool {
		return slices.ContainsFunc(lengths, func(long sim.Estimate) bool { return short.High < matchedLength*long.Low })
	})
}
