package cluster

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A job cut into lots and chunks of any size, some of them dropped and taken up again, has the counts of the whole.
func TestChunksAddUpToTheJob(t *testing.T) {
	job := &sim.Job{Sources: []*scenarios.Source{must(scenarios.Open("d20-duel"))}, Seed: 3, From: 5, To: 42, Tallies: true,
		Measures: []sim.Measure{{Metric: sim.Rounds}}}
	for i := range 70 {
		job.Variants = append(job.Variants, sim.JobVariant{Changes: []string{fmt.Sprint("max_rounds=", i+1)}})
		if i > 0 && i < 60 {
			job.Contrasts = append(job.Contrasts, sim.Difference(0, i, 0))
		}
	}
	want := must(sim.Pool{}.Play(t.Context(), job, nil))
	lots, random, p := job.Lots(), rand.New(rand.NewPCG(1, 2)), &player{room: 2}
	if len(lots) != 2+10 {
		t.Fatalf("there are %d lots, but 59 variants paired with the first fit in two, and ten are alone", len(lots))
	}
	o := (&Cluster{}).orders(lots)[0]
	l := newLedger(o)
	for p.build = o.Build; len(l.Left) > 0; {
		l.Size = 1 + random.Uint64N(300)
		dropped := l.cut(o)
		if len(l.Left) == 0 || random.IntN(2) == 0 {
			must(l.enter(dropped, must(p.play(t.Context(), dropped)).Counts))
			continue
		}
		kept := l.cut(o)
		must(l.enter(kept, must(p.play(t.Context(), kept)).Counts))
		l.putBack(dropped)
	}
	var counts []*sim.Counts
	for i := range l.Counts {
		counts = append(counts, &l.Counts[i])
	}
	if got := job.Join(lots, counts); string(must(json.Marshal(got))) != string(must(json.Marshal(want))) {
		t.Error("the counts differ from those of the whole job")
	}
}

func TestTheOrdinaryBinaryHasNoneOfTemporal(t *testing.T) {
	linked := string(must(exec.Command("go", "list", "-deps", "../../cmd/steelyard").Output()))
	if strings.Contains(linked, "temporal") || strings.Contains(linked, "grpc") || !strings.Contains(linked, "gonum") {
		t.Errorf("it is built of\n%s", linked)
	}
}
