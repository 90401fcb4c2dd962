package d10_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

// scripted is a duel in which a follows the lines of a script.
func scripted(a, lines, b string) Scene { return D10(a+", strategy: s", b).Script("s", lines) }

// trying is a scene in which a makes one check after another, as "a try".
func trying(a, check string) Scene {
	return scripted(strings.Replace(a, "abilities: [", "abilities: [try, ", 1), "try", Idle).
		Ability("try", "kind: action, rules: [{check: {"+check+", then: {gain: {boon: 1, to: target}}, else: {damage: {to: target, amount: 1, track: int}}}}]")
}

// taunted adds c, who goes first and argues with a target from anywhere, to show its Mental resistance.
func taunted(s Scene, target string) Scene {
	return s.Creature("c", "weapon: argument, strategy: taunt").Script("taunt", "{do: attack, target: "+target+"}").With("first: green").Side("green", "{creature: c, at: [0, 500]}")
}

func TestCraftTakesTheBetterAttribute(t *testing.T) {
	for scores, total := range map[string]string{"int: 2, dex: 1": "4", "int: -1, dex: 3": "5", "int: -2, dex: -1": "1"} {
		Check(t, scores, trying("attributes: {"+scores+"}, abilities: []", "skill: craft"), "2", "a try: "+total)
	}
	Check(t, "Knowledge does not", trying("attributes: {dex: 3}, abilities: []", "skill: knowledge"), "2", "a try: 2")
}

func TestRulesReadConditionalModifiers(t *testing.T) {
	for _, rule := range []string{"{if: round == 1, modify: {resistance: +3}}", "{if: roll.resistance, modify: {roll: +3}}", "{if: attack.melee, modify: {resistance: +3}}"} {
		braced := D10("attributes: {agi: 1}, weapon: unarmed, abilities: [stunning-strike]", "abilities: [x], "+Idle).Ability("x", "rules: ["+rule+"]")
		Check(t, "9 is not above 9", braced, "9 1", "a damage: -1 vs 9; b gets: none")
		Check(t, "10 is", braced, "10 1", "b gets: stunned")
	}
	for _, name := range []string{"target.stealth == 2", "target.cannot-dodge"} {
		Check(t, name, D10("abilities: [y]", "abilities: [x], "+Idle).Ability("x", "rules: [{if: round == 1, modify: {stealth: +2}, grant: cannot-dodge}]").
			Ability("y", "rules: [{when: after-miss, if: "+name+", damage: 1}]"), "1, 1, 1", "b takes: 1, 1")
	}
}

var _ = prove("acrobatics", func(t *testing.T) {
	const tumbler = "abilities: [acrobatics]"
	Check(t, "the better die", trying(tumbler, "skill: mobility, tags: [acrobatics]"), "2 9, 8 3", "a try: 9, 8")
	Check(t, "not for other Mobility", trying(tumbler, "skill: mobility"), "2", "a try: 2")
	Check(t, "nor another skill", trying(tumbler, "skill: stealth, tags: [acrobatics]"), "2", "a try: 2")
})

var _ = prove("improved-sneak", func(t *testing.T) {
	Check(t, "Stealth", trying("abilities: [improved-sneak]", "skill: stealth"), "2", "a try: 3")
	Check(t, "alone", trying("abilities: [improved-sneak]", "skill: mobility"), "2", "a try: 2")
})

var _ = prove("trap-sense", func(t *testing.T) {
	Check(t, "traps", trying("abilities: [trap-sense]", "skill: perception, tags: [traps]"), "2, 2", "a try: 4, 4")
	Check(t, "nothing else", trying("abilities: [trap-sense]", "skill: perception"), "2", "a try: 2; a initiative: 1")
	Check(t, "not disarming them", trying("abilities: [trap-sense]", "skill: manipulation, tags: [traps]"), "2", "a try: 2")
})

var _ = prove("scholar", func(t *testing.T) {
	const sage = "attributes: {int: 3, will: 1}, proficient: [knowledge], abilities: [{scholar: {first: law, second: profession}}]"
	for field, want := range map[string]string{"law": "10, 7", "profession": "8, 7", "history": "7, 7"} {
		Check(t, field, trying(sage, "skill: knowledge, tags: ["+field+"]"), "2, 2", "a try: "+want)
	}
	Check(t, "always, by the house rule", trying(sage, "skill: knowledge, tags: [law]").House("specialise_always: true"), "2, 2, 2", "a try: 10, 10, 10")
})

