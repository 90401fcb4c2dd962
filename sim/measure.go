package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Metric is a kind of number that each encounter gives.
type Metric string

// The metrics, as they are written. A rate is 1 or 0 in each encounter; the others are amounts.
const (
	WinRate       Metric = "win_rate"
	DrawRate      Metric = "draw_rate"
	Rounds        Metric = "rounds"
	DownRate      Metric = "down_rate"
	DeathRate     Metric = "death_rate"
	DamageDealt   Metric = "damage_dealt"
	DamageTaken   Metric = "damage_taken"
	HealthLeft    Metric = "health_left"
	AbilityUses   Metric = "ability_uses"
	AbilityDamage Metric = "ability_damage"
)

var metrics = []Metric{WinRate, DrawRate, Rounds, DownRate, DeathRate, DamageDealt, DamageTaken, HealthLeft, AbilityUses, AbilityDamage}

// shortNames are the other words that people use for a metric.
var shortNames = map[string]Metric{"win": WinRate, "wins": WinRate, "draw": DrawRate, "draws": DrawRate, "down": DownRate,
	"falls": DownRate, "death": DeathRate, "dies": DeathRate, "damage": DamageDealt, "health": HealthLeft, "uses": AbilityUses}

// columns says where a Record holds each metric that is of a combatant, or of one of its abilities.
var columns = map[Metric]int{DownRate: rules.Falls, DeathRate: rules.Died, DamageDealt: rules.Dealt, DamageTaken: rules.Taken,
	HealthLeft: rules.HealthLeft, AbilityUses: rules.Uses, AbilityDamage: rules.Damage}

// IsRate reports whether the metric is the share of encounters in which something happens.
func (m Metric) IsRate() bool { return strings.HasSuffix(string(m), "_rate") }

func (m Metric) ofAbility() bool { return m == AbilityUses || m == AbilityDamage }

// Measure is a metric and whom it is about. It goes by names, so it serves every variant of a scenario.
//
// Where it is about several combatants, a rate is that of at least one of them falling or dying, and an amount is their total.
type Measure struct {
	Metric Metric `json:"metric"`
	// Side narrows it to one side. A win rate with no side is that of the Creature's side, or else of the first.
	Side string `json:"side,omitempty"`
	// Creature narrows it to one combatant, as "goblin 2", to all those of one stat block, or else to a side of that name.
	Creature string `json:"creature,omitempty"`
	Ability  string `json:"ability,omitempty"`
}

// ParseMetric reads the name of a metric.
func ParseMetric(name string) (Metric, error) {
	var known []string
	for _, metric := range metrics {
		if known = append(known, string(metric)); source.Key(name) == source.Key(string(metric)) {
			return metric, nil
		}
	}
	if metric, found := shortNames[source.Key(name)]; found {
		return metric, nil
	}
	return "", fmt.Errorf("unknown measure %q%s", name, source.Suggest(name, known))
}

// whoMarks end a name in a measure, unless it is in double quotes.
const whoMarks = ":/"

// ParseMeasure reads METRIC[:WHO[:ABILITY]], in which WHO is a creature, a side or SIDE/CREATURE.
// For example: rounds, down_rate:mage, damage_dealt:red/knight, ability_uses:mage:fireball.
func ParseMeasure(text string) (m Measure, err error) {
	metric, rest, _ := strings.Cut(text, ":")
	if m.Metric, err = ParseMetric(strings.TrimSpace(metric)); err != nil {
		return m, err
	}
	who, rest := source.CutName(rest, whoMarks)
	if strings.HasPrefix(rest, "/") {
		m.Side = strings.TrimSpace(who)
		who, rest = source.CutName(rest[1:], ":")
	}
	m.Creature, m.Ability = strings.TrimSpace(who), strings.TrimSpace(strings.TrimPrefix(rest, ":"))
	return m, m.check()
}

func (m Measure) check() error {
	switch {
	case !slices.Contains(metrics, m.Metric):
		return fmt.Errorf("unknown measure %q", m.Metric)
	case (m.Metric == Rounds || m.Metric == DrawRate) && m.Side+m.Creature != "":
		return fmt.Errorf("%s is of the whole encounter, so it takes no name", m.Metric)
	case m.Metric.ofAbility() && m.Ability == "":
		return fmt.Errorf("%s needs an ability, as in %[1]s:mage:fireball", m.Metric)
	case !m.Metric.ofAbility() && m.Ability != "":
		return fmt.Errorf("%s takes no ability", m.Metric)
	}
	return nil
}

