package odds_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/dice"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/sim/odds"
)

func of(t *testing.T, expression string) *odds.Roll {
	t.Helper()
	roll, err := odds.Of(t.Context(), expression)
	if err != nil {
		t.Fatal(err)
	}
	return roll
}

func TestMeans(t *testing.T) {
	table, err := os.ReadFile("../../rules/dice/testdata/means.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		notation, mean, _ := strings.Cut(row, "\t")
		want, err := strconv.ParseFloat(mean, 64)
		if err != nil {
			t.Fatal(err)
		}
		Equal(t, notation, float64(of(t, notation).Mean), want)
	}
}

func TestPublishedTables(t *testing.T) {
	got := of(t, "4d6dl").Distribution
	for i, count := range []float64{1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21} {
		if Equal(t, fmt.Sprint("4d6dl at ", i+3), 1296*float64(got[i].Probability), count); got[i].Value != i+3 || len(got) != 16 {
			t.Fatalf("4d6dl gives %v", got)
		}
	}
	Equal(t, "advantage", of(t, "2d20kh1").AtLeast(15), 0.51)
	Equal(t, "disadvantage", of(t, "2d20kl1").AtLeast(15), 0.09)
	Equal(t, "as a test", float64(of(t, "max(d20, d20) >= 15").Mean), 0.51)
}

func TestLargePools(t *testing.T) {
	many := of(t, "100d6")
	Equal(t, "deviation", float64(many.Deviation), math.Sqrt(100*35.0/12))
	Equal(t, "all sixes", many.AtLeast(600)*math.Pow(6, 100), 1)
	// The chances of its ends are too small for a float, but they are still its ends.
	if p := of(t, "1000d6").Percentiles; p.Min != 1000 || p.Max != 6000 || p.P50 != 3500 {
		t.Errorf("1000d6 has the percentiles %v", p)
	}
	// The highest ten and the lowest ten are all twenty, and each mirrors the other.
	high, low := of(t, "20d20kh10"), of(t, "20d20kl10")
	Equal(t, "both halves", float64(high.Mean+low.Mean), 210)
	Equal(t, "ten ones", high.Below(11)*math.Pow(20, 20), 1)
	Equal(t, "mirror", high.AtLeast(160), low.Below(51))
}

func TestExplosionsAreCut(t *testing.T) {
	for expression, want := range map[string][2]bool{"d6!": {false, true}, "10 - 3d4!!": {true, false}, "d6! - d6!": {true, true},
		"min(d6!, 8)": {}, "3d6!kh2": {}, "3d6!dl1": {false, true}, "2d6!!max9": {}, "3d6!dl1>=5": {false, true}, "3d6!dl1<3": {}, "d6rr6!": {}} {
		roll, total := of(t, expression), 0.0
		for _, v := range roll.Distribution {
			total += float64(v.Probability)
		}
		if Near(t, expression, total, 1, odds.Cut); [2]bool{roll.EndlessBelow, roll.EndlessAbove} != want {
			t.Errorf("%s is endless below: %v, and above: %v", expression, roll.EndlessBelow, roll.EndlessAbove)
		}
	}
	Equal(t, "three explosions", of(t, "d6!").AtLeast(19)*216, 1)
}

func TestPercentilesOfEvenSplits(t *testing.T) {
	if p := of(t, "d20").Percentiles; p.P5 != 1 || p.P25 != 5 || p.P50 != 10 || p.P75 != 15 || p.P95 != 19 {
		t.Errorf("d20 has the percentiles %v", p)
	}
}

func TestContests(t *testing.T) {
	c, err := odds.Compare(t.Context(), "d4", "d6")
	if err != nil {
		t.Fatal(err)
	}
	Equal(t, "higher", float64(c.Contests[0].Higher), 14.0/24)
	Equal(t, "equal", float64(c.Contests[0].Equal), 4.0/24)
	Equal(t, "lower", float64(c.Contests[0].Lower), 6.0/24)
}