var _ = prove("skill-proficiency", func(t *testing.T) {
	Check(t, "Perception by default", with("skill-proficiency"), "", "a initiative: 3")
	Check(t, "several", with("{skill-proficiency: {skill: attack-melee}}, {skill-proficiency: {skill: melee-damage}}"), "5 1", "a attack: 7; a damage: 3")
	twice := D10("proficient: [perception], abilities: [skill-proficiency]", "")
	twice.Warns(t, "already proficient in perception")
	Check(t, "a default that it has counts once", twice, "", "a initiative: 3")
	D10("proficient: [stealth], abilities: [{skill-proficiency: {skill: stealth}}]", "").Refused(t, "proficiency counts once")
})

var _ = prove("specialise", func(t *testing.T) {
	expert := func(weapon, skill string) Scene {
		return D10(fmt.Sprintf("weapon: %s, attributes: {agi: 1, str: 2, dex: 3}, abilities: [{specialise: {skill: %s}}]", weapon, skill), "attributes: {agi: 20}, "+Idle)
	}
	// Each sub-skill adds its own attribute, once, to a check of 1 + Agility in melee, or 1 + Dexterity - 2 for a shot there.
	for _, row := range [][3]string{
		{"longsword", "bladed", "3, 2"}, {"club", "club", "3, 2"}, {"mace", "hafted", "4, 2"}, {"halberd", "large", "4, 2"}, {"dagger", "piercing", "5, 2"},
		{"unarmed", "unarmed", "3, 2"}, {"gun", "gun", "5, 2"}, {"longbow", "bow", "5, 2"}, {"javelin", "thrown", "5, 2"}, {"grenades", "grenade", "5, 2"},
		{"mace", "bladed", "2, 2"},
	} {
		Check(t, row[0]+" "+row[1], expert(row[0], row[1]), "1, 1", "a attack: "+row[2])
	}
	Check(t, "always, by the house rule", expert("mace", "hafted").House("specialise_always: true"), "1, 1", "a attack: 4, 4")
	Check(t, "not on the damage check", D10("weapon: mace, attributes: {str: 2}, abilities: [{specialise: {skill: hafted}}]", "").House("specialise_always: true"), "5 1", "a damage: 5")
	Check(t, "never below 0", D10("attributes: {agi: -1}, abilities: [{specialise: {skill: club}}]", ""), "2", "a attack: 1")
	Check(t, "+1 on any other skill", trying("attributes: {agi: 3}, abilities: [{specialise: {skill: stealth}}]", "skill: stealth"), "2, 2", "a try: 6, 5")
	Check(t, "on a passive DC", D10("", "abilities: [{specialise: {skill: defence}}]"), "1, 1", "a attack: 1 vs 7, 1 vs 6")
	for _, order := range []string{"{specialise: {skill: hafted}}, large-size II", "large-size II, {specialise: {skill: hafted}}"} {
		Check(t, order, D10("weapon: mace, abilities: ["+order+"]", ""), "2", "a attack: 1")
	}
})

var _ = prove("animal-friendship I-V", func(t *testing.T) {
	Check(t, "I is harmless", with("animal-friendship"), "1, 1, 1", "a summon: none")
	// The totals are the die and the animal's Agility, proficiency and size; then its Strength and bite.
	for rank, want := range map[string]string{
		"II": "hound attack: 8; a's hound damage: 1", "III": "wolf attack: 9; a's wolf damage: 3", "IV": "bear attack: 7; a's bear damage: 6",
	} {
		dice := map[bool]string{true: "5 1 1", false: "5 1"}[rank == "III"]
		Check(t, rank, scripted("abilities: [animal-friendship "+rank+"]", "pass", Idle), dice, "a summon: once; a's "+want)
	}
	Check(t, "V is two of level 2", with("animal-friendship V"), "", "a summon: animal-friendship a's wolf, animal-friendship a's wolf 2")
	Check(t, "an animal keeps no side in the fight", D10("abilities: [animal-friendship IV]", "attributes: {str: 20}").With("first: blue"), "10 5", "a falls; winner blue")
})

