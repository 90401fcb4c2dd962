package domain_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

const (
	// dummy is hit by any roll of a physical 4 x 3 or more, and missed by less.
	dummy   = "attributes: {body: 12}, " + Idle
	hexing  = "skills: {fight: {domain: magical}}"
	praying = "skills: {fight: {domain: spiritual}}"
)

func having(ability, b string) Scene { return bare("abilities: ["+ability+"]", b) }

// beside gives a an idle ally, c, and lets b go first.
func beside(scene Scene, c string) Scene {
	return scene.Creature("c", c+", "+Idle).Side("red", "a, c").With("first: blue")
}

func TestCounterExamples(t *testing.T) {
	Check(t, "momentum", having("momentum", dummy), "3, 3, 3, 3, 1, 1, 1", "a attack: 12 vs 12, 15, 18, 21, 7 vs 8, 4, 4")
	Check(t, "momentum is not for the challenge", having("momentum", ""), "1, 1", "b attack: 3 vs 4")
	Check(t, "finishing-move", having("finishing-move", dummy), "3, 3, 3, 3", "b takes: 1, 1, 3, 1; a attack: 12, 15, 12, 15")
}

func TestStatusExamples(t *testing.T) {
	doubter := bare("abilities: [creeping-doubt], "+praying, "attributes: {will: 12}, "+Idle)
	Check(t, "creeping-doubt", doubter, "3, 3, 3, 3, 3", "a attack: 12 vs 12, 12 vs 10, 12 vs 8, 12 vs 6, 12 vs 5")
	Check(t, "creeping-doubt fades", doubter, "3, 1, 1", "a attack: 12 vs 12, 4 vs 10, 4 vs 11")
	Check(t, "venom", having("venom", dummy), "3, 1, 1, 3, 1", "b takes: 1, 1, 1, 1; b gets: once")
	Check(t, "dogged", having("dogged", dummy), "1, 2, 3", "a attack: 4, 12, 12")
	Check(t, "fury", bare("attributes: {body: 9}, abilities: [fury]", "attributes: {body: 20}").With("first: blue"), "1, 1, 1, 1, 1, 1",
		"a attack: 9, 9, 8")
	Check(t, "fury from any source", bare("abilities: [fury, blood-magic], "+hexing, ""), "1, 2", "a gets: fury")
}

func TestTriggerExamples(t *testing.T) {
	rally := beside(bare("abilities: [rallying-blow]", praying), "attributes: {will: 2}")
	Check(t, "rallying-blow", rally, "1, 2", "c heals: 1")
	Check(t, "rallying-blow needs a Benefit", rally, "1, 1", "c heals: none")
	Check(t, "cleave", having("cleave", "attributes: {body: 1}").Side("blue", "b x3"), "1 1", "a strikes: b 1, b 2")
	Check(t, "executioner", having("executioner", "attributes: {body: 6}, "+Idle), "2, 2, 2, 2", "b takes: 1, 1, 1, 2")
	Check(t, "executioner on Will", bare("abilities: [executioner], "+praying, Idle), "2, 2, 2", "b takes: 1, 1, 2")
	Check(t, "avenger", beside(having("avenger", ""), "attributes: {body: 1}"), "1 1", "c falls > a strikes b > b takes 1 > a turn")
	Check(t, "second-chance", having("second-chance", dummy), "1 3, 1", "a attack: 4, 12, 4; b takes: 1")
}

