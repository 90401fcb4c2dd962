package d20_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/d20"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/rules/source"
)

// builtIn lists the names under a section of some files of content.
func builtIn(files, section string) (names []string) {
	paths, _ := fs.Glob(d20.Book.Content, "content/"+files+".yaml")
	for _, path := range paths {
		data, _ := fs.ReadFile(d20.Book.Content, path)
		names = append(names, source.Parse(path, data, &source.Problems{}).Get(section).Keys()...)
	}
	return names
}

// with gives a an ability, and uses has a use it whenever it can.
func with(ability, a, b string) Scene { return D20("abilities: ["+ability+"], "+a, b) }

func uses(ability, a, b string) Scene {
	return with(ability, "strategy: s, "+a, b).Script("s", ability+", pass")
}

func TestAbilities(t *testing.T) {
	const tough = "hp: 99, " + Idle
	two := func(s Scene) Scene { return s.Creature("c", Idle).Side("blue", "b, c") }
	friend := func(s Scene, c string) Scene { return s.Creature("c", c+", "+Idle).Side("red", "a, c") }
	poked := func(s Scene, damage string) Scene {
		return s.Creature("b", "abilities: [poke], strategy: poking").Script("poking", "poke").Ability("poke", "kind: action, rules: [{damage: "+damage+"}]")
	}
	shown := map[string]bool{}
	for _, c := range []struct {
		name       string
		scene      Scene
		dice, want string
	}{
		{"momentum", with("momentum", "", tough), "13 1, 13 1, 13 1, 13 1, 13 1, 2, 13 1", "b takes: 1, 2, 3, 4, 4, 1"},
		{"finishing-blow", with("finishing-blow", "", tough), "13 1, 13 1, 13 1 3 4, 13 1", "b takes: 1, 2, 8, 2"},
		{"serrated-edge", with("serrated-edge", "weapon: 9", tough), "13, 13, 13, 13, 2, 2", "b takes: 9, 1, 9, 2, 9, 3, 9, 3, 3; b sheds bleeding"},
		{"serrated-edge needs a wound", with("serrated-edge", "", "armour: 9"), "13 1", "b gets: none"},
		{"dogged", with("dogged", "", tough), "5, 5, 10 1, 10", "a attack: 5, 8, 13, 10"},
		{"riposte", with("riposte", Idle, "abilities: [flurry]"), "2 15 3, 2", "a attack: 13; b takes: 3"},
		{"riposte is not for arrows", with("riposte", Idle, "weapon: bow"), "2", "a strikes: none"},
		{"keen-eye", with("keen-eye", "", tough), "18 3, 19 3", "b takes: 3, 6"},
		{"keen-eye II", with("keen-eye II", "", tough), "17 3, 18 3", "b takes: 3, 6"},
		{"keen-eye is not for defence", with("keen-eye", "defence: dodge, "+Idle, ""), "13 19", "a strikes: none"},
		{"bone-breaker", with("bone-breaker", "", ""), "13 2, 5, 20 2, 5", "b takes: 2, 6; b attack: 5, 4"},
		{"reckless-swing", with("reckless-swing", "", tough), "13 1, 5, 4", "b takes: 5; a takes: 2; a gets: fumbled"},
		{"cleave", with("cleave", "", "hp: 1, "+Idle).Side("blue", "b x3"), "13 2 13 2", "b 1 falls > b 2 falls > b 3 turn; a strikes: 2 times"},
		{"cleave is not for arrows", with("cleave", "weapon: bow", "hp: 1, "+Idle).Side("blue", "b x2"), "13 2", "a strikes: once"},
		{"first-cut", with("first-cut", "", tough), "13 1 5, 13 1", "b takes: 6, 1"},
		{"shield-bash", with("shield-bash", "", "skills: {toughness: 1}"), "13 1 11, 13 1, 2, 13 1, 2, 13 1 12, 2", "b shield-bash: 12 vs 12, 13; b loses-turn: once; round 4 > a declares"},
		{"blood-price", with("blood-price", "hp: 7", tough), "11 1 4, 2, 11", "a takes: 2, 2; a attack: 13, 4, 11; b takes: 5"},
		{"bodyguard", friend(with("bodyguard", Idle, "abilities: [flurry]"), "hp: 9"), "13 2, 13 3", "a takes: 2; c takes: 3"},
		{"vengeance", friend(with("vengeance", "", ""), "hp: 1"), "11, 13 2, 11 1", "a attack: 11, 13; b takes: 3"},
		{"fury", poked(with("fury", "", ""), "1"), "13 1, 13 1, 13 1, 13 1, 13 1", "b takes: 1, 2, 3, 4, 4"},
		{"half-real", with("half-real", Idle, ""), "13 5, 13 1", "a takes: 3, 1"},
		{"half-real is no help against spells", uses("fire-bolt", "", "abilities: [half-real]"), "13 5", "b takes: 5"},
		{"fortune-favoured", with("fortune-favoured", "luck: 1", tough), "13 3, 13 2 6", "b takes: 3, 6"},
		{"fortune-favoured on healing", with("fortune-favoured, mend", "luck: 1, strategy: s", "").Script("s", "mend, pass"), "13 6, 13 2 5", "a heals: 5"},
		{"second-wind", uses("second-wind", "", ""), "13 6, 1, 13 1, -", "a heals: 3; round 3 > a passes"},
		{"flurry", with("flurry", "", tough), "2, 2, -", "a strikes > a strikes > b turn"},
		{"flurry II", with("flurry II", "", tough), "2, 2, 2, -", "a strikes > a strikes > a strikes > b turn"},
		{"regeneration", with("regeneration", Idle, ""), "13 3, 2, 2", "a heals: 2, 1"},
		{"regeneration stops for fire", with("regeneration", Idle, "weapon: {damage: 5, tags: [fire]}"), "13, 2", "a heals: 2; round 3 > a heals"},
		{"venom", with("venom", "", ""), "13 1 13, 5, 13 1 12, 5, 2, 5, 2, 5, 2, 5", "b attack: 5, 3, 3, 3, 5"},
		{"life-drain", with("life-drain", "", ""), "2, 13 6, 13 5", "a heals: 2"},
		{"dread", with("dread", Idle, "pc: true, psyche: 5"), "13 2, 12 2 2", "b takes: 2"},
		{"dread is nothing to an NPC", with("dread", Idle, ""), "2", "b dread: none"},
		{"death-burst", with("death-burst", "hp: 1, "+Idle, "hp: 2"), "13 2 3", "b takes: 3; winner none"},
		{"fire-breath", two(uses("fire-breath", "", Idle)), "3 4, 4, 5, 1 1", "b takes: 7, 2; c takes: 7, 2; a passes: once"},
		{"fire-bolt", uses("fire-bolt", "", tough), "13 8", "b takes: 8"},
		{"hailstorm", two(uses("hailstorm", "", Idle)), "13 4, 13 1", "c takes: 4, 1; round 2 > a passes > round 3 > a spell"},
		{"mend", friend(uses("mend", "", ""), "hp: 9"), "13 6, 13 4", "c heals: 4"},
		{"soothe", poked(uses("soothe", "pc: true, psyche: 9", ""), "{amount: 5, track: psyche}"), "13 3", "a heals: 3"},
		{"stone-skin", uses("stone-skin", "", ""), "13 3, 13 4, 13 4", "a has 5 temporary-health; a takes: 0, 3; a spell: once"},
		{"mirror-ward", uses("mirror-ward", "", "abilities: [flurry]"), "13, 13 4, 13 2", "b takes: 4; a sheds mirror-ward > a takes 2"},
		{"jinx", uses("jinx", "", ""), "13, 6, 5", "a spell: once; b gets: jinx, fumbled; round 2 > b gets fumbled"},
		{"wild-surge", two(uses("wild-surge", "", Idle)), "13 1 3, 13 2 10, 13 4 1, 13 5, 13 6 2", "a takes: 3; b takes: 10, 1, 2; c takes: 2; b loses-turn: once"},
		{"forbidden-word", uses("forbidden-word", "", tough), "13 1 2 3, 14 1 1 1, 14", "a spell: 13, 13, 12; b takes: 6, 3"},
	} {
		shown[strings.Fields(c.name)[0]] = true
		Check(t, c.name, c.scene, c.dice, c.want)
	}
	for _, name := range builtIn("*", "abilities") {
		if !shown[name] {
			t.Errorf("nothing shows what %s does", name)
		}
	}
}

func against(red, blue string) Scene {
	return Text("system: d20\nsides: {red: [" + red + "], blue: [" + blue + "]}\n")
}

func TestCreaturesKeepTheRules(t *testing.T) {
	for _, name := range builtIn("*", "creatures") {
		if warnings := against(name, "goblin").Load(t).Warnings; warnings != nil {
			t.Errorf("%s: %v", name, warnings)
		}
	}
}

func TestBestiaryRunsFromWeakToDeadly(t *testing.T) {
	const encounters = 300
	wins := func(red, blue string) (count int) {
		e := rules.NewEncounter(against(red, blue).Load(t).Fight)
		for i := range uint64(encounters) {
			count += rules.Count(e.Play(1, i)[rules.Ending] == 0)
		}
		return count
	}
	monsters := builtIn("bestiary", "creatures")
	for i, name := range monsters[5:] {
		if won := wins(name, monsters[i]); won < encounters*6/10 {
			t.Errorf("%s beats %s, five places before it, only %d times in %d", name, monsters[i], won, encounters)
		}
	}
	if won := wins("dragon", "fighter, rogue, wizard, priest"); won < encounters*8/10 {
		t.Errorf("the dragon beats a party only %d times in %d", won, encounters)
	}
}
