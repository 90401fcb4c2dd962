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
