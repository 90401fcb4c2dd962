package d10_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// ground covers a band of the field, from one x to another, with a status.
func ground(status string, from, to int) string {
	return fmt.Sprintf("terrain: [{status: %s, from: [%d, -200], to: [%d, 200]}]", status, from, to)
}

// guarded has a go for b, 35 feet away, past a guard c that stands beside its path.
func guarded(way, c string) Scene {
	return acting("", "{do: "+way+", target: b}, pass", Idle).Creature("c", c).
		Side("red", "{creature: a, at: [0, 0]}").Side("blue", "{creature: b, at: [35, 0]}, {creature: c, at: [15, 5]}")
}

func TestZonesOfControl(t *testing.T) {
	Check(t, "a move stops in one, and the next goes on", guarded("move", Idle), "round 2", "a moves: 10, 20; c strikes: none")
	Check(t, "barging on gives a free attack", guarded("barge", Idle), "1", "a moves 10 > c strikes a > a moves 20")
	Check(t, "which can stop it", guarded("barge", "abilities: [trip], "+Idle), "6 1 6", "a gets: prone; a moves: 10")
	Check(t, "a large zone", guarded("move", "abilities: [large-size], "+Idle), "-", "a moves: 5")
	Check(t, "fliers pass over", guarded("move", Idle).Set("creatures.a.abilities=[flying-ability]"), "-", "a moves: 30")
	for dexterity, attacks := range map[int]string{-1: "once", 1: "once", 2: "2 times"} {
		crowd := guarded("barge", fmt.Sprintf("attributes: {dex: %d}, %s", dexterity, Idle)).Side("red", "{creature: a, count: 3, at: [[0, 0], [-5, 0], [-10, 0]]}")
		Check(t, fmt.Sprint("free attacks with Dexterity ", dexterity), crowd, map[string]string{"once": "1", "2 times": "1, 1"}[attacks]+", round 2", "c strikes: "+attacks)
	}
}

func TestLeavingAZone(t *testing.T) {
	leaving := acting("", "{do: retreat, if: round == 1}, pass", Idle)
	Check(t, "is free", leaving, "round 2", "a moves: 40, 40; b strikes: none")
	const costly = "leaving_provokes: true"
	Check(t, "leaving_provokes", leaving.House(costly), "1, round 2", "b strikes a > a moves 40; b strikes: once")
	Check(t, "crawling away", leaving.House(costly).Script("s", "lie-down, retreat"), "1", "b attack: 1 vs 3; a moves: 5")
	Check(t, "for another enemy", guarded("move", Idle).House(costly), "-, 1", "a moves 10 > c strikes a > a moves 20")
	Check(t, "barging provokes once", guarded("barge", "attributes: {dex: 3}, "+Idle).House(costly), "1", "c strikes: once; a moves: 10, 20")
}

func TestReach(t *testing.T) {
	for size, feet := range map[string]int{"small-size": 5, "large-size": 10, "large-size II": 15} {
		at := func(feet int) Scene {
			return acting("abilities: ["+size+"]", "attack, pass", Idle).With(fmt.Sprint("distance: ", feet))
		}
		Check(t, size, at(feet), "1", "a strikes: b")
		Check(t, size+" falls short", at(feet+5), "round 2", "a strikes: none")
	}
	Check(t, "closing with a giant takes two moves", D10("", "abilities: [large-size], "+Idle).With("distance: 20"), "round 2", "a moves: 10, 5")
}

func TestCover(t *testing.T) {
	shooting := func(status, a string) Scene { return D10(a, Idle).With("distance: 30", ground(status, 30, 30)) }
	Check(t, "cover", shooting("cover", "weapon: longbow"), "8 1", "a attack: 6; a damage: 3")
	Check(t, "not in melee", shooting("cover", ""), "1", "a attack: 1")
	Check(t, "not from words", shooting("heavy-cover", "weapon: argument"), "1", "a attack: 1")
	Check(t, "heavy cover allows no boon", shooting("heavy-cover", "weapon: longbow"), "7, 1", "a attack: 1, -5")
	Check(t, "it is left behind", shooting("cover", "weapon: longbow").Creature("b", "strategy: k").Script("k", "{do: retreat, if: round == 1 and actions_left == 2}, pass"),
		"1, 1, 1", "a attack: -1, -1, 1")
}

func TestDifficultGround(t *testing.T) {
	far := D10("", Idle).With("distance: 100")
	Check(t, "running on even ground", far, "round 2", "a moves: 40, 40")
	Check(t, "all of it", far.With("scene: [rough-ground]"), "round 2", "a moves: 10, 10")
	Check(t, "a band", far.With(ground("difficult-ground", 5, 15)), "round 2, -", "a moves: 10, 15, 40")
	Check(t, "a run ends at its edge", far.With(ground("difficult-ground", 35, 50)), "-", "a moves: 30")
	Check(t, "a flier ignores it", far.With("scene: [rough-ground]").Set("creatures.a.abilities=[flying-ability]"), "-", "a moves: 40")
	Check(t, "it breaks a charge", D10("abilities: [powerful-charge]", Idle).With("distance: 25", "scene: [rough-ground]"), "1", "a declares: none")
}

