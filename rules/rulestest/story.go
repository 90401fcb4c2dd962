package rulestest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
)

// Lines tells the encounter so far, an event to a line:
//
//	order a b           round 2             a turn              a loses-turn       a passes
//	a moves 20          a strikes b         a declares daze     a uses rage        a uses ember on b
//	a triggers thorns   a attack 9 vs 6     a damage 4          a gains a boon     (and other notes)
//	b takes 2           b heals 1           b gets dazed        b sheds dazed
//	b falls             b rises             winner red          winner none
//
// A roll is its roller, its name, its total and what it was against.
func (g *Game) Lines() (lines []string) {
	round := 0
	for _, event := range g.Log.Events {
		if event.Round != round {
			round = event.Round
			lines = append(lines, fmt.Sprint("round ", round))
		}
		lines = append(lines, line(event))
	}
	return lines
}

func (g *Game) String() string { return "\t" + strings.Join(g.Lines(), "\n\t") }

var wordings = map[rules.EventKind]string{
	rules.TurnBegins: "ACTOR turn", rules.LosesItsTurn: "ACTOR loses-turn", rules.Passes: "ACTOR passes",
	rules.Moves: "ACTOR moves AMOUNT", rules.Strikes: "ACTOR strikes TARGET", rules.Declares: "ACTOR declares NAME",
	rules.UsesAbility: "ACTOR uses NAME on TARGET", rules.Triggered: "ACTOR triggers NAME", rules.Noted: "ACTOR DETAIL",
	rules.Damages: "TARGET takes AMOUNT", rules.Heals: "TARGET heals AMOUNT",
	rules.StatusBegins: "TARGET gets NAME", rules.StatusEnds: "TARGET sheds NAME",
	rules.GoesDown: "ACTOR falls", rules.GetsUp: "ACTOR rises", rules.OrderSet: "order DETAIL", rules.Ends: "winner NAME",
}

func line(e rules.Event) string {
	switch {
	case e.Roll != nil && e.Roll.Against != nil:
		return fmt.Sprintf("%s %s %d vs %d", e.Actor, e.Name, e.Roll.Total, e.Roll.Against.Value)
	case e.Roll != nil:
		return fmt.Sprintf("%s %s %d", e.Actor, e.Name, e.Roll.Total)
	case e.Kind == rules.Ends && e.Name == "":
		return "winner none"
	}
	wording, known := wordings[e.Kind]
	if !known {
		wording = "ACTOR " + string(e.Kind) + " NAME TARGET"
	}
	amount := ""
	if e.Amount != nil {
		amount = fmt.Sprint(*e.Amount)
	}
	text := strings.NewReplacer("ACTOR", e.Actor, "TARGET", e.Target, "NAME", e.Name, "AMOUNT", amount,
		"DETAIL", strings.ReplaceAll(e.Detail, ",", "")).Replace(wording)
	return strings.TrimSuffix(strings.Join(strings.Fields(text), " "), " on")
}

// after returns the rest of a line that starts with some whole words.
func after(line, words string) (rest string, starts bool) {
	rest, starts = strings.CutPrefix(line+" ", words+" ")
	return strings.TrimSpace(rest), starts
}

// Want checks the [Game.Lines]. Semicolons part it into claims, each of which is one of these:
//
//	a attack: 9 vs 6, 4      the lines that start "a attack" are just these two; "4" leaves its DC open
//	b takes: none            no line starts so; or `once`, or `3 times`
//	b falls                  some line starts so
//	b gets dazed > round 2   such lines come in this order, perhaps among others
func (g *Game) Want(claims string) *Game {
	g.t.Helper()
	lines := g.Lines()
	for claim := range strings.SplitSeq(claims, ";") {
		if claim = strings.TrimSpace(claim); !holds(claim, lines) {
			g.t.Errorf("want %q, but it went:\n%s", claim, g)
		}
	}
	return g
}

func holds(claim string, lines []string) bool {
	start, want, listed := strings.Cut(claim, ": ")
	if !listed {
		for words := range strings.SplitSeq(claim, " > ") {
			i := slices.IndexFunc(lines, func(line string) bool { _, starts := after(line, words); return starts })
			if i < 0 {
				return false
			}
			lines = lines[i+1:]
		}
		return true
	}
	var got []string
	for _, line := range lines {
		if rest, starts := after(line, start); starts {
			got = append(got, rest)
		}
	}
	switch want {
	case "none":
		return len(got) == 0
	case "once":
		return len(got) == 1
	case fmt.Sprint(len(got), " times"):
		return true
	}
	return slices.EqualFunc(got, strings.Split(want, ", "), func(rest, words string) bool { _, starts := after(rest, words); return starts })
}

// Events are those of a kind, so far.
func (g *Game) Events(kind rules.EventKind) []rules.Event {
	return slices.DeleteFunc(slices.Clone(g.Log.Events), func(e rules.Event) bool { return e.Kind != kind })
}

// Rolls are those of a name, such as "attack", that a combatant has made so far.
func (g *Game) Rolls(who, name string) (rolls []*rules.Roll) {
	for _, event := range g.Events(rules.Rolls) {
		if event.Actor == who && event.Name == name {
			rolls = append(rolls, event.Roll)
		}
	}
	return rolls
}
