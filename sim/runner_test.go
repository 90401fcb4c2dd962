package sim_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/rules"
	. "github.com/steelyard-sim/steelyard/rules/rulestest"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
	"github.com/steelyard-sim/steelyard/sim/tally"
)

// oneSwing is won by red if its single attack hits: on 13 or more, so 8 times in 20, and once more for each point of Strength.
var oneSwing = D20("", "hp: 1, "+Idle).With("max_rounds: 1").House("down_at_zero: true", "ties_succeed: false")

var redWins = sim.Measure{Metric: sim.WinRate, Side: "red"}

func variantsOf(t *testing.T, base *scenarios.Scenario, changes ...string) []*scenarios.Scenario {
	t.Helper()
	variants := []sim.Variant{sim.VariantOf(base)}
	for _, change := range changes {
		variants = append(variants, sim.VariantOf(base, change))
	}
	compiled, err := sim.Compile(t.Context(), variants, 0)
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

func find(t *testing.T, plan sim.Plan, options sim.Options) *sim.Findings {
	t.Helper()
	findings, err := sim.Play(t.Context(), plan, options)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func pair(variants []*scenarios.Scenario) sim.Plan {
	return sim.Plan{Variants: variants, Measures: []sim.Measure{redWins}, Contrasts: []sim.Contrast{sim.Difference(0, 1, 0)}}
}

// courier is a Runner that sends a job away as JSON, in parts of a size, and merges what comes back.
type courier uint64

func (size courier) Play(ctx context.Context, job *sim.Job, _ func(uint64)) (*sim.Counts, error) {
	total := &sim.Counts{}
	for part := *job; part.From < job.To; part.From += uint64(size) {
		part.To = min(part.From+uint64(size), job.To)
		counts, err := sim.Pool{Workers: 1}.Play(ctx, posted(&part), nil)
		if err != nil {
			return nil, err
		}
		if err := total.Merge(posted(counts)); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func posted[T any](value *T) (received *T) {
	text, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(text, &received)); err != nil {
		panic(err)
	}
	return received
}

func TestFindingsDoNotDependOnTheRunner(t *testing.T) {
	day, err := scenarios.Load("domain-day", unrehearsed)
	if err != nil {
		t.Fatal(err)
	}
	// The duel is long enough to be played from a chart when it is whole, and by the rules when it is in parts.
	for encounters, variants := range map[uint64][]*scenarios.Scenario{
		60_000: variantsOf(t, D20("hp: 6", "hp: 6").Load(t), "creatures.a.hp=7", "creatures.b.skills.strength=2"),
		900:    variantsOf(t, day, "max_rounds=3", "max_rounds=5"),
	} {
		plan := sim.Plan{Variants: variants, Results: true, Measures: []sim.Measure{{Metric: sim.WinRate}, {Metric: sim.DamageDealt}},
			Contrasts: []sim.Contrast{sim.Difference(0, 1, 0), sim.Difference(1, 2, 0), sim.Difference(1, 2, 1)}}
		told := func(options sim.Options) (all string) {
			options.Encounters, options.Seed = encounters, 5
			f := find(t, plan, options)
			for i := range 3 {
				all += asJSON(t, f.Result(i)) + fmt.Sprint(f.Mean(i, 0), f.Mean(i, 1), f.Contrast(i))
			}
			return all
		}
		want := told(sim.Options{Workers: 1})
		for _, options := range []sim.Options{{Workers: 7}, {Runner: courier(encounters/7 + 1)}} {
			if told(options) != want {
				t.Errorf("%s: %+v gives other findings", variants[0].Name, options)
			}
		}
	}
}

// The race detector runs this one.
func TestWorkersShareOutPairedVariants(t *testing.T) {
	plan := sim.Plan{Variants: variantsOf(t, oneSwing.Load(t), "creatures.b.hp=2", "creatures.b.hp=3"), Measures: []sim.Measure{redWins}, Results: true}
	plan.Against(1, 0)
	plan.Against(2, 1)
	alone, shared := find(t, plan, sim.Options{Encounters: 3000, Workers: 1}), find(t, plan, sim.Options{Encounters: 3000, Workers: 8})
	if got, want := asJSON(t, shared.Scores(2)), asJSON(t, alone.Scores(2)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// With so many variants held at once, the range takes several blocks, and rows are used again.
func TestAWideContrastAgreesWithPlayingEachEncounter(t *testing.T) {
	const variants, measures, encounters, first = 70, 40, 20_000, 123
	var changes []string
	for i := 1; i < variants; i++ {
		changes = append(changes, fmt.Sprint("creatures.a.skills.strength=", i%9))
	}
	plan := sim.Plan{Variants: variantsOf(t, oneSwing.Load(t), changes...), Contrasts: []sim.Contrast{{Divisor: 3}}}
	for range measures {
		plan.Measures = append(plan.Measures, redWins)
	}
	sums := make([]float64, encounters)
	for v, variant := range plan.Variants {
		weight := int64(v%5 - 2)
		plan.Contrasts[0].Terms = append(plan.Contrasts[0].Terms, sim.Term{Variant: v, Measure: v % measures, Weight: weight})
		e := rules.NewEncounter(variant.Fight)
		for i := range sums {
			if e.Play(9, first+uint64(i))[rules.Ending] == 0 {
				sums[i] += float64(weight) / 3
			}
		}
	}
	var mean, variance float64
	for _, sum := range sums {
		mean += sum / encounters
	}
	for _, sum := range sums {
		variance += (sum - mean) * (sum - mean) / (encounters - 1)
	}
	f := find(t, plan, sim.Options{Encounters: encounters, Seed: 9, First: first, Workers: 3})
	Near(t, "mean", float64(f.Contrast(0).Value), mean, 1e-9)
	Near(t, "variance", f.Variance(0), variance, 1e-9)
}

func TestPrecisionHoldsForAPairedDifference(t *testing.T) {
	f := find(t, pair(variantsOf(t, oneSwing.Load(t), "creatures.a.skills.strength=2")), sim.Options{Precision: 0.2, Seed: 1})
	// The variants differ on two faces of the die, so the variance is 0.1 × 0.9, where independent runs would have 0.49.
	nearRate(t, "difference", f.Contrast(0), 0.1, f.Encounters())
	if half := f.Contrast(0).High - f.Contrast(0).Value; half > 0.002 || half < 0.0017 {
		t.Errorf("the half-width is %v after %d encounters", half, f.Encounters())
	}
}

func TestVariantsWithTheirOwnDiceAreIndependent(t *testing.T) {
	plan := pair(variantsOf(t, oneSwing.Load(t), "name=twin"))
	plan.Dice = []uint64{1, 2}
	Near(t, "variance", find(t, plan, sim.Options{Encounters: 20_000}).Variance(0), 2*0.4*0.6, 0.02)
}

func TestOnlyWhatNeverHappensIsWorthExactlyNothing(t *testing.T) {
	for condition, void := range map[string]bool{"round > 5": true, "d1000 == 1": false} {
		scene := oneSwing.Ability("jab", "kind: passive, rules: [{when: turn-start, if: "+condition+", damage: {to: enemies, amount: 5}}]")
		f := find(t, pair(variantsOf(t, scene.Load(t), "creatures.a.abilities=[jab]")), sim.Options{Encounters: 100, Seed: 1})
		// Wilson's bound for none in 100 is 3.7%.
		if got := f.Contrast(0); got.Value != 0 || f.Void(0) != void || void != (got == sim.Estimate{}) || !void && math.Abs(float64(got.High)-0.037) > 0.004 {
			t.Errorf("%s: %+v", condition, got)
		}
	}
}

// lottery is a Runner whose one contrast is 1 or -1 with known chances.
type lottery struct {
	up, down float64
	random   *rand.Rand
}

func (l lottery) Play(_ context.Context, job *sim.Job, _ func(uint64)) (*sim.Counts, error) {
	counts := &sim.Counts{Encounters: job.To - job.From, Variants: []sim.VariantCounts{{Digest: 1}, {Digest: 2}}, Contrasts: make([]tally.Moments, 1)}
	values := make([]int64, counts.Encounters)
	for i := range values {
		draw := l.random.Float64()
		values[i] = int64(rules.Count(draw < l.up) - rules.Count(draw > 1-l.down))
	}
	counts.Contrasts[0].Add(values)
	return counts, nil
}

func TestPairedIntervalsCoverTheTruth(t *testing.T) {
	const trials = 2000
	plan := pair(variantsOf(t, oneSwing.Load(t), "name=twin"))
	// Where differences are so rare that a few at most are seen, an interval may be too wide, but never too narrow.
	for _, test := range []struct{ up, down, most float64 }{{0.2, 0.1, 0.97}, {0.03, 0, 0.97}, {0.02, 0.015, 0.97}, {0.008, 0, 1}, {0.003, 0, 1}, {0.001, 0, 1}} {
		runner, covered := lottery{test.up, test.down, rand.New(rand.NewPCG(1, 2))}, 0.0
		for range trials {
			got, truth := find(t, plan, sim.Options{Encounters: 1000, Runner: runner}).Contrast(0), sim.Number(test.up-test.down)
			if got.Low <= truth && truth <= got.High {
				covered += 1.0 / trials
			}
		}
		if covered < 0.93 || covered > test.most+1e-9 {
			t.Errorf("%+v: covered %.3f", test, covered)
		}
	}
}

func TestMeasuresAgreeWithTheResult(t *testing.T) {
	scene := D20("abilities: [jab]", "hp: 5").Side("blue", "b x2").Ability("jab", "kind: attack, rules: [{modify: {damage: 1}}]")
	names := []string{"Win Rate:b", "draws", "rounds", "falls:b 2", "damage-dealt:blue", "damage_taken:red/a", "uses:a:Jab", "down_rate:b"}
	plan := sim.Plan{Variants: variantsOf(t, scene.Load(t), "creatures.a.abilities=[]"), Results: true}
	for _, name := range names {
		measure, err := sim.ParseMeasure(name)
		if again, _ := sim.ParseMeasure(measure.String()); err != nil || again != measure {
			t.Fatalf("%s: %v, %+v", name, err, again)
		}
		plan.Measures = append(plan.Measures, measure)
	}
	f := find(t, plan, sim.Options{Encounters: 2000})
	r := f.Result(0)
	a, first, second := r.Combatants[0], r.Combatants[1], r.Combatants[2]
	// The first to be attacked is the first to fall.
	for i, want := range []sim.Number{r.Sides[1].WinRate.Value, r.DrawRate.Value, r.Rounds.Mean.Value, second.DownRate.Value,
		first.DamageDealt.Mean.Value + second.DamageDealt.Mean.Value, a.DamageTaken.Mean.Value, a.Abilities[0].Uses.Value, first.DownRate.Value} {
		Near(t, names[i], float64(f.Mean(0, i).Value), float64(want), 1e-9)
	}
	Equal(t, "uses of an ability that the variant lacks", float64(f.Mean(1, 6).High), 0)
}

func TestMeasuresThatAreRefused(t *testing.T) {
	variants := variantsOf(t, D20("", "").Side("blue", "a, base").Load(t))
	for text, want := range map[string]string{
		"rouds": `did you mean "rounds"`, "rounds:a": "takes no name", "uses:a": "needs an ability", "win:a": "more than one side",
		"falls:bse": `did you mean "base"`, "falls:rde/a": `did you mean "red"`, "uses:a:rage": `the ability "rage"`,
	} {
		measure, err := sim.ParseMeasure(text)
		if err == nil {
			_, err = sim.Play(t.Context(), sim.Plan{Variants: variants, Measures: []sim.Measure{measure}}, sim.Options{Encounters: 1})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestCancellingAStudyGivesNoFindings(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	options := sim.Options{Encounters: 5000, Progress: func(_, _ uint64) { stop() }}
	if f, err := sim.Play(ctx, pair(variantsOf(t, oneSwing.Load(t), "name=twin")), options); f != nil || !errors.Is(err, context.Canceled) {
		t.Error(f, err)
	}
}
