package scenarios

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// PartyName is that of the first side of a day.
const PartyName = "party"

// step is an entry of a day: an encounter, a rest or a march.
type step struct {
	Name source.Word `key:"name"`

	Foes     []*source.Node `key:"foes"`
	First    source.Word    `key:"first"`
	Distance source.Word    `key:"distance"`
	Scene    []source.Word  `key:"scene"`
	Terrain  []terrain      `key:"terrain"`

	Rest    source.Word `key:"rest"`
	Healing *bool       `key:"healing"`

	March source.Word `key:"march"`

	text *source.Node
}

// stepKeys has the keys of each kind of step, beside its name. The first tells the kind.
var stepKeys = [][]string{{"foes", "first", "distance", "scene", "terrain"}, {"rest", "healing"}, {"march"}}

var restNames = []string{"short-rest", "long-rest"}

// Read takes `short-rest`, `long-rest`, or a mapping with the keys of one kind of step.
func (s *step) Read(n *source.Node, problems *source.Problems) {
	const forms = "write a step of a day as in {foes: [goblin x3]}, short-rest, long-rest or {march: 7}"
	if n.Kind == source.Scalar {
		if i := slices.IndexFunc(restNames, n.Is); i >= 0 {
			s.Rest, s.text = source.Word{Text: [...]string{"short", "long"}[i], At: n.At}, n
		} else if meant, near := source.Meant(n.Text, restNames); near {
			problems.Unknown("step", n.Word, []string{meant})
		} else {
			problems.Add(n.At, forms)
		}
		return
	}
	type keys step
	faults := problems.Count()
	if source.Decode(n, (*keys)(s), problems); problems.Count() > faults {
		return
	}
	kind := slices.IndexFunc(stepKeys, func(keys []string) bool { return n.Get(keys[0]) != nil })
	if kind < 0 {
		problems.Add(n.At, forms)
		return
	}
	s.text = n
	for _, field := range n.Fields {
		if !field.Name.Is("name") && !slices.ContainsFunc(stepKeys[kind], field.Name.Is) {
			problems.Add(field.Name.At, "a step with `%s` takes no `%s`; start another step with a dash", stepKeys[kind][0], field.Name.Text)
		}
	}
}

func (s *step) has(key string) bool { return s.text != nil && s.text.Get(key) != nil }

func (l *loader) isDay() bool { return l.root.Get("day") != nil || l.root.Get("party") != nil }

// day compiles each encounter on its own, as each has its own scene and its own limits. It returns nil after a fault.
func (l *loader) day() *rules.Day {
	if !l.checkDay() {
		return nil
	}
	var plan rules.Itinerary
	sides, taken := []string{PartyName}, map[string]bool{PartyName: true, "foes": true}
	for i := range l.Day {
		s := &l.Day[i]
		if s.Name.Given() && (taken[source.Key(s.Name.Text)] || isIndex(s.Name)) {
			l.problems.Add(s.Name.At, "%q cannot name this step: it is a number, or already names a step or a side", s.Name.Text)
		}
		taken[source.Key(s.Name.Text)] = true
	}
	for i := range l.Day {
		switch s := &l.Day[i]; {
		case s.text == nil:
		case s.has("foes"):
			sides = append(sides, s.title("encounter", len(sides), taken))
			arrange := func(l *loader, c *rules.Compiler) rules.Setup { return l.encounter(c, s, sides[len(sides)-1]) }
			if c, setup := l.stage(arrange); l.problems.Err() == nil {
				plan.Encounter(sides[len(sides)-1], c, setup)
			}
		case s.has("march"):
			plan.Pause(rules.Step{Name: s.title("march", 0, taken), Kind: rules.Marching, Miles: l.miles(s)})
		default:
			length := l.restLength(s)
			plan.Pause(rules.Step{Name: s.title([...]string{"rest", "short rest", "long rest"}[length], 0, taken), Kind: rules.Resting,
				Rest: length, Healing: s.Healing == nil || *s.Healing})
		}
	}
	for _, bound := range l.Expect {
		l.checkNames(bound, sides)
	}
	if l.problems.Err() != nil {
		return nil
	}
	return plan.Day()
}

