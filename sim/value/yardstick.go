package value

import (
	"fmt"
	"slices"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// wanted says whether a creature wants more or less of each metric, when it is about the creature's own side.
var wanted = map[sim.Metric]int{sim.WinRate: 1, sim.DamageDealt: 1, sim.HealthLeft: 1, sim.AbilityDamage: 1,
	sim.DownRate: -1, sim.DeathRate: -1, sim.DamageTaken: -1}

// isFoe reports whether the creature is one that the party of a day meets.
func (s *scales) isFoe() bool { return s.Scenario.Day != nil && s.Side == scenarios.FoesName }

// chooseYardsticks lists the measures that were asked for, and then the usual ones.
// One that names nobody is about the creature itself.
func (s *scales) chooseYardsticks(asked []sim.Measure) error {
	usual := []sim.Measure{{Metric: sim.WinRate}, {Metric: sim.Rounds}}
	// The foes of a day are many sides, so no measure can tell one of them from its copy in the party.
	if !s.isFoe() || len(s.Elsewhere) == 0 {
		usual = append(usual, sim.Measure{Metric: sim.DamageDealt}, sim.Measure{Metric: sim.DamageTaken}, sim.Measure{Metric: sim.DownRate})
	}
	for i, measure := range slices.Concat(asked, usual) {
		yardstick, err := s.yardstick(measure)
		if err != nil {
			return fmt.Errorf("cannot measure %s in %s: %w", measure, s.Scenario.Name, err)
		}
		if !slices.Contains(s.yardsticks, yardstick) {
			s.yardsticks = append(s.yardsticks, yardstick)
		}
		if i == len(asked) {
			s.wins = slices.Index(s.yardsticks, yardstick)
		}
	}
	return nil
}

func (s *scales) yardstick(m sim.Measure) (Yardstick, error) {
	y := Yardstick{Measure: m, Better: wanted[m.Metric]}
	switch whole := m.Metric == sim.Rounds || m.Metric == sim.DrawRate; {
	case whole:
	case m.Side+m.Creature != "":
		who, err := m.Combatants(s.Scenario.Roster())
		if err != nil {
			return y, err
		}
		friends := 0
		for _, c := range who {
			friends += rules.Count(s.Scenario.Roster().Sides[c.Side].Name == s.Side || s.isFoe() && c.Side > 0)
		}
		y.Better *= rules.Count(friends == len(who)) - rules.Count(friends == 0)
	case m.Metric == sim.WinRate && s.isFoe():
		y.Side, y.flipped = scenarios.PartyName, true
	case m.Metric == sim.WinRate:
		y.Side = s.Side
	case s.isFoe():
		y.Creature = s.Creature
	default:
		y.Side, y.Creature = s.Side, s.Creature
	}
	return y, nil
}

// decides reports whether the precision holds for a yardstick.
func (s *scales) decides(yardstick int) bool { return yardstick == 0 || yardstick == s.wins }

// deciding are the yardstick to judge by and, if that is an amount, the win rate.
func (s *scales) deciding() []Yardstick {
	if s.yardsticks[0].Metric.IsRate() {
		return s.yardsticks[:1]
	}
	return []Yardstick{s.yardsticks[0], s.yardsticks[s.wins]}
}

// shown is the yardstick as a result names it.
func (y Yardstick) shown() Yardstick {
	if y.flipped {
		y.Side = scenarios.FoesName
	}
	return y
}
