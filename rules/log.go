package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Log is the play-by-play of one encounter. A nil Log is told nothing, at no cost.
type Log struct {
	Events []Event

	e     *Encounter
	faces []int
	// terms explain the latest reading of each stat, and boosts what holds for the attack.
	terms, boosts map[reading][]Term
	// constants counts the terms of each reading that come before the conditional ones.
	constants map[reading]int
	// surveyed is the field as it was last told.
	surveyed *Field
}

type reading struct {
	f    *Fighter
	stat Stat
}

func (l *Log) begin(e *Encounter) {
	*l = Log{e: e, terms: map[reading][]Term{}, boosts: map[reading][]Term{}, constants: map[reading]int{}}
	e.Dice.Shown = func(_, face int) { l.faces = append(l.faces, face) }
	e.Dice.Reset(e.Dice.Start)
}

func (l *Log) label(f *Fighter) string {
	if f == nil {
		return ""
	}
	return l.e.Fight.Combatants[f.Index].Label
}

func (l *Log) add(kind EventKind, actor, target *Fighter, name string) *Event {
	l.Events = append(l.Events, Event{Round: int(l.e.Round), Kind: kind, Actor: l.label(actor), Target: l.label(target), Name: name})
	return &l.Events[len(l.Events)-1]
}

func (l *Log) tell(kind EventKind, actor, target *Fighter, name string) {
	if l != nil {
		l.happens(kind, actor, target, name)
	}
}

func (l *Log) happens(kind EventKind, actor, target *Fighter, name string) {
	if kind == TurnBegins {
		l.field()
	}
	l.add(kind, actor, target, name)
}

// Note tells of something that only one System has; the words follow the fighter's name.
func (l *Log) Note(f *Fighter, words string) {
	if l != nil {
		l.add(Noted, f, nil, "").Detail = words
	}
}

// Gains tells of a token gained, if any.
func (l *Log) Gains(f *Fighter, token Tokens) {
	switch token {
	case Boon:
		l.Note(f, "gains a boon")
	case Bane:
		l.Note(f, "gains a bane")
	}
}

// Roll tells of a roll, which takes the faces that have fallen since the last.
func (l *Log) Roll(f *Fighter, name string, roll Roll) { l.rollFrom(0, f, name, roll) }

func (l *Log) rollFrom(first int, f *Fighter, name string, roll Roll) {
	roll.Faces, l.faces = append([]int{}, l.faces[first:]...), l.faces[:first]
	roll.Modifiers = nonzero(roll.Modifiers)
	for _, sum := range []*Sum{roll.Times, roll.Against} {
		if sum != nil {
			sum.Terms = nonzero(sum.Terms)
		}
	}
	l.add(Rolls, f, nil, name).Roll = &roll
}

func nonzero(terms []Term) []Term {
	return slices.DeleteFunc(slices.Clone(terms), func(t Term) bool { return t.Value == 0 })
}

// ForgetFaces drops the faces of dice that only broke a tie or picked at random.
func (l *Log) ForgetFaces() {
	if l != nil {
		l.faces = nil
	}
}

// Terms are the parts of some stats as they were last read.
func (l *Log) Terms(f *Fighter, stats ...Stat) []Term {
	var terms []Term
	for _, stat := range stats {
		terms = append(terms, l.terms[reading{f, stat}]...)
	}
	return terms
}

// Conditional are those parts of a stat, as it was last read, that are not always there.
func (l *Log) Conditional(f *Fighter, stat Stat) []Term {
	return l.terms[reading{f, stat}][l.constants[reading{f, stat}]:]
}

// Granting names what gave a fighter any of some flags, when its flags were last read.
func (l *Log) Granting(f *Fighter, flags Flags) (names []string) {
	for _, term := range l.terms[reading{f, flagStat}] {
		if Flags(term.Value)&flags != 0 {
			names = append(names, term.Name)
		}
	}
	return names
}

