package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/rules/source"
	"github.com/steelyard-sim/steelyard/rules/syntax"
)

// Expr is a compiled amount or condition. A nil condition always holds.
type Expr struct {
	// eval is nil for a constant, which is value.
	eval  func(c *cause) int
	value int
	// pool is set if the whole is that pool plus value: most damage is.
	pool  *dice.Pool
	text  string
	needs needs
	// rollTags, if any, are tags of which the roll in hand needs one for it to hold.
	rollTags uint64
	// truth marks a comparison or the like; round marks the bare name of the round.
	truth, rolls, round bool
	// keyed marks one that reads only dice, the attack in hand, and the two creatures' stat blocks, or else calls ReadBeyondKey.
	keyed bool
}

// needs are the things in a cause that an expression reads.
type needs uint8

const (
	needsOther needs = 1 << iota
	needsStacks
)

// maxValue bounds the result of every operation, so that none overflows.
const maxValue = 1_000_000_000

func constant(value int) *Expr { return &Expr{value: value} }

func (x *Expr) fixed() bool   { return x.eval == nil }
func (x *Expr) isKeyed() bool { return x == nil || x.keyed || x.fixed() }
func (x *Expr) unsure() bool  { return x != nil && x.rolls }

// Never reports whether a condition is false whatever happens.
func (x *Expr) Never() bool { return x != nil && x.fixed() && x.value == 0 }

// String gives the expression as it was written.
func (x *Expr) String() string { return x.text }

func (x *Expr) of(c *cause) int {
	if x.eval == nil {
		return x.value
	}
	return x.eval(c)
}

func (c *cause) has(needs needs) bool { return needs&needsOther == 0 || c.other != nil }

// holds is false for a condition on another party when there is none.
func (x *Expr) holds(c *cause) bool { return x == nil || x.reckon(c, c.why) != 0 }

// reckon works the expression out, and logs any dice that it rolls. One on another party is 0 when there is none.
func (x *Expr) reckon(c *cause, why string) int {
	log := c.e.Log
	if !c.has(x.needs) {
		return 0
	}
	if log == nil || !x.rolls {
		return x.of(c)
	}
	first := len(log.faces)
	total := x.eval(c)
	roll := Roll{Dice: x.text, Total: total}
	switch {
	case x.truth:
		roll.Outcome = [...]string{"no", "yes"}[total]
	case c.e.Twice:
		roll.Outcome = "the dice are rolled twice"
	}
	log.rollFrom(first, c.self, why, roll)
	return total
}

func (e *Encounter) ask(f, other *Fighter) *cause {
	c := &e.asker
	c.e, c.self, c.other, c.owner, c.tags = e, f, other, f, 0
	return c
}

// Holds tests a condition for a fighter and its target, which may be nil.
func (e *Encounter) Holds(condition *Expr, f, target *Fighter) bool {
	if condition == nil {
		return true
	}
	e.trace.stirred = e.trace.stirred || !condition.isKeyed()
	return condition.holds(e.ask(f, target))
}

// Amount rolls an amount of a fighter's, such as its weapon's damage.
func (e *Encounter) Amount(x *Expr, purpose Purpose, f *Fighter, why string) int {
	if x.pool != nil && !e.Twice && e.Log == nil {
		return e.Dice.Roll(e.next(purpose), x.pool) + x.value
	}
	c := e.ask(f, e.opponent(f))
	c.purpose, e.trace.stirred = purpose, e.trace.stirred || !x.isKeyed()
	return x.reckon(c, why)
}

// amount compiles an expression that gives a number.
func (s *scope) amount(word source.Word) *Expr {
	x := s.expression(word, false)
	if x.truth {
		s.Problems.Add(word.At, "%q is true or false, but a number belongs here; to count dice, leave out the spaces, as in 6d10>=8", word.Text)
	}
	return x
}

