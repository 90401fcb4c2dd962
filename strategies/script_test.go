package strategies_test

import (
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
)

const scripted = "strategy: s"

func TestTargets(t *testing.T) {
	aimed := func(target string) Scene { return crowd(scripted).Script("s", "{do: attack, target: "+target+"}") }
	Check(t, "weakest", aimed("weakest"), "2", "a strikes: c")
	Check(t, "strongest, as it stands", aimed("strongest"), "13 6, 2", "a strikes: d, b")
	Check(t, "by name, while it stands", aimed("b"), "20 6, 2", "a strikes: b, c")
	Check(t, "nearest", D10("weapon: longbow, "+scripted, "").Creature("c", "attributes: {sta: -3}").Side("blue", "c, b x6").Script("s", "{do: attack, target: nearest}"),
		"1", "a strikes: b 2")
	means := aimed("random").Exact(t, 1)
	for _, who := range []string{"b", "c", "d"} {
		Equal(t, "random damage to "+who, means.Score(who, rules.Taken), 9.0/20*3.5/3)
	}
	Check(t, "the condition reads the chosen target", crowd(scripted).Script("s", "{do: attack, target: d, if: target.wounds == 0}, pass"), "13 1, round 4", "a strikes: d")
	Check(t, "extra attacks follow the script", aimed("d").Creature("a", "abilities: [twice], "+scripted).Ability("twice", "rules: [{when: after-attack, attack: any}]"),
		"2 2", "a strikes: d, d")
}

func TestHealingAllies(t *testing.T) {
	healer := func(line string) Scene {
		return D20("abilities: [mend], "+scripted, "strategy: bully").Creature("c", Idle).Creature("d", "hp: 2, "+Idle).Side("red", "a, c, d").
			Script("bully", "{do: attack, target: c}").Script("s", line+", pass").Ability("mend", "kind: action, rules: [{heal: {to: target, amount: 2}}]")
	}
	Check(t, "the hurt, not the frail", healer("mend"), "13 3, -", "a uses: mend on c; c heals: 2")
	Check(t, "ally", healer("{do: mend, target: ally}"), "13 3, -", "c heals: 2")
	Check(t, "self", healer("{do: mend, target: self}"), "13 3, -", "a uses: none")
}

func TestLines(t *testing.T) {
	script := func(lines string) Scene { return D10(scripted, Idle).Script("s", lines) }
	Check(t, "read from the top for each action", script("{do: defend, if: actions_left == 1}, attack"), "1, -, 1", "a strikes > a uses defend > round 2 > a strikes")
	Check(t, "defending twice is skipped", script("defend, parry"), "-, -", "a uses: defend, parry")
	Check(t, "no line fits", script("{do: pass, if: round > 1}"), "1, 1, round 3", "a strikes: 2 times; a passes: 2 times")
	Check(t, "an attack out of reach is skipped", script("attack, defend").With("distance: 30"), "-, -", "a uses defend > a moves 25")
	Check(t, "moving when there already", script("move, pass").With("distance: 30"), "-, -", "a moves 25 > a passes")
	Check(t, "standing when upright", script("stand, pass"), "-", "a passes")
	Check(t, "an ability that it lacks", script("rage, pass"), "-", "a passes")
	Check(t, "distance", script("{do: defend, if: distance <= 20}, move").With("distance: 60"), "-, -", "a moves 40 > a uses defend")
	Check(t, "an action's range", D10("abilities: [zap], "+scripted, Idle).Script("s", "zap").With("distance: 70").
		Ability("zap", "kind: action, range: 30, rules: [{damage: 1}]"), "-, -", "a moves 40 > b takes 1")
	script("{do: atack}").Refused(t, "atack", `"attack"`)
	script("{do: attack, target: weekest}").Refused(t, "weekest", "weakest")
}

func TestWith(t *testing.T) {
	armed := func(lines string) Scene {
		return D10("abilities: [power-attack, sure-strike, defensive-stance], "+scripted, Idle).Script("s", lines)
	}
	Check(t, "without it, the first two", armed("attack"), "1", "a declares: power-attack, sure-strike")
	Check(t, "only those named", armed("{do: attack, with: [defensive-stance]}"), "1", "a declares: defensive-stance")
	Check(t, "none", armed("{do: attack, with: none}"), "1, 1", "a declares: none")
	Check(t, "an empty list", armed("{do: attack, with: []}"), "1, 1", "a declares: none")
	Check(t, "two at most", armed("{do: attack, with: [power-attack, sure-strike, defensive-stance]}"), "1", "a declares: 2 times")
	Check(t, "once they are spent the line is skipped", armed("{do: attack, with: sure-strike}, pass"), "1, -", "a attack 3 > a passes")
	Check(t, "an attack ability as the deed", armed("sure-strike, pass"), "1, -", "a declares: sure-strike; a passes")
	Check(t, "holding one back", armed("{do: attack, with: power-attack, if: round == 2}, {do: attack, with: none}"), "6 1, 6 1, 6 1", "a damage: 1, 1, 3")
}

