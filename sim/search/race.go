package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// track is where builds are timed: every opponent, on dice that are the same for every build.
type track struct {
	*space
	options sim.Options
	// opponents has the changes that set up each fight.
	opponents [][]string
	// rehearsed tracks play as run does. The others skip the rehearsal of the standard strategy, which takes longer than a heat.
	rehearsed bool

	forms    map[timing]form
	compiled memo[[]*scenarios.Scenario]
}

// timing is a build, by its key, and a number of encounters.
type timing struct {
	build      string
	encounters uint64
}

// form is how a build did in some number of encounters.
type form struct {
	// winRate is the mean over the opponents; -1 if the fight cannot be compiled.
	winRate float64
	// Two builds with the same trace played every encounter alike, barring a coincidence.
	trace [3]float64
}

// entrant is a build and its latest form.
type entrant struct {
	build
	form
}

// Encounters against each opponent. Every look of a race has lookFactor times as many as the last.
const (
	firstLook, lookFactor = 256, 4
	// twinLook is enough to take two builds that never differed for the same.
	twinLook = 4096
)

// fights compiles a build against each opponent, or returns nil if it passes some limit of a fight.
func (t *track) fights(b build) []*scenarios.Scenario {
	compile := func() (fights []*scenarios.Scenario) {
		changes := t.changes(b)
		if !t.rehearsed {
			changes = append(changes, scenarios.Unrehearsed)
		}
		for _, opponent := range t.opponents {
			fight, err := t.editions.Compile(slices.Concat(opponent, changes)...)
			if err != nil {
				return nil
			}
			fights = append(fights, fight)
		}
		return fights
	}
	if t.rehearsed {
		return t.compiled.of(b.key(), compile)
	}
	return compile()
}

// firstIndex gives each opponent dice of its own for the search, and others for measuring the winners.
func firstIndex(opponent int, fresh bool) uint64 {
	if fresh {
		return 2 * uint64(opponent) * sim.FreshDice
	}
	return (2*uint64(opponent) + 1) * sim.FreshDice
}

// heat gives the form of each build in some number of encounters, and plays those that it does not know yet.
func (t *track) heat(ctx context.Context, builds []build, encounters uint64) ([]entrant, error) {
	// So few are compiled at once, as each takes some room.
	const batchSize = 256
	if t.forms == nil {
		t.forms = map[timing]form{}
	}
	unknown := slices.DeleteFunc(slices.Clone(builds), func(b build) bool {
		key := timing{b.key(), encounters}
		_, known := t.forms[key]
		// An empty form for now keeps a build that is listed twice from being played twice.
		if !known {
			t.forms[key] = form{}
		}
		return known
	})
	for batch := range slices.Chunk(unknown, batchSize) {
		forms, err := t.play(ctx, batch, encounters)
		if err != nil {
			return nil, err
		}
		for i, b := range batch {
			t.forms[timing{b.key(), encounters}] = forms[i]
		}
	}
	field := make([]entrant, len(builds))
	for i, b := range builds {
		field[i] = entrant{b, t.forms[timing{b.key(), encounters}]}
	}
	return field, nil
}

// play gives the runner one job for each opponent.
func (t *track) play(ctx context.Context, builds []build, encounters uint64) ([]form, error) {
	fights, forms := make([][]*scenarios.Scenario, len(builds)), make([]form, len(builds))
	if err := sim.Each(ctx, len(builds), t.options.Workers, func(i int) error {
		fights[i] = t.fights(builds[i])
		return nil
	}); err != nil {
		return nil, err
	}
	var playable []int
	for i := range builds {
		if fights[i] == nil {
			forms[i].winRate = -1
		} else {
			playable = append(playable, i)
		}
	}
	side, options := t.subject.Side, t.options
	measures := []sim.Measure{{Metric: sim.WinRate, Side: side}, {Metric: sim.Rounds}, {Metric: sim.DamageDealt, Side: side}, {Metric: sim.DamageTaken, Side: side}}
	for opponent := 0; opponent < len(t.opponents) && playable != nil; opponent++ {
		plan := sim.Plan{Measures: measures}
		for _, i := range playable {
			plan.Variants = append(plan.Variants, fights[i][opponent])
		}
		options.Encounters, options.First, options.Solver = encounters, firstIndex(opponent, false), nil
		findings, err := sim.Play(ctx, plan, options)
		if err != nil {
			return nil, err
		}
		for variant, i := range playable {
			forms[i].winRate += float64(findings.Mean(variant, 0).Value) / float64(len(t.opponents))
			for m := range forms[i].trace {
				forms[i].trace[m] += float64(findings.Mean(variant, m+1).Value)
			}
		}
	}
	return forms, nil
}

// race is a contest for some places.
type race struct {
	places int
	// length is the number of encounters at the last look.
	length uint64
	// A hasty race also drops three in four at every look, whatever the evidence.
	hasty bool
	// alike, unless 0, is the most places for builds with the same abilities, where the abilities are open.
	alike int
}

