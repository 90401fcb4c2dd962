package reports

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/steelyard-sim/steelyard/sim"
)

// sheet is a long table with one number, and its interval, to a row.
type sheet struct {
	rows [][]string
	// run ends every row, so that sheets can be stacked or filtered and still say where they came from.
	run []string
	// stepped gives the rows of a day a last column, for the step.
	stepped bool
}

// subject is whom a number is about; all of it is empty for the encounter as a whole.
type subject struct{ side, combatant, ability, step string }

func runRows(result *sim.Result) [][]string {
	s := sheet{
		rows: [][]string{{"metric", "side", "combatant", "ability", "statistic", "amount", "value", "low", "high",
			"scenario", "encounters", "seed", "partial"}},
		run: []string{sheetText(result.Scenario), fmt.Sprint(result.Encounters), fmt.Sprint(result.Seed), fmt.Sprint(result.Partial)},
	}
	if result.Exact {
		s.run[1], s.run[2] = "", ""
	}
	if s.stepped = result.Day != nil; s.stepped {
		s.rows[0] = append(s.rows[0], "step")
		s.addDay(result.Day)
	}
	if result.Encounters > 0 || result.Exact {
		s.addResult(result)
	}
	return s.rows
}

func writeRows(w io.Writer, rows [][]string) error {
	var out strings.Builder
	if err := csv.NewWriter(&out).WriteAll(rows); err != nil {
		return err
	}
	content := out.String()
	// Excel reads UTF-8 only after a byte order mark. ASCII goes without, as a mark trips some scripts.
	if utf8.RuneCountInString(content) != len(content) {
		content = "\ufeff" + content
	}
	_, err := io.WriteString(w, content)
	return err
}

func (s *sheet) addResult(result *sim.Result) {
	for _, side := range result.Sides {
		s.addEstimate("win_rate", subject{side: side.Name}, "rate", &side.WinRate)
	}
	s.addEstimate("draw_rate", subject{}, "rate", &result.DrawRate)
	s.addEstimate("round_limit_rate", subject{}, "rate", &result.RoundLimitRate)
	if result.Day == nil {
		s.addEstimate("first_actor_win_rate", subject{}, "rate", &result.FirstActorWinRate)
	}
	s.addDistribution("rounds", subject{}, result.Rounds)
	for _, c := range result.Combatants {
		who := subject{side: c.Side, combatant: c.Name}
		s.addEstimate("down_rate", who, "rate", &c.DownRate)
		s.addEstimate("death_rate", who, "rate", c.DeathRate)
		s.addEstimate("flee_rate", who, "rate", c.FleeRate)
		s.addEstimate("surrender_rate", who, "rate", c.SurrenderRate)
		s.addEstimate("hit_rate", who, "rate", c.HitRate)
		s.add("health", who, "start", "", fmt.Sprint(c.Health), "", "")
		s.addDistribution("health_left", who, c.HealthLeft)
		s.addDistribution("damage_dealt", who, c.DamageDealt)
		s.addDistribution("damage_taken", who, c.DamageTaken)
		for _, ability := range c.Abilities {
			who.ability = ability.Name
			s.addEstimate("ability_uses", who, "mean", &ability.Uses)
			s.addEstimate("ability_damage", who, "mean", &ability.Damage)
		}
		for _, line := range c.Script {
			who.ability = line.Text
			s.addEstimate("line_fired", who, "mean", &line.Fired)
		}
	}
}

func (s *sheet) addDistribution(metric string, who subject, d sim.Distribution) {
	s.addEstimate(metric, who, "mean", &d.Mean)
	if d.Histogram == nil {
		return
	}
	for _, p := range percentilesOf(d.Percentiles) {
		s.add(metric, who, p.key, "", fmt.Sprint(p.amount), "", "")
	}
	for _, bar := range d.Histogram {
		s.add(metric, who, "probability", fmt.Sprint(bar.Value), bar.Probability.String(), "", "")
	}
}

func (s *sheet) addEstimate(metric string, who subject, statistic string, e *sim.Estimate) {
	if e != nil {
		s.add(metric, who, statistic, "", e.Value.String(), e.Low.String(), e.High.String())
	}
}

func (s *sheet) add(metric string, who subject, statistic, amount, value, low, high string) {
	row := []string{metric, sheetText(who.side), sheetText(who.combatant), sheetText(who.ability), statistic, amount, value, low, high}
	if row = append(row, s.run...); s.stepped {
		row = append(row, sheetText(who.step))
	}
	s.rows = append(s.rows, row)
}

// sheetText keeps a spreadsheet from running a name as a formula.
func sheetText(name string) string {
	name = Plain(name)
	if strings.IndexAny(strings.TrimSpace(name), "=+-@") == 0 {
		return "'" + name
	}
	return name
}