func TestMoreTargets(t *testing.T) {
	aimed := func(keys string) Scene { return crowd(scripted).Script("s", "{do: attack, "+keys+"}") }
	Check(t, "most dangerous, by its weapon", aimed("target: most-dangerous").Creature("d", "weapon: {damage: d8}, "+Idle), "2", "a strikes: d")
	Check(t, "most dangerous, by its spell", aimed("target: most-dangerous").Creature("b", "abilities: [fire-bolt: {amount: 20}], "+Idle), "2", "a strikes: b")
	Check(t, "of equal dangers, the weakest", aimed("target: most-dangerous"), "2", "a strikes: c")
	Check(t, "by tag", aimed("target: boss").Creature("d", "tags: [boss], "+Idle), "2", "a strikes: d")
	Check(t, "the most of an expression", aimed("target: {most: target.hp - 3 * target.wounds}"), "13 2, 2", "a strikes: d, b")
	Check(t, "the least", aimed("target: {least: -target.hp}"), "2", "a strikes: d")
	Check(t, "where narrows the field before the pick", aimed("where: target.hp > 5"), "2", "a strikes: b")
	Check(t, "if does not", aimed("if: target.hp > 5"), "2", "a strikes: c")
	Check(t, "spread goes round", aimed("target: spread"), "13 1, 13 1, 13 1", "a strikes: b, c, d")
	Check(t, "spread pairs off", aimed("target: spread").Side("red", "a x2"), "2, 2", "a 1 strikes: b; a 2 strikes: c")
	Check(t, "farthest", D10("weapon: longbow, "+scripted, Idle).Side("blue", "b x7").Script("s", "{do: attack, target: farthest}"), "1", "a strikes: b 1")
	aimed("target: {most: 1, least: 2}").Refused(t, "one of `most` and `least`")
	aimed("among: allies").Refused(t, "own side")
	aimed("target: undeed").Refused(t, "undead")
}

func TestSizingUp(t *testing.T) {
	// a hits on 13 to 20, and doubles its d6 on 20: 9 / 20 * 3.5 damage a round.
	for _, holds := range []string{"hit_chance == 40", "self.threat >= 157 and self.threat <= 158", "enemies.health == 31", "in_reach == 3", "allies.health == 0",
		"enemies.hurt == 0", "enemies.down == 0", "not target.bloodied"} {
		Check(t, holds, crowd(scripted).Script("s", "{do: pass, if: "+holds+"}"), "-", "a passes")
	}
	after := func(holds string) Scene { return crowd(scripted).Script("s", "{do: surrender, if: "+holds+"}") }
	Check(t, "bloodied is half", after("enemies.bloodied == 1"), "13 2, 13 1, end", "a strikes: 2 times; a surrenders")
	Check(t, "down", after("enemies.down == 1"), "13 6, end", "a strikes: once; a surrenders")
	Check(t, "nearest_enemy", D10(scripted, Idle).With("distance: 60").Script("s", "{do: pass, if: nearest_enemy == 20}"), "-, -", "a moves 40 > a passes")
	crowd(scripted).Script("s", "{do: attack, if: caught.allies == 0}").Refused(t, "caught is for")
}

func TestAreas(t *testing.T) {
	// The ally stands between a and b.
	caster := func(line string) Scene {
		return D10("weapon: none, lores: [fire], abilities: [line-attack], "+scripted, Idle).Creature("c", Idle).Script("s", line+", pass").
			Side("red", "{creature: a, at: [0, 0]}, {creature: c, at: [5, 0]}").Side("blue", "{creature: b, at: [10, 0]}, {creature: b, count: 2, at: [[0, 10], [0, 20]]}")
	}
	Check(t, "away from friends", caster("{do: line-attack, where: caught.allies == 0}"), "1", "a strikes: b 2")
	Check(t, "at friends", caster("{do: line-attack, where: caught.allies == 1 and caught.enemies == 1}"), "1", "a strikes: b 1")
	Check(t, "not at all", caster("{do: line-attack, where: caught.enemies > 2}"), "-", "a passes")
	Check(t, "one that is held back gives no reach", caster("{spend: line-attack, if: round > 1}, attack"), "-", "a passes")
}

func TestPurposes(t *testing.T) {
	caster := func(line string) Scene {
		return D20("abilities: [jinx, stone-skin, fire-bolt, mend], "+scripted, Idle).Script("s", line+", pass")
	}
	Check(t, "damage", caster("any-damage"), "2", "a uses: fire-bolt on b")
	Check(t, "hindrance", caster("any-hindrance"), "2", "a uses: jinx on b")
	Check(t, "buff", caster("any-buff"), "2", "a uses: stone-skin")
	Check(t, "healing, with nobody hurt", caster("any-healing"), "-", "a passes")
	means := caster("anything").Exact(t, 1)
	for _, spell := range []string{"jinx", "stone-skin", "fire-bolt"} {
		Equal(t, "anything: "+spell, means.Credit("a", spell, rules.Uses), 0.25)
	}
	Equal(t, "anything: attack", means.Score("a", rules.Attacks), 0.25)
}

