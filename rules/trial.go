package rules

import (
	"errors"
	"slices"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// Subdivided is a System whose skills have parts, such as the fields of Knowledge. A part is a tag on a roll of its skill.
type Subdivided interface {
	// SubSkills maps each part to its skill.
	SubSkills() map[string]string
}

// SubSkills are those of the game being compiled for, if it has any.
func (c *Compiler) SubSkills() map[string]string {
	if system, has := c.fight.System.(Subdivided); has {
		return system.SubSkills()
	}
	return nil
}

// Trial is one attempt at a task, outside any fight. The Fight's first combatant makes it, rested and unhurt, and the
// second is whoever opposes it.
type Trial struct {
	Fight *Fight
	Task  *Ability
	// Bonus and Tags go on each check of the task, and Statuses on the one who makes them.
	Bonus    int
	Tags     *Tags
	Statuses []*Status
	// Unmet are the task's requirements that the creature does not meet.
	Unmet []source.Problem
}

// TrialFight finishes the compilation for a Trial by one creature, with another some feet away.
func (c *Compiler) TrialFight(creature, opponent *Creature, feet int) *Fight {
	// Its Resources are read, as those of a party are.
	if packer, packs := c.fight.System.(Packer); packs {
		packer.Pack(creature)
	}
	return c.Fight(Setup{MaxRounds: 1, First: -1, Distance: feet,
		Teams: []Team{{Name: "trying", Members: []*Creature{creature}}, {Name: "opposing", Members: []*Creature{opponent}}}})
}

// Odds are the exact chances of what comes of a Trial.
type Odds struct {
	// Obstacle says why the task cannot be tried, if it cannot.
	Obstacle string
	// Success is the chance that it is tried and no check of it fails.
	Success float64
	// Measures leave out any that is always 0.
	Measures []Measure
	// Example is one roll, with all its modifiers; nil if the task takes none.
	Example *Roll
}

// Measure is the chance of each amount of something.
type Measure struct {
	Name    string
	Chances map[int]float64
}

// The names of the measures of a trial's last check.
const (
	LevelOfSuccess = "level of success"
	Fumbles        = "fumbles"
)

// maxTrialPaths is about ten seconds' work.
const maxTrialPaths = 10_000_000

// examiner stands between an encounter and its System, and notes how the task's checks go.
type examiner struct {
	System
	*Trial
	last   Check
	failed bool
}

// Check implements System.
func (x *examiner) Check(e *Encounter, check *Check) {
	if check.Name != x.Task.Name || check.Roller.Index != 0 {
		x.System.Check(e, check)
		return
	}
	check.Bonus, check.Tags = check.Bonus+x.Bonus, check.Tags|x.Tags.Bits()
	x.System.Check(e, check)
	x.last, x.failed = *check, x.failed || !check.Success
}

// prepare starts afresh, with nobody surprised and no turn begun.
func (x *examiner) prepare(e *Encounter) {
	e.reset(dice.Start(1, 0))
	f := &e.Fighters[0]
	e.Round, e.Waiting, e.turn, e.ActionsLeft, x.last, x.failed = 1, 0, 0, maxActions, Check{}, false
	for i := range e.Fighters {
		e.order[i], e.Fighters[i].place = uint8(i), uint8(i)
	}
	e.address(f, 1)
	for _, status := range x.Statuses {
		e.Apply(f, f, status, Duration{})
	}
}

func (x *examiner) obstacle(e *Encounter, f, target *Fighter) string {
	switch {
	case len(x.Unmet) > 0:
		return x.Unmet[0].Message
	case f.spent&x.Task.bit != 0 || !e.Holds(x.Task.onlyIf, f, target) || !e.affords(f, x.Task, target):
		return f.Name + " does not meet the only_if, uses or cost of " + x.Task.Name
	}
	return ""
}

// gauge reads one Measure.
type gauge struct {
	name string
	read func() int
}

// gauges measure from the state as it now is.
func (x *examiner) gauges(e *Encounter, f *Fighter) []gauge {
	var all []gauge
	change := func(name string, read func() int) {
		before := read()
		all = append(all, gauge{name, func() int { return read() - before }})
	}
	for i, m := range e.Fight.meters {
		name := m.name.Text
		if f.meters[i] != 0 {
			name = "change in " + name
		}
		change(name, func() int { return int(f.meters[i]) })
	}
	change("damage taken", f.AllWounds)
	change(LevelOfSuccess, func() int { return x.last.Levels })
	change(Fumbles, func() int { return Count(x.last.Fumble) })
	change("total rolled", func() int { return x.last.Total })
	for _, ability := range f.Abilities {
		if ability != x.Task && ability.uses != unlimited {
			change("uses of "+ability.Name, func() int { return -f.UsesLeft(ability) })
		}
	}
	for _, resource := range e.Fight.Terms.Resources {
		if resource.Has == nil || resource.Has(f.Creature) {
			change("change in "+resource.Name, func() int { return resource.Left(f) })
		}
	}
	return all
}

// Odds plays the trial in every way that the dice can fall.
func (t *Trial) Odds() (*Odds, error) {
	// Every total is reported, so no faces may be grouped.
	fight := *t.Fight
	fight.readsFaces = true
	e, x := newEncounter(&fight), &examiner{System: fight.System, Trial: t}
	e.system, e.Log = x, &Log{}
	f := &e.Fighters[0]
	target := &e.Fighters[Count(t.Task.Aim != AtSelf)]
	x.prepare(e)
	odds, gauges := &Odds{Obstacle: x.obstacle(e, f, target)}, x.gauges(e, f)
	if odds.Obstacle != "" {
		return odds, nil
	}
	e.use(f, t.Task, target)
	if i := slices.IndexFunc(e.Log.Events, func(event Event) bool { return event.Roll != nil && event.Roll.Against != nil }); i >= 0 {
		odds.Example = e.Log.Events[i].Roll
	}
	for _, g := range gauges {
		odds.Measures = append(odds.Measures, Measure{g.name, map[int]float64{}})
	}
	paths := &dice.Paths{Weighted: true}
	e.Log, e.Dice = nil, dice.Dice{Paths: paths}
	for count, more := 0, true; more; count, more = count+1, paths.Next() {
		x.prepare(e)
		if e.use(f, t.Task, target); paths.Unlisted || count == maxTrialPaths {
			return nil, errors.New("the dice of this check can fall in too many ways to list")
		}
		chance := paths.Chance()
		odds.Success += chance * float64(Count(!x.failed))
		for i, g := range gauges {
			odds.Measures[i].Chances[g.read()] += chance
		}
	}
	odds.Measures = slices.DeleteFunc(odds.Measures, func(m Measure) bool { return len(m.Chances) == 1 && m.Chances[0] > 0 })
	return odds, nil
}
