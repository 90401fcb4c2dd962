package strategies

import (
	"github.com/steelyard-sim/steelyard/rules"
)

// Diagnosis gives the likely reasons why lines never fired and abilities were never used. It watches a few encounters
// on dice of its own, so that a run pays nothing for it and says the same whatever its seed.
type Diagnosis struct {
	// reached is how near each line came to being taken.
	reached map[watched]progress
	scripts map[string]*Script
}

// watched is a line, by its creature's name and its text.
type watched struct{ creature, line string }

type progress int

const (
	impossible progress = iota
	unwanted
	preempted
	notAnAction
)

var progressReasons = [...]string{
	impossible:  "it could never be done: no target was in reach, no use was left, or it would have changed nothing",
	unwanted:    "its condition never held when it could be done",
	preempted:   "whenever it could have been taken, a line above it was",
	notAnAction: "its condition never held when there was something to spend",
}

// Diagnose watches some fights, such as the encounters of a day.
func Diagnose(fights ...*rules.Fight) *Diagnosis {
	const encounters, actions = 200, 20_000
	d := &Diagnosis{reached: map[watched]progress{}, scripts: map[string]*Script{}}
	for _, fight := range fights {
		e := rules.NewEncounter(fight)
		for i := range e.Fighters {
			d.watch(&e.Fighters[i])
		}
		for index, left := uint64(0), actions; index < encounters && left > 0; index++ {
			for e.Start(rehearsalSeed, index); !e.Over && left > 0; left-- {
				e.Step()
			}
		}
	}
	return d
}

// watch gives a fighter a copy of its creature, whose strategy is spied on.
func (d *Diagnosis) watch(f *rules.Fighter) {
	script, scripted := f.Strategy.(*Script)
	if clever, is := f.Strategy.(*Lookahead); is {
		script, scripted = clever.standard, true
	}
	if !scripted {
		return
	}
	if d.scripts[f.Name] == nil {
		d.scripts[f.Name] = script
	}
	spied := spy{script, d, map[int]watched{}}
	for _, l := range f.Lines {
		spied.lines[l.Column] = watched{f.Name, l.Text}
	}
	for _, r := range script.restraints {
		d.reached[spied.lines[r.column]] = notAnAction
	}
	creature := *f.Creature
	f.Creature, creature.Strategy = &creature, spied
}

// spy is a script that notes how near each of its lines comes to being taken.
type spy struct {
	*Script
	diagnosis *Diagnosis
	// lines are by column.
	lines map[int]watched
}

// Choose implements rules.Strategy.
func (s spy) Choose(e *rules.Encounter, f *rules.Fighter) rules.Action {
	for i := range s.Script.lines {
		l, enemies, reached := &s.Script.lines[i], f.Enemies&e.Present(), impossible
		if _, fits := s.try(l, e, f, enemies); fits && l.ready(e, f) {
			reached = preempted
		} else if s.possible(l, e, f, enemies) {
			reached = unwanted
		}
		key := s.lines[l.action.Line]
		s.diagnosis.reached[key] = max(s.diagnosis.reached[key], reached)
	}
	return s.Script.Choose(e, f)
}

// Line says why a line of a creature's script never fired.
func (d *Diagnosis) Line(creature *rules.Creature, l rules.Line) string {
	return progressReasons[d.reached[watched{creature.Name, l.Text}]]
}

// Ability says why a creature never used one of its abilities.
func (d *Diagnosis) Ability(creature *rules.Creature, a *rules.Ability) string {
	script := d.scripts[creature.Name]
	if script == nil {
		script = &Script{}
	}
	if why, declined := script.declined[a.Name]; declined {
		return Standard + " does without it: " + why + "; give the ability a `hint` to have it used regardless"
	}
	for _, l := range creature.Lines {
		for i := range script.lines {
			if own := &script.lines[i]; own.action.Line == l.Column && own.ability != nil && own.ability.Name == a.Name {
				return "its line is " + l.Text + ", and " + d.Line(creature, l)
			}
		}
	}
	for _, r := range script.restraints {
		if r.ability != nil && r.ability.Name == a.Name {
			return "its strategy holds it back until a condition that never held when it could apply"
		}
	}
	switch {
	case a.Kind == rules.Passive:
		return "what it waits for never happened, or its `if` never held then"
	case a.Kind == rules.Rider:
		return "its `only_if`, its cost or the `if` of its rules never let it apply, or each attack was given others"
	case creature.Plays.Is(Plain):
		return Plain + " uses no action or spell; " + Standard + " does"
	}
	return "no line of its script came to do it; add one, or end the script with `do: " + Standard + "`"
}
