package sim_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/rules/rulestest"
)

var scenariosEach = flag.Int("scenarios", 18, "how many random scenarios to play in each system")

func TestRandomScenarios(t *testing.T) {
	for _, v := range vocabularies {
		names, played, charts := v.builtIn(t), 0, 0
		// Only some duels can be charted, so further ones are played until enough have been, unless -run picks a few.
		enough := *scenariosEach / 4
		for i := 0; i < *scenariosEach || played == i && charts < enough && i < 40*enough; i++ {
			t.Run(fmt.Sprint(v.book.Name, "/", i), func(t *testing.T) {
				duel := i%2 == 0 || i >= *scenariosEach
				text := (&author{rand.New(rand.NewPCG(1, uint64(i))), v, names, nil}).scenario(duel)
				fight := rulestest.Text(text).Load(t).Fight
				// The encounters are used again and again, so that anything left over from one shows in the next.
				e, logged, spare := rules.NewEncounter(fight), rules.NewEncounter(fight), rules.NewEncounter(fight)
				logged.Log = &rules.Log{}
				t.Cleanup(func() { logIfFailed(t, text) })
				for index := range uint64(4) {
					states, records := checkSteps(t, e, index)
					checkRecord(t, e)
					checkResuming(t, spare, index, states, records)
					if got := logged.Play(1, index); !slices.Equal(got, e.Record) {
						t.Fatalf("encounter %d: the record is %v, but %v with a log", index, e.Record, got)
					}
					checkLog(t, logged)
				}
				if played++; fight.Drills() {
					checkDrill(t, fight)
				}
				charts += rules.Count(checkPaths(t, fight, 60_000*uint64(rules.Count(duel)), 150) > 75)
			})
		}
		if t.Logf("%s: %d of %d were charted", v.book.Name, charts, played); played >= *scenariosEach && charts < enough {
			t.Errorf("%s: too few were charted to test charts", v.book.Name)
		}
	}
}

func logIfFailed(t *testing.T, scenario string) {
	if t.Failed() {
		t.Log("\n" + scenario)
	}
}

// checkSteps plays an encounter, and returns its state and record before each step and at the end.
func checkSteps(t *testing.T, e *rules.Encounter, index uint64) (states [][]byte, records []rules.Record) {
	for e.Start(1, index); ; e.Step() {
		states, records = append(states, e.Save(nil)), append(records, slices.Clone(e.Record))
		squares := map[rules.Square]bool{}
		for i := range e.Fighters {
			f, unboosted := &e.Fighters[i], true
			for track := range rules.Stat(rules.MaxTracks) {
				unboosted = unboosted && (f.Vital>>track&1 == 0 || f.Plain(track) <= f.Base(track))
			}
			if slices.Min(f.Wounds[:]) < 0 || unboosted && f.Health() > e.Fight.Combatants[i].StartingHealth() || e.Stands(f) && f.Health() == 0 {
				t.Fatalf("encounter %d: fighter %d has health %d and wounds %v; standing: %v", index, i, f.Health(), f.Wounds, e.Stands(f))
			}
			if e.Stands(f) && e.Fight.Terms.Field {
				if squares[f.Square] {
					t.Fatalf("encounter %d: two stand at %v", index, f.Square)
				}
				squares[f.Square] = true
			}
		}
		switch {
		case e.Over:
			return states, records
		case !e.Stands(e.Actor()) || e.Standing&^e.Fight.Sides[e.Actor().Side].Members == 0:
			t.Fatalf("encounter %d: the actor is out, or has no enemy", index)
		case int(e.Round) > e.Fight.MaxRounds || len(states) > 60*len(e.Fighters)*e.Fight.MaxRounds:
			t.Fatalf("encounter %d does not end", index)
		}
	}
}

