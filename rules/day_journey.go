package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// Journey is the Table of a Day.
type Journey struct {
	Record Record
	// Events are those of the last day played, if the Journey was made to tell them.
	Events []Event

	day   *Day
	party Set
	// tables has one for each leg, and camp is where the party is before the first.
	tables []*Encounter
	camp   *Encounter
	start  dice.Address
	// at is the table that the party is at, or nil; leg is that of its fight, and pauses counts the steps since.
	at          *Encounter
	leg, pauses int
	// step is the index of the step that is being played.
	step int
}

// NewJourney makes a table for the day. It does all the allocating that play will need, unless it is to tell Events.
func NewJourney(day *Day, tell bool) *Journey {
	j := &Journey{day: day, party: 1<<day.members - 1, Record: padded[int64](day.Roster.Columns), camp: newEncounter(day.legs[0].fight)}
	for _, l := range day.legs {
		j.tables = append(j.tables, NewEncounter(l.fight))
	}
	for _, e := range append([]*Encounter{j.camp}, j.tables...) {
		if tell {
			e.Log = &Log{}
		}
	}
	return j
}

// The rounds whose dice the pauses use, which no fight reaches: first those after an encounter, then those before any.
const (
	firstPauseRound = 1 << 14
	firstCampRound  = firstPauseRound + MaxDaySteps + 1
)

// legAddress sets the dice of an encounter apart from the others', by seats that a fight of two sides leaves empty.
// So the first plays as it would alone, and adding a rest moves no encounter's dice.
func legAddress(leg int) dice.Address { return dice.Turn(2*MaxCombatants*leg, 0) }

// Play implements Table. The party wins if it wins every encounter.
func (j *Journey) Play(seed, index uint64) Record {
	j.start, j.Events = dice.Start(seed, index), nil
	for going := j.Depart(); going; going = j.Proceed() {
		if j.Engage(); !j.at.Over {
			j.at.play(false)
		}
	}
	return j.Record
}

// Depart begins a day, and reports whether the party comes to its first encounter.
func (j *Journey) Depart() bool {
	copy(j.Record, j.day.blank)
	j.at, j.leg, j.step = nil, 0, 0
	return j.travel()
}

// travel plays the pauses up to the next encounter, and reports whether the party comes to one.
func (j *Journey) travel() bool {
	for ; j.step < len(j.day.Steps); j.step++ {
		step := &j.day.Steps[j.step]
		j.Record[step.Column+StepRounds] = 1
		if j.mark(StepBegins, step); step.Kind == Fighting {
			j.arrive()
			return true
		}
		if j.pause(step); !j.survives(step) {
			break
		}
	}
	j.leave()
	return false
}

// arrive takes the party to the table of the next encounter.
func (j *Journey) arrive() {
	from := j.at
	if from != nil {
		j.leave()
		j.leg += Count(from != j.camp)
	}
	e := j.tables[j.leg]
	if e.reset(j.start + legAddress(j.leg)); from != nil {
		j.day.legs[j.leg].arrival.carry(from, e)
	}
	// The state may be saved before the order is rolled, and Restore needs some order.
	for i := range e.Fighters {
		e.order[i] = uint8(i)
	}
	j.at, j.pauses = e, 0
}

// Engage begins the encounter that the party has come to, and plays up to the first choice.
func (j *Journey) Engage() {
	out := j.party &^ j.at.Standing
	j.at.begin()
	j.forgetOrder(out)
}

// Proceed goes on from an encounter that is over, and reports whether the party comes to another.
func (j *Journey) Proceed() bool {
	e, step := j.at, &j.day.Steps[j.step]
	j.Record[step.Column+StepRounds] += e.Record[Rounds]
	ending := int(e.Record[Ending])
	if ending == 0 {
		j.collect()
		j.mark(AfterFight, step)
		j.regroup()
	} else if j.day.legs[j.leg].undertaker != nil {
		j.beginPause()
		j.settleFates()
	}
	switch ending {
	case 0:
	case e.Fight.AllFell():
		j.Record[Ending] = int64(j.day.Roster.AllFell())
	case e.Fight.OutOfRounds():
		j.Record[Ending] = int64(j.day.Roster.OutOfRounds())
	default:
		j.Record[Ending] = int64(1 + j.leg)
	}
	if !j.survives(step) {
		j.leave()
		return false
	}
	j.step++
	return j.travel()
}

// survives closes a step, and reports whether the day goes on.
func (j *Journey) survives(step *Step) bool {
	if j.Record[Ending] == 0 && !j.anyAlive() {
		j.Record[Ending] = int64(j.day.Roster.AllFell())
	}
	if j.collect(); j.Record[Ending] != 0 {
		return false
	}
	j.takeStock(step)
	return true
}

// forgetOrder takes back what came of the roll for order of those who were out. They have a place in it, in case they rise.
func (j *Journey) forgetOrder(out Set) {
	e := j.at
	for f := range e.Each(out &^ e.Standing) {
		if f.Tokens = 0; e.Log != nil {
			e.Log.Events = slices.DeleteFunc(e.Log.Events, func(event Event) bool { return event.Round == 0 && event.Actor == e.Log.label(f) })
		}
	}
}

func (j *Journey) anyAlive() bool {
	return slices.ContainsFunc(j.at.byIndex[:j.day.members], func(f *Fighter) bool { return f.Fate != Dead })
}

// leave adds all that has happened at a table to the day's record.
func (j *Journey) leave() {
	e, l := j.at, j.day.legs[j.leg]
	e.answering = false
	for f := range e.Each(j.party) {
		f.score[HealthLeft], f.score[Died] = int64(j.day.health(f)), int64(Count(f.Fate == Dead))
	}
	for _, column := range l.totals {
		j.Record[column.to] += e.Record[column.from]
	}
	for _, column := range l.finals {
		j.Record[column.to] = e.Record[column.from]
	}
}

// takeStock records what the party has left after a step.
func (j *Journey) takeStock(step *Step) {
	columns := j.Record[step.Column:]
	columns[StepStanding] = 1 + int64((j.at.Standing & j.party).Count())
	for i := range j.day.Gauges {
		columns[StepGauges+i] = 1 + int64(j.day.read(j.day.legs[j.leg], j.at, i))
	}
	if j.at.Log != nil {
		j.tellStock(columns[StepGauges:])
	}
}

func (j *Journey) tellStock(values Record) {
	for f := range j.at.Each(j.party) {
		var has []string
		for i, gauge := range j.day.Gauges {
			if value := values[i] - 1; gauge.Member == f.Index && (value > 0 || gauge.Start > 0) {
				has = append(has, fmt.Sprint(gauge.Name, " ", value))
			}
		}
		if f.Fate == Dead {
			has = []string{"dead"}
		}
		j.Events = append(j.Events, Event{Kind: StockTaken, Actor: j.at.Log.label(f), Detail: strings.Join(has, ", ")})
	}
}

func (j *Journey) mark(kind EventKind, step *Step) {
	if j.camp.Log != nil {
		j.Events = append(j.Events, Event{Kind: kind, Name: step.Name, Detail: string(step.Kind)})
	}
}

// collect takes the events that the table has been told so far.
func (j *Journey) collect() {
	if log := j.at.Log; log != nil {
		j.Events, log.Events = append(j.Events, log.Events...), nil
	}
}
