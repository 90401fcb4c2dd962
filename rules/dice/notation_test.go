package dice_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// offset keeps an amount above 0, where damage would hide it.
const offset = 100

// dealing is a scene whose every action deals an amount, plus the offset.
func dealing(amount string) Scene {
	return D20("abilities: [x], strategy: s", "hp: 1").Script("s", "x").
		Ability("x", fmt.Sprintf("kind: action, rules: [{damage: '%s + %d'}]", amount, offset))
}

func TestMeans(t *testing.T) {
	table, err := os.ReadFile("testdata/means.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := append(strings.Split(strings.TrimSpace(string(table)), "\n")[1:],
		"4d6dh\t8.755401235", "d6rr1\t4", "d6rr<3\t4.5", "d6max4\t3", "3d6<=2\t1", "4d6>4\t1.333333333", "d6 - d6\t0", "10 - d6\t6.5", "d6 / 2\t1.5", "max(d6, d6)\t4.472222222")
	unlistable := []string{"d6!", "2d6!!kh1", "6d10>=8", "100d6", "d6rr1", "d6rr<3"}
	for _, row := range rows {
		notation, mean, _ := strings.Cut(row, "\t")
		t.Run(notation, func(t *testing.T) {
			want, err := strconv.ParseFloat(mean, 64)
			if err != nil {
				t.Fatal(err)
			}
			scene := dealing(notation)
			if !slices.Contains(unlistable, notation) {
				Near(t, "exact mean", scene.Exact(t, 1).Score("a", rules.Dealt)-offset, want, 1e-8)
			}
			const n = 30_000
			e, sum, squares := rules.NewEncounter(scene.Load(t).Fight), 0.0, 0.0
			for index := range uint64(n) {
				x := float64(e.Play(1, index)[e.Fighters[0].Column+rules.Dealt] - offset)
				sum, squares = sum+x, squares+x*x
			}
			Near(t, "sampled mean", sum/n, want, 4.5*math.Sqrt((squares/n-sum*sum/n/n)/n))
		})
	}
}

func TestReadingFaces(t *testing.T) {
	for _, row := range []struct {
		notation, faces string
		want            int
	}{
		{"4d6kh3", "2 6 1 4", 12}, {"4d6kl2", "2 6 1 4", 3}, {"4d6dl", "3 3 5 3", 11}, {"4d6dh2", "2 6 1 4", 3},
		{"10d6kh9", "1 2 3 4 5 6 1 2 3 4", 30}, {"4dF", "1 2 3 3", 1}, {"d%", "100", 100},
		{"2d6!", "6 6 2 3", 17}, {"2d6!kh1", "6 2 3", 6}, {"2d6!!kh1", "6 2 3", 8},
		{"d20ro1", "1 1", 1}, {"d20rr1", "1 1 7", 7}, {"2d6ro<3", "2 1 3", 4}, {"2d6ro<=3", "3 1 4", 5},
		{"2d6min3", "1 5", 8}, {"2d6max3", "1 5", 4}, {"3d10>=8", "8 7 10", 2}, {"3d10>8", "8 7 10", 1},
	} {
		Check(t, row.notation, dealing(row.notation), row.faces, fmt.Sprint("b takes: ", row.want+offset))
	}
}

func TestRefusals(t *testing.T) {
	for notation, phrases := range map[string][]string{
		"d20r1": {"ro1", "rr1"}, "2d6r<3": {"ro<3", "rr<3"}, "4d6k3": {"kh3", "kl3"}, "4d6d1": {"dh1", "dl1"},
		"d0": {"sides"}, "d10001": {"10000"}, "0d6": {"number of dice"}, "1001d6": {"1000"}, "99999999999999999999d6": {"1000"},
		"2d6kh3": {"kh3"}, "2d6kh0": {"kh0"}, "2d6dl2": {"dl2"}, "d1!": {"explode"}, "d6!>5": {"top face"},
		"d6rr<7": {"for ever"}, "d6ro9": {"no face"}, "d6min5max2": {"above max"}, "2d6>=3kh1": {"last"}, "2d6x": {"cannot read"},
	} {
		t.Run(notation, func(t *testing.T) {
			D20("weapon: {damage: '"+notation+"'}", "").Refused(t, append(phrases, "scene.yaml:")...)
		})
	}
}

func TestTheLargestPool(t *testing.T) {
	pool, err := dice.Parse("1000d10000")
	if err != nil {
		t.Fatal(err)
	}
	var d dice.Dice
	Near(t, "1000d10000", float64(d.Roll(1, pool)), 5_000_500, 5*10_000*math.Sqrt(1000.0/12))
}

// FuzzParse rolls whatever is read as dice, and adds up its odds.
func FuzzParse(f *testing.F) {
	for _, text := range []string{"d20", "D%", "4dF", "4d6kh3", "4d6dl", "2d6ro<3", "d6rr1", "2d6min3max5", "d6!", "2d6!!kh1", "6d10>=8", "d0", "1000d10000"} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		pool, err := dice.Parse(text)
		if err != nil {
			return
		}
		var quick dice.Dice
		shown := dice.Dice{Shown: func(int, int) {}}
		quick.Reset(dice.Start(seed, 0))
		shown.Reset(dice.Start(seed, 0))
		total := quick.Roll(1, pool)
		if other := shown.Roll(1, pool); other != total {
			t.Fatalf("%s is %d, but %d when its faces are shown", text, total, other)
		}
		if least, most, known := pool.Range(); known && (total < least || total > most) {
			t.Fatalf("%s rolled %d, outside %d to %d", text, total, least, most)
		}
		if pool.Count*pool.Sides > 200 {
			return
		}
		if odds, err := pool.Odds(); err == nil {
			sum := 0.0
			for _, outcome := range odds {
				sum += outcome.Chance
			}
			if math.Abs(sum-1) > 1e-6 {
				t.Fatalf("the chances of %s add up to %v", text, sum)
			}
		}
	})
}