func TestDarkness(t *testing.T) {
	seeing := func(scene, a, b string, feet int) Scene {
		return D10("weapon: longbow, abilities: ["+a+"]", "abilities: ["+b+"], "+Idle).With("scene: ["+scene+"]", fmt.Sprint("distance: ", feet))
	}
	for _, c := range []struct {
		scene, a, b string
		feet        int
		sees        bool
	}{
		{"darkness", "", "", 5, false}, {"darkness", "darkvision", "", 5, false},
		{"darkness", "darkvision II", "", 60, true}, {"darkness", "darkvision II", "", 65, false}, {"darkness", "darkvision III", "", 200, true},
		{"darkness", "torch", "", 30, true}, {"darkness", "torch", "", 35, false}, {"darkness", "", "torch", 200, true},
		{"dim-light", "", "", 30, true}, {"dim-light", "", "", 35, false}, {"dim-light", "darkvision", "", 90, true}, {"dim-light", "darkvision", "", 95, false},
		{"dim-light", "", "torch", 200, true},
	} {
		want := map[bool]string{true: "a listening: none; a attack: once", false: "a listening: 1 vs; a attack: none"}[c.sees]
		Check(t, fmt.Sprint(c), seeing(c.scene, c.a, c.b, c.feet), "1", want)
	}
	Check(t, "one in the dark cannot dodge", seeing("darkness", "darkvision III", "", 30), "1", "a attack: 1 vs 3")
	Check(t, "a torch shows a third", seeing("darkness", "", "", 60).Creature("c", "abilities: [torch], "+Idle).Side("red", "a, {creature: c, at: [40, 0]}"), "1", "a listening: none")
	Check(t, "one who walks up to a torch", D10("", "abilities: [torch], "+Idle).With("scene: [darkness]", "distance: 40"), "1", "a listening: none; a attack: 1 vs 6")
}

func TestFire(t *testing.T) {
	standing := acting("attributes: {will: 1}", "pass", Idle)
	Check(t, "it attacks Mental resistance", standing.With(ground("flames", 0, 0)), "6: round 1, -, -, -, 8", "a flames: 6 vs 7, 8 vs 7; a gets on-fire")
	Check(t, "a fierce one", standing.With(ground("fierce-flames", 0, 0)), "3: round 3", "a fierce-flames: 7 vs 7; a takes: 1, 1")
	crossing := D10("", Idle).With("distance: 100", ground("flames", 10, 15))
	Check(t, "running through it", crossing, "6, round 2", "a flames: 6 vs 6; a moves: 10, 30, 40; a takes: 1")
	Check(t, "flying over it", crossing.Set("creatures.a.abilities=[flying-ability]"), "round 2", "a flames: none")
}

func TestWater(t *testing.T) {
	swimming := D10("", "abilities: [undead], "+Idle).With("distance: 100", "scene: [open-water]")
	for face, moves := range map[int]string{3: "none", 5: "5", 8: "5", 9: "10"} {
		Check(t, fmt.Sprint("a check of ", face), swimming.Set("creatures.a.proficient=[endurance]"), fmt.Sprint(face, ": -"), "a moves: "+moves)
	}
	Check(t, "half speed at most", swimming.Set("creatures.a.attributes.agi=10"), "10: -", "a moves: 10")
	// With Endurance 2 and plate it sinks at once, and holds its breath for two rounds. A wound lowers its Endurance.
	sunk := swimming.Set("creatures.a.armour=plate-mail", "creatures.a.proficient=[endurance]").House("wounds_lower_checks: false")
	Check(t, "drowning", sunk, "round 2, 5, 3", "a moves: none; a deep-water: 7 vs 6, 4 vs 6; round 2 > a takes 1 > round 3 > round 4 > a takes 1 > a takes 1; a takes: 3 times")
	Check(t, "gills", conjuring("body", "transform III", "transform, pass").With(ground("deep-water", 0, 0)), "9: round 4", "a deep-water: once")
}

func TestSacredGround(t *testing.T) {
	for abilities, total := range map[string]int{"": 1, "undead": -1, "undead, sacred-ground-immunity": 1} {
		Check(t, abilities, D10("abilities: ["+abilities+"]", Idle).With("scene: [sacred-ground]"), "1", fmt.Sprint("a attack: ", total))
	}
}

