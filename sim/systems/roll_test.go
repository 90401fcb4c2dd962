package systems

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// share is that of a die's faces for which something holds.
func share(sides int, holds func(face int) bool) (chance float64) {
	for face := 1; face <= sides; face++ {
		chance += float64(rules.Count(holds(face))) / float64(sides)
	}
	return chance
}

func TestRollsFollowTheBooks(t *testing.T) {
	for system, book := range map[string]struct {
		// odds are those of success, and then of each special result.
		odds   func(edge int) []float64
		limits string
	}{
		"d10": {func(edge int) []float64 {
			reaching := func(dc int) float64 { return share(10, func(face int) bool { return face+edge >= dc }) }
			return []float64{reaching(6), reaching(11), reaching(16), 0.1, 0.1}
		}, "0 -5 5 1"},
		"d20": {func(edge int) []float64 {
			return []float64{share(20, func(face int) bool { return face == 20 || face > 1 && face+edge > 12 }), 0.05, 0.05}
		}, "0.05 never never 0.95"},
		"domain": {func(edge int) []float64 {
			times, challenge := 5+max(edge, 0), 5*(5+max(-edge, 0))
			return []float64{share(10, func(face int) bool { return face*times >= challenge }),
				share(10, func(face int) bool { return face*times >= 2*challenge }), share(10, func(face int) bool { return 2*face*times < challenge })}
		}, "0 -6 20 1"},
	} {
		roll, err := rollOf(system, nil)
		if err != nil {
			t.Fatal(err)
		}
		for edge := -Reach; edge <= Reach; edge++ {
			point, want, what := roll.At(edge), book.odds(edge), fmt.Sprint(system, " at ", edge, ": ")
			Equal(t, what+"success", float64(point.Success), want[0])
			Equal(t, what+"worth", float64(point.Worth), book.odds(edge + 1)[0]-want[0])
			for i, chance := range want[1:] {
				Equal(t, what+point.Specials[i].Name, float64(point.Specials[i].Chance), chance)
			}
		}
		limit := func(edge *int) string {
			if edge == nil {
				return "never"
			}
			return fmt.Sprint(*edge)
		}
		if got := fmt.Sprintf("%s %s %s %s", roll.Floor, limit(roll.ImpossibleFrom), limit(roll.CertainFrom), roll.Ceiling); got != book.limits {
			t.Errorf("%s: the limits are %s, want %s", system, got, book.limits)
		}
	}
}

// The builds that fight must be those whose roll was calibrated, and those that the mapping describes.
func TestCalibratedBuildsHitAsOftenInEachSystem(t *testing.T) {
	for system, novice := range map[string]struct {
		health int
		// damage is that of a first attack: d10's damage check at +2 gives a level on 4 to 8, and two above, but 2 more
		// after a boon. d20 doubles on a 20.
		damage float64
		quiet  []string
	}{"d10": {4, 0.4*0.9 + 0.1*1.3, []string{"surprise: false"}}, "d20": {10, (0.45 + 0.05*2) * 4.5, nil}, "domain": {5, 0.5, []string{"cost: none"}}} {
		roll, err := rollOf(system, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range matchUps {
			text, err := (&Fight{Footing: Level}).build(m, roll).source(system, Level)
			if err != nil {
				t.Fatal(err)
			}
			for side, b := range m.builds {
				if m.copies > 1 {
					continue
				}
				scene, what := Text(string(text.Main.Data)).With("first: "+b.Name).House(novice.quiet...), system+" "+m.name+" "+b.Name
				first := scene.Exact(t, 1)
				Equal(t, what+" hits", first.Score(b.Name, rules.Hits), 0.5+0.1*float64(m.lead*(1-2*side)))
				Equal(t, what+" health", float64(scene.Load(t).Fight.Combatants[side].StartingHealth()), float64(novice.health<<rules.Count(b.Tough)))
				if m.lead == 0 {
					Equal(t, what+" damage", first.Score(b.Name, rules.Dealt), novice.damage*float64(1+rules.Count(b.Fierce)))
				}
			}
		}
	}
}
