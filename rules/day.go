package rules

import "slices"

// Limits on one Day. Each encounter takes the seats of two sides, of those that the addresses of dice have room for.
const (
	MaxDayEncounters = 32
	MaxDaySteps      = 100
)

// Day is a series of encounters that one party meets, with whatever it does between them. Nothing changes it.
type Day struct {
	Steps []Step
	// Roster lays out a day's Record as if the day were one fight, but cannot be played. Its first side is the party,
	// and the foes of each encounter are another: they win if they end the party's day.
	Roster *Fight
	Gauges []Gauge

	// members is the size of the party, which is listed first in every fight.
	members int
	legs    []*leg
	// blank is the record of a day that has not begun.
	blank Record
}

// Step is one part of a Day.
type Step struct {
	Name string
	Kind StepKind
	// Fight is that of an encounter.
	Fight *Fight
	// Rest is the length of a rest, and Healing lets the party spend abilities on its wounds in it.
	Rest    Rest
	Healing bool
	// Miles is how much further than usual a march tries to go.
	Miles int
	// Column is where its part of a Record starts.
	Column int
}

// StepKind is what the party does in a Step.
type StepKind string

// The kinds of step.
const (
	Fighting StepKind = "encounter"
	Resting  StepKind = "rest"
	Marching StepKind = "march"
)

// The columns of one step, from Step.Column. Each holds 1 more than its value, or 0 on a day that has no such value.
const (
	// StepRounds is the length of the step, on a day that reached it.
	StepRounds = iota
	// StepStanding is the number of the party on their feet, on a day that goes on after the step.
	StepStanding
	// StepGauges is the first of the Gauges, on the same days.
	StepGauges
)

// Table plays the encounters of a Fight, or the days of a Day, by index. It belongs to one goroutine.
type Table interface {
	// Play returns a record that is good until the next.
	Play(seed, index uint64) Record
}

// Teller plays many encounters at once, which may be faster than one at a time.
type Teller interface {
	// Tell hands over the record of each encounter from one index up to another, in no set order. A record is good until the next.
	Tell(seed, from, to uint64, hear func(index uint64, record Record))
}

// leg is one encounter of a day, and how it joins the others.
type leg struct {
	fight *Fight
	// statuses are those of the fight, by what makes each differ.
	statuses map[string]*Status
	// These are its System, as far as that is each of them. Asking in play would allocate.
	keeper     Keeper
	medic      Medic
	marcher    Marcher
	undertaker Undertaker
	// arrival takes the party here from the encounter before.
	arrival passage
	// totals are added to the day's record, and finals replace what it has.
	totals, finals []link
	// gauges read the day's Gauges.
	gauges []func(f *Fighter) int
}

// link joins two indexes that stand for the same thing.
type link struct{ from, to int }

// Itinerary puts a Day together, step by step. It needs at least one encounter.
type Itinerary struct{ day Day }

// Encounter finishes the compilation of the next fight. The setup has two teams: the party, the same each time, and its foes.
func (t *Itinerary) Encounter(name string, c *Compiler, setup Setup) {
	next := &leg{statuses: c.statuses}
	next.keeper, _ = c.fight.System.(Keeper)
	next.medic, _ = c.fight.System.(Medic)
	next.marcher, _ = c.fight.System.(Marcher)
	next.undertaker, _ = c.fight.System.(Undertaker)
	last := next
	if len(t.day.legs) > 0 {
		last = t.day.legs[len(t.day.legs)-1]
		c.recall(last)
		c.recallGivers(last.fight, t.day.members)
	}
	if packer, packs := c.fight.System.(Packer); packs {
		for i, member := range setup.Teams[0].Members {
			if slices.Index(setup.Teams[0].Members, member) == i {
				packer.Pack(member)
			}
		}
	}
	next.fight, t.day.members = c.Fight(setup), len(setup.Teams[0].Members)
	next.arrival = newPassage(last, next, t.day.members)
	t.day.legs = append(t.day.legs, next)
	t.day.Steps = append(t.day.Steps, Step{Name: name, Kind: Fighting, Fight: next.fight})
}

// Pause adds a step that is no encounter.
func (t *Itinerary) Pause(step Step) { t.day.Steps = append(t.day.Steps, step) }

