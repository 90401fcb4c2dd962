package dice_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/dice"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// A replay shows faces where a run looks up a total, and the two must tell of the same encounter.
func TestTablesAgreeWithFaces(t *testing.T) {
	sum := func(faces []int) (total int) {
		for _, face := range faces {
			total += face
		}
		return total
	}
	for notation, read := range map[string]func(faces []int) int{
		"d20": sum, "3d6": sum, "5d6": sum, "3d20": sum, "100d6": sum, "d6!": sum, "d%": sum,
		"4dF":     func(faces []int) int { return sum(faces) - 8 },
		"2d20kh1": slices.Max[[]int], "2d20kl1": slices.Min[[]int],
		"4d6dl":  func(faces []int) int { return sum(faces) - slices.Min(faces) },
		"d20ro1": func(faces []int) int { return faces[len(faces)-1] },
	} {
		pool, err := dice.Parse(notation)
		if err != nil {
			t.Fatal(err)
		}
		var faces []int
		quick, shown := dice.Dice{}, dice.Dice{Shown: func(_, face int) { faces = append(faces, face) }}
		for index := range uint64(5000) {
			faces = faces[:0]
			quick.Reset(dice.Start(1, index))
			shown.Reset(dice.Start(1, index))
			if a, b := quick.Roll(7, pool), shown.Roll(7, pool); a != b || a != read(faces) {
				t.Fatalf("%s, encounter %d: %d by table, %d from the faces %v", notation, index, a, b, faces)
			}
			if a, b := quick.Die(9, 20), shown.Die(9, 20); a != b {
				t.Fatalf("encounter %d: a d20 is %d, but %d when shown", index, a, b)
			}
		}
	}
}

// checkPairs applies Pearson's test to pairs of d10s. All 100 being equally likely makes both fair, and independent.
func checkPairs(t *testing.T, what string, pair func(i int) (a, b int)) {
	t.Helper()
	const n, cells = 100_000, 100
	var counts [cells]float64
	for i := range n {
		a, b := pair(i)
		counts[10*(a-1)+b-1]++
	}
	chi := 0.0
	for _, count := range counts {
		chi += (count - n/cells) * (count - n/cells) / (n / cells)
	}
	// With 99 degrees of freedom, each tail beyond these holds about one chance in a million.
	if chi < 46 || chi > 181 {
		t.Errorf("%s: chi-squared is %.0f, where about 99 is fair", what, chi)
	}
}

func d10(seed, encounter int, at dice.Address) int {
	var d dice.Dice
	d.Reset(dice.Start(uint64(seed), uint64(encounter)))
	return d.Die(at, 10)
}

func TestNeighbouringRollsAreIndependent(t *testing.T) {
	at := dice.Round(1) + dice.Turn(0, 1)
	for what, step := range map[string]dice.Address{
		"repeat": dice.Nth(0, 1), "purpose": dice.Nth(1, 0), "next purpose but one": dice.Nth(2, 0), "action": dice.Turn(0, 1),
		"seat": dice.Turn(1, 0), "side": dice.Turn(64, 0), "round": dice.Round(1),
	} {
		checkPairs(t, what+", across encounters", func(i int) (a, b int) { return d10(1, i, at), d10(1, i, at+step) })
		checkPairs(t, what+", along one encounter", func(i int) (a, b int) {
			from := at + dice.Address(2*i)*step
			return d10(1, 0, from), d10(1, 0, from+step)
		})
	}
	checkPairs(t, "encounter", func(i int) (a, b int) { return d10(1, 2*i, at), d10(1, 2*i+1, at) })
	checkPairs(t, "seed", func(i int) (a, b int) { return d10(1, i, at), d10(2, i, at) })
	checkPairs(t, "successive seeds", func(i int) (a, b int) { return d10(2*i, 0, at), d10(2*i+1, 0, at) })
	checkPairs(t, "a seed traded for an encounter", func(i int) (a, b int) { return d10(1, i+1, at), d10(2, i, at) })
	checkPairs(t, "an encounter traded for a repeat", func(i int) (a, b int) { return d10(1, i+1, at), d10(1, i, at+dice.Nth(0, 1)) })
}

func TestDiceOfOnePoolAreIndependent(t *testing.T) {
	pool, err := dice.Parse("20d10")
	if err != nil {
		t.Fatal(err)
	}
	var faces []int
	d := dice.Dice{Shown: func(_, face int) { faces = append(faces, face) }}
	// Nine d10s use up a word, so these pairs lie at its start, at its end and across two.
	for _, first := range []int{0, 7, 8} {
		checkPairs(t, fmt.Sprint("die ", first), func(i int) (a, b int) {
			faces = faces[:0]
			d.Reset(dice.Start(1, uint64(i)))
			d.Roll(0, pool)
			return faces[first], faces[first+1]
		})
	}
}

func TestNoTwoRollsShareAnAddress(t *testing.T) {
	var all []dice.Address
	for _, round := range []int{0, 1, 2, 10_000} {
		for _, seat := range []int{0, 1, 63, 64, 4095} {
			for action := range 64 {
				for purpose := range 16 {
					for _, n := range []int{0, 1, 2, 65_535} {
						all = append(all, dice.Round(round)+dice.Turn(seat, action)+dice.Nth(purpose, n))
					}
				}
			}
		}
	}
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(all)))); distinct != len(all) {
		t.Errorf("%d rolls have %d addresses", len(all), distinct)
	}
}

func TestPathsGroupFaces(t *testing.T) {
	paths := &dice.Paths{}
	d := dice.Dice{Paths: paths}
	d.Reset(0)
	count, mean := 0, 0.0
	for more := true; more; more = paths.Next() {
		hit := d.Die(0, 20) >= 13
		if paths.Breaks(13); hit {
			damage := d.Die(1, 6)
			mean += float64(damage) * paths.Chance()
		}
		count++
	}
	Equal(t, "paths", float64(count), 1+6)
	Equal(t, "mean", mean, 0.4*3.5)
}

// Of the 36 falls of 2d6, 6 are under 5, 24 from 5 to 9, and 6 above.
func TestBreaksGroupTheTotalsOfAPool(t *testing.T) {
	pool, _ := dice.Parse("2d6")
	d := dice.Dice{Paths: &dice.Paths{}}
	d.Reset(0)
	var got []string
	for more := true; more; more = d.Paths.Next() {
		total := d.Roll(0, pool)
		d.Paths.Breaks(5, 10)
		got = append(got, fmt.Sprintf("%d:%.0f", total, 36*d.Paths.Chance()))
	}
	if fmt.Sprint(got) != "[2:6 5:24 10:6]" {
		t.Errorf("got %v", got)
	}
}
