package sim_test

import (
	"slices"
	"testing"

	"github.com/steelyard-sim/steelyard/rules/rulestest"
)

func TestAFoesStatusOutlastsItsGiver(t *testing.T) {
	// The witch dies in the first turn, and her curse acts once in each encounter, as that turn starts.
	cursed := func(rules string, changes ...string) rulestest.Scene {
		return steps(witch, dummy).Set("creatures.hero.abilities=[own]", "creatures.witch.weapon=argument",
			"abilities.theirs={tags: [spell], rules: [{when: encounter-start, apply: {to: enemies, for: day, rules: ["+rules+"]}}]}",
			"abilities.own.rules=[{when: turn-end, damage: {to: enemies, amount: 99}}]", "creatures.hero.attributes.will=6").Set(changes...)
	}
	answer := func(rule string) string {
		return "abilities.own.rules=[{when: turn-end, damage: {to: enemies, amount: 99}}, " + rule + "]"
	}
	const bleed = "{when: turn-start, damage: {to: self, amount: 2, track: stamina}}"
	dispel := func(rank string) string {
		return answer("{when: encounter-start, if: self.hurt, remove: {tag: spell, up_to_rank: " + rank + "}}")
	}
	for _, row := range []struct {
		name  string
		scene rulestest.Scene
		what  string
		want  []float64
	}{
		{"what it gives its source goes to nobody", cursed(bleed + ", {when: turn-start, heal: {to: source, amount: 1}}"), "hero wounds", []float64{2, 4}},
		{"its source no longer stands", cursed(bleed + ", {when: encounter-start, if: not source.standing, remove: this}"), "hero wounds", []float64{2, 2}},
		{"thorns have nobody to answer", cursed(bleed, answer("{when: damaged, damage: {to: attacker, amount: 1}}")), "hero wounds", []float64{2, 4}},
		{"it can be dispelled", cursed(bleed, dispel("1")), "hero wounds", []float64{2, 2}},
		{"at its own rank", cursed(bleed, dispel("0")), "hero wounds", []float64{2, 4}},
		// An argument harms Will, and the hero's club harms Stamina.
		{"it harms what its giver did", cursed("{when: turn-start, damage: {to: self, amount: 2}}"), "hero health", []float64{8, 6}},
	} {
		if got := course(play(t, row.scene, 5), row.what); !slices.Equal(got, row.want) {
			t.Errorf("%s: %s is %v, want %v", row.name, row.what, got, row.want)
		}
	}
}

func TestAWandRunsOutOfCharges(t *testing.T) {
	// The hero casts twice a day while it can: once by itself, and once from the wand.
	days := steps(slices.Repeat([]string{dummy, "long-rest"}, 17)...).Set("creatures.hero.strategy=casting", "strategies.casting=[own, pass]",
		"abilities.smite.rules=[{when: turn-end, damage: {to: enemies, amount: 99}}]",
		"abilities.own={kind: spell, uses: 1 per day, counters: {cast: {}}, rules: [{gain: cast}]}")
	for wand, spare := range map[string]float64{"I": 10, "II": 10, "III": 15, "I: {charges: unlimited}": 17} {
		result := play(t, days.Set("creatures.hero.abilities=[own, smite, wand-and-staff-creation "+wand+"]"), 2)
		rulestest.Equal(t, "castings with a wand of rank "+wand, float64(result.Combatants[0].Abilities[0].Uses.Value), 17+spare)
	}
}

func TestDeathInAD20Day(t *testing.T) {
	const n = 4000
	day := rulestest.Text(`
system: d20
house_rules: {survival_chance: 25}
party: [doomed]
day: [{foes: [reaper]}]
abilities: {reap: {rules: [{when: encounter-start, damage: {to: enemies, amount: 5}}]}}
creatures: {doomed: {hp: 1, weapon: d4}, tough: {hp: 99, weapon: d4}, reaper: {hp: 1, weapon: d4, abilities: [reap]}}
`)
	for name, scene := range map[string]rulestest.Scene{"a defeat": day, "a victory": day.Set("party=[doomed, tough]")} {
		all := play(t, scene, n).Combatants
		nearRate(t, "death after "+name, *all[0].DeathRate, 0.75, n)
		if all[len(all)-1].DeathRate != nil {
			t.Error("a foe has a death rate, though nothing settles its fate")
		}
	}
}