func TestRefusals(t *testing.T) {
	for expression, phrase := range map[string]string{"2d6 + str": "column 7", "advantage": "2d20kh1", "d6 / 0": "divides by 0", "1.5": "whole",
		"+": "quotes", "": "empty", "abs(d6)": "min and max", "max(2d6)": "kh1", "4d6k3": "kh3", "d6rr<6!": "for ever",
		"d6 * 1000000 * 1000": "1000000000", "99999999999": "at most", "20d1000 * 20d1000": "too many"} {
		if _, err := odds.Of(t.Context(), expression); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%q gives the error %v, want %q in it", expression, err, phrase)
		}
	}
}

// everyFace throws a pool as an encounter does, with every sequence of faces that has a chance worth following.
func everyFace(t *testing.T, text string) map[int]float64 {
	pool, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	type tooShort struct{}
	chances := map[int]float64{}
	var throw func(faces []int, chance float64)
	throw = func(faces []int, chance float64) {
		defer func() {
			if stopped := recover(); stopped != nil && chance > 1e-9 {
				for face := range pool.Sides {
					throw(append(slices.Clip(faces), face+1), chance/float64(pool.Sides))
				}
			}
		}()
		thrown := 0
		d := dice.Dice{Script: faces, Shown: func(_, _ int) {
			if thrown++; thrown > len(faces) {
				panic(tooShort{})
			}
		}}
		d.Reset(0)
		chances[d.Roll(0, pool)] += chance
	}
	throw(nil, 1)
	return chances
}

func randomPool(r *rand.Rand) string {
	pick := func(options ...string) string { return options[r.IntN(len(options))] }
	count, dice := 1+r.IntN(3), pick("d3", "d4", "d5", "dF", "d3ro1", "d4ro>2", "d3ro3", "d4rr1", "d4!", "d4!!", "d5!", "d5!!")
	if r.IntN(8) == 0 {
		count, dice = 1, pick("d4ro4!", "d5ro1!!", "d4rr4!")
	}
	keep := ""
	if count > 1 {
		keep = pick("", pick("kh", "kl", "dh", "dl")+strconv.Itoa(1+r.IntN(count-1)), pick("kh", "kl")+strconv.Itoa(1+r.IntN(count)))
	}
	pool := strconv.Itoa(count) + dice + pick("", "", "", "min2", "max3", "min2max6") + keep
	if strings.HasSuffix(pool, "!") {
		return pool
	}
	return pool + pick("", "", "", ">=3", "<3", ">4")
}

func TestAgainstBruteForce(t *testing.T) {
	truth := func(holds bool) int { return map[bool]int{true: 1}[holds] }
	forms := []struct {
		text  string
		value func(a, b int) int
	}{
		{"%s + 0 * %s", func(a, b int) int { return a }},
		{"%s + %s", func(a, b int) int { return a + b }},
		{"-%s - 2 * %s", func(a, b int) int { return -a - 2*b }},
		{"%s * %s * 1000", func(a, b int) int { return a * b * 1000 }},
		{"(%s - 5) / (%s + 9)", func(a, b int) int { return int(math.Floor(float64(a-5) / float64(b+9))) }},
		{"max(%s, %s, 2)", func(a, b int) int { return max(a, b, 2) }},
		{"%s >= %s", func(a, b int) int { return truth(a >= b) }},
		{"not (%s == 2) and %s < 4", func(a, b int) int { return truth(a != 2 && b < 4) }},
	}
	r, last := rand.New(rand.NewPCG(1, 2)), "d6"
	lastChances := everyFace(t, last)
	for i := range 240 {
		pool, form, want := randomPool(r), forms[i%len(forms)], map[int]float64{}
		chances := everyFace(t, pool)
		for a, p := range chances {
			for b, q := range lastChances {
				want[form.value(a, b)] += p * q
			}
		}
		expression := fmt.Sprintf(form.text, pool, last)
		for _, v := range of(t, expression).Distribution {
			want[v.Value] -= float64(v.Probability)
		}
		for value, difference := range want {
			// Brute force stops short of the longest chains of explosions and rerolls.
			Near(t, fmt.Sprintf("the error of %s at %d", expression, value), difference, 0, 2e-5)
		}
		last, lastChances = pool, chances
	}
}
