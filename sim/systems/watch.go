package systems

import (
	"context"
	"math/bits"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// watcher steps encounters, and counts what their records do not. So no other run pays for these counts.
type watcher struct {
	*rules.Encounter
	counts
	// dice, turns and wasted are of the encounter under way.
	dice, turns, wasted int64
	// bled has a bit for each side that was wounded in the first step that wounded any.
	bled uint64
}

// counts are what was seen of some encounters of one fight.
type counts struct {
	encounters uint64
	// sides are by index.
	sides []sideCounts
	// bloodied counts the encounters in which one side was wounded before the others, and comebacks those that it won.
	bloodied, comebacks                           uint64
	rounds, rolled, allTurns, inVain, toSomeAvail tally.Histogram
}

type sideCounts struct{ wins, first, winsWhenFirst uint64 }

// watch plays a range of encounters, and tells played of each lot.
func watch(ctx context.Context, fight *rules.Fight, seed, from, to uint64, played func(encounters uint64)) (*counts, error) {
	const lot = 64
	w := &watcher{Encounter: rules.NewEncounter(fight), counts: counts{sides: make([]sideCounts, len(fight.Sides))}}
	w.Dice.Shown = func(int, int) { w.dice++ }
	for from < to && ctx.Err() == nil {
		some := min(lot, to-from)
		for range some {
			w.play(seed, from)
			from++
		}
		played(some)
	}
	return &w.counts, ctx.Err()
}

func (w *watcher) play(seed, index uint64) {
	// The shuffle that breaks ties takes a die for each but one of those present, and no table rolls those.
	w.dice, w.turns, w.wasted, w.bled = 1, 0, 0, 0
	for i := range w.Fight.Combatants {
		w.dice -= int64(rules.Count(!w.Fight.Combatants[i].Summoned))
	}
	w.Start(seed, index)
	w.noteBlood()
	w.passOver(0)
	first := -1
	if !w.Over {
		first = w.Actor().Side
	}
	for !w.Over {
		w.playTurn()
	}

	w.encounters++
	for side := range w.sides {
		s, won, led := &w.sides[side], uint64(rules.Count(w.Won(side))), uint64(rules.Count(side == first))
		s.wins, s.first, s.winsWhenFirst = s.wins+won, s.first+led, s.winsWhenFirst+won*led
	}
	if bits.OnesCount64(w.bled) == 1 {
		w.bloodied++
		w.comebacks += uint64(rules.Count(w.Won(bits.TrailingZeros64(w.bled))))
	}
	w.rounds.Add(w.Record[rules.Rounds], 1)
	w.rolled.Add(w.dice, 1)
	w.allTurns.Add(w.turns, 1)
	w.inVain.Add(w.wasted, 1)
	w.toSomeAvail.Add(w.turns-w.wasted, 1)
}

// playTurn counts a turn as wasted if each of its actions was an attack that dealt no damage.
func (w *watcher) playTurn() {
	number, record, futile := w.TurnNumber(), w.Record[w.Actor().Column:], true
	for !w.Over && w.TurnNumber() == number {
		attacks, dealt := record[rules.Attacks], record[rules.Dealt]
		w.Step()
		w.noteBlood()
		futile = futile && record[rules.Attacks] > attacks && record[rules.Dealt] == dealt
	}
	w.turns++
	w.wasted += int64(rules.Count(futile))
	w.passOver(number + 1)
}

// passOver counts as wasted the turns, from one on, in which a creature in the fight got no action.
func (w *watcher) passOver(from int) {
	to := w.TurnNumber()
	if w.Over && w.Record[rules.Ending] == int64(w.Fight.OutOfRounds()) {
		to = w.Fight.MaxRounds * len(w.Fighters)
	}
	for f := range w.Turns(from, to) {
		if w.Stands(f) {
			w.turns, w.wasted = w.turns+1, w.wasted+1
		}
	}
}

func (w *watcher) noteBlood() {
	if w.bled != 0 {
		return
	}
	for i := range w.Fighters {
		f := &w.Fighters[i]
		w.bled |= uint64(rules.Count(w.Record[f.Column+rules.Taken] > 0)) << f.Side
	}
}
