package scenarios

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// expectation is a bound on a result. Playing a scenario does not enforce it.
type expectation struct {
	Metric   source.Word `key:"metric"`
	Side     source.Word `key:"side"`
	Creature source.Word `key:"creature"`
	Ability  source.Word `key:"ability"`
	Min      source.Word `key:"min"`
	Max      source.Word `key:"max"`
}

// unit is what the bounds of a metric are written in.
type unit int

const (
	amount unit = iota
	rate
	points
)

// metric is a result that can be bounded.
type metric struct {
	name string
	unit unit
	// takes are the keys that say whose result it is. The first is needed.
	takes []string
}

var metrics = []metric{
	{"win_rate", rate, []string{"side"}},
	{"draw_rate", rate, nil},
	{"rounds", amount, nil},
	{"down_rate", rate, []string{"creature", "side"}},
	{"death_rate", rate, []string{"creature", "side"}},
	{"damage_dealt", amount, []string{"creature", "side"}},
	{"damage_taken", amount, []string{"creature", "side"}},
	{"value", points, []string{"creature", "side", "ability"}},
}

// Read checks all that does not depend on the rest of the scenario.
func (e *expectation) Read(n *source.Node, problems *source.Problems) {
	type keys expectation
	faults := problems.Count()
	source.Decode(n, (*keys)(e), problems)
	needs := func(given bool, what string) {
		if !given && problems.Count() == faults {
			problems.Add(n.At, "this expectation needs %s", what)
		}
	}
	if needs(e.Metric.Given(), "a `metric`"); !e.Metric.Given() {
		return
	}
	var names []string
	for _, m := range metrics {
		names = append(names, m.name)
	}
	i := problems.Choose("metric", e.Metric, names...)
	if i < 0 {
		return
	}
	m, subjects := metrics[i], map[string]source.Word{"side": e.Side, "creature": e.Creature, "ability": e.Ability}
	if m.takes != nil {
		needs(subjects[m.takes[0]].Given(), "a `"+m.takes[0]+"`")
	}
	needs(e.Min.Given() || e.Max.Given(), "a `min` or a `max`")
	for key, word := range subjects {
		if word.Given() && !slices.Contains(m.takes, key) {
			problems.Add(word.At, "%s takes no `%s`", m.name, key)
		}
	}
	low, hasLow := m.unit.read(e.Min, problems)
	if high, hasHigh := m.unit.read(e.Max, problems); hasLow && hasHigh && low > high {
		problems.Add(e.Min.At, "min is above max, so nothing could pass")
	}
}

var boundText = regexp.MustCompile(`^(\+?-?\d*\.?\d+)-?(%|points?|)$`)

// read gives a bound, with rates and points as fractions.
func (u unit) read(word source.Word, problems *source.Problems) (bound float64, ok bool) {
	if !word.Given() {
		return 0, false
	}
	parts := boundText.FindStringSubmatch(source.Key(word.Text))
	if parts == nil || u == amount && parts[2] != "" {
		problems.Add(word.At, "expected a bound such as %s, but found %q", [...]string{amount: "6 or 2.5", rate: "45%", points: "15 points"}[u], word.Text)
		return 0, false
	}
	if bound, _ = strconv.ParseFloat(parts[1], 64); parts[2] != "" {
		bound /= 100
	}
	switch {
	case u == rate && parts[2] == "" && bound > 1:
		problems.Add(word.At, "%s is ambiguous for a rate; write %[1]s%%", parts[1])
	case u == points && parts[2] == "" && bound != 0:
		problems.Add(word.At, "%s is ambiguous for an ability's value; write %[1]s points", parts[1])
	case u == rate && (bound < 0 || bound > 1):
		problems.Add(word.At, "a rate is from 0%% to 100%%")
	default:
		return bound, true
	}
	return 0, false
}

// checkNames looks up the side, creature and ability of an expectation.
func (l *loader) checkNames(e expectation, sides []string) {
	if e.Side.Given() && len(sides) > 0 {
		l.problems.Choose("side", e.Side, sides...)
	}
	if e.Creature.Given() {
		l.catalog.Creatures.Resolve(e.Creature, &l.problems)
	}
	if e.Ability.Given() {
		l.catalog.Abilities.Resolve(e.Ability, &l.problems)
	}
}
