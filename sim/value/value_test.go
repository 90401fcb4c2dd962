package value

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	"github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

func TestValuesAgreeWithExactAnswers(t *testing.T) {
	for d, abilities := range map[duel][]string{
		d10Duel: {"sure-strike", "power-attack", "fast-attack"}, d20Duel: {"aim", "heft", "hardy"}, domainDuel: {"edge", "stout"},
	} {
		known := d.truth(t, abilities...)
		for _, options := range []sim.Options{playing(20_000), {Solver: sim.Exact{}}} {
			result := valued(t, d.of(abilities...), options)
			for i, got := range result.Abilities {
				agrees(t, got.Name+"'s marginal", got.Marginal, known.marginal(i))
				agrees(t, got.Name+"'s share", got.Shapley, known.shapley(i))
				agrees(t, got.Name+" alone", got.Alone, known.wins[1<<i]-known.wins[0])
			}
			agrees(t, "the first pair", result.Pairs[0].Synergy, known.synergy(0, 1))
			agrees(t, "the total", result.Total, known.wins[len(known.wins)-1]-known.wins[0])
			addsUp(t, result.Worth)
		}
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const seeds, n = 2_000, 400
	known, request := d20Duel.truth(t, "aim", "heft"), d20Duel.of("aim", "heft")
	s, err := newScales(t.Context(), request.Sources[0], request, sim.Options{Encounters: n, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	s.found.Abilities = make([]Ability, known.k)
	covered := map[string]int{}
	for s.options.Seed = 1; s.options.Seed <= seeds; s.options.Seed++ {
		if err := s.shares(); err != nil {
			t.Fatal(err)
		}
		for i, got := range s.found.Abilities {
			covered[fmt.Sprint("difference ", i)] += rules.Count(covers(got.Alone, known.wins[1<<i]-known.wins[0]))
			covered[fmt.Sprint("share ", i)] += rules.Count(covers(got.Shapley, known.shapley(i)))
		}
	}
	t.Log(covered)
	for what, times := range covered {
		rulestest.Near(t, "the coverage of "+what, float64(times)/seeds, 0.95, 0.02)
	}
}

func TestPairingCutsTheVariance(t *testing.T) {
	const n = 30_000
	request := Request{Creature: "veteran", Changes: []string{"creatures.veteran.abilities=[sure-strike, daze II, power-attack, fast-attack]"}}
	source, err := scenarios.Open("../../benchmarks/testdata/five-abilities.yaml")
	if request.Sources = append(request.Sources, source); err != nil {
		t.Fatal(err)
	}
	product := 1.0
	for _, ability := range valued(t, request, playing(n)).Abilities {
		with, without := float64(ability.Changes[0].With.Value), float64(ability.Changes[0].Without.Value)
		paired := n * math.Pow(float64(ability.Marginal.High-ability.Marginal.Low)/2/1.96, 2)
		cut := (with*(1-with) + without*(1-without)) / paired
		t.Logf("%s: %.1f times", ability, cut)
		if product *= cut; cut < 2.5 {
			t.Errorf("pairing cuts the variance of %s only %.1f times", ability, cut)
		}
	}
	if mean := math.Pow(product, 0.25); mean < 4 {
		t.Errorf("the geometric mean is only %.1f", mean)
	}
}

func TestAnAbilityThatIsNeverUsableIsWorthExactlyNothing(t *testing.T) {
	for _, strategy := range []string{"aggressive", "standard"} {
		request := d10Duel.of("never", "rage", "sure-strike")
		request.Changes = []string{"creatures.hero.strategy=" + strategy}
		result := valued(t, request, playing(1_000))
		if got := result.Abilities[0]; got.Marginal != (sim.Estimate{}) || got.Shapley != (sim.Estimate{}) || !got.NoEffect {
			t.Errorf("under %s it is worth %+v", strategy, got)
		}
		if !strings.Contains(fmt.Sprint(result.Warnings), "hero never used never") {
			t.Errorf("under %s the warnings are %q", strategy, result.Warnings)
		}
	}
}

func TestARareAbilityKeepsItsInterval(t *testing.T) {
	got := valued(t, d20Duel.of("fluke"), playing(50)).Abilities[0]
	if got.Marginal.Value != 0 || got.NoEffect || got.Marginal.High < 0.01 || got.Shapley.High < 0.01 {
		t.Errorf("it is worth %+v", got)
	}
}

func TestSampledSharesAgreeWithExactOnes(t *testing.T) {
	abilities := []string{"aim", "heft", "hardy"}
	known := d20Duel.truth(t, abilities...)
	// Abilities that do nothing leave the shares of the others as they are.
	for n := range MaxSubsets - 2 {
		abilities = append(abilities, fmt.Sprintf("idle: {n: %d}", n))
	}
	result := valued(t, d20Duel.of(abilities...), playing(4_001))
	for i := range known.k {
		agrees(t, abilities[i], result.Abilities[i].Shapley, known.shapley(i))
	}
	if addsUp(t, result.Worth); result.Orders == 0 || result.Abilities[MaxSubsets].Shapley != (sim.Estimate{}) {
		t.Errorf("from %d orders, an idle ability has the share %v", result.Orders, result.Abilities[MaxSubsets].Shapley)
	}
}

// On the same dice, a value is the very difference between two scenarios that were written out by hand.
func TestAValueIsTheDifferenceOfTwoRuns(t *testing.T) {
	const n = 1_500
	wins := func(side int) func(*sim.Result) sim.Number {
		return func(r *sim.Result) sim.Number { return r.Sides[side].WinRate.Value }
	}
	const (
		kin = `system: d10
creatures:
  base: {weapon: longsword, strategy: plan, abilities: [trip, rage, power-attack, sure-strike II]}
  hero: {extends: base}
  heir: {extends: hero}
  other: {extends: base, abilities: [%s]}
strategies: {plan: [{do: rage, if: round == 2}, {do: attack, with: [trip]}, attack]}
sides: {red: [hero, heir, %s], blue: [%s x2, heir]}`
		guard = `system: d20
creatures:
  hero: {hp: 20, weapon: {damage: d6}, abilities: [%s]}
  mage: {hp: 6, weapon: {damage: d6}}
  wolf: {hp: 9, weapon: {damage: d6}}
sides: {red: [hero, mage], blue: [wolf x2]}`
		day = `system: d20
creatures:
  hero: {hp: 14, weapon: {damage: d8}, abilities: [%s]}
  rat: {hp: 6, weapon: {damage: d4}, abilities: [%s]}
party: [hero]
day: [{foes: [rat]}, short-rest, {foes: [rat x2]}]`
	)
	mirror := strings.Replace(fmt.Sprintf(kin, "", "heir", "hero"), "other: {extends: base, abilities: []}", "", 1)
	blue := func(abilities string) string { return fmt.Sprintf(kin, abilities, "heir", "other") }
	for name, c := range map[string]struct {
		written, with, without string
		request                Request
		read                   func(*sim.Result) sim.Number
	}{
		"one that a script does":  {mirror, mirror, blue("trip, power-attack, sure-strike II"), Request{Side: "blue", Abilities: []string{"rage"}}, wins(1)},
		"one that a line carries": {mirror, mirror, blue("rage, power-attack, sure-strike II"), Request{Side: "blue", Abilities: []string{"trip"}}, wins(1)},
		"a candidate comes last":  {mirror, blue("trip, rage, power-attack, sure-strike II, daze"), mirror, Request{Side: "blue", Abilities: []string{"daze"}}, wins(1)},
		"another rank keeps the place": {mirror, blue("trip, rage, power-attack, sure-strike"), blue("trip, rage, power-attack"),
			Request{Side: "blue", Abilities: []string{"sure-strike I"}}, wins(1)},
		"a bodyguard, by the mage's falls": {fmt.Sprintf(guard, "bodyguard"), fmt.Sprintf(guard, "bodyguard"), fmt.Sprintf(guard, ""),
			Request{Measures: []sim.Measure{{Metric: sim.DownRate, Creature: "mage"}}}, func(r *sim.Result) sim.Number { return r.Combatants[1].DownRate.Value }},
		"damage": {fmt.Sprintf(guard, "fury"), fmt.Sprintf(guard, "fury"), fmt.Sprintf(guard, ""),
			Request{Measures: []sim.Measure{{Metric: sim.DamageDealt}}}, func(r *sim.Result) sim.Number { return r.Combatants[0].DamageDealt.Mean.Value }},
		"a day": {fmt.Sprintf(day, "fury", ""), fmt.Sprintf(day, "fury", ""), fmt.Sprintf(day, "", ""), Request{}, wins(0)},
		"the foes of a day": {fmt.Sprintf(day, "", "fury"), fmt.Sprintf(day, "", "fury"), fmt.Sprintf(day, "", ""), Request{Creature: "rat"},
			func(r *sim.Result) sim.Number { return 1 - wins(0)(r) }},
	} {
		t.Run(name, func(t *testing.T) {
			if c.request.Sources = append(c.request.Sources, typed(c.written)); c.request.Creature == "" {
				c.request.Creature = "hero"
			}
			got := valued(t, c.request, playing(n)).Abilities[0]
			with, without := c.read(ran(t, c.with, n)), c.read(ran(t, c.without, n))
			rulestest.Equal(t, "with it", float64(got.Changes[0].With.Value), float64(with))
			rulestest.Equal(t, "the value", float64(got.Marginal.Value), float64(with-without))
			if with == without {
				t.Error("the case shows nothing")
			}
		})
	}
}

func TestCandidatesAreValuedOneAtATimeAndSharedTogether(t *testing.T) {
	known, request := d20Duel.truth(t, "aim", "heft", "hardy"), d20Duel.of("aim")
	request.Abilities = []string{"heft", "hardy"}
	result := valued(t, request, sim.Options{Solver: sim.Exact{}})
	agrees(t, "heft", result.Abilities[0].Marginal, known.wins[0b011]-known.wins[0b001])
	agrees(t, "both", result.Total, known.wins[0b111]-known.wins[0b001])
	if result.Encounters != nil || !result.Abilities[0].Candidate {
		t.Errorf("got %+v", result)
	}
}

func TestSeveralScenariosCountEqually(t *testing.T) {
	harder := duel(strings.Replace(string(d20Duel), "hp: 7", "hp: 12", 1))
	request := d20Duel.of("aim", "heft")
	request.Sources, request.Price = append(request.Sources, typed(harder.text("aim", "heft"))), true
	result := valued(t, request, playing(5_000))
	agrees(t, "the mean", result.Abilities[0].Marginal, (d20Duel.truth(t, "aim", "heft").marginal(0)+harder.truth(t, "aim", "heft").marginal(0))/2)
	if addsUp(t, result.Worth); len(result.Abilities[0].Price.Quotes) != 2 || len(result.Scenarios[0].Abilities[0].Price.Quotes) != 1 {
		t.Errorf("the price is %+v", result.Abilities[0].Price)
	}
}

func TestThePrecisionHoldsOnAnyNumberOfWorkers(t *testing.T) {
	request := d20Duel.of("aim", "heft")
	one, three := valued(t, request, sim.Options{Precision: 0.4, Workers: 1}), valued(t, request, sim.Options{Precision: 0.4, Workers: 3})
	if !reflect.DeepEqual(one.Worth, three.Worth) {
		t.Error("the workers changed the result")
	}
	for _, a := range one.Abilities {
		if max(a.Marginal.High-a.Marginal.Low, a.Shapley.High-a.Shapley.Low) > 2*0.004 {
			t.Errorf("%s is too loose: %+v", a, a)
		}
	}
}

func TestWarnings(t *testing.T) {
	with := func(request Request, abilities []string, changes ...string) *Result {
		request.Abilities, request.Changes = abilities, changes
		return valued(t, request, playing(500))
	}
	warns(t, with(d10Duel.of("sure-strike"), nil))
	warns(t, with(d10Duel.of("sure-strike", "titan"), []string{"sure-strike"}), "wins more than 95%")
	warns(t, with(d10Duel.of("sure-strike"), nil, "sides.blue.foe.count=4"), "fails to win more than 95%")
	warns(t, with(d10Duel.of("once-a-day"), nil), "once-a-day has a daily limit")
	warns(t, with(d20Duel.of(), []string{"fire-bolt"}, "creatures.hero.pc=true", "strategies.burn=[fire-bolt]", "creatures.hero.strategy=burn"), "daily limit")
	warns(t, with(d10Duel.of("sure-strike"), nil, "sides.blue=[hero]"), "also fights for blue")
	warns(t, with(d10Duel.of("sure-strike"), []string{"sure-strike II"}), "takes the place of sure-strike")
	warns(t, with(d10Duel.of("natural-attack III"), nil, "creatures.hero.weapon=natural"), "gives hero its weapon")
	warns(t, with(d10Duel.of("flying-ability", "hover"), []string{"flying-ability"}), "cannot have [hover] without flying-ability")
	warns(t, with(d10Duel.of(), []string{"two-weapon-fighting"}), "needs a weapon in its off_hand", "never used")
	warns(t, with(d10Duel.of(), []string{"darkvision"}), "darkvision made no difference")
}

func TestBadRequestsAreRefused(t *testing.T) {
	eleven := d20Duel.of()
	for n := range MaxSubsets + 1 {
		eleven.Abilities = append(eleven.Abilities, fmt.Sprintf("idle: {n: %d}", n))
	}
	for want, change := range map[string]func(*Request){
		`did you mean "aim"`:    func(r *Request) { r.Abilities = []string{"aims"} },
		"named twice":           func(r *Request) { r.Abilities = []string{"aim", "Aim"} },
		"lists no abilities":    func(r *Request) { r.Creature = "foe" },
		"1 to 50 scenarios":     func(r *Request) { r.Sources = nil },
		"one system at a time":  func(r *Request) { r.Sources = append(r.Sources, typed(d10Duel.text("trip"))) },
		"but [heft] in":         func(r *Request) { r.Sources = append(r.Sources, typed(d20Duel.text("heft"))) },
		`no "mage"`:             func(r *Request) { r.Measures = []sim.Measure{{Metric: sim.DownRate, Creature: "mage"}} },
		`did you mean "luck"`:   func(r *Request) { r.PriceIn = "lukc" },
		"say what it stands at": func(r *Request) { r.PriceIn = "to_hit_dr" },
		"does not stand at 9":   func(r *Request) { r.PriceIn = "to_hit_dr=9" },
		"10 abilities at most":  func(r *Request) { *r = eleven },
	} {
		request := d20Duel.of("aim")
		change(&request)
		if _, err := Run(t.Context(), request, sim.Options{Solver: sim.Exact{}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in the error %v", want, err)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Run(stopped, d20Duel.of("aim"), playing(100)); !errors.Is(err, context.Canceled) {
		t.Errorf("an interruption gives %v", err)
	}
}
