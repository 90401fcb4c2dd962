package cluster

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/steelyard-sim/steelyard/cmd/cli"
	"github.com/steelyard-sim/steelyard/scenarios"
	"github.com/steelyard-sim/steelyard/sim"
)

// yard is a real server on this machine, and the program to work for it.
type yard struct{ address, program string }

func freeAddress() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().String()
}

func start(t *testing.T, command *exec.Cmd) {
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
}

func newYard(t *testing.T) yard {
	server := os.Getenv("TEMPORAL_CLI")
	if server == "" {
		t.Skip("set TEMPORAL_CLI to the path of Temporal's CLI to test against a real server")
	}
	t.Setenv("TEMPORAL_VERSION_CHECK_DISABLED", "1")
	y := yard{freeAddress(), filepath.Join(t.TempDir(), "steelyard-cluster")}
	host, port, _ := net.SplitHostPort(y.address)
	start(t, exec.Command(server, "server", "start-dev", "--headless", "--ip", host, "--port", port))
	if output, err := exec.Command("go", "build", "-pgo=off", "-o", y.program, "../../cmd/steelyard-cluster").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for began := time.Now(); exec.Command(server, "operator", "namespace", "describe", "--namespace", "default", "--address", y.address).Run() != nil; {
		if time.Sleep(time.Second / 4); time.Since(began) > 2*time.Minute {
			t.Fatal("the server did not start")
		}
	}
	return y
}

// worker starts a process of one thread, on a queue of the test's own.
func (y yard) worker(t *testing.T) *os.Process {
	command := exec.Command(y.program, "worker", "--workers", "1", "--address", y.address, "--task-queue", t.Name())
	said := must(command.StderrPipe())
	start(t, command)
	if line, _ := bufio.NewReader(said).ReadString('\n'); !strings.Contains(line, "is listening") {
		t.Fatalf("the worker said %q", line)
	}
	return command.Process
}

func (y yard) client(t *testing.T, chunk time.Duration) *Cluster {
	c := &Cluster{Address: y.address, Queue: t.Name(), Chunk: chunk}
	t.Cleanup(c.Close)
	return c
}

// sameAsLocal plays a run on a cluster and here. It calls midway once the cluster has played something.
func sameAsLocal(t *testing.T, c *Cluster, options sim.Options, midway func()) {
	t.Helper()
	scenario := must(scenarios.Load("d20-party", "rehearse=false"))
	want := must(sim.Run(t.Context(), scenario, options))
	options.Runner, options.Progress = c, func(done, total uint64) {
		if midway != nil && done < total {
			midway()
			midway = nil
		}
	}
	got, err := sim.Run(t.Context(), scenario, options)
	if err != nil || !reflect.DeepEqual(got, want) || midway != nil {
		t.Fatalf("the error is %v; the same result: %v; seen midway: %v", err, reflect.DeepEqual(got, want), midway == nil)
	}
}

func TestOnARealServer(t *testing.T) {
	y := newYard(t)

	t.Run("every study gives the local bytes", func(t *testing.T) {
		y.worker(t)
		y.worker(t)
		for _, study := range []string{"run d10-duel --precision 0.2", "run d20-day -n 2000", "value d10-duel --creature sentinel -n 5000",
			"sweep d20-duel --vary max_rounds=1..40 -n 500", "matrix domain -n 300", "tune d20-duel --vary max_rounds=1..20 --target 30% -n 2000",
			"search d20-duel -n 2000"} {
			args := append(strings.Fields(study), "--format", "json")
			var local, said strings.Builder
			if status := cli.Main(t.Context(), args, &local, &said); status != cli.Done {
				t.Fatalf("%s: %s", study, &said)
			}
			command := exec.Command(y.program, append(args, "--address", y.address, "--task-queue", t.Name())...)
			command.Stderr = &said
			if got, err := command.Output(); string(got) != local.String() {
				t.Errorf("%s differs: %v: %s", study, err, &said)
			}
		}
	})

	t.Run("a worker is killed", func(t *testing.T) {
		doomed := y.worker(t)
		y.worker(t)
		sameAsLocal(t, y.client(t, time.Second/4), sim.Options{Encounters: 1_000_000, Seed: 2}, func() { _ = doomed.Kill() })
	})

	t.Run("more than 2000 chunks", func(t *testing.T) {
		y.worker(t)
		y.worker(t)
		// No chunk can be this short, so each holds one encounter.
		c := y.client(t, time.Nanosecond)
		if sameAsLocal(t, c, sim.Options{Encounters: 3200, Seed: 3}, nil); c.Chunks.Load() <= 2000 {
			t.Errorf("there were only %d chunks", c.Chunks.Load())
		}
	})

	t.Run("an interrupted job keeps its work", func(t *testing.T) {
		y.worker(t)
		c, options := y.client(t, time.Second/4), sim.Options{Encounters: 1_000_000, Seed: 4}
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		var before uint64
		interrupted := options
		interrupted.Runner, interrupted.Progress = c, func(done, _ uint64) { before = cmp.Or(before, done); interrupt() }
		scenario := must(scenarios.Load("d20-party", "rehearse=false"))
		if _, err := sim.Run(ctx, scenario, interrupted); !errors.Is(err, context.Canceled) {
			t.Fatalf("the error is %v", err)
		}
		job := &sim.Job{Sources: []*scenarios.Source{scenario.Source}, Variants: []sim.JobVariant{{Changes: scenario.Changes}}, Seed: options.Seed, To: options.Encounters, Tallies: true}
		_ = job.Compile(t.Context(), 1)
		var kept ledger
		w := &watch{Cluster: c, id: c.orders(job.Lots())[0].id()}
		if err := w.wait(t.Context(), c.server.GetWorkflow(t.Context(), w.id, ""), &kept); !errors.As(err, new(halt)) || kept.Played < before || len(kept.Left) == 0 {
			t.Fatalf("%d were played, and the workflow ended with %v and kept %d", before, err, kept.Played)
		}
		sameAsLocal(t, c, options, nil)
	})

	refusal := func(t *testing.T, c *Cluster, want string) {
		t.Helper()
		_, err := sim.Run(t.Context(), must(scenarios.Load("d20-duel")), sim.Options{Encounters: 77, Runner: c})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Fatalf("the error is %v; want %q", err, want)
		}
	}

	t.Run("a worker of another version refuses", func(t *testing.T) {
		y.worker(t)
		c := y.client(t, 0)
		c.build = sim.Build{Version: "0.0.1"}
		refusal(t, c, "and the job is from 0.0.1")
	})

	t.Run("no worker", func(t *testing.T) {
		c := y.client(t, 0)
		c.patience = 2 * time.Second
		refusal(t, c, "no worker answers")
		y.worker(t)
		if _, err := sim.Run(t.Context(), must(scenarios.Load("d20-duel")), sim.Options{Encounters: 77, Runner: y.client(t, 0)}); err != nil {
			t.Errorf("once there is a worker: %v", err)
		}
	})
}

func TestNoServer(t *testing.T) {
	address := freeAddress()
	_, err := sim.Run(t.Context(), must(scenarios.Load("d20-duel")), sim.Options{Encounters: 1, Runner: &Cluster{Address: address}})
	if want := "cannot reach a Temporal server at " + address; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("the error is %v; want %q", err, want)
	}
}