// explain starts the terms of a stat with its constant parts.
func (l *Log) explain(f *Fighter, stat Stat) {
	var terms []Term
	for _, reason := range f.reasons {
		if reason.stat == stat {
			terms = append(terms, reason.Term)
		}
	}
	for index := range ones(f.statuses) {
		if status := l.e.Fight.statuses[index]; stat == flagStat {
			terms = append(terms, Term{status.Name, int(status.flags)})
		}
		for _, m := range l.e.Fight.statuses[index].constant {
			if m.stats>>stat&1 != 0 {
				terms = append(terms, Term{m.why, m.amount.value * int(f.slots[index].stacks)})
			}
		}
	}
	l.terms[reading{f, stat}] = append(terms, l.boosts[reading{f, stat}]...)
	l.constants[reading{f, stat}] = len(l.terms[reading{f, stat}])
}

func (l *Log) note(f *Fighter, stat Stat, why string, amount int) {
	if l != nil {
		l.terms[reading{f, stat}] = append(l.terms[reading{f, stat}], Term{why, amount})
	}
}

func (l *Log) boost(f *Fighter, stat Stat, why string, amount int) {
	if l != nil {
		l.boosts[reading{f, stat}] = append(l.boosts[reading{f, stat}], Term{why, amount})
	}
}

func (l *Log) order() {
	var names []string
	for _, index := range l.e.order[:len(l.e.Fighters)] {
		if f := l.e.byIndex[index]; l.e.Stands(f) {
			names = append(names, l.label(f))
		}
	}
	l.add(OrderSet, nil, nil, "").Detail = strings.Join(names, ", ")
}

func (l *Log) attack(a *Attack, extra bool) {
	event := l.add(Strikes, a.Actor, a.Target, a.Weapon.Name)
	switch {
	case a.Provoked:
		event.Detail = "free attack on a mover"
	case a.Answer:
		event.Detail = "in answer"
	case extra:
		event.Detail = "extra attack"
	}
}

func (l *Log) use(f *Fighter, ability *Ability, target *Fighter) {
	if ability.Aim == AtSelf {
		target = nil
	}
	l.add(UsesAbility, f, target, ability.Name)
}

func (l *Log) move(f *Fighter, to Square, toward *Fighter) {
	event := l.add(Moves, f, toward, "")
	event.Amount = new(f.Steps(to) * FeetPerSquare)
	event.Detail = fmt.Sprintf("%d feet away", to.Steps(toward.Square)*FeetPerSquare)
}

func (l *Log) health(kind EventKind, from, to *Fighter, track Track, amount int, why string) {
	event := l.add(kind, from, to, why)
	event.Amount, event.Detail = &amount, l.e.Fight.Terms.Tracks[track]
	if to.Vital>>track&1 != 0 {
		event.Health = new(max(to.HealthOn(track), 0))
	}
}

func (l *Log) status(from, to *Fighter, status *Status, duration Duration) {
	event := l.add(StatusBegins, from, to, status.Name)
	switch {
	case duration.ends == withNextTurn:
		event.Detail = "through its next turn"
	case duration.ends >= withShortRest:
		event.Detail = [...]string{"until a short rest", "until a long rest", "until it is removed"}[duration.ends-withShortRest]
	case duration.rounds == 1:
		event.Detail = "for 1 round"
	case duration.rounds > 1:
		event.Detail = fmt.Sprintf("for %d rounds", duration.rounds)
	}
}

func (l *Log) end(ending int) {
	l.field()
	event := l.add(Ends, nil, nil, "")
	switch fight := l.e.Fight; ending {
	case fight.AllFell():
		event.Detail = "nobody is left standing"
	case fight.OutOfRounds():
		event.Detail = "the round limit is reached"
	default:
		event.Name = fight.Sides[ending].Name
	}
}

func (l *Log) field() {
	e, field := l.e, &Field{}
	if e.onField == 0 {
		return
	}
	for f := range e.Each(e.everyone &^ e.absent) {
		if f.Fate != Away {
			field.Fighters = append(field.Fighters, Marker{l.label(f), e.Fight.Sides[f.Side].Name, f.Square, !e.Stands(f), e.aloft&e.Standing&f.Bit != 0})
		}
	}
	for i := range e.Fight.zones {
		if area, there := e.area(&e.Fight.zones[i]); there {
			field.Zones = append(field.Zones, Patch{e.Fight.zones[i].Status.Name, area})
		}
	}
	if !reflect.DeepEqual(field, l.surveyed) {
		l.surveyed = field
		l.add(Surveyed, nil, nil, "").Field = field
	}
}