// run returns the winners, best first. Of builds that play alike, only the plainest can win.
//
// A build is dropped once its interval lies below that of the last place. Looks are at fixed counts, and the intervals
// are widened for all builds and looks (Bonferroni), so unless the race is hasty, the chance that it drops any build
// that deserves a place is 5% at most.
func (t *track) run(ctx context.Context, r race, builds []build) ([]entrant, error) {
	var looks []uint64
	for look := uint64(firstLook); 2*look <= r.length; look *= lookFactor {
		looks = append(looks, look)
	}
	looks = append(looks, r.length)
	z := sim.ZFor(0.05, len(looks)*max(len(builds), 1))
	var placed []entrant
	for _, look := range looks {
		field, err := t.heat(ctx, builds, look)
		if err != nil {
			return nil, err
		}
		field = slices.DeleteFunc(field, func(e entrant) bool { return e.winRate < 0 })
		slices.SortStableFunc(field, func(a, b entrant) int {
			if order := cmp.Or(cmp.Compare(b.winRate, a.winRate), slices.Compare(a.trace[:], b.trace[:])); order != 0 {
				return order
			}
			return cmp.Compare(t.fuss(a.build), t.fuss(b.build))
		})
		distinct := slices.CompactFunc(slices.Clone(field), func(a, b entrant) bool { return a.form == b.form })
		if r.hasty || look >= min(twinLook, r.length) {
			field = distinct
		}
		// The arcsine gives every rate the same standard error.
		margin := z / math.Sqrt(float64(look)*float64(len(t.opponents)))
		behind := func(e, rival entrant) bool {
			return rival.build != nil && math.Asin(math.Sqrt(min(rival.winRate, 1)))-math.Asin(math.Sqrt(min(e.winRate, 1))) > margin
		}
		var last map[string]entrant
		placed, last = t.place(r, distinct)
		room := len(builds) / lookFactor
		builds = nil
		for _, e := range field {
			isPlaced := slices.ContainsFunc(placed, func(p entrant) bool { return slices.Equal(p.build, e.build) })
			if isPlaced || !behind(e, last[everybody]) && !behind(e, last[t.kind(e.build)]) && (!r.hasty || len(builds) < room) {
				builds = append(builds, e.build)
			}
		}
	}
	return placed, nil
}

// everybody is the kind of all builds.
const everybody = ""

// place fills the places from a field in order. For each kind whose places are full, it also returns who has the last.
func (t *track) place(r race, field []entrant) (placed []entrant, last map[string]entrant) {
	last, taken := map[string]entrant{}, map[string]int{}
	for _, e := range field {
		kind := t.kind(e.build)
		if last[kind].build != nil {
			continue
		}
		if taken[kind]++; taken[kind] == r.alike {
			last[kind] = e
		}
		if placed = append(placed, e); len(placed) == r.places {
			last[everybody] = e
			break
		}
	}
	return placed, last
}

// kind is the same for builds that have the same abilities; if those are not open, every build is a kind of its own.
func (s *space) kind(b build) string {
	if !s.abilitiesOpen {
		return b.key()
	}
	return fmt.Sprintf("%q", s.abilitiesOf(b))
}

func buildsOf(field []entrant) (builds []build) {
	for _, e := range field {
		builds = append(builds, e.build)
	}
	return builds
}

// plainest is the number that a choice has unless there is a reason for another.
func (s *space) plainest(choice int) int {
	c := &s.choices[choice]
	if c.Purse == picksPurse {
		return c.Least
	}
	return min(max(c.Own, c.Least), c.Most)
}

// fuss is how far a build is from the plainest. An ability counts for more than anything else.
func (s *space) fuss(b build) (fuss int) {
	const perPick = 100
	for i, number := range b {
		if away := max(number-s.plainest(i), s.plainest(i)-number); s.choices[i].Purse == picksPurse {
			fuss += perPick * away
		} else {
			fuss += away
		}
	}
	return fuss
}

// tidy takes out of some builds whatever makes no difference to how they play, so that no idle ability shares the credit.
func (t *track) tidy(ctx context.Context, builds []build) error {
	for choice := range slices.Backward(t.choices) {
		// Each build is followed by a plainer one, or else by itself.
		var pairs []build
		for _, b := range builds {
			plainer := b.with(step{choice, t.plainest(choice)})
			if plainer[choice] == b[choice] || !t.legal(plainer) {
				plainer = b
			}
			pairs = append(pairs, b, plainer)
		}
		field, err := t.heat(ctx, pairs, twinLook)
		if err != nil {
			return err
		}
		for i := range builds {
			if field[2*i].form == field[2*i+1].form {
				builds[i] = pairs[2*i+1]
			}
		}
	}
	return nil
}