// number compiles an amount that must be known before play.
func (s *scope) number(word source.Word, low, high int) int {
	faults := s.Problems.Count()
	x := s.amount(word)
	if s.Problems.Count() == faults && (!x.fixed() || x.value < low || x.value > high) {
		s.Problems.Add(word.At, "expected a fixed number from %d to %d, but found %q", low, high, word.Text)
	}
	return min(max(x.value, low), high)
}

// condition compiles an `if`. It returns nil for one that is absent or always holds.
func (s *scope) condition(word source.Word) *Expr {
	if !word.Given() {
		return nil
	}
	x := s.expression(word, true)
	if x.rolls && !x.truth {
		s.Problems.Add(word.At, "a roll is not a condition: compare it, with spaces, as in 2d6 >= 7")
	}
	if x.fixed() && x.value != 0 {
		return nil
	}
	return x
}

func (s *scope) expression(word source.Word, test bool) *Expr {
	tree, err := syntax.Parse(word.Text)
	if err != nil {
		s.Problems.Add(word.At.Shift(err.Offset), "%s", err.Message)
		return constant(0)
	}
	x := *s.compile(tree, word.At, test)
	if x.text == "" || tree.Kind != syntax.Name {
		x.text = word.Text
	}
	return &x
}

// compile turns a tree into closures, folding what is constant. Under test, the result is read as true or false.
func (s *scope) compile(tree *syntax.Tree, at source.Place, test bool) *Expr {
	word := source.Word{Text: tree.Text, At: at.Shift(tree.Offset)}
	switch tree.Kind {
	case syntax.Number:
		return constant(s.Problems.Number(word, 0, source.MaxNumber))
	case syntax.Dice:
		return s.dice(word, test)
	case syntax.Name:
		return s.name(word)
	}
	horizon := s.fight.horizon
	logical := slices.Contains([]string{"and", "or", "not"}, tree.Text)
	args := make([]*Expr, len(tree.Args))
	for i, arg := range tree.Args {
		args[i] = s.compile(arg, at, logical)
	}
	switch operator := tree.Text; {
	case operator == "negate":
		return operate("-", constant(0), args[0])
	case operator == "not":
		return operate("==", args[0], constant(0))
	case operator == "/" && args[1].Never():
		s.Problems.Add(word.At, "this divides by 0")
	case operators[operator] == nil:
		return s.lookUpTable(word, args)
	case len(args) < 2:
		s.Problems.Add(word.At, "%s takes two or more numbers", operator)
	}
	x := args[0]
	for _, next := range args[1:] {
		x = operate(tree.Text, x, next)
	}
	if x.fixed() {
		s.fight.horizon = horizon
	}
	// Comparing the round with a constant tells rounds apart only up to that constant.
	if x.truth && !logical && len(args) == 2 && (args[0].round && args[1].fixed() || args[1].round && args[0].fixed()) {
		s.fight.horizon = max(horizon, args[0].value+args[1].value+1)
	}
	return x
}

// lookUpTable compiles name(amount), for one of the game's tables.
func (s *scope) lookUpTable(name source.Word, args []*Expr) *Expr {
	table, known := lookUp(s.terms.Tables, name)
	switch {
	case !known:
		s.Problems.Unknown("function", name, append(names(s.terms.Tables), "min", "max"))
	case len(args) != 1:
		s.Problems.Add(name.At, "%s takes one number", name.Text)
	case args[0].fixed():
		return constant(bound(table(args[0].value)))
	default:
		x := args[0]
		return &Expr{needs: x.needs, rolls: x.rolls, keyed: x.keyed, eval: func(c *cause) int { return bound(table(x.eval(c))) }}
	}
	return constant(0)
}

func (s *scope) dice(word source.Word, test bool) *Expr {
	pool, known := s.pools[word.Text]
	if !known {
		var err error
		if pool, err = dice.Parse(word.Text); err != nil {
			s.Problems.Add(word.At, "%v", err)
			return constant(0)
		}
		s.pools[word.Text] = pool
	}
	if s.allowed&seesDice == 0 {
		s.Problems.Add(word.At, "dice cannot be rolled here, as this is looked at again and again; roll them in a rule that runs once")
	}
	x := &Expr{pool: pool, rolls: true, keyed: true, eval: func(c *cause) int {
		total := c.e.Dice.Roll(c.e.next(c.purpose), pool)
		if c.e.Twice {
			total += c.e.Dice.Roll(c.e.next(c.purpose), pool)
		}
		return total
	}}
	// On one die, counting successes and comparing come to the same.
	x.truth = test && pool.Counts() && pool.Count == 1 && !strings.Contains(word.Text, "!")
	return x
}

