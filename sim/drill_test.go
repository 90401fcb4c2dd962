package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/rulestest"
)

// melee writes a fight of habit, of the kind that a drill plays: attack abilities, statuses that time out, and answers.
func (a *author) melee() string {
	quiet := map[bool]string{true: "attack-roll, damage-check, defence, actions", false: "attack-roll, damage, to-hit-dr, actions"}[a.isD10()]
	modifier := func() string {
		condition := a.pick("attacking", "defending", "defending and self.wounds > 1", "attacking or round > 2")
		if a.IntN(6) == 0 {
			return a.modifier()
		}
		return a.pick("grant: "+a.pick(a.flags...), "rules: [{if: "+condition+", modify: {attack-roll: 2}, grant: cannot-dodge}]", fmt.Sprintf("modify: {%s: %s}", a.pick(words(quiet)...), a.pick("1", "-1", "2")))
	}
	rule := func() string {
		lasting := fmt.Sprintf("apply: {to: %s, status: %s%s}", a.pick("self", "target", "target"), a.pick("s0", "s1"),
			a.pick("", ", for: 1 round", ", for: 2 rounds", ", for: 3 rounds", ", until: end-of-next-turn"))
		return a.pick("{"+lasting+"}", "{modify: {attack-roll: 2}}", fmt.Sprintf("{when: %s, %s}", a.pick("after-hit", "after-miss", "after-attack"),
			a.pick(lasting, lasting, "attack: "+a.pick("any", "target"))))
	}
	text := fmt.Sprintf("system: %s\nhouse_rules: {%s}\nmax_rounds: %s\n%sstatuses: {s0: {%s}, s1: {%s}}\nabilities:\n", a.book.Name,
		a.sometimes(a.pick(a.houseRules...)), a.pick("3", "30", "100"), a.sometimes("first: side1\n"), modifier(), modifier())
	for i := range 3 {
		text += fmt.Sprintf("  r%d: {kind: attack, uses: %s, rules: [%s]}\n", i, a.pick("unlimited", "1 per encounter", "2 per day", "1 per round"), rule())
	}
	text += fmt.Sprintf("  habit: {rules: [{when: %s, %s%s}]}\nrehearse: false\ncreatures:\n", a.pick("turn-start", "turn-end", "after-hit"),
		a.sometimes("if: "+a.pick("self.wounds > 1", "round > 1")+", "), a.pick("heal: {to: self, amount: 1}", "apply: {to: self, status: s0, for: 1 round}"))
	for i := range 3 {
		abilities, block := words("r0, r1, r2, habit"), fmt.Sprintf("hp: %d, skills: {strength: %d}, defence: %s, weapon: {damage: %s}%s",
			a.between(3, 12), a.between(0, 6), a.pick("best", "none"), a.pick("d6", "2d4", "3"), a.sometimes(", armour: d2"))
		if a.isD10() {
			abilities = append(abilities, words("trip, daze 2, fast-attack, defensive-stance, tactical-strike, sneaky-attack, undead, poisonous-attacks, specialise")...)
			block = fmt.Sprintf("attributes: {str: %d, sta: %d}, proficient: [attack-melee], weapon: %s", a.between(0, 6), a.between(-1, 1),
				a.pick("longsword", "longsword", "unarmed", "long-spear", "javelin", "longbow", "crossbow"))
		}
		a.Shuffle(len(abilities), func(i, j int) { abilities[i], abilities[j] = abilities[j], abilities[i] })
		text += fmt.Sprintf("  c%d: {strategy: %s, abilities: [%s], %s}\n", i, a.pick("aggressive", "aggressive", "aggressive", "standard"),
			strings.Join(abilities[:a.IntN(3)], ", "), block)
	}
	if a.isD10() {
		text += a.sometimes("distance: " + a.pick("10", "30", "95") + "\n")
	}
	text += "sides:\n"
	sides := 2 + a.IntN(4)/3
	for side := range sides {
		text += fmt.Sprintf("  side%d: [%s]\n", side, a.several(1, 2+a.IntN(3)*rules.Count(sides == 2), func() string { return a.pick("c0", "c1", "c2") }))
	}
	return text
}

// checkDrill plays a fight both by a drill and by the rules, and reports whether the drill finished many encounters.
func checkDrill(t *testing.T, fight *rules.Fight) bool {
	t.Helper()
	const encounters = 6000
	drill, plain, heard := rules.NewDrill(fight), rules.NewEncounter(fight), map[uint64]bool{}
	drill.Expect(1e6)
	// Dice that are watched keep an encounter from its tables.
	plain.Dice.Shown = func(int, int) {}
	// Short spells end with lanes in every state.
	for from, length := uint64(0), uint64(1); from < encounters; from, length = from+length, length*3%1009 {
		drill.Tell(1, from, min(from+length, encounters), func(index uint64, got rules.Record) {
			if heard[index] || (index%4 == 0 || index > encounters/2) && !slices.Equal(got, plain.Play(1, index)) {
				t.Fatalf("encounter %d: the record is %v, but %v by the rules; heard before: %t", index, got, plain.Record, heard[index])
			}
			heard[index] = true
		})
	}
	if len(heard) != encounters {
		t.Errorf("%d of %d encounters were told", len(heard), encounters)
	}
	if allocates(func() { drill.Tell(1, encounters, encounters+300, func(uint64, rules.Record) {}) }) {
		t.Error("the drill allocates")
	}
	return drill.Finished > 500
}

func TestDrillsGiveTheRecordsOfTheRules(t *testing.T) {
	for _, v := range vocabularies[:2] {
		played, drilled := 0, 0
		// About half can be drilled, so fights are played until enough have been, unless -run picks a few.
		enough := *scenariosEach / 3
		for i := 0; i < enough || played == i && drilled < enough && i < 6*enough; i++ {
			t.Run(fmt.Sprint(v.book.Name, "/", i), func(t *testing.T) {
				text := (&author{Rand: rand.New(rand.NewPCG(2, uint64(i))), vocabulary: v}).melee()
				t.Cleanup(func() { logIfFailed(t, text) })
				drilled += rules.Count(checkDrill(t, rulestest.Text(text).Load(t).Fight))
				played++
			})
		}
		if t.Logf("%s: %d of %d were drilled", v.book.Name, drilled, played); played >= enough && drilled < enough {
			t.Errorf("%s: too few were drilled to test drills", v.book.Name)
		}
	}
}

// Whether one curse outlasts the other depends on whether its bearer's turn comes before that of the first to curse.
func TestDrillsMindTheOrderOfTurns(t *testing.T) {
	curse := func(lasts string) string {
		return "kind: attack, uses: 1 per encounter, rules: [{apply: {to: target, status: hex, " + lasts + "}}]"
	}
	scene := rulestest.D20("abilities: [timed]", "").With("first:").Creature("c", "abilities: [brief]").Side("red", "a, c").
		Ability("timed", curse("for: 1 round")).Ability("brief", curse("until: end-of-next-turn")).Status("hex", "modify: {to-hit-dr: -8}")
	if !checkDrill(t, scene.Load(t).Fight) {
		t.Error("it was not drilled")
	}
}
