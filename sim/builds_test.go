package sim_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/steelyard-sim/steelyard/rules"
)

// creature writes a stat block with no regard for the rules for builds, unless it is one of the book's as it stands.
func (a *author) creature(mostAbilities int) string {
	abilities, taken := a.abilities(mostAbilities)
	switch base := "extends: " + a.pick(a.names["creatures"]...); a.IntN(6) {
	case 0:
		return base + a.pick(", strategy: aggressive", "")
	case 1:
		return base + ", " + a.strategy(taken) + abilities
	}
	stats := map[string]func() string{"d10": a.d10Stats, "d20": a.d20Stats, "domain": a.domainStats}
	return a.strategy(taken) + abilities + ", " + stats[a.book.Name]()
}

func (a *author) abilities(most int) (text string, names []string) {
	picks := map[string]string{}
	for range a.between(0, most) {
		ability := a.pick(a.pick("p0", "p1", "rider", "deed", "aura", "call", "wide"), a.pick(a.names["abilities"]...))
		picks[strings.Fields(ability)[0]] = ability
	}
	names = slices.Sorted(maps.Keys(picks))
	a.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	var listed []string
	for _, name := range names {
		listed = append(listed, picks[name])
	}
	return "abilities: [" + strings.Join(listed, ", ") + "]", names
}

// strategy is the default one, or aggressive, or the scenario's script, or a script that tries each action among some abilities.
func (a *author) strategy(abilities []string) string {
	name := a.pick("", "aggressive", "aggressive", "script", "script", "own", "own")
	if name == "own" {
		name = fmt.Sprint("own", len(a.scripts))
		actions := slices.DeleteFunc(slices.Clone(abilities), func(name string) bool {
			return !slices.Contains(append(words("deed, call"), a.names["deeds"]...), name)
		})
		a.scripts = append(a.scripts, fmt.Sprintf("  %s: [%s]\n", name, strings.Join(actions, ", ")))
	}
	return strings.Repeat("strategy: "+name+", ", rules.Count(name != ""))
}

func (a *author) d10Stats() string {
	gear := func(key, kind string) string { return a.sometimes(", " + key + ": " + a.pick(a.names[kind]...)) }
	return a.sometimes("pc: true, ") + a.sometimes(a.pick("level: 0, ", "level: 3, ", "xp: 25, ")) + a.sometimes("off_hand: dagger, ") +
		a.sometimes("lores: ["+a.pick("fire", "mind", "body, water", "negative, astral", "earth, positive, force")+"], ") +
		fmt.Sprintf("attributes: {str: %d, sta: %d, agi: %d, dex: 1}, proficient: [%s], weapon: %s",
			a.between(0, 3), a.between(-1, 1), a.between(-1, 2), a.pick("attack-melee", "defence", "melee-damage"), a.pick(a.names["weapon"]...)) +
		gear("armour", "armour") + gear("shield", "shield") + gear("spare_weapons", "weapon")
}

func (a *author) d20Stats() string {
	dice := "{damage: " + a.pick("d6", "d4+1", "2d4kh1", "3", "d4 + d2", "d6", "d4!") + a.sometimes(", ranged: true") + "}"
	return fmt.Sprintf("hp: %d, skills: {strength: %d, agility: %d}, defence: %s, weapon: %s",
		a.between(1, 8), a.between(0, 6), a.between(-2, 4), a.pick("best", "dodge", "block", "none"), a.pick(dice, dice, a.pick(a.names["weapon"]...))) +
		a.sometimes(", armour: "+a.pick("1", "d2", a.pick(a.names["armour"]...))) + a.sometimes(", pc: true, luck: 2, psyche: 3") +
		a.sometimes(fmt.Sprintf(", drs: {%s: %d}", a.pick("strength", "toughness", "presence"), a.between(6, 15))) +
		a.sometimes(fmt.Sprintf(", class_skills: {knack: {score: %d, replaces: %s, for: [%s]}}", a.between(-1, 5), a.pick("strength", "agility", "presence"), a.pick("attack", "spell", "initiative"))) +
		a.sometimes(", items: ["+a.pick(a.names["item"]...)+"]") + a.sometimes(", spare_weapons: ["+a.pick(a.names["weapon"]...)+"]")
}

func (a *author) domainStats() string {
	trait := func() string {
		return a.pick("[attack]", "[physical]", "{helps: [physical], hinders: [physical, defend]}", "{helps: [attack], helps_if: target.wounds > 0, hinders: [defend], hinders_if: allies == 0}")
	}
	return fmt.Sprintf("attributes: {body: %d, mind: %d, will: 2}, equipment: [%s], skills: {hit: {level: %d, domain: %s, use: [attack%s]}%s%s}",
		a.between(1, 5), a.between(1, 4), a.pick(a.names["gear"]...), a.between(1, 3), a.pick("physical", "physical", "magical"), a.sometimes(", defend"),
		a.sometimes(", fend: {level: 2, domain: physical, device: sword, use: [defend]}"), a.sometimes(", tend: {level: 2, domain: physical, use: [recover]}")) +
		a.sometimes(", strengths: {x: "+trait()+"}, weaknesses: {y: "+trait()+"}") + a.sometimes(", "+a.pick("bonuses", "penalties")+": {z: "+trait()+"}") +
		a.sometimes(", benefit: "+a.pick("none", "telling-blow", "disarming-blow")) + a.sometimes(", cost: "+a.pick("none", "mishap", "off-balance")) +
		a.sometimes(", pc: true") + a.sometimes(", xp: 9, level_up: "+a.pick("body", "mind", "strength"))
}