// title is the step's name, or else a usual one with the least number from some point that is not taken. 0 is no number.
func (s *step) title(usual string, number int, taken map[string]bool) string {
	if s.Name.Given() {
		return s.Name.Text
	}
	for ; ; number = max(number+1, 2) {
		name := usual
		if number > 0 {
			name += " " + strconv.Itoa(number)
		}
		if !taken[source.Key(name)] {
			taken[source.Key(name)] = true
			return name
		}
	}
}

// checkDay reports whether the day has the shape to be compiled.
func (l *loader) checkDay() bool {
	day, party := l.root.Get("day"), l.root.Get("party")
	encounters := 0
	for i := range l.Day {
		encounters += rules.Count(l.Day[i].has("foes"))
	}
	switch {
	case l.root.Get("sides") != nil:
		l.problems.Add(l.root.Get("sides").At, "a scenario has either `sides`, for one encounter, or a `party` and a `day`")
	case party == nil:
		l.problems.Add(day.At, "a day needs a `party`, as in party: [knight, archer x2]")
	case day == nil:
		l.problems.Add(party.At, "a party needs a `day`, as in day: [{foes: [goblin x3]}, short-rest, {foes: [ogre]}]")
	case encounters > rules.MaxDayEncounters || len(l.Day) > rules.MaxDaySteps:
		l.problems.Add(day.At, "a day can have %d encounters and %d steps at most", rules.MaxDayEncounters, rules.MaxDaySteps)
	case encounters > 0:
		return true
	case l.problems.Err() == nil:
		l.problems.Add(day.At, "a day needs an encounter, as in day: [{foes: [goblin x3]}]")
	}
	return false
}

// encounter sets up one fight of a day. What the step does not say of the field, the scenario may.
func (l *loader) encounter(c *rules.Compiler, s *step, name string) rules.Setup {
	site := l.site()
	if s.has("first") {
		site.first = s.First
	}
	if s.has("distance") {
		site.distance = s.Distance
	}
	if s.has("scene") {
		site.scene = s.Scene
	}
	if s.has("terrain") {
		site.terrain, site.text = s.Terrain, s.text
	}
	if site.first.Is(name) {
		site.first.Text = "foes"
	}
	site.sides = source.Map[[]*source.Node]{
		{Name: source.Word{Text: PartyName, At: l.root.Get("party").At}, Value: l.Party},
		{Name: source.Word{Text: "foes", At: s.text.Get("foes").At}, Value: s.Foes},
	}
	setup := l.arrange(c, site)
	setup.Teams[1].Name = name
	return setup
}

func (l *loader) restLength(s *step) rules.Rest {
	if !s.Rest.Given() {
		l.problems.Add(s.text.At, "say how long this rest is: short or long")
		return rules.NoRest
	}
	return rules.Rest(1 + l.problems.Choose("length of rest", s.Rest, "short", "long"))
}

func (l *loader) miles(s *step) int {
	marcher, marches := l.game.Open(nil, &source.Problems{}).(rules.Marcher)
	if !marches {
		l.problems.Add(s.text.At, "%s has no rules for a march", l.game.Name)
		return 0
	}
	miles, _ := strconv.Atoi(s.March.Text)
	if !slices.Contains(marcher.Distances(), miles) {
		all := marcher.Distances()
		l.problems.Add(s.text.Get("march").At, "say how many extra miles the march tries for: %s or %d",
			strings.ReplaceAll(strings.Trim(fmt.Sprint(all[:len(all)-1]), "[]"), " ", ", "), all[len(all)-1])
	}
	return miles
}

// Roster is the fight, or for a day all who take part in it. It lays out the records that a table gives.
func (s *Scenario) Roster() *rules.Fight {
	if s.Day != nil {
		return s.Day.Roster
	}
	return s.Fight
}

// NewTable makes a table that plays the scenario's encounter, or its whole day, as fast as it can be played one at a time.
func (s *Scenario) NewTable() rules.Table {
	if s.Day != nil {
		return rules.NewJourney(s.Day, false)
	}
	return rules.NewDrill(s.Fight)
}
