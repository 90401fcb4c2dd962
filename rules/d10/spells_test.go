package d10_test

import (
	"fmt"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// conjuring has a caster with a club follow a script, against one that does nothing.
func conjuring(lore, ability, lines string) Scene {
	return D10(mageOf(lore, ability), Idle).Set("creatures.a.weapon=club").Script("s", lines)
}

// castOnce has it cast a spell with its first action, and then follow a script.
func castOnce(lore, spell string, rank int, then string) Scene {
	return conjuring(lore, fmt.Sprint(spell, " ", rank), "{do: "+spell+", if: round == 1 and actions_left == 2}, "+then)
}

func TestSpellUses(t *testing.T) {
	for spell, uses := range map[string][]int{
		"astral-step": {1, 1}, "call-elemental": {1, 1, 1, 2}, "control-creature": {1, 2, 1, 1, 1}, "dispel-mystic": {1, 1}, "divination": {1, 1},
		"elemental-weapon": {1}, "fly": {1, 2, 3}, "greater-bless": {1, 2}, "greater-curse": {1, 2, 2}, "heal-wounds": {1, 2, 3},
		"heighten-attribute": {1, 1, 1, 1}, "magic-fog": {1, 1, 1}, "telekinesis": {1, 1, 1}, "transform": {1, 1, 2, 3},
	} {
		for i, want := range uses {
			a := castOnce("fire", spell, i+1, "pass").Play(t, "").Fighter("a")
			Equal(t, fmt.Sprint("uses of ", spell, " ", i+1), float64(a.UsesLeft(a.Ability(spell))), float64(want))
		}
	}
}

var _ = prove("detect-mystic I-II, telepathy I-III, transform I", func(t *testing.T) {
	plain := conjuring("mind", "", "attack").Creature("b", "").Exact(t, 4)
	for _, spell := range []string{"detect-mystic", "detect-mystic II", "telepathy", "telepathy II", "telepathy III", "cantrips", "transform"} {
		means := conjuring("mind", spell, "attack").Creature("b", "").Exact(t, 4)
		for _, column := range []int{rules.Dealt, rules.Taken} {
			Equal(t, spell, means.Score("a", column), plain.Score("a", column))
		}
	}
	Check(t, "transform I is never cast", castOnce("body", "transform", 1, "attack"), "6 1", "a uses: none; a attack: 6; a damage: 1")
})

var _ = prove("astral-step I-II", func(t *testing.T) {
	step := func(rank int) Scene { return castOnce("astral", "astral-step", rank, "attack").Creature("b", "") }
	Check(t, "rank I", step(1), "1, 5, 6 6, 1", "a attack: 1 vs 3, 1 vs 6; b listening: 5 vs 6, 6 vs 6; b attack: 4 vs 6; round 2 > a sheds invisible")
	Check(t, "rank II", step(2), "1, 1, 1", "round 2 > a attack > a attack > b attack; winner: none")
})

var _ = prove("call-elemental I-IV", func(t *testing.T) {
	for i, c := range []struct {
		name                   string
		rounds, attack, damage int
	}{{"least-elemental", 3, 3, 3}, {"lesser-elemental", 4, 3, 4}, {"elemental", 5, 4, 4}, {"greater-elemental", 5, 4, 6}} {
		scene, who := castOnce("fire", "call-elemental", i+1, "pass"), "a's "+c.name
		Check(t, c.name+" fights", scene.Side("blue", "b x3"), "6 1", fmt.Sprintf("%s attack: %d; %[1]s damage: %[3]d", who, 6+c.attack, 1+c.damage))
		checkLasts(t, c.name+" goes", scene.Creature(c.name, Idle), "-", who+" vanishes", c.rounds, "a uses: once")
	}
	Check(t, "it does not keep its side in the fight", castOnce("fire", "call-elemental", 1, "pass").Creature("least-elemental", Idle).
		Creature("b", "attributes: {str: 15}, strategy: k").Script("k", "{do: attack, target: a}"), "6 6", "winner blue")
})

var _ = prove("cantrips, calm-animal, darken, ghost-sound, tremble, light, wizards-charm", func(t *testing.T) {
	const cat = "tags: [animal], abilities: [small-size]"
	cantrip := func(lore, name, b string) Scene {
		return conjuring(lore, "cantrips", "{do: "+name+", if: round == 1}, pass").Creature("b", b)
	}
	Check(t, "calm-animal", cantrip("earth", "calm-animal", cat), "1", "b loses-turn > round 2 > b attack")
	Check(t, "an attack ends the calm", cantrip("earth", "calm-animal", cat).Script("s", "calm-animal, attack"), "1, 1", "b sheds calmed > b attack; round 2: none")
	Check(t, "darken", cantrip("negative", "darken", cat), "1, 1, 1", "b attack: -1, -1, 1")
	for name, lore := range map[string]string{"ghost-sound": "air", "tremble": "earth"} {
		Check(t, name, cantrip(lore, name, cat), "round 2", "b moves: 40, 40; b sheds: fleeing")
	}
	for name, lore := range map[string]string{"calm-animal": "earth", "darken": "negative", "ghost-sound": "mind", "tremble": "earth"} {
		Check(t, name+" needs an animal", cantrip(lore, name, "abilities: [small-size]"), "1", "a uses: none")
		Check(t, name+" needs its lore", cantrip("fire", name, cat), "1", "a uses: none")
	}
	Check(t, "light", cantrip("fire", "light", "").With("scene: [darkness]"), "1", "b attack: 1 vs 6")
	Check(t, "wizards-charm", cantrip("mind", "wizards-charm", Idle).Script("s", "{do: wizards-charm, if: round == 1}, {do: attack, weapon: argument}"), "1, 1", "a attack: 2, 1")
})

var _ = prove("control-creature I-V", func(t *testing.T) {
	control := func(rank int) Scene { return castOnce("mind", "control-creature", rank, "pass") }
	Check(t, "rank I fails", control(1), "5", "a control-creature: 5 vs 6; b gets: none")
	checkLasts(t, "rank I", control(1), "6", "b sheds", 1, "a control-creature: 6 vs 6")
	checkLasts(t, "rank II", control(2), "6", "b sheds", 1, "a control-creature: 8 vs 6")
	checkLasts(t, "rank III", control(3), "6, 6, 6", "b sheds", 3, "a control-creature: 8, 8, 8")
	const ten = "6, 6, 6, 6, 6, 6, 6, 6, 6, 6"
	checkLasts(t, "rank IV", control(4), ten, "b sheds", 10, "a control-creature: 10 times")
	checkLasts(t, "rank V, until it resists", control(5), ten+", 6, 6, 3", "b sheds", 12, "a control-creature: 13 times")
	Check(t, "it fights for the caster", control(2).Creature("b", "").Creature("c", Idle).Side("blue", "b, c"), "6, 1, 1, 1", "b strikes: c, c, a")
	Check(t, "it flanks for the caster, and not against it", control(2).Creature("b", "").Creature("c", "").Side("blue", "b, c"), "6, 1, 1, 1", "b attack: 1 vs 4, 1 vs 4; c attack: 1 vs 6")
	flanked := control(5).Creature("b", "attributes: {sta: -1}, "+Idle).Creature("c", Idle).Creature("d", "attributes: {str: 15, will: -3}").Side("red", "a, d").Side("blue", "b, c")
	Check(t, "the caster's side spares it until it is the last", flanked, "6, 6 6, 1", "d strikes: c, b")
	Check(t, "alone, it has nobody to fight", control(2).Creature("b", ""), "6, 1", "round 2 > b strikes a; winner: none")
})

var _ = prove("dispel-mystic I-II", func(t *testing.T) {
	hexed := func(dispel, spell string) Scene {
		return conjuring("fire", dispel, "dispel-mystic, pass").Creature("b", "proficient: [mystic-arts], lores: [negative], strategy: k, abilities: ["+spell+"]").
			Script("k", "{do: greater-curse, if: round == 1}, pass")
	}
	Check(t, "rank I", hexed("dispel-mystic", "greater-curse II"), "6, round 3", "a gets cursed > a uses dispel-mystic > a sheds cursed")
	Check(t, "rank II", hexed("dispel-mystic II", "greater-curse"), "6, round 3", "a sheds: cursed")
	Check(t, "too high a rank", hexed("dispel-mystic II", "greater-curse III"), "6, round 3", "a uses: none")
	blessed := hexed("dispel-mystic", "greater-bless").Script("k", "greater-bless, pass")
	Check(t, "an enemy's blessing", blessed.With("distance: 10"), "round 3", "b sheds: blessed")
	Check(t, "a fog", hexed("dispel-mystic", "magic-fog").Script("k", "magic-fog, pass").Set("creatures.b.attributes.int=9"), "6, round 3", "a uses dispel-mystic > a sheds fogged; b sheds fogged; b turn: 2 times")
	Check(t, "an elemental", hexed("dispel-mystic", "call-elemental").Script("k", "call-elemental, pass").Creature("least-elemental", Idle), "round 3", "a uses dispel-mystic > b's least-elemental vanishes")
	Check(t, "too far", blessed.With("distance: 15"), "round 3", "b gets: blessed; a uses: none")
})

var _ = prove("divination I-II", func(t *testing.T) {
	for rank := 1; rank <= 2; rank++ {
		Check(t, "the next attack", castOnce("astral", "divination", rank, "attack"), "1, 1", "a attack: 4, 1")
		Check(t, "next turn", castOnce("astral", "divination", rank, "{do: pass, if: round < 2}, attack"), "1", "a attack: 4")
		Check(t, "too late", castOnce("astral", "divination", rank, "{do: pass, if: round < 3}, attack"), "1", "a attack: 1")
	}
})

var _ = prove("elemental-weapon", func(t *testing.T) {
	Check(t, "fire", castOnce("fire", "elemental-weapon", 1, "attack"), "6 1, 6 5, 6 1", "a damage: 3, 7, 1")
	for lore, status := range map[string]string{"air": "dazed", "water": "blind", "earth": "stunned"} {
		Check(t, lore, castOnce(lore, "elemental-weapon", 1, "attack"), "6 1, 6 6, 6 6, round 3", "round 2 > b gets "+status+" > round 3 > b sheds "+status+"; b gets: once")
		checkLasts(t, lore+" fades", castOnce(lore, "elemental-weapon", 1, "pass"), "-", "a sheds", 3, "a gets: "+lore+"-weapon")
	}
})

var _ = prove("fly I-III", func(t *testing.T) {
	for i, feet := range []int{10, 15, 20} {
		Check(t, "speed", castOnce("air", "fly", i+1, "move, pass").With("distance: 200"), "round 3", fmt.Sprintf("a moves: %d, %[1]d", feet))
	}
	checkLasts(t, "rank I", castOnce("air", "fly", 1, "pass").Creature("b", ""), "-", "a sheds", 2, "b strikes: none")
	checkLasts(t, "rank II", castOnce("air", "fly", 2, "pass"), "-", "a sheds", 4, "a uses: once")
	Check(t, "rank III", castOnce("air", "fly", 3, "pass"), "round 40", "a gets: fly; a sheds: none")
	Check(t, "whatever its pace on foot", conjuring("air", "fly, great-speed III", "fly, move, pass").With("distance: 200"), "round 2", "a moves: 10")
	Check(t, "a swoop can be answered", castOnce("air", "fly", 3, "attack").Creature("b", ""), "1, 1", "a strikes > b strikes")
	Check(t, "arrows reach it", castOnce("air", "fly", 3, "pass").Creature("b", "weapon: longbow"), "1", "b attack: 1 vs 6")
})

var _ = prove("greater-bless I-II, greater-curse I-III", func(t *testing.T) {
	for i, feet := range []int{5, 120} {
		bless := func(feet int) Scene {
			return conjuring("positive", fmt.Sprint("greater-bless ", i+1), "{do: greater-bless, target: c}, pass").
				Creature("c", "weapon: argument").Side("red", fmt.Sprintf("{creature: a, at: [0, 0]}, {creature: c, at: [%d, 0]}", -feet))
		}
		Check(t, "attack and Charisma", bless(feet), "1, 1, 1", "c attack: 3, 3, 3")
		Check(t, "too far to bless", bless(feet+5), "1", "c attack: 1")
	}
	for i, feet := range []int{5, 120, 240} {
		curse := castOnce("negative", "greater-curse", i+1, "pass").Creature("b", "weapon: argument, attributes: {will: 2}").With(fmt.Sprint("distance: ", feet))
		Check(t, "cursed", curse, "6, 1, 1, 1", "a greater-curse: 8 vs 8; b attack: -2, -2, -2")
		Check(t, "resisted", curse, "5, 1", "b attack: 1")
		Check(t, "too far to curse", curse.With(fmt.Sprint("distance: ", feet+5)), "1", "a uses: none")
	}
	Check(t, "a blessing cures a curse", castOnce("negative", "greater-curse", 3, "pass").Creature("b", "abilities: [greater-bless], strategy: k").Script("k", "greater-bless"),
		"6, 1", "b sheds: cursed; b attack: 2")
})

var _ = prove("heal-wounds I-III", func(t *testing.T) {
	hurt := func(rank, intelligence int) Scene {
		return conjuring("fire", fmt.Sprint("heal-wounds ", rank), "heal-wounds, pass").Set(fmt.Sprint("creatures.a.attributes.int=", intelligence)).With("first: blue").
			Creature("b", "attributes: {str: 10}, strategy: k").Script("k", firstAction)
	}
	for total, healed := range map[int]int{0: 1, 20: 1, 21: 2, 40: 2, 41: 3} {
		Check(t, fmt.Sprint("total ", total), hurt(1, total-3), "6 6, 1, round 3", fmt.Sprint("a takes: 3; a heals: ", healed))
	}
	Check(t, "below 0", hurt(1, -4), "6 6, 1", "a heals: none")
	Check(t, "rank II", hurt(2, 0), "6 6, 1, 1, round 4", "a heals: 1, 1")
	Check(t, "rank III", hurt(3, 0), "6 6, 1, 1, 1, round 4", "a heals: 1, 1, 1")
	Check(t, "it wakes the fallen", hurt(1, 0).Creature("c", "attributes: {sta: -1}").Side("red", "a, c"), "6 6, 1", "c falls > c heals 1 > c rises; c gets: prone")
})

var _ = prove("heighten-attribute I-IV", func(t *testing.T) {
	for i, want := range []string{"2, 1, 1, 1", "3, 1, 1, 1", "4, 1, 1, 1", "4, 4, 4, 1"} {
		Check(t, fmt.Sprint("rank ", i+1), castOnce("body", "heighten-attribute", i+1, "attack"), "6 1, 6 1, 6 1, 6 1", "a damage: "+want)
	}
	for attribute, lores := range map[string][2]string{"strength": {"body", "mind"}, "int": {"mind", "body"}} {
		heighten := "heighten-attribute: {attribute: " + attribute + "}"
		conjuring(lores[0], heighten, "pass").Warns(t)
		conjuring(lores[1], heighten, "pass").Warns(t, "needs the lore that raises")
	}
	Check(t, "borrowed Stamina runs out", conjuring("body", "heighten-attribute III: {attribute: stamina}", "heighten-attribute, pass").
		Creature("b", "attributes: {str: 18}, strategy: k").Script("k", firstAction), "6 6, end", "b damage: 24 vs 9; a takes 4 > round 2 > a falls")
})

var _ = prove("magic-fog I-III", func(t *testing.T) {
	fog := func(rank, feet int) Scene {
		return castOnce("water", "magic-fog", rank, "pass").With(fmt.Sprint("distance: ", feet))
	}
	const wide = "creatures.a.attributes.int=7" // With a 6, that is a square of 15 feet, or 20 once the lore adds its 7.
	checkLasts(t, "rank I", fog(1, 5).Set(wide), "6", "b sheds fogged", 2, "a gets fogged")
	checkLasts(t, "rank II", fog(2, 30), "6", "b sheds fogged", 5, "a gets fogged: none")
	checkLasts(t, "rank III", fog(3, 60), "6", "b sheds fogged", 10, "a gets fogged: none")
	Check(t, "rank I stays by the caster", fog(1, 30).Set(wide), "6", "b gets: none")
	Check(t, "rank II, too far", fog(2, 35), "round 2", "a uses: none")
	Check(t, "rank III, too far", fog(3, 65), "round 2", "a uses: none")
	Check(t, "all but the caster are dazed", fog(1, 5).Set(wide).Script("s", "magic-fog, attack").Creature("b", ""), "6, 1, 1", "a attack: 1 vs 4; b attack: -1 vs 6")
	Check(t, "shots into it", fog(2, 30).Set("creatures.a.weapon=longbow").Script("s", "magic-fog, attack").Creature("c", "weapon: longbow").Side("red", "a, c"),
		"6, 1, 1", "a attack: 1 vs 4; c attack: -2 vs 4")
	Check(t, "one who fell in it rises clear of it", fog(1, 5).Set(wide).Creature("c", "attributes: {str: 40}, strategy: k").Script("k", "{do: attack, target: b, if: round == 1}, pass").
		Creature("b", "abilities: [regenerate IV], "+Idle).Creature("d", Idle).Side("red", "a, c").Side("blue", "b, d"), "6, 9 1, round 7", "b falls > a sheds fogged > b sheds fogged > b rises")
	Check(t, "walking out", fog(2, 30).Creature("b", ""), "6, round 2", "b moves: 20, 5; b sheds: fogged")
})

var _ = prove("telekinesis I-III", func(t *testing.T) {
	for i, pounds := range []int{200, 260, 320} {
		lift := func(pounds int) Scene {
			return castOnce("force", "telekinesis", i+1, "pass").Creature("b", fmt.Sprint("weight: ", pounds))
		}
		checkLasts(t, "carried off", lift(pounds), "-", "b sheds", i+1, fmt.Sprintf("b moves: %d; b strikes: none", 5+10*i))
		Check(t, "too heavy", lift(pounds+1), "1", "a uses: none")
	}
})

var _ = prove("transform II-IV", func(t *testing.T) {
	for _, c := range []struct {
		pick                         string
		agility, strength, toughness int
	}{
		{"II", 1, 1, 0}, {"II: {size: 1}", 1, 1, 0}, {"III", 1, 1, 1}, {"III: {size: 2}", 0, 1, 2}, {"III: {size: -1}", 1, 0, 0},
		{"IV", 1, 1, 3}, {"IV: {size: 2}", -1, 2, 5}, {"IV: {size: -2}", 2, -1, 1},
	} {
		Check(t, c.pick, conjuring("body", "transform "+c.pick, "transform, attack").Creature("b", ""), "9 1, 9 1", fmt.Sprintf(
			"a attack: %d; a damage: %d; b attack: 9 vs %d; b damage: 1 vs %d", 9+c.agility, 1+c.strength, 6+c.agility, 6+c.toughness))
	}
	Check(t, "a huge reach", conjuring("body", "transform IV: {size: 2}", "transform, attack").With("distance: 15"), "1", "a moves: none")
	Check(t, "wings", conjuring("body", "transform III: {wings: true}", "transform, pass").Creature("b", ""), "round 3", "a uses: once; b strikes: none")
})
