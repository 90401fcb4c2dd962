package reports

import (
	"fmt"
	"io"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/sim"
)

// WriteStory writes one encounter as a play-by-play, in Text or JSON.
func WriteStory(w io.Writer, format Format, story *sim.Story) error {
	switch format {
	case JSON:
		return WriteJSON(w, story)
	case Text:
	default:
		return fmt.Errorf("a replay is written as %s or %s, not %s", Text, JSON, format)
	}
	var text strings.Builder
	line := func(indent int, words string) { text.WriteString(strings.Repeat("  ", indent) + Plain(words) + "\n") }
	line(0, fmt.Sprintf("%s (%s), encounter %d of seed %d", story.Scenario, story.System, story.Encounter, story.Seed))
	round := -1
	for _, event := range story.Events {
		if event.Round != round {
			if round = event.Round; round == 0 {
				text.WriteString("\nBefore the fight\n")
			} else {
				fmt.Fprintf(&text, "\nRound %d\n", round)
			}
		}
		if event.Kind == rules.Ends {
			text.WriteString("\n")
		}
		line(indentOf(event), sentence(event))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func indentOf(e rules.Event) int {
	switch {
	case e.Kind == rules.Ends:
		return 0
	case e.Kind == rules.TurnBegins || e.Round == 0:
		return 1
	case e.Kind == rules.Strikes || e.Kind == rules.UsesAbility || e.Kind == rules.Moves || e.Kind == rules.Passes || e.Kind == rules.LosesItsTurn:
		return 2
	}
	return 3
}

// optional gives some words round a part, or nothing if the part is empty.
func optional(format, part string) string {
	if part == "" {
		return ""
	}
	return fmt.Sprintf(format, part)
}

func sentence(e rules.Event) string {
	switch e.Kind {
	case rules.OrderSet:
		return "Order, with ties broken at random: " + e.Detail
	case rules.TurnBegins:
		return e.Actor + "'s turn"
	case rules.LosesItsTurn:
		return e.Actor + " cannot act"
	case rules.Passes:
		return e.Actor + " does nothing"
	case rules.Moves:
		return fmt.Sprintf("%s moves %d feet; %s is %s", e.Actor, *e.Amount, e.Target, e.Detail)
	case rules.Strikes:
		return fmt.Sprintf("%s attacks %s with %s%s", e.Actor, e.Target, e.Name, optional(" (%s)", e.Detail))
	case rules.Declares:
		return e.Actor + " adds " + e.Name
	case rules.UsesAbility:
		return e.Actor + " uses " + e.Name + optional(" on %s", e.Target)
	case rules.Triggered:
		return e.Actor + "'s " + e.Name + " takes effect"
	case rules.Rolls:
		return e.Actor + ", " + e.Name + ": " + working(e.Roll)
	case rules.Damages:
		return fmt.Sprintf("%s takes %d damage to %s from %s%s", e.Target, *e.Amount, e.Detail, e.Name, healthLeft(e))
	case rules.Heals:
		return fmt.Sprintf("%s regains %d %s from %s%s", e.Target, *e.Amount, e.Detail, e.Name, healthLeft(e))
	case rules.StatusBegins:
		return e.Target + " has the status " + e.Name + optional(" %s", e.Detail)
	case rules.StatusEnds:
		return e.Target + " no longer has the status " + e.Name
	case rules.GoesDown:
		return e.Actor + " is out of the fight"
	case rules.GetsUp:
		return e.Actor + " is back in the fight"
	case rules.Ends:
		if e.Name == "" {
			return fmt.Sprintf("A draw in round %d: %s.", e.Round, e.Detail)
		}
		return fmt.Sprintf("%s wins in round %d.", e.Name, e.Round)
	}
	return e.Actor + " " + e.Detail
}

func healthLeft(e rules.Event) string {
	if e.Health == nil {
		return ""
	}
	return fmt.Sprintf(" (health %d)", *e.Health)
}

// working shows a roll as a player would add it up.
func working(r *rules.Roll) string {
	text := ""
	if r.Dice != "" {
		text = fmt.Sprint(r.Dice, " ", r.Faces)
	}
	if r.Times != nil {
		text += fmt.Sprintf(" × %d%s", r.Times.Value, optional(" (%s)", added("", r.Times.Terms)))
	}
	text = fmt.Sprintf("%s = %d", added(text, r.Modifiers), r.Total)
	if goal := r.Against; goal != nil {
		parts := added("", goal.Terms)
		if goal.Level != 0 {
			parts = added(fmt.Sprintf("level %d × (%s)", goal.Level, parts), goal.Extra)
		}
		text += fmt.Sprintf(" against %s %d%s", goal.Name, goal.Value, optional(" (%s)", parts))
	}
	return text + optional(": %s", r.Outcome)
}

func added(text string, terms []rules.Term) string {
	for _, term := range terms {
		switch {
		case text == "":
			text = fmt.Sprintf("%d %s", term.Value, term.Name)
		case term.Value < 0:
			text += fmt.Sprintf(" - %d %s", -term.Value, term.Name)
		default:
			text += fmt.Sprintf(" + %d %s", term.Value, term.Name)
		}
	}
	return text
}
