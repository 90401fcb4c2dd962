// Package syntax parses amounts and conditions, such as `2d6 + bonus` and `self.wounds >= 2 and not target.prone`.
// It knows their grammar, and nothing of what the names in them mean.
package syntax

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/steelyard-sim/steelyard/rules/dice"
)

// MaxLength bounds an expression in characters, and with that its nesting.
const MaxLength = 1000

// Kind is what a Tree is.
type Kind uint8

// A Tree is a leaf (Number, Dice, Name), or an operator or function (Call) with its arguments.
const (
	Number Kind = iota
	Dice
	Name
	Call
)

// Tree is a parsed expression.
type Tree struct {
	Kind Kind
	// Text is the leaf as typed, or the operator or function in lower case. A minus sign alone is "negate".
	Text string
	Args []*Tree
	// Offset is the number of characters before it.
	Offset int
}

// Error is a fault some characters into an expression.
type Error struct {
	Offset  int
	Message string
}

func (e *Error) Error() string { return e.Message }

var typographic = strings.NewReplacer("−", "-", "–", "-", "×", "*", "÷", "/", "\n", " ", "\u00a0", " ")

// comparisons are the other spellings of some. They are mapped after parsing, so that offsets stay true.
var comparisons = map[string]string{"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}

var span = regexp.MustCompile(`^\d+-\d+$`)

// remembered holds the trees of the first maxRemembered expressions, as a study compiles the same ones thousands of times.
var remembered = struct {
	sync.Mutex
	trees map[string]*Tree
}{trees: map[string]*Tree{}}

const maxRemembered = 4096

// Parse reads an expression. Trees are shared, so nothing may change one.
func Parse(text string) (*Tree, *Error) {
	remembered.Lock()
	tree := remembered.trees[text]
	remembered.Unlock()
	if tree != nil {
		return tree, nil
	}
	tree, fault := parse(text)
	remembered.Lock()
	defer remembered.Unlock()
	if fault == nil && len(remembered.trees) < maxRemembered {
		remembered.trees[strings.Clone(text)] = tree
	}
	return tree, fault
}

func parse(text string) (*Tree, *Error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, &Error{0, fmt.Sprintf("an expression can be %d characters long at most", MaxLength)}
	}
	text = typographic.Replace(text)
	if span.MatchString(text) {
		return nil, &Error{0, fmt.Sprintf("%s is ambiguous: for a range write dice, such as d6, and to subtract put spaces round the minus", text)}
	}
	if leaf := quickLeaf(text); leaf != nil {
		return leaf, nil
	}
	parsed, err := parser().ParseString("", text)
	if err == nil {
		return parsed.tree(), nil
	}
	fault := &Error{}
	if placed, ok := errors.AsType[participle.Error](err); ok {
		fault.Offset = max(placed.Position().Column-1, 0)
	}
	rest := strings.TrimSpace(string([]rune(text)[min(fault.Offset, utf8.RuneCountInString(text)):]))
	switch {
	case strings.HasPrefix(rest, "&"), strings.HasPrefix(rest, "|"), strings.HasPrefix(rest, "!"):
		fault.Message = "write `and`, `or` and `not` in words"
	case strings.HasPrefix(rest, "%"):
		fault.Message = "there are no percentages here; for half, write as in self.health * 2 <= self.max_health"
	case strings.IndexAny(rest, "<>≤≥") == 0:
		fault.Message = "compare two things at a time, with <, <=, >, >=, == or !=, and join comparisons with `and`"
	case strings.TrimSpace(text) == "":
		fault.Message = "this is empty"
	case rest == "":
		fault.Message = fmt.Sprintf("%q stops short: something is missing at its end", text)
	default:
		fault.Message = fmt.Sprintf("cannot read %q from %q on", text, rest)
	}
	return nil, fault
}

// quickLeaf spares the parser the commonest expression, a bare number.
func quickLeaf(text string) *Tree {
	if digits := strings.TrimPrefix(text, "+"); digits != "" && strings.Trim(digits, "0123456789") == "" {
		return &Tree{Kind: Number, Text: digits}
	}
	return nil
}

const word = `[\pL_][\pL\pM\pN_]*(?:-[\pL\pN_][\pL\pM\pN_]*)*`