var _ = prove("familiar I-III", func(t *testing.T) {
	Check(t, "I is harmless", with("familiar"), "", "a summon: none")
	for rank, animal := range map[string]string{"II": "familiar-cat", "III": "familiar-lynx"} {
		s := scripted("abilities: [familiar "+rank+"]", "pass", "weapon: short-bow, strategy: shoot").
			Script("shoot", "{do: attack, target: "+animal+", if: round == 2 and actions_left == 2}, pass")
		Check(t, rank+" waits to be attacked", s, "1, 1 1", fmt.Sprintf("a's %s passes > b strikes a's %[1]s > round 3 > a's %[1]s attack 5", animal))
	}
})

var _ = prove("attack-style-master", func(t *testing.T) {
	Check(t, "one more use, in another round", with("sure-strike, attack-style-master"), "1, 1, 1, 1, 1", "a attack: 3, 1, 3, 1, 1")
	Check(t, "for one of its abilities", with("sure-strike, power-attack, attack-style-master"), "1, 1, 1, 1, 1", "a declares: sure-strike, power-attack, sure-strike")
	Check(t, "picked twice", with("sure-strike, attack-style-master, attack-style-master"), "1, 1, 1, 1, 1, 1, 1", "a attack: 3, 1, 3, 1, 3, 1, 1")
	Check(t, "not for an action", scripted("abilities: [know-your-enemy, attack-style-master]", "know-your-enemy, pass", Idle), "1, round 4", "a uses: once")
})

// withSpares gives a caster a spell attack, zing, and a spell, boom, each of two ranks and one use.
func withSpares(abilities, lines string) Scene {
	return scripted("weapon: spell, proficient: [mystic-arts], abilities: ["+abilities+"]", lines, "attributes: {sta: 20}, "+Idle).
		Ability("zing", "kind: attack, tags: [spell-attack], uses: 1 per encounter, rules: [{modify: {attack-roll: 1}}]").
		Ability("boom", "kind: spell, ranks: 4, uses: 1 per day, rules: [{damage: 1}]")
}

var _ = prove("manyspell, multispell", func(t *testing.T) {
	for spare, want := range map[string]string{
		"manyspell": "a declares: 2 times; a uses: once", "multispell": "a declares: once; a uses: 2 times", "attack-style-master": "a declares: once; a uses: once",
	} {
		Check(t, spare, withSpares("zing, boom, "+spare, "boom, attack"), "1, 1, 1, 1, 1, 1", want)
	}
	Check(t, "manyspell is not for an attack ability", with("sure-strike, manyspell"), "1, 1, 1", "a declares: once")
})

var _ = prove("wand-and-staff-creation I-III", func(t *testing.T) {
	for abilities, uses := range map[string]int{
		"I, boom II": 2, "I, boom III": 1, "II, boom III": 2, "II, boom IV": 1, "III, boom III": 2, "III, boom IV": 1,
	} {
		Check(t, abilities, withSpares("wand-and-staff-creation "+abilities, "boom, pass"), "round 4", fmt.Sprintf("a uses: %d times", uses))
	}
	for stored, uses := range map[string]int{"I: {stored: boom}": 2, "I: {stored: fly}": 1, "II: {stored: fly, second: boom}": 1, "III: {stored: fly, second: boom}": 2} {
		Check(t, stored, withSpares("boom, {wand-and-staff-creation "+stored+"}", "boom, pass"), "round 4", fmt.Sprintf("a uses: %d times", uses))
	}
	Check(t, "+1 Mental resistance", taunted(with("wand-and-staff-creation"), "a"), "1", "c attack: 1 vs 7")
})

var _ = prove("spell-attack-versatility", func(t *testing.T) {
	Check(t, "-5, and the ability's own uses", withSpares("spell-attack-versatility", "zing"), "3, 3, 3", "a attack: 1, 5, 5")
	Check(t, "one that it knows has no penalty", withSpares("spell-attack-versatility, zing", "zing"), "2", "a attack: 5")
	withSpares("spell-attack-versatility", "power-attack").Warns(t, "a does not have power-attack")
})

var _ = prove("great-speed I-III", func(t *testing.T) {
	for rank, feet := range map[string]int{"I": 25, "II": 30, "III": 35} {
		Check(t, rank, with("great-speed "+rank).With("distance: 200"), "-", fmt.Sprint("a moves: ", 2*feet))
	}
})

