package rules

import (
	"fmt"
	"math"
	"strconv"

	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// MaxFace is the most that the dice of a check may come to.
const MaxFace = 100

// CheckDie is what a game rolls its checks on: its book's die, or whatever dice the house rule `die` puts in its place.
// A face is what they come to.
type CheckDie struct {
	Text        string
	Least, Most int
	// pool is nil for one plain die.
	pool *dice.Pool
	// reaching has, for each face, the number of equally likely outcomes that give it or more.
	reaching [MaxFace + 2]int
}

// ReadCheckDie reads the house rule `die`. Without it, or after a fault, the die is the usual one.
func ReadCheckDie(houseRules *source.Node, usual string, problems *source.Problems) *CheckDie {
	pool, _ := dice.Parse(usual)
	if text := houseRules.Get("die"); text != nil && text.Kind == source.Scalar {
		if swapped, err := dice.Parse(text.Text); err != nil {
			problems.Add(text.At, "%v", err)
		} else if least, most, known := swapped.Range(); !known {
			problems.Add(text.At, "%s can fall in too many ways for a check; use dice that do not explode, and no more than 5d6 or 3d20", text.Text)
		} else if least < 1 || most > MaxFace || least == most {
			problems.Add(text.At, "%s gives %d to %d, but the dice of a check need two or more results, from 1 to %d", text.Text, least, most, MaxFace)
		} else {
			pool = swapped
		}
	}
	d := &CheckDie{Text: pool.Text, pool: pool}
	d.Least, d.Most, _ = pool.Range()
	draw := dice.Draw{Pool: pool}
	for outcome := range draw.Outcomes() {
		d.reaching[draw.Total(outcome)]++
	}
	for face := d.Most; face > 0; face-- {
		d.reaching[face-1] += d.reaching[face]
	}
	if plain := fmt.Sprint("d", pool.Sides); d.Text == plain || d.Text == "1"+plain {
		d.Text, d.pool = plain, nil
	}
	return d
}

// Face rolls the dice of a check.
func (e *Encounter) Face(purpose Purpose, d *CheckDie) int {
	at := e.next(purpose)
	switch {
	case d.pool != nil:
		return e.Dice.Roll(at, d.pool)
	case e.Dice.Guided():
		return e.Dice.Die(at, d.Most)
	}
	return e.Dice.Sample(at, d.Most)
}

// BestOfTwo names the better of two rolls.
func (d *CheckDie) BestOfTwo() string {
	if d.pool == nil {
		return "2" + d.Text + "kh1"
	}
	return "the better of two " + d.Text
}

// AtLeast is the chance of a face or more.
func (d *CheckDie) AtLeast(face int) float64 {
	return float64(d.reaching[min(max(face, 0), MaxFace+1)]) / float64(d.reaching[0])
}

// tie is the least difference between two chances that is not rounding.
const tie = 1e-9

// Threshold is the face that is reached most nearly with some chance, though neither always nor never.
// Of two that are as near, it is the lower.
func (d *CheckDie) Threshold(chance float64) int {
	best := d.Least + 1
	for face := best; face <= d.Most; face++ {
		if math.Abs(d.AtLeast(face)-chance) < math.Abs(d.AtLeast(best)-chance)-tie {
			best = face
		}
	}
	return best
}

// Standing finds the faces that best stand for one face of a plain die: of the runs that lie about as high among the
// results, the one whose chance is nearest. Of two that are as near, it is the one nearer in place, and then the lower.
func (d *CheckDie) Standing(face, sides int) (best Faces) {
	width := 1 / float64(sides)
	middle, leastOff, leastAway := (float64(face)-0.5)*width, math.Inf(1), 0.0
	for low := d.Least; low <= d.Most; low++ {
		for high := low; high <= d.Most; high++ {
			from, to := 1-d.AtLeast(low), 1-d.AtLeast(high+1)
			if from == to || to < middle-width+tie || from > middle+width-tie {
				continue
			}
			off, away := math.Abs(to-from-width), math.Abs((from+to)/2-middle)
			if off < leastOff-tie || off < leastOff+tie && away < leastAway-tie {
				best, leastOff, leastAway = Faces{low, high}, off, away
			}
		}
	}
	return best
}

// Shows records a fault if a house rule names a face that the dice cannot show. 0 stands for none.
func (d *CheckDie) Shows(houseRules *source.Node, key string, faces Faces, problems *source.Problems) bool {
	shown := faces == Faces{} || d.Least <= faces.Low && faces.High <= d.Most
	if !shown {
		problems.Add(houseRules.Get(key).At, "%s is out of range: %s gives %d to %d, and 0 means none", faces, d.Text, d.Least, d.Most)
	}
	return shown
}

// Extremes are the house rules for the best and the worst faces.
type Extremes struct {
	// CriticalOn is the least face that is a critical, and FumbleOn the most that is a fumble.
	CriticalOn int `key:"critical_on"`
	FumbleOn   int `key:"fumble_on"`
}

// Extremes finds those that are nearest in odds to the top and the bottom face of a plain die.
func (d *CheckDie) Extremes(sides int) Extremes {
	return Extremes{CriticalOn: d.Threshold(1 / float64(sides)), FumbleOn: d.Threshold(1-1/float64(sides)) - 1}
}

// Bounds checks the house rules, and returns the least face that is no fumble and the least that is a critical.
func (x Extremes) Bounds(d *CheckDie, houseRules *source.Node, problems *source.Problems) (safe, critical int) {
	safe, critical = max(x.FumbleOn+1, d.Least), d.Most+1
	if x.CriticalOn != 0 {
		critical = x.CriticalOn
	}
	top, bottom := d.Shows(houseRules, "critical_on", Faces{x.CriticalOn, x.CriticalOn}, problems), d.Shows(houseRules, "fumble_on", Faces{x.FumbleOn, x.FumbleOn}, problems)
	if top && bottom && safe > min(critical, d.Most) {
		blamed := houseRules.Get("fumble_on")
		if blamed == nil {
			blamed = houseRules.Get("critical_on")
		}
		problems.Add(blamed.At, "fumble_on (%d) has to be below %d, or the best rolls would be fumbles", x.FumbleOn, min(critical, d.Most))
	}
	return safe, critical
}

// Faces are a run of faces, written as 7 or 13-14. The zero value, written 0, is none.
type Faces struct{ Low, High int }

// Read implements source.Reader.
func (f *Faces) Read(n *source.Node, problems *source.Problems) {
	if !problems.Expect(n, source.Scalar) {
		return
	}
	low, high := n.Word, n.Word
	if parts := rowText.FindStringSubmatch(n.Text); parts != nil && parts[2] != "" {
		low.Text, high.Text = parts[1], parts[2]
	}
	faults := problems.Count()
	if *f = (Faces{Low: problems.Number(low, 0, MaxFace)}); problems.Count() == faults {
		f.High = problems.Number(high, f.Low, MaxFace)
	}
	if problems.Count() > faults {
		*f = Faces{}
	}
}

// Has reports whether a face is one of them.
func (f Faces) Has(face int) bool { return f.Low <= face && face <= f.High }

func (f Faces) String() string {
	if f.Low == f.High {
		return strconv.Itoa(f.Low)
	}
	return fmt.Sprintf("%d-%d", f.Low, f.High)
}
