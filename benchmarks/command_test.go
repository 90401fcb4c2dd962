package benchmarks

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steelyard-sim/steelyard/cmd/cli"
)

var binary = flag.String("binary", "", "the absolute path of a steelyard binary, to time from start to exit")

// commands has each command on a small input and on a large one. Their files are those of the desk.
var commands = []string{
	"run d10-duel -n 1000",
	"run d10-duel -n 1000 --out report",
	"run 8-against-8.yaml -n 5000 --out report",
	"run d20-duel --exact",
	"run cases/d10-outnumbered.yaml --exact",
	"replay d10-duel",
	"replay 32-against-32.yaml --field",
	"validate d10-duel",
	"validate 500-creatures.yaml",
	"list power-attack --system d10",
	"list",
	"chance d20-duel corsair agility",
	"chance 500-creatures.yaml duellist-499 travel-on-foot --with rerolls=3",
	"odds 4d6dl",
	"odds 1000d6 10d10!kh5 100d100kh50",
	"value d10-duel --creature raider -n 1000",
	"value five-abilities.yaml --creature veteran --price -n 2000",
	"compare d20-duel --variant creatures.corsair.hp=14 -n 1000",
	"compare areas.yaml summons.yaml movement.yaml -n 5000",
	"sweep d20-duel --vary creatures.corsair.hp=10..14 -n 1000",
	"sweep d20-duel --vary creatures.corsair.hp=1..20 --vary creatures.corsair.weapon.damage=d4..d12 -n 20000",
	"tune d20-duel --vary creatures.corsair.hp=1..20 -n 1000",
	"tune 1-against-63.yaml --vary sides.mob.peasant.count=1..63 -n 500",
	"matrix domain warrior mage orator -n 1000",
	"matrix 50-duellists.yaml -n 500",
	"search d10-duel --creature sentinel --vary abilities --ability sure-strike,trip,power-attack -n 1000",
	"search d20 --creature berserker --against orc --builds 100 -n 5000",
	"systems d10-duel d20-duel domain-duel -n 1000",
	"systems -n 5000",
	"check 50-duels/0.yaml",
	"check 50-duels",
	"init d10 -",
	"schema",
}

// sharded are the studies that are timed in parts.
var sharded = []struct {
	line   string
	shards int
}{{"run d20-duel -n 1000", 2}, {"run d10-duel -n 2000000", 8}}

// BenchmarkCommand is all that a command does in the library, from its flags to its last file, with the systems'
// built-in content already read. With -binary it also gives the time of a whole process.
func BenchmarkCommand(b *testing.B) {
	b.Chdir(desk(b))
	bothWays := func(name string, before, lines []string) {
		b.Run(name, func(b *testing.B) {
			readSystems(b)
			inLibrary.run(b, cli.Done, before...)
			for b.Loop() {
				inLibrary.run(b, cli.Done, lines...)
			}
			if *binary != "" {
				began := time.Now()
				for range b.N {
					inBinary.run(b, cli.Done, lines...)
				}
				b.ReportMetric(milliseconds(time.Since(began))/float64(b.N), "binary-ms")
			}
		})
	}
	for _, line := range commands {
		bothWays(line, nil, []string{line})
	}
	for _, study := range sharded {
		shards, merge := []string{}, "merge"
		for i := 1; i <= study.shards; i++ {
			shards = append(shards, fmt.Sprintf("%s --format json --shard %d/%d > part-%[2]d.json", study.line, i, study.shards))
			merge += fmt.Sprintf(" part-%d.json", i)
		}
		bothWays(fmt.Sprintf("%s --shard I/%d", study.line, study.shards), nil, shards)
		bothWays(fmt.Sprintf("merge part-{1..%d}.json", study.shards), shards, []string{merge})
	}
}

