package rules

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/steelyard-sim/steelyard/rules/source"
)

// tabling is a roll on a table of outcomes.
type tabling struct {
	roll *Expr
	rows []tableRow
}

type tableRow struct {
	low, high int
	rules     nested
}

var rowText = regexp.MustCompile(`^(-?\d{1,7})(?:\s*(?:-|–|\.\.|to)\s*(-?\d{1,7})|\s*(\+))?$`)

// table reads {roll: d6, 1-2: RULES, 3: RULES, 4+: RULES}. A total that no row has does nothing.
func (s *scope) table(text source.Field) effect {
	t := &tabling{roll: constant(0)}
	if !s.Problems.Expect(text.Value, source.Mapping) {
		return t
	}
	var roll source.Word
	if source.Decode(text.Value.Get("roll"), &roll, s.Problems); s.required(roll, "roll", text) {
		t.roll = s.amount(roll)
	}
	for _, field := range text.Value.Without("roll").Fields {
		parts := rowText.FindStringSubmatch(field.Name.Text)
		if parts == nil {
			s.Problems.Add(field.Name.At, "write a row of a table as in `3`, `1-2` or `5+`")
			continue
		}
		row := tableRow{rules: s.branch(field.Value.Entries())}
		row.low, _ = strconv.Atoi(parts[1])
		if row.high = row.low; parts[3] != "" {
			row.high = math.MaxInt
		} else if parts[2] != "" {
			row.high, _ = strconv.Atoi(parts[2])
		}
		if row.high < row.low || slices.ContainsFunc(t.rows, func(r tableRow) bool { return r.low <= row.high && row.low <= r.high }) {
			s.Problems.Add(field.Name.At, "the row %s runs backwards or overlaps another", field.Name.Text)
		} else if t.roll.pool != nil {
			if least, most, known := t.roll.pool.Range(); known && (row.high < least+t.roll.value || row.low > most+t.roll.value) {
				s.Problems.Warn(field.Name.At, "the roll gives %d to %d, so the row %s never comes up", least+t.roll.value, most+t.roll.value, field.Name.Text)
			}
		}
		t.rows = append(t.rows, row)
	}
	return t
}

func (t *tabling) happen(c *cause) {
	if !c.has(t.roll.needs) {
		return
	}
	total := t.roll.reckon(c, c.why)
	for _, row := range t.rows {
		if row.low <= total && total <= row.high {
			row.rules.happen(c)
		}
	}
}

func (t *tabling) matters(c *cause) bool {
	return slices.ContainsFunc(t.rows, func(row tableRow) bool { return row.rules.matters(c) })
}