// String gives the form that ParseMeasure reads.
func (m Measure) String() string {
	who := source.QuoteName(m.Side+m.Creature, whoMarks)
	if m.Side != "" && m.Creature != "" {
		who = source.QuoteName(m.Side, whoMarks) + "/" + source.QuoteName(m.Creature, whoMarks)
	}
	return strings.TrimRight(string(m.Metric)+":"+who+":"+m.Ability, ":")
}

// Reading is a Measure as one fight's records hold it. The zero Reading is always 0.
type Reading struct {
	// Endings, if there are any, make it 1 when the encounter has one of them.
	Endings []int
	// Columns are added up. With Any, it is 1 if their sum is above 0.
	Columns []int
	Any     bool
}

// Of reads one encounter.
func (r *Reading) Of(record rules.Record) (value int64) {
	for _, ending := range r.Endings {
		value += int64(rules.Count(record[rules.Ending] == int64(ending)))
	}
	for _, column := range r.Columns {
		value += record[column]
	}
	if r.Any {
		return min(value, 1)
	}
	return value
}

// absence is the error of a measure whose creature or ability is not in the fight, which some variants may well lack.
type absence struct{ error }

// In finds the measure in a scenario's roster.
func (m Measure) In(fight *rules.Fight) (Reading, error) {
	if err := m.check(); err != nil {
		return Reading{}, err
	}
	switch {
	case m.Metric == Rounds:
		return Reading{Columns: []int{rules.Rounds}}, nil
	case m.Metric == DrawRate:
		return Reading{Endings: []int{fight.AllFell(), fight.OutOfRounds()}}, nil
	}
	who, err := m.Combatants(fight)
	switch {
	case err != nil && m.Metric == WinRate:
		return Reading{}, errors.New(err.Error())
	case err != nil:
		return Reading{}, err
	case m.Metric == DeathRate && !slices.ContainsFunc(who, fight.CanDie):
		return Reading{}, fmt.Errorf("this game has no rule for death here; measure %s instead", DownRate)
	case m.Metric.ofAbility():
		return m.ofAbility(who)
	case m.Metric != WinRate:
		reading := Reading{Any: m.Metric.IsRate()}
		for _, c := range who {
			reading.Columns = append(reading.Columns, c.Column+columns[m.Metric])
		}
		return reading, nil
	}
	side := who[0].Side
	if m.Creature != "" && slices.ContainsFunc(who, func(c *rules.Combatant) bool { return c.Side != side }) {
		return Reading{}, fmt.Errorf("%s is on more than one side; name the side, as in %s/%[1]s", m.Creature, fight.Sides[side].Name)
	}
	return Reading{Endings: []int{side}}, nil
}

// Combatants lists those that the measure is about: at least one, unless there is an error.
// The summoned count only where they are named.
func (m Measure) Combatants(fight *rules.Fight) ([]*rules.Combatant, error) {
	same := func(a, b string) bool { return source.Key(a) == source.Key(b) }
	var sides, names []string
	for _, side := range fight.Sides {
		sides = append(sides, side.Name)
	}
	var named, whole []*rules.Combatant
	for i := range fight.Combatants {
		c := &fight.Combatants[i]
		if m.Side != "" && !same(m.Side, sides[c.Side]) {
			continue
		}
		names = append(names, c.Creature.Name)
		if m.Creature != "" && (same(m.Creature, c.Name) || same(m.Creature, c.Creature.Name)) {
			named = append(named, c)
		} else if !c.Summoned && (m.Creature == "" || same(m.Creature, sides[c.Side])) {
			whole = append(whole, c)
		}
	}
	switch {
	case named != nil:
		return named, nil
	case whole != nil:
		return whole, nil
	case names == nil:
		return nil, fmt.Errorf("there is no side %q%s", m.Side, source.Suggest(m.Side, sides))
	}
	return nil, absence{fmt.Errorf("there is no %q in the fight%s", m.Creature, source.Suggest(m.Creature, slices.Compact(append(names, sides...))))}
}

func (m Measure) ofAbility(who []*rules.Combatant) (reading Reading, err error) {
	var known []string
	found := false
	for _, c := range who {
		for _, ability := range c.Abilities {
			known = append(known, ability.Name)
			if source.Key(ability.Name) == source.Key(m.Ability) || ability == c.Ability(m.Ability) {
				// One that holds all the time is never used.
				if found = true; ability.Column != 0 {
					reading.Columns = append(reading.Columns, c.Column+ability.Column+columns[m.Metric])
				}
			}
		}
	}
	if !found {
		slices.Sort(known)
		return reading, absence{fmt.Errorf("nobody measured has the ability %q%s", m.Ability, source.Suggest(m.Ability, slices.Compact(known)))}
	}
	return reading, nil
}
