package odds

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/rules/syntax"
)

// maxPairs is how many pairs of values the operators of one expression may combine, which takes about a second.
const maxPairs = 150_000_000

// term is the odds of a part of an expression. No two parts share a die, so they are independent.
type term struct {
	dice.Odds
	// least and most are the ends that it would have if no explosion were cut short; rules.MaxValue stands for none.
	least, most int
	test        bool
}

func fixed(value int) term {
	return term{Odds: dice.Odds{{Value: value, Chance: 1}}, least: value, most: value}
}

// reader works out one expression.
type reader struct {
	stopped func() error
	text    string
	pairs   int
	notes   []string
}

func (r *reader) read() (term, error) {
	tree, err := syntax.Parse(r.text)
	switch sign := strings.TrimSpace(r.text); {
	case sign != "" && strings.Trim(sign, "+-*/<>=") == "":
		return term{}, fmt.Errorf("%q is not an expression; put quotes round one that has spaces, as in '2d6 + 3'", r.text)
	case err != nil:
		return term{}, r.fault(err.Offset, err)
	}
	return r.term(tree)
}

func (r *reader) fault(offset int, err error) error {
	const longest = 60
	if len(r.text) > longest {
		return fmt.Errorf("%.*q..., column %d: %w", longest, r.text, offset+1, err)
	}
	return fmt.Errorf("%q, column %d: %w", r.text, offset+1, err)
}

func (r *reader) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.notes, note) {
		r.notes = append(r.notes, note)
	}
}

func (r *reader) term(tree *syntax.Tree) (t term, err error) {
	args := make([]term, len(tree.Args))
	for i, arg := range tree.Args {
		if args[i], err = r.term(arg); err != nil {
			return t, err
		}
	}
	if err := r.stopped(); err != nil {
		return t, err
	}
	switch tree.Kind {
	case syntax.Number:
		t, err = number(tree.Text)
	case syntax.Dice:
		t, err = r.pool(tree.Text)
	case syntax.Name:
		err = unknownName(tree.Text)
	case syntax.Call:
		t, err = r.call(tree.Text, args)
	}
	if errors.Is(err, dice.ErrTooMany) {
		err = fmt.Errorf("%w; use fewer or smaller dice", err)
	}
	if err != nil {
		return t, r.fault(tree.Offset, err)
	}
	return t, nil
}

func number(text string) (term, error) {
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	switch {
	case strings.Contains(text, "."):
		return term{}, fmt.Errorf("%s is not a whole number; multiply and divide instead, as in d6 * 3 / 2", text)
	case err != nil || n > source.MaxNumber:
		return term{}, fmt.Errorf("a number can be %d at most", source.MaxNumber)
	}
	return fixed(n), nil
}

func unknownName(name string) error {
	hint := "write dice as in 2d6+1, 4d6kh3 or d6!"
	if key := source.Key(name); strings.HasPrefix(key, "adv") || strings.HasPrefix(key, "dis") {
		hint = "advantage is 2d20kh1, and disadvantage is 2d20kl1"
	}
	return fmt.Errorf("%q is neither dice nor a number; %s", name, hint)
}

func (r *reader) pool(text string) (term, error) {
	pool, err := dice.Parse(text)
	if err != nil {
		return term{}, err
	}
	odds, err := pool.Odds()
	if err != nil {
		return term{}, err
	}
	t := term{Odds: odds, least: odds[0].Value, most: odds[len(odds)-1].Value}
	if pool.Endless() {
		t.most = rules.MaxValue
	}
	if pool.Counts() && pool.Count > 1 {
		r.note("%s counts the dice that pass. To test their total, put spaces round the sign, as in '2d6 >= 7'.", text)
	}
	return t, nil
}

func (r *reader) call(name string, args []term) (t term, err error) {
	switch {
	case name == "negate":
		return r.combine("-", fixed(0), args[0])
	case name == "not":
		return r.combine("==", args[0], fixed(0))
	case rules.Operator(name) == nil:
		return t, fmt.Errorf("unknown function %q: there are min and max", name)
	case len(args) < 2:
		return t, fmt.Errorf("%s takes two or more numbers; for the highest or lowest die of a pool, write as in 2d20kh1 or 2d20kl1", name)
	case name == "/" && slices.ContainsFunc(args[1].Odds, func(o dice.Outcome) bool { return o.Value == 0 }):
		if len(args[1].Odds) == 1 {
			return t, errors.New("this divides by 0")
		}
		r.note("Dividing by a roll of 0 gives 0.")
	case name == "/":
		r.note("Division rounds down.")
	}
	t = args[0]
	for i := 1; i < len(args) && err == nil; i++ {
		t, err = r.combine(name, t, args[i])
	}
	return t, err
}

// combine applies an operator to every pair of values.
func (r *reader) combine(name string, a, b term) (term, error) {
	apply, pairs := rules.Operator(name), len(a.Odds)*len(b.Odds)
	if r.pairs -= pairs; r.pairs < 0 {
		return term{}, dice.ErrTooMany
	}
	least, most := rules.MaxValue, -rules.MaxValue
	for _, x := range a.Odds {
		for _, y := range b.Odds {
			value := apply(x.Value, y.Value)
			least, most = min(least, value), max(most, value)
		}
	}
	t := term{least: least, most: most, test: strings.ContainsAny(name, "<=>") || name == "and" || name == "or"}
	switch {
	case max(-least, most) >= rules.MaxValue:
		return t, fmt.Errorf("this can reach %d, and results must stay below that", rules.MaxValue)
	case most-least < min(pairs, dice.MaxTotals):
		chances := make([]float64, most-least+1)
		eachPair(apply, a, b, func(value int, chance float64) { chances[value-least] += chance })
		t.Odds = dice.OddsFrom(least, chances)
	case pairs <= dice.MaxTotals:
		const perSparsePair = 50
		chances := map[int]float64{}
		eachPair(apply, a, b, func(value int, chance float64) { chances[value] += chance })
		t.Odds, r.pairs = dice.OddsOf(chances), r.pairs-perSparsePair*pairs
	default:
		return t, dice.ErrTooMany
	}
	for i := range t.Odds {
		t.Odds[i].Chance = max(t.Odds[i].Chance, dice.Faint)
	}
	// Where a part has no end, the whole has its extremes at the parts' extremes.
	for _, x := range []int{a.least, a.most} {
		for _, y := range []int{b.least, b.most} {
			t.least, t.most = min(t.least, apply(x, y)), max(t.most, apply(x, y))
		}
	}
	return t, nil
}

func eachPair(apply func(a, b int) int, a, b term, count func(value int, chance float64)) {
	for _, x := range a.Odds {
		for _, y := range b.Odds {
			count(apply(x.Value, y.Value), x.Chance*y.Chance)
		}
	}
}
