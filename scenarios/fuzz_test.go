package scenarios

import (
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
)

// FuzzCondition takes an expression past the grammar: it is compiled as a condition and as an amount, and played.
func FuzzCondition(f *testing.F) {
	for _, text := range []string{"self.health <= 2 and not target.hurt", "d6 >= 5 or round == 1", "max(2d6kh1, bonus - 1) * 3 / allies",
		"attack.melee", "1000000 * 1000000 * -1000000", "1 / (round - 1)", "uses.trick + enemies.health", "bonus-1", "!self.prone"} {
		for system := range uint8(len(games)) {
			f.Add(system, text)
		}
	}
	blocks := []string{"weapon: mace", "hp: 9, weapon: d6", "attributes: {body: 3, mind: 1, will: 1}, skills: {club: {domain: physical, use: [attack]}}"}
	f.Fuzz(func(t *testing.T, system uint8, expression string) {
		i := int(system) % len(games)
		for _, rule := range []string{"if: EXPR, heal: 1", "damage: EXPR"} {
			text := "system: " + games[i].Name + "\nmax_rounds: 3\nsides: {a: [x], b: [x]}\n" +
				"creatures: {x: {strategy: aggressive, abilities: [trick], " + blocks[i] + "}}\n" +
				"abilities: {trick: {uses: 9 per day, params: {bonus: 2}, rules: [{when: after-attack, if: bonus, heal: 1}, {when: after-attack, " +
				strings.Replace(rule, "EXPR", strconv.Quote(expression), 1) + "}]}}"
			scenario, err := typed(text).Compile()
			if err == nil {
				rules.NewEncounter(scenario.Fight).Play(1, 0)
			} else if expression == "attack.melee" || !strings.HasPrefix(err.Error(), "s.yaml:") {
				t.Fatal(err)
			}
		}
	})
}
