package d20

import (
	"fmt"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// dieRules are the house rules for the die and its faces.
type dieRules struct {
	Die string `key:"die"`
	// BaseDR is the face that equals an ordinary DR with no skill.
	BaseDR int `key:"base_dr,base_dc" range:"-100,200"`
	rules.Extremes
}

const sides = 20

var bookDie = equivalent(rules.ReadCheckDie(nil, fmt.Sprint("d", sides), nil))

// equivalent gives some dice the settings whose odds are nearest to the book's.
func equivalent(d *rules.CheckDie) dieRules {
	return dieRules{Die: d.Text, BaseDR: d.Threshold(float64(sides-basicDR)/sides) - 1, Extremes: d.Extremes(sides)}
}

// die is what skill rolls are made on, and how its faces are read.
type die struct {
	*rules.CheckDie
	// offset is added to every roll against a DR. That moves all DRs at once, and keeps each total on the book's scale.
	offset int
	// faces leave need to be set.
	faces
}

// settle checks the settings against the dice.
func (r *dieRules) settle(rolled *rules.CheckDie, text *source.Node, problems *source.Problems) die {
	r.Die = rolled.Text
	d := die{CheckDie: rolled, offset: basicDR - r.BaseDR}
	d.safe, d.critical = r.Bounds(rolled, text, problems)
	return d
}

func (s *system) offsetTerm() rules.Term {
	return rules.Term{Name: fmt.Sprint("for a base DR of ", s.BaseDR), Value: s.die.offset}
}