// Prepare builds the parser in the background, which the first Parse would otherwise wait for.
func Prepare() { go parser() }

var parser = sync.OnceValue(func() *participle.Parser[either] {
	return participle.MustBuild[either](participle.CaseInsensitive("Name"), participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
		{Name: "space", Pattern: `\s+`},
		{Name: "Dice", Pattern: dice.Pattern},
		{Name: "Number", Pattern: `\d(?:_?\d)*(?:\.\d+)?`},
		{Name: "Name", Pattern: word + `(?:\.` + word + `)*`},
		{Name: "Sign", Pattern: `[<>=!]=|[-+*/()<>=,≤≥≠]`},
	})))
})

// The grammar, from the loosest binding to the tightest.
type (
	either struct {
		Terms []*both `parser:"@@ ('or' @@)*"`
	}
	both struct {
		Terms []*negation `parser:"@@ ('and' @@)*"`
	}
	negation struct {
		Pos        lexer.Position
		Not        *negation `parser:"'not' @@"`
		Left       *sum      `parser:"| @@"`
		Comparison string    `parser:"(@('<='|'>='|'=='|'!='|'<'|'>'|'='|'≤'|'≥'|'≠')"`
		Right      *sum      `parser:"@@)?"`
	}
	sum struct {
		First *product `parser:"@@"`
		Rest  []struct {
			Sign string   `parser:"@('+'|'-')"`
			Term *product `parser:"@@"`
		} `parser:"@@*"`
	}
	product struct {
		First *factor `parser:"@@"`
		Rest  []struct {
			Sign string  `parser:"@('*'|'/')"`
			Term *factor `parser:"@@"`
		} `parser:"@@*"`
	}
	factor struct {
		Pos    lexer.Position
		Plus   *factor   `parser:"'+' @@"`
		Minus  *factor   `parser:"| '-' @@"`
		Group  *either   `parser:"| '(' @@ ')'"`
		Dice   string    `parser:"| @Dice"`
		Number string    `parser:"| @Number"`
		Name   string    `parser:"| (?! 'and'|'or'|'not') @Name"`
		Args   []*either `parser:"('(' @@ (',' @@)* ')')?"`
	}
)

func call(operator string, args ...*Tree) *Tree {
	return &Tree{Kind: Call, Text: operator, Args: args, Offset: args[0].Offset}
}

func join[T interface{ tree() *Tree }](operator string, terms []T) *Tree {
	tree := terms[0].tree()
	for _, term := range terms[1:] {
		tree = call(operator, tree, term.tree())
	}
	return tree
}

func (e *either) tree() *Tree { return join("or", e.Terms) }
func (b *both) tree() *Tree   { return join("and", b.Terms) }

func (n *negation) tree() *Tree {
	switch {
	case n.Not != nil:
		return call("not", n.Not.tree())
	case n.Right != nil:
		return call(cmp.Or(comparisons[n.Comparison], n.Comparison), n.Left.tree(), n.Right.tree())
	}
	return n.Left.tree()
}

func (s *sum) tree() *Tree {
	tree := s.First.tree()
	for _, next := range s.Rest {
		tree = call(next.Sign, tree, next.Term.tree())
	}
	return tree
}

func (p *product) tree() *Tree {
	tree := p.First.tree()
	for _, next := range p.Rest {
		tree = call(next.Sign, tree, next.Term.tree())
	}
	return tree
}

func (f *factor) tree() *Tree {
	tree := &Tree{Kind: Name, Text: f.Name, Offset: f.Pos.Column - 1}
	switch {
	case f.Plus != nil:
		return f.Plus.tree()
	case f.Minus != nil:
		return call("negate", f.Minus.tree())
	case f.Group != nil:
		return f.Group.tree()
	case f.Dice != "":
		tree.Kind, tree.Text = Dice, f.Dice
	case f.Number != "":
		tree.Kind, tree.Text = Number, f.Number
	case f.Args != nil:
		tree.Kind, tree.Text = Call, strings.ToLower(f.Name)
		for _, arg := range f.Args {
			tree.Args = append(tree.Args, arg.tree())
		}
	}
	return tree
}
