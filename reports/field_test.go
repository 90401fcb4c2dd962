package reports

import (
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
)

func TestDrawingTheField(t *testing.T) {
	at := func(x, y int32) rules.Square { return rules.Square{X: x, Y: y} }
	painter := fieldPainter{marks: map[identity]string{}, ground: map[string]string{}}
	for _, step := range []struct {
		field rules.Field
		want  string
	}{
		{rules.Field{
			Fighters: []rules.Marker{{Name: "hawk", Side: "red", Square: at(0, -1), Aloft: true}, {Name: "orc", Side: "blue", Square: at(3, 0)}},
			Zones:    []rules.Patch{{Status: "cover", Area: rules.Area{From: at(1, -1), To: at(2, 0)}}}}, `
feet |   0   5  10  15
  -5 | ^A1   #   #   .
   0 |   .   #   #  B1
A1 hawk, B1 orc, # cover
A small letter is out of the fight, and ^ is in the air.`},
		// A newcomer stands over one who is out, and a long stretch is cut short.
		{rules.Field{Fighters: []rules.Marker{{Name: "hawk", Side: "red", Square: at(0, 0), Out: true}, {Name: "wolf", Side: "red", Square: at(2000, 0)},
			{Name: "orc", Side: "blue", Square: at(2000, 0), Out: true}}}, `
feet |     0   ... 10000
   0 |    a1     .    A2
A2 wolf`},
	} {
		if got := "\n" + strings.Join(painter.draw(&step.field), "\n"); got != step.want {
			t.Errorf("got%s\nwant%s", got, step.want)
		}
	}
}
