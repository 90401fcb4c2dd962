package reports

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// chances are the odds of a check as JSON holds them.
type chances struct {
	System   string     `json:"system"`
	Creature string     `json:"creature"`
	Check    string     `json:"check"`
	Opponent string     `json:"opponent,omitempty"`
	Obstacle string     `json:"obstacle,omitempty"`
	Success  sim.Number `json:"success"`
	Measures []measure  `json:"measures"`
}

type measure struct {
	Name         string     `json:"name"`
	Mean         sim.Number `json:"mean"`
	Distribution []amount   `json:"distribution"`
}

type amount struct {
	Value       int        `json:"value"`
	Probability sim.Number `json:"probability"`
}

// WriteChance writes the exact odds of a check outside a fight.
func WriteChance(w io.Writer, format Format, trial *scenarios.Trial, odds *rules.Odds) error {
	c := chances{System: trial.System, Creature: trial.Fight.Combatants[0].Name, Check: trial.Task.Name, Obstacle: odds.Obstacle,
		Success: sim.Number(odds.Success), Measures: []measure{}}
	if trial.Task.Aim != rules.AtSelf {
		c.Opponent = trial.Fight.Combatants[1].Name
	}
	for _, m := range odds.Measures {
		sorted := measure{Name: m.Name}
		for _, value := range slices.Sorted(maps.Keys(m.Chances)) {
			sorted.Mean += sim.Number(float64(value) * m.Chances[value])
			sorted.Distribution = append(sorted.Distribution, amount{value, sim.Number(m.Chances[value])})
		}
		c.Measures = append(c.Measures, sorted)
	}
	return newReport(c, c.describe(trial, odds.Example), c.rows).Write(w, format)
}

func (c chances) rows() [][]string {
	rows := [][]string{{"measure", "amount", "probability"}, {"success", "", c.Success.String()}}
	for _, m := range c.Measures {
		for _, a := range m.Distribution {
			rows = append(rows, []string{sheetText(m.Name), fmt.Sprint(a.Value), a.Probability.String()})
		}
	}
	return rows
}

// exactly drops what adding up floats leaves over, so that a certainty reads as 100%.
func exactly(n sim.Number) sim.Estimate {
	return sim.Exactly(rounded(float64(n), maxDecimals-1))
}

func (c chances) describe(trial *scenarios.Trial, example *rules.Roll) document {
	d := document{Title: fmt.Sprintf("%s: %s%s (%s)", c.Creature, c.Check, optional(" against %s", c.Opponent), c.System)}
	switch {
	case c.Obstacle != "":
		d.Verdict = c.Creature + " cannot try: " + c.Obstacle + "."
	case example == nil && exactly(c.Success).Value == 1:
		d.Verdict = c.Creature + " needs no roll."
	default:
		d.Verdict = fmt.Sprintf("%s succeeds %s of the time.", c.Creature, rateCell(exactly(c.Success)))
	}
	d.About = []string{d.Title + ". The odds are exact, for a creature that is rested and unhurt." + optional(" The scene is %s.", strings.Join(trial.Scene, ", "))}
	if example != nil {
		d.About = append(d.About, "One such roll: "+working(example)+".")
	}
	for _, m := range c.Measures {
		if len(m.Distribution) == 1 {
			d.About = append(d.About, fmt.Sprintf("%s: %s.", m.title(), whole(m.Distribution[0].Value)))
			continue
		}
		table, left := &grid{Header: []string{"Amount", "Chance", "At least"}}, sim.Number(1)
		for _, a := range m.Distribution {
			table.add(cell{Text: whole(a.Value)}, rateCell(exactly(a.Probability)), rateCell(exactly(left)))
			left -= a.Probability
		}
		d.Sections = append(d.Sections, section{Heading: fmt.Sprintf("%s (mean %s)", m.title(), meanCell(exactly(m.Mean))), Table: table})
	}
	return d
}

func (m measure) title() string { return capital(strings.ReplaceAll(m.Name, "-", " ")) }
