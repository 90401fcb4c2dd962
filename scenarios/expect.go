package scenarios

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// Bound is an entry of a scenario's `expect`. Playing the scenario does not enforce it: package check does.
type Bound struct {
	At     source.Place
	Metric string
	// Side, Creature and Ability say whose result it is. A value with no Ability is that of each one not in Except.
	Side, Creature, Ability source.Word
	Except                  []source.Word
	// Min and Max are nil if not given. Rates and points are fractions.
	Min, Max *float64
}

// expectation is a Bound as it is written.
type expectation struct {
	Metric   source.Word   `key:"metric"`
	Side     source.Word   `key:"side"`
	Creature source.Word   `key:"creature"`
	Ability  source.Word   `key:"ability"`
	Except   []source.Word `key:"except"`
	Min      source.Word   `key:"min"`
	Max      source.Word   `key:"max"`

	bound Bound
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
	if len(e.Except) > 0 && (m.unit != points || e.Ability.Given()) {
		problems.Add(e.Except[0].At, "`except` goes only with a value that names no `ability`, and so covers them all")
	}
	low, high := m.unit.read(e.Min, problems), m.unit.read(e.Max, problems)
	if low != nil && high != nil && *low > *high {
		problems.Add(e.Min.At, "min is above max, so nothing could pass")
	}
	e.bound = Bound{n.At, m.name, e.Side, e.Creature, e.Ability, e.Except, low, high}
}

var boundText = regexp.MustCompile(`^(\+?-?\d*\.?\d+)-?(%|points?|)$`)

// read gives a limit, with rates and points as fractions; nil if there is none, or after a fault.
func (u unit) read(word source.Word, problems *source.Problems) *float64 {
	if !word.Given() {
		return nil
	}
	parts := boundText.FindStringSubmatch(source.Key(word.Text))
	if parts == nil || u == amount && parts[2] != "" {
		problems.Add(word.At, "expected a bound such as %s, but found %q", [...]string{amount: "6 or 2.5", rate: "45%", points: "15 points"}[u], word.Text)
		return nil
	}
	bound, _ := strconv.ParseFloat(parts[1], 64)
	if parts[2] != "" {
		bound /= 100
	}
	switch {
	case u == rate && parts[2] == "" && bound > 1:
		problems.Add(word.At, "%s is ambiguous for a rate; write %[1]s%%", parts[1])
	case u == points && parts[2] == "" && bound != 0:
		problems.Add(word.At, "%s is ambiguous for an ability's value; write %[1]s points", parts[1])
	case u == rate && (bound < 0 || bound > 1):
		problems.Add(word.At, "a rate is from 0%% to 100%%")
	case math.Abs(bound) > source.MaxNumber*source.MaxNumber:
		problems.Add(word.At, "this bound is too large")
	default:
		return &bound
	}
	return nil
}

// numbered is the end of the name of one copy of a creature, or of an ability at a rank.
var numbered = regexp.MustCompile(`\s+(\d+|[IVX]+)$`)

// checkNames looks for misspellings in an expectation. Whether its creature is in the fight is left to package check,
// since a study may take a creature or an ability away from a scenario that has bounds.
func (l *loader) checkNames(e expectation, sides []string) {
	// The foes of a whole day have abilities to value, though each encounter is a side of its own.
	if l.isDay() && e.Metric.Is("value") {
		sides = []string{PartyName, FoesName}
	}
	if e.Side.Given() && len(sides) > 0 {
		l.problems.Choose("side", e.Side, sides...)
	}
	lookUp := func(section *source.Section, names ...source.Word) {
		for _, name := range names {
			if name.Given() && !section.Has(name.Text) && !section.Has(numbered.ReplaceAllString(name.Text, "")) {
				section.Resolve(name, &l.problems)
			}
		}
	}
	lookUp(l.catalog.Creatures, e.Creature)
	lookUp(l.catalog.Abilities, e.Ability)
	lookUp(l.catalog.Abilities, e.Except...)
}
