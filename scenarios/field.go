package scenarios

import (
	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// spots are places on the field: [x, y] in feet, or a list of those. The first side's rank is at x = 0.
type spots struct {
	squares []rules.Square
	at      source.Place
}

// Read implements source.Reader.
func (s *spots) Read(n *source.Node, problems *source.Problems) {
	pairs := n.Items
	if s.at = n.At; len(pairs) == 0 || pairs[0].Kind != source.List {
		pairs = []*source.Node{n}
	}
	for _, pair := range pairs {
		var feet []source.Word
		if source.Decode(pair, &feet, problems); len(feet) != 2 {
			problems.Add(pair.At, "write a place as [x, y], in feet")
			return
		}
		s.squares = append(s.squares, rules.Square{X: squares(feet[0], -MaxDistance, problems), Y: squares(feet[1], -MaxDistance, problems)})
	}
}

// squares reads a length in feet that is a whole number of squares.
func squares(feet source.Word, least int, problems *source.Problems) int32 {
	feet.Text = unitOfFeet.ReplaceAllString(feet.Text, "")
	length := problems.Number(feet, least, MaxDistance)
	if length%rules.FeetPerSquare != 0 {
		problems.Add(feet.At, "the field is in %d-foot squares, so the distance must be a multiple of %[1]d", rules.FeetPerSquare)
	}
	return int32(length / rules.FeetPerSquare)
}

func (s *spots) check(c *rules.Compiler, most int) {
	switch {
	case len(s.squares) > 0 && !c.Terms().Field:
		c.Problems.Add(s.at, "this system has no positions")
	case len(s.squares) > max(most, 1):
		c.Problems.Add(s.at, "this lists %d places, but there is use for only %d", len(s.squares), most)
	}
}

// terrain is a rectangle of the field, by two opposite corners, in which everybody has a status.
type terrain struct {
	Status source.Word `key:"status"`
	From   spots       `key:"from"`
	To     spots       `key:"to"`
}

const maxTerrain = 64

func (l *loader) terrain(c *rules.Compiler, site site) (all []rules.Terrain) {
	for i, t := range site.terrain {
		t.From.check(c, 1)
		t.To.check(c, 1)
		switch at := site.text.Get("terrain").Entries()[i].At; {
		case !t.Status.Given() || t.From.squares == nil:
			l.problems.Add(at, "write terrain as in {status: cover, from: [0, -10], to: [10, 10]}")
		case i == maxTerrain:
			l.problems.Add(at, "a field can have %d pieces of terrain at most", maxTerrain)
		default:
			a, b := t.From.squares[0], append(t.To.squares, t.From.squares[0])[0]
			area := rules.Area{From: rules.Square{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, To: rules.Square{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
			all = append(all, rules.Terrain{Area: area, Status: c.Status(t.Status)})
		}
	}
	return all
}