func TestDefenceExamples(t *testing.T) {
	Check(t, "bodyguard", beside(having("bodyguard", ""), "attributes: {body: 3}"), "1", "b attack: 4 vs 4; a takes: 1; c takes: none")
	Check(t, "bodyguard once a round", beside(having("bodyguard", "abilities: [swift]"), "attributes: {body: 2}"), "1, 1", "a takes: 1; c takes: 1")
	hide := bare("", "abilities: [thick-hide], "+Idle).Play(t, "1, 1, 1")
	Equal(t, "what three hits take through thick-hide", float64(hide.Score("b", rules.Taken)), 1)
	ward := bare(hexing, "abilities: [mirror-ward], "+Idle).Play(t, "1, 2")
	if a, b := ward.Fighter("a").Wounds[1], ward.Fighter("b").Wounds[1]; a != 1 || b != 1 {
		t.Errorf("mirror-ward should turn back the first hit of two:\n%s", ward)
	}
	Check(t, "unshakeable", Domain("", "abilities: [unshakeable]"), "2, 1", "b gets: none; b strikes: a")
	stone := doing(having("stoneskin", ""), "{do: stoneskin, target: self}, pass")
	Check(t, "stoneskin", stone, "1, 1, 1", "a uses: once; a absorb: 2 times")
	Equal(t, "Body lost to three hits through stoneskin", float64(stone.Play(t, "1, 1, 1").Fighter("a").Wounds[0]), 1)
}

func TestActionExamples(t *testing.T) {
	wild := doing(having("wild-magic", Idle), "wild-magic").Side("blue", "b x2")
	for face, want := range []string{"a takes: 1", "b 1 gets: hindered", "b 1 gets: hindered", "b 1 takes: 1; b 2 takes: none", "b 1 takes: 1", "b 1 takes: 1; b 2 takes: 1"} {
		Check(t, fmt.Sprint("wild-magic ", face+1), wild, fmt.Sprint(face+1), want)
	}
	Equal(t, "wild-magic deals", wild.Exact(t, 1).Score("a", rules.Dealt), (1+1+2)/6.0)

	sweep := having("sweeping-blow", dummy).Side("blue", "b x3")
	Check(t, "sweeping-blow", sweep, "3, 1, 1, 3", "b 1 takes: 1, 1; b 2 takes: 1, 1; b 3 takes: none; a attack: 4 times; round 4 > a declares")
	Check(t, "sweeping-blow needs two", having("sweeping-blow", dummy), "3", "a declares: none")
	Check(t, "each target sets its own challenge", having("sweeping-blow", dummy).Creature("c", Idle).Side("blue", "b, c"), "2", "c takes: 1; b takes: none")

	breath := doing(having("fire-breath", Idle), "fire-breath, pass").Side("blue", "b x2")
	Check(t, "fire-breath", breath, "-, 4, 5, -", "b 1 takes: 1, 1; b 2 takes: 1, 1; round 2 > a passes > round 3 > a uses")
	Equal(t, "fire-breath in two turns", breath.Exact(t, 4).Credit("a", "fire-breath", rules.Uses), 1+1.0/3)
	Check(t, "swift", having("swift", ""), "1, 1, 2", "a strikes: 2 times; b strikes: once")
}

func TestPriceExamples(t *testing.T) {
	Check(t, "blood-magic", bare("abilities: [blood-magic], "+hexing, "attributes: {mind: 30}, "+Idle), "1, 1, 1", "a attack: 7, 7, 4; a takes: 1, 1")
	Check(t, "blood-magic is for magic", having("blood-magic", ""), "1", "a declares: none")
	overreach := having("overreach", dummy).Play(t, "3, 3").Want("b takes: 3, 1; a attack: 12, 9")
	if !slices.ContainsFunc(overreach.Events(rules.StatusBegins), func(e rules.Event) bool { return e.Detail == "until a long rest" }) {
		t.Error("the Penalty of overreach does not outlast the fight")
	}
}

func TestTheCatalogueDoesNotAllocate(t *testing.T) {
	scene := versus("warrior, guardian, scout, mage, priest, orator, troll, wraith, black-knight", "dragon, lich, ogre, cultist, giant-spider, wolf, goblin").
		With("scene: [darkness, ley-line]").House("cost: mishap").Script("all", "recover-body, fire-breath, attack").
		Set("creatures.priest.strategy=all", "creatures.dragon.strategy=all")
	e, index := rules.NewEncounter(scene.Load(t).Fight), uint64(0)
	if allocations := testing.AllocsPerRun(5, func() {
		for range 50 {
			index++
			e.Play(1, index)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
