package reports

import (
	"fmt"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// OfStory is the report of one encounter, as a play-by-play. With field, it draws the field whenever that has changed.
func OfStory(story *sim.Story, field bool, origin Origin) *Report {
	draw := noField
	if field {
		draw = newFieldDrawer()
	}
	lines := storyLines(story, draw)
	var told []string
	for _, line := range lines {
		told = append(told, strings.Repeat("  ", line.Indent)+Plain(line.Text))
	}
	// The lines are a title, a key, a gap and then the story, which closes with its ending.
	doc := document{Title: lines[0].Text, Verdict: lines[len(lines)-1].Text, About: []string{lines[1].Text},
		Sections: withoutEmpty([]section{{Heading: "Roll by roll", Listing: told[3:]}, reproduceSection(story.Version, origin)})}
	report := newReport(story, doc, func() [][]string {
		rows := [][]string{{"depth", "text"}}
		for _, line := range lines[3:] {
			if line.Text != "" {
				rows = append(rows, []string{fmt.Sprint(line.Indent), sheetText(line.Text)})
			}
		}
		return rows
	})
	report.text = strings.Join(told, "\n") + "\n"
	return report
}

func noField(rules.Event) []string { return nil }

// storyLine is one line of a play-by-play. Its fields are exported for the page's template.
type storyLine struct {
	Indent int
	Text   string
}

func storyLines(story *sim.Story, draw func(rules.Event) []string) (lines []storyLine) {
	line := func(indent int, words string) { lines = append(lines, storyLine{indent, words}) }
	trial := "encounter"
	if story.Day {
		trial = "day"
	}
	line(0, fmt.Sprintf("%s (%s), %s %d of seed %d", story.Scenario, story.System, trial, story.Encounter, story.Seed))
	line(0, "Faces are in [brackets]. Health is the least damage that would put a creature out.")
	round, acting, paused := -1, false, false
	for _, event := range story.Events {
		if heading := stepHeading(event); heading != "" {
			line(0, "")
			line(0, heading)
			round, paused = -1, event.Kind == rules.AfterFight || event.Detail != string(rules.Fighting)
			continue
		}
		if paused {
			line(1, sentence(event))
			continue
		}
		if event.Round != round {
			line(0, "")
			if round = event.Round; round == 0 {
				line(0, "Before the fight")
			} else {
				line(0, fmt.Sprint("Round ", round))
			}
		}
		if event.Kind == rules.Surveyed {
			for _, row := range draw(event) {
				line(2, row)
			}
			continue
		}
		if event.Kind == rules.Ends {
			line(0, "")
		}
		acting = isAction(event) || acting && event.Kind != rules.TurnBegins
		line(indentOf(event, acting), sentence(event))
	}
	if story.Day {
		line(0, "")
		line(0, dayEnding(story))
	}
	return lines
}

// stepHeading is empty but for an event that opens a part of a day.
func stepHeading(e rules.Event) string {
	switch e.Kind {
	case rules.StepBegins:
		return "== " + e.Name + " =="
	case rules.AfterFight:
		return "After the fight"
	}
	return ""
}

func dayEnding(story *sim.Story) string {
	switch {
	case story.Winner == nil:
		return "The day ends in a draw."
	case *story.Winner == scenarios.PartyName:
		return "The party survives the day."
	}
	return "The day ends in defeat at " + *story.Winner + "."
}

func isAction(e rules.Event) bool {
	return e.Kind == rules.Strikes || e.Kind == rules.UsesAbility || e.Kind == rules.Moves
}

// indentOf puts what comes of an action under it, and what comes before any action under the turn.
func indentOf(e rules.Event, acting bool) int {
	switch {
	case e.Kind == rules.Ends:
		return 0
	case e.Kind == rules.TurnBegins || e.Round == 0:
		return 1
	case !acting || isAction(e) || e.Kind == rules.Passes || e.Kind == rules.LosesItsTurn:
		return 2
	}
	return 3
}

// weaponName leaves out the stand-in name of a weapon that has none.
func weaponName(weapon string) string {
	if weapon == "weapon" {
		return ""
	}
	return weapon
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
		return fmt.Sprintf("%s attacks %s%s%s", e.Actor, e.Target, optional(" with %s", weaponName(e.Name)), optional(" (%s)", e.Detail))
	case rules.Declares:
		return e.Actor + " uses " + e.Name + " on this attack"
	case rules.UsesAbility:
		return e.Actor + " uses " + e.Name + optional(" on %s", e.Target)
	case rules.Triggered:
		return e.Actor + "'s " + e.Name + " takes effect"
	case rules.Rolls:
		if e.Roll.Dice == "" {
			return e.Name + " in all: " + working(e.Roll)
		}
		return e.Actor + " rolls for " + e.Name + ": " + working(e.Roll)
	case rules.Damages:
		if *e.Amount == 0 {
			return e.Target + " takes no damage" + optional(" from %s", weaponName(e.Name))
		}
		return fmt.Sprintf("%s loses %d %s%s%s", e.Target, *e.Amount, track(e), optional(" to %s", weaponName(e.Name)), healthLeft(e))
	case rules.Heals:
		return fmt.Sprintf("%s regains %d %s from %s%s", e.Target, *e.Amount, track(e), e.Name, healthLeft(e))
	case rules.StatusBegins:
		return e.Target + " gets the status " + e.Name + optional(", %s", e.Detail)
	case rules.StatusEnds:
		return e.Target + "'s status " + e.Name + " ends"
	case rules.Summons:
		return e.Actor + " summons " + e.Target + " with " + e.Name
	case rules.StockTaken:
		return e.Actor + ": " + e.Detail
	case rules.GoesDown:
		return e.Actor + " is out of the fight"
	case rules.GetsUp:
		return e.Actor + " is back in the fight"
	case rules.Ends:
		if e.Name == "" {
			return fmt.Sprintf("A draw in round %d: %s.", e.Round, e.Detail)
		}
		return fmt.Sprintf("The winner is %s, in round %d.", e.Name, e.Round)
	}
	return e.Actor + " " + e.Detail
}

// track is what was lost or regained, as the books print it.
func track(e rules.Event) string {
	if e.Detail == "hp" {
		return "HP"
	}
	return cases.Title(language.English).String(e.Detail)
}

func healthLeft(e rules.Event) string {
	if e.Health == nil {
		return ""
	}
	return fmt.Sprintf(" (health now %d)", *e.Health)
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
	if r.Against != nil {
		text += " against " + goal(r.Against)
	}
	if r.Against != nil && r.Total == r.Against.Value && r.Outcome == "failure" {
		return text + ": failure, as a tie is not enough"
	}
	return text + optional(": %s", r.Outcome)
}

// goal shows the number to beat, and its parts unless they only repeat it.
func goal(g *rules.Sum) string {
	name, skill, _ := strings.Cut(g.Name, " of ")
	parts := added("", g.Terms)
	switch {
	case g.Level != 0:
		if len(g.Terms) > 1 {
			parts = "(" + parts + ")"
		}
		parts = added(fmt.Sprintf("level %d × %s", g.Level, parts), g.Extra)
	case len(g.Terms) == 1 && (g.Terms[0].Name == "base" || strings.HasSuffix(g.Terms[0].Name, name)):
		parts = ""
	}
	return fmt.Sprintf("%s %d%s", name, g.Value, optional(" (%s)", strings.TrimSpace(skill+" "+parts)))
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
