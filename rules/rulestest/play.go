package rulestest

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/dice"
	"github.com/steelyard-sim/steelyard/scenarios"
)

// Game is an encounter being played with chosen dice.
type Game struct {
	*rules.Encounter
	t testing.TB
	// quiet plays the same dice with no log, as a run does: the engine takes short cuts then.
	quiet *rules.Encounter
}

// Check is a subtest that plays a scene and checks what happens. See [Game.Roll] for dice and [Game.Want] for want.
func Check(t *testing.T, name string, scene Scene, dice, want string) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Helper()
		scene.Play(t, dice).Want(want)
	})
}

// Play starts an encounter and rolls some dice, as [Game.Roll] does.
// Any that fall between initiative and the first action go before a colon, as in "3: 6 9".
func (s Scene) Play(t testing.TB, dice string) *Game {
	t.Helper()
	scenario := s.Load(t)
	g := &Game{Encounter: rules.NewEncounter(scenario.Fight), t: t, quiet: rules.NewEncounter(scenario.Fight)}
	g.Log = &rules.Log{}
	early, rest, found := strings.Cut(dice, ":")
	if !found {
		early, rest = "", dice
	}
	opening, faces := s.opening(scenario), g.faces(early)
	if rolled := g.feed(append(opening, faces...), func(e *rules.Encounter) { e.Start(0, 0) }) - len(opening); rolled != len(faces) {
		g.fatalf("%d dice were rolled before the first action, not %d", rolled, len(faces))
	}
	shown := g.Dice.Shown
	g.Dice.Shown = func(sides, face int) {
		if shown(sides, face); face < 1 || face > sides {
			g.fatalf("a d%d cannot show %d", sides, face)
		}
	}
	return g.Roll(rest)
}

// opening is the faces of the rolls for order, with those of the shuffle that give every tie to the first listed.
func (s Scene) opening(scenario *scenarios.Scenario) (faces []int) {
	n := 0
	for _, c := range scenario.Fight.Combatants {
		n += rules.Count(!c.Summoned)
	}
	ranks, swaps := make([]int, n), make([]int, n)
	for i := range ranks {
		ranks[i] = n - 1 - i
	}
	for i := n - 1; i > 0; i-- {
		swaps[i] = slices.Index(ranks, i)
		ranks[swaps[i]] = ranks[i]
	}
	initiative := slices.Concat(s.initiative, slices.Repeat([]int{1}, n))
	for i := range n {
		faces = append(faces, slices.Repeat(initiative[i:i+1], diceOfInitiative(scenario))...)
		if i > 0 {
			faces = append(faces, swaps[i]+1)
		}
	}
	return faces
}

func diceOfInitiative(scenario *scenarios.Scenario) int {
	for _, rule := range scenario.Fight.Terms.HouseRules {
		if pool, err := dice.Parse(rule.Value); rule.Name == "die" && err == nil {
			return pool.Count
		}
	}
	return rules.Count(scenario.System != "domain")
}

// Roll plays on. Commas part the dice into items, each of which is one of these:
//
//	6 9      all the faces of the next action that rolls any, and of all that follows it up to the next choice
//	-        the next action, which rolls nothing
//	round 3  actions that roll nothing, up to the first choice of that round
//	end      actions that roll nothing, to the end
//
// It is fatal for an action to roll more dice than it was given, or fewer.
func (g *Game) Roll(dice string) *Game {
	g.t.Helper()
	for item := range strings.SplitSeq(dice, ",") {
		item = strings.TrimSpace(item)
		switch round, toRound := strings.CutPrefix(item, "round "); {
		case item == "":
		case item == "-":
			g.step(item, nil)
		case item == "end":
			for !g.Over {
				g.step(item, nil)
			}
		case toRound:
			for int(g.Round) < g.faces(round)[0] {
				g.step(item, nil)
			}
		default:
			for !g.step(item, g.faces(item)) {
			}
		}
	}
	return g
}

// step plays one action, which must roll all of the faces or none, and reports which.
func (g *Game) step(item string, faces []int) bool {
	g.t.Helper()
	if g.Over {
		g.fatalf("the encounter ended before %q", item)
	}
	rolled := g.feed(faces, (*rules.Encounter).Step)
	if rolled != 0 && rolled != len(faces) {
		g.fatalf("the action given %q rolled %d dice", item, rolled)
	}
	return rolled != 0
}

// feed plays both encounters, and returns how many dice were rolled. Any beyond the faces show 1.
func (g *Game) feed(faces []int, play func(*rules.Encounter)) int {
	g.t.Helper()
	script := slices.Concat(faces, slices.Repeat([]int{1}, 256))
	for _, e := range []*rules.Encounter{g.Encounter, g.quiet} {
		e.Dice.Script = script
		play(e)
	}
	if len(g.Dice.Script) != len(g.quiet.Dice.Script) || !slices.Equal(g.Record, g.quiet.Record) || !bytes.Equal(g.Save(nil), g.quiet.Save(nil)) {
		g.fatalf("with no log it goes differently: the record is %v, not %v", g.quiet.Record, g.Record)
	}
	return len(script) - len(g.Dice.Script)
}

func (g *Game) faces(text string) (faces []int) {
	g.t.Helper()
	for _, word := range strings.Fields(text) {
		face, err := strconv.Atoi(word)
		if err != nil {
			g.t.Fatalf("cannot read the dice %q", text)
		}
		faces = append(faces, face)
	}
	return faces
}

func (g *Game) fatalf(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf(format+"\n%s", append(args, g)...)
}

// Fighter finds a combatant by its label, such as "a" or "b 2".
func (g *Game) Fighter(who string) *rules.Fighter {
	g.t.Helper()
	return &g.Fighters[find(g.t, g.Fight, who)]
}

// Score is a column of a combatant's record, such as rules.Dealt.
func (g *Game) Score(who string, column int) int {
	g.t.Helper()
	return int(g.Record[g.Fighter(who).Column+column])
}

// Credit is a column of the record of a combatant's ability: rules.Uses or rules.Damage.
func (g *Game) Credit(who, ability string, column int) int {
	g.t.Helper()
	return g.Score(who, abilityColumn(g.t, g.Fighter(who).Creature, ability)+column)
}

func find(t testing.TB, fight *rules.Fight, who string) int {
	t.Helper()
	i := slices.IndexFunc(fight.Combatants, func(c rules.Combatant) bool { return c.Label == who })
	if i < 0 {
		t.Fatalf("there is no combatant %q", who)
	}
	return i
}

func abilityColumn(t testing.TB, creature *rules.Creature, name string) int {
	t.Helper()
	ability := creature.Ability(name)
	if ability == nil || ability.Column == 0 {
		t.Fatalf("%s has no record of %q", creature.Name, name)
	}
	return ability.Column
}
