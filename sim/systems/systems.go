// Package systems sets the resolution systems side by side: the exact odds of one roll in each, and what becomes of the
// same fights. The fights are played again on fairer footings, to show which differences belong to the dice.
package systems

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// Footing is what is made equal between the systems.
type Footing string

// The footings. The built-in fights are played Raw, Calibrated and Level; a designer's own, AsWritten and Level.
const (
	// Raw gives each build the same number of points.
	Raw Footing = "raw points"
	// Calibrated gives each the points that make its attack roll succeed with TargetChance.
	Calibrated Footing = "calibrated"
	AsWritten  Footing = "as written"
	// Level is the footing before it with wound penalties off, and health raised until the fights are about as long.
	Level Footing = "levelled"
)

// The match-ups. Own is that of a designer's scenarios.
const (
	Equals      = "equals"
	Veteran     = "veteran vs novice"
	Outnumbered = "one vs three"
	Cannon      = "cannon vs tank"
	Own         = "your fight"
)

// Request says what to compare. Its zero value is the built-in match-ups in all three systems.
type Request struct {
	// Own are a designer's scenarios, of two or three different systems.
	Own []*scenarios.Source
	// Changes are each of the form SYSTEM.PATH=VALUE. The built-in fights take only changes to house_rules.
	Changes []string
}

// Comparison is the result.
type Comparison struct {
	sim.Basis
	Systems  []System  `json:"systems"`
	MatchUps []string  `json:"match_ups"`
	Footings []Footing `json:"footings"`
	// Fights are by match-up, then by footing, then by system.
	Fights      []*Fight     `json:"fights"`
	Conclusions []Conclusion `json:"conclusions"`
	Warnings    []string     `json:"warnings"`
}

// System is one of those compared.
type System struct {
	Name string `json:"name"`
	// Scenario is the name of the designer's own, if there is one.
	Scenario    string        `json:"scenario,omitempty"`
	HouseRules  []sim.Setting `json:"house_rules"`
	Assumptions []string      `json:"assumptions"`
	Mapping     Mapping       `json:"mapping"`
	Roll        *Roll         `json:"roll"`

	own     *scenarios.Source
	changes []string
}

// Across gives one match-up on one footing, in the order of the Systems.
func (c *Comparison) Across(matchUp string, footing Footing) []*Fight {
	row := slices.Index(c.MatchUps, matchUp)*len(c.Footings) + slices.Index(c.Footings, footing)
	return c.Fights[row*len(c.Systems):][:len(c.Systems)]
}

// Compare carries a request out. With neither a count nor a precision in the options, it plays to DefaultPrecision.
func Compare(ctx context.Context, request Request, options sim.Options) (*Comparison, error) {
	encounters, err := encountersFor(options)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Basis: sim.Basis{Format: sim.Format, Version: sim.Version, Encounters: &encounters, Seed: &options.Seed}, Warnings: []string{}}
	if err := c.enlist(request); err != nil {
		return nil, err
	}
	if err := sim.Each(ctx, len(c.Systems), options.Workers, func(i int) error { return c.Systems[i].study() }); err != nil {
		return nil, err
	}
	if err := c.arrange(); err != nil {
		return nil, err
	}
	if err := c.play(ctx, options); err != nil {
		return nil, err
	}
	c.conclude()
	return c, nil
}

// enlist settles the systems, and gives each its changes.
func (c *Comparison) enlist(request Request) error {
	if len(request.Own) == 1 {
		return fmt.Errorf("give one scenario for each of two or three systems (%s), or none for the built-in fights", strings.Join(scenarios.Systems(), ", "))
	}
	var names []string
	for _, own := range request.Own {
		editions, err := own.Editions()
		if err != nil {
			return err
		}
		if i := slices.Index(names, editions.System()); i >= 0 {
			return fmt.Errorf("%s and %s are both for %s; give one scenario a system, or use `steelyard compare` within one", request.Own[i].Main.Name, own.Main.Name, names[i])
		}
		names, c.Systems = append(names, editions.System()), append(c.Systems, System{Name: editions.System(), own: own})
	}
	if len(request.Own) == 0 {
		names = scenarios.Systems()
		for _, name := range names {
			c.Systems = append(c.Systems, System{Name: name})
		}
	}
	for _, change := range request.Changes {
		name, rest, _ := strings.Cut(change, ".")
		i := slices.Index(names, name)
		if i < 0 {
			return fmt.Errorf("--set %s: start with a system, as in %s.house_rules.die=3d6%s", change, names[0], source.Suggest(name, names))
		}
		if key, _, _ := strings.Cut(rest, "."); len(request.Own) == 0 && source.Key(key) != source.Key("house_rules") {
			return fmt.Errorf("--set %s: only house_rules of the built-in fights can be changed, as in d10.house_rules.die=3d6", change)
		}
		c.Systems[i].changes = append(c.Systems[i].changes, rest)
	}
	return nil
}

// study describes a system, and works out its roll under its house rules.
func (s *System) study() (err error) {
	text := s.own
	if text == nil {
		if text, err = matchUps[0].source(s.Name, Raw); err != nil {
			return err
		}
	}
	scenario, err := text.Compile(s.changes...)
	if err != nil {
		return err
	}
	if scenario.Day != nil {
		return fmt.Errorf("%s is an adventuring day, but systems compares single fights", text.Main.Name)
	}
	if s.own != nil {
		s.Scenario = scenario.Name
	}
	s.Mapping, s.HouseRules, s.Assumptions = mappings[s.Name], sim.HouseRulesOf(scenario), append([]string{}, scenario.Fight.Terms.Assumptions...)
	var changes []string
	for _, rule := range s.HouseRules {
		// These two may name a scenario's own abilities, and say only what follows a roll.
		if rule.Name != "benefit" && rule.Name != "cost" {
			changes = append(changes, "house_rules."+rule.Name+"="+rule.Value)
		}
	}
	s.Roll, err = rollOf(s.Name, changes)
	return err
}