func checkRecord(t *testing.T, e *rules.Encounter) {
	var dealt, taken int64
	ending := int(e.Record[rules.Ending])
	for i := range e.Fighters {
		f := &e.Fighters[i]
		score := e.Record[f.Column:]
		dealt, taken = dealt+score[rules.Dealt], taken+score[rules.Taken]
		if score[rules.Hits]+score[rules.Misses] != score[rules.Attacks] || e.Stands(f) != (score[rules.HealthLeft] > 0) ||
			e.Stands(f) && score[rules.Died] != 0 || !e.Fight.Combatants[i].Summoned &&
			(e.Stands(f) && ending != f.Side && ending != e.Fight.OutOfRounds() || !e.Stands(f) && score[rules.Falls] == 0) {
			t.Fatalf("fighter %d does not fit the record %v", i, e.Record)
		}
	}
	// Damage to oneself is taken but not dealt.
	if dealt > taken || slices.Min(e.Record) < 0 {
		t.Fatalf("%d dealt and %d taken in the record %v", dealt, taken, e.Record)
	}
}

// checkResuming restores every state into an encounter that was busy with another, and plays on for a few steps.
func checkResuming(t *testing.T, e *rules.Encounter, index uint64, states [][]byte, records []rules.Record) {
	for from := range len(states) - 1 {
		e.Start(2, uint64(from))
		e.Restore(states[from])
		e.Dice.Reset(dice.Start(1, index))
		copy(e.Record, records[from])
		to := len(states)
		if from != len(states)/2 {
			to = min(to, from+4)
		}
		for step := from + 1; step < to; step++ {
			// Once it is over, only the record counts: the cursor may rest on any turn.
			last := step == len(states)-1
			if e.Step(); e.Over != last || !last && !bytes.Equal(e.Save(nil), states[step]) || !slices.Equal(e.Record, records[step]) {
				t.Fatalf("encounter %d, resumed at step %d, differs at step %d", index, from, step)
			}
		}
	}
}

func checkLog(t *testing.T, e *rules.Encounter) {
	down, taken := map[string]bool{}, map[string]int64{}
	for i, event := range e.Log.Events {
		fault := ""
		switch event.Kind {
		case rules.GoesDown, rules.GetsUp:
			if down[event.Actor] == (event.Kind == rules.GoesDown) {
				fault = "it has done so already"
			}
			down[event.Actor] = event.Kind == rules.GoesDown
		case rules.Summons:
			down[event.Target] = false
		case rules.TurnBegins, rules.Moves, rules.Strikes, rules.Declares, rules.UsesAbility, rules.Passes:
			if down[event.Actor] || event.Kind == rules.Strikes && down[event.Target] {
				fault = "one of them is out"
			}
		case rules.Damages, rules.Absorbs:
			taken[event.Target] += int64(*event.Amount)
		case rules.Rolls:
			if fault = rollFault(event.Roll); event.Name == "attack" && down[event.Actor] {
				fault = "the roller is out"
			}
		}
		if fault != "" {
			t.Fatalf("%s: the last of %s", fault, strings.ReplaceAll(asJSON(t, e.Log.Events[max(i-5, 0):i+1]), `{"round"`, "\n"+`{"round"`))
		}
	}
	for _, c := range e.Fight.Combatants {
		if want := e.Record[c.Column+rules.Taken]; taken[c.Label] != want {
			t.Fatalf("%s takes %d in the log, and %d in the record", c.Label, taken[c.Label], want)
		}
	}
}

func total(terms []rules.Term) (sum int) {
	for _, term := range terms {
		sum += term.Value
	}
	return sum
}

// rollFault says why a roll's parts do not come to its total, if they do not. It reads only dice that are added up.
func rollFault(roll *rules.Roll) string {
	for _, sum := range []*rules.Sum{roll.Times, roll.Against} {
		if sum != nil && len(sum.Terms) > 0 && total(sum.Terms)*max(sum.Level, 1)+total(sum.Extra) != sum.Value {
			return "the parts of " + sum.Name + " do not add up"
		}
	}
	parts := plainDice.FindStringSubmatch(strings.ReplaceAll(roll.Dice, " ", ""))
	if parts == nil {
		return ""
	}
	thrown, _ := strconv.Atoi(parts[1])
	for _, face := range roll.Faces {
		thrown += face
	}
	if roll.Times != nil {
		thrown *= roll.Times.Value
	}
	if thrown+total(roll.Modifiers) != roll.Total {
		return "the roll does not add up"
	}
	return ""
}

var plainDice = regexp.MustCompile(`^(?:\+?\d*d\d+!?)*([-+]\d+)?$`)