func TestPlaces(t *testing.T) {
	g := D10("", "").Side("red", "{creature: a, at: [-10, 15]}").Side("blue", "{creature: b, count: 3, at: [[20, 0], [20, 0]]}").Play(t, "")
	if a, first, second := g.Fighter("a").Square, g.Fighter("b 1").Square, g.Fighter("b 2").Square; a != (rules.Square{X: -2, Y: 3}) || first != (rules.Square{X: 4}) || first.Steps(second) != 1 {
		t.Errorf("they stand at %v, %v and %v", a, first, second)
	}
	plain := D10("", "")
	plain.Side("red", "{creature: a, at: [3, 0]}").Refused(t, "multiple of 5")
	plain.Side("red", "{creature: a, at: [5]}").Refused(t, "[x, y]")
	plain.Side("red", "{creature: a, at: [[0, 0], [0, 5]]}").Refused(t, "2 places")
	plain.With(ground("covr", 0, 0)).Refused(t, "covr", `"cover"`)
	plain.With("terrain: [{status: cover}]").Refused(t, "write terrain as in")
	plain.With("scene: [darknes]").Refused(t, "darknes", `"darkness"`)
	D20("", "").With("terrain: [{status: prone, from: [0, 0]}]").Refused(t, "no positions")
}

func TestContests(t *testing.T) {
	debate := func(weapon, b string) Scene {
		return D10("weapon: "+weapon+", attributes: {cha: 2, will: 1}", b+", armour: plate-mail, "+Idle).With("scene: [contest]", "distance: 500")
	}
	Check(t, "a debate wears down Will", debate("argument", "attributes: {will: -1, cha: 3}"), "3 9, 1 2", "a attack: 5 vs 5, 3 vs 3; a damage: 10 vs 5, 3 vs 3; b takes: 2, 1; winner red")
	Check(t, "a smear wears down Charisma", debate("slander", "attributes: {will: 3, cha: -1}"), "3 8, 1 1", "a attack: 5 vs 5, 3 vs 3; a damage: 10 vs 5, 3 vs 3; b takes: 2, 1; winner red")
	for _, weapon := range []string{"argument", "slander"} {
		crushed := debate(weapon, "attributes: {will: -3, cha: -3}").Set("creatures.a.attributes={cha: 50, will: 50}").Side("blue", "b x3").Play(t, "1 1, 1 1, 1 1").Want("winner red; b 1 dying: none")
		Equal(t, "deaths by "+weapon, float64(crushed.Score("b 1", rules.Died)), 0)
	}
	// The attack needs a 3, and gives advantage on the damage check on a 7 and disadvantage on a 4. Against DC 5, d10 + 2 deals 0.8 + 0.3 on average.
	Equal(t, "one smear", debate("slander", "attributes: {cha: -1}").Exact(t, 1).Score("a", rules.Dealt), 0.6*1.1+0.1*1.5+0.1*0.7)

	disgraced := acting("attributes: {cha: -4}, abilities: [boast]", "boast", Idle).Ability("boast", "kind: action, rules: [{check: {skill: personality, difficulty: -100, then: {gain: boon}}}]")
	Check(t, "no Charisma skills at -4", disgraced, "-", "a has no Charisma left to use; a gains: none")
}

// A melee with every way to move and be moved keeps one creature to a square, and gives each the statuses of the ground under it.
func TestABusyFieldStaysInOrder(t *testing.T) {
	scene := acting("abilities: [trip, great-speed]", "{do: grapple, if: round == 2}, damage-opponent, {do: barge, target: b}", "abilities: [large-size]").
		Creature("mage", "proficient: [mystic-arts], lores: [water, force, mind], strategy: k, abilities: [call-elemental, magic-fog II, telekinesis II, control-creature III, heal-wounds III]").
		Script("k", "heal-wounds, call-elemental, telekinesis, control-creature, magic-fog, {do: retreat, if: adjacent_enemies > 1}").
		Side("red", "a x3, mage").Side("blue", "b x2, mage").House("leaving_provokes: true").
		With("distance: 40", "terrain: [{status: flames, from: [15, -5], to: [15, 5]}, {status: difficult-ground, from: [25, 0], to: [30, 20]}, {status: deep-water, from: [5, -30], to: [35, -15]}]")
	e := rules.NewEncounter(scene.Load(t).Fight)
	for run := range uint64(300) {
		for e.Start(1, run); !e.Over; e.Step() {
			taken := map[rules.Square]bool{}
			for f := range e.Each(e.Standing) {
				if taken[f.Square] {
					t.Fatalf("run %d, round %d: two stand at %v", run, e.Round, f.Square)
				}
				taken[f.Square] = true
				if rough := f.X >= 5 && f.X <= 6 && f.Y >= 0 && f.Y <= 4 || f.X >= 1 && f.X <= 7 && f.Y >= -6 && f.Y <= -3; rough != (e.Flags(f, rules.Hampered) != 0) {
					t.Fatalf("run %d, round %d: the one at %v has the wrong ground", run, e.Round, f.Square)
				}
			}
		}
	}
	if allocations := testing.AllocsPerRun(5, func() {
		for e.Start(1, 0); !e.Over; e.Step() {
		}
	}); allocations != 0 {
		t.Errorf("an encounter allocates %v times", allocations)
	}
}