var _ = prove("heal I-IV", func(t *testing.T) {
	for rank, want := range map[string]string{"I": "1", "II": "1, 1", "III": "1, 1, 1", "IV": "2, 2, 2"} {
		Check(t, rank, scripted("attributes: {sta: 9}, abilities: [hurt, heal "+rank+"]", "heal, pass", Idle).
			Ability("hurt", "rules: [{when: encounter-start, damage: {to: self, amount: 9}}]"), "round 4", "a heals: "+want)
	}
	medic := func(at string) Scene {
		return scripted("abilities: [heal]", "heal, pass", Idle).Creature("c", "abilities: [hurt], "+Idle).With("distance: 50").
			Ability("hurt", "rules: [{when: encounter-start, damage: {to: self, amount: 4}}]").Side("red", "{creature: a, at: [0, 0]}, {creature: c, at: "+at+"}")
	}
	Check(t, "a touch wakes a fallen ally", medic("[0, 5]"), "-", "c falls > c heals 1 > c rises > c gets prone")
	Check(t, "it has to touch", medic("[0, 10]"), "-, -", "a uses: none")
})

// near places a at the origin, and d some feet from it on a side.
func near(abilities, side, d string, feet int) Scene {
	members := map[string]string{"red": "{creature: a, at: [0, 0]}", "blue": "{creature: b, at: [300, 0]}"}
	members[side] += fmt.Sprintf(", {creature: d, at: [%d, 0]}", feet)
	return with(abilities).Creature("d", d).Side("red", members["red"]).Side("blue", members["blue"])
}

var _ = prove("holy-aura I-II, unholy-aura, fear-aura I-II, immune-to-fear", func(t *testing.T) {
	for _, row := range []struct {
		aura, side, d string
		feet, dc      int
	}{
		{"holy-aura", "red", "", 20, 7}, {"holy-aura", "red", "", 25, 6}, {"holy-aura", "blue", "", 20, 6},
		{"holy-aura II", "red", "", 60, 8}, {"holy-aura II", "red", "", 65, 6},
		{"unholy-aura", "blue", "", 20, 5}, {"unholy-aura", "blue", "", 25, 6}, {"unholy-aura", "red", "", 20, 6},
		{"fear-aura", "blue", "tags: [animal]", 60, 5}, {"fear-aura", "blue", "tags: [animal]", 65, 6}, {"fear-aura", "blue", "", 5, 6},
		{"fear-aura II", "blue", "", 60, 5}, {"fear-aura II", "red", "", 60, 5}, {"fear-aura II", "blue", "abilities: [undead]", 5, 6},
		{"fear-aura II", "blue", "abilities: [immune-to-fear]", 5, 6}, {"unholy-aura", "blue", "abilities: [immune-to-fear]", 5, 5},
	} {
		Check(t, fmt.Sprint(row), taunted(near(row.aura, row.side, row.d, row.feet), "d"), "1", fmt.Sprint("c attack: 1 vs ", row.dc))
	}
	Check(t, "not for its owner", taunted(with("holy-aura, fear-aura II, unholy-aura"), "a"), "1", "c attack: 1 vs 6")
	Check(t, "copies do not add up", taunted(with("holy-aura").Creature("d", "").Side("red", "a, d, a"), "d"), "1", "c attack: 1 vs 7")
	Check(t, "the fearless take the rest of a blow", D10("abilities: [dread]", "abilities: [immune-to-fear]").
		Ability("dread", "kind: attack, rules: [{when: after-hit, apply: {status: fleeing, to: target}}]"), "6 6", "b takes: 1; b gets: none")
})

var _ = prove("know-your-enemy", func(t *testing.T) {
	s := scripted("attributes: {will: 1}, abilities: [know-your-enemy]", "know-your-enemy", "attributes: {cha: 1}, "+Idle)
	Check(t, "through its next turn", s, "6, 1, 1, 1, 1", "a know-your-enemy: 7 vs 7; a attack: 1 vs 3, 1 vs 3, 1 vs 3, 1 vs 6")
	Check(t, "a failure takes the action and the use", s, "5, 1, 1", "a uses: once; a attack: 1 vs 6, 1 vs 6; a attack > round 2 > a attack")
	Check(t, "its own attacks only", s.Creature("c", "weapon: unarmed").Side("red", "a, c"), "6, 1, 1", "c attack: 1 vs 6")
})

var _ = prove("lock-opponent", func(t *testing.T) {
	s := D10("abilities: [lock-opponent]", "strategy: s").Creature("c", Idle).Script("s", "{do: barge, target: c, if: actions_left == 2}, pass").With("first: blue").
		Side("red", "{creature: a, at: [15, 5]}, {creature: c, at: [35, 0]}").Side("blue", "{creature: b, at: [0, 0]}")
	Check(t, "a free attack on a mover, and no other", s, "3 1, 3", "a attack: 6, 3; a damage: 2")
})

