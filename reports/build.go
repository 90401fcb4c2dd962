package reports

import (
	"fmt"
	"io"

	"github.com/steelyard-sim/steelyard/rules"
)

// WriteBuild writes what a creature's build spends, and each rule that it breaks.
func WriteBuild(w io.Writer, creature *rules.Creature) error {
	verdict := "is a legal build"
	if broken := len(creature.Unmet); broken == 1 {
		verdict = "breaks 1 rule"
	} else if broken > 1 {
		verdict = fmt.Sprintf("breaks %d rules", broken)
	}
	lines := []string{terminalIndent + creature.Name + " " + verdict}
	width := 0
	for _, expense := range creature.Ledger {
		width = max(width, len(expense.What))
	}
	for _, expense := range creature.Ledger {
		amount := fmt.Sprint(expense.Spent)
		if expense.Limited {
			amount += fmt.Sprint(" of ", expense.Limit)
		}
		lines = append(lines, fmt.Sprintf("    %-*s  %s%s", width, expense.What, amount, optional(" (%s)", expense.Detail)))
	}
	for _, unmet := range creature.Unmet {
		lines = append(lines, "    - "+unmet.Message)
	}
	return writeLines(w, lines)
}