// BenchmarkTarget times the jobs that have a limit on two cores: through the binary if there is one, or else the library.
func BenchmarkTarget(b *testing.B) {
	const aggressive = " --set creatures.sentinel.strategy=aggressive --set creatures.raider.strategy=aggressive"
	var solveAll []string
	for _, name := range slices.Sorted(maps.Keys(exactAnswers(b))) {
		solveAll = append(solveAll, "run cases/"+name+".yaml --exact --format json")
	}
	b.Chdir(desk(b))
	chosen := inLibrary
	if *binary != "" {
		chosen = inBinary
	}
	target := func(name string, limit time.Duration, lines ...string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				chosen.run(b, cli.Done, lines...)
			}
			b.ReportMetric(milliseconds(limit), "target-ms")
		})
	}
	target("run: 1,000 d10 duels", 30*time.Millisecond, "run d10-duel -n 1000")
	target("run: 1,000 d10 duels, with --out", time.Second, "run d10-duel -n 1000 --out report")
	target("value: five abilities to ±0.1 points, with Shapley shares", 10*time.Second, "value five-abilities.yaml --creature veteran --precision 0.1")
	target("value: the d10 catalogue ranked to ±0.25 points", 15*time.Second,
		"value five-abilities.yaml --creature veteran --set creatures.veteran.abilities=[] --tiers --precision 0.25")
	// Eight lores let it take every spell, but each is a rule that is asked at every roll.
	target("value: the same, on a creature that can take every spell", 15*time.Second, "value catalogue.yaml --creature adept --tiers --precision 0.25")
	target("matrix: 50 creatures to ±0.5 points", 20*time.Second, "matrix 50-duellists.yaml --precision 0.5")
	target("search: a level 1 d10 build", time.Minute, "search d10-duel --creature sentinel --level 1"+aggressive)
	target(fmt.Sprintf("--exact: all %d reference cases that have an exact answer", len(solveAll)), 20*time.Second, solveAll...)
	target("--exact: d20-classic", 100*time.Millisecond, "run cases/d20-classic.yaml --exact")
	// An answer within a tenth of a second feels like one given at once.
	target("odds: 100d6 at once", 100*time.Millisecond, "odds 100d6")
	target("odds: 20d20kh10 at once", 100*time.Millisecond, "odds 20d20kh10")
	target("systems: with --out", 10*time.Second, "systems --out report")
	target("check: 50 duels, with bounds 3 points from the truth", 2*time.Second, "check 50-duels")
}

// BenchmarkMemory gives the binary's peak resident memory.
func BenchmarkMemory(b *testing.B) {
	if *binary == "" || peakMemory(os.Getpid()) == 0 {
		b.Skip("it needs -binary, and Linux")
	}
	b.Chdir(desk(b))
	measure := func(line string, status int) {
		b.Run(line, func(b *testing.B) {
			var peak int
			watched := way(func(b *testing.B, args []string, stdout, stderr io.Writer) int {
				process, ended := start(b, args, stdout, stderr), make(chan error)
				go func() { ended <- process.Wait() }()
				for tick := time.Tick(2 * time.Millisecond); ; {
					select {
					case <-ended:
						return process.ProcessState.ExitCode()
					case <-tick:
						peak = max(peak, peakMemory(process.Process.Pid))
					}
				}
			})
			for b.Loop() {
				watched.run(b, status, line)
			}
			b.ReportMetric(float64(peak)/million, "peak-MB")
		})
	}
	measure("run cases/d20-classic.yaml -n 1e6", cli.Done)
	measure("run cases/d20-classic.yaml -n 1e8", cli.Done)
	measure("run cases/d20-party.yaml --exact", cli.BadInput)
}

// peakMemory is the most bytes that a living process has had resident, or 0 if that is not known. The figure that a
// process leaves at its exit would not do, as Linux starts it from the parent's.
func peakMemory(pid int) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int
	fmt.Sscan(figure, &kibibytes)
	return kibibytes << 10
}

// way is a way to run a command. It returns the exit status.
type way func(b *testing.B, args []string, stdout, stderr io.Writer) int

var inLibrary way = func(b *testing.B, args []string, stdout, stderr io.Writer) int {
	return cli.Main(b.Context(), args, stdout, stderr)
}

var inBinary way = func(b *testing.B, args []string, stdout, stderr io.Writer) int {
	process := start(b, args, stdout, stderr)
	process.Wait() // The exit status tells of any failure.
	return process.ProcessState.ExitCode()
}

func start(b *testing.B, args []string, stdout, stderr io.Writer) *exec.Cmd {
	process := exec.CommandContext(b.Context(), *binary, args...)
	process.Stdout, process.Stderr = stdout, stderr
	must(b, process.Start())
	return process
}

// run runs command lines in turn, each of which must end with the status given. A line may end in "> FILE".
func (w way) run(b *testing.B, want int, lines ...string) {
	for _, line := range lines {
		var stdout, stderr bytes.Buffer
		line, file, saved := strings.Cut(line, " > ")
		if status := w(b, arguments(line), &stdout, &stderr); status != want {
			b.Fatalf("%s: exit status %d: %s", line, status, &stderr)
		}
		if saved {
			must(b, os.WriteFile(file, stdout.Bytes(), 0o666))
		}
	}
}

// arguments splits a command line. Under -short it also cuts a study down.
func arguments(line string) []string {
	args := strings.Fields(line)
	size := slices.IndexFunc(args, func(arg string) bool { return arg == "-n" || arg == "--precision" })
	switch {
	case !testing.Short():
		return args
	case size >= 0:
		args = slices.Delete(args, size, size+2)
	case args[0] != "search" && args[0] != "systems":
		return args
	}
	if args[0] == "search" && !slices.Contains(args, "--builds") {
		args = append(args, "--builds", "50")
	}
	return append(args, "-n", fmt.Sprint(sized(million)))
}