var _ = prove("luck", func(t *testing.T) {
	Check(t, "one failed roll, again at +2", with("luck"), "1 5 1, 1", "a attack: 1, 7, 1; a damage: 1")
	Check(t, "the new roll stands", with("luck"), "5 1", "a attack: 5, 3")
	Check(t, "any roll", with("luck"), "6 1 5", "a damage: 1, 7; b takes: 1")
	Check(t, "the old die earns no token", with("luck"), "4 1, 1", "a attack: 4, 3, 1")
	Check(t, "the new one does", with("luck"), "1 7 1", "a damage: 3")
	Check(t, "the modifiers stay", with("luck, sure-strike"), "1 1", "a attack: 3, 5")
})

var _ = prove("turn-undead I-IV", func(t *testing.T) {
	priest := func(rank, b string) Scene {
		return scripted("attributes: {will: 1}, abilities: [turn-undead "+rank+"]", "turn-undead, pass", "attributes: {agi: 9}, abilities: ["+b+"], "+Idle).With("distance: 20")
	}
	Check(t, "a wound stuns for a round", priest("I", "undead"), "5 5, 1, round 3", "a turn-undead: 6 vs 6, 6 vs 6, 2 vs 4; b takes: 1; b loses-turn: once")
	Check(t, "I: two stun for two", priest("I", "undead"), "5 10, 1, round 4", "b takes: 2; b loses-turn: 2 times")
	Check(t, "II: two make it flee", priest("II", "undead"), "5 10, 1, round 4", "b gets: fleeing; b moves: 4 times")
	Check(t, "II: one still stuns", priest("II", "undead"), "5 5", "b gets: stunned")
	for _, rank := range []string{"III", "IV"} {
		Check(t, rank+": +2 on damage", priest(rank, "undead"), "5 8", "a turn-undead: 6, 11; b gets: fleeing")
	}
	for _, rank := range []string{"I", "II", "III"} {
		Check(t, rank+": twice", priest(rank, "undead"), "1, 1, round 4", "a uses: 2 times")
	}
	Check(t, "IV: once a round", priest("IV", "undead"), "1, 1, 1", "a uses > a passes > round 2 > a uses > a passes > round 3 > a uses")
	Check(t, "not the living", priest("I", ""), "round 2", "a uses: none")
	Check(t, "within 20 feet", priest("I", "undead").With("distance: 25"), "round 2", "a uses: none")
})

var _ = prove("unarmed-parry I-II", func(t *testing.T) {
	monk := func(block string) Scene {
		return D10("", block+", strategy: s").Script("s", "parry, pass").With("first: blue")
	}
	Check(t, "I: +1 once", monk("weapon: unarmed, abilities: [unarmed-parry]"), "8 8, 1, 8 8 1", "b parry: 9 vs 8, 8 vs 8")
	Check(t, "II: always", monk("weapon: unarmed, abilities: [unarmed-parry II]"), "8 8, 1, 8 8", "b parry: 9, 9; a attack: 8 vs 6, 1 vs 6, 8 vs 6")
	Check(t, "not with a bow in them", monk("weapon: short-bow, abilities: [unarmed-parry II]"), "8 6", "b uses parry: none")
	Check(t, "once disarmed", monk("abilities: [unarmed-parry II, x]").Ability("x", "rules: [{when: encounter-start, apply: {to: self, grant: disarmed}}]"), "8 8", "b parry: 9 vs 8")
	Check(t, "with empty hands only", monk("abilities: [unarmed-parry II]"), "8 9", "b parry: 9")
})

// What these do is outside a fight, so a fight goes as it would without them.
var _ = prove("animal-communication I-III, detect-evil I-II, trackless I-II, rich, improved-spell-learning I-II", func(t *testing.T) {
	for _, pick := range []string{"animal-communication I", "animal-communication II", "animal-communication III", "detect-evil I", "detect-evil II",
		"trackless I", "trackless II", "rich", "improved-spell-learning I", "improved-spell-learning II"} {
		Check(t, pick, D10("abilities: ["+pick+"]", ""), "6 5, 1, 6 5", "a attack: 6 vs 6, 1 vs 6; a damage: 5 vs 6; b attack: 6 vs 6; b damage: 5 vs 6; a triggers: none")
	}
})
