package d10

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// dieRules are the house rules for the die and its faces.
type dieRules struct {
	Die string `key:"die"`
	// BaseDC is the face that meets an ordinary DC with no bonus.
	BaseDC int         `key:"base_dc" range:"-100,200"`
	BoonOn rules.Faces `key:"boon_on"`
	BaneOn rules.Faces `key:"bane_on"`
	rules.Extremes
}

const sides, boonOn, baneOn = 10, 7, 4

var bookDie = equivalent(rules.ReadCheckDie(nil, fmt.Sprint("d", sides), nil))

// equivalent gives some dice the settings whose odds are nearest to the book's.
func equivalent(d *rules.CheckDie) dieRules {
	return dieRules{Die: d.Text, BaseDC: d.Threshold(float64(sides-baseDC+1) / sides),
		BoonOn: d.Standing(boonOn, sides), BaneOn: d.Standing(baneOn, sides), Extremes: d.Extremes(sides)}
}

// die is what checks are rolled on, and how its faces are read.
type die struct {
	*rules.CheckDie
	// offset is added to every roll. That moves all DCs at once, and keeps each total on the book's scale.
	offset int
	// safe is the least face that is no fumble, and critical the least that is a critical.
	safe, critical int
	// tokens are what each face earns.
	tokens [rules.MaxFace + 1]rules.Tokens
}

// settle checks the settings against the dice.
func (r *dieRules) settle(rolled *rules.CheckDie, text *source.Node, problems *source.Problems) die {
	r.Die = rolled.Text
	d := die{CheckDie: rolled, offset: baseDC - r.BaseDC}
	d.safe, d.critical = r.Bounds(rolled, text, problems)
	d.Shows(text, "boon_on", r.BoonOn, problems)
	d.Shows(text, "bane_on", r.BaneOn, problems)
	for face := d.Least; face <= d.Most; face++ {
		d.tokens[face] = rules.Boon*rules.Tokens(rules.Count(r.BoonOn.Has(face))) | rules.Bane*rules.Tokens(rules.Count(r.BaneOn.Has(face)))
	}
	return d
}

func (s *system) offsetTerm() rules.Term {
	return rules.Term{Name: fmt.Sprint("for a base DC of ", s.BaseDC), Value: s.die.offset}
}