// Day finishes the day.
func (t *Itinerary) Day() *Day {
	d := &t.day
	first := d.legs[0].fight
	d.Roster = &Fight{System: first.System, Terms: first.Terms, MaxRounds: first.MaxRounds, Columns: fightColumns, Sides: []Side{{Name: first.Sides[0].Name}}}
	d.Roster.undertaken = d.legs[0].undertaker != nil
	for _, l := range d.legs {
		d.enrol(l, 0, 0)
	}
	for _, l := range d.legs {
		d.Roster.Sides = append(d.Roster.Sides, Side{Name: l.fight.Sides[1].Name})
		d.enrol(l, 1, len(d.Roster.Sides)-1)
		l.totals = append(l.totals, link{Rounds, Rounds})
	}
	d.fitGauges()
	for i := range d.Steps {
		d.Steps[i].Column = d.Roster.Columns
		d.Roster.Columns += StepGauges + len(d.Gauges)
	}
	d.blank = make(Record, d.Roster.Columns)
	for _, c := range d.Roster.Combatants {
		d.blank[c.Column+HealthLeft] = int64(c.StartingHealth() * Count(!c.Summoned))
	}
	return d
}

// enrol puts one side of an encounter on a side of the roster, and links their columns.
func (d *Day) enrol(l *leg, side, as int) {
	roster := d.Roster
	for _, c := range l.fight.Combatants {
		if c.Side != side {
			continue
		}
		i := slices.IndexFunc(roster.Combatants, func(known Combatant) bool { return known.Side == as && known.Name == c.Name })
		if i < 0 {
			listed := c
			i, listed.Side, listed.Column = len(roster.Combatants), as, roster.Columns
			roster.Combatants, roster.Columns = append(roster.Combatants, listed), roster.Columns+c.columns
		}
		listed := &roster.Combatants[i]
		listed.threatened |= c.threatened
		l.totals = append(l.totals, roster.linkTactics(listed, c)...)
		for column := range combatantColumns {
			if joined := (link{c.Column + column, listed.Column + column}); column == Died || column == HealthLeft {
				l.finals = append(l.finals, joined)
			} else {
				l.totals = append(l.totals, joined)
			}
		}
		for _, ability := range c.Abilities {
			for column := range abilityColumns {
				if same := listed.counterpart(c.Creature, ability); same != nil && same.Column != 0 {
					l.totals = append(l.totals, link{c.Column + ability.Column + column, listed.Column + same.Column + column})
				}
			}
		}
	}
}

// linkTactics links the lines and quittings of a combatant to its listing on a roster, which gains any that it lacks:
// a strategy may have other lines in each fight.
func (f *Fight) linkTactics(listed *Combatant, c Combatant) (links []link) {
	creature := *listed.Creature
	listed.Creature, creature.Lines = &creature, slices.Clone(creature.Lines)
	linked := make([]bool, len(creature.Lines)+len(c.Lines))
	for _, line := range c.Lines {
		i := 0
		for i < len(creature.Lines) && (linked[i] || creature.Lines[i].Text != line.Text) {
			i++
		}
		if i == len(creature.Lines) {
			creature.Lines = append(creature.Lines, Line{line.Text, f.Columns - listed.Column, line.Own})
			f.Columns++
		}
		// A line that spends an ability is counted by that ability's own column, which is linked with it.
		if linked[i] = true; !slices.ContainsFunc(creature.Abilities, func(a *Ability) bool { return a.Column == creature.Lines[i].Column }) {
			links = append(links, link{c.Column + line.Column, listed.Column + creature.Lines[i].Column})
		}
	}
	for column := range quitColumns * Count(c.Quits != 0) {
		links = append(links, link{c.Column + c.Quits + column, listed.Column + creature.Quits + column})
	}
	return links
}

// counterpart finds an ability of the same creature as compiled for another fight, whose scene may add others.
// A creature can have one ability several times over, so it counts namesakes.
func (c *Creature) counterpart(other *Creature, ability *Ability) *Ability {
	namesakes := func(of *Creature) []*Ability {
		return slices.DeleteFunc(slices.Clone(of.Abilities), func(a *Ability) bool { return a.key != ability.key })
	}
	if own, i := namesakes(c), slices.Index(namesakes(other), ability); i < len(own) {
		return own[i]
	}
	return nil
}

// recall compiles the statuses and counters that the party may bring from an earlier encounter.
func (c *Compiler) recall(earlier *leg) {
	for _, key := range names(earlier.statuses) {
		if status := earlier.statuses[key]; status.outlasts && status.again != nil {
			status.again(c)
			c.statuses[key].outlasts = true
		}
	}
	for _, m := range earlier.fight.meters {
		if m.lasts == PerDay {
			own := &c.fight.meters[c.meter(m.name)]
			own.gained = own.gained || m.gained
		}
	}
}
