package rules

// Record is what happened in one encounter, as counts that start at 0 and only rise. It is no part of the state:
// nothing in the rules reads it.
type Record []int64

// The first columns of a Record.
const (
	// Rounds counts the rounds begun.
	Rounds = iota
	// Ending is the index of the winning side; or else Fight.AllFell or Fight.OutOfRounds.
	Ending
	// FirstWon is 1 if the side of the first in the order won.
	FirstWon
	fightColumns
)

// The columns of one combatant, from Combatant.Column.
const (
	Dealt = iota
	Taken
	Attacks
	Hits
	Misses
	Falls
	Died
	HealthLeft
	combatantColumns
)

// The columns of one ability, from Combatant.Column + Ability.Column.
const (
	Uses = iota
	Damage
	abilityColumns
)

// AllFell is the Ending of a draw in which nobody was left.
func (f *Fight) AllFell() int { return len(f.Sides) }

// OutOfRounds is the Ending of a draw at the round limit.
func (f *Fight) OutOfRounds() int { return len(f.Sides) + 1 }

// finish ends the encounter and completes its record.
func (e *Encounter) finish() {
	for i := range e.Fighters {
		f := &e.Fighters[i]
		closeScore(f.score, f.Health()*Count(e.Stands(f)), f.Fate)
	}
	e.Over = true
	if e.declareWinner(e.Record, e.Standing, e.order[0]); e.Log != nil {
		e.Log.end(int(e.Record[Ending]))
	}
}

func closeScore(score *[combatantColumns]int64, health int, fate Fate) {
	score[HealthLeft], score[Died] = int64(health), int64(Count(fate == Dead))
}

func (e *Encounter) declareWinner(record Record, standing Set, first uint8) {
	ending := e.Fight.OutOfRounds()
	switch regulars := standing &^ e.Fight.summoned; {
	case regulars == 0:
		ending = e.Fight.AllFell()
	case e.decides(standing):
		ending = e.first(regulars).Side
	}
	record[Ending], record[FirstWon] = int64(ending), int64(Count(e.Fighters[first].Side == ending))
}

// credit adds to a column of one of a fighter's abilities.
func (f *Fighter) credit(ability *Ability, column, amount int) {
	f.record[ability.Column+column] += int64(amount) * ability.weight
}

// creditAttack credits an attack's damage to the abilities that it carried, and to the one that granted it.
func (f *Fighter) creditAttack(first, second *Ability, owed *followUp, damage int) {
	f.credit(first, Damage, damage)
	f.credit(second, Damage, damage)
	if owed != nil && owed.granter != first && owed.granter != second {
		f.credit(owed.granter, Damage, damage)
	}
}