var operators = map[string]func(a, b int) int{
	"+": func(a, b int) int { return bound(a + b) },
	"-": func(a, b int) int { return bound(a - b) },
	"*": func(a, b int) int { return bound(a * b) },
	"/": func(a, b int) int {
		if b == 0 {
			return 0
		}
		return a/b - Count(a%b != 0 && a < 0 != (b < 0))
	},
	"min": func(a, b int) int { return min(a, b) },
	"max": func(a, b int) int { return max(a, b) },
	"<":   func(a, b int) int { return Count(a < b) },
	"<=":  func(a, b int) int { return Count(a <= b) },
	">":   func(a, b int) int { return Count(a > b) },
	">=":  func(a, b int) int { return Count(a >= b) },
	"==":  func(a, b int) int { return Count(a == b) },
	"!=":  func(a, b int) int { return Count(a != b) },
	"and": func(a, b int) int { return Count(a != 0 && b != 0) },
	"or":  func(a, b int) int { return Count(a != 0 || b != 0) },
}

func bound(n int) int { return min(max(n, -maxValue), maxValue) }

func operate(operator string, a, b *Expr) *Expr {
	// What is read only if the key does not settle the matter keeps only those attacks out of the tables.
	if (operator == "and" || operator == "or") && a.keyed && !b.isKeyed() {
		read := b.eval
		b = &Expr{needs: b.needs, rolls: b.rolls, keyed: true, eval: func(c *cause) int {
			c.e.ReadBeyondKey()
			return read(c)
		}}
	}
	apply := operators[operator]
	x := &Expr{needs: a.needs | b.needs, rolls: a.rolls || b.rolls, keyed: a.isKeyed() && b.isKeyed(),
		truth: strings.ContainsAny(operator, "<=>") || operator == "and" || operator == "or"}
	settles := func(side *Expr) bool {
		return side.fixed() && (operator == "and" && side.value == 0 || operator == "or" && side.value != 0)
	}
	switch {
	case a.fixed() && b.fixed():
		x.value = apply(a.value, b.value)
	case settles(a) || settles(b):
		return &Expr{value: Count(operator == "or"), truth: true}
	case operator == "and":
		x.rollTags = cmp.Or(a.rollTags, b.rollTags) * uint64(Count(!x.rolls))
		x.eval = func(c *cause) int { return Count(a.of(c) != 0 && b.of(c) != 0) }
	case operator == "or":
		x.eval = func(c *cause) int { return Count(a.of(c) != 0 || b.of(c) != 0) }
	case b.fixed():
		x.eval = against(operator, a.eval, b.value)
	default:
		x.eval = func(c *cause) int { return apply(a.of(c), b.of(c)) }
	}
	switch {
	case a.pool != nil && b.fixed() && (operator == "+" || operator == "-"):
		x.pool, x.value = a.pool, apply(a.value, b.value)
	case b.pool != nil && a.fixed() && operator == "+":
		x.pool, x.value = b.pool, apply(a.value, b.value)
	}
	return x
}

// against is an operation with a constant. Most are comparisons, whose three cases can be worked out beforehand.
func against(operator string, read func(c *cause) int, value int) func(c *cause) int {
	apply := operators[operator]
	if !strings.ContainsAny(operator, "<=>") {
		return func(c *cause) int { return apply(read(c), value) }
	}
	verdicts := [3]int{apply(value-1, value), apply(value, value), apply(value+1, value)}
	return func(c *cause) int { return verdicts[cmp.Compare(read(c), value)+1] }
}