func TestApproach(t *testing.T) {
	toucher := D10("abilities: [zap], "+scripted, Idle).With("distance: 30").Ability("zap", "kind: action, range: 5, rules: [{damage: 1}]")
	Check(t, "it walks over", toucher.Script("s", "{do: zap, approach: true}, pass"), "-, -", "a moves 25 > b takes 1")
	Check(t, "only if told to", toucher.Script("s", "zap, pass"), "-", "a passes")
}

func TestSpending(t *testing.T) {
	// A 7 earns a boon, which is +2 on the next roll.
	holder := func(line string) Scene { return D10("abilities: [sneaky-attack], "+scripted, Idle).Script("s", line) }
	Check(t, "a boon goes on the next roll", holder("attack"), "7 1, 1", "a damage: 3; a attack: 7, 1")
	Check(t, "or is kept for an attack", holder("{spend: boon, if: roll.attack}"), "7 1, 5 1", "a attack: 7, 7; a damage: 1, 4; a declares: sneaky-attack")
	Check(t, "or for an ability, while it lasts", holder("{spend: boon, for: sneaky-attack}"), "7 1, 7 1", "a attack: 7, 9; a damage: 1, 6")
	Check(t, "or never spent", holder("{spend: boon, if: false}"), "7 1, 5", "a attack: 7, 5; a declares: none")
	Check(t, "a bane is never kept", holder("{spend: boon, if: false}"), "4, 7", "a attack: 4, 5")
	Check(t, "a condition may ask about the edge", holder("{spend: boon, if: roll.attack and attack.edge > 0}"), "7 1, 5 1", "a attack: 7, 7")

	lucky := func(holds string) Scene {
		return D20("luck: 2, pc: true, "+scripted, Idle).Script("s", "{spend: luck, if: "+holds+"}")
	}
	Check(t, "Luck is kept", lucky("round > 1"), "2, 2 13 1", "a attack: 2, 2, 13")
	Check(t, "Luck goes on a fair chance", lucky("roll.chance >= 40"), "2 13 1", "a attack: 2, 13")
	Check(t, "and not on a poor one", lucky("roll.chance > 40"), "2", "a attack: 2")

	warded := D20(Idle, "").Creature("a", "abilities: [ward], "+scripted).Ability("ward", "uses: 1 per day, rules: [{when: before-damaged, reduce: 9}]")
	Check(t, "a reaction waits for a big blow", warded.Script("s", "{spend: ward, if: damage.amount >= 5}, pass"), "13 4, 13 5, 13 6", "a takes: 4, 0, 6")
	Check(t, "an attack ability waits", D10("abilities: [power-attack], "+scripted, Idle).Script("s", "{spend: power-attack, if: target.hurt}"), "6 6, 6 1", "a damage: 6, 3")

	holder("{spend: boon}").Refused(t, "say when")
	holder("{spend: boon, if: true, target: b}").Refused(t, "takes no `target`")
	holder("{spend: defend, if: true}").Refused(t, "takes an action")
	holder("{spend: boon, if: round > 1}, {spend: boon, if: round > 2}").Refused(t, "an earlier line")
	holder("standard, attack").Refused(t, "no line can follow")
	lucky("damage.amount > 1").Refused(t, "no damage here")
}

func TestLeaving(t *testing.T) {
	for deed, column := range map[string]int{"flee": rules.Fled, "surrender": rules.Surrendered} {
		g := D10(scripted, "").Script("s", deed).Play(t, "-").Want("winner blue; a falls: none")
		if quits := g.Fighter("a").Quits; g.Score("a", quits+column) != 1 || g.Score("a", quits+1-column)+g.Score("a", rules.Falls)+g.Score("a", rules.Died) != 0 {
			t.Errorf("after %s the record is %v", deed, g.Record)
		}
	}
	runner := D10(scripted, "").Script("s", "flee").House("leaving_provokes: true")
	Check(t, "running draws a free attack", runner, "1", "b strikes a > a flees")
	Check(t, "which may stop it", runner.Creature("a", "attributes: {sta: -3}, "+scripted), "6 9", "a falls; a flees: none")
	Check(t, "healing brings nobody back", D20(scripted, "").Creature("c", "abilities: [mend], strategy: support").Side("red", "a, c").
		Script("s", "{do: surrender, if: self.hurt}, pass"), "2, 20 6, -, 2", "a surrenders > c strikes b; c uses: none")
}
